// Times what a player waits for on the board: the reach of a counter, and a jump within a long game.
#include "checker/pictures/game_scene.hpp"
#include "checker/play/match.hpp"
#include "checker/play/move_draft.hpp"
#include "checker/play/write_log.hpp"
#include "checker/script/rule_compiler.hpp"
#include "checker/workshop/selfplay.hpp"
#include "module-format/art/cairo_pen.hpp"
#include "module-format/model/variants.hpp"
#include "module-format/xml/source.hpp"
#include "tests/bench/timing.hpp"

#include <fmt/core.h>

namespace {

using namespace provost;
using bench::milliseconds;

void report(const char* what, std::vector<double> times)
{
    std::ranges::sort(times);
    fmt::print("  {}: median {:.1f} ms, 99th percentile {:.1f} ms, worst {:.1f} ms, of {}\n", what, times.at(times.size() / 2),
               times.at(times.size() * 99 / 100), times.back(), times.size());
}

/// No sample lasts 10,000 moves, so each game that ends is rewound to its start and played again.
std::string long_game(const Module& module)
{
    constexpr int wanted = 10'000;
    const RuleChoice choice{default_variants(module)};
    const auto rules = compile_rules(module, choice);
    const auto& scenario = *std::ranges::find(rules->contents().scenarios, false, &Scenario::is_drill);
    auto log = new_log(module, {scenario.id, choice});
    Chance chance(1);
    for (int moves = 0; moves < wanted;) {
        Game game(*rules, scenario);
        RandomPlayer player(game, chance);
        const int first = moves + 1;
        while (const auto move = moves < wanted && !game.progress().ending ? player.play() : std::nullopt) {
            log += canonical_form(*move, *rules) + "\n";
            ++moves;
        }
        log += moves < wanted ? fmt::format("@rewind director {}\n", first) : "";
    }
    return log;
}

void measure(const Module& module)
{
    const auto log = long_game(module);
    std::unique_ptr<Match> match;
    const double opening =
        milliseconds([&] { match = std::make_unique<Match>(module, std::vector<LogFile>{{"long", log}}, MatchTerms{}); });
    fmt::print("{}: {} moves open in {:.0f} ms\n", module.name, match->checked().moves, opening);

    const Sheet sheet(match->game().rules().board(), 0);
    Album album({});
    Renderer renderer(album);
    const auto screen = make_surface(1000, 800, CAIRO_FORMAT_RGB24);
    Chance chance(2);
    std::vector<double> jumps;
    std::vector<double> reaches;
    for (int jump = 0; jump < 300; ++jump) {
        const auto step = chance.below(match->timeline().steps().size());
        jumps.push_back(milliseconds([&] {
            auto visit = match->timeline().visit(step);
            Scene scene{&sheet};
            show_position(scene, visit.after);
            show_move(scene, match->timeline().steps()[step].move, visit.before.position(), visit.after.position());
            const CairoPen pen(screen);
            pen.shift({}, std::min(1000 / sheet.extent().width, 800 / sheet.extent().height));
            renderer.draw(pen, scene);
        }));
        auto game = match->timeline().before(step);
        const auto actions = game.open_actions();
        for (const auto piece : game.position().pieces_by_id()) {
            std::size_t reached = 0;
            const double time = milliseconds([&] {
                auto draft = chance.below(4) == 0 ? draft_to_move(game, piece, actions, true) : std::nullopt;
                reached = draft && draft->path() != nullptr ? draft->options(draft->focus().value_or(0)).candidates.size() : 0;
            });
            if (reached > 0)
                reaches.push_back(time);
        }
    }
    report("a jump, with its working and its picture", {jumps.begin() + 1, jumps.end()});
    report("a counter's reach", reaches);
}

} // namespace

int main(int argc, char** argv)
{
    try {
        for (const auto* path : std::span(argv + 1, argv + argc))
            measure(open_module(path));
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
