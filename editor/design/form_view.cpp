// Rules, actions, values, examples and all else that has no canvas or table.
#include "editor/design/part_cards.hpp"
#include "editor/design/tasks.hpp"
#include "editor/design/view.hpp"
#include "editor/document/parts.hpp"
#include "editor/document/sorts.hpp"

#include <fmt/core.h>
#include <wx/wrapsizer.h>

namespace provost::editor {
namespace {

class FormView : public View {
public:
    FormView(wxWindow* parent, Workspace& workspace, const Topic& subject)
        : View(parent, workspace, subject), cards_(new PartCards(this, workspace)),
          buttons_(new wxWrapSizer(wxHORIZONTAL, wxREMOVE_LEADING_SPACES))
    {
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(cards_, wxSizerFlags(1).Expand());
        column->Add(buttons_, wxSizerFlags().Expand().Border());
        SetSizer(column);
    }

    void refresh(Workspace::Change change) override
    {
        if (change == Workspace::Change::problems)
            cards_->show_problems();
        if (change == Workspace::Change::contents) {
            std::vector parts{part()};
            if (!holds_everything())
                gather_within(part(), parts);
            cards_->show(parts);
            show_buttons();
        }
        if (change == Workspace::Change::topic || std::exchange(shown_, workspace_.topic()) != workspace_.topic())
            cards_->show_topic();
    }

    void reveal(const Origin& origin) override { cards_->reveal(origin); }

private:
    [[nodiscard]] bool holds_everything() const { return contains(Words{"module", "variant"}, project()[part()].name); }

    void gather_within(const Part& holder, std::vector<Part>& parts) const
    {
        for (const auto& branch : branches_of(project(), {holder})) {
            parts.push_back(branch.part);
            gather_within(branch.part, parts);
        }
    }

    void show_buttons()
    {
        const auto addable = addable_to(project(), part());
        if (addable == addable_)
            return;
        addable_ = addable;
        while (!buttons_->IsEmpty())
            retire(buttons_->GetItem(std::size_t{0})->GetWindow());
        for (const auto& element : addable) {
            const auto& sort = *sort_of(element);
            const auto add = [this, element] { add_new_part(this, workspace_, part(), element); };
            buttons_->Add(make_button(this, sort.one, "add", fmt::format("Add: {}", sort.help), add), 0, wxALL, FromDIP(2));
        }
        Layout();
    }

    PartCards* cards_;
    wxSizer* buttons_;
    Words addable_;
    Topic shown_;
};

} // namespace

View* make_form_view(wxWindow* parent, Workspace& workspace, const Topic& subject)
{
    return new FormView(parent, workspace, subject);
}

} // namespace provost::editor
