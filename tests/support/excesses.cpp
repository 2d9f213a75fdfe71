#include "tests/support/excesses.hpp"

#include "module-format/archive/disk.hpp"
#include "module-format/archive/zip.hpp"

#include <fmt/core.h>

namespace provost::testing {
namespace {

constexpr std::size_t megabyte = 1U << 20U;

std::string repeated(std::string_view text, std::size_t times)
{
    std::string all;
    all.reserve(text.size() * times);
    for (std::size_t count = 0; count < times; ++count)
        all += text;
    return all;
}

/// A file that takes no room on the disk.
std::string hollow_file(Scratch& scratch, const std::string& name, std::size_t megabytes)
{
    const auto path = scratch.write(name, "PK\x03\x04");
    std::filesystem::resize_file(path, megabytes * megabyte);
    return path;
}

/// An archive of one entry, which declares another size than it has.
std::string zip_declaring(const std::string& name, const std::string& bytes, std::size_t size)
{
    auto archive = zip({{name, bytes}});
    for (const auto field : {archive.find("PK\x03\x04") + 22, archive.rfind("PK\x01\x02") + 24}) {
        for (std::size_t place = 0; place < 4; ++place)
            archive[field + place] = static_cast<char>(size >> (8 * place));
    }
    return archive;
}

Excess of_archive(std::string name, const std::function<std::string()>& bytes, std::string refusal)
{
    return {std::move(name), [bytes](Scratch& scratch) { return "lint " + scratch.write("m.pmod", bytes()); },
            std::move(refusal)};
}

/// As a variant of The Crossing, in a game of one move.
Excess of_rules(std::string name, const std::function<std::string()>& xml, std::string refusal, int status = 2)
{
    const auto prepare = [xml](Scratch& scratch) {
        return fmt::format("check samples/crossing {} --variant {}",
                           scratch.write("g.plog", std::string(crossing_header) + "@variants x\nblue: move b1 0404\n"),
                           scratch.write("x.xml", "<variant format='1' id='x' module='*'>" + xml() + "</variant>"));
    };
    return {std::move(name), prepare, std::move(refusal), status};
}

Excess of_script(std::string name, const std::string& lua, std::string refusal)
{
    const auto xml = [lua] { return "<event id='again'/><rule id='r'><then on='move again'>" + lua + "</then></rule>"; };
    return of_rules(std::move(name), xml, std::move(refusal), 3);
}

Excess of_log(std::string name, const std::function<std::string()>& lines, std::string refusal)
{
    const auto prepare = [lines](Scratch& scratch) {
        return "check samples/crossing " + scratch.write("g.plog", std::string(crossing_header) + lines());
    };
    return {std::move(name), prepare, std::move(refusal)};
}

std::string many_files()
{
    FileTree files{{"module.xml", ""}};
    while (files.size() <= most_files)
        files[fmt::format("{}.png", files.size())];
    return zip(files);
}

std::string chain_of_includes()
{
    FileTree files{{"module.xml", "<module format='1' id='m'><include file='1.xml'/></module>"}};
    for (int link = 1; link < 5000; ++link)
        files[fmt::format("{}.xml", link)] = fmt::format("<part><include file='{}.xml'/></part>", link + 1);
    return zip(files);
}

std::string many_attributes()
{
    std::string xml = "<side";
    for (int count = 0; count < 500'000; ++count)
        xml += fmt::format(" a{}=''", count);
    return xml + "/>";
}

std::string prepare_picture(Scratch& scratch)
{
    auto files = read_folder("samples/crossing");
    files["module.xml"] = replaced(files["module.xml"], "<map id=", "<map image='huge.gif' id=");
    files["huge.gif"] = std::string("GIF89a\xFF\xFF\xFF\xFF\0\0\0,\0\0\0\0\1\0\1\0\0", 23);
    return fmt::format("render {} -o {}", scratch.write("m.pmod", zip(files)), scratch.path("map.png"));
}

} // namespace

std::vector<Excess> excesses()
{
    const auto with_vassal_module = [](Scratch& scratch) {
        const auto module = "<VASSAL.build.GameModule>" + repeated("<a/>", 1'000'000) + "</VASSAL.build.GameModule>";
        return fmt::format("check {} {}", scratch.write("m.vmod", zip({{"buildFile", module}})),
                           scratch.write("g.vlog", "begin_save"));
    };
    const auto with_vassal_log = [](Scratch& scratch) {
        return "check samples/crossing " + scratch.write("g.vlog", zip_declaring("savedGame", "begin_save", 401 * megabyte));
    };
    return {
        {"a file's size", [](Scratch& scratch) { return "lint " + hollow_file(scratch, "m.pmod", 401); }, "limit of 400 MB"},
        {"an endless stream", [](Scratch&) { return "check samples/crossing - </dev/zero"; }, "limit of 400 MB"},
        {"a folder's size",
         [](Scratch& scratch) {
             hollow_file(scratch, "m/module.xml", 300);
             hollow_file(scratch, "m/scan.png", 300);
             return "lint " + scratch.path("m");
         },
         "limit of 400 MB"},
        of_archive("an archive's entries", many_files, "limit of 50000 files"),
        of_archive(
            "unpacked bytes", [] { return zip_declaring("module.xml", "<", 401 * megabyte); }, "limit of 400 MB"),
        of_archive(
            "more bytes than declared", [] { return zip_declaring("module.xml", std::string(20 * megabyte, ' '), 10); },
            "not of the size that it declares"),
        of_archive(
            "fewer bytes than declared", [] { return zip_declaring("module.xml", "<", 399 * megabyte); }, "is damaged"),
        of_archive("nested includes", chain_of_includes, "limit of 32"),
        of_rules(
            "the XML's size", [] { return std::string(65 * megabyte, ' '); }, "limit of 64 MB"),
        of_rules(
            "the XML's tags", [] { return repeated("<a/>", 1'000'000); }, "limit of a million tags"),
        of_rules(
            "the XML's depth", [] { return repeated("<a>", 400'000) + repeated("</a>", 400'000); }, "limit of 32"),
        of_rules("attributes", many_attributes, "limit of 1000 attributes"),
        of_rules(
            "spaces", [] { return "<map id='m'><hex-grid columns='90000' rows='90000'/></map>"; }, "limit of 250000"),
        {"a picture's pixels", prepare_picture, "The limit is 250 million"},
        of_log(
            "a log's size", [] { return repeated(std::string(999, 'x') + "\n", 34'000); }, "limit of 32 MB"),
        of_log(
            "a log's lines", [] { return repeated("blue: end-phase\n", 500'000); }, "limit of 500,000 lines"),
        of_log(
            "a line's length", [] { return "blue: move b1" + repeated(" 0404", 20'000); }, "limit of 100,000 bytes"),
        of_log(
            "a line's wraps", [] { return "blue: move b1\n" + repeated("0404\n", 400'000); }, "limit of 200 lines"),
        {"a VASSAL module's tags", with_vassal_module, "limit of a million tags"},
        {"a VASSAL log's unpacked bytes", with_vassal_log, "limit of 400 MB"},
        of_script("a script's steps", "while true do end", "more than 10 million steps"),
        of_script("a script's memory", "local t = {} while true do t[#t + 1] = { 1, 2, 3, 4, 5, 6, 7, 8 } end",
                  "more than 64 MB"),
        of_script("a script's changes", "while true do mover.points = mover.points + 1 end", "more than 500,000 changes"),
        of_script("the agenda's depth", "while true do later('again') end", "limit of 10000 items"),
        of_script("events without end", "later('again')", "10000 events and phases"),
    };
}

} // namespace provost::testing
