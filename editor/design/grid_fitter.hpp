#pragma once

#include "editor/design/map_tools.hpp"
#include "editor/widgets/field_form.hpp"

namespace provost::editor {

/// Fits a grid to the hexes clicked on a scan, and its numbering to the numbers typed. The map shows the result as it forms,
/// and the module changes only when it is applied.
class GridFitter : public wxPanel {
public:
    GridFitter(wxWindow* parent, Workspace& workspace, MapCanvas& canvas, Part map, std::function<void()> on_done);

    /// Starts afresh from the map's own grid. The tool must not outlive the fitter.
    std::shared_ptr<Tool> start();

private:
    class Clicker;

    void add_click(Point point);
    void take_back();
    void update();
    void apply();
    void draw(const Pen& pen) const;

    Workspace& workspace_;
    MapCanvas& canvas_;
    Part map_;
    std::function<void()> on_done_;
    std::vector<Point> clicks_;
    std::optional<Grid> grid_;
    wxStaticText* advice_;
    FieldForm* numbers_;
    wxStaticText* summary_;
    wxButton* apply_;
};

} // namespace provost::editor
