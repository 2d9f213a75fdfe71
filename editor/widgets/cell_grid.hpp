#pragma once

#include "editor/document/tables.hpp"
#include "editor/widgets/widgets.hpp"

#include <wx/grid.h>

namespace provost::editor {

/// A spreadsheet's grid over cells that are kept elsewhere. What is typed goes into every selected cell of its column.
class CellGrid : public wxGrid {
public:
    struct Model {
        std::function<std::string(std::size_t row, std::size_t column)> text;
        std::function<void(std::size_t row, std::size_t column, wxGridCellAttr&)> style;
        std::function<void(const std::string& name, std::vector<CellEdit>)> apply;
        /// Draws a row's label, if it is a picture.
        std::function<void(std::size_t row, const Pen&, const Rect&)> picture;
    };

    CellGrid(wxWindow* parent, Model model);

    void resize(std::size_t rows, std::size_t columns);
    /// As wide as their first rows need.
    void fit_columns(int least);
    /// The selected ones, or else the one with the cursor; by row and column.
    [[nodiscard]] std::set<std::pair<std::size_t, std::size_t>> chosen_cells() const;
    [[nodiscard]] std::set<std::size_t> chosen_rows() const;

    /// Copies, pastes or clears for wxID_COPY, wxID_PASTE or wxID_DELETE. False for any other command.
    [[nodiscard]] bool perform(int command) const;

    void DrawRowLabel(wxDC& dc, int row) override;

private:
    class Table;

    void copy() const;
    /// One value fills the whole selection.
    void paste() const;
    void clear() const;
    void take_typed(std::size_t row, std::size_t column, const std::string& text) const;

    Model model_;
    Table* table_;
};

} // namespace provost::editor
