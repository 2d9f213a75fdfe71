#include "checker/plugin/provost.h"
#include "module-format/archive/disk.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include <array>
#include <clocale>
#include <cstdlib>

using namespace provost;
using namespace provost::testing;
using Catch::Contains;

namespace {

/// German has a decimal comma and sorts a before B. Turkish has an I whose lower case is no i.
void make_locales(const Scratch& scratch)
{
    for (const auto* name : {"de_DE", "tr_TR"})
        REQUIRE(shell(fmt::format("localedef -i {0} -f UTF-8 {1}{0}.UTF-8", name, scratch.path())).status == 0);
    REQUIRE(shell(fmt::format("LOCPATH={} LC_ALL=de_DE.UTF-8 env printf %.1f 2", scratch.path())).output == "2,0");
}

constexpr std::string_view local_rules = R"(<variant format="1" id="local" module="crossing"><rule id="local">
    <require on="end-phase" message="{tostring(2.5)} {('%.2f'):format(0.5)} {tonumber('1.5')} {'B' > 'a'} {('TITLE'):lower()}">false</require>
  </rule></variant>)";
constexpr const char* plain_message = "2.5 0.50 1.5 false title";

} // namespace

TEST_CASE("the JSON is the same to the byte in other locales, time zones and counts of threads")
{
    Scratch scratch;
    make_locales(scratch);
    const auto variant = scratch.write("games/local.xml", local_rules);
    const auto log = scratch.write("games/local.plog", std::string(crossing_header) + "@variants local\nblue: end-phase\n");
    for (const auto* name : {"exchange.plog", "referee.plog", "faulty-frederick.plog"})
        scratch.write(fmt::format("games/{}", name), read_file(fmt::format("tests/frozen/format-1/{}", name)));
    const auto json_in = [&](const std::string& locale, const std::string& zone, int jobs) {
        const auto start = fmt::format(R"(LOCPATH={} LC_ALL={} TZ={} "$PROVOST")", scratch.path(), locale, zone);
        return shell(
                   fmt::format("{0} check samples/crossing {1} --variant {2} --json --state; {0} lint samples/frederick --json; "
                               "{0} audit {3} --modules tests/frozen/format-1 --json --jobs {4}",
                               start, log, variant, scratch.path("games"), jobs))
            .output;
    };
    const auto plain = json_in("C", "UTC0", 1);
    CHECK_THAT(plain, Contains(plain_message) && Contains("referee.plog") && !Contains("unusable"));
    CHECK(json_in("de_DE.UTF-8", "LINT-14", 2) == plain);
    CHECK(json_in("tr_TR.UTF-8", "HST10", 7) == plain);
}

TEST_CASE("the library judges alike whatever its host's locale, and leaves that as it was")
{
    Scratch scratch;
    make_locales(scratch);
    const auto variant = scratch.write("local.xml", local_rules);
    const auto text = std::string(crossing_header) + "@variants local\nblue: end-phase\n";
    const provost_log log{"log", text.data(), text.size()};
    const std::array variants{variant.c_str()};

    set_variable("LOCPATH", scratch.path());
    REQUIRE(std::setlocale(LC_ALL, is_windows ? "German" : "de_DE.UTF-8") != nullptr);
    auto* module = provost_open_module("samples/crossing", variants.data(), variants.size(), nullptr);
    char* report = provost_check(module, &log, 1, 0);
    const std::string point = std::localeconv()->decimal_point;
    std::setlocale(LC_ALL, "C");
    set_variable("LOCPATH", "");

    CHECK_THAT(report, Contains(plain_message));
    CHECK(point == ",");
    provost_free(report);
    provost_close_module(module);
}
