#pragma once

#include "editor/design/view.hpp"

namespace provost::editor {

/// A view with a map on its canvas.
class SheetView : public View {
public:
    SheetView(wxWindow* parent, Workspace& workspace, const Topic& subject);

    bool perform(int command) override;
    /// Notes where the map was looked at, for the next view of it.
    void close_cells() override;

protected:
    /// Lays a map of the part's world out afresh, and gives its bare scene. With no such map there is no scene.
    std::optional<Scene> lay_out(const std::string& map);
    /// True if the scan has just come, so that the map needs laying out again.
    bool follow_scan();

    MapCanvas* canvas_;
    std::shared_ptr<const World> world_;

private:
    std::string map_;
    std::unique_ptr<Sheet> sheet_;
    std::shared_ptr<const Picture> scan_;
};

} // namespace provost::editor
