#include "module-format/mail/mail.hpp"

#include "module-format/archive/zip.hpp"
#include "module-format/base/encoding.hpp"
#include "module-format/base/fault.hpp"
#include "module-format/base/text.hpp"
#include "module-format/log/saved_mail.hpp"
#include "module-format/mail/html_text.hpp"

#include <fmt/core.h>
#include <gmime/gmime.h>

#include <memory>
#include <utility>

namespace provost {
namespace {

template <class Object>
std::shared_ptr<Object> owned(Object* object)
{
    return object != nullptr ? std::shared_ptr<Object>(object, g_object_unref) : nullptr;
}

std::string parameter_of(GMimeObject* part, const char* name)
{
    const char* value = g_mime_object_get_content_type_parameter(part, name);
    return value != nullptr ? fold(value) : "";
}

/// Joins the lines that a mailer broke in the manner of RFC 3676: each ends in a space, and the next is quoted as deeply.
std::string unflowed(const std::string& text, bool deletes_space)
{
    Words lines;
    std::optional<std::size_t> open_depth;
    for (auto line : split(text, '\n')) {
        const auto depth = std::min(line.find_first_not_of('>'), line.size());
        line.erase(0, depth + (line.compare(depth, 1, " ") == 0 ? 1 : 0));
        // A line of a log may end in a space by accident, and must not swallow the next one.
        const auto words = split_words(line);
        const bool starts_entry = !words.empty() && (words.front().starts_with('@') || words.front().ends_with(':'));
        const bool goes_on = line.ends_with(' ') && line != "-- ";
        if (goes_on && deletes_space)
            line.pop_back();
        if (open_depth == depth && !starts_entry)
            lines.back() += line;
        else
            lines.push_back(std::string(depth, '>') + (depth > 0 ? " " : "") + line);
        open_depth = goes_on ? std::optional(depth) : std::nullopt;
    }
    return join(lines, "\n");
}

std::string bytes_of_part(GMimeObject* part)
{
    auto* content = g_mime_part_get_content(GMIME_PART(part));
    const auto stream = owned(g_mime_stream_mem_new());
    if (content == nullptr || g_mime_data_wrapper_write_to_stream(content, stream.get()) < 0)
        return "";
    const auto* array = g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(stream.get()));
    return {array->data, array->data + array->len};
}

std::string text_of_part(GMimeObject* part, std::string bytes)
{
    // An attachment's label is often the mailer's guess, so accents that are sound UTF-8 are taken for that.
    const bool has_accents = std::ranges::any_of(bytes, [](unsigned char byte) { return byte >= 0x80; });
    if (const auto charset = parameter_of(part, "charset");
        !charset.empty() && (!has_accents || find_bad_utf8(bytes)) && !is_wide_text(bytes)) {
        const auto* name = charset == "iso-8859-1" ? "windows-1252" : g_mime_charset_iconv_name(charset.c_str());
        gsize length = 0;
        const std::unique_ptr<char, void (*)(void*)> converted(
            g_convert(bytes.data(), std::ssize(bytes), "UTF-8", name, nullptr, &length, nullptr), g_free);
        bytes = converted ? std::string(converted.get(), length) : bytes;
    }
    const auto text = decode_text(bytes);
    return parameter_of(part, "format") == "flowed" ? unflowed(text, parameter_of(part, "delsp") == "yes") : text;
}

bool holds_log(const std::string& text)
{
    const auto folded = fold(text);
    return (folded.find("@provost") != npos || folded.find("@after") != npos) && text.find('\0') == npos;
}

/// How many unquoted lines start a log or end a sending.
std::size_t own_log_lines(const Words& texts)
{
    std::size_t count = 0;
    for (const auto& line : split(join(texts, "\n"), '\n')) {
        const auto words = trim(line).starts_with('@') ? split_words(line) : Words();
        count += !words.empty() && words.size() <= 3 && contains(Words{"@provost", "@after", "@end"}, words.front()) ? 1U : 0U;
    }
    return count;
}

bool is_of_type(GMimeObject* part, const char* type, const char* subtype)
{
    return g_mime_content_type_is_type(g_mime_object_get_content_type(part), type, subtype) != 0;
}

/// A logo, a visiting card or a signature is nobody's turn.
bool is_ornament(GMimeObject* part)
{
    const auto subtype = fold(g_mime_content_type_get_media_subtype(g_mime_object_get_content_type(part)));
    return is_of_type(part, "image", "*") || subtype.ends_with("-signature") || subtype.ends_with("vcard") ||
           subtype == "pgp-keys";
}

class Unwrapper {
public:
    explicit Unwrapper(const std::string& file) : file_(file) {}

    Words unread; ///< the names of attachments

    /// Empty for a zip with no log in it.
    std::string text_of(std::string_view bytes, int depth)
    {
        constexpr int deepest = 8;
        if (depth > deepest)
            return "";
        switch (wrapping_of(bytes)) {
        case Wrapping::plain_mail:
        case Wrapping::encoded_mail:
            return text_of_mails(bytes, depth);
        case Wrapping::zip:
            return text_of_zip(bytes, depth);
        case Wrapping::html:
            return text_of_html(decode_text(bytes));
        case Wrapping::rich_text:
            return "";
        default:
            return decode_text(bytes);
        }
    }

private:
    struct Parts {
        Words plain;
        Words html;
        Words attached; ///< each with its line before it
    };

    std::string unread_line(std::string_view name)
    {
        return std::string(part_line::unread) + unread.emplace_back(printable(decode_text(name)));
    }

    std::string text_of_zip(std::string_view bytes, int depth)
    {
        static const Words endings{".plog", ".txt", ".eml", ".emlx", ".mbox", ".zip"};
        Words logs;
        try {
            const ForeignZip archive(std::string(bytes), file_);
            for (const auto& entry : archive.entries()) {
                const auto is_its = [name = fold(entry)](const std::string& ending) { return name.ends_with(ending); };
                if (entry.starts_with("__MACOSX/") || std::ranges::none_of(endings, is_its))
                    continue;
                const auto inner = archive.read(entry, room_ + 1);
                if (inner.size() > std::exchange(room_, room_ - std::min(room_, inner.size())))
                    return "";
                if (auto text = text_of(inner, depth + 1); holds_log(text))
                    logs.push_back(std::move(text));
            }
        } catch (const Unusable&) {
            return ""; // such as one with a password
        }
        return join(logs, fmt::format("\n{}\n", part_line::attachment));
    }

    std::string text_of_mails(std::string_view bytes, int depth)
    {
        [[maybe_unused]] static const bool is_ready = (g_mime_init(), true);
        const bool is_plain = wrapping_of(bytes) == Wrapping::plain_mail;
        const auto whole = bytes;
        if (bytes.starts_with("\ufeff"))
            bytes.remove_prefix(std::string_view("\ufeff").size());
        // Apple Mail puts the length before the mail, and its own notes after it.
        if (const auto first = bytes.substr(0, bytes.find('\n') + 1); parse_integer(trim(first)))
            bytes = bytes.substr(0, bytes.rfind("<?xml")).substr(first.size());
        const auto stream = owned(g_mime_stream_mem_new_with_buffer(bytes.data(), bytes.size()));
        const auto parser = owned(g_mime_parser_new_with_stream(stream.get()));
        if (bytes.starts_with("From "))
            g_mime_parser_set_format(parser.get(), GMIME_FORMAT_MBOX);
        Words mails;
        while (g_mime_parser_eos(parser.get()) == 0) {
            const auto message = owned(g_mime_parser_construct_message(parser.get(), nullptr));
            if (!message) {
                mails.push_back(unread_line("at the end of the file"));
                break;
            }
            mails.push_back(text_of_message(message.get(), depth));
        }
        // In a mail that reads as it is, each line keeps its number.
        const auto header = whole.substr(0, std::min(whole.find("\n\n"), whole.find("\n\r\n")));
        const auto lines_above = is_plain && depth == 0 ? std::ranges::count(header, '\n') + 2 : 0;
        return std::string(static_cast<std::size_t>(lines_above), '\n') + join(mails, fmt::format("\n{}\n", part_line::mail));
    }

    std::string text_of_message(GMimeMessage* message, int depth)
    {
        Parts parts;
        take_part(g_mime_message_get_mime_part(message), depth, parts);
        // Some mailers run the lines of the plain text together, or leave most of it out.
        const bool is_in_html = parts.plain.empty() || own_log_lines(parts.html) > own_log_lines(parts.plain);
        parts.attached.insert(parts.attached.begin(), join(is_in_html ? parts.html : parts.plain, "\n\n"));
        return join(parts.attached, "\n");
    }

    void take_part(GMimeObject* part, int depth, Parts& parts)
    {
        if (GMIME_IS_MULTIPART(part) != 0) {
            for (int place = 0; place < g_mime_multipart_get_count(GMIME_MULTIPART(part)); ++place)
                take_part(g_mime_multipart_get_part(GMIME_MULTIPART(part), place), depth, parts);
            // What follows the last part is a further mail only if something has run the two together.
            if (const char* rest = g_mime_multipart_get_epilogue(GMIME_MULTIPART(part));
                rest != nullptr && std::string_view(rest).find("Content-T") != npos)
                parts.attached.push_back(fmt::format("{}\n{}", part_line::mail, unread_line("after the end of the mail")));
        } else if (GMIME_IS_MESSAGE_PART(part) != 0) {
            if (auto* message = g_mime_message_part_get_message(GMIME_MESSAGE_PART(part)))
                parts.attached.push_back(fmt::format("{}\n{}", part_line::attachment, text_of_message(message, depth + 1)));
        } else if (GMIME_IS_PART(part) != 0) {
            take_leaf(part, depth, parts);
        }
    }

    void take_leaf(GMimeObject* part, int depth, Parts& parts)
    {
        const char* name = g_mime_part_get_filename(GMIME_PART(part));
        const bool is_file = name != nullptr || g_mime_part_is_attachment(GMIME_PART(part)) != 0;
        const auto bytes = bytes_of_part(part);
        if (!is_file && is_of_type(part, "text", "plain")) {
            parts.plain.push_back(text_of_part(part, bytes));
        } else if (!is_file && is_of_type(part, "text", "html")) {
            parts.html.push_back(text_of_html(text_of_part(part, bytes)));
        } else if (!is_ornament(part)) {
            const auto text = wrapping_of(bytes) == Wrapping::none ? text_of_part(part, bytes) : text_of(bytes, depth + 1);
            if (holds_log(text))
                parts.attached.push_back(fmt::format("{}\n{}", part_line::attachment, text));
            else if (is_file || !is_of_type(part, "text", "*"))
                parts.attached.push_back(unread_line(name != nullptr ? name : "with no name"));
        }
    }

    const std::string& file_;
    std::size_t room_ = std::size_t{32} << 20U; ///< for all that zips unpack to
};

} // namespace

std::string unwrap_log(std::string bytes, const std::string& file)
{
    const auto wrapping = wrapping_of(bytes);
    if (wrapping == Wrapping::none || wrapping == Wrapping::rich_text)
        return bytes;
    Unwrapper unwrapper(file);
    auto text = unwrapper.text_of(bytes, 0);
    if (wrapping == Wrapping::zip && text.empty())
        return bytes; // VASSAL's logs are zips too
    if (!unwrapper.unread.empty() && !holds_log(text))
        throw Unusable({file},
                       fmt::format("This mail holds no log that can be read. If the turn is in its attachment {}, save and "
                                   "unpack that, and open what is in it.",
                                   list_in_prose(unwrapper.unread, "or")));
    return text;
}

} // namespace provost
