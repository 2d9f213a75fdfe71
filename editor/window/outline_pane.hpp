#pragma once

#include "editor/design/workspace.hpp"

#include <wx/srchctrl.h>
#include <wx/treectrl.h>

namespace provost::editor {

/// The module's tree. A branch is filled when it is first opened, and the lines are kept and retitled as the module changes.
class OutlinePane : public wxPanel {
public:
    explicit OutlinePane(wxWindow* parent);

    void attach(Workspace* workspace);
    void refresh(Workspace::Change change);
    void focus_search() { search_->SetFocus(); }

    /// Called with the topic selected.
    std::function<void()> on_menu;

private:
    class Line;

    [[nodiscard]] Line& line_of(wxTreeItemId item) const;
    [[nodiscard]] std::vector<wxTreeItemId> items_under(wxTreeItemId item) const;
    [[nodiscard]] bool is_searching() const { return !search_->IsEmpty(); }
    void describe(wxTreeItemId item, const Topic& topic);
    void fill(wxTreeItemId item);
    void rebuild();
    void select_topic();

    Workspace* workspace_ = nullptr;
    wxSearchCtrl* search_;
    wxTreeCtrl* tree_;
    bool is_updating_ = false;
};

} // namespace provost::editor
