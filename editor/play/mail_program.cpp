#include "editor/play/mail_program.hpp"

#include "editor/widgets/widgets.hpp"
#include "module-format/system/system.hpp"

#include <wx/process.h>

namespace provost::editor {
namespace {

/// wxWidgets leaves it to delete itself.
class MailProcess : public wxProcess {
public:
    explicit MailProcess(std::function<void()> on_failure) : on_failure_(std::move(on_failure)) {}

    void OnTerminate(int pid, int status) override
    {
        if (status != 0)
            on_failure_();
        wxProcess::OnTerminate(pid, status);
    }

private:
    std::function<void()> on_failure_;
};

} // namespace

bool open_mail_program(const std::string& subject, const std::filesystem::path& file, std::function<void()> on_failure)
{
    // wxWidgets would read narrow words by the C locale.
    std::vector<std::wstring> words;
    std::ranges::transform(mail_command(subject, full_path(file)), std::back_inserter(words),
                           [](const std::string& word) { return to_wx(word).ToStdWstring(); });
    std::vector<const wchar_t*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](const std::wstring& word) { return word.c_str(); });
    return wxExecute(arguments.data(), wxEXEC_ASYNC, new MailProcess(std::move(on_failure))) > 0;
}

} // namespace provost::editor
