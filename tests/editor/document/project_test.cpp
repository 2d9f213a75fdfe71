#include "editor/document/counter_edits.hpp"
#include "editor/document/kit_edits.hpp"
#include "editor/document/map_edits.hpp"
#include "editor/document/parts.hpp"
#include "editor/document/recovery.hpp"
#include "editor/document/sorts.hpp"
#include "editor/document/tables.hpp"
#include "module-format/archive/zip.hpp"
#include "module-format/art/scene.hpp"
#include "module-format/csv/counters.hpp"
#include "module-format/xml/grammar.hpp"
#include "tests/editor/document/editing.hpp"

#include <fmt/core.h>

#include <chrono>
#include <random>

using namespace provost;
using namespace provost::editor;
using namespace provost::testing;
namespace fs = std::filesystem;

namespace {

class RandomEditor {
public:
    RandomEditor(Project& project, unsigned seed) : project_(project), random_(seed) {}

    void edit()
    {
        std::map<std::string, std::vector<Address>> by_sort;
        visit_elements(project_.source(), [&](const Element& element, const Address& address) {
            if (sort_of(element.name) != nullptr || rule_for(element.name) == nullptr)
                by_sort[element.name].push_back(address);
        });
        const auto address = pick(pick(by_sort).second);
        const auto fields = fields_of(project_, {address});
        const auto addable = addable_to(project_, {address});
        const auto root = project_.root().address;
        const auto with = [&](const std::string& sort) {
            return by_sort.contains(sort) ? pick(by_sort.at(sort)) : Address{"gone"};
        };
        const std::vector<Edit> edits{
            [&](Transaction& d) { set_field(d, address, pick(fields), text()); },
            [&](Transaction& d) { set_field(d, address, fields.front(), text()); },
            [&](Transaction& d) { add_part(d, address, pick(addable)); },
            [&](Transaction& d) { duplicate_part(d, address); },
            [&](Transaction& d) { delete_part(d, address); },
            [&](Transaction& d) { move_part(d, address, 1); },
            [&](Transaction& d) {
                paint_terrain(d, with("map"), pick(d.world().board.terrains()), {any_space(d), any_space(d)});
            },
            [&](Transaction& d) { toggle_connection(d, with("map"), {any_space(d), any_space(d)}, ""); },
            [&](Transaction& d) {
                change_grid(d, with("hex-grid"), {{pick(Words{"rows", "first-column"}), std::to_string(3 + random_() % 9)}});
            },
            [&](Transaction& d) {
                place_counters(d, with("scenario"), {pick(d.world().contents.counters).id}, d.world().board[any_space(d)].id);
            },
            [&](Transaction& d) {
                import_counters(d.source(), root, d.world().contents,
                                {"x", read_csv("name,qty,elan\nA,2,1.5\n", "x"), random_() % 9 == 0});
            },
            [&](Transaction& d) {
                CounterTable(d.source(), root, d.world().contents).apply(d, {{random_() % 40, random_() % 6, text()}});
            },
            [&](Transaction& d) { d.put_file("notes.txt", random_() % 2 == 0 ? std::optional(text()) : std::nullopt); },
            [&](Transaction& d) {
                const auto& kit = *pick(kits_to_add(d.module(), d.source(), root));
                add_entry(d, add_kit(d, root, kit), pick(kit.tables));
            },
            [&](Transaction& d) {
                auto& chart = d[with("chart")];
                ChartTable table(chart);
                table.set({{random_() % 5, random_() % 5, text()}});
                table.write_to(chart);
            },
        };
        project_.edit("random", address, pick(edits));
    }

private:
    template <class Items>
    const typename Items::value_type& pick(const Items& items)
    {
        if (items.empty())
            throw Unusable("nothing to pick");
        return *std::next(items.begin(), static_cast<std::ptrdiff_t>(random_() % items.size()));
    }

    SpaceId any_space(const Transaction& transaction)
    {
        return SpaceId(
            static_cast<std::size_t>(&pick(transaction.world().board.spaces()) - transaction.world().board.spaces().data()));
    }

    std::string text()
    {
        return pick(Words{"", "7", "true", "fresh" + std::to_string(random_() % 99), "a < b && \"c\" ]]>", "Größe", "x\n  y",
                          "\x01", "#abc"});
    }

    Project& project_;
    std::mt19937 random_;
};

} // namespace

TEST_CASE("Seeded random edits that are all undone give the original bytes")
{
    for (unsigned seed = 0; const auto& name : is_sanitized ? Words{"crossing", "autumn-coast"} : sample_names) {
        INFO(name);
        auto project = open_sample(name);
        RandomEditor editor(project, ++seed);
        std::vector<FileTree> versions{project.source().files};
        for (int attempt = 0; attempt < (name == "crossing" ? 600 : 70); ++attempt) {
            try {
                editor.edit();
            } catch (const Unusable&) {
                REQUIRE(project.source().files == versions.back());
            }
            if (project.source().files != versions.back())
                versions.push_back(project.source().files);
        }
        REQUIRE(versions.size() > 25);
        for (auto version = versions.rbegin() + 1; version != versions.rend(); ++version) {
            project.undo();
            REQUIRE(project.source().files == *version);
        }
        CHECK(project.history().next_undo() == nullptr);
        CHECK_FALSE(project.is_modified());
        CHECK(zip(project.source().files) == zip(read_folder("samples/" + name)));
        while (project.history().next_redo() != nullptr)
            project.redo();
        CHECK(project.source().files == versions.back());
    }
}

TEST_CASE("Opening and saving each sample changes no byte")
{
    Scratch scratch;
    for (const auto& name : sample_names) {
        const auto files = read_folder("samples/" + name);
        const auto packed = scratch.write(name + ".pmod", zip(files));
        Project project(open_source(packed));
        project.save();
        CHECK(read_file(packed) == zip(files));
        project.save_as(scratch.path(name), Source::Form::folder);
        Project(open_source(scratch.path(name))).save();
        CHECK(read_folder(scratch.path(name)) == files);
    }
}

TEST_CASE("Every attribute of the format has a label and every element a place in the editor")
{
    const auto inner = split_words("part include about text set columns key row cell effect");
    for (const auto& rule : grammar()) {
        INFO(rule.name);
        CHECK(contains(inner, rule.name) != (sort_of(rule.name) != nullptr));
        for (const auto& attribute : rule.attributes) {
            Field field{.key = std::string(attribute.name)};
            describe_field(rule.name, field);
            CHECK((field.label != field.key || field.key == "format" || contains(inner, rule.name)));
        }
    }
}

TEST_CASE("Every sort of part can be added and each sort in each sample duplicated and deleted")
{
    auto project = open_sample("crossing");
    change(project, [](Transaction& transaction) {
        add_file(transaction, "dot.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>)");
    });
    change(project, [&](Transaction& transaction) { delete_part(transaction, address_of(project, "place")); });
    change(project, [&](Transaction& transaction) { add_part(transaction, project.root().address, "vassal"); });
    change(project, [&](Transaction& transaction) {
        add_part(transaction, add_part(transaction, project.root().address, "kit"), "option");
    });
    // The last two are added on a kit's page.
    std::set<std::string> added{"module", "sequence", "moves", "face", "square-grid", "wording", "where"};
    for (const auto* holder : {"module", "vassal", "map", "kind", "face", "sequence", "chart", "scenario", "action", "rule",
                               "variant", "example", "kit", "option"}) {
        for (const auto& element : addable_to(project, {address_of(project, holder)})) {
            INFO(holder << " " << element);
            const auto outcome =
                change(project, [&](Transaction& transaction) { add_part(transaction, address_of(project, holder), element); });
            CHECK(project[{outcome.focus}].name == element);
            CHECK(project.reading_faults().sorted().empty());
            added.insert(element);
            project.undo();
        }
    }
    change(project, [&](Transaction& transaction) {
        add_part(transaction, add_part(transaction, project.root().address, "map"), "hex-grid");
    });
    CHECK(problems_of(project) == Words{});
    added.insert("hex-grid");
    for (const auto& sort : sorts()) {
        CAPTURE(sort.element);
        CHECK(added.contains(std::string(sort.element)));
    }

    for (const auto& name : sample_names) {
        auto sample = open_sample(name);
        const auto files = sample.source().files;
        std::map<std::string, Address> firsts;
        visit_elements(sample.source(),
                       [&](const Element& element, const Address& address) { firsts.emplace(element.name, address); });
        for (const auto& [sort, address] : firsts) {
            if (sort_of(sort) == nullptr || sort == "module" || sort == "use" || is_single(sort))
                continue;
            INFO(name << " " << sort);
            const auto copy = change(sample, [&, original = address](Transaction& transaction) {
                                  duplicate_part(transaction, original);
                              }).focus;
            CHECK(sample[{copy}].name == sort);
            change(sample, [&](Transaction& transaction) { delete_part(transaction, copy); });
            for (const auto& [file, bytes] : sample.source().files)
                CHECK((file + bytes) == (files.contains(file) ? file + files.at(file) : ""));
            CHECK(sample.source().files.size() == files.size());
        }
    }
}

TEST_CASE("A copy of a map or a variant is sound as it stands")
{
    auto project = open_sample("crossing");
    change(project, [&](Transaction& transaction) { duplicate_part(transaction, address_of(project, "map")); });
    change(project, [&](Transaction& transaction) { duplicate_part(transaction, address_of(project, "variant", "flood")); });
    CHECK(problems_of(project) == Words{});
    CHECK(board_of(project)[space(project, "m2-0302")].terrain == "woods");
}

TEST_CASE("Typing is one step of undo and a refused value changes nothing")
{
    auto project = open_sample("crossing");
    const auto files = project.source().files;
    const auto side = address_of(project, "side");
    for (const auto* name : {"N", "No", "Nor"})
        project.edit("type", side, [&](Transaction& transaction) { set_attribute(transaction[side], "name", name); }, "typing");
    project.undo();
    CHECK(project.source().files == files);
    CHECK_THROWS_WITH(set(project, side, "color", "bluish"), Catch::Contains("Write a colour such as"));
    CHECK_THROWS_WITH(set(project, side, "id", "Red"), Catch::Contains("already in use"));
    CHECK_THROWS_WITH(set(project, address_of(project, "counter"), "strength", "much"), Catch::Contains("takes a whole number"));
    CHECK_THROWS_WITH(change(project, [](Transaction& transaction) { transaction.put_file("rules.xml", std::nullopt); }),
                      Catch::Contains("is missing"));
    for (const auto* name : {"../outside", "images/Thumbs.db", ".notes", "Rules.xml", "aux.png"}) {
        CHECK_THROWS_WITH(change(project, [&](Transaction& transaction) { transaction.put_file(name, "x"); }),
                          Catch::Contains("cannot name a file"));
    }
    CHECK(project.source().files == files);
    CHECK(project.history().next_redo() != nullptr);
}

TEST_CASE("A failed save leaves a folder whole and a good one removes deleted files")
{
    Scratch scratch;
    auto project = open_sample("crossing");
    const auto files = project.source().files;
    project.save_as(scratch.path("game"), Source::Form::folder);
    set(project, address_of(project, "side"), "name", "Azure");
    change(project, [](Transaction& transaction) {
        transaction.put_file("notes/why.txt", "because");
        transaction.put_file("supply.xml", std::nullopt);
    });
    scratch.write("game/notes", "a file where the folder should go");
    CHECK_THROWS_WITH(project.save(), Catch::Contains("why.txt: This cannot be written"));
    CHECK(project.is_modified());
    fs::remove(scratch.path("game/notes"));
    CHECK(read_folder(scratch.path("game")) == files);
    CHECK(std::distance(fs::directory_iterator(scratch.path("game")), {}) ==
          std::distance(fs::directory_iterator("samples/crossing"), {}));

    project.save();
    CHECK(read_folder(scratch.path("game")) == project.source().files);
    CHECK(project.changed_on_disk().empty());
    fs::last_write_time(scratch.path("game/rules.xml"), fs::file_time_type::clock::now() + std::chrono::hours(1));
    CHECK(project.changed_on_disk() == Words{(fs::path(scratch.path("game")) / "rules.xml").string()});
    CHECK_THROWS_WITH(project.save_as(scratch.path(), Source::Form::folder), Catch::Contains("not empty"));
}

TEST_CASE("Work is recovered after a crash but not while its editor runs")
{
    Scratch scratch;
    auto project = open_sample("crossing");
    Recovery running(scratch.path("shelf"));
    running.keep(project, set(project, address_of(project, "side"), "name", "Azure").files);
    running.keep(project,
                 change(project, [](Transaction& transaction) { transaction.put_file("supply.xml", std::nullopt); }).files);
    const Recovery next(scratch.path("shelf"));
    CHECK(next.orphans().empty());

    running.abandon();
    REQUIRE(next.orphans().size() == 1);
    CHECK(next.orphans().front().name == "The Crossing");
    const auto restored = Recovery::restore(next.orphans().front());
    CHECK(restored.source().files == project.source().files);
    CHECK(restored.source().path == project.source().path);
    CHECK(restored.is_modified());
}

TEST_CASE("A variant file is made on top of a module that it leaves alone")
{
    Scratch scratch;
    const auto base = open_sample("crossing");
    auto project = new_variant(base.source(), "Slow March");
    const auto root = project.root().address;
    const auto borrow = [&](const std::string& name, const std::string& id) {
        return change(project,
                      [&](Transaction& transaction) { override_part(transaction, root, base[{address_of(base, name, id)}]); })
            .focus;
    };
    set(project, borrow("value", "allowance"), "", "unit.movement - 2");
    const auto map = borrow("map", "valley");
    change(project, [&](Transaction& transaction) { paint_terrain(transaction, map, "", {space(project, "0302")}); });
    const auto scenario = borrow("scenario", "dawn");
    change(project, [&](Transaction& transaction) { place_counters(transaction, scenario, {"b1"}, "0102"); });
    CHECK(tokens_of(Sheet(board_of(project), 0), contents_of(project), contents_of(project).scenarios.front()).size() == 8);
    CHECK_THROWS(change(project, [&](Transaction& transaction) { unplace_counters(transaction, scenario, {"b2"}); }));
    change(project, [&](Transaction& transaction) { delete_rule_in(transaction, root, "lakes"); });
    CHECK(problems_of(project) == Words{});
    CHECK(project.base()->files == base.source().files);
    project.save_as(scratch.path("slow.pvar"), Source::Form::zip);

    const auto check = [&](const std::string& move) {
        const auto log = scratch.write("game.plog", fmt::format("{}@variants slow-march\n{}\n", crossing_header, move));
        return run_provost(fmt::format("check samples/crossing {} --variant {}", log, scratch.path("slow.pvar")));
    };
    CHECK(check("blue: move b3 0302 0402\nblue: move b4 0206\nblue: move b1 0101").status == 0);
    CHECK_THAT(check("blue: move b3 0302 0402 0502").output, Catch::Contains("The path costs 3, and Jäger has 2."));
    CHECK(find_base(open_source(scratch.path("slow.pvar")), {"README.md", "samples/frederick", "samples/crossing"})
              ->path.filename() == "crossing");
}

TEST_CASE("A problem leads to its part and to its line of Lua")
{
    auto project = open_sample("crossing");
    const auto action = address_of(project, "action", "retreat");
    set(project, action, "effect", "local there = to\nunit:move_to(ther)");
    change(project, [](Transaction& transaction) {
        transaction.put_file("helpers.lua", transaction.source().files.at("helpers.lua") + "function f() return nonsense end\n");
    });
    const auto problems = find_problems(*project.module(), project.reading_faults());
    REQUIRE(problems.size() == 2);
    CHECK(topic_at(project, problems[0].origin) == Topic{{address_of(project, "script")}});
    CHECK(topic_at(project, problems[1].origin) == Topic{{action}});
    const auto fields = fields_of(project, {action});
    const auto& effect = *std::ranges::find(fields, "effect", &Field::key);
    REQUIRE(problems_in(effect, problems).size() == 1);
    CHECK(problems_in(effect, problems).front().origin.line == 2);
    CHECK(syntax_fault(effect, "local a = 1\nif a then").value().origin.line == 2);
    CHECK_FALSE(syntax_fault({.key = "each", .control = Field::Control::expression}, "unit in attackers"));

    const auto offered = [&](const std::string& lua) { return complete(project, {action}, lua).words; };
    CHECK(offered("un") == Words{"unit"});
    CHECK(offered("is_re") == Words{"is_refuge"});
    CHECK(offered("unit.str") == Words{"strength"});
    CHECK(offered("x = chart(\"") == Words{"combat", "terrain"});
    CHECK(offered("to.terrain == 'w") == Words{"woods"});
    CHECK(offered("unit.arm ~= 'c") == Words{"cavalry"});
    CHECK(offered("-- un").empty());
}
