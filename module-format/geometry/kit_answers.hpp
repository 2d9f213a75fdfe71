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

/// The texts that the module's counters have for a property, and that a condition's word stands for. Its heavy-cavalry is their
/// "Heavy Cavalry".
Words texts_meant_by(const std::string& word, const std::string& property, const Contents& contents);

/// Whether the module's own Lua holds the word, or a scenario sets a property of that name.
bool own_logic_mentions(const Contents& contents, std::string_view word);

/// The contents are composed.
void check_kit_answers(const Module& module, const Contents& contents, const Board& board, Faults& faults);

} // namespace provost
