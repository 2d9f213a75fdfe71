#include "editor/play/record_panes.hpp"

#include <fmt/core.h>

namespace provost::editor {
namespace {

std::vector<TextList::Row> rows_of(const std::vector<RecordPane::Line>& lines)
{
    const auto plain = wxSystemSettings::GetColour(wxSYS_COLOUR_LISTBOXTEXT);
    const auto grey = wxSystemSettings::GetColour(wxSYS_COLOUR_GRAYTEXT);
    std::vector<TextList::Row> rows;
    rows.reserve(lines.size());
    for (const auto& line : lines) {
        auto& row = rows.emplace_back(TextList::Row{{line.number, line.text}, line.is_aside ? grey : plain, false, line.words});
        if (line.kind.value_or(Finding::Kind::note) == Finding::Kind::note)
            continue;
        // Not by colour alone.
        row.color = line.kind == Finding::Kind::unchecked ? doubt_color() : alarm_color();
        row.cells.front() += line.kind == Finding::Kind::unchecked ? " ?" : " !";
    }
    return rows;
}

} // namespace

RecordPane::RecordPane(wxWindow* parent)
    : wxPanel(parent), verdict_(make_label(this, "", wxST_ELLIPSIZE_END | wxST_NO_AUTORESIZE)),
      move_list_(new TextList(this, {{"", 52}, {"Moves", 200}})), finding_list_(new TextList(this, {{"", 52}, {"Findings", 200}}))
{
    verdict_->SetName("verdict");
    verdict_->SetFont(GetFont().Bold());
    verdict_->SetMinSize({FromDIP(40), 2 * verdict_->GetCharHeight() + FromDIP(2)});
    move_list_->SetName("moves");
    finding_list_->SetName("findings");
    for (const auto& [list, own] : {std::pair(move_list_, &moves_), {finding_list_, &findings_}}) {
        list->on_chosen = [this, lines = own](std::size_t row) { on_place(lines->at(row).place); };
        list->Bind(wxEVT_LIST_ITEM_SELECTED, [this, lines = own](wxListEvent& event) {
            if (!is_following_ && event.GetIndex() < std::ssize(*lines) &&
                !(*lines)[static_cast<std::size_t>(event.GetIndex())].is_aside)
                CallAfter([this, place = (*lines)[static_cast<std::size_t>(event.GetIndex())].place] { on_place(place); });
        });
    }
    SetSizer(new wxBoxSizer(wxVERTICAL));
    GetSizer()->Add(verdict_, wxSizerFlags().Expand().Border());
    GetSizer()->Add(move_list_, wxSizerFlags(3).Expand());
    GetSizer()->Add(finding_list_, wxSizerFlags(1).Expand().Border(wxTOP, 1));
}

void RecordPane::show(RecordView view)
{
    const std::map<Verdict, wxColour> colors{
        {Verdict::legal, calm_color()}, {Verdict::illegal, alarm_color()}, {Verdict::incomplete, doubt_color()}};
    verdict_->SetLabelText(to_wx(std::string(trim(fmt::format("{}\n{}", view.headline(), view.counts)))));
    verdict_->SetForegroundColour(!view.counts.empty() ? colors.at(view.verdict) : wxNullColour);
    moves_ = std::move(view.moves);
    findings_ = std::move(view.findings);
    move_list_->show(rows_of(moves_), "");
    finding_list_->show(rows_of(findings_), "None.");
}

void RecordPane::follow(std::size_t place)
{
    is_following_ = true;
    for (const auto& [list, lines] : {std::pair(move_list_, &moves_), {finding_list_, &findings_}}) {
        const long selected = list->GetNextItem(-1, wxLIST_NEXT_ALL, wxLIST_STATE_SELECTED);
        if (selected >= 0 && selected < std::ssize(*lines) && (*lines)[static_cast<std::size_t>(selected)].place == place)
            continue;
        if (selected >= 0)
            list->SetItemState(selected, 0, wxLIST_STATE_SELECTED);
        const auto line = std::ranges::find_if(*lines, [&](const Line& each) { return each.place == place && !each.is_aside; });
        if (line != lines->end()) {
            constexpr long marks = wxLIST_STATE_SELECTED | wxLIST_STATE_FOCUSED;
            const auto row = static_cast<long>(line - lines->begin());
            list->SetItemState(row, marks, marks);
            list->EnsureVisible(row);
        }
    }
    is_following_ = false;
}

Scrubber::Scrubber(wxWindow* parent) : wxPanel(parent), slider_(new wxSlider(this, wxID_ANY, 0, 0, 1))
{
    slider_->SetName("scrubber");
    slider_->Bind(wxEVT_SLIDER, [this](wxCommandEvent&) { on_place(static_cast<std::size_t>(slider_->GetValue())); });
    SetSizer(new wxBoxSizer(wxHORIZONTAL));
    for (const auto& [where, label, icon_name, tip] : {std::tuple(Jump::start, "", "first", "To the start"),
                                                       {Jump::back, "", "back", "A move back"},
                                                       {Jump::forward, "", "forward", "A move forward"},
                                                       {Jump::end, "", "last", "To the end"},
                                                       {Jump::next_finding, "Next Finding", "problem", "To the next finding"}}) {
        if (where == Jump::next_finding)
            GetSizer()->Add(slider_, wxSizerFlags(1).CenterVertical());
        buttons_.emplace_back(where, make_button(this, label, icon_name, tip, [this, to = where] { jump(to); }));
        GetSizer()->Add(buttons_.back().second, wxSizerFlags().CenterVertical().Border(wxALL, 2));
    }
}

void Scrubber::show(std::size_t place, std::size_t last, std::set<std::size_t> findings)
{
    if (std::exchange(last_, last) != last)
        slider_->SetRange(0, std::max(static_cast<int>(last), 1));
    place_ = place;
    findings_ = std::move(findings);
    slider_->SetValue(static_cast<int>(place));
    for (const auto& [where, button] : buttons_)
        button->Enable(target_of(where).has_value());
}

std::optional<std::size_t> Scrubber::target_of(Jump jump) const
{
    auto target = place_;
    if (jump == Jump::start || jump == Jump::back) {
        target = jump == Jump::start || place_ == 0 ? 0 : place_ - 1;
    } else if (jump == Jump::end || jump == Jump::forward) {
        target = jump == Jump::end ? last_ : std::min(place_ + 1, last_);
    } else if (!findings_.empty() && jump == Jump::next_finding) {
        const auto next = findings_.upper_bound(place_);
        target = next != findings_.end() ? *next : *findings_.begin();
    } else if (!findings_.empty()) {
        const auto next = findings_.lower_bound(place_);
        target = *std::prev(next != findings_.begin() ? next : findings_.end());
    }
    return target != place_ ? std::optional(target) : std::nullopt;
}

void Scrubber::jump(Jump jump) const
{
    if (const auto target = target_of(jump))
        on_place(*target);
}

} // namespace provost::editor
