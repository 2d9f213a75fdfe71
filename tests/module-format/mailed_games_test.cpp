// Generated games in generated mail. A failure shows its seed and its mail.
#include "checker/play/write_log.hpp"
#include "checker/report/report.hpp"
#include "checker/workshop/selfplay.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/mail/mail.hpp"
#include "module-format/model/variants.hpp"
#include "module-format/xml/source.hpp"
#include "tests/support/mailer.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>

using namespace provost;
using namespace provost::testing;
using Catch::Contains;

namespace {

/// A game as Provost sends it, or as a player types it with no @end.
std::string as_sent(const std::string& text, bool is_typed, Rulesets& rulesets)
{
    return is_typed ? text : write_log(read_history(rulesets, {{"log", text}}), rulesets.module());
}

/// With a last move that no rules allow: out of turn, or with a die too many.
std::string with_fault(const std::string& log, const Words& sides, const Game& game)
{
    const auto& acting = game.progress().acting;
    std::size_t idle = 0;
    while (contains(acting, SideId(idle)) && idle + 1 < sides.size())
        ++idle;
    return log + (contains(acting, SideId(idle)) ? sides.front() + ": end-phase [1]\n" : sides[idle] + ": end-phase\n");
}

CheckedGame check_mail(const std::string& mail)
{
    static const auto module = open_module("samples/crossing");
    return check_logs(module, {{"mail", unwrap_log(mail, "mail")}});
}

} // namespace

TEST_CASE("in any mail a legal game is never accused, and a faulty one is never legal")
{
    std::uint64_t seed = 0;
    int exact = 0;
    for (const auto& name : sample_names) {
        const auto module = open_module("samples/" + name);
        Rulesets rulesets(module);
        const auto sides = ids_of(module.contents.sides);
        self_play(module, {.games = 2, .turn_limit = 1, .variants = usual_variants(module)}, [&](const PlayedGame& game) {
            const auto legal = game.log.substr(0, game.log.rfind("@end"));
            const auto end = check_history(module, read_history(rulesets, {{"log", legal}}), {.trust = true});
            const auto faulty = with_fault(legal, sides, *end.game);
            const auto first_move = legal.find("# Turn");
            const auto earlier = legal.substr(0, legal.find('\n', (first_move + legal.size()) / 2) + 1);
            for (int round = 0; round < 40; ++round) {
                const bool is_faulty = round % 2 == 0;
                const bool is_typed = round % 4 < 2;
                Mailer mailer(++seed);
                const auto mail = mailer.mail(as_sent(is_faulty ? faulty : legal, is_typed, rulesets),
                                              as_sent(earlier, is_typed, rulesets), sides);
                CAPTURE(name, seed);
                std::optional<CheckedGame> checked;
                std::string report;
                try {
                    const auto text = unwrap_log(mail, "mail");
                    report = text;
                    checked = check_history(module, read_history(rulesets, {{"mail", text}}), {.trust = true});
                    report += TextReport(false).of_check(*checked, false);
                } catch (const Unusable& refusal) {
                    report += refusal.what();
                }
                CAPTURE(report);
                const auto verdict = checked ? checked->verdict() : Verdict::unusable;
                REQUIRE(verdict != (is_faulty ? Verdict::legal : Verdict::illegal));
                if (mailer.is_ambiguous())
                    continue;
                REQUIRE(verdict == (is_faulty ? Verdict::illegal : Verdict::legal));
                REQUIRE(checked->moves == end.moves + (is_faulty ? 1 : 0));
                ++exact;
            }
        });
    }
    CHECK(exact > 150);
}

TEST_CASE("a quoted log is not legal in the place of a turn that did not come")
{
    const auto quoted = "\nOn 14 March, Bob wrote:\n> " + replaced(std::string(crossing_header) + approach, "\n", "\n> ");
    CHECK(brief(check_mail("My turn is attached.\n" + quoted)) == Words{"1 unchecked provost/log"});
    CHECK(brief(check_mail("Here: https://example.org/turn\n" + quoted)) == Words{"1 unchecked provost/log"});
    CHECK(brief(check_mail("Look at this one.\n" + quoted)).empty());
    const auto with_file = [](const std::string& text, const std::string& type) {
        return "Content-Type: multipart/mixed; boundary=b\n\n--b\n\n" + text + "\n--b\nContent-Type: " + type +
               "; name=turn.rar\n\nRar!\n--b--\n";
    };
    CHECK_THAT(check_mail(with_file(quoted, "application/x-rar")).findings.at(0).message, Contains("turn.rar could not be read"));
    CHECK(brief(check_mail(with_file(quoted, "image/png"))).empty());
    CHECK(brief(check_mail(with_file(std::string(crossing_header) + approach, "application/pdf"))).empty());
    CHECK_THROWS_WITH(check_mail(with_file("Hello", "application/x-rar")), Contains("turn.rar"));
}

TEST_CASE("moves below or between the lines of a quoted game are played, and an unknown quoted one is not")
{
    const auto quoted = "> " + replaced(std::string(crossing_header) + approach, "\n", "\n> ") + "blue: attack r1 b1 b2 [6]\n";
    const auto answered = check_mail(quoted + "red: retreat r1 0704\n> blue: end-phase\n\nred: move r4 0805\n");
    CHECK(std::pair(answered.verdict(), answered.moves) == std::pair(Verdict::legal, 7));
    const auto stray = check_mail(std::string(crossing_header) + approach + "\n> blue: move b3 0302 0303 0403\n");
    CHECK(brief(stray) == Words{"8 unchecked provost/log"});
    CHECK(stray.moves == 3);
}

TEST_CASE("another game in the same mailbox is no forgery")
{
    const auto game = [](const std::string& id) {
        return "From ann Sat Mar 14 10:00:00 2026\nFrom: ann@example.org\n\n" + std::string(crossing_header) + "@game " + id +
               "\nblue: end-phase\n\n";
    };
    const auto checked = check_mail(game("one") + game("two"));
    CHECK(checked.verdict() == Verdict::incomplete);
    CHECK_THAT(checked.findings.at(0).message, Contains("another game"));
}

TEST_CASE("a log of Provost's that stops within a move accuses nobody of what is missing")
{
    const auto module = open_module("samples/crossing");
    const auto cut = new_log(module, {"dawn"}) + approach + "blue: attack r1 b1 b2";
    CHECK(check_mail(cut).verdict() == Verdict::incomplete);
    CHECK(check_mail(cut + "\n").verdict() == Verdict::illegal);
}

TEST_CASE("no part of a damaged mail is dropped in silence")
{
    const auto mailbox = read_file("tests/files/mail/two-mails.mbox");
    CHECK(check_mail(replaced(mailbox, "\nFrom ann@", "\nFrom\u00a0ann@")).verdict() == Verdict::incomplete);
    CHECK_THROWS_WITH(check_mail(replaced(mailbox, "blue: move b3", std::string("\0blue: move b3", 14))),
                      Contains("no text file"));
}

TEST_CASE("a move within a sentence accuses nobody, and the part of a mail that has the turn is read")
{
    const auto log = std::string(crossing_header) + approach;
    CHECK(brief(check_mail(log + "\nPS I nearly played\nred: move r4 0101\nbut thought better of it.\n")) ==
          Words{"9 unchecked provost/log"});
    const auto mail = "Content-Type: multipart/alternative; boundary=b\n\n--b\n\n" + replaced(log, "\n", " ") +
                      "\n--b\nContent-Type: text/html\n\n<pre>" + log + "</pre>\n--b--\n";
    CHECK(check_mail(mail).moves == 3);
}
