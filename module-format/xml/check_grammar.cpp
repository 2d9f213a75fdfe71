#include "module-format/base/lua_tokens.hpp"
#include "module-format/xml/grammar.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

bool is_color(std::string_view word)
{
    return (word.size() == 4 || word.size() == 7) && word.front() == '#' &&
           word.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
}

void check_attributes(const Element& element, const ElementRule& rule, bool is_in_kit, Faults& faults)
{
    for (const auto& attribute : element.attributes) {
        const Origin origin{element.origin.file, attribute.line};
        if (const auto* known = rule.find(attribute.name)) {
            const bool is_blank = is_in_kit && attribute.value.starts_with('$');
            if (!is_in_kit && (attribute.name == "if" || attribute.name == "for"))
                faults.add(origin, fmt::format("Only the parts of a <kit> have \"{}\".", attribute.name),
                           attribute.name == "if" ? "Did you mean when?" : "Did you mean each?");
            else if (auto advice = advice_on(*known, attribute.value); !advice.empty() && !is_blank)
                faults.add(origin, fmt::format("<{}> cannot have {}=\"{}\".", element.name, attribute.name, attribute.value),
                           advice);
        } else if (!rule.any_attribute && !attribute.name.starts_with("xmlns:") && !attribute.name.starts_with("xsi:")) {
            Words names;
            for (const auto& each : rule.attributes)
                names.emplace_back(each.name);
            faults.add(origin, fmt::format("<{}> has no attribute \"{}\".", element.name, attribute.name),
                       names.empty() ? "Remove it." : suggest(attribute.name, names));
        }
    }
    for (const auto& wanted : rule.attributes) {
        if (wanted.required && element.find(wanted.name) == nullptr) {
            faults.add(element.origin, fmt::format("<{}> needs the attribute \"{}\".", element.name, wanted.name),
                       fmt::format("Add {}=\"...\".", wanted.name));
        }
    }
}

} // namespace

std::string advice_on(const AttributeRule& rule, const std::string& value)
{
    constexpr std::int64_t largest = 1'000'000'000;
    const auto unless = [](bool sound, const char* advice) { return sound ? "" : advice; };
    switch (rule.syntax) {
    case Syntax::id:
        return unless(is_id(value), "An id is made of the letters A to Z, digits, -, _ and . alone.");
    case Syntax::lua_name:
        return unless(is_lua_name(value), "Lua reads this name, so use letters, digits and _ alone, and no Lua keyword.");
    case Syntax::integer: {
        const auto number = parse_integer(value);
        return unless(number && *number >= -largest && *number <= largest, "Write a whole number, of at most nine digits.");
    }
    case Syntax::number:
        return unless(parse_number(value).has_value(), "Write a number, with a point before any decimals.");
    case Syntax::boolean:
        return unless(value == "true" || value == "false", "Write true or false.");
    case Syntax::color:
        return unless(is_color(value), "Write a colour such as #7f9fd1.");
    case Syntax::one_of:
        return contains(split_words(rule.choices), value) ? "" : suggest(value, split_words(rule.choices));
    default:
        return unless(!rule.required || !trim(value).empty(), "It cannot be empty.");
    }
}

bool is_id(std::string_view word)
{
    return !word.empty() && std::ranges::all_of(word, [](char c) { return is_word_character(c) || c == '-' || c == '.'; });
}

void check_grammar(const Element& element, Faults& faults, bool is_in_kit)
{
    const auto& rule = rule_or_entry_for(element.name);
    check_attributes(element, rule, is_in_kit, faults);
    if (!element.text.empty() && rule.text == Syntax::none) {
        faults.add({element.origin.file, element.text_line}, fmt::format("<{}> holds no text of its own.", element.name),
                   "Move the text into an element that does, or make it a comment.");
    }
    for (const auto& child : element.children) {
        if (contains(rule.children, child.name) || (rule.holds_entries && rule_for(child.name) == nullptr)) {
            check_grammar(child, faults, is_in_kit || child.name == "kit");
        } else {
            faults.add(child.origin, fmt::format("<{}> cannot hold the element <{}>.", element.name, child.name),
                       rule.children.empty() ? "Remove it, or write < as &lt;." : suggest(child.name, rule.children));
        }
    }
}

} // namespace provost
