// The board, worked with no window.
#include "checker/play/board_logic.hpp"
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
