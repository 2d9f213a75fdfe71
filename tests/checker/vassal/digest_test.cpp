// The page on a turn, and how VASSAL's commands are read for it.
#include "module-format/archive/disk.hpp"
#include "module-format/archive/zip.hpp"
#include "tests/support/vassal_mockup.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

using namespace provost;
using namespace provost::testing;
using Catch::Contains;

namespace {

const std::string flip = "emb2;Flip;2;F;;2;;;2;;;;;false;0;0;back.png;;false;;;;false;;1";

nlohmann::json json_on(Mockup& game, const std::string& options = "")
{
    return nlohmann::json::parse(game.check("--json " + options).output);
}

} // namespace

TEST_CASE("the digest sums a counter's drags, longest first, with a stack as one line")
{
    Mockup game;
    const auto foot = game.add({"Foot", "0101"});
    const auto horse = game.add({"Horse", "0301"});
    const auto guns = game.add({"Guns", "0301"});
    game.step({game.move(foot, "0102")})
        .step({game.move(horse, "0304"), game.move(guns, "0304")})
        .step({game.move(horse, "0306"), game.move(guns, "0306")})
        .step({game.move(foot, "0109")})
        .step({"UNDO\ttrue", game.move(foot, "0102"), "UNDO\tfalse"});
    const auto digest = game.check("--digest").output;
    CHECK_THAT(digest,
               Contains("From Alice (Blue): 5 steps") && !Contains("moves Foot") &&
                   Contains("     2  5 hexes: Guns and Horse: 0301 to 0306, in 2 drags\n     1  1 hex: Foot: 0101 to 0102\n"));
    const auto whole = game.check().output;
    CHECK(whole.find("moves Foot") < whole.find("Digest of"));
    game.check("--html " + game.scratch.path("page.html"));
    const auto page = read_file(game.scratch.path("page.html"));
    CHECK(page.find("5 hexes: Guns and Horse") < page.find("<h2>Findings"));

    const auto drags = json_on(game)["drags"];
    REQUIRE(drags.size() == 5);
    CHECK(drags[1] == nlohmann::json{{"file", game.scratch.path("turn1.vlog")},
                                     {"line", 2},
                                     {"piece", "Horse"},
                                     {"id", horse},
                                     {"from", "0301"},
                                     {"to", "0304"},
                                     {"hexes", 3},
                                     {"owner", "Blue"}});
}

TEST_CASE("a long list is cut short unless --full is given")
{
    Mockup game;
    for (int number = 0; number < 30; ++number)
        game.step({fmt::format("CHAT* Report number {}.", number)});
    CHECK_THAT(game.check("--digest").output, Contains("number 11.") && !Contains("number 12.") && Contains("and 18 more"));
    CHECK_THAT(game.check("--digest --full").output, Contains("number 29.") && !Contains("more"));
}

TEST_CASE("an owner is guessed from a marker, a prototype, a folder, restricted access or who moves it")
{
    Mockup game;
    const std::vector<Mockup::Piece> pieces{{"By marker", "0101", "Misc", {{"Army", "Reds"}}},
                                            {"By prototype", "0201", "Misc", {}, {{"prototype;RedUnit", ""}}},
                                            {"By folder", "0301", "Red Infantry"},
                                            {"By access", "0401", "Misc", {}, {{"restrict;Red;false;true", ""}}},
                                            {"By mover", "0501", "Misc"},
                                            {"Nobody's", "0601", "Misc"}};
    Words ids;
    for (const auto& piece : pieces)
        game.step({game.move(ids.emplace_back(game.add(piece)), piece.at.substr(0, 2) + "02")});
    game.step({game.move(ids.back(), "Main Map;-50;-50", "bob")});
    std::vector<nlohmann::json> owners;
    const auto drags = json_on(game)["drags"];
    for (const auto& drag : drags)
        owners.push_back(drag["owner"]);
    CHECK(owners == std::vector<nlohmann::json>{"Red", "Red", "Red", "Red", "Blue", nullptr, nullptr});
    CHECK(drags.back()["hexes"].is_null());
    const auto run = game.check("--digest");
    CHECK_THAT(run.output,
               Contains("whose they are is a guess") && Contains("Moved to 0302, after no roll: By folder from 0301"));
    CHECK(run.status == 3);
}

TEST_CASE("a nameless counter is told by its folder and picture, and namesakes are told apart")
{
    Mockup game;
    const std::vector<Mockup::Piece> pieces{{.at = "0101", .folder = "Depots", .picture = "dump.png"},
                                            {"HQ", "0201", "1st Corps"},
                                            {"HQ", "0301", "2nd Corps"},
                                            {"Foot", "0401"},
                                            {"Foot", "0501"}};
    for (const auto& piece : pieces)
        game.step({game.move(game.add(piece), "0303")});
    Words names;
    const auto report = json_on(game);
    for (const auto& drag : report["drags"])
        names.push_back(drag["piece"]);
    CHECK(names == Words{"Depots dump.png", "HQ (1st Corps)", "HQ (2nd Corps)", "Foot #1", "Foot #2"});
}

TEST_CASE("the digest tells what follows no roll, and pairs each undone roll with the next")
{
    Mockup game;
    const auto early = game.add({"Pickets", "0505", "Red"});
    const auto late = game.add({"Guards", "0606", "Red", {}, {{flip, "-1"}}});
    game.step({"-/" + early})
        .step({Mockup::roll("1")})
        .step({Mockup::roll("2")})
        .step({"CHAT* UNDO: *** d6 = 2 *** &lt;Alice&gt;"})
        .step({"CHAT* UNDO: *** d6 = 1 *** &lt;Alice&gt;"})
        .step({Mockup::roll("6")})
        .step({game.change(late, 0, "1")})
        .step({"CHAT&lt;Alice&gt; - *** d6 = 5 *** &lt;Alice&gt;"})
        .step({"CHAT&lt;Alice&gt; - I attack at 3-1"});
    CHECK_THAT(game.check("--digest").output,
               Contains("1  Removed, after no roll: Pickets in 0505") && Contains("7  Turned to its back: Guards in 0606") &&
                   Contains("d6, 1 time: 6\n") && Contains("2 on d6; nothing was rolled in its place") &&
                   Contains("1 on d6; 6 was rolled in its place, at step 6") &&
                   Contains("Typed, and not rolled\n     8  <Alice> - *** d6 = 5") && !Contains("I attack"));
}

TEST_CASE("the digest gives what changed between files, scores, reports and public notes")
{
    Mockup game;
    const auto foot = game.add({"Foot", "0101"});
    game.set_up("GlobalProperty\t;VP;2;Module");
    game.step({"MutableProperty\tVP\t2\t5\tModule"})
        .step({"PNOTES\tFoot is tired|Rain next turn"})
        .step({"CHAT* <b>Foot</b> digs in"});
    game.move(foot, "0102");
    game.next_file();
    game.set_up("GlobalProperty\t;VP;9;Module");
    CHECK_THAT(game.check("--digest").output, Contains("1  VP goes from 2 to 5") &&
                                                  Contains("Public notes: Foot is tired / Rain next turn") &&
                                                  Contains("3  Foot digs in") && Contains("VP goes from 5 to 9") &&
                                                  Contains("Foot was in 0101 and starts in 0102"));
}

TEST_CASE("VASSAL's own commands are not counted as a module's")
{
    Mockup game;
    game.step({"AUDIO\tboom.wav", "CLOCK\tBlue\t1", "FLARE\tFlare0\t1\t2", "SGKC\tx", "LOS\tLOS_Thread0", "SPP\t1\tx\t1\t2",
               "HOMEMADE\t1"});
    CHECK(json_on(game)["skipped"] == nlohmann::json{{"HOMEMADE", 1}});
}

TEST_CASE("an inactive layer's _Level is negative, and a label shows the property that it names")
{
    Mockup game;
    const auto layer = replaced(flip, "back.png;;false;;", "a.png,b.png;,;false;Steps;");
    const auto label = [](const std::string& text) {
        return std::pair<std::string, std::string>("label;76,130;Label;10;;0,0,0;t;0;c;0;b;c;$pieceName$ ($label$);Dialog;0;0;;",
                                                   text);
    };
    game.add({"Off", "0101", "Blue", {}, {label("level $Steps_Level$"), {layer, "-2"}}});
    game.add({"On", "0102", "Blue", {{"Rank", "Major"}}, {label("$Rank$ $Steps_Level$"), {layer, "2"}}});
    CHECK_THAT(game.check("--state").output, Contains("Off (level -2)") && Contains("On (Major 2)"));
}

TEST_CASE("a die's plus is taken off, and dice that a button drops are not counted")
{
    Mockup game;
    game.parts = R"(<VASSAL.build.module.DiceButton name="d6" nDice="1" nSides="6" plus="2"/>
                    <VASSAL.build.module.DiceButton name="best" nDice="3" nSides="6" keepDice="true" keepOption="l" keepCount="3"/>
                    <VASSAL.build.module.RandomTextButton name="average" nDice="1" nSides="6" faces="2,3,3,4,4,5" numeric="true"/>
                    <VASSAL.build.module.DiceButton name="any" nDice="1" nSides="6" prompt="true" lockSides="true" lockPlus="true"/>)";
    game.step({Mockup::roll("3", "Alice", "average")}).step({Mockup::roll("4", "Alice", "any")});
    game.step({Mockup::roll("3")}).step({Mockup::roll("8")}).step({Mockup::roll("6,6,6", "Alice", "best")});
    game.files();
    const auto luck = nlohmann::json::parse(run_provost("audit --json " + game.scratch.path()).output).at("dice");
    REQUIRE(luck.size() == 1);
    CHECK(luck[0].at("faces") == nlohmann::json{1, 0, 0, 0, 0, 1});
}

TEST_CASE("from VASSAL 3.6.7 on, a move back is no undo unless it is marked")
{
    const auto [version, moves] =
        GENERATE(table<std::string, int>({{"3.6.6", 1}, {"3.6.7", 2}, {"3.7.0-beta1", 2}, {"3.2.17", 1}}));
    Mockup game;
    const auto foot = game.add({"Foot", "0101"});
    game.step({game.move(foot, "0102")}).step({game.move(foot, "0101")});
    const auto module = split_words(game.files()).front();
    const auto log = game.scratch.write(
        "zipped.vlog",
        zip({{"savedGame", game.commands()}, {"savedata", "<data><VassalVersion>" + version + "</VassalVersion></data>"}}));
    CHECK(nlohmann::json::parse(run_provost(fmt::format("check --json {} {}", module, log)).output)["moves"] == moves);
}

TEST_CASE("Refresh Counters in the midst of a log changes nothing")
{
    Mockup game;
    const auto foot = game.add_unit("Blue", "Foot", "0101");
    game.step({"-/" + foot, "+/77/mark;Move\tmark;Side\\\tpiece;;;;Foot/3\tBlue\\\tMain Map;40;35;1;0"})
        .step({"M/77/Main Map/40/105/null/Main Map/40/35/null/alices-word"});
    CHECK(game.findings().empty());
    CHECK(json_on(game)["drags"][0]["piece"] == "Foot");
}
