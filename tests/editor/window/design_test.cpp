#include "editor/widgets/lua_pane.hpp"
#include "editor/window/start_page.hpp"
#include "module-format/archive/disk.hpp"
#include "tests/editor/window/driver.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>
#include <wx/listctrl.h>

using namespace provost;
using namespace provost::editor;
using namespace provost::testing;

namespace {

std::shared_ptr<const World> shown_world()
{
    return on_screen([] { return workspace().project().world(workspace().project().root()); });
}

std::string terrain_at(const std::string& id)
{
    const auto world = shown_world();
    return world->board[world->board.find(id).value()].terrain;
}

wxPoint between(const std::string& a, const std::string& b)
{
    return (place_of_space(a) + place_of_space(b)) / 2;
}

void open_copy_of(const std::string& sample, Scratch& scratch)
{
    const auto path = scratch.write(sample + ".pmod", read_file(on_screen(samples_folder) / (sample + ".pmod")));
    wait_for_title("Provost");
    press("ctrl+o");
    answer_file_dialog("Open", path);
    wait_for_title(sample + ".pmod");
}

void wait_for_problems(std::size_t count)
{
    wait_until("typing to reach the module", [] { return !workspace().has_deferred(); });
    wait_until(fmt::format("{} problems", count),
               [&] { return !workspace().has_deferred() && workspace().problems() && workspace().problems()->size() == count; });
}

void paint_map()
{
    choose_row("palette", 1); // woods
    drag({place_of_space("0303"), place_of_space("0305")});
    choose_row("palette", 4); // lake
    click(place_of_space("0206"));
    choose_row("palette", 5); // river
    drag({between("0502", "0602"), between("0503", "0602"), between("0503", "0603")});
    choose_row("palette", 6); // road
    drag({place_of_space("0101"), place_of_space("0104")});
    CHECK(terrain_at("0304") == "woods");

    // One stroke is one step of undo.
    press("ctrl+z ctrl+z ctrl+z ctrl+z");
    CHECK(terrain_at("0303") == "clear");
    CHECK(terrain_at("0305") == "clear");
    press("ctrl+y ctrl+y ctrl+y ctrl+y");
    CHECK(terrain_at("0206") == "lake");
}

void enter_chart()
{
    open_in_outline({"Charts"});
    click("Add");
    press("F2 ctrl+a");
    type("crt\n");
    on_screen([] { set_clipboard_text("Die\t1-1\t2-1\n1-3\tAE\tNE\n5+\tDR\tDE\n"); });
    click(place_of_cell(0, 0));
    press("ctrl+v");
    CHECK_THAT(text_of("flaws"), Catch::Contains("no key takes 4"));
    click(place_of_cell(2, 0));
    type("4");
    type("+\n");
    wait_until("the gap to close", [] { return shown_window("flaws") == nullptr; });
    fill_in("row key", "5");
    fill_in("column key", "7:3");
    CHECK_THAT(text_of("result"), Catch::StartsWith("DE"));
    screenshot("new-chart");
}

void place_from_tray(const std::string& space)
{
    auto& tray = window_named("tray");
    const auto first = on_screen([&] { return tray.ClientToScreen(wxPoint(30, 30)); });
    drag({first, first - wxPoint(0, 90), place_of_space(space)});
}

} // namespace

TEST_CASE("A module is built in the window and then checks games")
{
    Scratch scratch;
    wait_for_title("Provost");
    screenshot("start");
    click("New Module");
    wait_for_title("New Module");
    fill_in("Name of the game", "The Ford");
    fill_in("Columns", "8");
    fill_in("Rows", "6");
    screenshot("new-module");
    press("Return");
    wait_for_title("*The Ford");
    paint_map();
    screenshot("new-map");

    press("ctrl+i");
    answer_file_dialog("Import Counters",
                       scratch.write("units.csv", "Order of battle;;;;\r\n\r\nName;Side;Strength;Movement;Qty\r\n"
                                                  "J\xE4ger;Blue;4;4;2\r\nGuards;Red;3;3;1\r\n"));
    CHECK_THAT(text_of("banner"), Catch::StartsWith("3 counters added"));
    screenshot("new-counters");
    enter_chart();

    open_in_outline({"Scenarios", "Opening"});
    for (const auto* space : {"0203", "0101", "0604"})
        place_from_tray(space);
    drag({place_of_space("0604"), place_of_space("0504")});
    screenshot("new-scenario");
    wait_for_problems(0);

    press("ctrl+s");
    answer_file_dialog("Save As", scratch.path("ford.pmod"));
    wait_for_title("The Ford (ford.pmod)");

    const auto check = [&](const std::string& moves) {
        const auto log = scratch.write("game.plog", "@provost 1\n@module the-ford 0.1\n@scenario opening\n" + moves);
        return run_provost(fmt::format("check --state {} {}", scratch.path("ford.pmod"), log));
    };
    // Woods 2 and clear 1; three road hexes and a clear one; then 4 against 3 is 1:1, and a 5 makes the defender retreat.
    const auto legal = check("blue: move jager 0303 0403\nblue: move jager-2 0102 0103 0104 0204\nblue: end-phase\n"
                             "blue: attack guards jager [5] => outcome=DR\nred: retreat guards 0604\n");
    INFO(legal.output);
    CHECK(legal.status == 0);
    const auto too_far = check("blue: move jager 0303 0304 0305\n");
    CHECK(too_far.status == 1);
    CHECK_THAT(too_far.output, Catch::Contains("The path costs 6, and Jäger has 4."));
    CHECK_THAT(check("blue: move jager 0204 0205 0206\n").output, Catch::Contains("movement.terrain"));
    CHECK_THAT(check("blue: move jager 0303 0403 0503\n").output, Catch::Contains("zones.stop"));
}

TEST_CASE("A slip in Lua shows as it is typed and Problems leads to it")
{
    Scratch scratch;
    open_copy_of("crossing", scratch);
    open_in_outline({"Values", "allowance"});
    fill_in("Base", "unit.movem");
    auto& pane = window_named<LuaPane>("Base");
    CHECK(on_screen([&] { return pane.AutoCompActive(); }));
    press("Tab");
    CHECK(text_of("Base") == "unit.movement");
    type(" + ");
    wait_until("the syntax error", [&] { return pane.AnnotationGetText(0).Contains("does not compile"); });
    type("bonus");
    wait_until("the unknown name", [&] { return pane.AnnotationGetText(0).Contains("\"bonus\" is unknown"); });
    screenshot("lua-fault");

    open_in_outline({"Sides"});
    choose_row("problems", 0);
    CHECK(text_of("Base") == "unit.movement + bonus");
    fill_in("Base", "(function() return 1 end\n)()");
    CHECK(text_of("Base") == "(function() return 1 end\n)()");
    wait_for_problems(0);
    press("F5");
    wait_until("the examples to run",
               [] { return shown_window("example summary") != nullptr && !shown_window("example summary")->GetLabel().empty(); });
    CHECK_THAT(text_of("example summary"), !Catch::Contains(" 0 failed"));
    screenshot("examples");
    choose_row("examples", 0);
    CHECK(on_screen([] { return workspace().project()[workspace().topic().part].name; }) == "example");
}

TEST_CASE("A rule's form takes slow typing and changes no other rule")
{
    Scratch scratch;
    open_copy_of("crossing", scratch);
    const auto rules_file = [] { return on_screen([] { return workspace().project().source().files.at("rules.xml"); }); };
    const auto before = rules_file();
    open_in_outline({"Rules", "lakes"});
    click("Text");
    press("ctrl+End");
    // Each word reaches the module before the next is typed.
    for (const auto* word : {" Not ", "even ", "hussars."}) {
        type(word);
        wait_for_problems(0);
    }
    CHECK(rules_file() == replaced(before, "No unit enters a lake.", "No unit enters a lake. Not even hussars."));
    press("ctrl+z");
    CHECK(text_of("Text") == "No unit enters a lake.");

    open_in_outline({"Rules", "enemy-hex"});
    press("alt+Up");
    CHECK(rules_file().find("id=\"enemy-hex\"") < rules_file().find("id=\"lakes\""));
    press("alt+Down Up Delete");
    wait_until("lint", [] { return workspace().problems().has_value(); });
    const auto start = before.find("  <rule id=\"lakes\"");
    CHECK(rules_file() == before.substr(0, start) + before.substr(before.find("  <rule id=\"enemy-hex\"")));
    press("ctrl+z ctrl+z ctrl+z");
    CHECK(rules_file() == before);
    press("ctrl+s");
    CHECK(open_source(scratch.path("crossing.pmod")).files.at("rules.xml") == before);
}

TEST_CASE("A grid is fitted to a scan by clicks and its terrain suggested")
{
    Scratch scratch;
    REQUIRE(run_provost("render samples/crossing --width 1700 -o " + scratch.path("scan.png")).status == 0);
    const Project printed(open_source("samples/crossing"));
    const auto world = printed.world(printed.root());
    const Sheet sheet(world->board, 0);
    wait_for_title("Provost");
    press("ctrl+n");
    wait_for_title("New Module");
    press("Return");
    wait_for_title("*My Game");
    click("Scan");
    answer_file_dialog("Choose a Picture", scratch.path("scan.png"));
    auto& canvas = window_named<MapCanvas>("map");
    wait_until("the scan", [&] { return canvas.scene().scan != nullptr; });
    for (const auto* hex : {"0101", "0201", "0102", "0403", "1008", "1001"}) {
        const auto center = sheet.spot_of(world->board.find(hex).value())->bounds.center();
        click(place_on_map((center - Point{sheet.extent().x, sheet.extent().y}) * (1700 / sheet.extent().width)));
    }
    fill_in("Number in 1", "A1");
    fill_in("Number in 2", "B1");
    screenshot("fit");
    click("Apply");
    for (const auto& [row, hex] : {std::pair(0, "A1"), {1, "C2"}, {3, "H3"}, {4, "B6"}}) {
        choose_row("palette", row);
        click(place_of_space(hex));
    }
    click("Suggest");
    CHECK_THAT(text_of("banner"), Catch::StartsWith("Painted"));
    CHECK(shown_world()->board.spaces().size() == 80);
    CHECK(Words{terrain_at("G7"), terrain_at("H1"), terrain_at("J8")} == Words{"woods", "lake", "clear"});
}

TEST_CASE("Closing asks first and a failed save loses nothing")
{
    Scratch scratch;
    open_copy_of("crossing", scratch);
    choose_row("palette", 1);
    click(place_of_space("0101"));
    wait_until("a copy against a crash",
               [] { return std::filesystem::exists(recovery_shelf()) && !std::filesystem::is_empty(recovery_shelf()); });

    press("ctrl+w");
    wait_for_title("Unsaved Changes");
    press("Escape");
    wait_for_title("*The Crossing");

    const auto path = scratch.path("crossing.pmod");
    // A folder of the same age takes its place.
    REQUIRE(shell(fmt::format("mkdir {0}.new && touch -r {0} {0}.new && rm {0} && mv {0}.new {0}", path)).status == 0);
    press("ctrl+s");
    wait_for_title("Not Saved");
    screenshot("not-saved");
    press("Return");
    wait_for_title("*The Crossing");
    CHECK(terrain_at("0101") == "woods");

    std::filesystem::remove(path);
    press("ctrl+w");
    wait_for_title("Unsaved Changes");
    press("alt+s");
    window_named("start page");
    CHECK_THAT(open_source(path).files.at("module.xml"), Catch::Contains("spaces=\"0101 0302"));
    CHECK(std::filesystem::is_empty(recovery_shelf()));
}

TEST_CASE("Each sort of part of each sample opens in its view")
{
    wait_for_title("Provost");
    const auto samples = on_screen(sample_modules);
    REQUIRE(samples.size() >= 6);
    for (const auto& sample : samples) {
        on_screen([&] { main_window().take_file(sample); });
        wait_for_problems(0);
        auto waiting = on_screen([] { return std::vector<Topic>{{workspace().project().root()}}; });
        std::set<std::string> seen;
        for (std::size_t next = 0; next < waiting.size(); ++next) {
            const auto topic = waiting[next];
            const auto sort = on_screen([&] {
                append(waiting, branches_of(workspace().project(), topic));
                return topic.is_part() ? workspace().project()[topic.part].name : topic.group + (topic.file.empty() ? "s" : "");
            });
            if (!seen.insert(sort).second)
                continue;
            INFO(sample << ": " << sort);
            const auto view = on_screen([&] {
                workspace().select(topic);
                return view_name(workspace().project(), subject_of(workspace().project(), topic));
            });
            auto& shown = window_named<View>(view + " view");
            CHECK(on_screen([&] {
                main_window().Update();
                return workspace().topic() == topic && shown_window("banner") == nullptr;
            }));
            if (on_screen([&] { return shown.subject() == topic; }))
                screenshot(sample.stem().string() + "-" + sort);
        }
        CHECK_FALSE(on_screen([] { return workspace().project().is_modified(); }));
    }
}
