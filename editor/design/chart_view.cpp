#include "editor/design/view.hpp"
#include "editor/widgets/cell_grid.hpp"

#include <fmt/core.h>

#include <ranges>

namespace provost::editor {
namespace {

class ChartView : public View {
public:
    ChartView(wxWindow* parent, Workspace& workspace, const Topic& subject)
        : View(parent, workspace, subject), table_(project()[part()])
    {
        grid_ = new CellGrid(
            this, {[this](std::size_t row, std::size_t column) { return holds(row, column) ? table_.cells()[row][column] : ""; },
                   [this](std::size_t row, std::size_t column, wxGridCellAttr& cell) { style(row, column, cell); },
                   [this](const std::string& name, std::vector<CellEdit> edits) {
                       const auto how = project().world(part())->contents.uses.empty() ? ChartTable::Keys::for_lua
                                                                                       : ChartTable::Keys::as_printed;
                       change(name, [how, is_paste = name == "Paste", edits = std::move(edits)](ChartTable& table) {
                           is_paste ? table.paste(edits, how) : table.set(edits, how);
                       });
                   }});
        grid_->HideColLabels();
        grid_->EnableEditing(!part().is_borrowed);
        flaws_text_ = make_label(this, "");
        flaws_text_->SetName("flaws");
        flaws_text_->SetForegroundColour(alarm_color());
        notes_ = make_hint(this, "");
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(make_buttons(), wxSizerFlags().Expand().Border());
        column->Add(grid_, wxSizerFlags(1).Expand());
        column->Add(notes_, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxTOP));
        column->Add(flaws_text_, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxTOP));
        column->Add(make_look_up(), wxSizerFlags().Expand().Border());
        SetSizer(column);
    }

    void refresh(Workspace::Change change) override
    {
        if (change != Workspace::Change::contents)
            return;
        const auto& chart = project()[part()];
        table_ = ChartTable(chart);
        flaws_ = table_.flaws();
        // One more each way, to type into.
        grid_->resize(table_.cells().size() + 1, table_.cells().front().size() + 1);
        grid_->fit_columns(64);
        Words messages;
        for (const auto& flaw : flaws_ | std::views::take(3))
            messages.push_back(flaw.message);
        flaws_text_->SetLabelText(to_wx(join(messages, "\n")));
        flaws_text_->Show(!messages.empty());
        Words notes;
        for (const auto& note : project().children_of(part(), "note"))
            append(notes, split_words(project()[note].text));
        notes_->SetLabelText(
            to_wx(notes.empty() ? "Headings go in the top row and the left column, as they are printed: Woods, 2-3, 6+ or 2:1."
                                : join(notes, " ")));
        notes_->SetToolTip(notes_->GetLabelText());
        row_key_->SetHint(to_wx(chart.get("row-heading").empty() ? "row" : chart.get("row-heading")));
        column_key_->SetHint(to_wx(chart.get("column-heading").empty() ? "column" : chart.get("column-heading")));
        look_up();
    }

    void close_cells() override { grid_->DisableCellEditControl(); }

    bool perform(int command) override { return grid_->perform(command); }

private:
    [[nodiscard]] bool holds(std::size_t row, std::size_t column) const
    {
        return row < table_.cells().size() && column < table_.cells().front().size();
    }

    wxSizer* make_buttons()
    {
        auto* buttons = new wxBoxSizer(wxHORIZONTAL);
        const auto add_button = [&](const char* label, const char* icon_name, const char* name, bool of_rows,
                                    void (ChartTable::*edit)(std::size_t)) {
            auto* button = make_button(this, label, icon_name, name, [=, this] {
                workspace_.flush();
                std::set<std::size_t> lines;
                for (const auto& [row, column] : grid_->chosen_cells())
                    lines.insert(of_rows ? row : column);
                grid_->ClearSelection();
                change(name, [=](ChartTable& table) {
                    for (const auto line : std::views::reverse(lines))
                        (table.*edit)(line);
                });
            });
            button->SetName(name);
            button->Enable(!part().is_borrowed);
            buttons->Add(button, wxSizerFlags().Border(wxRIGHT));
        };
        add_button("Row", "add", "Insert row", true, &ChartTable::insert_row);
        add_button("Column", "add", "Insert column", false, &ChartTable::insert_column);
        add_button("Row", "delete", "Delete row", true, &ChartTable::remove_row);
        add_button("Column", "delete", "Delete column", false, &ChartTable::remove_column);
        buttons->Add(make_hint(this, "Paste a whole table into the corner."), wxSizerFlags(1).CenterVertical().Border(wxLEFT));
        return buttons;
    }

    wxSizer* make_look_up()
    {
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(make_label(this, "Try a look-up"), wxSizerFlags().CenterVertical().Border(wxRIGHT));
        for (const auto& [key, name] : {std::pair(&row_key_, "row key"), {&column_key_, "column key"}}) {
            *key = new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, {FromDIP(110), -1}, 0, wxDefaultValidator, name);
            (*key)->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { look_up(); });
            row->Add(*key, wxSizerFlags().Border(wxRIGHT));
        }
        result_ = make_heading(this, "", 1);
        result_->SetName("result");
        row->Add(result_, wxSizerFlags(1).CenterVertical().Border(wxLEFT));
        return row;
    }

    void look_up()
    {
        answer_ = table_.look_up(from_wx(row_key_->GetValue()), from_wx(column_key_->GetValue()));
        const auto& cells = table_.cells();
        std::string result;
        if (answer_.row && answer_.column)
            result = fmt::format("{}  (row {}, column {})", cells[*answer_.row][*answer_.column], cells[*answer_.row][0],
                                 cells[0][*answer_.column]);
        else if (!answer_.row && !row_key_->IsEmpty())
            result = "No row takes that.";
        else if (!answer_.column && !column_key_->IsEmpty())
            result = "No column takes that.";
        result_->SetLabelText(to_wx(result));
        grid_->ForceRefresh();
        Layout();
    }

    void style(std::size_t row, std::size_t column, wxGridCellAttr& cell) const
    {
        const bool dark = is_dark_theme();
        const auto shade = [&](const char* on_light, const char* on_dark) {
            cell.SetBackgroundColour(dark ? on_dark : on_light);
        };
        cell.SetAlignment(wxALIGN_CENTER, wxALIGN_CENTER);
        if (!holds(row, column)) {
            shade("#f7f7f7", "#333333");
            return;
        }
        if (row == 0 || column == 0) {
            cell.SetFont(GetFont().Bold());
            shade("#e8e4d4", "#45433b");
        }
        if (answer_.row == row && answer_.column == column)
            shade("#9fdca6", "#2f6b3a");
        else if ((answer_.row == row && column == 0) || (answer_.column == column && row == 0 && !column_key_->IsEmpty()))
            shade("#d3eed6", "#35513a");
        for (const auto& flaw : flaws_) {
            if (flaw.row == row && flaw.column == column)
                flaw.is_gap ? shade("#ffd98a", "#7a5a12") : shade("#f6a9a3", "#84302a");
        }
    }

    /// Not at once, since the grid may be in the middle of closing its editor.
    void change(const std::string& name, const std::function<void(ChartTable&)>& edit)
    {
        workspace_.defer(
            [&workspace = workspace_, chart = part(), name, edit] {
                workspace.edit(name, chart, [&](Transaction& transaction) {
                    ChartTable table(transaction[chart.address]);
                    edit(table);
                    table.write_to(transaction[chart.address]);
                });
            },
            0);
    }

    ChartTable table_;
    std::vector<ChartTable::Flaw> flaws_;
    ChartTable::Answer answer_;
    CellGrid* grid_;
    wxStaticText* flaws_text_;
    wxStaticText* notes_;
    wxTextCtrl* row_key_ = nullptr;
    wxTextCtrl* column_key_ = nullptr;
    wxStaticText* result_ = nullptr;
};

} // namespace

View* make_chart_view(wxWindow* parent, Workspace& workspace, const Topic& subject)
{
    return new ChartView(parent, workspace, subject);
}

} // namespace provost::editor
