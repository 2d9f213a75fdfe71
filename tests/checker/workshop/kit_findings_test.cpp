// What a player reads when a kit refuses a move, or lets a short way of typing it pass.
#include "checker/workshop/selfplay.hpp"
#include "tests/support/small_game.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>

using namespace provost;
using namespace provost::testing;

namespace {

/// Blue's a and b stand next to r, at odds of 2 to 1, as Blue's combat phase starts.
const std::string to_battle = "blue: end-phase\n";

Module battle_with(const std::string& xml)
{
    return small_game_with(xml,
                           R"(at="0101"/>)"
                           "\n"
                           R"(<place counter="b" at="0106"/>)",
                           R"(at="0504"/><place counter="b" at="0405"/>)");
}

std::string battle_result(std::string_view effects)
{
    return fmt::format(R"(<use kit="results" amends="true"><result key="NE" {}/></use>)", effects);
}

} // namespace

TEST_CASE("A unit that the rules eliminated unasked is refused with the cause")
{
    const auto module = battle_with(R"(<use kit="zones-of-control" version="1"/>
        <action id="corner" by="always"><effect>
          piece("r"):move_to(space("0601")); piece("a"):move_to(space("0502"))
        </effect></action>)");
    const auto checked = small_play(module, to_battle + "blue: corner\nblue: attack r a [4]\nblue: end-phase\nred: move r 0602");
    CHECK(checked.findings.at(0).message == "r is not in play. It was eliminated, since it had no way to retreat.");
}

TEST_CASE("A decision that is passed over names the units among which it lay")
{
    const auto checked =
        small_play(battle_with(battle_result(R"(attacker="lose 1")")), to_battle + "blue: attack r a b [1]\nblue: end-phase");
    CHECK_THAT(checked.findings.at(0).message, Catch::Contains("a or b"));
}

TEST_CASE("A loss that only one unit could take may be named all the same, and gets a note")
{
    const auto checked =
        small_play(battle_with(battle_result(R"(attacker="lose 1")")), to_battle + "blue: attack r a [1]\nblue: lose a");
    CHECK(checked.verdict() == Verdict::legal);
    REQUIRE(checked.findings.size() == 1);
    CHECK(checked.findings[0].kind == Finding::Kind::note);
    CHECK(small_play(battle_with(""), to_battle + "blue: attack r a [1]\nblue: lose a").verdict() == Verdict::illegal);
}

TEST_CASE("Self-play settles a result that is carried out by hand")
{
    const auto module = battle_with(R"(<use kit="by-hand" version="1"/>)" + battle_result(R"(defender="by hand")"));
    int settled = 0;
    self_play(module, {.games = 40}, [&](const PlayedGame& game) {
        CHECK(game.dead_end == "");
        settled += game.log.find(": settled") != npos ? 1 : 0;
    });
    CHECK(settled > 0);
}

TEST_CASE("In self-play a referee deals no card to both sides")
{
    std::string cards = R"(<kind id="card"/><use kit="cards" version="1">
        <set kind="card" phases="blue-move red-move" size="2" drawing="referee"/>
        <hand side="blue" shown="blue-hand" deck="deck" discards="discards"/>
        <hand side="red" shown="red-hand" deck="deck" discards="discards"/></use>)";
    for (int number = 1; number <= 4; ++number)
        cards += fmt::format(R"(<counter id="c{}" kind="card"/>)", number);
    const auto module = small_game_with(cards, R"(<box id="reserve"/>)",
                                        R"(<box id="deck"/><box id="discards"/><box id="blue-hand"/><box id="red-hand"/>)");
    const auto report = self_play(module, {.games = 10, .turn_limit = 1}, [](const PlayedGame& game) {
        std::set<std::string> drawn;
        for (const auto* opening : {"blue: draw ", "red: draw "}) {
            const auto line = split(game.log.substr(game.log.find(opening)), '\n').front();
            drawn.merge(std::set<std::string>{line.substr(line.size() - 5, 2), line.substr(line.size() - 2)});
        }
        CHECK(drawn == std::set<std::string>{"c1", "c2", "c3", "c4"});
    });
    CHECK(report.games.size() == 10);
}

TEST_CASE("A bond bars a step among any number of units")
{
    std::string counters = R"(<use kit="zones-of-control" version="1"><set enter="free" bonds="true"/></use>)";
    std::string places = R"(<place counter="r" at="0302"/><place counter="r0" at="0304"/><place counter="a" at="0402"/>)";
    for (int number = 0; number < 40; ++number) {
        counters += fmt::format(R"(<counter id="r{}" kind="unit" side="red"><set strength="1"/></counter>)", number);
        places += number > 0 ? fmt::format(R"(<place counter="r{}" at="0601"/>)", number) : "";
    }
    const auto module = small_game_with(counters + R"(<scenario id="line">)" + places + "</scenario>");
    const auto checked = small_play(module, "@scenario line\nblue: move a 0303");
    REQUIRE(checked.findings.size() == 1);
    CHECK(checked.findings[0].rule == "zones.bonds");
    CHECK(broken_in(module, "@scenario line\nblue: move a 0403") == "");
}

TEST_CASE("A loss that makes the choice between results gets no note")
{
    const auto module = battle_with(battle_result(R"(attacker="lose 1 or retreat 1")"));
    const auto checked = small_play(module, to_battle + "blue: attack r a [1]\nblue: lose a");
    CHECK(brief(checked) == Words{});
}

TEST_CASE("Two dice that are written as one figure are refused with the way to write them")
{
    const auto module = battle_with(R"(<use kit="combat" amends="true"><set opposed="true" chart="duel" by="roll"/></use>
        <chart id="duel"><columns><key>Result</key></columns><row key="-5 or more"><cell>NE</cell></row></chart>)");
    CHECK(small_play(module, to_battle + "blue: attack r a [16]").findings.at(0).message ==
          "The move shows 1 die, and needs a further d6. Each die is written by itself, as in [1 6].");
}

TEST_CASE("An enemy next to a line of command does not cut it in a game with no zones")
{
    const auto module = battle_with(R"(<use kit="command-radius" version="1"><set phases="blue-move red-move"/>
        <leader radius="2"><where counter="a"/></leader></use>
        <scenario id="line"><place counter="a" at="0401"/><place counter="b" at="0403"/><place counter="r" at="0502"/></scenario>)");
    CHECK(ask(small_play(module, "@scenario line"), "piece('b').out_of_command and 'out' or 'in'") == "in");
}
