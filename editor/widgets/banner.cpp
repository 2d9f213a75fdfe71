#include "editor/widgets/banner.hpp"

namespace provost::editor {

Banner::Banner(wxWindow* parent)
    : wxPanel(parent),
      text_(new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, wxTE_MULTILINE | wxTE_READONLY | wxBORDER_NONE))
{
    text_->SetName("banner");
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(text_, wxSizerFlags(1).Expand().Border(wxALL, FromDIP(7)));
    row->Add(make_button(this, "", "close", "Dismiss", [this] { tell("", Tone::news); }), wxSizerFlags().Top());
    SetSizer(row);
    Hide();
}

void Banner::tell(const std::string& text, Tone tone)
{
    if (text.empty() && !IsShown())
        return;
    const bool is_refusal = tone == Tone::refusal;
    const wxColour on_dark(is_refusal ? "#5a2a26" : "#2a4160");
    const auto ground = is_dark_theme() ? on_dark : wxColour(is_refusal ? "#fbe0dc" : "#dfebfa");
    SetBackgroundColour(ground);
    text_->SetBackgroundColour(ground);
    text_->ChangeValue(to_wx(printable(text, true)));
    int lines = 0;
    for (const auto& line : split(text, '\n'))
        lines += 1 + GetTextExtent(to_wx(line)).x / std::max(GetParent()->GetClientSize().x - FromDIP(90), 100);
    text_->SetMinSize({FromDIP(100), std::min(lines, 6) * (GetCharHeight() + 1) + FromDIP(2)});
    InvalidateBestSize();
    Show(!text.empty());
    GetParent()->Layout();
}

} // namespace provost::editor
