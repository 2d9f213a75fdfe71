#include "tests/support/system.hpp"

#include <sys/wait.h>

#include <cstdio>
#include <cstdlib>

namespace provost::testing {

Run shell(const std::string& command)
{
    auto* pipe = popen((command + " 2>&1").c_str(), "r");
    std::string output;
    for (int c = 0; (c = std::fgetc(pipe)) != EOF;)
        output += static_cast<char>(c);
    const int status = pclose(pipe);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, output};
}

std::filesystem::path make_temporary_folder()
{
    auto name = (std::filesystem::temp_directory_path() / "provost-test-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr)
        throw std::runtime_error("no scratch folder");
    return name;
}

void set_variable(const char* name, const std::string& value)
{
    if (value.empty())
        unsetenv(name);
    else
        setenv(name, value.c_str(), 1);
}

} // namespace provost::testing
