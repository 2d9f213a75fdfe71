#include "module-format/system/system.hpp"
#include "module-format/system/windows/access.hpp"
#include "module-format/system/windows/handle.hpp"

#include <functional>
#include <system_error>

namespace provost {
namespace {

namespace fs = std::filesystem;
using windows::Handle;
using windows::throw_error;

constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// For the calls that say how much room they need.
std::wstring asked_of(const std::function<DWORD(wchar_t*, DWORD)>& call)
{
    std::wstring text(call(nullptr, 0) + 1, 0);
    text.resize(call(text.data(), static_cast<DWORD>(text.size())));
    return text;
}

/// In this form a path may be longer than 260 letters.
std::wstring unlimited(const fs::path& path)
{
    auto full = full_path(path).native();
    if (full.starts_with(LR"(\\?\)") || full.starts_with(LR"(\\.\)"))
        return full;
    return full.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full;
}

fs::path limited(const std::wstring& path)
{
    if (path.starts_with(LR"(\\?\UNC\)"))
        return LR"(\\)" + path.substr(8);
    return path.starts_with(LR"(\\?\)") ? path.substr(4) : path;
}

HANDLE open_existing(const fs::path& path, DWORD access, DWORD flags = 0)
{
    return ::CreateFileW(unlimited(path).c_str(), access, share_all, nullptr, OPEN_EXISTING, flags, nullptr);
}

/// Virus scanners and the search index hold a file for a moment after each change. Gives the last error, or 0.
DWORD patiently(const std::function<bool()>& succeeds)
{
    constexpr int tries = 20;
    constexpr DWORD pause_ms = 50;
    for (int tried = 1; !succeeds(); ++tried) {
        const auto error = ::GetLastError();
        if (tried == tries || (error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED))
            return error;
        ::Sleep(pause_ms);
    }
    return 0;
}

std::intptr_t number_of(HANDLE handle)
{
    return reinterpret_cast<std::intptr_t>(handle);
}

HANDLE handle_of(std::intptr_t number)
{
    return reinterpret_cast<HANDLE>(number); // NOLINT(performance-no-int-to-ptr): a handle is a number
}

} // namespace

fs::path full_path(const fs::path& path)
{
    const wchar_t* name = path.empty() ? L"." : path.c_str();
    return asked_of([&](wchar_t* text, DWORD room) { return ::GetFullPathNameW(name, room, text, nullptr); });
}

fs::path real_path(const fs::path& path)
{
    const auto full = full_path(path);
    const Handle file(open_existing(full, 0, FILE_FLAG_BACKUP_SEMANTICS));
    if (!file.is_open())
        return full.has_filename() ? real_path(full.parent_path()) / full.filename() : full;
    const auto real = asked_of([&](wchar_t* text, DWORD room) { return ::GetFinalPathNameByHandleW(file.get(), text, room, 0); });
    return real.empty() ? full : limited(real);
}

bool is_link(const fs::directory_entry& entry)
{
    const auto name = unlimited(entry.path());
    const auto attributes = ::GetFileAttributesW(name.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0)
        return false;
    // OneDrive's files are reparse points too, but their tag says that they stand for no other name.
    const Handle file(open_existing(entry.path(), 0, FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT));
    FILE_ATTRIBUTE_TAG_INFO facts{};
    if (file.is_open())
        ::GetFileInformationByHandleEx(file.get(), FileAttributeTagInfo, &facts, sizeof(facts));
    return facts.ReparseTag == 0 || IsReparseTagNameSurrogate(facts.ReparseTag) != 0;
}

// MinGW's std::filesystem tells only whole seconds.
std::optional<std::int64_t> change_time(const fs::path& path)
{
    WIN32_FILE_ATTRIBUTE_DATA facts{};
    if (::GetFileAttributesExW(unlimited(path).c_str(), GetFileExInfoStandard, &facts) == 0)
        return std::nullopt;
    return (std::int64_t{facts.ftLastWriteTime.dwHighDateTime} << 32) + facts.ftLastWriteTime.dwLowDateTime;
}

std::string read_whole(const fs::path& path, std::size_t most)
{
    const Handle file(open_existing(path, GENERIC_READ));
    if (const auto error = ::GetLastError(); !file.is_open()) {
        if (std::error_code missing; fs::is_directory(path, missing))
            throw std::system_error(std::make_error_code(std::errc::is_a_directory));
        throw_error(error);
    }
    return windows::read_all(file.get(), most);
}

void write_durably(const fs::path& path, std::string_view bytes, bool is_private)
{
    const auto name = unlimited(path);
    const auto own = is_private ? windows::for_this_user_alone() : nullptr;
    SECURITY_ATTRIBUTES security{sizeof(security), own.get(), FALSE};
    // A file that was there would keep its permissions.
    ::DeleteFileW(name.c_str());
    const Handle file(::CreateFileW(name.c_str(), GENERIC_WRITE, 0, &security, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr));
    if (!windows::write_all(file.get(), bytes) || ::FlushFileBuffers(file.get()) == 0)
        throw_error();
}

void require_replaceable(const fs::path& path)
{
    const auto name = unlimited(path);
    const auto attributes = ::GetFileAttributesW(name.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return;
    if ((attributes & FILE_ATTRIBUTE_READONLY) != 0)
        throw_error(ERROR_ACCESS_DENIED);
    // Sharing nothing, this fails if anyone has the file open, and so would the renaming.
    const auto is_free = [&] {
        return Handle(::CreateFileW(name.c_str(), DELETE, 0, nullptr, OPEN_EXISTING, 0, nullptr)).is_open();
    };
    if (const auto error = patiently(is_free); error != 0)
        throw_error(error);
}

void replace_file(const fs::path& from, const fs::path& to)
{
    const auto source = unlimited(from);
    const auto target = unlimited(to);
    const auto moves = [&] {
        return ::MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
    };
    if (const auto error = patiently(moves); error != 0) {
        // Of a file that is held open, renaming says only that access is denied.
        require_replaceable(to);
        throw_error(error);
    }
}

FileLock::FileLock(const fs::path& path)
    : handle_(
          number_of(::CreateFileW(unlimited(path).c_str(), GENERIC_WRITE, FILE_SHARE_DELETE, nullptr, OPEN_ALWAYS, 0, nullptr)))
{
}

FileLock::~FileLock()
{
    if (is_held())
        ::CloseHandle(handle_of(handle_));
}

// A folder cannot be locked, so a mutex is named for it.
FolderLock::FolderLock(const fs::path& folder)
    : handle_(number_of(
          ::CreateMutexW(nullptr, FALSE, (L"provost-folder-" + std::to_wstring(fs::hash_value(real_path(folder)))).c_str())))
{
    if (handle_ != 0)
        ::WaitForSingleObject(handle_of(handle_), INFINITE);
}

FolderLock::~FolderLock()
{
    if (handle_ != 0) {
        ::ReleaseMutex(handle_of(handle_));
        ::CloseHandle(handle_of(handle_));
    }
}

} // namespace provost
