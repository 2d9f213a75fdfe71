// A spreadsheet's pictures, hexes and turns.
#include "module-format/archive/disk.hpp"
#include "tests/editor/document/editing.hpp"

#include <fmt/core.h>

using namespace provost;
using namespace provost::editor;
using namespace provost::testing;

namespace {

class SheetBench {
public:
    SheetBench() { new_module(new_module_form()).save_as(scratch.path("game"), Source::Form::folder); }

    Run import(const std::string& csv)
    {
        return run_provost(fmt::format("counters {} --import {}", scratch.path("game"), scratch.write("sheet/units.csv", csv)));
    }

    [[nodiscard]] Project project() const { return Project(open_source(scratch.path("game"))); }

    /// As "counter hex turn".
    [[nodiscard]] Words placements() const
    {
        Words all;
        const auto opened = project();
        for (const auto& placement : contents_of(opened).scenarios.front().placements)
            all.push_back(fmt::format("{} {} {}", placement.counter, placement.at, placement.turn.value_or(1)));
        return all;
    }

    [[nodiscard]] std::string picture_of(const std::string& counter) const
    {
        const auto opened = project();
        return opened.source().files.at(opened[{address_of(opened, "counter", counter)}].get("image"));
    }

    Scratch scratch;
};

std::string square_of(const std::string& color)
{
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9" fill="{}"/></svg>)", color);
}

} // namespace

TEST_CASE("A spreadsheet's hexes and turns set the counters up")
{
    SheetBench bench;
    const std::string header = "Name,Side,Strength,Reduced,Qty,Set-up hex,Arrives\n";
    const auto run = bench.import(header + "Foot,Blue,4,2,2,\"304, 0305\",\nHorse,Red,2,1,1,1012,GT 3\nGuns,Red,1,1,1,,\n");
    CHECK_THAT(run.output, Catch::Contains("3 counters set up in the scenario Opening") && Catch::Contains("printed_reduced"));
    CHECK(bench.placements() == Words{"foot 0304 1", "foot-2 0305 1", "horse 1012 3"});
    CHECK(problems_of(bench.project()) == Words{});

    CHECK(bench.import(header + "Horse,Red,2,1,1,1011,2.0\n").status == 0);
    CHECK(bench.placements() == Words{"foot 0304 1", "foot-2 0305 1", "horse 1011 2"});
    CHECK(bench.import(header + "Horse,Red,2,1,1,1011,\n").status == 0);
    CHECK(bench.placements() == Words{"foot 0304 1", "foot-2 0305 1", "horse 1011 1"});
    CHECK_THAT(
        bench.import(header + "Foot,Blue,4,2,1,0101,\nHorse,Red,2,1,1,9999,\nGuns,Red,1,1,1,,2\nCart,Red,1,1,1,0102,soon\n")
            .output,
        Catch::Contains("units.csv:3") && Catch::Contains("9999") && Catch::Contains("arrives on turn 2, but nowhere") &&
            Catch::Contains("\"soon\" is no turn"));
    CHECK(bench.placements().front() == "foot 0304 1");
}

TEST_CASE("The pictures beside a spreadsheet come with it, and importing again keeps them")
{
    SheetBench bench;
    bench.scratch.write("sheet/Foot.svg", square_of("blue"));
    bench.scratch.write("sheet/art/horse.svg", square_of("red"));
    bench.scratch.write("secret.svg", square_of("black"));
    const std::string csv =
        "Name,Side,Picture\nFoot,Blue,foot.svg\nHorse,Red,C:\\Games\\art\\horse.svg\nGuns,Red,../secret.svg\n";
    CHECK_THAT(bench.import(csv).output,
               Catch::Contains("2 pictures taken") && Catch::Contains("nor in the module: ../secret.svg"));
    CHECK(bench.picture_of("foot") == square_of("blue"));
    CHECK(bench.picture_of("horse") == square_of("red"));

    bench.scratch.write("sheet/Foot.svg", square_of("green"));
    std::filesystem::remove(bench.scratch.path("sheet/art/horse.svg"));
    CHECK_THAT(bench.import(csv).output, Catch::Contains("0 changed, 3 unchanged"));
    CHECK(bench.picture_of("foot") == square_of("green"));
    CHECK(bench.picture_of("horse") == square_of("red"));
    CHECK(problems_of(bench.project()) == Words{});
}
