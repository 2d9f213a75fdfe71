// The only file that makes POSIX calls.
#include "module-format/archive/disk.hpp"

#include "module-format/base/fault.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#include <xlocale.h>
#endif

#include <array>
#include <cerrno>
#include <clocale>
#include <cstdlib>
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

    [[nodiscard]] std::string read_all() const
    {
        // A pipe or a device tells no size.
        struct stat facts{};
        const auto size = ::fstat(descriptor_, &facts) == 0 ? static_cast<std::size_t>(facts.st_size) : 0;
        const auto too_large = [] { return std::system_error(std::make_error_code(std::errc::file_too_large)); };
        if (size > most_bytes)
            throw too_large();
        std::string bytes;
        bytes.reserve(size);
        std::array<char, 1U << 16U> block;
        while (const auto count = ::read(descriptor_, block.data(), block.size())) {
            if (count < 0)
                throw_errno();
            const auto total = bytes.size() + static_cast<std::size_t>(count);
            if (total > most_bytes)
                throw too_large();
            // Doubling up to the limit would hold more than the limit at once.
            if (total > bytes.capacity() && total > most_bytes / 8)
                bytes.reserve(most_bytes);
            bytes.append(block.data(), static_cast<std::size_t>(count));
        }
        return bytes;
    }

    void write_durably(std::string_view bytes) const
    {
        while (!bytes.empty()) {
            const auto count = ::write(descriptor_, bytes.data(), bytes.size());
            if (count < 0)
                throw_errno();
            bytes.remove_prefix(static_cast<std::size_t>(count));
        }
        if (::fsync(descriptor_) != 0)
            throw_errno();
    }

private:
    int descriptor_;
};

} // namespace

std::string read_file(const fs::path& path)
{
    try {
        return OpenFile(path, O_RDONLY).read_all();
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::file_too_large)
            throw Unusable({path.string()}, fmt::format("This file is over the limit of {} MB.", most_bytes >> 20U));
        throw Unusable({path.string()}, fmt::format("This cannot be read: {}.", error.code().message()));
    }
}

void save_files(const std::vector<FileToSave>& files)
{
    struct Draft {
        fs::path path;
        fs::path target;
    };
    std::vector<Draft> drafts;
    fs::path failing;
    try {
        for (const auto& file : files) {
            failing = file.path;
            // Saving through a link changes the file that it points to, not the link.
            const auto target = fs::weakly_canonical(fs::absolute(file.path));
            if (fs::exists(target) && !fs::is_regular_file(target))
                throw std::runtime_error("it is a folder or a device, not a file");
            fs::create_directories(target.parent_path());
            drafts.push_back(
                {target.parent_path() / fmt::format(".{}.{}.saving", target.filename().string(), ::getpid()), target});
            OpenFile(drafts.back().path, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW, file.is_private).write_durably(file.bytes);
            if (fs::exists(target) && !file.is_private)
                fs::permissions(drafts.back().path, fs::status(target).permissions());
        }
        for (const auto& draft : drafts)
            fs::rename(draft.path, failing = draft.target);
    } catch (const std::runtime_error& error) {
        std::error_code ignored;
        for (const auto& draft : drafts)
            fs::remove(draft.path, ignored);
        const auto* refusal = dynamic_cast<const std::system_error*>(&error);
        throw Unusable({failing.string()},
                       fmt::format("This cannot be written: {}.", refusal != nullptr ? refusal->code().message() : error.what()));
    }
}

void save_file(const fs::path& path, std::string_view bytes)
{
    save_files({{path, bytes}});
}

bool is_private_file(const fs::path& path)
{
    return (fs::status(path).permissions() & (fs::perms::group_read | fs::perms::others_read)) == fs::perms::none;
}

FileLock::FileLock(const fs::path& path) : descriptor_(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600))
{
    if (descriptor_ >= 0 && ::flock(descriptor_, LOCK_EX | LOCK_NB) != 0)
        ::close(std::exchange(descriptor_, -1));
}

FileLock::~FileLock()
{
    if (is_held())
        ::close(descriptor_);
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
    for (const auto& [variable, below] : {std::pair("XDG_DATA_HOME", ""), {"APPDATA", ""}, {"HOME", ".local/share"}}) {
        if (const char* folder = std::getenv(variable); folder != nullptr && *folder != '\0')
            return fs::path(folder) / below / "provost";
    }
    return ".provost";
}

std::string read_standard_input()
{
    return read_file("/dev/stdin");
}

bool is_terminal(Stream stream)
{
    return ::isatty(static_cast<int>(stream)) != 0;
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

void run_sibling(const std::string& program, std::vector<std::string> words)
{
    std::error_code error;
    const auto beside = program_folder() / program;
    words.insert(words.begin(), fs::exists(beside, error) ? beside.string() : program);
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (auto& word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);
    ::execvp(arguments.front(), arguments.data());
    throw Unusable(
        fmt::format("This needs the program {}, which cannot be run: {}.", program, std::generic_category().message(errno)));
}

} // namespace provost
