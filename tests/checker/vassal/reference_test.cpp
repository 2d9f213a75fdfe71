// Files that VASSAL itself wrote, against its own answers.
#include "module-format/archive/disk.hpp"
#include "module-format/vassal/files.hpp"
#include "module-format/vassal/places.hpp"
#include "module-format/xml/source.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <set>

using namespace provost;
using namespace provost::testing;
using Catch::Contains;

namespace {

const std::string recorded = "../shared/vassal/recorded/";
const std::string real = "../shared/vassal/real/";
const std::string skirmish = recorded + "Skirmish.vmod";
const std::string with_basics = " --variant samples/vassal-basics";

std::vector<std::map<std::string, std::string>> rows_of_table(const std::string& path)
{
    const auto lines = split(read_file(path), '\n');
    const auto names = split(lines.front(), '\t');
    std::vector<std::map<std::string, std::string>> rows;
    for (const auto& line : std::span(lines).subspan(1)) {
        const auto cells = split(line, '\t');
        if (line.empty())
            continue;
        auto& row = rows.emplace_back();
        for (std::size_t column = 0; column < std::min(names.size(), cells.size()); ++column)
            row[names[column]] = cells[column];
    }
    return rows;
}

nlohmann::json report_on(const std::string& arguments)
{
    const auto run = run_provost("check --json --state " + arguments);
    for (const auto* password : {"secret1", "secret2", "alice-test-id", "bob-test-id"})
        CHECK(run.output.find(password) == npos);
    return nlohmann::json::parse(run.output);
}

/// Each as "step rule", without those on what no rule covers.
Words findings_in(const nlohmann::json& report)
{
    REQUIRE(report["verdict"] != "unusable");
    Words findings;
    for (const auto& finding : report["findings"]) {
        if (finding["rule"] != "provost/unmapped")
            findings.push_back(fmt::format("{} {}", finding["line"].is_null() ? 0 : finding["line"].get<int>(),
                                           finding["rule"].get<std::string>()));
    }
    return findings;
}

void compare_positions(const nlohmann::json& report, const std::string& table)
{
    const auto& pieces = report["state"]["pieces"];
    const auto text = [](const nlohmann::json& value) { return value.is_null() ? "" : value.get<std::string>(); };
    auto rows = rows_of_table(table);
    Words wrong;
    for (auto& row : rows) {
        const auto& piece = pieces.at(row["id"]);
        const Words found{text(piece["name"]), text(piece["map"]), piece["x"].dump(), piece["y"].dump(), text(piece["at"])};
        if (found != Words{row["name"], row["map"], row["x"], row["y"], row["location"]})
            wrong.push_back(row["id"] + " " + join(found, "|"));
    }
    CHECK(wrong == Words{});
    CHECK(pieces.size() == rows.size());
}

} // namespace

TEST_CASE("every recorded VASSAL log ends as VASSAL has it, and vassal-basics finds just its faults")
{
    if (lacks_reference_files())
        return;
    const auto [name, expected] = GENERATE(table<std::string, Words>({{"clean", {}},
                                                                      {"too-far", {"2 basic-allowance"}},
                                                                      {"wrong-side", {"3 basic-owner"}},
                                                                      {"undo-after-roll", {"5 provost/undone-roll"}},
                                                                      {"stack", {}},
                                                                      {"turn1", {}},
                                                                      {"turn2", {}},
                                                                      {"turn2-doctored", {}},
                                                                      {"long", {}}}));
    CAPTURE(name);
    const auto report = report_on(skirmish + " " + recorded + name + ".vlog" + with_basics);
    compare_positions(report, recorded + name + ".tsv");
    CHECK(findings_in(report) == expected);
    auto events = rows_of_table(recorded + name + ".events.tsv");
    CHECK(report["rolls"] == std::ranges::count_if(events, [](auto& event) { return event["kind"] == "roll"; }));
    CHECK(report["judged"] == report["moves"]);
}

TEST_CASE("a VASSAL file that does not start where the last ended names the counter")
{
    if (lacks_reference_files())
        return;
    const auto after_turn1 = skirmish + " " + recorded + "turn1.vlog " + recorded;
    CHECK(findings_in(report_on(after_turn1 + "turn2.vlog")).empty());
    const auto run = run_provost("check " + after_turn1 + "turn2-doctored.vlog");
    CHECK(run.status == 3);
    CHECK_THAT(run.output, Contains("Red 2 was in 1105 and starts in 1005.") && Contains("provost/continuity") &&
                               Contains("No rules are attached") && Contains("Bob (Red) moves Red 1 from 1103 to 0803"));
    compare_positions(report_on(skirmish + " " + recorded + "setup.vsav"), recorded + "setup.tsv");
}

TEST_CASE("the real VASSAL games end as VASSAL has them")
{
    if (lacks_reference_files())
        return;
    // The rolls are those of the files' chat lines that start with three stars.
    const auto [name, rolls] = GENERATE(table<std::string, int>(
        {{"0606-1", 132}, {"0606-2", 80}, {"0606-3", 43}, {"0606-4", 1}, {"0607-1", 31}, {"0607-2", 8}, {"tour", 0}}));
    CAPTURE(name);
    const auto stem = real + (name == "tour" ? "tour/" : "longest-day/") + name;
    const auto report =
        report_on((name == "tour" ? stem + ".mod " : real + "longest-day/buildFile ") + stem + ".log --as director");
    compare_positions(report, stem + ".end.tsv");
    CHECK(report["rolls"] == rolls);
}

TEST_CASE("a binding made from its designer's spreadsheet judges the real mailed game, and finds what is doctored in it")
{
    if (lacks_reference_files())
        return;
    Scratch scratch;
    const auto game = real + "longest-day/";
    const auto binding = scratch.path("day.pvar");
    const auto bind = fmt::format("bind {}buildFile -o {} ", game, binding);
    REQUIRE(run_provost(bind + "--best-case 1/4 --factors " + game + "faces.csv").status == 0);
    const auto under_binding = [&](const std::string& logs) {
        const auto report = report_on(fmt::format("{}buildFile {} --variant {}", game, logs, binding));
        Words findings;
        for (const auto& finding : report["findings"]) {
            if (finding["rule"].get<std::string>().starts_with("binding-"))
                findings.push_back(fmt::format("{} {} {}", finding["line"].get<int>(), finding["kind"].get<std::string>(),
                                               finding["rule"].get<std::string>()));
        }
        return std::pair(report, findings);
    };
    const auto whole = under_binding(game + "060*.log").first;
    CHECK(whole["verdict"] == "incomplete");
    const auto is_units_drag = [](const auto& drag) {
        return drag["hexes"].is_number() && drag["hexes"] > 0 && !drag["owner"].is_null();
    };
    CHECK(whole["judged"] == std::ranges::count_if(whole["drags"], is_units_drag));
    CHECK(whole["judged"] > 1200);

    // Its sender then drags a unit with an allowance of 6 for 34 hexes, and nudges one of the other side's.
    const auto commands = vassal::open_saved_game(read_file(game + "0607-2.log"), "").commands;
    const auto [honest, none] = under_binding(game + "0607-2.log");
    REQUIRE(none.empty());
    const auto& pieces = honest["state"]["pieces"];
    const auto drag_of = [&](const std::string& name, int down) {
        auto piece = pieces.begin();
        while (piece->at("name") != name)
            ++piece;
        const int x = piece.value()["x"];
        const int y = piece.value()["y"];
        return fmt::format("\x1bLOG\tM/{0}/{1}/{2}/{3}/null/{1}/{2}/{4}/null/{5}", piece.key(),
                           piece.value()["map"].get<std::string>(), x, y + down, y, "secret2");
    };
    constexpr int hex = 64;
    const auto doctored = scratch.write("doctored.log", commands + drag_of("I/100/21", 34 * hex) + drag_of("41 RM", hex));
    CHECK(under_binding(doctored).second == Words{"105 unchecked binding-distance", "106 unchecked binding-owner"});
    REQUIRE(run_provost(bind + "--complete moves,owners").status == 0);
    CHECK(under_binding(doctored).second == Words{"105 illegal binding-distance", "106 illegal binding-owner"});
}

TEST_CASE("the hands and decks of a real card game stay hidden")
{
    if (lacks_reference_files())
        return;
    const auto game = fmt::format("{0}napoleonics/buildFile.xml {0}napoleonics/tutorial.vlog", real);
    const auto names_in_hands = [&](const char* viewer) {
        std::set<std::string> names;
        const auto report = report_on(game + viewer);
        for (const auto& piece : report["state"]["pieces"]) {
            if (piece["map"] == "Allies Hand" || piece["map"] == "French Hand")
                names.insert(piece["name"].get<std::string>());
        }
        return names;
    };
    CHECK(names_in_hands("") == std::set<std::string>{""});
    CHECK(names_in_hands(" --as director").size() > 5);
}

TEST_CASE("every point of the recorded grids gets VASSAL's name")
{
    if (lacks_reference_files())
        return;
    const auto grids = rows_of_table(recorded + "grids/index.tsv");
    REQUIRE(grids.size() > 10);
    for (auto grid : grids) {
        const auto stem = recorded + "grids/" + grid["name"];
        const auto board = read_file(stem + ".xml");
        const auto build = vassal::read_build_file(
            {stem, "<VASSAL.build.GameModule><VASSAL.build.module.Map><VASSAL.build.module.map.BoardPicker>" +
                       board.substr(board.find("<VASSAL")) +
                       "</VASSAL.build.module.map.BoardPicker></VASSAL.build.module.Map></VASSAL.build.GameModule>"});
        const vassal::MapLayout layout(build.maps.at(0));
        Words wrong;
        for (auto& point : rows_of_table(stem + ".tsv")) {
            if (const auto name = layout.locate({std::stoi(point["x"]), std::stoi(point["y"])}).name; name != point["location"])
                wrong.push_back(
                    fmt::format("{} {},{}: {} for {}", grid["name"], point["x"], point["y"], name, point["location"]));
        }
        CHECK(wrong == Words{});
    }
}

TEST_CASE("every real VASSAL module imports and lints clean, and both it and its import read its logs and saves")
{
    if (lacks_reference_files())
        return;
    const std::string module = GENERATE("hex-template/template.vmod", "longest-day/buildFile", "napoleonics/buildFile.xml",
                                        "nevsky/buildFile.xml", "ragnarok/buildFile.xml", "tour/tour.mod", "vasl/buildFile");
    CAPTURE(module);
    const Scratch scratch;
    const auto imported = scratch.path("imported");
    const auto run = run_provost(fmt::format("import {}{} -o {}", real, module, imported));
    CHECK(run.status == 0);
    CHECK((run.output.find("placeholders, and the sizes") != npos) == (module.find("buildFile") != npos));
    CHECK(run_provost("lint " + imported).status == 0);
    CHECK(shell("grep -rE 'secret[0-9]' " + imported).status == 1);
    for (const auto& entry : std::filesystem::directory_iterator(std::filesystem::path(real + module).parent_path())) {
        const auto log = entry.path().generic_string();
        if (!contains(Words{".log", ".vlog", ".sav", ".vsav"}, entry.path().extension().string()))
            continue;
        CAPTURE(log);
        const auto text = run_provost(fmt::format("check {}{} {} --state", real, module, log));
        CHECK(text.status == 3);
        CHECK(text.output.find("secret1") == npos);
        const auto own = report_on(fmt::format("{}{} {}", real, module, log));
        const auto through_import = report_on(fmt::format("{} {}", imported, log));
        CHECK(through_import["rolls"] == own["rolls"]);
        CHECK(through_import["state"]["pieces"].size() == own["state"]["pieces"].size());
    }
}

TEST_CASE("an imported module checks VASSAL's logs by the terrain and rules that a designer adds")
{
    if (lacks_reference_files())
        return;
    Scratch scratch;
    const auto imported = scratch.path("skirmish");
    REQUIRE(run_provost(fmt::format("import {} -o {}", skirmish, imported)).status == 0);
    CHECK(open_module(imported).contents.scenarios.at(0).placements.size() == 8);
    scratch.write("skirmish/maps.xml",
                  replaced(read_file(imported + "/maps.xml"), "</map>",
                           R"(<terrain id="clear" default="true"/><terrain id="swamp" spaces="0405"/></map>)"));
    scratch.write("skirmish/module.xml", replaced(read_file(imported + "/module.xml"), "</module>", R"(
        <action id="march"><param id="unit" type="piece" owner="mover"/><param id="path" type="path" of="unit" limit="unit.move"/>
          <effect>unit:move_to(path[#path])</effect></action>
        <rule id="allowance"><text>No further than Move.</text><require on="march">unit.move >= path.cost</require></rule>
        <rule id="swamp"><text>No swamp.</text><require on="march" each="step">to.terrain ~= "swamp"</require></rule></module>)"));
    // Blue 2 ends in 0405 at step 2.
    CHECK(findings_in(report_on(imported + " " + recorded + "clean.vlog")) == Words{"2 swamp"});
    CHECK(findings_in(report_on(imported + " " + recorded + "too-far.vlog")) == Words{"2 allowance"});
}
