#pragma once

// A player who starts his log before he steps through his opponent's gets those steps in it again.

#include "module-format/vassal/record.hpp"

namespace provost::vassal {

/// If the later file repeats the end of the earlier one, empties those steps and notes any that differ.
void drop_repeats(const GameFile& earlier, GameFile& later);

} // namespace provost::vassal
