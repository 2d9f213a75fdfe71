#include "tests/editor/window/playing.hpp"
#include "tests/support/mail_game.hpp"

#include <fmt/core.h>

using namespace provost;
using namespace provost::editor;
using namespace provost::testing;
using Catch::Contains;

namespace {

void audit_as_director(const Scratch& scratch, const std::string& name)
{
    be_player(scratch, "director");
    click("Audit a Folder");
    answer_file_dialog("Choose the Folder of Games", scratch.path("games"));
    wait_for_title("Audit of " + name);
}

} // namespace

TEST_CASE("two players exchange dice and seal their turns, and the director audits the folder")
{
    Scratch scratch;
    be_player(scratch, "ann");
    click("New Game");
    wait_for_title("New Game");
    fill_in("Blue", "Ann");
    fill_in("Red", "Bob");
    on_screen([] { dynamic_cast<wxChoice&>(*shown_window("Dice")).SetStringSelection("exchange"); });
    screenshot("new-exchange");
    click("Start");
    wait_for_title("The Crossing: Ann and Bob");
    for (const auto& [from, to] : {std::pair("0304", "0504"), {"0207", "0607"}})
        drag_counter(from, to);
    for (const auto* space : {"0202", "0302", "0303", "0403"})
        click(place_of_space(space));
    click("Play");
    click("End Phase");
    for (const auto& [from, to] : {std::pair("0504", "0604"), {"0607", "0707"}}) {
        drag_counter(from, to);
        CHECK(text_of("Play") == "Declare");
        click("Play");
    }
    wait_for_line("blue: attack r1 b1 [?]\nblue: attack r2 b4 [?]\n");
    screenshot("declared");
    scratch.write("games/note.txt", "");
    send_turn(scratch.path("games/1.plog"));

    be_player(scratch, "bob");
    open_turn(scratch.path("games/1.plog"), "Ann and Bob");
    press("alt+End");
    CHECK_THAT(text_of("turn"), Contains("Your opponent waits for his dice"));
    send_turn(scratch.path("games/2.plog"));

    be_player(scratch, "ann");
    open_turn(scratch.path("games/2.plog"), "Ann and Bob");
    click("Roll for Move 5");
    wait_for_line("@roll 5 [");
    send_turn(scratch.path("games/3.plog"));

    audit_as_director(scratch, "games");
    CHECK(text_of("summary") == "1 game: 1 illegal.");
    CHECK_THAT(text_of("facts"), Contains("Dice: exchange, 1 batch") && Contains("Sealed by blue up to move 6") &&
                                     Contains("Sealed by red") && Contains("3.plog"));
    screenshot("audit");
    choose_row("audit findings", 0);
    wait_for_title("The Crossing: Ann and Bob");
    CHECK_THAT(text_of("turn"), Contains("Move 3: blue: move b3") && Contains("The path costs 6"));
    click("Let It Stand");
    wait_for_line("@waive director 3 allowance\n");
    press("ctrl+s");
    answer_file_dialog("Save the Log", scratch.path("games/4.plog"));
    press("ctrl+w");
    wait_for_title("Audit of games");
    press("F5");
    wait_until("the ruling to be read", [] { return shown_window("summary")->GetLabel() == "1 game: 1 incomplete."; });
    CHECK_THAT(text_of("facts"), Contains("@waive director 3"));
    on_screen([] { dynamic_cast<wxNotebook&>(*shown_window("audit")).SetSelection(1); });
    screenshot("audit-dice");
    press("ctrl+w");
}

TEST_CASE("a game starts from a tournament file, and its referee rolls, at once or when he is back")
{
    const bool away = GENERATE(false, true);
    Scratch scratch;
    RunningReferee referee;
    const auto run_as = [&](const std::string& name, const std::string& arguments) {
        const auto run = shell(fmt::format("XDG_DATA_HOME={} $PROVOST {}", scratch.path(name), arguments));
        INFO(run.output);
        REQUIRE(run.status == 0);
    };
    run_as("ann", "key");
    run_as("bob", "key");
    scratch.write("games/note.txt", "");
    run_as("director", fmt::format("tournament samples/crossing -o {0}games/tournament.xml --name 'Spring Open' --dice referee "
                                   "--referee {1} --referee-key {2} --player Ann={0}ann/provost/key.pub "
                                   "--player Bob={0}bob/provost/key.pub",
                                   scratch.path(), referee.url(), referee.key()));

    be_player(scratch, "ann");
    click("New Game");
    wait_for_title("New Game");
    click("Tournament…");
    answer_file_dialog("Choose the Tournament File", scratch.path("games/tournament.xml"));
    wait_for_title("New Game: Spring Open");
    fill_in("Blue", "Ann");
    fill_in("Red", "Bob");
    screenshot("new-tournament");
    click("Start");
    wait_for_title("The Crossing: Ann and Bob");
    CHECK_THAT(held_log(), Contains("@dice referee " + referee.url()));
    for (const auto& [from, to] : {std::pair("0304", "0504"), {"0207", "0607"}})
        drag_counter(from, to);
    click("End Phase");
    send_turn(scratch.path("games/1.plog"));

    be_player(scratch, "bob");
    open_turn(scratch.path("games/1.plog"), "Ann and Bob");
    press("alt+End");
    screenshot("referee-joined");
    send_turn(scratch.path("games/2.plog"));

    be_player(scratch, "ann");
    open_turn(scratch.path("games/2.plog"), "Ann and Bob");
    press("alt+End");
    if (away)
        referee.kill();
    drag_counter("0504", "0604");
    click("Play");
    if (away) {
        wait_for_line("blue: attack r1 b1 [?]\n");
        screenshot("referee-away");
        referee.start();
        click("Roll for Move 4");
    }
    wait_for_line("@roll 4 [");
    screenshot("referee-rolled");
    send_turn(scratch.path("games/3.plog"));

    audit_as_director(scratch, "Spring Open");
    CHECK(text_of("summary") == "1 game: 1 legal.");
    CHECK_THAT(text_of("facts"), Contains("Dice: referee at " + referee.url()) && Contains("1 receipt"));
    press("ctrl+w");
}
