#include "editor/design/view.hpp"

namespace provost::editor {

Topic subject_of(const Project& project, const Topic& topic)
{
    if (topic.group == "file")
        return topic;
    const auto& name = project[topic.part].name;
    if (const auto parent = project.parent_of(topic.part); topic.is_part() && name == "counter" && parent)
        return {*parent, "counter"};
    if (topic.is_part() && name == "setup" && !project.enclosing(topic.part, {"example"}))
        return topic;
    if (topic.group == "setup" || topic.group == "state" || (topic.is_part() && name == "state"))
        return topic;
    const auto whole =
        project.enclosing(topic.part, {"map", "scenario", "kind", "chart", "rule", "action", "example", "sequence", "use"});
    return whole ? Topic{*whole} : topic;
}

std::string view_name(const Project& project, const Topic& subject)
{
    if (!subject.file.empty())
        return "file";
    if (!subject.is_part())
        return subject.group == "counter" ? "counters" : "list";
    const auto& name = project[subject.part].name;
    if (name == "module" || name == "variant" || name == "kit")
        return "holder";
    return contains(Words{"map", "scenario", "kind", "chart", "use"}, name) ? name : "form";
}

View* make_view(wxWindow* parent, Workspace& workspace, const Topic& subject)
{
    static const std::map<std::string, decltype(&make_view)> makers{{"map", make_map_view},     {"scenario", make_scenario_view},
                                                                    {"kind", make_face_view},   {"counters", make_counter_view},
                                                                    {"chart", make_chart_view}, {"form", make_form_view},
                                                                    {"holder", make_form_view}, {"list", make_list_view},
                                                                    {"file", make_file_view},   {"use", make_kit_view}};
    auto* view = makers.at(view_name(workspace.project(), subject))(parent, workspace, subject);
    view->SetName(to_wx(view_name(workspace.project(), subject) + " view"));
    view->refresh(Workspace::Change::contents);
    return view;
}

} // namespace provost::editor
