#include "checker/state/path_search.hpp"

#include <cmath>
#include <utility>

namespace provost {

double without_rounding_error(double sum)
{
    if (std::abs(sum) < 1e9 && sum == static_cast<int>(sum))
        return sum;
    // Snap to the nearest multiple of 1/277200, which every usual fraction is, if that is all but exact.
    constexpr double parts = 277'200;
    const double snapped = std::round(sum * parts) / parts;
    return std::abs(snapped - sum) < 1e-10 ? snapped : sum;
}

PathSearch::PathSearch(const Board& board, std::span<const SpaceId> starts, StepCost cost, std::optional<double> limit)
    : board_(board), cost_(std::move(cost)), limit_(limit), places_(board.spaces().size())
{
    constexpr std::size_t usual_search = 64;
    visits_.reserve(usual_search);
    for (const auto start : starts) {
        places_[start.index()] = static_cast<std::uint32_t>(visits_.size());
        visits_.push_back({0, start});
        frontier_.push({0, found_++, start});
    }
}

void PathSearch::expand(SpaceId from)
{
    const double so_far = visit_of(from).cost;
    for (const auto to : board_[from].neighbors) {
        auto& place = places_[to.index()];
        const auto step = place != 0 && visits_[place].cost <= so_far ? std::nullopt : cost_(from, to);
        if (!step)
            continue;
        const double cost = without_rounding_error(so_far + *step);
        if ((limit_ && cost > *limit_) || (place != 0 && cost >= visits_[place].cost))
            continue;
        if (place == 0) {
            place = static_cast<std::uint32_t>(visits_.size());
            visits_.emplace_back();
        }
        visits_[place] = {cost, from};
        frontier_.push({cost, found_++, to});
    }
}

std::optional<SpaceId> PathSearch::next()
{
    // A space is expanded only when the caller wants more, so a search that ends at it asks no further cost.
    if (const auto last = std::exchange(last_, std::nullopt))
        expand(*last);
    while (!frontier_.empty() && !last_) {
        const auto space = frontier_.top().space;
        frontier_.pop();
        if (!std::exchange(visits_[places_[space.index()]].settled, true))
            last_ = space;
    }
    return last_;
}

Path PathSearch::path_to(SpaceId reached) const
{
    Path path{.cost = visit_of(reached).cost};
    auto space = reached;
    for (; space != visit_of(space).from; space = visit_of(space).from)
        path.steps.push_back(space);
    path.start = space;
    std::ranges::reverse(path.steps);
    return path;
}

} // namespace provost
