#pragma once

// What a board says and offers beside the map.

#include "checker/play/board_logic.hpp"
#include "checker/views/prose.hpp"

namespace provost {

/// It does one of three things. It is good until the board changes.
struct Button {
    /// What only the window around the board can do.
    enum class Errand : std::uint8_t { none, end_turn, make_example, refuse_upgrade, play_through, every_rule };

    std::string label;
    std::string help;
    std::function<void()> press;
    Errand errand = Errand::none;
    std::vector<Button> menu;
};

/// In the present: what may be done. In the past: a move, its findings and its working.
struct TurnView {
    Prose prose;
    std::vector<Button> buttons;
    bool shows_prose = true; ///< a draft's form may take the place of either
    bool shows_buttons = true;
};

TurnView turn_view(BoardLogic& logic, bool shows_every_rule);

/// "Looking back at move 4: Turn 1, Red Movement"
std::string moment_shown(const BoardLogic& logic);

/// Those that he may take, with their labels.
std::vector<std::pair<Seat, std::string>> seat_choices(const BoardLogic& logic);

/// How many milliseconds a play-through stays on this place. Nothing where it stops: at a fault, and in the present.
std::optional<int> pause_here(const BoardLogic& logic);

/// What to ask before the turn is sent.
std::string question_on_sending(const BoardLogic& logic);

} // namespace provost
