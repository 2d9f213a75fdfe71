#include "tests/support/catch_runner.hpp"

int main(int argc, char** argv)
{
    return provost::testing::run_tests(argc, argv);
}
