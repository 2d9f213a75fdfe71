#pragma once

#include "editor/widgets/widgets.hpp"

namespace provost::editor {

/// What came of the last command, where there is something to say. Its text can be copied.
class Banner : public wxPanel {
public:
    explicit Banner(wxWindow* parent);

    /// With no text it hides.
    void tell(const std::string& text, Tone tone);

private:
    wxTextCtrl* text_;
};

} // namespace provost::editor
