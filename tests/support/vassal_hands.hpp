#pragma once

// Plays a game at random, and writes it down as two people would play it in VASSAL.

#include "module-format/vassal/record.hpp"
#include "tests/support/vassal_log.hpp"

namespace provost::testing {

/// One thing that a hand does.
struct Handling {
    enum class Sort : std::uint8_t { drag, removal, flip, roll, chat, track, undone_drag };

    Sort sort = Sort::drag;
    std::string side;
    std::string text; ///< a counter's id, a line of chat, or a phase's id
    std::string to;
    int number = 0;         ///< a die, or a turn
    bool is_result = false; ///< of a combat
};

/// One player's file.
using Sending = std::vector<Handling>;

/// It stops at the end of a player's turn, some time after the first combat. Empty if there is none.
/// With orders it plays those in place of random moves, and stops after them.
std::vector<Sending> play_by_hand(Game game, Chance& chance, const std::vector<Move>& orders = {});

/// Changes one handling so that the game is most likely illegal, and cuts it short soon after. Says what it did.
std::string plant_fault(std::vector<Sending>& sendings, const Game& start, Chance& chance);

/// The log must be at the game's start, and is left at the end of the last file.
std::vector<vassal::GameBytes> write_down(const std::vector<Sending>& sendings, VassalLog& log);

} // namespace provost::testing
