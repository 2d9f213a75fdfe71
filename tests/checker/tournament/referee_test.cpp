// The real server, on the loopback.
#include "checker/referee/http.hpp"
#include "checker/workshop/selfplay.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/base/hash.hpp"
#include "module-format/xml/source.hpp"
#include "tests/support/mail_game.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>
#include <httplib.h>

#include <future>

using namespace provost;
using namespace provost::testing;
using Catch::Contains;

namespace {

const std::string four_turns = R"(<scenario id="dawn" amends="true" turns="4"/>)";
const GameChoice short_game{"dawn", {{"extra"}}};

/// After a first attack each side plays at random. The log goes across whenever the other is to act.
void play_out(MailGame& game, std::uint64_t seed, const std::function<void()>& after_move = {})
{
    Chance chance(seed);
    game.send();
    game.send();
    game.play("move b1 0404 0504\nend-phase\nattack r1 b1");
    game.get_dice();
    std::string holder = "blue";
    while (!game.match().game().progress().ending) {
        auto& live = game.match().game();
        Game trial(live.rules(), live.position(), live.progress());
        auto move = RandomPlayer(trial, chance).play().value();
        move.dice.clear();
        if (std::exchange(holder, move.side) != move.side)
            game.send();
        game.match().play(move);
        game.get_dice();
        if (after_move)
            after_move();
    }
    game.send();
}

void go_to_first_attack(MailGame& game)
{
    game.play("move b1 0404 0504\nend-phase");
    game.send();
    game.send();
}

std::string status_of_post(const RunningReferee& referee, const std::string& head, const std::string& body)
{
    Scratch scratch;
    const auto request = scratch.write("request", fmt::format("{} HTTP/1.1\r\nHost: here\r\n{}", head, body));
    const auto port = referee.url().substr(referee.url().rfind(':') + 1);
    return shell(fmt::format("bash -c 'exec 3<>/dev/tcp/127.0.0.1/{}; cat {} >&3; head -1 <&3'", port, request))
        .output.substr(9, 3);
}

} // namespace

TEST_CASE("two players finish a game with a referee, who is killed and restarted in the middle")
{
    const auto module = crossing_with(four_turns);
    RunningReferee referee;
    int rolls = 0;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        MailGame game(module, DiceMode::referee, &referee, short_game);
        int restarted_at = 0;
        play_out(game, seed, [&] {
            if (const int receipts = game.match().history().proofs.receipts; std::exchange(restarted_at, receipts) != receipts) {
                const auto before = run_provost("referee --journal --data " + referee.folder()).output;
                referee.kill();
                referee.start();
                CHECK(run_provost("referee --journal --data " + referee.folder()).output == before);
                ++rolls;
            }
        });
        const auto checked = game.check(game.log(), {.journal = referee.journal()});
        CHECK(checked.verdict() == Verdict::legal);
        CHECK(checked.game->progress().ending);
        CHECK_THAT(checked.trust.front(), Contains("closed"));
        const auto& proofs = game.match().history().proofs;
        const RefereeRequest late{{proofs.game, proofs.receipts + 1, 1, proofs.game, "d6"}, {game.key_of("blue").public_key()}};
        CHECK_THAT(post_to_referee(referee.url(), late.write(game.key_of("blue"))), Contains("has been closed"));
    }
    CHECK(rolls >= 4);
}

TEST_CASE("two players finish a game by exchange")
{
    const auto module = crossing_with(four_turns);
    std::size_t dice = 0;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        MailGame game(module, DiceMode::exchange, nullptr, short_game);
        play_out(game, seed);
        const auto checked = game.check(game.log());
        CHECK(checked.verdict() == Verdict::legal);
        dice += checked.dice.size();
    }
    CHECK(dice >= 4);
}

TEST_CASE("a lost reply and a retry give the same roll, even from a referee that has died since")
{
    const auto module = open_module("samples/crossing");
    RunningReferee referee;
    MailGame game(module, DiceMode::referee, &referee);
    go_to_first_attack(game);
    std::string lost;
    std::string on_disk;
    game.match().before_asking = [&] { on_disk = game.log(); };
    game.line = [&](const std::string& url, const std::string& request) -> std::string {
        lost = post_to_referee(url, request);
        throw Unusable("The line has gone dead.");
    };
    CHECK_THROWS(game.play("attack r1 b1"));
    CHECK_THROWS(game.match().undo());
    CHECK_THAT(on_disk, Catch::EndsWith("blue: attack r1 b1 [?]\n"));
    referee.kill();
    game.line = post_to_referee;
    CHECK_THROWS_WITH(game.match().roll_awaited(), Contains("does not answer"));
    referee.start();
    game.open("blue", on_disk);
    game.match().roll_awaited();
    CHECK_THAT(lost, Contains(referee.journal().begin()->second.signature));
    CHECK_THAT(game.log(), Contains(in_groups(referee.journal().begin()->second.signature)));
    CHECK(referee.journal().size() == 1);
}

TEST_CASE("the referee serves 50 games at once")
{
    const auto module = open_module("samples/crossing");
    RunningReferee referee;
    std::vector<std::future<Verdict>> games;
    std::promise<void> start;
    const auto signal = start.get_future().share();
    games.reserve(50);
    while (games.size() < 50) {
        games.push_back(std::async(std::launch::async, [&, signal] {
            MailGame game(module, DiceMode::referee, &referee);
            go_to_first_attack(game);
            signal.wait();
            for (int round = 0; round < 5; ++round) {
                game.play("attack r1 b1");
                game.play(fmt::format("@rewind blue {}", game.match().checked().moves));
            }
            game.send();
            game.play("@agree red 7");
            game.send();
            return game.check(game.log()).verdict();
        }));
    }
    start.set_value();
    for (auto& game : games)
        CHECK(game.get() == Verdict::legal);
    CHECK(referee.journal().size() == 250);
}

TEST_CASE("the referee refuses what is unsigned, a stranger's, too large or too frequent")
{
    Scratch scratch;
    const auto ann = SigningKey::generate();
    const auto bob = SigningKey::generate();
    const auto stranger = SigningKey::generate();
    const auto tournament = scratch.write(
        "t.xml", write_tournament({.module = "crossing", .players = {{"Ann", ann.public_key()}, {"Bob", bob.public_key()}}}));
    RunningReferee referee("--rate 12 --tournament " + tournament);
    const auto id = hash_of("a game");
    const auto request = [&](const SigningKey& key, int number, const char* wanted = "d6") {
        return RefereeRequest{{id, number, 1, id, wanted}, {key.public_key()}}.write(key);
    };
    const auto post = [&](const std::string& body) {
        return status_of_post(referee, "POST /v1/request", fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body));
    };
    CHECK(post(replaced(request(ann, 1), "d6", "d8")) == "401");
    CHECK(post(request(stranger, 1)) == "403");
    CHECK(post(request(ann, 1, "d0")) == "400");
    CHECK(post(std::string(5000, '[')) == "400");
    CHECK(post(request(ann, 2)) == "409");
    CHECK(status_of_post(referee, "GET /", "\r\n") == "404");
    CHECK(status_of_post(referee, "POST /v1/request", "Content-Length: 70000\r\n\r\n") == "413");
    CHECK(status_of_post(referee, "POST /v1/request", "Transfer-Encoding: chunked\r\n\r\n") == "411");
    CHECK(referee.journal().empty());
    CHECK(post(request(ann, 1)) == "200");
    CHECK(post(request(bob, 2)) == "409");
    // A minute may end in between.
    int refused = 0;
    for (int attempt = 0; attempt < 26; ++attempt)
        refused += post(request(ann, 1)) == "429" ? 1 : 0;
    CHECK(refused > 0);
    // From the same address, as behind a proxy.
    CHECK(post(request(bob, 2)) == "409");
    CHECK_THAT(run_provost(fmt::format("referee --data {} --port {}", referee.folder(), referee.url().substr(17))).output,
               Contains("cannot listen"));
}

TEST_CASE("provost play starts a tournament game, and rolls at its referee")
{
    Scratch scratch;
    const RunningReferee referee;
    const auto as = [&](const char* name, const std::string& command, const char* input = "") {
        return shell(fmt::format(R"(printf '{}' | XDG_DATA_HOME={} "$PROVOST" {})", input, scratch.path(name), command));
    };
    as("ann", "key");
    as("bob", "key");
    REQUIRE(as("director", fmt::format("tournament samples/crossing -o {0}games/tournament.xml --referee {1} --referee-key {2} "
                                       "--player Ann={0}ann/provost/key.pub --player Bob={0}bob/provost/key.pub",
                                       scratch.path(), referee.url(), referee.key()))
                .status == 0);
    const auto play = "play samples/crossing " + scratch.path("games/game.plog");
    CHECK_THAT(
        as("ann",
           fmt::format("{} --as blue --player blue=Ann --player red=Bob --variants flood --tournament {}games/tournament.xml",
                       play, scratch.path()))
            .output,
        Contains("pins something else than --variants"));
    CHECK(as("ann",
             fmt::format("{} --as blue --player blue=Ann --player red=Bob --tournament {}games/tournament.xml", play,
                         scratch.path()),
             R"(move b1 0504\n! move b3 0302 0303 0403\nend-phase\n)")
              .status == 0);
    CHECK_THAT(as("ann", play, R"(attack r1 b1\n)").output, Contains("once red has sealed"));
    CHECK_THAT(as("bob", play).output, Contains("ready to send"));
    CHECK_THAT(as("ann", play, R"(attack r1 b1\n)").output, Contains("@roll 4 ["));
    const auto audit = "audit --modules samples " + scratch.path("games");
    CHECK(as("director", audit).status == 1);
    CHECK(as("director", play, R"(@ruling director 2 allowance legal "The woods were misprinted."\n)").status == 0);
    CHECK(as("director", audit).status == 0);
    CHECK_THAT(read_file(scratch.path("games/game.plog")), Contains("move b3 0302 0303 0403"));
}

TEST_CASE("a player reaches his referee through a redirect, a proxy that fails at first, and an address with a final slash")
{
    const RunningReferee referee;
    const int moved = GENERATE(301, 302, 307, 308);
    int posts = 0;
    httplib::Server proxy;
    proxy.Post("/v1/request", [&](const httplib::Request& /*request*/, httplib::Response& response) {
        response.set_content("<html>Bad Gateway, or moved</html>", "text/html");
        response.set_redirect(referee.url() + "/v1/request", moved);
        response.status = ++posts == 1 ? 502 : moved;
    });
    const auto url = fmt::format("http://127.0.0.1:{}", proxy.bind_to_any_port("127.0.0.1"));
    auto listening = std::async(std::launch::async, [&] { proxy.listen_after_bind(); });
    Scratch scratch;
    const auto play_as = [&](const std::string& side, const std::string& moves, const std::string& options) {
        return shell(fmt::format(R"(printf '{}' | XDG_DATA_HOME={} "$PROVOST" play samples/crossing {} --as {} {})", moves,
                                 scratch.path(side), scratch.path("g.plog"), side, options));
    };
    play_as("blue", R"(move b1 0404 0504\nend-phase\n)",
            fmt::format("--player blue=Ann --player red=Bob --referee {}/ --referee-key {}", url, referee.key()));
    play_as("red", "", "");
    const auto run = play_as("blue", R"(attack r1 b1\n)", fmt::format("--referee {}/", url));
    while (!proxy.is_running())
        std::this_thread::yield();
    proxy.stop();
    listening.wait();
    CHECK_THAT(run.output, Contains("@roll 3 ["));
    CHECK(posts == 2);
}
