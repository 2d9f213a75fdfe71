#include "module-format/vassal/import_maps.hpp"

#include "module-format/vassal/space_finder.hpp"
#include "module-format/xml/edit.hpp"
#include "module-format/xml/grammar.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>
#include <unordered_set>

namespace provost::vassal {
namespace {

/// A cell with its printed numbers as Provost counts them: across and down the screen, with A as 1.
struct NumberedCell {
    Cell numbers;
    Point center;
    Cell slanted;            ///< its numbers as they are printed, where the numbering is oblique
    bool is_covered = false; ///< by a zone
};

/// A board's own grid runs on under its zones, as VASSAL measures it, so that a way may lead across them. An export's zones are
/// true holes.
bool lies_under(const Location& location, const CellGrid& grid, const Zone* own_zone)
{
    const auto* zone = location.zone;
    return location.grid == &grid || (own_zone == nullptr && grid.is_hex && zone != nullptr && !zone->is_exported());
}

/// Zones beside the cells, as against among them, are boxes and tracks.
std::vector<NumberedCell> without_margins(std::vector<NumberedCell> cells)
{
    std::vector<Pixel> open;
    for (const auto& cell : cells) {
        if (!cell.is_covered)
            open.push_back({cell.numbers.column, cell.numbers.row});
    }
    auto extent = bounds_of(open);
    extent.size = open.empty() ? Pixel{} : Pixel{extent.size.x + 1, extent.size.y + 1};
    std::erase_if(cells, [&](const NumberedCell& cell) { return !extent.holds({cell.numbers.column, cell.numbers.row}); });
    return cells;
}

/// The cells of one grid that a piece can be in.
std::vector<NumberedCell> cells_of(const BoardPlan& board, const CellGrid& grid, const Zone* zone, const Numbering& numbering)
{
    constexpr std::int64_t most_cells = 60'000;
    const auto size = likely_size(board);
    const auto area = zone != nullptr ? bounds_of(zone->outline) : Box{{}, size};
    const auto first = raw_cell_at(grid, area.corner);
    const auto last = raw_cell_at(grid, {area.corner.x + area.size.x, area.corner.y + area.size.y});
    if (std::int64_t{last.column - first.column + 3} * (last.row - first.row + 3) > most_cells)
        return {};
    auto upright = numbering;
    upright.is_oblique = false;
    const auto numbers_by = [&](const Numbering& scheme, RawCell cell) {
        const auto raw = numbers_of(grid, scheme, cell, area.size);
        const Cell numbers{raw.column + (scheme.columns.is_lettered ? 1 : 0), raw.row + (scheme.rows.is_lettered ? 1 : 0)};
        return grid.is_sideways ? Cell{numbers.row, numbers.column} : numbers;
    };
    std::vector<NumberedCell> cells;
    for (int column = first.column - 1; column <= last.column + 1; ++column) {
        for (int row = first.row - 2; row <= last.row + 1; ++row) {
            const auto center = center_of(grid, {column, row});
            const auto location = locate(board, pixel_at(center));
            if (!Box{{}, {size.x + 1, size.y + 1}}.holds(pixel_at(center)) || !lies_under(location, grid, zone))
                continue;
            cells.push_back(
                {numbers_by(upright, {column, row}), center, numbers_by(numbering, {column, row}), location.grid != &grid});
        }
    }
    return without_margins(std::move(cells));
}

std::string pattern_of(const CellGrid& grid, const Numbering& numbering, const std::string& separator)
{
    const auto run = [](const Numbering::Axis& axis, bool is_across) {
        const char sign = is_across ? 'C' : 'R';
        return axis.is_lettered ? fold(std::string(1, sign))
                                : std::string(static_cast<std::size_t>(axis.leading_zeros) + 1, sign);
    };
    const auto column = run(numbering.columns, !grid.is_sideways);
    const auto row = run(numbering.rows, grid.is_sideways);
    return numbering.is_column_first ? column + separator + row : row + separator + column;
}

Cell cell_with(const Grid& grid, Cell numbers)
{
    const int across = numbers.column - grid.first_column;
    const int down = numbers.row - grid.first_row;
    return {grid.columns_descend ? grid.columns - 1 - across : across, grid.rows_descend ? grid.rows - 1 - down : down};
}

/// The grid whose cells have these numbers and centres.
Grid grid_through(const CellGrid& grid, const Numbering& numbering, const std::vector<NumberedCell>& cells)
{
    const auto [left, right] = std::ranges::minmax(cells, {}, [](const NumberedCell& cell) { return cell.numbers.column; });
    const auto [top, bottom] = std::ranges::minmax(cells, {}, [](const NumberedCell& cell) { return cell.numbers.row; });
    const auto hexes = grid.is_sideways ? Grid::Shape::pointed_hex : Grid::Shape::flat_hex;
    Grid own{.shape = grid.is_hex ? hexes : Grid::Shape::square,
             .columns = right.numbers.column - left.numbers.column + 1,
             .rows = bottom.numbers.row - top.numbers.row + 1,
             .diagonals = !grid.is_hex && grid.has_diagonals,
             .first_column = left.numbers.column,
             .first_row = top.numbers.row,
             .columns_descend = numbering.columns.descends,
             .rows_descend = numbering.rows.descends,
             .first_center = Point{},
             .width = grid.is_sideways ? grid.dy : grid.dx,
             .height = grid.is_sideways ? grid.dx : grid.dy};
    // One stagger puts every cell at the same offset from its centre.
    for (const bool even_shifted : {true, false}) {
        own.even_shifted = even_shifted;
        const Lattice lattice(own);
        const auto offset = [&](const NumberedCell& cell) {
            return cell.center - lattice.center_of(cell_with(own, cell.numbers));
        };
        const auto first = offset(cells.front());
        if (!even_shifted ||
            std::ranges::all_of(cells, [&](const NumberedCell& cell) { return length_of(offset(cell) - first) < 1; })) {
            own.first_center = first;
            break;
        }
    }
    return own;
}

/// The same grid, numbered obliquely if that gives every cell VASSAL's numbers.
Grid slanted_as_vassal(const Grid& upright, const std::vector<NumberedCell>& cells)
{
    for (const auto slant : {Grid::Slant::rising, Grid::Slant::falling}) {
        auto grid = upright;
        grid.oblique = slant;
        const auto numbers = [&](const NumberedCell& cell) { return printed_numbers(grid, cell_with(upright, cell.numbers)); };
        const auto sample = numbers(cells.front());
        grid.first_column += cells.front().slanted.column - sample.column;
        grid.first_row += cells.front().slanted.row - sample.row;
        if (std::ranges::all_of(cells, [&](const NumberedCell& cell) { return numbers(cell) == cell.slanted; }))
            return grid;
    }
    return upright;
}

Element element_of(const Grid& grid)
{
    const bool is_pointed = grid.shape == Grid::Shape::pointed_hex;
    const auto* descending =
        std::array{"", "columns", "rows", "both"}.at((grid.columns_descend ? 1U : 0U) + (grid.rows_descend ? 2U : 0U));
    const auto center = grid.first_center.value_or(Point{});
    auto element = make_element(grid.shape == Grid::Shape::square ? "square-grid" : "hex-grid",
                                {{"columns", std::to_string(grid.columns)},
                                 {"rows", std::to_string(grid.rows)},
                                 {"top", is_pointed ? "pointed" : ""},
                                 {"diagonals", grid.diagonals ? "true" : ""},
                                 {"numbering", grid.numbering},
                                 {"first-column", std::to_string(grid.first_column)},
                                 {"first-row", std::to_string(grid.first_row)},
                                 {"descending", descending},
                                 {"oblique", std::array{"", "rising", "falling"}.at(static_cast<std::size_t>(grid.oblique))},
                                 {"prefix", grid.prefix},
                                 {"omit", join(grid.omitted, " ")},
                                 {"x", format_number(center.x)},
                                 {"y", format_number(center.y)},
                                 {"width", format_number(grid.width.value_or(0))},
                                 {"height", format_number(grid.height.value_or(0))}});
    if (grid.shape != Grid::Shape::square)
        set_attribute(element, is_pointed ? "right-rows" : "low-columns", grid.even_shifted ? "even" : "odd");
    return element;
}

/// What VASSAL calls a point of a zone, even where another zone lies over it.
std::string name_within(const BoardPlan& board, Zone zone, Pixel pixel)
{
    zone.outline = {
        {pixel.x - 1, pixel.y - 1}, {pixel.x + 2, pixel.y - 1}, {pixel.x + 2, pixel.y + 2}, {pixel.x - 1, pixel.y + 2}};
    return locate({.pattern = zone.uses_parent ? board.pattern : Pattern{}, .zones = {zone}}, pixel).name;
}

class MapImporter {
public:
    MapImporter(const TakePicture& take_picture, Words& left_out) : take_picture_(take_picture), left_out_(left_out) {}

    /// Grids come first for all boards, since their labels cannot give way to other ids.
    void add_grids(const MapPlan& map, const BoardPlan& board)
    {
        std::vector<std::pair<const CellGrid*, const Zone*>> grids;
        if (board.pattern.grid)
            grids.emplace_back(&*board.pattern.grid, nullptr);
        for (const auto& zone : board.zones) {
            if (zone.pattern.grid && !zone.uses_parent && zone.pattern.grid->numbering &&
                zone.format.find("gridLocation") != npos)
                grids.emplace_back(&*zone.pattern.grid, &zone);
        }
        const auto first = maps_.size();
        firsts_[&board] = first;
        for (const auto& [grid, zone] : grids) {
            auto element = start_map(map, board, maps_.size() > first ? zone : nullptr);
            set_attribute(element, "vassal-zone", zone != nullptr ? zone->name : "");
            if (add_grid(element, board, *grid, zone))
                maps_.push_back(std::move(element));
            else
                map_ids_.erase(fold(element.get("id")));
        }
        if (maps_.size() == first)
            maps_.push_back(start_map(map, board, nullptr));
    }

    void add_places(const MapPlan& map, const BoardPlan& board)
    {
        auto& element = maps_[firsts_.at(&board)];
        names_.clear();
        for (const auto& region : board.pattern.regions)
            add_place(element, "space", region.name, region.provost_id, region.at);
        for (const auto& zone : board.zones) {
            const auto box = bounds_of(zone.outline);
            const Pixel middle{box.corner.x + box.size.x / 2, box.corner.y + box.size.y / 2};
            const bool names_within = zone.format.find("gridLocation") != npos || zone.format.starts_with('{');
            const auto& pattern = zone.uses_parent ? board.pattern : zone.pattern;
            for (const auto& region : names_within && !zone.uses_parent ? pattern.regions : std::vector<Region>())
                add_place(element, "space", name_within(board, zone, region.at), region.provost_id, region.at);
            if (zone.provost_turn == 0 &&
                (!names_within || (pattern.regions.empty() && !(pattern.grid && pattern.grid->numbering))))
                add_place(element, zone.provost_id.empty() ? "space" : "box", name_within(board, zone, middle), zone.provost_id,
                          middle);
        }
        for (const auto& pile : map.piles) {
            const bool has_owner = std::ranges::count(map.boards, pile.board, &BoardPlan::name) > 0;
            if (pile.is_deck && (has_owner ? pile.board == board.name : &board == map.boards.data()))
                add_place(element, "box", pile.name, "", pile.at);
        }
        // An export has a space for all that it places.
        const auto is_exported = [](const auto& place) { return !place.provost_id.empty(); };
        if (!board.image.starts_with("provost-map-") && std::ranges::none_of(board.zones, is_exported))
            add_place(element, "box", std::string(elsewhere), element.get("id") + "-elsewhere", std::nullopt);
    }

    std::vector<Element> finish()
    {
        std::erase_if(maps_, [](const Element& map) { return map.children.empty(); });
        return std::move(maps_);
    }

private:
    Element start_map(const MapPlan& map, const BoardPlan& board, const Zone* zone)
    {
        auto name = map.boards.size() > 1 && !board.name.empty() ? board.name : map.name;
        name += zone != nullptr ? ": " + zone->name : "";
        const auto id = unused_id(id_from(name).empty() ? "map" : id_from(name), map_ids_);
        map_ids_.insert(fold(id));
        return make_element(
            "map", {{"id", id}, {"name", name}, {"image", take_picture_(board.image)}, {"vassal-board", board_key(map, board)}});
    }

    void add_place(Element& map, const char* sort, const std::string& name, const std::string& own_id, std::optional<Pixel> at)
    {
        if (trim(name).empty() || name == "offboard" || (!names_.insert(fold(trim(name))).second && own_id.empty()))
            return;
        const auto wanted = is_id(own_id) ? own_id : id_from(name);
        std::string id;
        while (id.empty() || cell_ids_.contains(fold(id)))
            place_ids_.insert(fold(id = unused_id(wanted.empty() ? "place" : wanted, place_ids_)));
        map.children.push_back(make_element(sort, {{"id", id},
                                                   {"name", std::string(trim(name))},
                                                   {"x", at ? std::to_string(at->x) : ""},
                                                   {"y", at ? std::to_string(at->y) : ""}}));
    }

    /// Gives the labels, by column and then row; none if two are alike or one is taken.
    [[nodiscard]] Words labels_of(const Grid& grid) const
    {
        Words labels;
        std::unordered_set<std::string> seen;
        for (int column = 0; column < grid.columns; ++column) {
            for (int row = 0; row < grid.rows; ++row) {
                const auto folded = fold(labels.emplace_back(label_of(grid, {column, row})));
                if (cell_ids_.contains(folded) || !seen.insert(folded).second)
                    return {};
            }
        }
        return labels;
    }

    Words choose_labels(Grid& own, const CellGrid& grid, const Numbering& numbering, const std::string& map_id) const
    {
        const auto before = numbering.format.substr(0, numbering.format.find('$'));
        const auto separator = numbering.separator.find_first_not_of("-_.") == npos ? numbering.separator : ".";
        for (const auto& prefix : {is_id(before) ? before : "", map_id + "-"}) {
            for (const auto& between : {separator, std::string(".")}) {
                own.prefix = prefix;
                own.numbering = pattern_of(grid, numbering, between);
                if (auto labels = labels_of(own); !labels.empty())
                    return labels;
            }
        }
        return {};
    }

    bool add_grid(Element& map, const BoardPlan& board, const CellGrid& grid, const Zone* zone)
    {
        const auto numbering = grid.numbering.value_or(Numbering{.staggers = false});
        // Squares with no numbers only line counters up on a chart.
        const auto cells = grid.is_hex || grid.numbering ? cells_of(board, grid, zone, numbering) : std::vector<NumberedCell>();
        const auto upright = cells.empty() ? Grid{} : grid_through(grid, numbering, cells);
        auto own = numbering.is_oblique && !cells.empty() ? slanted_as_vassal(upright, cells) : upright;
        const auto labels = std::ssize(cell_ids_) + std::ssize(cells) < Board::most_spaces * 3 / 4
                                ? choose_labels(own, grid, numbering, map.get("id"))
                                : Words{};
        if (labels.empty()) {
            left_out_.push_back(
                fmt::format("The grid of {}: {}.", map.get("name"),
                            grid.is_hex || grid.numbering ? "it has no cell, or too many" : "it has no numbering"));
            return false;
        }
        std::unordered_set<std::string> present;
        std::map<std::string, Words> regions;
        bool is_spelt_alike = grid.numbering.has_value();
        for (const auto& cell : cells) {
            const auto& label = *present.insert(label_of(own, cell_with(upright, cell.numbers))).first;
            const auto location = locate(board, pixel_at(cell.center));
            const bool has_zones_name = location.zone != nullptr && location.name == location.zone->name;
            is_spelt_alike = is_spelt_alike && location.is_named &&
                             (has_zones_name || location.grid != &grid || location.name.find(label) != npos);
            if (location.zone != nullptr && (location.zone->uses_parent || has_zones_name))
                regions[location.zone->name].push_back(label);
        }
        for (const auto& label : labels) {
            if (!present.contains(label))
                own.omitted.push_back(label);
            cell_ids_.insert(fold(label));
        }
        if (!is_spelt_alike) {
            const auto& sample = cells[cells.size() / 2];
            const auto location = locate(board, pixel_at(sample.center));
            left_out_.push_back(fmt::format("VASSAL's spelling of the cells of {}: its \"{}\" is {} here.", map.get("name"),
                                            location.is_named ? location.name : "?",
                                            label_of(own, cell_with(upright, sample.numbers))));
        }
        map.children = {element_of(own)};
        for (const auto& [name, spaces] : regions) {
            const auto id = unused_id(id_from(name).empty() ? "zone" : id_from(name), region_ids_);
            region_ids_.insert(id);
            map.children.push_back(make_element("region", {{"id", id}, {"name", name}, {"spaces", join(spaces, " ")}}));
        }
        return true;
    }

    const TakePicture& take_picture_;
    Words& left_out_;
    std::vector<Element> maps_;
    std::map<const BoardPlan*, std::size_t> firsts_; ///< the map that holds a board's named places
    std::set<std::string> map_ids_;
    std::unordered_set<std::string> cell_ids_;
    std::set<std::string> place_ids_;
    std::set<std::string> region_ids_;
    std::set<std::string> names_; ///< on the board being read
};

} // namespace

std::vector<Element> import_maps(const BuildFile& build, const TakePicture& take_picture, Words& left_out)
{
    MapImporter importer(take_picture, left_out);
    for (const auto& map : build.maps) {
        if (map.boards.empty())
            left_out.push_back(fmt::format("The map {}: the module holds no board for it.", map.name));
        for (const auto& board : map.boards)
            importer.add_grids(map, board);
    }
    for (const auto& map : build.maps) {
        for (const auto& board : map.boards)
            importer.add_places(map, board);
    }
    return importer.finish();
}

} // namespace provost::vassal
