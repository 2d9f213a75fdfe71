// Where a piece pays for turning, a way's cost hangs on how it arrives. Trying whole paths would take too long, so this search
// goes through each space once for each heading.
#include "checker/judge/route_search.hpp"

#include <fmt/core.h>

namespace provost {

/// What the module's value `path-turning` says of one piece's steps.
class RouteSearch::Turning {
public:
    struct Turn {
        std::size_t heading = 0; ///< 0 is the one with which the piece starts
        double cost = 0;
    };

    Turning(RouteSearch& search, const CompiledValue& value, PieceId piece) : search_(search), value_(value), piece_(piece) {}

    /// Nothing if turns are free in this move. On a grid it asks once for each direction.
    std::optional<Turn> turn(std::size_t heading, SpaceId from, SpaceId to)
    {
        const auto& board = search_.game_.rules().board();
        const auto& grid = board.map_of(from).grid;
        const auto [left, entered] = std::pair(board[from].cell, board[to].cell);
        if (!grid || !left || !entered || board[from].map != board[to].map)
            return ask(heading, from, to);
        const auto [known, is_new] = known_.try_emplace({board[from].map, heading, direction_to(*grid, *left, *entered)});
        if (is_new)
            known->second = ask(heading, from, to);
        return known->second;
    }

private:
    std::optional<Turn> ask(std::size_t heading, SpaceId from, SpaceId to)
    {
        const auto answer = search_.interpreter_.value(value_, {search_.move_.action->id, piece_, headings_[heading], from, to});
        if (!answer.is_true())
            return std::nullopt;
        const auto pair = answer.members();
        const double cost = pair.size() == 2 ? pair.back().number().value_or(-1) : -1;
        constexpr std::size_t most_headings = 24;
        if (cost < 0 || headings_.size() > most_headings)
            throw ScriptError(
                fmt::format("path-turning gives one of at most {} headings, and a cost of 0 or more", most_headings));
        if (!contains(headings_, pair.front()))
            headings_.push_back(pair.front());
        return Turn{static_cast<std::size_t>(std::ranges::find(headings_, pair.front()) - headings_.begin()), cost};
    }

    RouteSearch& search_;
    const CompiledValue& value_;
    PieceId piece_;
    Data headings_ = Data(1);
    std::map<std::array<std::size_t, 3>, std::optional<Turn>> known_; ///< by map, heading and direction
};

void RouteSearch::try_fewer_turns(std::set<SpaceId>& goals, Options& options)
{
    const auto* value = game_.rules().find_value("path-turning");
    const auto movers = value != nullptr ? interpreter_.evaluate(move_.action->hints[param_].of, move_.args).members() : Data();
    if (movers.size() != 1 || movers.front().as<PieceId>() == nullptr || !so_far_.start || !limit_)
        return;
    Turning turning(*this, *value, movers.front().get<PieceId>());
    Turning::Turn opening;
    for (auto from = *so_far_.start; const auto to : so_far_.steps) {
        const auto turn = turning.turn(opening.heading, std::exchange(from, to), to);
        if (!turn)
            return;
        opening = {turn->heading, opening.cost + turn->cost};
    }

    std::vector<Trail> trails{{origin_.value_or(SpaceId())}};
    using Waiting = std::tuple<double, std::size_t, std::size_t>; // the cost with its turns, the trail and the heading
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> frontier;
    std::map<std::pair<SpaceId, std::size_t>, double> least; // by space and heading
    std::map<SpaceId, std::pair<double, std::size_t>> cheapest_trails;
    frontier.emplace(opening.cost, 0, opening.heading);
    while (!frontier.empty()) {
        const auto [spent, place, heading] = frontier.top();
        frontier.pop();
        const auto trail = trails[place];
        if (place > 0 && spent > least.at({trail.space, heading}))
            continue;
        for (const auto to : game_.rules().board()[trail.space].neighbors) {
            const auto turn = turning.turn(heading, trail.space, to);
            if (!turn)
                return;
            const auto step = to == origin_ || spent + turn->cost > *limit_ ? std::nullopt : known_step_cost(trail.space, to);
            const double cost = without_rounding_error(spent + turn->cost + step.value_or(0));
            const auto known = least.find({to, turn->heading});
            if (!step || cost > *limit_ || (known != least.end() && known->second <= cost))
                continue;
            trails.push_back({to, place, without_rounding_error(trail.cost + *step)});
            const std::pair way(cost, trails.size() - 1);
            auto& cheapest_trail = cheapest_trails.try_emplace(to, way).first->second;
            cheapest_trail = std::min(cheapest_trail, way);
            if (ends_path(trail.space, to))
                continue;
            least[{to, turn->heading}] = cost;
            frontier.emplace(cost, trails.size() - 1, turn->heading);
        }
    }
    std::erase_if(goals, [&](SpaceId goal) {
        const auto found = cheapest_trails.find(goal);
        if (found == cheapest_trails.end())
            return true;
        const auto path = whole(path_along(trails, found->second.second));
        const auto outcome = judge(path);
        if (outcome == Outcome::accepted)
            options.candidates.emplace_back(path);
        return outcome != Outcome::refused;
    });
}

} // namespace provost
