// The program as its users run it.
#include "module-format/archive/disk.hpp"
#include "module-format/archive/file_tree.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include <set>

using namespace provost;
using namespace provost::testing;
using Catch::Contains;
using nlohmann::json;

namespace {

void expect_logs(const std::string& module, const std::string& logs)
{
    const auto all = json::parse(read_file(logs + "/expected.json"));
    REQUIRE(!all.empty());
    for (const auto& [name, expected] : all.items()) {
        CAPTURE(name);
        const auto run = run_provost(
            join({"check --json --state --trust", module, (std::filesystem::path(logs) / name).generic_string()}, " "));
        const auto report = json::parse(run.output);
        std::set<json> found;
        for (const auto& finding : report["findings"]) {
            if (finding["kind"] == "note")
                continue;
            found.insert(json::array({finding["line"], finding["rule"]}));
            CHECK(finding["kind"] == (finding["rule"] == "provost/claim" ? "miscalculated" : "illegal"));
        }
        CHECK(json(found) == json(expected["findings"].get<std::set<json>>()));
        CHECK(run.status == (found.empty() ? 0 : 1));
        CHECK(report["moves"] == expected["moves"]);
        const auto& state = report["state"];
        CHECK(state["turn"] == expected["turn"]);
        CHECK(state["phase"] == expected.value("phase", state["phase"]));
        const auto points = expected.value("points", json::object());
        for (const auto& [side, total] : points.items())
            CHECK(state["sides"][side]["properties"]["points"] == total);
        const auto places = expected.value("at", json::object());
        for (const auto& [piece, at] : places.items())
            CHECK(state["pieces"][piece]["at"] == at);
    }
}

std::string variant_file(Scratch& scratch, const std::string& xml)
{
    return " --variant " + scratch.write("v.xml", R"(<variant format="1" id="v" module="crossing">)" + xml + "</variant>");
}

} // namespace

TEST_CASE("The samples' logs give just their expected findings")
{
    for (const auto& name : sample_names) {
        const auto folder = "samples/" + name;
        CAPTURE(folder);
        expect_logs(folder + (name == "crossing" ? " --variant samples/crossing/supply.xml" : ""), folder + "/logs");
    }
}

TEST_CASE("The reference example loads unchanged")
{
    if (lacks_reference_files())
        return;
    const std::string module = "../shared/example/crossing --variant ../shared/example/supply.xml";
    expect_logs(module, "../shared/example/logs");
    CHECK(run_provost("lint " + module).status == 0);
    CHECK(run_provost("test " + module).status == 0);
}

TEST_CASE("A finding reads like a compiler's and explain shows the whole working")
{
    const std::string game = " samples/crossing samples/crossing/logs/faulty.plog";
    CHECK_THAT(run_provost("check" + game).output, Contains("faulty.plog:6: illegal: The path costs 6, and Jäger has 4.") &&
                                                       Contains("blue: move b3 0302 0303 0403") &&
                                                       Contains("rule 2.2 (allowance): A unit spends no more") &&
                                                       Contains("2 + 2 + 2 = 6") && Contains("Variants in force: none") &&
                                                       Contains("4 faults, 0 unchecked") && !Contains("\x1b"));
    const auto explained = run_provost("explain --line 9" + game);
    CHECK_THAT(explained.output, Contains("require 3.1 (adjacent): holds") && Contains("3, doubled for the town (3.4)") &&
                                     Contains("The die rolls 5"));
    CHECK(explained.output == run_provost("explain --move 5" + game).output);
    CHECK(run_provost("explain --move 1" + game).status == 0);
    CHECK_THAT(shell("TERM=xterm NO_COLOR= script -qec \"${PROVOST:-build/bin/provost} check" + game + "\" /dev/null").output,
               Contains("\x1b[1;31millegal"));
}

TEST_CASE("A log's text cannot drive the terminal")
{
    Scratch scratch;
    const auto log = scratch.write("game.plog", std::string(crossing_header) + "blue: move b1\x1b[2J\u009b 0404\n");
    for (const std::string flag : {"", " --json"}) {
        const auto run = run_provost(join({"check samples/crossing", log, flag}, " "));
        CHECK(run.status == 3);
        CHECK_THAT(run.output, !Contains("\x1b") && !Contains("\u009b"));
    }
}

TEST_CASE("JSON says who owes what")
{
    Scratch scratch;
    const auto log = scratch.write(
        "game.plog", std::string(crossing_header) +
                         "blue: move b1 0404 0504\nblue: move b2 0404 0505\nblue: end-phase\nblue: attack r1 b1 b2 [6]");
    const auto report = json::parse(run_provost("check --json samples/crossing " + log).output);
    CHECK(report["verdict"] == "legal");
    CHECK(report["pending"] ==
          json::parse(
              R"([{"side": "red", "kind": "decision", "action": "retreat", "actions": ["retreat"], "params": {"unit": "r1"}}])"));
    CHECK(!report.contains("state"));
}

TEST_CASE("What cannot be used exits with 2 and says why")
{
    const auto [arguments, message] = GENERATE(table<std::string, std::string>({
        {"chekc", "Did you mean check?"},
        {"check samples/crossing", "LOG is missing"},
        {"check samples/crossing x --stat", "did you mean --state?"},
        {"check samples/crossing nothing.plog", "nothing.plog: This cannot be read"},
        {"check samples/crossing/logs/legal.plog samples/crossing", "neither a module nor a variant"},
        {"check samples/crossing/supply.xml x", "This is a variant"},
        {"check samples/frederick x --variant samples/crossing/supply.xml", "is for the module crossing"},
        {"lint samples/crossing extra", "one word too many"},
        {"explain samples/crossing samples/crossing/logs/legal.plog --line 2", "No move starts on this line"},
        {"selfplay samples/crossing --games=-1", "whole number"},
        {"pack samples/crossing", "-o"},
    }));
    const auto run = run_provost(arguments);
    CHECK(run.status == 2);
    CHECK_THAT(run.output, Contains(message));
    const auto report = json::parse(run_provost("check --json samples/crossing nothing.plog").output);
    CHECK(report["verdict"] == "unusable");
    CHECK_THAT(report["error"], Contains("nothing.plog"));
}

TEST_CASE("Every command has help")
{
    for (const std::string command :
         {"check", "explain", "compare", "rules", "lint", "test", "selfplay", "pack", "unpack", "tidy", "schema"}) {
        CHECK_THAT(run_provost(command + " --help").output, Contains("Usage: provost " + command));
        CHECK_THAT(run_provost("--help").output, Contains("  " + command));
        CHECK_THAT(read_file("docs/commands.md"), Contains("provost " + command));
    }
    CHECK_THAT(run_provost("--version").output, Catch::StartsWith("provost "));
}

TEST_CASE("Packing and unpacking overwrite nobody's work")
{
    Scratch scratch;
    scratch.write("out/rules.xml", "my edits");
    REQUIRE(run_provost("pack samples/crossing -o " + scratch.path("c.pmod")).status == 0);
    CHECK(run_provost("unpack " + scratch.path("c.pmod") + " -o " + scratch.path("out")).status == 2);
    CHECK(read_folder(scratch.path("out")) == FileTree{{"rules.xml", "my edits"}});
    const auto source = scratch.write("out/module.xml", "<module/>");
    CHECK(run_provost("pack " + scratch.path("out") + " -o " + source).status == 2);
    CHECK(read_file(source) == "<module/>");
}

TEST_CASE("Test fails on a wrong example and on a clause or row that nothing tests")
{
    Scratch scratch;
    const auto test = [&](const std::string& xml) {
        return run_provost("test --mutate samples/crossing" + variant_file(scratch, xml));
    };
    const auto wrong =
        test(R"(<example name="x" breaks="stacking"><moves>blue: move b4 0206</moves><assert>1 == 2</assert></example>)");
    CHECK(wrong.status == 1);
    CHECK_THAT(wrong.output,
               Contains("should break stacking") && Contains("illegal under lakes") && Contains("this is false: 1 == 2"));
    const auto idle = test(
        R"(<rule id="idle"><require on="move">true</require></rule><example name="x"><moves>blue: move b1 0404</moves></example>)");
    CHECK(idle.status == 1);
    CHECK_THAT(idle.output, Contains("No example fails without this <require> of the rule idle"));

    auto files = read_folder("samples/crossing");
    files["checklist.tsv"] = "id\tkind\nA\tlimit\nB\teffect\nC\tdata\n";
    files["rules.xml"] = replaced(files["rules.xml"], R"(<rule id="lakes")", R"(<rule covers="A B" id="lakes")");
    files["examples.xml"] = replaced(replaced(files["examples.xml"], R"(breaks="lakes")", R"(breaks="lakes" covers="A")"),
                                     R"(breaks="stacking")", R"(breaks="stacking" covers="B")");
    save_folder(files, scratch.path("listed"));
    const auto listed = run_provost("test --mutate " + scratch.path("listed"));
    CHECK(listed.status == 1);
    CHECK_THAT(listed.output, Contains("row A is a limit, and has no legal example") &&
                                  Contains("row B has no example that plays moves and fails") &&
                                  Contains("row C has no example"));
}

TEST_CASE("Self-play is seeded and reports script errors and dead ends and idle rules")
{
    Scratch scratch;
    const auto self_play = [&](const std::string& folder, const std::string& more) {
        return run_provost("selfplay samples/crossing --games 2 --turns 3 -o " + scratch.path(folder) + more);
    };
    REQUIRE(self_play("a", "").status == 0);
    REQUIRE(self_play("b", " --seed 2").status == 0);
    CHECK(read_file(scratch.path("a/game-0002.plog")) == read_file(scratch.path("b/game-0002.plog")));
    CHECK(read_file(scratch.path("a/game-0001.plog")) != read_file(scratch.path("a/game-0002.plog")));
    CHECK(run_provost("check samples/crossing " + scratch.path("a/game-0001.plog")).status == 0);

    const auto broken = self_play("c", variant_file(scratch, R"(<rule id="typo"><then on="move">unit.movd = true</then></rule>
        <rule id="stuck"><require on="end-phase">game.turn == 1</require></rule><rule id="idle"><require on="move" when="false">true</require></rule>)"));
    CHECK(broken.status == 1);
    CHECK_THAT(broken.output,
               Contains("script error: typo") && Contains("dead end: No legal move was found in turn 2") && Contains("idle"));
}

TEST_CASE("Compare lists the verdicts that a change of rules would change")
{
    const std::string compare = "compare --json samples/crossing samples/crossing/logs/faulty.plog ";
    const auto rules_of = [](const json& side) {
        Words rules;
        for (const auto& finding : side["findings"])
            rules.push_back(finding["line"].dump() + " " + finding["rule"].get<std::string>());
        return rules;
    };
    // The Hussars ford the river on line 7, and ride on past the Guards.
    const auto flooded = run_provost(compare + "--add light-horse,flood");
    CHECK(flooded.status == 1);
    CHECK(rules_of(json::parse(flooded.output)["before"]) == Words{"7 zone-of-control"});
    CHECK(rules_of(json::parse(flooded.output)["after"]) == Words{"7 bridges-only"});
    CHECK(run_provost(compare + "--variants none").status == 0);

    auto files = read_folder("samples/crossing");
    files["module.xml"] =
        replaced(replaced(files["module.xml"], R"(version="1.2")", R"(version="1.3")"), R"(movement="6")", R"(movement="7")");
    const Scratch scratch;
    save_folder(files, scratch.path());
    const auto erratum = json::parse(run_provost(compare + "--against " + scratch.path()).output);
    CHECK(rules_of(erratum["before"]) == Words{"7 allowance"});
    CHECK(rules_of(erratum["after"]).empty());
    CHECK(erratum["after"]["position"].size() == 2);
}

TEST_CASE("The rulebook holds the chosen variants and keeps their text as text")
{
    Scratch scratch;
    const auto hostile =
        variant_file(scratch, R"(<rule id="x" cite="&lt;b>"><text>&lt;script>alert(1)&lt;/script></text></rule>)");
    CHECK_THAT(run_provost("rules samples/crossing --variants light-horse,v" + hostile).output,
               Contains("Only infantry stops") && !Contains("A unit stops when") && !Contains("by the bridges alone") &&
                   Contains("<th>6..</th><td>DR</td><td>DR</td><td>DE</td><td>DE</td>") && Contains("AE: the first attacker") &&
                   Contains("&lt;script&gt;") && !Contains("<script") && !Contains("<b>"));
}

TEST_CASE("The tutorial's variant works as it says")
{
    Words blocks;
    for (const auto& block : split(replaced(read_file("docs/rules-tutorial.md"), "```", "\f"), '\f')) {
        if (block.starts_with("xml\n"))
            blocks.push_back(block.substr(3));
    }
    REQUIRE(blocks.size() == 4);
    Scratch scratch;
    const auto file = scratch.write("weather.xml", replaced(join(blocks, ""), "</variant>", "") + "</variant>");
    CHECK(run_provost("lint samples/crossing --variant " + file).status == 0);
    CHECK(run_provost("test --mutate samples/crossing --variant " + file).status == 0);
}
