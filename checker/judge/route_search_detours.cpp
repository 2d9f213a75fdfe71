// Other ways to the spaces whose cheapest path is refused: those that the module lists, and else all, within a budget.
#include "checker/judge/route_search.hpp"

#include <cmath>

namespace provost {

/// Nothing unless the spaces go on from the steps that the move has, by steps that are allowed.
std::optional<Path> RouteSearch::onward_by(const Data& spaces)
{
    const auto begun = so_far_.steps.size();
    const auto is_step = [](const Datum& space, SpaceId step) { return space == Datum(step); };
    if (!origin_ || spaces.size() <= begun || !std::ranges::equal(std::span(spaces).first(begun), so_far_.steps, is_step))
        return std::nullopt;
    Path onward{.cost = 0};
    for (auto from = *origin_; const auto& space : std::span(spaces).subspan(begun)) {
        const auto* to = space.as<SpaceId>();
        const auto step =
            to != nullptr && game_.rules().board().is_next_to(from, *to) ? known_step_cost(from, *to) : std::nullopt;
        if (!step)
            return std::nullopt;
        onward.cost = onward.cost.value_or(0) + *step;
        from = onward.steps.emplace_back(*to);
    }
    return onward;
}

void RouteSearch::try_listed(std::set<SpaceId>& goals, Options& options)
{
    const auto listed = listed_routes();
    if (listed.as<Table>() == nullptr)
        return;
    std::set<SpaceId> still_sought;
    for (const auto& route : listed.as<Table>()->items) {
        const auto spaces = route.members();
        const auto* end = spaces.empty() ? nullptr : spaces.back().as<SpaceId>();
        if (end == nullptr || goals.erase(*end) == 0)
            continue;
        if (const auto onward = onward_by(spaces); onward && judge(whole(*onward)) == Outcome::accepted)
            options.candidates.emplace_back(whole(*onward));
        else
            still_sought.insert(*end);
    }
    goals = std::move(still_sought);
}

/// Spreads back from the goals, only as far as it is asked to.
class RouteSearch::CostsToGoals {
public:
    CostsToGoals(RouteSearch& search, const std::set<SpaceId>& goals) : search_(search)
    {
        for (const auto goal : goals)
            frontier_.emplace(0, goal);
    }

    /// The least that it can cost to come to one of them, which is exact unless it is more than `known_up_to`.
    double least_from(SpaceId space, double known_up_to)
    {
        while (!costs_.contains(space) && !frontier_.empty() && frontier_.begin()->first <= known_up_to)
            spread();
        if (const auto found = costs_.find(space); found != costs_.end())
            return found->second;
        return frontier_.empty() ? HUGE_VAL : frontier_.begin()->first;
    }

private:
    void spread()
    {
        const auto& board = search_.game_.rules().board();
        const auto [cost, to] = frontier_.extract(frontier_.begin()).value();
        if (!costs_.emplace(to, cost).second)
            return;
        for (const auto from : board.ways_into(to)) {
            const auto& near = search_.within_reach_;
            const bool is_new = !costs_.contains(from) && (near.empty() || near.contains(from));
            if (const auto step = is_new ? search_.known_step_cost(from, to) : std::nullopt)
                frontier_.emplace(without_rounding_error(cost + *step), from);
        }
    }

    RouteSearch& search_;
    std::map<SpaceId, double> costs_;
    std::set<std::pair<double, SpaceId>> frontier_;
};

Path RouteSearch::path_along(const std::vector<Trail>& trails, std::size_t last)
{
    Path path{.cost = trails[last].cost};
    for (auto back = last; back != 0; back = trails[back].before)
        path.steps.insert(path.steps.begin(), trails[back].space);
    return path;
}

/// Goes through the paths to the goals, cheapest first, until each has one that is accepted. It leaves those that are undecided.
void RouteSearch::try_detours(std::set<SpaceId>& goals, Options& options)
{
    constexpr std::size_t most_trails = 20'000;
    const int most_trials = trials_ + 200;
    CostsToGoals still_to_go(*this, goals);
    std::vector<Trail> trails{{origin_.value_or(SpaceId())}};
    using Waiting = std::pair<double, std::size_t>;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> frontier;
    const auto is_in_range = [this](double cost) { return cost < HUGE_VAL && (!limit_ || cost <= *limit_); };
    frontier.emplace(0, 0);
    while (!frontier.empty() && !goals.empty() && trails.size() < most_trails && trials_ < most_trials) {
        const auto [hoped, place] = frontier.top();
        frontier.pop();
        const auto trail = trails[place];
        const auto rest = place > 0 ? still_to_go.least_from(trail.space, without_rounding_error(hoped - trail.cost)) : 0;
        if (const auto least = without_rounding_error(trail.cost + rest); least > hoped) {
            if (is_in_range(least))
                frontier.emplace(least, place);
            continue;
        }
        const auto onward = path_along(trails, place);
        if (const auto outcome = goals.contains(trail.space) ? judge(whole(onward)) : Outcome::refused;
            outcome != Outcome::refused) {
            goals.erase(trail.space);
            if (outcome == Outcome::accepted)
                options.candidates.emplace_back(whole(onward));
        }
        for (const auto to : game_.rules().board()[trail.space].neighbors) {
            const auto step = to == origin_ || contains(onward.steps, to) ? std::nullopt : known_step_cost(trail.space, to);
            const auto cost = without_rounding_error(trail.cost + step.value_or(0));
            if (const auto least = without_rounding_error(cost + still_to_go.least_from(to, -1)); step && is_in_range(least)) {
                trails.push_back({to, place, cost});
                frontier.emplace(least, trails.size() - 1);
            }
        }
    }
    if (frontier.empty())
        goals.clear();
}

} // namespace provost
