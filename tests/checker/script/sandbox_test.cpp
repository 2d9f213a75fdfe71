#include "checker/replay/check.hpp"
#include "checker/script/rule_compiler.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>

using namespace provost;
using namespace provost::testing;
using Catch::Contains;

TEST_CASE("A script that fails leaves its rule unchecked and checking goes on")
{
    const auto [lua, cause] = GENERATE(table<std::string, std::string>({
        {"while true do end", "million steps"},
        {"local t = {} while true do t[#t + 1] = { 1, 2, 3, 4, 5, 6, 7, 8 } end", "MB of memory"},
        {"local s = 'x' while true do s = s .. s end", "text of over"},
        {"return (''):rep(1e12)", "million steps"},
        {"return table.unpack({}, 1, 1e9)", "million steps"},
        {"local t = {} for i = 1, 1e6 do table.insert(t, 1, i) end", "million steps"},
        {"local t = {} for i = 1, 60 do t = { t, t } end return tostring(t)", "nested too deeply"},
        {"return 1 + hostile(unit)", ""},
        {"return unit.strenght", "did you mean strength?"},
        {"return holds_enmy(unit.at, unit)", "did you mean holds_enemy?"},
        {"return os.time()", "\"os\" is not defined"},
        {"return io.open('x')", "\"io\" is not defined"},
        {"return load('return 1')()", "\"load\" is not defined"},
        {"return pcall(error)", "\"pcall\" is not defined"},
        {"return setmetatable({}, {})", "is not defined"},
        {"return xpcall(error, error)", "\"xpcall\" is not defined"},
        {"return coroutine.wrap(error)()", "\"coroutine\" is not defined"},
        {"return getmetatable('').__index", "\"getmetatable\" is not defined"},
        {"return collectgarbage('count')", "\"collectgarbage\" is not defined"},
        {"return rawset(kept, 1, 1)", "\"rawset\" is not defined"},
        {"return debug.sethook()", "\"debug\" is not defined"},
        {"return require('os')", "\"require\" is not defined"},
        {"return table.move({}, 1, 5e7, 2)", "move"},
        {"return ('x'):gsub('.', '')", "gsub"},
        {"return ('x'):match('.')", "match"},
        {"return ('x'):gmatch('.')", "gmatch"},
        {"for _ in pairs({ [hostile] = 1 }) do end", "in order"},
        {"return trace { from = unit.at, to = {}, cost = { clear = 1 } }", "none for the terrain"},
        {"return trace { from = unit.at, to = {}, cost = { wods = 1 } }", "did you mean woods?"},
        {"return math.random(6)", "random"},
        {"return ('x').dump(hostile)", "dump"},
        {"return ('x'):find('.')", "find"},
        {"return ('%p'):format(unit)", "address"},
        {"for _ in pairs({ [{}] = 1 }) do end", "in order"},
        {"unit.moved = true", "only an effect"},
        {"return roll(6)", "only an effect"},
        {"leak = 1", "global"},
        {"count = 1", "global"},
        {"local t = {} count, t.x = 1, 2", "global"},
        {"function hostile() end", "global"},
        {"repeat local count until true count = 1", "global"},
        {"local count = (function() count = 1 end)()", "global"},
        {"kept.inner.n = 2", "read-only"},
        {"table.insert(kept, 1)", "read-only"},
        {"math.pi = 3", "read-only"},
        {"calls = calls + 1", "frozen"},
        {"return tick()", "frozen"},
        {"return chart('combat'):lookup(1, 0.1)", "no column for 0.1"},
        {"return value('allowance', unit, 1)", "takes 1 param"},
        {"error('my own words')", "my own words"},
    }));
    CAPTURE(lua);
    const auto checked = play("blue: move b1 0404\nblue: move b4 0206", R"(<script><![CDATA[
        local kept, calls = { inner = { n = 1 } }, 0
        local tick = (function() local n = 0 return function() n = n + 1 return n end end)()
        function hostile(unit) )" + lua + R"( end]]></script>
        <rule id="risky" cite="9"><require on="move" when="unit.id == 'b1'">hostile(unit)</require></rule>)");
    REQUIRE(brief(checked) == Words{"1 unchecked risky", "2 illegal lakes"});
    CHECK_THAT(checked.findings[0].message, Contains(cause) && (Contains("extra.xml:4") || Contains("extra.xml:5")));
}

TEST_CASE("A failure is laid on the rule that caused it")
{
    const auto* modifier = R"(<rule id="mud"><modify value="allowance" op="add">unit.mud</modify></rule>)";
    CHECK(brief(play("blue: move b1 0404", modifier)) == Words{"1 unchecked mud"});
    const auto* reaction = R"(<rule id="toll"><then on="piece-moved" when="unit.id == 'b1'">unit.strength = 0.5</then></rule>)";
    CHECK(brief(play("blue: move b1 0404\nblue: move b4 0206", reaction)) == Words{"1 unchecked toll", "2 unchecked lakes"});
    CHECK(brief(play("blue: move b4 0206", "<script>while true do end</script>")) ==
          Words{"0 unchecked provost/script", "1 illegal lakes"});
}

TEST_CASE("A condition that gives a table is true whatever that holds, and one that gives a function is a slip")
{
    const auto with = [](const std::string& clause) {
        return brief(play("blue: move b1 0404", "<rule id='r'>" + clause + "</rule>"));
    };
    CHECK(with("<require on='move' when='{ holds_enemy }'>false</require>") == Words{"1 illegal r"});
    CHECK(with("<require on='move'>{ holds_enemy }</require>").empty());
    CHECK(with("<require on='move'>holds_enemy</require>") == Words{"1 unchecked r"});
}

TEST_CASE("An effect cannot assign to a global that exists")
{
    const auto checked = play("blue: end-phase", R"(<rule id="tally"><then on="end-phase">count = 1</then></rule>)");
    REQUIRE(brief(checked) == Words{"1 unchecked tally"});
    CHECK_THAT(checked.findings[0].message, Contains("assigns to the global"));
}

TEST_CASE("A script that keeps running out of budget is not run again")
{
    const auto checked = play("blue: end-phase\nblue: end-phase\nred: end-phase\nred: end-phase",
                              R"(<rule id="slow"><require on="end-phase">(function() while true do end end)()</require></rule>)");
    REQUIRE(checked.findings.size() == 4);
    CHECK_THAT(checked.findings[3].message, Contains("not run again"));
}

TEST_CASE("What Lua sees is the same on every run")
{
    const auto checked = play("", R"(<script>
        function keys(t) local list = {} for key in pairs(t) do list[#list + 1] = tostring(key) end return list end
        function by_length(list) table.sort(list, function(a, b) return #b > #a end) return list end
        function is_stable(count)
          local list = range(1, count)
          table.sort(list, function(a, b) return b % 3 > a % 3 end)
          return all(range(2, count), function(i) return list[i] % 3 > list[i - 1] % 3 or list[i] > list[i - 1] end)
        end
        function with_hole() local list = { 1, 2, 3, 4 } list[3] = nil return list end
        function count() return "mine" end</script>
        <property of="space" id="row" type="text" default="mine"/>
        <property of="unit" id="weak" type="boolean">3 > self.strength</property>)");
    const auto [expression, answer] = GENERATE(table<std::string, std::string>({
        {"keys { z = 1, b = 1, m = 1, [10] = 1, [9] = 1, [piece('r1')] = 1, [piece('b2')] = 1 }", "9,10,b,m,z,2nd Foot,Guards"},
        {"next({ z = 1, b = 1 }, 'b')", "z"},
        {"by_length { 'bb', 'c', 'aa', 'a', 'b' }", "c,a,b,bb,aa"},
        {"tostring(keys) .. ('%s'):format(keys)", "functionfunction"},
        {"is_stable(2000)", "true"},
        {"{ tostring(with_hole()) == tostring({ [1] = 1, [2] = 2, [4] = 4 }), keys(with_hole()) }", "true,1,2,4"},
        {"tostring({ 1, 2 }) .. ('%s'):format({ 3 })", "1 and 23"},
        {"count() .. space('0101').row", "minemine"},
        {"filter(pieces(), function(unit) return unit.weak end)", "b4,r3,r4"},
        {"{ least({ 3, 1, 2 }), most({ 3, 1, 2 }), sum(range(1, 4)), #joined({ 1 }, { 2, 3 }), #sorted({}) }", "1,3,10,3,0"},
        {"spaces { terrain = 'town' }", "0604,0803"},
        {"trace { from = space('0101'), to = space('0104'), limit = 3 }", "0102,0103,0104"},
        {"trace { from = space('0101'), to = space('0104'), limit = 2 }", "none"},
        {"trace { from = space('0101'), to = space('0103'), cost = function(_, to) return to.id ~= '0102' and 2 end }.cost", "6"},
        // The woods at 0302 and 0303 are barred, and 0301 is two hexes from 0101.
        {"trace { from = space('0101'), to = { space('0304'), space('0301') }, cost = { clear = 1.5, woods = false } }.cost",
         "3"},
        // Red's Guards hold 0604, so that Blue must go round.
        {"map(sides(), function(who) return trace { from = space('0603'), to = space('0605'), side = who }.cost end)", "3,2"},
        {"#reach { from = space('0603'), limit = 1, side = side('blue'), blocks = function(unit) return unit.id ~= 'r1' end }",
         "7"},
        {"#reach { from = space('0505'), limit = 2 }", "19"},
    }));
    CHECK(ask(checked, expression) == answer);
}

TEST_CASE("Lua never reads a value that has since changed or belongs to another game")
{
    const auto module = crossing_with(R"(<script>
        function facts(unit) return unit.id .. unit.side.id .. unit.strength .. (unit.at and unit.at.id or "") end</script>
        <kind id="cart"><property id="strength" type="integer" default="9"/></kind>
        <action id="shuffle"><param id="kind" type="text"/><effect>
          local unit = piece("b1")
          local before = facts(unit)
          unit.strength, unit.side = unit.strength + 1, side("red")
          unit:move_to(space("0101"))
          local made = create(kind)
          result("seen", before .. "/" .. facts(unit) .. "/" .. made.kind .. made.strength)</effect></action>)");
    Rulesets rulesets(module);
    const auto check = [&](const std::string& moves) {
        const auto log = std::string(crossing_header) + "@variants extra\n" + moves;
        return check_history(module, read_history(rulesets, {{"log", log}}), {.trust = true});
    };
    const std::string shuffle = "blue: shuffle cart => seen=b1blue40304/b1red50101/cart9\n";
    const auto shuffled = check(shuffle);
    const auto rewound = check(shuffle + "@rewind red 1\nblue: shuffle unit => seen=b1blue40304/b1red50101/unit0\n@rewind red 2");
    CHECK(shuffled.verdict() == Verdict::legal);
    CHECK(std::ranges::none_of(rewound.findings, [](const Finding& finding) { return finding.rule == "provost/claim"; }));
    for (int round = 0; round < 2; ++round) {
        CHECK(ask(shuffled, "facts(piece('b1'))") == "b1red50101");
        CHECK(ask(rewound, "facts(piece('b1'))") == "b1blue40304");
    }
}

TEST_CASE("A piece is joined to a text rightly, however deep the calls are")
{
    const auto game = play("", R"(<script>
        function named(depth)
          if depth == 0 then return "a " .. piece("b1") .. " and a " .. piece("b2") end
          return (named(depth - 1))
        end
        function first_wrong()
          for depth = 0, 500 do
            if named(depth) ~= "a 1st Foot and a 2nd Foot" then return depth end
          end
          return "none"
        end</script>)");
    CHECK(ask(game, "first_wrong()") == "none");
}
