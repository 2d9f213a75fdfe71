#include "checker/script/rule_compiler.hpp"
#include "module-format/archive/disk.hpp"
#include "tests/editor/window/playing.hpp"
#include "tests/support/support.hpp"
#include "tests/support/vassal_log.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>

using namespace provost;
using namespace provost::editor;
using namespace provost::testing;
using Catch::Contains;

namespace {

/// The first row of a list in which some cell holds the text.
int row_with(const std::string& list, const std::string& text)
{
    auto& rows = window_named<wxListCtrl>(list);
    return on_screen([&] {
        for (int row = 0; row < rows.GetItemCount(); ++row) {
            for (int column = 0; column < rows.GetColumnCount(); ++column) {
                if (from_wx(rows.GetItemText(row, column)).find(text) != npos)
                    return row;
            }
        }
        return -1;
    });
}

} // namespace

TEST_CASE("a player teaches a VASSAL module by mouse, and answers the binding's questions")
{
    Scratch scratch;
    const auto own = scratch.path("own");
    std::filesystem::copy("samples/crossing", own, std::filesystem::copy_options::recursive);
    scratch.write("own/module.xml", replaced(read_file(own + "/module.xml"), "The Crossing", "Ford Fight"));
    const auto vmod = scratch.path("mail/of/april/ford.vmod");
    REQUIRE(run_provost("export " + own + " -o " + vmod).status == 0);
    const ModuleFiles files(own, {});
    const auto rules = compile_rules(files.module, {});
    VassalLog log(files, Game(*rules, rules->contents().scenarios.front()));
    log.take_counters_from(vassal::Package(vmod));
    // Two hexes, five hexes, and a nudge of the enemy.
    log.drag("blue", "b1", "0405").drag("blue", "b3", "0702").roll("blue", 3).drag("blue", "r3", "0802");
    const auto turn = scratch.write("mail/of/april/turn1.vlog", log.bytes());

    open_turn(turn, "Ford Fight: turn1.vlog");
    REQUIRE(row_with("digest", "5 hexes: Jäger: 0202 to 0702") == 3);
    CHECK(row_with("digest", "Moved to 0802") > row_with("digest", "whose they are is a guess"));
    choose_row("digest", 3);
    wait_until("the step to show",
               [] { return from_wx(dynamic_cast<wxTextCtrl&>(*shown_window("turn")).GetValue()).starts_with("Step 2"); });
    screenshot("digest");

    click("Teach the Rules…");
    wait_for_title("Teach the Rules");
    CHECK_THAT(text_of("units"), Contains("Blue: 4 units") && Contains("Red: 4 units"));
    choose_row("groups", row_with("groups", "Side=Red"));
    click("Not Units");
    CHECK_THAT(text_of("units"), Contains("Red: 0 units"));
    click("Red");
    CHECK_THAT(text_of("units"), Contains("Red: 4 units"));
    screenshot("teach-sides");

    click("Next");
    click("From a Spreadsheet…");
    answer_file_dialog("Choose the Spreadsheet",
                       scratch.write("units.csv", "Our units\n\nUnit;Strength;MA\nJäger;2;9\nHussars;2;6\n"));
    wait_for_title("Teach the Rules");
    CHECK_THAT(text_of("banner"), Contains("factors for 2 faces"));
    // All but the last are then given 2.
    drag({place_of_cell(0, 2), place_of_cell(3, 2), place_of_cell(6, 2)});
    type("2\n");
    screenshot("teach-factors");

    click("Next");
    fill_in("best case", "1/2");
    click("Add a Terrain…");
    wait_for_title("Add a Terrain");
    fill_in("Name", "Marsh");
    fill_in("Its lowest cost for any unit, or P for prohibited", "3");
    press("Return");
    wait_for_title("Teach the Rules");
    drag({place_of_space("0404"), place_of_space("0405"), place_of_space("0406")});
    screenshot("teach-terrain");

    click("Next");
    CHECK_THAT(text_of("binding"), Contains("A hex costs 1/2 where it is not painted as Marsh (3)"));
    click("covers moves");
    screenshot("teach-complete");
    click("Save and Judge");
    answer_file_dialog("Save the Binding", scratch.path("ford.pvar"));
    wait_until("the lesson to end",
               [] { return shown_window("Save and Judge") == nullptr && shown_window("banner") != nullptr; });

    // The marsh takes a whole allowance, so two hexes into it are too many; five at a half are 2.5; the nudge is a question.
    CHECK_THAT(text_of("verdict"), Contains("2 faults"));
    choose_row("findings", row_with("findings", "belongs to"));
    window_named("Accept All Like It");
    CHECK_THAT(text_of("turn"), Contains("This is a question"));
    click("turn");
    screenshot("question");
    click("Accept All Like It");
    wait_until("the question to be answered", [] { return shown_window("Accept All Like It") == nullptr; });
    CHECK_THAT(text_of("turn"), Contains("The binding accepts such a move"));
    close_game();

    CHECK_THAT(run_provost(fmt::format("check {} {} --variant {}", vmod, turn, scratch.path("ford.pvar"))).output,
               Contains(":1: illegal: The move costs at least 2.5") && Contains(":2: illegal: The move costs at least 2.5") &&
                   Contains(":4: note:"));
    CHECK(unzip(read_file(scratch.path("ford.pvar")), "ford.pvar").size() == 1);
}
