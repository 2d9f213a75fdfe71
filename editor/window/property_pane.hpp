#pragma once

#include "editor/design/workspace.hpp"
#include "editor/document/fields.hpp"

#include <wx/propgrid/manager.h>

namespace provost::editor {

/// Every field of the selected part.
class PropertyPane : public wxPropertyGridManager {
public:
    explicit PropertyPane(wxWindow* parent);

    void attach(Workspace* workspace);
    void refresh(Workspace::Change change);
    void close_cells();
    /// Starts editing the field with this key, if there is one.
    void edit_field(std::string_view key);

private:
    wxPGProperty* make_property(std::size_t place);
    void show_fields();
    void on_changed(const wxPGProperty& property);
    void ask_about(const Field& field);
    void change(const Field& field, const std::string& value);

    Workspace* workspace_ = nullptr;
    Part part_;
    std::string heading_;
    Fields fields_;
    std::vector<wxPGProperty*> properties_;
};

} // namespace provost::editor
