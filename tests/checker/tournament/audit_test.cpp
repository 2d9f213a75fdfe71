#include "checker/script/rule_compiler.hpp"
#include "checker/state/dice.hpp"
#include "checker/tournament/dice_luck.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/base/hash.hpp"
#include "module-format/csv/csv.hpp"
#include "module-format/xml/source.hpp"
#include "tests/support/mail_game.hpp"
#include "tests/support/vassal_log.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

using namespace provost;
using namespace provost::testing;
using Catch::Contains;

namespace {

/// Each game as "verdict: its files".
Words games_in(const Scratch& scratch, const std::string& options = "")
{
    const auto report =
        nlohmann::json::parse(run_provost(fmt::format("audit {} --modules samples --json {}", scratch.path(), options)).output);
    Words games;
    for (const auto& game : report.at("games"))
        games.push_back(fmt::format("{}: {}", game["verdict"].get<std::string>(), join(game["files"].get<Words>(), " ")));
    return games;
}

std::vector<int> rolled(Chance& chance, int count, int sides = 6)
{
    std::vector<int> faces(static_cast<std::size_t>(sides));
    for (int roll = 0; roll < count; ++roll)
        ++faces[chance.below(faces.size())];
    return faces;
}

} // namespace

TEST_CASE("an audit sorts files from both players into games, and one bad file stops no other")
{
    const auto module = open_module("samples/crossing");
    Scratch scratch;
    MailGame sealed(module, DiceMode::table);
    sealed.play("move b3 0302 0303 0403\nend-phase\nend-phase");
    sealed.send();
    scratch.write("ann/first.plog", sealed.log());
    sealed.play("@waive red 1\nend-phase\nend-phase");
    sealed.match().seal("red", "2026-03-09");
    scratch.write("bob/reply.eml", "From: bob@example.org\nSubject: Re: game\nMIME-Version: 1.0\nContent-Type: "
                                   "text/plain\nContent-Transfer-Encoding: base64\n\n" +
                                       base64_of(sealed.match().continuation("red")) + "\n");
    scratch.write("bob/chat.eml", "From: bob@example.org\nSubject: Hello\n\nGood luck!\n");

    MailGame forked(module, DiceMode::table);
    forked.play("move b1 0404");
    const auto common = forked.log();
    scratch.write("fork-a.plog", common + "blue: move b2 0405\n");
    scratch.write("fork-b.plog", common + "blue: move b2 0306\nblue: end-phase\n");

    // With nothing to name them, two that start alike are still two games.
    const std::string typed = std::string(crossing_header) + approach;
    scratch.write("typed/x1.plog", typed);
    scratch.write("typed/x2.plog", typed + "blue: attack r1 b1 b2 [3]\n");
    scratch.write("typed/x10.txt", "@after 4\nblue: end-phase\n");
    scratch.write("typed/y.plog", std::string(crossing_header) + "blue: move b1 0404 0504\nblue: move b2 0206\n");
    scratch.write("broken.plog", std::string("\0\1\2", 3));
    scratch.write("lost.plog", "@after 77\nblue: end-phase\n");
    scratch.write("other.plog", "@provost 1\n@module chess\nwhite: move e4\n");

    CHECK(games_in(scratch) == Words{"legal: ann/first.plog bob/reply.eml", "unusable: broken.plog",
                                     "illegal: fork-a.plog fork-b.plog", "unusable: lost.plog", "unusable: other.plog",
                                     "legal: typed/x1.plog typed/x2.plog typed/x10.txt", "illegal: typed/y.plog"});
    const auto audit = fmt::format("audit {} --modules samples ", scratch.path());
    for (const auto* form : {"", "--json"})
        CHECK(run_provost(fmt::format("{}{} --jobs 1", audit, form)).output ==
              run_provost(fmt::format("{}{} --jobs 5", audit, form)).output);
    const Scratch out;
    const auto run = run_provost(fmt::format("{}--csv {} --html {}", audit, out.path("t.csv"), out.path("report")));
    CHECK(run.status == 1);
    CHECK_THAT(run.output, Contains("7 games: 2 legal, 2 illegal, 3 unusable.") && Contains("After move 1, fork-b.plog:") &&
                               Contains("These hold no game: bob/chat.eml") && Contains("needs the module chess") &&
                               Contains("too few rolls to tell") && !Contains("cheat"));
    // Blue sent it on the 2nd, and Red on the 9th.
    CHECK_THAT(read_file(out.path("t.csv")), Contains("Bob 7 days") && Contains("@waive red 1"));
    CHECK_THAT(read_file(out.path("report/index.html")), Contains(R"(href="game-7.html")") && !Contains("game-2.html"));
    CHECK_THAT(read_file(out.path("report/game-1.html")),
               Contains("7 days") && Contains("Waivers and rulings") && Contains("Last position"));
}

TEST_CASE("names in an audit stay text")
{
    Scratch scratch;
    scratch.write(is_windows ? "=cmd.plog" : "=cmd<b>.plog", std::string(crossing_header) +
                                                                 "@player blue \"=1+1 <script>\x1b[2J\"\n" + approach +
                                                                 "blue: attack r1 b1 b2 [3]\n");
    const Scratch out;
    CHECK_THAT(
        run_provost(fmt::format("audit {} --modules samples --csv {} --html {}", scratch.path(), out.path("t.csv"), out.path()))
            .output,
        Contains("<script>") && !Contains("\x1b"));
    CHECK_THAT(read_file(out.path("t.csv")), Contains("'=cmd") && Contains("'=1+1"));
    for (const auto* page : {"index.html", "game-1.html"})
        CHECK_THAT(read_file(out.path(page)), !Contains("<script") && !Contains("cmd<b>"));
}

TEST_CASE("an audit chains VASSAL's logs into games by where they start and end")
{
    Scratch scratch;
    const ModuleFiles files("samples/crossing", {});
    const auto rules = compile_rules(files.module, {});
    for (const std::string to : {"0104", "0301"}) {
        VassalLog log(files, Game(*rules, rules->contents().scenarios.front()));
        scratch.write(to + "-z.vlog", log.drag("blue", to == "0104" ? "b1" : "b3", to).go_to(1, "red-move").bytes());
        log.start_again();
        scratch.write(to + "-a.vlog", log.drag("red", "r4", to == "0104" ? "0904" : "0101").bytes());
    }
    scratch.write("copy.vlog", read_file(scratch.path("0104-a.vlog")));
    scratch.write("cut.vlog", "!VCSK00");
    CHECK(games_in(scratch) ==
          Words{"legal: 0104-z.vlog 0104-a.vlog copy.vlog", "illegal: 0301-z.vlog 0301-a.vlog", "unusable: cut.vlog"});
}

TEST_CASE("an audit of the recorded VASSAL logs keeps separate games apart")
{
    if (lacks_reference_files())
        return;
    const Scratch scratch;
    for (const auto* name : {"Skirmish.vmod", "too-far.vlog", "stack.vlog", "turn1.vlog", "turn2-doctored.vlog"})
        shell(fmt::format("ln -s \"$PWD/../shared/vassal/recorded/{}\" {}", name, scratch.path()));
    CHECK(games_in(scratch, "--variant samples/vassal-basics") ==
          Words{"legal: stack.vlog", "illegal: too-far.vlog", "incomplete: turn1.vlog turn2-doctored.vlog"});
}

TEST_CASE("a game that departs from its tournament file is flagged")
{
    Scratch scratch;
    const auto faulty = std::string(crossing_header) + "blue: move b3 0302 0303 0403\nblue: end-phase\nblue: end-phase\n";
    const auto check = [&](const std::string& attributes, const std::string& parts, const std::string& log) {
        scratch.write("t.xml", fmt::format("<tournament format=\"1\" {}>\n{}</tournament>", attributes, parts));
        return run_provost(fmt::format("check samples/crossing {} --trust --tournament {}", scratch.write("g.plog", log),
                                       scratch.path("t.xml")));
    };
    const auto sound = std::string(crossing_header) + approach;
    CHECK(check("dice='table'",
                fmt::format("<module id='crossing' variants='none' fingerprint='{}'/>",
                            open_module("samples/crossing").fingerprint),
                sound)
              .status == 0);
    CHECK_THAT(check("dice='exchange'", "", sound).output,
               Contains("illegal: The game's dice mode is table, and the tournament's is exchange."));
    CHECK_THAT(check("", "<module id='crossing' fingerprint='1-00'/>", sound).output,
               Contains("illegal: The game's fingerprint of crossing is"));
    CHECK_THAT(check("", "<module id='crossing' variants='light-horse'/>", sound).output,
               Contains("choice of variants is none, and the tournament's is light-horse"));
    CHECK_THAT(check("", "<player name='Ann'/>", replaced(sound, "dawn\n", "dawn\n@player blue Eve\n")).output,
               Contains("Eve does not play in this tournament"));

    CHECK(check("errors='stand'", "", faulty).status == 1);
    CHECK_THAT(check("errors='stand'", "", faulty + "red: end-phase\n").output,
               Contains("It stands, since the opponent played on with move 4.") && Contains("legal: 4 moves"));
    CHECK(check("errors='replay'", "", faulty + "red: end-phase\n").status == 1);
    CHECK(check("errors='replay'", "", faulty + "@waive red 1\n").status == 1);
    CHECK(check("errors='replay'", "", faulty + "@ruling red 1 allowance legal\n").status == 1);
    CHECK(check("errors='replay'", "", faulty + "@rewind red 1\n" + approach).status == 0);

    for (const auto& [parts, cause] :
         std::map<std::string, std::string>{{"<player name='A' kye='1'/>", "t.xml:2: <player> has no attribute kye"},
                                            {"<director key='12'/>", "t.xml:2: A key is"},
                                            {"<modul id='x'/>", "Did you mean module?"}})
        CHECK_THAT(check("", parts, sound).output, Contains(cause));
}

TEST_CASE("fair dice are called unusual in no more than the stated share of 1,000 tournaments")
{
    int alarms = 0;
    for (std::uint64_t seed = 1; seed <= 1000; ++seed) {
        Chance chance(seed);
        FaceCounts counts;
        for (auto players = 2 + chance.below(30); players > 0; --players) {
            const int sides = players % 5 == 0 ? 10 : 6;
            counts[{std::to_string(players), sides}] = rolled(chance, 10 + static_cast<int>(chance.below(600)), sides);
        }
        alarms += std::ranges::count(weigh_luck(counts), Luck::Reading::unusual, &Luck::reading) > 0 ? 1 : 0;
    }
    CHECK(alarms <= 1000 * false_alarm_rate);
    CHECK(alarms > 0);
}

TEST_CASE("a player with 25% sixes over 600 rolls is found among 200, and one with few rolls is not judged")
{
    Chance chance(7);
    FaceCounts counts{{{"lucky", 6}, {90, 90, 90, 90, 90, 150}}, {{"new", 6}, {0, 0, 0, 0, 0, 29}}};
    for (int player = 0; player < 198; ++player)
        counts[{std::to_string(player), 6}] = rolled(chance, 600);
    const auto luck = weigh_luck(counts);
    CHECK_THAT(std::ranges::find(luck, "lucky", &Luck::player)->in_words(),
               Catch::StartsWith("unusual: 150 of 600 show 6, where about 100 would"));
    CHECK(std::ranges::find(luck, "new", &Luck::player)->reading == Luck::Reading::too_few);
    // Thirty sixes in thirty rolls have the chance 6^-30, doubled for the two sides, and times seven tests.
    CHECK(weigh_luck({{{"a", 6}, {0, 0, 0, 0, 0, 30}}}).front().chance == Approx(14 * std::pow(6.0, -30)));
}

TEST_CASE("an audit takes the copy that both players have sealed, whatever the files are called")
{
    const auto module = open_module("samples/crossing");
    MailGame game(module, DiceMode::table);
    game.play("move b1 0404\nend-phase\nend-phase");
    game.send();
    const auto first = game.log();
    game.play("move r4 0906\nend-phase\nend-phase");
    game.send();
    const auto changed = without_lines(replaced(first, "b1 0404", "b1 0403"), "@end");
    const auto forged = GENERATE(0U, 1U, 2U, 3U);
    const auto name = GENERATE(as<std::string>(), "a.plog", "z.plog");
    Scratch scratch;
    scratch.write("m.plog", game.log());
    const Words forgeries{changed, without_lines(changed, "@seal"), game.sealed_by("blue", changed),
                          replaced(first, "b1 0404", "b1 0403")};
    scratch.write(name, forgeries.at(forged));
    const auto report = nlohmann::json::parse(run_provost("audit --json --modules samples " + scratch.path()).output);
    REQUIRE(report["games"].size() == 1);
    CHECK(report["games"][0]["moves"] == 6);
    CHECK(report["games"][0]["forged"] == nlohmann::json::array({name}));
}

TEST_CASE("an audit places a typed turn that stands below the quoted one before it")
{
    Scratch scratch;
    scratch.write("game-1.plog", std::string(crossing_header) + approach);
    scratch.write("game-2.txt", "> @after 2\n> blue: end-phase\n\n@after 3\nblue: end-phase\n");
    CHECK(games_in(scratch) == Words{"legal: game-1.plog game-2.txt"});
}

TEST_CASE("an audit takes the growing copies of a game as one, and still finds the one that differs")
{
    Scratch scratch;
    auto log = std::string(crossing_header) + "@game growing\n";
    Words names;
    for (const auto* line : {"blue: move b1 0404\n", "blue: move b2 0405\n", "blue: end-phase\n", "blue: end-phase\n"}) {
        names.push_back(fmt::format("{}.plog", names.size() + 1));
        scratch.write(names.back(), log += line);
    }
    CHECK(games_in(scratch) == Words{"legal: " + join(names, " ")});

    scratch.write("2.plog", replaced(read_file(scratch.path("2.plog")), "0405", "0306"));
    CHECK(games_in(scratch) == Words{"illegal: " + join(names, " ")});
}
