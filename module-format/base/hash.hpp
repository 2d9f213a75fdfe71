#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace provost {

/// Before any other call of libsodium.
void start_sodium();

/// The BLAKE2b-256 of the bytes, as 64 hex digits.
std::string hash_of(std::string_view bytes);

/// FNV-1a, to tell texts apart quickly. std::hash has only 32 bits in a browser, which is too few for that.
constexpr std::uint64_t quick_hash(std::string_view bytes)
{
    std::uint64_t hash = 0xcbf2'9ce4'8422'2325U;
    for (const char byte : bytes)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100'0000'01b3U;
    return hash;
}

/// From the system's own source, which nobody can foresee: 0 to count - 1.
std::uint32_t random_below(std::uint32_t count);
std::string random_digits(std::size_t count);

std::string base64_of(std::string_view bytes);

} // namespace provost
