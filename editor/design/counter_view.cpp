// The table of all counters.
#include "editor/design/tasks.hpp"
#include "editor/design/view.hpp"
#include "editor/document/parts.hpp"
#include "editor/widgets/cell_grid.hpp"

#include <fmt/core.h>

#include <ranges>

namespace provost::editor {
namespace {

class CounterView : public View {
public:
    CounterView(wxWindow* parent, Workspace& workspace, const Topic& subject) : View(parent, workspace, subject)
    {
        grid_ =
            new CellGrid(this, {[this](std::size_t row, std::size_t column) { return text(row, column); },
                                [this](std::size_t row, std::size_t column, wxGridCellAttr& cell) { style(row, column, cell); },
                                [this](const std::string& name, std::vector<CellEdit> edits) { apply(name, std::move(edits)); },
                                [this](std::size_t row, const Pen& pen, const Rect& room) { draw(row, pen, room); }});
        grid_->EnableEditing(!part().is_borrowed);
        grid_->Bind(wxEVT_GRID_SELECT_CELL, [this](wxGridEvent& event) {
            event.Skip();
            if (!is_refreshing_)
                CallAfter([this] { follow_cursor(); });
        });
        auto* buttons = new wxBoxSizer(wxHORIZONTAL);
        const auto add_button = [&](const char* label, const char* icon_name, const char* tip,
                                    const std::function<void()>& action) {
            auto* button = make_button(this, label, icon_name, tip, [this, action] { workspace_.attempt(action); });
            button->Enable(!part().is_borrowed || std::string_view(icon_name) == "export");
            buttons->Add(button, wxSizerFlags().Expand().Border(wxRIGHT));
        };
        add_button("Import CSV", "import", "Add and update counters from a spreadsheet",
                   [this] { import_csv(this, workspace_); });
        add_button("Pictures", "image", "Make a counter of each picture in a folder",
                   [this] { import_picture_folder(this, workspace_); });
        add_button("Export", "export", "Save the counters for a spreadsheet", [this] { export_csv(this, workspace_); });
        add_button("", "add", "Add a counter", [this] { add_new_part(this, workspace_, part(), "counter"); });
        add_button("", "duplicate", "Duplicate the selected counters",
                   [this] { change_rows("Duplicate counters", duplicate_part); });
        add_button("", "delete", "Delete the selected counters", [this] { change_rows("Delete counters", delete_part); });
        count_ = make_hint(this, "");
        buttons->Add(count_, wxSizerFlags(1).CenterVertical().Border(wxLEFT));
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(buttons, wxSizerFlags().Expand().Border());
        column->Add(grid_, wxSizerFlags(1).Expand());
        SetSizer(column);
    }

    void refresh(Workspace::Change change) override
    {
        is_refreshing_ = true;
        if (change == Workspace::Change::contents) {
            const auto old_size =
                table_ ? std::pair(table_->rows().size(), table_->columns().size()) : std::pair<std::size_t, std::size_t>();
            world_ = project().world(part());
            table_ = std::make_shared<CounterTable>(project().source_of(part()), part().address, world_->contents);
            // The row after the last takes a new counter.
            grid_->resize(table_->rows().size() + (part().is_borrowed ? 0 : 1), table_->columns().size());
            for (int column = 0; const auto& each : table_->columns())
                grid_->SetColLabelValue(column++, to_wx(each.title));
            if (old_size != std::pair(table_->rows().size(), table_->columns().size()))
                grid_->fit_columns(64);
            count_->SetLabelText(to_wx(counted(table_->rows().size(), "counter") + ". Typing fills all selected rows."));
        }
        const auto& rows = table_->rows();
        const auto row = static_cast<int>(std::ranges::find(rows, workspace_.topic().part.address) - rows.begin());
        if (std::exchange(shown_, workspace_.topic()) != workspace_.topic() && row < std::ssize(rows) &&
            row != grid_->GetGridCursorRow())
            grid_->GoToCell(row, std::max(grid_->GetGridCursorCol(), 0));
        is_refreshing_ = false;
    }

    void close_cells() override { grid_->DisableCellEditControl(); }

    bool perform(int command) override
    {
        if (command != wxID_DELETE || grid_->GetSelectedRows().empty())
            return grid_->perform(command);
        change_rows("Delete counters", delete_part);
        return true;
    }

private:
    [[nodiscard]] bool is_counter(std::size_t row) const { return table_ && row < table_->rows().size(); }

    /// A property that is not set shows its default.
    [[nodiscard]] std::string text(std::size_t row, std::size_t column) const
    {
        if (!is_counter(row))
            return "";
        const auto* property = table_->text(row, column).empty() ? table_->property_at(row, column) : nullptr;
        return property != nullptr ? property->initial.value_or("") : table_->text(row, column);
    }

    void follow_cursor()
    {
        const auto row = static_cast<std::size_t>(grid_->GetGridCursorRow());
        if (IsShown() && !grid_->IsCellEditControlEnabled())
            workspace_.select(is_counter(row) ? Topic{{table_->rows()[row], part().is_borrowed}} : subject());
    }

    void style(std::size_t row, std::size_t column, wxGridCellAttr& cell) const
    {
        const auto& heading = table_->columns()[column];
        const auto* property = is_counter(row) ? table_->property_at(row, column) : nullptr;
        if (property != nullptr && table_->text(row, column).empty())
            cell.SetTextColour("#909090");
        if (heading.is_property)
            cell.SetAlignment(wxALIGN_CENTER, wxALIGN_CENTER);
        if (heading.is_property && property == nullptr && is_counter(row)) {
            cell.SetBackgroundColour(
                wxSystemSettings::GetColour(wxSYS_COLOUR_BTNFACE).ChangeLightness(is_dark_theme() ? 103 : 97));
            cell.SetReadOnly();
        }
    }

    void draw(std::size_t row, const Pen& pen, const Rect& room) const
    {
        if (const auto* counter = is_counter(row) ? find_id(world_->contents.counters, table_->text(row, 0)) : nullptr) {
            const auto look = look_of(world_->contents, *counter, Showing::front);
            workspace_.renderer()->draw(pen, look, fitted(look, room));
        } else {
            pen.write("new", room.center(), {.size = room.height / 2.6, .color = system_color(wxSYS_COLOUR_GRAYTEXT)});
        }
    }

    /// Not at once, since the grid may be in the middle of closing its editor.
    void apply(const std::string& name, std::vector<CellEdit> edits)
    {
        workspace_.defer(
            [&workspace = workspace_, holder = part(), name, edits = std::move(edits), table = table_, world = world_] {
                workspace.edit(name, holder, [&](Transaction& transaction) { table->apply(transaction, edits); });
            },
            0);
    }

    void change_rows(const std::string& name, void (*change)(Transaction&, const Address&))
    {
        workspace_.flush();
        const auto rows = grid_->chosen_rows();
        grid_->ClearSelection();
        const bool is_done = workspace_.edit(name, part(), [&](Transaction& transaction) {
            // From the last, so that the addresses of the others hold.
            for (const auto row : std::views::reverse(rows)) {
                if (const auto counter = is_counter(row)
                                             ? find_child(transaction.source(), part().address, "counter", table_->text(row, 0))
                                             : std::nullopt)
                    change(transaction, *counter);
            }
            transaction.focus = part().address;
        });
        if (is_done)
            workspace_.select(Topic(subject()));
    }

    CellGrid* grid_;
    wxStaticText* count_;
    std::shared_ptr<const World> world_;
    std::shared_ptr<CounterTable> table_;
    Topic shown_;
    bool is_refreshing_ = false;
};

} // namespace

View* make_counter_view(wxWindow* parent, Workspace& workspace, const Topic& subject)
{
    return new CounterView(parent, workspace, subject);
}

} // namespace provost::editor
