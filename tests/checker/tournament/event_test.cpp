// Resigning, the director's word, substitutes, pairings and standings.
#include "checker/tournament/organiser.hpp"
#include "checker/tournament/pairing.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/csv/csv.hpp"
#include "tests/support/mail_game.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

using namespace provost;
using namespace provost::testing;
using Catch::Contains;

namespace {

std::string result_of(const std::string& lines, bool trust = true)
{
    const auto checked = play("blue: end-phase\n" + lines, "", trust);
    return checked.result ? checked.result->in_words(*checked.rules) : "none";
}

/// A director and his entrants at one terminal, each with a key of his own.
class SwissEvent {
public:
    explicit SwissEvent(const Words& names)
    {
        std::string list = "Name,Mail,Key\r\n";
        for (const auto& name : names)
            list += fmt::format("{0},{0}@example.org,{1}.pub\r\n", name, key(name));
        scratch.write("entrants.csv", list);
        run(fmt::format("tournament samples/crossing -o {0}/tournament.xml --system swiss --rounds 3 --days 7 --entrants {1} "
                        "--director {2}.pub",
                        folder, scratch.path("entrants.csv"), key("director")));
    }

    [[nodiscard]] std::string key(const std::string& name) const
    {
        if (!std::filesystem::exists(scratch.path(name)))
            run("key -o " + scratch.path(name));
        return scratch.path(name);
    }

    static std::string run(const std::string& arguments)
    {
        const auto done = run_provost(arguments);
        INFO(done.output);
        REQUIRE(done.status == 0);
        return done.output;
    }

    /// Each as "Ann-Fay", with Blue first; a bye as its player alone.
    Words pair(const std::string& deadline = "2099-01-01")
    {
        run(fmt::format("pair {} --modules samples --today 2026-01-01 --deadline {}", folder, deadline));
        const auto rounds = read_tournament(folder + "/tournament.xml").rounds;
        Words tables;
        for (const auto& [game, players] : rounds.back().pairings) {
            const auto& table = tables.emplace_back(players[0] + "-" + players[1]);
            files_[table] = fmt::format("{}/round-{}/{}-{}.plog", folder, rounds.size(), tables.size(), fold(table));
        }
        append(tables, rounds.back().byes);
        return tables;
    }

    void say(const std::string& table, const std::string& who, const std::string& seat, const std::string& lines)
    {
        run(fmt::format("play samples/crossing {} --as {} --key {} < {}", files_.at(table), seat, key(who),
                        scratch.write("lines", lines)));
    }

    /// The other resigns.
    void win(const std::string& table, const std::string& winner)
    {
        const auto players = split(table, '-');
        const bool is_blue = players[0] == winner;
        say(table, players[is_blue ? 1 : 0], is_blue ? "red" : "blue", "/resign\n");
    }

    [[nodiscard]] nlohmann::json audit(const std::string& options = "") const
    {
        return nlohmann::json::parse(run_provost(fmt::format("audit {} --modules samples --json {}", folder, options)).output);
    }

    [[nodiscard]] const std::string& file_of(const std::string& table) const { return files_.at(table); }

    Scratch scratch;
    std::string folder = scratch.path("games");

private:
    std::map<std::string, std::string> files_;
};

Tournament field_of(std::size_t count, Tournament::System system)
{
    Tournament tournament{.system = system};
    for (std::size_t seed = 1; seed <= count; ++seed)
        tournament.players.push_back({std::to_string(seed)});
    return tournament;
}

/// Plays all its rounds, with `first_wins` for each result.
std::vector<Bout> play_out(Tournament& tournament, const std::function<bool(const Pairing&)>& first_wins)
{
    std::vector<Bout> bouts;
    for (int number = 1; number <= rounds_in(tournament); ++number) {
        const auto round = pair_next_round(tournament, bouts);
        for (const auto& pairing : round.pairings)
            bouts.push_back({number, pairing.players, first_wins(pairing) ? std::array{1.0, 0.0} : std::array{0.0, 1.0}});
        for (const auto& player : round.byes)
            bouts.push_back({number, {player, ""}});
        tournament.rounds.push_back(round);
    }
    return bouts;
}

bool is_first_seeded_higher(const Pairing& pairing)
{
    return std::stoi(pairing.players[0]) < std::stoi(pairing.players[1]);
}

} // namespace

TEST_CASE("a game ends by a resignation, by a draw that both offer, or by the director's word")
{
    CHECK(result_of("@resign red 1") == "The game is won by Blue: Red resigned.");
    CHECK(result_of("@draw blue 1") == "none");
    CHECK(result_of("@draw blue 1\nblue: end-phase\n@draw red 2") == "The game is drawn by agreement.");
    CHECK(result_of("@draw red 1\nblue: end-phase\n@draw blue 2") == "none");
    CHECK(result_of("@forfeit director 1 blue \"No reply.\"") == "The game is won by Red: Blue forfeited it. No reply.");
    CHECK(result_of("@forfeit director 1 both") == "The game is over, with no winner: Blue and Red forfeited it.");
    CHECK(result_of("@resign red 1\n@adjudicate director 1 draw") == "The game is drawn, as the director rules.");
    CHECK(result_of("@resign red 1\n@adjudicate director 1 red\n@adjudicate director 1 none") ==
          "The game is won by Blue: Red resigned.");
    CHECK(result_of("@forfeit blue 1 red") == "none");
    // Anyone can type a resignation. It is unchecked, and the moves of the one who plays on are no faults.
    CHECK(brief(play("blue: end-phase\n@resign red 1")) == Words{"2 unchecked provost/log"});
    CHECK(result_of("@resign red 1\nblue: end-phase\nred: end-phase", false) == "none");
    CHECK_THROWS_WITH(play("blue: end-phase\n@player red Cy"), Contains("@substitute"));
}

TEST_CASE("the director replaces a lost key in mid-game, in every dice mode, and nobody else can")
{
    const auto module = crossing_with();
    const RunningReferee referee;
    const auto mode = GENERATE(DiceMode::table, DiceMode::exchange, DiceMode::referee);
    const auto director = SigningKey::generate();
    const auto fresh = SigningKey::generate();
    MailGame game(module, mode, &referee, {.scenario = "dawn", .keys = {{Seat::director(), director.public_key()}}});
    game.play("move b1 0404 0504\nmove b2 0404 0505");
    game.send();
    game.send();
    game.play("end-phase\nattack r1 b1 b2");
    game.get_dice();
    if (game.match().game().progress().question() != nullptr)
        game.match().play(parse_move("red by blue: retreat r1 0704", {}).value());
    game.play("end-phase");
    game.send();
    const auto held_by = [&](const std::string& log, const Identity& identity) {
        return std::make_unique<Match>(module, std::vector<LogFile>{{"game", log}},
                                       MatchTerms{.identity = identity, .referee = game.line});
    };
    const auto usurper = held_by(game.log(), {{"blue"}, game.key_of("blue")});
    CHECK_THROWS_WITH(usurper->hand_over("blue", {"red"}, "", fresh.public_key()), Contains("for the director"));

    const auto ruling = held_by(game.log(), {Seat::director(), director});
    ruling->hand_over("director", {"red"}, "", fresh.public_key());
    ruling->send("director", "2026-02-01");
    CHECK_THROWS_WITH(held_by(ruling->text(), {{"red"}, game.key_of("red")})->seal("red", "2026-02-02"), Contains("has the key"));

    // The Line cross the southern bridge, and attack 2nd Foot.
    auto red = held_by(ruling->text(), {{"red"}, fresh});
    for (const auto* line : {"red: move r2 0607 0507 0506", "red: end-phase"})
        red->play(parse_move(line, {}).value());
    red->play(parse_move("red: attack b2 r2", {}).value());
    red->send("red", "2026-02-02");
    game.open("blue", red->text());
    game.match().send("blue", "2026-02-03");
    red = held_by(game.log(), {{"red"}, fresh});
    if (red->awaited_roll())
        red->roll_awaited();
    red->send("red", "2026-02-04");
    const auto checked = game.check(red->text());
    CHECK(std::ranges::count(checked.dice, Seat{"red"}, &Replay::Die::roller) == 1);
    CHECK(brief(checked).empty());
}

TEST_CASE("a Swiss of nine runs from its list of entrants to its standings")
{
    SwissEvent event(split_words("Ann Bob Cy Di Ed Fay Gus Hal Ivy"));

    // The upper half meets the lower, with Blue at every other table, and the last seed rests.
    REQUIRE(event.pair() == Words{"Ann-Ed", "Fay-Bob", "Cy-Gus", "Hal-Di", "Ivy"});
    CHECK_THAT(run_provost("pair --modules samples " + event.folder).output, Contains("Ann against Ed"));
    const std::string turn = "end-phase\nend-phase\n";
    // Nobody moves in six turns, so Red holds both towns at nightfall.
    for (int turns = 0; turns < 6; ++turns) {
        event.say("Hal-Di", "Hal", "blue", turn);
        event.say("Hal-Di", "Di", "red", turn);
    }
    event.win("Ann-Ed", "Ann");
    event.say("Fay-Bob", "Fay", "blue", turn + "/draw\n");
    event.say("Fay-Bob", "Bob", "red", "/draw\n");
    event.say("Cy-Gus", "director", "director", "/forfeit red No reply\n");

    // Ann, Cy, Di and Ivy have 1; Bob and Fay, who have met, a half; Ed, Gus and Hal none. Ann and Cy have both had Blue.
    REQUIRE(event.pair("2026-02-01") == Words{"Di-Ann", "Ivy-Cy", "Bob-Ed", "Gus-Fay", "Hal"});
    event.win("Di-Ann", "Ann");
    event.win("Ivy-Cy", "Cy");
    event.win("Bob-Ed", "Bob");
    event.say("Gus-Fay", "Gus", "blue", turn);
    const auto overdue = event.audit("--today 2099-01-01");
    REQUIRE(overdue["late"].size() == 1);
    CHECK_THAT(overdue["late"][0]["text"].get<std::string>(), Contains("for Fay (Red)"));
    CHECK_THAT(overdue["to_rule"].at(0)["text"].get<std::string>(), Contains("deadline"));
    event.say("Gus-Fay", "director", "director", fmt::format("/substitute red Joe {}.pub\n", event.key("Joe")));
    event.say("Gus-Fay", "Joe", "red", turn);
    event.win("Gus-Fay", "Fay");

    // Ann and Cy have 2; Bob and Fay 1½; Di, Hal and Ivy 1; Ed and Gus none.
    REQUIRE(event.pair() == Words{"Ann-Cy", "Di-Bob", "Fay-Hal", "Ed-Ivy", "Gus"});
    event.win("Ann-Cy", "Cy");
    event.win("Di-Bob", "Bob");
    event.win("Fay-Hal", "Hal");
    event.say("Ed-Ivy", "director", "director", "/adjudicate draw\n");

    //      opponents        points  Buchholz         Sonneborn-Berger
    // Cy   Gus Ivy Ann      3       1 + 1½ + 2       1 + 1½ + 2
    // Bob  Fay Ed Di        2½      1½ + ½ + 1       ¾ + ½ + 1
    // Ann  Ed Di Cy         2       ½ + 1 + 3        ½ + 1
    // Hal  Di bye Fay       2       1 + 1½           1½
    // Fay  Bob Gus Hal      1½      2½ + 1 + 2       1¼ + 1
    // Ivy  bye Cy Ed        1½      3 + ½            ¼
    // Di   Hal Ann Bob      1       2 + 2 + 2½       2
    // Gus  Cy Fay bye       1       3 + 1½           0
    // Ed   Ann Bob Ivy      ½       2 + 2½ + 1½      ¾
    const auto report = event.audit(fmt::format("--standings {0}.csv --standings {0}.html", event.scratch.path("table")));
    Words table;
    for (const auto& row : read_csv(read_file(event.scratch.path("table.csv")), "table").rows) {
        if (row.cells.size() > 1)
            table.push_back(join({row.cells[0], row.cells[1], row.cells[2], row.cells[7], row.cells[8]}, " "));
    }
    CHECK(table == Words{"Rank Player Points Buchholz Sonneborn-Berger", "1 Cy 3 4.5 4.5", "2 Bob 2.5 3 2.25", "3 Ann 2 4.5 1.5",
                         "4 Hal 2 2.5 1.5", "5 Fay 1.5 5.5 2.25", "6 Ivy 1.5 3.5 0.25", "7 Di 1 6.5 2", "8 Gus 1 4.5 0",
                         "9 Ed 0.5 6 0.75"});
    CHECK(report["verdict"] == "legal");
    CHECK(report["to_rule"].empty());
    CHECK_THAT(read_file(event.scratch.path("table.html")), Contains("Sonneborn-Berger") && Contains("Red forfeited it"));
    CHECK_THAT(run_provost("pair --modules samples " + event.folder).output, Contains("Round 3 was the last"));
}

TEST_CASE("a forfeit or a resignation stands against a copy that plays on, and an unseated substitute cannot resign")
{
    SwissEvent event(split_words("Ann Bob Cy Di Ed Fay"));
    REQUIRE(event.pair() == Words{"Ann-Di", "Ed-Bob", "Cy-Fay"});
    const auto fork = [&](const std::string& table, const std::string& who, const std::string& seat, const std::string& line) {
        const auto players = split(table, '-');
        event.say(table, players[0], "blue", "end-phase\nend-phase\n");
        const auto sent = read_file(event.file_of(table));
        event.say(table, who, seat, line);
        event.scratch.write("games/" + table + ".plog", read_file(event.file_of(table)));
        save_file(event.file_of(table), sent);
        event.say(table, players[1], "red", "end-phase\nend-phase\n");
    };
    fork("Ann-Di", "director", "director", "/forfeit red\n");
    fork("Ed-Bob", "Bob", "red", "/resign\n");
    event.say("Cy-Fay", "Fay", "red", "/substitute red Gus\n");
    event.say("Cy-Fay", "Impostor", "red", "/resign\n");
    const auto report = event.audit();
    CHECK(report["results"][0]["points"] == nlohmann::json{1, 0});
    CHECK(report["games"][report["results"][0]["game"].get<std::size_t>() - 1]["verdict"] == "legal");
    CHECK(report["results"][1]["points"] == nlohmann::json{1, 0});
    CHECK(report["results"][2]["points"].is_null());
    CHECK_THAT(report["to_rule"].at(0)["text"].get<std::string>(), Contains("substitute"));
}

TEST_CASE("a result that nothing proves, or that the winner's fault made, waits for the director")
{
    Scratch scratch;
    const auto start_of = [](const std::string& game) {
        return fmt::format("{}@variants nightfall\n@game {}\n@player blue \"Ann <b>\"\n@player red Bob\n", crossing_header, game);
    };
    std::string idle;
    for (int turn = 0; turn < 6; ++turn)
        idle += fmt::format("blue: end-phase\nblue: end-phase\n{}red: end-phase\nred: end-phase\n",
                            turn == 0 ? "red: move r4 0101\n" : "");
    scratch.write("a.plog", start_of("a") + "blue: end-phase\n@resign red 1\n");
    scratch.write("b.plog", start_of("b") + idle);
    const auto audit = [&](const std::string& options) {
        return nlohmann::json::parse(
            run_provost(fmt::format("audit {} --modules samples --json {}", scratch.path(), options)).output);
    };
    const auto doubtful = audit("--standings " + scratch.path("table.html"));
    CHECK(doubtful["to_rule"].size() == 2);
    CHECK(doubtful["standings"][0]["points"] == 0);
    CHECK_THAT(read_file(scratch.path("table.html")), Contains("Ann &lt;b&gt;") && !Contains("Ann <b>"));
    CHECK(audit("--trust")["standings"][0]["points"] == 1);
}

TEST_CASE("in a round robin or a Swiss nobody meets twice or rests twice, and sides stay balanced")
{
    Chance chance(1);
    for (std::size_t count = 2; count <= 33; ++count) {
        for (const auto system : {Tournament::System::round_robin, Tournament::System::swiss}) {
            CAPTURE(count, static_cast<int>(system));
            auto tournament = field_of(count, system);
            std::set<std::set<std::string>> meetings;
            std::map<std::string, int> leanings;
            for (const auto& bout : play_out(tournament, [&](const Pairing& /*pairing*/) { return chance.below(2) == 0; })) {
                REQUIRE(meetings.insert({bout.players[0], bout.players[1]}).second);
                leanings[bout.players[0]] += bout.is_bye() ? 0 : 1;
                leanings[bout.players[1]] -= bout.is_bye() ? 0 : 1;
            }
            const bool is_swiss = system == Tournament::System::swiss;
            REQUIRE((is_swiss || meetings.size() == (count * (count - 1) / 2) + (count % 2 * count)));
            for (const auto& [player, leaning] : leanings)
                REQUIRE(std::abs(leaning) <= (is_swiss ? 2 : 1));
        }
    }
}

TEST_CASE("those who are level on all else are parted by their own games, or share a rank")
{
    const std::array won{1.0, 0.0};
    const auto ranks = [](const std::vector<Bout>& bouts) {
        Words table;
        for (const auto& placing : standings_of({"Ann", "Bob", "Cy", "Di"}, bouts))
            table.push_back(fmt::format("{} {}", placing.rank, placing.player));
        return table;
    };
    CHECK(ranks({{1, {"Bob", "Di"}, won}, {1, {"Ann", "Cy"}, won}}) == Words{"1 Ann", "1 Bob", "3 Cy", "3 Di"});
    // Bob and Ann have 1 point, opponents with 2, and a win over one who has 1.
    CHECK(ranks({{1, {"Bob", "Ann"}, won}, {2, {"Ann", "Cy"}, won}, {2, {"Di", "Bob"}, won}, {1, {"Cy", ""}}}) ==
          Words{"1 Bob", "2 Ann", "3 Di", "4 Cy"});
}

TEST_CASE("a knock-out gives its byes to the top seeds, who can meet only in the final")
{
    auto tournament = field_of(6, Tournament::System::knock_out);
    Words games;
    for (auto bout : play_out(tournament, is_first_seeded_higher)) {
        std::ranges::sort(bout.players);
        games.push_back(fmt::format("{}: {}-{}", bout.round, bout.players[0], bout.players[1]));
    }
    CHECK(games == Words{"1: 4-5", "1: 3-6", "1: -1", "1: -2", "2: 1-4", "2: 2-3", "3: 1-2"});
    tournament.rounds.resize(1);
    CHECK_THROWS_WITH(pair_next_round(tournament, {{1, {"4", "5"}, std::array{0.5, 0.5}}}), Contains("Adjudicate"));
}

TEST_CASE("a list of entrants may be typed or saved from a spreadsheet, and amending the tournament keeps its comments")
{
    const std::string key(64, 'a');
    CHECK(read_entrants("Ann Lee\n\nBob\n", "list", "").at(1).name == "Bob");
    CHECK(read_entrants("Mail;Player;Key\na@example.org;Lee, Ann;" + key + "\n", "list", "").at(0).key == key);
    for (const auto* list : {"Entrants:\n1. Ann Lee: {}\n", "Ann Lee={}\n", "Spring Open\n\nNo,Name,Schlüssel\n1,Ann Lee,{}\n",
                             "1\tAnn Lee\t{}\n", "```\n-----\nAnn Lee {}\n```\n", "Name,Key\n\"Ann\nLee\",{}\n"}) {
        const auto entrants = read_entrants(fmt::format(fmt::runtime(list), in_groups(key)), "list", "");
        CHECK(entrants.size() == 1);
        CHECK(Words{entrants.at(0).name, entrants.at(0).key} == Words{"Ann Lee", key});
    }
    CHECK_THROWS_WITH(read_entrants("Ann " + key.substr(1), "list", ""), Contains("list:1") && Contains("no public key"));
    CHECK_THROWS_WITH(read_entrants("Ann\nann\n", "list", ""), Contains("list:2") && Contains("twice"));
    CHECK_THROWS_WITH(read_entrants("Lee, Ann\n", "list", ""), Contains("list:1") && Contains("quotes"));

    Scratch scratch;
    const auto file = scratch.write(
        "tournament.xml",
        fmt::format(R"(<tournament format="1"><!-- paid --><player name="Ann" key="{}"/><player name="Bob"/></tournament>)",
                    key));
    CHECK(run_provost(fmt::format("amend {} --player Ann={} --player Cy --withdraw bob", scratch.path(), std::string(64, 'b')))
              .status == 0);
    const auto players = read_tournament(file).players;
    REQUIRE(players.size() == 3);
    CHECK((players[0].former_keys == Words{key} && players[1].is_withdrawn && !players[2].is_withdrawn));
    CHECK_THAT(read_file(file), Contains("<!-- paid -->"));
}
