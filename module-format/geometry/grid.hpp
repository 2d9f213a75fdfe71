#pragma once

#include "module-format/model/components.hpp"

namespace provost {

/// A cell by its place on the sheet, from 0 at the top left, whatever is printed in it.
struct Cell {
    int column = 0;
    int row = 0;

    bool operator==(const Cell&) const = default;
};

bool is_on(const Grid& grid, Cell cell);

/// Whether a hex stands half a place out of line: lower if its top is flat, further right if it is pointed.
bool is_shifted(const Grid& grid, Cell cell);

/// The column and row numbers printed in a cell.
Cell printed_numbers(const Grid& grid, Cell cell);

std::string label_of(const Grid& grid, Cell cell);

/// Clockwise from north, those off the grid included.
std::vector<Cell> cells_around(const Grid& grid, Cell cell);

int distance(const Grid& grid, Cell a, Cell b);

/// The place in cells_around of the direction that points most nearly at `to`; the first on a tie.
std::size_t direction_to(const Grid& grid, Cell from, Cell to);

/// Each hex that the line between two centres goes through, or both where it runs along a hexside. Some may be off the grid.
std::vector<std::vector<Cell>> line_between(const Grid& grid, Cell from, Cell to);

} // namespace provost
