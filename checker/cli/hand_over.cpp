// Loading Cairo and Pango takes longer than checking a game, so `provost` leaves pictures to a program of their own.
#include "checker/cli/command.hpp"
#include "module-format/archive/disk.hpp"

namespace provost::cli {

int draw_components(const Arguments& arguments)
{
    run_sibling("provost-art", arguments.words);
}

} // namespace provost::cli
