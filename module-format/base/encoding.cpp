#include "module-format/base/encoding.hpp"

#include "module-format/base/text.hpp"

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/unistr.h>
#include <utf8proc.h>

#include <memory>
#include <stdexcept>

namespace provost {
namespace {

using namespace std::string_view_literals;

using Converter = std::unique_ptr<UConverter, decltype(&ucnv_close)>;

/// ICU's name for it, or nothing for text of one byte to a letter of ASCII.
const char* wide_encoding(std::string_view bytes)
{
    auto status = U_ZERO_ERROR;
    const auto start = bytes.substr(0, 4);
    const char* marked = ucnv_detectUnicodeSignature(start.data(), static_cast<std::int32_t>(start.size()), nullptr, &status);
    if (marked != nullptr)
        return std::string_view(marked).starts_with("UTF-16") || std::string_view(marked).starts_with("UTF-32") ? marked
                                                                                                                : nullptr;
    // Files of format 1 may be in UTF-16 with no mark.
    if (start.size() == 4 && start[0] != 0 && start[1] == 0 && start[3] == 0)
        return "UTF-16LE";
    return start.size() == 4 && start[0] == 0 && start[1] != 0 && start[2] == 0 ? "UTF-16BE" : nullptr;
}

/// For the bytes that are not UTF-8: a mail may mix a log in that with a signature in this.
void read_as_windows_1252(const void* /*context*/, UConverterToUnicodeArgs* to, const char* bytes, std::int32_t count,
                          UConverterCallbackReason reason, UErrorCode* status)
{
    if (reason > UCNV_IRREGULAR)
        return;
    *status = U_ZERO_ERROR;
    const icu::UnicodeString letters(bytes, count, "windows-1252");
    ucnv_cbToUWriteUChars(to, letters.getBuffer(), letters.length(), 0, status);
}

std::string to_utf8(std::string_view bytes)
{
    const char* wide = wide_encoding(bytes);
    if (wide == nullptr && !find_bad_utf8(bytes))
        return std::string(bytes);
    auto status = U_ZERO_ERROR;
    const Converter converter(ucnv_open(wide != nullptr ? wide : "UTF-8", &status), ucnv_close);
    if (wide == nullptr)
        ucnv_setToUCallBack(converter.get(), read_as_windows_1252, nullptr, nullptr, nullptr, &status);
    std::string text;
    icu::UnicodeString(bytes.data(), static_cast<std::int32_t>(bytes.size()), converter.get(), status).toUTF8String(text);
    if (U_FAILURE(status) != 0)
        throw std::runtime_error(std::string("The text cannot be decoded: ") + u_errorName(status));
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
    if (utf8proc_get_property(code)->ignorable != 0)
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
    return wide_encoding(bytes) != nullptr;
}

std::string decode_text(std::string_view bytes)
{
    auto decoded = to_utf8(bytes);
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
