#include "editor/document/map_edits.hpp"

#include "editor/document/parts.hpp"
#include "editor/document/rename.hpp"
#include "module-format/model/names.hpp"
#include "module-format/xml/fields.hpp"

#include <fmt/core.h>

#include <cmath>

namespace provost::editor {
namespace {

/// A map that amends another gets a child of its own for what it adds.
Element& map_child(Transaction& transaction, const Address& map, const std::string& name, const std::string& id)
{
    const auto child = find_child(transaction.source(), map, name, id);
    return transaction[child ? *child : add_element(transaction.source(), map, make_element(name, {{"id", id}}))];
}

/// Keeps the list in the board's order, so that the same map is always the same text.
void change_spaces(const Board& board, Element& area, const std::set<SpaceId>& spaces, bool adds)
{
    std::set<SpaceId> members;
    Words unknown;
    for (const auto& id : split_words(area.get("spaces"))) {
        if (const auto space = board.find(id))
            members.insert(*space);
        else
            unknown.push_back(id);
    }
    std::size_t changes = 0;
    for (const auto space : spaces)
        changes += adds ? static_cast<std::size_t>(members.insert(space).second) : members.erase(space);
    if (changes == 0)
        return;
    Words ids;
    for (const auto space : members)
        ids.push_back(board[space].id);
    append(ids, unknown);
    set_attribute(area, "spaces", join(ids, " "));
}

void note_if_original_stays(Transaction& transaction, const Address& map, bool erases)
{
    if (erases && transaction[map].get("amends") == "true")
        transaction.remarks.emplace_back(
            "A variant can erase only the regions and features that it added, not the original map's.");
}

std::string pixels(double place)
{
    return format_number(std::round(place));
}

void check_grid(const Element& element, const Transaction& transaction, const Grid& old)
{
    Faults faults;
    auto maps = transaction.world().board.maps();
    std::erase_if(maps, [&](const Map& map) { return !map.grid || map.grid->origin == old.origin; });
    for (auto& map : maps)
        map = {.grid = map.grid};
    auto grid = fields::read_grid(element, faults);
    grid.omitted.clear();
    maps.push_back({.grid = grid});
    const Board board(maps, faults);
    for (const auto& fault : faults.sorted())
        throw Unusable(fault.message.find("duplicate") == std::string::npos
                           ? fault.message + " " + fault.suggestion
                           : "Two cells would have the same number. " + fault.suggestion);
}

} // namespace

void paint_terrain(Transaction& transaction, const Address& map, const std::string& terrain, const std::set<SpaceId>& spaces)
{
    const auto& board = transaction.world().board;
    auto painted = spaces;
    std::erase_if(painted, [&](SpaceId space) { return !board[space].has_terrain; });
    for (const auto& other : children_of(transaction.source(), map, "terrain")) {
        if (transaction[other].get("id") != terrain)
            change_spaces(board, transaction[other], painted, false);
    }
    // What the original map has can only be painted over.
    if (const auto* whole = find_id(board.maps(), transaction[map].get("id"));
        terrain.empty() && whole != nullptr && transaction[map].get("amends") == "true") {
        if (const auto usual = std::ranges::find_if(whole->terrains, &Area::is_default); usual != whole->terrains.end())
            change_spaces(board, map_child(transaction, map, "terrain", usual->id), painted, true);
    }
    if (terrain.empty() || painted.empty())
        return;
    auto& area = map_child(transaction, map, "terrain", terrain);
    // On a scan, a cell painted with the default terrain teaches what that terrain looks like.
    if (area.get("default") != "true" || !transaction[map].get("image").empty())
        change_spaces(board, area, painted, true);
}

void paint_region(Transaction& transaction, const Address& map, const std::string& region, const std::set<SpaceId>& spaces,
                  bool erases)
{
    note_if_original_stays(transaction, map, erases);
    if (!erases || find_child(transaction.source(), map, "region", region))
        change_spaces(transaction.world().board, map_child(transaction, map, "region", region), spaces, !erases);
}

void remove_edges(Element& feature, const std::function<bool(const std::string&, const std::string&)>& is_unwanted)
{
    const auto old = split_words(feature.get("edges"));
    Words chains;
    for (const auto& chain : old) {
        const auto stops = split(chain, '/');
        bool goes_on = false;
        for (std::size_t stop = 1; stop < stops.size(); ++stop) {
            const bool keeps = !is_unwanted(stops[stop - 1], stops[stop]);
            if (keeps)
                (goes_on ? chains.back() : chains.emplace_back(stops[stop - 1])) += "/" + stops[stop];
            goes_on = keeps;
        }
    }
    if (chains != old)
        set_attribute(feature, "edges", join(chains, " "));
}

void draw_edges(Transaction& transaction, const Address& map, const std::string& feature, const std::vector<Edge>& edges,
                bool erases)
{
    const auto& board = transaction.world().board;
    note_if_original_stays(transaction, map, erases);
    std::set<std::pair<std::string, std::string>> drawn;
    const auto key = [](const std::string& a, const std::string& b) {
        return std::pair(std::min(fold(a), fold(b)), std::max(fold(a), fold(b)));
    };
    if (erases) {
        for (const auto& [a, b] : edges)
            drawn.insert(key(board[a].id, board[b].id));
        if (const auto own = find_child(transaction.source(), map, "feature", feature))
            remove_edges(transaction[*own],
                         [&](const std::string& a, const std::string& b) { return drawn.contains(key(a, b)); });
        return;
    }
    const auto number = static_cast<std::size_t>(std::ranges::find(board.features(), feature) - board.features().begin());
    Words chains;
    std::optional<SpaceId> end;
    for (const auto& [a, b] : edges) {
        if (!board.is_next_to(a, b) || board.has_edge(a, b, number) || !drawn.insert(key(board[a].id, board[b].id)).second)
            continue;
        (end == a ? chains.back() : chains.emplace_back(board[a].id)) += "/" + board[b].id;
        end = b;
    }
    if (chains.empty())
        return;
    auto& element = map_child(transaction, map, "feature", feature);
    set_attribute(element, "edges", std::string(trim(element.get("edges") + " " + join(chains, " "))));
}

std::set<SpaceId> flood_from(const Board& board, SpaceId start, const std::string& region, const std::set<std::size_t>& walls)
{
    const auto number = static_cast<std::size_t>(std::ranges::find(board.regions(), region) - board.regions().begin());
    const auto is_like = [&](const Space& space) {
        const auto& first = board[start];
        return space.map == first.map && (region.empty() ? space.terrain == first.terrain
                                                         : contains(space.regions, number) == contains(first.regions, number));
    };
    std::set flooded{start};
    for (std::vector waiting{start}; !waiting.empty();) {
        const auto from = waiting.back();
        waiting.pop_back();
        for (const auto to : board[from].neighbors) {
            const bool is_walled = std::ranges::any_of(walls, [&](std::size_t wall) { return board.has_edge(from, to, wall); });
            if (!is_walled && is_like(board[to]) && flooded.insert(to).second)
                waiting.push_back(to);
        }
    }
    return flooded;
}

std::optional<Address> definition_of(const Source& source, const Address& map, const Space& space)
{
    for (const auto& child : children_of(source, map)) {
        const auto& element = element_at(source, child);
        const bool is_space = element.name == "space" || element.name == "box";
        if (is_space ? fold(element.get("id")) == fold(space.id) : element.name == "track" && element.origin == space.origin)
            return child;
    }
    return std::nullopt;
}

void add_space(Transaction& transaction, const Address& map, const std::string& element, const std::string& name, Point center)
{
    const auto id = free_id(transaction, element, id_from(name).empty() ? "new-" + element : id_from(name));
    transaction.focus = add_element(transaction.source(), map, make_element(element, {{"id", id}, {"name", name}}));
    move_space(transaction, transaction.focus, center);
}

void name_cell(Transaction& transaction, const Address& map, SpaceId cell, const std::string& name)
{
    const auto& id = transaction.world().board[cell].id;
    set_attribute(map_child(transaction, map, "space", id), "name", name);
    transaction.focus = find_child(transaction.source(), map, "space", id).value_or(map);
}

void move_space(Transaction& transaction, const Address& definition, Point center)
{
    set_attribute(transaction[definition], "x", pixels(center.x));
    set_attribute(transaction[definition], "y", pixels(center.y));
}

void toggle_connection(Transaction& transaction, const Address& map, Edge edge, const std::string& feature)
{
    const auto& board = transaction.world().board;
    if (edge.first == edge.second)
        return;
    for (const auto& child : children_of(transaction.source(), map, "connection")) {
        const auto& connection = transaction[child];
        const std::set ends{board.find(connection.get("from")), board.find(connection.get("to"))};
        if (ends.contains(edge.first) && ends.contains(edge.second) && connection.get("feature") == feature) {
            remove_element(transaction.source(), child);
            transaction.focus = map;
            return;
        }
    }
    transaction.focus = add_element(
        transaction.source(), map,
        make_element("connection", {{"from", board[edge.first].id}, {"to", board[edge.second].id}, {"feature", feature}}));
}

void omit_cells(Transaction& transaction, const Address& map, const Words& labels, bool omits)
{
    const auto find_grid = [&] {
        const auto hexes = find_child(transaction.source(), map, "hex-grid");
        return hexes ? hexes : find_child(transaction.source(), map, "square-grid");
    };
    auto grid = find_grid();
    if (!grid)
        throw Unusable("This map has no grid of its own.");
    const auto old = split_words(transaction[*grid].get("omit"));
    std::set<std::string> omitted(old.begin(), old.end());
    for (const auto& label : labels) {
        if (omits)
            omitted.insert(label);
        else
            omitted.erase(label);
    }
    if (omitted.size() == old.size())
        return;
    forget_spaces(transaction, omits ? omitted : std::set<std::string>{});
    set_attribute(transaction[find_grid().value_or(*grid)], "omit", join({omitted.begin(), omitted.end()}, " "));
    transaction.focus = map;
}

void change_grid(Transaction& transaction, const Address& grid, const Attributes& changes, const std::string& name)
{
    Faults faults;
    auto element = transaction[grid];
    const auto old = fields::read_grid(element, faults);
    element.name = name.empty() ? element.name : name;
    for (const auto& [attribute, value] : changes)
        set_attribute(element, attribute, value);
    const bool is_pointed = element.get("top") == "pointed";
    set_attribute(element, is_pointed ? "low-columns" : "right-rows", "");
    auto fresh = fields::read_grid(element, faults);
    // The stagger is told by printed numbers, so new numbers would otherwise move the hexes.
    const bool sets_stagger = std::ranges::any_of(
        changes, [](const auto& change) { return change.first == "low-columns" || change.first == "right-rows"; });
    if (!sets_stagger && fresh.shape == old.shape && is_shifted(fresh, {}) != is_shifted(old, {})) {
        fresh.even_shifted = !fresh.even_shifted;
        set_attribute(element, is_pointed ? "right-rows" : "low-columns", fresh.even_shifted ? "even" : "odd");
    }
    check_grid(element, transaction, old);

    Renaming renaming;
    std::set<std::string> gone;
    const bool was_sound = std::int64_t{old.columns} * old.rows <= Board::most_spaces;
    for (int column = 0; was_sound && column < old.columns; ++column) {
        for (int row = 0; row < old.rows; ++row) {
            const auto label = label_of(old, {column, row});
            if (!is_on(fresh, {column, row}))
                gone.insert(label);
            else if (const auto relabelled = label_of(fresh, {column, row}); relabelled != label)
                renaming.emplace(label, relabelled);
        }
    }
    transaction[grid] = std::move(element);
    forget_spaces(transaction, gone);
    if (!renaming.empty())
        rename_all(transaction, "space", renaming);
}

void set_grid(Transaction& transaction, const Address& map, const Grid& grid)
{
    const bool is_square = grid.shape == Grid::Shape::square;
    const bool is_pointed = grid.shape == Grid::Shape::pointed_hex;
    const std::string name = is_square ? "square-grid" : "hex-grid";
    const auto unless = [](bool is_usual, const std::string& value) { return is_usual ? "" : value; };
    const auto rounded = [](std::optional<double> size) { return size ? format_number(std::round(*size * 1000) / 1000) : ""; };
    const auto* stagger = grid.even_shifted ? "even" : "odd";
    const auto descending =
        Words{"", "columns", "rows", "both"}[(grid.columns_descend ? 1U : 0U) + (grid.rows_descend ? 2U : 0U)];
    const Attributes attributes{{"columns", std::to_string(grid.columns)},
                                {"rows", std::to_string(grid.rows)},
                                {"top", unless(is_square, is_pointed ? "pointed" : "flat")},
                                {"low-columns", unless(is_square || is_pointed, stagger)},
                                {"right-rows", unless(!is_pointed, stagger)},
                                {"oblique", unless(is_square || grid.oblique == Grid::Slant::none,
                                                   std::string(slant_names.at(static_cast<std::size_t>(grid.oblique))))},
                                {"diagonals", unless(!is_square || !grid.diagonals, "true")},
                                {"numbering", grid.numbering},
                                {"letters", unless(grid.doubled_letters, "spreadsheet")},
                                {"first-column", unless(grid.first_column == 1, std::to_string(grid.first_column))},
                                {"first-row", unless(grid.first_row == 1, std::to_string(grid.first_row))},
                                {"descending", descending},
                                {"x", grid.first_center ? rounded(grid.first_center->x) : ""},
                                {"y", grid.first_center ? rounded(grid.first_center->y) : ""},
                                {"width", rounded(grid.width)},
                                {"height", rounded(grid.height)},
                                {"tilt", unless(std::abs(grid.tilt) < 0.0005, rounded(grid.tilt))}};
    auto own = find_child(transaction.source(), map, "hex-grid");
    own = own ? own : find_child(transaction.source(), map, "square-grid");
    if (own) {
        change_grid(transaction, *own, attributes, name);
    } else {
        auto& element = transaction[add_part(transaction, map, name)];
        for (const auto& [attribute, value] : attributes)
            set_attribute(element, attribute, value);
        check_grid(element, transaction, {});
    }
    transaction.focus = map;
}

} // namespace provost::editor
