#pragma once

#include <array>
#include <span>
#include <string>
#include <system_error>

namespace provost {

/// Calls `read_block` with room for bytes until it says that it put none there. A pipe or a device tells no size, which is then
/// 0.
std::string read_up_to(std::size_t most, std::size_t told_size, const auto& read_block)
{
    const auto require_room = [&](std::size_t size) {
        if (size > most)
            throw std::system_error(std::make_error_code(std::errc::file_too_large));
    };
    require_room(told_size);
    std::string bytes;
    bytes.reserve(told_size);
    std::array<char, 1U << 16U> block;
    while (const std::size_t count = read_block(std::span<char>(block))) {
        const auto total = bytes.size() + count;
        require_room(total);
        // Doubling up to the limit would hold more than the limit at once.
        if (total > bytes.capacity() && total > most / 8)
            bytes.reserve(most);
        bytes.append(block.data(), count);
    }
    return bytes;
}

} // namespace provost
