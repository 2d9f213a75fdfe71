#include "editor/document/recovery.hpp"

#include "module-format/system/system.hpp"

#include <fmt/core.h>

#include <random>

namespace provost::editor {

namespace fs = std::filesystem;

namespace {

/// A line each: the module's name, its path, its form, and the path of the module beneath a variant.
constexpr const char* recovery_label = "label.txt";

Words read_label(const fs::path& folder)
{
    auto lines = split(read_file(folder / recovery_label), '\n');
    lines.resize(4);
    return lines;
}

} // namespace

void Recovery::keep(const Project& project, const Words& changed_files)
{
    if (!project.is_modified()) {
        forget();
        return;
    }
    if (!lock_) {
        folder_ = shelf_ / fmt::format("{:08x}", std::random_device()());
        save_file(folder_ / "lock", "");
        lock_ = std::make_unique<FileLock>(folder_ / "lock");
    }
    const auto& source = project.source();
    const auto copy = folder_ / "files";
    const auto& root = project[project.root()];
    const auto label =
        fmt::format("{}\n{}\n{}\n{}\n", printable(root.get(root.get("name").empty() ? "id" : "name")), source.path.string(),
                    static_cast<int>(source.form), project.base() != nullptr ? project.base()->path.string() : "");
    std::vector<FileToSave> files;
    for (const auto& [name, bytes] : source.files) {
        if (!is_whole_ || contains(changed_files, name))
            files.push_back({copy / name, bytes});
    }
    files.push_back({folder_ / recovery_label, label});
    is_whole_ = false;
    save_files(files);
    is_whole_ = true;
    std::error_code ignored;
    for (const auto& name : changed_files) {
        if (!source.files.contains(name))
            fs::remove(copy / name, ignored);
    }
}

void Recovery::forget()
{
    // Windows removes no folder in which a file is open.
    if (lock_) {
        lock_.reset();
        discard({folder_});
    }
    is_whole_ = false;
}

std::vector<Recovery::Orphan> Recovery::orphans() const
{
    std::vector<Orphan> found;
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator(shelf_, missing)) {
        if (fs::exists(entry.path() / recovery_label, missing) && FileLock(entry.path() / "lock").is_held()) {
            const auto label = read_label(entry.path());
            found.push_back({entry.path(), label[0], label[1]});
        }
    }
    return found;
}

Project Recovery::restore(const Orphan& orphan)
{
    const auto label = read_label(orphan.folder);
    auto source = open_source(orphan.folder / "files");
    source.path = orphan.path;
    source.form = static_cast<Source::Form>(std::clamp<std::int64_t>(parse_integer(label[2]).value_or(1), 0, 2));
    Project project(std::move(source), label[3].empty() ? std::nullopt : std::optional(open_base(label[3])));
    project.mark_modified();
    return project;
}

void Recovery::discard(const Orphan& orphan)
{
    std::error_code ignored;
    fs::remove_all(orphan.folder, ignored);
}

} // namespace provost::editor
