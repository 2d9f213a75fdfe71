#pragma once

#include "checker/steps/game_reader.hpp"

namespace provost {

/// Which counters move, fight and block the enemy, and where those are. Its lists are in the order of the pieces' ids.
class Roster {
public:
    /// With no kinds, every counter that has a side is a unit.
    explicit Roster(Subset kinds = {}) : kinds_(std::move(kinds)) {}

    [[nodiscard]] bool is_unit(const Piece& piece) const { return piece.side && (kinds_.empty() || kinds_.has(piece.kind)); }
    [[nodiscard]] bool is_enemy(const Piece& piece, SideId side) const { return piece.side != side && is_unit(piece); }

    [[nodiscard]] std::vector<PieceId> on_map(GameReader& game, SideId side) const;
    [[nodiscard]] int count_on_map(const GameReader& game, SideId side) const;
    [[nodiscard]] std::vector<PieceId> next_to_enemies(GameReader& game, SideId side) const;
    /// Its units on the map that are in range of one of the hexes, and perhaps a few that are just beyond.
    [[nodiscard]] std::vector<PieceId> in_range(GameReader& game, SideId side, const std::vector<SpaceId>& hexes,
                                                int range) const;
    [[nodiscard]] std::vector<PieceId> friends(GameReader& game, SpaceId hex, SideId side) const;
    [[nodiscard]] std::vector<PieceId> enemies(GameReader& game, SpaceId hex, SideId side) const;
    /// Hex by hex.
    [[nodiscard]] std::vector<PieceId> enemies_beside(GameReader& game, SpaceId hex, SideId side) const;
    [[nodiscard]] bool holds_enemy(GameReader& game, SpaceId hex, SideId side) const;
    [[nodiscard]] bool is_next_to_enemy(GameReader& game, SpaceId hex, SideId side) const;
    [[nodiscard]] bool is_enemy_within(GameReader& game, SpaceId hex, SideId side, int range) const;

private:
    Subset kinds_;
};

/// Who holds a place.
struct Control {
    Roster roster;
    std::size_t held_by = 0; ///< among the properties of a space
    bool lasts = false;      ///< whether a place stays held when its units leave
    bool is_by_rule = false; ///< whether only that property counts, and not who stands there

    /// While enemies share a hex, it does not change hands.
    [[nodiscard]] Datum holder(GameReader& game, SpaceId hex) const;
};

/// Some hexes that a rule names.
struct Places {
    Control control;
    std::vector<SpaceId> hexes;

    /// Those in which a unit stands whose side is not marked as holding them.
    [[nodiscard]] std::vector<SpaceId> challenged(GameReader& game) const;
    [[nodiscard]] std::int64_t count_held(GameReader& game, SideId side) const;
    [[nodiscard]] std::int64_t count_units(GameReader& game, SideId side) const;
};

/// The figures that a counter shows once it has lost steps.
struct Factors {
    struct Reduction {
        std::string factor;
        std::string becomes;
        double after = 1; ///< so many steps lost
    };

    PieceProperty steps_lost;
    std::string steps;                 ///< the factor that each loss takes a point off
    std::vector<Reduction> reductions; ///< the first that fits counts

    /// As the counter shows it now, or with so many steps lost. It is 0 for a counter that has no such figure.
    [[nodiscard]] Datum of(GameReader& game, PieceId unit, std::string_view factor, std::optional<double> lost) const;
    /// None of the side's counters in play shows more.
    [[nodiscard]] double ceiling(GameReader& game, SideId side, std::string_view factor) const;
};

/// The unit's side, or else the mover's. Throws ScriptError if there is neither.
SideId acting_side(GameReader& game, PieceId unit);

} // namespace provost
