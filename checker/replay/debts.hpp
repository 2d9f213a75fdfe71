#pragma once

// How far a record can be trusted, and who must do what before it can be trusted further.

#include "checker/replay/history.hpp"

namespace provost {

struct Debt {
    std::string side; ///< for a seal, with any seat
    std::string kind; ///< "seal", "link" or "opening"
    int move = 0;

    /// "red owes the link for move 5"
    [[nodiscard]] std::string in_words() const;
};

std::vector<Debt> debts_of(const History& history, bool is_over);

/// The dice mode, each seal, and what was asked of the other side.
Words trust_in_words(const History& history);

} // namespace provost
