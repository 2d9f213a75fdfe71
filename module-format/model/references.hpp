#pragma once

#include "module-format/model/module.hpp"

namespace provost {

/// The events that every module has, besides its actions.
const std::vector<Event>& built_in_events();

/// end-phase and decline.
const std::vector<Action>& built_in_actions();

/// Adds a fault for each duplicate id and dangling reference in composed contents, apart from those to spaces.
void check_references(const Contents& contents, const Origin& module, Faults& faults);

/// Whether a piece and a path, which is all that a VASSAL drag tells, make a whole move.
bool can_be_dragged(const Action& action);

} // namespace provost
