#pragma once

#include "editor/design/workspace.hpp"

namespace provost::editor {

/// What fills the middle of the window for one subject, such as a map. It shows the topics within that subject too.
class View : public wxPanel {
public:
    View(wxWindow* parent, Workspace& workspace, Topic subject)
        : wxPanel(parent), workspace_(workspace), subject_(std::move(subject))
    {
    }

    [[nodiscard]] const Topic& subject() const { return subject_; }

    /// Called once it is made, with Change::contents, and after each change.
    virtual void refresh(Workspace::Change change) = 0;
    virtual void reveal(const Origin& /*origin*/) {}
    virtual void close_cells() {}
    /// For wxID_COPY, wxID_PASTE, wxID_DELETE and the zooms. False if it is not the view's to do.
    virtual bool perform(int /*command*/) { return false; }

protected:
    [[nodiscard]] const Project& project() const { return workspace_.project(); }
    [[nodiscard]] const Part& part() const { return subject_.part; }

    Workspace& workspace_;

private:
    Topic subject_;
};

/// The map for one of its terrains, the rule for one of its clauses, and so on.
Topic subject_of(const Project& project, const Topic& topic);
/// Tells apart subjects that need different views.
std::string view_name(const Project& project, const Topic& subject);
View* make_view(wxWindow* parent, Workspace& workspace, const Topic& subject);

View* make_map_view(wxWindow* parent, Workspace& workspace, const Topic& subject);
View* make_scenario_view(wxWindow* parent, Workspace& workspace, const Topic& subject);
View* make_face_view(wxWindow* parent, Workspace& workspace, const Topic& subject);
View* make_counter_view(wxWindow* parent, Workspace& workspace, const Topic& subject);
View* make_chart_view(wxWindow* parent, Workspace& workspace, const Topic& subject);
View* make_kit_view(wxWindow* parent, Workspace& workspace, const Topic& subject);
View* make_form_view(wxWindow* parent, Workspace& workspace, const Topic& subject);
View* make_list_view(wxWindow* parent, Workspace& workspace, const Topic& subject);
View* make_file_view(wxWindow* parent, Workspace& workspace, const Topic& subject);

} // namespace provost::editor
