// Logs store fingerprints, so what method 1 hashes must never change. A new attribute that is left out changes nothing.
#include "module-format/base/hash.hpp"
#include "module-format/base/lua_tokens.hpp"
#include "module-format/xml/grammar.hpp"
#include "module-format/xml/source.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

std::string essence(const std::string& text, Syntax syntax)
{
    if (syntax == Syntax::list)
        return single_spaced(text);
    if (syntax != Syntax::lua)
        return text;
    std::string tokens;
    for (const auto& token : lua_tokens(text))
        tokens.append(token.text).append(" ");
    return tokens;
}

/// No rule can read it.
bool is_picture_chart(const Element& element)
{
    return element.name == "chart" && element.find("replaces") == nullptr &&
           std::ranges::none_of(element.children, [](const Element& child) { return child.name != "note"; });
}

bool has_picture_chart(const Element& element)
{
    return is_picture_chart(element) || std::ranges::any_of(element.children, has_picture_chart);
}

/// Each text has its length before it, so that no two trees give the same digest.
void digest(const Element& element, bool with_picture_charts, std::string& out)
{
    const auto* rule = &rule_or_entry_for(element.name);
    if (!rule->decides || (!with_picture_charts && is_picture_chart(element)))
        return;
    std::map<std::string_view, std::string> parts{{"", essence(element.text, rule->text)}};
    for (const auto& attribute : element.attributes) {
        const auto* known = rule->find(attribute.name);
        if (known != nullptr ? known->decides : rule->any_attribute)
            parts[attribute.name] = essence(attribute.value, known != nullptr ? known->syntax : Syntax::text);
    }
    out += "<" + element.name;
    for (const auto& [name, text] : parts)
        out += fmt::format(" {}={}:{}", name, text.size(), text);
    for (const auto& child : element.children)
        digest(child, with_picture_charts, out);
    out += ">";
}

std::string hashed(const Element& root, bool with_picture_charts)
{
    constexpr std::size_t digits = 32;
    std::string text;
    digest(root, with_picture_charts, text);
    return "1-" + hash_of(text).substr(0, digits);
}

} // namespace

std::string fingerprint_of(const Element& root)
{
    return hashed(root, false);
}

Edition edition_of(const Element& root)
{
    return {root.get("version"), fingerprint_of(root), split_words(root.get("corrects")),
            has_picture_chart(root) ? hashed(root, true) : ""};
}

} // namespace provost
