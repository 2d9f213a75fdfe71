#pragma once

// Typed readings of an element. The grammar has already reported a value that does not fit, so these fall back quietly.

#include "module-format/model/module.hpp"
#include "module-format/xml/element.hpp"

#include <span>

namespace provost::fields {

inline Named named(const Element& element)
{
    const auto name = element.get("name");
    return {element.get("id"), name.empty() ? element.get("id") : name, element.origin};
}

inline Words words(const Element& element, std::string_view attribute)
{
    return split_words(element.get(attribute));
}

inline bool flag(const Element& element, std::string_view attribute)
{
    return element.get(attribute) == "true";
}

inline std::optional<int> integer(const Element& element, std::string_view attribute)
{
    constexpr std::int64_t largest = 1'000'000'000;
    const auto number = parse_integer(element.get(attribute));
    return number ? std::optional(static_cast<int>(std::clamp(*number, -largest, largest))) : std::nullopt;
}

inline std::optional<std::string> given(const Element& element, std::string_view attribute)
{
    return element.find(attribute) != nullptr ? std::optional(element.get(attribute)) : std::nullopt;
}

inline Code code(const Element& element, std::string_view attribute)
{
    const auto* found = element.find(attribute);
    return found != nullptr ? Code{std::string(trim(found->value)), {element.origin.file, found->line}} : Code{};
}

inline Code code(const Element& element)
{
    return {element.text, {element.origin.file, element.text.empty() ? element.origin.line : element.text_line}};
}

template <class Enum>
Enum member(std::string_view word, std::span<const std::string_view> names, Enum otherwise = {})
{
    const auto found = std::ranges::find(names, word);
    return found == names.end() ? otherwise : static_cast<Enum>(found - names.begin());
}

/// What `read` makes of each child with this name.
template <class Read>
auto each(const Element& element, std::string_view name, Read read)
{
    std::vector<decltype(read(element))> items;
    for (const auto& child : element.children) {
        if (child.name == name)
            items.push_back(read(child));
    }
    return items;
}

/// The text of the children with this name, as one paragraph.
inline std::string prose(const Element& element, std::string_view name)
{
    return single_spaced(join(each(element, name, [](const Element& child) { return child.text; }), " "));
}

/// The child with this name, or null. A second one is a fault.
const Element* only(const Element& element, std::string_view name, Faults& faults);

Assignments read_assignments(const Element& element);
Grid read_grid(const Element& e, Faults& faults);
void read_components(const Element& parent, Contents& contents, Faults& faults);
void read_logic(const Element& parent, Contents& contents, Faults& faults);
Proviso read_proviso(const Element& element);
KitUse read_use(const Element& element);
Kit read_kit(const Element& element, Faults& faults);
Example read_example(const Element& element, Faults& faults);

} // namespace provost::fields
