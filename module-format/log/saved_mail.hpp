#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace provost {

/// What a log has come in, by how the bytes start.
enum class Wrapping : std::uint8_t {
    none,
    plain_mail,   ///< which also reads as it is
    encoded_mail, ///< encoded, flowed or in parts
    zip,
    html,
    rich_text
};

Wrapping wrapping_of(std::string_view bytes);

/// The lines that stand between the parts of an unwrapped file.
namespace part_line {
constexpr std::string_view mail = "[Next mail]";
constexpr std::string_view attachment = "[Attachment]";
constexpr std::string_view unread = "[Unread attachment] "; ///< and its name
} // namespace part_line

} // namespace provost
