// A mail program for the tests. It writes down what it is given, in the words of xdg-email.

#include <windows.h>

#include <mapi.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>

namespace {

// The wide forms of MapiMessage and MapiFileDesc differ from these only in what their pointers point to.
std::string text_at(const char* wide)
{
    return std::filesystem::path(reinterpret_cast<const wchar_t*>(wide)).string();
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): Windows names it
extern "C" __declspec(dllexport) ULONG WINAPI MAPISendMailW(LHANDLE /*session*/, ULONG_PTR /*window*/, const MapiMessage* message,
                                                            FLAGS flags, ULONG /*reserved*/)
{
    const wchar_t* record = ::_wgetenv(L"PROVOST_MAIL_RECORD");
    if (record == nullptr || (flags & MAPI_DIALOG) == 0 || message->nFileCount != 1)
        return MAPI_E_FAILURE;
    std::ofstream(std::filesystem::path(record), std::ios::binary) << "--subject\n"
                                                                   << text_at(message->lpszSubject) << "\n--attach\n"
                                                                   << text_at(message->lpFiles->lpszPathName) << "\n";
    return SUCCESS_SUCCESS;
}
