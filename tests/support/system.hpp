#pragma once

// What the tests need of a system. The Windows programs are tested under Wine, where /tmp is Z:\tmp and Linux's shell is at hand.

#include <filesystem>
#include <string>

namespace provost::testing {

#ifdef _WIN32
constexpr bool is_windows = true;
#else
constexpr bool is_windows = false;
#endif

/// The sanitizers slow a test tenfold. One that repeats the same code on many inputs then takes fewer of them.
#ifdef __SANITIZE_ADDRESS__
constexpr bool is_sanitized = true;
#else
constexpr bool is_sanitized = false;
#endif

struct Run {
    int status;
    std::string output; ///< with what went to stderr
};

/// Runs /bin/sh.
Run shell(const std::string& command);

/// A new and empty one, under a name that the shell knows too.
std::filesystem::path make_temporary_folder();

/// For this program and those that it starts. An empty value removes it.
void set_variable(const char* name, const std::string& value);

} // namespace provost::testing
