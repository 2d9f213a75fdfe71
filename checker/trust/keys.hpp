#pragma once

// Ed25519 keys. All that is public is written in hex, which survives the case folding of a log.

#include "module-format/base/text.hpp"

#include <array>
#include <filesystem>

namespace provost {

constexpr std::size_t key_digits = 64;
constexpr std::size_t signature_digits = 128;

class SigningKey {
public:
    static SigningKey generate();
    /// Throws Unusable if it is no key, or others can read it.
    static SigningKey load(const std::filesystem::path& file);
    /// The same from such a file's bytes.
    static SigningKey read(std::string_view bytes, const std::string& file);
    /// Also writes the public key beside it, as FILE.pub. Throws Unusable rather than replace a key.
    void save(const std::filesystem::path& file) const;

    [[nodiscard]] const std::string& public_key() const { return public_key_; }
    [[nodiscard]] std::string sign(std::string_view text) const;
    /// A secret that is always the same for one purpose, and tells nothing of the key.
    [[nodiscard]] std::string derive(std::string_view purpose) const;
    /// What `box_for` locked for this key.
    [[nodiscard]] std::optional<std::string> unbox(std::string_view box) const;

private:
    explicit SigningKey(std::string seed);

    std::string seed_;
    std::array<unsigned char, 64> secret_{};
    std::string public_key_;
};

bool is_hex(std::string_view text, std::size_t digits);
bool is_signed(std::string_view text, std::string_view signature, std::string_view public_key);
/// Only that key's owner can read it. Throws Unusable if it is no key.
std::string box_for(std::string_view public_key, std::string_view text);

/// In words of 32 digits, between which a mailer may break the line.
std::string in_groups(std::string_view digits);
/// Enough for two people to compare a key by eye.
std::string short_form(std::string_view public_key);

/// From its digits, or from a .pub file. Throws Unusable.
std::string public_key_from(const std::string& digits_or_file);

std::filesystem::path own_key_file();
/// The user's, which is made when it is first needed.
SigningKey own_key();

} // namespace provost
