#include "module-format/archive/file_tree.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>

using namespace provost;
using namespace provost::testing;
using Catch::Contains;

namespace {

Run with_needy_variant(const std::string& command, const std::string& xml)
{
    Scratch scratch;
    const auto log = scratch.write("game.plog", std::string(crossing_header) + "@variants v\nblue: end-phase\n");
    return run_provost(
        fmt::format("{} samples/crossing {} --variant {}", command, command == "check" ? log : "",
                    scratch.write("v.xml", "<variant format='1' id='v' module='crossing'>\n" + xml + "</variant>")));
}

/// The sample with an owner's files laid over it. Its own components are left under ground/, for the examples.
void put_in_second_base(const std::string& name, const std::string& folder)
{
    FileTree files;
    for (const auto& [file, bytes] : read_folder("samples/" + name)) {
        if (!file.starts_with("earlier/") && !file.starts_with("logs/"))
            files[file] = bytes;
        if (file.find('/') == npos && file.ends_with(".xml") && file != "module.xml")
            files["ground/" + file] = bytes;
    }
    for (const auto& [file, bytes] : read_folder("tests/games/second-bases/" + name))
        files[file] = bytes;
    save_folder(files, folder);
}

} // namespace

TEST_CASE("lint names what rules need and the game lacks, with the need's own advice")
{
    const auto [need, lack] = GENERATE(table<std::string, std::string>({
        {"counters='b1 lee'", "lee"},
        {"spaces='0101 richmond'", "richmond"},
        {"terrains='woods swamp'", "swamp"},
        {"features='river rail'", "rail"},
        {"properties='strength morale' of='unit'", "morale"},
        {"events='eliminated routed'", "routed"},
        {"phases='blue-move winter'", "winter"},
        {"charts='terrain' columns='cost supply'", "supply"},
        {"charts='terrain' rows='woods marsh'", "marsh"},
        {"functions='is_ford is_port'", "is_port"},
        {"test='#pieces() > 8'", "At Dawn"},
    }));
    CAPTURE(need);
    const auto run = with_needy_variant("lint", fmt::format("<needs {}>Ask the quartermaster.</needs>", need));
    CHECK_THAT(run.output, Contains("v.xml:2:") && Contains(lack) && Contains("Ask the quartermaster.") && Contains("1 fault."));
}

TEST_CASE("no game is checked while a need of its rules is unmet")
{
    CHECK(with_needy_variant("check", "<needs counters='b1'/>").status == 0);
    const auto run = with_needy_variant("check", "<needs counters='lee'/>");
    CHECK(run.status == 2);
    CHECK_THAT(run.output, Contains("lee"));
}

TEST_CASE("a calendar needs a row for each turn")
{
    const auto lint_with = [](const std::string& last_row) {
        return with_needy_variant("lint", fmt::format(R"(<needs calendar="years" scenarios="dawn"/>
            <scenario id="dawn" amends="true" turns="3"/><chart id="years"><columns><key>year</key></columns>
            <row key="1"><cell>1861</cell></row><row key="{}"><cell>1862</cell></row></chart>)",
                                                      last_row));
    };
    CHECK_THAT(lint_with("2").output, Contains("none for turn 3"));
    CHECK(lint_with("2..").status == 0);
}

TEST_CASE("lint holds a variant to the needs that it states")
{
    const std::string rule =
        R"x(<rule id="guards"><text>The Guards stay.</text><require on="move">unit ~= piece("r1")</require></rule>)x";
    CHECK_THAT(with_needy_variant("lint", "<needs actions='move'/>" + rule).output,
               Contains("uses the counter r1, which no <needs> lists"));
    CHECK_THAT(with_needy_variant("lint", "<needs counters='r1'/>" + rule).output, Contains("uses the action move"));
    CHECK(with_needy_variant("lint", "<needs actions='move' counters='r1'/>" + rule).status == 0);
    CHECK(with_needy_variant("lint", rule).status == 0);
}

TEST_CASE("a script that stumbles on an unmet need is no second fault")
{
    const auto run = with_needy_variant("lint", "<needs spaces='richmond'/><script>local _ = space('rich' .. 'mond')</script>");
    CHECK_THAT(run.output, Contains("richmond") && Contains("1 fault."));
}

TEST_CASE("lint leads to a set-up that fails, and does not blame the needs for it")
{
    const auto run = with_needy_variant("lint", R"(<needs scenarios="dawn" test="side('blue').points == 5"/>
        <scenario id="dawn" amends="true"><setup>piece("th" .. "omas"):remove()
        side("blue").points = 5</setup></scenario>)");
    CHECK_THAT(run.output, Contains("v.xml:3: error: At Dawn cannot be set up") && Contains("thomas") && !Contains("lacks"));
}

TEST_CASE("each rule set keeps its examples, and plays, on a second base game")
{
    const auto* name = GENERATE("frederick", "civil-war-cavalry", "civil-war-battles", "blue-and-gray");
    CAPTURE(name);
    const Scratch scratch;
    const auto module = scratch.path("module");
    put_in_second_base(name, module);
    CHECK(run_provost("lint " + module).output == "No faults.\n");
    CHECK_THAT(run_provost("test " + module).output, Contains(" passed, 0 failed") && !Contains(" 0 passed"));
    constexpr int games = is_sanitized ? 8 : 50;
    CHECK_THAT(run_provost(fmt::format("selfplay {} --games {} --mix -o {}", module, games, scratch.path("games"))).output,
               Contains(fmt::format(" {} legal when checked, 0 script errors, 0 dead ends", games)));
}
