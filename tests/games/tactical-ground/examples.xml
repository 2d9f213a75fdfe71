<?xml version="1.0" encoding="UTF-8"?>
<part>
  <chart id="me-odds" name="Melee">
    <columns><key>1-2</key><key>1-1</key><key>2-1</key></columns>
    <row key="0-1"><cell>X/-</cell><cell>1R/-</cell><cell>-</cell></row>
    <row key="2"><cell>1/-</cell><cell>M/M</cell><cell>-/R</cell></row>
    <row key="3"><cell>1/-</cell><cell>1/1</cell><cell>-/R</cell></row>
    <row key="4"><cell>-</cell><cell>-/R</cell><cell>-/1R</cell></row>
    <row key="5"><cell>-/1</cell><cell>-/1</cell><cell>-/X</cell></row>
    <row key="6+"><cell>R/R</cell><cell>-/1R</cell><cell>-/X</cell></row>
  </chart>

  <chart id="me-difference" name="Melee by Difference">
    <columns><key>-1 or less</key><key>0-1</key><key>2+</key></columns>
    <row key="1-6"><cell>1/-</cell><cell>-</cell><cell>-/1</cell></row>
  </chart>

  <chart id="me-strength" name="Melee by Strength">
    <columns><key>1-3</key><key>4+</key></columns>
    <row key="1-3"><cell>-</cell><cell>1</cell></row>
    <row key="4-6"><cell>1</cell><cell>1R</cell></row>
  </chart>

  <chart id="me-percent" name="Men Lost in Melee">
    <columns><key>Attacker</key><key>Defender</key></columns>
    <row key="1-3"><cell>5</cell><cell>2</cell></row>
    <row key="4-6"><cell>10</cell><cell>8</cell></row>
  </chart>

  <use kit="melee" version="1">
    <set phases="blue-combat red-combat" strength="attack" chart="me-odds"/>
  </use>

  <example name="At 1-1 a 3 costs each side a step" phase="blue-combat">
    <setup>put { b1 = "0505", r1 = "0506" }</setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [3] => attack=4 defence=4 odds=1:1 attacker=1 defender=1 outcome=repulsed
    </moves>
    <assert>piece("b1").reduced and piece("r1").reduced</assert>
    <assert>not piece("b1").disrupted</assert>
    <assert>not pending()</assert>
  </example>

  <example name="A beaten defender retreats, and the attacker may advance" phase="blue-combat">
    <setup>put { b1 = "0505", r1 = "0506" }</setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [4] => outcome=carried
      red: retreat 0507 r1
      blue: take-hex b1
    </moves>
    <assert>piece("r1").at == space("0507")</assert>
    <assert>piece("b1").at == space("0506")</assert>
  </example>

  <example name="A beaten attacker carries nothing" phase="blue-combat">
    <setup>put { b3 = "0505", r1 = "0506" }</setup>
    <moves>
      blue: melee 0506 b3
      blue: resolve [6] => odds=1:2 outcome=repulsed
    </moves>
    <assert>not pending()</assert>
  </example>

  <example name="A hex is carried when its defenders are destroyed" phase="blue-combat">
    <setup>put { b1 = "0505", r3 = "0506" }</setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [5] => odds=2:1 outcome=carried
      blue: decline
    </moves>
    <assert>piece("r3").eliminated</assert>
  </example>

  <example name="A key may make both sides check" phase="blue-combat">
    <setup>put { b1 = "0505", r1 = "0506" }</setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [2]
      blue: morale b1 [1]
      red: morale r1 [1]
    </moves>
  </example>

  <example name="Defenders may have a factor of their own" phase="blue-combat">
    <use kit="melee" amends="true">
      <set defence="defence"/>
    </use>
    <setup>put { b1 = "0505", rt = "0506" }</setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [3] => defence=3
    </moves>
  </example>

  <example name="Two dice" phase="blue-combat">
    <use kit="melee" amends="true">
      <set dice="2"/>
    </use>
    <setup>put { b1 = "0505", r1 = "0506" }</setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [2 3] => attacker=0 defender=1 outcome=repulsed
    </moves>
  </example>

  <example name="The highest face may count as 0" phase="blue-combat">
    <use kit="melee" amends="true">
      <set faces="10" zero="true"/>
    </use>
    <setup>put { b1 = "0505", r1 = "0506" }</setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [10] => attacker=1
    </moves>
  </example>

  <example name="The difference may give the column" phase="blue-combat">
    <use kit="melee" amends="true">
      <set by="difference" chart="me-difference"/>
    </use>
    <setup>put { bt = "0505", r1 = "0506" }</setup>
    <moves>
      blue: melee 0506 bt
      blue: resolve [1] => column=2+ defender=1
    </moves>
  </example>

  <example name="Each side may roll under the strength of the other" phase="blue-combat">
    <use kit="melee" amends="true">
      <set by="strength" chart="me-strength"/>
    </use>
    <setup>put { b1 = "0505", r3 = "0506" }</setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [3 1] => attacker=0 defender=1
    </moves>
  </example>

  <example name="Or lose a percentage of it, and the greater loss is beaten" phase="blue-combat">
    <use kit="casualties" amends="true">
      <set men="men"/>
    </use>
    <use kit="melee" amends="true">
      <set by="percent" chart="me-percent" strength="men" attacker-column="Attacker" defender-column="Defender" won="losses"/>
    </use>
    <setup>
      put { b1 = "0505", r1 = "0506" }
      piece("b1").men = 300
    </setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [1 4] => attacker=20 defender=24 outcome=carried
    </moves>
  </example>

  <example name="Equal losses beat nobody" phase="blue-combat">
    <use kit="melee" amends="true">
      <set won="losses"/>
    </use>
    <setup>put { b1 = "0505", r1 = "0506" }</setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [3] => outcome=repulsed
    </moves>
  </example>

  <example name="The loser may be disrupted, and check morale" phase="blue-combat">
    <use kit="melee" amends="true">
      <set disrupts="loser" check="true"/>
    </use>
    <setup>put { b1 = "0505", r1 = "0506" }</setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [3]
      blue: morale b1 [1]
    </moves>
    <assert>piece("b1").disrupted</assert>
    <assert>not piece("r1").disrupted</assert>
  </example>

  <example name="Or all are disrupted" phase="blue-combat">
    <use kit="melee" amends="true">
      <set disrupts="all"/>
    </use>
    <setup>put { b1 = "0505", r1 = "0506" }</setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [3]
    </moves>
    <assert>piece("b1").disrupted and piece("r1").disrupted</assert>
  </example>

  <example name="No attack on an empty hex" phase="blue-combat" breaks="melee.attacking">
    <setup>put { b1 = "0505" }</setup>
    <moves>blue: melee 0506 b1</moves>
  </example>

  <example name="Nor from two hexes off" phase="blue-combat" breaks="melee.attacking">
    <setup>put { b1 = "0504", r1 = "0506" }</setup>
    <moves>blue: melee 0506 b1</moves>
  </example>

  <example name="Nor by a marker" phase="blue-combat" breaks="melee.attacking">
    <setup>put { depot = "0505", r1 = "0506" }</setup>
    <moves>blue: melee 0506 depot</moves>
  </example>

  <example name="A unit attacks once in a turn" phase="blue-move" breaks="melee.attacking">
    <use kit="melee" amends="true">
      <set phases="blue-move blue-combat"/>
    </use>
    <setup>put { b1 = "0505", r1 = "0506" }</setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [5]
      blue: end-phase
      blue: melee 0506 b1
    </moves>
  </example>

  <example name="Or once in each phase" phase="blue-move">
    <use kit="melee" amends="true">
      <set phases="blue-move blue-combat" once="phase"/>
    </use>
    <setup>put { b1 = "0505", r1 = "0506" }</setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [5]
      blue: end-phase
      blue: melee 0506 b1
    </moves>
  </example>

  <example name="A hex may be attacked only once" phase="blue-combat" breaks="melee.hex-once">
    <use kit="melee" amends="true">
      <set hex-once="true"/>
    </use>
    <setup>put { b1 = "0505", b2 = "0505", r1 = "0506" }</setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [5]
      blue: melee 0506 b2
    </moves>
  </example>

  <example name="A unit may attack only to its front" phase="blue-combat" breaks="melee.front">
    <use kit="melee" amends="true">
      <set front="true"/>
    </use>
    <setup>put { b1 = "0505", r1 = "0506" }</setup>
    <moves>blue: melee 0506 b1</moves>
  </example>

  <example name="Some units may not attack" phase="blue-combat" breaks="melee.ban-guns">
    <use kit="melee" amends="true">
      <ban id="guns"><where has="arm=artillery"/></ban>
    </use>
    <setup>put { bg = "0505", r1 = "0506" }</setup>
    <moves>blue: melee 0506 bg</moves>
  </example>

  <example name="Nobody attacks across a river" phase="blue-combat" breaks="melee.terrain">
    <setup>put { b1 = "0610", r1 = "0710" }</setup>
    <moves>blue: melee 0710 b1</moves>
  </example>

  <example name="Nor retreats across one" phase="blue-combat" breaks="melee.terrain">
    <setup>put { b1 = "0510", r1 = "0610" }</setup>
    <moves>
      blue: melee 0610 b1
      blue: resolve [4]
      red: retreat 0710 r1
    </moves>
  </example>

  <example name="A multiplier is asked of each unit, and a percentage of the side" phase="blue-combat">
    <use kit="melee" amends="true">
      <modifier times="x2"><where has="arm=tank"/></modifier>
      <modifier percent="50"><where who="attacker" has="arm=tank"/></modifier>
      <modifier role="defender" percent="-50"/>
    </use>
    <setup>put { b1 = "0505", bt = "0605", r1 = "0506" }</setup>
    <moves>
      blue: melee 0506 b1 bt
      blue: resolve [3] => attack=24 defence=2
    </moves>
  </example>

  <example name="An attack uphill may lose a column" phase="blue-combat">
    <use kit="melee" amends="true">
      <modifier role="defender" shift="1" uphill="true"/>
    </use>
    <setup>
      put { b1 = "0505", r1 = "0506" }
      space("0506").elevation = 1
    </setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [4] => odds=1:2 outcome=repulsed
    </moves>
  </example>

  <example name="On the level it does not" phase="blue-combat">
    <use kit="melee" amends="true">
      <modifier role="defender" shift="1" uphill="true"/>
    </use>
    <setup>put { b1 = "0505", r1 = "0506" }</setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [3] => odds=1:1
    </moves>
  </example>

  <example name="One from the rear may add to the roll" phase="blue-combat">
    <use kit="melee" amends="true">
      <modifier die="1" from="rear"/>
      <modifier die="-2" from="flank"/>
    </use>
    <setup>
      put { b1 = "0505", r1 = "0506" }
      piece("r1").facing = "s"
    </setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [3] => attacker=0 outcome=carried
    </moves>
  </example>

  <example name="Defenders fire first at the largest attacker, once in a turn" phase="blue-combat" variants="fire">
    <use kit="melee" amends="true">
      <set defensive-fire="1/2"/>
    </use>
    <setup>put { b1 = "0505", b3 = "0505", b2 = "0605", r1 = "0506" }</setup>
    <moves>
      blue: melee 0506 b3 b1
      red: defensive-fire r1 b1 [6] => value=2 losses=1
      blue: resolve [3] => attack=4
      blue: melee 0506 b2
      blue: resolve [1]
    </moves>
  </example>

  <example name="An attacker that routs drops out" phase="blue-combat" variants="fire">
    <use kit="melee" amends="true">
      <set defensive-fire="1/2"/>
    </use>
    <use kit="morale" amends="true">
      <set over="routs"/>
    </use>
    <setup>put { b1 = "0505", r1 = "0506" }</setup>
    <moves>
      blue: melee 0506 b1
      red: defensive-fire r1 b1 [4]
      blue: morale b1 [6]
    </moves>
    <assert>not pending()</assert>
  </example>

  <example name="The owner may choose the target" phase="blue-combat" variants="fire">
    <use kit="melee" amends="true">
      <set defensive-fire="1/2" target="chosen"/>
    </use>
    <setup>put { b1 = "0505", b3 = "0505", r1 = "0506" }</setup>
    <moves>
      blue: melee 0506 b3 b1
      red: defensive-fire r1 b3 [6]
      blue: resolve [3] => attack=4
    </moves>
  </example>

  <example name="It must be an attacker" phase="blue-combat" variants="fire" breaks="melee.defensive-fire">
    <use kit="melee" amends="true">
      <set defensive-fire="1/2" target="chosen"/>
    </use>
    <setup>put { b1 = "0505", b2 = "0505", r1 = "0506" }</setup>
    <moves>
      blue: melee 0506 b1
      red: defensive-fire r1 b2 [1]
    </moves>
  </example>

  <example name="A retreat is one hex" phase="blue-combat" breaks="melee.retreat">
    <setup>put { b1 = "0505", r1 = "0506" }</setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [4] => outcome=carried
      red: retreat 0508 r1
    </moves>
  </example>

  <example name="Only the beaten go" phase="blue-combat" breaks="melee.retreat">
    <setup>put { b1 = "0505", r1 = "0506", r2 = "0508" }</setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [4] => outcome=carried
      red: retreat 0507 r1 r2
    </moves>
  </example>

  <example name="It enters no zone of control" phase="blue-combat" breaks="melee.zones">
    <setup>put { b1 = "0505", r1 = "0506" }</setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [4] => outcome=carried
      red: retreat 0605 r1
    </moves>
  </example>

  <example name="So a unit that is surrounded is eliminated" phase="blue-combat">
    <setup>put { b1 = "0505", r1 = "0506", b2 = "0508", b3 = "0706", b4 = "0407" }</setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [4] => outcome=carried
      blue: decline
    </moves>
    <assert>piece("r1").eliminated</assert>
  </example>

  <example name="Unless it may" phase="blue-combat">
    <use kit="melee" amends="true">
      <set into-zones="true"/>
    </use>
    <setup>put { b1 = "0505", r1 = "0506", b2 = "0508", b3 = "0706", b4 = "0407" }</setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [4] => outcome=carried
      red: retreat 0507 r1
    </moves>
  </example>

  <example name="An enemy marker does not bar it" phase="blue-combat">
    <setup>put { b1 = "0505", r1 = "0506", depot = "0507" }</setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [4] => outcome=carried
      red: retreat 0507 r1
    </moves>
  </example>

  <example name="Or it does" phase="blue-combat" breaks="melee.retreat">
    <use kit="melee" amends="true">
      <set any-counter="true"/>
    </use>
    <setup>put { b1 = "0505", r1 = "0506", depot = "0507" }</setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [4] => outcome=carried
      red: retreat 0507 r1
    </moves>
  </example>

  <example name="The hex must have room" phase="blue-combat" breaks="melee.together">
    <setup>put { b1 = "0505", r1 = "0506", r2 = "0507", r3 = "0507" }</setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [4] => outcome=carried
      red: retreat 0507 r1
    </moves>
  </example>

  <example name="Nobody is left behind" phase="blue-combat" breaks="melee.together">
    <setup>put { b1 = "0505", r3 = "0506", r4 = "0506", r2 = "0507" }</setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [4] => outcome=carried
      red: retreat 0507 r3
    </moves>
  </example>

  <example name="Or part of the stack goes where all cannot" phase="blue-combat">
    <use kit="melee" amends="true">
      <set in-part="true"/>
    </use>
    <setup>put { b1 = "0505", r3 = "0506", r4 = "0506", r2 = "0507" }</setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [4] => outcome=carried
      red: retreat 0507 r3
    </moves>
    <assert>piece("r4").eliminated</assert>
  </example>

  <example name="Some counters go along" phase="red-combat">
    <use kit="melee" amends="true">
      <set followers="marker"/>
    </use>
    <setup>put { r1 = "0505", b1 = "0506", depot = "0506" }</setup>
    <moves>
      red: melee 0506 r1
      red: resolve [4]
      blue: retreat 0507 b1
    </moves>
    <assert>piece("depot").at == space("0507")</assert>
  </example>

  <example name="Guns that never retreat are overrun" phase="blue-combat">
    <use kit="melee" amends="true">
      <stand><where has="arm=artillery"/></stand>
    </use>
    <setup>put { b1 = "0505", r3 = "0506", rg = "0506" }</setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [4] => outcome=carried
      red: retreat 0507 r3
      blue: take-hex b1
    </moves>
    <assert>piece("rg").eliminated</assert>
  </example>

  <example name="Only attackers advance" phase="blue-combat" breaks="melee.advance">
    <setup>put { b1 = "0505", b2 = "0505", r1 = "0506" }</setup>
    <moves>
      blue: melee 0506 b1
      blue: resolve [4] => outcome=carried
      red: retreat 0507 r1
      blue: take-hex b2
    </moves>
  </example>

  <example name="They keep to the stacking limit" phase="blue-combat" breaks="melee.advance">
    <setup>put { b1 = "0505", b2 = "0505", r1 = "0506", b3 = "0605" }</setup>
    <moves>
      blue: melee 0506 b1 b2 b3
      blue: resolve [5]
      blue: take-hex b1 b2 b3
    </moves>
  </example>

  <example name="The first named may have to advance" phase="blue-combat">
    <use kit="melee" amends="true">
      <set advance="first"/>
    </use>
    <setup>put { b1 = "0505", b2 = "0505", r1 = "0506" }</setup>
    <moves>
      blue: melee 0506 b2 b1
      blue: resolve [5]
    </moves>
    <assert>piece("b2").at == space("0506")</assert>
    <assert>piece("b1").at == space("0505")</assert>
  </example>

  <example name="Or all that fit" phase="blue-combat">
    <use kit="melee" amends="true">
      <set advance="all"/>
    </use>
    <setup>put { b1 = "0505", b2 = "0505", r1 = "0506", b3 = "0605" }</setup>
    <moves>
      blue: melee 0506 b3 b2 b1
      blue: resolve [5]
    </moves>
    <assert>piece("b3").at == space("0506")</assert>
    <assert>piece("b2").at == space("0506")</assert>
    <assert>piece("b1").at == space("0505")</assert>
  </example>

  <example name="Or nobody" phase="blue-combat">
    <use kit="melee" amends="true">
      <set advance="none"/>
    </use>
    <setup>put { b1 = "0505", b2 = "0505", r1 = "0506" }</setup>
    <moves>
      blue: melee 0506 b2 b1
      blue: resolve [5]
    </moves>
    <assert>not pending()</assert>
    <assert>piece("b2").at == space("0505")</assert>
  </example>

  <example name="Defenders who choose fire in any order" phase="blue-combat" variants="fire">
    <use kit="melee" amends="true">
      <set defensive-fire="1" target="chosen"/>
    </use>
    <setup>put { b1 = "0505", r1 = "0506", r2 = "0506" }</setup>
    <moves>
      blue: melee 0506 b1
      red: defensive-fire r2 b1 [1]
      red: defensive-fire r1 b1 [1]
      blue: resolve [4]
    </moves>
  </example>

  <example name="They decline once for all" phase="blue-combat" variants="fire">
    <use kit="melee" amends="true">
      <set defensive-fire="1" target="chosen"/>
    </use>
    <setup>put { b1 = "0505", r1 = "0506", r2 = "0506" }</setup>
    <moves>
      blue: melee 0506 b1
      red: decline
      blue: resolve [4]
    </moves>
  </example>

  <example name="None fires twice" phase="blue-combat" variants="fire" breaks="melee.defensive-fire">
    <use kit="melee" amends="true">
      <set defensive-fire="1" target="chosen"/>
    </use>
    <setup>put { b1 = "0505", r1 = "0506", r2 = "0506" }</setup>
    <moves>
      blue: melee 0506 b1
      red: defensive-fire r2 b1 [1]
      red: defensive-fire r2 b1 [1]
    </moves>
  </example>

  <example name="A routed unit does not attack" phase="blue-combat" breaks="melee.attacking">
    <setup>
      put { b1 = "0505", r1 = "0506" }
      piece("b1").routed = true
    </setup>
    <moves>blue: melee 0506 b1</moves>
  </example>

  <example name="Nor does a unit attack ground from which it is banned" phase="blue-combat" breaks="melee.terrain">
    <use kit="movement" amends="true">
      <ban><where has="arm=artillery" in="woods"/></ban>
    </use>
    <setup>put { bg = "0209", r1 = "0210" }</setup>
    <moves>blue: melee 0210 bg</moves>
  </example>

  <example name="A retreat that nobody asked for eliminates nobody" phase="blue-combat" breaks="provost/decision">
    <setup>put { b1 = "0505", b2 = "0505" }</setup>
    <moves>blue: retreat 0504 b1</moves>
    <assert>not piece("b2").eliminated</assert>
  </example>
</part>
