// libprovost, through its C header alone.
#include "checker/plugin/provost.h"
#include "module-format/archive/disk.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <array>
#include <future>
#include <memory>
#include <set>

using namespace provost;
using namespace provost::testing;
using Catch::Contains;

namespace {

std::string taken(char* text)
{
    std::string copy(text);
    provost_free(text);
    return copy;
}

nlohmann::json answer(char* text)
{
    return nlohmann::json::parse(taken(text));
}

using ModuleHandle = std::unique_ptr<provost_module, decltype(&provost_close_module)>;
using GameHandle = std::unique_ptr<provost_game, decltype(&provost_close_game)>;

ModuleHandle crossing_handle()
{
    const std::array variants{"samples/crossing/supply.xml"};
    return {provost_open_module("samples/crossing", variants.data(), variants.size(), nullptr), provost_close_module};
}

} // namespace

TEST_CASE("the library gives the command line's JSON, and exports only its own symbols")
{
    const std::string name = "samples/crossing/logs/faulty.plog";
    const auto bytes = read_file(name);
    const provost_log log{name.c_str(), bytes.data(), bytes.size()};
    const auto expected = run_provost("check samples/crossing --json --state " + name).output;
    CHECK(taken(provost_check(crossing_handle().get(), &log, 1, PROVOST_STATE)) == expected);
    CHECK(shell(is_windows ? "packaging/windows/wine " PROVOST_C_HOST " samples/crossing " + name + " | tr -d '\\r'"
                           : PROVOST_C_HOST " samples/crossing " + name)
              .output == expected);
    CHECK(run_provost("--version").output == fmt::format("provost {}\n", provost_version()));
    const auto symbols = split_words(shell(is_windows ? "objdump -p " PROVOST_LIBRARY
                                                        R"( | sed -n '/Name Pointer. Table/,/^$/s/^.*\[ *[0-9]*\] //p')"
                                                      : "nm -D --defined-only --format=just-symbols " PROVOST_LIBRARY)
                                         .output);
    CHECK(symbols.size() > 10);
    for (const auto& symbol : symbols)
        CHECK(fold(symbol).starts_with("provost_"));
}

TEST_CASE("the Python host loads the library with dlopen, and plays")
{
    if (is_windows) {
        std::puts("SKIPPED: there is no Python for Windows here");
        return;
    }
    // Python is not built with the sanitizer, which must be loaded first, and it frees little when it ends.
    const std::string python =
        is_sanitized ? R"sh(LD_PRELOAD="$(c++ -print-file-name=libasan.so) libstdc++.so.6" ASAN_OPTIONS=detect_leaks=0 python3)sh"
                     : "python3";
    const auto run = shell(R"(printf 'blue: move b3 0302 0303 0403\nblue: move b1 0404\nblue: end-phase\nundo\n' | )" + python +
                           " checker/plugin/hosts/host.py " PROVOST_LIBRARY " samples/crossing");
    CHECK(run.output == "illegal  The path costs 6, and Jäger has 4.\nlegal \nlegal \nundone\nmoves: 1\nnext: end-phase move\n");
}

TEST_CASE("a game in the library is judged move by move, with options and undo")
{
    auto module = crossing_handle();
    const GameHandle handle(provost_start_game(module.get(), R"({"variants": [], "players": {"blue": "Ann"}})", nullptr),
                            provost_close_game);
    auto* game = handle.get();
    module.reset();
    CHECK(answer(provost_options(game, "blue: move"))["options"] == Words{"b1", "b2", "b3", "b4"});
    const auto paths = answer(provost_options(game, "blue: move b3"))["options"];
    CHECK(contains(paths, nlohmann::json{{"path", {"0302"}}, {"cost", 2}}));
    CHECK(answer(provost_play(game, "blue: move b3 0302 0303 0403", 0))["played"] == false);
    CHECK(answer(provost_play(game, "blue: move b3 0302 0303 0403", PROVOST_FORCE))["findings"][0]["rule"] == "allowance");
    CHECK(answer(provost_report(game, 0))["verdict"] == "illegal");
    CHECK(provost_undo(game) == 1);
    CHECK(provost_undo(game) == 0);
    CHECK(answer(provost_play(game, "blue: move b9 0302", 0))["played"] == false);
    for (const auto& line : split(trim(approach), '\n'))
        CHECK(answer(provost_play(game, line.c_str(), 0))["verdict"] == "legal");
    CHECK(answer(provost_play(game, "blue: attack r1 b1 b2", PROVOST_TRY))["played"] == false);
    CHECK(answer(provost_play(game, "blue: attack r1 b1 b2 [6]", 0))["move"] == "blue: attack r1 b1 b2 [6] => outcome=DR");
    CHECK(answer(provost_actions(game))["actions"][0]["action"] == "retreat");

    Scratch scratch;
    const auto text = taken(provost_log_text(game));
    CHECK(taken(provost_report(game, PROVOST_STATE)) ==
          run_provost("check samples/crossing --json --state " + scratch.write("g.plog", text)).output);
    const provost_log log{"g.plog", text.data(), text.size()};
    const GameHandle resumed(provost_resume_game(crossing_handle().get(), &log, 1, nullptr), provost_close_game);
    CHECK(answer(provost_report(resumed.get(), 0))["pending"][0]["side"] == "red");
    CHECK(provost_undo(game) == 1);
    CHECK(answer(provost_report(game, 0))["moves"] == 3);
}

TEST_CASE("bad calls of the library give errors, and nothing is thrown")
{
    char* error = nullptr;
    CHECK(provost_open_module("no-such.pmod", nullptr, 0, &error) == nullptr);
    CHECK_THAT(taken(error), Contains("no-such.pmod"));
    CHECK(provost_open_module(nullptr, nullptr, 0, nullptr) == nullptr);
    const auto module = crossing_handle();
    for (const auto* choice : {"{", "[]", R"({"scenario": 3})", R"({"senario": "dawn"})", R"({"variants": ["fog"]})"}) {
        CHECK(provost_start_game(module.get(), choice, &error) == nullptr);
        CHECK(!taken(error).empty());
    }
    const GameHandle game(provost_start_game(module.get(), nullptr, &error), provost_close_game);
    CHECK(error == nullptr);
    for (char* json :
         {provost_check(module.get(), nullptr, 0, 0), provost_play(nullptr, "x", 0), provost_play(game.get(), "\xff\xfe", 0),
          provost_play(game.get(), "@nonsense", 0), provost_options(game.get(), "blue: fly"), provost_report(nullptr, 0)})
        CHECK(answer(json)["verdict"] == "unusable");
}

TEST_CASE("separate games of one module run on separate threads")
{
    const auto module = crossing_handle();
    const auto play_out = [&](int die) {
        const GameHandle game(provost_start_game(module.get(), R"({"variants": []})", nullptr), provost_close_game);
        std::set<std::string> moves;
        for (const auto& line : split(trim(approach), '\n'))
            provost_free(provost_play(game.get(), line.c_str(), 0));
        for (int round = 0; round < 40; ++round) {
            moves.insert(answer(provost_play(game.get(), fmt::format("blue: attack r1 b1 b2 [{}]", die).c_str(), 0))["move"]);
            provost_undo(game.get());
        }
        return join({moves.begin(), moves.end()}, "|");
    };
    std::vector<std::future<std::string>> games;
    for (int die = 1; die <= 6; ++die)
        games.push_back(std::async(std::launch::async, play_out, die));
    for (std::size_t place = 0; const auto* outcome : {"AE", "AE", "NE", "NE", "NE", "DR"}) {
        CHECK(games[place].get() == fmt::format("blue: attack r1 b1 b2 [{}] => outcome={}", place + 1, outcome));
        ++place;
    }
}

TEST_CASE("a variant in the user's folder is listed, and found when a log names it")
{
    Scratch scratch;
    const auto log = scratch.write("games/g.plog", std::string(crossing_header) + "@variants house\nblue: move b1 0404\n");
    const auto as_user = [&](const std::string& command) {
        return shell(fmt::format(R"(XDG_DATA_HOME={} "$PROVOST" {})", scratch.path(), command));
    };
    CHECK(as_user("check samples/crossing " + log).status == 2);
    CHECK_THAT(as_user("rules samples/crossing --variants supply").output, Contains("open hexes from its depot"));
    scratch.write(
        "house/variant.xml",
        R"(<variant format="1" id="house" version="2" module="crossing"><rule id="stay"><require on="move">false</require></rule></variant>)");
    REQUIRE(
        run_provost(fmt::format("pack {} -o {}", scratch.path("house"), scratch.path("provost/variants/any-name.pvar"))).status ==
        0);
    CHECK_THAT(as_user("list").output,
               Contains("house 2: house, variant of crossing") && Contains("crossing 1.2: The Crossing, module"));
    for (const auto& command : {"check samples/crossing " + log, "check samples/crossing --html " + scratch.path("p.html ") + log,
                                "audit " + scratch.path("games")})
        CHECK(as_user(command).status == 1);
}
