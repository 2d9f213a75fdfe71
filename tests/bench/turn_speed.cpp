// How fast a large turn that was played in VASSAL is read.
#include "checker/vassal/vassal_check.hpp"
#include "module-format/archive/disk.hpp"
#include "tests/bench/check_bench.hpp"
#include "tests/bench/timing.hpp"
#include "tests/support/support.hpp"
#include "tests/support/vassal_hands.hpp"

#include <fmt/core.h>

namespace provost::bench {
namespace {

constexpr int attacks_in_turn = 20;
constexpr int moves_in_turn = 100;

std::string front_hex(int column, int row)
{
    return fmt::format("f{:02}{:02}", column, row);
}

/// Where a unit starts. The first forty march up to the enemy in pairs, and the rest follow.
std::pair<int, int> post_of(int unit)
{
    return unit < 2 * attacks_in_turn ? std::pair(8, 2 + (3 * (unit / 2)) + (unit % 2))
                                      : std::pair(2, unit - (2 * attacks_in_turn) + 1);
}

/// A front of twenty enemy units, three hexes apart.
std::string front_for(const Module& module, const std::string& figures)
{
    std::string counters;
    std::string placements;
    const auto add = [&](const std::string& id, std::size_t side, int column, int row) {
        counters += fmt::format("<counter id='{0}' name='Unit {0}' kind='unit' side='{1}'><set {2}/></counter>\n", id,
                                module.contents.sides[side].id, figures);
        placements += fmt::format("<place counter='{}' at='{}'/>\n", id, front_hex(column, row));
    };
    for (int unit = 0; unit < moves_in_turn; ++unit)
        add(fmt::format("a{}", unit), 0, post_of(unit).first, post_of(unit).second);
    for (int unit = 0; unit < attacks_in_turn; ++unit)
        add(fmt::format("d{}", unit), 1, 11, 3 + (3 * unit));
    return fmt::format(R"(<variant format="1" id="front" module="*"><map id="front"><hex-grid columns="16" rows="62" prefix="f"/>
        <terrain id="clear" default="true"/></map>{}<scenario id="front">{}</scenario></variant>)",
                       counters, placements);
}

std::vector<Move> orders_for(const Ruleset& rules)
{
    const auto unit = [&](char side, int number) { return or_nil(rules.find_counter(fmt::format("{}{}", side, number))); };
    std::vector<Move> orders;
    for (int number = 0; number < moves_in_turn; ++number) {
        const auto [column, row] = post_of(number);
        Path path;
        for (const int step : {1, 2})
            path.steps.push_back(rules.board().find(front_hex(column + step, row)).value_or(SpaceId()));
        orders.push_back({SideId(0), rules.find_action("move"), {unit('a', number), path}});
    }
    orders.push_back({SideId(0), &rules.end_phase()});
    const auto* attack = rules.find_action("attack");
    for (int number = 0; number < attacks_in_turn; ++number) {
        const auto target =
            attack->definition->params.front().type == Type::piece ? unit('d', number) : Table{{unit('d', number)}};
        orders.push_back({SideId(0), attack, {target, Table{{unit('a', 2 * number), unit('a', (2 * number) + 1)}}}});
    }
    return orders;
}

void time_turn(const std::string& sample, const std::string& figures, const std::filesystem::path& folder)
{
    constexpr std::uint64_t turns = 10;
    const auto module = "samples/" + sample;
    const auto variant = folder / "front.xml";
    save_file(variant, front_for(open_module(module), figures));
    testing::shell(fmt::format("build/bin/provost export {} --variant {} -o {}", module, variant.string(),
                               (folder / "front.vmod").string()));
    const VassalRules rules(module, {{variant}});
    const Game start(*rules.rules(), rules.rules()->contents().scenarios.back());
    testing::VassalLog opening(*rules.files(), start);
    opening.take_counters_from(vassal::Package(folder / "front.vmod"));
    std::vector<double> times;
    std::map<int, int> statuses;
    for (std::uint64_t seed = 1; seed <= turns; ++seed) {
        Chance chance(seed);
        auto log = opening;
        save_file(folder / "front.vlog",
                  write_down({testing::play_by_hand(start, chance, orders_for(*rules.rules())).at(0)}, log).front().bytes);
        const auto command = fmt::format("exec build/bin/provost check {} {} --variant {}", module,
                                         (folder / "front.vlog").string(), variant.string());
        times.push_back(median_milliseconds(3, [&] { statuses[testing::shell(command).status] += 1; }));
    }
    std::ranges::sort(times);
    fmt::print("{}: {} turns of 100 moves and 20 attacks in VASSAL, as processes: median {:.0f} ms, worst {:.0f} ms; {} legal, "
               "{} accused\n",
               sample, turns, times[times.size() / 2], times.back(), statuses[0] / 3, statuses[1] / 3);
}

} // namespace

void time_turns(const std::filesystem::path& folder)
{
    time_turn("crossing", "arm='infantry' strength='4' movement='4'", folder);
    time_turn("autumn-coast", "arm='infantry' attack='8' defence='4' back_attack='4' back_defence='2'", folder);
}

} // namespace provost::bench
