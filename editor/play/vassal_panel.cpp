#include "editor/play/vassal_panel.hpp"

#include "editor/play/digest_pane.hpp"
#include "editor/play/vassal_tasks.hpp"
#include "module-format/archive/disk.hpp"

namespace provost::editor {
namespace {

/// Leaves every drag to pan the map, and tells of a click.
class InspectTool : public Tool {
public:
    explicit InspectTool(std::function<void(Point)> on_click) : on_click_(std::move(on_click)) {}

    bool press(const Press& /*press*/) override { return false; }
    void click(const Press& press) override { on_click_(press.at); }

private:
    std::function<void(Point)> on_click_;
};

} // namespace

std::vector<vassal::GameBytes> VassalPanel::Files::read_logs() const
{
    std::vector<vassal::GameBytes> games;
    games.reserve(logs.size());
    for (const auto& log : logs)
        games.push_back({log.filename().string(), read_file(log)});
    return games;
}

VassalPanel::VassalPanel(wxWindow* parent, Files files, CheckedVassalGame checked)
    : ReviewPanel(parent), files_(std::move(files)), review_(std::move(checked))
{
    lay_out(
        review_.stage().board(), no_charts_, {}, [this](wxWindow* side) { return make_detail(side); },
        [this](wxWindow* above) {
            return new DigestPane(above, digests_of(review_.checked()),
                                  [this](const Origin& origin) { go_to(place_of(review_.checked().record, origin)); });
        });
    boards_->bare_size = [this](std::size_t sheet) { return review_.stage().size_of(sheet); };
    boards_->dress = [this](Scene& scene) { review_.dress(scene, static_cast<std::size_t>(boards_->GetSelection())); };
    for (std::size_t sheet = 0; auto* canvas : boards_->canvases()) {
        canvas->set_tool(std::make_shared<InspectTool>([this, sheet = sheet++](Point point) {
            const auto before = review_.attack_shown;
            show_counters(review_.inspect(sheet, point));
            if (review_.attack_shown != before) {
                attacks_->SetSelection(static_cast<int>(review_.attack_shown));
                boards_->refresh();
            }
        }));
    }
    Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
        if (const int key = event.GetKeyCode(); (key == WXK_LEFT || key == WXK_RIGHT) && FindFocus() == boards_->canvas())
            scrubber_->jump(key == WXK_LEFT ? Scrubber::Jump::back : Scrubber::Jump::forward);
        else
            event.Skip();
    });
    auto record = record_view(review_.checked());
    finding_places_ = record.finding_places();
    record_->show(std::move(record));
    VassalPanel::go_to(review_.place());
}

VassalPanel::~VassalPanel()
{
    // The panes refer to the stage to the last.
    DestroyChildren();
}

wxWindow* VassalPanel::make_detail(wxWindow* parent)
{
    auto* pane = new wxPanel(parent);
    pane->SetSizer(new wxBoxSizer(wxVERTICAL));
    pane->GetSizer()->Add(prose_ = new ProseBox(pane, "turn"), wxSizerFlags(1).Expand());
    const auto add_button = [&](wxSizer* row, const char* label, const char* tip, const std::function<void()>& task) {
        row->Add(make_button(pane, label, "", tip, [this, task] { attempt(task); }), wxSizerFlags(1).Border(wxALL, 2));
    };
    answers_ = new wxBoxSizer(wxHORIZONTAL);
    add_button(answers_, "Accept It", "This move is in order", [this] { accept(&MoveInQuestion::just_this); });
    add_button(answers_, "Accept All Like It", "So is any by a counter of its folder that is no longer",
               [this] { accept(&MoveInQuestion::all_like_it); });
    yes_or_no_ = new wxBoxSizer(wxHORIZONTAL);
    add_button(yes_or_no_, "Yes", "It was so, and the move is legal", [this] { answer(true); });
    add_button(yes_or_no_, "No", "It was not, and the move is a fault", [this] { answer(false); });
    second_thoughts_ = new wxBoxSizer(wxHORIZONTAL);
    add_button(second_thoughts_, "Forget the Answer", "Ask the question again", [this] { answer(std::nullopt); });
    auto* rules = new wxBoxSizer(wxHORIZONTAL);
    if (review_.checked().rules->package() != nullptr)
        add_button(rules, "Teach the Rules…", "Make or change a binding: the sides, the factors and the terrain",
                   [this] { teach_vassal_rules(*this); });
    add_button(rules, "Choose the Rules…", "Judge the moves by a binding that you were sent, a variant or another module",
               [this] { choose_vassal_rules(wxGetTopLevelParent(this), *this); });
    if (!review_.checked().log.empty())
        add_button(rules, "Save the Reading…", "Write what the logs were read as, as a Provost log",
                   [this] { save_vassal_reading(*this); });
    pane->GetSizer()->Add(picking_ = make_pick_row(pane), wxSizerFlags().Expand());
    for (auto* row : {answers_, yes_or_no_, second_thoughts_, static_cast<wxSizer*>(rules)})
        pane->GetSizer()->Add(row, wxSizerFlags().Expand());
    pane->GetSizer()->Add(make_viewer_choice(pane), wxSizerFlags().Expand().Border(wxALL, 2));
    return pane;
}

wxSizer* VassalPanel::make_pick_row(wxWindow* pane)
{
    attacks_ =
        new wxChoice(pane, wxID_ANY, wxDefaultPosition, wxSize(FromDIP(120), -1), 0, nullptr, 0, wxDefaultValidator, "attacks");
    leave_wheel_to_form(attacks_);
    attacks_->Bind(wxEVT_CHOICE, [this](wxCommandEvent& event) {
        review_.attack_shown = static_cast<std::size_t>(event.GetSelection());
        boards_->refresh();
    });
    const auto pick = [this] {
        const auto* roll = review_.roll();
        const auto* choice = review_.attack();
        if (roll != nullptr && choice != nullptr)
            attempt([&] { pick_vassal_attack(*this, *roll, roll->is_picked ? "" : choice->attack); });
    };
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(attacks_, wxSizerFlags(1).Border(wxALL, 2));
    row->Add(pick_button_ = make_button(pane, "Forget the Pick", "", "Take the roll for the attack that the map shows", pick),
             wxSizerFlags().Expand().Border(wxALL, 2));
    return row;
}

void VassalPanel::show_choices()
{
    const auto* roll = review_.roll();
    Words labels;
    for (const auto& choice : roll != nullptr ? std::span(roll->choices) : std::span<const ReadRoll::Choice>())
        labels.push_back(printable(choice.words));
    attacks_->Set(to_wx(labels));
    if (!labels.empty())
        attacks_->SetSelection(0);
    const bool is_picked = roll != nullptr && roll->is_picked;
    pick_button_->SetLabel(is_picked ? "Forget the Pick" : "It Was This");
    pick_button_->SetName(pick_button_->GetLabel());
    picking_->ShowItems(labels.size() > 1 || is_picked);
}

wxWindow* VassalPanel::make_viewer_choice(wxWindow* parent)
{
    Words viewers;
    Words labels;
    for (const auto& [viewer, label] : review_.viewers()) {
        viewers.push_back(viewer);
        labels.push_back(printable(label));
    }
    auto* choice =
        new wxChoice(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, to_wx(labels), 0, wxDefaultValidator, "viewer");
    const auto shown = static_cast<int>(std::ranges::find(viewers, files_.viewer) - viewers.begin());
    choice->SetSelection(shown);
    leave_wheel_to_form(choice);
    choice->Bind(wxEVT_CHOICE, [=, this](wxCommandEvent& event) {
        const auto& viewer = viewers.at(static_cast<std::size_t>(event.GetSelection()));
        choice->SetSelection(shown);
        CallAfter([=, this] { attempt([&] { see_vassal_game_as(*this, viewer); }); });
    });
    return choice;
}

void VassalPanel::attempt(const std::function<void()>& task)
{
    try {
        task();
    } catch (const std::exception& error) {
        tell(error.what(), Tone::refusal);
    }
}

void VassalPanel::accept(VassalBinding::Acceptance MoveInQuestion::* answer)
{
    std::vector<VassalBinding::Acceptance> answers;
    for (const auto& question : review_.checked().questions) {
        if (question.origin == review_.here())
            answers.push_back(question.*answer);
    }
    accept_vassal_moves(*this, answers);
}

void VassalPanel::answer(std::optional<bool> is_so)
{
    if (const auto* question = review_.question(!is_so))
        answer_vassal_question(*this, *question, is_so);
}

void VassalPanel::show_counters(CounterView view)
{
    counters_->show(view.heading, std::move(view.rows));
}

void VassalPanel::go_to(std::size_t place)
{
    review_.go_to(place);
    show_choices();
    boards_->refresh();
    if (const auto spot = review_.spot_to_look_at()) {
        boards_->turn_to(spot->first);
        boards_->canvas()->bring_into_view(spot->second);
    }
    record_->follow(place);
    scrubber_->show(place, last_place(checked().record), finding_places_);
    prose_->show(review_.prose());
    answers_->ShowItems(std::ranges::count(checked().questions, review_.here(), &MoveInQuestion::origin) > 0);
    yes_or_no_->ShowItems(review_.question(false) != nullptr);
    second_thoughts_->ShowItems(review_.question(true) != nullptr);
    prose_->GetParent()->Layout();
    show_counters(review_.counters());
}

} // namespace provost::editor
