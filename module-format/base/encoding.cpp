#include "module-format/base/encoding.hpp"

#include <utf8proc.h>

#include <array>

namespace provost {
namespace {

using namespace std::string_view_literals;

struct WideForm {
    std::size_t width;
    bool big_endian;
};

void append_character(std::string& text, std::int32_t code)
{
    constexpr std::int32_t replacement = 0xfffd;
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto length = utf8proc_encode_char(utf8proc_codepoint_valid(code) ? code : replacement, bytes.data());
    text.append(bytes.begin(), bytes.begin() + length);
}

std::optional<WideForm> wide_form(std::string_view bytes)
{
    if (bytes.starts_with("\xff\xfe\0\0"sv))
        return WideForm{4, false};
    if (bytes.starts_with("\0\0\xfe\xff"sv))
        return WideForm{4, true};
    // Without a mark, UTF-16 shows by the zero half of its first two characters.
    const bool long_enough = bytes.size() >= 4;
    if (bytes.starts_with("\xff\xfe") || (long_enough && bytes[0] != 0 && bytes[1] == 0 && bytes[3] == 0))
        return WideForm{2, false};
    if (bytes.starts_with("\xfe\xff") || (long_enough && bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0))
        return WideForm{2, true};
    return std::nullopt;
}

std::string decode_wide(std::string_view bytes, WideForm form)
{
    const auto unit_at = [&](std::size_t offset) {
        std::uint32_t unit = 0;
        for (std::size_t i = 0; i < form.width; ++i)
            unit = unit << 8U | static_cast<unsigned char>(bytes[offset + (form.big_endian ? i : form.width - 1 - i)]);
        return unit;
    };
    std::string text;
    for (std::size_t offset = 0; offset + form.width <= bytes.size(); offset += form.width) {
        auto code = unit_at(offset);
        if (code >> 10U == 0x36 && offset + 2 * form.width <= bytes.size() && unit_at(offset + form.width) >> 10U == 0x37) {
            offset += form.width;
            code = 0x10000 + ((code & 0x3ffU) << 10U) + (unit_at(offset) & 0x3ffU);
        }
        append_character(text, static_cast<std::int32_t>(code));
    }
    return text;
}

/// Decides byte by byte, since a mail may mix a UTF-8 log with a Windows-1252 signature.
std::string decode_narrow(std::string_view bytes)
{
    constexpr std::u16string_view windows_1252_from_0x80 = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
    std::string text(bytes.substr(0, find_bad_utf8(bytes).value_or(npos)));
    bytes.remove_prefix(text.size());
    while (!bytes.empty()) {
        const auto [code, length] = first_character(bytes);
        const auto byte = static_cast<unsigned char>(bytes.front());
        if (code >= 0)
            text += bytes.substr(0, length);
        else
            append_character(text, byte < 0xa0 ? windows_1252_from_0x80[byte - 0x80] : byte);
        bytes.remove_prefix(length);
    }
    return text;
}

std::optional<std::string_view> plain_form(std::int32_t code)
{
    const auto among = [code](std::u32string_view codes) {
        return codes.find(static_cast<char32_t>(code)) != std::u32string_view::npos;
    };
    if (code < 0x80)
        return std::nullopt;
    if (among(U"“”„‟«»″"))
        return "\"";
    if (among(U"‘’‚‛‹›′"))
        return "'";
    if (among(U"\u2010\u2011\u2012\u2013\u2014\u2212"))
        return "-";
    if (among(U"⇒⇨"))
        return "=>";
    if (among(U"\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"))
        return "";
    if (utf8proc_category(code) == UTF8PROC_CATEGORY_ZS)
        return " ";
    return std::nullopt;
}

} // namespace

Character first_character(std::string_view text)
{
    if (static_cast<unsigned char>(text.front()) < 0x80)
        return {text.front(), 1};
    utf8proc_int32_t code = -1;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         static_cast<utf8proc_ssize_t>(text.size()), &code);
    return length > 0 ? Character{code, static_cast<std::size_t>(length)} : Character{-1, 1};
}

std::optional<std::size_t> find_bad_utf8(std::string_view text)
{
    for (std::size_t offset = 0; offset < text.size();) {
        if (static_cast<unsigned char>(text[offset]) < 0x80) {
            ++offset;
            continue;
        }
        const auto character = first_character(text.substr(offset));
        if (character.code < 0)
            return offset;
        offset += character.length;
    }
    return std::nullopt;
}

bool is_wide_text(std::string_view bytes)
{
    return wide_form(bytes).has_value();
}

std::string decode_text(std::string_view bytes)
{
    const auto form = wide_form(bytes);
    auto decoded = form ? decode_wide(bytes, *form) : decode_narrow(bytes);
    if (decoded.starts_with("\ufeff"))
        decoded.erase(0, "\ufeff"sv.size());
    if (decoded.find('\r') == npos)
        return decoded;
    std::string_view rest = decoded;
    std::string text;
    text.reserve(rest.size());
    for (; !rest.empty(); rest.remove_prefix(1)) {
        if (rest.front() != '\r')
            text += rest.front();
        else if (!rest.starts_with("\r\n") && !rest.starts_with("\r\r\n"))
            text += '\n';
    }
    return text;
}

std::size_t plain_run(std::string_view text)
{
    return static_cast<std::size_t>(
        std::ranges::find_if(text, [](char letter) { return letter < ' ' || letter > '~' || letter == '`'; }) - text.begin());
}

std::string plain_punctuation(std::string_view text)
{
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        if (const auto run = plain_run(text); run > 0) {
            plain += text.substr(0, run);
            text.remove_prefix(run);
            continue;
        }
        const auto [code, length] = first_character(text);
        plain += plain_form(code).value_or(text.substr(0, length));
        text.remove_prefix(length);
    }
    return plain;
}

} // namespace provost
