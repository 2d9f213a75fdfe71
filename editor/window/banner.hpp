#pragma once

#include "editor/design/workspace.hpp"

namespace provost::editor {

/// What came of the last edit, where there is something to say. Its text can be copied.
class Banner : public wxPanel {
public:
    explicit Banner(wxWindow* parent);

    /// With no text it hides.
    void tell(const std::string& text, Workspace::Tone tone);

private:
    wxTextCtrl* text_;
};

} // namespace provost::editor
