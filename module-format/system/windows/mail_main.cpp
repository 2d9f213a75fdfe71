// provost-mail SUBJECT FILE opens a new mail in the user's mail program, as xdg-email does on Linux. It is a program of its own
// because the call may not return until the mail is sent, and runs the mail program's code.

#include "module-format/system/windows/handle.hpp"

#include <mapi.h>
#include <shellapi.h>

#include <filesystem>

namespace {

// MinGW's mapi.h has only the forms for the old code pages. These are laid out as Windows 8's MapiFileDescW and MapiMessageW.
struct Attachment {
    ULONG reserved = 0;
    ULONG flags = 0;
    ULONG position = ~ULONG{0}; ///< at no place in the text
    const wchar_t* path;
    const wchar_t* name;
    void* type = nullptr;
};

struct Message {
    ULONG reserved = 0;
    const wchar_t* subject;
    const wchar_t* text = nullptr;
    const wchar_t* type = nullptr;
    const wchar_t* date = nullptr;
    const wchar_t* conversation = nullptr;
    ULONG flags = 0;
    void* sender = nullptr;
    ULONG recipient_count = 0;
    void* recipients = nullptr;
    ULONG file_count = 1;
    const Attachment* files;
};

using SendMail = ULONG(WINAPI*)(LHANDLE, ULONG_PTR, const Message*, FLAGS, ULONG);

} // namespace

int main()
{
    int count = 0;
    auto** words = ::CommandLineToArgvW(::GetCommandLineW(), &count);
    auto* library = ::LoadLibraryExW(L"mapi32.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
    auto* found = library != nullptr ? reinterpret_cast<void*>(::GetProcAddress(library, "MAPISendMailW")) : nullptr;
    if (count != 3 || found == nullptr)
        return 2;
    const auto name = std::filesystem::path(words[2]).filename();
    const Attachment file{.path = words[2], .name = name.c_str()};
    const Message message{.subject = words[1], .files = &file};
    const auto result = reinterpret_cast<SendMail>(found)(0, 0, &message, MAPI_DIALOG | MAPI_LOGON_UI, 0);
    return result == SUCCESS_SUCCESS || result == MAPI_USER_ABORT ? 0 : 1;
}
