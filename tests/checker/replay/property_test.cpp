// What must hold for any input. The cases are random, and seeded by RC_PARAMS and by Chance.
#include "checker/play/match.hpp"
#include "checker/play/write_log.hpp"
#include "checker/report/report.hpp"
#include "checker/script/rule_compiler.hpp"
#include "checker/workshop/selfplay.hpp"
#include "module-format/archive/zip.hpp"
#include "module-format/base/hash.hpp"
#include "module-format/csv/csv.hpp"
#include "module-format/model/variants.hpp"
#include "module-format/xml/edit.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>
#include <rapidcheck.h>
#include <rapidcheck/catch.h>

using namespace provost;
using namespace provost::testing;

namespace {

/// Made of what some format or other must escape.
std::string awkward_text(const Words& more = {})
{
    Words pieces{"a", "Zz", "7", " ", "<", ">", "&", "\"", "'", "]]>", "--", ",", ";", "=", "#", "[", "ä", "戦"};
    append(pieces, more);
    return single_spaced(join(*rc::gen::resize(8, rc::gen::container<Words>(rc::gen::elementOf(pieces))), ""));
}

Element any_element(int depth)
{
    auto element = make_element(*rc::gen::element<std::string>("rule", "text", "require", "cell", "future"), {}, "");
    for (const auto* name : {"id", "when", "later"}) {
        if (*rc::gen::arbitrary<bool>())
            element.attributes.push_back({name, awkward_text()});
    }
    for (int children = *rc::gen::inRange(0, depth); children > 0; --children)
        element.children.push_back(any_element(depth - 1));
    element.text = element.children.empty() ? awkward_text() : "";
    return element;
}

bool says_the_same(const Element& a, const Element& b)
{
    const auto is_kept = [&](const Attribute& attribute) { return b.get(attribute.name) == attribute.value; };
    return a.name == b.name && a.text == b.text && a.attributes.size() == b.attributes.size() &&
           std::ranges::all_of(a.attributes, is_kept) && std::ranges::equal(a.children, b.children, says_the_same);
}

std::string state_hash(Game& game)
{
    const auto& progress = game.progress();
    return hash_of(fmt::format("{} {} {} {} {}", join(position_lines(game), "\n"), moment_of(progress, game.rules()),
                               progress.agenda.size(), progress.calendar.size(), game.position().pieces().size()));
}

/// Quotes, wraps and respaces it, as mailers do.
std::string mailed(const std::string& log, Chance& chance)
{
    const auto pick = [&](const Words& choices) { return choices[chance.below(choices.size())]; };
    const auto quote = pick({"", "> ", "> > ", "| "});
    const auto line_end = pick({"\n", "\r\n", " \n"});
    const auto width = 30 + chance.below(60);
    std::string mail = "Dear Ann," + line_end + line_end;
    for (const auto& line : split(log, '\n')) {
        mail += quote;
        for (std::size_t column = 0; const auto& word : split_words(line)) {
            if (column > 0 && column + word.size() > width) {
                mail.append(line_end).append(quote);
                column = 0;
            }
            mail.append(word).append(pick({" ", " ", " ", "  ", "\u00a0", "\t"}));
            column += word.size() + 1;
        }
        mail += line_end;
    }
    return mail + "Yours, Bob" + line_end;
}

} // namespace

TEST_CASE("what is written reads back the same")
{
    rc::prop("XML", [] {
        const Document document{any_element(4)};
        Faults faults;
        RC_ASSERT(says_the_same(document.root, parse_xml(write_tidy(document), "x", faults).value().root));
    });
    rc::prop("an archive", [](const std::vector<std::string>& contents) {
        FileTree files{{"module.xml", ""}};
        for (const auto& bytes : contents)
            files[fmt::format("ä {}/{}.png", files.size() % 3, files.size())] = bytes;
        RC_ASSERT(unzip(zip(files), "x") == files);
    });
    rc::prop("a table", [] {
        std::vector<Words> rows{{"id", "name", "note"}};
        for (int count = *rc::gen::inRange(1, 6); count > 0; --count)
            rows.push_back({"x", awkward_text({"+", "@"}), awkward_text()});
        RC_ASSERT(std::ranges::equal(read_csv(write_csv(rows), "x").rows, rows, {}, &CsvRow::cells));
    });
    rc::prop("a move's words", [] {
        auto word = awkward_text();
        std::erase(word, '\''); // a word can hold one sort of quote
        word = single_spaced(word);
        const auto move = parse_move(fmt::format("blue: name {0} as={0} [3 5]", quote_if_needed(word)), {}).value();
        RC_ASSERT(move.flaw.empty() && move.terms.size() == 2 && move.dice.size() == 2);
        RC_ASSERT(move.terms[0].values == Words{word} && move.terms[1].values == Words{word});
    });
}

TEST_CASE("a hex's label leads back to it")
{
    rc::prop("labels", [](bool columns_descend, bool rows_descend, bool even) {
        const Grid grid{.shape = *rc::gen::element(Grid::Shape::flat_hex, Grid::Shape::pointed_hex),
                        .columns = *rc::gen::inRange(1, 40),
                        .rows = *rc::gen::inRange(1, 12),
                        .even_shifted = even,
                        .numbering = *rc::gen::element<std::string>("CCRR", "RRCC", "cR", "rC", "C.R", "CCC-RRR"),
                        .first_column = *rc::gen::inRange(1, 40),
                        .first_row = *rc::gen::inRange(1, 40),
                        .columns_descend = columns_descend,
                        .rows_descend = rows_descend};
        Faults faults;
        const Board board({Map{{"map"}, false, grid}}, faults);
        const Cell cell{*rc::gen::inRange(0, grid.columns), *rc::gen::inRange(0, grid.rows)};
        RC_ASSERT(faults.empty());
        RC_ASSERT(board[board.find(fold(label_of(grid, cell))).value()].cell == cell);
    });
}

TEST_CASE("taking back any moves restores the state's hash")
{
    for (const auto& name : sample_names) {
        CAPTURE(name);
        const auto module = open_module("samples/" + name);
        const auto rules = compile_rules(module, {usual_variants(module)});
        // The kits' sample opens with a lesson that is over in a few moves.
        const auto* campaign = find_id(rules->contents().scenarios, "campaign");
        Game game(*rules, campaign != nullptr ? *campaign : rules->contents().scenarios.front());
        Chance chance(7);
        RandomPlayer player(game, chance);
        int changes = 0;
        for (int round = 0; round < 25 && !game.progress().ending; ++round) {
            const auto before = state_hash(game);
            auto checkpoint = game.checkpoint();
            for (auto moves = 1 + chance.below(6); moves > 0 && !game.progress().ending; --moves)
                player.play();
            changes += state_hash(game) != before ? 1 : 0;
            game.restore(std::move(checkpoint));
            REQUIRE(state_hash(game) == before);
            for (int moves = 0; moves < 4 && !game.progress().ending; ++moves)
                player.play();
        }
        CHECK(changes > 10);
    }
}

TEST_CASE("a self-played game keeps its verdict and hash through any mailer")
{
    for (const auto& name : sample_names) {
        const auto module = open_module("samples/" + name);
        Rulesets rulesets(module);
        Chance chance(3);
        self_play(module, {.games = 2, .turn_limit = 1, .variants = usual_variants(module)}, [&](const PlayedGame& game) {
            const auto hash = split_words(game.log).back();
            for (int round = 0; round < 4; ++round) {
                const auto mail = mailed(game.log, chance);
                CAPTURE(mail);
                const auto checked = check_history(module, read_history(rulesets, {{"mail", mail}}), {.trust = true});
                REQUIRE(checked.verdict() == Verdict::legal);
                REQUIRE(checked.hash == hash);
            }
        });
    }
}
