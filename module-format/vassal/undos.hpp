#pragma once

#include "module-format/vassal/record.hpp"

namespace provost::vassal {

/// Marks what an undo takes back among the file's steps. Where undos are not marked, a step that puts back just what the last
/// one moved is taken for one.
void take_back_moves(Step& step, GameFile& file);

/// An undo repeats the chat that it takes back, after words that depend on the player's language. An empty line stands for a
/// roll with no report.
void take_back_rolls(Step& undo, const Words& chat, GameFile& file);

} // namespace provost::vassal
