#include "editor/document/new_project.hpp"

#include "editor/document/classic_rules.hpp"
#include "module-format/xml/grammar.hpp"

#include <fmt/core.h>

namespace provost::editor {
namespace {

Source source_with(const std::string& file, Element root)
{
    Source source{.form = Source::Form::zip, .files = {{file, write_tidy({std::move(root)})}}, .main_file = file};
    Faults faults;
    parse_documents(source, faults);
    faults.refuse_if_blocking();
    return source;
}

std::string id_or(const std::string& name, const std::string& otherwise)
{
    return id_from(name).empty() ? otherwise : id_from(name);
}

Element first_map(const Fields& form)
{
    auto map = make_element("map", {{"id", "map"}, {"name", "Map"}});
    const auto layout = value_of(form, "layout");
    if (layout != "named spaces") {
        constexpr std::int64_t most_lines = 500;
        std::int64_t longest = 0;
        for (const auto* key : {"columns", "rows"}) {
            const auto count = parse_integer(value_of(form, key)).value_or(0);
            if (count < 1 || count > most_lines)
                throw Unusable(fmt::format("A map has from 1 to {} {}, not \"{}\".", most_lines, key, value_of(form, key)));
            longest = std::max(longest, count);
        }
        map.children.push_back(
            make_element(layout == "squares" ? "square-grid" : "hex-grid", {{"columns", value_of(form, "columns")},
                                                                            {"rows", value_of(form, "rows")},
                                                                            {"top", layout == "pointed hexes" ? "pointed" : ""},
                                                                            {"numbering", longest > 99 ? "CCCRRR" : ""}}));
    }
    for (const auto& [name, color] :
         {std::pair("Clear", "#ece6cb"), {"Woods", "#8fb27a"}, {"Hills", "#cdb48a"}, {"Town", "#c9a28e"}, {"Lake", "#9cc7e4"}})
        map.children.push_back(make_element(
            "terrain", {{"id", fold(name)}, {"name", name}, {"color", color}, {"default", fold(name) == "clear" ? "true" : ""}}));
    map.children.push_back(
        make_element("feature", {{"id", "river"}, {"name", "River"}, {"drawn", "along"}, {"color", "#4a90c4"}}));
    map.children.push_back(
        make_element("feature", {{"id", "road"}, {"name", "Road"}, {"drawn", "across"}, {"color", "#a5794a"}}));
    return map;
}

Element first_kind()
{
    auto kind = make_element("kind", {{"id", "unit"}, {"name", "Unit"}});
    auto face = make_element("face");
    face.children = {make_element("label", {{"at", "top"}}, "{name}"), make_element("symbol", {}, "{type}"),
                     make_element("label", {{"at", "bottom"}}, "{strength}-{movement}")};
    kind.children = {make_element("property", {{"id", "type"}, {"type", "text"}, {"default", "infantry"}}),
                     make_element("property", {{"id", "strength"}, {"type", "integer"}, {"default", "1"}}),
                     make_element("property", {{"id", "movement"}, {"type", "integer"}, {"default", "4"}}), face};
    return kind;
}

} // namespace

Fields new_module_form()
{
    using enum Field::Control;
    return {{"name", "Name of the game", line, "My Game"},
            {"first", "First side", line, "Blue", "It moves first in each turn."},
            {"second", "Second side", line, "Red"},
            {"layout",
             "Map",
             choice,
             "flat hexes",
             "With a scan, the grid is fitted to it later.",
             {"flat hexes", "pointed hexes", "squares", "named spaces"},
             "",
             true},
            {"columns", "Columns", line, "16"},
            {"rows", "Rows", line, "12"},
            {"rules",
             "Rules",
             choice,
             "a classic game's",
             "Odds, zones of control and a terrain chart, all of which you can change.",
             {"a classic game's", "none yet"},
             "",
             true}};
}

Project new_module(const Fields& form)
{
    const auto name = value_of(form, "name");
    auto root = make_element(
        "module", {{"format", std::to_string(module_format)}, {"id", id_or(name, "game")}, {"name", name}, {"version", "0.1"}});
    const bool has_rules = value_of(form, "rules") != "none yet";
    auto sequence = make_element("sequence", {{"turns", has_rules ? "10" : ""}});
    Words sides;
    std::set<std::string> taken;
    for (const auto& [key, color] : {std::pair("first", "#9db7dd"), {"second", "#dfa196"}}) {
        const auto side = value_of(form, key);
        const auto id = *taken.insert(unused_id(id_or(side, key), taken)).first;
        sides.push_back(id);
        root.children.push_back(make_element("side", {{"id", id}, {"name", side}, {"color", color}}));
        sequence.children.push_back(make_element("phase", {{"id", id + "-move"}, {"name", side + " Movement"}, {"side", id}}));
        sequence.children.push_back(make_element("phase", {{"id", id + "-combat"}, {"name", side + " Combat"}, {"side", id}}));
    }
    append(root.children,
           {sequence, first_map(form), first_kind(), make_element("scenario", {{"id", "opening"}, {"name", "Opening"}})});
    if (has_rules)
        append(root.children, classic_rules(sides));
    Project project(source_with("module.xml", std::move(root)));
    project.mark_modified();
    return project;
}

Project new_variant(Source base, const std::string& name)
{
    if (is_variant(base))
        throw Unusable({base.path.string()}, "This is a variant. Choose the module that the new variant is for.");
    const auto id = unused_id(id_or(name, "variant"), ids_in_use(base, {"variant"}));
    auto root = make_element("variant", {{"format", std::to_string(module_format)},
                                         {"id", id},
                                         {"name", name},
                                         {"version", "0.1"},
                                         {"module", element_at(base, root_of(base)).get("id")}});
    Project project(source_with("variant.xml", std::move(root)), std::move(base));
    project.mark_modified();
    return project;
}

} // namespace provost::editor
