#include "editor/widgets/prose_box.hpp"

#include <map>

namespace provost::editor {

wxDEFINE_EVENT(link_followed, wxCommandEvent);

ProseBox::ProseBox(wxWindow* parent, const wxString& name)
    : wxTextCtrl(parent, wxID_ANY, "", wxDefaultPosition, wxDefaultSize,
                 wxTE_MULTILINE | wxTE_READONLY | wxTE_RICH2 | wxBORDER_NONE)
{
    SetName(name);
    SetMinSize(FromDIP(wxSize(100, 50)));
    Bind(wxEVT_LEFT_UP, [this](wxMouseEvent& click) {
        click.Skip();
        if (const auto* paragraph = GetStringSelection().empty() ? link_at(click.GetPosition()) : nullptr) {
            wxCommandEvent event(link_followed);
            event.SetString(to_wx(paragraph->link));
            GetEventHandler()->AddPendingEvent(event);
        }
    });
}

const Paragraph* ProseBox::link_at(wxPoint point) const
{
    long position = 0;
    if (HitTest(point, &position) == wxTE_HT_UNKNOWN || starts_.empty())
        return nullptr;
    const auto& paragraph = shown_[static_cast<std::size_t>(std::ranges::upper_bound(starts_, position) - starts_.begin()) - 1];
    return paragraph.link.empty() ? nullptr : &paragraph;
}

void ProseBox::reveal(std::size_t paragraph)
{
    SetInsertionPoint(starts_.at(paragraph));
    ShowPosition(starts_.at(paragraph));
}

void ProseBox::show(Prose paragraphs)
{
    if (paragraphs == shown_)
        return;
    shown_ = std::move(paragraphs);
    const auto ink = wxSystemSettings::GetColour(wxSYS_COLOUR_WINDOWTEXT);
    const std::map<Style, wxColour> colors{{Style::quiet, wxColour(is_dark_theme() ? "#b0b0b0" : "#5c5c5c")},
                                           {Style::good, calm_color()},
                                           {Style::doubt, doubt_color()},
                                           {Style::alarm, alarm_color()}};
    wxString text;
    std::vector<std::pair<long, const Paragraph*>> runs; // where each change of style starts
    starts_.clear();
    for (const auto& paragraph : shown_) {
        starts_.push_back(static_cast<long>(text.length()));
        if (runs.empty() || runs.back().second->style != paragraph.style || runs.back().second->depth != paragraph.depth)
            runs.emplace_back(text.length(), &paragraph);
        text += to_wx(printable(paragraph.text)) + "\n";
    }
    ChangeValue(text);
    for (std::size_t place = 0; place < runs.size(); ++place) {
        constexpr int step = 35; // tenths of a millimetre
        const auto& [start, paragraph] = runs[place];
        wxTextAttr look(colors.contains(paragraph->style) ? colors.at(paragraph->style) : ink);
        look.SetFont(paragraph->style == Style::quote ? GetFont().Italic() : GetFont());
        if (paragraph->style == Style::heading || paragraph->style >= Style::good)
            look.SetFont(GetFont().Bold());
        look.SetLeftIndent(12 + step * std::min(paragraph->depth, 8), 0);
        SetStyle(start, place + 1 < runs.size() ? runs[place + 1].first : GetLastPosition(), look);
    }
    for (std::size_t place = 0; place < shown_.size(); ++place) {
        if (shown_[place].link.empty())
            continue;
        wxTextAttr look(wxColour(is_dark_theme() ? "#8ab4f8" : "#1a56b0"));
        look.SetFont(GetFont().Underlined());
        const auto words = to_wx(printable(shown_[place].text.substr(0, shown_[place].link_length)));
        SetStyle(starts_[place], starts_[place] + static_cast<long>(words.length()), look);
    }
    SetInsertionPoint(0);
}

} // namespace provost::editor
