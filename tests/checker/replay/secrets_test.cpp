// Secret set-ups and hands in a mailed game: what the opponent can learn of them, and what their owner can change.
#include "checker/referee/http.hpp"
#include "checker/report/report.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/xml/source.hpp"
#include "tests/support/mail_game.hpp"

#include <catch2/catch.hpp>
#include <fmt/format.h>

using namespace provost;
using namespace provost::testing;
using Catch::Contains;

TEST_CASE("peek and swap: a secret set-up is in nothing that the opponent gets, and opens only as it was committed")
{
    const auto mode = GENERATE(DiceMode::table, DiceMode::exchange, DiceMode::referee);
    const auto module = open_module("samples/crossing", {"samples/crossing/ambush.xml"});
    const auto referee = mode == DiceMode::referee ? std::make_unique<RunningReferee>() : nullptr;
    MailGame game(module, mode, referee.get(), {"dawn", {{"ambush"}}});
    game.send();
    const std::string place = GENERATE("0806", "0805");
    game.play("hide r3 " + place);
    CHECK(game.match().own_secrets().at(1) == "red: hide r3 " + place);
    game.send();
    CHECK(game.match().own_secrets().empty());
    Scratch scratch;
    const auto run = run_provost(fmt::format("check samples/crossing --variant samples/crossing/ambush.xml {} --state --html {}",
                                             scratch.write("g.plog", game.log()), scratch.path("page.html")));
    CHECK(run.status == 3);
    const auto page = read_file(scratch.path("page.html"));
    for (const auto& text : {game.log(), run.output, page.substr(0, page.find("<img")) + page.substr(page.find("<details"))})
        CHECK_FALSE(contains(split_words(replaced(text + " <", "<", " <")), place));
    game.play("end-phase\nend-phase");
    game.send();
    game.play("spring r3");
    game.send();
    // It is judged once it is open, and 0805 is no woods.
    const auto checked = game.check(game.log());
    CHECK(place_of(checked, "r3") == place);
    CHECK(checked.verdict() == (place == "0806" ? Verdict::legal : Verdict::illegal));
    const auto swapped = game.check(game.sealed_by("red", replaced(game.log(), " " + place + "\n", " 0302\n")));
    CHECK_THAT(TextReport(false).of_check(swapped, false), Contains("tampered: This is not what red committed to in move 1."));
}

TEST_CASE("the referee deals hands that only their owners see, with no card twice")
{
    const auto module = open_module("samples/for-the-people", {"samples/for-the-people/secret-hands.xml"});
    RunningReferee referee;
    MailGame game(module, DiceMode::referee, &referee, {"war", {{"secret-hands", "operations-queue"}}});
    const auto hand = [&] {
        return split_words(
            game.match().own_secrets().begin()->second.substr(game.match().own_secrets().begin()->second.find("draw") + 4));
    };
    std::string replies;
    game.line = [&](const std::string& url, const std::string& request) {
        return replies += post_to_referee(url, request), replies.substr(replies.rfind('{'));
    };
    game.send();
    game.send();
    const auto undrawn = game.log();
    game.play("draw");
    const auto north = hand();
    game.send();
    game.play("draw");
    const auto south = hand();
    game.send();
    REQUIRE(north.size() == 4);
    for (const auto& card : north) {
        CHECK_FALSE(contains(south, card));
        CHECK_THAT(game.log() + replies + run_provost("referee --journal --data " + referee.folder()).output, !Contains(card));
    }
    CHECK(game.check(game.log()).verdict() == Verdict::incomplete);
    const auto drawn = game.log();
    game.play("show " + north[0]);
    CHECK_THAT(game.log(), !Contains("@open") && !Contains(north[1]));
    game.play(fmt::format("show {} {}", north[1], north[2]));
    game.play((north[3] == "emancipation" ? "event " : "pass ") + north[3]);
    game.send();
    CHECK_THAT(game.log(), Contains("@open union 1 "));
    CHECK_THAT(TextReport(false).of_check(game.check(game.log()), false), !Contains("did not draw") && !Contains("tampered"));

    game.open("union", drawn);
    game.play("pass " + south[0]);
    game.match().reveal(1);
    game.send();
    CHECK_THAT(TextReport(false).of_check(game.check(game.log()), false), Contains("illegal: The Union did not draw"));
    const auto chosen = game.check(game.sealed_by("union", undrawn + "union: draw ops1a ops1b ops1c ops1d\n"));
    CHECK_THAT(TextReport(false).of_check(chosen, false), Contains("tampered: This game has a referee, who did not deal these."));
}

TEST_CASE("a secret action can change nothing that the opponent sees")
{
    const auto checked = play(
        "blue: plan 0404\n",
        R"(<action id="plan"><param id="goal" type="space" secret="true"/><effect>piece("b1"):move_to(goal)</effect></action>)");
    CHECK(place_of(checked, "b1") == "0304");
    CHECK_THAT(checked.findings.at(0).message, Contains("may only set the secret properties"));
}
