#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace provost {

/// Before any other call of libsodium.
void start_sodium();

/// The BLAKE2b-256 of the bytes, as 64 hex digits.
std::string hash_of(std::string_view bytes);

/// From the system's own source, which nobody can foresee: 0 to count - 1.
std::uint32_t random_below(std::uint32_t count);
std::string random_digits(std::size_t count);

std::string base64_of(std::string_view bytes);

} // namespace provost
