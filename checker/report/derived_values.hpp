#pragma once

#include "module-format/model/module.hpp"

namespace provost {

/// Works out the derived properties that counters show on their faces, and assigns them in these composed contents, since art
/// runs no Lua. One that cannot be worked out for a counter off the board stays blank.
void assign_derived_values(const Module& module, const Words& variants, Contents& contents);

} // namespace provost
