#include "module-format/vassal/space_finder.hpp"

namespace provost::vassal {

std::string board_key(const MapPlan& map, const BoardPlan& board, int copy)
{
    return map.name + "/" + board.name + (copy > 0 ? " #" + std::to_string(copy + 1) : "");
}

SpaceFinder::SpaceFinder(const Board& board) : board_(board)
{
    for (const auto& map : board.maps()) {
        is_import_ = is_import_ || !map.vassal_board.empty();
        if (map.grid && !map.vassal_board.empty())
            grids_.emplace(std::pair(map.vassal_board, map.vassal_zone), std::pair(&*map.grid, Lattice(*map.grid)));
        for (const auto& space : map.spaces) {
            if (const auto id = board.find(space.id)) {
                names_.emplace(std::pair(map.vassal_board, fold(trim(space.name))), *id);
                names_.emplace(std::pair(map.vassal_board.substr(0, map.vassal_board.rfind('/')), fold(trim(space.name))), *id);
            }
        }
    }
}

std::optional<SpaceId> SpaceFinder::named(const std::string& key, std::string_view name) const
{
    const auto found = names_.find({key, fold(trim(name))});
    return found != names_.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<SpaceId> SpaceFinder::find(const MapPlan& map, const Location& location) const
{
    const auto* zone = location.zone;
    if (zone != nullptr && zone->provost_turn > 0)
        return std::nullopt;
    if (!is_import_) {
        const auto& own = zone != nullptr && !zone->provost_id.empty() ? zone->provost_id : location.name;
        return board_.find(location.region != nullptr ? location.region->provost_id : own);
    }
    const auto key =
        location.board != nullptr && location.deck == nullptr ? board_key(map, *location.board, location.copy) : map.name;
    const auto grid = location.grid != nullptr
                          ? grids_.find({key, zone != nullptr && !zone->uses_parent && zone->pattern.grid ? zone->name : ""})
                          : grids_.end();
    std::optional<SpaceId> space;
    if (grid != grids_.end() && location.is_on_known_board) {
        const auto& [own, lattice] = grid->second;
        const auto cell = lattice.cell_at({1.0 * location.on_board.x, 1.0 * location.on_board.y});
        space = is_on(*own, cell) ? board_.find(label_of(*own, cell)) : std::nullopt;
    }
    // An import may lack the hex under a zone, and have the zone as a space.
    space = space ? space : named(key, location.name);
    return space ? space : named(key, elsewhere);
}

} // namespace provost::vassal
