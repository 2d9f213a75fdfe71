#include "module-format/archive/disk.hpp"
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
    on_screen([] { dynamic_cast<wxChoice&>(*shown_window("Dice")).SetStringSelection("Exchange: proven by mail"); });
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
    CHECK_THAT(text_of("turn"), Contains("Jäger moves to 0403") && Contains("The path costs 6"));
    click("Let It Stand");
    wait_for_line("@waive director 3 allowance\n");
    press("ctrl+s");
    answer_file_dialog("Save the Log", scratch.path("games/4.plog"));
    press("ctrl+w");
    wait_for_title("Audit of games");
    press("F5");
    wait_until("the ruling to be read", [] { return shown_window("summary")->GetLabel() == "1 game: 1 incomplete."; });
    CHECK_THAT(text_of("facts"), Contains("@waive director 3"));
    on_screen([] { dynamic_cast<wxNotebook&>(*shown_window("audit")).SetSelection(2); });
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

TEST_CASE("a director sets up a round robin, pairs it, forfeits a game and publishes the standings, all in the window")
{
    Scratch scratch;
    scratch.write("games/note.txt", "");
    be_player(scratch, "director");
    press("alt+p r");
    wait_for_title("The Tournament's Game");
    on_screen([] {
        auto& games = dynamic_cast<wxListBox&>(*wxWindow::FindFocus());
        games.SetStringSelection("The Crossing 1.2");
    });
    press("Return");
    answer_file_dialog("Choose a Folder for Its Games", scratch.path("games"));
    wait_for_title("New Tournament");
    fill_in("Name", "Spring Open");
    on_screen([] { dynamic_cast<wxChoice&>(*shown_window("Pairing")).SetStringSelection("Round robin"); });
    click("Entrants");
    for (const auto* name : {"Ann", "Bob", "Cy", "Di", "Ed"}) {
        type(name);
        press("Return");
    }
    screenshot("new-event");
    click(on_screen([] {
        return wxGetTopLevelParent(shown_window("Entrants"))->FindWindow(wxID_OK)->GetScreenPosition() + wxPoint(12, 12);
    }));
    wait_for_title("Audit of Spring Open");
    press("ctrl+p");
    wait_for_title("Pair Round 1");
    fill_in("Deadline", "2099-03-01");
    press("Return");
    wait_for_title("Audit of Spring Open");
    CHECK_THAT(text_of("banner"), Contains("Round 1 is paired"));

    choose_row("results", 0);
    wait_for_title("The Crossing: Bob and Ed");
    press("alt+p f");
    wait_for_title("Forfeit the Game");
    screenshot("forfeit");
    press("Return");
    wait_for_line("@forfeit director 0 blue\n");
    press("ctrl+s");
    answer_file_dialog("Save the Log", scratch.path("games/ruled.plog"));
    press("ctrl+w");
    wait_for_title("Audit of Spring Open");
    press("F5");
    wait_until("the forfeit to count",
               [] { return dynamic_cast<wxListCtrl&>(*shown_window("results")).GetItemText(0, 4) == to_wx("0–1"); });
    screenshot("standings");
    press("alt+t s");
    answer_file_dialog("Save the Standings", scratch.path("table.csv"));
    CHECK_THAT(text_of("banner"), Contains("Saved"));
    CHECK_THAT(read_file(scratch.path("table.csv")), Contains("Ed,1,1,0,0,0,0,0"));
    press("ctrl+w");
}
