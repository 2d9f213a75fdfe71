#include "module-format/geometry/sheet.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numbers>

namespace provost {
namespace {

constexpr double hex_spacing = std::numbers::sqrt3 / 2;

} // namespace

Point operator+(Point a, Point b)
{
    return {a.x + b.x, a.y + b.y};
}

Point operator-(Point a, Point b)
{
    return {a.x - b.x, a.y - b.y};
}

Point operator*(Point point, double factor)
{
    return {point.x * factor, point.y * factor};
}

double length_of(Point point)
{
    return std::hypot(point.x, point.y);
}

Point turned(Point point, double angle)
{
    const double radians = angle * std::numbers::pi / 180;
    return {point.x * std::cos(radians) - point.y * std::sin(radians), point.x * std::sin(radians) + point.y * std::cos(radians)};
}

Rect Rect::around(Point center, double width, double height)
{
    return {center.x - width / 2, center.y - height / 2, width, height};
}

bool Rect::holds(Point point) const
{
    return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

bool Rect::meets(const Rect& other) const
{
    return other.x <= x + width && x <= other.x + other.width && other.y <= y + height && y <= other.y + other.height;
}

Rect Rect::grown(double margin) const
{
    return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
}

Rect Rect::with(const Rect& other) const
{
    if (is_empty() || other.is_empty())
        return is_empty() ? other : *this;
    const Point corner{std::min(x, other.x), std::min(y, other.y)};
    return {corner.x, corner.y, std::max(x + width, other.x + other.width) - corner.x,
            std::max(y + height, other.y + other.height) - corner.y};
}

Rect Rect::within(const Rect& other) const
{
    const Point corner{std::max(x, other.x), std::max(y, other.y)};
    return {corner.x, corner.y, std::min(x + width, other.x + other.width) - corner.x,
            std::min(y + height, other.y + other.height) - corner.y};
}

Lattice::Lattice(Grid grid) : grid_(std::move(grid))
{
    const bool flat = grid_.shape == Grid::Shape::flat_hex;
    const bool pointed = grid_.shape == Grid::Shape::pointed_hex;
    const Point regular{flat ? hex_spacing : 1, pointed ? hex_spacing : 1};
    const double width = grid_.width.value_or(grid_.height.value_or(usual_span * regular.y) / regular.y * regular.x);
    const double height = grid_.height.value_or(width / regular.x * regular.y);
    span_ = std::min(width / regular.x, height / regular.y);
    first_ = grid_.first_center.value_or(Point{span_, span_});
    across_ = turned({width, 0}, grid_.tilt);
    down_ = turned({0, height}, grid_.tilt);

    constexpr double third = 1.0 / 3;
    corners_ = {{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}};
    if (flat)
        corners_ = {{-third, -0.5}, {third, -0.5}, {2 * third, 0}, {third, 0.5}, {-third, 0.5}, {-2 * third, 0}};
    if (pointed)
        corners_ = {{0, -2 * third}, {0.5, -third}, {0.5, third}, {0, 2 * third}, {-0.5, third}, {-0.5, -third}};
    for (auto& corner : corners_)
        corner = across_ * corner.x + down_ * corner.y;
}

Point Lattice::steps_to(Cell cell) const
{
    const double shift = (is_shifted(grid_, cell) ? 0.5 : 0) - (is_shifted(grid_, {}) ? 0.5 : 0);
    const bool flat = grid_.shape == Grid::Shape::flat_hex;
    return {cell.column + (flat ? 0 : shift), cell.row + (flat ? shift : 0)};
}

Point Lattice::center_of(Cell cell) const
{
    const auto steps = steps_to(cell);
    return first_ + across_ * steps.x + down_ * steps.y;
}

Cell Lattice::cell_at(Point point) const
{
    const auto upright = turned(point - first_, -grid_.tilt);
    const auto whole = [](double steps) { return static_cast<int>(std::lround(std::clamp(steps, -1e8, 1e8))); };
    const Cell guess{whole(upright.x / length_of(across_)), whole(upright.y / length_of(down_))};
    auto near = cells_around(grid_, guess);
    near.push_back(guess);
    return std::ranges::min(near, {}, [&](Cell cell) { return length_of(center_of(cell) - point); });
}

Sheet::Sheet(const Board& board, std::size_t map, Point scan)
    : board_(&board), map_(map), spot_by_space_(board.spaces().size()), extent_{0, 0, scan.x, scan.y}
{
    const auto& written = board.maps()[map];
    if (written.grid) {
        span_ = lattice_.emplace(*written.grid).span();
        const auto cells = std::int64_t{std::max(written.grid->columns, 0)} * std::max(written.grid->rows, 0);
        space_by_cell_.resize(static_cast<std::size_t>(std::min(cells, Board::most_spaces)));
        for (std::size_t index = 0; index < board.spaces().size(); ++index) {
            if (const auto& space = board.spaces()[index]; space.map == map && space.cell) {
                add(SpaceId(index), Spot::Shape::cell, lattice_->center_of(*space.cell));
                const int place = space.cell->column * written.grid->rows + space.cell->row;
                space_by_cell_[static_cast<std::size_t>(place)] = SpaceId(index);
            }
        }
    }
    cells_ = spots_.size();
    for (const bool placed : {true, false}) {
        for (const auto& space : written.spaces) {
            const auto id = board.find(space.id);
            const auto shape = space.is_box ? Spot::Shape::box : Spot::Shape::place;
            if (id && board[*id].map == map && spot_of(*id) == nullptr && space.center.has_value() == placed)
                add(*id, shape, space.center ? *space.center : next_free_place(size_of(shape)));
        }
    }
    add_tracks();
    if (extent_.is_empty())
        extent_ = {0, 0, 12 * span_, 8 * span_};
}

Point Sheet::size_of(Spot::Shape shape) const
{
    switch (shape) {
    case Spot::Shape::cell:
        return Point{1.2, 1.2} * span_;
    case Spot::Shape::box:
        return Point{4.2, 2.2} * span_;
    case Spot::Shape::place:
        return Point{0.6, 0.6} * span_;
    default:
        return {span_, span_};
    }
}

void Sheet::add(SpaceId space, Spot::Shape shape, Point center)
{
    const auto size = size_of(shape);
    spot_by_space_[space.index()] = spots_.size();
    spots_.push_back({space, shape, Rect::around(center, size.x, size.y)});
    // A cell may overhang its scan a little. The others need room for their names.
    const double margin = shape == Spot::Shape::place ? 0.7 : 0.35;
    if (map().image.empty() || !extent_.holds(center) || shape != Spot::Shape::cell)
        extent_ = extent_.with(spots_.back().bounds.grown(margin * span_));
}

Point Sheet::next_free_place(Point size)
{
    const double gap = 0.35 * span_;
    size = {std::max(size.x, 1.5 * span_), std::max(size.y, span_)};
    if (!free_row_)
        row_limit_ = extent_.x + std::max(extent_.width, 14 * span_);
    if (!free_row_ || free_row_->x + free_row_->width + gap + size.x > row_limit_)
        free_row_ = Rect{extent_.x, extent_.y + extent_.height, 0, 0};
    const Point center{free_row_->x + free_row_->width + gap + size.x / 2, free_row_->y + gap + size.y / 2};
    free_row_->width += gap + size.x;
    return center;
}

void Sheet::add_tracks()
{
    constexpr int longest_row = 20;
    for (const auto& track : map().tracks) {
        const auto count =
            static_cast<int>(std::clamp<std::int64_t>(std::int64_t{track.to} - track.from + 1, 0, Board::most_spaces));
        const int rows = (count + longest_row - 1) / longest_row;
        const Point size = Point{1.0 * std::min(count, longest_row), 1.0 * rows} * span_;
        const auto first = track.first_center ? *track.first_center : next_free_place(size) - (size - Point{span_, span_}) * 0.5;
        for (int place = 0; place < count; ++place) {
            const auto id = board_->find(fmt::format("{}-{}", track.id, track.from + place));
            const int row = place / longest_row;
            if (id && spot_of(*id) == nullptr)
                add(*id, Spot::Shape::track, first + Point{1.0 * (place % longest_row), 1.0 * row} * span_);
        }
    }
}

const Sheet::Spot* Sheet::spot_of(SpaceId space) const
{
    const auto place = spot_by_space_[space.index()];
    return place ? &spots_[*place] : nullptr;
}

std::optional<SpaceId> Sheet::space_at(Point point) const
{
    for (auto place = spots_.size(); place > cells_; --place) {
        if (const auto& spot = spots_[place - 1];
            spot.bounds.grown(spot.shape == Spot::Shape::place ? 0.1 * span_ : 0).holds(point))
            return spot.space;
    }
    const auto& grid = map().grid;
    if (!lattice_ || !grid || cells_ == 0)
        return std::nullopt;
    const auto cell = lattice_->cell_at(point);
    return is_on(*grid, cell) ? space_by_cell_[static_cast<std::size_t>(std::int64_t{cell.column} * grid->rows + cell.row)]
                              : std::nullopt;
}

std::pair<Point, Point> Sheet::side_between(const Spot& a, const Spot& b) const
{
    const auto from = a.bounds.center();
    const auto to = b.bounds.center();
    if (!lattice_ || a.shape != Spot::Shape::cell || b.shape != Spot::Shape::cell || length_of(to - from) > 1.3 * span_) {
        const auto half = turned(to - from, 90) * (0.2 * span_ / std::max(length_of(to - from), 1.0));
        return {(from + to) * 0.5 - half, (from + to) * 0.5 + half};
    }
    auto corners = lattice_->corners();
    std::ranges::sort(corners, {}, [&](Point corner) { return length_of(from + corner - to); });
    return {from + corners[0], from + corners[1]};
}

} // namespace provost
