#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace provost {

/// The most that one file, or one whole module, may hold.
constexpr std::size_t most_bytes = std::size_t{400} << 20U;

/// Throws Unusable, naming the file and the cause.
std::string read_file(const std::filesystem::path& path);

/// Writes beside the file and renames, so that the old file stays whole until the new one is.
void save_file(const std::filesystem::path& path, std::string_view bytes);

struct FileToSave {
    std::filesystem::path path;
    std::string_view bytes;
    bool is_private = false; ///< whether only its owner may read it, from its first byte on
};

/// The same for several: none is replaced until all have been written.
void save_files(const std::vector<FileToSave>& files);

/// Whether nobody but its owner can read it.
bool is_private_file(const std::filesystem::path& path);

/// Held until it is destroyed or the program ends, however that happens. It is not held if another has it.
class FileLock {
public:
    explicit FileLock(const std::filesystem::path& path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

    [[nodiscard]] bool is_held() const { return descriptor_ >= 0; }

private:
    int descriptor_;
};

/// Gives this thread the C locale while it lives. Lua reads, writes and sorts by the locale, and a verdict must not.
class PlainLocale {
public:
    PlainLocale();
    PlainLocale(const PlainLocale&) = delete;
    PlainLocale& operator=(const PlainLocale&) = delete;
    ~PlainLocale();

private:
    void* outer_;
};

/// Where Provost keeps what belongs to this user: his modules, his games and unsaved work.
std::filesystem::path user_folder();

std::string read_standard_input();
enum class Stream : std::uint8_t { input, output, errors };
bool is_terminal(Stream stream);

/// Of the running program; empty if it cannot be told.
std::filesystem::path program_folder();

/// Runs, in this program's place, another that is installed beside it. Throws Unusable if it cannot.
[[noreturn]] void run_sibling(const std::string& program, std::vector<std::string> words);

} // namespace provost
