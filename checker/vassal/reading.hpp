#pragma once

// One way of taking a VASSAL record for a game: the moves so far, and the clues that they account for.

#include "checker/vassal/evidence.hpp"

#include <deque>

namespace provost {

/// Where a reading departs from the rules or from the record. `reading_report` words it.
struct Flaw {
    enum class Sort : std::uint8_t {
        broken_rule,  ///< the judge objects to the move
        wrong_result, ///< what was done is not what the move brings about
        stray,        ///< no move accounts for the clue
        spare_roll,
        other_attack, ///< the roll fits only an attack that was not the one announced
        late,         ///< the turn track had already moved on
        passed_over,  ///< the opponent's phases went by with no step of his
        given_up      ///< the search ran out of budget
    };

    Sort sort = Sort::broken_rule;
    std::size_t clue = 0;
    std::vector<std::size_t> strays; ///< of a wrong result: what was done and not called for
    Words undone;                    ///< and what was called for and not done
    std::string doubt;               ///< why it accuses nobody
};

/// A link in the chain of a reading: a move, or something that is done to the game to keep up with the record.
struct ReadStep {
    static constexpr std::size_t none = npos;

    std::size_t before = none;
    std::size_t clue = 0; ///< that its deed began with, or that it accounts for
    std::optional<Move> move;
    std::vector<int> dice;
    std::vector<std::size_t> rolls; ///< the clues that those came from
    bool opens_deed = false;
    bool passes_question = false; ///< the one that waits is left unanswered
    std::vector<Position::Entry> forced;
    std::optional<Flaw> flaw;
};

/// Readings share their beginnings, so all their steps lie in one heap.
class ReadSteps {
public:
    std::size_t add(ReadStep step)
    {
        steps_.push_back(std::move(step));
        return steps_.size() - 1;
    }
    ReadStep& operator[](std::size_t place) { return steps_[place]; }
    const ReadStep& operator[](std::size_t place) const { return steps_[place]; }
    /// The places of the steps that lead from after `first` to `last`.
    [[nodiscard]] std::vector<std::size_t> chain(std::size_t last, std::size_t first = ReadStep::none) const;

private:
    std::deque<ReadStep> steps_;
};

/// What the rules call for, and the record does not show yet.
struct Owed {
    std::string words;
    std::optional<Question> question;
    std::optional<PieceId> piece;
    std::size_t clue = 0; ///< that brought it about
};

/// All of a reading but its game. It is small, and is copied at every branch of the search.
struct Tally {
    std::size_t cursor = 0;         ///< the first clue that is not accounted for
    std::vector<std::size_t> ahead; ///< later ones that are, in order
    std::size_t last = ReadStep::none;
    std::vector<Owed> owed;

    std::optional<SideId> floor;  ///< who made the latest move of his own, while his phases last
    int sending = -1;             ///< of that move
    int turn = 0;                 ///< likewise
    std::size_t phases_ended = 0; ///< since then, unbidden by the track
    std::optional<SideId> passed_over;
    std::pair<int, std::size_t> track{0, 0}; ///< turn and phase

    int oddness = 0;             ///< of two legal readings, that with less is the likelier
    int penalty = 0;             ///< of the one fault that a search may allow
    std::string doubt;           ///< why no later fault is an accusation
    std::vector<PieceId> spoilt; ///< those that were forced to follow the record
    bool has_spoilt_phase = false;

    [[nodiscard]] bool has_used(std::size_t clue) const { return clue < cursor || std::ranges::binary_search(ahead, clue); }
    void use(std::size_t clue);
    /// Whether it accounts for more, or as much at less cost.
    [[nodiscard]] bool beats(const Tally& other) const;
};

struct TurnReading {
    Game game;
    Tally tally;
};

/// How alike two readings must be to count as one.
enum class Likeness : std::uint8_t {
    whole,
    lasting, ///< but for what a phase's end resets, such as who has attacked
    outcome  ///< and for the time, and what the rules will work out afresh
};

std::uint64_t hash_of(const Game& game, const Tally& tally, Likeness likeness);

/// Plays a step again. Gives what the judge finds.
Findings play_again(Game& game, const ReadStep& step, Explanation* explanation = nullptr);

} // namespace provost
