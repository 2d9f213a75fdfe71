#include "editor/design/sheet_view.hpp"
#include "editor/design/tray.hpp"
#include "editor/document/counter_edits.hpp"

#include <wx/srchctrl.h>

#include <ranges>

namespace provost::editor {
namespace {

class ScenarioView : public SheetView {
public:
    ScenarioView(wxWindow* parent, Workspace& workspace, const Topic& subject)
        : SheetView(parent, workspace, subject), maps_(new wxChoice(this, wxID_ANY)), arrival_(new wxTextCtrl(this, wxID_ANY)),
          filter_(new wxSearchCtrl(this, wxID_ANY)), tray_(new Tray(this, workspace))
    {
        maps_->SetName("shown map");
        maps_->Bind(wxEVT_CHOICE, [this](wxCommandEvent&) { show_scenario(); });
        arrival_->SetName("arrival");
        arrival_->SetHint("start");
        arrival_->SetMinSize({FromDIP(64), -1});
        arrival_->SetToolTip("Counters from the tray become reinforcements of this turn");
        filter_->SetDescriptiveText("Find in the tray");
        filter_->SetMinSize({FromDIP(170), -1});
        filter_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { fill_tray(); });
        tray_->on_drag = [this](wxPoint point) { carry(tray_->selected(), canvas_->to_sheet(canvas_->ScreenToClient(point))); };
        tray_->on_drop = [this](std::optional<wxPoint> point) {
            point && canvas_->GetScreenRect().Contains(*point) ? drop() : carry({}, {});
        };
        canvas_->set_tool(std::make_shared<Hand>(*this));
        canvas_->draw_marks = [this](const Pen& pen) { draw_carried(pen); };

        auto* row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(maps_, wxSizerFlags().CenterVertical().DoubleBorder(wxRIGHT));
        row->Add(make_label(this, "Arriving on turn"), wxSizerFlags().CenterVertical().Border(wxRIGHT));
        row->Add(arrival_, wxSizerFlags().CenterVertical());
        row->AddStretchSpacer();
        row->Add(filter_, wxSizerFlags().CenterVertical());
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(canvas_, wxSizerFlags(1).Expand());
        column->Add(row, wxSizerFlags().Expand().Border());
        column->Add(tray_, wxSizerFlags().Expand());
        SetSizer(column);
    }

    void refresh(Workspace::Change change) override
    {
        const auto counter = workspace_.topic().is_part() ? project()[workspace_.topic().part].get("counter") : "";
        if (change == Workspace::Change::contents || (change == Workspace::Change::scan && follow_scan()))
            show_scenario();
        if (std::exchange(selected_, counter) != counter) {
            turn_to_selected();
            mark_selected();
        }
    }

    bool perform(int command) override
    {
        if (command != wxID_DELETE)
            return SheetView::perform(command);
        unplace({selected_});
        return true;
    }

private:
    /// Picks counters up from the map. A second click on a stack takes the next one down, and Shift takes them all.
    class Hand : public Tool {
    public:
        explicit Hand(ScenarioView& view) : view_(view) {}

        bool press(const Press& press) override
        {
            start_ = press.at;
            held_ = press.is_second_button ? std::vector<Token>{} : view_.tokens_at(press.at, press.with_shift);
            return !held_.empty();
        }

        void drag(Point to) override
        {
            if (!view_.carried_.empty() || length_of(to - start_) * view_.canvas_->viewport().zoom > 4)
                view_.carry(held_, to);
        }

        void release(Point at) override
        {
            if (view_.carried_.empty())
                view_.select_in_stack(held_.back());
            else if (view_.tray_->GetScreenRect().Contains(view_.canvas_->ClientToScreen(view_.canvas_->to_window(at))))
                view_.unplace(ids_of(held_));
            else
                view_.drop();
        }

        void click(const Press& press) override
        {
            view_.carry(view_.tray_->selected(), press.at);
            if (view_.carried_.empty())
                view_.workspace_.select(view_.subject());
            else
                view_.drop();
        }

        void abandon() override { view_.carry({}, {}); }

    private:
        ScenarioView& view_;
        std::vector<Token> held_;
        Point start_;
    };

    [[nodiscard]] const Scenario* scenario() const { return find_id(world_->contents.scenarios, project()[part()].get("id")); }

    void show_scenario()
    {
        const auto world = project().world(part());
        const auto& maps = world->board.maps();
        const auto chosen = static_cast<std::size_t>(std::max(maps_->GetSelection(), 0));
        maps_->Clear();
        for (const auto& map : maps)
            maps_->Append(to_wx(map.name));
        maps_->SetSelection(maps.empty() ? wxNOT_FOUND : static_cast<int>(std::min(chosen, maps.size() - 1)));
        maps_->Show(maps.size() > 1);
        auto scene = lay_out(maps.empty() ? "" : maps[std::min(chosen, maps.size() - 1)].id);
        if (scene && scenario() != nullptr) {
            scene->tokens = tokens_of(*scene->sheet, world_->contents, *scenario());
            canvas_->show(std::move(*scene), workspace_.renderer());
            mark_selected();
        } else {
            canvas_->set_notice(scene ? "This adds to a scenario that is not there." : "Add a map first.");
        }
        fill_tray();
        Layout();
    }

    void fill_tray()
    {
        std::set<std::string> placed;
        for (const auto& placement : scenario() != nullptr ? scenario()->placements : std::vector<Placement>{})
            placed.insert(placement.counter);
        const auto words = split_words(fold(from_wx(filter_->GetValue())));
        std::vector<Token> tokens;
        for (const auto& counter : world_->contents.counters) {
            const auto text = words.empty() ? "" : fold(join({counter.id, counter.name, counter.side, counter.kind}, " "));
            if (!placed.contains(counter.id) &&
                std::ranges::all_of(words, [&](const std::string& word) { return text.find(word) != std::string::npos; }))
                tokens.push_back({counter.id, {}, look_of(world_->contents, counter, Showing::front)});
        }
        const auto* none_left =
            words.empty() ? "Every counter is placed. Drag one here to take it off." : "No waiting counter has those words.";
        tray_->show(std::move(tokens), world_->contents.counters.empty() ? "Add or import some counters first." : none_left);
    }

    void turn_to_selected()
    {
        const auto space = selected_.empty() ? std::nullopt : world_->board.find(project()[workspace_.topic().part].get("at"));
        if (!space)
            return;
        if (const auto map = static_cast<int>(world_->board[*space].map); map != maps_->GetSelection()) {
            maps_->SetSelection(map);
            show_scenario();
        }
        if (const auto* spot = canvas_->scene().sheet != nullptr ? canvas_->sheet().spot_of(*space) : nullptr)
            canvas_->bring_into_view(spot->bounds.center());
    }

    void mark_selected()
    {
        for (auto& token : canvas_->scene().tokens) {
            if (std::exchange(token.is_selected, token.id == selected_) != (token.id == selected_))
                canvas_->redraw(token.bounds.grown(token.bounds.width / 3));
        }
    }

    [[nodiscard]] std::vector<Token> tokens_at(Point point, bool whole_stack) const
    {
        const auto& tokens = canvas_->scene().tokens;
        const auto top =
            std::ranges::find_if(std::views::reverse(tokens), [&](const Token& token) { return token.bounds.holds(point); });
        if (top == tokens.rend())
            return {};
        std::vector<Token> stack;
        std::ranges::copy_if(tokens, std::back_inserter(stack), [&](const Token& token) { return token.space == top->space; });
        const auto chosen =
            std::ranges::find_if(stack, [&](const Token& token) { return token.is_selected && token.bounds.meets(top->bounds); });
        return whole_stack ? stack : std::vector{chosen != stack.end() ? *chosen : *top};
    }

    void select_in_stack(const Token& clicked)
    {
        auto stack = canvas_->scene().tokens;
        std::erase_if(stack,
                      [&](const Token& token) { return token.space != clicked.space || !token.bounds.meets(clicked.bounds); });
        const auto place = std::ranges::find(stack, clicked.id, &Token::id);
        const auto& beneath = place == stack.begin() ? stack.back() : *(place - 1);
        const auto id = clicked.is_selected ? beneath.id : clicked.id;
        tray_->select_none();
        if (const auto placement = placement_of(project().source_of(part()), part().address, id))
            workspace_.select({{*placement, part().is_borrowed}});
    }

    void carry(std::vector<Token> tokens, Point to)
    {
        carried_ = canvas_->scene().sheet != nullptr ? std::move(tokens) : std::vector<Token>{};
        carried_to_ = to;
        canvas_->Refresh(false);
    }

    void draw_carried(const Pen& pen) const
    {
        const auto& sheet = canvas_->sheet();
        // A counter deep in a stack is lifted, so that it can be read.
        for (const auto& token : canvas_->scene().tokens) {
            if (token.is_selected && carried_.empty())
                workspace_.renderer()->draw(pen, token);
        }
        if (carried_.empty())
            return;
        if (const auto space = sheet.space_at(carried_to_))
            outline_space(pen, sheet, *space, pointer_color);
        Token ghost{.look = carried_.back().look, .badge = carried_.size() > 1 ? std::to_string(carried_.size()) : ""};
        ghost.bounds = fitted(ghost.look, Rect::around(carried_to_, 0.66 * sheet.span(), 0.66 * sheet.span()));
        workspace_.renderer()->draw(pen, ghost);
    }

    void drop()
    {
        const auto counters = ids_of(std::exchange(carried_, {}));
        canvas_->Refresh(false);
        const auto space = counters.empty() ? std::nullopt : canvas_->sheet().space_at(carried_to_);
        if (!space)
            return;
        const std::string turn(trim(from_wx(arrival_->GetValue())));
        workspace_.edit("Place counters", part(), [&](Transaction& transaction) {
            if (!turn.empty() && (parse_integer(turn).value_or(0) < 1 || turn.size() > 6))
                throw Unusable("\"" + turn + "\" is no turn. Write a number from 1, or nothing for the start.");
            place_counters(transaction, part().address, counters, transaction.world().board[*space].id, turn);
        });
        canvas_->SetFocus();
    }

    void unplace(const Words& counters)
    {
        carry({}, {});
        workspace_.edit("Take counters off", part(),
                        [&](Transaction& transaction) { unplace_counters(transaction, part().address, counters); });
        workspace_.select(subject());
    }

    wxChoice* maps_;
    wxTextCtrl* arrival_;
    wxSearchCtrl* filter_;
    Tray* tray_;
    std::string selected_;
    std::vector<Token> carried_;
    Point carried_to_;
};

} // namespace

View* make_scenario_view(wxWindow* parent, Workspace& workspace, const Topic& subject)
{
    return new ScenarioView(parent, workspace, subject);
}

} // namespace provost::editor
