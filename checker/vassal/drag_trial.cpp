#include "checker/vassal/drag_trial.hpp"

#include "checker/vassal/happening.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

constexpr std::size_t path_param = 1;

bool is_open_in_phase(const Game& game, const Action& action)
{
    return action.during.empty() || contains(action.during, game.rules().sequence().phases[game.progress().phase].id);
}

bool is_out_of_turn(const Finding& finding)
{
    return finding.accuses() && contains(Words{built_in::phase, built_in::turn, built_in::owner}, finding.rule);
}

/// Whether a rule on steps might have found otherwise, had it seen a counter beside the way.
bool passes_masked(const Board& board, const Move& move, const std::vector<SpaceId>& masked)
{
    const auto is_on_steps = [](const CompiledClause& clause) { return clause.clause->each_step; };
    const auto is_beside = [&](SpaceId space) {
        return std::ranges::any_of(masked, [&](SpaceId other) { return other == space || board.is_next_to(space, other); });
    };
    return std::ranges::any_of(move.action->before, is_on_steps) &&
           std::ranges::any_of(move.args[path_param].get<Path>().steps, is_beside);
}

class DragTrial {
public:
    DragTrial(Game& game, const Drag& drag) : game_(game), drag_(drag), before_(game.checkpoint()) {}

    /// By the cheapest way from stop to stop. Nothing if the map has none.
    std::optional<Move> cheapest(const CompiledAction& action, std::size_t stops)
    {
        const bool takes_list = is_list(action.definition->params.front().type);
        auto move =
            filled_out({drag_.mover, &action, {takes_list ? Datum(list_of(std::vector{drag_.piece})) : Datum(drag_.piece)}});
        if (drag_.is_traced) {
            move.args[path_param] = Path{.steps = {drag_.stops.begin(), drag_.stops.end()}};
            return move;
        }
        for (const auto stop : drag_.stops.first(stops)) {
            auto path = game_.any_route(move, path_param, stop, Game::Breach::limit);
            if (!path)
                return std::nullopt;
            move.args[path_param] = std::move(*path);
        }
        return move;
    }

    Findings play(const Move& move, Explanation* explanation)
    {
        AwaitedDice dice;
        if (explanation != nullptr)
            *explanation = {};
        auto findings = game_.judge(move, dice, explanation);
        const bool was_rolled_back =
            std::erase_if(findings, [](const Finding& finding) { return finding.rule == built_in::dice; }) > 0;
        if (std::ranges::any_of(findings, [](const Finding& finding) {
                return finding.kind == Finding::Kind::unchecked && !finding.is_script_failure;
            }))
            std::erase_if(findings, [](const Finding& finding) { return finding.is_script_failure; });
        if (was_rolled_back || game_.progress().question() != nullptr)
            findings.push_back(vassal_finding(Finding::Kind::unchecked, built_in::unmapped, {},
                                              "This move brings about a roll or a decision, which the log does not tie to it."));
        game_.drop_agenda();
        return findings;
    }

    /// Leaves the game as it was unless it finds a legal way.
    std::optional<Findings> play_if_legal(const CompiledAction& action)
    {
        const auto move = cheapest(action, drag_.stops.size());
        auto findings = move ? play(*move, drag_.explanation) : Findings{};
        if (move && std::ranges::none_of(findings, &Finding::accuses))
            return findings;
        game_.restore(before_);
        if (drag_.is_traced || std::ranges::any_of(findings, [&](const Finding& each) { return bars_every_route(action, each); }))
            return std::nullopt;
        const auto start = move ? cheapest(action, drag_.stops.size() - 1) : std::nullopt;
        const auto options = start ? game_.routes(*start, path_param, drag_.stops.back()) : Options{};
        is_unsure_ = is_unsure_ || !options.failures.empty() || contains(options.undecided, drag_.stops.back());
        for (const auto& candidate : options.candidates) {
            if (start && candidate.get<Path>().steps.back() == drag_.stops.back()) {
                auto detour = *start;
                detour.args[path_param] = candidate;
                return play(detour, drag_.explanation);
            }
        }
        // Only the last leg has been tried in other ways.
        is_unsure_ = is_unsure_ || (drag_.stops.size() > 1 && std::ranges::any_of(findings, [&](const Finding& finding) {
                                        return hangs_on_route(action, finding);
                                    }));
        return std::nullopt;
    }

    /// The same with the pieces out of the way that are only passing through.
    std::optional<Findings> play_past_others(const CompiledAction& action)
    {
        if (drag_.midway.empty())
            return std::nullopt;
        const auto whole = before_;
        for (const auto piece : drag_.midway)
            game_.position_to_set().move(piece, std::nullopt);
        before_ = game_.checkpoint();
        auto findings = play_if_legal(action);
        before_ = whole;
        if (!findings)
            game_.restore(before_);
        return findings;
    }

    [[nodiscard]] bool is_unsure() const { return is_unsure_; }

private:
    static bool bars_every_route(const CompiledAction& action, const Finding& finding)
    {
        const auto is_its_rule = [&](const CompiledClause& clause) { return clause.rule->id == finding.rule; };
        const auto minds_route = [&](const CompiledClause& clause) {
            return is_its_rule(clause) && (clause.reads_route || clause.reads_cost || clause.clause->each_step);
        };
        return is_out_of_turn(finding) ||
               (finding.accuses() && std::ranges::any_of(action.before, is_its_rule) &&
                std::ranges::none_of(action.before, minds_route) && std::ranges::none_of(action.ensure, is_its_rule));
    }

    static bool hangs_on_route(const CompiledAction& action, const Finding& finding)
    {
        const auto is_its_rule = [&](const CompiledClause& clause) { return clause.rule->id == finding.rule; };
        const auto reads_more_than_cost = [&](const CompiledClause& clause) {
            return is_its_rule(clause) && clause.reads_route && !clause.reads_cost && !clause.clause->each_step;
        };
        return std::ranges::any_of(action.before, reads_more_than_cost) ||
               (action.effect_reads_route && std::ranges::any_of(action.ensure, is_its_rule));
    }

    Game& game_;
    const Drag& drag_;
    Game::Checkpoint before_;
    bool is_unsure_ = false;
};

/// Why a drag that breaks the rules of movement may be no fault; empty if there is no such reason.
std::string excuse_for(const Game& game, const std::vector<const CompiledAction*>& drags, const Findings& findings)
{
    const bool is_anothers = std::ranges::any_of(findings, is_out_of_turn);
    for (const auto& action : std::span(game.rules().actions()).subspan(2)) {
        const auto& definition = *action.definition;
        const auto is_place = [](const Param& param) { return param.type == Type::space || param.type == Type::path; };
        if (!contains(drags, &action) && is_open_in_phase(game, definition) &&
            (is_anothers || std::ranges::any_of(definition.params, is_place)))
            return fmt::format("This drag is no legal move, but it may come of the action {}, which the log does not record.",
                               action.id);
    }
    return "";
}

} // namespace

Findings try_drag(Game& game, const std::vector<const CompiledAction*>& actions, const Drag& drag)
{
    const auto unchecked = [](std::string message) {
        return Findings{vassal_finding(Finding::Kind::unchecked, built_in::unmapped, {}, std::move(message))};
    };
    const auto& kind = game.rules().kind_ids()[game.position()[drag.piece].kind];
    auto fitting = actions;
    std::erase_if(fitting, [&](const CompiledAction* action) {
        const auto& kinds = action->definition->params.front().kinds;
        return !kinds.empty() && !contains(kinds, kind);
    });
    if (fitting.empty())
        return unchecked("No rule covers this move: no action that a drag can be takes such a counter.");
    if (fitting.size() > 1)
        std::ranges::stable_partition(fitting,
                                      [&](const CompiledAction* action) { return is_open_in_phase(game, *action->definition); });
    DragTrial trial(game, drag);
    for (const auto* action : fitting) {
        auto findings = trial.play_if_legal(*action);
        if (findings = findings ? std::move(findings) : trial.play_past_others(*action); findings)
            return std::move(*findings);
    }
    const auto move = trial.cheapest(*fitting.front(), drag.stops.size());
    if (!move)
        return unchecked("No rule covers this move: the map has no way between its ends.");
    Explanation working;
    auto findings = trial.play(*move, drag.explanation != nullptr ? drag.explanation : &working);
    if (auto excuse = excuse_for(game, actions, findings); !excuse.empty())
        return unchecked(std::move(excuse));
    const auto way = join(split(spell(list_of(move->args[path_param].get<Path>().steps), game.rules(), nullptr), ','), " ");
    auto doubt = drag.doubt;
    if (doubt.empty() && (trial.is_unsure() || passes_masked(game.rules().board(), *move, drag.masked)))
        doubt = trial.is_unsure() ? "not every path could be tried" : "a hidden counter stands by its way";
    for (auto& finding : findings) {
        if (!finding.accuses())
            continue;
        finding.arithmetic.insert(finding.arithmetic.begin(),
                                  (drag.is_traced ? "its trail gives the path: " : "no path is legal; this is the cheapest: ") +
                                      way);
        cast_doubt(finding, doubt);
    }
    return findings;
}

} // namespace provost
