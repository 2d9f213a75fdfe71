#include "module-format/system/system.hpp"
#include "tests/editor/window/driver.hpp"
#include "tests/editor/window/toolkit.hpp"
#include "tests/support/system.hpp"

#include <wx/msw/registry.h>
#include <wx/msw/wrapwin.h>

#include <chrono>

namespace provost::testing {

using namespace std::chrono_literals;

void prepare_toolkit()
{
    set_variable("XDG_DATA_HOME", make_temporary_folder().string());
    ::RegDeleteTreeW(HKEY_CURRENT_USER, L"Software\\provost");
    // While one of Windows' own dialogs is open, wxWidgets runs what it is handed only as some message passes.
    std::thread([window_thread = ::GetCurrentThreadId()] {
        for (;; std::this_thread::sleep_for(20ms))
            ::PostThreadMessageW(window_thread, WM_NULL, 0, 0);
    }).detach();
}

void forbid_double_clicks()
{
    ::SetDoubleClickTime(1);
}

void settle()
{
    const auto is_quiet = [] { return HIWORD(::GetQueueStatus(QS_INPUT | QS_PAINT)) == 0 && !wxTheApp->HasPendingEvents(); };
    for (int round = 0; round < 3; ++round) {
        std::this_thread::sleep_for(15ms);
        wait_until("the window to settle", is_quiet);
    }
}

void answer_file_dialog(const std::string& title, const std::string& path)
{
    // Wine gives its own title to a dialog for folders.
    const auto is_up = [&] { return title_holds(title) || title_holds("Select Folder"); };
    keep_asking("the dialog " + title, is_up);
    press("ctrl+a");
    type(full_path(path).string() + "\n");
    keep_asking("the file dialog to go", std::not_fn(is_up));
    settle();
}

void stand_in_for_mail_program(const std::filesystem::path& record)
{
    set_variable("PROVOST_MAIL_RECORD", record.string());
    wxRegKey clients(wxRegKey::HKLM, R"(Software\Clients\Mail)");
    wxRegKey client(clients, "Stand-in");
    client.Create();
    client.SetValue("DLLPath", (program_folder() / "libmail-client.dll").wstring());
    clients.SetValue("", "Stand-in");
}

} // namespace provost::testing
