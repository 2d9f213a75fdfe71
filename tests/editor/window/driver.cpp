#include "tests/editor/window/driver.hpp"

#include "editor/widgets/cell_grid.hpp"
#include "editor/window/application.hpp"
#include "tests/editor/window/toolkit.hpp"
#include "tests/support/support.hpp"

#include <fmt/core.h>
#include <wx/listctrl.h>
#include <wx/treectrl.h>
#include <wx/vlbox.h>

#include <chrono>

namespace provost::testing {
namespace {

using namespace std::chrono_literals;
using editor::from_wx;

std::string shell_quoted(const std::string& text)
{
    return "'" + join(split(text, '\''), "'\\''") + "'";
}

void take_picture(const std::string& name)
{
    if (const char* folder = std::getenv("PROVOST_SHOTS"))
        shell("import -window root " + shell_quoted(fmt::format("{}/{}.png", folder, name)));
}

void xdotool(const std::string& words)
{
    if (const auto run = shell("xdotool " + words); run.status != 0)
        throw std::runtime_error("xdotool failed: " + run.output);
    settle();
}

/// The window manager holds the pointer still until it has passed a click on, so once it has moved the click has arrived.
void move_pointer(wxPoint point)
{
    xdotool(fmt::format("mousemove {} {}", point.x, point.y));
    wait_until("the pointer", [&] { return wxGetMousePosition() == point; });
}

wxWindow* shown_within(wxWindow* window, const wxString& name)
{
    if (!window->IsShown() || window->GetName() == name)
        return window->IsShown() ? window : nullptr;
    // The last first, so that a dialog comes before what it covers.
    for (auto place = window->GetChildren().size(); place > 0; --place) {
        if (auto* found = shown_within(window->GetChildren()[place - 1], name))
            return found;
    }
    return nullptr;
}

/// As a user would turn the wheel until a field of a long form shows.
void scroll_to(const wxWindow& window)
{
    for (auto* around = window.GetParent(); around != nullptr && !around->IsTopLevel(); around = around->GetParent()) {
        auto* form = dynamic_cast<wxScrolledWindow*>(around);
        int step = 0;
        if (form != nullptr)
            form->GetScrollPixelsPerUnit(nullptr, &step);
        if (step > 0 && !form->GetScreenRect().Contains(window.GetScreenRect()))
            form->Scroll(0, form->CalcUnscrolledPosition(form->ScreenToClient(window.GetScreenPosition())).y / step);
    }
}

} // namespace

void keep_asking(const std::string& what, const std::function<bool()>& is_so)
{
    // Long enough for a machine that is busy with other tests.
    const auto deadline = std::chrono::steady_clock::now() + 30s;
    while (!is_so()) {
        if (std::chrono::steady_clock::now() > deadline) {
            take_picture("stuck");
            throw std::runtime_error("Waited in vain for " + what);
        }
        std::this_thread::sleep_for(5ms);
    }
}

bool title_holds(const std::string& text)
{
    const auto run = shell("xdotool getactivewindow getwindowname");
    return run.status == 0 && run.output.find(text) != std::string::npos;
}

int drive_editor(const Words& files, const std::function<int()>& script)
{
    Words words{"provost-editor"};
    append(words, files);
    std::vector<char*> arguments;
    for (auto& word : words)
        arguments.push_back(word.data());
    auto count = static_cast<int>(arguments.size());
    arguments.push_back(nullptr);
    prepare_toolkit();
    wxApp::SetInstance(new editor::Application);
    if (!wxEntryStart(count, arguments.data()) || !wxTheApp->CallOnInit())
        return 2;
    forbid_double_clicks();
    std::thread([&script] {
        // Until the window manager has put the window up, a click would go to the desktop.
        wait_for_title("");
        const int status = script();
        std::fflush(nullptr);
        // A failed test may leave a dialog open, which would keep the window from closing.
        std::_Exit(status);
    }).detach();
    wxTheApp->OnRun();
    std::fputs("The window closed before its script ended.\n", stderr);
    std::_Exit(2);
}

editor::MainWindow& main_window()
{
    return dynamic_cast<editor::MainWindow&>(*wxTopLevelWindows.front());
}

editor::Workspace& workspace()
{
    if (main_window().workspace() == nullptr)
        throw std::runtime_error("Nothing is open.");
    return *main_window().workspace();
}

wxWindow* shown_window(const std::string& name)
{
    for (auto place = wxTopLevelWindows.size(); place > 0; --place) {
        if (auto* found = shown_within(wxTopLevelWindows[place - 1], editor::to_wx(name)))
            return found;
    }
    return nullptr;
}

void wait_until(const std::string& what, const std::function<bool()>& is_so)
{
    keep_asking(what, [&] { return on_screen(is_so); });
}

void wait_for_title(const std::string& text)
{
    keep_asking("the title " + text, [&] { return title_holds(text); });
    settle();
}

std::string text_of(const std::string& name)
{
    auto& window = window_named(name);
    return on_screen([&] {
        const auto* entry = dynamic_cast<wxTextEntryBase*>(&window);
        return from_wx(entry != nullptr ? entry->GetValue() : window.GetLabel());
    });
}

wxPoint middle_of(const std::string& name)
{
    auto& window = window_named(name);
    settle();
    on_screen([&] { scroll_to(window); });
    settle();
    return on_screen([&] { return window.GetScreenPosition() + window.GetSize() / 2; });
}

wxPoint place_on_map(Point point)
{
    auto& canvas = window_named<editor::MapCanvas>("map");
    return on_screen([&] {
        canvas.Update();
        return canvas.ClientToScreen(canvas.to_window(point));
    });
}

wxPoint place_of_space(const std::string& id)
{
    auto& canvas = window_named<editor::MapCanvas>("map");
    wait_until("the map to be drawn", [&] { return canvas.viewport().zoom > 0; });
    return place_on_map(
        on_screen([&] { return canvas.sheet().spot_of(canvas.sheet().board().find(id).value())->bounds.center(); }));
}

wxPoint place_of_cell(int row, int column)
{
    auto& grid = window_named<editor::CellGrid>("cells");
    return on_screen([&] {
        const auto cell = grid.CellToRect(row, column);
        return grid.GetGridWindow()->ClientToScreen(grid.CalcScrolledPosition(cell.GetPosition() + cell.GetSize() / 2));
    });
}

void click(wxPoint point, int button)
{
    // Some buttons ignore a quick second click at the very same point, and no hand hits that twice.
    static int clicks = 0;
    point.x += clicks++ % 3;
    point.y += clicks / 3 % 3 - 1;
    move_pointer(point);
    xdotool(fmt::format("mousedown {0} mouseup {0}", button));
    move_pointer(point + wxPoint(0, 1));
    settle();
}

void click(const std::string& name)
{
    click(middle_of(name));
}

void drag(const std::vector<wxPoint>& points, int button)
{
    move_pointer(points.front());
    xdotool(fmt::format("mousedown {}", button));
    for (const auto& point : std::span(points).subspan(1))
        move_pointer(point);
    xdotool(fmt::format("mouseup {}", button));
}

void press(const std::string& keys)
{
    for (const auto& key : split_words(keys))
        xdotool("key " + key);
}

void type(const std::string& text)
{
    // A line feed would be a key of its own, which only GTK takes for Return.
    xdotool("type -- " + shell_quoted(join(split(text, '\n'), "\r")));
}

void fill_in(const std::string& name, const std::string& text)
{
    click(name);
    press("ctrl+a");
    type(text);
}

void choose_row(const std::string& list, int row)
{
    auto& window = window_named(list);
    if (auto* plain = dynamic_cast<wxListBox*>(&window)) {
        click(on_screen([&] { return plain->GetScreenPosition() + wxPoint(40, 12); }));
        for (int step = 0; step < row; ++step)
            press("Down");
        return;
    }
    click(on_screen([&] {
        wxRect rect;
        if (auto* drawn = dynamic_cast<wxVListBox*>(&window))
            rect = drawn->GetItemRect(static_cast<std::size_t>(row));
        else
            dynamic_cast<wxListCtrl&>(window).GetItemRect(row, rect);
        return window.GetScreenPosition() + rect.GetPosition() + wxPoint(50, rect.height / 2);
    }));
}

void open_in_outline(const Words& titles)
{
    auto& tree = window_named<wxTreeCtrl>("outline");
    auto item = on_screen([&] { return tree.GetRootItem(); });
    for (const auto& title : titles) {
        if (!on_screen([&] { return tree.IsExpanded(item); }))
            press("KP_Add");
        click(on_screen([&] {
            wxTreeItemIdValue cookie = nullptr;
            auto child = tree.GetFirstChild(item, cookie);
            while (child.IsOk() && !from_wx(tree.GetItemText(child)).starts_with(title))
                child = tree.GetNextChild(item, cookie);
            if (!child.IsOk())
                throw std::runtime_error("The outline has no line " + title);
            wxRect rect;
            tree.EnsureVisible(item = child);
            tree.GetBoundingRect(item, rect, true);
            return tree.ClientToScreen(rect.GetPosition() + wxPoint(30, rect.height / 2));
        }));
    }
}

void screenshot(const std::string& name)
{
    settle();
    take_picture(name);
}

} // namespace provost::testing
