#pragma once

// Opening VASSAL's logs, from any window. These throw Unusable.

#include "editor/play/vassal_panel.hpp"

namespace provost::editor {

/// Finds the module, or asks for it. A log that follows on from those in a window is added to them.
void open_vassal_log(wxWindow* parent, const std::filesystem::path& log);
VassalPanel& show_vassal_game(wxWindow* parent, VassalPanel::Files files);
void choose_vassal_rules(wxWindow* window, const VassalPanel& panel);

} // namespace provost::editor
