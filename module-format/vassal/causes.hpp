#pragma once

// A log gives a drag, a Send to Location and a ride on a mat the same command. Their traits tell them apart.

#include "module-format/vassal/record.hpp"

namespace provost::vassal {

/// Sets the cause and the trail of a move, from all that its step touched.
void find_cause(Change& change, const Tabletop::Touched& own, const std::vector<Tabletop::Touched>& all);

/// For a step with no command to move: whether a map's Recenter button could have made its changes.
bool is_recentering(const std::vector<Change>& changes, const BuildFile& build, const Tabletop& tabletop);

} // namespace provost::vassal
