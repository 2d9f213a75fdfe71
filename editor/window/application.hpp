#pragma once

#include <wx/app.h>

namespace provost::editor {

/// Opens a window for each file named on the command line, or one with the start page.
class Application : public wxApp {
public:
    bool OnInit() override;
    bool OnExceptionInMainLoop() override;
#ifdef __WXOSX__
    /// The Finder hands files over by this, and not on the command line.
    void MacOpenFiles(const wxArrayString& files) override;
#endif
};

} // namespace provost::editor
