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
