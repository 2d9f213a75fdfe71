#include "editor/document/parts.hpp"
#include "editor/document/rename.hpp"
#include "tests/editor/document/editing.hpp"

using namespace provost;
using namespace provost::editor;
using namespace provost::testing;

namespace {

/// Gives how many parts were renamed. A rename must keep the module sound, or else say where it could not be sure.
std::size_t rename_each(Project& project, std::size_t most_of_a_sort, bool must_be_sure)
{
    std::map<std::string, std::vector<Address>> by_sort;
    visit_elements(project.source(), [&](const Element& element, const Address& address) {
        const auto cell = board_of(project).find(element.get("id"));
        const bool names_cell = element.name == "space" && cell && board_of(project)[*cell].cell;
        const auto parent = element.name == "param" ? parent_of(project.source(), address) : std::nullopt;
        const auto& whole = parent ? project[{*parent}] : element;
        const bool is_a_kits = !must_be_sure && whole.name == "action" && !whole.get("replaces").empty();
        if (element.find("id") != nullptr && element.name != "set" && !names_cell && !is_a_kits &&
            by_sort[element.name].size() < most_of_a_sort)
            by_sort[element.name].push_back(address);
    });
    std::size_t count = 0;
    for (const auto& [sort, addresses] : by_sort) {
        for (const auto& address : addresses) {
            const auto old = project[{address}].get("id");
            INFO(sort << " " << old);
            const auto fresh = sort == "property" || sort == "param" ? old + "_x" : old + "-x";
            const auto remarks =
                change(project, [&](Transaction& transaction) { rename_part(transaction, address, fresh); }).remarks;
            CHECK(project[{address}].get("id") == fresh);
            if (must_be_sure || remarks.empty()) {
                INFO(join(remarks, "\n"));
                CHECK(join(failed_examples(project), " ").substr(0, 300) == "");
                count += 1;
            }
            if (must_be_sure)
                CHECK(problems_of(project) == Words{});
            project.undo();
        }
    }
    return count;
}

} // namespace

TEST_CASE("Renaming any id of The Crossing leaves its examples passing")
{
    auto project = open_sample("crossing");
    CHECK(rename_each(project, 100, true) > 60);
}

TEST_CASE("Renaming in the large samples keeps their examples passing or says where it is unsure")
{
    for (const auto& name : std::span(sample_names).subspan(1)) {
        INFO(name);
        auto project = open_sample(name);
        CHECK(rename_each(project, 1, false) > 8);
    }
}

TEST_CASE("An action that stands in for a kit's keeps its id and its params")
{
    auto project = open_sample("civil-war-battles");
    const auto move = address_of(project, "action", "move");
    CHECK_THROWS_WITH(set(project, move, "id", "walk"), Catch::Contains("stands in for a kit's"));
    CHECK_THROWS_WITH(set(project, children_of(project.source(), move, "param").front(), "id", "regiment"),
                      Catch::Contains("stands in for a kit's"));

    auto cards = open_sample("for-the-people");
    const auto event = address_of(cards, "action", "event-on-general");
    CHECK_THROWS_WITH(set(cards, children_of(cards.source(), event, "param").front(), "id", "played"),
                      Catch::Contains("stands in for a kit's"));
}

TEST_CASE("A word that may mean two things is left and reported")
{
    auto project = open_sample("crossing");
    const auto terrain =
        change(project, [&](Transaction& transaction) { add_part(transaction, address_of(project, "map"), "terrain"); }).focus;
    set(project, terrain, "name", "Cavalry");
    REQUIRE(project[{terrain}].get("id") == "cavalry");
    const auto value = address_of(project, "value", "allowance");
    set(project, value, "", R"(unit.at.terrain == "cavalry" and unit.arm == "cavalry" and #{ "cavalry" } or 0)");
    const auto remarks = set(project, terrain, "id", "pasture").remarks;
    CHECK(project[{value}].text == R"(unit.at.terrain == "pasture" and unit.arm == "cavalry" and #{ "cavalry" } or 0)");
    REQUIRE(remarks.size() == 1);
    CHECK_THAT(remarks.front(), Catch::StartsWith("rules.xml:5: \"cavalry\" was left"));
}

TEST_CASE("A table keyed by an id follows it even to an id that is no Lua name")
{
    auto project = open_sample("crossing");
    const auto value = address_of(project, "value", "allowance");
    set(project, value, "", "({ blue = 4, red = 3 })[unit.side.id] + ({ blue = 0 }).blue -- blue");
    set(project, address_of(project, "side", "blue"), "id", "the-north");
    CHECK(project[{value}].text ==
          R"(({ ["the-north"] = 4, red = 3 })[unit.side.id] + ({ ["the-north"] = 0 })["the-north"] -- blue)");
}
