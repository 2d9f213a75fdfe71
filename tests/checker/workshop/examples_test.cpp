#include "checker/workshop/examples.hpp"
#include "checker/workshop/selfplay.hpp"
#include "module-format/xml/source.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>

using namespace provost;
using namespace provost::testing;

TEST_CASE("a changed figure is noticed only by an example that depends on it")
{
    const auto module = crossing_with(R"(<chart id="tolls"><columns><key>toll</key></columns>
          <row key="ferry"><cell>70</cell></row><row key="gate"><cell>80</cell></row></chart>
        <value id="fare">chart("tolls"):lookup("ferry", "toll") + math.min(300, 400)</value>
        <example name="The fare"><assert>value("fare") == 370</assert></example>)");
    std::map<std::string, bool> noticed;
    for (const auto& figure : test_module(module, true).figures) {
        if (figure.figure.size() > 1 && !figure.figure.starts_with('-'))
            noticed[figure.figure + " to " + figure.changed_to] = figure.is_noticed;
    }
    CHECK(noticed ==
          std::map<std::string, bool>{{"70 to 71", true}, {"80 to 81", false}, {"300 to 301", true}, {"400 to 401", false}});
}

TEST_CASE("self-play reports a dead end only where no answer is legal")
{
    const auto game_with = [](const std::string& param, const std::string& test) {
        const auto module = crossing_with("<action id='pay' during='decision'>" + param + R"(</action><rule id="toll">
            <then on="game-start">decide(side("blue"), "pay")</then><require on="pay">)" +
                                          test + "</require></rule>");
        return self_play(module, {.games = 1, .turn_limit = 1, .variants = {"extra"}}, [](const PlayedGame&) {}).games.front();
    };
    // Five of the eight units are of even strength: 4, 4, 2, 2 and 2.
    const std::string units = "<param id='units' type='pieces'/>";
    const std::string is_even = "all(units, function(unit) return unit.strength % 2 == 0 end)";
    CHECK(
        game_with(units, "#units == 4 and " + is_even + " and sum(units, function(unit) return unit.strength end) == 12").moves >
        0);
    CHECK_FALSE(game_with(units, "#units == 6 and " + is_even).dead_end.empty());
    const auto endless = game_with("<param id='price' type='integer'/>", "price == 12345");
    CHECK(endless.dead_end.empty());
    CHECK_FALSE(endless.given_up.empty());
}
