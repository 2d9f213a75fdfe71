// Which counters are each side's units.
#include "editor/canvas/drawing_panel.hpp"
#include "editor/teach/lesson.hpp"
#include "editor/widgets/field_form.hpp"
#include "editor/widgets/text_list.hpp"
#include "module-format/vassal/counter_groups.hpp"

#include <fmt/core.h>

namespace provost::editor {
namespace {

class SidesPage : public LessonPage {
public:
    SidesPage(wxWindow* parent, Lesson& lesson)
        : LessonPage(
              parent, lesson,
              "Which counters are each side's units? What is filled in at first is a guess. To change it, click a line and "
              "then a side. Cards and game markers are not units."),
          by_(new wxChoice(this, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                           to_wx({"Folders", "Prototypes", "Markers", "Names"}))),
          search_(new wxTextCtrl(this, wxID_ANY)),
          list_(new TextList(this, {{"Counters", 400}, {"How many", 90}, {"Side", 220}})),
          samples_(new DrawingPanel(this, [this](const Pen& pen, const Rect& room) { draw_samples(pen, room); })),
          summary_(make_label(this, "")), buttons_(new wxBoxSizer(wxVERTICAL)), players_(new wxBoxSizer(wxVERTICAL))
    {
        by_->SetName("group by");
        by_->SetSelection(lesson.draft.units.empty() ? 0 : std::min(static_cast<int>(lesson.draft.units.front().group.by), 3));
        by_->Bind(wxEVT_CHOICE, [this](wxCommandEvent&) { list_groups(); });
        search_->SetName("search groups");
        search_->SetHint("Search. In a name, * stands for any text.");
        search_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { list_groups(); });
        list_->SetName("groups");
        list_->Bind(wxEVT_LIST_ITEM_SELECTED, [this](wxListEvent&) { samples_->Refresh(); });
        samples_->SetMinSize(FromDIP(wxSize(100, 72)));
        summary_->SetName("units");
        auto* top = new wxBoxSizer(wxHORIZONTAL);
        top->Add(by_);
        top->Add(search_, wxSizerFlags(1).Border(wxLEFT));
        auto* middle = new wxBoxSizer(wxHORIZONTAL);
        middle->Add(list_, wxSizerFlags(1).Expand());
        middle->Add(buttons_, wxSizerFlags().Border(wxLEFT));
        GetSizer()->Add(top, wxSizerFlags().Expand().Border());
        GetSizer()->Add(middle, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT));
        GetSizer()->Add(samples_, wxSizerFlags().Expand().Border());
        GetSizer()->Add(summary_, wxSizerFlags().Expand().Border());
        GetSizer()->Add(players_, wxSizerFlags().Border(wxLEFT | wxBOTTOM));
        show_sides();
        list_groups();
    }

    void refresh() override
    {
        const auto& slots = lesson_.module.package.build().slots;
        Words sides;
        std::map<std::string, std::size_t> counts;
        for (const auto& slot : slots)
            ++counts[sides.emplace_back(lesson_.draft.side_of(slot, lesson_.module.catalog))];
        std::vector<TextList::Row> rows;
        for (const auto& [group, members] : groups_) {
            std::set<std::string> found;
            for (const auto* slot : members) {
                const auto& side = sides[static_cast<std::size_t>(slot - slots.data())];
                found.insert(side.empty() ? "not units" : side);
            }
            const auto ink = found == std::set<std::string>{"not units"} ? wxSYS_COLOUR_GRAYTEXT : wxSYS_COLOUR_LISTBOXTEXT;
            rows.push_back(
                {{printable(group.name), std::to_string(members.size()), printable(list_in_prose({found.begin(), found.end()}))},
                 wxSystemSettings::GetColour(ink)});
        }
        list_->show(std::move(rows), "None.");
        Words parts;
        for (const auto& side : lesson_.draft.sides)
            parts.push_back(fmt::format("{}: {}.", side, counted(counts[side], "unit")));
        parts.push_back(fmt::format("Other counters: {}.", counts[""]));
        summary_->SetLabelText(to_wx(printable(join(parts, "   "))));
    }

private:
    using Slots = std::vector<const vassal::Slot*>;

    void list_groups()
    {
        auto& catalog = lesson_.module.catalog;
        const auto by = static_cast<CounterGroup::By>(by_->GetSelection());
        const std::string sought(trim(from_wx(search_->GetValue())));
        const bool is_pattern = by == CounterGroup::By::name && sought.find('*') != npos;
        std::map<CounterGroup, Slots> found;
        for (const auto& slot : lesson_.module.package.build().slots) {
            const auto& face = catalog.face_of(slot);
            auto groups = vassal::groups_of(slot, catalog);
            groups.push_back({CounterGroup::By::name, is_pattern ? sought : std::string(trim(face.type->name))});
            for (const auto& group : groups) {
                if (group.by == by && !group.name.empty() &&
                    (is_pattern ? vassal::is_in_group(group, face, &slot, catalog) : fold(group.name).find(fold(sought)) != npos))
                    found[group].push_back(&slot);
            }
        }
        // A marker that differs for each counter is only another name.
        std::erase_if(found,
                      [](const auto& entry) { return entry.first.by == CounterGroup::By::marker && entry.second.size() == 1; });
        groups_.assign(found.begin(), found.end());
        refresh();
        samples_->Refresh();
    }

    [[nodiscard]] const std::pair<CounterGroup, Slots>* chosen() const
    {
        const long row = list_->GetNextItem(-1, wxLIST_NEXT_ALL, wxLIST_STATE_SELECTED);
        return row >= 0 && row < std::ssize(groups_) ? &groups_[static_cast<std::size_t>(row)] : nullptr;
    }

    void draw_samples(const Pen& pen, const Rect& room) const
    {
        pen.flood(color_of(GetBackgroundColour()));
        const auto slots = chosen() != nullptr ? chosen()->second : Slots();
        const auto count = std::min(slots.size(), static_cast<std::size_t>(room.width / std::max(room.height, 1.0)));
        for (std::size_t place = 0; place < count; ++place) {
            const auto& face = lesson_.module.catalog.face_of(*slots[place * slots.size() / count]);
            lesson_.draw(pen, face.stickers(), face.name(),
                         Rect{room.height * static_cast<double>(place), 0, room.height, room.height}.grown(-4));
        }
    }

    void give_to(const std::string& side)
    {
        lesson_.change([&] {
            if (chosen() == nullptr)
                throw Unusable("Click a line of the list first.");
            auto& units = lesson_.draft.units;
            std::erase_if(units, [&](const VassalBinding::Units& each) { return each.group == chosen()->first; });
            units.push_back({.group = chosen()->first, .side = side});
        });
        refresh();
    }

    void add_side()
    {
        const auto take = [this](const Fields& answers) {
            const std::string name(trim(answers.front().value));
            if (name.empty() || std::ranges::count(lesson_.draft.sides, fold(name), fold) > 0)
                throw Unusable("Give the side a name of its own.");
            lesson_.draft.sides.push_back(name);
        };
        if (ask(this, "Add a Side", {{"side", "Its name"}}, take))
            CallAfter([this] { show_sides(); });
    }

    void show_sides()
    {
        buttons_->Clear(true);
        const auto add = [this](const std::string& label, const char* tip, std::function<void()> action) {
            buttons_->Add(make_button(this, label, "", tip, std::move(action)), wxSizerFlags().Expand().Border(wxBOTTOM));
        };
        for (const auto& side : lesson_.draft.sides)
            add(printable(side), "These are this side's units", [this, side] { give_to(side); });
        add("Not Units", "No rule covers these", [this] { give_to(""); });
        if (lesson_.module.package.build().armies().empty())
            add("Add a Side…", "The module names none", [this] { add_side(); });
        players_->Clear(true);
        std::set<std::string> listed;
        for (const auto& player : lesson_.record.players) {
            if (!contains(lesson_.module.package.build().armies(), player.side) && listed.insert(player.name).second)
                add_player(player.name);
        }
        refresh();
        Layout();
    }

    /// For one who has not chosen a side in VASSAL.
    void add_player(const std::string& name)
    {
        Words choices{"no one side"};
        append(choices, lesson_.draft.sides);
        auto* choice = new wxChoice(this, wxID_ANY, wxDefaultPosition, wxDefaultSize, to_wx(choices));
        auto& players = lesson_.draft.players;
        choice->SetSelection(players.contains(name) ? choice->FindString(to_wx(players.at(name))) : 0);
        choice->Bind(wxEVT_CHOICE, [&players, name, choices](wxCommandEvent& event) {
            players.erase(name);
            if (event.GetSelection() > 0)
                players[name] = choices.at(static_cast<std::size_t>(event.GetSelection()));
        });
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(make_label(this, printable(name) + " plays"), wxSizerFlags().CenterVertical().Border(wxRIGHT));
        row->Add(choice);
        players_->Add(row);
    }

    wxChoice* by_;
    wxTextCtrl* search_;
    TextList* list_;
    DrawingPanel* samples_;
    wxStaticText* summary_;
    wxSizer* buttons_;
    wxSizer* players_;
    std::vector<std::pair<CounterGroup, Slots>> groups_;
};

} // namespace

LessonPage* make_sides_page(wxWindow* parent, Lesson& lesson)
{
    return new SidesPage(parent, lesson);
}

} // namespace provost::editor
