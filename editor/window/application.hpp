#pragma once

#include <wx/app.h>

namespace provost::editor {

/// Opens a window for each file named on the command line, or one with the start page.
class Application : public wxApp {
public:
    bool OnInit() override;
    bool OnExceptionInMainLoop() override;
};

} // namespace provost::editor
