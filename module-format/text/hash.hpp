#pragma once

#include <string>
#include <string_view>

namespace provost {

/// The BLAKE2b-256 of the bytes, as 64 hex digits.
std::string hash_of(std::string_view bytes);

std::string base64_of(std::string_view bytes);

} // namespace provost
