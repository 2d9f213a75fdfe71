#pragma once

// What VASSAL does not tell. It is worked out from what the module declares, and never from how its Lua is spelt.

#include "checker/state/ruleset.hpp"

#include <set>

namespace provost {

/// The stored properties whose values cannot be worked out from drags and the turn track. Any Lua may change any of them, so
/// where players have other actions only those that a marker gives are known.
std::set<const Property*> unrecorded_properties(const Ruleset& rules, const VassalBinding& binding,
                                                const std::vector<const CompiledAction*>& drags);

/// Those that outlast a phase and do not show on a counter, which a game that is joined in play does not tell.
std::set<const Property*> lasting_properties(const Ruleset& rules, const VassalBinding& binding);

} // namespace provost
