// The shipped kits against an outside engine, against their own examples, and in random mixes.
#include "checker/replay/check.hpp"
#include "checker/script/rule_compiler.hpp"
#include "checker/workshop/selfplay.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/archive/file_tree.hpp"
#include "module-format/model/variants.hpp"
#include "module-format/xml/source.hpp"
#include "tests/support/kit_mixes.hpp"
#include "tests/support/mailed_play.hpp"
#include "tests/support/small_game.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

using namespace provost;
using namespace provost::testing;

namespace {

const std::string waterloo_files = "../shared/games/waterloo/";

/// As "kit table option" and "kit table option=word". The kit's own options are in the table "set".
std::set<std::string> answers_in_examples(const Module& ground)
{
    std::set<std::string> given;
    const auto note = [&](const std::string& holder, const Answers& answers) {
        given.insert(holder);
        for (const auto& answer : answers.given) {
            given.insert(holder + " " + answer.property);
            for (const auto& word : split_words(answer.value))
                given.insert(fmt::format("{} {}={}", holder, answer.property, word));
        }
    };
    auto uses = ground.contents.uses;
    for (const auto& example : ground.examples)
        append(uses, example.uses);
    for (const auto& variant : ground.variants)
        append(uses, variant.contents.uses);
    for (const auto& use : uses) {
        note(use.kit + " set", use.answers);
        for (const auto& entry : use.entries) {
            note(use.kit + " " + entry.table, entry.answers);
            for (const auto& condition : entry.conditions)
                note("units where", condition);
        }
    }
    return given;
}

/// These hold the examples of kits that cannot stand on the proving ground, since an action there has the name of theirs.
Words other_grounds()
{
    Words folders;
    for (const auto& entry : std::filesystem::directory_iterator("tests/games")) {
        if (entry.path().string().ends_with("-ground"))
            folders.push_back(entry.path().string());
    }
    return folders;
}

std::uint64_t mixes_wanted(int usual)
{
    const char* wanted = std::getenv("PROVOST_KIT_MIXES");
    return static_cast<std::uint64_t>(parse_integer(wanted != nullptr ? wanted : "").value_or(usual));
}

/// Gives the number of moves played.
int play_mix(const Module& ground, std::uint64_t seed, const Words& variants, const std::string& scenario)
{
    Chance chance(seed);
    const auto module = with_random_answers(ground, chance, variants);
    const auto in_force = with_requirements(module, variants);
    Words answers;
    for (const auto& use : module.contents.uses) {
        answers.push_back(use.origin.line > 0
                              ? to_string(use.origin)
                              : use.kit + " " + use.answers.given.at(0).property + "=" + use.answers.given.at(0).value);
    }
    int moves = 0;
    self_play(module, {.games = 2, .seed = seed, .scenario = scenario, .variants = in_force}, [&](const PlayedGame& game) {
        CAPTURE(module.id, variants, seed, answers, game.log);
        CHECK(join(game.script_errors, "\n") + game.dead_end + game.recheck == "");
        moves += game.moves;
    });
    return moves;
}

} // namespace

TEST_CASE("Waterloo is written with kits alone, in under 120 lines")
{
    const auto text = read_file("tests/games/waterloo/module.xml");
    CHECK(std::ranges::count(text, '\n') < 120);
    for (const std::string element : {"effect", "require", "ensure", "then", "modify", "script", "kit "})
        CHECK_THAT(text, !Catch::Contains("<" + element));
    CHECK(shell("grep -rliE 'waterloo|napoleon|prussia' module-format/kits").output.empty());
}

TEST_CASE("Waterloo's seven games end as VALOR has them")
{
    if (lacks_reference_files())
        return;
    const auto module = open_waterloo();
    const auto ends = nlohmann::json::parse(read_file(waterloo_files + "ends.json"));
    REQUIRE(ends.size() == 7);
    for (const auto& [game, end] : ends.items()) {
        INFO(game);
        const auto checked = check_logs(module, {{game, read_file(fmt::format("{}logs/{}.plog", waterloo_files, game))}});
        CHECK(brief(checked) == Words{});
        CHECK(ask(checked, "game.over and (game.winner and game.winner.id or 'draw')") == end["winner"].get<std::string>());
        std::map<std::string, std::string> places;
        for (const auto& counter : module.contents.counters) {
            if (const auto place = place_of(checked, counter.id); parse_integer(place))
                places[counter.id] = place;
        }
        CHECK(nlohmann::json(places) == end["at"]);
    }
}

TEST_CASE("Each of VALOR's 570 proposals in Waterloo gets its verdict")
{
    if (lacks_reference_files())
        return;
    const auto module = open_waterloo();
    Rulesets rulesets(module);
    const auto rows = split(trim(read_file(waterloo_files + "proposals.tsv")), '\n');
    REQUIRE(rows.size() == 571);
    for (const auto& row : std::span(rows).subspan(1)) {
        INFO(row);
        const auto cells = split(row, '\t');
        auto lines = split(read_file(fmt::format("{}logs/{}.plog", waterloo_files, cells.at(0))), '\n');
        lines.resize(std::stoul(cells.at(1)));
        const auto checked =
            check_history(module, read_history(rulesets, {{"log", join(lines, "\n") + "\n" + cells.at(2) + "\n"}}));
        CHECK(name_of(checked.verdict()) == cells.at(3));
        CHECK(std::ranges::none_of(checked.findings, &Finding::is_script_failure));
    }
}

TEST_CASE("Every option of every kit has an example, and so has each of its choices")
{
    const auto ground = open_module("module-format/kits");
    REQUIRE(ids_of(ground.kits) == ids_of(shipped_kits()));
    auto given = answers_in_examples(ground);
    for (const auto& folder : other_grounds())
        given.merge(answers_in_examples(open_module(folder)));
    Words lacking;
    const auto demand = [&](const std::string& holder, const std::vector<KitOption>& options) {
        Words wanted{holder};
        for (const auto& option : options) {
            wanted.push_back(holder + " " + option.id);
            for (const auto& choice : option.choices) {
                if (option.sort == KitOption::Sort::choice && choice.id != option.initial)
                    wanted.push_back(fmt::format("{} {}={}", holder, option.id, choice.id));
            }
        }
        std::ranges::copy_if(wanted, std::back_inserter(lacking), [&](const std::string& each) { return !given.contains(each); });
    };
    for (const auto& kit : ground.kits) {
        demand(kit.id + " set", kit.options);
        for (const auto& table : kit.tables)
            demand(kit.id + " " + table.id, table.options);
    }
    CHECK(lacking == Words{});
}

TEST_CASE("A sentence about a table is in a rule only if the table has an entry")
{
    const auto lock_with = [](const std::string& entries) {
        const auto module = small_game_with("<use kit='zones-of-control' version='1'><set leave='never'/>" + entries + "</use>");
        return find_id(compile_rules(module, {})->contents().rules, "zones.locked")->text;
    };
    CHECK(lock_with("") == "No unit moves out of a hex in an enemy zone of control.");
    CHECK(lock_with("<disengaging/>").ends_with("Some may leave the one in which they start, and no other."));
}

TEST_CASE("Self-play over random answers to the kits meets no dead end and no script error")
{
    auto ground = open_module("module-format/kits");
    if (GENERATE(false, true)) {
        ground.contents.uses.push_back(
            {.kit = "overruns", .version = 1, .answers = {.given = {{"phases", "blue-move red-move"}}}});
        append(ground.contents.uses, find_id(ground.variants, "command-radius")->contents.uses);
    }
    const auto mixes = mixes_wanted(is_sanitized ? 5 : 15);
    int moves = 0;
    for (std::uint64_t seed = 1; seed <= mixes; ++seed)
        moves += play_mix(ground, seed, {}, "skirmish");
    CHECK(moves > 40 * static_cast<int>(mixes));
}

TEST_CASE("Self-play over random answers to the rarer kits meets no dead end and no script error")
{
    const auto ground = open_module("module-format/kits");
    std::set<Words> choices;
    for (const auto& example : ground.examples)
        choices.insert(example.variants);
    choices.erase(Words());
    REQUIRE(choices.size() > 20);
    for (std::uint64_t seed = 0; const auto& variants : choices) {
        for (auto left = mixes_wanted(1); left > 0; --left) {
            if (++seed % 6 == 0 || !is_sanitized)
                CHECK(play_mix(ground, seed, variants, "skirmish") > 0);
        }
    }
    for (const auto& folder : other_grounds()) {
        for (std::uint64_t seed = 1; seed <= mixes_wanted(is_sanitized ? 1 : 3); ++seed)
            CHECK(play_mix(open_module(folder), seed, {}, "") > 0);
    }
}

TEST_CASE("Every clause of every kit is noticed by an example on some ground")
{
    const Scratch scratch;
    Words grounds{"module-format/kits"};
    for (const auto& folder : other_grounds()) {
        // Mutation leaves a shipped kit alone, so the ground takes them as its own.
        auto files = read_folder("module-format/kits");
        for (const auto& [name, bytes] : read_folder(folder))
            files[name] = bytes;
        files["module.xml"].insert(files["module.xml"].find("<side "), "<include file='kits.xml'/>");
        save_folder(files, grounds.emplace_back(scratch.path(std::to_string(grounds.size()))));
    }
    std::set<std::string> clauses;
    std::set<std::string> noticed;
    for (const auto& ground : grounds) {
        const auto report = nlohmann::json::parse(run_provost("test --mutate --json " + ground).output);
        for (const auto& example : report["examples"])
            CHECK(example["failures"] == nlohmann::json::array());
        for (const auto& mutant : report["mutants"]) {
            const auto clause =
                fmt::format("{}:{}", mutant["file"].get<std::string>().substr(ground.size()), mutant["line"].get<int>());
            clauses.insert(clause);
            if (mutant["noticed"] == true)
                noticed.insert(clause);
        }
    }
    Words unnoticed;
    std::ranges::set_difference(clauses, noticed, std::back_inserter(unnoticed));
    CHECK(unnoticed == Words{});
    CHECK(noticed.size() > 500);
}

TEST_CASE("The manual's page on the kits is the one that they make")
{
    CHECK(run_provost("kits").output == read_file("docs/kits.md"));
}
