#include "module-format/archive/disk.hpp"
#include "module-format/archive/file_names.hpp"
#include "module-format/archive/zip.hpp"
#include "module-format/xml/grammar.hpp"
#include "module-format/xml/source.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>

using namespace provost;
using namespace provost::testing;
using Catch::Contains;

namespace {

std::string tidied(const std::string& xml)
{
    Faults faults;
    const auto document = parse_xml(xml, "test.xml", faults);
    faults.refuse_if_blocking();
    return write_tidy(document.value());
}

std::string fingerprint_after(const std::string& file, std::string_view from, std::string_view to)
{
    auto files = read_folder("samples/crossing");
    files[file] = replaced(files[file], from, to);
    Scratch scratch;
    return open_module(scratch.write("changed.pmod", zip(files))).fingerprint;
}

} // namespace

TEST_CASE("Saving gives one layout and keeps comments and unknown parts")
{
    const std::string messy =
        "\xef\xbb\xbf<!-- top -->\r\n<module   id='m' format='1'><side name='A &amp; \"B\"' id='a' future='x'/> <!-- beside "
        "-->\r\n"
        "<!-- before --><rule id='r'><require on='a\n b'>\r\n\t\tif x &lt; 1 then\r\n\t\t  y[z[1]]>2\r\n\t\tend</require>"
        "<then on='a'>one() <!-- inside --> two()</then><later/>\n<!-- last --></rule></module>\n<!-- end -->";
    const std::string tidy = R"(<?xml version="1.0" encoding="UTF-8"?>
<!-- top -->
<module format="1" id="m">
  <side id="a" name="A &amp; &quot;B&quot;" future="x"/> <!-- beside -->

  <!-- before -->
  <rule id="r">
    <require on="a b"><![CDATA[
      if x < 1 then
        y[z[1]]]]><![CDATA[>2
      end
    ]]></require>
    <then on="a">
      <!-- inside -->
      one()  two()
    </then>
    <later/>
    <!-- last -->
  </rule>
</module>
<!-- end -->
)";
    CHECK(tidied(messy) == tidy);
    CHECK(tidied(tidy) == tidy);
}

TEST_CASE("A module that is loaded and saved and loaded again is the same")
{
    for (const auto& name : sample_names) {
        const auto sample = "samples/" + name;
        Scratch scratch;
        Faults faults;
        auto source = load_source(sample, faults);
        source.path = scratch.path("saved.pmod");
        source.form = Source::Form::zip;
        save_source(source);
        CHECK(load_source(source.path, faults).files == read_folder(sample));
        CHECK(open_module(source.path).fingerprint == open_module(sample).fingerprint);
        CHECK(faults.empty());
    }
}

TEST_CASE("XML that pugixml lets through is refused with its line")
{
    const auto [xml, cause] = GENERATE(table<std::string, std::string>({
        {"<a>\n<b x='1' x='2'/></a>", "twice"},
        {"<a/>\n<b/>", "one root"},
        {"<a/>\nstray", "outside the root"},
        {"<a>\nfish & chips</a>", "&amp;"},
        {"<a>\n&nbsp;</a>", "no reference"},
        {"<a>\n&#0;</a>", "no reference"},
        {"<a\nwhen='x < 1'/>", "&lt;"},
        {"<a>\n\x01</a>", "control character"},
        {"<a>\nJ\xe4ger</a>", "not UTF-8"},
        {"\n<!DOCTYPE a []><a/>", "DOCTYPE"},
        {"<a>\n<b></a>", "not well-formed"},
    }));
    CHECK_THROWS_WITH(tidied(xml), Contains("test.xml:2") && Contains(cause));
}

TEST_CASE("An XML file with no element is called empty")
{
    CHECK_THROWS_WITH(tidied(GENERATE("", "<!-- to do -->\n")), Contains("test.xml:1") && Contains("is empty"));
}

TEST_CASE("The fingerprint follows the rules and not their presentation")
{
    const auto original = open_module("samples/crossing").fingerprint;
    CHECK(fingerprint_after("module.xml", "#7f9fd1", "#000000") == original);
    CHECK(fingerprint_after("module.xml", "1st Foot", "First Foot") == original);
    CHECK(fingerprint_after("module.xml", "\n  <", "\n<!-- hm --><") == original);
    CHECK(fingerprint_after("rules.xml", "is a lake.", "is wet.") == original);
    CHECK(fingerprint_after("rules.xml", "No unit enters", "Nobody enters") == original);
    CHECK(fingerprint_after("helpers.lua", "\nend", " -- why\n   end") == original);
    CHECK(fingerprint_after("examples.xml", "0404", "0405") == original);
    CHECK(fingerprint_after("module.xml", "movement=\"6\"", "movement=\"7\"") != original);
    CHECK(fingerprint_after("module.xml", "0206 0801", "0206") != original);
    CHECK(fingerprint_after("module.xml", "<cell>DE</cell>", "<cell>DR</cell>") != original);
    CHECK(fingerprint_after("rules.xml", "<= 2", "<= 3") != original);
    CHECK(fingerprint_after("helpers.lua", "\"lake\"", "\"town\"") != original);
}

TEST_CASE("The same content zips to the same bytes at any time and place")
{
    const Scratch scratch;
    const auto copy = scratch.path("copy");
    REQUIRE(run_provost("pack samples/crossing -o " + scratch.path("a.pmod")).status == 0);
    REQUIRE(run_provost("unpack " + scratch.path("a.pmod") + " -o " + copy).status == 0);
    REQUIRE(shell("touch -d 2001-02-03 " + copy + "/*.xml && chmod 600 " + copy + "/*.xml && touch " + copy + "/.hidden " + copy +
                  "/Thumbs.db")
                .status == 0);
    REQUIRE(shell("TZ=Asia/Tokyo \"${PROVOST:-build/bin/provost}\" pack " + copy + " -o " + scratch.path("b.pmod")).status == 0);
    CHECK(read_file(scratch.path("a.pmod")) == read_file(scratch.path("b.pmod")));
    CHECK(read_folder(copy) == read_folder("samples/crossing"));
}

TEST_CASE("A damaged or unsafe archive is refused")
{
    const auto sound = zip({{"aa/b", "one"}, {"aa/c", "two"}});
    CHECK(unzip(sound, "x").at("aa/c") == "two");
    CHECK_THROWS_WITH(unzip(replaced(sound, "aa/b", "../b"), "x.pmod"), Contains("x.pmod") && Contains("leads out"));
    CHECK_THROWS_WITH(unzip(replaced(sound, "aa/b", "/a/b"), "x"), Contains("leads out"));
    CHECK_THROWS_WITH(unzip(replaced(sound, "aa/b", "aa/c"), "x"), Contains("twice"));
    CHECK_THROWS_WITH(unzip(sound.substr(0, sound.size() - 9), "x"), Contains("damaged"));
    auto flipped = sound;
    ++flipped[sound.find("aa/b") + 5];
    CHECK_THROWS_WITH(unzip(flipped, "x"), Contains("damaged"));
}

TEST_CASE(
    "Names that Windows forbids or folds together are neither packed nor unpacked, and an old module with them is still played")
{
    const auto [name, cause] = GENERATE(table<std::string, std::string>({{"notes/aux.txt", "keeps the name aux for a device"},
                                                                         {"Com¹ .tar.gz", "for a device"},
                                                                         {"nul/a.png", "for a device"},
                                                                         {"why?.png", "allows no ? in"},
                                                                         {"a\tb", "no tab"},
                                                                         {"notes./a", "end in a dot"},
                                                                         {"Module.XML", "Module.XML and module.xml for the same"},
                                                                         {"Pics/b.png", "Pics/ and pics/ for the same"},
                                                                         {"pics", "pics and pics/ for the same"},
                                                                         {"pics/e\u0301.png", "for the same"}}));
    CAPTURE(name);
    Scratch scratch;
    auto files = read_folder("samples/crossing");
    files.insert({{"pics/é.png", ""}, {"auxiliaries.png", ""}, {"com10.png", ""}});
    REQUIRE(unfit_names(files).empty());
    files[name] = "";
    const auto module = scratch.write("old.pmod", zip(files));
    for (const auto& command : {"pack " + module, "unpack " + module}) {
        const auto run = run_provost(command + " -o " + scratch.path("out"));
        CHECK(run.status == 2);
        CHECK_THAT(run.output, Contains("old.pmod") && Contains(cause));
        CHECK(!std::filesystem::exists(scratch.path("out")));
    }
    CHECK_THAT(run_provost("lint " + module).output, Contains(cause));
    CHECK(run_provost("check " + module + " " + scratch.write("game.plog", std::string(crossing_header) + approach)).status == 0);
}

TEST_CASE("A save that fails leaves the old file whole and nothing beside it")
{
    Scratch scratch;
    const auto file = scratch.write("old.pmod", "precious");
    // The limit on file size makes the write fail part of the way through.
    const auto run = shell("trap '' XFSZ; ulimit -f 1; \"${PROVOST:-build/bin/provost}\" pack samples/crossing -o " + file);
    CHECK(run.status == 2);
    CHECK_THAT(run.output, Contains("old.pmod") && Contains("cannot be written"));
    CHECK(read_file(file) == "precious");
    CHECK(shell("ls -A " + scratch.path()).output == "old.pmod\n");
}

TEST_CASE("The stored schema is the grammar's and refuses what the grammar does")
{
    CHECK(read_file("module-format/schema/provost.xsd") == write_schema());
    Scratch scratch;
    const auto bad = scratch.write("bad.xml", R"(<module format="1" id="m"><side id="a" colour="#fff"/></module>)");
    CHECK_THAT(shell("xmllint --noout --schema module-format/schema/provost.xsd " + bad).output,
               Contains("colour") && Contains("fails to validate"));
}
