#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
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

/// The same, but throws Unusable unless the file still holds `before`, or with none does not exist. Of two programs that add to
/// one file, the second is refused.
void save_over(const std::filesystem::path& path, const std::optional<std::string>& before, std::string_view bytes);

struct FileToSave {
    std::filesystem::path path;
    std::string_view bytes;
    bool is_private = false; ///< whether only its owner may read it, from its first byte on
};

/// The same for several: none is replaced until all have been written.
void save_files(const std::vector<FileToSave>& files);

std::string read_standard_input();

} // namespace provost
