#include "module-format/model/names.hpp"
#include "module-format/xml/fields.hpp"

#include <fmt/core.h>

#include <set>

namespace provost::fields {
namespace {

Property read_property(const Element& e)
{
    return {named(e),
            e.get("of"),
            member<Type>(e.get("type"), type_names),
            words(e, "choices"),
            given(e, "default"),
            member<Reset>(e.get("reset"), reset_names),
            code(e),
            flag(e, "secret"),
            read_proviso(e),
            flag(e, "hidden")};
}

Phase read_phase(const Element& e)
{
    return {named(e), words(e, "side"), code(e, "acting"), code(e, "when")};
}

Sequence read_sequence(const Element& element)
{
    Sequence sequence{element.origin, integer(element, "turns")};
    for (const auto& child : element.children) {
        if (child.name == "phase")
            sequence.phases.push_back(read_phase(child));
        if (child.name != "round")
            continue;
        for (auto phase : each(child, "phase", read_phase)) {
            phase.round = sequence.rounds.size();
            sequence.phases.push_back(std::move(phase));
        }
        sequence.rounds.push_back({named(child), code(child, "while"), integer(child, "times")});
    }
    return sequence;
}

std::optional<Point> read_point(const Element& e)
{
    const auto x = parse_number(e.get("x"));
    const auto y = parse_number(e.get("y"));
    constexpr double farthest = 1e6;
    const auto near = [&](std::optional<double> number) { return std::clamp(number.value_or(0), -farthest, farthest); };
    return x || y ? std::optional(Point{near(x), near(y)}) : std::nullopt;
}

/// Art with no size, or one past all use, is drawn at its usual size.
std::optional<double> read_size(const Element& e, std::string_view attribute)
{
    const auto size = parse_number(e.get(attribute));
    return size && *size >= 1 && *size <= 10'000 ? size : std::nullopt;
}

Face read_face(const Element& element)
{
    Face face{element.origin, element.get("color"), element.get("ink"), element.get("when")};
    for (const auto& e : element.children) {
        face.markings.push_back({e.origin, member<Marking::Sort>(e.name, marking_names),
                                 e.name == "image" ? e.get("file") : e.text, e.get("at"), read_size(e, "size"), e.get("color"),
                                 flag(e, "bold"), e.get("echelon")});
    }
    return face;
}

Area read_area(const Element& e)
{
    return {named(e), e.get("color"), flag(e, "default"), words(e, "spaces"), e.get("pattern")};
}

NamedSpace read_space(const Element& e)
{
    return {named(e), e.name == "box", read_point(e), read_assignments(e)};
}

Map read_map(const Element& element, Faults& faults)
{
    Map map{named(element), flag(element, "amends")};
    map.image = element.get("image");
    map.vassal_board = element.get("vassal-board");
    map.vassal_zone = element.get("vassal-zone");
    std::set<std::string> seen;
    for (const auto& e : element.children) {
        const bool is_grid = e.name == "hex-grid" || e.name == "square-grid";
        if (is_grid && map.grid)
            faults.add(e.origin, "A map has one grid.", "Put this one in a map of its own.");
        else if (is_grid)
            map.grid = read_grid(e, faults);
        else if (e.name == "space" || e.name == "box")
            map.spaces.push_back(read_space(e));
        if (e.find("id") != nullptr && !seen.insert(e.name + " " + fold(e.get("id"))).second && e.name != "box" &&
            e.name != "track")
            faults.add(e.origin, fmt::format("The {} id \"{}\" is a duplicate on this map.", e.name, e.get("id")),
                       "Merge the two, or rename one.");
    }
    map.terrains = each(element, "terrain", read_area);
    map.regions = each(element, "region", read_area);
    map.features = each(element, "feature", [](const Element& e) {
        return Feature{named(e), e.get("color"), e.get("drawn") != "across", words(e, "edges"), e.get("line")};
    });
    map.connections = each(element, "connection", [](const Element& e) {
        return Connection{e.origin, e.get("from"), e.get("to"), e.get("feature"), flag(e, "one-way")};
    });
    map.tracks = each(element, "track", [](const Element& e) {
        return Track{named(e), integer(e, "from").value_or(0), integer(e, "to").value_or(0), read_point(e)};
    });
    return map;
}

void read_kind(const Element& element, Contents& contents, Faults& faults)
{
    Kind kind{named(element), flag(element, "amends"), member<Kind::Shape>(element.get("shape"), shape_names),
              read_size(element, "size"), element.get("facing")};
    if (const auto* front = only(element, "face", faults))
        kind.front = read_face(*front);
    if (const auto* back = only(element, "back", faults))
        kind.back = read_face(*back);
    for (auto property : each(element, "property", read_property)) {
        property.of = kind.id;
        contents.properties.push_back(std::move(property));
    }
    contents.kinds.push_back(std::move(kind));
}

Chart read_chart(const Element& element, Faults& faults)
{
    const auto text = [](const Element& e) { return e.text; };
    Chart chart{named(element), element.get("replaces"), flag(element, "sparse")};
    if (const auto* columns = only(element, "columns", faults)) {
        chart.columns_origin = columns->origin;
        chart.columns = each(*columns, "key", text);
    }
    chart.rows = each(element, "row", [&](const Element& e) {
        return ChartRow{e.origin, std::string(trim(e.get("key"))), each(e, "cell", text)};
    });
    chart.row_heading = element.get("row-heading");
    chart.column_heading = element.get("column-heading");
    chart.image = element.get("image");
    chart.notes = each(element, "note", text);
    return chart;
}

Scenario read_scenario(const Element& element)
{
    const auto place = [](const Element& e) {
        return Placement{e.origin, e.get("counter"), e.get("at"), integer(e, "turn"), read_assignments(e)};
    };
    const auto state = [](const Element& e) {
        return OpeningState{e.origin, e.get("side"), e.get("space"), read_assignments(e)};
    };
    return {named(element),
            flag(element, "amends"),
            integer(element, "turns"),
            each(element, "place", place),
            each(element, "state", state),
            each(element, "setup", [](const Element& e) { return code(e); }),
            flag(element, "drill")};
}

} // namespace

Assignments read_assignments(const Element& element)
{
    Assignments assignments;
    for (const auto& set : element.children) {
        for (const auto& attribute : set.attributes) {
            if (set.name == "set")
                assignments.push_back({attribute.name, attribute.value, {set.origin.file, attribute.line}});
        }
    }
    return assignments;
}

Grid read_grid(const Element& e, Faults& faults)
{
    const bool pointed = e.get("top") == "pointed";
    const auto hexes = pointed ? Grid::Shape::pointed_hex : Grid::Shape::flat_hex;
    const auto* stagger = pointed ? "right-rows" : "low-columns";
    if (const auto* other = e.find(pointed ? "low-columns" : "right-rows"))
        faults.add(e.origin, fmt::format("{} does not fit hexes with this top.", other->name), fmt::format("Use {}.", stagger));
    const auto descending = e.get("descending");
    return {.origin = e.origin,
            .shape = e.name == "square-grid" ? Grid::Shape::square : hexes,
            .columns = integer(e, "columns").value_or(1),
            .rows = integer(e, "rows").value_or(1),
            .even_shifted = e.get(stagger) != "odd",
            .diagonals = flag(e, "diagonals"),
            .numbering = given(e, "numbering").value_or("CCRR"),
            .prefix = e.get("prefix"),
            .doubled_letters = e.get("letters") != "spreadsheet",
            .first_column = integer(e, "first-column").value_or(1),
            .first_row = integer(e, "first-row").value_or(1),
            .columns_descend = descending == "columns" || descending == "both",
            .rows_descend = descending == "rows" || descending == "both",
            .oblique = member<Grid::Slant>(e.get("oblique"), slant_names),
            .omitted = words(e, "omit"),
            .first_center = read_point(e),
            .width = read_size(e, "width"),
            .height = read_size(e, "height"),
            .tilt = parse_number(e.get("tilt")).value_or(0)};
}

const Element* only(const Element& element, std::string_view name, Faults& faults)
{
    const auto found = each(element, name, [](const Element& child) { return &child; });
    if (found.size() > 1)
        faults.add(found[1]->origin, fmt::format("<{}> holds one <{}>.", element.name, name), "Merge the two.");
    return found.empty() ? nullptr : found.front();
}

void read_components(const Element& parent, Contents& contents, Faults& faults)
{
    contents.sides =
        each(parent, "side", [](const Element& e) { return Side{named(e), e.get("color"), split_words(fold(e.get("seats")))}; });
    if (const auto* sequence = only(parent, "sequence", faults))
        contents.sequence = read_sequence(*sequence);
    for (const auto& child : parent.children) {
        if (child.name == "property")
            contents.properties.push_back(read_property(child));
        else if (child.name == "kind")
            read_kind(child, contents, faults);
    }
    contents.maps = each(parent, "map", [&](const Element& e) { return read_map(e, faults); });
    contents.counters = each(parent, "counter", [](const Element& e) {
        return Counter{named(e),       e.get("kind"),  e.get("side"),       read_assignments(e),
                       e.get("color"), e.get("image"), e.get("back-image"), e.get("vassal-slot")};
    });
    contents.charts = each(parent, "chart", [&](const Element& e) { return read_chart(e, faults); });
    contents.scenarios = each(parent, "scenario", read_scenario);
}

} // namespace provost::fields
