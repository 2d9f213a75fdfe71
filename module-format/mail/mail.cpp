#include "module-format/mail/mail.hpp"

#include "module-format/base/encoding.hpp"
#include "module-format/base/fault.hpp"
#include "module-format/base/text.hpp"

#include <gmime/gmime.h>

#include <memory>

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

std::string text_of_part(GMimeObject* part)
{
    auto* content = g_mime_part_get_content(GMIME_PART(part));
    const auto stream = owned(g_mime_stream_mem_new());
    if (content == nullptr || g_mime_data_wrapper_write_to_stream(content, stream.get()) < 0)
        return "";
    const auto* array = g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(stream.get()));
    std::string bytes(array->data, array->data + array->len);
    // An attachment's label is often the mailer's guess, so bytes that are UTF-8 are taken for that.
    if (const auto charset = parameter_of(part, "charset"); !charset.empty() && find_bad_utf8(bytes) && !is_wide_text(bytes)) {
        const auto* name = charset == "iso-8859-1" ? "windows-1252" : g_mime_charset_iconv_name(charset.c_str());
        const std::unique_ptr<char, void (*)(void*)> converted(
            g_convert(bytes.data(), std::ssize(bytes), "UTF-8", name, nullptr, nullptr, nullptr), g_free);
        bytes = converted ? converted.get() : bytes;
    }
    const auto text = decode_text(bytes);
    return parameter_of(part, "format") == "flowed" ? unflowed(text, parameter_of(part, "delsp") == "yes") : text;
}

} // namespace

std::string text_of_mail(std::string_view bytes, const std::string& file)
{
    [[maybe_unused]] static const bool is_ready = (g_mime_init(), true);
    const auto stream = owned(g_mime_stream_mem_new_with_buffer(bytes.data(), bytes.size()));
    const auto parser = owned(g_mime_parser_new_with_stream(stream.get()));
    const auto message = owned(g_mime_parser_construct_message(parser.get(), nullptr));
    if (!message)
        throw Unusable({file, 1}, "This starts like a saved mail, and cannot be read as one.");
    Words texts;
    Words attached;
    const std::unique_ptr<GMimePartIter, void (*)(GMimePartIter*)> parts(g_mime_part_iter_new(GMIME_OBJECT(message.get())),
                                                                         g_mime_part_iter_free);
    for (bool more = g_mime_part_iter_is_valid(parts.get()) != 0; more; more = g_mime_part_iter_next(parts.get()) != 0) {
        auto* part = g_mime_part_iter_get_current(parts.get());
        if (GMIME_IS_PART(part) == 0)
            continue;
        auto* type = g_mime_object_get_content_type(part);
        const char* name = g_mime_part_get_filename(GMIME_PART(part));
        const bool is_log = name != nullptr && fold(name).ends_with(".plog");
        const bool is_file = name != nullptr || g_mime_part_is_attachment(GMIME_PART(part)) != 0;
        auto text = text_of_part(part);
        if (!is_file && g_mime_content_type_is_type(type, "text", "plain") != 0)
            texts.push_back(std::move(text));
        else if (is_log || (is_file && (text.find("@provost") != npos || text.find("@after") != npos)))
            attached.push_back(std::move(text));
    }
    append(texts, attached);
    if (texts.empty())
        throw Unusable({file}, "This mail has no plain text and no attached log. Paste the log into a text file.");
    return join(texts, "\n\n");
}

} // namespace provost
