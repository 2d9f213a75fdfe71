// A review shows only what VASSAL would.
#include "module-format/archive/disk.hpp"
#include "tests/support/vassal_mockup.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include <set>

using namespace provost;
using namespace provost::testing;
using Catch::Contains;

namespace {

Traits masked_by(const std::string& owner, const std::string& access = "player:")
{
    return {{"obs;70,130;back.png;Flip;B;Unknown;" + access + ";;;", owner + ";"}};
}

struct Secrets {
    Words masked;     ///< two of Bob's
    Words cards;      ///< from the bottom of the deck
    int allowance;    ///< of the first masked one
    std::string lair; ///< where an invisible one goes
    std::string plan;
};

/// Bob draws the top card, moves a masked counter and an invisible one, and writes a private note.
void play_with(Mockup& game, const Secrets& secrets)
{
    game.parts += R"(<VASSAL.build.module.PlayerHand mapName="Red Hand" side="Red" visible="false"/>)";
    game.map_parts = R"(<VASSAL.build.module.map.DrawPile name="Cards" x="700" y="710"/>)";
    const auto foot = game.add_unit("Blue", "Foot", "0101");
    // Which of them is written first must not show either.
    std::map<std::string, std::string> ids;
    for (const auto& name : std::set(secrets.masked.begin(), secrets.masked.end()))
        ids[name] =
            game.add_unit("Red", name, name == secrets.masked[0] ? "0505" : "0808", secrets.allowance, masked_by("bobs-word"));
    const auto spy = game.add_unit("Red", "Spy", "0909", 3, {{"hide;72,130;Hide;;player:", "bobs-word"}});
    Words deck;
    for (const auto& card : secrets.cards)
        deck.push_back(game.add({card, "Main Map;700;710", "Cards"}));
    game.set_up("+/9000/deck;true;Always/Main Map;700;710;true;" + join(deck, ","));
    game.step({game.move(foot, "0103")})
        .step({"TURNTurnTracker0\t0|1;0;false;-1;1\\;0\\;0\\;true,true"})
        .step({game.move(deck.back(), fmt::format("Red Hand;{};50", 10 * secrets.allowance), "bob"),
               "MutableProperty\tPointsInHand\t0\t" + std::to_string(secrets.allowance) + "\tModule"})
        .step({game.move(ids[secrets.masked[0]], "0509", "bob")})
        .step({game.move(spy, secrets.lair, "bob")})
        .step({"PNOTE\tbobs-word\t" + secrets.plan});
}

const Secrets one_game{{"Guards", "Dummy"}, {"Plague", "Truce", "Ambush"}, 3, "0907", "Strike north"};
const Secrets other_game{{"Dummy", "Guards"}, {"Ambush", "Plague", "Truce"}, 6, "0202", "Sit tight"};

std::string all_reports_on(const Secrets& secrets, const std::string& options)
{
    Mockup game;
    play_with(game, secrets);
    game.files();
    const auto run = [&](const char* command) {
        return shell(fmt::format("B=$PWD/samples/vassal-basics; cd {} && \"$PROVOST\" {} --variant $B {}", game.scratch.path(),
                                 command, options))
            .output;
    };
    auto text =
        run("check buildFile.xml turn1.vlog --state --html page.html") + run("check buildFile.xml turn1.vlog --state --json");
    text += read_file(game.scratch.path("page.html"));
    for (const auto* command : {"explain buildFile.xml turn1.vlog --line 4", "explain buildFile.xml turn1.vlog --line 5"})
        text += run(command);
    return text + run("audit . --json");
}

} // namespace

TEST_CASE("two VASSAL games that differ only in their secrets give the same reports, byte for byte")
{
    const std::string viewer = GENERATE("", "--as Blue", "--as alice");
    const auto reports = all_reports_on(one_game, viewer);
    CHECK(reports == all_reports_on(other_game, viewer));
    CHECK_THAT(reports, Contains("moves Unknown from 0505 to 0509") && Contains("a hidden card from Cards to Red Hand") &&
                            Contains("provost/hidden") && Contains("<img"));
    for (const auto* secret : {"Guards", "Dummy", "Ambush", "Plague", "Truce", "Spy", "Strike north", "PointsInHand", "s-word"})
        CHECK_THAT(reports, !Contains(secret));
}

TEST_CASE("a player sees his own secrets, a director sees all, and what they see is judged")
{
    Mockup game;
    play_with(game, one_game);
    const auto own = game.check("--state --as Red").output;
    CHECK_THAT(own, Contains("moves Guards from 0505") && Contains("Ambush from Cards") && Contains("Spy") &&
                        Contains("Strike north") && Contains("only Red may see") && !Contains("Plague"));
    CHECK_THAT(game.check("--state --as director").output, Contains("Plague") && Contains("PointsInHand") && !Contains("-word"));
    CHECK(contains(game.findings("--variant samples/vassal-basics --as director"), "4 illegal basic-allowance"));
    CHECK(contains(game.findings(), "3 unchecked provost/hidden"));
    CHECK_FALSE(contains(game.findings(), "4 illegal basic-allowance"));
    const auto stranger = game.check("--as Green");
    CHECK(stranger.status == 2);
    CHECK_THAT(stranger.output, Contains("Blue, Red, Alice, Bob or director"));
}

TEST_CASE("what lies on a mask, a private zone's property and the guess of an owner give no secret away")
{
    const auto report_with = [](const std::string& strength, bool draws_it_again) {
        Mockup game;
        game.parts += R"(<VASSAL.build.module.PrivateMap mapName="Red HQ" side="Red" visible="false"/>)";
        auto traits = masked_by("bobs-word");
        traits.insert(traits.begin(),
                      {"label;76,130;Label;10;;0,0,0;t;0;c;0;b;c;$pieceName$ ($label$);Dialog;0;0;;", "tired $Strength$"});
        game.step({game.move(game.add({"Guards", "0505", "Red", {{"Strength", strength}}, traits}), "0506", "bob")});
        game.step({"MutableProperty\tBid\t0\t" + strength + "\tRed HQ:Bids"});
        const auto ambush = game.add({"Ambush", "0101", "Cards"});
        const auto truce = game.add({"Truce", "Main Map;700;710", "Cards"});
        game.set_up("+/9000/deck;true;Always/Main Map;700;710;true;" + truce);
        game.step({game.move(ambush, "Main Map;700;710")})
            .step({game.move(draws_it_again ? ambush : truce, "Red HQ;9;9", "bob")});
        game.files();
        return shell(fmt::format(R"(cd {} && "$PROVOST" check buildFile.xml turn1.vlog --json --state)", game.scratch.path()))
            .output;
    };
    CHECK(report_with("7", true) == report_with("9", false));
    CHECK_THAT(report_with("7", true), Contains("Unknown (tired"));
}

TEST_CASE("a mask opens to whom its access says, and to all once it is lifted")
{
    Mockup game;
    const auto by_side = game.add_unit("Red", "Lancers", "0505", 3, masked_by("Red", "side:"));
    game.add_unit("Red", "Sappers", "0606", 3, masked_by("Red", "sides:Blue:Red"));
    CHECK_THAT(game.check("--state").output, Contains("Sappers") && !Contains("Lancers"));
    CHECK_THAT(game.check("--state --as Bob").output, Contains("Lancers"));
    game.step({game.change(by_side, 0, "null;")});
    CHECK_THAT(game.check().output, Contains("Lancers in 0505: revealed"));
}
