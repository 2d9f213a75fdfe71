// A kit's page: its answers and entries, and beside them the rules that those make.
#include "editor/design/part_cards.hpp"
#include "editor/design/tasks.hpp"
#include "editor/design/view.hpp"
#include "editor/document/kit_edits.hpp"
#include "editor/document/kit_forms.hpp"
#include "editor/widgets/commands.hpp"
#include "editor/widgets/prose_box.hpp"

#include <wx/splitter.h>
#include <wx/wrapsizer.h>

namespace provost::editor {
namespace {

class KitView : public View {
public:
    KitView(wxWindow* parent, Workspace& workspace, const Topic& subject)
        : View(parent, workspace, subject), buttons_(new wxWrapSizer(wxHORIZONTAL, wxREMOVE_LEADING_SPACES))
    {
        auto* halves = new wxSplitterWindow(this, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxSP_LIVE_UPDATE);
        cards_ = new PartCards(halves, workspace);
        rules_ = new ProseBox(halves, "rules in words");
        halves->SetMinimumPaneSize(FromDIP(60));
        halves->SetSashGravity(0.74);
        halves->SplitHorizontally(cards_, rules_, -FromDIP(130));
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(buttons_, wxSizerFlags().Expand().Border());
        column->Add(halves, wxSizerFlags(1).Expand());
        SetSizer(column);
    }

    void refresh(Workspace::Change change) override
    {
        if (change == Workspace::Change::contents) {
            std::vector parts{part()};
            for (const auto& entry : branches_of(project(), subject())) {
                parts.push_back(entry.part);
                append(parts, project().children_of(entry.part, condition_table));
            }
            cards_->show(parts);
            show_buttons();
            show_rules();
        }
        if (change == Workspace::Change::topic || std::exchange(shown_, workspace_.topic()) != workspace_.topic())
            cards_->show_topic();
    }

private:
    [[nodiscard]] const Kit* kit() const
    {
        return questions_of(*project().module(), project().source_of(part()), part().address).value_or(Questions{}).kit;
    }

    void show_rules()
    {
        Words sentences;
        for (const auto& rule : rules_made_by(project(), part()))
            sentences.push_back((rule.cite.empty() ? "• " : "• " + rule.cite + "  ") + rule.text);
        // Only a few lines are in sight, so what the last edit changed comes first.
        const auto before = std::exchange(sentences_, sentences);
        std::ranges::stable_partition(sentences, [&](const std::string& sentence) { return !contains(before, sentence); });
        Prose paragraphs{{"The rules now say", ProseBox::Style::heading}};
        for (const auto& sentence : sentences)
            paragraphs.push_back({sentence});
        rules_->show(std::move(paragraphs));
    }

    void add_button(std::string_view label, std::string_view icon_name, std::string_view tip, std::function<void()> action)
    {
        buttons_->Add(make_button(this, label, icon_name, tip, std::move(action)), 0, wxALL, FromDIP(2));
    }

    void show_buttons()
    {
        if (std::exchange(kit_id_, project()[part()].get("kit")) == project()[part()].get("kit"))
            return;
        while (!buttons_->IsEmpty())
            retire(buttons_->GetItem(std::size_t{0})->GetWindow());
        add_button("Try It", "dice", "Play the module as it is now, from this kit's phase",
                   [this] { wxPostEvent(this, wxCommandEvent(wxEVT_MENU, id_playtest)); });
        if (kit() == nullptr || part().is_borrowed)
            return;
        for (const auto& table : kit()->tables) {
            if (table.id != condition_table)
                add_button(table.name, "add", table.help.empty() ? "Add one" : table.help, [this, table] {
                    workspace_.edit("Add " + fold(table.name), part(),
                                    [&](Transaction& transaction) { add_entry(transaction, part().address, table); });
                });
        }
        add_button("Own Wording", "add", "Give one of these rules your rulebook's number and words",
                   [this] { add_new_part(this, workspace_, part(), "wording"); });
        Layout();
    }

    wxSizer* buttons_;
    PartCards* cards_ = nullptr;
    ProseBox* rules_ = nullptr;
    Words sentences_; ///< as they were last shown
    std::string kit_id_;
    Topic shown_;
};

} // namespace

View* make_kit_view(wxWindow* parent, Workspace& workspace, const Topic& subject)
{
    return new KitView(parent, workspace, subject);
}

void ask_for_condition(wxWindow* parent, Workspace& workspace, const Part& entry_or_condition)
{
    workspace.flush();
    const auto& element = workspace.project()[entry_or_condition];
    const auto fields =
        condition_fields(workspace.project(), entry_or_condition, element.name == condition_table ? &element : nullptr);
    ask(parent, "Condition", fields, [&](const Fields& answers) {
        workspace.edit_or_throw("Set a condition", entry_or_condition, [&](Transaction& transaction) {
            set_condition(transaction, entry_or_condition.address, answers);
        });
    });
}

} // namespace provost::editor
