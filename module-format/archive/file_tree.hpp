#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace provost {

/// The files of a module or variant, by their paths from its root. A folder and a zip both come to this.
using FileTree = std::map<std::string, std::string>;

constexpr std::size_t most_files = 50'000;

/// Whether a path stays inside the tree on every system.
bool is_inside_tree(std::string_view path);

/// One that starts with a dot, or that Explorer leaves in folders of pictures.
bool is_hidden_name(const std::string& name);

/// Leaves out hidden names, and refuses links.
FileTree read_folder(const std::filesystem::path& folder);

/// Writes the files that differ, all or none, and then removes the `dropped` ones. A new folder takes only names
/// that are fit for every system.
void save_folder(const FileTree& files, const std::filesystem::path& folder, const std::vector<std::string>& dropped = {});

bool has_picture_name(const std::filesystem::path& file);

} // namespace provost
