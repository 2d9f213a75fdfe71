#pragma once

#include "tests/support/support.hpp"

#include <functional>

namespace provost::testing {

/// Input that is past one of the limits in docs/limits.md. The tests read the refusal, and the benchmark times it.
struct Excess {
    std::string name;
    /// Writes the files, and gives the arguments for provost.
    std::function<std::string(Scratch&)> prepare;
    std::string refusal;
    int status = 2;
};

std::vector<Excess> excesses();

} // namespace provost::testing
