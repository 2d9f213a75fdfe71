#pragma once

#include "checker/state/ruleset.hpp"

#include <set>

namespace provost {

/// The stored properties whose values cannot be worked out from drags and the turn track: those that other actions change, that
/// carry over from before the log, or that depend on which scenario was played. A property that a marker gives is known.
std::set<const Property*> unrecorded_properties(const Ruleset& rules, const VassalBinding& binding,
                                                const std::vector<const CompiledAction*>& drags);

} // namespace provost
