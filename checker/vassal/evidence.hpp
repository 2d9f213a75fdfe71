#pragma once

// What hands did to counters in a VASSAL record, in the terms of the rules.

#include "checker/vassal/declaration.hpp"
#include "checker/vassal/happening.hpp"
#include "checker/vassal/mirror.hpp"

namespace provost {

/// One thing that the record shows, and that a reading must account for.
struct Clue {
    enum class Sort : std::uint8_t { roll, place, sign, track };

    Sort sort = Sort::roll;
    Happening happening;
    int sending = 0; ///< counts the files, and within one each change of player
    std::optional<SideId> player;
    std::string excuse; ///< why it is no fault if nothing accounts for it

    PieceId piece;
    std::optional<SpaceId> to; ///< nothing for anywhere off the map
    std::vector<SpaceId> via;  ///< by its trail
    std::size_t slot = 0;      ///< of the property that a sign shows
    Datum shown;
    std::vector<Position::Entry> factors; ///< those that a binding gives for the face that is now up

    Declaration declared; ///< of a roll

    int turn = 0; ///< of the track
    std::size_t phase = 0;

    [[nodiscard]] bool is_like(const Clue& other) const { return sort == other.sort && slot == other.slot; }
};

/// A property that shows on a counter: by which side is up, or by a figure that players can change.
struct Sign {
    std::size_t slot = 0;
    std::string trait; ///< empty for the side that is up
};

struct Evidence {
    /// How a piece looks as the first file starts.
    struct Look {
        std::optional<SpaceId> at;
        std::vector<std::pair<Sign, Datum>> signs;
    };

    std::vector<Clue> clues;
    std::vector<std::vector<std::size_t>> of_piece; ///< places among the clues
    std::vector<std::optional<Look>> start;         ///< nothing for a piece that has no counter in VASSAL
    std::map<PieceId, std::size_t> counters;        ///< of the record
    std::vector<std::pair<Happening, std::string>> uncovered;
    std::map<PieceId, std::vector<std::size_t>> flips; ///< the clues that bring factors
    std::string gap;                                   ///< in the binding, which would make any reading a guess

    [[nodiscard]] bool shows(PieceId piece) const { return piece.index() < start.size() && start[piece.index()]; }
};

/// The mirror ties counters to pieces. The record must outlive the evidence.
Evidence gather_evidence(const vassal::Record& record, const VassalBinding& binding, Mirror& mirror);

/// Where VASSAL would show it. Boxes are as much off the map as the dead pile, since players use them as they please.
std::optional<SpaceId> place_shown(const Game& game, PieceId piece);

/// Changes stored properties until the sign shows this, if any such change will do.
void make_show(Game& game, PieceId piece, std::size_t slot, const Datum& shown);

} // namespace provost
