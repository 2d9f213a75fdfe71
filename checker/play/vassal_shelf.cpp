#include "checker/play/vassal_shelf.hpp"

#include "checker/play/module_shelf.hpp"

namespace provost {

namespace fs = std::filesystem;

VassalShelf::VassalShelf(const std::vector<fs::path>& places) : places_(places) {}

std::optional<fs::path> VassalShelf::find(const vassal::SavedGame& game, const fs::path& folder)
{
    if (!items_) {
        auto& items = items_.emplace();
        for (const auto& item : ModuleShelf(places_).items()) {
            if (item.fits.empty())
                items.push_back({item.path, item.name, item.version, true});
        }
        for (const auto& path : files_among(places_)) {
            const bool is_likely =
                contains(Words{".vmod", ".mod"}, fold(path.extension().string())) || path.stem() == "buildFile";
            if (const auto title = is_likely ? vassal::module_title(path) : std::nullopt)
                items.push_back({path, title->first, title->second});
        }
    }
    std::error_code unreadable;
    auto fitting = *items_;
    std::erase_if(fitting, [&](const Item& item) {
        if (game.module.empty())
            return item.has_rules || !equivalent(item.path.parent_path(), folder, unreadable);
        // A sample that happens to share a VASSAL module's name is not that module.
        return item.has_rules ? item.name != game.module || item.version != game.module_version
                              : !vassal::may_be_from(game, item.name);
    });
    if (fitting.empty() || (game.module.empty() && fitting.size() > 1))
        return std::nullopt;
    return std::ranges::min(fitting, {},
                            [&](const Item& item) {
                                return std::tuple(!item.has_rules, item.name != game.module, item.version != game.module_version);
                            })
        .path;
}

} // namespace provost
