#include "checker/replay/check.hpp"
#include "module-format/model/module.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>

using namespace provost;
using namespace provost::testing;
using Catch::Contains;

namespace {

} // namespace

TEST_CASE("A move whose params cannot be used is rolled back and puts the position in doubt")
{
    const auto move =
        GENERATE(as<std::string>(), "attack r1 b1 b1 [3]", "attack r1 [3]", "end-phase b1", "attack target=r1 target=r2 b1 [3]");
    const auto checked = play(approach + "blue: " + move + "\nblue: attack r3 b4 [4]\n");
    CHECK(brief(checked) == Words{"4 illegal provost/params", "5 unchecked adjacent"});
    CHECK(ask(checked, "piece('r1').fought") == "false");
}

TEST_CASE("A word that names nothing accuses nobody and says what might be meant")
{
    const auto [move, message] = GENERATE(table<std::string, std::string>({
        {"blue: move b9 0404", "There is no counter b9; did you mean b4?"},
        {"blue: move \"Hussar\" 0307", "did you mean Hussars?"},
        {"blue: move b1 0409", "There is no space 0409"},
        {"blue: mvoe b1 0404", "did you mean move?"},
        {"bleu: move b1 0404", "did you mean blue?"},
        {"blue: move uint=b1 0404", "did you mean unit?"},
        {"blue: move \"1st Foot 0404", "quote is not closed"},
        {"blue: move b1 0404 [six]", "no die"},
        {"blue: move Line 0404", "could be r2 or twin"},
    }));
    const auto checked = play(move, R"(<counter id="twin" name="Line" kind="unit" side="blue"/>)");
    REQUIRE(brief(checked) == Words{"1 unchecked provost/params"});
    CHECK_THAT(checked.findings[0].message, Contains(message));
    CHECK(checked.verdict() == Verdict::incomplete);
}

TEST_CASE("Dice must be just those that the move rolls")
{
    CHECK(brief(play(approach + "blue: attack r1 b1 b2")) == Words{"4 illegal provost/dice"});
    CHECK(brief(play(approach + "blue: attack r1 b1 b2 [3 4]")) == Words{"4 illegal provost/dice"});
    CHECK(brief(play(approach + "blue: attack r1 b1 b2 [7]")) == Words{"4 illegal provost/dice"});
    CHECK(brief(play(approach + "blue: attack r1 b1 b2 [0]")) == Words{"4 illegal provost/dice"});
    CHECK(brief(play("blue: move b1 0404 [2]")) == Words{"1 illegal provost/dice"});
    CHECK(brief(play(approach + "blue: attack r1 b1 b2 [3] => NE")).empty());
    CHECK(brief(play(approach + "blue: attack r1 b1 b2 [3] => outcom=DR")) == Words{"4 unchecked provost/claim"});
}

TEST_CASE("Moves out of their time are found and the opponent is not blamed for them")
{
    CHECK(brief(play("blue: move b1 0404 0504\nblue: attack r1 b1 [4]")) == Words{"2 illegal provost/phase"});
    CHECK(brief(play("red: retreat r1 0704")) == Words{"1 illegal provost/decision"});
    const auto checked = play("blue: end-phase\nblue: end-phase\nblue: end-phase\nred: move r1 0704");
    CHECK(brief(checked) == Words{"3 illegal provost/turn"});
    CHECK(place_of(checked, "r1") == "0704");
    CHECK(brief(play(approach + "blue: attack r1 b1 b2 [1]\nblue: attack r2 b1 [1]")) == Words{"5 illegal provost/in-play"});
}

TEST_CASE("A decision waits and takes only its own answer")
{
    const auto attack = approach + "blue: attack r1 b1 b2 [6]\n";
    const auto waiting = play(attack);
    CHECK(waiting.verdict() == Verdict::legal);
    CHECK(ask(waiting, "pending().side.id .. ' ' .. pending().action") == "red retreat");
    CHECK(brief(play(attack + "red: retreat r2 0708\nblue: end-phase")) == Words{"5 illegal provost/decision"});
    CHECK(brief(play(attack + "blue: end-phase\nred: retreat r1 0704")) ==
          Words{"5 illegal provost/decision", "6 note provost/decision"});
    CHECK(brief(play(attack + "red: decline\nblue: end-phase")) == Words{"5 illegal provost/decision"});
}

TEST_CASE("An opponent who obeys a wrong claim gets a note that points to it")
{
    const auto checked =
        play(approach + "blue: attack r1 b1 b2 [5] => outcome=DR\nred: retreat r1 0704\nblue: end-phase\nred: move r1 0804");
    CHECK(brief(checked) == Words{"4 miscalculated provost/claim", "5 note provost/decision"});
    CHECK_THAT(checked.findings[1].message, Contains("move 4"));

    const auto* spared = R"(<rule id="rout"><modify value="defence" op="at-most">1</modify></rule>)";
    CHECK(brief(play(approach + "blue: attack r1 b1 b2 [6] => outcome=NE\nblue: end-phase\nred: move r1 0704", spared)) ==
          Words{"4 miscalculated provost/claim", "6 note provost/in-play"});
}

TEST_CASE("A rule that is broken only by believing a wrong claim gives a note")
{
    // The 4 has no effect, and Blue says that it eliminates b1 in 0504. The other attacker stands in 0505 either way.
    const auto misled = approach + "blue: attack r1 b1 b2 [4] => outcome=AE\nblue: end-phase\n";
    const auto checked = play(misled + "red: move r1 0504");
    CHECK(brief(checked) == Words{"4 miscalculated provost/claim", "6 note enemy-hex"});
    CHECK_THAT(checked.findings[1].message, Contains("wrong claim in move 4"));
    CHECK(place_of(checked, "b1") == "0504");
    CHECK(brief(play(misled + "red: move r1 0505")) == Words{"4 miscalculated provost/claim", "6 illegal enemy-hex"});
    // Red has since attacked b1, at 1:2 and to no effect, and so knows that it is there.
    const auto* later = "red: end-phase\nred: attack b1 r1 [6]\nred: end-phase\nblue: end-phase\nblue: end-phase\n";
    CHECK(brief(play(misled + later + "red: move r1 0504")) == Words{"4 miscalculated provost/claim", "11 illegal enemy-hex"});
    // With the Guards' defence cut to 1, a 2 has no effect and a 6 eliminates them. One who moves them all the same has not
    // believed that they are gone.
    const auto* weak = R"(<rule id="rout"><modify value="defence" op="at-most">1</modify></rule>)";
    CHECK(brief(play(approach + "blue: attack r1 b1 b2 [2] => outcome=DE\nblue: end-phase\nred: move r1 0505", weak)) ==
          Words{"4 miscalculated provost/claim", "6 illegal enemy-hex"});
}

TEST_CASE("Modifiers apply by operation whatever their order in the file")
{
    const auto checked = play("", R"(<value id="n">1</value>
        <rule id="a"><modify value="n" op="at-most">13</modify><modify value="n" op="at-least">20</modify></rule>
        <value id="m">1</value>
        <rule id="b"><modify value="m" op="multiply">3</modify><modify value="m" op="add" each="x in {1, 2}">x</modify>
                     <modify value="m" op="set">4</modify><modify value="m" op="add" during="red-move">100</modify></rule>)");
    CHECK(ask(checked, "value('n')") == "13");
    CHECK(ask(checked, "value('m')") == "21");
}

TEST_CASE("Fractions of a point add up without a false accusation")
{
    const auto* roads =
        R"(<rule id="road"><modify value="step-cost" op="set">0.1</modify><modify value="allowance" op="set">0.3</modify></rule>)";
    CHECK(brief(play("blue: move b1 0204 0104 0105", roads)).empty());
    CHECK(brief(play("blue: move b1 0204 0104 0105 0106", roads)) == Words{"1 illegal allowance"});
}

TEST_CASE("Variants replace charts and actions and amend the rest")
{
    const auto checked = play("blue: move b1 0404\nblue: move b5 0102", R"(
        <chart id="mine" replaces="terrain"><columns><key>cost</key></columns><row key="clear"><cell>1</cell></row>
          <row key="swamp"><cell>5</cell></row></chart>
        <map id="valley" amends="true"><terrain id="swamp" spaces="0404"/></map>
        <counter id="b5" kind="unit" side="blue"><set movement="1"/></counter>
        <scenario id="dawn" amends="true"><place counter="b5" at="0101"/></scenario>)");
    CHECK(brief(checked) == Words{"1 illegal allowance"});
    CHECK(place_of(checked, "b5") == "0102");
    CHECK(place_of(play("blue: retreat b1", R"(<action id="retreat" replaces="retreat"><param id="unit" type="piece"/>
        <effect>unit:remove()</effect></action><delete rule="retreat-path"/>)"),
                   "b1") == "none");
}

TEST_CASE("Options are the moves that the judge allows")
{
    const auto checked = play("blue: move b2 0304");
    auto& game = *checked.game;
    const auto& rules = game.rules();
    const auto spelt = [&](const Move& draft) { return spell(Table{game.options(draft).candidates}, rules, &game.position()); };
    Move draft{rules.find_side("blue"), rules.find_action("move")};
    CHECK(game.open_actions().size() == 2);
    CHECK(spelt(draft) == "b1,b3,b4");

    // Every path of up to four steps is put to the judge, and the search must find the same spaces at the same cost.
    draft.args = {*rules.find_counter("b3")};
    const auto start = *rules.board().find("0202");
    std::set<SpaceId> judged;
    std::vector<std::vector<SpaceId>> paths{{}};
    while (!paths.empty()) {
        const auto path = paths.back();
        paths.pop_back();
        for (const auto next : rules.board()[path.empty() ? start : path.back()].neighbors) {
            auto longer = path;
            longer.push_back(next);
            auto move = draft;
            move.args.emplace_back(Path{longer});
            if (game.try_out(move).empty() && next != start)
                judged.insert(next);
            if (longer.size() < 4)
                paths.push_back(longer);
        }
    }
    std::set<SpaceId> found;
    for (const auto& candidate : game.options(draft).candidates)
        found.insert(candidate.as<Path>()->steps.back());
    CHECK(found == judged);
    CHECK(found.contains(*rules.board().find("0303")));
    CHECK(!found.contains(*rules.board().find("0304"))); // a third unit may not end there
}

TEST_CASE("A clause with each names all who break it")
{
    const auto checked = play("blue: move b1 0404 0504\nblue: end-phase\nblue: attack r1 b2 b1 b3 [3]");
    CHECK(checked.findings.at(0).message == "2nd Foot is not next to Guards. Jäger is not next to Guards.");
}

TEST_CASE("Odds may be claimed with a dash or a colon")
{
    const auto* xml = R"(<rule id="say"><then on="attack">result("column", "1:1") result("ratio", 1.5)</then></rule>)";
    const auto claiming = [&](const std::string& claim) {
        return brief(play(approach + "blue: attack r1 b1 b2 [3] => " + claim, xml));
    };
    CHECK(claiming("column=1-1 ratio=3:2").empty());
    CHECK(claiming("column=1-2") == Words{"4 miscalculated provost/claim"});
    CHECK(claiming("ratio=2-1") == Words{"4 miscalculated provost/claim"});
}

TEST_CASE("A die that cannot be is the player's fault, even where the script fails on it")
{
    const auto* xml = R"(<action id="weather"><effect>result("sky", ({ "sun", "rain" })[roll(2)] .. "!")</effect></action>)";
    CHECK(brief(play("blue: weather [3]", xml)) == Words{"1 illegal provost/dice"});
}
