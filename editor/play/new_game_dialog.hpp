#pragma once

#include "checker/play/kept_games.hpp"
#include "editor/widgets/widgets.hpp"

namespace provost::editor {

/// Asks for the module, scenario, variants, settings and players. Nothing if it is cancelled.
std::optional<HeldGame> ask_for_new_game(wxWindow* parent, const KeptGames& kept);

} // namespace provost::editor
