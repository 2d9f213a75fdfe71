#pragma once

// From a pixel to the name that VASSAL gives it, quirks included.

#include "module-format/model/components.hpp"
#include "module-format/vassal/build_file.hpp"

namespace provost::vassal {

struct Box {
    Pixel corner;
    Pixel size;

    [[nodiscard]] bool holds(Pixel pixel) const
    {
        return pixel.x >= corner.x && pixel.y >= corner.y && pixel.x < corner.x + size.x && pixel.y < corner.y + size.y;
    }
};

Box bounds_of(const std::vector<Pixel>& outline);
bool encloses(const std::vector<Pixel>& outline, Pixel pixel);

/// A cell as the grid counts it, from 0 at its origin, before any numbering.
struct RawCell {
    int column = 0;
    int row = 0;

    bool operator==(const RawCell&) const = default;
};

Pixel pixel_at(Point point);

RawCell raw_cell_at(const CellGrid& grid, Pixel pixel);
/// The cell whose outline holds it. VASSAL names a hex by a rectangle, which takes in corners of its neighbours.
RawCell true_cell_at(const CellGrid& grid, Pixel pixel);
/// Of two grids on one board, such as those of two zones: whether their hexes lie on each other.
bool share_hexes(const CellGrid& one, const CellGrid& other);
Point center_of(const CellGrid& grid, RawCell cell);
/// Where VASSAL puts a counter that is dropped there. One that lies a pixel off does not stack with it.
Pixel snap_point_of(const CellGrid& grid, RawCell cell);
/// The numbers printed in it, with A as 0. Descending numbers count from the size of what holds the grid.
RawCell numbers_of(const CellGrid& grid, const Numbering& numbering, RawCell cell, Pixel holder_size);
std::string name_of(const Numbering& numbering, RawCell numbers);

/// Its size, or without its image one that holds all that is on it.
Pixel likely_size(const BoardPlan& board);

struct Location {
    std::string name;
    bool is_named = true; ///< false if the name needs the size of a board whose image is missing
    const BoardPlan* board = nullptr;
    Pixel on_board;
    const Zone* zone = nullptr;
    const CellGrid* grid = nullptr; ///< that has a cell for it
    const Region* region = nullptr;
    const Pile* deck = nullptr;
    bool is_on_known_board = true; ///< false if `on_board` too rests on such a size
    bool may_be_box = false;       ///< its zone lies on the grid but has one name for many cells, as a dead pile may
    int copy = 0;                  ///< of a board that is laid more than once
};

Location locate(const BoardPlan& board, Pixel pixel);

/// A map with the boards that a game has chosen for it. The plan must outlive it.
class MapLayout {
public:
    struct LaidBoard {
        const BoardPlan* plan = nullptr;
        Box box;
        bool is_reversed = false;

        [[nodiscard]] Point to_map(Point on_board) const;
    };

    /// With the boards that a new game would get.
    explicit MapLayout(const MapPlan& plan);

    /// From the words after BoardPicker in its command.
    void choose_boards(const Words& fields);

    [[nodiscard]] const MapPlan& plan() const { return *plan_; }
    [[nodiscard]] const std::vector<LaidBoard>& boards() const { return boards_; }
    [[nodiscard]] Pixel place_of(const Pile& pile) const;
    [[nodiscard]] Location locate(Pixel pixel) const;
    [[nodiscard]] bool has_boards_of(const MapLayout& other) const;

    /// The middle of its hex or numbered square. Nothing off the grid.
    [[nodiscard]] std::optional<Pixel> cell_center(Pixel pixel) const;
    /// The middles of the other hexes that a player might take it to be in: where it is on a hexside, or VASSAL misnames it.
    [[nodiscard]] std::vector<Pixel> other_cells(Pixel pixel) const;
    /// In hexes or squares, across the seams of boards too. Nothing unless both are on one grid.
    [[nodiscard]] std::optional<int> distance(Pixel from, Pixel to) const;

private:
    [[nodiscard]] const LaidBoard* board_at(Pixel pixel) const;

    const MapPlan* plan_;
    std::vector<LaidBoard> boards_;
};

/// One for each of the module's maps.
using Layout = std::vector<MapLayout>;

} // namespace provost::vassal
