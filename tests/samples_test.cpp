// The samples against the rule sets that they encode. `provost test --mutate` holds each to its own checklist.
#include "checker/workshop/examples.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/xml/source.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>

#include <set>

using namespace provost;

namespace {

const std::map<std::string, std::string> prefixes{{"frederick", "FRE"},
                                                  {"for-the-people", "FTP"},
                                                  {"civil-war-cavalry", "CAV"},
                                                  {"civil-war-battles", "CWB"},
                                                  {"blue-and-gray", "BAG"}};

/// The id and kind of each row.
Words rows_of(const std::string& file)
{
    Words rows;
    for (const auto& line : split(trim(read_file(file)), '\n'))
        rows.push_back(line.substr(0, line.find('\t', line.find('\t') + 1)));
    return {rows.begin() + 1, rows.end()};
}

} // namespace

TEST_CASE("The checklists hold 426 rows and each sample has its eight worked cases")
{
    std::size_t rows = 0;
    for (const auto& [sample, prefix] : prefixes) {
        rows += rows_of("samples/" + sample + "/checklist.tsv").size();
        const auto module = open_module("samples/" + sample);
        for (int number = 1; number <= 8; ++number) {
            const auto id = prefix + "-O" + std::to_string(number);
            CAPTURE(id);
            CHECK(std::ranges::any_of(module.examples, [&](const Example& example) { return example.name.starts_with(id); }));
        }
    }
    CHECK(rows == 426);
}

TEST_CASE("The checklists have the rows of the reference lists")
{
    if (testing::lacks_reference_files())
        return;
    for (const auto& [sample, prefix] : prefixes)
        CHECK(rows_of("samples/" + sample + "/checklist.tsv") == rows_of("../shared/rules/" + sample + ".tsv"));
}

TEST_CASE("Each option of Civil War Battles has an example that needs it on and one that needs it off")
{
    const auto module = open_module("samples/civil-war-battles");
    REQUIRE(module.variants.size() == 23);
    for (const auto& variant : module.variants) {
        CAPTURE(variant.id);
        auto switched = module.examples;
        std::set<bool> needs;
        ExampleRunner runner(module);
        for (auto& example : switched) {
            const bool is_on = std::erase(example.variants, variant.id) > 0;
            if (!is_on)
                example.variants.push_back(variant.id);
            if (!needs.contains(is_on) && !runner.run(example).failures.empty())
                needs.insert(is_on);
        }
        CHECK(needs == std::set{false, true});
    }
}
