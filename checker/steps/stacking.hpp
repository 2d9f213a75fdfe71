#pragma once

#include "checker/steps/units.hpp"

namespace provost {

/// How many units may share a hex.
struct Stacking {
    Roster roster;
    Query factor;            ///< of a unit and a property's id
    std::string by;          ///< the factor that says how much room a unit takes; without one each takes 1
    std::vector<Query> free; ///< of a unit and a hex: it takes none
    std::size_t limit = 0;   ///< among the values, of a unit and a hex

    [[nodiscard]] double size(GameReader& game, PieceId unit, SpaceId hex) const;
    [[nodiscard]] bool is_within_limit(GameReader& game, const std::vector<PieceId>& units, SpaceId hex) const;
    /// Whether these may join their friends in the hex, once those that are leaving have gone.
    [[nodiscard]] bool fits(GameReader& game, const std::vector<PieceId>& units, SpaceId hex,
                            const std::vector<PieceId>& leaving) const;
    [[nodiscard]] std::vector<SpaceId> overstacked(GameReader& game, SideId side) const;
};

} // namespace provost
