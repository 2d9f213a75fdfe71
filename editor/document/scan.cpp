#include "editor/document/scan.hpp"

#include <cmath>
#include <numbers>

namespace provost::editor {
namespace {

double angle_of(Point direction)
{
    return std::atan2(direction.y, direction.x) * 180 / std::numbers::pi;
}

void set_stagger(Grid& grid, bool first_is_shifted)
{
    grid.even_shifted = is_shifted(grid, {}) == first_is_shifted ? grid.even_shifted : !grid.even_shifted;
}

/// The least-squares fit of click = first + across * columns + down * rows.
void fit_to_cells(Grid& grid, std::span<const Point> clicks, const std::vector<Cell>& cells)
{
    const Lattice lattice(grid);
    const double share = 1.0 / static_cast<double>(cells.size());
    Point mean_steps;
    Point mean_click;
    for (std::size_t place = 0; place < cells.size(); ++place) {
        mean_steps = mean_steps + lattice.steps_to(cells[place]) * share;
        mean_click = mean_click + clicks[place] * share;
    }
    double xx = 0;
    double yy = 0;
    Point by_column;
    Point by_row;
    for (std::size_t place = 0; place < cells.size(); ++place) {
        const auto steps = lattice.steps_to(cells[place]) - mean_steps;
        xx += steps.x * steps.x;
        yy += steps.y * steps.y;
        by_column = by_column + (clicks[place] - mean_click) * steps.x;
        by_row = by_row + (clicks[place] - mean_click) * steps.y;
    }
    // Clicks along one diagonal hardly tell a tilt from a stretch, so a weak pull keeps the cells regular.
    const double regular =
        grid.shape == Grid::Shape::square ? 1 : std::pow(std::numbers::sqrt3 / 2, grid.shape == Grid::Shape::flat_hex ? 1 : -1);
    constexpr double pull = 2;
    for (int pass = 0; pass < 200; ++pass) {
        const double a = turned(by_column, -grid.tilt).x;
        const double b = turned(by_row, -grid.tilt).y;
        const double determinant = (xx + pull) * (yy + pull * regular * regular) - pull * pull * regular * regular;
        const double width = (a * (yy + pull * regular * regular) + b * pull * regular) / determinant;
        const double height = (b * (xx + pull) + a * pull * regular) / determinant;
        grid.tilt = angle_of({width * by_column.x + height * by_row.y, width * by_column.y - height * by_row.x});
        grid.width = width;
        grid.height = height;
        grid.first_center = mean_click - turned({mean_steps.x * width, mean_steps.y * height}, grid.tilt);
    }
}

/// The number that letters or digits stand for, as a numbering's sign reads them.
int number_printed(const std::string& text, bool doubled)
{
    if (const auto number = parse_integer(text))
        return static_cast<int>(std::clamp<std::int64_t>(*number, 0, 1'000'000));
    int number = 0;
    for (const char letter : text.substr(0, 4))
        number = doubled ? (number == 0 ? 0 : 26 * (1 + (number - 1) / 26)) + letter - 'a' + 1 : number * 26 + letter - 'a' + 1;
    return number;
}

/// The ways in which a label can be two numbers: the first, what stands between, and the second.
std::vector<std::array<std::string, 3>> readings_of(const std::string& label)
{
    std::vector<std::array<std::string, 3>> readings;
    const auto is_number = [](const std::string& part) {
        return !part.empty() && (part.find_first_not_of("0123456789") == std::string::npos ||
                                 part.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos);
    };
    for (std::size_t cut = 1; cut < label.size(); ++cut) {
        const std::size_t gap = std::string_view("-_.").find(label[cut]) == std::string_view::npos ? 0 : 1;
        if (std::array reading{label.substr(0, cut), label.substr(cut, gap), label.substr(cut + gap)};
            is_number(reading[0]) && is_number(reading[2]))
            readings.push_back(std::move(reading));
    }
    std::ranges::stable_sort(readings, {},
                             [](const auto& reading) { return std::abs(std::ssize(reading[0]) - std::ssize(reading[2])); });
    return readings;
}

/// `ways` has a bit each for: rows first, columns descend, rows descend, unpadded, spreadsheet letters; and then the slant.
Grid numbered_as(Grid grid, Cell cell, const std::array<std::string, 3>& reading, unsigned ways)
{
    const bool was_shifted = is_shifted(grid, {});
    const bool rows_first = (ways & 1U) != 0;
    const auto sign = [&](const std::string& part, bool is_row) {
        if (!parse_integer(part))
            return std::string(is_row ? "r" : "c");
        return std::string((ways & 8U) != 0 ? 1 : part.size(), is_row ? 'R' : 'C');
    };
    grid.numbering = sign(reading[0], rows_first) + reading[1] + sign(reading[2], !rows_first);
    grid.columns_descend = (ways & 2U) != 0;
    grid.rows_descend = (ways & 4U) != 0;
    grid.doubled_letters = (ways & 16U) == 0;
    grid.oblique = static_cast<Grid::Slant>(ways / 32);
    for (int pass = 0; pass < 2; ++pass) {
        set_stagger(grid, was_shifted);
        const auto printed = printed_numbers(grid, cell);
        grid.first_column += number_printed(reading[rows_first ? 2 : 0], grid.doubled_letters) - printed.column;
        grid.first_row += number_printed(reading[rows_first ? 0 : 2], grid.doubled_letters) - printed.row;
    }
    set_stagger(grid, was_shifted);
    return grid;
}

/// The middle and the spread of each primary colour. A middle is not swayed by a number or a road printed in the cell.
using Looks = std::array<double, 6>;

Looks looks_of(const Picture& scan, Point center, double span)
{
    std::array<std::vector<double>, 3> channels;
    for (int ring = 1; ring <= 3; ++ring) {
        for (int step = 0; step < 6 * ring; ++step) {
            const auto color = scan.color_at(center + turned({0.125 * ring * span, 0}, 60.0 * step / ring + 15), span / 12);
            channels[0].push_back(color.red);
            channels[1].push_back(color.green);
            channels[2].push_back(color.blue);
        }
    }
    Looks looks{};
    for (std::size_t channel = 0; channel < 3; ++channel) {
        auto& values = channels.at(channel);
        std::ranges::sort(values);
        looks.at(channel) = values[values.size() / 2];
        looks.at(channel + 3) = (values[values.size() * 3 / 4] - values[values.size() / 4]) / 2;
    }
    return looks;
}

} // namespace

std::optional<Grid> fit_grid(Grid grid, const std::vector<Point>& clicks, Point scan)
{
    if (clicks.size() < first_clicked.size())
        return std::nullopt;
    const auto along = clicks[1] - clicks[0];
    const auto beneath = clicks[2] - clicks[0];
    const double ratio = length_of(along) / std::max(length_of(beneath), 1.0);
    const double lean = angle_of(beneath) - 90;
    if (length_of(along) < 4 || ratio < 0.6 || ratio > 1.6 || std::abs(angle_of(along)) > 45 || std::abs(lean) > 45)
        return std::nullopt;
    // Flat hexes zigzag along a row, and pointed ones down a column.
    const bool is_flat = std::abs(angle_of(along)) > 15;
    const auto other_shape = std::abs(lean) > 15 ? Grid::Shape::pointed_hex : Grid::Shape::square;
    grid.shape = is_flat ? Grid::Shape::flat_hex : other_shape;
    grid.oblique = grid.shape == Grid::Shape::square ? Grid::Slant::none : grid.oblique;
    grid.tilt = 0;
    const bool first_is_shifted = is_flat ? along.y < 0 : beneath.x < 0;
    set_stagger(grid, first_is_shifted);
    std::vector cells(first_clicked.begin(), first_clicked.end());
    fit_to_cells(grid, clicks, cells);
    Cell last{1, 1};
    while (cells.size() < clicks.size()) {
        cells.push_back(Lattice(grid).cell_at(clicks[cells.size()]));
        last = {std::max(last.column, cells.back().column), std::max(last.row, cells.back().row)};
        fit_to_cells(grid, clicks, cells);
    }
    if (const Lattice lattice(grid); clicks.size() == first_clicked.size())
        last = lattice.cell_at(scan - Point{0.8, 0.8} * lattice.span());
    constexpr int most_lines = 500;
    grid.columns = std::clamp(last.column + 1, 2, most_lines);
    grid.rows = std::clamp(last.row + 1, 2, most_lines);
    set_stagger(grid, first_is_shifted);
    if (grid.numbering == "CCRR" && std::max(grid.first_column + grid.columns, grid.first_row + grid.rows) > 100)
        grid.numbering = "CCCRRR";
    return grid;
}

std::optional<Grid> match_numbering(const Grid& grid, const std::vector<std::pair<Cell, std::string>>& labels)
{
    if (labels.empty())
        return grid;
    for (unsigned ways = 0; ways < (grid.shape == Grid::Shape::square ? 32U : 96U); ++ways) {
        for (const auto& reading : readings_of(fold(labels.front().second))) {
            auto guess = numbered_as(grid, labels.front().first, reading, ways);
            if (std::ranges::all_of(labels, [&](const auto& label) {
                    return fold(label_of(guess, label.first)) == fold(grid.prefix + label.second);
                }))
                return guess;
        }
    }
    return std::nullopt;
}

std::map<std::string, std::set<SpaceId>> suggest_terrain(const Sheet& sheet, const Picture& scan, const Pulse& pulse)
{
    std::vector<std::pair<Looks, const Area*>> examples;
    std::set<SpaceId> painted;
    std::set<std::string> taught;
    for (const auto& terrain : sheet.map().terrains) {
        for (const auto& id : terrain.spaces) {
            const auto space = sheet.board().find(id);
            if (const auto* spot = space ? sheet.spot_of(*space) : nullptr) {
                examples.emplace_back(looks_of(scan, spot->bounds.center(), sheet.span()), &terrain);
                painted.insert(spot->space);
                taught.insert(terrain.id);
            }
        }
    }
    if (taught.size() < 2)
        throw Unusable("First paint a few cells of each terrain, the default one too. The rest then get the terrain that they "
                       "look most like.");
    std::map<std::string, std::set<SpaceId>> suggested;
    for (const auto& spot : sheet.spots()) {
        if (spot.shape != Sheet::Spot::Shape::cell || painted.contains(spot.space))
            continue;
        pulse(static_cast<double>(&spot - sheet.spots().data()) / static_cast<double>(sheet.spots().size()));
        const auto looks = looks_of(scan, spot.bounds.center(), sheet.span());
        const auto unlikeness = [&](const auto& example) {
            double sum = 0;
            for (std::size_t trait = 0; trait < looks.size(); ++trait)
                sum += (looks[trait] - example.first[trait]) * (looks[trait] - example.first[trait]);
            return sum;
        };
        if (const auto* best = std::ranges::min(examples, {}, unlikeness).second; !best->is_default)
            suggested[best->id].insert(spot.space);
    }
    return suggested;
}

} // namespace provost::editor
