// The kits' proving ground with a large plain added.
#include "checker/replay/check.hpp"
#include "checker/script/rule_compiler.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/xml/source.hpp"
#include "tests/bench/check_bench.hpp"
#include "tests/bench/timing.hpp"
#include "tests/support/kit_mixes.hpp"

#include <fmt/core.h>

namespace provost::bench {
namespace {

/// 100 x 100 hexes, a fifth of them woods, with a road along every tenth row. Each side's counters are spread over its half.
Module ground_with_plain(const std::filesystem::path& folder, int counters)
{
    constexpr int side_length = 100;
    const auto hex = [](int column, int row) { return fmt::format("p{:03}{:03}", column + 1, row + 1); };
    std::string woods;
    std::string roads;
    std::array<std::string, 2> edges;
    for (int row = 0; row < side_length; ++row) {
        for (int column = 0; column < side_length; ++column) {
            woods += (column + 2 * row) % 5 == 0 ? hex(column, row) + " " : "";
            roads += row % 10 == 0 ? (column == 0 ? " " : "/") + hex(column, row) : "";
        }
        edges = {edges[0] + hex(0, row) + " ", edges[1] + hex(side_length - 1, row) + " "};
    }
    std::string army;
    std::string placements;
    for (int number = 0; number < counters; ++number) {
        const int spot = (number / 2) * (2 * 5000 / counters);
        const int column = 49 - spot / side_length;
        army += fmt::format("<counter id='u{}' kind='unit' side='{}'><set attack='2' defence='2' movement='8'/></counter>\n",
                            number, number % 2 == 0 ? "blue" : "red");
        placements += fmt::format("<place counter='u{}' at='{}'/>\n", number,
                                  hex(number % 2 == 0 ? column : 99 - column, (spot + 7 * column) % side_length));
    }
    save_file(folder / "plain.xml", fmt::format(R"(<variant format="1" id="plain" module="kits">
        <map id="plain"><hex-grid columns="100" rows="100" numbering="CCCRRR" prefix="p"/>
          <terrain id="clear" default="true"/><terrain id="woods" spaces="{}"/><feature id="road" drawn="across" edges="{}"/>
          <region id="west" spaces="{}"/><region id="east" spaces="{}"/></map>
        {}<scenario id="plain">{}</scenario></variant>)",
                                                woods, roads, edges[0], edges[1], army, placements));
    return open_module("module-format/kits", {folder / "plain.xml"});
}

void time_kit_supply(const std::filesystem::path& folder)
{
    const auto module = ground_with_plain(folder, 3000);
    const KitUse answers{.kit = "supply",
                         .amends = true,
                         .answers = {.given = {{"whose", "all"}, {"range", "6"}, {"roads", "road"}, {"measured", "points"}}}};
    const auto rules = compile_rules(module, {.variants = {"plain"}, .amendments = {answers}});
    std::size_t faults = 0;
    const double time =
        median_milliseconds(5, [&] { faults += Game(*rules, rules->contents().scenarios.back()).opening_findings().size(); });
    fmt::print("Setting up 3,000 counters and tracing their supply by the kit: {:.0f} ms, {} script errors\n", time, faults);
}

void time_kit_reach(const std::filesystem::path& folder)
{
    constexpr std::uint64_t mixes = 40;
    const auto ground = open_module("module-format/kits");
    auto module = ground_with_plain(folder, 200);
    std::vector<double> times;
    std::size_t most_hexes = 0;
    std::size_t undecided = 0;
    for (std::uint64_t seed = 1; seed <= mixes; ++seed) {
        Chance chance(seed);
        module.contents.uses = testing::with_random_answers(ground, chance).contents.uses;
        const auto rules = compile_rules(module, {{"plain"}});
        Game game(*rules, rules->contents().scenarios.back(), {.phase = 0});
        for (const auto* counter : {"u0", "u20", "u60", "u120"}) {
            Options options;
            const Move draft{rules->find_side("blue"), rules->find_action("move"), {or_nil(rules->find_counter(counter))}};
            times.push_back(median_milliseconds(3, [&] { options = game.options(draft); }));
            most_hexes = std::max(most_hexes, options.candidates.size());
            undecided += options.undecided.size();
        }
    }
    std::ranges::sort(times);
    fmt::print(
        "The reach of a counter with an allowance of 8, under {} random mixes of options: median {:.1f} ms, worst {:.1f} ms; "
        "at most {} hexes, {} undecided\n",
        mixes, times[times.size() / 2], times.back(), most_hexes, undecided);
}

} // namespace

void time_kits(const std::filesystem::path& folder)
{
    time_kit_supply(folder);
    time_kit_reach(folder);
}

} // namespace provost::bench
