#pragma once

#include "checker/vassal/move_guesses.hpp"

#include <unordered_map>

namespace provost {

/// What a search will put up with.
enum class Tolerance : std::uint8_t {
    strict,
    lenient,   ///< no rule is broken, but the turn track, the chat and the order of the rolls count for nothing
    one_fault, ///< to find the nearest reading
    anything   ///< to get past what could not be searched
};

/// Finds the ways in which a reading can go on to the end of its phase, or of the record.
class PhaseSearch {
public:
    struct Brief {
        const Evidence& evidence;
        ReadSteps& steps;
        const std::map<std::size_t, std::string>& picks; ///< by roll: the move that the reviewer chose
        Tolerance tolerance = Tolerance::strict;
        bool is_thorough = false; ///< whether it spends its whole budget on other ways, once it has found one
    };

    struct Found {
        std::vector<TurnReading> ways;
        std::optional<TurnReading> furthest;                    ///< of those that come to a dead end
        std::vector<std::pair<std::size_t, std::size_t>> twins; ///< the last steps of two ways that lead to one position
        bool has_tried_all = true;
        const Property* assumed = nullptr; ///< one whose value is only a guess, if the rules read any
    };

    PhaseSearch(const Brief& brief, const TurnReading& start);
    Found run();

private:
    /// A move of a player's own, with all the decisions that follow from it.
    struct Deed {
        std::size_t clue = 0; ///< that it must account for, unless it ends a phase
        std::size_t journal_length = 0;
        std::vector<PieceId> named;
        bool ends_phase = false;
        bool may_roll = true;
        int cost_of_error = 0; ///< if its result was not carried out; 0 where that is not considered
        bool must_err = false;
        Words undone; ///< the decisions that lapsed
    };

    /// How likely it looks that a roll was for an attack, from the likeliest down.
    enum class Promise : std::uint8_t {
        fits,
        idle, ///< it has no effect, and none is shown
        other_losses,
        unseen, ///< it has an effect, and none is shown
        at_odds
    };

    // phase_search.cpp: from one clue to the next.
    void go_on(Tally tally);
    void try_tidy_ways();
    bool follow_flips(Tally& tally);
    bool has_been_here(const Tally& tally);
    void take_track(Tally tally);
    void end_phase(Tally tally);
    [[nodiscard]] bool has_had_floor(const Tally& tally, SideId side) const;
    void keep(const Tally& tally, bool is_likely);
    void note_dead_end(const Tally& tally);
    [[nodiscard]] TurnReading reading_with(const Tally& tally) const;
    void take_stray(Tally tally);
    [[nodiscard]] bool may_err(const Tally& tally) const;
    [[nodiscard]] bool is_spent() const { return effort_ > budget_; }
    [[nodiscard]] const Clue& clue_at(std::size_t place) const { return brief_.evidence.clues[place]; }
    [[nodiscard]] std::vector<Move> drafts_for(Gesture gesture, std::optional<SideId> player) const;
    ClueMatcher matcher_for(Tally& tally, std::size_t clue) { return {brief_.evidence, game_, tally, clue_at(clue).sending}; }
    void add_step(Tally& tally, ReadStep step);
    void add_flaw(Tally& tally, Flaw flaw, int penalty = 0);

    // phase_search_deeds.cpp: one deed, from its first move until the record shows its result.
    /// Each of these leaves the game as it was. They are true if the deed came to its end.
    bool begin(const Move& move, Tally tally, Deed deed, int cost_of_breach = 0);
    bool play(const Move& move, Tally tally, const Deed& deed, bool opens_deed, int cost_of_breach);
    bool carry_on(const Tally& tally, const Deed& deed);
    bool answer(const Tally& tally, const Deed& deed, bool breaks_rules);
    bool leave_question(Tally tally, Deed deed, bool is_owed);
    bool close(Tally tally, const Deed& deed);
    [[nodiscard]] bool leaves_loose_ends(const Tally& tally, const Deed& deed) const;
    bool close_wrongly(Tally tally, const Deed& deed);
    [[nodiscard]] bool may_be_owed(const Deed& deed) const;

    // phase_search_rolls.cpp
    void take_roll(const Tally& tally);
    bool try_attacks(const Tally& tally, std::size_t clue);
    Promise promise_of(const Move& attack, const Tally& tally, std::size_t roll, const ClueMatcher& matcher);
    [[nodiscard]] std::optional<std::size_t> rank_of(PieceId piece, const Tally& tally, const Clue& clue,
                                                     std::optional<SpaceId> near) const;
    bool try_each_leader(const Move& attack, const Tally& tally, std::size_t clue);
    bool try_attack(const Move& attack, Tally tally, std::size_t clue);
    void try_illegal_attacks(const Tally& tally);
    [[nodiscard]] std::size_t urgency_of(PieceId piece, const Tally& tally) const;

    // phase_search_drags.cpp
    /// True if some drag of this batch is a legal move.
    bool take_drags(const Tally& tally);
    bool take_drag(const Tally& tally, std::size_t clue);
    [[nodiscard]] std::vector<std::size_t> run_from(const Tally& tally, std::size_t clue) const;
    bool try_march(Tally tally, const Move& draft, std::span<const std::size_t> run, int cost_of_breach = 0);
    bool try_placing(const Tally& tally, const Move& draft, const std::vector<std::size_t>& run);
    bool take_faulty_drag(const Tally& tally);
    bool take_touch(const Tally& tally);

    const Brief& brief_;
    Game game_;
    Tally start_;
    Progress opening_;
    Found found_;
    std::unordered_map<std::uint64_t, std::size_t> ways_; ///< by hash: places among those found
    std::unordered_map<std::uint64_t, Tally> visited_;
    std::vector<Move> attacks_at_start_;
    std::map<std::size_t, std::size_t> put_off_; ///< the drags that were no legal move, with the step after which that was
    int effort_ = 0;
    int budget_ = 0;
    int depth_ = 0;
    bool has_likely_way_ = false;
    bool is_picky_ = false; ///< only attacks that account for all that is done to their pieces are followed
};

/// What the nearest reading is chosen by. A slip in the move that was plainly meant costs least.
namespace penalty {
constexpr int own_move = 10;
constexpr int answer = 20;
constexpr int announced_result = 30;
constexpr int announced_attack = 33;
constexpr int result_of_fewer = 36;
constexpr int attack = 40;
constexpr int untimely_move = 45;
constexpr int result = 50;
constexpr int others_move = 60;
constexpr int stray = 70;
constexpr int spare_roll = 90;
} // namespace penalty

} // namespace provost
