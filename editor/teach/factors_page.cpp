// The numbers that are printed on the units.
#include "checker/binding/factor_sheet.hpp"
#include "checker/vassal/digest.hpp"
#include "editor/design/tasks.hpp"
#include "editor/teach/lesson.hpp"
#include "editor/widgets/cell_grid.hpp"
#include "editor/widgets/field_form.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/vassal/sequence.hpp"

#include <fmt/core.h>

namespace provost::editor {
namespace {

class FactorsPage : public LessonPage {
public:
    FactorsPage(wxWindow* parent, Lesson& lesson)
        : LessonPage(
              parent, lesson,
              "Type each face's movement allowance, or take all the factors from a spreadsheet. One line serves every counter "
              "that has its picture. Select several cells to fill them at once. A face with none is not judged for distance."),
          which_(new wxChoice(this, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                              to_wx({"All units", "Those that move in this game", "Those with no allowance"}))),
          grid_(new CellGrid(this, model()))
    {
        which_->SetSelection(0);
        which_->Bind(wxEVT_CHOICE, [this](wxCommandEvent&) { refresh(); });
        grid_->SetDefaultRowSize(FromDIP(58));
        grid_->SetRowLabelSize(FromDIP(76));
        grid_->Bind(wxEVT_MENU, [this](wxCommandEvent& event) { event.Skip(!grid_->perform(event.GetId())); });
        auto* top = new wxBoxSizer(wxHORIZONTAL);
        top->Add(which_, wxSizerFlags().CenterVertical());
        top->AddStretchSpacer();
        top->Add(make_button(this, "Add a Factor…", "add", "Another column, such as strength", [this] { add_factor(); }));
        top->Add(
            make_button(this, "From a Spreadsheet…", "import", "A CSV with a row for each counter", [this] { take_sheet(); }),
            wxSizerFlags().Border(wxLEFT));
        GetSizer()->Add(top, wxSizerFlags().Expand().Border());
        GetSizer()->Add(grid_, wxSizerFlags(1).Expand());
    }

    void refresh() override
    {
        const auto moved = which_->GetSelection() == 1 ? slots_moved() : std::set<const vassal::Slot*>();
        rows_ = face_rows(lesson_.module, lesson_.draft);
        std::erase_if(rows_, [&](const FaceRow& row) {
            if (which_->GetSelection() == 1)
                return std::ranges::none_of(row.slots, [&](const vassal::Slot* slot) { return moved.contains(slot); });
            return which_->GetSelection() == 2 && !value_of(row, 0).empty();
        });
        Words titles{"Counters", "Face"};
        append(titles, lesson_.draft.factors);
        grid_->resize(rows_.size(), titles.size());
        for (int column = 0; const auto& title : titles)
            grid_->SetColLabelValue(column++, to_wx(printable(title)));
        grid_->fit_columns(70);
    }

    void finish() override { grid_->DisableCellEditControl(); }

private:
    static constexpr std::size_t first_factor = 2;

    CellGrid::Model model()
    {
        return {[this](std::size_t row, std::size_t column) { return row < rows_.size() ? text_of(rows_[row], column) : ""; },
                [](std::size_t /*row*/, std::size_t column, wxGridCellAttr& look) { look.SetReadOnly(column < first_factor); },
                [this](const std::string& /*name*/, const std::vector<CellEdit>& edits) { apply(edits); },
                [this](std::size_t row, const Pen& pen, const Rect& room) {
                    const auto& [key, face, slots] = rows_.at(row);
                    lesson_.draw(pen,
                                 key.picture.empty() ? lesson_.module.catalog.face_of(*slots.front()).stickers()
                                                     : std::vector<vassal::Sticker>{{key.picture}},
                                 key.picture + key.name, room);
                }};
    }

    [[nodiscard]] std::string value_of(const FaceRow& row, std::size_t factor) const
    {
        const auto values = lesson_.draft.values.find(row.key);
        return values != lesson_.draft.values.end() ? std::string(vassal::field(values->second, factor)) : "";
    }

    [[nodiscard]] std::string text_of(const FaceRow& row, std::size_t column) const
    {
        if (column >= first_factor)
            return value_of(row, column - first_factor);
        if (column == 1)
            return row.face < 2 ? Words{"front", "back"}[row.face] : fmt::format("face {}", row.face + 1);
        Words names;
        for (const auto* slot : row.slots) {
            const auto& name = lesson_.module.catalog.face_of(*slot).type->name;
            names.emplace_back(trim(fmt::format("{} {}", name.empty() ? slot->name : name,
                                                slot->folders.empty() ? "" : "(" + slot->folders.back() + ")")));
        }
        return printable(names_in_brief(names, 1));
    }

    [[nodiscard]] std::set<const vassal::Slot*> slots_moved() const
    {
        std::set<const vassal::Slot*> slots;
        for (const auto& file : lesson_.record.files) {
            for (const auto& step : file.steps) {
                for (const auto& change : step.changes) {
                    if (change.is_drag())
                        slots.insert(lesson_.module.catalog.source_of(*change.before.face));
                }
            }
        }
        return slots;
    }

    void apply(const std::vector<CellEdit>& edits)
    {
        lesson_.change([&] {
            for (const auto& [row, column, text] : edits) {
                if (row < rows_.size() && column >= first_factor && column - first_factor < lesson_.draft.factors.size())
                    lesson_.draft.set_value(rows_[row].key, column - first_factor, text);
            }
        });
        grid_->ForceRefresh();
    }

    void add_factor()
    {
        ask(this, "Add a Factor", {{"factor", "Its name"}}, [this](const Fields& answers) {
            if (trim(answers.front().value).empty())
                throw Unusable("Give it a name.");
            lesson_.draft.factor_called(std::string(trim(answers.front().value)));
        });
        refresh();
    }

    void take_sheet()
    {
        if (const auto path =
                ask_file_to_open(this, "Choose the Spreadsheet", "Spreadsheets saved as CSV|*.csv;*.tsv;*.txt;*.CSV|All files|*"))
            lesson_.change([&] { take_sheet(read_file(*path), path->filename().string()); });
        refresh();
    }

    /// Asks for the columns only where the sheet does not make them plain.
    void take_sheet(const std::string& bytes, const std::string& name)
    {
        auto headings = headings_in(bytes, name);
        std::erase(headings, "");
        const auto take = [&](const SheetColumns& columns) {
            lesson_.banner->tell(join(take_factors(lesson_.draft, lesson_.module, bytes, name, columns), "\n"), Tone::news);
        };
        try {
            take({});
        } catch (const Unusable& error) {
            lesson_.banner->tell(error.what(), Tone::refusal);
            Fields questions;
            for (const auto* label : {"The movement allowance", "The front's picture, or the name", "The back's picture"})
                questions.push_back({.key = label, .label = label, .control = Field::Control::choice, .choices = headings});
            ask(this, "Which Column Is Which?", questions, [&](const Fields& answers) {
                SheetColumns columns{answers[0].value, {answers[1].value, answers[2].value}};
                columns.pictures.erase(std::ranges::find(columns.pictures, ""), columns.pictures.end());
                take(columns);
            });
        }
    }

    std::vector<FaceRow> rows_;
    wxChoice* which_;
    CellGrid* grid_;
};

} // namespace

LessonPage* make_factors_page(wxWindow* parent, Lesson& lesson)
{
    return new FactorsPage(parent, lesson);
}

} // namespace provost::editor
