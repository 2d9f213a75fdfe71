#include "checker/replay/check.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>

using namespace provost;
using namespace provost::testing;

namespace {

const std::string diary = R"(<property of="game" id="diary" type="text"/>
    <script>function jot(word) game.diary = game.diary .. word .. " " end</script>
    <event id="jot" params="word"/><rule id="jotting"><then on="jot">jot(word)</then></rule>)";

/// Red may fire at each step of a march; a 6 stops it.
const std::string ambush = R"(
    <action id="march"><param id="unit" type="piece"/><param id="path" type="path" of="unit"/><effect>walk(unit, path)</effect></action>
    <action id="fire" during="decision"><effect>if roll(6) == 6 then halt(asked.target) end</effect></action>
    <rule id="ambush"><then on="step">offer(side("red"), "fire", { target = unit })</then></rule>
    <rule id="no-woods"><ensure on="march">unit.at.terrain ~= "woods"</ensure></rule>)";

} // namespace

TEST_CASE("Nested work comes first and other work in the order it was added")
{
    const auto checked = play("blue: begin\nred: answer", diary + R"(
        <action id="begin"><effect>decide(side("red"), "answer") later("jot", "c") later("jot", "d") emit("jot", "a")</effect></action>
        <action id="answer" during="decision"><effect>later("jot", "b")</effect></action>)");
    CHECK(brief(checked).empty());
    CHECK(ask(checked, "game.diary") == "a b c d ");
}

TEST_CASE("A walk goes a step at a time and its ensure waits for the end")
{
    const std::string march = "blue: march b3 0302 0301\n";
    const auto waiting = play(march, ambush);
    CHECK(brief(waiting).empty());
    CHECK(place_of(waiting, "b3") == "0302");
    const auto through = play(march + "red: fire [5]\nred: decline", ambush);
    CHECK(brief(through).empty());
    CHECK(place_of(through, "b3") == "0301");
    const auto halted = play(march + "red: fire [6]", ambush);
    CHECK(brief(halted) == Words{"1 illegal no-woods"});
    CHECK(place_of(halted, "b3") == "0302");
}

TEST_CASE("An offer cannot be passed over unless a standing order declines it")
{
    const std::string march = "blue: march b3 0302 0301\nblue: end-phase\n";
    CHECK(brief(play(march, ambush)) == Words{"2 illegal provost/decision"});
    const auto ordered = play("@order red 0 decline fire\n" + march, ambush);
    CHECK(brief(ordered).empty());
    CHECK(place_of(ordered, "b3") == "0301");
    CHECK(brief(play("@order red 0 decline\n@order red 0 none\n" + march, ambush)) == Words{"4 illegal provost/decision"});
}

TEST_CASE("The sequence repeats rounds and shares phases and ends the game")
{
    const auto xml = diary + R"(
        <property of="game" id="count" type="integer" reset="turn"/>
        <sequence turns="2">
          <phase id="dawn"/>
          <round id="pulses" while="game.count ~= 2" times="5"><phase id="blue-move" side="blue"/><phase id="red-move" when="false" side="red"/></round>
          <phase id="blue-combat" side="blue red"/>
          <phase id="red-combat" acting="game.turn == 2 and side('red') or nil"/>
        </sequence>
        <rule id="notes">
          <then on="phase-start">jot(game.phase .. game.round)</then>
          <then on="phase-end" during="blue-move">game.count = game.count + 1</then>
          <then on="turn-end">jot("end" .. game.count)</then>
          <then on="game-start">schedule(2, "jot", "due")</then>
          <then on="game-end">end_game(side("red"), "Time is up.")</then>
        </rule>)";
    const std::string turn = "blue: end-phase\nblue: end-phase\nred: end-phase\nblue: end-phase\n";
    const auto checked = play(turn + turn + "red: end-phase\nblue: end-phase", xml);
    const std::string phases = "dawn0 blue-move1 blue-move2 blue-combat0 red-combat0 end2 ";
    CHECK(ask(checked, "game.diary") == phases + "due " + phases);
    CHECK(ask(checked, "game.winner") == "red");
    CHECK(brief(checked) == Words{"10 illegal provost/phase"});
}

TEST_CASE("Pieces made in play can be named in the log and a rewind unmakes them")
{
    const auto* xml =
        R"(<action id="raise"><effect>create("unit", { side = mover, at = space("0101"), movement = 1 })</effect></action>
        <counter id="late" kind="unit" side="red"/><scenario id="dawn" amends="true"><place counter="late" at="1001" turn="2"/></scenario>)";
    const auto checked = play("blue: raise\nblue: raise\n@rewind red 2\nblue: raise\nblue: move UNIT-2 0102", xml, true);
    CHECK(brief(checked).empty());
    CHECK(ask(checked, "pieces { side = side('blue') }") == "b1,b2,b3,b4,unit-1,unit-2");
    CHECK(place_of(checked, "unit-2") == "0102");
    CHECK(place_of(checked, "late") == "none");
    CHECK(place_of(play("blue: end-phase\nblue: end-phase\nred: end-phase\nred: end-phase", xml), "late") == "1001");
}

TEST_CASE("A sequence that never needs a player is stopped")
{
    const auto checked = play("blue: spin", R"(<event id="again"/><action id="spin"><effect>later("again")</effect></action>
        <rule id="loop"><then on="again">later("again")</then></rule>)");
    CHECK(brief(checked) == Words{"1 unchecked provost/script"});
}
