// pugixml accepts much that is not XML, so this file also checks what it lets through.
#include "module-format/base/encoding.hpp"
#include "module-format/base/text.hpp"
#include "module-format/xml/element.hpp"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <charconv>
#include <utility>

namespace provost {
namespace {

constexpr int deepest_nesting = 32;
constexpr std::size_t most_attributes = 1000;

bool is_allowed_character(std::int64_t code)
{
    if (code < 0x20)
        return code == '\t' || code == '\n' || code == '\r';
    return code < 0xd800 || (code >= 0xe000 && code < 0xfffe) || (code >= 0x10000 && code <= 0x10ffff);
}

/// Whether the text that follows an & is a reference that XML knows.
bool is_reference(std::string_view text)
{
    const auto end = text.substr(0, 12).find(';');
    if (end == npos)
        return false;
    auto name = text.substr(0, end);
    if (!name.starts_with('#'))
        return name == "lt" || name == "gt" || name == "amp" || name == "quot" || name == "apos";
    const bool hex = name.starts_with("#x");
    name.remove_prefix(hex ? 2 : 1);
    std::int64_t code = 0;
    const auto* last = name.data() + name.size();
    return std::from_chars(name.data(), last, code, hex ? 16 : 10).ptr == last && is_allowed_character(code);
}

/// Takes off the indentation that the lines share, and blank lines at both ends. Gives the lines dropped at the start.
int dedent(std::string& text)
{
    auto lines = split(text, '\n');
    std::size_t indent = npos;
    for (auto& line : lines) {
        line.erase(line.find_last_not_of(" \t\r") + 1);
        if (!line.empty() && &line != &lines.front())
            indent = std::min(indent, line.find_first_not_of(" \t"));
    }
    for (auto& line : lines)
        line.erase(0, &line == &lines.front() ? line.find_first_not_of(" \t") : indent);
    while (!lines.empty() && lines.back().empty())
        lines.pop_back();
    const auto first = std::ranges::find_if_not(lines, &std::string::empty);
    text = join({first, lines.end()}, "\n");
    return static_cast<int>(first - lines.begin());
}

class Parser {
public:
    Parser(std::string_view bytes, const std::string& file, Faults& faults)
        : bytes_(bytes), buffer_(bytes), file_(file), faults_(faults)
    {
        for (std::size_t offset = 0; offset < bytes.size(); ++offset) {
            if (bytes[offset] == '\n' || (bytes[offset] == '\r' && !bytes.substr(offset).starts_with("\r\n")))
                line_ends_.push_back(offset);
        }
    }

    std::optional<Document> parse()
    {
        check_characters();
        if (!sound_)
            return std::nullopt;
        pugi::xml_document xml;
        // Parsing in place lets the address of any name or value tell its line. pugixml wants the last byte for itself.
        buffer_ += '\n';
        const auto result = xml.load_buffer_inplace(
            buffer_.data(), buffer_.size(), pugi::parse_full | pugi::parse_ws_pcdata | pugi::parse_fragment, pugi::encoding_utf8);
        if (!result) {
            fail(static_cast<std::size_t>(result.offset), fmt::format("This is not well-formed XML: {}.", result.description()),
                 "Look here and just above for a tag or quote that is not closed, or a < that should be &lt;.");
            return std::nullopt;
        }
        Element top;
        read_content(xml, top, 0);
        if (!top.text.empty())
            fail_on_line(top.text_line, "There is text outside the root element.", "Remove it, or make it a comment.");
        if (top.children.empty())
            fail_on_line(1, "The file is empty: it holds no XML element.", "Put back a copy that is whole.");
        if (top.children.size() > 1) {
            fail_on_line(top.children[1].origin.line, "An XML file holds exactly one root element.",
                         "Put everything inside the first.");
        }
        if (!sound_)
            return std::nullopt;
        return Document{std::move(top.children.front()), std::move(top.comments_at_end)};
    }

private:
    [[nodiscard]] int line_at(std::size_t offset) const
    {
        const auto last = bytes_.empty() ? 0 : bytes_.size() - 1;
        return 1 + static_cast<int>(std::ranges::lower_bound(line_ends_, std::min(offset, last)) - line_ends_.begin());
    }

    [[nodiscard]] std::size_t offset_of(const char* text) const { return static_cast<std::size_t>(text - buffer_.data()); }

    void fail_on_line(int line, std::string message, std::string suggestion)
    {
        sound_ = false;
        if (!faults_.is_full())
            faults_.add({file_, line}, std::move(message), std::move(suggestion));
    }

    void fail(std::size_t offset, std::string message, std::string suggestion)
    {
        fail_on_line(line_at(offset), std::move(message), std::move(suggestion));
    }

    void check_characters()
    {
        if (const auto bad = is_wide_text(bytes_) ? std::optional<std::size_t>(0) : find_bad_utf8(bytes_)) {
            fail(*bad, "This text is not UTF-8.", "Save the file with the encoding UTF-8.");
            return;
        }
        const auto control = std::ranges::find_if(bytes_, [](unsigned char c) { return c < 0x20 && !is_allowed_character(c); });
        if (control != bytes_.end())
            fail(static_cast<std::size_t>(control - bytes_.begin()), "XML allows no control character.",
                 "Remove it from this line.");
    }

    /// Checks the source of the text or attribute value that starts at `start` and ends before `closer`.
    void check_source(std::size_t start, char closer)
    {
        const auto source = bytes_.substr(start, bytes_.find(closer, start) - start);
        for (std::size_t at = 0; at < source.size(); ++at) {
            if (source[at] == '<')
                fail(start + at, "An attribute cannot hold a bare <.", "Write &lt; instead.");
            else if (source[at] == '&' && !is_reference(source.substr(at + 1)))
                fail(start + at, "This & starts no reference that XML knows.",
                     "Write &amp; for the sign, and other characters as they are.");
        }
    }

    void check_declaration(const pugi::xml_node& node)
    {
        const std::string encoding = node.attribute("encoding").value();
        const bool ascii = std::ranges::all_of(bytes_, [](unsigned char c) { return c < 0x80; });
        if (!encoding.empty() && fold(encoding) != "utf-8" && fold(encoding) != "utf8" && !ascii)
            fail(0, fmt::format("The file declares the encoding {}.", encoding), "Save it as UTF-8, and declare that.");
    }

    Element read_element(const pugi::xml_node& node, int depth)
    {
        Element element;
        element.name = node.name();
        element.origin = {file_, line_at(offset_of(node.name()))};
        for (const auto& attribute : node.attributes()) {
            const auto offset = offset_of(attribute.name());
            if (element.attributes.size() == most_attributes) {
                fail(offset, fmt::format("<{}> is over the limit of {} attributes.", element.name, most_attributes),
                     "Remove some.");
                break;
            }
            if (element.find(attribute.name()) != nullptr)
                fail(offset, fmt::format("<{}> has the attribute {} twice.", element.name, attribute.name()), "Remove one.");
            const auto quote = bytes_.find_first_of("\"'", offset);
            check_source(quote + 1, bytes_[quote]);
            element.attributes.push_back({attribute.name(), attribute.value(), line_at(offset)});
        }
        if (depth < deepest_nesting)
            read_content(node, element, depth + 1);
        else
            fail(offset_of(node.name()), fmt::format("Elements nest deeper than the limit of {}.", deepest_nesting),
                 "Close some.");
        return element;
    }

    void read_text(const pugi::xml_node& node, Element& element)
    {
        const std::string_view text = node.value();
        if (text.empty())
            return;
        const auto offset = offset_of(node.value());
        if (node.type() == pugi::node_pcdata)
            check_source(offset, '<');
        if (element.text_line == 0 ||
            (trim(element.text).empty() && element.text.size() > 1 && node.type() == pugi::node_pcdata)) {
            element.text.clear();
            element.text_line = line_at(offset);
        }
        element.text += text;
    }

    void read_content(const pugi::xml_node& parent, Element& element, int depth)
    {
        std::vector<std::string> comments;
        bool beside_child = false;
        for (const auto& node : parent.children()) {
            const std::string_view value = node.value();
            switch (node.type()) {
            case pugi::node_element:
                element.children.push_back(read_element(node, depth));
                element.children.back().comments_before = std::exchange(comments, {});
                beside_child = true;
                break;
            case pugi::node_comment:
                if (value.find("--") != npos || value.ends_with('-'))
                    fail(offset_of(node.value()), "An XML comment cannot hold two hyphens in a row.", "Use one.");
                (std::exchange(beside_child, false) ? element.children.back().comment_beside : comments.emplace_back()) =
                    fmt::format("<!--{}-->", value);
                break;
            case pugi::node_pi:
                comments.push_back(fmt::format("<?{} {}?>", node.name(), value));
                break;
            case pugi::node_declaration:
                check_declaration(node);
                break;
            case pugi::node_doctype:
                fail(bytes_.find("<!DOCTYPE"), "A DOCTYPE is not allowed.", "Remove it.");
                break;
            default:
                beside_child = beside_child && value.find('\n') == npos;
                read_text(node, element);
            }
        }
        element.comments_at_end = std::move(comments);
        if (trim(element.text).empty())
            element.text.clear();
        else
            element.text_line += dedent(element.text);
    }

    std::string_view bytes_;
    std::string buffer_;
    const std::string& file_;
    Faults& faults_;
    std::vector<std::size_t> line_ends_;
    bool sound_ = true;
};

} // namespace

const Attribute* Element::find(std::string_view attribute) const
{
    const auto found = std::ranges::find(attributes, attribute, &Attribute::name);
    return found == attributes.end() ? nullptr : &*found;
}

std::string Element::get(std::string_view attribute) const
{
    const auto* found = find(attribute);
    return found != nullptr ? found->value : std::string();
}

void XmlSize::add(std::string_view xml, const std::string& file)
{
    bytes_ += xml.size();
    if (bytes_ > most_bytes)
        throw Unusable({file}, fmt::format("With this, the XML is over the limit of {} MB.", most_bytes >> 20U));
    tags_ += static_cast<std::size_t>(std::ranges::count(xml, '<'));
    if (tags_ > most_tags)
        throw Unusable({file}, "With this, the XML is over the limit of a million tags.");
}

std::optional<Document> parse_xml(std::string_view bytes, const std::string& file, Faults& faults)
{
    XmlSize().add(bytes, file);
    return Parser(bytes, file, faults).parse();
}

} // namespace provost
