#include "checker/script/rule_compiler.hpp"
#include "checker/vassal/drag_judge.hpp"
#include "checker/vassal/turn_judge.hpp"
#include "checker/workshop/selfplay.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/archive/zip.hpp"
#include "module-format/model/variants.hpp"
#include "module-format/vassal/sequence.hpp"
#include "tests/support/support.hpp"
#include "tests/support/vassal_log.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>

using namespace provost;
using namespace provost::testing;
using Catch::Contains;

namespace {

/// A sample at its start, to be played in VASSAL.
struct VassalTable {
    explicit VassalTable(const std::string& sample = "crossing")
        : path("samples/" + sample), files(path, {}), rules(compile_rules(files.module, {default_variants(files.module)})),
          game(*rules, *std::ranges::find(rules->contents().scenarios, false, &Scenario::is_drill)), log(files, game)
    {
    }

    [[nodiscard]] CheckedVassalGame check(std::vector<vassal::GameBytes> earlier = {},
                                          const VassalRules::Choice& choice = {}) const
    {
        earlier.push_back({"turn.vlog", log.bytes()});
        return check_vassal(std::make_shared<const VassalRules>(path, choice), std::move(earlier));
    }

    std::string path;
    ModuleFiles files;
    std::shared_ptr<Ruleset> rules;
    Game game;
    VassalLog log;
};

Words in_brief(const CheckedVassalGame& checked)
{
    return brief(checked.findings);
}

std::string side_name(const Ruleset& rules, const Counter& counter)
{
    return counter.side.empty() ? "" : find_id(rules.contents().sides, counter.side)->name;
}

std::multiset<std::string> placings_in(const Ruleset& rules, const Scenario& scenario)
{
    const Game game(rules, scenario);
    const auto place = [&](SpaceId space) {
        return rules.board()[space].cell ? rules.board()[space].id : rules.board()[space].name;
    };
    std::multiset<std::string> placings;
    for (const auto& piece : game.position().pieces()) {
        if (piece.at)
            placings.insert(piece.name + " in " + place(*piece.at));
    }
    for (const auto& placement : scenario.placements) {
        if (const auto& piece = game.position()[rules.find_counter(placement.counter).value()];
            !piece.at && placement.turn.value_or(1) > 1)
            placings.insert(fmt::format("{} in {} on turn {}", piece.name, place(rules.board().find(placement.at).value()),
                                        placement.turn.value_or(1)));
    }
    return placings;
}

} // namespace

TEST_CASE("a drag is legal if some path is")
{
    VassalTable table;
    // The straight way through two woods costs 5; by 0301 and 0401 it costs 4.
    table.log.drag("blue", "b3", "0502");
    CHECK(table.check().verdict() == Verdict::legal);
    table.log.drag("blue", "b4", "0908");
    CHECK(table.check().verdict() == Verdict::illegal);
}

TEST_CASE("the drags of one counter in a phase add up, across files too, and an undone one does not count")
{
    VassalTable table;
    table.log.drag("blue", "b1", "0104").drag("blue", "b2", "0405").drag("blue", "b1", "0304");
    CHECK(in_brief(table.check()).empty());
    SECTION("a fifth hex is one too many")
    {
        table.log.drag("blue", "b1", "0204");
        CHECK(in_brief(table.check()) == Words{"4 illegal allowance"});
        table.log.undo_drag();
        CHECK(in_brief(table.check()).empty());
    }
    SECTION("in the next file too")
    {
        const auto first = table.log.bytes();
        table.log.start_again();
        table.log.drag("blue", "b1", "0204");
        CHECK(in_brief(table.check({{"first.vlog", first}})) == Words{"1 illegal allowance"});
    }
    SECTION("but not in the next turn")
    {
        table.log.go_to(2, "blue-move").drag("blue", "b1", "0204");
        // Red's turn is passed over.
        CHECK(in_brief(table.check()) == Words{"5 unchecked provost/reading"});
    }
}

TEST_CASE("a drag of the other side's counter, or out of turn, is illegal")
{
    VassalTable table;
    table.log.drag("blue", "r3", "0802").go_to(1, "red-move").drag("blue", "b1", "0404");
    CHECK(in_brief(table.check()) == Words{"1 illegal provost/owner", "3 illegal provost/turn"});
}

TEST_CASE("a roll that no rule covers is unchecked, and typed dice are no roll")
{
    VassalTable table;
    table.log.chat("&lt;blue player&gt; - *** 1d6 = 6 *** &lt;blue player&gt;");
    CHECK(table.check().rolls() == 0);
    table.log.roll("blue", 2).chat("* UNDO: *** 1d6 = 2 *** &lt;blue player&gt;").roll("blue", 6).drag("blue", "b1", "nowhere");
    CHECK(table.check().rolls() == 2);
    CHECK(in_brief(table.check()) ==
          Words{"3 note provost/undone-roll", "4 unchecked provost/unmapped", "5 illegal provost/result"});
}

TEST_CASE("vassal-basics judges a VASSAL module by the markers that its settings name")
{
    VassalTable table;
    Scratch scratch;
    const auto vmod = scratch.path("crossing.vmod");
    REQUIRE(run_provost("export samples/crossing -o " + vmod).status == 0);
    // It knows no terrain, so the lake at 0206 is no bar.
    table.log.drag("blue", "b2", "0206").drag("blue", "b1", "0804").go_to(1, "blue-combat").drag("blue", "b3", "0201");
    const auto check =
        fmt::format("check {} {} --variant samples/vassal-basics", vmod, scratch.write("t.vlog", table.log.bytes()));
    const auto unbound = run_provost(check);
    CHECK(unbound.status == 3);
    CHECK_THAT(unbound.output, Contains("lacks a marker") && Contains("Moves judged: 0."));
    const auto bound = run_provost(check + " --setting move-marker=movement --html " + scratch.path("page.html"));
    CHECK_THAT(bound.output, Contains("t.vlog:2: illegal: The move takes at least 5 hexes") &&
                                 Contains("t.vlog:4: illegal: The turn track is at") && Contains("2 faults"));
    CHECK_THAT(read_file(scratch.path("page.html")), Contains("t.vlog, step 2") && Contains("The position after the step"));
    CHECK_THAT(run_provost(replaced(check, "check", "explain") + " --setting move-marker=movement --line 2").output,
               Contains("1 + 1 + 1 + 1 + 1 = 5"));

    const auto doctored = vassal::pack_saved_game(replaced(table.log.commands(), "\t6\\", "\t9\\"), {.name = "The Crossing"});
    CHECK_THAT(run_provost(fmt::format("check {} {}", vmod, scratch.write("d.vlog", doctored))).output,
               Contains("provost/counter") && Contains("9 where the module has 6"));
}

TEST_CASE("no output holds a VASSAL password, and chat stays text")
{
    VassalTable table;
    Scratch scratch;
    table.log.drag("blue", "b1", "0404")
        .chat("&lt;blue player&gt; - mine is blue-password \a&lt;script&gt;alert(1)&lt;/script&gt;");
    const auto check = "check samples/crossing " + scratch.write("t.vlog", table.log.bytes());
    const auto text = run_provost(check + " --state --html " + scratch.path("page.html")).output;
    CHECK_THAT(text, Contains("mine is (hidden)") && !Contains("\a"));
    for (const auto& output : {text, run_provost(check + " --json --state").output, read_file(scratch.path("page.html"))})
        CHECK_THAT(output, !Contains("-password"));
    CHECK_THAT(read_file(scratch.path("page.html")), !Contains("<script"));
}

TEST_CASE("VASSAL's wrappers are told by content, and an unknown or damaged one is refused")
{
    VassalTable table;
    Scratch scratch;
    const auto commands = table.log.drag("blue", "b1", "0404").commands();
    std::string hex = "!VCSKA7";
    std::string raw = "VOBS\x05";
    for (const char letter : commands) {
        hex += fmt::format("{:02X}", static_cast<unsigned char>(letter) ^ 0xA7U);
        raw += static_cast<char>(letter ^ 5);
    }
    const auto check = [&](const std::string& bytes) {
        return run_provost("check samples/crossing " + scratch.write("turn", bytes));
    };
    for (const auto& bytes : {commands, hex, raw, zip({{"savedGame", hex}}), zip({{"savedGame", commands}})})
        CHECK_THAT(check(bytes).output, Contains("legal: 1 move, 0 faults"));
    for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
             {zip({{"savedGame", "!VCSZ789c"}}), "!VCSZ"},
             {hex.substr(0, 301), "breaks off"},
             {hex.substr(0, 301) + "zz" + hex.substr(303), "damaged"},
             {vassal::pack_saved_game(commands, {.name = "Chess"}), "saved from the module \"Chess\""}}) {
        const auto run = check(bytes);
        CHECK(run.status == 2);
        CHECK_THAT(run.output, Contains("turn") && Contains(cause));
    }
}

TEST_CASE("a legal game of a sample of which only drags are judged is never accused")
{
    const auto name = GENERATE(from_range(sample_names));
    // These logs hold no rolls.
    if (can_read_turns(*VassalTable(name).rules))
        return;
    CAPTURE(name);
    int judged = 0;
    for (std::uint64_t seed = 1; seed <= (is_sanitized ? 4 : 12); ++seed) {
        VassalTable table(name);
        Chance chance(seed);
        RandomPlayer player(table.game, chance);
        table.log.follow(table.game, "");
        for (int count = 0; count < 250; ++count) {
            const auto move = player.play();
            if (!move)
                break;
            table.log.follow(table.game, move->side);
        }
        const auto checked = table.check();
        judged += checked.judged;
        for (const auto& finding : checked.findings) {
            if (finding.accuses() || finding.is_script_failure)
                FAIL_CHECK(fmt::format("seed {} step {}: {}: {}: {}", seed, finding.origin.line, finding.move_text, finding.rule,
                                       finding.message));
        }
    }
    // A move in For the People needs a card and a number of SP, which no drag tells.
    CHECK((judged > (is_sanitized ? 30 : 100)) == (name != "for-the-people"));
}

TEST_CASE("drags far beyond an allowance are illegal, or pointed out where the rules need what no log records")
{
    const std::string name = GENERATE("crossing", "civil-war-battles");
    CAPTURE(name);
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        VassalTable table(name);
        Chance chance(seed);
        RandomPlayer player(table.game, chance);
        table.log.follow(table.game, "");
        const auto drags = drag_actions(*table.rules, {});
        auto move = player.play();
        for (; move && std::ranges::count(drags, move->action, &CompiledAction::id) == 0; move = player.play())
            table.log.follow(table.game, move->side);
        const auto& [side, counter] = std::tie(move.value().side, move.value().terms.at(0).values.at(0));
        const auto at = table.game.position()[table.rules->find_counter(counter).value()].at.value();
        // To and fro along its neighbours, a hundred times.
        const auto& board = table.rules->board();
        for (int leg = 0; leg < 100; ++leg)
            table.log.drag(side, counter, board[leg % 2 == 0 ? board[at].neighbors.front() : at].id);
        const auto checked = table.check();
        CHECK(checked.verdict() == (name == "crossing" ? Verdict::illegal : Verdict::incomplete));
        const auto is_hint = [](const Finding& finding) { return finding.message.ends_with("as the game starts."); };
        CHECK(std::ranges::any_of(checked.findings, is_hint) == (name != "crossing"));
    }
}

TEST_CASE("export and then import keep each sample's spaces, counters and set-ups")
{
    const auto name = GENERATE(from_range(sample_names));
    CAPTURE(name);
    const Scratch scratch;
    REQUIRE(run_provost(fmt::format("export samples/{} -o {}", name, scratch.path("game.vmod"))).status == 0);
    REQUIRE(run_provost(fmt::format("import {} -o {}", scratch.path("game.vmod"), scratch.path("back.pmod"))).status == 0);
    CHECK(run_provost("lint " + scratch.path("back.pmod")).status == 0);
    const auto module = open_module("samples/" + name);
    const auto imported = open_module(scratch.path("back.pmod"));
    const auto before = compile_rules(module, {default_variants(module)});
    const auto after = compile_rules(imported, {});
    Words lost;
    for (const auto& space : before->board().spaces()) {
        const auto same = after->board().find(space.id);
        if (!same || (space.cell && after->board()[*same].neighbors.size() != space.neighbors.size()))
            lost.push_back(space.id);
    }
    for (const auto& counter : before->contents().counters) {
        const auto* same = find_id(after->contents().counters, counter.id);
        if (same == nullptr || same->name != counter.name || side_name(*after, *same) != side_name(*before, counter))
            lost.push_back(counter.id);
    }
    CHECK(lost == Words{});
    REQUIRE(after->contents().scenarios.size() == before->contents().scenarios.size());
    for (std::size_t place = 0; const auto& scenario : before->contents().scenarios)
        CHECK(placings_in(*after, after->contents().scenarios[place++]) == placings_in(*before, scenario));
    CHECK(run_provost(fmt::format("import {} -o {}", scratch.path("game.vmod"), scratch.path("back.pmod"))).status == 2);
}

TEST_CASE("a grid whose tilt cannot be seen is exported as a grid")
{
    const auto [tilt, is_grid] = GENERATE(table<std::string, bool>({{"0.009", true}, {"-0.009", true}, {"3", false}}));
    CAPTURE(tilt);
    Scratch scratch;
    scratch.write("game/module.xml", fmt::format(R"(<module format="1" id="m" name="M" version="1"><side id="a"/>
        <sequence><phase id="p" side="a"/></sequence><map id="map"><hex-grid columns="23" rows="17" tilt="{}"/></map>
        <scenario id="s"/></module>)",
                                                 tilt));
    REQUIRE(run_provost(fmt::format("export {} -o {}", scratch.path("game"), scratch.path("game.vmod"))).status == 0);
    const auto build_file = unzip(read_file(scratch.path("game.vmod")), "game.vmod").at("buildFile.xml");
    CHECK_THAT(build_file, Contains(is_grid ? "HexGrid" : "RegionGrid") && !Contains(is_grid ? "RegionGrid" : "HexGrid"));
}

TEST_CASE("an extension beside a VASSAL module adds its counters to the import")
{
    Scratch scratch;
    REQUIRE(run_provost("export samples/crossing -o " + scratch.path("game.vmod")).status == 0);
    scratch.write("game_ext/more.vmdx", zip({{"buildFile.xml", R"(<VASSAL.build.module.ModuleExtension extensionId="more">
        <VASSAL.build.module.ExtensionElement target=""><VASSAL.build.module.PieceWindow name="More">
        <VASSAL.build.widget.PieceSlot entryName="Sappers" gpid="more:1">+/null/piece;;;;Sappers/null;0;0;more:1;0</VASSAL.build.widget.PieceSlot>
        </VASSAL.build.module.PieceWindow></VASSAL.build.module.ExtensionElement></VASSAL.build.module.ModuleExtension>)"}}));
    CHECK_THAT(run_provost(fmt::format("import {} -o {}", scratch.path("game.vmod"), scratch.path("back"))).output,
               Contains("with more.vmdx"));
    CHECK(contains(ids_of(open_module(scratch.path("back")).contents.counters), "sappers"));
}
