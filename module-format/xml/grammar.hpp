#pragma once

#include "module-format/base/text.hpp"
#include "module-format/xml/element.hpp"

#include <cstdint>

namespace provost {

/// The newest module format that this program reads, and the one that it writes.
constexpr int module_format = 1;

/// What an attribute or a text may hold.
enum class Syntax : std::uint8_t { none, id, lua_name, list, integer, number, boolean, one_of, color, text, lua };

struct AttributeRule {
    std::string_view name;
    Syntax syntax = Syntax::text;
    std::string_view choices; ///< for Syntax::one_of
    bool required = false;
    bool decides = true; ///< whether it can change a verdict, and so belongs in the fingerprint
};

struct ElementRule {
    std::string_view name;
    std::vector<AttributeRule> attributes; ///< in the order in which they are saved
    Words children;
    Syntax text = Syntax::none;
    bool decides = true;
    bool one_line = false;      ///< saved on one line with its children, where that fits
    bool any_attribute = false; ///< its attributes are the module's own properties, or a kit's options
    bool holds_entries = false; ///< it may also hold elements that a kit's tables name

    [[nodiscard]] const AttributeRule* find(std::string_view attribute) const;
};

/// The one description of the XML, from which lint, the tidy layout, fingerprints and the XSD all follow.
const std::vector<ElementRule>& grammar();
const ElementRule* rule_for(std::string_view element);
/// An element that the grammar does not name can only be an entry of a kit's table.
const ElementRule& rule_or_entry_for(std::string_view element);

/// Adds a fault for each element, attribute and text that the grammar does not allow.
void check_grammar(const Element& element, Faults& faults, bool is_in_kit = false);

/// What to write instead, or nothing if the value is sound.
std::string advice_on(const AttributeRule& rule, const std::string& value);

/// The grammar as an XML Schema.
std::string write_schema();

bool is_id(std::string_view word);

} // namespace provost
