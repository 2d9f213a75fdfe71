#pragma once

#include "checker/judge/game.hpp"
#include "checker/state/path_search.hpp"

#include <set>
#include <unordered_map>

namespace provost {

/// Where a path param of a move may lead, going on from the steps that it already has. All of it may throw ScriptError.
/// It finds the cheapest path natively, also by heading where turns cost, and tries dearer ones within a budget. Past that a
/// space is undecided: the board does not offer it, and a drag to it is `unchecked`.
class RouteSearch {
public:
    /// The move has a value for each param, and the first `params_known` of them are the player's.
    RouteSearch(Game& game, Move move, std::size_t param, std::size_t params_known);

    /// To each space within the limit, or just the goal, by the rules on single steps alone.
    Options cheapest(std::optional<SpaceId> goal = std::nullopt);
    /// To each space, or just the goal: the cheapest that the judge accepts among those that enter no space twice.
    Options accepted(std::optional<SpaceId> goal);
    std::optional<Path> any_way_to(SpaceId to, Game::Breach breach);

private:
    enum class Outcome : std::uint8_t { accepted, refused_by_any_route, refused };

    class CostsToGoals;
    class Turning;

    /// A path that is being tried, as its last step.
    struct Trail {
        SpaceId space;
        std::size_t before = 0;
        double cost = 0;
    };

    bool allows(const CompiledClause& clause, SpaceId from, SpaceId to);
    bool ends_path(SpaceId from, SpaceId to);
    double price_of(SpaceId from, SpaceId to);
    [[nodiscard]] std::optional<Path> straight_to(SpaceId to) const;
    std::optional<double> step_cost(SpaceId from, SpaceId to);
    std::optional<double> known_step_cost(SpaceId from, SpaceId to);
    [[nodiscard]] Path whole(const Path& onward) const;
    [[nodiscard]] bool minds_path(const CompiledClause& clause) const
    {
        return clause.reads_route || clause.params_needed > param_;
    }
    bool refuses(const CompiledClause& clause, Arguments args);
    Outcome judge(const Path& path);
    bool is_refused_before_any_path();
    static Path path_along(const std::vector<Trail>& trails, std::size_t last);
    Datum listed_routes();
    std::optional<Path> onward_by(const Data& spaces);
    /// Nothing where turns are free.
    std::optional<Turning> spread_with_turns();
    std::optional<Options> cheapest_with_turns();

    // Each takes out of the goals those to which it finds a path, and those that it rules out.
    void try_listed(std::set<SpaceId>& goals, Options& options);
    void try_fewer_turns(std::set<SpaceId>& goals, Options& options);
    void try_detours(std::set<SpaceId>& goals, Options& options);

    Game& game_;
    Interpreter interpreter_;
    Move move_;
    std::size_t param_;
    std::size_t params_known_;
    Path so_far_;
    StepArgs step_;
    std::optional<SpaceId> origin_;                                  ///< where it has come to
    std::optional<double> limit_;                                    ///< on the cost from there
    std::unordered_map<std::uint64_t, std::optional<double>> steps_; ///< costs, by both spaces
    std::unordered_map<std::size_t, bool> entries_; ///< by space and clause, of those that ask only where a step leads
    std::set<SpaceId> within_reach_;                ///< empty where only one space was sought
    bool has_stopped_ = false;
    bool has_accepted_ = false;
    int trials_ = 0; ///< of whole moves
};

} // namespace provost
