#pragma once

#include "module-format/base/text.hpp"

#include <span>

namespace provost::testing {

/// One of the parsers, with all that is done to what it reads.
struct FuzzTarget {
    std::string_view name;
    /// Throws Unusable for input that is refused. Any other exception is a bug.
    void (*take)(std::string_view bytes);
    /// Sound input to start from.
    Words (*seeds)();
};

std::span<const FuzzTarget> fuzz_targets();

} // namespace provost::testing
