#pragma once

#include "editor/widgets/menus.hpp"

namespace provost::editor {

/// The Help menu: the pages of the manual, which open in a window of their own, and About.
std::vector<Command> help_commands(wxWindow* parent);

} // namespace provost::editor
