#include "editor/window/application.hpp"

#include "editor/play/game_tasks.hpp"
#include "editor/window/main_window.hpp"

#include <wx/config.h>
#include <wx/fileconf.h>
#include <wx/stdpaths.h>

#ifdef __WXGTK__
#include <glib.h>
#endif

#include <clocale>
#include <utility>

namespace provost::editor {
namespace {

/// A dialog that comes before its window lies behind it, or loses the keyboard to it.
void once_on_screen(wxFrame& frame, std::function<void()> action)
{
    const auto waiting = std::make_shared<std::function<void()>>(std::move(action));
    const auto act = [&frame, waiting](wxEvent& event) {
        event.Skip();
        if (auto once = std::exchange(*waiting, nullptr))
            frame.CallAfter(once);
    };
    frame.Bind(wxEVT_ACTIVATE, act);
    // A window manager may show it without giving it the keyboard.
    constexpr int patience_ms = 1500;
    const auto timer = std::make_shared<wxTimer>(&frame, wxWindow::NewControlId());
    frame.Bind(wxEVT_TIMER, [act, timer](wxTimerEvent& event) { act(event); }, timer->GetId());
    timer->StartOnce(patience_ms);
}

/// In the first window if that is free, or if it is a game, which gets a window of its own anyway.
void open_beside(MainWindow& first, const std::filesystem::path& path)
{
    auto* window = first.workspace() == nullptr || is_game_file(path) ? &first : new MainWindow;
    window->Show();
    window->take_file(path);
    if (window != &first && window->workspace() == nullptr)
        window->show_start_page();
}

} // namespace

bool Application::OnInit()
{
    SetAppName("provost");
    SetAppDisplayName("Provost");
    // Lua reads, writes and sorts by the locale, and a verdict must not.
    std::setlocale(LC_NUMERIC, "C");
    std::setlocale(LC_COLLATE, "C");
#ifdef __WXGTK__
    // GTK complains of each window that wxWidgets lays out before it has its size.
    g_log_set_writer_func(
        [](GLogLevelFlags level, const GLogField* fields, gsize count, gpointer data) {
            const auto is_from_gtk = [](const GLogField& field) {
                return std::string_view(field.key) == "GLIB_DOMAIN" &&
                       std::string_view(static_cast<const char*>(field.value)) == "Gtk";
            };
            return std::any_of(fields, fields + count, is_from_gtk) ? G_LOG_WRITER_HANDLED
                                                                    : g_log_writer_default(level, fields, count, data);
        },
        nullptr, nullptr);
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
    once_on_screen(*first, [first, files = argv.GetArguments()] {
        first->offer_recovery();
        for (std::size_t place = 1; place < files.size(); ++place)
            open_beside(*first, path_of(files[place]));
        // Last, since its pictures take a moment to draw. A player who came with a game does not need it.
        if (first->workspace() == nullptr && has_open_game() && !first->has_reported())
            first->Destroy(); // closing it would remember a size that it has not yet grown out of
        else if (first->workspace() == nullptr)
            first->show_start_page();
    });
    // Only now, since Windows gives it the keyboard before this returns.
    first->Show();
    return true;
}

#ifdef __WXOSX__
void Application::MacOpenFiles(const wxArrayString& files)
{
    auto* first = dynamic_cast<MainWindow*>(GetTopWindow());
    if (first == nullptr)
        first = new MainWindow;
    for (const auto& file : files)
        open_beside(*first, path_of(file));
}
#endif

bool Application::OnExceptionInMainLoop()
{
    try {
        throw;
    } catch (const std::exception& error) {
        // An edit is whole or undone, so the work is sound and can go on.
        if (auto* window = dynamic_cast<MainWindow*>(GetTopWindow()))
            window->report(error.what());
        else
            wxMessageBox(to_wx(error.what()), "Provost", wxOK | wxICON_ERROR);
        return true;
    }
}

} // namespace provost::editor
