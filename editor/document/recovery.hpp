#pragma once

#include "editor/document/project.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/system/system.hpp"

namespace provost::editor {

/// A copy of unsaved work, in a folder of its own. The folder is locked while the copy's editor runs, and stays until it is
/// forgotten.
class Recovery {
public:
    /// Work that an editor left behind.
    struct Orphan {
        std::filesystem::path folder;
        std::string name;
        std::filesystem::path path; ///< empty if it was never saved
    };

    explicit Recovery(std::filesystem::path shelf) : shelf_(std::move(shelf)) {}

    /// Brings the copy up to date, or drops it if all is saved. Throws Unusable.
    void keep(const Project& project, const Words& changed_files);
    void forget();
    /// Leaves the copy behind, as a crash would.
    void abandon() { lock_.reset(); }

    [[nodiscard]] std::vector<Orphan> orphans() const;
    /// Throws Unusable. The orphan stays until it is discarded.
    static Project restore(const Orphan& orphan);
    static void discard(const Orphan& orphan);

private:
    std::filesystem::path shelf_;
    std::filesystem::path folder_;
    std::unique_ptr<FileLock> lock_;
    bool is_whole_ = false;
};

} // namespace provost::editor
