#pragma once

// The answers that a player's Provost gives without asking him: his opponent's by standing order, and his own where they are
// forced.

#include "checker/play/open_log.hpp"

namespace provost {

/// For the question that waits, if one is to be given now by `holder`, a folded side.
std::optional<Move> automatic_answer(const OpenLog& log, const std::string& holder);

bool rolls_dice(Game& game, const Move& move);
/// Whether it does so, or an answer that standing orders then give with nobody's choice.
bool sets_off_dice(const OpenLog& log, const Move& move, const std::string& holder);

} // namespace provost
