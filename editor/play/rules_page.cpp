#include "editor/play/rules_page.hpp"

#include <wx/srchctrl.h>

namespace provost::editor {

RulesPage::RulesPage(wxWindow* parent, const Module& module, std::shared_ptr<const Ruleset> rules)
    : wxPanel(parent), module_(module), rules_(std::move(rules)), search_(new wxSearchCtrl(this, wxID_ANY)),
      text_(new ProseBox(this, "rulebook"))
{
    search_->SetName("rule search");
    search_->SetDescriptiveText("Words or a number to find");
    search_->ShowCancelButton(true);
    search_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { show(); });
    SetSizer(new wxBoxSizer(wxVERTICAL));
    GetSizer()->Add(search_, wxSizerFlags().Expand().Border());
    GetSizer()->Add(text_, wxSizerFlags(1).Expand());
    show();
}

void RulesPage::go_to(const std::string& id)
{
    search_->ChangeValue("");
    show(id);
}

void RulesPage::show(const std::string& marked)
{
    using enum ProseBox::Style;
    Prose prose;
    std::optional<std::size_t> place;
    for (const auto& [id, number, text] : rules_in_force(module_, *rules_, from_wx(search_->GetValue()))) {
        const bool is_marked = !id.empty() && id == marked;
        place = is_marked ? prose.size() : place;
        if (id.empty())
            prose.push_back({text, heading});
        else
            prose.push_back({number.empty() ? text : join({number, text}, "   "), is_marked ? doubt : plain, 1});
        prose.emplace_back();
    }
    text_->show(prose.empty() ? Prose{{"No rule has all of those words.", quiet}} : prose);
    if (place)
        text_->reveal(*place);
}

} // namespace provost::editor
