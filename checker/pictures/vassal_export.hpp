#pragma once

#include "checker/state/ruleset.hpp"
#include "module-format/base/pulse.hpp"
#include "module-format/xml/source.hpp"

namespace provost {

constexpr const char* left_out_of_exports = "The rules, which VASSAL cannot hold. Keep this module, to check the logs with.";

/// The files of a .vmod, with the rules' variants in force. Throws Unusable if a picture is missing or damaged.
FileTree export_to_vassal(const ModuleFiles& files, const Ruleset& rules, const Pulse& pulse = no_pulse);

} // namespace provost
