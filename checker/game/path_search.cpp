#include "checker/game/path_search.hpp"

#include <cmath>
#include <utility>

namespace provost {

double without_rounding_error(double sum)
{
    // Snap to the nearest multiple of 1/277200, which every usual fraction is, if that is all but exact.
    constexpr double parts = 277'200;
    const double snapped = std::round(sum * parts) / parts;
    return std::abs(snapped - sum) < 1e-10 ? snapped : sum;
}

PathSearch::PathSearch(const Board& board, SpaceId start, StepCost cost, std::optional<double> limit)
    : board_(board), start_(start), cost_(std::move(cost)), limit_(limit), visits_{{start.index(), {}}}
{
    frontier_.emplace(0, found_++, start);
}

void PathSearch::expand(SpaceId from)
{
    const double so_far = visits_.at(from.index()).cost;
    for (const auto to : board_[from].neighbors) {
        const auto known = visits_.find(to.index());
        const auto step = known != visits_.end() && known->second.cost <= so_far ? std::nullopt : cost_(from, to);
        if (!step)
            continue;
        const double cost = without_rounding_error(so_far + *step);
        if ((!limit_ || cost <= *limit_) && (known == visits_.end() || cost < known->second.cost)) {
            visits_[to.index()] = {cost, from};
            frontier_.emplace(cost, found_++, to);
        }
    }
}

std::optional<SpaceId> PathSearch::next()
{
    // A space is expanded only when the caller wants more, so a search that ends at it asks no further cost.
    if (const auto last = std::exchange(last_, std::nullopt))
        expand(*last);
    while (!frontier_.empty() && !last_) {
        const auto space = std::get<SpaceId>(frontier_.top());
        frontier_.pop();
        if (!std::exchange(visits_.at(space.index()).settled, true))
            last_ = space;
    }
    return last_;
}

Path PathSearch::path_to(SpaceId reached) const
{
    Path path{{}, start_, visits_.at(reached.index()).cost};
    for (auto space = reached; space != start_; space = visits_.at(space.index()).from)
        path.steps.push_back(space);
    std::ranges::reverse(path.steps);
    return path;
}

} // namespace provost
