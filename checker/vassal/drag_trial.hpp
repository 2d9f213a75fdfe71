#pragma once

#include "checker/judge/game.hpp"

namespace provost {

/// A move of which only the places where the counter was put down are known.
struct Drag {
    PieceId piece;
    std::optional<SideId> mover;
    std::span<const SpaceId> stops;
    std::span<const PieceId> midway; ///< others that have been put down only in passing
    std::vector<SpaceId> masked;     ///< where counters stand that the rules cannot see
    bool is_traced = false;          ///< its trail goes from hex to hex, so the stops are its path
    std::string doubt;               ///< why it may be no fault, whatever the rules say
    Explanation* explanation = nullptr;
};

/// Plays it as one of the actions, by a legal path if there is one. It accuses only when no reading of the drag is legal.
Findings try_drag(Game& game, const std::vector<const CompiledAction*>& actions, const Drag& drag);

} // namespace provost
