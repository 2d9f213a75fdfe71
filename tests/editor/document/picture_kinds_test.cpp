#include "module-format/archive/disk.hpp"
#include "module-format/archive/zip.hpp"
#include "module-format/art/cairo_pen.hpp"
#include "module-format/art/face.hpp"
#include "module-format/vassal/files.hpp"
#include "tests/editor/document/editing.hpp"

#include <fmt/core.h>

using namespace provost;
using namespace provost::testing;

namespace {

std::string svg_of(std::string_view inside, int width = 40, int height = 40)
{
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{}" height="{}">{}</svg>)",
        width, height, inside);
}

std::string svg_showing(std::string_view link, int width = 40, int height = 40)
{
    return svg_of(fmt::format(R"(<image width="{}" height="{}" xlink:href="{}"/>)", width, height, link), width, height);
}

std::string plain_png(unsigned rgb, int width = 40, int height = 40)
{
    const auto surface = make_surface(width, height);
    CairoPen(surface).flood(Color::of(rgb));
    return png_of(surface);
}

/// Stored as 64 by 32: red and green above blue and yellow.
std::string photo(char orientation, bool is_big_endian = true)
{
    using namespace std::string_literals;
    const auto tiff = is_big_endian ? "MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0"s + orientation + "\0\0\0\0\0\0"s
                                    : "II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0"s + orientation + "\0\0\0\0\0\0\0"s;
    return read_file("tests/files/pictures/quarters.jpg").insert(2, "\xff\xe1\0\x22"s + "Exif\0\0"s + tiff);
}

/// The first letter of the colour at these shares of its width and height.
char letter_at(const Picture& picture, double across, double down)
{
    const auto color = picture.color_at({across * picture.size().x, down * picture.size().y}, 1);
    for (const auto& [letter, rgb] :
         {std::pair('r', 0xff0000U), {'g', 0x00ff00U}, {'b', 0x0000ffU}, {'y', 0xffff00U}, {'w', 0xffffffU}}) {
        const auto known = Color::of(rgb);
        if (std::abs(color.red - known.red) + std::abs(color.green - known.green) + std::abs(color.blue - known.blue) < 0.1)
            return letter;
    }
    return '?';
}

/// Row by row.
std::string quarters_of(const Picture& picture)
{
    return {letter_at(picture, 0.25, 0.25), letter_at(picture, 0.75, 0.25), letter_at(picture, 0.25, 0.75),
            letter_at(picture, 0.75, 0.75)};
}

/// The quarters of one of the files, and then any troubles.
std::string seen_in(const FileTree& files, const std::string& file)
{
    Album album({&files});
    const auto* picture = album.find(file);
    return (picture != nullptr ? quarters_of(*picture) : "") + join(album.troubles(), "\n");
}

std::string module_with_map(const std::string& image)
{
    return fmt::format(R"(<module format="1" id="m" name="M" version="1"><side id="a" name="A"/>
        <sequence><phase id="p" name="P" side="a"/></sequence><scenario id="s1" name="S"/>
        <map id="x" name="X" image="{}"><space id="s" name="S" x="200" y="200"/></map></module>)",
                       image);
}

/// Imports a module of one piece, and gives the command's output. The result is g.pmod.
std::string import_piece(Scratch& scratch, const std::string& image, FileTree files)
{
    files["buildFile.xml"] = fmt::format(R"(<VASSAL.build.GameModule name="Heath" version="1">
        <VASSAL.build.module.Map mapName="Main"><VASSAL.build.module.map.BoardPicker>
        <VASSAL.build.module.map.boardPicker.Board name="Field" width="200" height="200"/>
        </VASSAL.build.module.map.BoardPicker></VASSAL.build.module.Map><VASSAL.build.module.PieceWindow>
        <VASSAL.build.widget.PieceSlot gpid="1">+/null/piece;;;{};Foot/null;0;0;1;0</VASSAL.build.widget.PieceSlot>
        </VASSAL.build.module.PieceWindow></VASSAL.build.GameModule>)",
                                         image);
    const auto run = run_provost(fmt::format("import {} -o {}", scratch.write("g.vmod", zip(files)), scratch.path("g.pmod")));
    REQUIRE(run.status == 0);
    return run.output;
}

Picture rendered(const Scratch& scratch, const std::string& arguments)
{
    const auto run = run_provost(fmt::format("render {} -o {}", arguments, scratch.path("out.png")));
    INFO(run.output);
    REQUIRE(run.status == 0);
    return {read_file(scratch.path("out.png")), "out.png"};
}

/// Its left half is red by a gradient of its own, and its class and ids are also those of the drawing that uses it.
const std::string shaded_part = svg_of(R"(<style>.a{fill:url(#paint)}</style><linearGradient id="paint"><stop stop-color="red"/>
    </linearGradient><defs><rect id="box" class="a" width="20" height="40"/></defs><g id="x"><use href="#box"/></g>)");
const std::string shaded_whole =
    svg_of(R"(<style>.a{fill:url('#paint')}</style><linearGradient id="paint"><stop stop-color="blue"/>
    </linearGradient><rect id="box" class="a" width="40" height="40"/><use xlink:href="part.svg#x"/>)");

} // namespace

TEST_CASE("An SVG shows the pictures that it links to by their paths from itself")
{
    const FileTree files{{"art/a.svg", svg_showing("../scans/old%20map.png")},
                         {"art/b.svg", svg_of(R"(<image href="./a.svg"/>)")},
                         {"art/c.svg", R"(<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]><svg xmlns="&ns;" width="40"
                                          height="40"><image width="20" height="20" href="b.svg"/></svg>)"},
                         {"art/d.svg", svg_showing("photo.jpg", 32, 64)},
                         {"art/photo.jpg", photo(6)},
                         {"scans/old map.png", plain_png(0x00ff00)}};
    CHECK(seen_in(files, "art/a.svg") == "gggg");
    CHECK(seen_in(files, "art/b.svg") == "gggg");
    CHECK(seen_in(files, "art/c.svg") == "gwww");
    CHECK(seen_in(files, "art/d.svg") == "bryg");
}

TEST_CASE("An SVG uses the elements, paints and style sheets of other files")
{
    const FileTree files{
        {"whole.svg", shaded_whole},
        {"part.svg", shaded_part},
        {"all.svg", svg_of(R"(<use href="part.svg"/>)")},
        {"paint.svg", svg_of(R"x(<rect width="40" height="20" fill="url(part.svg#paint)"/>)x")},
        {"styled.svg", R"(<?xml-stylesheet type="text/css" href="s.css"?>)" + svg_of(R"(<rect width="40" height="40"/>)")},
        {"s.css", "rect { fill: yellow }"}};
    CHECK(seen_in(files, "whole.svg") == "rbrb");
    CHECK(seen_in(files, "all.svg") == "rwrw");
    CHECK(seen_in(files, "paint.svg") == "rrww");
    CHECK(seen_in(files, "styled.svg") == "yyyy");
}

TEST_CASE("An SVG takes in only what it uses of a sheet of symbols")
{
    const FileTree files{
        {"a.svg", svg_of(R"(<use href="sheet.svg#one"/>)")},
        {"sheet.svg", svg_of(R"(<g><rect id="one" width="40" height="20" fill="red"/><circle id="other"/></g>)")}};
    CHECK(seen_in(files, "a.svg") == "rrww");
    CHECK_THAT(Album({&files}).whole("a.svg"), !Catch::Contains("circle"));
}

TEST_CASE("A linked scan may be larger than an XML parser takes by default")
{
    FileTree files{{"a.svg", svg_showing("scan.jpg", 64, 32)}, {"scan.jpg", photo(1)}};
    files.at("scan.jpg").resize(11'000'000);
    CHECK(seen_in(files, "a.svg") == "rgby");
}

TEST_CASE("A link that cannot be followed is named and the rest is drawn")
{
    FileTree files{
        {"up.svg", svg_showing("../red.png")},
        {"red.png", plain_png(0xff0000)},
        {"half.svg", svg_of(R"(<rect width="40" height="20" fill="blue"/><use href="gone.svg#x"/><a href="notes.html"/>)")},
        {"torn.svg", svg_showing("torn.png")},
        {"torn.png", plain_png(0xff0000).substr(0, 20)},
        {"ring.svg", svg_showing("ring.svg")}};
    for (int depth = 0; depth < 12; ++depth)
        files[fmt::format("{}.svg", depth)] = svg_showing(fmt::format("{}.svg", depth + 1));
    CHECK(seen_in(files, "up.svg") == "wwwwThe image \"../red.png\", which up.svg links to, is missing.");
    CHECK(seen_in(files, "half.svg") == "bbwwThe image \"gone.svg\", which half.svg links to, is missing.");
    CHECK_THAT(seen_in(files, "torn.svg"), Catch::Contains("torn.png: This picture cannot be read"));
    CHECK_THAT(seen_in(files, "ring.svg"), Catch::EndsWith("The links go round in a circle."));
    CHECK_THAT(seen_in(files, "0.svg"), Catch::EndsWith("Links nest deeper than the limit of 8."));
}

TEST_CASE("A packed module keeps a linked picture and lint and render name one that is missing")
{
    Scratch scratch;
    FileTree files{{"module.xml", module_with_map("map.svg")}, {"map.svg", svg_showing("base.png", 400, 400)}};
    save_folder(files, scratch.path("m"));
    for (const auto& command : {std::string("lint"), "render -o " + scratch.path("out.png")}) {
        const auto run = run_provost(command + " " + scratch.path("m"));
        CHECK(run.status != 0);
        CHECK_THAT(run.output, Catch::Contains("The image \"base.png\", which map.svg links to, is missing."));
    }
    scratch.write("m/base.png", plain_png(0x00ff00));
    REQUIRE(run_provost(fmt::format("pack {} -o {}", scratch.path("m"), scratch.path("m.pmod"))).status == 0);
    CHECK_THAT(run_provost("lint " + scratch.path("m.pmod")).output, !Catch::Contains("base.png"));
    CHECK(quarters_of(rendered(scratch, scratch.path("m.pmod"))) == "gggg");
}

TEST_CASE("An imported SVG counter has all its parts")
{
    Scratch scratch;
    const auto foot = svg_of(R"(<image width="40" height="40" href="whole.svg"/><use href="file:/C:/art/dot.svg#d"/>
                                <image width="9" height="9" href="gone.png"/>)");
    const auto output = import_piece(scratch, "foot.svg",
                                     {{"images/foot.svg", foot},
                                      {"images/whole.svg", shaded_whole},
                                      {"images/part.svg", shaded_part},
                                      {"images/dot.svg", svg_of(R"(<rect id="d" width="20" height="20" fill="yellow"/>)")}});
    CHECK_THAT(single_spaced(output), Catch::Contains("images/gone.png of images/foot.svg"));
    CHECK(seen_in(unzip(read_file(scratch.path("g.pmod")), "g"), "images/foot.svg") == "ybrb");
}

TEST_CASE("A photo lies as its EXIF says")
{
    const Words quarters{"rgby", "gryb", "ybgr", "byrg", "rbgy", "bryg", "ygbr", "gyrb"};
    const bool is_big_endian = GENERATE(true, false);
    for (char orientation = 1; orientation <= 8; ++orientation) {
        const auto bytes = photo(orientation, is_big_endian);
        CHECK(quarters_of(Picture(bytes, "p")) == quarters.at(static_cast<std::size_t>(orientation - 1)));
        CHECK(Picture::size_of(bytes, "p").x == (orientation < 5 ? 64 : 32));
    }
}

TEST_CASE("A photo from VASSAL lies as it is stored and one for VASSAL is turned")
{
    Scratch scratch;
    import_piece(scratch, "p.jpg", {{"images/p.jpg", photo(6)}});
    CHECK(seen_in(unzip(read_file(scratch.path("g.pmod")), "g"), "images/p.jpg") == "rgby");

    save_folder({{"module.xml", replaced(module_with_map("p.jpg"), R"(<space id="s" name="S" x="200" y="200"/>)", "")},
                 {"p.jpg", photo(6)}},
                scratch.path("m"));
    REQUIRE(run_provost(fmt::format("export {} -o {}", scratch.path("m"), scratch.path("m.vmod"))).status == 0);
    const vassal::Package package(scratch.path("m.vmod"));
    const Picture board(package.read("images/" + package.build().maps.at(0).boards.at(0).image).value_or(""), "board");
    CHECK(std::pair(board.size().x, board.size().y) == std::pair(32.0, 64.0));
    CHECK(quarters_of(board) == "bryg");
}

TEST_CASE("An oblong piece keeps its shape")
{
    Scratch scratch;
    const bool is_tall = GENERATE(true, false);
    import_piece(scratch, "g.png", {{"images/g.png", plain_png(0xff0000, is_tall ? 40 : 120, is_tall ? 120 : 40)}});
    const auto sheet = rendered(scratch, scratch.path("g.pmod") + " --counters");
    Point red; // through the middle of the front, which stands to the left of the back
    for (int step = 0; step < 1000; ++step) {
        red.x += letter_at(sheet, step / 1000.0, 0.5) == 'r' ? sheet.size().x : 0;
        red.y += letter_at(sheet, 0.28, step / 1000.0) == 'r' ? sheet.size().y : 0;
    }
    CHECK((is_tall ? red.y / red.x : red.x / red.y) == Approx(3).margin(0.2));
}
