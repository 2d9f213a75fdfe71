// Rules, actions, values, examples and all else that has no canvas or table.
#include "editor/design/part_cards.hpp"
#include "editor/design/tasks.hpp"
#include "editor/design/view.hpp"
#include "editor/document/parts.hpp"
#include "editor/document/sorts.hpp"
#include "editor/widgets/text_list.hpp"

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
        if (holds_everything()) {
            members_ = new TextList(this, {{"It holds", 190}, {"", 300}});
            members_->on_chosen = [this](std::size_t row) { workspace_.select(Topic(groups_[row])); };
            column->Add(members_, wxSizerFlags(1).Expand());
        }
        column->Add(buttons_, wxSizerFlags().Expand().Border());
        SetSizer(column);
    }

    void refresh(Workspace::Change change) override
    {
        if (change == Workspace::Change::problems)
            cards_->show_problems();
        if (change == Workspace::Change::contents) {
            std::vector parts{part()};
            if (members_ == nullptr)
                gather_within(part(), parts);
            else
                show_members();
            cards_->show(parts);
            show_buttons();
        }
        if (change == Workspace::Change::topic || std::exchange(shown_, workspace_.topic()) != workspace_.topic())
            cards_->show_topic();
    }

    void reveal(const Origin& origin) override { cards_->reveal(origin); }

private:
    [[nodiscard]] bool holds_everything() const { return contains(Words{"module", "variant", "kit"}, project()[part()].name); }

    void gather_within(const Part& holder, std::vector<Part>& parts) const
    {
        for (const auto& branch : branches_of(project(), {holder})) {
            parts.push_back(branch.part);
            gather_within(branch.part, parts);
        }
    }

    void show_members()
    {
        groups_.clear();
        std::vector<TextList::Row> rows;
        for (const auto& group : branches_of(project(), subject())) {
            auto members = branches_of(project(), group);
            members.resize(std::min<std::size_t>(members.size(), 30));
            Words titles;
            for (const auto& member : members)
                titles.push_back(title_of(project(), member));
            if (!titles.empty() && group.part.is_borrowed == part().is_borrowed) {
                groups_.push_back(group);
                rows.push_back({{title_of(project(), group), join(titles, ", ")}});
            }
        }
        members_->show(std::move(rows), "Nothing yet.");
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
    TextList* members_ = nullptr;
    std::vector<Topic> groups_;
    Words addable_;
    Topic shown_;
};

} // namespace

View* make_form_view(wxWindow* parent, Workspace& workspace, const Topic& subject)
{
    return new FormView(parent, workspace, subject);
}

} // namespace provost::editor
