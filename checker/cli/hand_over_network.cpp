// Loading OpenSSL and SQLite takes a good part of a check's time, so they are left to a program of their own.
#include "checker/cli/network.hpp"
#include "module-format/archive/disk.hpp"

namespace provost::cli {

int run_referee(const Arguments& arguments)
{
    run_sibling("provost-referee", arguments.words);
}

RefereeLine referee_line(const Arguments& arguments)
{
    run_sibling("provost-referee", arguments.words);
}

} // namespace provost::cli
