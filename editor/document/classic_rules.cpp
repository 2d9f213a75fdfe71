#include "editor/document/classic_rules.hpp"

#include <fmt/core.h>

namespace provost::editor {
namespace {

constexpr std::string_view classic_xml = R"xml(<part>
  <chart id="terrain" name="Terrain Effects" row-heading="Terrain">
    <columns><key>Movement</key><key>Combat</key></columns>
    <row key="Clear"><cell>1</cell><cell>no effect</cell></row>
    <row key="Woods"><cell>2</cell><cell>no effect</cell></row>
    <row key="Hills"><cell>2</cell><cell>defender doubled</cell></row>
    <row key="Town"><cell>1</cell><cell>defender doubled</cell></row>
    <row key="Lake"><cell>P</cell><cell>P</cell></row>
    <row key="River"><cell>+1</cell><cell>defender doubled</cell></row>
    <row key="Road"><cell>1</cell><cell>no effect</cell></row>
  </chart>
  <chart id="results" name="Combat Results" row-heading="Die" column-heading="Odds">
    <columns><key>1:3</key><key>1:2</key><key>1:1</key><key>2:1</key><key>3:1</key><key>4:1</key><key>5:1</key></columns>
    <row key="1"><cell>AE</cell><cell>AE</cell><cell>AE</cell><cell>AR</cell><cell>NE</cell><cell>EX</cell><cell>DR</cell></row>
    <row key="2"><cell>AE</cell><cell>AE</cell><cell>AR</cell><cell>NE</cell><cell>EX</cell><cell>DR</cell><cell>DR</cell></row>
    <row key="3"><cell>AE</cell><cell>AR</cell><cell>NE</cell><cell>EX</cell><cell>DR</cell><cell>DR</cell><cell>DE</cell></row>
    <row key="4"><cell>AR</cell><cell>AR</cell><cell>EX</cell><cell>DR</cell><cell>DR</cell><cell>DE</cell><cell>DE</cell></row>
    <row key="5"><cell>AR</cell><cell>NE</cell><cell>DR</cell><cell>DR</cell><cell>DE</cell><cell>DE</cell><cell>DE</cell></row>
    <row key="6"><cell>NE</cell><cell>DR</cell><cell>DR</cell><cell>DE</cell><cell>DE</cell><cell>DE</cell><cell>DE</cell></row>
  </chart>
  <use kit="movement" version="1">
    <set phases="{0}-move {1}-move" allowance="movement" chart="terrain" roads="road" minimum="true"/>
  </use>
  <use kit="zones-of-control" version="1"/>
  <use kit="stacking" version="1"><set limit="2" phases="{0}-move {1}-move"/></use>
  <use kit="combat" version="1">
    <set phases="{0}-combat {1}-combat" attack="strength" defence="strength" chart="results" terrain="terrain" terrain-column="Combat"/>
  </use>
  <use kit="results" version="1">
    <result key="AE" attacker="eliminate"/>
    <result key="AR" attacker="retreat 1"/>
    <result key="EX" attacker="match" defender="eliminate"/>
    <result key="DR" defender="retreat 1"/>
    <result key="DE" defender="eliminate"/>
  </use>
  <use kit="victory" version="1"><loss per="strength"/></use>
  <use kit="by-hand" version="1"/>
</part>)xml";

} // namespace

std::vector<Element> classic_rules(const Words& sides)
{
    Faults faults;
    auto document = parse_xml(fmt::format(classic_xml, sides.at(0), sides.at(1)), "classic rules", faults);
    faults.refuse_if_blocking();
    return document.value_or(Document{}).root.children;
}

} // namespace provost::editor
