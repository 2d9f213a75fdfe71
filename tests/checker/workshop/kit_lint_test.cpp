// What lint tells a designer who uses kits.
#include "checker/workshop/lint.hpp"
#include "tests/support/small_game.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>

using namespace provost;
using namespace provost::testing;

TEST_CASE("Lint finds a designer's slips in kits and charts, in his words and on their lines")
{
    struct KitSlip {
        std::string from;
        std::string to;
        std::string message;
        std::string line; ///< some text of the line that is blamed, if that is not the changed one
    };
    const std::vector<KitSlip> slips{
        {"<cell>DE</cell>", "<cell>DX</cell>", "The result \"DX\" has no meaning"},
        {"<cell>AE</cell>", "<cell>Ae</cell>", "The result \"Ae\" has no meaning"},
        {"retreat 1", "retire 1", "cannot be read"},
        {"key=\"DE\"", "key=\"DR\"", "listed twice"},
        {"key=\"DR\"", R"(key="DR" attacker="match")", "matches the loss of a side that only retreats"},
        {R"(<property id="arm" type="choice" choices="foot horse"/></kind>)",
         R"(<property id="arm" type="choice" choices="foot horse"/><property id="weak" type="integer"/></kind>
            <use kit="units" version="1"><set steps="movement"/><reduced factor="strength" becomes="weak"/></use>)",
         "no strength once it is reduced", "<place counter=\"a\""},
        {"<row key=\"Swamp\">", "<row key=\"Marsh\">", "The terrain swamp has no cost", "<chart id=\"terrain\""},
        {"<cell>1, stop</cell>", "<cell/>", "The terrain swamp has no cost"},
        {"<cell>1, stop</cell>", "<cell>one</cell>", "The cost \"one\" of Swamp cannot be read"},
        {"<row key=\"River\">", "<row key=\"Rivre\">", "no row for river"},
        {" roads=\"road\"", "", "Is Road a road", "<row key=\"Road\">"},
        {"<cell>x2</cell>", "<cell>good cover</cell>", "cannot be read"},
        {"<key>2-1</key>", "<key>4-1</key>", "never reached", "<chart id=\"results\""},
        {"<key>2-1</key>", "<key>2-l</key>", "cannot be read as odds", "<chart id=\"results\""},
        {"key=\"4-6\"", "key=\"5-6\"", "nothing for a roll of 4", "<chart id=\"results\""},
        {"key=\"4-6\"", "key=\"3-6\"", "overlap"},
        {"chart=\"results\"", "chart=\"result\"", "Did you mean results?"},
        {"attack=\"strength\"", "attack=\"strenght\"", "Did you mean strength?"},
        {"attack=\"strength\"", "attack=\"arm\"", R"("Attack factor" cannot be "arm")"},
        {" defence=\"strength\"", "", "\"Defence factor\"", "<use kit=\"combat\""},
        {"allowance=", "alowance=", "Did you mean allowance?"},
        {"blue-combat red-combat", "blue-combat", "Red has no combat phase", "<use kit=\"combat\""},
        {"blue-combat red-combat", "blue-combat red-fight", "cannot be \"red-fight\""},
        {"terrain-column=\"Combat\"", "terrain-column=\"Defence\"", "no column \"Defence\"", "<use kit=\"combat\""},
        {"in=\"west\"", "in=\"wets\"", "Did you mean west?"},
        {"arm=horse", "arm=hoarse", "Did you mean horse?"},
        {"who=\"defender\" ", "", "there is no one unit"},
        {"has=\"arm=horse\"", "weather=\"mud\"", "The weather is never \"mud\""},
        {"has=\"arm=horse\"", "turn=\"7+\"", "No game lasts until turn 7"},
        {R"(chart="results")", R"(chart="results" by="differential")", "chart results are odds", "<use kit=\"combat\""},
        {"shift=\"-1\"", "shift=\"1L\"", "Write a whole number"},
        {R"(kit="victory" version="1")", R"(kit="victory" version="2")", "Get a newer Provost"},
        {"kit=\"victory\"", "kit=\"victroy\"", "Did you mean victory?"},
        {"<property id=\"arm\"", R"(<property id="moved" type="boolean"/><property id="arm")",
         "The kit movement has its own property"},
        {"at=\"0505\"", "at=\"0606\"", "r starts in 0606, which it could never enter"},
        {"at=\"0106\"", "at=\"0101\"", "overstacked", "<place counter=\"a\""},
        {"at=\"0106\"", R"(at="reserve" turn="2")", "no entry area"},
        {"at=\"0106\"", R"(at="0106" turn="3")", "after the game has ended"},
        {R"(<set strength="1" movement="1"/>)", "", "b has no figures", "<place counter=\"b\""},
        {"</kind>",
         R"(<property id="range" type="integer"/></kind><use kit="combat" amends="true"><ranged range-factor="range"/></use>)",
         "has no range", "<place counter=\"a\""},
        {" turns=\"2\"", "", "never ends", "<scenario id"},
        {R"(<box id="reserve"/></map>)",
         R"(<box id="reserve"/><box id="depot"/></map><scenario id="late"><place counter="a" at="depot"/>)"
         R"(</scenario><use kit="arrivals" version="1"><set phases="blue-move"/><area box="reserve" at="west"/></use>)",
         "no entry area"},
        {"<cell>+1</cell>", "<cell>+1/+2</cell>", "cannot be read"},
        {"<cell>1, stop</cell>", "<cell>2/3</cell>", "may be two costs, or one fraction"},
        {"<cell>1, stop</cell>", "<cell>11/2</cell>", "may be two costs, or one fraction"},
        {"<cell>1, stop</cell>", "<cell>1/2</cell>", "is read as one fraction"},
        {"<cell>1, stop</cell>", "<cell>As road</cell>", "cannot be read"},
        {"<cell>1, stop</cell>", "<cell>No road movement</cell>", "cannot be read"},
        {"<cell>1, stop</cell>", "<cell>Stop; no road bonus</cell>", "cannot be read"},
        {"<cell>1, stop</cell>", "<cell>2, 1/2</cell>", "cannot be read"},
        {"<cell>1, stop</cell>", "<cell>2 (1/2)</cell>", "cannot be read"},
        {"<cell>1, stop</cell>", "<cell>2+</cell>", "cannot be read"},
        {"<cell>1, stop</cell>", "<cell>1 hex</cell>", "cannot be read"},
        {"<cell>1, stop</cell>", "<cell>2 per MP</cell>", "cannot be read"},
        {"<cell>1, stop</cell>", "<cell>2, all</cell>", "cannot be read"},
        {"<cell>1, stop</cell>", "<cell>0</cell>", "lets a unit go any distance"},
        {"<cell>+1</cell>", "<cell>N/A</cell>", "is read as not allowed"},
        {"<cell>+1</cell>", "<cell>*</cell>", "is only a footnote's mark"},
        {R"("Road"><cell>1</cell>)", R"("Road"><cell>+1</cell>)", "is not one that a road can have"},
        {R"("Road"><cell>1</cell>)", R"("Road"><cell>1, stop</cell>)", "is not one that a road can have"},
        {"<cell>1</cell><cell>-</cell></row>"
         "\n"
         R"(<row key="Swamp"><cell>1, stop</cell>)",
         "<cell>3</cell><cell>-</cell></row>"
         "\n"
         R"(<row key="Swamp"><cell>+1</cell>)",
         "is added to 1, and not to the cost of Clear", R"(<row key="Swamp">)"},
        {R"( roads="road")", R"( rail="road")", R"(The cost "1" of Road is not used)", R"(<row key="Road">)"},
        {R"( roads="road")", R"( bridges="road")", "is added to that of the hex", R"(<row key="Road">)"},
        {R"(<region id="west")", R"(<feature id="ridge" edges="0303/0304"/><region id="west")",
         "no row for ridge, so it costs nothing", R"(<chart id="terrain")"},
        {R"(<region id="west")", R"(<feature id="bridge" edges="0401/0501"/><region id="west")",
         "The bridge does nothing to help a unit across the river", R"(<use kit="movement")"},
        {"<cell>x2</cell>", "<cell>Halved</cell>", "does not say whom it weakens"},
        {"<cell>x2</cell>", "<cell>N/A</cell>", "may mean that no attack is allowed"},
        {"<cell>x2</cell>", "<cell>X</cell>", "may mean that no attack is allowed"},
        {"<cell>x2</cell>", "<cell>*</cell>", "is only a footnote's mark"},
        {"<cell>x2</cell>", "<cell>+1 column</cell>", "does not say whom it helps"},
        {"<cell>x2</cell>", "<cell>Defender -1 column</cell>", "is read as helping the defender"},
        {"<cell>x2</cell>", "<cell>Defender 1R</cell>", "helps the attacker"},
        {"<cell>x2</cell>", "<cell>Defender +1 DRM</cell>", "helps the attacker"},
        {"<cell>x2</cell>", "<cell>x2/x3</cell>", "cannot be read"},
        {"<cell>x2</cell>", "<cell>x2/3</cell>", "cannot be read"},
        {"<cell>x2</cell>", "<cell>+1/2</cell>", "cannot be read"},
        {"<cell>x2</cell>", "<cell>2L/1L</cell>", "cannot be read"},
        {"<cell>x2</cell>", "<cell>x2, x3</cell>", "cannot be read"},
        {"<cell>x2</cell>", "<cell>2 dice</cell>", "cannot be read"},
        {"<cell>x2</cell>", "<cell>x2 die</cell>", "cannot be read"},
        {"<key>1-1</key><key>2-1</key><key>3-1+</key>", "<key>3-1+</key><key>2-1</key><key>1-1</key>",
         "helps the attacker, as the results chart is printed", R"(<row key="River">)"},
        {R"(<use kit="victory" version="1"/>)",
         R"(<chart id="assault"><columns><key>2-1</key><key>1-1</key></columns>)"
         R"(<row key="1-6"><cell>DE</cell><cell>AE</cell></row></chart>)"
         R"(<use kit="combat" amends="true"><other chart="assault"><where turn="2"/></other></use>)",
         "the results charts run in opposite directions", R"(<row key="River">)"},
        {"retreat 1", "no units eliminated", "cannot be read"},
        {"retreat 1", "units lose 1", "cannot be read"},
        {"retreat 1", "retreat 1 unit", "cannot be read"},
        {"retreat 1", "take 2 steps", "cannot be read"},
        {"retreat 1", "lose d3 units", "cannot be read"},
        {"retreat 1", "eliminate 1 each", "cannot be read"},
        {"retreat 1", "retreat 1 or", "cannot be read"},
        {"retreat 1", "lose 1, then retreat 2 or lose 1", "can be read in two ways"},
        {"retreat 1", "all units retreat 1 and lose 1", "can be read in two ways"},
        {"retreat 1", "reduce", "that eliminates them, since each has one step"},
        {"<cell>AE</cell>", "<cell>AE+</cell>", R"(The result "AE+" has no meaning)"},
        {R"(key="DE" defender="eliminate")", R"(key="DE")", "The result DE does nothing to either side"},
        {R"(at="0505")", R"(at="0106")", "r starts in 0106, which holds an enemy"},
        {R"(<region id="west" spaces="0101"/>)", R"(<region id="west"/>)", "The region west has no hexes", "<modifier shift="},
        {"</kind>",
         R"(<property id="steps" type="integer" default="2"/></kind>)"
         R"(<use kit="results" amends="true"><result key="D1" defender="lose 1"/></use>)",
         "a has 2 steps, and its first loss eliminates it", R"(<place counter="a")"},
        {R"(version="1"><set phases="blue-move red-move"/>)", R"(version="1"><set phases="blue-move"/>)",
         "Red has no phase in which stacking"},
        {R"(<where has="arm=horse"/>)", R"(<where in="swamp"/><where in="west"/>)", "never hold together"},
        {R"(has="arm=horse")", R"(has="arm=horse arm=foot")", "never hold together"},
        {R"(<where has="arm=horse"/>)", R"(<where turn="1"/><where turn="2"/>)", "never hold together"},
        {R"(has="arm=horse")", R"(tally="places" of="red" among="west" at-least="2")", "not so many places"},
        {R"(<modifier id="horse")", R"(<class column="Cost"/><class column="Cost"/><modifier id="horse")",
         "the later ones are never used"},
        {"<modifier shift=", "<ban/><modifier shift=", "No unit may ever attack"},
        {R"(chart="results")", R"(chart="results" from="same")", "never enter an enemy's", R"(<use kit="combat")"},
        {R"(<set terrain="terrain" terrain-column="Combat"/>)"
         "\n"
         R"(<modifier shift="-1"><where who="defender" in="west"/></modifier>)",
         "", "column for combat in terrain is not used", R"(<use kit="combat")"},
        {R"(<use kit="victory" version="1"/>)",
         R"(<use kit="victory" version="1"><sudden-death winner="red">)"
         R"(<where tally="units-lost" of="blue" at-most="3"/></sudden-death></use>)",
         "won as it starts", "<scenario id"},
        {R"(<use kit="victory" version="1"/>)",
         R"(<use kit="supply" version="1"><set at-combat="true"/>)"
         R"(<source side="blue" places="west"/><source side="red" places="lake"/></use>)",
         "Red starts with no source of supply", "<scenario id"},
        {R"(<use kit="victory" version="1"/>)",
         R"(<use kit="supply" version="1"><set phases="blue-move"/><source side="blue" places="west"/></use>)",
         "Red has no phase in which its supply"},
        {R"(<use kit="victory" version="1"/>)",
         R"(<use kit="turn-conditions" version="1"><recovery phases="blue-combat"/></use>)",
         "Red has no phase in which its units recover"},
        {R"(<use kit="victory" version="1"/>)", R"(<use kit="arrivals" version="1"><withdrawal turn="3" side="red"/></use>)",
         "No game lasts until turn 3"},
        {R"(<use kit="victory" version="1"/>)",
         R"(<use kit="arrivals" version="1"><set replacement-phases="blue-move"/>)"
         R"(<replacements side="red" points="1" at="west"/></use>)",
         "Red has no phase in which to take replacements"},
        {R"(at="0505"/></scenario>)",
         R"(at="reserve"/></scenario><use kit="arrivals" version="1">)"
         R"(<set phases="blue-move"/><area box="reserve" at="west"/></use>)",
         "r can never leave"},
        {R"(<use kit="victory" version="1"/>)", R"(<use kit="overruns" version="1"><set phases="blue-move" least="5-2"/></use>)",
         "lies between two columns"},
        {R"(<row key="4-6">)", R"(<row key="4-11"><cell>NE</cell><cell>DR</cell><cell>DE</cell></row><row key="12">)",
         "and the dice to 6", R"(<use kit="combat")"},
        {R"(<use kit="victory" version="1"/>)",
         R"(<use kit="command-radius" version="1"><set phases="blue-move"/>)"
         R"(</use>)",
         "Nobody gives commands"},
        {R"(<use kit="victory" version="1"/>)",
         R"(<use kit="command-radius" version="1"><set phases="blue-move"/>)"
         R"(<leader><where has="arm=horse"/></leader></use>)",
         "These leaders have no radius"},
        {R"(<use kit="victory" version="1"/>)",
         R"(<use kit="command-radius" version="1"><set phases="blue-move"/>)"
         R"(<leader radius="2"/></use>)",
         "Every counter is a leader"},
        {R"(<use kit="victory" version="1"/>)",
         R"(<use kit="command-radius" version="1"><set phases="blue-move"/>)"
         R"(<leader radius="2" linked="true"><where has="arm=horse"/></leader></use>)",
         "No leader ranks above these"},
        {R"(<use kit="victory" version="1"/>)", R"(<use kit="zones-of-control" version="1"><disengaging/></use>)",
         "No unit is locked in a zone"},
        {"<modifier shift=", R"(<spending pool="air" shift="1"/><modifier shift=)", "No side gets points called air"},
        {"<modifier shift=", R"(<allotment side="red" pool="air" points="1"/><modifier shift=)", "cannot be spent"},
        {"<modifier shift=", R"(<allotment side="red" pool="air" points="1"/><spending pool="air"/><modifier shift=)",
         "These points change nothing"},
        {R"(chart="results")", R"(chart="results" digits="true")", "Tens and units need two dice", R"(<use kit="combat")"},
        {R"(chart="results")", R"(chart="results" by="dice")", "Nothing picks among the columns", R"(<use kit="combat")"},
        {"retreat 1", "retreat d20", "cannot be read"},
        {"<modifier id=", R"(<ban prohibited="true"><where in-zone="true"/></ban><modifier id=)", "cannot hang on a zone"},
        {"retreat 1", "disrupt", "A unit that is disrupted never recovers"},
        {R"(<use kit="victory" version="1"/>)",
         R"(<use kit="victory" version="1"><set of="blue"/><objective places="west" points="2"/>)"
         R"(<level name="Win" at-least="3" winner="blue"/></use>)",
         "Blue can score 2 at most"},
        {R"(<use kit="victory" version="1"/>)",
         R"(<kind id="men"/><use kit="leaders" version="1"><set kinds="unit" strength="strength" troops="men"/></use>)",
         "The kind men has no strength"},
        {R"(<terrain id="lake")", R"(<terrain id="tarn" name="Mere")", "The terrain Mere has no cost", "<chart id=\"terrain\""},
        {R"(key="DR")", R"(key="DR" defender-becomes="strength")", "which is not a yes or no", "<place counter=\"a\""},
        {R"(in="west"/>)", R"(long-range="true"/>)", "No unit fires from a distance"},
        {R"(<use kit="victory" version="1"/>)",
         R"(<use kit="victory" version="1"><sudden-death winner="red" running="2"><where turn="2"/></sudden-death></use>)",
         "Turns running are counted as each ends"},
        {R"(<use kit="victory" version="1"/>)",
         R"(<use kit="command-radius" version="1"><set phases="blue-move"/>)"
         R"(<leader radius="2"><where has="arm=horse"/></leader></use>)",
         "Red has no phase in which its command"},
    };
    Scratch scratch;
    CHECK(lint(scratch.write("module.xml", small_game), {}).empty());
    for (const auto& slip : slips) {
        const auto text = replaced(std::string(small_game), slip.from, slip.to);
        const auto blamed = slip.line.empty() ? small_game.find(slip.from) : text.find(slip.line);
        const auto place = fmt::format("module.xml:{}:", 1 + std::ranges::count(text.substr(0, blamed), '\n'));
        Words report;
        for (const auto& fault : lint(scratch.write("module.xml", text), {}))
            report.push_back(to_string(fault));
        CAPTURE(slip.to, place, report);
        CHECK(std::ranges::any_of(report,
                                  [&](const auto& line) { return line.find(place) != npos && line.find(slip.message) != npos; }));
        CHECK_THAT(join(report, "\n"),
                   !Catch::Contains(".lua") && !Catch::Contains("script") && !Catch::Contains("Provost's kits"));
    }
}

TEST_CASE("Lint finds a diagonal step that gets past a river")
{
    const auto faults_with = [](std::string_view edges) {
        Scratch scratch;
        const auto squares = replaced(std::string(small_game), "<hex-grid", R"(<square-grid diagonals="true")");
        return lint(scratch.write("module.xml", replaced(squares, "0401/0501", edges)), {});
    };
    CHECK(faults_with("0401/0501").empty());
    CHECK(faults_with("0401/0501 0402/0502 0401/0502 0402/0501").empty());
    const auto faults = faults_with("0401/0501 0402/0502");
    REQUIRE(faults.size() == 1);
    CHECK(faults[0].message == "The diagonal step 0401/0502 cuts a corner of river, and so ignores it.");
}
