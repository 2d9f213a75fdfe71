#pragma once

#include "checker/vassal/reading.hpp"

namespace provost {

/// Holds what the rules have done to a piece against what the record goes on to show of it.
class ClueMatcher {
public:
    /// For a deed that began with a clue of this sending. All must outlive it.
    ClueMatcher(const Evidence& evidence, Game& game, Tally& tally, int sending)
        : evidence_(evidence), game_(game), tally_(tally), sending_(sending)
    {
    }

    /// Players finish a combat in the next sending, or in a later one if nothing else comes first.
    [[nodiscard]] bool is_in_reach(std::size_t clue) const
    {
        return evidence_.clues[clue].sending <= sending_ + 1 || is_next(clue);
    }
    /// The piece's next clues of one sort, as far as they are in reach and no roll parts them.
    [[nodiscard]] std::vector<std::size_t> upcoming(PieceId piece, Clue::Sort sort, std::size_t slot = 0) const;
    [[nodiscard]] bool has_upcoming(PieceId piece) const;
    /// Where the record has it, by the clues that are accounted for.
    [[nodiscard]] std::optional<SpaceId> place_seen(PieceId piece) const;

    /// These use up the clues that bring the record into line with the game. False if there are none such.
    bool match_place(PieceId piece);
    bool match_signs(PieceId piece);
    /// "Guards is eliminated", for each way in which the record lags behind the game.
    [[nodiscard]] Words lags_of(PieceId piece) const;
    /// Brings the game into line with the record.
    void force(PieceId piece);

private:
    [[nodiscard]] bool is_next(std::size_t clue) const;
    [[nodiscard]] const Clue* last_used(PieceId piece, Clue::Sort sort, std::size_t slot) const;
    /// With what the record shows of each.
    [[nodiscard]] std::vector<std::pair<Sign, Datum>> signs_amiss(PieceId piece) const;
    template <class Test>
    bool use_up_to(const std::vector<std::size_t>& clues, Test test);

    const Evidence& evidence_;
    Game& game_;
    Tally& tally_;
    int sending_;
};

/// Those whose places or properties have changed since the journal had this length.
std::vector<PieceId> pieces_touched(const Position& position, std::size_t journal_length);

} // namespace provost
