#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace provost {

/// The most that one file, or one whole module, may hold.
constexpr std::size_t most_bytes = std::size_t{400} << 20U;

/// Throws Unusable, naming the file and the cause.
std::string read_file(const std::filesystem::path& path);

/// Writes beside the file and renames, so that the old file stays whole until the new one is.
void save_file(const std::filesystem::path& path, std::string_view bytes);

} // namespace provost
