// What users have stored opens in every later Provost.
#include "module-format/archive/disk.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

using namespace provost;
using namespace provost::testing;
using Catch::Contains;

namespace {

/// A copy of the frozen files, with Bob as the user.
class Thawed {
public:
    Thawed() { shell(fmt::format("cp -r tests/frozen/format-1/. {0} && chmod -R go-rwx {0}", scratch_.path())); }

    [[nodiscard]] Run run(const std::string& arguments, const std::string& input = "") const
    {
        return shell(fmt::format(R"(cd {0} && printf '{1}' | XDG_DATA_HOME={0}users/bob "$PROVOST" {2})", scratch_.path(), input,
                                 arguments));
    }

private:
    Scratch scratch_;
};

} // namespace

TEST_CASE("format 1 keeps its verdicts")
{
    const Thawed thawed;
    const auto verdicts = nlohmann::json::parse(read_file("tests/frozen/format-1/verdicts.json"));
    REQUIRE(verdicts.size() == 4);
    for (const auto& [log, expected] : verdicts.items()) {
        CAPTURE(log);
        const auto report = nlohmann::json::parse(
            thawed.run(fmt::format("check --json {} {}", expected["rules"].get<std::string>(), log)).output);
        for (const auto* field : {"verdict", "moves", "hash"})
            CHECK(report[field] == expected[field]);
        std::vector<std::pair<int, std::string>> findings;
        for (const auto& finding : report["findings"])
            findings.emplace_back(finding["line"], finding["rule"]);
        std::ranges::sort(findings);
        CHECK(nlohmann::json(findings) == expected["findings"]);
    }
}

TEST_CASE("a format 1 module passes its own examples")
{
    const Thawed thawed;
    CHECK(thawed.run("test crossing.pmod --variant ambush.pvar --variant supply.pvar").status == 0);
    CHECK(thawed.run("test frederick.pmod").status == 0);
}

TEST_CASE("a format 1 key seals on, its secret opens, and the referee's database gives its journal")
{
    const Thawed thawed;
    const std::string game = "crossing.pmod exchange.plog --variant ambush.pvar --variant supply.pvar";
    CHECK_THAT(thawed.run("play " + game, R"(/open 1\n)").output, Contains("ready to send"));
    CHECK_THAT(thawed.run("explain --move 1 " + game).output, Contains("0806"));
    CHECK_THAT(thawed.run("check " + game).output, Contains("1 fault, 0 unchecked"));
    CHECK(thawed.run("referee --journal --data referee").output == read_file("tests/frozen/format-1/journal.txt"));
}

TEST_CASE("a game that was begun with a sample of format 1 keeps its verdict with today's sample, and goes on")
{
    const std::string folder = "tests/frozen/format-1-samples/";
    const auto verdicts = nlohmann::json::parse(read_file(folder + "verdicts.json"));
    REQUIRE(verdicts.size() == 7);
    for (const auto& [log, expected] : verdicts.items()) {
        CAPTURE(log);
        Scratch scratch;
        const auto game = fmt::format(R"x("$(dirname "$PROVOST")/../samples/{}.pmod" {})x", expected["module"].get<std::string>(),
                                      scratch.write(log, read_file(folder + log)));
        const auto report = nlohmann::json::parse(run_provost("check --json " + game).output);
        for (const auto* field : {"verdict", "moves", "hash"})
            CHECK(report[field] == expected[field]);
        const auto run =
            shell(fmt::format(R"(echo '# Still here.' | XDG_DATA_HOME={} "$PROVOST" play {})", scratch.path(), game));
        CHECK_THAT(run.output, Contains("ready to send"));
    }
}

TEST_CASE("a typed game keeps the edition of a sample that its own variant leans on")
{
    // The first Frederick has a rule on the sea and the function strength, which the kits have since taken over.
    const auto* rule = GENERATE("<rule id='ice' replaces='sea'><require on='march'>false</require></rule>",
                                "<rule id='ice'><require on='march'>0 > strength({ leader })</require></rule>");
    Scratch scratch;
    const auto variant =
        scratch.write("rules/house.xml", fmt::format("<variant format='1' id='house' module='frederick'>{}</variant>", rule));
    const auto log =
        scratch.write("games/game.plog", "@provost 1\n@module frederick 1.0\n@scenario leuthen\n@variants house\n"
                                         "coalition: roll-replacements [1]\ncoalition: roll-supply [4]\ncoalition: end-phase\n"
                                         "prussia: roll-replacements [1]\nprussia: roll-supply [6]\nprussia: end-phase\n"
                                         "prussia: march lehwaldt [1]\n");
    const std::string module = R"x("$(dirname "$PROVOST")/../samples/frederick.pmod")x";
    const auto run = run_provost(fmt::format("check {} {} --variant {}", module, log, variant));
    CHECK_THAT(run.output, Contains("breaks the rule ice") && Contains("1 fault, 0 unchecked"));
    CHECK_THAT(
        run_provost(fmt::format("audit {} --modules {} --modules {}", scratch.path("games"), module, scratch.path("rules")))
            .output,
        Contains("1 illegal"));
}

TEST_CASE("a module on the kits for campaigns or for tactical battles keeps its game")
{
    for (const auto* name : {"frederick", "civil-war-cavalry", "civil-war-battles", "for-the-people"}) {
        CAPTURE(name);
        CHECK(run_provost(
                  fmt::format("check tests/frozen/format-1-families/{0}.pmod tests/frozen/format-1-families/{0}.plog", name))
                  .status == 0);
    }
}

TEST_CASE("a backup from a browser gives its game, its rules and the key that sealed it")
{
    const Scratch home;
    const auto run = shell(fmt::format(R"(export XDG_DATA_HOME={0}
        "$PROVOST" restore tests/frozen/format-1-backup/backup.zip && cd {0}provost/games &&
        echo 'move b2 0505' | "$PROVOST" play modules/*.pmod *.plog && "$PROVOST" check modules/*.pmod *.plog)",
                                       home.path()));
    CHECK_THAT(run.output, Contains("Restored 1 game and your key.") && Contains("2 moves, 0 faults, 0 unchecked"));
    CHECK(run.status == 0);
}

TEST_CASE("a log with a refused rewind, an agreed one and an upgrade keeps its verdict")
{
    const auto run =
        run_provost("check tests/frozen/format-1-requests/crossing.pmod tests/frozen/format-1-requests/requests.plog");
    CHECK_THAT(run.output,
               Contains("Then red refused") && Contains("[6]. Then blue agreed") && Contains("1.1 of crossing. Then red agreed"));
    CHECK(run.status == 0);
}

TEST_CASE("a module that the gallery made, and one made of kits, keep their games")
{
    for (const auto* name : {"gallery", "kits"}) {
        const auto run =
            run_provost(fmt::format("check tests/frozen/format-1-kits/{0}.pmod tests/frozen/format-1-kits/{0}.plog", name));
        INFO(run.output);
        CHECK(run.status == 0);
    }
}

TEST_CASE("a module with overruns keeps its game")
{
    CHECK(run_provost("check tests/frozen/format-1-overruns/breakthrough.pmod tests/frozen/format-1-overruns/breakthrough.plog")
              .status == 0);
}

TEST_CASE("a module with bonds, a command radius and a die for each point keeps its game")
{
    const auto run = run_provost("check tests/frozen/format-1-bonds/salient.pmod tests/frozen/format-1-bonds/salient.plog");
    CHECK(run.status == 0);
    // The Guard has stood in the town at the end of two turns.
    CHECK(run.output.find("The game ended in turn 2, won by Blue.") != npos);
}

TEST_CASE("a module with needs and a drill ground, on the kits for sieges, leaders, cards and facing, keeps its games")
{
    for (const auto* name : {"frederick", "civil-war-cavalry", "civil-war-battles", "for-the-people"}) {
        CAPTURE(name);
        CHECK(run_provost(fmt::format("check tests/frozen/format-1-needs/{0}.pmod tests/frozen/format-1-needs/{0}.plog", name))
                  .status == 0);
    }
    CHECK(run_provost("test tests/frozen/format-1-needs/civil-war-battles.pmod").status == 0);
}

TEST_CASE("a round that ended by a resignation, a draw, a forfeit and an adjudication keeps its results")
{
    const auto report = nlohmann::json::parse(run_provost("audit tests/frozen/format-1-events --json").output);
    CHECK(report["verdict"] == "legal");
    auto points = nlohmann::json::object();
    for (const auto& placing : report["standings"])
        points[placing["player"].get<std::string>()] = placing["points"];
    // Ed resigned to Ann, Gus forfeited to Cy, Di's substitute was given the game against Hal, and Ivy had the bye.
    CHECK(points == nlohmann::json::parse(
                        R"({"Ann": 1, "Bob": 0.5, "Cy": 1, "Di": 1, "Ed": 0, "Fay": 0.5, "Gus": 0, "Hal": 0, "Ivy": 1})"));
}
