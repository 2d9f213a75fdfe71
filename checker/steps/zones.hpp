#pragma once

#include "checker/steps/units.hpp"

namespace provost {

/// Where zones of control reach, and whom they hinder.
struct Zones {
    Roster roster;
    Subset not_into;
    Subset not_out_of;
    Subset not_across;
    Subset except_across;
    Query is_barred;             ///< of a unit and a step, if zones do not reach where it could not move
    std::vector<Query> none;     ///< of a unit: it has no zone
    std::vector<Query> ignoring; ///< of a unit: it ignores the enemy's
    Words negated;               ///< the purposes for which a friend in the hex negates a zone

    /// Whether the unit's zone reaches a hex next to it.
    [[nodiscard]] bool exerts(GameReader& game, PieceId unit, SpaceId hex) const;
    /// Whether the hex is in a zone of one of the side's enemies.
    [[nodiscard]] bool covers(GameReader& game, SpaceId hex, SideId side) const;
    /// The same, unless a friend negates it for this purpose. Those of the `stack` negate nothing.
    [[nodiscard]] bool hinders(GameReader& game, SpaceId hex, SideId side, std::string_view purpose,
                               std::span<const PieceId> stack = {}) const;
    /// Whether it hinders this unit, which moves with a stack or else alone.
    [[nodiscard]] bool binds(GameReader& game, PieceId unit, SpaceId hex, std::string_view purpose,
                             std::span<const PieceId> stack = {}) const;
    /// Whether its step goes straight from one zone that binds it into another.
    [[nodiscard]] bool slips(GameReader& game, PieceId unit, SpaceId from, SpaceId to, std::span<const PieceId> stack = {}) const;
};

} // namespace provost
