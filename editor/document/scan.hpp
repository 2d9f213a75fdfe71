#pragma once

// Getting a map's data from its picture.

#include "module-format/art/picture.hpp"

#include <array>
#include <set>

namespace provost::editor {

/// The grid whose centres were clicked: the top left cell, the next in its row, the one beneath the first, and then any others,
/// each of which makes the fit finer. Of four or more, the furthest bound the grid; with three it fills the scan. It keeps
/// the numbering of `grid`. Nothing if the first three are not such cells.
std::optional<Grid> fit_grid(Grid grid, const std::vector<Point>& clicks, Point scan);

/// The cells of those first three clicks.
constexpr std::array<Cell, 3> first_clicked{{{0, 0}, {1, 0}, {0, 1}}};

/// The grid with a numbering that prints these labels in these cells, if there is one.
std::optional<Grid> match_numbering(const Grid& grid, const std::vector<std::pair<Cell, std::string>>& labels);

/// For each cell that no terrain lists, the terrain of the listed cell that looks most like it. Throws Unusable unless at least
/// two terrains list some.
std::map<std::string, std::set<SpaceId>> suggest_terrain(const Sheet& sheet, const Picture& scan, const Pulse& pulse = no_pulse);

} // namespace provost::editor
