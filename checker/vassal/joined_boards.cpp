#include "checker/vassal/joined_boards.hpp"

#include "checker/script/rule_compiler.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

/// With its terrain and all, and every id of a space under a prefix.
Map copy_of(Map map, const std::string& key, int copy)
{
    const auto prefix = fmt::format("{}-copy{}", map.id, copy + 1);
    const auto rename = [&](std::string& id) { id.insert(0, prefix + "-"); };
    std::tie(map.id, map.vassal_board) = std::tie(prefix, key);
    map.tracks.clear();
    if (map.grid) {
        rename(map.grid->prefix);
        std::ranges::for_each(map.grid->omitted, rename);
    }
    for (auto* areas : {&map.terrains, &map.regions}) {
        for (auto& area : *areas)
            std::ranges::for_each(area.spaces, rename);
    }
    for (auto& feature : map.features) {
        for (auto& chain : feature.edges) {
            auto ids = split(chain, '/');
            std::ranges::for_each(ids, rename);
            chain = join(ids, "/");
        }
    }
    std::ranges::for_each(map.spaces, rename, &NamedSpace::id);
    const auto is_own = [&](const std::string& id) { return find_id(map.spaces, prefix + "-" + id) != nullptr; };
    std::erase_if(map.connections, [&](const Connection& way) { return !is_own(way.from) || !is_own(way.to); });
    std::ranges::for_each(map.connections, rename, &Connection::from);
    std::ranges::for_each(map.connections, rename, &Connection::to);
    return map;
}

std::vector<Map> copies_for(const vassal::MapLayout& layout, const std::vector<Map>& maps)
{
    std::vector<Map> copies;
    std::map<const vassal::BoardPlan*, int> laid;
    for (const auto& board : layout.boards()) {
        const int copy = laid[board.plan]++;
        for (const auto& map : maps) {
            if (copy > 0 && map.vassal_board == vassal::board_key(layout.plan(), *board.plan))
                copies.push_back(copy_of(map, vassal::board_key(layout.plan(), *board.plan, copy), copy));
        }
    }
    return copies;
}

bool has_zones_on_one_grid(const vassal::BoardPlan& board)
{
    std::vector<const vassal::CellGrid*> grids;
    if (board.pattern.grid)
        grids.push_back(&*board.pattern.grid);
    for (const auto& zone : board.zones) {
        const auto& own = zone.pattern.grid;
        if (!own || !own->numbering || zone.uses_parent)
            continue;
        if (std::ranges::any_of(grids, [&](const vassal::CellGrid* other) { return share_hexes(*other, *own); }))
            return true;
        grids.push_back(&*own);
    }
    return false;
}

bool has_seams(const vassal::MapLayout& map)
{
    return map.boards().size() > 1 || (!map.boards().empty() && has_zones_on_one_grid(*map.boards().front().plan));
}

class SeamFinder {
public:
    explicit SeamFinder(const Board& board) : board_(board), finder_(board) {}

    void add_seams(const vassal::MapLayout& layout)
    {
        std::map<const vassal::BoardPlan*, int> laid;
        for (const auto& board : layout.boards()) {
            const auto key = vassal::board_key(layout.plan(), *board.plan, laid[board.plan]++);
            for (const auto& map : board_.maps()) {
                if (map.vassal_board == key && map.grid)
                    add_seams(layout, board, *map.grid, !map.vassal_zone.empty());
            }
        }
    }

    [[nodiscard]] std::vector<Connection> connections() const
    {
        std::vector<Connection> all;
        all.reserve(seams_.size());
        for (const auto& [from, to] : seams_)
            all.push_back({.from = board_[from].id, .to = board_[to].id});
        return all;
    }

private:
    void add_seams(const vassal::MapLayout& layout, const vassal::MapLayout::LaidBoard& laid, const Grid& grid, bool is_zone)
    {
        const Lattice lattice(grid);
        const auto inside = Rect{0, 0, 1.0 * laid.box.size.x, 1.0 * laid.box.size.y}.grown(-2 * lattice.span());
        const auto pixel_of = [&](Cell cell) { return vassal::pixel_at(laid.to_map(lattice.center_of(cell))); };
        for (int column = 0; column < grid.columns; ++column) {
            for (int row = 0; row < grid.rows; ++row) {
                const Cell cell{column, row};
                for (const auto next :
                     !is_zone && inside.holds(lattice.center_of(cell)) ? std::vector<Cell>() : cells_around(grid, cell))
                    join_cells(layout, pixel_of(cell), pixel_of(next));
            }
        }
    }

    void join_cells(const vassal::MapLayout& layout, vassal::Pixel one, vassal::Pixel other)
    {
        const auto from = space_on(layout, one, finder_);
        const auto to = space_on(layout, other, finder_);
        if (from && to && board_[*from].cell && board_[*to].cell && board_[*from].map != board_[*to].map &&
            !board_.is_next_to(*from, *to) && layout.distance(one, other))
            seams_.insert(std::minmax(*from, *to));
    }

    const Board& board_;
    vassal::SpaceFinder finder_;
    std::set<std::pair<SpaceId, SpaceId>> seams_;
};

} // namespace

std::optional<SpaceId> space_on(const vassal::MapLayout& map, vassal::Pixel pixel, const vassal::SpaceFinder& finder)
{
    auto location = map.locate(pixel);
    if (const auto center = map.boards().size() > 1 ? map.cell_center(pixel) : std::nullopt; center && map.cell_center(*center))
        location = map.locate(*center);
    return finder.find(map.plan(), location);
}

std::shared_ptr<Ruleset> rules_for_layout(const VassalRules& rules, const vassal::Layout& layout)
{
    if (std::ranges::none_of(layout, has_seams))
        return nullptr;
    auto maps = rules.rules()->contents().maps;
    std::vector<Map> added;
    for (const auto& map : layout)
        append(added, copies_for(map, maps));
    append(maps, added);
    Faults faults;
    const Board board(std::move(maps), faults);
    faults.refuse_if_blocking();
    SeamFinder seams(board);
    for (const auto& map : layout) {
        if (has_seams(map))
            seams.add_seams(map);
    }
    auto module = rules.files()->module;
    append(module.contents.maps, added);
    if (module.contents.maps.empty() || (added.empty() && seams.connections().empty()))
        return nullptr;
    append(module.contents.maps.back().connections, seams.connections());
    return compile_rules(module, rules.choice());
}

} // namespace provost
