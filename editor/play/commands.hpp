#pragma once

#include <wx/defs.h>

namespace provost::editor {

// The commands of a game's window that its panes also send.
constexpr int id_end_turn = wxID_HIGHEST + 101;
constexpr int id_comment = wxID_HIGHEST + 102;
constexpr int id_make_example = wxID_HIGHEST + 103;
constexpr int id_other_action = wxID_HIGHEST + 104;

} // namespace provost::editor
