#include "checker/replay/check.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/xml/source.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>

#include <utility>

using namespace provost;
using namespace provost::testing;

namespace {

/// What a verdict is made of, apart from line numbers.
Words essence(const Module& module, const std::string& bytes)
{
    const auto checked = check_logs(module, {{"mail", bytes}});
    Words all{checked.hash};
    for (const auto& finding : checked.findings)
        all.push_back(std::to_string(finding.move) + " " + std::string(name_of(finding.kind)) + " " + finding.rule);
    return all;
}

std::string word_wrapped(const std::string& text, std::size_t width, const std::string& quote = "")
{
    std::string wrapped;
    for (const auto& line : split(text, '\n')) {
        std::string current;
        for (const auto& word : split_words(line)) {
            if (!current.empty() && current.size() + word.size() >= width)
                wrapped.append(quote).append(std::exchange(current, "")).append("\n");
            current += word + " ";
        }
        wrapped.append(quote).append(current).append("\n");
    }
    return wrapped;
}

std::string converted(const std::string& text, const std::string& encoding)
{
    Scratch scratch;
    return shell("iconv -f UTF-8 -t " + encoding + " " + scratch.write("log", text)).output;
}

const std::string clean = std::string(crossing_header) + R"(@variants light-horse flood
blue: move "1st Foot" 0404 0504   # over to the upper bridge at 0504 with b1
blue: move b2 0404 0505
blue: move "Jäger" 0302 0303 0403
blue: end-phase
blue: attack r1 b1 "2nd Foot" [6] => outcome=DR
red: retreat r1 0704
blue: end-phase
)";

} // namespace

TEST_CASE("A log as a mail delivers it gives the verdict and hash of the clean one")
{
    const auto module = open_module("samples/crossing");
    const auto expected = essence(module, clean);
    REQUIRE(Words(expected.begin() + 1, expected.end()) == Words{"3 illegal allowance"});
    const auto smart = replaced(replaced(replaced(clean, " \"", " “"), "\" ", "” "), "end-phase", "end–phase");
    const auto mail = "Hi Ann,\n\nBlue: what a turn! My move is below. Attack at dawn, as they say.\n\n" + clean +
                      "Your move.\n\nRed: beware!\n-- \nBob\n@bob_games\n555 1234\n";
    const auto damaged = GENERATE_COPY(
        as<std::string>(), replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"), "\xef\xbb\xbf" + clean,
        converted(clean, "UTF-16"), converted(clean, "UTF-16BE"), converted(clean, "UTF-16LE"), converted(smart, "WINDOWS-1252"),
        smart, replaced(clean, " ", "\u00a0"), replaced(clean, " ", " \t"), replaced(clean, "\"", "'"),
        replaced(clean, "ä", "a\u0308"), replaced(clean, "\n", "\n\n"), "> " + replaced(clean, "\n", "\n> > "),
        replaced(replaced(replaced(clean, "Jäger", "JÄGER"), "blue: move", "BLUE: Move"), "@module crossing", "@Module CROSSING"),
        replaced(clean, "attack r1 b1 \"2nd Foot\"", "attack attackers=b1, b2 target = Guards"), mail,
        converted(replaced(word_wrapped(mail, 30, "> "), "\n", "\r\n"), "UTF-16"));
    CAPTURE(damaged);
    CHECK(essence(module, damaged) == expected);
}

TEST_CASE("Word-wrap at any width changes no verdict")
{
    std::vector<std::pair<std::string, std::string>> logs{
        {"samples/crossing", clean}, {"samples/crossing", read_file("samples/crossing/logs/long-base.plog")}};
    for (const auto& sample : std::filesystem::directory_iterator("samples")) {
        if (const auto faulty = sample.path() / "logs/campaign-faulty.plog"; sample.is_directory() && exists(faulty))
            logs.emplace_back(sample.path().generic_string(), read_file(faulty));
    }
    const auto [folder, log] = GENERATE_COPY(from_range(logs));
    const auto module = open_module(folder);
    const auto expected = essence(module, log);
    for (std::size_t width = 20; width < 80; width += is_sanitized ? 7 : 1) {
        CAPTURE(folder, width);
        CHECK(essence(module, word_wrapped(log, width, width % 2 == 0 ? "> " : "")) == expected);
    }
}

TEST_CASE("Skipped text that could be a move or its tail is unchecked")
{
    const auto text = GENERATE(as<std::string>(), "blue move b2 0405", "move b2 0405", "2. blue: move b2 0405",
                               "Then blue: end-phase", "@waiv red 1", "0504 oops", "05O4", "end-phase", "blue: end phase",
                               "blue: attacks the guards", "*blue:* move b1 0504", "bleu: mvoe b1 0504");
    CAPTURE(text);
    CHECK(brief(play("blue: move b1 0404\n" + text + "\nblue: move b4 0206")) ==
          Words{"2 unchecked provost/log", "3 unchecked lakes"});
    CHECK(brief(play("blue: move b1 0404\n\n0504")) == Words{"3 unchecked provost/log"});
    CHECK(brief(play("blue: move b1 0404 # here goes\n=> outcome=DE")) == Words{"2 unchecked provost/log"});
    CHECK(brief(play("blue: move b1 0404 [2]\n[1]")) == Words{"1 unchecked provost/dice", "2 unchecked provost/log"});
    CHECK(brief(play("\nflood\nblue: end-phase")) == Words{"2 unchecked provost/log"});
    CHECK_THROWS_WITH(play("supply\nblue: end-phase"), Catch::Contains("--variant"));
    CHECK(brief(play("blue: end-phase\n0504")) == Words{"2 unchecked provost/log"});
}

TEST_CASE("A wrapped tail with a slip in it is not taken for a signature")
{
    const auto tail = GENERATE(as<std::string>(), "kieth", "keith and more", "kieth, seydlitz");
    const auto log = "@provost 1\n@module frederick\n@scenario leuthen\nprussia: attack frederick\n" + tail;
    CHECK(contains(brief(check_logs(open_module("samples/frederick"), {{"mail", log}})), "5 unchecked provost/log"));
    CHECK(brief(play("blue: move b1 0404\nBest wishes,\nBob")).empty());
    CHECK(brief(play("blue: move b1 0404\nCheers,\nBob")).empty());
}

TEST_CASE("A move above the header is not lost in silence")
{
    const auto checked = check_logs(open_module("samples/crossing"),
                                    {{"mail", "red: move r1 0704\n\n" + std::string(crossing_header) + "blue: end-phase"}});
    CHECK(brief(checked) == Words{"1 unchecked provost/log"});
}
