// A group of the outline, as a table of its members.
#include "editor/design/tasks.hpp"
#include "editor/design/view.hpp"
#include "editor/document/kit_forms.hpp"
#include "editor/document/sorts.hpp"
#include "editor/widgets/text_list.hpp"

#include <fmt/core.h>

namespace provost::editor {
namespace {

std::string gist_of(const Project& project, const Topic& topic)
{
    if (!topic.file.empty())
        return fmt::format("{} kB", (project.source_of(topic.part).files.at(topic.file).size() + 999) / 1000);
    const auto& element = project[topic.part];
    Words facts;
    if (element.name == "use") {
        const auto rules = rules_made_by(project, topic.part);
        return rules.empty() ? "" : rules.front().text;
    }
    for (const auto& child : element.children) {
        if (child.name == "text" || child.name == "about" || child.name == "moves")
            return child.text;
        for (const auto& set : child.name == "set" ? child.attributes : std::vector<Attribute>{})
            facts.push_back(set.name + " " + set.value);
    }
    for (const auto& attribute : element.attributes) {
        if (!contains(Words{"id", "name", "covers", "file"}, attribute.name))
            facts.push_back(attribute.name + " " + attribute.value);
    }
    return element.text.empty() ? join(facts, ", ") : element.text;
}

class ListView : public View {
public:
    ListView(wxWindow* parent, Workspace& workspace, const Topic& subject)
        : View(parent, workspace, subject), list_(new TextList(this, {{"Name", 250}, {"Id", 150}, {"In brief", 300}}))
    {
        const auto* sort = sort_of(subject.group);
        auto* header = new wxBoxSizer(wxHORIZONTAL);
        header->Add(make_heading(this, title_of(project(), subject), 1.25F),
                    wxSizerFlags().CenterVertical().DoubleBorder(wxRIGHT));
        header->Add(make_hint(this, sort != nullptr ? sort->help : "The pictures, scripts and other files in the module."),
                    wxSizerFlags(1).CenterVertical());
        if (!part().is_borrowed) {
            const auto add = [this, sort] {
                sort != nullptr ? add_new_part(this, workspace_, part(), std::string(sort->element))
                                : add_file_from_disk(this, workspace_);
            };
            header->Add(make_button(this, "Add", "add", "Add one", add), wxSizerFlags().Border(wxLEFT));
        }
        list_->on_chosen = [this](std::size_t row) { workspace_.select(Topic(members_[row])); };
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(header, wxSizerFlags().Expand().DoubleBorder());
        column->Add(list_, wxSizerFlags(1).Expand());
        SetSizer(column);
    }

    void refresh(Workspace::Change change) override
    {
        if (change != Workspace::Change::contents)
            return;
        members_ = branches_of(project(), subject());
        std::vector<TextList::Row> rows;
        rows.reserve(members_.size());
        for (const auto& member : members_)
            rows.push_back({{title_of(project(), member), member.file.empty() ? project()[member.part].get("id") : "",
                             gist_of(project(), member)}});
        list_->show(std::move(rows), part().is_borrowed ? "There are none." : "There are none yet. Press Add for the first.");
    }

private:
    TextList* list_;
    std::vector<Topic> members_;
};

} // namespace

View* make_list_view(wxWindow* parent, Workspace& workspace, const Topic& subject)
{
    return new ListView(parent, workspace, subject);
}

} // namespace provost::editor
