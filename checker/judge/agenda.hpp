#pragma once

#include "checker/script/interpreter.hpp"

namespace provost {

/// Carries a game on, through its agenda and its sequence of play, until it needs a player.
class Agenda {
public:
    using Finisher = std::function<void(const Unfinished&)>;

    Agenda(GameState& state, Interpreter& interpreter, Finisher finish)
        : state_(state), progress_(state.progress), interpreter_(interpreter), finish_(std::move(finish))
    {
    }

    /// Throws ScriptError if no player is ever needed.
    void run();
    /// Opens a phase without opening its turn.
    void start_in(std::size_t phase);

private:
    void settle(Work work);
    void take_step(Walk walk);
    /// False when the sequence waits for a player, or is over.
    bool advance();
    void open_turn();
    void note_if_on_enemy(const Piece& arrival);
    void consult_calendar();
    void seek_phase();
    void open_phase(std::size_t phase);
    void leave_phase(std::size_t phase);
    void close_turn();
    Datum evaluate_or(Function function, Datum otherwise);

    GameState& state_;
    Progress& progress_;
    Interpreter& interpreter_;
    Finisher finish_;
};

} // namespace provost
