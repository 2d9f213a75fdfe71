#include "checker/script/rule_compiler.hpp"
#include "module-format/archive/disk.hpp"
#include "tests/editor/window/playing.hpp"
#include "tests/support/support.hpp"
#include "tests/support/vassal_log.hpp"

#include <catch2/catch.hpp>

using namespace provost;
using namespace provost::editor;
using namespace provost::testing;
using Catch::Contains;

TEST_CASE("a VASSAL log is reviewed on its module's art, and the module is imported and exported")
{
    Scratch scratch;
    // Under another name, so that the sample with its rules is not taken for it.
    const auto own = scratch.path("own");
    std::filesystem::copy("samples/crossing", own, std::filesystem::copy_options::recursive);
    scratch.write("own/module.xml", replaced(read_file(own + "/module.xml"), "The Crossing", "River Fight"));
    REQUIRE(run_provost("export " + own + " -o " + scratch.path("mail/of/march/river.vmod")).status == 0);
    const ModuleFiles files(own, {});
    const auto rules = compile_rules(files.module, {});
    VassalLog log(files, Game(*rules, rules->contents().scenarios.front()));
    log.take_counters_from(vassal::Package(scratch.path("mail/of/march/river.vmod")));
    log.drag("blue", "b1", "0504").drag("blue", "b3", "0702").drag("blue", "b2", "0505");
    const auto first = scratch.write("mail/of/march/turn1.vlog", log.bytes());
    log.drag("blue", "b4", "0208").start_again();
    const auto second = scratch.write("mail/of/march/turn2.vlog", log.drag("blue", "b2", "0506").bytes());

    open_turn(first, "River Fight: turn1.vlog");
    CHECK_THAT(text_of("turn"), Contains("No rules are attached"));
    click("Choose the Rules…");
    wait_for_title("Rules");
    press("Down Return");
    wait_for_title("Settings");
    fill_in("The marker that gives its movement allowance", "movement");
    press("Return");
    wait_for_title("River Fight");
    CHECK_THAT(text_of("verdict"), Contains("Illegal") && Contains("1 fault"));
    press("F8");
    CHECK_THAT(text_of("turn"), Contains("moves Jäger from 0202 to 0702") && Contains("at least 5 hexes") && Contains("Rule B1"));
    screenshot("vassal");

    press("ctrl+o");
    answer_file_dialog("Open a Turn", second);
    wait_for_title("Another Log");
    press("alt+a");
    wait_for_title("turn2.vlog");
    CHECK_THAT(text_of("turn"), Contains("Hussars was in 0207 and starts in 0208"));
    close_game();

    press("alt+f l");
    answer_file_dialog("Import a VASSAL Module", scratch.path("mail/of/march/river.vmod"));
    wait_for_title("Imported");
    CHECK_THAT(text_of("left out"), Contains("dice buttons"));
    screenshot("imported");
    press("Return");
    wait_for_title("River Fight");
    press("alt+f t");
    answer_file_dialog("Export for VASSAL", scratch.path("again.vmod"));
    wait_for_title("Exported");
    press("Return");
    CHECK(vassal::Package(scratch.path("again.vmod")).build().slots.size() == 8);
}

TEST_CASE("the reviewer picks on the map which attack a roll was for, and saves the reading")
{
    Scratch scratch;
    be_player(scratch, "reviewer");
    const ModuleFiles files("samples/crossing", {});
    const auto rules = compile_rules(files.module, {});
    VassalLog log(files, Game(*rules, rules->contents().scenarios.front()));
    REQUIRE(run_provost("export samples/crossing -o " + scratch.path("elsewhere/far/crossing.vmod")).status == 0);
    log.take_counters_from(vassal::Package(scratch.path("elsewhere/far/crossing.vmod")));
    // A 6 is DR for both together, and NE for either alone.
    log.drag("blue", "b1", "0504").drag("blue", "b2", "0505").roll("blue", 6);
    open_turn(scratch.write("mail/of/march/turn1.vlog", log.bytes()), "turn1.vlog");
    press("F8");
    CHECK_THAT(text_of("turn"), Contains("This roll fits") && Contains("1st Foot and 2nd Foot attack Guards"));
    screenshot("vassal-pick");
    click("It Was This");
    window_named("Forget the Pick");
    CHECK_THAT(text_of("verdict"), Contains("Legal"));
    click("Save the Reading…");
    answer_file_dialog("Save the Reading", scratch.path("read.plog"));
    wait_until("the reading to be saved", [&] { return std::filesystem::exists(scratch.path("read.plog")); });
    CHECK_THAT(read_file(scratch.path("read.plog")), Contains("blue: attack r1 b1 b2 [6]"));
    close_game();
}

TEST_CASE("the reviewer answers a rule's question about a step, and can take the answer back")
{
    Scratch scratch;
    be_player(scratch, "reviewer");
    const auto own = scratch.path("mail/of/march/crossing");
    save_folder(read_folder("samples/crossing"), own);
    save_file(own + "/module.xml",
              replaced(replaced(read_file(own + "/module.xml"), "The Crossing", "Watched Crossing"), "</module>", R"xml(
        <action id="seen" by="always"><param id="unit" type="piece" optional="true"/></action>
        <rule id="orders" cite="9.1"><text>The Hussars move only on a written order.</text>
          <judgment on="seen" when="unit == piece('b4')" message="Had the Hussars a written order?"/></rule>
        <vassal><watch what="move" action="seen"/></vassal></module>)xml"));
    const ModuleFiles files(own, {});
    const auto rules = compile_rules(files.module, {});
    VassalLog log(files, Game(*rules, rules->contents().scenarios.front()));
    open_turn(scratch.write("mail/of/march/turn1.vlog", log.drag("blue", "b4", "0208").bytes()), "turn1.vlog");
    press("F8");
    CHECK_THAT(text_of("turn"), Contains("Had the Hussars a written order?"));
    screenshot("vassal-question");
    click("No");
    window_named("Forget the Answer");
    CHECK_THAT(text_of("verdict"), Contains("Illegal"));
    click("Forget the Answer");
    click("Yes");
    window_named("Forget the Answer");
    CHECK_THAT(text_of("verdict"), Contains("Legal"));
    close_game();
}
