#include "editor/play/game_panel.hpp"

#include "checker/referee/http.hpp"
#include "checker/views/overlay.hpp"
#include "editor/play/board_tool.hpp"
#include "editor/play/rules_page.hpp"
#include "editor/play/turn_pane.hpp"

namespace provost::editor {
namespace {

std::string ask_referee_while_busy(const std::string& url, const std::string& request)
{
    const wxBusyCursor busy;
    return post_to_referee(url, request);
}

} // namespace

GamePanel::GamePanel(wxWindow* parent, HeldGame held) : ReviewPanel(parent), logic_(std::move(held), ask_referee_while_busy)
{
    const auto& rules = logic_.match().game().rules();
    lay_out(rules.board(), rules.contents().charts, logic_.held().files->trees(),
            [this](wxWindow* side) { return turn_ = new TurnPane(side, logic_); });
    status_ = new TextList(boards_, {{"Whose", 190}, {"What", 400}});
    status_->SetName("status");
    boards_->AddPage(status_, "Status");
    boards_->AddPage(rules_ = new RulesPage(boards_, logic_.match().module(), logic_.match().checked().rules), "Rules");
    Bind(link_followed, [this](wxCommandEvent& event) {
        boards_->SetSelection(static_cast<std::size_t>(boards_->FindPage(rules_)));
        rules_->go_to(from_wx(event.GetString()));
    });
    boards_->dress = [this](Scene& scene) { show_moment(scene, logic_); };
    boards_->on_turn = [this] {
        show_status();
        show_counters();
    };
    for (auto* canvas : boards_->canvases()) {
        canvas->set_tool(make_board_tool(*canvas, boards_->renderer(), logic_));
        canvas->on_hover = [this](std::optional<SpaceId> space) { show_hovered(space); };
    }
    counters_->on_chosen = [this](std::size_t row) {
        if (row < listed_.size())
            choose_counter(logic_, listed_[row]);
    };
    Bind(wxEVT_CHAR_HOOK, &GamePanel::on_key, this);
    logic_.on_change = [this](BoardLogic::Change change) { refresh(change); };
    logic_.on_message = [this](const std::string& message, Tone tone) { tell(message, tone); };
    refresh(BoardLogic::Change::game);
}

GamePanel::~GamePanel()
{
    // The panes refer to the board's logic to the last.
    DestroyChildren();
}

void GamePanel::on_key(wxKeyEvent& event)
{
    const bool is_on_map = FindFocus() == boards_->canvas();
    const int key = event.HasAnyModifiers() ? 0 : event.GetKeyCode();
    const auto* forecast = logic_.forecast();
    const auto* typed = dynamic_cast<wxTextCtrl*>(FindFocus());
    if (key == WXK_ESCAPE && !wxGetMouseState().LeftIsDown())
        logic_.cancel();
    else if ((key == WXK_LEFT || key == WXK_RIGHT) && is_on_map && !logic_.is_present())
        scrubber_->jump(key == WXK_LEFT ? Scrubber::Jump::back : Scrubber::Jump::forward);
    else if (key == WXK_BACK && is_on_map)
        logic_.edit_draft([](MoveDraft& draft) { draft.take_step_back(); });
    else if ((key == WXK_RETURN || key == WXK_NUMPAD_ENTER) &&
             (is_on_map || (typed != nullptr && !(typed->HasFlag(wxTE_PROCESS_ENTER) && typed->IsModified())) ||
              dynamic_cast<wxComboBox*>(FindFocus()) != nullptr) &&
             forecast != nullptr && !forecast->is_illegal())
        logic_.play_draft();
    else
        event.Skip();
}

void GamePanel::show_status()
{
    if (boards_->GetCurrentPage() != status_)
        return;
    std::vector<TextList::Row> rows;
    for (const auto& [whose, what] : status_of(logic_.shown()))
        rows.push_back({{whose, what}, wxSystemSettings::GetColour(wxSYS_COLOUR_LISTBOXTEXT)});
    status_->show(std::move(rows), "This game keeps no score.");
}

void GamePanel::show_counters()
{
    if (const auto used = chart_in_use(logic_))
        boards_->charts()->mark(used->chart, {used->row, used->column});
    else if (auto* charts = boards_->charts())
        charts->clear_mark();
    auto view = counter_view(logic_, static_cast<std::size_t>(boards_->GetSelection()));
    listed_ = std::move(view.pieces);
    if (!view.chart) {
        counters_->show(view.heading, std::move(view.rows));
        return;
    }
    auto chart = std::make_shared<Chart>(logic_.shown().rules().contents().charts[view.chart->chart]);
    chart->notes.clear();
    const auto block = chart_blocks(*chart, {400, 4000}, boards_->album(), {view.chart->row, view.chart->column}).front();
    counters_->show(view.heading, Page{block.size, [chart, block](const Pen& pen) { block.draw(pen); }});
}

void GamePanel::show_hovered(std::optional<SpaceId> space) const
{
    dynamic_cast<wxFrame&>(*wxGetTopLevelParent(boards_))
        .SetStatusText(to_wx(printable(space ? all_about(logic_.shown(), *space) : "")));
}

void GamePanel::refresh(BoardLogic::Change change)
{
    if (change == BoardLogic::Change::game) {
        auto record = record_view(logic_);
        finding_places_ = record.finding_places();
        record_->show(std::move(record));
    }
    if (change != BoardLogic::Change::draft) {
        boards_->refresh();
        if (const auto space = space_to_look_at(logic_))
            boards_->reveal(*space);
        record_->follow(logic_.place());
        scrubber_->show(logic_.place(), logic_.present(), finding_places_);
        show_status();
    }
    if (auto* canvas = boards_->canvas())
        canvas->Refresh(false);
    turn_->refresh();
    show_counters();
    keep_focus();
}

/// A button that goes when it is pressed would take the focus with it, and Esc and Enter would reach nobody.
void GamePanel::keep_focus()
{
    const auto* focus = FindFocus();
    auto* canvas = boards_->canvas();
    auto* frame = dynamic_cast<wxTopLevelWindow*>(wxGetTopLevelParent(this));
    if (canvas != nullptr && frame != nullptr && frame->IsActive() && (focus == nullptr || !focus->IsShownOnScreen()))
        canvas->SetFocus();
}

} // namespace provost::editor
