#pragma once

// What a player does in the window of a game.

#include "editor/play/play_window.hpp"
#include "tests/editor/window/driver.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>

namespace provost::testing {

inline BoardLogic& board_logic()
{
    return *dynamic_cast<editor::PlayWindow&>(*wxGetTopLevelParent(shown_window("boards"))).logic();
}

inline std::string held_log()
{
    return on_screen([] { return board_logic().match().text(); });
}

inline void wait_for_line(const std::string& line)
{
    wait_until("the log to have " + line, [&] { return board_logic().match().text().find(line) != npos; });
}

inline void be_player(const Scratch& scratch, const std::string& name)
{
    on_screen([&] { wxSetEnv("XDG_DATA_HOME", scratch.path(name)); });
}

inline void open_turn(const std::string& path, const std::string& title)
{
    click("Open a Turn");
    answer_file_dialog("Open a Turn", path);
    wait_for_title(title);
}

inline void close_game()
{
    press("ctrl+w");
    wait_until("the game to close", [] { return shown_window("boards") == nullptr; });
    wait_for_title("Provost");
}

inline void send_turn(const std::string& path)
{
    press("ctrl+s");
    answer_file_dialog("Save the Log", path);
    CHECK_THAT(text_of("banner"), Catch::Contains("Attach it"));
    close_game();
}

inline void drag_counter(const std::string& from, const std::string& to)
{
    drag({place_of_space(from), (place_of_space(from) + place_of_space(to)) / 2, place_of_space(to)});
}

} // namespace provost::testing
