#pragma once

// What needs a network. Each program links its own: provost-referee does the work, and the others hand over to it.

#include "checker/cli/command.hpp"
#include "checker/trust/request.hpp"

namespace provost::cli {

int run_referee(const Arguments& arguments);
/// To be called before anything is read from a pipe or written.
RefereeLine referee_line(const Arguments& arguments);

} // namespace provost::cli
