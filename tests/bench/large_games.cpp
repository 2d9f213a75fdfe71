// The Crossing's rules on maps and armies of any size.
#include "checker/replay/check.hpp"
#include "checker/script/rule_compiler.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/xml/source.hpp"
#include "tests/bench/check_bench.hpp"
#include "tests/bench/timing.hpp"
#include "tests/support/support.hpp"

#include <fmt/core.h>

namespace provost::bench {
namespace {

constexpr int plain_columns = 200;

struct Size {
    int spaces;
    int counters;
    int moves;
};

std::string hex_id(int column, int row)
{
    return fmt::format("{:03}-{:04}", column, row);
}

/// A variant with a plain that is one fifth woods, and Blue's counters in `place_of(number)` on it.
template <class Place>
std::string plain_with_army(int spaces, int counters, Place place_of, std::string_view rules = "")
{
    const int rows = spaces / plain_columns;
    std::string woods;
    for (int hex = 0; hex < spaces; hex += 5)
        woods += hex_id(1 + hex / rows, 1 + (hex + 2 * (hex / rows)) % rows) + " ";
    std::string army;
    std::string placements;
    for (int number = 0; number < counters; ++number) {
        army += fmt::format("<counter id='u{}' kind='unit' side='blue'><set strength='1' movement='4'/></counter>\n", number);
        placements += fmt::format("<place counter='u{}' at='{}'/>\n", number, place_of(number));
    }
    return fmt::format(R"(<variant format="1" id="plain" module="crossing">
        <map id="plain"><hex-grid columns="{}" rows="{}" numbering="CCC-RRRR"/>
          <terrain id="clear" default="true"/><terrain id="woods" spaces="{}"/></map>
        {}<scenario id="dawn" amends="true">{}</scenario>{}</variant>)",
                       plain_columns, rows, woods, army, placements, rules);
}

/// Each turn up to 500 counters step down a hex, or back.
Cost cost_of_size(const std::filesystem::path& folder, Size size)
{
    const auto place_of = [](int number, int down = 0) {
        return hex_id(1 + number % plain_columns, 1 + 2 * (number / plain_columns) + down);
    };
    save_file(folder / "plain.xml", plain_with_army(size.spaces, size.counters, place_of));
    auto log = std::string(testing::crossing_header) + "@variants plain\n";
    const int movers = std::min(size.counters, 500);
    for (int moves = 0, turn = 1; moves < size.moves; moves += movers + 4, ++turn) {
        for (int number = 0; number < movers; ++number)
            log += fmt::format("blue: move u{} {}\n", number, place_of(number, turn % 2));
        log += "blue: end-phase\nblue: end-phase\nred: end-phase\nred: end-phase\n";
    }
    save_file(folder / "plain.plog", log);
    return cost_of_check("build/samples/crossing.pmod", folder / "plain.xml", folder / "plain.plog", 3);
}

} // namespace

void time_growth(const std::filesystem::path& folder)
{
    const auto compare = [&](const char* what, Size from, Size to) {
        const auto before = cost_of_size(folder, from);
        const auto after = cost_of_size(folder, to);
        fmt::print("Ten times the {}: {:.0f} to {:.0f} ms ({:.1f} times), {:.0f} to {:.0f} MB ({:.1f} times)\n", what,
                   before.milliseconds, after.milliseconds, after.milliseconds / before.milliseconds, before.megabytes,
                   after.megabytes, after.megabytes / before.megabytes);
    };
    compare("moves, from 20,000", {2'000, 100, 20'000}, {2'000, 100, 200'000});
    compare("counters, from 2,000", {40'000, 2'000, 5'000}, {40'000, 20'000, 5'000});
    compare("spaces, from 20,000", {20'000, 100, 1'000}, {200'000, 100, 1'000});
    compare("three together", {20'000, 2'000, 20'000}, {200'000, 20'000, 200'000});
}

void time_supply(const std::filesystem::path& folder)
{
    // Depots line the west edge, so that most searches fail only when they have seen all within the limit.
    constexpr std::string_view rules = R"(<property of="game" id="supplied" type="integer"/>
        <script>
          local function is_depot(hex) return hex.column == 1 end
          local costs, depots = { clear = 1, woods = 2, town = 1, lake = false }, filter(spaces(), is_depot)
          local function by_chart(_, to) return chart("terrain"):lookup(to.terrain, "cost") end
          searches = { { source = depots }, { source = depots, cost = costs }, { source = is_depot }, { source = is_depot, cost = by_chart } }
        </script>
        <action id="supply"><param id="way" type="integer"/></action>
        <rule id="supply"><then on="supply" each="unit in pieces { side = mover }">
          local search = searches[way]
          if wargame.supply_path { from = unit.at, side = mover, limit = 12, source = search.source, cost = search.cost } then
            game.supplied = game.supplied + 1
          end</then></rule>)";
    const auto place_of = [](int number) { return hex_id(1 + 4 * (number % 50), 1 + 5 * (number / 50)); };
    save_file(folder / "supply.xml", plain_with_army(40'000, 2'000, place_of, rules));
    const auto module = open_module("samples/crossing", {folder / "supply.xml"});
    Rulesets rulesets(module);
    for (int way = 0; const auto* words : {"a list of depots", "a list of depots and a table of costs", "a Lua test for depots",
                                           "Lua for both depots and costs"}) {
        const auto log = fmt::format("{}@variants plain\nblue: supply {}\n", testing::crossing_header, ++way);
        const auto history = read_history(rulesets, {{"supply", log}});
        std::string supplied;
        const double time = median_milliseconds(3, [&] {
            const auto checked = check_history(module, history);
            supplied = checked.findings.empty() ? testing::ask(checked, "game.supplied") : checked.findings.front().message;
        });
        fmt::print("Supply for 2,000 counters with {}: {:.0f} ms; in supply: {}\n", words, time, supplied);
    }
}

} // namespace provost::bench
