#pragma once

#include "checker/vassal/vassal_check.hpp"

namespace provost {

/// Those that the binding names, or else all that take just a piece and a path and need not be asked for.
std::vector<const CompiledAction*> drag_actions(const Ruleset& rules, const VassalBinding& binding);

/// Turns the record's drags into moves for the one judge, and adds what it finds and what no rule covers.
void judge_drags(CheckedVassalGame& checked, int step_to_explain);

} // namespace provost
