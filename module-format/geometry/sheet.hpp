#pragma once

// Where spaces are drawn. No rule depends on anything here.

#include "module-format/geometry/board.hpp"

namespace provost {

/// The size of a space, in pixels, where the map gives none.
constexpr double usual_span = 80;

Point operator+(Point a, Point b);
Point operator-(Point a, Point b);
Point operator*(Point point, double factor);
double length_of(Point point);
/// Clockwise, in degrees.
Point turned(Point point, double angle);

struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    static Rect around(Point center, double width, double height);
    [[nodiscard]] Point center() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] bool is_empty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] bool holds(Point point) const;
    [[nodiscard]] bool meets(const Rect& other) const;
    [[nodiscard]] Rect grown(double margin) const;
    /// The least that covers both.
    [[nodiscard]] Rect with(const Rect& other) const;
    [[nodiscard]] Rect within(const Rect& other) const;
};

/// A grid as it lies on the picture.
class Lattice {
public:
    explicit Lattice(Grid grid);

    /// A cell's centre in columns and rows from the first one's, which the stagger makes halves.
    [[nodiscard]] Point steps_to(Cell cell) const;
    [[nodiscard]] Point center_of(Cell cell) const;
    /// Clockwise, from a cell's centre.
    [[nodiscard]] const std::vector<Point>& corners() const { return corners_; }
    /// The nearest, on the grid or off it.
    [[nodiscard]] Cell cell_at(Point point) const;
    /// From one side of a cell to the opposite one.
    [[nodiscard]] double span() const { return span_; }

private:
    Grid grid_;
    Point first_;
    Point across_;
    Point down_;
    double span_;
    std::vector<Point> corners_;
};

/// One map of a board, laid out. Spaces with no place of their own are set in rows beneath the rest.
class Sheet {
public:
    struct Spot {
        enum class Shape : std::uint8_t { cell, place, box, track };
        SpaceId space;
        Shape shape = Shape::cell;
        Rect bounds;
    };

    /// The board must outlive the sheet. `scan` is the size of the map's picture, if it has one.
    Sheet(const Board& board, std::size_t map, Point scan = {});

    [[nodiscard]] const Board& board() const { return *board_; }
    [[nodiscard]] const Map& map() const { return board_->maps()[map_]; }
    [[nodiscard]] const std::optional<Lattice>& lattice() const { return lattice_; }
    [[nodiscard]] const std::vector<Spot>& spots() const { return spots_; }
    [[nodiscard]] const Rect& extent() const { return extent_; }
    /// The width of a cell, or of what would serve as one.
    [[nodiscard]] double span() const { return span_; }

    /// Null for a space of another map.
    [[nodiscard]] const Spot* spot_of(SpaceId space) const;
    [[nodiscard]] std::optional<SpaceId> space_at(Point point) const;
    /// The two ends of the side that neighbouring cells share.
    [[nodiscard]] std::pair<Point, Point> side_between(const Spot& a, const Spot& b) const;

private:
    void add(SpaceId space, Spot::Shape shape, Point center);
    void add_tracks();
    [[nodiscard]] Point size_of(Spot::Shape shape) const;
    Point next_free_place(Point size);

    const Board* board_;
    std::size_t map_;
    std::optional<Lattice> lattice_;
    double span_ = usual_span;
    std::vector<Spot> spots_;
    std::vector<std::optional<std::size_t>> spot_by_space_;
    std::vector<std::optional<SpaceId>> space_by_cell_;
    std::size_t cells_ = 0; ///< they come first among the spots
    Rect extent_;
    std::optional<Rect> free_row_;
    double row_limit_ = 0;
};

} // namespace provost
