// Files as people really send them, each with the answer that its rules or its mail call for.
#include "module-format/archive/disk.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>

using namespace provost;
using namespace provost::testing;
using Catch::Contains;

namespace {

/// In a folder of tests/files. $S is the samples, $C The Crossing and $T an empty folder.
Run run_among(const std::string& folder, const std::string& command)
{
    const Scratch scratch;
    return shell(fmt::format(R"(S=$PWD/samples; C=$S/crossing; T={}; export XDG_DATA_HOME=$T; cd tests/files/{} && {})",
                             scratch.path(), folder, replaced(command, "provost ", "\"$PROVOST\" ")));
}

using Case = std::tuple<std::string, int, std::string>;

void expect_all(const std::string& folder, const std::vector<Case>& cases)
{
    for (const auto& [command, status, words] : cases) {
        const auto run = run_among(folder, command);
        CAPTURE(command, run.output);
        CHECK(run.status == status);
        CHECK_THAT(run.output, Contains(words));
    }
}

} // namespace

TEST_CASE("each shape of mail gives the verdict of the log in it")
{
    expect_all("mail", {
                           {"provost check $C two-mails.mbox", 1, "illegal: 6 moves"},
                           {"provost check $C two-attachments.mbox", 1, "illegal: 6 moves"},
                           {"provost check $C zipped-turn.eml", 1, "illegal: 6 moves"},
                           {"provost check $C quoted-move.eml", 0, "legal: 9 moves"},
                           {"provost check $C earlier.plog quoted-move.eml --from blue", 0, "legal: 9 moves"},
                           {"provost check $C quoted-tail.eml", 0, "legal: 9 moves"},
                           {"provost check $C phantom-move.eml", 0, "legal: 11 moves"},
                           {"provost check $C banter.plog", 3, "11 moves, 0 faults, 1 unchecked"},
                           {"provost check $C invisible.plog", 0, "legal: 11 moves"},
                           {"provost audit folder --modules $S", 0, "These hold no game: note.eml"},
                           {"provost check $C html-only.eml", 0, "legal: 11 moves"},
                           {"provost check $C apple.emlx", 0, "legal: 11 moves"},
                           {"provost check $C textedit.rtf", 2, "textedit.rtf: This is rich text (RTF). Save it as plain text."},
                           {"provost check $C eml-attached.eml", 0, "legal: 11 moves"},
                           {"provost check $C tel-links.eml", 0, "legal: 5 moves"},
                           {"provost check $C latin2.plog latin2.eml", 0, "legal: 11 moves"},
                           {"provost check $C jp.plog jp.eml", 0, "legal: 11 moves"},
                           {"provost check cut-off/m cut-off/cut.plog", 0, "may be cut off"},
                           {"provost check cut-off/m cut-off/whole.plog", 0, "0 unchecked.\n"},
                       });
}

TEST_CASE("modules and spreadsheets open as other programs save them")
{
    expect_all("saved", {
                            {"provost check top-folder.pmod ../mail/legal.plog", 0, "legal: 11 moves"},
                            {"provost check streamed.pmod ../mail/legal.plog", 0, "legal: 11 moves"},
                            {"provost lint rezipped-module-refused/m.pmod", 0, "No faults"},
                            {"provost counters $C --import cyrillic.csv --dry-run", 0, "read as Windows-1252"},
                            {"cd counter-sheet-refused; provost counters m --import units.csv --dry-run", 0, "7 counters added"},
                            {"cd player-aid-changes-fingerprint; provost check new g.plog", 0, "legal: 1 move"},
                        });
}

TEST_CASE("the judge is right on the games that players have reported")
{
    expect_all(
        "rules",
        {
            {"provost check supply supply.plog", 0, "legal: 1 move"},
            {"provost selfplay $S/for-the-people --variant $S/for-the-people/secret-hands.xml --variants secret-hands --games 5 "
             "-o $T/o",
             0, "5 legal when checked, 0 script errors, 0 dead ends"},
            {"printf '%s\\n' 'move b4 0508' end-phase end-phase end-phase end-phase 'move b4 0607' | provost play $C $T/g.plog "
             "--variants flood",
             0, "blue: move b4 0507 0607"},
            {"provost lint $C --variant misspelt.xml", 1, "3 faults"},
            {"provost check $S/civil-war-cavalry cavalry-lone-general.plog", 1, "attach grierson thomas"},
            {"cd sight-along-map-edge; provost check m g.plog", 0, "legal: 1 move"},
            {"cd sight-through-woods; provost check m g.plog", 1, "gun cannot see foe"},
            {"cd game-ends-before-retreat; provost check m g.plog", 1, "g.plog:6: note"},
            {"cd reinforcement-lands-on-enemy; provost check $C g.plog --variant late.xml", 0,
             "Reserve arrives in 0404, which it now shares with the enemy's 1st Foot."},
            {"cd retreat-over-flooded-river; provost check $C g.plog", 1, "g.plog:11: illegal: Hussars cannot ford"},
            {"cd player-meets-himself; provost check $C g.plog --tournament tournament.xml", 1, "Ann plays both blue and red."},
        });
}

TEST_CASE("a forged copy is named, and so is a roll that was taken back")
{
    expect_all(
        "trust",
        {
            {"provost audit forged-copy --modules $S", 1, "Bob (red)  9 "},
            {"provost audit forged-copy --modules $S", 1, "a-forged.plog is not what the players sealed: it is forged"},
            {"provost check $C rewind.plog", 0, "red asked to take back the dice of move 4 [6] (rolled again in move 7: [1])"},
        });
}

TEST_CASE("of two programs that play in one log, the second is refused and no move is lost")
{
    Scratch scratch;
    const auto log = scratch.path("game.plog");
    for (int round = 0; round < 30; ++round) {
        scratch.write("game.plog", crossing_header);
        const auto play_in = [&](const char* move) {
            return fmt::format(R"((echo 'move {0}' | "$PROVOST" play samples/crossing {1} 2>&1 | grep -o 'blue: move {0}') &)",
                               move, log);
        };
        const auto run = shell(fmt::format("{{ {} {} wait; }}", play_in("b1 0404"), play_in("b2 0405")));
        REQUIRE_THAT(run.output, Contains("blue: move"));
        for (const auto& shown : split(trim(run.output), '\n'))
            REQUIRE_THAT(read_file(log), Contains(shown));
    }
    CHECK_THROWS_WITH(save_over(log, "what it once held", "new"), Contains("Another program has changed this file"));
}
