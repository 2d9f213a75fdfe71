#include "checker/trust/keys.hpp"

#include "module-format/archive/disk.hpp"
#include "module-format/base/encoding.hpp"
#include "module-format/base/fault.hpp"
#include "module-format/base/hash.hpp"
#include "module-format/system/system.hpp"

#include <fmt/core.h>
#include <sodium.h>

namespace provost {

namespace fs = std::filesystem;

namespace {

using Bytes = std::vector<unsigned char>;

constexpr std::string_view secret_key_mark = "provost-secret-key";

Bytes bytes_of_hex(std::string_view digits)
{
    start_sodium();
    Bytes bytes(digits.size() / 2);
    const bool is_read = is_hex(digits, 2 * bytes.size()) &&
                         sodium_hex2bin(bytes.data(), bytes.size(), digits.data(), digits.size(), nullptr, nullptr, nullptr) == 0;
    return is_read ? bytes : Bytes();
}

std::string hex_of(const Bytes& bytes)
{
    std::string digits(2 * bytes.size() + 1, '\0');
    sodium_bin2hex(digits.data(), digits.size(), bytes.data(), bytes.size());
    digits.pop_back();
    return digits;
}

/// Empty if it is no key.
Bytes curve_key_of(std::string_view public_key)
{
    const auto key = bytes_of_hex(public_key);
    Bytes curve(crypto_box_PUBLICKEYBYTES);
    return key.size() == crypto_sign_PUBLICKEYBYTES && crypto_sign_ed25519_pk_to_curve25519(curve.data(), key.data()) == 0
               ? curve
               : Bytes();
}

} // namespace

SigningKey::SigningKey(std::string seed) : seed_(std::move(seed))
{
    Bytes key(crypto_sign_PUBLICKEYBYTES);
    crypto_sign_seed_keypair(key.data(), secret_.data(), bytes_of_hex(seed_).data());
    public_key_ = hex_of(key);
}

SigningKey SigningKey::generate()
{
    return SigningKey(random_digits(key_digits));
}

SigningKey SigningKey::read(std::string_view bytes, const std::string& file)
{
    const auto words = split_words(decode_text(bytes));
    if (words.size() != 2 || words[0] != secret_key_mark || !is_hex(words[1], key_digits))
        throw Unusable(
            {file, 1},
            "This is no secret key. Such a file is made by provost key; the one whose name ends in .pub is for others.");
    return SigningKey(words[1]);
}

SigningKey SigningKey::load(const fs::path& file)
{
    auto key = read(read_file(file), file.string());
    if (!is_private_file(file))
        throw Unusable({file.string()}, fmt::format("Other users can read this key. Make it yours alone, with {}.",
                                                    command_to_make_private(file)));
    return key;
}

void SigningKey::save(const fs::path& file) const
{
    if (fs::exists(file))
        throw Unusable({file.string()}, "This exists. A key is never replaced, since its games could not be sealed again.");
    save_files({{file, fmt::format("{}\n{}\n", secret_key_mark, seed_), true}, {file.string() + ".pub", public_key_ + "\n"}});
}

std::string SigningKey::sign(std::string_view text) const
{
    const Bytes message(text.begin(), text.end());
    Bytes signature(crypto_sign_BYTES);
    crypto_sign_detached(signature.data(), nullptr, message.data(), message.size(), secret_.data());
    return hex_of(signature);
}

std::string SigningKey::derive(std::string_view purpose) const
{
    return hash_of(fmt::format("provost derive\n{}\n{}", seed_, purpose));
}

std::optional<std::string> SigningKey::unbox(std::string_view box) const
{
    const auto locked = bytes_of_hex(box);
    Bytes secret(crypto_box_SECRETKEYBYTES);
    Bytes text(locked.size() - std::min<std::size_t>(locked.size(), crypto_box_SEALBYTES));
    if (text.empty() || crypto_sign_ed25519_sk_to_curve25519(secret.data(), secret_.data()) != 0 ||
        crypto_box_seal_open(text.data(), locked.data(), locked.size(), curve_key_of(public_key_).data(), secret.data()) != 0)
        return std::nullopt;
    return std::string(text.begin(), text.end());
}

bool is_hex(std::string_view text, std::size_t digits)
{
    return text.size() == digits && text.find_first_not_of("0123456789abcdef") == npos;
}

bool is_signed(std::string_view text, std::string_view signature, std::string_view public_key)
{
    const Bytes message(text.begin(), text.end());
    return is_hex(signature, signature_digits) && is_hex(public_key, key_digits) &&
           crypto_sign_verify_detached(bytes_of_hex(signature).data(), message.data(), message.size(),
                                       bytes_of_hex(public_key).data()) == 0;
}

std::string box_for(std::string_view public_key, std::string_view text)
{
    const Bytes message(text.begin(), text.end());
    const auto key = curve_key_of(public_key);
    Bytes box(message.size() + crypto_box_SEALBYTES);
    if (key.empty() || crypto_box_seal(box.data(), message.data(), message.size(), key.data()) != 0)
        throw Unusable("Nothing can be locked for this key.");
    return hex_of(box);
}

std::string in_groups(std::string_view digits)
{
    constexpr std::size_t group = 32;
    Words groups;
    for (std::size_t start = 0; start < digits.size(); start += group)
        groups.emplace_back(digits.substr(start, group));
    return join(groups, " ");
}

std::string short_form(std::string_view public_key)
{
    constexpr std::size_t half = 8;
    return fmt::format("{} {}", public_key.substr(0, half), public_key.substr(half, half));
}

std::string public_key_from(const std::string& digits_or_file)
{
    std::error_code missing;
    const bool is_file = fs::is_regular_file(digits_or_file, missing);
    const auto digits = fold(join(split_words(is_file ? decode_text(read_file(digits_or_file)) : digits_or_file), ""));
    if (digits.starts_with(secret_key_mark))
        throw Unusable("That is a secret key, which nobody else should have. Give the file beside it whose name ends in .pub.");
    if (!is_hex(digits, key_digits))
        throw Unusable(fmt::format("\"{}\" is no public key. Give a .pub file, or the 64 digits in it.", digits_or_file));
    return digits;
}

fs::path own_key_file()
{
    return user_folder() / "key";
}

SigningKey own_key()
{
    if (!fs::exists(own_key_file()))
        SigningKey::generate().save(own_key_file());
    return SigningKey::load(own_key_file());
}

} // namespace provost
