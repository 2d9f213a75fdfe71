#include "module-format/archive/disk.hpp"
#include "tests/editor/window/playing.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>
#include <wx/html/htmlwin.h>
#include <wx/treectrl.h>

using namespace provost;
using namespace provost::editor;
using namespace provost::testing;
using Catch::Contains;

namespace {

/// Opens a list, and goes by the arrow keys to the line that starts so.
void choose(const std::string& name, const std::string& start)
{
    auto& list = window_named<wxChoice>(name);
    const int lines = on_screen([&] {
        const auto all = list.GetStrings();
        const auto* wanted = std::ranges::find_if(all, [&](const wxString& line) { return from_wx(line).starts_with(start); });
        if (wanted == all.end())
            throw std::runtime_error(name + " offers no " + start);
        return static_cast<int>(wanted - all.begin()) - list.GetSelection();
    });
    if (lines == 0)
        return;
    click(name);
    for (int line = 0; line < std::abs(lines); ++line)
        press(lines > 0 ? "Down" : "Up");
    press("Return");
    wait_until("the choice to reach the module",
               [] { return main_window().workspace() == nullptr || !workspace().has_deferred(); });
}

void answer(const std::string& name, const std::string& text)
{
    fill_in(name, text);
    press("Return");
}

void add_kit_called(const std::string& name)
{
    press("ctrl+k");
    wait_for_title("Add a Kit");
    screenshot("kit-list");
    auto& tree = window_named<wxTreeCtrl>("kits");
    constexpr int most_lines = 60;
    for (int line = 0; line < most_lines && on_screen([&] { return from_wx(tree.GetItemText(tree.GetSelection())); }) != name;
         ++line)
        press("Down");
    press("Return");
    wait_for_title("Thaw");
}

void paste_chart(const std::string& id, const std::string& cells)
{
    open_in_outline({"Charts"});
    click("Add");
    press("F2 ctrl+a");
    type(id + "\n");
    on_screen([&] { set_clipboard_text(cells); });
    click(place_of_cell(0, 0));
    press("ctrl+v");
}

void add_condition(const std::string& name, const std::string& text)
{
    click("Condition");
    wait_for_title("Condition");
    fill_in(name, text);
    screenshot("kit-condition");
    press("Return");
    wait_for_title("Thaw");
}

void wait_for_lint(bool is_clean)
{
    wait_until("lint", [&] {
        return !workspace().has_deferred() && workspace().problems() && workspace().problems()->empty() == is_clean;
    });
}

void make_components(Scratch& scratch)
{
    wait_for_title("Provost");
    press("ctrl+n");
    wait_for_title("New Module");
    fill_in("Name of the game", "Thaw");
    fill_in("Columns", "8");
    fill_in("Rows", "6");
    choose("Rules", "none");
    click("Rows");
    press("Return");
    wait_for_title("*Thaw");
    choose_row("palette", 1); // woods
    drag({place_of_space("0303"), place_of_space("0305")});
    press("ctrl+i");
    answer_file_dialog("Import Counters",
                       scratch.write("units.csv", "Name,Side,Type,Strength,Weak,Steps,Movement,Hex\n"
                                                  "Tanks,Blue,armor,6,3,2,6,0203\nRifles,Blue,infantry,3,1,2,3,0404\n"
                                                  "Guards,Red,infantry,4,2,2,3,0504\n"));
    paste_chart("terrain",
                "Terrain\tFoot\tMotor\tMud\nClear\t1\t1\t2\nWoods\t2\t4\tP\nHills\t2\t3\t4\nTown\t1\t1\t1\nLake\tP\tP\tP\n"
                "River\t+1\t+3\tP\nRoad\t1\t½\t1\n");
    paste_chart("results", "Die\t0 or less\t+1,2\t+3-5\t+6+\n1-3\tA1\tA1\tD1\tD1\n4-6\tA1\t•\tD1\tD2\n");
}

void choose_movement_and_supply()
{
    add_kit_called("Units");
    choose("Steps", "steps");
    click("Reduced factor");
    choose("Factor", "strength");
    choose("Becomes", "weak");

    add_kit_called("Turn conditions");
    click("Fixed weather");
    answer("Weather", "mud");
    add_condition("In turn", "2+");

    add_kit_called("Movement");
    choose("Terrain chart", "terrain");
    answer("Roads", "road");
    click("Class of unit");
    answer("Column", "Mud");
    add_condition("In the weather", "mud");
    click("Class of unit");
    answer("Column", "Motor");
    add_condition("Has", "type=armor");
    CHECK_THAT(text_of("rules in words"), Contains("by the column Motor if the unit has armor as its type"));
    screenshot("kit-movement");

    add_kit_called("Supply");
    answer("Supply is traced at the start of", "blue-combat red-combat");
    answer("Longest line", "4");
    answer("An unsupplied unit's attack is multiplied by", "1/2");
    for (const auto& [side, hex] : {std::pair("Blue", "0103"), {"Red", "0804"}}) {
        click("Source");
        choose("Side", side);
        answer("Places", hex);
    }

    add_kit_called("Arrivals and exits");
    click("Replacements");
    answer("Points", "1");
    answer("Eliminated units return in", "0103");
    answer("Replacements are taken in", "blue-move");
}

void choose_combat()
{
    add_kit_called("Combat");
    choose("The column is found by", "Differential");
    screenshot("kit-combat");
    wait_for_lint(false);
    screenshot("kit-problems");
    choose_row("problems", 0);
    window_named("chart view");

    open_in_outline({"Kits", "Combat results"});
    for (const auto& [key, side] : {std::pair("A#", "The attackers"), {"D#", "The defenders"}}) {
        click("Result");
        answer("In the chart", key);
        answer(side, "lose #");
    }
    screenshot("kit-results");
    wait_for_lint(true);
}

} // namespace

TEST_CASE("A game with steps, supply and weather is built from kits by mouse and keys, and an attack is played in it")
{
    Scratch scratch;
    make_components(scratch);
    choose_movement_and_supply();
    choose_combat();

    open_in_outline({"Kits", "Movement"});
    click("Try It");
    window_named("boards");
    // The woods would cost the tanks 4, so they go round.
    drag_counter("0203", "0503");
    wait_for_line("blue: move tanks ");
    CHECK_THAT(held_log(), !Contains("0303"));
    click("End Phase");
    for (const auto* space : {"0504", "0503", "0404"})
        click(place_of_space(space));
    // Both are within 4 hexes of 0103, so 9 attacks 4 at +5, which costs the Guards a step on any roll.
    CHECK_THAT(text_of("forecast"), Contains("Outcome: D1"));
    screenshot("kit-attack");
    click("Play");
    wait_for_line("outcome=D1");
    press("F7");
    wait_until("the example", [] { return workspace().project().module()->examples.size() == 1; });
    CHECK_THAT(on_screen([] { return workspace().project().source().files.at("module.xml"); }),
               Contains(R"(piece("guards").steps_lost == 1)") && !Contains("<script") && !Contains("<effect"));
}

TEST_CASE("A terrain that is given a name stays on the brush, and Help opens the manual")
{
    wait_for_title("Provost");
    press("ctrl+n");
    wait_for_title("New Module");
    press("Return");
    wait_for_title("*My Game");
    choose_row("palette", 2); // hills
    press("F2 ctrl+a");
    type("ridge\n");
    click(place_of_space("0303"));
    CHECK(on_screen([] {
              const auto world = workspace().project().world(workspace().project().root());
              return world->board[world->board.find("0303").value()].terrain;
          }) == "ridge");

    press("F1");
    wait_for_title("Provost Manual");
    auto& page = window_named<wxHtmlWindow>("manual");
    CHECK_THAT(on_screen([&] { return from_wx(page.ToText()); }), Contains("Designer's guide") && !Contains("|---|"));
    screenshot("manual");
}

TEST_CASE("A kit is added from its form to a binding, and the VASSAL module is left as it is")
{
    Scratch scratch;
    const auto own = scratch.path("own");
    std::filesystem::copy("samples/crossing", own, std::filesystem::copy_options::recursive);
    scratch.write("own/module.xml", replaced(read_file(own + "/module.xml"), "The Crossing", "Thaw"));
    const auto vmod = scratch.path("vassal/thaw.vmod");
    const auto binding = scratch.path("vassal/thaw.pvar");
    REQUIRE(run_provost(fmt::format("export {} -o {}", own, vmod)).status == 0);
    REQUIRE(run_provost(
                fmt::format("bind {} -o {} --factors {}", vmod, binding, scratch.write("f.csv", "name,MA\nGuards,4\nLine,4\n")))
                .status == 0);
    const auto untouched = read_file(vmod);
    wait_for_title("Provost");
    press("ctrl+o");
    answer_file_dialog("Open", binding);
    wait_for_title("Thaw");
    add_kit_called("Movement");
    choose("Movement allowance", "movement allowance");
    screenshot("kit-on-binding");
    press("ctrl+s");
    wait_until("the binding to be saved", [] { return !workspace().project().is_modified(); });
    CHECK_THAT(open_source(binding).files.at("variant.xml"),
               Contains(R"(kit="movement")") && Contains(R"(allowance="factor_move")"));
    CHECK(read_file(vmod) == untouched);
}
