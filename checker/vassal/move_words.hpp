#pragma once

// A reading, as a player would say it.

#include "checker/vassal/evidence.hpp"

namespace provost {

/// "1st Foot and Jäger attack Guards", before the move is played.
std::string words_for(const Move& move, const Game& game);
/// "Red to retreat (Guards)"
std::string words_for(const Question& question, const Game& game);
/// "Guards is moved to 0704"
std::string words_for(const Clue& clue, const Game& game);
/// "odds 1:1, outcome DR"
std::string results_in(const Explanation& working, const Game& game);
/// A sentence for each piece that has left the map or been turned over since the journal had this length.
Words losses_since(std::size_t journal_length, Game& game);

/// All that it names, at any depth.
std::vector<PieceId> pieces_concerned(const Question& question);

} // namespace provost
