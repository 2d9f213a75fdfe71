#pragma once

// All that Provost needs of an operating system beyond std::filesystem: posix.cpp has it for Linux and macOS, and windows/ for
// Windows. Text is UTF-8 throughout.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace provost {

/// Absolute, and without "." and "..". MinGW's std::filesystem would turn a network path into one on this drive.
std::filesystem::path full_path(const std::filesystem::path& path);
/// The same, through links, as far as the path exists.
std::filesystem::path real_path(const std::filesystem::path& path);
/// On Windows a junction is one too.
bool is_link(const std::filesystem::directory_entry& entry);

/// A number that grows when the file is changed, as finely as the disk tells; nothing if there is no such file.
std::optional<std::int64_t> change_time(const std::filesystem::path& path);

/// A pipe or a device will do too. Throws std::system_error: `file_too_large` past the limit, and `device_or_resource_busy` if
/// another program keeps the file to itself.
std::string read_whole(const std::filesystem::path& path, std::size_t most);

/// Returns once the bytes are on the disk, and follows no link. Only its owner may read a private file, from its first byte on.
/// Throws std::system_error.
void write_durably(const std::filesystem::path& path, std::string_view bytes, bool is_private);

/// Throws std::system_error if a file is there that `replace_file` would fail to replace, as far as that can be foreseen.
void require_replaceable(const std::filesystem::path& path);
/// Renames in one step. Throws std::system_error, with `device_or_resource_busy` if another program holds `to` open.
void replace_file(const std::filesystem::path& from, const std::filesystem::path& to);

void copy_permissions(const std::filesystem::path& from, const std::filesystem::path& to);
/// Whether nobody but its owner, and whoever administers the computer, can read it.
bool is_private_file(const std::filesystem::path& path);
/// What a user types to make it so.
std::string command_to_make_private(const std::filesystem::path& path);

int process_number();

/// Held until it is destroyed or the program ends, however that happens. It is not held if another has it.
class FileLock {
public:
    explicit FileLock(const std::filesystem::path& path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

    [[nodiscard]] bool is_held() const { return handle_ >= 0; }

private:
    std::intptr_t handle_;
};

/// Waits until no other program holds this folder, and holds it until it is destroyed. It leaves no file behind.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    std::intptr_t handle_;
};

/// Gives this thread the C locale while it lives. Lua reads, writes and sorts by the locale, and a verdict must not.
class PlainLocale {
public:
    PlainLocale();
    PlainLocale(const PlainLocale&) = delete;
    PlainLocale& operator=(const PlainLocale&) = delete;
    ~PlainLocale();

private:
    void* outer_ = nullptr;
};

/// Where Provost keeps what belongs to this user: his modules, his games and unsaved work.
std::filesystem::path user_folder();

/// Of the running program; empty if it cannot be told.
std::filesystem::path program_folder();

enum class Stream : std::uint8_t { input, output, errors };
/// Whether a person is at it. A terminal that is written to takes the usual codes for colour.
bool is_terminal(Stream stream);
/// A file or a pipe gets the very bytes. Says whether all went out.
bool write_to(Stream stream, std::string_view text);
/// All of the standard input. Throws as `read_whole` does.
std::string read_whole_input(std::size_t most);
/// Its next line, without the line feed.
std::optional<std::string> read_input_line();

/// The program and its words that open a new mail with this file attached.
std::vector<std::string> mail_command(const std::string& subject, const std::filesystem::path& file);

/// The socket option with which a server can take its port again at once, while no second server can share it.
int sole_listener_option();
/// After this, writing to a connection that has closed fails, and does not end the program.
void survive_closed_connections();

} // namespace provost
