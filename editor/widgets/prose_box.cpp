#include "editor/widgets/prose_box.hpp"

#include <map>

namespace provost::editor {

ProseBox::ProseBox(wxWindow* parent, const wxString& name)
    : wxTextCtrl(parent, wxID_ANY, "", wxDefaultPosition, wxDefaultSize,
                 wxTE_MULTILINE | wxTE_READONLY | wxTE_RICH2 | wxBORDER_NONE)
{
    SetName(name);
    SetMinSize(FromDIP(wxSize(100, 50)));
}

void ProseBox::show(Paragraphs paragraphs)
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
    for (const auto& paragraph : shown_) {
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
    SetInsertionPoint(0);
}

} // namespace provost::editor
