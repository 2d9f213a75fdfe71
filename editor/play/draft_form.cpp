#include "editor/play/draft_form.hpp"

namespace provost::editor {

DraftForm::DraftForm(wxWindow* parent, BoardLogic& logic) : wxPanel(parent), logic_(logic), number_(logic.draft_number())
{
    const auto view = draft_view(logic);
    auto* heading = make_heading(this, printable(view.heading), 1.1F);
    heading->SetName("action");
    auto* grid = new wxFlexGridSizer(2, FromDIP(4), FromDIP(6));
    grid->AddGrowableCol(1);
    for (std::size_t param = 0; param < view.rows.size(); ++param)
        rows_.push_back(make_row(param, view.rows[param], *grid));
    verdict_ = new ProseBox(this, "forecast");
    auto* comment = new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, 0, wxDefaultValidator, "comment");
    comment->SetHint("A comment for the log");
    comment->Show(view.takes_comment);
    comment->Bind(wxEVT_TEXT, [this, comment](wxCommandEvent&) { logic_.comment = from_wx(comment->GetValue()); });
    dice_ = new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, FromDIP(wxSize(95, -1)), 0, wxDefaultValidator, "own dice");
    dice_->SetHint("Own dice");
    dice_->SetToolTip("If you roll elsewhere, such as on a dice server, write the dice here. Otherwise Provost rolls.");
    dice_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { logic_.own_dice = from_wx(dice_->GetValue()); });
    play_ = make_button(this, "Play", "", "Add this move to the log", [this] {
        if (is_current())
            unless_double_click([this] { logic_.play_draft(); });
    });
    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    buttons->Add(dice_, wxSizerFlags().Expand().Border(wxRIGHT));
    buttons->Add(play_, wxSizerFlags(1).Border(wxRIGHT));
    buttons->Add(make_button(this, "Cancel", "", "Escape", [this] { unless_double_click([this] { logic_.cancel(); }); }));
    SetSizer(new wxBoxSizer(wxVERTICAL));
    GetSizer()->Add(heading, wxSizerFlags().Border(wxBOTTOM));
    GetSizer()->Add(grid, wxSizerFlags().Expand().Border(wxBOTTOM));
    GetSizer()->Add(verdict_, wxSizerFlags(1).Expand().Border(wxBOTTOM));
    GetSizer()->Add(comment, wxSizerFlags().Expand().Border(wxBOTTOM));
    GetSizer()->Add(buttons, wxSizerFlags().Expand());
}

DraftForm::Row DraftForm::make_row(std::size_t param, const DraftView::Row& shown, wxSizer& grid)
{
    const wxSize size(FromDIP(120), -1);
    Row row;
    if (shown.is_on_board) {
        row.focus = new wxRadioButton(this, wxID_ANY, wxControl::EscapeMnemonics(to_wx(printable(shown.name))));
        row.focus->SetToolTip("Clicks on the map are for this");
        row.focus->Bind(wxEVT_RADIOBUTTON,
                        [this, param](wxCommandEvent&) { edit([param](MoveDraft& draft) { draft.focus_on(param); }); });
    }
    if (shown.entry == DraftView::Row::Entry::path) {
        auto* text = new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, size, wxTE_PROCESS_ENTER);
        text->SetHint("or type its end");
        text->SetToolTip("Type the path, or only its end, and press Enter");
        text->Bind(wxEVT_TEXT_ENTER, [this, text](wxCommandEvent&) {
            text->DiscardEdits();
            if (is_current())
                logic_.type_path(from_wx(text->GetValue()));
        });
        row.control = text;
    } else if (shown.entry == DraftView::Row::Entry::typed) {
        auto* combo = new wxComboBox(this, wxID_ANY, "", wxDefaultPosition, size);
        combo->Bind(wxEVT_TEXT, [this, param, combo](wxCommandEvent&) { take_typed(param, from_wx(combo->GetValue())); });
        row.control = combo;
    } else {
        row.control = new wxChoice(this, wxID_ANY, wxDefaultPosition, size);
        row.control->Bind(wxEVT_CHOICE, [this, param](wxCommandEvent& event) {
            CallAfter([this, param, line = event.GetSelection()] { choose(param, line); });
        });
    }
    row.control->SetName(to_wx(shown.id));
    row.control->SetMinSize(size);
    grid.Add(row.focus != nullptr ? static_cast<wxWindow*>(row.focus) : make_label(this, printable(shown.name)),
             wxSizerFlags().CenterVertical());
    grid.Add(row.control, wxSizerFlags().Expand());
    return row;
}

void DraftForm::edit(const std::function<void(MoveDraft&)>& how) const
{
    if (is_current() && !is_showing_)
        logic_.edit_draft(how);
}

void DraftForm::choose(std::size_t param, int line)
{
    if (line < 1 || line > std::ssize(rows_[param].offered))
        return;
    edit([param, value = rows_[param].offered[static_cast<std::size_t>(line) - 1]](MoveDraft& draft) {
        choose_value(draft, param, value);
    });
}

void DraftForm::take_typed(std::size_t param, const std::string& text) const
{
    edit([&](MoveDraft& draft) { type_value(draft, param, text, logic_.shown().rules()); });
}

void DraftForm::show_row(Row& row, DraftView::Row shown)
{
    if (row.focus != nullptr && shown.has_focus)
        row.focus->SetValue(true);
    if (auto* text = dynamic_cast<wxTextCtrl*>(row.control)) {
        text->ChangeValue(to_wx(shown.value));
        return;
    }
    row.offered = std::move(shown.offered);
    auto& lines = shown.lines;
    for (auto& line : lines)
        line = printable(line);
    if (auto* combo = dynamic_cast<wxComboBox*>(row.control)) {
        if (combo->GetStrings() != to_wx(lines) && !combo->HasFocus())
            combo->Set(to_wx(lines));
        if (!combo->HasFocus() && !shown.value.empty())
            combo->ChangeValue(to_wx(shown.value));
        return;
    }
    lines.insert(lines.begin(), shown.value.empty() ? shown.blank : printable(shown.value));
    auto& choice = dynamic_cast<wxChoice&>(*row.control);
    if (choice.GetStrings() != to_wx(lines))
        choice.Set(to_wx(lines));
    choice.SetSelection(0);
}

void DraftForm::refresh()
{
    auto view = draft_view(logic_);
    is_showing_ = true;
    for (std::size_t param = 0; param < rows_.size(); ++param)
        show_row(rows_[param], std::move(view.rows[param]));
    is_showing_ = false;
    verdict_->show(std::move(view.verdict));
    play_->SetLabel(view.play_label);
    play_->Enable(logic_.can_play());
    dice_->Show(view.takes_dice);
    Layout();
}

} // namespace provost::editor
