#include "editor/widgets/commands.hpp"
#include "module-format/archive/disk.hpp"
#include "tests/editor/window/playing.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>
#include <sodium.h>
#include <wx/notebook.h>

using namespace provost;
using namespace provost::editor;
using namespace provost::testing;
using Catch::Contains;

namespace {

/// Every die then shows its highest face. The program has no such switch, so this goes beneath it.
void load_dice()
{
    static auto loaded = randombytes_sysrandom_implementation;
    loaded.uniform = [](std::uint32_t count) { return count - 1; };
    randombytes_set_implementation(&loaded);
}

void pick_listed(int row)
{
    auto& list = window_named("counters");
    click(on_screen([&] { return list.GetScreenPosition() + list.FromDIP(wxPoint(30, CounterList::row_height * row + 30)); }));
}

void follow_link(const std::string& name, const std::string& words)
{
    auto& box = window_named<wxTextCtrl>(name);
    click(on_screen(
        [&] { return box.ClientToScreen(box.PositionToCoords(box.GetValue().Find(to_wx(words)) + 2)) + wxPoint(2, 8); }));
}

void play_blues_first_turn()
{
    click("New Game");
    wait_for_title("New Game");
    fill_in("Blue", "Ann");
    fill_in("Red", "Bob");
    screenshot("new-game");
    const auto asks_for_referee = [] { return shown_window("Referee's address")->IsEnabled(); };
    CHECK(!on_screen(asks_for_referee));
    on_screen([] { shown_window("Dice")->SetFocus(); });
    press("End");
    wait_until("the referee's address can be typed", asks_for_referee);
    press("Home");
    wait_until("it is greyed out again", [&] { return !asks_for_referee(); });
    click("Standing orders");
    click("Start");
    wait_for_title("The Crossing: Ann and Bob");

    click(place_of_space("0304"));
    screenshot("reach");
    drag_counter("0304", "0504");
    wait_for_line("blue: move b1 0404 0504\n");

    // A path of his own, which is not the cheapest.
    for (const auto* space : {"0305", "0306", "0405", "0505"})
        click(place_of_space(space));
    fill_in("comment", "By the south");
    click("Play");
    wait_for_line("blue: move b2 0306 0405 0505\n  # By the south\n");

    drag_counter("0207", "0407");
    wait_for_line("blue: move b4");
    press("ctrl+z");
    CHECK_THAT(held_log(), !Contains("move b4"));

    // Three woods cost 6.
    for (const auto* space : {"0202", "0302", "0303", "0403"})
        click(place_of_space(space));
    CHECK_THAT(text_of("forecast"), Contains("The path costs 6, and Jäger has 4.") && Contains("Rule 2.2"));
    CHECK(text_of("Play") == "Play Anyway");
    screenshot("illegal");
    click("Play");
    wait_for_line("blue: move b3 0302 0303 0403\n  # Played on purpose against rule 2.2 (allowance).\n");

    click("End Phase");
    for (const auto* space : {"0604", "0504", "0505"})
        click(place_of_space(space));
    CHECK_THAT(text_of("forecast"), Contains("Odds 1:1") && Contains("less 1 for the river (3.5)") &&
                                        Contains("doubled for the town (3.4)") && Contains("AE (33%), NE (50%), DR (17%)"));
    screenshot("attack");
    click("Play");
    wait_for_line("blue: attack r1 b1 b2 [6] => outcome=DR\n");
    press("ctrl+z");
    CHECK_THAT(text_of("banner"), Contains("Move 5 rolled dice"));
}

void review_blues_fault()
{
    CHECK_THAT(text_of("turn"), Contains("5 new moves, 1 with dice: 1 needs a look.") && Contains("the Guards must retreat"));
    CHECK(text_of("situation") == "Your turn");
    screenshot("briefing");
    press("alt+Right");
    CHECK_THAT(text_of("turn"), Contains("1st Foot moves to 0504."));
    CHECK_THAT(text_of("verdict"), Contains("Illegal") && Contains("1 fault"));
    press("alt+Right");
    CHECK_THAT(text_of("turn"), Contains("2nd Foot") && Contains("By the south") && Contains("breaks no rule"));
    press("alt+Home");
    click("Next Finding");
    CHECK_THAT(text_of("turn"), Contains("Jäger moves") && Contains("A unit spends no more than its movement allowance.") &&
                                    Contains("The path costs 2 + 2 + 2 = 6"));
    const auto marks = on_screen([] {
        auto& canvas = dynamic_cast<MapCanvas&>(*shown_window("map"));
        Words ids;
        for (const auto& spaces : {canvas.scene().arrows.at(0), canvas.scene().flagged}) {
            for (const auto space : spaces)
                ids.push_back(canvas.sheet().board()[space].id);
        }
        return ids;
    });
    CHECK(marks == Words{"0202", "0302", "0303", "0403", "0403"});
    screenshot("review");
    follow_link("turn", "Rule 2.2");
    fill_in("rule search", "town");
    CHECK_THAT(text_of("rulebook"), Contains("3.4   A town doubles") && Contains("Variant: Nightfall") && !Contains("2.2"));
    screenshot("rules");
    on_screen([] { dynamic_cast<wxNotebook&>(*shown_window("boards")).SetSelection(0); });
    click("Let It Stand");
    wait_for_line("@waive red 3 allowance\n");
    CHECK_THAT(text_of("verdict"), Contains("Legal"));
}

} // namespace

TEST_CASE("two players play two turns of The Crossing through files, and a fault is found on review")
{
    load_dice();
    Scratch scratch;
    be_player(scratch, "ann");
    play_blues_first_turn();
    send_turn(scratch.path("1.plog"));

    be_player(scratch, "bob");
    open_turn(scratch.path("1.plog"), "Ann");
    review_blues_fault();
    press("alt+End");
    CHECK_THAT(text_of("turn"), Contains("The Guards must retreat"));
    screenshot("retreat");
    drag_counter("0604", "0705");
    wait_for_line("red: retreat r1 0705\n");
    send_turn(scratch.path("2.plog"));

    be_player(scratch, "ann");
    open_turn(scratch.path("2.plog"), "Ann");
    CHECK_THAT(text_of("turn"), Contains("The Guards retreat to 0705."));
    press("alt+End");
    click("End Phase");
    send_turn(scratch.path("3.plog"));

    // Red's turn goes by the clipboard, as the text of a mail.
    be_player(scratch, "bob");
    open_turn(scratch.path("3.plog"), "Ann");
    press("alt+End");
    drag_counter("0905", "0704");
    click("End Phase");
    click("End Phase");
    press("ctrl+shift+c");
    const auto mail = on_screen(clipboard_text);
    CHECK_THAT(mail, Catch::StartsWith("@after 7 ") && Contains("red: move r4 0804 0704"));
    close_game();

    be_player(scratch, "ann");
    on_screen([&] { set_clipboard_text("Hi Ann,\n\n> " + join(split(mail, '\n'), "\r\n> ") + "\nBob"); });
    press("ctrl+shift+v");
    wait_for_title("Ann");
    CHECK_THAT(text_of("turn"), Contains("3 new moves: no rule is broken."));
    press("alt+End");
    CHECK(text_of("moment") == "Turn 2, Blue Movement");
    drag_counter("0504", "0604");
    click("End Phase");
    click("End Phase");
    send_turn(scratch.path("5.plog"));

    be_player(scratch, "bob");
    open_turn(scratch.path("5.plog"), "Ann");
    press("alt+End");
    click("End Phase");
    click("End Phase");
    CHECK(text_of("moment") == "Turn 3, Blue Movement");
    send_turn(scratch.path("6.plog"));

    const auto check = [&](const std::string& files) { return run_provost("check samples/crossing --trust " + files); };
    CHECK_THAT(check(scratch.path("1.plog")).output, Contains("illegal: The path costs 6") && Contains("1 fault"));
    CHECK_THAT(check(scratch.path("[1-6].plog")).output, Contains("legal: 15 moves, 0 faults, 0 unchecked, 1 note."));

    // Ann sends a log in which her first move was another.
    auto forged = replaced(read_file(scratch.path("1.plog")), "b1 0404 0504", "b1 0403 0504");
    forged.erase(forged.find("@end"));
    open_turn(scratch.write("forged.plog", forged), "The Copies Differ");
    screenshot("differ");
    press("alt+s");
    wait_for_title("Ann");
    CHECK_THAT(text_of("banner"), Contains(R"("blue: move b1 0403 0504" where the earlier copy has "blue: move b1 0404 0504")"));
    CHECK_THAT(held_log(), Contains("b1 0404 0504") && Contains("@end 15"));
}

TEST_CASE("standing orders make a turn one mail, which goes to the mail program, and the opponent resigns")
{
    load_dice();
    Scratch scratch;
    stand_in_for_mail_program(scratch.path("mail"));
    be_player(scratch, "ann");
    click("New Game");
    wait_for_title("New Game");
    fill_in("Blue", "Ann <b>&");
    fill_in("Red", "Bob");
    click("Start");
    wait_for_title("The Crossing: Ann <b>& and Bob");
    press("ctrl+d");
    wait_for_title("Standing Orders");
    screenshot("orders");
    on_screen([] { dynamic_cast<wxChoice&>(*shown_window("Retreat")).SetStringSelection("Ask me"); });
    press("Return");
    wait_for_line("@order blue 0 retreat=ask\n");
    drag_counter("0304", "0504");
    click(place_of_space("0305"));
    fill_in("path", "0505");
    press("Return Return");
    wait_for_line("blue: move b2 0404 0505\n");
    click("End Phase");
    for (const auto* space : {"0604", "0504", "0505"})
        click(place_of_space(space));
    click("Play");
    wait_for_line("red by blue: retreat r1 0704\n");
    screenshot("rolled");
    click("End Phase");
    CHECK(text_of("situation") == "Send your turn to Bob (Red)");
    click("End the Turn");
    wait_for_title("End the Turn");
    screenshot("send");
    click("By My Mail Program");
    wait_until("the mail program", [&] {
        return std::filesystem::exists(scratch.path("mail")) && read_file(scratch.path("mail")).ends_with(".plog\n");
    });
    const auto words = split(trim(read_file(scratch.path("mail"))), '\n');
    CHECK_THAT(join(words, "|"), Contains("--subject|The Crossing: Ann <b>& and Bob. Turn 1, Red Movement|--attach|"));
    CHECK(text_of("situation") == "Waiting for Bob (Red)");
    press("ctrl+g");
    wait_for_title("My Games");
    screenshot("my-games");
    press("Escape");
    wait_for_title("The Crossing");
    close_game();

    be_player(scratch, "bob");
    open_turn(words.back(), "Ann");
    CHECK_THAT(text_of("verdict"), Contains("Legal"));
    click("Play It Through");
    wait_until("the turn to be played through", [] { return board_logic().is_present(); });
    press("alt+p r");
    wait_for_title("Resign the Game");
    press("Return");
    wait_for_line("@resign red 6\n");
    CHECK_THAT(text_of("turn"), Contains("won by Blue: Red resigned"));
}

TEST_CASE("a card and a reaction are played in For the People")
{
    load_dice();
    Scratch scratch;
    be_player(scratch, "north");
    open_turn(scratch.write("0.plog", "@provost 1\n@module for-the-people\n@scenario war\n"), "For the People");
    screenshot("cards-start");
    // The button goes when it is pressed, and the keys must still be heard.
    click("Recruit");
    press("Escape");
    wait_until("the draft to be dropped", [] { return board_logic().draft() == nullptr; });
    click("Activate a General");
    CHECK(text_of("counters heading") == "Choose the card");
    screenshot("cards");
    const auto card = on_screen(
        [] { return board_logic().shown().position()[pieces_among(board_logic().draft()->options(0).candidates).at(1)].id; });
    pick_listed(1);
    click(place_of_space("cairo"));
    click("Play");
    wait_for_line(fmt::format("union: activate {} grant\n", card));
    drag_counter("cairo", "donelson");
    fill_in("sp", "5");
    click("Play");
    wait_for_line("union: move grant 5 donelson\n");
    CHECK_THAT(text_of("turn"), Contains("Confederacy may") && Contains("respond"));
    screenshot("cards-offer");
    send_turn(scratch.path("1.plog"));

    be_player(scratch, "south");
    open_turn(scratch.path("1.plog"), "For the People");
    press("alt+End");
    click("Play a Response");
    const auto response = on_screen(
        [] { return board_logic().shown().position()[pieces_among(board_logic().draft()->options(0).candidates).at(0)].id; });
    pick_listed(0);
    screenshot("cards-response");
    click("Play");
    wait_for_line(fmt::format("confederacy: respond {}\n", response));
    send_turn(scratch.path("2.plog"));
    CHECK_THAT(run_provost("check samples/for-the-people " + scratch.path("2.plog")).output,
               Contains("legal: 3 moves, 0 faults, 0 unchecked") && Contains("Union must fight"));
}

TEST_CASE("a drag on a stack takes the counter that was just activated, and a double click plays once")
{
    Scratch scratch;
    const auto campaign = split(read_file("samples/civil-war-cavalry/logs/campaign.plog"), '\n');
    open_turn(scratch.write("0.plog", join({campaign.begin(), campaign.begin() + 12}, "\n")), "Cavalry");
    press("alt+End");
    const auto cairo = on_screen([] { return board_logic().shown().rules().spaces_named("Cairo").at(0); });
    click("Activate");
    click(place_of_space(cairo));
    const auto activated = on_screen([] { return board_logic().draft()->move().args.at(0); });
    const auto moves = on_screen([] { return board_logic().match().checked().moves; });
    const auto play = middle_of("Play");
    shell(fmt::format("xdotool mousemove {} {} click --repeat 2 --delay 120 1", play.x, play.y));
    drag_counter(cairo, on_screen([&] {
                     return board_logic()
                         .shown()
                         .rules()
                         .board()[board_logic()
                                      .shown()
                                      .rules()
                                      .board()[board_logic().shown().rules().board().find(cairo).value()]
                                      .neighbors.at(0)]
                         .id;
                 }));
    CHECK(on_screen([] { return board_logic().match().checked().moves; }) == moves + 1);
    CHECK(on_screen([&] { return board_logic().draft()->move().args.at(0) == activated; }));
}

TEST_CASE("a designer playtests an unsaved edit, and makes an example of it")
{
    click("crossing");
    wait_for_title("crossing.pmod");
    on_screen([] {
        const auto& project = workspace().project();
        const auto jaeger = project.children_of(project.root(), "counter").at(2);
        workspace().edit("Speed up", jaeger,
                         [&](Transaction& transaction) { assign(transaction[jaeger.address], "movement", "6"); });
    });
    press("F6");
    wait_for_title("Playtest");
    for (const auto* space : {"0202", "0302", "0303", "0403"})
        click(place_of_space(space));
    press("Return");
    wait_for_line("blue: move b3 0302 0303 0403\n");
    CHECK_THAT(text_of("verdict"), Contains("Legal"));
    const auto examples = [] { return on_screen([] { return workspace().project().module()->examples; }); };
    const auto before = examples().size();
    click("Make an Example");
    REQUIRE(examples().size() == before + 1);
    const auto all = examples();
    const auto made = std::ranges::find(all, "Turn 1, Blue Movement: blue: move b3 0302 0303 0403", &Example::name);
    REQUIRE(made != all.end());
    CHECK(made->asserts.at(0).text == R"(piece("b3").at == space("0403"))");

    // Without the edit, the same move is judged afresh.
    on_screen([] {
        workspace().undo();
        workspace().undo();
        send_command(&main_window(), id_playtest);
    });
    wait_until("the verdict to change", [] { return board_logic().match().checked().verdict() == Verdict::illegal; });
}

TEST_CASE("a player is asked about a roll that is taken back, and moves his game to the newer module")
{
    Scratch scratch;
    const auto log = scratch.path("game.plog");
    const auto play_as = [&](const std::string& user, const std::string& lines, const std::string& options) {
        shell(fmt::format(R"(printf '{}' | XDG_DATA_HOME={} "$PROVOST" play samples/crossing/earlier/1.0.pmod {} {})", lines,
                          scratch.path(user), log, options));
    };
    play_as("ann", R"(move b1 0404 0504\nmove b2 0404 0505\nend-phase\nattack r1 b1 b2 [6]\n)",
            "--as blue --player blue=Ann --player red=Bob");
    play_as("bob", R"(@rewind red 4\n)", "--as red");
    be_player(scratch, "ann");
    open_turn(log, "Ann and Bob");
    press("alt+End");
    CHECK_THAT(text_of("turn"), Contains("Red asks to take back the dice of move 4 [6]. Do you agree?"));
    screenshot("asked");
    click("Refuse");
    wait_for_line("@refuse blue 4\n");
    CHECK_THAT(text_of("turn"), Contains("The Guards must retreat"));

    press("alt+g v");
    wait_for_title("Move to Another Version");
    screenshot("upgrade");
    press("Return");
    wait_for_line("@upgrade blue 4 crossing 1.2 ");
    const auto reply = scratch.path("reply.plog");
    send_turn(reply);

    be_player(scratch, "bob");
    open_turn(reply, "Ann and Bob");
    press("alt+End");
    CHECK_THAT(text_of("turn"), Contains("Blue asks to move the game to version 1.2"));
    click("Refuse");
    wait_for_line("@upgrade red 4 crossing 1.0 ");
    const auto last = scratch.path("last.plog");
    send_turn(last);
    CHECK_THAT(run_provost("check samples/crossing " + last).output,
               Contains("The Crossing 1.0") && Contains("\nlegal: 4 moves"));
}
