// Teaching Provost a VASSAL module, with provost bind.
#include "module-format/archive/disk.hpp"
#include "module-format/archive/zip.hpp"
#include "module-format/xml/source.hpp"
#include "tests/support/vassal_mockup.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>

using namespace provost;
using namespace provost::testing;
using Catch::Contains;

namespace {

/// Its counters carry no factors. Horse has a back, and the two Foot share a picture.
struct Taught : Mockup {
    std::string horse = add({"Horse",
                             "0101",
                             "Blue Horse",
                             {},
                             {{"emb2;Flip;2;F;;2;;;2;;;;;false;0;0;0011.png;;false;;;;false;;1", "-1"}},
                             "0001.png"});
    std::string foot = add({.name = "1st Foot", .at = "0301", .folder = "Blue Foot", .picture = "0002.png"});
    std::string other_foot = add({.name = "2nd Foot", .at = "0501", .folder = "Blue Foot", .picture = "0002.png"});
    std::string fort = add({.name = "Fort", .at = "0701", .folder = "Blue Works", .picture = "0003.png"});
    std::string guards = add({.name = "Guards", .at = "0909", .folder = "Red", .picture = "0004.png"});
    std::string smoke = add({.name = "Smoke", .at = "1101", .folder = "Markers", .picture = "0005.png"});
    std::string binding = scratch.path("mockup.pvar");

    Run bind(
        const std::string& options,
        const std::string& sheet = "name,a,m,a,m,fid,bid\nHorse,4,6,2,2,1,11\nFoot,3,[3],,,2,\nFort,1,-1,,,3,\nGuards,4,2,,,4,\n")
    {
        return run_provost(fmt::format("bind {} -o {} {} {}", files(), binding,
                                       sheet.empty() ? "" : "--factors " + scratch.write("faces.csv", sheet), options));
    }

    Words judged() { return findings("--variant " + binding); }
};

const std::string whole_game =
    "--units 'Blue=name:*o*' --units Red=folder:Red --not-units folder:Markers --complete moves,owners ";

} // namespace

TEST_CASE("a binding judges each face by its own allowance, and leaves what it lacks unchecked")
{
    Taught game;
    const auto made = game.bind(whole_game);
    CHECK_THAT(made.output, Contains("columns fid and bid") &&
                                Contains("faces.csv:4: This row gives a movement that is no allowance") &&
                                Contains("Blue: 4 units") && Contains("Red: 1 unit"));
    game.step({game.move(game.foot, "0304")})
        .step({game.move(game.other_foot, "0505")})
        .step({game.change(game.horse, 0, "1")})
        .step({game.move(game.horse, "0104")})
        .step({game.move(game.fort, "0709")})
        .step({game.move(game.smoke, "1109")})
        .step({game.move(game.guards, "0908")});
    CHECK(game.judged() == Words{"2 illegal binding-distance", "3 unchecked provost/unmapped", "4 illegal binding-distance",
                                 "5 unchecked provost/unmapped", "6 unchecked provost/unmapped", "7 illegal binding-owner"});
    CHECK_THAT(game.check("--variant " + game.binding).output, Contains("Horse has an allowance of 2") &&
                                                                   Contains("gives the counter no movement allowance") &&
                                                                   Contains("Moves judged: 4."));
}

TEST_CASE("kits on a binding judge combat, by the factors of the face that is up")
{
    Taught game;
    game.parts = R"(<VASSAL.build.module.DiceButton name="d6" nDice="1" nSides="6"/>)";
    const std::string sheet = "name,a,m,steps,a,m,steps,fid,bid\nHorse,4,20,2,2,2,2,1,11\nFoot,3,3,1,,,,2,\nGuards,4,2,1,,,,4,\n";
    REQUIRE(game.bind(whole_game, sheet + "Fort,1,0,1,,,,3,\n").status == 0);
    Faults faults;
    auto binding = load_source(game.binding, faults);
    auto& xml = binding.files[binding.main_file];
    xml = replaced(xml, "</variant>", R"(
        <sequence><phase id="blue-move" side="blue"/><phase id="blue-fight" side="blue"/>
          <phase id="red-move" side="red"/><phase id="red-fight" side="red"/></sequence>
        <chart id="combat"><columns><key>1:2</key><key>1:1</key></columns>
          <row key="1-3"><cell>A1</cell><cell>A1</cell></row><row key="4-6"><cell>NE</cell><cell>DE</cell></row></chart>
        <use kit="units" version="1"><set steps="factor_steps"/></use>
        <use kit="movement" version="1"><set phases="blue-move red-move" allowance="factor_move"/></use>
        <use kit="combat" version="1"><set phases="blue-fight red-fight" attack="factor_a" defence="factor_a" chart="combat"/></use>
        <use kit="results" version="1"><result key="A1" attacker="lose 1"/><result key="DE" defender="eliminate"/><result key="NE"/></use>
        </variant>)");
    std::filesystem::remove(game.binding);
    store_source(binding);
    const auto roll = [&](int die) { game.step({Mockup::roll(std::to_string(die))}); };
    const auto report = [&] { return game.check("--variant " + game.binding).output; };
    game.step({game.move(game.horse, "0908")});
    roll(2);
    game.step({game.change(game.horse, 0, "1")});
    CHECK_THAT(report(), Contains("Horse attacks Guards. Rolled 2: odds 1:1, result A1.") && Contains("0 faults, 0 unchecked"));
    game.step({game.move(game.guards, "1008", "bob")});
    SECTION("its attack")
    {
        game.step({game.move(game.foot, "0302")});
        roll(5);
        CHECK_THAT(report(), Contains("Rolled 5: odds 1:2, result NE.") && Contains("0 faults"));
    }
    SECTION("its allowance")
    {
        game.step({game.move(game.horse, "0905")});
        CHECK_THAT(report(), Contains("illegal") && Contains("1 fault"));
    }
    SECTION("a unit with no factors leaves combat unjudged, and saving the binding keeps its kits")
    {
        REQUIRE(game.bind("--units Blue=folder:Markers", "").status == 0);
        CHECK_THAT(report(), Contains("no combat, since the binding lacks a factor of Smoke"));
    }
}

TEST_CASE("with a best case, only what is too far even so is a fault")
{
    Taught game;
    REQUIRE(game.bind(whole_game + "--best-case 2/3").status == 0);
    // Three hexes at two thirds are just 2.
    game.step({"TURNTurnTracker0\t0|1;0;false;-1;1\\;0\\;0\\;true,true"}).step({game.move(game.guards, "0906", "bob")});
    CHECK(game.judged().empty());
    game.step({game.move(game.guards, "0905", "bob")});
    CHECK(game.judged() == Words{"3 illegal binding-distance"});
}

TEST_CASE("painted terrain, roads and hexsides are paid for by the cheapest way, and are kept when the binding is changed")
{
    Taught game;
    std::string row_two;
    for (int column = 1; column <= 12; ++column)
        row_two += fmt::format("{:02}02,", column);
    REQUIRE(game.bind(whole_game + "--terrain Marsh=2:" + row_two + " --terrain Lake=P:0401").status == 0);
    REQUIRE(game.bind("--road Road=1/2:0501/0502/0503 --hexside River=+3:0101/0102,0101/0201,0101/0200", "").status == 0);
    const auto verdict_on = [&](const std::string& id, const std::string& from, const std::string& to) {
        game.step({game.move(id, to)});
        auto findings = game.judged();
        game.step({"UNDO\ttrue", game.move(id, from), "UNDO\tfalse"});
        return findings.empty() ? "legal" : findings.back().substr(findings.back().rfind(' ') + 1);
    };
    CHECK(verdict_on(game.foot, "0301", "0303") == "legal");            // 2 + 1
    CHECK(verdict_on(game.foot, "0301", "0304") == "binding-distance"); // 2 + 1 + 1
    CHECK(verdict_on(game.other_foot, "0501", "0505") == "legal");      // 1/2 + 1/2 + 1 + 1
    CHECK(verdict_on(game.horse, "0101", "0103") == "legal");           // 3 + 2 + 1
    CHECK(verdict_on(game.horse, "0101", "0104") == "binding-distance");
    CHECK(verdict_on(game.foot, "0301", "0401") == "binding-terrain");
}

TEST_CASE("a trail from hex to hex is the path that is judged")
{
    const bool has_trail = GENERATE(true, false);
    Taught game;
    const auto scout = game.add(
        {"Scouts", "0905", "Blue Foot", {}, {{has_trail ? "footprint;84,130;Trail;false;false;10" : "delete;", ""}}, "0002.png"});
    REQUIRE(game.bind(whole_game + "--best-case 1/2 --hexside River=+2:0905/0904").status == 0);
    // Straight over the river is 2.5 + 1/2 + 1/2; round it, 1 + 1/2 + 1/2.
    std::string trail;
    for (int count = 0; const auto& [from, to] : {std::pair("520,315", "0904"), {"520,245", "0903"}, {"520,175", "0902"}}) {
        trail += fmt::format(";{}", from);
        const auto noted = game.change(scout, 0, fmt::format("true;Main Map;{}{}", ++count, trail));
        game.step({noted, game.move(scout, to)});
    }
    CHECK(game.judged() == (has_trail ? Words{"3 illegal binding-distance"} : Words{}));
}

TEST_CASE("an incomplete binding asks, and an answer serves for moves like it")
{
    Taught game;
    CHECK_THAT(game.bind("").output, Contains("The units are a guess") && Contains("Going too far is a question"));
    game.step({game.move(game.foot, "0307")})
        .step({game.move(game.other_foot, "0506")})
        .step({game.move(game.horse, "0110")})
        .step({game.move(game.guards, "0908")});
    CHECK(game.judged() == Words{"1 unchecked binding-distance", "2 unchecked binding-distance", "3 unchecked binding-distance",
                                 "4 unchecked binding-owner"});
    REQUIRE(game.bind("--accept turn1.vlog:1 --accept 4", "").status == 0);
    CHECK(game.judged() ==
          Words{"1 note binding-distance", "2 note binding-distance", "3 unchecked binding-distance", "4 note binding-owner"});
    game.step({game.move(game.foot, "0308")});
    CHECK(game.judged().back() == "5 unchecked binding-distance");
    CHECK_THAT(game.bind("--accept turn1.vlog:2", "").output, Contains("asks no question at turn1.vlog:2"));
}

TEST_CASE("with no turn track, drags that are too far only together are a question")
{
    Taught game;
    game.parts.clear();
    REQUIRE(game.bind(whole_game).status == 0);
    game.step({game.move(game.foot, "0303")}).step({game.move(game.foot, "0304")});
    CHECK(game.judged().empty());
    game.step({game.move(game.foot, "0305")});
    CHECK(game.judged() == Words{"3 unchecked binding-distance"});
}

TEST_CASE("a spreadsheet is taken as its maker left it")
{
    const std::string sheet =
        GENERATE("Order of battle, 1815\n\nUnit;Front MA;Back MA\nHorse;6;2\n1st Foot;3,0;\nUnit;Front MA;Back MA\nGuards;2;\n",
                 "\xEF\xBB\xBFPicture\tMovement\r\nimages/0001.PNG\t6\r\n0011\t2\r\n0002.png\t 3* \r\n4\t(2)\r\n",
                 "m,m,front,back\n6,2,0001,0011\n3,,0002,\n2,,0004,\n9,,0099,\n");
    CAPTURE(sheet);
    Taught game;
    REQUIRE_THAT(game.bind(whole_game, sheet).output, Contains("4 of the units' 5 faces"));
    game.step({game.move(game.horse, "0107")}).step({game.move(game.other_foot, "0505")});
    CHECK(game.judged() == Words{"2 illegal binding-distance"});
}

TEST_CASE("provost bind refuses what is ambiguous or wrong, says why, and loses nothing")
{
    Taught game;
    for (const auto& [options, sheet, cause] : std::vector<std::tuple<std::string, std::string, std::string>>{
             {"", "name,speed\nHorse,6\n", "faces.csv:1: Say which column is the movement allowance"},
             {"", "name,m\nCamels,6\n", "No column holds the names or the pictures"},
             {"", "a,b,m\n1,2,6\n2,1,3\n", "could each tell the counters"},
             {"--movement pace", "name,m\nHorse,6\n", "There is no column \"pace\""},
             {"--complete moves", "", "only be a guess"},
             {"--units Green=folder:Red", "", "no side \"Green\""},
             {"--units Red=folder:Rde", "", "did you mean Red?"},
             {"--best-case 0", "", "A cost is a number above 0"},
             {"--terrain Woods=2:9999", "", "no hex \"9999\""},
             {"--road Road=1:0101/0105", "", "is not next to"}}) {
        const auto run = game.bind(options, sheet);
        CHECK(run.status == 2);
        CHECK_THAT(run.output, Contains(cause));
        CHECK_FALSE(std::filesystem::exists(game.binding));
    }
    const auto other = read_file("samples/vassal-basics/variant.xml");
    game.scratch.write("mockup.pvar", other);
    CHECK_THAT(game.bind("").output, Contains("no binding"));
    CHECK(read_file(game.binding) == other);
}

TEST_CASE("a binding keeps what a designer has added to it, and saves the same bytes again")
{
    Taught game;
    REQUIRE(game.bind(whole_game + "--terrain Woods=2:0909 --road Road=1/3:0101/0102").status == 0);
    const auto first = read_file(game.binding);
    REQUIRE(game.bind("", "").status == 0);
    CHECK(read_file(game.binding) == first);
    game.scratch.write("mockup.pvar", replaced(unzip(first, "").at("variant.xml"), "</variant>", R"(
        <rule id="no-north"><text>None goes to row 1.</text><require on="binding-move">path[#path].row > 1</require></rule></variant>)"));
    REQUIRE(game.bind("--best-case 1/2", "").status == 0);
    game.step({game.move(game.foot, "0401")});
    CHECK(game.judged() == Words{"1 illegal no-north"});
}

TEST_CASE("the first binding's file still judges")
{
    Taught game;
    game.step({game.move(game.foot, "0305")})
        .step({game.move(game.horse, "0110")})
        .step({game.move(game.guards, "0908")})
        .step({game.move(game.other_foot, "0401")});
    const std::string frozen = "tests/frozen/format-1-binding/mockup.pvar";
    const Words expected{"1 note binding-distance", "2 unchecked binding-distance", "3 illegal binding-owner",
                         "4 unchecked binding-terrain"};
    CHECK(game.findings("--variant " + frozen) == expected);
    game.scratch.write("mockup.pvar", read_file(frozen));
    REQUIRE(game.bind("", "").status == 0);
    CHECK(game.judged() == expected);
}
