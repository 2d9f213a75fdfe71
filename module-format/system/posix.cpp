// For Linux and macOS.
#include "module-format/system/limited_read.hpp"
#include "module-format/system/system.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#include <xlocale.h>
#endif

#include <array>
#include <cerrno>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <system_error>
#include <utility>

namespace provost {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void throw_errno()
{
    throw std::system_error(errno, std::generic_category());
}

class OpenFile {
public:
    OpenFile(const fs::path& path, int flags, bool is_private = false)
        : descriptor_(::open(path.c_str(), flags | O_CLOEXEC, is_private ? 0600 : 0666))
    {
        if (descriptor_ < 0)
            throw_errno();
    }
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile() { ::close(descriptor_); }

    [[nodiscard]] std::string read_all(std::size_t most) const
    {
        struct stat facts{};
        const auto size = ::fstat(descriptor_, &facts) == 0 ? static_cast<std::size_t>(facts.st_size) : 0;
        return read_up_to(most, size, [&](std::span<char> block) {
            const auto count = ::read(descriptor_, block.data(), block.size());
            if (count < 0)
                throw_errno();
            return static_cast<std::size_t>(count);
        });
    }

    void write_all(std::string_view bytes) const
    {
        while (!bytes.empty()) {
            const auto count = ::write(descriptor_, bytes.data(), bytes.size());
            if (count < 0)
                throw_errno();
            bytes.remove_prefix(static_cast<std::size_t>(count));
        }
#ifdef __APPLE__
        // There fsync leaves the bytes in the drive's cache. Not every file system has the other call.
        if (::fcntl(descriptor_, F_FULLFSYNC) == 0)
            return;
#endif
        if (::fsync(descriptor_) != 0)
            throw_errno();
    }

private:
    int descriptor_;
};

int locked(int descriptor, int manner)
{
    if (descriptor >= 0 && ::flock(descriptor, manner) != 0)
        ::close(std::exchange(descriptor, -1));
    return descriptor;
}

} // namespace

fs::path full_path(const fs::path& path)
{
    return fs::absolute(path.empty() ? "." : path).lexically_normal();
}

fs::path real_path(const fs::path& path)
{
    std::error_code error;
    const auto real = fs::weakly_canonical(fs::absolute(path, error), error);
    return error ? full_path(path) : real;
}

bool is_link(const fs::directory_entry& entry)
{
    std::error_code unreadable;
    return entry.is_symlink(unreadable);
}

std::optional<std::int64_t> change_time(const fs::path& path)
{
    std::error_code missing;
    const auto time = fs::last_write_time(path, missing);
    return missing ? std::nullopt : std::optional(static_cast<std::int64_t>(time.time_since_epoch().count()));
}

std::string read_whole(const fs::path& path, std::size_t most)
{
    return OpenFile(path, O_RDONLY).read_all(most);
}

void write_durably(const fs::path& path, std::string_view bytes, bool is_private)
{
    OpenFile(path, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW, is_private).write_all(bytes);
}

// Here an open file can be replaced.
void require_replaceable(const fs::path& /*path*/) {}

void replace_file(const fs::path& from, const fs::path& to)
{
    fs::rename(from, to);
}

void copy_permissions(const fs::path& from, const fs::path& to)
{
    fs::permissions(to, fs::status(from).permissions());
}

bool is_private_file(const fs::path& path)
{
    return (fs::status(path).permissions() & (fs::perms::group_read | fs::perms::others_read)) == fs::perms::none;
}

std::string command_to_make_private(const fs::path& /*path*/)
{
    return "chmod 600";
}

int process_number()
{
    return ::getpid();
}

FileLock::FileLock(const fs::path& path)
    : handle_(locked(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600), LOCK_EX | LOCK_NB))
{
}

FileLock::~FileLock()
{
    if (is_held())
        ::close(static_cast<int>(handle_));
}

FolderLock::FolderLock(const fs::path& folder)
    : handle_(locked(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), LOCK_EX))
{
}

FolderLock::~FolderLock()
{
    if (handle_ >= 0)
        ::close(static_cast<int>(handle_));
}

PlainLocale::PlainLocale()
{
    static auto* const plain = ::newlocale(LC_ALL_MASK, "C", nullptr);
    outer_ = ::uselocale(plain);
}

PlainLocale::~PlainLocale()
{
    ::uselocale(static_cast<locale_t>(outer_));
}

fs::path user_folder()
{
#ifdef __APPLE__
    const char* below_home = "Library/Application Support";
#else
    const char* below_home = ".local/share";
#endif
    for (const auto& [variable, below] : {std::pair("XDG_DATA_HOME", ""), {"APPDATA", ""}, {"HOME", below_home}}) {
        if (const char* folder = std::getenv(variable); folder != nullptr && *folder != '\0')
            return fs::path(folder) / below / "provost";
    }
    return ".provost";
}

bool is_terminal(Stream stream)
{
    return ::isatty(static_cast<int>(stream)) != 0;
}

bool write_to(Stream stream, std::string_view text)
{
    auto* file = stream == Stream::errors ? stderr : stdout;
    return std::fwrite(text.data(), 1, text.size(), file) == text.size() && std::fflush(file) == 0;
}

std::string read_whole_input(std::size_t most)
{
    return read_whole("/dev/stdin", most);
}

std::optional<std::string> read_input_line()
{
    std::string line;
    return std::getline(std::cin, line) ? std::optional(line) : std::nullopt;
}

fs::path program_folder()
{
    std::error_code error;
#ifdef __APPLE__
    std::array<char, 4096> path{};
    auto room = static_cast<std::uint32_t>(path.size());
    return _NSGetExecutablePath(path.data(), &room) == 0 ? fs::canonical(path.data(), error).parent_path() : fs::path();
#else
    return fs::read_symlink("/proc/self/exe", error).parent_path();
#endif
}

std::vector<std::string> mail_command([[maybe_unused]] const std::string& subject, const std::filesystem::path& file)
{
#ifdef __APPLE__
    return {"open", "-a", "Mail", file.string()};
#else
    return {"xdg-email", "--utf8", "--subject", subject, "--attach", file.string()};
#endif
}

int sole_listener_option()
{
    return SO_REUSEADDR;
}

void survive_closed_connections()
{
    std::signal(SIGPIPE, SIG_IGN);
}

} // namespace provost
