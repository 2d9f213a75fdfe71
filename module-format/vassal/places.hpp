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
};

RawCell raw_cell_at(const CellGrid& grid, Pixel pixel);
Point center_of(const CellGrid& grid, RawCell cell);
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
};

Location locate(const BoardPlan& board, Pixel pixel);

/// A map with the boards that a game has chosen for it. The plan must outlive it.
class MapLayout {
public:
    struct LaidBoard {
        const BoardPlan* plan = nullptr;
        Box box;
        bool is_reversed = false;
    };

    /// With the boards that a new game would get.
    explicit MapLayout(const MapPlan& plan);

    /// From the words after BoardPicker in its command.
    void choose_boards(const Words& fields);

    [[nodiscard]] const MapPlan& plan() const { return *plan_; }
    [[nodiscard]] const std::vector<LaidBoard>& boards() const { return boards_; }
    [[nodiscard]] Pixel place_of(const Pile& pile) const;
    [[nodiscard]] Location locate(Pixel pixel) const;

private:
    const MapPlan* plan_;
    std::vector<LaidBoard> boards_;
};

/// One for each of the module's maps.
using Layout = std::vector<MapLayout>;

} // namespace provost::vassal
