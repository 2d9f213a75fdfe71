// The only file that makes POSIX calls on files.
#include "module-format/archive/disk.hpp"

#include "module-format/model/fault.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace provost {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void throw_errno()
{
    throw std::system_error(errno, std::generic_category());
}

class OpenFile {
public:
    OpenFile(const fs::path& path, int flags) : descriptor_(::open(path.c_str(), flags | O_CLOEXEC, 0666))
    {
        if (descriptor_ < 0)
            throw_errno();
    }
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile() { ::close(descriptor_); }

    [[nodiscard]] std::string read_all() const
    {
        std::string bytes;
        std::array<char, 1U << 16U> block{};
        while (const auto count = ::read(descriptor_, block.data(), block.size())) {
            if (count < 0)
                throw_errno();
            bytes.append(block.data(), static_cast<std::size_t>(count));
            if (bytes.size() > most_bytes)
                throw std::system_error(std::make_error_code(std::errc::file_too_large));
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
        throw Unusable({path.string()}, fmt::format("This cannot be read: {}.", error.code().message()));
    }
}

void save_file(const fs::path& path, std::string_view bytes)
{
    fs::path draft;
    try {
        // Saving through a link changes the file that it points to, not the link.
        const auto target = fs::weakly_canonical(fs::absolute(path));
        if (fs::exists(target) && !fs::is_regular_file(target))
            throw Unusable({path.string()}, "This cannot be written: it is a folder or a device, not a file.");
        fs::create_directories(target.parent_path());
        draft = target.parent_path() / fmt::format(".{}.{}.saving", target.filename().string(), ::getpid());
        OpenFile(draft, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW).write_durably(bytes);
        if (fs::exists(target))
            fs::permissions(draft, fs::status(target).permissions());
        fs::rename(draft, target);
    } catch (const std::system_error& error) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        throw Unusable({path.string()}, fmt::format("This cannot be written: {}.", error.code().message()));
    }
}

} // namespace provost
