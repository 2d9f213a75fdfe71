#pragma once

#include "editor/widgets/widgets.hpp"

namespace provost::editor {

/// For a paint handler. The pen's unit is the window's own.
void paint_window(wxWindow& window, const std::function<void(const CairoPen&)>& draw);

/// Puts a surface of the screen's true pixels on a pen of the window's units.
void show_surface(const CairoPen& pen, const Surface& surface, double scale);

/// A window that shows a small drawing, made afresh each time. The drawing's unit is the same size on every screen.
class DrawingPanel : public wxWindow {
public:
    DrawingPanel(wxWindow* parent, std::function<void(const Pen&, const Rect&)> draw, long style = 0);

    [[nodiscard]] Point to_drawing(wxPoint point) const { return Point{1.0 * point.x, 1.0 * point.y} * (100.0 / FromDIP(100)); }
};

} // namespace provost::editor
