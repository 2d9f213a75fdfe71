#pragma once

#include "checker/game/datum.hpp"
#include "module-format/geometry/board.hpp"

#include <functional>
#include <queue>

namespace provost {

/// Finds cheapest paths outwards from a space, one destination at a time. Ties go to the space that was found first.
class PathSearch {
public:
    /// Nothing bars the step.
    using StepCost = std::function<std::optional<double>(SpaceId from, SpaceId to)>;

    PathSearch(const Board& board, SpaceId start, StepCost cost, std::optional<double> limit);

    /// The nearest space not yet given, beginning with the start.
    std::optional<SpaceId> next();
    [[nodiscard]] Path path_to(SpaceId reached) const;

private:
    struct Visit {
        double cost = 0;
        SpaceId from;
        bool settled = false;
    };
    using Entry = std::tuple<double, std::size_t, SpaceId>;

    void expand(SpaceId from);

    const Board& board_;
    SpaceId start_;
    StepCost cost_;
    std::optional<double> limit_;
    std::unordered_map<std::size_t, Visit> visits_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier_;
    std::size_t found_ = 0;
    std::optional<SpaceId> last_;
};

/// Keeps three thirds from costing more than 1.
double without_rounding_error(double sum);

} // namespace provost
