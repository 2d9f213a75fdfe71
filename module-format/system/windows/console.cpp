#include "module-format/system/system.hpp"
#include "module-format/system/windows/handle.hpp"

#include <array>

// No shell here turns *.plog into names. This has MinGW's start-up code do it.
extern "C" {
int _dowildcard = -1; // NOLINT(bugprone-reserved-identifier)
}

namespace provost {
namespace {

HANDLE handle_of(Stream stream)
{
    constexpr std::array numbers{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    return ::GetStdHandle(numbers.at(static_cast<std::size_t>(stream)));
}

/// A console is spoken to in UTF-16, so that its code page neither matters nor has to be changed.
bool is_console(Stream stream)
{
    DWORD mode = 0;
    return ::GetConsoleMode(handle_of(stream), &mode) != 0;
}

/// What has come since the last call; nothing at the end.
std::string more_input()
{
    auto* input = handle_of(Stream::input);
    DWORD count = 0;
    if (!is_console(Stream::input)) {
        std::array<char, 4096> bytes;
        ::ReadFile(input, bytes.data(), DWORD{bytes.size()}, &count, nullptr);
        return {bytes.data(), count};
    }
    std::wstring line;
    std::array<wchar_t, 4096> letters;
    while (!line.ends_with(L'\n') && ::ReadConsoleW(input, letters.data(), DWORD{letters.size()}, &count, nullptr) != 0 &&
           count > 0)
        line.append(letters.data(), count);
    constexpr wchar_t control_z = 26;
    return line.starts_with(control_z) ? "" : windows::narrow(line);
}

} // namespace

bool is_terminal(Stream stream)
{
    DWORD mode = 0;
    return ::GetConsoleMode(handle_of(stream), &mode) != 0 &&
           (stream == Stream::input || ::SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0);
}

bool write_to(Stream stream, std::string_view text)
{
    if (!is_console(stream))
        return windows::write_all(handle_of(stream), text);
    const auto letters = windows::wide(text);
    DWORD count = 0;
    return ::WriteConsoleW(handle_of(stream), letters.data(), static_cast<DWORD>(letters.size()), &count, nullptr) != 0;
}

std::string read_whole_input(std::size_t most)
{
    if (!is_console(Stream::input))
        return windows::read_all(handle_of(Stream::input), most);
    std::string text;
    for (auto more = more_input(); !more.empty(); more = more_input())
        text += more;
    return text;
}

std::optional<std::string> read_input_line()
{
    static std::string waiting;
    while (waiting.find('\n') == std::string::npos) {
        const auto more = more_input();
        if (more.empty() && waiting.empty())
            return std::nullopt;
        waiting += more.empty() ? "\n" : more;
    }
    auto line = waiting.substr(0, waiting.find('\n'));
    waiting.erase(0, line.size() + 1);
    return line;
}

} // namespace provost
