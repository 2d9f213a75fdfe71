#include "editor/window/start_page.hpp"
#include "module-format/archive/disk.hpp"
#include "tests/editor/window/playing.hpp"

using namespace provost;
using namespace provost::testing;

namespace {

/// Takes the first counter and the first space on offer, until there is a move.
bool draft_move(BoardLogic& logic, const Move& blank)
{
    logic.begin(blank);
    for (int clicks = 0; clicks < 6 && logic.draft() != nullptr && !logic.can_play(); ++clicks) {
        const auto view = logic.view(std::nullopt);
        if (!view.spaces_on_offer.empty())
            logic.click(view.spaces_on_offer.front().space, {});
        else if (!view.pieces_on_offer.empty())
            logic.click(std::nullopt, {view.pieces_on_offer.front()});
    }
    return logic.can_play() || logic.match().checked().moves > 0;
}

} // namespace

TEST_CASE("Each sample is edited, saved, printed and played")
{
    wait_for_title("Provost");
    Scratch scratch;
    for (const auto& name : sample_names) {
        CAPTURE(name);
        const auto packed = read_file(samples_folder() / (name + ".pmod"));
        const auto path = scratch.write("My Games é/" + name + ".pmod", packed);
        on_screen([&] { main_window().take_file(path); });
        wait_for_title(name + ".pmod");
        open_in_outline({"Maps", ""});
        press("F2 ctrl+a");
        type("front");
        press("Return");
        wait_for_title("*");
        press("ctrl+s");
        wait_until("the save", [&] { return read_file(path) != packed; });
        CHECK(open_module(path).contents.maps.front().id == "front");
        screenshot("sample-" + name);

        press("ctrl+p");
        wait_for_title("Print to PDF");
        press("Return");
        const auto pdf = scratch.path(name + ".pdf");
        answer_file_dialog("Save", pdf);
        wait_until("the PDF", [&] { return std::filesystem::exists(pdf); });
        CHECK_THAT(shell("pdffonts " + pdf).output, Catch::Contains("DejaVuSans"));

        wait_for_title(name + ".pmod");
        press("F6");
        wait_for_title("Playtest");
        window_named("boards");
        REQUIRE(on_screen([] {
            const auto blanks = board_logic().own_actions();
            return std::ranges::any_of(blanks, [](const Move& blank) { return draft_move(board_logic(), blank); });
        }));
        if (on_screen([] { return board_logic().can_play(); }))
            click("Play");
        wait_until("the move", [] { return board_logic().match().checked().moves > 0; });
        screenshot("sample-" + name + "-played");
        press("ctrl+w");
        wait_for_title(name + ".pmod");
    }
}
