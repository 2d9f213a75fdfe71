#include "tests/catch_runner.hpp"
#include "tests/window/driver.hpp"

int main(int argc, char** argv)
{
    return provost::testing::drive_editor({}, [&] { return provost::testing::run_tests(argc, argv); });
}
