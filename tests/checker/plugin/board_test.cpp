// The C library's board, as a host uses it.
#include "checker/plugin/provost.h"
#include "module-format/archive/zip.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include <cmath>
#include <cstdlib>
#include <memory>
#include <random>

using namespace provost;
using namespace provost::testing;

namespace {

using Reply = nlohmann::json;

class HostsBoard {
public:
    HostsBoard() { set_variable("XDG_DATA_HOME", home_.path()); }
    HostsBoard(const HostsBoard&) = delete;
    HostsBoard& operator=(const HostsBoard&) = delete;
    ~HostsBoard() { set_variable("XDG_DATA_HOME", ""); }

    static Reply reply(char* text)
    {
        const std::unique_ptr<char, decltype(&provost_free)> owner(text, provost_free);
        return Reply::parse(text);
    }

    [[nodiscard]] provost_board* get() const { return board_.get(); }

    Reply open(const std::string& name, const std::string& bytes)
    {
        const provost_log file{name.c_str(), bytes.data(), bytes.size()};
        return noted(provost_open_files(get(), &file, 1, 0));
    }

    void shelve(const std::string& sample) { open(sample + ".pmod", zip(read_folder("samples/" + sample))); }

    /// With one player for all sides.
    void start(const std::string& sample)
    {
        shelve(sample);
        noted(provost_new_game(get(),
                               Reply{{"prefer", sample}, {"start", true}, {"answers", {{"seat", "all sides"}}}}.dump().c_str()));
    }

    Reply act(const Reply& request) { return noted(provost_act(get(), request.dump().c_str())); }

    Reply view;

private:
    Reply noted(char* text)
    {
        auto json = reply(text);
        view = json.value("view", view);
        return json;
    }

    Scratch home_;
    std::unique_ptr<provost_board, decltype(&provost_close_board)> board_{provost_open_board(nullptr, nullptr, nullptr),
                                                                          provost_close_board};
};

/// Something that the view offers: the draft's next choice or its button, a click on the map, or any other button.
Reply likely_request(const HostsBoard& board, std::mt19937& chance)
{
    const auto& draft = board.view.at("play").at("draft");
    if (draft.is_null()) {
        auto buttons = board.view.at("buttons");
        std::erase_if(buttons.get_ref<Reply::array_t&>(), [](const Reply& button) { return !button.at("menu").empty(); });
        return buttons.empty() ? Reply{{"do", "send"}}
                               : Reply{{"do", "press"}, {"button", buttons[chance() % buttons.size()].at("id")}};
    }
    if (draft.at("is_legal"))
        return {{"do", "play"}, {"draft", draft.at("number")}};
    for (std::size_t param = 0; const auto& row : draft.at("rows")) {
        if (row.at("value").get<std::string>().empty() && !row.at("lines").empty())
            return {
                {"do", "choose"}, {"draft", draft.at("number")}, {"param", param}, {"line", chance() % row.at("lines").size()}};
        ++param;
    }
    const auto marks = HostsBoard::reply(provost_scene(board.get(), R"({"view": [0, 0, 9000, 9000], "zoom": 1, "marks": true})"));
    auto costs = marks.at("drawing").at("strokes").get<Reply::array_t>();
    std::erase_if(costs, [](const Reply& stroke) { return stroke[0] != "text" || stroke[1] == "!"; });
    if (costs.empty() || draft.at("can_play"))
        return {{"do", "cancel"}};
    const auto& cost = costs[chance() % costs.size()];
    return {{"do", "click"}, {"x", cost[2]}, {"y", cost[3]}, {"shift", true}};
}

} // namespace

TEST_CASE("each sample is played through the library's board, by what its views offer")
{
    const auto sample = GENERATE(from_range(sample_names));
    CAPTURE(sample);
    HostsBoard board;
    board.start(sample);
    std::mt19937 chance(1);
    constexpr std::size_t lines_wanted = 14;
    for (int tries = 0; tries < 600 && board.view.at("lines") < lines_wanted; ++tries) {
        const auto request = likely_request(board, chance);
        CAPTURE(request);
        REQUIRE(board.act(request).value("error", "").empty());
    }
    CHECK(board.view.at("lines") >= lines_wanted);
    Scratch scratch;
    const auto log =
        scratch.write("game.plog", board.act({{"do", "send"}}).at("view").at("play").at("sending").at("log").get<std::string>());
    const auto report = Reply::parse(run_provost("check --json samples/" + sample + " " + log).output);
    CHECK(report.at("verdict") != "illegal");
    CHECK(report.at("moves") >= 4);
}

TEST_CASE("the library's board gives an attack's odds")
{
    HostsBoard board;
    board.shelve("crossing");
    board.open("game.plog", std::string(crossing_header) + approach);
    board.act({{"do", "go"}, {"place", board.view.at("last_place")}});
    // The middles of 0504, 0604 and 0505.
    for (const auto& [x, y] : {std::pair(357, 320), {426, 360}, {357, 400}})
        board.act({{"do", "click"}, {"x", x}, {"y", y}});
    // The column of 1:1 with 1 less for the river: 1 and 2 read AE, 3 to 5 NE, and 6 DR.
    std::map<std::string, long> sixths;
    for (const auto& outcome : board.view.at("play").at("draft").at("odds").at(0).at("values"))
        sixths[outcome.at("value")] = std::lround(6 * outcome.at("chance").get<double>());
    CHECK(sixths == std::map<std::string, long>{{"AE", 2}, {"NE", 3}, {"DR", 1}});
}

TEST_CASE("the library's board refuses what makes no sense, and goes on")
{
    HostsBoard board;
    const auto is_refused = [](char* text) { return HostsBoard::reply(text).contains("error"); };
    CHECK(is_refused(provost_act(board.get(), "{}")));
    CHECK(is_refused(provost_shelf(nullptr)));
    CHECK(board.open("../outside.pmod", "x").contains("error"));
    board.start("crossing");
    const auto stale = board.view.at("buttons").back().at("id");
    for (const auto* id : {"key", "../key", "games/../key", "audit/0", "games/none.plog"}) {
        CHECK(is_refused(provost_forget(board.get(), id)));
        CHECK(is_refused(provost_resume(board.get(), id)));
    }
    for (const auto* request : {"[", "3", R"({"do": "click"})", R"({"do": "seat", "seat": 99})"})
        CHECK(is_refused(provost_act(board.get(), request)));
    CHECK(is_refused(provost_scene(board.get(), R"({"sheet": 7})")));
    std::size_t size = 0;
    CHECK(provost_picture(board.get(), -1, &size) == nullptr);
    board.act({{"do", "look"}});
    board.act({{"do", "press"}, {"button", stale}});
    CHECK(board.view.at("moment") == "Turn 1, Blue Movement");
    board.act({{"do", "press"}, {"button", board.view.at("buttons").back().at("id")}});
    CHECK(board.view.at("moment") == "Turn 1, Blue Combat");
}
