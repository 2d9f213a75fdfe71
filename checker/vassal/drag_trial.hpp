#pragma once

#include "checker/game/game.hpp"

namespace provost {

/// A move of which only the places where the counter was put down are known.
struct Drag {
    PieceId piece;
    std::optional<SideId> mover;
    std::span<const SpaceId> stops;
    std::span<const PieceId> midway; ///< others that have been put down only in passing
    bool is_doubtful = false;        ///< the position changed while it was under way
    Explanation* explanation = nullptr;
};

/// Plays it as one of the actions, by a legal path if there is one. It accuses only when no reading of the drag is legal.
Findings try_drag(Game& game, const std::vector<const CompiledAction*>& actions, const Drag& drag);

} // namespace provost
