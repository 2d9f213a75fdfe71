#include "editor/widgets/field_form.hpp"

#include <array>
#include <wx/colordlg.h>
#include <wx/gbsizer.h>

namespace provost::editor {
namespace {

using FieldControl = Field::Control;

bool is_long_text(const Field& field)
{
    return field.control == FieldControl::prose || field.control == FieldControl::log || field.is_lua();
}

bool needs_whole_row(const Field& field)
{
    const bool is_short_lua =
        field.home == Field::Home::attribute && field.value.size() < 24 && (field.key == "each" || field.key == "when");
    return (is_long_text(field) && !is_short_lua) || field.key == "message" ||
           (field.value.size() > 34 && field.home != Field::Home::answer);
}

std::optional<std::string> ask_for_several(wxWindow* parent, const Field& field)
{
    auto offered = field.choices;
    wxArrayInt ticked;
    for (const auto& word : split_words(field.value)) {
        if (!contains(offered, word))
            offered.push_back(word);
        ticked.Add(static_cast<int>(std::ranges::find(offered, word) - offered.begin()));
    }
    wxMultiChoiceDialog dialog(parent, to_wx(field.help), to_wx(field.label), to_wx(captions_of(field, offered)));
    dialog.SetSelections(ticked);
    if (dialog.ShowModal() != wxID_OK)
        return std::nullopt;
    Words chosen;
    for (const int place : dialog.GetSelections())
        chosen.push_back(offered[static_cast<std::size_t>(place)]);
    return join(chosen, " ");
}

} // namespace

Words offered_by(const Field& field)
{
    Words offered(field.is_required ? 0 : 1);
    append(offered, field.choices);
    if (!contains(offered, field.value))
        offered.push_back(field.value);
    return offered;
}

bool needs_same_control(const Field& a, const Field& b)
{
    const bool is_listed = a.control == FieldControl::choice || a.control == FieldControl::picture;
    return a.key == b.key && a.label == b.label && a.control == b.control && a.choices == b.choices && a.captions == b.captions &&
           (!is_listed || offered_by(a) == offered_by(b));
}

Words captions_of(const Field& field, Words values)
{
    for (auto& value : values) {
        const auto place = static_cast<std::size_t>(std::ranges::find(field.choices, value) - field.choices.begin());
        if (value.empty())
            value = "(" + (field.fallback.empty() ? "none" : field.fallback) + ")";
        else if (place < field.captions.size())
            value = field.captions[place];
    }
    return values;
}

FieldForm::FieldForm(wxWindow* parent, Fields fields, Hooks hooks, Style style)
    : wxPanel(parent), fields_(std::move(fields)), hooks_(std::move(hooks))
{
    auto* grid = new wxGridBagSizer(FromDIP(4), FromDIP(8));
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(grid, wxSizerFlags().Expand());
    wxGBPosition cell;
    int last_column = 0;
    for (std::size_t place = 0; place < fields_.size(); ++place) {
        const auto& field = fields_[place];
        if (style.last_fills && place + 1 == fields_.size()) {
            column->Add(make_row(place, true, style.is_read_only), wxSizerFlags(1).Expand().Border(wxTOP));
            break;
        }
        const bool is_wide = needs_whole_row(field);
        if (cell.GetCol() >= 2 * style.columns || (is_wide && cell.GetCol() > 0))
            cell = {cell.GetRow() + 1, 0};
        auto* label = make_label(this, field.label);
        label->SetMinSize({std::max(FromDIP(cell.GetCol() == 0 ? 118 : 100), label->GetBestSize().x), -1});
        label->SetToolTip(to_wx(field.help));
        const bool is_tall = is_long_text(field) && field.control != FieldControl::expression;
        grid->Add(label, cell, wxDefaultSpan, is_tall ? int{wxTOP} : wxALIGN_CENTER_VERTICAL, FromDIP(6));
        const int width = is_wide ? 2 * style.columns - 1 : 1;
        grid->Add(make_row(place, false, style.is_read_only), {cell.GetRow(), cell.GetCol() + 1}, {1, width}, wxEXPAND);
        last_column = std::max(last_column, cell.GetCol() + width);
        cell.SetCol(cell.GetCol() + 1 + width);
    }
    for (int place = 1; place <= last_column; place += 2)
        grid->AddGrowableCol(static_cast<std::size_t>(place), 1);
    SetSizer(column);
    grey_out_idle_fields();
}

void FieldForm::grey_out_idle_fields() const
{
    for (std::size_t place = 0; place < fields_.size(); ++place) {
        if (const auto& [key, needed] = fields_[place].only_with; !key.empty())
            controls_[place]->Enable(value_of(answers(), key) == needed);
    }
}

wxSizer* FieldForm::make_row(std::size_t place, bool fills, bool is_read_only)
{
    const auto& field = fields_[place];
    auto* control = controls_.emplace_back(make_control(place, fills));
    control->SetName(to_wx(field.label));
    if (!field.is_lua() && !field.help.empty())
        control->SetToolTip(to_wx(field.help));
    show_value(place, field.value);
    if (auto* lua = dynamic_cast<LuaPane*>(control))
        lua->SetReadOnly(is_read_only);
    else if (auto* text = dynamic_cast<wxTextCtrl*>(control))
        text->SetEditable(!is_read_only);
    else
        control->Enable(!is_read_only);
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(control, 1, fills ? int{wxEXPAND} : wxALIGN_CENTER_VERTICAL);
    if (auto* chooser = is_read_only ? nullptr : make_chooser(place))
        row->Add(chooser, 0, wxALIGN_CENTER_VERTICAL);
    return row;
}

void FieldForm::changed(std::size_t place, Haste haste) const
{
    // A form that has been hidden is about to go, and its part may already be another.
    if (hooks_.on_change && !is_showing_ && IsShownOnScreen())
        hooks_.on_change(place, haste);
}

wxWindow* FieldForm::make_text_control(std::size_t place)
{
    const auto& field = fields_[place];
    const wxSize size(FromDIP(130), -1);
    const long enter = hooks_.on_leave ? wxTE_PROCESS_ENTER : 0;
    wxWindow* control = nullptr;
    if (field.control == FieldControl::open_choice) {
        control = new wxComboBox(this, wxID_ANY, "", wxDefaultPosition, size, to_wx(field.choices), enter);
        leave_wheel_to_form(control);
        control->Bind(wxEVT_COMBOBOX, [this, place](wxCommandEvent&) { changed(place, Haste::at_once); });
    } else if (is_long_text(field)) {
        const auto wrapped = 1 + std::ssize(field.value) / 85 + std::ranges::count(field.value, '\n');
        const int height = static_cast<int>(std::clamp<std::ptrdiff_t>(wrapped + 1, 2, 16)) * (GetCharHeight() + 1) + FromDIP(10);
        control = new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, {size.x, height}, wxTE_MULTILINE);
        if (field.control == FieldControl::log)
            control->SetFont(wxFontInfo(GetFont().GetFractionalPointSize()).Family(wxFONTFAMILY_TELETYPE));
    } else {
        auto* line = new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, size, enter);
        line->SetHint(to_wx(field.fallback));
        control = line;
    }
    // Half an id or a colour is no use, but half a sentence is.
    const bool is_free_text = field.home == Field::Home::text || field.home == Field::Home::child;
    control->Bind(wxEVT_TEXT,
                  [=, this](wxCommandEvent&) { changed(place, is_free_text ? Haste::after_a_pause : Haste::when_left); });
    if (enter != 0 && !is_long_text(field))
        control->Bind(wxEVT_TEXT_ENTER, [this](wxCommandEvent&) { hooks_.on_leave(); });
    return control;
}

wxWindow* FieldForm::make_control(std::size_t place, bool fills)
{
    const auto& field = fields_[place];
    const auto at_once = [this, place](wxCommandEvent&) { changed(place, Haste::at_once); };
    wxWindow* control = nullptr;
    if (field.is_lua()) {
        auto* pane = new LuaPane(this, field, hooks_.completer, fills);
        pane->on_typed = [this, place] { changed(place, Haste::after_a_pause); };
        control = pane;
    } else if (field.control == FieldControl::flag) {
        control = new wxCheckBox(this, wxID_ANY, "");
        control->Bind(wxEVT_CHECKBOX, at_once);
    } else if (field.control == FieldControl::choice || field.control == FieldControl::picture) {
        control =
            new wxChoice(this, wxID_ANY, wxDefaultPosition, {FromDIP(130), -1}, to_wx(captions_of(field, offered_by(field))));
        control->Bind(wxEVT_CHOICE, [this, at_once](wxCommandEvent& event) {
            grey_out_idle_fields();
            at_once(event);
        });
        // Scrolling the form must not change what passes under the pointer.
        leave_wheel_to_form(control);
    } else {
        control = make_text_control(place);
    }
    control->Bind(wxEVT_KILL_FOCUS, [this](wxFocusEvent& event) {
        event.Skip();
        if (hooks_.on_leave)
            CallAfter(hooks_.on_leave);
    });
    return control;
}

wxWindow* FieldForm::make_chooser(std::size_t place)
{
    const auto control = fields_[place].control;
    if (control == FieldControl::picture && hooks_.on_browse)
        return make_button(this, "", "open", "Take a picture from the disk", [this, place] { hooks_.on_browse(place); });
    if (control != FieldControl::several && control != FieldControl::color)
        return nullptr;
    return make_button(this, "", control == FieldControl::color ? "fill" : "more", "Choose", [this, place] {
        if (const auto chosen = ask_for_value(this, answers()[place])) {
            show_value(place, *chosen);
            changed(place, Haste::at_once);
        }
    });
}

bool FieldForm::fits(const Fields& fields) const
{
    return std::ranges::equal(fields, fields_, needs_same_control);
}

void FieldForm::show_value(std::size_t place, const std::string& value)
{
    auto* control = controls_[place];
    if (auto* pane = dynamic_cast<LuaPane*>(control)) {
        pane->show_text(value);
    } else if (auto* box = dynamic_cast<wxCheckBox*>(control)) {
        box->SetValue((value.empty() ? fields_[place].fallback : value) == "true");
    } else if (auto* entry = dynamic_cast<wxTextEntry*>(control)) {
        // Under GTK a control of several lines reports even this change.
        is_showing_ = true;
        if (from_wx(entry->GetValue()) != value) {
            const long from_end = entry->GetLastPosition() - entry->GetInsertionPoint();
            entry->ChangeValue(to_wx(value));
            if (control->HasFocus())
                entry->SetInsertionPoint(std::max(entry->GetLastPosition() - from_end, 0L));
        }
        is_showing_ = false;
    } else if (auto* choice = dynamic_cast<wxChoice*>(control)) {
        const auto offered = offered_by(fields_[place]);
        choice->SetSelection(static_cast<int>(std::ranges::find(offered, value) - offered.begin()));
    }
}

void FieldForm::show(Fields fields, std::optional<std::size_t> spared)
{
    fields_ = std::move(fields);
    for (std::size_t place = 0; place < fields_.size(); ++place) {
        if (place != spared)
            show_value(place, fields_[place].value);
    }
}

void FieldForm::show_problems(const std::vector<Fault>& problems)
{
    for (std::size_t place = 0; place < fields_.size(); ++place) {
        if (auto* pane = dynamic_cast<LuaPane*>(controls_[place]))
            pane->show_problems(problems_in(fields_[place], problems));
    }
}

bool FieldForm::reveal(const Origin& origin)
{
    for (auto place = fields_.size(); place-- > 0;) {
        auto* pane = dynamic_cast<LuaPane*>(controls_[place]);
        const auto& start = fields_[place].origin;
        if (pane != nullptr && start.line > 0 && start.file == origin.file && origin.line >= start.line &&
            origin.line < start.line + pane->GetLineCount()) {
            pane->GotoLine(origin.line - start.line);
            pane->SetFocus();
            return true;
        }
    }
    return false;
}

std::string FieldForm::value(std::size_t field) const
{
    const auto* control = controls_[field];
    if (const auto* pane = dynamic_cast<const LuaPane*>(control))
        return pane->text();
    if (const auto* box = dynamic_cast<const wxCheckBox*>(control))
        return box->GetValue() ? "true" : "false";
    if (const auto* entry = dynamic_cast<const wxTextEntry*>(control))
        return from_wx(entry->GetValue());
    return offered_by(fields_[field]).at(static_cast<std::size_t>(dynamic_cast<const wxChoice&>(*control).GetSelection()));
}

Fields FieldForm::answers() const
{
    auto fields = fields_;
    for (std::size_t place = 0; place < fields.size(); ++place)
        fields[place].value = value(place);
    return fields;
}

std::optional<std::string> ask_for_value(wxWindow* parent, const Field& field, const LuaPane::Completer& completer)
{
    if (field.control == FieldControl::several)
        return ask_for_several(parent, field);
    if (field.control == FieldControl::color) {
        const auto color =
            wxGetColourFromUser(parent, field.value.empty() ? *wxWHITE : wxColour(to_wx(field.value)), to_wx(field.label));
        return color.IsOk() ? std::optional(fold(from_wx(wxColour(color.GetRGB()).GetAsString(wxC2S_HTML_SYNTAX))))
                            : std::nullopt;
    }
    std::optional<std::string> value;
    ask(parent, field.label, {field}, [&](const Fields& answers) { value = answers.front().value; }, completer);
    return value;
}

bool ask(wxWindow* parent, const std::string& title, const Fields& fields, const std::function<void(const Fields&)>& accept,
         const LuaPane::Completer& completer)
{
    wxDialog dialog(parent, wxID_ANY, to_wx(title), wxDefaultPosition, wxDefaultSize, wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER);
    const bool is_long = is_long_text(fields.back());
    const bool is_wordy = std::ranges::any_of(fields, [](const Field& field) { return !field.captions.empty(); });
    constexpr std::size_t most_rows = 14;
    auto* form = new FieldForm(&dialog, fields, {.completer = completer},
                               {.columns = fields.size() > most_rows ? 2 : 1, .last_fills = is_long});
    auto* refusal = make_label(&dialog, "");
    refusal->SetForegroundColour(alarm_color());
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(form, wxSizerFlags(1).Expand().DoubleBorder());
    // A field that fills the form has no label beside it.
    if (is_long && !fields.back().help.empty()) {
        auto* hint = make_hint(&dialog, fields.back().label + ": " + fields.back().help);
        hint->Wrap(dialog.FromDIP(690));
        const int lines = hint->GetLabel().Freq('\n') + 1;
        hint->SetMinSize({hint->GetMinWidth(), lines * hint->GetMinHeight()});
        column->Add(hint, wxSizerFlags().Expand().DoubleBorder(wxLEFT | wxRIGHT));
    }
    column->Add(refusal, wxSizerFlags().Expand().DoubleBorder(wxLEFT | wxRIGHT));
    column->Add(dialog.CreateStdDialogButtonSizer(wxOK | wxCANCEL), wxSizerFlags().Expand().Border());
    column->SetMinSize(
        dialog.FromDIP(is_long ? wxSize(720, 290 + 32 * static_cast<int>(fields.size())) : wxSize(is_wordy ? 600 : 440, 0)));
    dialog.SetSizerAndFit(column);
    dialog.CentreOnParent();
    form->SetFocus();
    dialog.Bind(
        wxEVT_BUTTON,
        [&](wxCommandEvent&) {
            try {
                accept(form->answers());
                dialog.EndModal(wxID_OK);
            } catch (const Unusable& error) {
                refusal->SetLabelText(to_wx(error.what()));
                refusal->Wrap(form->GetSize().x);
                column->SetSizeHints(&dialog);
            }
        },
        wxID_OK);
    return dialog.ShowModal() == wxID_OK;
}

Fields fields_for(const std::vector<Form::Field>& fields)
{
    constexpr std::array controls{Field::Control::line, Field::Control::choice, Field::Control::flag};
    Fields shown;
    shown.reserve(fields.size());
    for (const auto& [key, label, entry, value, help, choices, captions, only_with] : fields)
        shown.push_back({.key = key,
                         .label = label,
                         .control = controls.at(static_cast<std::size_t>(entry)),
                         .value = value,
                         .help = help,
                         .choices = choices,
                         .is_required = entry == Form::Field::Entry::choice,
                         .captions = captions,
                         .only_with = only_with});
    return shown;
}

Form::Answers answers_in(const Fields& fields)
{
    Form::Answers answers;
    for (const auto& field : fields)
        answers[field.key] = field.value;
    return answers;
}

bool ask(wxWindow* parent, const Form& form)
{
    return ask(parent, form.title, fields_for(form.fields), [&](const Fields& fields) { form.take(answers_in(fields)); });
}

} // namespace provost::editor
