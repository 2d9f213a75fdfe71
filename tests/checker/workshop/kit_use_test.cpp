// What a module can do with a kit.
#include "checker/replay/check.hpp"
#include "checker/script/rule_compiler.hpp"
#include "checker/workshop/lint.hpp"
#include "module-format/xml/source.hpp"
#include "tests/support/small_game.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>

using namespace provost;
using namespace provost::testing;

namespace {

/// Where Blue's a may go with this action, once the moves are played.
std::set<std::string> small_reach(const Module& module, const std::string& moves, std::string_view action)
{
    const auto checked = small_play(module, moves);
    const auto& rules = checked.game->rules();
    const auto options = checked.game->options({rules.find_side("blue"), rules.find_action(action), {*rules.find_counter("a")}});
    CHECK(options.is_complete);
    std::set<std::string> reached;
    for (const auto& path : options.candidates)
        reached.insert(rules.board()[path.as<Path>()->steps.back()].id);
    return reached;
}

const std::string five_hexes = "blue: move a 0102 0103 0104 0105 0205";

} // namespace

TEST_CASE("A kit's rule has the module's number and words, and shows its arithmetic")
{
    const auto plain = small_play(small_game_with(""), five_hexes).findings.at(0);
    CHECK(plain.cite == "5.0");
    CHECK(plain.message == "The path costs 5, and a has 4.");
    CHECK(contains(plain.arithmetic, "The path costs 1 + 1 + 1 + 1 + 1 = 5"));
    const auto own = small_game_with(
        "", "<modifier id=", R"(<wording rule="movement.allowance" cite="5.3">No overspending.</wording><modifier id=)");
    CHECK(small_play(own, five_hexes).findings.at(0).cite == "5.3");
    CHECK(find_id(compile_rules(own, {})->contents().rules, "movement.allowance")->text == "No overspending.");
}

TEST_CASE("A variant changes a kit's option or entry, or replaces one of its rules, and Lua adds to it")
{
    const auto module = small_game_with(R"(
        <variant id="entry"><use kit="movement" amends="true"><modifier id="horse" add="1"/></use></variant>
        <variant id="option"><use kit="stacking" amends="true"><set limit="2"/></use></variant>
        <variant id="rule"><rule id="free" replaces="movement.allowance"><text>Any distance.</text></rule></variant>
        <variant id="lua"><rule id="spur"><modify value="movement" op="add">Units.factor(unit, "strength") - 3</modify></rule></variant>)");
    CHECK(broken_in(module, five_hexes) == "movement.allowance");
    for (const auto* variant : {"entry", "rule", "lua"})
        CHECK(broken_in(module, five_hexes, variant) == "");
    const std::string crowding = "blue: move b 0105\nblue: move a 0102 0103 0104 0105\nblue: end-phase";
    CHECK(broken_in(module, crowding) == "stacking.phase");
    CHECK(broken_in(module, crowding, "option") == "");
}

TEST_CASE("A chart's row goes by the name that the map shows")
{
    const auto renamed =
        replaced(replaced(std::string(small_game), R"(<terrain id="swamp")", R"(<terrain id="swamp" name="Fen")"),
                 R"(key="Swamp")", R"(key="Fens")");
    Scratch scratch;
    scratch.write("module.xml", renamed);
    CHECK(broken_in(open_module(scratch.path()), "blue: move a 0102 0202 0302") == "movement.stop");
}

TEST_CASE("A unit need not pay for a road that costs more than the terrain")
{
    const auto slow = small_game_with("", R"(<row key="Road"><cell>1<)", R"(<row key="Road"><cell>3<)");
    // Across country it would have to stop in the swamp, so there it takes the road. The clear hex beyond costs 1.
    CHECK(broken_in(slow, "blue: move a 0201 0301 => mp=4") == "");
}

TEST_CASE("A condition's word stands for a counter's text however that is capitalised and spaced")
{
    auto text = replaced(std::string(small_game), R"(type="choice" choices="foot horse")", R"(type="text")");
    text = replaced(replaced(text, R"(strength="4")", R"(strength="4" arm="Light Horse")"), "arm=horse", "arm=light-horse");
    Scratch scratch;
    const auto file = scratch.write("module.xml", text);
    CHECK(lint(file, {}).empty());
    CHECK(broken_in(open_module(scratch.path()), five_hexes) == "");
    const auto faults = lint(scratch.write("module.xml", replaced(text, "light-horse", "light-hores")), {});
    REQUIRE(faults.size() == 1);
    CHECK(faults.front().message == "No counter has light-hores as its arm.");
    CHECK(faults.front().suggestion.starts_with("Did you mean light-horse?"));
}

TEST_CASE("A claim may be any figure that falls in the right column")
{
    const auto claiming = [](const std::string& game, const std::string& claim) {
        Scratch scratch;
        scratch.write("module.xml", replaced(game, R"(counter="r" at="0505")", R"(counter="r" at="0102")"));
        return broken_in(open_module(scratch.path()), "blue: end-phase\nblue: attack r a [1] => " + claim);
    };
    const std::string by_odds(small_game);
    for (const auto* right : {"odds=2-1", "odds=4:2", "odds=2/1", "odds=200%"})
        CHECK(claiming(by_odds, right) == "");
    for (const auto* wrong : {"odds=3:1", "odds=3:2", "odds=1-2"})
        CHECK(claiming(by_odds, wrong) == "provost/claim");
    CHECK(claiming(replaced(by_odds, R"(strength="4")", R"(strength="10")"), "odds=5:1") == "");
    CHECK(claiming(by_odds, "2") != "");
    const auto nearest = replaced(replaced(by_odds, R"(chart="results")", R"(chart="results" rounding="nearest")"),
                                  R"(strength="2")", R"(strength="4" )");
    const auto attacking_with = [&](const char* strength) {
        return replaced(nearest, R"(strength="4" movement)", fmt::format(R"(strength="{}" movement)", strength));
    };
    CHECK(claiming(attacking_with("11"), "odds=11:4") == "");
    CHECK(claiming(attacking_with("9"), "odds=9:4") == "");
    CHECK(claiming(attacking_with("9"), "odds=11:4") == "provost/claim");
    const auto by_lead =
        replaced(replaced(by_odds, "<key>1-1</key><key>2-1</key><key>3-1+</key>", "<key>+1</key><key>+2,3</key><key>+4-5</key>"),
                 R"(chart="results")", R"(chart="results" by="differential")");
    for (const auto* right : {"column=+2,3", "column=+2", "column=2"})
        CHECK(claiming(by_lead, right) == "");
    for (const auto* wrong : {"column=1", "column=+4", "column=4-2"})
        CHECK(claiming(by_lead, wrong) == "provost/claim");
}

TEST_CASE("A loss that is paid in part is reported with what is still owed")
{
    auto text = replaced(std::string(small_game), R"(attacker="eliminate")", R"(attacker="lose 3")");
    text = replaced(text, R"(<use kit="victory" version="1"/>)", R"(<use kit="units" version="1"><set steps="movement"/></use>)");
    text = replaced(replaced(text, R"(counter="r" at="0505")", R"(counter="r" at="0102")"), R"(at="0106")", R"(at="0103")");
    text = replaced(replaced(text, R"(strength="2")", R"(strength="5")"), R"(strength="1" movement="1")",
                    R"(strength="1" movement="4")");
    Scratch scratch;
    scratch.write("module.xml", text);
    const auto checked =
        small_play(open_module(scratch.path()), "blue: end-phase\nblue: attack r a b [1]\nblue: lose a\nblue: end-phase");
    CHECK_THAT(checked.findings.at(0).message, Catch::Contains("2 steps owed"));
}

TEST_CASE("A choice may not be left out of a log where the module has a rule on it")
{
    const auto game_with = [](const std::string& rule) {
        return small_game_with(rule + "<variant id='near'><use kit='movement' amends='true'><modifier add='4'/></use></variant>",
                               R"(defender="retreat 1")", R"(defender="retreat 1 or lose 1")");
    };
    const std::string moves =
        "blue: move a 0201 0301 0401 0402 0403 0504\nblue: end-phase\nblue: attack r a [4]\nred: retreat r 0506\n";
    CHECK(broken_in(game_with(""), moves, "near") == "");
    for (const std::string clause : {R"(<require on="choose">option ~= "retreat-1"</require>)",
                                     R"(<then on="choose">Units.lose_steps(piece("b"), 1)</then>)"}) {
        CAPTURE(clause);
        CHECK(broken_in(game_with("<rule id='own'>" + clause + "</rule>"), moves, "near") == "provost/decision");
    }
    const auto ruled = small_play(game_with(""), moves + "@ruling director 4 provost/decision legal", "near");
    CHECK(ruled.findings.at(0).message == "Move 4 has no such fault to rule on.");
}

TEST_CASE("A fingerprint covers a kit's answers, and not its numbers and words")
{
    const auto usual = small_game_with("").fingerprint;
    CHECK(small_game_with("", "add=\"1\"", "add=\"2\"").fingerprint != usual);
    CHECK(small_game_with("", "arm=horse", "arm=foot").fingerprint != usual);
    CHECK(small_game_with("", "roads=\"road\"", "roads=\"road\" minimum=\"true\"").fingerprint != usual);
    CHECK(small_game_with("", "cite=\"5.0\"", "cite=\"6.0\"").fingerprint == usual);
}

TEST_CASE("A module's own kit works like a shipped one, and an answer stays text")
{
    const auto module = small_game_with(R"xml(
        <kit id="tolls" version="1" needs="movement"><option id="sign" type="text"/>
          <table id="toll" conditions="true"><option id="most" type="integer" required="true"/></table>
          <script>Conditions.attach_all(kits.tolls.entries.toll, { unit = true })</script>
          <rule id="toll" for="toll"><text>A unit goes $most hexes at most$where.</text>
            <require on="move" when="$entry.holds(unit)" message="{kits.tolls.options.sign}">$most >= #path</require></rule></kit>
        <use kit="tolls" version="1"><set sign="&quot; .. error('x') .. &quot; \ $most"/>
          <toll most="2"><where side="blue"/></toll></use>)xml");
    CHECK(broken_in(module, "blue: move a 0102 0103") == "");
    const auto finding = small_play(module, "blue: move a 0102 0103 0104").findings.at(0);
    CHECK(finding.rule == "toll-1");
    CHECK(finding.message == R"(" .. error('x') .. " \ $most)");
    CHECK(find_id(compile_rules(module, {})->contents().rules, "toll-1")->text ==
          "A unit goes 2 hexes at most if the unit belongs to Blue.");
}

TEST_CASE("A module's own kit may have the id overruns")
{
    const auto module = small_game_with(R"(<kit id="overruns" version="1" name="Ours">
        <action id="overrun"><param id="unit" type="piece"/><effect>unit:remove()</effect></action></kit>
        <use kit="overruns" version="1"/>)");
    CHECK(small_play(module, "blue: move a 0102\nblue: overrun r").verdict() == Verdict::legal);
}

TEST_CASE("A module's own kit may have the id leaders or sieges")
{
    const auto id = GENERATE(as<std::string>(), "leaders", "sieges");
    const auto module = small_game_with(fmt::format(R"(<kit id="{0}" version="1" name="Ours"/><use kit="{0}" version="1"/>
        <action id="meet"><effect>piece("b"):move_to(space("0504")); piece("a"):move_to(space("0504"))</effect></action>)",
                                                    id));
    const auto checked = small_play(module, "blue: end-phase\nblue: end-phase\nred: end-phase\nred: meet\nred: attack a r [1]");
    CHECK(checked.verdict() == Verdict::legal);
    CHECK(small_play(module, "blue: meet\nblue: end-phase").verdict() == Verdict::illegal);
}

TEST_CASE("A counter's reach ends in terrain that stops it, and goes on along a road")
{
    const auto reached = small_reach(small_game_with(""), "", "move");
    // By road to 0201 for 1, and on from there. The rest of the swamp is entered and not left, and the river costs 1 more.
    CHECK(reached == std::set<std::string>{"0102", "0103", "0104", "0105", "0201", "0202", "0203", "0204", "0301", "0302", "0303",
                                           "0304", "0401", "0402", "0403", "0502", "0503"});
}

TEST_CASE("A retreat's reach goes on past a full hex, and keeps to its priorities")
{
    const auto reach_with = [](const std::string& answers) {
        const std::string order = R"(<action id="fall-back"><effect>piece("b"):move_to(space("0103"))
            later("retreats", { units = { piece("a") }, hexes = 2, who = mover, chain = {} })</effect></action>)";
        const std::string use = R"(<use kit="results" version="1">)";
        return small_reach(small_game_with(order, use, use + answers), "blue: fall-back", "retreat");
    };
    // Four hexes lie two away from the corner, and b fills one of them.
    CHECK(reach_with("") == std::set<std::string>{"0202", "0301", "0302"});
    CHECK(reach_with("<set crowding='further'/>") == std::set<std::string>{"0104", "0202", "0203", "0301", "0302"});
    CHECK(reach_with("<set crowding='further' prefer='cheap'/>") == std::set<std::string>{"0202", "0301", "0302"});
    // 0104 is nearest to home, and of those that are only two hexes away, 0202.
    const std::string home = "<home side='blue' places='0106'/>";
    CHECK(reach_with("<set crowding='further' prefer='home'/>" + home) == std::set<std::string>{"0104"});
    CHECK(reach_with("<set crowding='further' prefer='short home'/>" + home) == std::set<std::string>{"0202"});
}

TEST_CASE("A counter's reach minds a rule that takes the path among all its params")
{
    const auto module = small_game_with(R"(<rule id="short"><require on="move">#select(2, ...) == 1</require></rule>)");
    CHECK(small_reach(module, "", "move") == std::set<std::string>{"0102", "0201"});
    CHECK(small_reach(module, "blue: move a 0102", "move").empty());
}

TEST_CASE("What a rule recalls is kept apart by its arguments, and is not kept from one position to the next")
{
    const auto module = small_game_with(R"(<rule id="apart"><require on="move">
        wargame.recall("gap", function(hex) return hex:distance(piece("b").at) end, path[#path]) == 2 or unit.id == "b"
        </require></rule>)");
    CHECK(small_reach(module, "", "move") == std::set<std::string>{"0104", "0204"});
    CHECK(small_reach(module, "blue: move b 0105", "move") == std::set<std::string>{"0103", "0203", "0304"});
}

TEST_CASE("A reach asks of each hex whether a friend is near it, and counts each tally for itself")
{
    const auto reach_with = [](const std::string& entries, const std::string& moves = "") {
        const std::string last = R"(<modifier id="horse")";
        return small_reach(small_game_with("", last, entries + last), moves, "move");
    };
    // Only b, in 0106, has a strength of 1.
    const std::string keep_near = "<ban><where not='true' near='strength=1' within='4'/></ban>";
    CHECK(reach_with(keep_near) == std::set<std::string>{"0102", "0103", "0104", "0105", "0202", "0203", "0204"});
    CHECK(reach_with(keep_near, "blue: move b 0105").contains("0201"));
    // Blue has two units and Red one, so the allowance of 4 loses 3 and no more.
    CHECK(reach_with(R"(<modifier add="-3"><where tally="units" of="blue" at-least="2"/></modifier>
                        <modifier add="-1"><where tally="units" of="red" at-least="2"/></modifier>)") ==
          std::set<std::string>{"0102", "0201"});
}

TEST_CASE("A gun supports a defence over a gap in the map")
{
    const auto range = GENERATE(as<std::string>(), "range='2'", "range-factor='movement'");
    Scratch scratch;
    auto xml = replaced(std::string(small_game), R"(rows="6"/>)", R"(rows="6" omit="0302 0303 0304 0305 0306"/>)");
    xml = replaced(xml, "<modifier shift",
                   "<ranged support='strength' " + range + "><where has='strength=1'/></ranged><modifier shift");
    xml = replaced(replaced(xml, R"(counter="a" at="0101")", "counter='a' at='0404'"), R"(strength="1" movement="1")",
                   "strength='1' movement='2'");
    const auto is_offered_from = [&](const std::string& hex) {
        scratch.write("module.xml", replaced(xml, R"(at="0106")", "at='" + hex + "'"));
        const auto module = open_module(scratch.path());
        const auto checked = small_play(module, "blue: end-phase\nblue: end-phase\nred: end-phase\nred: attack a r [4]");
        const auto* question = checked.game->progress().question();
        return question != nullptr && question->actions.front()->id == "support";
    };
    CHECK(is_offered_from("0204"));
    CHECK_FALSE(is_offered_from("0104"));
}

TEST_CASE("Supply that is traced from some hexes agrees with that which spreads from the sources")
{
    const auto answers = GENERATE(as<std::string>(), "", "roads='road'", "range='1' roads='road'", "range='3' roads='road'",
                                  "range='2' measured='points' not-through='swamp' roads='road'", "not-across='river'");
    const auto enemy = GENERATE(as<std::string>(), "0505", "0201", "0302", "0103");
    // Blue's b, in 0106, has a strength of 1.
    const auto source = GENERATE(as<std::string>(), "", "<source side='blue' counters='strength=1' range='2'/>",
                                 "<source side='blue' counters='strength=1' linked='true' range='5'/>",
                                 "<source side='blue' places='0106 0505' held='true' range='3'/>");
    CAPTURE(answers, enemy, source);
    const auto module = small_game_with(
        "<use kit='zones-of-control' version='1'/><use kit='supply' version='1'><set at-combat='true' " + answers + "/>" +
            source + "<source side='blue' places='west'/><source side='red' places='0605'/></use>",
        R"(at="0505")", "at='" + enemy + "'");
    const auto checked = small_play(module, "");
    const std::string hexes = "filter(spaces(), function(hex) return hex.column and hex.column < 6 end)";
    const auto supplied_by = [&](const std::string& network) {
        return ask(checked, "filter(" + hexes + ", function(hex) return " + network + "[hex] end)");
    };
    const auto spread = supplied_by("Supply.network(side('blue'))");
    CHECK(spread.starts_with("0101"));
    CHECK(supplied_by("Supply.network(side('blue'), { hex })") == spread);
    CHECK(supplied_by("Supply.network(side('blue'), " + hexes + ")") == spread);
    CHECK(supplied_by("Supply.network(side('blue'), spaces())") == spread);
}

TEST_CASE("Lua that joins a game of kits alone gets a budget, and cannot change the kits")
{
    const auto checked = small_play(small_game_with(""), "blue: move a 0201");
    REQUIRE_FALSE(checked.rules->sandbox().is_wary());
    CHECK_THROWS_WITH(ask(checked, "(function() while true do end end)()"), Catch::Contains("million steps"));
    CHECK_THROWS_WITH(ask(checked, "(function() local many = range(1, 100000) for _ = 1, 200 do all(many) end end)()"),
                      Catch::Contains("million steps"));
    CHECK_THROWS_WITH(ask(checked, "(function() Units.factor = nil end)()"), Catch::Contains("read-only"));
    CHECK_THROWS_WITH(ask(checked, "(function() Units = nil end)()"), Catch::Contains("assigns to the global"));
    CHECK_THROWS_WITH(ask(checked, "any('a')"), Catch::Contains("any needs a list, and got a string"));
    CHECK_THROWS_WITH(ask(checked, "table.insert(game.attackers, piece('a'))"), Catch::Contains("read-only"));
    CHECK(compile_rules(small_game_with("<value id='own'>1</value>"), {})->sandbox().is_wary());
}

TEST_CASE("A counter that is made and unmade leaves nothing to reset")
{
    const auto rules = compile_rules(small_game_with(""), {});
    auto position = rules->opening_of(rules->contents().scenarios.front());
    const auto slot_of = [&](const char* id) { return rules->layout(Holder::Sort::piece, 0).find(id).value_or(0); };
    const Holder made{Holder::Sort::piece, position.create(0, "", "").index()};
    position.set(made, slot_of("moved"), true);
    position.set(made, slot_of("attacked"), true);
    position.set(made, slot_of("moved"), false);
    position.roll_back(0);
    const Holder first{Holder::Sort::piece, 0};
    position.set(first, slot_of("moved"), true);
    position.reset(Reset::phase);
    CHECK(position.properties_of(first)[slot_of("moved")] == Datum(false));
    CHECK(position.journal_length() == 2);
}

TEST_CASE("A large map may have many regions that no kit names")
{
    std::string map = R"(<hex-grid columns="99" rows="99"/>)";
    for (int number = 0; number < 1200; ++number)
        map += fmt::format(R"(<region id="z{}" spaces="0101"/>)", number);
    CHECK(broken_in(small_game_with("", R"(<hex-grid columns="6" rows="6"/>)", map), five_hexes) == "movement.allowance");
}

TEST_CASE("A step by the kits is priced and judged with no call into Lua")
{
    const auto module = small_game_with(R"(<use kit="zones-of-control" version="1"><set enter-cost="1" between="never"/></use>)");
    const auto rules = compile_rules(module, {});
    const auto& move = *rules->find_action("move");
    std::vector<Function> asked{move.hints[1].cost, move.hints[1].stops, rules->find_value("step-cost")->base};
    for (const auto& clause : move.before) {
        if (clause.clause->each_step)
            asked.push_back(clause.body);
    }
    for (const auto& modifier : rules->find_value("step-cost")->modifiers)
        append(asked, {modifier.when, modifier.body});
    CHECK(asked.size() > 8);
    CHECK(std::ranges::all_of(asked, [](Function each) { return each.shortcut != nullptr && each.shortcut->is_whole(); }));
}
