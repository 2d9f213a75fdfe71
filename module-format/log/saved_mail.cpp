#include "module-format/log/saved_mail.hpp"

#include "module-format/base/text.hpp"

namespace provost {

bool is_encoded_mail(std::string_view bytes)
{
    std::string content_headers;
    bool is_about_content = false;
    for (auto rest = bytes; !rest.empty();) {
        const auto line = rest.substr(0, rest.find('\n'));
        const bool is_first = rest.size() == bytes.size();
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        if (trim(line).empty())
            break;
        if (!line.starts_with(' ') && !line.starts_with('\t')) {
            const auto name = line.substr(0, line.find(':'));
            if ((name == line || name.find(' ') != npos) && (!is_first || !line.starts_with("From ")))
                return false;
            is_about_content = contains(Words{"content-type", "content-transfer-encoding"}, fold(name));
        }
        content_headers += is_about_content ? fold(line) : "";
    }
    return std::ranges::any_of(Words{"multipart/", "message/", "flowed", "quoted-printable", "base64"},
                               [&](const std::string& sign) { return content_headers.find(sign) != npos; });
}

} // namespace provost
