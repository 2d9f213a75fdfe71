#include "module-format/log/saved_mail.hpp"

#include "module-format/archive/zip.hpp"
#include "module-format/base/text.hpp"

namespace provost {
namespace {

Wrapping wrapping_by_headers(std::string_view bytes)
{
    std::string content_headers;
    bool is_about_content = false;
    bool is_mail = false;
    for (auto rest = bytes; !rest.empty();) {
        const auto line = rest.substr(0, rest.find('\n'));
        const bool is_first = rest.size() == bytes.size();
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        if (trim(line).empty())
            break;
        if (!line.starts_with(' ') && !line.starts_with('\t')) {
            const auto name = line.substr(0, line.find(':'));
            // A mailbox starts with "From ", and Apple Mail's file with the mail's length.
            const bool is_preamble = is_first && (line.starts_with("From ") || parse_integer(trim(line)));
            if ((name == line || name.find(' ') != npos) && !is_preamble)
                return Wrapping::none;
            is_about_content = contains(Words{"content-type", "content-transfer-encoding"}, fold(name));
            is_mail = is_mail || is_about_content || (is_preamble && line.starts_with("From "));
        }
        content_headers += is_about_content ? fold(line) : "";
    }
    const auto shows = [&](const std::string& sign) { return content_headers.find(sign) != npos; };
    if (std::ranges::any_of(Words{"multipart/", "message/", "text/html", "flowed", "quoted-printable", "base64"}, shows))
        return Wrapping::encoded_mail;
    return is_mail ? Wrapping::plain_mail : Wrapping::none;
}

} // namespace

Wrapping wrapping_of(std::string_view bytes)
{
    if (looks_zipped(bytes))
        return Wrapping::zip;
    if (bytes.starts_with("\ufeff"))
        bytes.remove_prefix(std::string_view("\ufeff").size());
    constexpr std::size_t telling = 200;
    const auto start = trim(bytes.substr(0, telling));
    if (start.starts_with("{\\rtf"))
        return Wrapping::rich_text;
    const auto opens_with = [&](const std::string& tag) { return fold(start.substr(0, tag.size())) == tag; };
    if (start.starts_with('<') && std::ranges::any_of(Words{"<!doctype html", "<html", "<body", "<div", "<meta"}, opens_with))
        return Wrapping::html;
    return wrapping_by_headers(bytes);
}

} // namespace provost
