#include "module-format/mail/html_text.hpp"

#include "module-format/base/text.hpp"

#include <libxml/HTMLparser.h>

#include <memory>

namespace provost {
namespace {

std::string text_from(const xmlChar* letters)
{
    return letters != nullptr ? reinterpret_cast<const char*>(letters) : "";
}

class PageReader {
public:
    std::string text;

    /// libxml2 limits how deep this goes.
    void read(const xmlNode* first, bool keeps_lines)
    {
        for (const auto* node = first; node != nullptr; node = node->next) {
            if (node->type == XML_TEXT_NODE)
                write(text_from(node->content), keeps_lines);
            else if (node->type == XML_ELEMENT_NODE)
                read_element(*node, keeps_lines);
        }
    }

private:
    void read_element(const xmlNode& element, bool keeps_lines)
    {
        static const Words unseen{"head", "script", "style"};
        static const Words blocks = split_words("blockquote div h1 h2 h3 h4 hr li p pre table tr");
        const auto name = text_from(element.name);
        if (name == "br")
            text += '\n';
        if (contains(unseen, name))
            return;
        const auto* style = xmlHasProp(&element, reinterpret_cast<const xmlChar*>("style"));
        const auto styles = style != nullptr && style->children != nullptr ? text_from(style->children->content) : "";
        const bool is_preformatted = name == "pre" || join(split_words(styles), "").find("white-space:pre") != npos;
        const auto end_block = [&] { text += contains(blocks, name) && !is_at_line_start() ? "\n" : ""; };
        end_block();
        quoting_ += name == "blockquote" ? 1U : 0U;
        read(element.children, keeps_lines || is_preformatted);
        quoting_ -= name == "blockquote" ? 1U : 0U;
        end_block();
        write(name == "td" ? " " : "", false);
    }

    void write(const std::string& letters, bool keeps_lines)
    {
        for (const char letter : letters) {
            const bool is_space = letter == ' ' || letter == '\t' || letter == '\n';
            if (is_space && !keeps_lines && (is_at_line_start() || text.ends_with(' ')))
                continue;
            if (is_at_line_start() && quoting_ > 0)
                text.append(quoting_, '>').append(" ");
            text += is_space && !keeps_lines ? ' ' : letter;
        }
    }

    [[nodiscard]] bool is_at_line_start() const { return text.empty() || text.ends_with('\n'); }

    std::size_t quoting_ = 0;
};

} // namespace

std::string text_of_html(const std::string& html)
{
    constexpr int options = HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC;
    const std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> page(
        htmlReadMemory(html.data(), static_cast<int>(html.size()), nullptr, "UTF-8", options), xmlFreeDoc);
    PageReader reader;
    reader.read(page ? page->children : nullptr, false);
    return std::move(reader.text);
}

} // namespace provost
