// The standard library, and what the engine offers for facing, seats and days.
#include "checker/replay/check.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>

using namespace provost;
using namespace provost::testing;

TEST_CASE("The standard library works on The Crossing whatever the module redefines")
{
    const auto checked = play("", R"(<script>
        function filter() error("the module's own") end
        blue, at = side("blue"), space
        function is_woods(hex) return hex.terrain == "woods" end
        function cost(from, to) return wargame.step_cost(chart("costs"), "foot", at(from), at(to), { roads = { "bridge" }, barriers = { "river" } }) end
        function column(attack, defence, shift) return wargame.odds_column(chart("combat"), attack, defence, shift) end
        function supply(blocks) return wargame.supply_path { from = at("0603"), side = blue, blocks = blocks, limit = 3,
                                                             source = function(hex) return hex.id == "0605" end } end</script>
        <chart id="costs"><columns><key>foot</key></columns><row key="clear"><cell>1</cell></row><row key="town"><cell>2</cell></row>
          <row key="river"><cell>3</cell></row><row key="bridge"><cell>0.5</cell></row></chart>)");
    const auto [expression, answer] = GENERATE(table<std::string, std::string>({
        {"{ wargame.in_zone(at('0504'), blue), wargame.in_zone(at('0404'), blue), wargame.in_zone(at('0504'), side('red')) }",
         "true,false,false"},
        {"wargame.in_zone(at('0504'), blue, function(unit, hex) return not unit.at:has_edge(hex, 'river') end)", "false"},
        {"{ wargame.stacked(at('0304'), blue), wargame.stacked(at('0304'), blue, function(unit) return unit.strength end) }",
         "1,4"},
        {"{ cost('0404', '0504'), cost('0505', '0604'), cost('0504', '0604') }", "1,5,0.5"},
        {"{ column(7, 4), column(8, 4), column(1, 9), column(5, 0), column(4, 4, 1), column(4, 4, -5) }",
         "1:1,2:1,1:2,3:1,2:1,1:2"},
        {"chart('combat'):lookup(5, column(4, 4))", "DR"},
        {"{ supply().cost, supply(function() return false end).cost }", "3,2"},
        {"{ wargame.turned(6, 1), wargame.turned(1, -2) }", "1,5"},
        {"{ at('0303'):neighbor(2), at('0303'):neighbor(4), at('0101'):neighbor(1) or 'off' }", "0402,0304,off"},
        {"{ at('0505'):direction_to(at('0501')), at('0505'):direction_to(at('0806')), at('0505'):direction_to(at('0705')) }",
         "1,3,2"},
        {"at('0501'):line_to(at('0504'))", "0502,0503"},
        {"map(at('0105'):line_to(at('0505')), function(step) return #step .. ':' .. step[1].id end)", "2:0204,1:0305,2:0404"},
        // 0403 is woods and 0404 is not, so the line along their hexside is open.
        {"{ wargame.can_see(at('0301'), at('0304'), is_woods), wargame.can_see(at('0304'), at('0504'), is_woods), "
         "wargame.can_see(at('0302'), at('0303'), is_woods) }",
         "false,true,true"},
    }));
    CHECK(ask(checked, expression) == answer);
}

TEST_CASE("The steps to the nearest goal keep to the direction of a one-way connection")
{
    const auto checked = play("", R"(<map id="isles"><space id="ash" x="1" y="1"/><space id="bay" x="2" y="1"/>
          <space id="cove" x="3" y="1"/><space id="dune" x="4" y="1"/>
          <connection from="ash" to="bay"/><connection from="bay" to="cove" one-way="true"/><connection from="cove" to="dune"/></map>
        <script>function steps(goals, ids)
          local found = wargame.steps_to(map(goals, space), map(ids, space))
          return map(ids, function(id) return found[space(id)] == math.huge and "never" or found[space(id)] end)
        end</script>)");
    CHECK(ask(checked, "steps({ 'dune' }, { 'ash', 'dune', 'bay', '0101' })") == "3,0,2,never");
    CHECK(ask(checked, "steps({ 'ash' }, { 'bay', 'cove' })") == "1,never");
    CHECK(ask(checked, "steps({ '0101', '0108' }, { '0103', '0107' })") == "2,1");
    CHECK(ask(checked, "steps({}, { 'ash' })") == "never");
    CHECK(ask(checked, "{ space('ash'):distance(space('dune')), space('dune'):distance(space('ash')) == math.huge }") ==
          "3,true");
}

TEST_CASE("An event can wait for a later day")
{
    const auto* xml = R"(<sequence><round id="days" times="3"><phase id="blue-move" side="blue"/></round>
          <phase id="blue-combat"/><phase id="red-move"/><phase id="red-combat"/></sequence>
        <property of="game" id="seen" type="text"/><event id="due"/>
        <rule id="post"><then on="game-start">schedule({ turn = 1, round = 3 }, "due") schedule({ turn = 1, round = 9 }, "due")</then>
          <then on="due">game.seen = game.seen .. game.turn .. "/" .. game.round .. " "</then></rule>)";
    CHECK(ask(play("blue: end-phase\nblue: end-phase\nblue: end-phase", xml), "game.seen") == "1/3 2/0 ");
}

TEST_CASE("Rules see who moves where a side has several seats")
{
    const auto* xml = R"(<side id="staff" seats="ann bob"/><action id="sign" by="any"/>
        <rule id="chief"><require on="sign">seat == mover.seats[1]</require></rule>)";
    CHECK(brief(play("Staff/Ann: sign\nstaff/bob: sign", xml)) == Words{"2 illegal chief"});
    CHECK(brief(play("staff/anne: sign", xml)) == Words{"1 unchecked provost/params"});
    CHECK(std::ranges::count(play("", xml).game->open_actions(), "bob", &Move::seat) == 1);
}

TEST_CASE("The standard library refuses what is not a side")
{
    const auto call = GENERATE(as<std::string>(), "friends(HEX, WHO)", "enemies(HEX, WHO)", "holds_enemy(HEX, WHO)",
                               "in_zone(HEX, WHO)", "stacked(HEX, WHO)", "supply_path { from = HEX, source = HEX, side = WHO }");
    const auto who = GENERATE(as<std::string>(), "'blue'", "nil", "unit");
    const auto lua = replaced(replaced(call, "HEX", "space('0101')"), "WHO", who);
    CAPTURE(lua);
    const auto checked =
        play("blue: move b1 0404", "<rule id='slip'><require on='move'>wargame." + lua + " or true</require></rule>");
    REQUIRE(brief(checked) == Words{"1 unchecked slip"});
    CHECK_THAT(checked.findings[0].message, Catch::Contains("a side is needed here"));
}
