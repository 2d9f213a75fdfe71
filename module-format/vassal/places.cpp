#include "module-format/vassal/places.hpp"

#include "module-format/geometry/sheet.hpp"
#include "module-format/vassal/sequence.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numbers>

namespace provost::vassal {
namespace {

/// Java's rounding, which takes halves upwards.
int rounded(double number)
{
    return static_cast<int>(std::floor(number + 0.5));
}

std::string axis_name(const Numbering::Axis& axis, int number)
{
    constexpr int alphabet = 26;
    constexpr int longest = 40;
    const int size = std::abs(number);
    const auto* sign = number < 0 ? "-" : "";
    if (axis.is_lettered)
        return sign + std::string(static_cast<std::size_t>(std::min(size / alphabet + 1, longest)),
                                  static_cast<char>('A' + size % alphabet));
    auto digits = std::to_string(size);
    digits.insert(0, static_cast<std::size_t>(std::max<std::ptrdiff_t>(axis.leading_zeros + 1 - std::ssize(digits), 0)), '0');
    return digits.insert(0, sign);
}

/// Puts in the values of $these$. Any other is a property that only VASSAL could work out, and is left out.
std::string filled_in(const std::string& format, std::initializer_list<std::pair<std::string_view, std::string_view>> values)
{
    std::string text;
    bool is_variable = false;
    for (const auto& part : split(format, '$')) {
        const auto* value = std::ranges::find(values, part, &std::pair<std::string_view, std::string_view>::first);
        if (!is_variable || value != values.end())
            text += is_variable ? value->second : part;
        is_variable = !is_variable;
    }
    return text;
}

/// Nothing if the pattern gives no name.
std::optional<std::string> name_in(const Pattern& pattern, std::optional<Pixel> holder_size, Location& location)
{
    const auto pixel = location.on_board;
    if (const auto& grid = pattern.grid) {
        location.grid = &*grid;
        if (!grid->numbering)
            return std::nullopt;
        const auto& numbering = *grid->numbering;
        location.is_named = holder_size || (!numbering.columns.descends && !numbering.rows.descends);
        return name_of(numbering, numbers_of(*grid, numbering, raw_cell_at(*grid, pixel), holder_size.value_or(Pixel{})));
    }
    if (pattern.regions.empty())
        return std::nullopt;
    location.region = &*std::ranges::min_element(
        pattern.regions, {}, [&](const Region& region) { return std::hypot(region.at.x - pixel.x, region.at.y - pixel.y); });
    return location.region->name;
}

/// In hexes, as if they were regular.
double gap_to_center(const CellGrid& grid, RawCell cell, Pixel pixel)
{
    auto [across, down] = center_of(grid, cell) - Point{1.0 * pixel.x, 1.0 * pixel.y};
    if (grid.is_sideways)
        std::swap(across, down);
    return std::hypot(across / grid.dx * std::numbers::sqrt3 / 2, down / grid.dy);
}

/// The hexes nearest to a pixel are among these.
std::vector<RawCell> cells_about(RawCell cell)
{
    std::vector all{cell};
    for (const int across : {-1, 0, 1}) {
        for (const int down : {-1, 0, 1}) {
            if (across != 0 || down != 0)
                all.push_back({cell.column + across, cell.row + down});
        }
    }
    return all;
}

bool has_cells(const Location& location)
{
    return location.grid != nullptr && location.is_on_known_board && (location.grid->is_hex || location.grid->numbering);
}

/// A zone that gives only its own name may still lie on the board's grid.
void keep_on_grid(const BoardPlan& board, const Zone& zone, Location& location)
{
    const auto& grid = board.pattern.grid;
    const auto size = bounds_of(zone.outline).size;
    const bool is_one_cell = grid && std::max(size.x, size.y) < 1.6 * std::max(grid->dx, grid->dy);
    const bool is_on_grid = grid && (zone.uses_parent || (is_one_cell && zone.only_names()));
    location.grid = is_on_grid ? &*grid : nullptr;
    location.may_be_box = is_on_grid && !is_one_cell;
}

} // namespace

Pixel pixel_at(Point point)
{
    return {rounded(point.x), rounded(point.y)};
}

Box bounds_of(const std::vector<Pixel>& outline)
{
    if (outline.empty())
        return {};
    const auto [left, right] = std::ranges::minmax(outline, {}, &Pixel::x);
    const auto [top, bottom] = std::ranges::minmax(outline, {}, &Pixel::y);
    return {{left.x, top.y}, {right.x - left.x, bottom.y - top.y}};
}

bool encloses(const std::vector<Pixel>& outline, Pixel pixel)
{
    bool is_inside = false;
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
        const auto a = outline[corner];
        const auto b = outline[(corner + 1) % outline.size()];
        if ((a.y <= pixel.y) != (b.y <= pixel.y) && pixel.x < a.x + 1.0 * (pixel.y - a.y) * (b.x - a.x) / (b.y - a.y))
            is_inside = !is_inside;
    }
    return is_inside;
}

RawCell raw_cell_at(const CellGrid& grid, Pixel pixel)
{
    if (grid.is_sideways)
        std::swap(pixel.x, pixel.y);
    const int column = rounded((pixel.x - grid.origin.x) / grid.dx);
    const double down = pixel.y - grid.origin.y;
    if (!grid.is_hex)
        return {column, static_cast<int>(std::trunc(down / grid.dy + 0.5))}; // towards zero, so that two rows are row 0
    return {column, rounded((down - (column % 2 != 0 ? grid.dy / 2 : 0)) / grid.dy)};
}

RawCell true_cell_at(const CellGrid& grid, Pixel pixel)
{
    const auto named = raw_cell_at(grid, pixel);
    if (!grid.is_hex)
        return {named.column, rounded((pixel.y - grid.origin.y) / grid.dy)};
    const auto gap = [&](RawCell cell) { return gap_to_center(grid, cell, pixel); };
    return gap(named) < 0.5 ? named : std::ranges::min(cells_about(named), {}, gap);
}

bool share_hexes(const CellGrid& one, const CellGrid& other)
{
    constexpr double slack = 0.15;
    const auto center = pixel_at(center_of(other, {}));
    return one.is_hex && one.continues(other) && gap_to_center(one, true_cell_at(one, center), center) < slack;
}

Point center_of(const CellGrid& grid, RawCell cell)
{
    const double across = grid.origin.x + cell.column * grid.dx;
    const double down = grid.origin.y + (cell.row + (grid.is_hex && cell.column % 2 != 0 ? 0.5 : 0)) * grid.dy;
    return grid.is_sideways ? Point{down, across} : Point{across, down};
}

Pixel snap_point_of(const CellGrid& grid, RawCell cell)
{
    if (!grid.is_hex)
        return {grid.origin.x + rounded(cell.column * grid.dx), grid.origin.y + rounded(cell.row * grid.dy)};
    const double drop = cell.column % 2 != 0 ? std::trunc(grid.dy / 2) : 0;
    const Pixel point{static_cast<int>(grid.dx * cell.column + grid.origin.x),
                      static_cast<int>(grid.dy * cell.row + drop + grid.origin.y)};
    return grid.is_sideways ? Pixel{point.y, point.x} : point;
}

RawCell numbers_of(const CellGrid& grid, const Numbering& numbering, RawCell cell, Pixel holder_size)
{
    // For hexes the divisors really are crossed.
    const int across = rounded(holder_size.x / (grid.is_hex ? grid.dy : grid.dx));
    const int down = rounded(holder_size.y / (grid.is_hex ? grid.dx : grid.dy));
    const bool columns_descend = (grid.is_sideways ? numbering.rows : numbering.columns).descends;
    const bool rows_descend = (grid.is_sideways ? numbering.columns : numbering.rows).descends;
    auto numbers = cell;
    if (columns_descend)
        numbers.column = (grid.is_sideways ? down : across) - cell.column;
    if (rows_descend)
        numbers.row = (grid.is_sideways ? across : down) - cell.row;
    if (grid.is_hex && numbering.staggers && cell.column % 2 != 0)
        numbers.row += rows_descend ? -1 : 1;
    if (numbering.is_oblique)
        numbers.row += numbering.staggers ? numbers.column / 2 : 1 - numbers.column / 2;
    return {numbers.column + numbering.columns.offset, numbers.row + numbering.rows.offset};
}

std::string name_of(const Numbering& numbering, RawCell numbers)
{
    const auto column = axis_name(numbering.columns, numbers.column);
    const auto row = axis_name(numbering.rows, numbers.row);
    auto both = numbering.is_column_first ? column + numbering.separator + row : row + numbering.separator + column;
    if (numbering.format == "$gridLocation$" || numbering.format.starts_with('{'))
        return both;
    return filled_in(numbering.format, {{"gridLocation", both}, {"column", column}, {"row", row}});
}

Pixel likely_size(const BoardPlan& board)
{
    if (board.size)
        return *board.size;
    std::vector<Pixel> points{{0, 0}, {1200, 900}};
    for (const auto& region : board.pattern.regions)
        points.push_back({region.at.x + 100, region.at.y + 100});
    for (const auto& zone : board.zones)
        append(points, zone.outline);
    // As many cells as two digits can number.
    if (const auto& grid = board.pattern.grid; grid && grid->numbering) {
        const auto far = center_of(*grid, {98, 97});
        points.push_back({rounded(std::min(far.x, 1e6)), rounded(std::min(far.y, 1e6))});
    }
    const auto box = bounds_of(points);
    return {box.corner.x + box.size.x, box.corner.y + box.size.y};
}

Location locate(const BoardPlan& board, Pixel pixel)
{
    Location location{.board = &board, .on_board = pixel};
    const auto zone = std::ranges::find_if(board.zones, [&](const Zone& each) { return encloses(each.outline, pixel); });
    if (zone == board.zones.end()) {
        location.name = name_in(board.pattern, board.size, location).value_or("offboard");
        return location;
    }
    location.zone = &*zone;
    const auto inner = zone->uses_parent ? name_in(board.pattern, board.size, location)
                                         : name_in(zone->pattern, bounds_of(zone->outline).size, location);
    // An expression is never run. It usually adds the zone's name to the cell's.
    const auto format = zone->format.starts_with('{') ? std::string(inner ? "$gridLocation$" : "$name$") : zone->format;
    location.name = filled_in(format, {{"name", zone->name}, {"gridLocation", inner.value_or("")}});
    if (!inner || format.find("$gridLocation$") == npos) {
        keep_on_grid(board, *zone, location);
        location.region = nullptr;
        location.is_named = true;
    }
    return location;
}

MapLayout::MapLayout(const MapPlan& plan) : plan_(&plan)
{
    auto fields = tokens_of(plan.usual_boards, '\t');
    fields.erase(fields.begin());
    if (fields.empty() && plan.boards.size() == 1)
        fields = {sequence_of({plan.boards.front().name}, '/'), "0", "0"};
    choose_boards(fields);
}

void MapLayout::choose_boards(const Words& fields)
{
    boards_.clear();
    std::vector<Pixel> places; // as column and row
    for (std::size_t first = 0; first + 2 < fields.size(); first += 3) {
        const auto words = tokens_of(fields[first], '/');
        if (const auto board = std::ranges::find(plan_->boards, words.front(), &BoardPlan::name); board != plan_->boards.end()) {
            boards_.push_back({&*board, {plan_->edge, likely_size(*board)}, field(words, 1) == "rev"});
            places.push_back({number_in(fields[first + 1]), number_in(fields[first + 2])});
        }
    }
    constexpr std::size_t most_boards = 100;
    boards_.resize(std::min(boards_.size(), most_boards));
    for (std::size_t own = 0; own < boards_.size(); ++own) {
        for (std::size_t other = 0; other < boards_.size(); ++other) {
            boards_[own].box.corner.x +=
                places[other].y == places[own].y && places[other].x < places[own].x ? boards_[other].box.size.x : 0;
            boards_[own].box.corner.y +=
                places[other].x == places[own].x && places[other].y < places[own].y ? boards_[other].box.size.y : 0;
        }
    }
}

Pixel MapLayout::place_of(const Pile& pile) const
{
    const auto owner = std::ranges::find_if(boards_, [&](const LaidBoard& board) { return board.plan->name == pile.board; });
    const auto corner = owner != boards_.end() ? owner->box.corner : plan_->edge;
    return {corner.x + pile.at.x, corner.y + pile.at.y};
}

Point MapLayout::LaidBoard::to_map(Point on_board) const
{
    return Point{1.0 * box.corner.x, 1.0 * box.corner.y} +
           (is_reversed ? Point{1.0 * box.size.x, 1.0 * box.size.y} - on_board : on_board);
}

bool MapLayout::has_boards_of(const MapLayout& other) const
{
    return std::ranges::equal(boards_, other.boards_, [](const LaidBoard& a, const LaidBoard& b) {
        return a.plan == b.plan && a.box.corner == b.box.corner && a.is_reversed == b.is_reversed;
    });
}

const MapLayout::LaidBoard* MapLayout::board_at(Pixel pixel) const
{
    const auto board = std::ranges::find_if(boards_, [&](const LaidBoard& each) { return each.box.holds(pixel); });
    if (board != boards_.end())
        return &*board;
    return boards_.size() == 1 && !boards_.front().plan->size ? boards_.data() : nullptr;
}

std::optional<Pixel> MapLayout::cell_center(Pixel pixel) const
{
    const auto location = locate(pixel);
    if (!has_cells(location))
        return std::nullopt;
    return pixel_at(board_at(pixel)->to_map(center_of(*location.grid, true_cell_at(*location.grid, location.on_board))));
}

std::vector<Pixel> MapLayout::other_cells(Pixel pixel) const
{
    const auto location = locate(pixel);
    if (!has_cells(location) || !location.grid->is_hex)
        return {};
    const auto& grid = *location.grid;
    const auto own = true_cell_at(grid, location.on_board);
    const auto named = raw_cell_at(grid, location.on_board);
    constexpr double hexside = 0.08;
    std::vector<Pixel> centers;
    for (const auto cell : cells_about(own)) {
        const double further = gap_to_center(grid, cell, location.on_board) - gap_to_center(grid, own, location.on_board);
        if (cell != own && (cell == named || further < hexside))
            centers.push_back(pixel_at(board_at(pixel)->to_map(center_of(grid, cell))));
    }
    return centers;
}

std::optional<int> MapLayout::distance(Pixel from, Pixel to) const
{
    const auto start = locate(from);
    const auto end = locate(to);
    if (!has_cells(start) || !has_cells(end) ||
        (start.grid != end.grid && board_at(from) == board_at(to) && !share_hexes(*start.grid, *end.grid)) ||
        !start.grid->continues(*end.grid))
        return std::nullopt;
    const auto middle = [&](const Location& location, Pixel pixel) {
        return board_at(pixel)->to_map(center_of(*location.grid, true_cell_at(*location.grid, location.on_board)));
    };
    const auto& grid = *start.grid;
    auto [across, down] = middle(end, to) - middle(start, from);
    if (grid.is_sideways)
        std::swap(across, down);
    const int columns = std::abs(rounded(across / grid.dx));
    if (grid.is_hex)
        return columns + std::max(rounded(std::abs(down) / grid.dy - columns / 2.0), 0);
    const int rows = std::abs(rounded(down / grid.dy));
    return grid.has_diagonals ? std::max(columns, rows) : columns + rows;
}

Location MapLayout::locate(Pixel pixel) const
{
    Location location{"offboard"};
    if (const auto* board = board_at(pixel)) {
        const auto& [corner, size] = board->box;
        const Pixel local{pixel.x - corner.x, pixel.y - corner.y};
        location = vassal::locate(*board->plan, board->is_reversed ? Pixel{size.x - local.x, size.y - local.y} : local);
        const bool rests_on_guess = (board->is_reversed && !board->plan->size) ||
                                    std::any_of(boards_.data(), board, [](const LaidBoard& each) { return !each.plan->size; });
        location.is_named = location.is_named && !rests_on_guess;
        location.is_on_known_board = !rests_on_guess;
        location.copy = static_cast<int>(std::ranges::count(boards_.data(), board, board->plan, &LaidBoard::plan));
    }
    const auto deck =
        std::ranges::find_if(plan_->piles, [&](const Pile& pile) { return pile.is_deck && place_of(pile) == pixel; });
    return deck == plan_->piles.end()
               ? location
               : Location{.name = deck->name, .board = location.board, .on_board = location.on_board, .deck = &*deck};
}

} // namespace provost::vassal
