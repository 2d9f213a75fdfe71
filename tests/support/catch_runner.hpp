#pragma once

namespace provost::testing {

/// Catch2's own main. It is slow to compile, so all test programs share it.
int run_tests(int argc, char** argv);

} // namespace provost::testing
