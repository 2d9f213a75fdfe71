#pragma once

// Opening and starting games, from any window. These throw Unusable.

#include "checker/play/kept_games.hpp"
#include "checker/tournament/audit.hpp"
#include "editor/widgets/widgets.hpp"

namespace provost::editor {

/// By its name, or else by what is in it.
bool is_game_file(const std::filesystem::path& path);
bool has_open_game();

void start_game(wxWindow* parent);
void open_game(wxWindow* parent, const std::filesystem::path& path);
void ask_and_open_game(wxWindow* parent);
void paste_game(wxWindow* parent);
void choose_kept_game(wxWindow* parent);
void edit_module_folders(wxWindow* parent);
void show_own_key(wxWindow* parent);
void back_up_games(wxWindow* parent);
void restore_games(wxWindow* parent);
/// Shows what another version of its module would change, and moves the game to it if the user wants.
void upgrade_game(wxWindow* parent, const HeldGame& held, const std::string& author);
void refuse_upgrade(wxWindow* parent, const HeldGame& held, const std::string& author);

/// For its director, at a finding if one is given.
void open_audited_game(wxWindow* parent, const AuditPlan& plan, const AuditedGame& game, const Finding* finding);

} // namespace provost::editor
