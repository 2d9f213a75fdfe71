#include "module-format/vassal/places.hpp"

#include "module-format/vassal/sequence.hpp"

#include <fmt/core.h>

#include <cmath>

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

} // namespace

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

Point center_of(const CellGrid& grid, RawCell cell)
{
    const double across = grid.origin.x + cell.column * grid.dx;
    const double down = grid.origin.y + (cell.row + (grid.is_hex && cell.column % 2 != 0 ? 0.5 : 0)) * grid.dy;
    return grid.is_sideways ? Point{down, across} : Point{across, down};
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
        location.grid = nullptr;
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

Location MapLayout::locate(Pixel pixel) const
{
    Location location{"offboard"};
    auto board = std::ranges::find_if(boards_, [&](const LaidBoard& each) { return each.box.holds(pixel); });
    if (board == boards_.end() && boards_.size() == 1 && !boards_.front().plan->size)
        board = boards_.begin();
    if (board != boards_.end()) {
        const auto& [corner, size] = board->box;
        const Pixel local{pixel.x - corner.x, pixel.y - corner.y};
        location = vassal::locate(*board->plan, board->is_reversed ? Pixel{size.x - local.x, size.y - local.y} : local);
        const bool rests_on_guess = (board->is_reversed && !board->plan->size) ||
                                    std::any_of(boards_.begin(), board, [](const LaidBoard& each) { return !each.plan->size; });
        location.is_named = location.is_named && !rests_on_guess;
        location.is_on_known_board = !rests_on_guess;
    }
    const auto deck =
        std::ranges::find_if(plan_->piles, [&](const Pile& pile) { return pile.is_deck && place_of(pile) == pixel; });
    return deck == plan_->piles.end()
               ? location
               : Location{.name = deck->name, .board = location.board, .on_board = location.on_board, .deck = &*deck};
}

} // namespace provost::vassal
