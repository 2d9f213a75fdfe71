#include "module-format/geometry/board.hpp"

#include <fmt/core.h>

#include <unordered_set>

namespace provost {

std::optional<SpaceId> Board::find(std::string_view id) const
{
    const auto found = by_folded_id_.find(fold(id));
    return found == by_folded_id_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<SpaceId> Board::find_cell(SpaceId beside, Cell cell) const
{
    const auto& grid = map_of(beside).grid;
    const auto found = grid && is_on(*grid, cell) ? find(label_of(*grid, cell)) : std::nullopt;
    return found && (*this)[*found].cell && (*this)[*found].map == (*this)[beside].map ? found : std::nullopt;
}

bool Board::is_next_to(SpaceId from, SpaceId to) const
{
    return contains((*this)[from].neighbors, to);
}

bool Board::has_edge(SpaceId from, SpaceId to, std::size_t feature) const
{
    return std::ranges::any_of((*this)[from].edges,
                               [&](const Space::Edge& edge) { return edge.to == to && edge.feature == feature; });
}

template <class Visit>
void Board::spread(SpaceId from, Visit visit) const
{
    std::vector<std::pair<SpaceId, int>> queue{{from, 0}};
    std::unordered_set<std::size_t> seen{from.index()};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const auto [space, steps] = queue[next];
        if (!visit(space, steps))
            return;
        for (const auto neighbor : (*this)[space].neighbors) {
            if (seen.insert(neighbor.index()).second)
                queue.emplace_back(neighbor, steps + 1);
        }
    }
}

std::optional<int> Board::distance(SpaceId from, SpaceId to) const
{
    const auto& a = (*this)[from];
    const auto& b = (*this)[to];
    const auto& grid = maps_[a.map].grid;
    if (grid && a.cell && b.cell && a.map == b.map)
        return provost::distance(*grid, *a.cell, *b.cell);
    std::optional<int> found;
    spread(from, [&](SpaceId space, int steps) {
        if (space == to)
            found = steps;
        return !found;
    });
    return found;
}

std::vector<SpaceId> Board::within(SpaceId from, int steps) const
{
    std::vector<SpaceId> near;
    spread(from, [&](SpaceId space, int taken) {
        if (taken <= steps)
            near.push_back(space);
        return taken <= steps;
    });
    return near;
}

std::string Board::title_of(SpaceId id) const
{
    const auto& space = (*this)[id];
    if (space.name.empty() || space.name == space.id)
        return space.id;
    return space.cell ? fmt::format("{} ({})", space.name, space.id) : space.name;
}

} // namespace provost
