#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace provost {

struct Character {
    std::int32_t code;  ///< negative for a byte that is not UTF-8
    std::size_t length; ///< in bytes
};

Character first_character(std::string_view text);

/// The offset of the first byte that is not UTF-8.
std::optional<std::size_t> find_bad_utf8(std::string_view text);

bool is_wide_text(std::string_view bytes);

/// UTF-8 with LF line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252 with any line ends.
std::string decode_text(std::string_view bytes);

/// Undoes what word processors and mailers do to quotes, dashes, arrows and spaces.
std::string plain_punctuation(std::string_view text);

/// How many bytes at its start are ASCII that nothing has to change.
std::size_t plain_run(std::string_view text);

} // namespace provost
