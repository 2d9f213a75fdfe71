#include "module-format/archive/disk.hpp"
#include "module-format/base/hash.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

using namespace provost;
using namespace provost::testing;

namespace {

/// The verdict, the number of moves and the rules broken.
std::string gist_of_mail(const std::string& headers, const std::string& body, const std::string& options = "")
{
    Scratch scratch;
    const auto mail = scratch.write(
        "turn.eml",
        replaced("From: Blue <blue@example.org>\nSubject: My turn\nMIME-Version: 1.0\n" + headers + "\n\n" + body, "\n", "\r\n"));
    const auto report =
        nlohmann::json::parse(run_provost(fmt::format("check --json samples/crossing {} {}", mail, options)).output);
    Words gist{report["verdict"], report.value("error", report["moves"].dump())};
    for (const auto& finding : report.value("findings", nlohmann::json::array()))
        gist.push_back(finding["rule"]);
    return join(gist, " ");
}

std::string in_parts(const Words& parts)
{
    return "--cut\n" + join(parts, "\n--cut\n") + "\n--cut--\n";
}

std::size_t count_of(const std::string& text, const std::string& part)
{
    return (text.size() - replaced(text, part, "").size()) / part.size();
}

} // namespace

TEST_CASE("A saved mail is checked however its text is encoded")
{
    const std::string start(crossing_header);
    const auto log = start + "blue: move Jäger 0302 0303 0403\nblue: end-phase\n";
    const std::string expected = "illegal 2 allowance";
    CHECK(base64_of("foob") == "Zm9vYg=="); // RFC 4648
    CHECK(gist_of_mail("Content-Type: text/plain; charset=utf-8\nContent-Transfer-Encoding: base64", base64_of(log)) == expected);
    CHECK(gist_of_mail("Content-Type: text/plain; charset=ISO-8859-15\nContent-Transfer-Encoding: Quoted-Printable",
                       start + "blue: move J=E4ger path=3D0302,03=\n03,0403\nblue: end-phase\n") == expected);
    CHECK(gist_of_mail("Content-Type: text/plain; charset=utf-8;\n format=flowed; delsp=yes",
                       start + "blue: move Jäger 0302 03 \n03  \n0403 \nblue: end-phase\n-- \nBlue\n") == expected);

    const std::string mixed = "Content-Type: multipart/mixed; boundary=cut";
    const auto attached = [](const std::string& name, const std::string& bytes) {
        return fmt::format("Content-Type: application/octet-stream\nContent-Disposition: attachment; "
                           "filename={}\nContent-Transfer-Encoding: base64\n\n{}",
                           name, base64_of(bytes));
    };
    CHECK(gist_of_mail(mixed, in_parts({"\nHere it is.", "Content-Type: text/html\n\n<p>blue: move b1</p>",
                                        attached("photo.png", "\x89PNG"), attached("turn.plog", log)})) == expected);
    CHECK(gist_of_mail(mixed, in_parts({"Content-Type: message/rfc822\n\nSubject: forwarded\n\n" + log})) == expected);
    CHECK_THAT(gist_of_mail(mixed, in_parts({"Content-Type: text/html\n\n<p>Hello</p>"})),
               Catch::Contains("This is no Provost log"));
    // A body and an attachment are one sending, so neither can pass the other off as old.
    CHECK_THAT(gist_of_mail(mixed, in_parts({"\n" + log, attached("turn.plog", log)}), "--from red"),
               Catch::Contains("provost/log"));
}

TEST_CASE("A game's page has a picture for each finding and keeps players' text as text")
{
    Scratch scratch;
    const auto log =
        scratch.write("game.plog", std::string(crossing_header) + "@player blue \"<script>alert(1)</script>\"\n" +
                                       "blue: move b4 0206 0306 # </code><img src=x>\nblue: move b1 0404 0504\nblue: end-phase\n"
                                       "blue: attack r1 b1 [?]\n@roll 4 [5] => outcome=DR\n");
    const auto run = run_provost(fmt::format("check samples/crossing {} --html {}", log, scratch.path("game.html")));
    CHECK(run.status == 1);
    CHECK(run.output == run_provost("check samples/crossing " + log).output);
    const auto page = read_file(scratch.path("game.html"));
    CHECK(count_of(page, "<article") == 2);
    CHECK(count_of(page, "<img") == 3);
    CHECK(count_of(page, "src=\"data:image/png;base64,iVBOR") == 3);
    // The lake is the first step, and not where the move ends.
    CHECK_THAT(page, Catch::Contains("with 0206 marked") && Catch::Contains("No unit enters a lake."));
    CHECK_THAT(page, Catch::Contains("<td>blue</td><td>1 die</td><td>5</td>") && Catch::Contains("Turn 1, Blue Combat"));
    CHECK_THAT(page, Catch::Contains("&lt;script&gt;alert(1)") && !Catch::Contains("<script"));
    CHECK(run_provost(fmt::format("check samples/crossing {0} --html {0}", log)).status == 2);
}

TEST_CASE("Each sample's faulty game makes a page")
{
    Scratch scratch;
    for (const auto* sample : {"frederick", "for-the-people", "civil-war-cavalry", "civil-war-battles", "blue-and-gray"}) {
        const auto run =
            run_provost(fmt::format("check samples/{0} samples/{0}/logs/campaign-faulty.plog --json --trust --html {1}", sample,
                                    scratch.path("game.html")));
        CHECK(run.status == 1);
        CHECK(count_of(read_file(scratch.path("game.html")), "<article") == nlohmann::json::parse(run.output)["findings"].size());
    }
}
