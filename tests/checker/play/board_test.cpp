// The board, worked with no window.
#include "checker/play/board_logic.hpp"
#include "checker/play/write_log.hpp"
#include "checker/views/turn_view.hpp"
#include "module-format/model/variants.hpp"
#include "module-format/xml/source.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>

using namespace provost;
using namespace provost::testing;
using Catch::Contains;

namespace {

HeldGame crossing_as_blue(const std::string& moves)
{
    HeldGame held{.files = std::make_shared<const ModuleFiles>("samples/crossing", std::vector<std::filesystem::path>()),
                  .seat = Seat{"blue"},
                  .seen = 100};
    held.match = std::make_unique<Match>(held.files->module, std::vector<LogFile>{{"game", std::string(crossing_header) + moves}},
                                         MatchTerms{.is_playtest = true});
    return held;
}

struct BareBoard {
    explicit BareBoard(const std::string& moves = "") : logic(crossing_as_blue(moves), {}) {}

    [[nodiscard]] SpaceId hex(const std::string& id) const { return logic.shown().rules().board().find(id).value(); }
    [[nodiscard]] std::vector<PieceId> stack(const std::string& id) const { return logic.shown().position().pieces_at(hex(id)); }
    void click(const std::string& id) { logic.click(hex(id), stack(id)); }

    /// The label of a hex that is on offer.
    std::string cost_of(const std::string& id)
    {
        const auto marks = logic.view(std::nullopt).spaces_on_offer;
        const auto mark = std::ranges::find(marks, hex(id), &BoardView::Mark::space);
        return mark != marks.end() ? mark->label : "not on offer";
    }

    BoardLogic logic;
};

} // namespace

TEST_CASE("a click on a unit offers the hexes that it can reach, and two on one of them play the move")
{
    BareBoard board;
    board.click("0202");
    CHECK(board.logic.view(std::nullopt).chosen_pieces == board.stack("0202"));
    // Clear costs 1 and woods 2, and the Jäger have 4.
    CHECK(board.cost_of("0201") == "1");
    CHECK(board.cost_of("0302") == "2");
    CHECK(board.cost_of("0702") == "not on offer");
    CHECK(board.logic.view(board.hex("0302")).arrows.at(0).spaces == std::vector{board.hex("0202"), board.hex("0302")});
    board.click("0302");
    CHECK(board.logic.match().checked().moves == 0);
    board.click("0302");
    CHECK_THAT(board.logic.match().text(), Contains("blue: move b3 0302"));
}

TEST_CASE("only one's own counters lift, and a drop too far is shown as forbidden and not played")
{
    BareBoard board;
    CHECK_FALSE(board.logic.can_lift(board.stack("0803")));
    REQUIRE(board.logic.can_lift(board.stack("0202")));
    board.logic.drop(board.logic.lift(board.stack("0202")).value(), board.hex("0702"), {});
    CHECK(board.logic.view(std::nullopt).arrows.at(0).meaning == BoardView::Meaning::forbidden);
    CHECK(board.logic.match().checked().moves == 0);
    board.logic.cancel();
    CHECK(board.logic.view(std::nullopt).arrows.empty());
}

TEST_CASE("a drag from a stack says which counter it took, and waits")
{
    BareBoard board("blue: move b2 0304\nblue: end-phase\nblue: end-phase\nred: end-phase\nred: end-phase\n");
    std::string message;
    board.logic.on_message = [&](const std::string& text, auto /*tone*/) { message = text; };
    REQUIRE(board.stack("0304").size() == 2);
    board.logic.drop(board.logic.lift(board.stack("0304")).value(), board.hex("0404"), {});
    CHECK_THAT(message, Catch::Contains("taken 1st Foot from the stack"));
    CHECK(board.logic.match().checked().moves == 5);
}

TEST_CASE("the menu of a counter offers what it can do, and in the past nothing lifts")
{
    BareBoard board(approach);
    const auto offers = board.logic.open_menu(board.hex("0604"), board.stack("0604"));
    REQUIRE(offers.size() == 1);
    CHECK(offers.front().label == "Attack");
    board.logic.take_offer(offers.front());
    const auto attackers = board.logic.view(std::nullopt).pieces_on_offer;
    CHECK(contains(attackers, board.stack("0504").at(0)));
    CHECK_FALSE(contains(attackers, board.stack("0202").at(0)));
    board.logic.go_to(1);
    CHECK_FALSE(board.logic.can_lift(board.stack("0202")));
}

TEST_CASE("units that have not moved are marked, and a path can be typed by its end")
{
    BareBoard board("blue: move b1 0404\n");
    CHECK(board.logic.view(std::nullopt).idle_pieces.size() == 3);
    CHECK(!contains(board.logic.view(std::nullopt).idle_pieces, board.stack("0404").at(0)));
    board.click("0202");
    board.logic.type_path("0401");
    board.logic.play_draft();
    CHECK(board.stack("0401").size() == 1);
    CHECK(board.logic.match().checked().findings.empty());
    CHECK(board.logic.view(std::nullopt).idle_pieces.size() == 2);
}

TEST_CASE("a unit that must still attack is marked")
{
    Scratch scratch;
    const std::filesystem::path variant =
        scratch.write("must.xml", R"xml(<variant format="1" id="must" module="crossing"><rule id="must">
        <require on="end-phase" during="blue-combat" each="unit in pieces { side = mover }" message="{unit} must attack {piece('r1')}.">
          unit.fought or not next_to_enemy(unit.at, unit)</require></rule></variant>)xml");
    HeldGame held{.files = std::make_shared<const ModuleFiles>("samples/crossing", std::vector{variant}),
                  .seat = Seat{"blue"},
                  .seen = 100};
    held.match = std::make_unique<Match>(
        held.files->module, std::vector<LogFile>{{"game", std::string(crossing_header) + "@variants must\n" + approach}},
        MatchTerms{.is_playtest = true});
    BoardLogic logic(std::move(held), {});
    const auto& rules = logic.shown().rules();
    CHECK(logic.view(std::nullopt).bound_pieces ==
          std::vector{rules.find_counter("b1").value(), rules.find_counter("b2").value()});
    const auto prose = turn_view(logic, false).prose;
    CHECK(prose.at(1).text == "The phase cannot end yet.");
    CHECK(prose.at(2).text == "1st Foot must attack Guards. 2nd Foot must attack Guards.");
}

TEST_CASE("a counter that is dropped on an enemy is not placed by hand")
{
    HeldGame held{.files = std::make_shared<const ModuleFiles>("samples/autumn-coast", std::vector<std::filesystem::path>()),
                  .seat = Seat{"orvania"},
                  .seen = 100};
    held.match = std::make_unique<Match>(
        held.files->module,
        std::vector<LogFile>{{"game", "@provost 1\n@module autumn-coast\n@scenario aldbruck\norvania: weather [1]\n"}},
        MatchTerms{.is_playtest = true});
    BoardLogic logic(std::move(held), {});
    const auto hex = [&](const char* id) { return logic.shown().rules().board().find(id).value(); };
    const auto& position = logic.shown().position();
    logic.drop(logic.lift(position.pieces_at(hex("1009"))).value(), hex("1109"), position.pieces_at(hex("1109")));
    REQUIRE(logic.draft() != nullptr);
    CHECK(logic.draft()->move().action->id == "move");
}

TEST_CASE("one who starts a game in which he does not move first is asked to send it")
{
    const auto offers_sending = [](const std::string& side) {
        auto held = crossing_as_blue("");
        held.seat = Seat{side};
        BoardLogic logic(std::move(held), {});
        return std::ranges::count(turn_view(logic, false).buttons, Button::Errand::end_turn, &Button::errand) > 0;
    };
    CHECK(offers_sending("red"));
    CHECK_FALSE(offers_sending("blue"));
}

TEST_CASE("review opens with a briefing, in which a declared attack is no fault, and its dice are news when they come")
{
    const auto declared = approach + "blue: attack r1 b1 b2 [?]\n";
    auto held = crossing_as_blue(declared);
    std::tie(held.seat, held.seen) = std::pair(Seat{"red"}, 0);
    BoardLogic logic(std::move(held), {});
    REQUIRE(logic.briefing() != nullptr);
    CHECK(logic.briefing()->headline == "4 new moves, 1 with dice: no rule is broken.");
    CHECK(logic.briefing()->lines.back().text == "1st and 2nd Foot attack the Guards; the dice are still to come.");
    CHECK(logic.held().seen == 0);
    logic.go_to(logic.present());
    CHECK(logic.briefing() == nullptr);

    auto later = crossing_as_blue(declared + "@roll 4 [6]\n");
    std::tie(later.seat, later.seen, later.unrolled) = std::tuple(Seat{"red"}, logic.held().seen, logic.held().unrolled);
    const BoardLogic again(std::move(later), {});
    REQUIRE(again.briefing() != nullptr);
    CHECK_THAT(again.briefing()->lines.at(0).text, Contains("a 6 (DR), and the Guards must retreat"));
    CHECK(situation_of(again.match(), {"red"}).who == "Your turn");
    CHECK(situation_of(again.match(), {"red"}).what == "the Guards must retreat");
}

TEST_CASE("undo outlives the window, and My Games says whose turn it is and for how long")
{
    const Scratch scratch;
    const KeptGames kept(scratch.path());
    ModuleShelf shelf({"samples/crossing"});
    auto held = kept.take_as_new({"game.plog", std::string(crossing_header) + "@player blue Ann\n@player red Bob\n"},
                                 crossing_as_blue("").files);
    held.seat = Seat{"blue"};
    for (const auto* line : {"blue: end-phase", "blue: move b1 0404"})
        held.match->play(parse_move(line, {}).value());
    KeptGames::keep(held);
    CHECK(kept.list().at(0).situation.who == "Your turn");

    auto resumed = kept.resume(held.copy, shelf);
    resumed.match->undo();
    CHECK(resumed.match->checked().moves == 1);
    resumed.match->play(parse_move("blue: end-phase", {}).value());
    resumed.match->send("blue", written(this_day() - std::chrono::days(3)));
    KeptGames::keep(resumed);
    const auto listing = kept.list().at(0);
    CHECK(Words{listing.situation.who, listing.situation.what} == Words{"Waiting for Bob (Red)", "Red Movement"});
    CHECK(listing.days >= 3);
    CHECK_THROWS_WITH(kept.resume(held.copy, shelf).match->undo(), Contains("sent"));
}

TEST_CASE("dragging a leader who must first roll starts that roll, and takes no wagon along")
{
    Scratch scratch;
    const std::filesystem::path variant =
        scratch.write("wagon.xml", R"xml(<variant format="1" id="wagon" module="frederick"><rule id="wagon">
        <then on="game-start">for _, hex in ipairs { "4126", "4125" } do create("wagon", { side = side("prussia"), at = space(hex) }) end</then>
        </rule><sequence><phase id="prussia-move" side="prussia"/><phase id="prussia-combat" side="prussia"/>
        <phase id="coalition-move" side="coalition"/><phase id="coalition-combat" side="coalition"/><phase id="morale"/><phase id="supply"/>
        <phase id="coalition-muster" side="coalition"/><phase id="prussia-muster" side="prussia"/></sequence></variant>)xml");
    HeldGame held{.files = std::make_shared<const ModuleFiles>("samples/frederick", std::vector{variant}),
                  .seat = Seat{"prussia"}};
    const auto& module = held.files->module;
    const auto log = new_log(module, {"leuthen", {with_requirements(module, {"wagon", "laskas-supply"})}});
    held.match = std::make_unique<Match>(module, std::vector<LogFile>{{"game", log}}, MatchTerms{.is_playtest = true});
    BoardLogic logic(std::move(held), {});
    const auto& game = logic.shown();
    const auto frederick = game.rules().find_counter("frederick").value();
    auto stack = game.position().pieces_at(game.position()[frederick].at.value());
    std::ranges::stable_partition(stack, [&](PieceId piece) { return piece == frederick; });
    const auto next = game.rules().board().find("4125").value();
    for (int drags = 0; drags < 2; ++drags) {
        REQUIRE(logic.lift(stack) == frederick);
        logic.drop(frederick, next, game.position().pieces_at(next));
        CHECK(logic.draft()->move().action->id == "march");
        CHECK(pieces_among(logic.draft()->move().args) == std::vector{frederick});
    }
}
