// The folders form one stack, which docs/architecture.md draws.
#include "module-format/archive/disk.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>

#include <filesystem>

using namespace provost;
using namespace provost::testing;

TEST_CASE("A folder includes only those below it")
{
    Words stack;
    for (const auto& [top, folders] :
         {std::pair("module-format", "base system system/windows archive model geometry xml schema log csv mail vassal art"),
          {"checker", "trust state steps script judge replay vassal binding workshop play referee tournament report pictures "
                      "views plugin cli"},
          {"editor", "document widgets canvas design teach play audit window"}}) {
        for (const auto& folder : split_words(folders))
            stack.push_back(top + ("/" + folder));
    }
    stack.emplace_back("editor");
    const auto height_of = [&](const std::filesystem::path& file) {
        const auto folder = std::ranges::find(stack, file.parent_path().generic_string());
        CAPTURE(file);
        REQUIRE(folder != stack.end());
        return folder - stack.begin();
    };
    Words upward;
    int includes = 0;
    for (const auto& file : split_words(shell("find module-format checker editor -name '*.[ch]pp'").output)) {
        for (const auto& line : split(read_file(file), '\n')) {
            if (!line.starts_with("#include \"") || line.find('/') == npos)
                continue;
            ++includes;
            if (height_of(split(line, '"').at(1)) > height_of(file))
                upward.emplace_back(file).append(": ").append(line);
        }
    }
    CHECK(includes > 500);
    CHECK(upward == Words{});
}

TEST_CASE("Each library stays in its folder, and the engine knows no game")
{
    const auto lines_with = [](const std::string& pattern, const std::string& folders) {
        return shell("grep -rniE --include='*.[ch]pp' '" + pattern + "' " + folders).output;
    };
    CHECK(!lines_with("#include <(lua|wx/|unistd)", "checker/script").empty());
    CHECK(lines_with("#include <lua", "--exclude-dir=script module-format checker editor").empty());
    CHECK(lines_with("#include <wx/", "module-format checker editor/document").empty());
    CHECK(lines_with("#include <(unistd|fcntl|sys/|win)|_WIN32|__APPLE__", "--exclude-dir=system module-format checker editor")
              .empty());
    CHECK(lines_with("#include \"module-format/art/",
                     "--exclude-dir=pictures --exclude-dir=views --exclude-dir=plugin --exclude-dir=cli checker")
              .empty());
    CHECK(lines_with(
              "cairo",
              "$(ls module-format/art/* | grep -E '/(album|unopened_picture|pen|scene|face|symbols|terrain|tokens|tabletop)\\.')")
              .empty());
    CHECK(lines_with("frederick|crossing|prussia", "module-format checker editor").empty());
}
