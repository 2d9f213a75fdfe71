#include "editor/widgets/cell_grid.hpp"

#include "module-format/csv/csv.hpp"

namespace provost::editor {

class CellGrid::Table : public wxGridTableBase {
public:
    explicit Table(CellGrid& grid) : grid_(grid) {}

    int GetNumberRows() override { return rows; }
    int GetNumberCols() override { return columns; }
    wxString GetValue(int row, int column) override { return to_wx(grid_.model_.text(index(row), index(column))); }
    void SetValue(int row, int column, const wxString& value) override
    {
        grid_.take_typed(index(row), index(column), from_wx(value));
    }
    wxString GetColLabelValue(int column) override { return titles_[column]; }
    void SetColLabelValue(int column, const wxString& title) override { titles_[column] = title; }
    bool CanHaveAttributes() override { return true; }
    wxGridCellAttr* GetAttr(int row, int column, wxGridCellAttr::wxAttrKind /*kind*/) override
    {
        auto* attributes = new wxGridCellAttr;
        if (row >= 0 && column >= 0 && row < rows && column < columns)
            grid_.model_.style(index(row), index(column), *attributes);
        return attributes;
    }

    int rows = 0;
    int columns = 0;

private:
    static std::size_t index(int place) { return static_cast<std::size_t>(place); }

    CellGrid& grid_;
    std::map<int, wxString> titles_;
};

CellGrid::CellGrid(wxWindow* parent, Model model) : wxGrid(parent, wxID_ANY), model_(std::move(model)), table_(new Table(*this))
{
    SetName("cells");
    SetTable(table_, true);
    SetDefaultCellOverflow(false);
    SetDefaultCellAlignment(wxALIGN_LEFT, wxALIGN_CENTER);
    SetDefaultRowSize(FromDIP(model_.picture ? 38 : 28));
    SetRowLabelSize(model_.picture ? FromDIP(54) : 0);
    SetColLabelSize(FromDIP(28));
    SetGridLineColour(is_dark_theme() ? "#4a4a4a" : "#d9d9d9");
    SetCellHighlightColour(wxSystemSettings::GetColour(wxSYS_COLOUR_HIGHLIGHT));
    SetTabBehaviour(Tab_Wrap);
    DisableDragRowSize();
    // As in a spreadsheet, one click only selects. Otherwise a paste after it would all go into that cell.
    GetGridWindow()->Bind(wxEVT_LEFT_UP, [this](wxMouseEvent& event) {
        m_waitForSlowClick = false;
        event.Skip();
    });
    Bind(wxEVT_GRID_CELL_LEFT_DCLICK, [this](wxGridEvent&) {
        CallAfter([this] {
            if (CanEnableCellControl())
                EnableCellEditControl();
        });
    });
    Bind(wxEVT_KEY_DOWN, [this](wxKeyEvent& event) {
        const int key = IsCellEditControlEnabled() ? 0 : event.GetKeyCode();
        if (key == 'C' && event.GetModifiers() == wxMOD_CONTROL)
            copy();
        else if (key == 'V' && event.GetModifiers() == wxMOD_CONTROL)
            paste();
        else if (key == 'A' && event.GetModifiers() == wxMOD_CONTROL)
            SelectAll();
        else if (key == WXK_DELETE || key == WXK_BACK)
            GetEventHandler()->AddPendingEvent(wxCommandEvent(wxEVT_MENU, wxID_DELETE));
        else
            event.Skip();
    });
}

void CellGrid::resize(std::size_t rows, std::size_t columns)
{
    const auto change = [this](int& count, std::size_t wanted, int grown, int shrunk) {
        const int more = static_cast<int>(wanted) - count;
        count += more;
        wxGridTableMessage message(table_, more > 0 ? grown : shrunk, more > 0 ? more : count, -more);
        if (more != 0)
            ProcessTableMessage(message);
    };
    change(table_->rows, rows, wxGRIDTABLE_NOTIFY_ROWS_APPENDED, wxGRIDTABLE_NOTIFY_ROWS_DELETED);
    change(table_->columns, columns, wxGRIDTABLE_NOTIFY_COLS_APPENDED, wxGRIDTABLE_NOTIFY_COLS_DELETED);
    ForceRefresh();
}

void CellGrid::fit_columns(int least)
{
    for (int column = 0; column < GetNumberCols(); ++column) {
        int width = GetTextExtent(GetColLabelValue(column)).x * 8 / 7;
        for (int row = 0; row < std::min(GetNumberRows(), 60); ++row)
            width = std::max(width, GetTextExtent(GetCellValue(row, column)).x * 8 / 7);
        SetColSize(column, std::clamp(width + FromDIP(14), FromDIP(least), FromDIP(320)));
    }
}

std::set<std::pair<std::size_t, std::size_t>> CellGrid::chosen_cells() const
{
    std::set<std::pair<std::size_t, std::size_t>> cells;
    for (const auto& block : GetSelectedBlocks()) {
        for (int row = block.GetTopRow(); row <= block.GetBottomRow(); ++row) {
            for (int column = block.GetLeftCol(); column <= block.GetRightCol(); ++column)
                cells.emplace(row, column);
        }
    }
    if (cells.empty())
        cells.emplace(std::max(GetGridCursorRow(), 0), std::max(GetGridCursorCol(), 0));
    return cells;
}

std::set<std::size_t> CellGrid::chosen_rows() const
{
    std::set<std::size_t> rows;
    for (const auto& cell : chosen_cells())
        rows.insert(cell.first);
    return rows;
}

void CellGrid::take_typed(std::size_t row, std::size_t column, const std::string& text) const
{
    std::vector<CellEdit> edits{{row, column, text}};
    if (const auto cells = chosen_cells(); cells.contains({row, column})) {
        for (const auto& cell : cells) {
            if (cell.second == column && cell.first != row)
                edits.push_back({cell.first, column, text});
        }
    }
    model_.apply("Type in cells", std::move(edits));
}

bool CellGrid::perform(int command) const
{
    if (command == wxID_COPY)
        copy();
    else if (command == wxID_PASTE)
        paste();
    else if (command == wxID_DELETE)
        clear();
    return command == wxID_COPY || command == wxID_PASTE || command == wxID_DELETE;
}

void CellGrid::copy() const
{
    std::map<std::size_t, Words> by_row;
    for (const auto& [row, column] : chosen_cells())
        by_row[row].push_back(model_.text(row, column));
    std::vector<Words> rows;
    rows.reserve(by_row.size());
    for (auto& entry : by_row)
        rows.push_back(std::move(entry.second));
    set_clipboard_text(write_cells(rows, '\t'));
}

void CellGrid::paste() const
{
    const auto cells = chosen_cells();
    auto edits = edits_of_paste(clipboard_text(), cells.begin()->first, cells.begin()->second);
    if (edits.size() == 1) {
        const auto text = std::exchange(edits, {}).front().text;
        for (const auto& [row, column] : cells)
            edits.push_back({row, column, text});
    }
    model_.apply("Paste", std::move(edits));
}

void CellGrid::clear() const
{
    std::vector<CellEdit> edits;
    for (const auto& [row, column] : chosen_cells()) {
        if (!model_.text(row, column).empty())
            edits.push_back({row, column, ""});
    }
    model_.apply("Clear cells", std::move(edits));
}

void CellGrid::DrawRowLabel(wxDC& dc, int row)
{
    if (!model_.picture)
        return;
    const double scale = GetContentScaleFactor();
    const Rect room{0, 0, GetRowLabelSize() * scale, GetRowSize(row) * scale};
    const auto surface = make_surface(static_cast<int>(room.width), static_cast<int>(room.height));
    model_.picture(static_cast<std::size_t>(row), CairoPen(surface), room.grown(-2 * scale));
    dc.DrawBitmap(bitmap_of(surface, scale), 0, GetRowTop(row), true);
}

} // namespace provost::editor
