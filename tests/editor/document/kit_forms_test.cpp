#include "checker/replay/check.hpp"
#include "editor/document/counter_edits.hpp"
#include "editor/document/kit_edits.hpp"
#include "editor/document/kit_forms.hpp"
#include "editor/document/map_edits.hpp"
#include "editor/document/outline.hpp"
#include "editor/document/parts.hpp"
#include "editor/document/tables.hpp"
#include "module-format/model/kit_expansion.hpp"
#include "tests/editor/document/editing.hpp"

using namespace provost;
using namespace provost::editor;
using namespace provost::testing;
using Catch::Contains;

namespace {

/// Blue's a and b (3-4) stand in 0405 and 0404, next to Red's r (2-4) in the town 0505. 0305 is woods.
Project classic_field()
{
    auto project = new_module(answered(new_module_form(), {{"columns", "8"}, {"rows", "8"}}));
    change(project, [&](Transaction& transaction) {
        paint_terrain(transaction, address_of(project, "map"), "town", {space(project, "0505")});
        paint_terrain(transaction, address_of(project, "map"), "woods", {space(project, "0305")});
        CounterTable(transaction.source(), project.root().address, transaction.world().contents)
            .apply(transaction, edits_of_paste("a\t\t\tblue\t\t3\t4\nb\t\t\tblue\tcavalry\t3\t4\nr\t\t\tred\t\t2\t4\n", 0, 0));
        for (const auto& [counter, place] : {std::pair("a", "0405"), {"b", "0404"}, {"r", "0505"}})
            place_counters(transaction, address_of(project, "scenario"), {counter}, place);
    });
    return project;
}

Address use_of(const Project& project, const std::string& kit)
{
    const auto uses = project.children_of(project.root(), "use");
    return std::ranges::find(uses, kit, [&](const Part& use) { return project[use].get("kit"); })->address;
}

std::string rules_broken(const Project& project, const std::string& moves)
{
    Words rules;
    for (const auto& finding :
         check_logs(*project.module(), {{"log", "@provost 1\n@module my-game 0.1\n" + moves + "\n"}}).findings)
        rules.push_back(finding.rule);
    return join(rules, " ");
}

std::string words_of_kit(const Project& project, const std::string& kit)
{
    std::string text;
    for (const auto& rule : rules_made_by(project, {use_of(project, kit)}))
        text += rule.text + "\n";
    return text;
}

Address add_entry_to(Project& project, const std::string& kit, const std::string& table)
{
    return change(project,
                  [&](Transaction& transaction) {
                      add_entry(transaction, use_of(project, kit), *find_id(find_kit(transaction.module(), kit)->tables, table));
                  })
        .focus;
}

} // namespace

TEST_CASE("A new module plays a classic game")
{
    const auto project = classic_field();
    CHECK(problems_of(project) == Words{});
    CHECK(rules_broken(project, "blue: move a 0305 0205 0105") == "");
    CHECK(rules_broken(project, "blue: move a 0305 0205 0105 0104") == "movement.allowance");
    CHECK(rules_broken(project, "blue: move a 0406 0506 0606") == "zones.stop");
    // The town doubles 2 to 4, so 6 attacks at 1:1.
    CHECK(rules_broken(project, "blue: end-phase\nblue: attack r a b [5] => odds=1:1 outcome=DR\nred: retreat r 0605") == "");
    CHECK(problems_of(new_module(answered(new_module_form(), {{"rules", "none yet"}}))) == Words{});
}

TEST_CASE("A kit's form shows the answers that it has, and the rules that they make")
{
    auto project = classic_field();
    const auto zones = use_of(project, "zones-of-control");
    const auto before = project.source().files;
    CHECK(value_of(fields_of(project, {zones}), "enter") == "stop");
    set(project, zones, "leave-cost", "2");
    CHECK(value_of(fields_of(project, {zones}), "leave-cost") == "2");
    CHECK_THAT(words_of_kit(project, "zones-of-control"), Contains("2 more to leave"));
    CHECK(rules_broken(project, "blue: move a 0305") == "");
    CHECK(rules_broken(project, "blue: move a 0305 0205") == "movement.allowance");

    // An answer that has no use is hidden, and is there again when it has.
    set(project, zones, "leave", "never");
    CHECK(std::ranges::count(fields_of(project, {zones}), "leave-cost", &Field::key) == 0);
    CHECK(rules_broken(project, "blue: move a 0305") == "zones.locked");
    set(project, zones, "leave", "free");
    CHECK(value_of(fields_of(project, {zones}), "leave-cost") == "2");

    CHECK_THROWS_WITH(set(project, zones, "not-into", "twon"), Contains("Did you mean town?"));
    CHECK_THROWS_WITH(set(project, zones, "leave-cost", "lots"), Contains("Write a number"));
    set(project, zones, "leave-cost", "");
    CHECK(project.source().files == before);
}

TEST_CASE("An entry takes conditions, and follows what is renamed")
{
    auto project = classic_field();
    const auto modifier = add_entry_to(project, "combat", "modifier");
    set(project, modifier, "shift", "2");
    const auto condition = [&](const std::map<std::string, std::string>& answers) {
        const auto fields = answered(condition_fields(project, {modifier}), answers);
        change(project, [&](Transaction& transaction) { set_condition(transaction, modifier, fields); });
    };
    CHECK_THROWS_WITH(condition({{"who", "defender"}}), Contains("asks nothing"));
    condition({{"who", "defender"}, {"in", "town, hills"}, {"has", "type=infantry type=cavalry"}});
    CHECK_THAT(words_of_kit(project, "combat"),
               Contains("infantry or cavalry as its type and that defender is in Town or Hills"));
    const std::string attack = ": end-phase\nblue: attack r a b [4] => odds=3:1";
    CHECK(rules_broken(project, "blue" + attack) == "");

    for (const auto& [element, from, to] : {std::tuple("terrain", "town", "burgh"),
                                            {"property", "strength", "attack"},
                                            {"property", "attack", "force"},
                                            {"property", "type", "arm"},
                                            {"chart", "results", "crt"},
                                            {"phase", "blue-combat", "fight"},
                                            {"feature", "road", "highway"}}) {
        set(project, address_of(project, element, from), "id", to);
        INFO(to);
        CHECK(problems_of(project) == Words{});
        CHECK(rules_broken(project, "blue" + attack) == "");
    }
}

TEST_CASE("A kit is added with those that it needs and with likely answers, and a variant amends it")
{
    auto project = new_module(answered(new_module_form(), {{"rules", "none yet"}}));
    const auto add = [&](const Address& holder, const std::string& id) {
        return project
            .edit("test", holder,
                  [&](Transaction& transaction) {
                      add_kit(transaction, holder, std::ranges::find(shipped_kits(), id, &ShippedKit::id)->read());
                  })
            .focus;
    };
    add(project.root().address, "zones-of-control");
    const auto answers = fields_of(project, {use_of(project, "movement")});
    CHECK(value_of(answers, "phases") == "blue-move red-move");
    CHECK(value_of(answers, "allowance") == "movement");
    set(project, use_of(project, "zones-of-control"), "enter", "free");

    const auto variant =
        change(project, [&](Transaction& transaction) { add_part(transaction, project.root().address, "variant"); }).focus;
    const auto amendment = add(variant, "zones-of-control");
    CHECK(value_of(fields_of(project, {amendment}), "enter") == "free");
    set(project, amendment, "enter", "stop");
    CHECK(assignment_of(project[{amendment}], "enter") == "stop");
    CHECK(problems_of(project) == Words{});
}

TEST_CASE("A results chart is pasted as it is printed")
{
    auto project = classic_field();
    change(project, [&](Transaction& transaction) {
        auto& chart = transaction[address_of(project, "chart", "results")];
        chart.children.clear();
        ChartTable table(chart);
        table.set(edits_of_paste("Die\t-6,5\t–4 to –1\t0\t+1\t+2,3\t+4-5\t+6+\n"
                                 "≤2\t2/-\t1/-\t1/-\t1/1\t1/2\t•\t-/1\n3-4\t1/-\t1/-\t1/1\t•\t-/1\t-/1\t-/2\n5+\t1/-\t1/1\t•\t-/"
                                 "1\t-/1\t-/2\t-/2\n",
                                 0, 0),
                  ChartTable::Keys::as_printed);
        table.write_to(chart);
    });
    set(project, use_of(project, "combat"), "by", "differential");
    set(project, use_of(project, "results"), "split", "true");
    const auto result = add_entry_to(project, "results", "result");
    set(project, result, "key", "#");
    set(project, result, "either", "lose #");
    CHECK(problems_of(project) == Words{});
    // 6 less 4 is +2.
    CHECK(rules_broken(project, "blue: end-phase\nblue: attack r a b [1] => column=+2,3 outcome=1/2\nblue: lose b") == "");
}

TEST_CASE("The front of a counter is copied to its back")
{
    auto project = classic_field();
    change(project, [&](Transaction& transaction) { copy_front_to_back(transaction, address_of(project, "kind")); });
    const auto& kind = contents_of(project).kinds.front();
    CHECK(kind.back.value().markings.size() == 3);
    CHECK(kind.back.value().markings.back().text == "{strength}-{movement}");
}

TEST_CASE("A kit is found by its name")
{
    const auto project = classic_field();
    const auto found = search_topics(project, "zones of");
    REQUIRE(found.size() == 1);
    CHECK(title_of(project, found.front()) == "Zones of control");
}
