#include "module-format/xml/grammar.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

constexpr std::string_view preamble = R"xsd(<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `provost schema` from module-format/xml/grammar.cpp. -->
<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema">
  <xs:simpleType name="id"><xs:restriction base="xs:string"><xs:pattern value="[A-Za-z0-9._\-]+"/></xs:restriction></xs:simpleType>
  <xs:simpleType name="name"><xs:restriction base="xs:string"><xs:pattern value="[$A-Za-z_][A-Za-z0-9_]*"/></xs:restriction></xs:simpleType>
  <xs:simpleType name="color"><xs:restriction base="xs:string"><xs:pattern value="#([0-9A-Fa-f]{3}){1,2}"/></xs:restriction></xs:simpleType>
  <xs:simpleType name="flag"><xs:restriction base="xs:string"><xs:pattern value="true|false"/></xs:restriction></xs:simpleType>
)xsd";

std::string_view type_of(Syntax syntax)
{
    switch (syntax) {
    case Syntax::id:
        return "id";
    case Syntax::lua_name:
        return "name";
    case Syntax::color:
        return "color";
    case Syntax::boolean:
        return "flag";
    case Syntax::integer:
        return "xs:integer";
    case Syntax::number:
        return "xs:decimal";
    default:
        return "xs:string";
    }
}

std::string declare(const AttributeRule& attribute)
{
    auto text = fmt::format(R"(    <xs:attribute name="{}"{})", attribute.name, attribute.required ? R"( use="required")" : "");
    if (attribute.syntax != Syntax::one_of)
        return text + fmt::format(" type=\"{}\"/>\n", type_of(attribute.syntax));
    text += "><xs:simpleType><xs:restriction base=\"xs:string\">\n";
    for (const auto& choice : split_words(attribute.choices))
        text += fmt::format("      <xs:enumeration value=\"{}\"/>\n", choice);
    return text + "    </xs:restriction></xs:simpleType></xs:attribute>\n";
}

std::string declare(const ElementRule& element)
{
    auto text = fmt::format("  <xs:element name=\"{}\"><xs:complexType{}>\n", element.name,
                            element.text == Syntax::none ? "" : R"( mixed="true")");
    if (element.holds_entries) {
        text += "    <xs:sequence><xs:any processContents=\"lax\" minOccurs=\"0\" maxOccurs=\"unbounded\"/></xs:sequence>\n";
    } else if (!element.children.empty()) {
        text += "    <xs:choice minOccurs=\"0\" maxOccurs=\"unbounded\">\n";
        for (const auto& child : element.children)
            text += fmt::format("      <xs:element ref=\"{}\"/>\n", child);
        text += "    </xs:choice>\n";
    }
    for (const auto& attribute : element.attributes)
        text += declare(attribute);
    if (element.any_attribute)
        text += "    <xs:anyAttribute processContents=\"skip\"/>\n";
    return text + "  </xs:complexType></xs:element>\n";
}

} // namespace

std::string write_schema()
{
    std::string schema(preamble);
    for (const auto& element : grammar())
        schema += declare(element);
    return schema + "</xs:schema>\n";
}

} // namespace provost
