#include "checker/workshop/lint.hpp"
#include "module-format/archive/file_tree.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>

using namespace provost;
using namespace provost::testing;
using Catch::Contains;

namespace {

struct Slip {
    std::string file;
    std::string from;
    std::string to;
    std::string message;
    std::string suggestion;
};

/// Makes the slips in a copy of The Crossing, and looks for each one's fault on the line where it was made.
void expect_faults(const std::vector<Slip>& slips)
{
    auto files = read_folder("samples/crossing");
    std::vector<int> lines;
    for (const auto& slip : slips) {
        auto& text = files.at(slip.file);
        const auto at = text.find(slip.from);
        REQUIRE(at != std::string::npos);
        text.replace(at, slip.from.size(), slip.to);
        lines.push_back(1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n')));
    }
    const Scratch scratch;
    save_folder(files, scratch.path());
    std::string report;
    for (const auto& fault : lint(scratch.path(), {}))
        report += to_string(fault) + "\n";
    INFO(report);
    for (std::size_t index = 0; index < slips.size(); ++index) {
        const auto& slip = slips[index];
        CAPTURE(slip.to, lines[index]);
        CHECK(std::ranges::any_of(split(report, '\n'), [&](const std::string& line) {
            return line.starts_with(scratch.path(slip.file) + ":" + std::to_string(lines[index]) + ":") &&
                   line.find(slip.message) != std::string::npos && line.find(slip.suggestion) != std::string::npos;
        }));
    }
}

std::vector<Fault> lint_variant(const std::string& xml)
{
    Scratch scratch;
    return lint("samples/crossing",
                {scratch.write("v.xml", R"(<variant format="1" id="v" module="crossing">)" + xml + "</variant>")});
}

} // namespace

TEST_CASE("Lint lists every fault at once with its line and a suggestion")
{
    expect_faults({
        {"module.xml", "<about>", "<abuot/><about>", "<abuot>", "Did you mean about?"},
        {"module.xml", R"(name="Blue" color)", R"(name="Blue" colour)", "\"colour\"", "Did you mean color?"},
        {"module.xml", R"(side="red"/>)", R"(side="rde"/>)", "no side \"rde\"", "Did you mean red?"},
        {"module.xml", R"(<map id="valley")", R"(<map image="valley.png" id="valley")", "image \"valley.png\" is missing",
         "Put it inside"},
        {"module.xml", "0604 0803", "0604 0809", "no space \"0809\"", "Did you mean"},
        {"module.xml", "0504/0604 0507/0607\"", "0504/0604 0507/0707\"", "not neighbours", "each space"},
        {"module.xml", "{strength}-", "{strenght}-", "no property", "Did you mean strength?"},
        {"module.xml", R"(<counter id="r2")", R"(<counter id="R1")", "duplicate", "another id"},
        {"module.xml", R"(strength="3" movement="4")", R"(strength="3x" movement="4")", "cannot be \"3x\"", "no whole number"},
        {"module.xml", R"(<row key="4">)", R"(<row key="3..4">)", "2..3 and 3..4", "one answer"},
        {"module.xml", R"(<row key="6..">)", R"(<row key="7..">)", "no key takes 6", "Widen"},
        {"module.xml", R"(<row key="town"><cell>1</cell>)", R"(<row key="town">)", "has 1 cell", "each column"},
        {"module.xml", R"(counter="b4")", R"(counter="b9")", "no counter \"b9\"", "Did you mean b4?"},
        {"rules.xml", "unit.moved = true", "unit.movd = true", "\"movd\"", "Did you mean moved?"},
        {"rules.xml", R"(chart("combat"))", R"(chart("combta"))", "no chart", "Did you mean combat?"},
        {"rules.xml", ">not unit.moved<", ">unit.moved != true<", "does not compile", "~="},
        {"rules.xml", R"x(when="is_ford(from, to)")x", R"x(when="is_frod(from, to)")x", "\"is_frod\" is unknown",
         "Did you mean is_ford?"},
        {"rules.xml", R"(to.terrain ~= "lake")", "#path > 0", "\"path\" is unknown", ""},
        {"rules.xml", R"(<modify value="defence")", R"(<modify value="defense")", "no value", "Did you mean defence?"},
        {"rules.xml", R"(<then on="eliminated">)", R"(<then on="eliminate">)", "no action or event", "Did you mean eliminated?"},
        {"rules.xml", R"(<delete rule="river-attack"/>)", R"(<delete rule="zone-of-control"/>)",
         "light-horse and drought conflict", "excludes"},
        {"helpers.lua", "unit:remove()", "unit:remvoe()", "\"remvoe\"", "Did you mean remove?"},
        {"examples.xml", R"(breaks="lakes")", R"(breaks="lake")", "no rule \"lake\"", "Did you mean lakes?"},
    });
}

TEST_CASE("Lint names what keeps a module from being read")
{
    expect_faults({{"rules.xml", "</effect>", "</efect>", "not well-formed", "not closed"},
                   {"examples.xml", "Three do not", "Three & more", "& starts no reference", "&amp;"}});
    expect_faults({{"module.xml", R"(format="1")", R"(format="2" novelty="x")", "format 2, which is newer", "newer Provost"}});
    expect_faults({{"module.xml", "rules.xml", "rule.xml", "is missing", "Did you mean rules.xml?"}});
    expect_faults({{"rules.xml", "<part>", R"(<part><include file="rules.xml"/>)", "included twice", "Remove"}});
}

TEST_CASE("Lint follows the scopes of Lua")
{
    CHECK(lint_variant(R"(<script>
        local limits = { near = 1, far = { most = 9 } }
        local function twice(f, ...) return f(f(...)) end
        function limits.widen(by) return by end
        function sound(list)
          local total, seen = 0, {}
          for place, member in ipairs(list) do
            repeat local done = place > 0 until done
            if member then local inner = 1 total = total + inner elseif seen[member] then goto next else total = 0 end
            ::next::
          end
          return twice(limits.widen, total) + limits.far.most + ("x"):len() -- unknown.names in a comment
        end</script>)")
              .empty());
    const auto faults = lint_variant(R"(<script>function unsound() do local gone = 1 end return gone + os.time() end</script>)");
    REQUIRE(faults.size() == 3);
    CHECK_THAT(faults[0].message, Contains("\"gone\""));
    CHECK_THAT(faults[1].message, Contains("\"os\""));
}

TEST_CASE("Lint finds variants that clash with the module or with themselves")
{
    const auto message = [](const std::string& xml) { return lint_variant(xml).at(0).message; };
    CHECK_THAT(message("<script>function odds() return 1 end</script>"), Contains("\"odds\" is a duplicate"));
    CHECK_THAT(message(R"(<rule id="mine" replaces="zone-of-control"/>)"), Contains("light-horse and v conflict"));
    CHECK_THAT(message(R"(<rule id="x" replaces="y"/><rule id="y" replaces="x"/>)"), Contains("replace each other"));
    CHECK_THAT(message(R"(<rule id="bridges-only"/>)"), Contains("duplicate"));
    CHECK_THAT(message(R"(<action id="march" replaces="mvoe"/>)"), Contains("no action to replace"));
}
