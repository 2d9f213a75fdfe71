#pragma once

#include "module-format/geometry/sheet.hpp"
#include "module-format/vassal/places.hpp"

namespace provost::vassal {

/// The name of the box that an import gives each board, for what lies on no space of it.
constexpr std::string_view elsewhere = "Elsewhere";

/// What a map's `vassal-board` holds. A board that a game lays more than once has a key for each copy.
std::string board_key(const MapPlan& map, const BoardPlan& board, int copy = 0);

/// From VASSAL's locations to the spaces of a module that was imported from it, or exported to it.
class SpaceFinder {
public:
    /// The board must outlive it.
    explicit SpaceFinder(const Board& board);

    [[nodiscard]] std::optional<SpaceId> find(const MapPlan& map, const Location& location) const;

private:
    [[nodiscard]] std::optional<SpaceId> named(const std::string& key, std::string_view name) const;

    const Board& board_;
    std::map<std::pair<std::string, std::string>, std::pair<const Grid*, Lattice>> grids_; ///< by board and zone
    std::map<std::pair<std::string, std::string>, SpaceId> names_; ///< by board, or by map alone, and name
    bool is_import_ = false;
};

} // namespace provost::vassal
