#include "module-format/archive/disk.hpp"
#include "module-format/archive/file_tree.hpp"
#include "module-format/system/system.hpp"
#include "module-format/system/windows/handle.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>

using namespace provost;
using namespace provost::testing;
using Catch::Contains;

namespace {

/// As a word processor or a spreadsheet holds what it has open.
windows::Handle held(const std::filesystem::path& file, DWORD sharing)
{
    return windows::Handle(::CreateFileW(file.c_str(), GENERIC_READ, sharing, nullptr, OPEN_EXISTING, 0, nullptr));
}

} // namespace

TEST_CASE("a save says when another program holds a file, and replaces none")
{
    Scratch scratch;
    const auto first = scratch.write("a.xml", "old");
    const auto second = scratch.write("b.xml", "old");
    {
        const auto holder = held(second, FILE_SHARE_READ);
        REQUIRE(holder.is_open());
        CHECK_THROWS_WITH(save_files({{first, "new"}, {second, "new"}}),
                          Contains("b.xml") && Contains("another program has it open"));
        CHECK(read_folder(scratch.path()) == FileTree{{"a.xml", "old"}, {"b.xml", "old"}});
        CHECK(shell("ls -A " + scratch.path()).output == "a.xml\nb.xml\n");
    }
    save_file(second, "new");
    const auto holder = held(second, 0);
    CHECK_THROWS_WITH(read_file(second), Contains("another program has it open"));
}

TEST_CASE("a file that is marked read-only is not replaced")
{
    Scratch scratch;
    const auto file = scratch.write("game.plog", "old");
    REQUIRE(::SetFileAttributesA(file.c_str(), FILE_ATTRIBUTE_READONLY) != 0);
    CHECK_THROWS_WITH(save_file(file, "new"), Contains("Permission denied"));
    CHECK(read_file(file) == "old");
}

TEST_CASE("a path on a network stays one, and a long path can be saved and read")
{
    CHECK(full_path(R"(\\club\games\old\..\turn.plog)").string() == R"(\\club\games\turn.plog)");
    const Scratch scratch;
    const auto file = scratch.path(std::string(200, 'a') + "/" + std::string(200, 'b'));
    save_file(file, "far down");
    CHECK(read_file(file) == "far down");
}

TEST_CASE("a file that is renamed only in its case is kept")
{
    Scratch scratch;
    scratch.write("Map.png", "picture");
    save_folder({{"map.png", "picture"}}, scratch.path(), {"Map.png"});
    CHECK(read_file(scratch.path("map.png")) == "picture");
}

TEST_CASE("the command line takes any letters, backslashes and stars in a path")
{
    Scratch scratch;
    scratch.write("Бородино戦🎲/turn é.plog", std::string(crossing_header) + "blue: move b3 0302 0303 0403\n");
    REQUIRE(shell("ls " + scratch.path()).output == "Бородино戦🎲\n");
    const auto folder = full_path(scratch.path("Бородино戦🎲")).string();
    for (const auto* name : {"turn é.plog", "*.plog"}) {
        const auto run = run_provost(R"(check 'samples\crossing' ')" + folder + "\\" + name + "'");
        CHECK(run.status == 1);
        CHECK_THAT(run.output, Contains("Бородино戦🎲\\turn é.plog:4: illegal: The path costs 6, and Jäger has 4.\n"));
    }
}

TEST_CASE("a console shows and takes any letters, whatever its code page")
{
    Scratch scratch;
    const auto log = scratch.write("game.plog", std::string(crossing_header) + approach);
    set_variable("XDG_DATA_HOME", scratch.path());
    // Wine makes a console of a terminal.
    const auto run = shell(R"((sleep 3; printf '# Ωμέγα\r? attack r1 b3\r/quit\r'; sleep 2) | )"
                           R"(timeout 60 script -qec "stty rows 50 cols 200; $PROVOST play samples/crossing )" +
                           log + "\" /dev/null");
    CHECK(run.status != 124);
    CHECK_THAT(run.output, Contains("Jäger"));
    CHECK_THAT(read_file(log), Contains("Ωμέγα\n"));
}

TEST_CASE("what belongs to the user is in his roaming folder")
{
    set_variable("XDG_DATA_HOME", "");
    CHECK(user_folder() == std::filesystem::path(::_wgetenv(L"APPDATA")) / "Provost");
}
