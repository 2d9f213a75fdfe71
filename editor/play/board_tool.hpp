#pragma once

#include "checker/play/board_logic.hpp"
#include "editor/canvas/map_canvas.hpp"

namespace provost::editor {

/// Selects, picks and drags counters on one map, and draws over it what the move being made may do.
std::shared_ptr<Tool> make_board_tool(MapCanvas& canvas, Renderer& renderer, BoardLogic& logic);

} // namespace provost::editor
