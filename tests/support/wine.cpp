#include "module-format/system/system.hpp"
#include "tests/support/system.hpp"

#include <windows.h>

#include <array>
#include <cstdlib>
#include <fstream>
#include <random>

namespace provost::testing {

Run shell(const std::string& command)
{
    // Wine's own way to run a Linux program and wait for it. CreateProcess starts one, but gives no handle to it.
    using Spawn = LONG(WINAPI*)(const char* const*, int);
    auto* spawn = reinterpret_cast<void*>(::GetProcAddress(::GetModuleHandleW(L"ntdll.dll"), "__wine_unix_spawnvp"));
    if (spawn == nullptr)
        throw std::runtime_error("These tests run only under Wine.");
    const auto folder = make_temporary_folder().string();
    const char* data = std::getenv("XDG_DATA_HOME");
    std::ofstream(folder + "/script", std::ios::binary)
        << (data != nullptr ? "export XDG_DATA_HOME='" + std::string(data) + "'\n" : "") << command << " 2>&1";
    // Through a pipe, so that the output is whole when the last writer has gone.
    const auto run = "{ sh " + folder + "/script; echo $? >" + folder + "/status; } | cat >" + folder + "/output";
    const std::array<const char*, 4> words{"/bin/sh", "-c", run.c_str(), nullptr};
    reinterpret_cast<Spawn>(spawn)(words.data(), 1);
    constexpr auto most = std::size_t{1} << 30U;
    Run result{std::stoi(read_whole(folder + "/status", most)), read_whole(folder + "/output", most)};
    std::filesystem::remove_all(folder);
    return result;
}

std::filesystem::path make_temporary_folder()
{
    for (std::random_device random;;) {
        if (auto name = "/tmp/provost-test-" + std::to_string(random()); std::filesystem::create_directory(name))
            return name;
    }
}

void set_variable(const char* name, const std::string& value)
{
    ::_putenv_s(name, value.c_str());
}

} // namespace provost::testing
