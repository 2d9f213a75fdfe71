#include "module-format/system/system.hpp"

// It must come before windows.h.
#include <winsock2.h>

#include <shlobj.h>

#include <algorithm>
#include <clocale>
#include <cstdlib>
#include <cstring>
#include <memory>

namespace provost {

namespace fs = std::filesystem;

int process_number()
{
    return static_cast<int>(::GetCurrentProcessId());
}

// msvcrt.dll has one locale for all threads. Only a host that uses the same C library can have changed it.
PlainLocale::PlainLocale()
{
    if (const char* outer = std::setlocale(LC_ALL, nullptr); std::strcmp(outer, "C") != 0) {
        outer_ = ::_strdup(outer);
        std::setlocale(LC_ALL, "C");
    }
}

PlainLocale::~PlainLocale()
{
    if (outer_ != nullptr)
        std::setlocale(LC_ALL, static_cast<const char*>(outer_));
    std::free(outer_);
}

fs::path user_folder()
{
    if (const wchar_t* folder = ::_wgetenv(L"XDG_DATA_HOME"); folder != nullptr && *folder != 0)
        return fs::path(folder) / "provost";
    wchar_t* found = nullptr;
    const bool is_known = SUCCEEDED(::SHGetKnownFolderPath(FOLDERID_RoamingAppData, 0, nullptr, &found));
    const std::shared_ptr<wchar_t> folder(found, ::CoTaskMemFree);
    return is_known ? fs::path(found) / "Provost" : ".provost";
}

fs::path program_folder()
{
    constexpr DWORD longest_path = 32768;
    std::wstring path(longest_path, 0);
    path.resize(::GetModuleFileNameW(nullptr, path.data(), longest_path));
    return fs::path(path).parent_path();
}

std::vector<std::string> mail_command(const std::string& subject, const fs::path& file)
{
    // Before a quotation mark a backslash would change where the word ends, and the opponent chooses part of the subject.
    auto plain = subject;
    std::ranges::replace(plain, '\\', '/');
    return {(program_folder() / "provost-mail.exe").string(), plain, file.string()};
}

// Here SO_REUSEADDR would let a second server take a port that is in use, and a closed one is free without it.
int sole_listener_option()
{
    return SO_EXCLUSIVEADDRUSE;
}

// Windows sends no signal for it.
void survive_closed_connections() {}

} // namespace provost
