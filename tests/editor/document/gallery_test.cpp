#include "checker/replay/check.hpp"
#include "editor/document/counter_edits.hpp"
#include "editor/document/gallery.hpp"
#include "editor/document/map_edits.hpp"
#include "editor/document/tables.hpp"
#include "tests/editor/document/editing.hpp"

#include <fmt/core.h>

using namespace provost;
using namespace provost::editor;
using namespace provost::testing;

namespace {

/// Blue's a (3-4), b (3-4) and c (1-1) stand in column 1, and Red's r (2-4) in the town 0505. Column 2 is woods down to a lake in
/// 0204. A river runs between 0106 and 0206, and a road from 0101 through 0201 to 0301.
Project gallery_field()
{
    auto project = new_module(answered(new_module_form(), {{"columns", "8"}, {"rows", "8"}}));
    const auto at = [&](const char* id) { return space(project, id); };
    change(project, [&](Transaction& transaction) {
        const auto map = address_of(project, "map");
        paint_terrain(transaction, map, "woods", {at("0201"), at("0202"), at("0203")});
        paint_terrain(transaction, map, "lake", {at("0204")});
        paint_terrain(transaction, map, "town", {at("0505")});
        draw_edges(transaction, map, "river", {{at("0106"), at("0206")}}, false);
        draw_edges(transaction, map, "road", {{at("0101"), at("0201")}, {at("0201"), at("0301")}}, false);
        CounterTable(transaction.source(), project.root().address, transaction.world().contents)
            .apply(transaction,
                   edits_of_paste("a\t\t\tblue\t\t3\t4\nb\t\t\tblue\t\t3\t4\nc\t\t\tblue\t\t1\t1\nr\t\t\tred\t\t2\t4\n", 0, 0));
        for (const auto& [counter, place] : {std::pair("a", "0101"), {"b", "0106"}, {"c", "0103"}, {"r", "0505"}})
            place_counters(transaction, address_of(project, "scenario"), {counter}, place);
    });
    return project;
}

void add_recipe(Project& project, const std::string& name, const std::map<std::string, std::string>& answers = {})
{
    const auto& recipe = *std::ranges::find(gallery(), name, &Recipe::name);
    change(project, [&](Transaction& transaction) {
        recipe.add(transaction, project.root().address, answered(recipe.form(transaction.world()), answers));
    });
    CHECK(problems_of(project) == Words{});
}

void put(Project& project, const std::string& counter, const std::string& place)
{
    change(project,
           [&](Transaction& transaction) { place_counters(transaction, address_of(project, "scenario"), {counter}, place); });
}

/// The rules that the moves break.
std::string broken_by(const Project& project, const std::string& moves)
{
    Words rules;
    for (const auto& finding :
         check_logs(*project.module(), {{"log", "@provost 1\n@module my-game 0.1\n@scenario opening\n" + moves + "\n"}}).findings)
        rules.push_back(finding.rule);
    return join(rules, " ");
}

} // namespace

TEST_CASE("The gallery's movement rules hold as their forms say")
{
    auto project = gallery_field();
    add_recipe(project, "Movement allowance");
    CHECK(broken_by(project, "blue: move a 0102 0103 0104 0105") == "");
    CHECK(broken_by(project, "blue: move a 0102 0103 0104 0105 0106") == "allowance");
    CHECK(broken_by(project, "blue: move a 0102\nblue: move a 0103") == "one-move");
    CHECK(broken_by(project, "blue: move b 0205 0305 0405 0505") == "enemy-space");

    add_recipe(project, "Terrain costs", {{"feature river", "3"}, {"feature road", "1/2"}});
    CHECK(broken_by(project, "blue: move a 0201 0301 0401 0501 0601") == "");
    CHECK(broken_by(project, "blue: move a 0102 0202 0203") == "allowance");
    CHECK(broken_by(project, "blue: move b 0206") == "");
    CHECK(broken_by(project, "blue: move b 0206 0207") == "allowance");
    CHECK(broken_by(project, "blue: move b 0105 0204") == "closed-terrain");
    CHECK(broken_by(project, "blue: move c 0203") == "allowance");
    add_recipe(project, "Movement allowance", {{"minimum", "true"}, {"once", "false"}});
    CHECK(broken_by(project, "blue: move c 0203\nblue: move c 0202") == "");
    add_recipe(project, "Terrain costs", {{"feature river", "no"}});
    CHECK(broken_by(project, "blue: move b 0206") == "closed-terrain");

    add_recipe(project, "Stacking", {{"limit", "4"}, {"size", "strength"}});
    CHECK(broken_by(project, "blue: move a 0102 0103") == "");
    CHECK(broken_by(project, "blue: move a 0102 0103\nblue: move b 0105 0104 0103") == "stacking");

    add_recipe(project, "Zones of control", {{"leaving", "may not move straight to another"}});
    CHECK(broken_by(project, "blue: move b 0205 0305 0405") == "");
    CHECK(broken_by(project, "blue: move b 0205 0305 0405 0406") == "zone-of-control");
    put(project, "a", "0405");
    CHECK(broken_by(project, "blue: move a 0404") == "leaving-a-zone");
    CHECK(broken_by(project, "blue: move a 0305 0404") == "");
}

TEST_CASE("The gallery's combat and supply rules hold as their forms say")
{
    auto project = gallery_field();
    put(project, "a", "0405");
    put(project, "b", "0404");
    add_recipe(project, "Odds combat");
    const auto attack = [&](const std::string& rest) { return broken_by(project, "blue: end-phase\nblue: attack " + rest); };
    // The town doubles 2 to 4, so 6 attacks at 1:1 and 3 at 1:2.
    CHECK(attack("0505 a b [4] => outcome=NE") == "");
    CHECK(attack("0505 a [3] => outcome=AE") == "");
    CHECK(attack("0505 a b [5] => outcome=DR\nred: retreat 0505 0605") == "");
    CHECK(attack("0505 a b [5]\nred: retreat 0505 0405") == "retreat-path");
    CHECK(attack("0505 c [4]") == "adjacent");
    CHECK(attack("0505 a [4]\nblue: attack 0505 b [4]") == "one-fight");
    CHECK(broken_by(project, "blue: attack 0505 a [4]") == "provost/phase");

    CHECK_THROWS_WITH(add_recipe(project, "Supply", {{"sources blue", "0101"}}), Catch::Contains("Movement allowance"));
    add_recipe(project, "Movement allowance");
    CHECK_THROWS_WITH(add_recipe(project, "Supply", {{"sources blue", "9999"}}), Catch::Contains("no space or region"));
    // 0404 is five hexes from 0101, and 0405 six.
    add_recipe(project, "Supply", {{"sources blue", "0101"}, {"length", "5"}, {"attacks", "true"}});
    CHECK(broken_by(project, "blue: move b 0403 0402 0401") == "");
    CHECK(broken_by(project, "blue: move a 0305 0205 0105") == "allowance");
    CHECK(broken_by(project, "blue: end-phase\nblue: end-phase\nred: move r 0605 0705 0805") == "");
    add_recipe(project, "Supply", {{"sources blue", "0101"}, {"length", "4"}, {"attacks", "true"}});
    CHECK(attack("0505 a b [3] => outcome=AE") == "");
}

TEST_CASE("A game of all the gallery's rules plays itself in whichever order they were added")
{
    Scratch scratch;
    for (const auto& order : {Words{"Movement allowance", "Terrain costs", "Zones of control", "Stacking", "Odds combat"},
                              Words{"Odds combat", "Stacking", "Zones of control", "Terrain costs", "Movement allowance"}}) {
        auto project = gallery_field();
        for (const auto& name : order)
            add_recipe(project, name, {{"cite", "<1> & \"2\""}});
        add_recipe(project, "Supply", {{"sources red", "0808"}});
        project.save_as(scratch.path("game.pmod"), Source::Form::zip);
        CHECK_THAT(
            run_provost(fmt::format("selfplay {} --turns 4 -o {}", scratch.path("game.pmod"), scratch.path("logs"))).output,
            Catch::Contains("Actions never used: none") &&
                Catch::Contains("20 legal when checked, 0 script errors, 0 dead ends"));
    }
}
