#pragma once

// A module has a map for each board. A game may lay several side by side, or one twice, and they are then one grid. So
// are zones whose hexes run on from each other.

#include "checker/vassal/vassal_check.hpp"
#include "module-format/vassal/space_finder.hpp"

namespace provost {

/// The rules with a map for each further copy of a board, and ways across the seams. Null if the layout needs none.
std::shared_ptr<Ruleset> rules_for_layout(const VassalRules& rules, const vassal::Layout& layout);

/// Two halves of a hex that a seam cuts are one space.
std::optional<SpaceId> space_on(const vassal::MapLayout& map, vassal::Pixel pixel, const vassal::SpaceFinder& finder);

} // namespace provost
