#pragma once

// Works the real window from another thread, through the X server, as a user's hands would.

#include "editor/window/main_window.hpp"

#include <future>

namespace provost::testing {

/// Runs the editor on this thread and `script` on another, and gives what the script gives.
int drive_editor(const Words& files, const std::function<int()>& script);

/// Runs a function on the window's thread, and waits for it.
template <class Function>
auto on_screen(Function function)
{
    std::packaged_task<decltype(function())()> task(std::move(function));
    auto result = task.get_future();
    wxTheApp->CallAfter([&task] { task(); });
    return result.get();
}

/// For the window's thread.
editor::MainWindow& main_window();
editor::Workspace& workspace();
/// The shown window that has this name, or null.
wxWindow* shown_window(const std::string& name);

/// Asks on the window's thread until the answer is yes. Throws if it never is.
void wait_until(const std::string& what, const std::function<bool()>& is_so);
/// Until a window or dialog whose title holds the text has the keyboard.
void wait_for_title(const std::string& text);

template <class Window = wxWindow>
Window& window_named(const std::string& name)
{
    wait_until("a window named " + name, [&] { return shown_window(name) != nullptr; });
    return *on_screen([&] { return &dynamic_cast<Window&>(*shown_window(name)); });
}

/// The text of a label or a text control.
std::string text_of(const std::string& name);

// Points are on the screen.
wxPoint middle_of(const std::string& name);
wxPoint place_on_map(Point point);
wxPoint place_of_space(const std::string& id);
wxPoint place_of_cell(int row, int column);

void click(wxPoint point, int button = 1);
void click(const std::string& name);
void drag(const std::vector<wxPoint>& points, int button = 1);
/// As xdotool spells them, such as "ctrl+s Return".
void press(const std::string& keys);
void type(const std::string& text);
/// Replaces the text of a control.
void fill_in(const std::string& name, const std::string& text);
void choose_row(const std::string& list, int row);
/// Opens each line of the outline in turn, by the start of its text, and clicks the last.
void open_in_outline(const Words& titles);
void answer_file_dialog(const std::string& title, const std::string& path);

/// From now on the mail program only writes down what it is given in this file, as the words of xdg-email with a line each.
void stand_in_for_mail_program(const std::filesystem::path& record);

/// Into the folder that PROVOST_SHOTS names, if it is set.
void screenshot(const std::string& name);

} // namespace provost::testing
