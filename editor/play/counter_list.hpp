#pragma once

#include "checker/views/counter_view.hpp"
#include "editor/canvas/drawing_panel.hpp"
#include "module-format/art/print.hpp"

namespace provost::editor {

/// Counters one below the other, each with its other side and its properties.
class CounterList : public wxPanel {
public:
    using Row = CounterRow;

    static constexpr int row_height = 66;

    CounterList(wxWindow* parent, Renderer& renderer);

    void show(const std::string& heading, std::vector<Row> rows);
    /// In place of counters, and as large as there is room for.
    void show(const std::string& heading, Page picture);

    std::function<void(std::size_t row)> on_chosen;

private:
    void draw(const Pen& pen, const Rect& room) const;

    Renderer& renderer_;
    wxStaticText* heading_;
    wxScrolledWindow* scroller_;
    DrawingPanel* picture_;
    std::vector<Row> rows_;
    std::optional<Page> page_;
};

} // namespace provost::editor
