#pragma once

// A move, tried and taken back, for what its line in the log should say.

#include "checker/judge/game.hpp"

namespace provost {

struct Trial {
    Findings findings;
    Explanation explanation;
    std::vector<Term> results;
};

Trial try_with(Game& game, const Move& move, DiceSource& dice);

/// The results, as claims for a human reader. One that a log cannot spell exactly is left out.
std::vector<Term> claims_for(Game& game, Move move, const std::vector<int>& dice, const std::vector<Term>& results);

/// The comment on a move that breaks rules. Empty if it breaks none.
std::string confession(const Findings& findings, int move);

} // namespace provost
