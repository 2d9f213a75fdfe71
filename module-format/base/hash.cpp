#include "module-format/base/hash.hpp"

#include <boost/algorithm/hex.hpp>
#include <sodium.h>

#include <array>
#include <stdexcept>

namespace provost {

void start_sodium()
{
    static const bool ready = sodium_init() >= 0;
    if (!ready)
        throw std::runtime_error("libsodium could not start");
}

std::uint32_t random_below(std::uint32_t count)
{
    start_sodium();
    return randombytes_uniform(count);
}

std::string random_digits(std::size_t count)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    while (text.size() < count)
        text += digits[random_below(digits.size())];
    return text;
}

std::string hash_of(std::string_view bytes)
{
    start_sodium();
    std::array<unsigned char, crypto_generichash_BYTES> hash{};
    crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), nullptr, 0);
    std::string digits(2 * hash.size(), '0');
    boost::algorithm::hex_lower(hash, digits.data());
    return digits;
}

std::string base64_of(std::string_view bytes)
{
    std::string text(sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_ORIGINAL), '\0');
    sodium_bin2base64(text.data(), text.size(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                      sodium_base64_VARIANT_ORIGINAL);
    text.pop_back();
    return text;
}

} // namespace provost
