#include "module-format/system/windows/handle.hpp"

#include "module-format/system/limited_read.hpp"

#include <algorithm>
#include <system_error>

namespace provost::windows {

void throw_error(DWORD error)
{
    if (error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION)
        throw std::system_error(std::make_error_code(std::errc::device_or_resource_busy));
    const auto condition = std::system_category().default_error_condition(static_cast<int>(error));
    // "Invalid argument" would say less than Windows' own words.
    if (condition.category() == std::generic_category() && condition != std::errc::invalid_argument)
        throw std::system_error(condition.value(), std::generic_category());
    throw std::system_error(static_cast<int>(error), std::system_category());
}

std::wstring wide(std::string_view text)
{
    std::wstring result(text.size(), 0);
    const auto size = static_cast<int>(text.size());
    result.resize(::MultiByteToWideChar(CP_UTF8, 0, text.data(), size, result.data(), size));
    return result;
}

std::string narrow(std::wstring_view text)
{
    std::string result(3 * text.size(), 0);
    const auto size = static_cast<int>(text.size());
    result.resize(::WideCharToMultiByte(CP_UTF8, 0, text.data(), size, result.data(), 3 * size, nullptr, nullptr));
    return result;
}

std::string read_all(HANDLE file, std::size_t most)
{
    LARGE_INTEGER size{};
    if (::GetFileType(file) == FILE_TYPE_DISK)
        ::GetFileSizeEx(file, &size);
    return read_up_to(most, static_cast<std::size_t>(size.QuadPart), [&](std::span<char> block) {
        DWORD count = 0;
        // That is how a pipe ends.
        if (::ReadFile(file, block.data(), static_cast<DWORD>(block.size()), &count, nullptr) == 0 &&
            ::GetLastError() != ERROR_BROKEN_PIPE)
            throw_error();
        return std::size_t{count};
    });
}

bool write_all(HANDLE file, std::string_view bytes)
{
    // A network drive may refuse more at once.
    constexpr std::size_t most_at_once = 1U << 24U;
    for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
        if (::WriteFile(file, bytes.data(), static_cast<DWORD>(std::min(bytes.size(), most_at_once)), &count, nullptr) == 0)
            return false;
    }
    return true;
}

} // namespace provost::windows
