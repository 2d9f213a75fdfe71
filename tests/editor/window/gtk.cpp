#include "module-format/archive/disk.hpp"
#include "tests/editor/window/driver.hpp"
#include "tests/editor/window/toolkit.hpp"

#include <fmt/core.h>
#include <gtk/gtk.h>

#include <chrono>

namespace provost::testing {
namespace {

using namespace std::chrono_literals;

/// Until the window's thread has taken all that the X server holds for it, and has nothing more urgent than this to do.
void wait_for_idle()
{
    std::promise<void> idle;
    const auto tell = [](void* promise) -> gboolean {
        gdk_display_sync(gdk_display_get_default());
        if (gdk_events_pending() != 0)
            return G_SOURCE_CONTINUE;
        static_cast<std::promise<void>*>(promise)->set_value();
        return G_SOURCE_REMOVE;
    };
    g_idle_add_full(G_PRIORITY_LOW + 1, tell, &idle, nullptr);
    idle.get_future().wait();
}

/// GTK lays windows out, and draws them, only as their next frame begins.
void wait_for_frames()
{
    using Clock = std::shared_ptr<GdkFrameClock>;
    std::vector<std::pair<Clock, gint64>> awaited;
    on_screen([&] {
        for (const auto* window : wxTopLevelWindows) {
            auto* clock = window->IsShown() ? gtk_widget_get_frame_clock(window->GetHandle()) : nullptr;
            if (clock == nullptr)
                continue;
            g_object_ref(clock);
            awaited.emplace_back(Clock(clock, g_object_unref), gdk_frame_clock_get_frame_counter(clock));
            gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
        }
    });
    // GTK may stop the clock of a dialog that it has drawn, and then no frame comes.
    const auto stopped = std::chrono::steady_clock::now() + 2s;
    wait_until("the next frame", [&] {
        std::erase_if(awaited, [](const auto& frame) {
            const auto is_its = [&](const wxWindow* window) {
                return window->IsShown() && gtk_widget_get_frame_clock(window->GetHandle()) == frame.first.get();
            };
            return gdk_frame_clock_get_frame_counter(frame.first.get()) > frame.second ||
                   std::none_of(wxTopLevelWindows.begin(), wxTopLevelWindows.end(), is_its);
        });
        return awaited.empty() || std::chrono::steady_clock::now() > stopped;
    });
}

GtkFileChooser* open_file_chooser()
{
    auto* modal = gtk_grab_get_current();
    return modal != nullptr && GTK_IS_FILE_CHOOSER(modal) != 0 ? GTK_FILE_CHOOSER(modal) : nullptr;
}

} // namespace

// tools/on-screen has given it an empty home.
void prepare_toolkit() {}

void forbid_double_clicks()
{
    g_object_set(gtk_settings_get_default(), "gtk-double-click-time", 0, nullptr);
}

void settle()
{
    wait_for_idle();
    wait_for_frames();
    wait_for_idle();
}

void answer_file_dialog(const std::string& title, const std::string& path)
{
    wait_for_title(title);
    press(title.starts_with("Save") || title.starts_with("Export") ? "ctrl+a" : "ctrl+l");
    type(path);
    // GTK ignores Return while it is still completing the name.
    keep_asking("the file dialog to take the name", [&] {
        return on_screen([&] {
            const std::unique_ptr<char, decltype(&g_free)> name(gtk_file_chooser_get_filename(open_file_chooser()), g_free);
            return name && std::filesystem::path(name.get()).filename() == std::filesystem::path(path).filename();
        });
    });
    const auto* dialog = on_screen(open_file_chooser);
    wait_until("the file dialog to close", [&] {
        if (open_file_chooser() == dialog)
            gtk_window_activate_default(GTK_WINDOW(open_file_chooser()));
        return open_file_chooser() != dialog;
    });
    keep_asking("the file dialog to go", [&] { return !title_holds(title); });
    settle();
}

void stand_in_for_mail_program(const std::filesystem::path& record)
{
    const auto mailer = record.parent_path() / "bin/xdg-email";
    save_file(mailer, fmt::format("#!/bin/sh\nprintf '%s\\n' \"$@\" > {}\n", record.string()));
    permissions(mailer, std::filesystem::perms::owner_all);
    on_screen([&] { wxSetEnv("PATH", mailer.parent_path().string() + ":" + wxGetenv("PATH")); });
}

} // namespace provost::testing
