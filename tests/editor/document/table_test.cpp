#include "editor/document/counter_edits.hpp"
#include "editor/document/tables.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/csv/counters.hpp"
#include "tests/editor/document/editing.hpp"

#include <fmt/core.h>

using namespace provost;
using namespace provost::editor;
using namespace provost::testing;

namespace {

ImportSummary import_text(Project& project, const std::string& bytes, bool prune = false)
{
    ImportSummary summary;
    change(project, [&](Transaction& transaction) {
        summary = import_counters(transaction.source(), project.root().address, transaction.world().contents,
                                  {"units.csv", read_csv(bytes, "units.csv"), prune});
    });
    return summary;
}

std::string exported(const Project& project, char separator = ',')
{
    return write_cells(counter_rows(project.source(), project.root().address, contents_of(project)), separator);
}

std::string as_utf16(std::string_view latin)
{
    std::string bytes = "\xFF\xFE";
    for (const char c : latin)
        bytes += {c, '\0'};
    return bytes;
}

} // namespace

TEST_CASE("A table of counters reads the same however a spreadsheet saved it")
{
    const std::string expected = "id,name,kind,side,type,strength,movement,range\r\n"
                                 "jager,Jäger,unit,blue,,3,,1.5\r\njager-2,Jäger,unit,blue,,3,,1.5\r\n"
                                 "guards-1st,\"Guards, 1st\",unit,red,,4,,\r\n";
    for (const auto& bytes :
         Words{"name,side,strength,range,quantity\nJäger,blue,3,1.5,2\n\"Guards, 1st\",red,4,,1\nTotal,,7,1.5,3\n",
               "\xEF\xBB\xBFName;Side;Strength;Range;Qty\r\nJäger;Blue;3;1,5;2\r\nGuards, 1st;RED;4,0;;\r\n",
               "Order of battle, "
               "1757;;;;\r\n;;;;\r\nName;Side;Strength;Range;Count\r\n;;;;\r\nJ\xE4ger;Blue;3;1,5;2\r\n\r\nGuards, "
               "1st;Red;4;;1\r\nNone;Red;1;;0",
               as_utf16("Name\tSide\tStrength\tRange\tQuantity\r\nJ\xE4ger\tBlue\t3\t1,5\t2\r\nGuards, 1st\tRed\t4\t\t1\r\n"),
               "sep=;\rname; side; strength; range; quantity;;\r Jäger ; blue; +3; \"1,5\"; 2;;\r\"Guards, 1st\"; red; 4\r"}) {
        INFO(bytes);
        auto project = new_module(new_module_form());
        CHECK(import_text(project, bytes).added == 3);
        CHECK(exported(project) == expected);
        CHECK(problems_of(project) == Words{});
    }
}

TEST_CASE("A table with no names, odd headings or counts is taken, and what was assumed is said")
{
    const auto [bytes, rows, assumption] = GENERATE(table<std::string, std::string, std::string>({
        {"unit,strength,movement\n2,5,4\n1,2,3\n", "5-4,5-4,unit,,,5,4\r\n5-4-2,5-4,unit,,,5,4\r\n2-3,2-3,unit,,,2,3\r\n",
         "first column"},
        {"no,strength\n1,5\n2,6\n3,7\n", ",no\r\n1-5,1-5,unit,,,5,,1\r\n", "3 rows had no name"},
        {"name,strength,BACK,strength\nGuns,4,yes,2\n", ",printed_back,back_strength\r\nguns,Guns,unit,,,4,,true,2\r\n",
         "is repeated"},
        {"ID,Side,Copies\n36/17,red,1\n", "printed_id\r\n36-17,36/17,unit,red,,,,36/17\r\n", "cannot be a counter's id"},
        {"name,Сила,\nGuns,4,heavy\n", "column_2,column_3\r\nguns,Guns,unit,,,,,4,heavy\r\n", "Column 2 has no heading in Latin"},
        {"Guns,4\nFoot,3\n", "guns,Guns,unit,,,,,Guns,4\r\n", "No row is a header"},
        {"unit,strength\n1,4\n\nmarker,words,movement\n2,Rout,1\n", "rout-2,Rout,unit,,,,1,Rout\r\n",
         "Line 4 was taken for the header"},
    }));
    auto project = new_module(new_module_form());
    CHECK_THAT(import_text(project, bytes).describe(), Catch::Contains(assumption));
    CHECK_THAT(exported(project), Catch::Contains(rows));
    CHECK(problems_of(project) == Words{});
    CHECK(import_text(project, bytes).unchanged == contents_of(project).counters.size());
}

TEST_CASE("A second import keeps ids and placements")
{
    auto project = new_module(new_module_form());
    import_text(project, "name,side,strength,quantity\nRifles,blue,2,2\nRifles,blue,5,1\nRifles,red,2,1\nGuns,red,1,1\n");
    change(project, [&](Transaction& transaction) {
        place_counters(transaction, address_of(project, "scenario"), {"rifles-3"}, "0101");
        place_counters(transaction, address_of(project, "scenario"), {"rifles-4", "guns"}, "0102");
    });
    const std::string changed = "name,side,strength,quantity\nRifles,red,3,1\nRifles,blue,5,1\nRifles,blue,2,3\n";
    const auto summary = import_text(project, changed);
    CHECK(std::tuple(summary.added, summary.changed, summary.unchanged, summary.missing) ==
          std::tuple(1U, 1U, 3U, Words{"guns"}));
    import_text(project, changed, true);
    CHECK(exported(project) ==
          "id,name,kind,side,type,strength,movement\r\nrifles,Rifles,unit,blue,,2,\r\nrifles-2,Rifles,unit,blue,,2,\r\n"
          "rifles-3,Rifles,unit,blue,,5,\r\nrifles-4,Rifles,unit,red,,3,\r\nrifles-5,Rifles,unit,blue,,2,\r\n");
    CHECK(contents_of(project).scenarios.front().placements.size() == 2);
    CHECK(problems_of(project) == Words{});
}

TEST_CASE("Each sample's counters come back from CSV unchanged")
{
    for (const auto& name : sample_names) {
        auto project = open_sample(name);
        CHECK(import_text(project, exported(project)).unchanged == contents_of(project).counters.size());
        CHECK_FALSE(project.is_modified());
    }
}

TEST_CASE("A faulty table is refused whole with each line and cause")
{
    auto project = open_sample("crossing");
    const auto refusal = [&](const std::string& bytes) {
        try {
            import_text(project, bytes);
        } catch (const Unusable& error) {
            return std::string(error.what());
        }
        return std::string();
    };
    const auto all = refusal("id,side,arm,strength,qty\na,bleu,,1,1\nb,red,cavalery,1,1\nc,red,,\"1,500\",1\nd,red,,1,-1\ne "
                             "f,red,,1,1\ng,red,,1,1,9\n");
    for (const auto* part :
         {"units.csv:2: There is no side \"bleu\". Did you mean blue?", "units.csv:3: arm cannot be \"cavalery\"",
          "units.csv:4: strength takes a whole number", "units.csv:5: \"-1\" is no quantity", "units.csv:6: \"e f\" cannot be",
          "units.csv:7: \"9\" stands in column 6"})
        CHECK_THAT(all, Catch::Contains(part));
    CHECK_THAT(refusal("id\nx\nX\n"), Catch::Contains("units.csv:3: The id x is already used on line 2."));
    CHECK_THAT(refusal("name,side\nA,red\n\"B,red\nC,red\n"), Catch::Contains("units.csv:3: A quote opens"));
    CHECK_THAT(refusal("1,2\n"), Catch::Contains("Head one column"));
    CHECK_THAT(refusal("PK\x03\x04rest"), Catch::Contains("no CSV file"));
    CHECK_FALSE(project.is_modified());
}

TEST_CASE("Exported text never becomes a formula and comes back as it was")
{
    const Words cells{"=1+1", "+A1", "-2+3", "@SUM(A1)", " =x", "'=y", "a;=b", "-2", "it's"};
    const auto csv = write_csv({cells, cells});
    CHECK_THAT(csv, Catch::StartsWith("\xEF\xBB\xBF'=1+1,'+A1,'-2+3,'@SUM(A1),' =x,''=y,\"a;=b\",-2,it's\r\n"));
    CHECK(read_csv(csv, "x").rows.front().cells == cells);
}

TEST_CASE("The counters command imports and exports")
{
    Scratch scratch;
    const auto module = scratch.path("game.pmod");
    REQUIRE(run_provost("pack samples/crossing -o " + module).status == 0);
    const auto before = read_file(module);
    const auto import = fmt::format("counters {} --import {}", module,
                                    scratch.write("more.csv", "id;name;strength\nb1;1st Foot;5\nb9;Sappers;1\n"));
    CHECK_THAT(run_provost(import + " --dry-run").output,
               Catch::StartsWith("1 counter added, 1 changed, 0 unchanged.\nKept, though not in the file: b2,"));
    CHECK(read_file(module) == before);
    CHECK(run_provost(import).status == 0);
    CHECK(run_provost(fmt::format("counters {} --export {}", module, scratch.path("out.csv"))).status == 0);
    CHECK_THAT(read_file(scratch.path("out.csv")),
               Catch::Contains("b1,1st Foot,unit,blue,,5,4,,\r\n") && Catch::Contains("b9,Sappers,unit,,,1,,,\r\n"));
    CHECK(run_provost("counters " + module).status == 2);
}

TEST_CASE("The counter table takes many cells at once and pasted rows")
{
    auto project = open_sample("crossing");
    const auto apply = [&](const std::vector<CellEdit>& edits) {
        change(project, [&](Transaction& transaction) {
            CounterTable(transaction.source(), project.root().address, transaction.world().contents).apply(transaction, edits);
        });
    };
    apply({{0, 5, "9"}, {1, 5, "9"}, {2, 0, "jaeger"}});
    apply(edits_of_paste("b1\tCopy\tUnit\tRed\tCavalry\t1\t8\r\n\tScouts\t\tblue\r\n", 8, 0));
    CHECK_THAT(exported(project), Catch::Contains("b2,2nd Foot,unit,blue,,9,4,,\r\njaeger,") &&
                                      Catch::EndsWith("b1-2,Copy,unit,red,cavalry,1,8,,\r\nscouts,Scouts,unit,blue,,,,,\r\n"));
    CHECK(contents_of(project).scenarios.front().placements[2].counter == "jaeger");
    CHECK_THROWS_WITH(apply({{0, 1, "Kept back"}, {3, 3, "green"}}), Catch::StartsWith("Row 4 (b4): There is no side"));
    CHECK(contents_of(project).counters.front().name == "1st Foot");
}

TEST_CASE("A folder of pictures becomes counters with sides and backs")
{
    Scratch scratch;
    const std::string picture = R"(<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>)";
    for (const auto* name : {"art/Red/Old_Guard.svg", "art/Red/Old_Guard-back.svg", "art/turn marker.svg", "art/notes.txt"})
        scratch.write(name, picture);
    auto project = new_module(new_module_form());
    for (int time = 0; time < 2; ++time)
        change(project, [&](Transaction& transaction) {
            import_pictures(transaction, project.root().address, read_pictures(scratch.path("art")), "unit");
        });
    change(project, [&](Transaction& transaction) {
        import_pictures(transaction, project.root().address, read_pictures(scratch.path("art/Red")), "unit", "Red");
    });
    const auto& counters = contents_of(project).counters;
    REQUIRE(counters.size() == 2);
    CHECK(std::tuple(counters[0].name, counters[0].side, counters[0].back_image) ==
          std::tuple("Old Guard", "red", "images/counters/red-old-guard.back.svg"));
    CHECK(counters[1].id == "turn-marker");
    CHECK(problems_of(project) == Words{});
    scratch.write("art/bad.png", "\x89PNG and no more");
    CHECK_THROWS_WITH(read_pictures(scratch.path("art")), Catch::Contains("bad.png: This picture cannot be read"));
}

TEST_CASE("A whole table that is pasted into the corner takes the place of the chart, without its title")
{
    auto project = open_sample("crossing");
    const auto pasted = [&](std::string_view cells, std::size_t row = 0) {
        ChartTable table(project[{address_of(project, "chart", "combat")}]);
        table.paste(edits_of_paste(cells, row, 0), ChartTable::Keys::as_printed);
        return table.cells();
    };
    const std::vector<Words> small{{"Die", "1-1", "2-1"}, {"1-3", "AE", "NE"}, {"4-6", "NE", "DE"}};
    CHECK(pasted("Die\t1-1\t2-1\n1-3\tAE\tNE\n4-6\tNE\tDE\n") == small);
    CHECK(pasted("RESULTS\t\t\t\n\t\t\t\n\tOdds\t\t\nDie\t1-1\t2-1\t\n1-3\tAE\tNE\t\n4-6\tNE\tDE\t\n") == small);
    CHECK(pasted("RESULTS\nDie\tOdds\n\t1-1\t2-1\n1-3\tAE\tNE\n4-6\tNE\tDE\n") == small);
    CHECK(pasted("Roll\t\n1\tdry\n2\tmud\n") == std::vector<Words>{{"Roll", ""}, {"1", "dry"}, {"2", "mud"}});
    CHECK(pasted("Terrain\tMovement\t\tCombat\n\tFoot\tMotor\t\nClear\t1\t1\t-\n").front() ==
          Words{"Terrain", "Foot", "Motor", "Combat"});
    CHECK(pasted("Terrain\tMovement\t\nClear\t1\t\nForest\t3\tx2\n").size() == 3);
    // Rows below the headings, or the headings alone, change only their own cells.
    const auto whole = pasted("Die");
    CHECK(pasted("1\tAE\n2\tAE\n", 1).size() == whole.size());
    CHECK(pasted("Die\t1-3\t1-2\n").back() == whole.back());
}

TEST_CASE("A chart takes a paste as a rulebook prints it and marks its gaps and overlaps")
{
    auto project = open_sample("crossing");
    const auto address = address_of(project, "chart", "combat");
    auto unchanged = project[{address}];
    ChartTable table(unchanged);
    table.write_to(unchanged);
    CHECK(unchanged == project[{address}]);

    table.set(edits_of_paste("Roll\t1-2\t1-1\t2-1\t3-1\t4-1\n≤1\t0,5\n2–3\n3\n6 or more\tx\n9+\n", 0, 0));
    CHECK(table.cells()[0] == Words{"Roll", "1:2", "1:1", "2:1", "3:1", "4:1"});
    CHECK(table.cells()[1] == Words{"..1", "0.5", "AE", "NE", "NE", ""});
    Words marks;
    for (const auto& flaw : table.flaws())
        marks.push_back(fmt::format("{} {}", table.cells()[flaw.row][flaw.column], flaw.is_gap ? "gap" : "overlap"));
    CHECK(marks == Words{"3 overlap", "6.. gap", "9.. overlap"});
    CHECK(table.look_up("7", "5:2").row == 4U);
    CHECK(table.look_up("7", "5:2").column == 3U);
    CHECK_FALSE(table.look_up("4", "1:3").row);
    CHECK_FALSE(table.look_up("4", "1:3").column);

    table.remove_row(5);
    table.remove_column(5);
    table.set({{3, 0, "4-5"}});
    change(project, [&](Transaction& transaction) { table.write_to(transaction[address]); });
    CHECK(problems_of(project) == Words{});
    CHECK(find_id(contents_of(project).charts, "combat")->notes.size() == 1);
}
