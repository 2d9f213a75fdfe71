#pragma once

// VASSAL's containers, which are told by what they hold and never by their names.

#include "module-format/archive/zip.hpp"
#include "module-format/vassal/build_file.hpp"

namespace provost::vassal {

/// A log or a save.
bool is_saved_game(std::string_view bytes);
/// A module or a bare build file. False too if it cannot be read.
bool is_module_file(const std::filesystem::path& path);

struct SavedGame {
    std::string name;
    std::string commands;
    std::string module; ///< as its metadata names it, if it has any
    std::string module_version;
    bool marks_undos = false; ///< whether the VASSAL that wrote it is known to
};

/// Whether the module that it names, if any, has this name. Some carry their version at the end of theirs.
bool may_be_from(const SavedGame& game, const std::string& module);
/// Its name and version. Nothing if it is no VASSAL module, or cannot be read.
std::optional<std::pair<std::string, std::string>> module_title(const std::filesystem::path& path);

/// Throws Unusable.
SavedGame open_saved_game(std::string bytes, const std::string& name);
std::string pack_saved_game(const std::string& commands, const BuildFile& build);

/// The size of a PNG, GIF, JPEG or SVG, from its first bytes.
std::optional<Pixel> picture_size(std::string_view head);

/// A module, with the extensions that are given and those in the folder NAME_ext beside it.
class Package {
public:
    /// Throws Unusable.
    explicit Package(const std::filesystem::path& path, std::vector<std::filesystem::path> extensions = {});
    /// One with no pictures or saves.
    Package(std::string name, BuildFile build) : name_(std::move(name)), build_(std::move(build)) {}

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const BuildFile& build() const { return build_; }
    [[nodiscard]] bool is_bare() const { return archives_.empty(); }
    [[nodiscard]] const Words& extensions() const { return extensions_; }
    [[nodiscard]] Words entries() const;

    [[nodiscard]] std::optional<std::string> read(const std::string& entry, std::optional<std::size_t> head = std::nullopt) const;
    /// The entry that holds a picture; empty if there is none.
    [[nodiscard]] std::string picture_entry(const std::string& picture) const;

private:
    std::string name_;
    std::vector<ForeignZip> archives_;
    Words extensions_;
    BuildFile build_;
};

} // namespace provost::vassal
