#pragma once

#include "checker/state/ground.hpp"
#include "checker/steps/units.hpp"

namespace provost {

/// The way from a hex to a source: across country for so far, and then for any length by road.
struct SupplyLine {
    Roster roster;
    const Ground* ground = nullptr;
    std::optional<double> range;
    Subset roads;
    Subset barriers;
    Query is_in_zone;            ///< of a hex and a side, if enemy zones block a line
    std::vector<SpaceId> places; ///< the sources that it always has

    /// Those of the hexes, or of all, from which the side has a line to one of its places or these further sources.
    /// One may start where it could not pass.
    [[nodiscard]] std::vector<SpaceId> supplied(GameReader& game, SideId side, const std::vector<SpaceId>& sources,
                                                const std::optional<std::vector<SpaceId>>& hexes) const;
};

} // namespace provost
