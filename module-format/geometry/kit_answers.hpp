#pragma once

// Holds a module's answers to what its kits ask for, and to what the game has.

#include "module-format/geometry/board.hpp"
#include "module-format/model/module.hpp"

namespace provost {

/// The ids that can answer an option of this sort. For a place they leave out single spaces.
Words possible_answers(const KitOption& option, const Contents& contents, const Board& board);

/// What is wrong with an answer, if anything. The fault has no origin.
std::optional<Fault> fault_in_answer(const KitOption& option, const std::string& answer, const Contents& contents,
                                     const Board& board);

/// The contents are composed.
void check_kit_answers(const Module& module, const Contents& contents, const Board& board, Faults& faults);

} // namespace provost
