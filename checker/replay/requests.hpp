#pragma once

#include "checker/replay/header.hpp"

namespace provost {

struct History;

/// What one player may not do alone: a rewind past a roll or a secret, or an upgrade. The other side answers it.
struct Request {
    enum class Answer : std::uint8_t {
        awaited,
        agreed,
        refused,
        played_on, ///< with no word on it, as in format 1
        needless   ///< for the director's own
    };

    struct Roll {
        int move = 0;
        std::vector<int> dice; ///< none for a secret, or a move that was only declared
        int later_move = 0;    ///< the same move, played again
        std::vector<int> later_dice;
    };

    std::size_t entry = 0;
    Origin origin;
    std::string asker;
    int move = 0;            ///< the number in its line
    std::vector<Roll> rolls; ///< that a rewind takes back
    std::optional<Upgrade> upgrade;
    Upgrade former; ///< what the upgrade replaces
    Answer answer = Answer::awaited;
    std::string answerer;
    std::size_t answer_entry = 0;
    std::vector<Roll> void_rolls; ///< made after a rewind that was then refused

    /// "take back the dice of move 4 [6]"
    [[nodiscard]] std::string wish() const;
    /// Who asked for what, and what came of it.
    [[nodiscard]] std::string in_words() const;
};

std::string_view name_of(Request::Answer answer);

/// From the lines alone. An `@upgrade` back to the former rules is the refusal of one that awaits its answer.
std::vector<Request> read_requests(const History& history);

/// Whether the entry is a rewind that was refused, or was played on the strength of one.
bool is_refused(const std::vector<Request>& requests, std::size_t entry);

} // namespace provost
