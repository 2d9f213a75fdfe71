#pragma once

// A game in progress, as the renderer's plain scene.

#include "checker/game/game.hpp"
#include "module-format/art/scene.hpp"

namespace provost {

/// The pieces that stand on a sheet of the game's own board, arranged.
std::vector<Token> tokens_of(const Sheet& sheet, Game& game);

/// The spaces that a move names, and those of the pieces that it names, as they stand before it.
std::vector<SpaceId> spaces_of(const Move& move, const Position& position);

/// Selects the pieces that a move names, and adds its paths as arrows.
void show_move(Scene& scene, const Move& move, const Position& position);

/// Where to point for a finding on a move: the step that broke the rule, or else the end of the path, or the first space named.
std::optional<SpaceId> offending_space(const Finding& finding, const Move& move, const Position& position);

} // namespace provost
