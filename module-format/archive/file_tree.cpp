#include "module-format/archive/file_tree.hpp"

#include "module-format/archive/disk.hpp"
#include "module-format/archive/file_names.hpp"
#include "module-format/base/fault.hpp"
#include "module-format/base/text.hpp"
#include "module-format/system/system.hpp"

#include <fmt/core.h>

namespace provost {

namespace fs = std::filesystem;

namespace {

/// Where case is ignored, a file that was renamed from Map.png to map.png is still the one file.
void remove_dropped(const FileTree& files, const fs::path& folder, const std::string& name)
{
    std::error_code ignored;
    const auto same = std::ranges::find_if(files, [&, folded = fold(name)](const auto& file) {
        return fold(file.first) == folded && fs::equivalent(folder / file.first, folder / name, ignored);
    });
    if (same == files.end())
        fs::remove(folder / name, ignored);
    else
        fs::rename(folder / name, folder / same->first, ignored);
}

} // namespace

bool is_inside_tree(std::string_view path)
{
    const auto escapes = [](const std::string& part) { return part.empty() || part == "." || part == ".."; };
    return path.find_first_of("\\:") == std::string_view::npos && std::ranges::none_of(split(path, '/'), escapes);
}

bool is_hidden_name(const std::string& name)
{
    return name.starts_with('.') || contains(Words{"desktop.ini", "thumbs.db"}, fold(name));
}

FileTree read_folder(const fs::path& folder)
{
    FileTree files;
    std::size_t total = 0;
    for (auto entry = fs::recursive_directory_iterator(folder); entry != fs::recursive_directory_iterator(); ++entry) {
        const auto& path = entry->path();
        if (is_hidden_name(path.filename().string())) {
            entry.disable_recursion_pending();
        } else if (is_link(*entry)) {
            throw Unusable({path.string()}, "This is a link, which could lead out of the module. Put the file itself here.");
        } else if (entry->is_regular_file()) {
            total += entry->file_size();
            files.emplace(path.lexically_relative(folder).generic_string(), "");
            if (total > most_bytes || files.size() > most_files) {
                throw Unusable({folder.string()},
                               fmt::format("This is over the limit of {} MB or {} files.", most_bytes >> 20U, most_files));
            }
        }
    }
    for (auto& [name, bytes] : files)
        bytes = read_file(folder / name);
    return files;
}

void save_folder(const FileTree& files, const fs::path& folder, const Words& dropped)
{
    if (!fs::exists(folder) || fs::is_empty(folder))
        require_fit_names(files, folder);
    std::vector<FileToSave> changed;
    std::error_code ignored;
    for (const auto& [name, bytes] : files) {
        const auto path = folder / name;
        if (!fs::is_regular_file(path, ignored) || read_file(path) != bytes)
            changed.push_back({path, bytes});
    }
    save_files(changed);
    for (const auto& name : dropped) {
        if (!files.contains(name))
            remove_dropped(files, folder, name);
    }
}

bool has_picture_name(const std::filesystem::path& file)
{
    return contains(Words{".png", ".jpg", ".jpeg", ".gif", ".svg"}, fold(file.extension().string()));
}

} // namespace provost
