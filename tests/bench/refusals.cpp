#include "tests/bench/check_bench.hpp"
#include "tests/support/excesses.hpp"

#include <fmt/core.h>

namespace provost::bench {

void time_refusals()
{
    for (const auto& excess : testing::excesses()) {
        testing::Scratch scratch;
        const auto cost = cost_of_run(excess.prepare(scratch), 1, excess.status);
        fmt::print("Past the limit on {}: {:.0f} ms, {:.0f} MB\n", excess.name, cost.milliseconds, cost.megabytes);
    }
}

} // namespace provost::bench
