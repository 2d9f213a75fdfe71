#pragma once

// The counters that a board lists beside the map.

#include "checker/play/board_logic.hpp"
#include "module-format/art/face.hpp"

namespace provost {

struct CounterRow {
    std::string title;
    std::string details;
    std::optional<Look> face;
    std::optional<Look> other_side;
    bool is_chosen = false;
    std::function<void(const Pen&, const Rect&)> portrait; ///< in place of the faces
};

struct CounterView {
    static constexpr std::size_t most_rows = 150;

    std::string heading;
    std::vector<CounterRow> rows;
    std::vector<PieceId> pieces;         ///< of the first rows
    std::optional<Forecast::Line> chart; ///< to show in place of rows
};

/// What can be chosen and is not on this map; or else the chart in use, the stack that was clicked, or his hand.
CounterView counter_view(BoardLogic& logic, std::size_t map);
/// A click on one of its pieces.
void choose_counter(BoardLogic& logic, PieceId piece);

/// The part of a chart that the draft's dice will choose in, or that the last roll chose.
std::optional<Forecast::Line> chart_in_use(const BoardLogic& logic);

/// A space with its terrain, its properties and its counters.
std::string all_about(Game& game, SpaceId space);
/// The properties of the sides and the game, and the counters that are out of play: whose, and what.
std::vector<std::pair<std::string, std::string>> status_of(Game& game);

} // namespace provost
