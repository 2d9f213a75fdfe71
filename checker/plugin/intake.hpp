#pragma once

// Files that come as bytes, with no folder around them.

#include "checker/replay/history.hpp"

#include <filesystem>

namespace provost {

/// Holds files for as long as it lives, since modules and audits are read from paths.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// Throws Unusable for a name that would leave the folder.
    void add(const LogFile& file) const;
    /// Without the folder's own name, which means nothing to a user.
    [[nodiscard]] std::string shortened(std::string text) const;

private:
    std::filesystem::path path_;
};

/// What a handful of files turned out to be.
struct Intake {
    std::vector<std::filesystem::path> modules; ///< on his shelf
    std::vector<std::filesystem::path> variants;
    std::vector<LogFile> logs; ///< in the order of their names
    Words news;
};

/// Shelves the modules, variants and extensions that can be used, and restores a backup. Throws Unusable.
Intake take_in(std::vector<LogFile> files);

/// Throws Unusable for what only the programs can unwrap, such as an encoded mail.
std::string refuse_wrapping(std::string bytes, const std::string& file);

} // namespace provost
