#pragma once

// A module goes from one system to another, so its files have names that every system can hold.

#include "module-format/archive/file_tree.hpp"

namespace provost {

struct UnfitName {
    std::string name;
    std::string cause; ///< a sentence
};

/// Those that Windows forbids, and those that Windows or macOS would take for another of them.
std::vector<UnfitName> unfit_names(const FileTree& files);

/// Throws Unusable for the first of them, as a file within `holder`.
void require_fit_names(const FileTree& files, const std::filesystem::path& holder);

/// For a file that is named for an id: "aux" is a fine id, but on Windows it names a device.
std::string fit_stem(const std::string& id);

} // namespace provost
