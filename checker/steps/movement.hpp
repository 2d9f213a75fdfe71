#pragma once

#include "checker/state/ground.hpp"
#include "checker/steps/game_reader.hpp"

namespace provost {

/// What the terrain does to a unit's step, and how much the unit has to spend.
struct MovementCosts {
    struct Class {
        Query holds; ///< of a unit
        const Ground* ground = nullptr;
    };
    enum class Rounding : std::uint8_t { keep, down, up };

    const Ground* usual = nullptr;
    std::vector<Class> classes; ///< the first that fits counts
    PieceProperty spent;
    std::size_t movement = 0;  ///< among the values: a unit's allowance before it is rounded
    std::size_t allowance = 0; ///< and what is left of it
    Rounding rounding = Rounding::keep;

    [[nodiscard]] const Ground& ground_for(GameReader& game, PieceId unit) const;
    [[nodiscard]] Ground::Step step(GameReader& game, PieceId unit, SpaceId from, SpaceId to) const
    {
        return ground_for(game, unit).step(from, to);
    }
    /// A step that is barred has a price too, so that a path can be totalled.
    [[nodiscard]] double cost(GameReader& game, PieceId unit, SpaceId from, SpaceId to) const;
    [[nodiscard]] double points_left(GameReader& game, PieceId unit) const;
    /// The cost of a step that takes a whole move. It is too much for a unit that has no allowance, or has spent some.
    [[nodiscard]] double whole_move(GameReader& game, PieceId unit) const;
};

} // namespace provost
