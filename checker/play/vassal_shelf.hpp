#pragma once

#include "module-format/vassal/files.hpp"

namespace provost {

/// The modules in some folders by which VASSAL's logs can be read.
class VassalShelf {
public:
    /// Each is a folder of them, or one itself.
    explicit VassalShelf(const std::vector<std::filesystem::path>& places);

    /// A Provost module comes before a VASSAL one, since it has rules, and the log's own version before others. An old log does
    /// not name its module, and gets the only VASSAL module in its own folder.
    std::optional<std::filesystem::path> find(const vassal::SavedGame& game, const std::filesystem::path& folder);

private:
    struct Item {
        std::filesystem::path path;
        std::string name;
        std::string version;
        bool has_rules = false;
    };

    std::vector<std::filesystem::path> places_;
    std::optional<std::vector<Item>> items_;
};

} // namespace provost
