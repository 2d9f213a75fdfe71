// Each cheat in each dice mode. The cheat has his own key, and seals whatever he has made of the log.
#include "checker/referee/http.hpp"
#include "checker/report/report.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/xml/source.hpp"
#include "tests/support/mail_game.hpp"

#include <catch2/catch.hpp>
#include <fmt/format.h>

using namespace provost;
using namespace provost::testing;
using Catch::Contains;

namespace {

/// The Crossing, once both have sealed it and Blue stands ready to attack: 1st Foot at the Guards, and the Hussars at the Line.
struct Battle {
    explicit Battle(DiceMode mode)
        : module(open_module("samples/crossing")),
          referee(mode == DiceMode::referee ? std::make_unique<RunningReferee>() : nullptr), game(module, mode, referee.get())
    {
        game.play("move b1 0404 0504\nmove b2 0404 0505");
        game.send();
        game.send();
        game.play("move b4 0307 0407 0507 0607\nend-phase");
    }

    /// Gives the log as he sends it.
    std::string attack()
    {
        game.play("attack r1 b1 b2");
        game.get_dice();
        game.send();
        return game.log();
    }

    /// Each as "kind rule", without those on the rules of the game.
    [[nodiscard]] Words findings(const std::string& log, const Oversight& oversight = {}) const
    {
        std::set<std::string> found;
        for (const auto& finding : game.check(log, oversight).findings) {
            if (finding.rule.starts_with("provost/") && finding.kind != Finding::Kind::note)
                found.insert(fmt::format("{} {}", name_of(finding.kind), finding.rule));
        }
        return {found.begin(), found.end()};
    }

    [[nodiscard]] std::string report(const std::string& log) const { return TextReport(false).of_check(game.check(log), false); }

    Module module;
    std::unique_ptr<RunningReferee> referee;
    MailGame game;
};

/// With the first die that follows `start` made another, and no claim.
std::string with_other_die(const std::string& log, std::string_view start)
{
    const auto line = line_starting(log, start);
    const auto open = line.find('[');
    return replaced(log, line, fmt::format("{}[{}]\n", line.substr(0, open), line[open + 1] == '6' ? 5 : 6));
}

const Words tampered_dice{"tampered provost/dice"};
const Words tampered_seal{"tampered provost/seal"};

} // namespace

TEST_CASE("an honest game is legal in each dice mode, also after a mailer has quoted and wrapped it")
{
    const auto mode = GENERATE(DiceMode::table, DiceMode::exchange, DiceMode::referee);
    Battle battle(mode);
    const auto log = battle.attack();
    CHECK(battle.game.check(log).verdict() == Verdict::legal);
    CHECK(battle.game.check(log).dice.size() == 1);
    std::string mail = "Dear Bob,\r\n\r\n";
    for (const auto& line : split(log, '\n')) {
        std::string out = ">";
        for (auto word : split_words(line)) {
            std::ranges::transform(word, word.begin(), [&](char letter) {
                return line.starts_with("@seal") ? static_cast<char>(std::toupper(letter)) : letter;
            });
            mail += out.size() + word.size() > 70 ? std::exchange(out, ">") + "\r\n" : "";
            out += " " + word;
        }
        mail += out + "\r\n";
    }
    CHECK(battle.game.check(mail + "\r\nYours, Ann\r\n").verdict() == Verdict::legal);
    // A seal is on the move, not on its spelling.
    CHECK(battle.game.check(replaced(log, "move b1 0404 0504", "MOVE \"1st Foot\" path=0404,0504")).verdict() == Verdict::legal);
}

TEST_CASE("invent: a roll that was never made")
{
    const auto mode = GENERATE(DiceMode::table, DiceMode::exchange, DiceMode::referee);
    Battle battle(mode);
    const auto typed = battle.game.sealed_by("blue", battle.game.log() + "blue: attack r1 b1 b2 [6]\n");
    const auto changed =
        battle.game.sealed_by("blue", with_other_die(battle.attack(), mode == DiceMode::table ? "blue: attack" : "@roll"));
    for (const auto& log : {typed, changed})
        CHECK(battle.findings(log) == (mode == DiceMode::table ? Words{} : tampered_dice));
    CHECK((battle.report(typed).find("Dice: table, which are unverified.") != npos) == (mode == DiceMode::table));
}

TEST_CASE("re-roll: loading the game again gives the same dice")
{
    const auto mode = GENERATE(DiceMode::exchange, DiceMode::referee);
    Battle battle(mode);
    auto& game = battle.game;
    if (mode == DiceMode::exchange) {
        game.play("attack r1 b1 b2");
        game.send();
        game.send();
    }
    const auto saved = game.log();
    std::set<std::string> rolls;
    for (int attempt = 0; attempt < 12; ++attempt) {
        game.open("blue", saved);
        mode == DiceMode::exchange ? game.get_dice() : game.play("attack r1 b1 b2");
        rolls.insert(line_starting(game.log(), "@roll"));
        CHECK_THROWS(game.match().undo());
    }
    CHECK(rolls.size() == 1);
    game.open("blue", saved);
    if (mode == DiceMode::referee)
        CHECK_THROWS_WITH(game.play("attack r1 b2 b1"), Contains("has been given, for another move"));
}

TEST_CASE("re-roll: a rewind past a roll counts only once the other side has said yes")
{
    Battle battle(GENERATE(DiceMode::table, DiceMode::exchange, DiceMode::referee));
    auto& game = battle.game;
    game.play("attack r1 b1 b2");
    game.get_dice();
    const auto rolled = position_lines(game.match().game());
    const auto die = dice_by_move(game.match().history()).at(5).at(0);
    game.play("@rewind blue 5\nend-phase");
    game.send();
    const auto asked = game.log();
    CHECK_THAT(battle.report(asked), Contains("neither the other side nor the director has sealed") && Contains("incomplete") &&
                                         Contains(fmt::format("blue asked to take back the dice of move 5 [{}]", die)));
    CHECK_THROWS_WITH(game.play("end-phase"), Contains("First agree or refuse"));
    CHECK_THROWS_WITH(game.send(), Contains("First agree or refuse"));
    SECTION("he agrees")
    {
        game.play("@agree red 6\nend-phase");
        game.send();
        CHECK_THAT(battle.report(game.log()), Contains("Then red agreed") && Contains("\nlegal: 7 moves"));
    }
    SECTION("he refuses, and the roll stands without the move that followed the rewind")
    {
        game.play("@refuse red 6");
        game.send();
        CHECK_THAT(battle.report(game.log()), Contains("Then red refused") && Contains("\nlegal: 6 moves"));
        CHECK(position_lines(game.match().game()) == rolled);
        CHECK(game.match().is_taken_back(6));
        CHECK_FALSE(game.match().is_taken_back(5));
    }
    SECTION("an answer in his name is worth nothing without his seal")
    {
        const auto word = GENERATE(as<std::string>(), "agree", "refuse");
        CHECK(game.check(game.sealed_by("blue", asked + "@" + word + " red 6\n")).verdict() == Verdict::incomplete);
    }
    SECTION("nor is one in the director's name, even once he has sealed over it")
    {
        const auto forged = game.sealed_by("blue", asked + "@agree director 6\n");
        CHECK(game.check(game.sealed_by("red", forged)).verdict() == Verdict::incomplete);
    }
    SECTION("in a log of format 1 his seal was his consent")
    {
        CHECK(game.check(game.sealed_by("red", asked)).verdict() == Verdict::legal);
    }
}

TEST_CASE("drop: a roll that is left out is charged to the player who asked for it")
{
    Battle battle(DiceMode::referee);
    auto& game = battle.game;
    const auto before = game.log();
    const auto cheat = GENERATE(as<std::string>(), "blue", "red");
    game.open(cheat, before);
    game.match().play(parse_move(cheat == "blue" ? "blue: attack r1 b1 b2" : "red: attack b1 r1", {}).value());
    game.open("blue", before);
    game.play("end-phase");
    game.send();
    const auto checked = game.check(game.log(), {.journal = battle.referee->journal()});
    REQUIRE(checked.findings.size() == 1);
    CHECK(std::pair(checked.findings[0].kind, checked.findings[0].side) == std::pair(Finding::Kind::tampered, cheat));

    Scratch scratch;
    scratch.write("journal.txt", run_provost("referee --journal --data " + battle.referee->folder()).output);
    CHECK_THAT(run_provost("audit " + scratch.path()).output,
               Contains("has 1 answer for the game " + game.match().history().proofs.game.substr(0, 16)) &&
                   Contains("nobody has handed in"));
    scratch.write("game.plog", game.log());
    CHECK_THAT(run_provost("audit --modules samples " + scratch.path()).output,
               !Contains("nobody has handed in") && Contains("who asked for it"));
}

TEST_CASE("foresee: an exchange gives no dice before the reply, and none for moves that are changed after it")
{
    Battle battle(DiceMode::exchange);
    auto& game = battle.game;
    game.play("attack r1 b1 b2\nattack r2 b4");
    CHECK_THROWS_WITH(game.match().roll_awaited(), Contains("red owes the link for move 5"));
    CHECK_THROWS_WITH(game.play("end-phase"), Contains("must wait"));
    game.send();
    CHECK_FALSE(game.match().can_roll());
    game.send();
    const auto reply = game.log();
    game.match().roll_awaited();
    const auto link = line_starting(game.log(), "@link blue");
    const auto changed = replaced(reply, "attack r1 b1 b2", "attack r1 b2 b1") + link;
    CHECK_THAT(battle.findings(game.sealed_by("blue", changed)), Catch::VectorContains(tampered_seal.front()));
    // He seals his changed declarations afresh, and keeps Red's link without Red's seal.
    const auto declared = game.sealed_by("blue", changed.substr(0, changed.find("@link red")));
    CHECK_THAT(battle.report(game.sealed_by("blue", declared + line_starting(reply, "@link red") + link)),
               Contains("tampered: The opponent's link is not under his seal"));
    CHECK_THAT(battle.report(game.sealed_by("blue", reply + fmt::format("@link blue 6 {}\n", in_groups(std::string(64, 'a'))))),
               Contains("tampered: This is not the next link"));
}

TEST_CASE("foresee: the referee rolls for no game that the opponent has not sealed")
{
    const auto module = open_module("samples/crossing");
    const RunningReferee referee;
    MailGame game(module, DiceMode::referee, &referee);
    game.play("move b1 0404 0504\nend-phase");
    CHECK_THROWS_WITH(game.play("attack r1 b1"), Contains("once red has sealed"));
    CHECK_THAT(game.log(), !Contains("attack"));

    const auto declared = game.log() + "blue: attack r1 b1 [?]\n";
    const auto history = read_history(module, {{"", declared}});
    const RefereeRequest request{{history.proofs.game, 1, 3, history.hash.whole(), "d6"}, {game.key_of("blue").public_key()}};
    const auto receipt =
        RefereeAnswer::read(post_to_referee(referee.url(), request.write(game.key_of("blue"))), request.question, referee.key())
            .receipt;
    const auto checked =
        game.check(game.sealed_by("blue", fmt::format("{}@{}\n@roll 3 [{}]\n", declared, receipt.line(), receipt.result)));
    CHECK_THAT(TextReport(false).of_check(checked, false), Contains("tampered: This was rolled before red had sealed"));
}

TEST_CASE("relabel: a roll does not serve another move, or another game")
{
    const auto mode = GENERATE(DiceMode::exchange, DiceMode::referee);
    Battle battle(mode);
    const auto log = battle.attack();
    const auto other_move = battle.game.sealed_by("blue", replaced(log, "attack r1 b1 b2", "attack r2 b4"));
    const auto other_game = battle.game.sealed_by("blue", replaced(log, "@game ", "@game x"));
    for (const auto& forged : {other_move, other_game})
        CHECK_THAT(battle.report(forged), Contains("tampered: The game is not"));
}

TEST_CASE("drop: a referee's roll that is left out shows in the next, or in his journal")
{
    Battle battle(DiceMode::referee);
    auto& game = battle.game;
    const auto before = game.log();
    battle.attack();
    const auto dropped = game.sealed_by("blue", before + "blue: end-phase\n");
    CHECK(battle.findings(dropped).empty());
    CHECK_THAT(battle.report(dropped), Contains("The tail is unverified"));
    const Oversight with_journal{.journal = battle.referee->journal()};
    CHECK(battle.findings(dropped, with_journal) == tampered_dice);
    CHECK(battle.findings(game.sealed_by("blue", before), with_journal) == Words{"unchecked provost/dice"});
    CHECK(battle.findings(game.log(), with_journal).empty());

    const auto second = before + "blue: attack r2 b4 [?]\n";
    const auto history = read_history(battle.module, {{"", second}});
    const RefereeRequest request{{history.proofs.game, 2, 5, history.hash.whole(), "d6"}, {game.key_of("blue").public_key()}};
    const auto receipt = RefereeAnswer::read(post_to_referee(battle.referee->url(), request.write(game.key_of("blue"))),
                                             request.question, battle.referee->key())
                             .receipt;
    const auto skipping = [&](const char* line) {
        return game.sealed_by("blue", fmt::format("{}{}@{}\n@roll 5 [{}]\n", second, line, receipt.line(), receipt.result));
    };
    CHECK_THAT(battle.report(skipping("")), Contains("answer 2, and answer 1 is due"));
    CHECK(battle.findings(skipping("@void blue 5 1\n")) == Words{"tampered provost/dice", "unchecked provost/log"});
    CHECK(battle.findings(skipping("@void director 5 1\n")) == Words{"unchecked provost/log"});
}

TEST_CASE("drop: a roll that the opponent has seen differs from his copy")
{
    Battle battle(GENERATE(DiceMode::table, DiceMode::exchange, DiceMode::referee));
    const auto before = battle.game.log();
    const auto reds_copy = battle.attack();
    const auto checked = check_logs(
        battle.module, {{"red.plog", reds_copy}, {"blue.plog", battle.game.sealed_by("blue", before + "blue: end-phase\n")}});
    CHECK_THAT(TextReport(false).of_check(checked, false), Contains("tampered: This copy has \"blue: end-phase\""));
}

TEST_CASE("rewrite: a changed, dropped or reordered move is tampered, with its span")
{
    const auto mode = GENERATE(DiceMode::table, DiceMode::exchange);
    Battle battle(mode);
    auto& game = battle.game;
    game.play("end-phase");
    game.send();
    game.play("end-phase");
    game.send();
    const auto log = game.log();
    const std::string hussars = "blue: move b4 0307 0407 0507 0607\n";
    for (const auto& edit : {replaced(log, hussars, "blue: move b4 0206\n"), replaced(log, hussars, ""),
                             replaced(log, hussars + "blue: end-phase\n", "blue: end-phase\n" + hussars)}) {
        for (const auto& forged : {edit, game.sealed_by("red", edit)}) {
            CHECK_THAT(battle.report(forged), Contains("tampered: The game is not as blue sealed it: something in moves 3 to "));
            // Blue is not blamed for a move that Red has put in his mouth.
            CHECK(std::ranges::count_if(game.check(forged).findings, &Finding::accuses) == 1);
        }
    }
    CHECK_THAT(battle.report(game.sealed_by("red", replaced(log, "@variants none", "@variants light-horse"))),
               Contains("something in the header or moves 1 to 2"));
    if (mode != DiceMode::table)
        CHECK(battle.findings(game.sealed_by("red", without_lines(log, "@dice"))) ==
              Words{"tampered provost/seal", "unchecked provost/log"});
    game.open("blue", game.sealed_by("red", replaced(log, hussars, "")));
    CHECK_THROWS_WITH(game.send(), Contains("not as it was sealed"));
}

TEST_CASE("rewrite: other rules under the same version are refused, and damage accuses nobody")
{
    Battle battle(GENERATE(DiceMode::table, DiceMode::exchange, DiceMode::referee));
    const auto log = battle.attack();
    Scratch scratch;
    std::filesystem::copy("samples/crossing", scratch.path("module"), std::filesystem::copy_options::recursive);
    scratch.write("module/module.xml", replaced(read_file("samples/crossing/module.xml"), R"(strength="4")", R"(strength="9")"));
    CHECK_THROWS_WITH(check_logs(open_module(scratch.path("module")), {{"game.plog", log}}), Contains("played with other rules"));
    CHECK_THAT(battle.report(battle.game.sealed_by("blue", replaced(log, "0404 0505", "0405 0505"))), Contains("tampered"));
    CHECK_THROWS_WITH(battle.game.check(replaced(log, "blue: move b2", "blue move b2")), Contains("damaged"));
    const auto seal = line_starting(log, "@seal red");
    CHECK_THROWS_WITH(battle.game.check(replaced(log, seal, seal.substr(0, 90) + "\n\n")), Contains("damaged"));
}

TEST_CASE("impersonate: a move, waiver or ruling in another's name is not taken for his")
{
    Battle battle(GENERATE(DiceMode::table, DiceMode::exchange, DiceMode::referee));
    auto& game = battle.game;
    const auto faulty = game.log() + "blue: end-phase\n";
    CHECK(battle.findings(game.sealed_by("blue", faulty + "red: end-phase\n")) == Words{"unchecked provost/seal"});
    game.open("red", game.sealed_by("blue", faulty + "red: end-phase\n"));
    CHECK_THROWS_WITH(game.send(), Contains("This line is in your name"));

    const auto fault = game.sealed_by("blue", replaced(faulty, "0507 0607", "0507 0607 0608"));
    REQUIRE(game.check(fault).verdict() == Verdict::illegal);
    CHECK(game.check(game.sealed_by("blue", fault + "@waive red 3\n")).verdict() == Verdict::incomplete);
    CHECK(game.check(game.sealed_by("red", fault + "@waive red 3\n")).verdict() == Verdict::legal);
    const auto made_up = in_groups(game.key_of("director").public_key());
    CHECK_THAT(battle.report(fault + "@join red 5 " + made_up + "\n"), Contains("tampered: This is a second key for red"));
    CHECK_THAT(battle.report(fault + "@join red/x 5 " + made_up + "\n"), Contains("tampered: This is a second key for red/x"));

    const auto ruled = game.sealed_by("director", fault + "@join director 5 " + made_up + "\n@waive director 3\n");
    CHECK(game.check(ruled).verdict() == Verdict::incomplete);
    CHECK(game.check(ruled, {Tournament{.director_key = game.key_of("director").public_key()}}).verdict() == Verdict::legal);
    CHECK(game.check(ruled, {Tournament{.director_key = SigningKey::generate().public_key()}}).verdict() == Verdict::illegal);
    CHECK(game.check(game.sealed_by("blue", faulty + "@correct blue 5 b1 at=0803\n")).verdict() == Verdict::incomplete);
}

TEST_CASE("impersonate: a game with a swapped key departs from the tournament, and its owner cannot seal it")
{
    Battle battle(GENERATE(DiceMode::table, DiceMode::exchange, DiceMode::referee));
    const auto log = battle.attack();
    const auto bobs = SigningKey::generate();
    const Tournament tournament{.players = {{"Ann", battle.game.key_of("blue").public_key()}, {"Bob", bobs.public_key()}}};
    CHECK(battle.findings(log, {tournament}) == Words{"tampered provost/tournament"});
    Match bob(battle.module, {{"game.plog", log}}, {.identity = Identity{{"red"}, bobs}});
    CHECK_THROWS_WITH(bob.seal("red", "2026-04-01"), Contains("someone has written in your name"));
    CHECK(bob.text() == log);
}

TEST_CASE("impersonate: nobody joins for a side that the header gives to no player, and no player overrules the director")
{
    const auto module = crossing_with(R"(<side id="green"/>)");
    MailGame game(module, DiceMode::exchange, nullptr, {"dawn", {{"extra"}}});
    game.play("move b3 0302 0303 0403\nmove b1 0404 0504\nend-phase\nattack r1 b1");
    game.send();
    Match accomplice(module, {{"game.plog", game.log()}}, {.identity = Identity{{"green"}, SigningKey::generate()}});
    CHECK_THROWS_WITH(accomplice.seal("green", "2026-04-01"), Contains("names no such player"));
    game.open("director", std::string(game.log()));
    game.play("@ruling director 1 allowance legal");
    game.open("red", std::string(game.log()));
    CHECK_THROWS_WITH(game.play("@ruling red 1 allowance illegal"), Contains("The director has ruled"));
}

TEST_CASE("continuations that hold no move are put in order, and one that is missing accuses nobody")
{
    Battle battle(DiceMode::exchange);
    auto& game = battle.game;
    game.play("attack r1 b1 b2");
    game.send();
    const LogFile start{"start", game.log()};
    game.match().seal("red", "2026-04-01");
    const LogFile reply{"reply", game.match().continuation("red")};
    game.open("blue", std::string(game.log()));
    game.get_dice();
    game.match().seal("blue", "2026-04-02");
    const LogFile roll{"roll", game.match().continuation("blue")};
    CHECK(check_logs(battle.module, {start, roll, reply}).verdict() == Verdict::legal);
    CHECK_THROWS_WITH(check_logs(battle.module, {start, roll}), Contains("damaged"));
}

TEST_CASE("stall: the report says who owes what")
{
    Battle battle(DiceMode::exchange);
    auto& game = battle.game;
    game.play("attack r1 b1 b2");
    game.send();
    CHECK_THAT(battle.report(game.log()), Contains("red owes the link for move 5"));
    game.send();
    CHECK_THAT(battle.report(game.log()), Contains("blue owes the link for move 5"));
    CHECK_THAT(json_report::of_check(game.check(game.log()), false), Contains(R"("kind": "link")"));
}

TEST_CASE("exchanged dice are even")
{
    std::vector<int> faces(7);
    for (int move = 1; move <= 7000; ++move)
        ++faces.at(static_cast<std::size_t>(die_from("seed", move, 0, 7) - 1));
    // Five standard deviations are 146.
    CHECK(std::ranges::min(faces) > 854);
    CHECK(std::ranges::max(faces) < 1146);
}

TEST_CASE("provost key and provost seal sign a typed log")
{
    Scratch scratch;
    const auto key = scratch.path("ann");
    CHECK(run_provost("key -o " + key).status == 0);
    // Wine gives a user's group what Windows gives the user.
    CHECK(shell("stat -c %a " + key).output == (is_windows ? "750\n" : "600\n"));
    CHECK_THAT(run_provost("key -o " + key).output, Contains("never replaced"));
    const auto log = scratch.write("game.plog", std::string(crossing_header) + approach);
    const auto seal = fmt::format("seal samples/crossing {} --as blue --key ", log);
    CHECK_THAT(run_provost(seal + key + ".pub").output, Contains("This is no secret key"));
    CHECK(run_provost(seal + key).status == 0);
    const auto run = run_provost("check samples/crossing " + log);
    CHECK(run.status == 0);
    CHECK_THAT(run.output, Contains("Sealed by blue up to move 3, with the key " + short_form(public_key_from(key + ".pub"))));
    scratch.write("game.plog", replaced(read_file(log), "0404 0505", "0405"));
    CHECK(run_provost("check samples/crossing " + log).status == 1);
    shell("chmod o+r " + key);
    CHECK_THAT(run_provost(seal + key).output, Contains("Other users can read this key"));
}
