#pragma once

#include "checker/vassal/clue_matcher.hpp"

namespace provost {

/// The one action that every binding has. It knows no phases, so a reading takes the Movement kit's in its place.
constexpr const char* plain_drag = "binding-move";

/// How an action looks in VASSAL.
enum class Gesture : std::uint8_t {
    none,    ///< it is no move of a player's own, or only answers a decision
    drag,    ///< a piece or a stack, and a path
    placing, ///< a piece and a space
    attack,  ///< it names an enemy
    touch,   ///< it names one piece, or nothing
    unseen   ///< a log does not tell its params
};

Gesture gesture_of(const Action& action);

/// Fills in a draft's params in each way that the clues make worth trying.
class MoveGuesser {
public:
    /// Answers whether to go on. It must leave the game as it finds it.
    using Visit = std::function<bool(const Move&)>;
    /// Pieces with a lower rank are tried first, and those with none never.
    using Rank = std::function<std::optional<std::size_t>(PieceId)>;

    MoveGuesser(const Evidence& evidence, Game& game, const ClueMatcher& matcher, Visit visit)
        : evidence_(evidence), game_(game), matcher_(matcher), visit_(std::move(visit))
    {
    }

    /// False if the visit stopped it.
    bool complete(const Move& draft);

    Rank rank = [](PieceId /*piece*/) { return 0; };
    bool follows_record = false; ///< a path or a space is where the record has the piece go, whatever the rules say
    bool has_tried_all = true;

private:
    bool go_on(const Move& draft, Datum arg);
    Data options_for(const Move& draft);
    Data ranked_pieces(const Move& draft);
    bool try_groups(const Move& draft);
    bool grow(const Move& draft, const Data& members, Table group, std::size_t next);
    Data destinations(const Move& draft);

    const Evidence& evidence_;
    Game& game_;
    const ClueMatcher& matcher_;
    Visit visit_;
    std::size_t visits_ = 0;
};

} // namespace provost
