#pragma once

// For this folder alone: windows.h makes macros of words such as `near`.

#include <windows.h>

#include <cstddef>
#include <string>
#include <string_view>

namespace provost::windows {

/// Throws std::system_error, with the code that Linux would give where there is one.
[[noreturn]] void throw_error(DWORD error = ::GetLastError());

/// What is not valid becomes U+FFFD.
std::wstring wide(std::string_view text);
std::string narrow(std::wstring_view text);

class Handle {
public:
    explicit Handle(HANDLE handle) : handle_(handle) {}
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle()
    {
        if (is_open())
            ::CloseHandle(handle_);
    }

    [[nodiscard]] bool is_open() const { return handle_ != INVALID_HANDLE_VALUE; }
    /// Throws the last error if it is not open.
    [[nodiscard]] HANDLE get() const
    {
        if (!is_open())
            throw_error();
        return handle_;
    }

private:
    HANDLE handle_;
};

std::string read_all(HANDLE file, std::size_t most);
bool write_all(HANDLE file, std::string_view bytes);

} // namespace provost::windows
