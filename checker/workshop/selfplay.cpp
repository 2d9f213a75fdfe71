#include "checker/workshop/selfplay.hpp"

#include "checker/script/rule_compiler.hpp"
#include "module-format/model/variants.hpp"

#include <fmt/core.h>

#include <utility>

namespace provost {
namespace {

Words mixed_variants(const Module& module, Chance& chance)
{
    auto ids = ids_of(module.variants);
    chance.shuffle(ids);
    Words mix;
    for (const auto& id : ids) {
        auto wider = mix;
        wider.push_back(id);
        wider = with_requirements(module, wider);
        Faults clashes;
        check_choice(module, wider, {}, clashes);
        if (chance.below(2) == 0 && clashes.empty())
            mix = wider;
    }
    return mix;
}

RuleChoice mixed_choice(const Module& module, Chance& chance)
{
    RuleChoice choice{mixed_variants(module, chance), {}, module.origin};
    Faults reported_later;
    for (const auto& setting : compose(module, choice.variants, reported_later).settings) {
        const auto values = setting.type == Type::boolean ? Words{"false", "true"} : setting.choices;
        if (!values.empty())
            choice.settings[fold(setting.id)] = values[chance.below(values.size())];
    }
    return choice;
}

class Session {
public:
    Session(const Module& module, const SelfPlayOptions& options) : module_(module), options_(options), rulesets_(module) {}

    PlayedGame play(std::uint64_t seed)
    {
        Chance chance(seed);
        const auto choice = options_.mix ? mixed_choice(module_, chance) : RuleChoice{options_.variants, {}, module_.origin};
        rules_ = rulesets_.of(choice);
        auto scenarios = rules_->contents().scenarios;
        std::erase_if(scenarios, [](const Scenario& scenario) { return scenario.is_drill; });
        const bool takes_turns = options_.scenario.empty() && !scenarios.empty();
        auto header = new_header(module_, choice, takes_turns ? scenarios[(seed - 1) % scenarios.size()].id : options_.scenario);
        header.scenario_origin = module_.origin;
        header.game = fmt::format("self-play-{}", seed);

        PlayedGame played{seed};
        Probe probe;
        Game game(*rules_, scenario_of(header, *rules_), {}, &probe);
        write_game(game, chance, canonical_header(header, module_, *rules_), played);
        for (const auto& rule : rules_->contents().rules) {
            if (!rule.clauses.empty())
                in_force_.insert(rule.id);
        }
        for (const auto* clause : probe.reached)
            reached_.insert(clause->rule->id);
        recheck(played);
        return played;
    }

    void sum_up(SelfPlayReport& report) const
    {
        report.action_uses = action_uses_;
        std::ranges::set_difference(in_force_, reached_, std::back_inserter(report.rules_never_reached));
    }

private:
    void write_game(Game& game, Chance& chance, const Words& header, PlayedGame& played)
    {
        constexpr int most_moves_in_turn = 5000;
        const auto& progress = game.progress();
        RunningHash hash(header);
        played.log = join(header, "\n") + "\n";
        const auto write = [&](const std::string& line) {
            played.log += line + "\n";
            hash.add(line);
        };
        for (const auto& action : rules_->contents().actions) {
            if (!action.is_aside)
                action_uses_[action.id] += 0;
        }
        for (const auto& finding : game.opening_findings())
            played.script_errors.push_back(finding.message);
        RandomPlayer player(game, chance);
        for (int turn = 0, moves_in_turn = 0; !progress.ending && progress.turn <= options_.turn_limit; ++moves_in_turn) {
            if (std::exchange(turn, progress.turn) != progress.turn) {
                played.log += fmt::format("\n# Turn {}\n", turn);
                moves_in_turn = 0;
            }
            const auto move = moves_in_turn < most_moves_in_turn ? player.play() : std::nullopt;
            if (!move) {
                const auto* question = progress.question();
                const bool is_dead = moves_in_turn >= most_moves_in_turn || player.has_tried_all();
                (is_dead ? played.dead_end : played.given_up) = fmt::format(
                    "{} in turn {}, {}{}.", moves_in_turn < most_moves_in_turn ? "No legal move was found" : "Play never ends",
                    turn, rules_->sequence().phases[progress.phase].name,
                    question != nullptr ? ", with " + describe(*question, *rules_, game.position()) : "");
                break;
            }
            write(canonical_form(*move, *rules_));
            ++played.moves;
            ++action_uses_[move->action];
            for (const auto& rule : player.awaiting_rulings())
                write(fmt::format("@ruling director {} {} legal", played.moves, rule));
        }
        played.log += fmt::format("@end {} {}\n", played.moves, hash.digits());
        played.script_errors.insert(played.script_errors.end(), player.script_errors().begin(), player.script_errors().end());
        played.is_finished = progress.ending.has_value();
        if (const auto winner = progress.ending.value_or(Ending{}).winner)
            played.winner = rules_->contents().sides[winner->index()].id;
    }

    /// Reads the log back as a player's would be, so that writing and reading are held to each other.
    void recheck(PlayedGame& played)
    {
        try {
            const auto history = read_history(rulesets_, {{fmt::format("game-{}.plog", played.seed), played.log}});
            const auto checked = check_history(module_, history, {.trust = true});
            const auto first = std::ranges::find_if(checked.findings,
                                                    [](const Finding& finding) { return finding.kind != Finding::Kind::note; });
            if (first != checked.findings.end())
                played.recheck = fmt::format("{}: {}: {}", to_string(first->origin), first->rule, first->message);
        } catch (const Unusable& error) {
            played.recheck = error.what();
        }
    }

    const Module& module_;
    const SelfPlayOptions& options_;
    Rulesets rulesets_;
    std::shared_ptr<Ruleset> rules_;
    std::map<std::string, int> action_uses_;
    std::set<std::string> in_force_;
    std::set<std::string> reached_;
};

} // namespace

bool SelfPlayReport::passed() const
{
    return std::ranges::all_of(games, [](const PlayedGame& game) {
        return game.script_errors.empty() && game.dead_end.empty() && game.recheck.empty();
    });
}

SelfPlayReport self_play(const Module& module, const SelfPlayOptions& options,
                         const std::function<void(const PlayedGame&)>& on_game)
{
    SelfPlayReport report;
    Session session(module, options);
    for (int game = 0; game < options.games; ++game) {
        auto played = session.play(options.seed + static_cast<std::uint64_t>(game));
        on_game(played);
        played.log = {};
        report.games.push_back(std::move(played));
    }
    session.sum_up(report);
    return report;
}

} // namespace provost
