#include "module-format/xml/grammar.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

constexpr std::size_t page_width = 130;

std::string escape_attribute(std::string_view value)
{
    std::string escaped;
    for (const char c : value) {
        if (c == '&')
            escaped += "&amp;";
        else if (c == '<')
            escaped += "&lt;";
        else if (c == '"')
            escaped += "&quot;";
        else if (c == '\n' || c == '\t' || c == '\r')
            escaped += fmt::format("&#{};", static_cast<int>(c));
        else
            escaped += c;
    }
    return escaped;
}

/// Lua reads better in CDATA than with &lt; in it.
std::string protect_text(std::string text)
{
    if (text.find_first_of("<&") == npos && text.find("]]>") == npos)
        return text;
    constexpr std::string_view reopen = "]]><![CDATA[";
    for (auto at = text.find("]]>"); at != npos; at = text.find("]]>", at + 2 + reopen.size()))
        text.insert(at + 2, reopen);
    return "<![CDATA[" + text + "]]>";
}

/// An attribute as the pieces between which a line may break.
Words attribute_pieces(const Attribute& attribute, const AttributeRule* rule)
{
    const auto value = escape_attribute(attribute.value);
    auto pieces = rule != nullptr && rule->syntax == Syntax::list ? split_words(value) : Words{value};
    if (pieces.empty())
        pieces.emplace_back();
    pieces.front().insert(0, attribute.name + "=\"");
    pieces.back() += '"';
    return pieces;
}

std::vector<Words> attributes_in_order(const Element& element)
{
    const auto* rule = rule_for(element.name);
    std::vector<Words> attributes;
    if (rule != nullptr) {
        for (const auto& known : rule->attributes) {
            if (const auto* attribute = element.find(known.name))
                attributes.push_back(attribute_pieces(*attribute, &known));
        }
    }
    for (const auto& attribute : element.attributes) {
        if (rule == nullptr || rule->find(attribute.name) == nullptr)
            attributes.push_back(attribute_pieces(attribute, nullptr));
    }
    return attributes;
}

/// The start tag up to its closing bracket, wrapped to the width.
std::string open_tag(const Element& element, std::size_t indent, std::size_t width)
{
    auto tag = "<" + element.name;
    const auto margin = indent + tag.size() + 1;
    auto column = margin - 1;
    const auto add = [&](const std::string& piece, std::size_t room_needed, std::size_t hang) {
        const bool breaks = column + room_needed + 3 > width && column >= margin;
        tag += breaks ? "\n" + std::string(hang, ' ') : " ";
        tag += piece;
        column = (breaks ? hang : column + 1) + piece.size();
    };
    for (const auto& pieces : attributes_in_order(element)) {
        add(pieces.front(), join(pieces, " ").size(), margin);
        const auto list_margin = column - pieces.front().size() + pieces.front().find('"') + 1;
        for (std::size_t i = 1; i < pieces.size(); ++i)
            add(pieces[i], pieces[i].size(), list_margin);
    }
    return tag;
}

bool is_empty(const Element& element)
{
    return element.text.empty() && element.children.empty() && element.comments_at_end.empty();
}

std::optional<std::string> on_one_line(const Element& element)
{
    const bool flat = element.children.empty() || rule_or_entry_for(element.name).one_line;
    if (!flat || !element.comments_at_end.empty() || element.text.find('\n') != npos)
        return std::nullopt;
    auto line = open_tag(element, 0, npos);
    if (is_empty(element))
        return line + "/>";
    line += ">" + protect_text(element.text);
    for (const auto& child : element.children) {
        const auto inner = on_one_line(child);
        if (!inner || !child.comments_before.empty() || !child.comment_beside.empty())
            return std::nullopt;
        line += *inner;
    }
    return fmt::format("{}</{}>", line, element.name);
}

std::string write_comments(const Words& comments, std::size_t indent)
{
    std::string text;
    for (const auto& comment : comments)
        text += fmt::format("{:{}}{}\n", "", indent, comment);
    return text;
}

std::string write_text_block(const std::string& text, std::size_t indent)
{
    std::string block = "\n";
    for (const auto& line : split(text, '\n'))
        block += line.empty() ? "\n" : fmt::format("{:{}}{}\n", "", indent + 2, line);
    return protect_text(block + std::string(indent, ' '));
}

std::string write_element(const Element& element, std::size_t indent);

/// The children of a file or a variant stand apart, except for runs of like one-liners.
std::string write_children(const Element& element, std::size_t indent)
{
    const bool spaced = indent == 2 || element.name == "variant" || element.name == "kit";
    std::string text;
    const Element* previous = nullptr;
    bool previous_was_long = false;
    for (const auto& child : element.children) {
        const auto written = write_element(child, indent);
        const bool is_long = written.find('\n') + 1 < written.size();
        if (previous != nullptr && spaced &&
            (is_long || previous_was_long || previous->name != child.name || !child.comments_before.empty()))
            text += '\n';
        text += write_comments(child.comments_before, indent) + written;
        previous = &child;
        previous_was_long = is_long;
    }
    return text + write_comments(element.comments_at_end, indent);
}

std::string write_element(const Element& element, std::size_t indent)
{
    std::string text(indent, ' ');
    if (const auto line = on_one_line(element); line && indent + line->size() <= page_width) {
        text += *line;
    } else if (is_empty(element)) {
        text += open_tag(element, indent, page_width) + "/>";
    } else {
        text += open_tag(element, indent, page_width) + ">";
        if (!element.children.empty() || !element.comments_at_end.empty())
            text += "\n" + write_children(element, indent + 2) + (element.text.empty() ? std::string(indent, ' ') : "");
        if (!element.text.empty())
            text += write_text_block(element.text, indent)
                        .substr(text.ends_with('\n') && protect_text(element.text) == element.text ? 1 : 0);
        text += fmt::format("</{}>", element.name);
    }
    return text + (element.comment_beside.empty() ? "" : " ") + element.comment_beside + "\n";
}

} // namespace

std::string write_tidy(const Document& document)
{
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + write_comments(document.root.comments_before, 0) +
           write_element(document.root, 0) + write_comments(document.comments_after, 0);
}

} // namespace provost
