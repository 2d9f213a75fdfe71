#include "editor/document/outline.hpp"

#include "editor/document/kit_forms.hpp"
#include "editor/document/sorts.hpp"
#include "module-format/xml/grammar.hpp"

#include <fmt/core.h>

namespace provost::editor {
namespace {

bool groups_children(const Element& element)
{
    return contains(Words{"module", "variant", "map", "scenario", "kit"}, element.name);
}

std::vector<Topic> grouped_branches(const Project& project, const Part& part)
{
    const auto& element = project[part];
    const bool is_own_root = part == project.root();
    std::vector<Topic> topics;
    for (const auto& sort : sorts()) {
        const auto members = project.children_of(part, sort.element);
        if (is_single(sort.element)) {
            for (const auto& member : members)
                topics.push_back({member});
        } else if (!members.empty() ||
                   (is_own_root && sort.element != "kit" && contains(rule_for(element.name)->children, sort.element))) {
            topics.push_back({part, std::string(sort.element)});
        }
    }
    if (part.address.path.empty())
        topics.push_back({part, "file"});
    if (const auto* base = project.base(); base != nullptr && is_own_root)
        topics.push_back({{root_of(*base), true}});
    return topics;
}

/// An element that the grammar does not know is listed too, so that it can be deleted.
bool is_listed(const Element& element)
{
    return sort_of(element.name) != nullptr || rule_for(element.name) == nullptr;
}

std::optional<Topic> topic_in(const Source& source, bool is_borrowed, const Origin& origin)
{
    std::optional<Topic> found;
    int found_line = 0;
    visit_elements(source, [&](const Element& element, const Address& address) {
        const bool is_script =
            element.name == "script" && !element.get("file").empty() && source.shown_name(element.get("file")) == origin.file;
        const bool starts_before = element.origin.file == origin.file && element.origin.line <= std::max(origin.line, 2);
        if (is_script || (starts_before && element.origin.line > found_line)) {
            found = Topic{{address, is_borrowed}};
            found_line = is_script ? 0 : element.origin.line;
        }
    });
    for (const auto& file : source.files) {
        if (!found && source.shown_name(file.first) == origin.file)
            found = Topic{{root_of(source), is_borrowed}, "file", file.first};
    }
    return found;
}

} // namespace

std::vector<Topic> branches_of(const Project& project, const Topic& topic)
{
    std::vector<Topic> topics;
    const auto& source = project.source_of(topic.part);
    if (topic.group == "file") {
        for (const auto& file : source.files) {
            if (topic.file.empty() && !source.documents.contains(file.first))
                topics.push_back({topic.part, "file", file.first});
        }
        return topics;
    }
    const bool is_grouped = topic.is_part() && groups_children(project[topic.part]);
    if (is_grouped)
        topics = grouped_branches(project, topic.part);
    for (const auto& child : project.children_of(topic.part, topic.group)) {
        if (is_grouped ? rule_for(project[child].name) == nullptr : is_listed(project[child]))
            topics.push_back({child});
    }
    return topics;
}

std::vector<Topic> trail_to(const Project& project, Topic topic)
{
    std::vector<Topic> trail;
    for (bool more = true; more;) {
        trail.insert(trail.begin(), topic);
        const auto parent = project.parent_of(topic.part);
        const auto& name = project[topic.part].name;
        if (!topic.file.empty())
            topic.file.clear();
        else if (!topic.is_part())
            topic.group.clear();
        else if (parent)
            topic = {*parent, groups_children(project[*parent]) && !is_single(name) && sort_of(name) != nullptr ? name : ""};
        else if (topic.part.is_borrowed)
            topic = {project.root()};
        else
            more = false;
    }
    return trail;
}

std::string title_of(const Project& project, const Topic& topic)
{
    if (topic.group == "file")
        return topic.file.empty() ? "Files" : topic.file;
    if (const auto* sort = sort_of(topic.group))
        return std::string(sort->many);
    const auto& element = project[topic.part];
    if (const auto questions = questions_of(*project.module(), project.source_of(topic.part), topic.part.address)) {
        const auto first =
            std::ranges::find_if(questions->options, [&](const KitOption& option) { return element.find(option.id) != nullptr; });
        if (element.name == condition_table)
            return condition_in_words(project, topic.part);
        return first == questions->options.end() || element.name == "use" ? questions->title
                                                                          : questions->title + ": " + element.get(first->id);
    }
    const auto title = title_of(element);
    return topic.part.is_borrowed && topic.part.address.path.empty() ? title + " (read only)" : title;
}

std::pair<std::string, std::string> heading_of(const Project& project, const Part& part)
{
    if (const auto questions = questions_of(*project.module(), project.source_of(part), part.address))
        return {questions->title, project[part].name == condition_table ? condition_in_words(project, part) : questions->help};
    if (const auto* sort = sort_of(project[part].name))
        return {std::string(sort->one), std::string(sort->help)};
    return {project[part].name, "The format has no such element. Delete it, or mend it in a text editor."};
}

Topic nearest_topic(const Project& project, Topic topic)
{
    if (!topic.file.empty() && !project.source_of(topic.part).files.contains(topic.file))
        topic.file.clear();
    auto& path = topic.part.address.path;
    while (!path.empty() && (project.find(topic.part) == nullptr || !is_listed(project[topic.part]))) {
        path.pop_back();
        topic.group.clear();
    }
    if (path.empty())
        topic.part.address = root_of(project.source_of(topic.part));
    if (!topic.is_part() && !groups_children(project[topic.part]))
        topic.group.clear();
    return topic;
}

std::optional<Topic> topic_at(const Project& project, const Origin& origin)
{
    auto topic = topic_in(project.source(), false, origin);
    if (!topic && project.base() != nullptr)
        topic = topic_in(*project.base(), true, origin);
    return topic ? std::optional(nearest_topic(project, *topic)) : std::nullopt;
}

std::vector<Topic> search_topics(const Project& project, std::string_view words)
{
    std::vector<Topic> topics;
    const auto wanted = split_words(fold(words));
    for (const auto* source : {&project.source(), project.base()}) {
        if (source == nullptr)
            continue;
        visit_elements(*source, [&](const Element& element, const Address& address) {
            const bool is_kit = element.name == "use";
            const bool has_name = is_kit || element.find("id") != nullptr || element.find("name") != nullptr;
            if (sort_of(element.name) == nullptr || !has_name)
                return;
            const Topic topic{{address, source != &project.source()}};
            const auto name = is_kit ? title_of(project, topic) : element.get("name");
            auto text = fold(fmt::format("{} {} {}", element.get("id"), name, element.get("cite")));
            for (const auto& child : element.children)
                text += child.name == "text" ? " " + fold(child.text) : "";
            if (std::ranges::all_of(wanted, [&](const std::string& word) { return text.find(word) != std::string::npos; }))
                topics.push_back(topic);
        });
    }
    return topics;
}

} // namespace provost::editor
