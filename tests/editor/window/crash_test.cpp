#include "module-format/archive/disk.hpp"
#include "tests/editor/window/driver.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>

using namespace provost;
using namespace provost::testing;

TEST_CASE("an editor that is killed in mid-save leaves the old file whole, and offers the work when it next starts")
{
    Scratch scratch;
    const auto path = scratch.path("work/game.pmod");
    REQUIRE(run_provost("pack samples/crossing -o " + path).status == 0);
    const auto old_bytes = read_file(path);
    const auto run_editor = [&](const std::string& start, const std::string& file) {
        const auto command =
            fmt::format("XDG_DATA_HOME={} timeout 200 env {} " PROVOST_EDITOR " {}", scratch.path(), start, file);
        return std::async(std::launch::async, [command] { return shell(command).status; });
    };

    // The tests' own window must be up first, or it would take the keyboard from the other.
    wait_for_title("Provost");
    auto doomed = run_editor("LD_PRELOAD=" PROVOST_FAILING_DISK " PROVOST_DIE_SAVING=" + scratch.path("work"), path);
    wait_for_title("The Crossing (game.pmod)");
    press("ctrl+d");
    wait_for_title("*The Crossing");
    press("ctrl+s");
    CHECK(doomed.get() != 0);
    CHECK(read_file(path) == old_bytes);

    auto next = run_editor("", "");
    // Its main window may come up after its question, and take the keyboard.
    wait_until("both main windows",
               [] { return split_words(shell("xdotool search --onlyvisible --name '^Provost$'").output).size() == 2; });
    shell("timeout 30 xdotool search --sync --onlyvisible --name 'Recover Work' windowactivate --sync");
    wait_for_title("Recover Work");
    press("alt+r");
    wait_for_title("*The Crossing");
    press("ctrl+s");
    wait_until("the save", [&] { return read_file(path) != old_bytes; });
    press("ctrl+q");
    CHECK(next.get() == 0);
    CHECK(open_module(path).contents.maps.size() == 2);
}
