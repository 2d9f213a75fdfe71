#include "editor/window/application.hpp"

#include "editor/window/main_window.hpp"

#include <wx/config.h>
#include <wx/fileconf.h>
#include <wx/stdpaths.h>

#include <clocale>

namespace provost::editor {

bool Application::OnInit()
{
    SetAppName("provost");
    SetAppDisplayName("Provost");
    // Lua reads, writes and sorts by the locale, and a verdict must not.
    std::setlocale(LC_NUMERIC, "C");
    std::setlocale(LC_COLLATE, "C");
#ifdef __WXGTK__
    // GTK complains of each window that is laid out before it has its size.
    GTKSuppressDiagnostics(1U << 3U | 1U << 4U);
    wxConvFileName = &wxConvUTF8;
    wxStandardPaths::Get().SetFileLayout(wxStandardPaths::FileLayout_XDG);
    std::error_code unwritable;
    std::filesystem::create_directories(path_of(wxStandardPaths::Get().GetUserConfigDir()), unwritable);
#endif
    // File names may hold $ and %.
    wxConfig::Get()->SetExpandEnvVars(false);
    wxLog::SetActiveTarget(new wxLogStderr);
    wxInitAllImageHandlers();

    auto* first = new MainWindow;
    first->Show();
    first->CallAfter([first, files = argv.GetArguments()] {
        first->offer_recovery();
        for (std::size_t place = 1; place < files.size(); ++place) {
            auto* window = first->workspace() == nullptr ? first : new MainWindow;
            window->Show();
            window->take_file(path_of(files[place]));
        }
    });
    return true;
}

bool Application::OnExceptionInMainLoop()
{
    try {
        throw;
    } catch (const std::exception& error) {
        // An edit is whole or undone, so the work is sound and can go on.
        if (auto* window = dynamic_cast<MainWindow*>(GetTopWindow()))
            window->report(error.what());
        return true;
    }
}

} // namespace provost::editor
