#pragma once

// What a form or the property grid shows of a part.

#include "editor/document/project.hpp"

namespace provost::editor {

struct Field {
    enum class Control : std::uint8_t {
        line,
        prose,
        log,
        choice,      ///< one of the choices, or if it is not required none
        open_choice, ///< any text, with the choices on offer
        several,     ///< some of the choices
        flag,
        color,
        picture,
        expression,
        statements
    };
    enum class Home : std::uint8_t { attribute, text, child, assignment, script_file, comment, answer };

    std::string key; ///< the attribute, child or property
    std::string label;
    Control control = Control::line;
    std::string value;
    std::string help;
    Words choices;
    std::string fallback; ///< what holds while the value is empty
    bool is_required = false;
    Home home = Home::attribute;
    Origin origin;                                 ///< where its value starts
    Words captions;                                ///< what the choices are shown as, if not as themselves
    std::pair<std::string, std::string> only_with; ///< the key and value of the choice without which it is greyed out

    [[nodiscard]] bool is_lua() const { return control == Control::expression || control == Control::statements; }
};

using Fields = std::vector<Field>;

/// The value of the field with this key.
std::string value_of(const Fields& fields, std::string_view key);

Fields fields_of(const Project& project, const Part& part);

/// Throws Unusable if the value does not fit. A new id, or a new numbering of a grid, is followed through the module.
void set_field(Transaction& transaction, const Address& address, const Field& field, const std::string& value);

/// The label and help of an attribute, or with "" of an element's own text.
void describe_field(std::string_view element, Field& field);

} // namespace provost::editor
