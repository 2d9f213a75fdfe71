#include "module-format/geometry/board.hpp"

#include <fmt/core.h>

#include <utility>

namespace provost {

std::optional<SpaceId> Board::find(std::string_view id) const
{
    const auto found = by_folded_id_.find(fold(id));
    return found == by_folded_id_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<SpaceId> Board::find_cell(SpaceId beside, Cell cell) const
{
    const auto& grid = map_of(beside).grid;
    const auto& cells = by_cell_[(*this)[beside].map];
    const auto place =
        grid && is_on(*grid, cell) ? static_cast<std::size_t>((cell.column * grid->rows) + cell.row) : cells.size();
    return place < cells.size() ? cells[place] : std::nullopt;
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

std::vector<SpaceId> Board::ways_into(SpaceId to) const
{
    auto ways = (*this)[to].neighbors;
    if (one_ways_in_.empty())
        return ways;
    std::erase_if(ways, [&](SpaceId from) { return !is_next_to(from, to); });
    for (auto [way, end] = one_ways_in_.equal_range(to); way != end; ++way) {
        if (!contains(ways, way->second))
            ways.push_back(way->second);
    }
    return ways;
}

std::optional<int> Board::distance(SpaceId from, SpaceId to) const
{
    const auto& a = (*this)[from];
    const auto& b = (*this)[to];
    const auto& grid = maps_[a.map].grid;
    if (grid && a.cell && b.cell && a.map == b.map)
        return provost::distance(*grid, *a.cell, *b.cell);
    return steps_to({to}, {from}).front();
}

std::vector<std::optional<int>> Board::steps_to(const std::vector<SpaceId>& goals, const std::vector<SpaceId>& spaces) const
{
    std::vector<std::optional<int>> steps(spaces_.size());
    for (const auto goal : goals)
        steps[goal.index()] = 0;
    auto queue = goals;
    std::vector<std::optional<int>> found;
    for (std::size_t next = 0; const auto space : spaces) {
        for (; !steps[space.index()] && next < queue.size(); ++next) {
            const int further = steps[queue[next].index()].value_or(0) + 1;
            for (const auto from : ways_into(queue[next])) {
                if (!steps[from.index()]) {
                    steps[from.index()] = further;
                    queue.push_back(from);
                }
            }
        }
        found.push_back(steps[space.index()]);
    }
    return found;
}

template <class Ways>
std::vector<SpaceId> Board::spread(SpaceId from, int steps, Ways ways_on) const
{
    if (steps < 0)
        return {};
    std::vector near{from};
    std::vector<std::uint8_t> is_near(spaces_.size()); // bits would take twice the time
    is_near[from.index()] = 1;
    for (std::size_t next = 0; steps > 0 && next < near.size(); --steps) {
        for (const auto ring_end = near.size(); next < ring_end; ++next) {
            for (const auto neighbor : ways_on(near[next])) {
                if (std::exchange(is_near[neighbor.index()], 1) == 0)
                    near.push_back(neighbor);
            }
        }
    }
    return near;
}

std::vector<SpaceId> Board::within(SpaceId from, int steps) const
{
    return spread(from, steps, [this](SpaceId space) -> const auto& { return (*this)[space].neighbors; });
}

std::vector<SpaceId> Board::in_range(SpaceId centre, int range) const
{
    auto near = within(centre, range);
    if (!one_ways_in_.empty())
        append(near, spread(centre, range, [this](SpaceId space) { return ways_into(space); }));
    // On a grid, a range goes straight over any gap.
    const auto& grid = map_of(centre).grid;
    if (const auto middle = (*this)[centre].cell; grid && middle && !grid->omitted.empty()) {
        for (int column = std::max(0, middle->column - range); column <= std::min(grid->columns - 1, middle->column + range);
             ++column) {
            for (int row = std::max(0, middle->row - range); row <= std::min(grid->rows - 1, middle->row + range); ++row) {
                if (const auto space = find_cell(centre, {column, row}))
                    near.push_back(*space);
            }
        }
    }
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
