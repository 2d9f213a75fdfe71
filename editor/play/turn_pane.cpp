#include "editor/play/turn_pane.hpp"

#include "editor/play/commands.hpp"
#include "editor/play/game_tasks.hpp"
#include "editor/widgets/menus.hpp"

#include <utility>

namespace provost::editor {

TurnPane::TurnPane(wxWindow* parent, BoardLogic& logic)
    : wxPanel(parent), logic_(logic), seat_(new wxChoice(this, wxID_ANY)),
      situation_(make_label(this, "", wxST_ELLIPSIZE_END | wxST_NO_AUTORESIZE)),
      moment_(make_label(this, "", wxST_ELLIPSIZE_END | wxST_NO_AUTORESIZE)), prose_(new ProseBox(this, "turn"))
{
    seat_->SetName("seat");
    seat_->SetMinSize({FromDIP(100), -1});
    seat_->Bind(wxEVT_CHOICE,
                [this](wxCommandEvent& event) { logic_.take_seat(seats_.at(static_cast<std::size_t>(event.GetSelection()))); });
    moment_->SetName("moment");
    situation_->SetName("situation");
    situation_->SetFont(GetFont().Bold().Scaled(1.15F));
    situation_->SetMinSize({FromDIP(40), situation_->GetCharHeight() + FromDIP(4)});
    Bind(wxEVT_TIMER, [this](wxTimerEvent&) { play_through(); });
    moment_->SetMinSize({FromDIP(40), moment_->GetCharHeight() + FromDIP(4)});
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(make_label(this, "You play"), wxSizerFlags().CenterVertical().Border(wxRIGHT));
    row->Add(seat_, wxSizerFlags(1));
    SetSizer(new wxBoxSizer(wxVERTICAL));
    GetSizer()->Add(row, wxSizerFlags().Expand().Border());
    GetSizer()->Add(situation_, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT));
    GetSizer()->Add(moment_, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxBOTTOM));
    GetSizer()->Add(prose_, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT | wxBOTTOM));
    show_seats();
}

void TurnPane::show_seats()
{
    for (const auto& [seat, label] : seat_choices(logic_)) {
        seats_.push_back(seat);
        seat_->Append(to_wx(printable(label)));
    }
    const auto own = std::ranges::find(seats_, logic_.held().seat);
    seat_->SetSelection(own != seats_.end() ? static_cast<int>(own - seats_.begin()) : 0);
}

void TurnPane::press(const Button& button)
{
    Words labels;
    std::ranges::transform(button.menu, std::back_inserter(labels), &Button::label);
    switch (button.errand) {
    case Button::Errand::none:
        if (button.press)
            button.press();
        else if (const auto chosen = choose_from_menu(this, labels))
            press(button.menu[*chosen]);
        break;
    case Button::Errand::end_turn:
        send_command(this, id_end_turn);
        break;
    case Button::Errand::make_example:
        send_command(this, id_make_example);
        break;
    case Button::Errand::refuse_upgrade:
        refuse_upgrade(this, logic_.held(), logic_.author());
        break;
    case Button::Errand::play_through:
        played_to_ = logic_.place();
        play_through();
        break;
    case Button::Errand::every_rule:
        shows_every_rule_ = !shows_every_rule_;
        refresh();
        break;
    }
}

void TurnPane::show_buttons(std::vector<Button> buttons)
{
    constexpr std::size_t most_shown = 10;
    if (buttons.size() > most_shown) {
        // The last ones end the phase or the turn, and stay in view.
        const auto first = buttons.begin() + most_shown - 3;
        Button more{.label = "More…", .help = "The other actions", .menu = {first, buttons.end() - 2}};
        buttons.insert(buttons.erase(first, buttons.end() - 2), std::move(more));
    }
    const bool are_same = std::ranges::equal(buttons, shown_buttons_, {}, &Button::label, &Button::label);
    shown_buttons_ = std::move(buttons);
    if (are_same)
        return;
    if (buttons_ != nullptr)
        retire(buttons_);
    buttons_ = new wxPanel(this);
    const auto is_long = [this](const Button& button) {
        return GetTextExtent(to_wx(button.label)).x > GetClientSize().x / 2 - FromDIP(18);
    };
    const bool needs_full_width = shown_buttons_.size() == 1 || std::ranges::any_of(shown_buttons_, is_long);
    auto* grid = new wxGridSizer(needs_full_width ? 1 : 2, FromDIP(3), FromDIP(3));
    for (std::size_t place = 0; place < shown_buttons_.size(); ++place) {
        // A copy runs, since the action replaces the buttons.
        const auto on_press = [this, place] {
            if (place < shown_buttons_.size())
                unless_double_click([this, copy = shown_buttons_[place]] { press(copy); });
        };
        auto* button = make_button(buttons_, printable(shown_buttons_[place].label), "",
                                   single_spaced(shown_buttons_[place].help), on_press);
        button->SetMinSize({FromDIP(60), FromDIP(30)});
        grid->Add(button, wxSizerFlags().Expand());
    }
    buttons_->SetSizer(grid);
    GetSizer()->Add(buttons_, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxBOTTOM));
}

void TurnPane::play_through()
{
    // He has gone elsewhere himself.
    if (logic_.place() != played_to_ || logic_.is_present())
        return;
    logic_.go_to(++played_to_);
    if (const auto pause = pause_here(logic_))
        player_.StartOnce(*pause);
}

void TurnPane::refresh()
{
    moment_->SetLabelText(to_wx(printable(moment_shown(logic_))));
    const auto situation = situation_of(logic_.match(), logic_.held().own_seat());
    situation_->SetLabelText(to_wx(printable(situation.who)));
    situation_->SetToolTip(to_wx(printable(situation.who + ": " + situation.what)));
    situation_->SetForegroundColour(situation.is_own_turn ? calm_color() : wxNullColour);
    if (form_ != nullptr && !form_->is_current())
        retire(std::exchange(form_, nullptr));
    if (logic_.draft() != nullptr && form_ == nullptr)
        GetSizer()->Add(form_ = new DraftForm(this, logic_), wxSizerFlags(3).Expand().Border(wxLEFT | wxRIGHT | wxBOTTOM));
    auto view = turn_view(logic_, shows_every_rule_);
    prose_->Show(view.shows_prose);
    prose_->show(std::move(view.prose));
    show_buttons(std::move(view.buttons));
    if (buttons_ != nullptr)
        buttons_->Show(view.shows_buttons);
    if (form_ != nullptr)
        form_->refresh();
    Layout();
}

} // namespace provost::editor
