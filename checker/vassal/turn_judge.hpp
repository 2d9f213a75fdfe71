#pragma once

#include "checker/vassal/vassal_check.hpp"

namespace provost {

/// Whether the rules have combat, and ask nothing of a player that VASSAL would not show.
bool can_read_turns(const Ruleset& rules);

/// Reads the record as whole turns, and adds what it finds. False, with nothing added, if this record cannot be read so.
bool judge_turns(CheckedVassalGame& checked, const Picks& picks, int step_to_explain);

} // namespace provost
