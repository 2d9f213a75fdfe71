// What reference_test.cpp asks of VASSAL's own files, on a game that is written here.
#include "module-format/archive/disk.hpp"
#include "module-format/vassal/files.hpp"
#include "module-format/vassal/places.hpp"
#include "module-format/xml/source.hpp"
#include "tests/support/vassal_mockup.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

using namespace provost;
using namespace provost::testing;
using Catch::Contains;

namespace {

/// Blue has moved Foot twice and rolled.
struct FirstTurn : Mockup {
    FirstTurn() { step({move(foot, "0104")}).step({move(foot, "0105")}).step({roll("4")}); }

    std::string foot = add_unit("Blue", "Foot", "0102");
    std::string horse = add_unit("Blue", "Horse", "0201", 5);
    std::string guards = add_unit("Red", "Guards", "0907");
};

} // namespace

TEST_CASE("a mailed game ends where its last file leaves each counter")
{
    FirstTurn game;
    game.next_file();
    game.step({"TURNTurnTracker0\t0|1;0;1;true,true"})
        .step({game.move(game.guards, "0807", "bob")})
        .step({Mockup::roll("2", "Bob")});
    const auto report = nlohmann::json::parse(game.check("--json --state").output);
    CHECK(report["moves"] == 3);
    CHECK(report["rolls"] == 2);
    for (const auto& [id, place] : {std::pair(game.foot, "0105"), {game.horse, "0201"}, {game.guards, "0807"}})
        CHECK(report["state"]["pieces"][id]["at"] == place);
    CHECK(report["state"]["pieces"].size() == 3);
}

TEST_CASE("vassal-basics finds just the fault that a mailed turn has")
{
    FirstTurn game;
    Words expected{"3 unchecked provost/unmapped"}; // no rule covers the roll
    SECTION("none") {}
    SECTION("too far")
    {
        game.step({game.move(game.horse, "0207")});
        expected.emplace_back("4 illegal basic-allowance");
    }
    SECTION("the other side's counter")
    {
        game.step({game.move(game.guards, "0906")});
        expected.emplace_back("4 illegal basic-owner");
    }
    CHECK(game.findings() == expected);
}

TEST_CASE("a counter that was moved between two files is named, and an audit keeps that game apart from another")
{
    FirstTurn game;
    game.move(game.guards, "0807");
    game.next_file();
    game.step({game.move(game.horse, "0202")});
    CHECK_THAT(game.check().output, Contains("Guards was in 0907 and starts in 0807.") && Contains("provost/continuity"));
    Mockup other;
    other.step({other.move(other.add_unit("Blue", "Foot", "1009"), "1008")});
    game.scratch.write("other.vlog", replaced(replaced(other.commands(), "+/1001/", "+/2001/"), "M/1001/", "M/2001/"));
    CHECK_THAT(run_provost("audit " + game.scratch.path()).output, Contains("2 games"));
}

TEST_CASE("a VASSAL module imports and lints clean, and its import judges by the terrain and rules that a designer adds")
{
    FirstTurn game;
    const auto files = split_words(game.files());
    const auto imported = game.scratch.path("imported");
    REQUIRE(run_provost(fmt::format("import {} -o {}", files[0], imported)).status == 0);
    CHECK(run_provost("lint " + imported).status == 0);
    game.scratch.write("imported/maps.xml",
                       replaced(read_file(imported + "/maps.xml"), "</map>",
                                R"(<terrain id="clear" default="true"/><terrain id="swamp" spaces="0105"/></map>)"));
    game.scratch.write("imported/module.xml", replaced(read_file(imported + "/module.xml"), "</module>", R"(
        <action id="march"><param id="unit" type="piece" owner="mover"/><param id="path" type="path" of="unit" limit="unit.move"/>
          <effect>unit:move_to(path[#path])</effect></action>
        <rule id="swamp"><text>No swamp.</text><require on="march" each="step">to.terrain ~= "swamp"</require></rule></module>)"));
    const auto run = run_provost(fmt::format("check {} {}", imported, files[1]));
    CHECK(run.status == 1);
    CHECK_THAT(run.output, Contains("turn1.vlog:2: illegal") && Contains("No swamp.") && !Contains("turn1.vlog:1: illegal"));
}

TEST_CASE("a grid's cells are named by its numbering")
{
    // Each point is the middle of the third column's second cell, counted from the origin.
    const auto [shape, numbering, name] = GENERATE(table<std::string, std::string, std::string>({
        {"Hex", R"(first="H" hType="N" vType="N" hOff="1" vOff="1" hLeading="1" vLeading="1" sep="")", "0302"},
        {"Hex", R"(first="V" hType="N" vType="N" hOff="1" vOff="10" hLeading="0" vLeading="0" sep=".")", "11.3"},
        {"Hex", R"(first="H" hType="A" vType="N" hOff="0" vOff="0" hLeading="0" vLeading="2" sep="-")", "C-001"},
        {"Square", R"(first="H" hType="A" vType="N" hOff="0" vOff="1" hLeading="0" vLeading="0" sep="")", "C2"},
    }));
    const auto build = vassal::read_build_file(
        {"buildFile", fmt::format(R"(<VASSAL.build.GameModule><VASSAL.build.module.Map><VASSAL.build.module.map.BoardPicker>
            <VASSAL.build.module.map.boardPicker.Board name="B" width="600" height="600">
            <VASSAL.build.module.map.boardPicker.board.{0}Grid dx="60" dy="70" x0="40" y0="35">
            <VASSAL.build.module.map.boardPicker.board.mapgrid.{0}GridNumbering {1}/></VASSAL.build.module.map.boardPicker.board.{0}Grid>
            </VASSAL.build.module.map.boardPicker.Board></VASSAL.build.module.map.BoardPicker></VASSAL.build.module.Map>
            </VASSAL.build.GameModule>)",
                                  shape, numbering)});
    CHECK(vassal::MapLayout(build.maps.at(0)).locate({160, 105}).name == name);
}
