#pragma once

#include "editor/design/workspace.hpp"

namespace provost::editor {

/// Counters that wait beside the map. Click selects, with Ctrl or Shift several, and a drag carries them off.
class Tray : public DrawingPanel {
public:
    Tray(wxWindow* parent, const Workspace& workspace);

    void show(std::vector<Token> tokens, std::string if_empty);
    [[nodiscard]] std::vector<Token> selected() const;
    void select_none();

    /// With the pointer's place on the screen. A drop follows the last drag; one with no place is abandoned.
    std::function<void(wxPoint)> on_drag;
    std::function<void(std::optional<wxPoint>)> on_drop;

private:
    void draw(const Pen& pen, const Rect& room);
    [[nodiscard]] int columns() const;
    [[nodiscard]] std::optional<std::size_t> token_at(wxPoint point) const;
    void scroll_to(int row);
    void on_press(const wxMouseEvent& event);
    void on_motion(const wxMouseEvent& event);

    const Workspace& workspace_;
    std::vector<Token> tokens_;
    std::string if_empty_;
    int first_row_ = 0;
    std::size_t anchor_ = 0;
};

} // namespace provost::editor
