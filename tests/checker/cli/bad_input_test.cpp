#include "module-format/archive/disk.hpp"
#include "module-format/archive/zip.hpp"
#include "module-format/base/fault.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/excesses.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>

using namespace provost;
using namespace provost::testing;
using Catch::Contains;

TEST_CASE("input past a limit gets a refusal that names it")
{
    for (const auto& excess : excesses()) {
        CAPTURE(excess.name);
        Scratch scratch;
        const auto run = run_provost(excess.prepare(scratch));
        CHECK(run.status == excess.status);
        CHECK_THAT(run.output.substr(0, 2000), Contains(excess.refusal));
    }
}

TEST_CASE("an archive that leads out of itself is refused, and nothing is written")
{
    const auto sound = zip({{"module.xml", "<module format='1' id='m'/>"}, {"aa/bb", "text"}});
    auto with_link = sound;
    with_link[sound.find("PK\x01\x02") + 41] = '\xA1'; // the top of the Unix mode
    Scratch scratch;
    for (const auto& archive : {replaced(sound, "aa/bb", "../bb"), replaced(sound, "aa/bb", "/a/bb"),
                                replaced(sound, "aa/bb", "..\\bb"), replaced(sound, "aa/bb", "c:/bb"), with_link}) {
        const auto run = run_provost(fmt::format("unpack {} -o {}", scratch.write("m.pmod", archive), scratch.path("out")));
        CHECK(run.status == 2);
        CHECK_THAT(run.output, Contains("m.pmod") && Contains("leads out"));
        CHECK(shell("ls -A " + scratch.path()).output == "m.pmod\n");
    }
}

TEST_CASE("a module reads no file outside itself, and no cycle of includes")
{
    Scratch scratch;
    const auto outside = scratch.write("outside.xml", "<part><side id='leaked'/><side id='leaked'/></part>");
    scratch.write("m/a.xml", "<part><include file='b.xml'/></part>");
    scratch.write("m/b.xml", "<part><include file='a.xml'/></part>");
    scratch.write("m/code.lua", "\x1bLuaT");
    const auto lint_with = [&](const std::string& xml, const std::string& prologue = "") {
        scratch.write("m/module.xml", prologue + "<module format='1' id='m'>" + xml + "</module>");
        const auto run = run_provost("lint " + scratch.path("m"));
        CHECK(run.status != 0);
        CHECK_THAT(run.output, !Contains("leaked"));
        return run.output;
    };
    for (const auto& file : {std::string("../outside.xml"), outside}) {
        CHECK_THAT(lint_with("<include file='" + file + "'/>"), Contains("module.xml:1") && Contains("is missing"));
        CHECK_THAT(lint_with("<script file='" + file + "'/>"), Contains("is missing"));
        CHECK_THAT(lint_with("<map id='m' image='" + file + "'/>"), Contains("is missing"));
    }
    CHECK_THAT(lint_with("<include file='a.xml'/>"), Contains("b.xml:1") && Contains("a.xml is included twice"));
    CHECK_THAT(lint_with("<include file='module.xml'/>"), Contains("included twice"));
    CHECK_THAT(lint_with("<script file='code.lua'/>"), Contains("binary chunk"));
    CHECK_THAT(lint_with("", "<!DOCTYPE module [<!ENTITY x SYSTEM 'file://" + outside + "'>]>"), Contains("DOCTYPE"));
    // Wine shows only a link to a folder as one.
    REQUIRE(shell(fmt::format("ln -s {} {}", is_windows ? scratch.path() : outside, scratch.path("m/link.xml"))).status == 0);
    CHECK_THAT(lint_with("<include file='link.xml'/>"), Contains("This is a link"));
}

TEST_CASE("each fuzz target takes its seeds")
{
    for (const auto& target : fuzz_targets()) {
        CAPTURE(target.name);
        std::size_t taken = 0;
        for (const auto& seed : target.seeds()) {
            try {
                target.take(seed);
                ++taken;
            } catch (const Unusable& refusal) {
                UNSCOPED_INFO(refusal.what());
            }
        }
        CHECK(taken >= 2);
    }
}

TEST_CASE("input on which a fuzzer found a fault is refused with its cause")
{
    const auto [name, bytes, cause] = GENERATE(table<std::string, std::string, std::string>({
        {"csv", "Name;Side;\x13trength\nGuard;Blue;3\n", "table:1: Column 3 holds a control character"},
    }));
    CHECK_THROWS_WITH(std::ranges::find(fuzz_targets(), name, &FuzzTarget::name)->take(bytes), Contains(cause));
}
