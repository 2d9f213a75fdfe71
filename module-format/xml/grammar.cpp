#include "module-format/xml/grammar.hpp"

#include "module-format/model/names.hpp"

namespace provost {
namespace {

using enum Syntax;

constexpr std::string_view components = "about needs include side property sequence map kind counter chart scenario script "
                                        "setting kit use value event action rule example vassal ";
constexpr std::string_view stored_types = "integer number boolean text choice piece pieces space spaces side";
constexpr std::string_view param_types = "integer number boolean text choice piece pieces space spaces side path";

AttributeRule may(std::string_view name, Syntax syntax)
{
    return {.name = name, .syntax = syntax};
}

AttributeRule may(std::string_view name, std::string_view choices)
{
    return {.name = name, .syntax = one_of, .choices = choices};
}

template <class SyntaxOrChoices>
AttributeRule must(std::string_view name, SyntaxOrChoices holds)
{
    auto rule = may(name, holds);
    rule.required = true;
    return rule;
}

/// Wording, art and hints, which no verdict depends on.
AttributeRule cosmetic(AttributeRule rule)
{
    rule.decides = false;
    return rule;
}

Words holding(std::string_view children, std::string_view more = "")
{
    return split_words(std::string(children).append(more));
}

const AttributeRule its_id = must("id", id);
const AttributeRule its_name = cosmetic(may("name", text));
const AttributeRule its_color = cosmetic(may("color", color));
const AttributeRule its_image = cosmetic(may("image", text));
const AttributeRule its_x = cosmetic(may("x", number));
const AttributeRule its_y = cosmetic(may("y", number));
const AttributeRule its_covers = cosmetic(may("covers", list));
const AttributeRule its_wording = cosmetic(may("says", text));
const AttributeRule its_reason = cosmetic(may("why", text));
const AttributeRule its_if = may("if", list);
const AttributeRule its_for = may("for", id);

std::vector<AttributeRule> need_attributes()
{
    std::vector<AttributeRule> attributes;
    attributes.reserve(needed_sorts.size());
    for (const auto& sort : needed_sorts)
        attributes.push_back(may(sort.attribute, list));
    append(attributes, {may("of", list), may("rows", list), may("columns", list), may("test", lua)});
    return attributes;
}

std::vector<ElementRule> file_rules()
{
    return {
        {"module",
         {must("format", integer), its_id, its_name, cosmetic(may("version", text)), cosmetic(may("corrects", list))},
         holding(components, "variant")},
        {"part", {}, holding(components, "variant delete")},
        {"variant",
         {may("format", integer), its_id, its_name, cosmetic(may("version", text)), may("module", text), may("requires", list),
          may("requires-one", list), may("excludes", list), may("default", boolean), cosmetic(may("recommended", boolean)),
          its_covers},
         holding(components, "delete")},
        {"include", {must("file", text)}},
        {.name = "about", .text = text, .decides = false},
        {.name = "text", .text = text, .decides = false},
        {.name = "needs", .attributes = need_attributes(), .text = text, .decides = false},
    };
}

std::vector<AttributeRule> grid_attributes(const std::vector<AttributeRule>& own)
{
    std::vector attributes{must("columns", integer), must("rows", integer)};
    append(attributes, own);
    append(attributes, {may("numbering", text), may("letters", "doubled spreadsheet"), may("first-column", integer),
                        may("first-row", integer), may("descending", "columns rows both"), may("prefix", id), may("omit", list)});
    append(attributes,
           {its_x, its_y, cosmetic(may("width", number)), cosmetic(may("height", number)), cosmetic(may("tilt", number))});
    return attributes;
}

std::vector<ElementRule> map_rules()
{
    return {
        {"map",
         {its_id, its_name, its_image, may("amends", boolean), may("vassal-board", text), may("vassal-zone", text)},
         holding("hex-grid square-grid terrain region feature space connection box track")},
        {"hex-grid", grid_attributes({may("top", "flat pointed"), may("low-columns", "even odd"), may("right-rows", "even odd"),
                                      may("oblique", "rising falling")})},
        {"square-grid", grid_attributes({may("diagonals", boolean)})},
        {"terrain",
         {its_id, its_name, its_color, cosmetic(may("pattern", "plain woods hills mountains marsh town water rough")),
          may("default", boolean), may("spaces", list)}},
        {"region", {its_id, its_name, its_color, may("spaces", list)}},
        {"feature",
         {its_id, its_name, cosmetic(may("drawn", "along across")), its_color, cosmetic(may("line", "solid dashed rail bridge")),
          may("edges", list)}},
        {.name = "space", .attributes = {its_id, its_name, its_x, its_y}, .children = {"set"}, .one_line = true},
        {"connection", {must("from", id), must("to", id), may("feature", id), may("one-way", boolean)}},
        {.name = "box", .attributes = {its_id, its_name, its_x, its_y}, .children = {"set"}, .one_line = true},
        {"track", {its_id, its_name, must("from", integer), must("to", integer), its_x, its_y}},
    };
}

std::vector<ElementRule> component_rules()
{
    return {
        {"side", {its_id, its_name, its_color, may("seats", list)}},
        {.name = "property",
         .attributes = {may("of", id), must("id", lua_name), its_name, must("type", stored_types), may("choices", list),
                        may("default", text), may("reset", "phase round turn"), may("secret", boolean),
                        cosmetic(may("hidden", boolean)), its_if, its_for},
         .text = lua},
        {"sequence", {may("turns", integer)}, holding("phase round")},
        {"round", {its_id, its_name, may("while", lua), may("times", integer)}, {"phase"}},
        {"phase", {its_id, its_name, may("side", list), may("acting", lua), may("when", lua)}},
        {"kind",
         {its_id, its_name, may("amends", boolean), cosmetic(may("shape", "square round wide card")),
          cosmetic(may("size", number)), cosmetic(may("facing", lua_name))},
         holding("property face back")},
        {.name = "face",
         .attributes = {its_color, may("ink", color)},
         .children = holding("label symbol image"),
         .decides = false},
        {.name = "back",
         .attributes = {its_color, may("ink", color), may("when", lua_name)},
         .children = holding("label symbol image"),
         .decides = false},
        {.name = "label",
         .attributes = {may("at", "top bottom left right center top-left top-right bottom-left bottom-right"),
                        may("size", number), its_color, may("bold", boolean)},
         .text = text},
        {.name = "symbol", .attributes = {may("echelon", text), its_color}, .text = text},
        {"image", {must("file", text)}},
        {.name = "counter",
         .attributes = {its_id, its_name, must("kind", id), may("side", id), its_color, its_image,
                        cosmetic(may("back-image", text)), may("vassal-slot", text)},
         .children = {"set"},
         .one_line = true},
        {.name = "set", .any_attribute = true},
        {"chart",
         {its_id, may("replaces", id), its_name, cosmetic(may("row-heading", text)), cosmetic(may("column-heading", text)),
          cosmetic(may("sparse", boolean)), its_image, its_covers},
         holding("columns row note")},
        {.name = "columns", .children = {"key"}, .one_line = true},
        {.name = "key", .text = text},
        {.name = "row", .attributes = {must("key", text)}, .children = {"cell"}, .one_line = true},
        {.name = "cell", .text = text},
        {.name = "note", .text = text, .decides = false},
        {"scenario",
         {its_id, its_name, cosmetic(may("drill", boolean)), may("turns", integer), may("amends", boolean)},
         holding("about place state setup")},
        {.name = "place",
         .attributes = {must("counter", id), must("at", id), may("turn", integer)},
         .children = {"set"},
         .one_line = true},
        {.name = "state", .attributes = {may("side", id), may("space", id)}, .children = {"set"}, .one_line = true},
        {.name = "setup", .text = lua},
    };
}

std::vector<ElementRule> logic_rules()
{
    const std::vector check{must("on", list), may("during", list),           may("each", lua), may("when", lua),
                            its_if,           cosmetic(may("message", text))};
    return {
        {.name = "script", .attributes = {cosmetic(may("file", text))}, .text = lua},
        {"setting",
         {its_id, its_name, may("type", "choice boolean integer number text"), may("choices", list), may("default", text)},
         {"text"}},
        {.name = "value",
         .attributes = {its_id, may("replaces", id), its_name, may("params", list), its_wording, its_reason},
         .text = lua},
        {"event", {its_id, its_name, may("params", list)}},
        {"action",
         {its_id, may("replaces", id), its_name, may("during", list), may("by", "any always"), cosmetic(may("weight", number)),
          cosmetic(may("reveals", boolean)), its_covers, its_if,
          cosmetic(may("usually", "ask never always away near weakest strongest")), its_wording},
         holding("text param effect")},
        {"param",
         {must("id", lua_name),
          its_name,
          must("type", param_types),
          may("optional", boolean),
          may("owner", "mover enemy any"),
          may("kind", list),
          may("in-play", boolean),
          may("repeats", boolean),
          may("choices", list),
          may("min", number),
          may("max", number),
          may("of", lua),
          may("cost", lua),
          may("limit", lua),
          cosmetic(may("among", lua)),
          may("secret", boolean),
          may("deal", lua),
          may("from", lua),
          cosmetic(may("stops", lua)),
          its_if}},
        {.name = "effect", .text = lua},
        {"rule",
         {its_id, may("replaces", id), its_name, cosmetic(may("cite", text)), its_covers, its_if, its_for},
         holding("text require ensure modify then judgment")},
        {.name = "require", .attributes = check, .text = lua},
        {.name = "ensure", .attributes = check, .text = lua},
        {"judgment", check},
        {.name = "modify",
         .attributes = {must("value", id), must("op", "set add multiply at-least at-most"), may("during", list), may("each", lua),
                        may("when", lua), its_if, its_reason},
         .text = lua},
        {.name = "then",
         .attributes = {must("on", list), may("during", list), may("each", lua), may("when", lua), its_if},
         .text = lua},
        {"delete", {must("rule", id), its_covers}},
        {.name = "example",
         .attributes = {must("name", text), may("rule", id), may("scenario", id), may("turn", integer), may("phase", id),
                        may("variants", list), may("without", list), may("settings", list), may("breaks", list),
                        may("unchecked", list), may("drill-ground", boolean), its_covers},
         .children = holding("use setup moves assert"),
         .decides = false},
        {.name = "moves", .text = text},
        {.name = "assert", .text = lua},
    };
}

std::vector<ElementRule> kit_rules()
{
    static const auto option_sorts = join({option_sort_names.begin(), option_sort_names.end()}, " ");
    const auto its_cite = cosmetic(may("cite", text));
    return {
        {"kit",
         {its_id, must("version", integer), its_name, cosmetic(may("family", text)), may("needs", list)},
         holding("about option table property script value event action rule")},
        {"option",
         {its_id, its_name, may("type", std::string_view(option_sorts)), may("several", boolean), may("required", boolean),
          may("default", text), may("min", number), may("max", number), its_if, its_wording},
         holding("text choice")},
        {.name = "choice", .attributes = {its_id, its_name}, .text = text},
        {"table", {its_id, its_name, may("key", id), may("conditions", boolean)}, holding("text option")},
        {.name = "use",
         .attributes = {must("kit", id), may("version", integer), may("amends", boolean), its_cite},
         .children = holding("set wording"),
         .holds_entries = true},
        {.name = "wording", .attributes = {must("rule", id), its_cite}, .text = text, .decides = false},
        {.name = "where", .any_attribute = true},
    };
}

std::vector<ElementRule> vassal_rules()
{
    const auto grouped_by = must("by", "folder prototype marker name picture");
    return {
        {"vassal",
         {may("build", text), may("drags", list), may("needs", list), may("questions", list), may("partial", boolean)},
         holding("marker player stage button watch units accept factors")},
        {"watch", {must("what", "start move report step end"), must("action", id), may("text", text)}},
        {"units", {may("side", id), grouped_by, must("name", text)}},
        {"accept", {must("rule", id), grouped_by, must("name", text), may("hexes", integer), may("from", text), may("to", text)}},
        {.name = "factors", .attributes = {may("picture", text), may("name", text)}, .children = {"set"}, .one_line = true},
        {"marker", {must("property", lua_name), may("name", text), may("setting", id), may("needed", boolean)}},
        {"player", {must("side", id), must("name", text)}},
        {"stage", {must("phase", id), must("name", text)}},
        {"button", {must("action", id), must("name", text)}},
    };
}

} // namespace

const AttributeRule* ElementRule::find(std::string_view attribute) const
{
    const auto found = std::ranges::find(attributes, attribute, &AttributeRule::name);
    return found == attributes.end() ? nullptr : &*found;
}

const std::vector<ElementRule>& grammar()
{
    static const auto rules = [] {
        auto all = file_rules();
        append(all, component_rules());
        append(all, map_rules());
        append(all, logic_rules());
        append(all, kit_rules());
        append(all, vassal_rules());
        return all;
    }();
    return rules;
}

const ElementRule* rule_for(std::string_view element)
{
    const auto found = std::ranges::find(grammar(), element, &ElementRule::name);
    return found == grammar().end() ? nullptr : &*found;
}

const ElementRule& rule_or_entry_for(std::string_view element)
{
    static const ElementRule entry{.name = "entry",
                                   .attributes = {may("id", id), cosmetic(may("cite", text)), may("drop", boolean)},
                                   .children = holding("text where"),
                                   .one_line = true,
                                   .any_attribute = true};
    const auto* rule = rule_for(element);
    return rule != nullptr ? *rule : entry;
}

} // namespace provost
