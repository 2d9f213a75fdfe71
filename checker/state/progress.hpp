#pragma once

#include "checker/state/move.hpp"

namespace provost {

/// A decision that a side owes, or an offer that it may decline.
struct Question {
    SideId side;
    std::vector<const CompiledAction*> actions;
    Datum asked; ///< a table, with the params that are fixed and whatever else the module wants back with the answer
    bool is_offer = false;

    [[nodiscard]] const Table& fixed() const { return asked.get<Table>(); }
};

struct Firing {
    const CompiledEvent* event = nullptr;
    Data args;
};

/// Round 0 is the start of the turn.
struct Date {
    std::int64_t turn = 0;
    std::int64_t round = 0;

    auto operator<=>(const Date&) const = default;
};

struct Walk {
    std::vector<PieceId> pieces;
    std::vector<SpaceId> steps; ///< those still to take
    std::optional<SpaceId> at;  ///< where the last step left them
    bool halted = false;
};

/// A move whose `ensure` clauses wait for the end of its walk.
struct Unfinished {
    Move move;
    Datum asked;
};

using Work = std::variant<Question, Firing, Walk, Unfinished>;

/// What a side wants done in its absence: to play `answer`, or without one to decline offers of these actions (of any, if empty).
struct StandingOrder {
    SideId side;
    std::vector<const CompiledAction*> declined;
    std::optional<Move> answer;

    [[nodiscard]] bool declines(const Question& question) const
    {
        const auto is_declined = [this](const CompiledAction* action) { return declined.empty() || contains(declined, action); };
        return !answer && side == question.side && question.is_offer && std::ranges::all_of(question.actions, is_declined);
    }
    [[nodiscard]] bool may_answer(const Question& question) const
    {
        return answer && side == question.side && contains(question.actions, answer->action);
    }
};

/// Kept so that an opponent who believes the claim is not blamed for it.
struct WrongClaim {
    int move = 0;
    Origin origin;
    std::optional<SideId> side;
    std::vector<PieceId> pieces;
    int turn = 0;
    std::size_t phase = 0;
};

struct Ending {
    std::optional<SideId> winner;
    std::string reason;
};

/// All of a game's state but the Position. It is small, so a checkpoint copies it whole.
struct Progress {
    /// What the sequence of play does next, once the agenda is empty.
    enum class Stage : std::uint8_t { open_turn, seek_phase, play, close_phase, close_turn, over };

    int turn = 1;
    int round = 0;
    std::size_t phase = 0;
    std::size_t next_phase = 0;
    Stage stage = Stage::open_turn;
    std::vector<SideId> sides;  ///< of this phase
    std::vector<SideId> acting; ///< those that have not yet ended it
    std::optional<Ending> ending;
    std::vector<Work> agenda; ///< the last is settled first
    std::vector<std::pair<Date, Firing>> calendar;
    std::vector<StandingOrder> orders;
    std::vector<WrongClaim> wrong_claims;
    std::vector<Question> passed_over; ///< by the opponent, until the side that was asked next moves
    std::optional<Origin> doubt;       ///< the line since which the position may not be the players'
    std::vector<Holder> veiled;        ///< whose secret properties a move has set that is not open
    int last_move = 0;

    [[nodiscard]] const Question* question() const { return agenda.empty() ? nullptr : std::get_if<Question>(&agenda.back()); }

    [[nodiscard]] std::optional<SideId> phasing_side() const
    {
        if (!acting.empty())
            return acting.front();
        return sides.empty() ? std::nullopt : std::optional(sides.front());
    }
};

} // namespace provost
