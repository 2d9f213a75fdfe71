#include "tests/editor/window/driver.hpp"
#include "tests/support/catch_runner.hpp"

int main(int argc, char** argv)
{
    return provost::testing::drive_editor({}, [&] { return provost::testing::run_tests(argc, argv); });
}
