<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- A unit in 0503 controls 0502, 0602, 0603, 0504, 0403 and 0402. -->
  <example name="A unit may enter an enemy zone" phase="blue-move">
    <setup>put { b1 = "0303", r1 = "0503" }</setup>
    <moves>blue: move b1 0403</moves>
  </example>

  <example name="A unit stops in an enemy zone" phase="blue-move" breaks="zones.stop">
    <setup>put { b1 = "0303", r1 = "0503" }</setup>
    <moves>blue: move b1 0403 0404</moves>
  </example>

  <example name="A stack stops in an enemy zone" phase="blue-move" breaks="zones.stop">
    <use kit="movement" amends="true">
      <set stacks="true"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0303", r1 = "0503" }</setup>
    <moves>blue: move-stack b1,b2 0403 0404</moves>
  </example>

  <example name="A unit does not leave the map through an enemy zone" phase="blue-move" breaks="zones.stop">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <exit from="west"/>
    </use>
    <setup>put { b1 = "0102", r1 = "0104" }</setup>
    <moves>blue: exit b1 0103</moves>
  </example>

  <example name="A unit that starts in an enemy zone may leave the map" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <exit from="west"/>
    </use>
    <setup>put { b1 = "0103", r1 = "0104" }</setup>
    <moves>blue: exit b1</moves>
  </example>

  <example name="A friendly zone stops nobody" phase="blue-move">
    <setup>put { b1 = "0303", b2 = "0503" }</setup>
    <moves>blue: move b1 0403 0404</moves>
  </example>

  <example name="A unit may go on through a zone where that is allowed" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set enter="free"/>
    </use>
    <setup>put { b1 = "0303", r1 = "0503" }</setup>
    <moves>blue: move b1 0403 0404</moves>
  </example>

  <example name="A unit may leave a zone and enter another" phase="blue-move">
    <setup>put { b1 = "0403", r1 = "0503" }</setup>
    <moves>blue: move b1 0404 0504</moves>
  </example>

  <example name="A unit may go straight from zone to zone" phase="blue-move">
    <setup>put { b1 = "0403", r1 = "0503" }</setup>
    <moves>blue: move b1 0504</moves>
  </example>

  <example name="It may cost more to enter a zone" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set enter-cost="2"/>
    </use>
    <setup>put { b1 = "0303", r1 = "0503" }</setup>
    <assert>value("step-cost", piece("b1"), space("0303"), space("0403")) == 3</assert>
    <assert>value("step-cost", piece("b1"), space("0403"), space("0303")) == 1</assert>
  </example>

  <example name="It may cost more to leave a zone" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set leave-cost="2"/>
    </use>
    <setup>put { b1 = "0303", r1 = "0503" }</setup>
    <assert>value("step-cost", piece("b1"), space("0303"), space("0403")) == 1</assert>
    <assert>value("step-cost", piece("b1"), space("0403"), space("0303")) == 3</assert>
  </example>

  <example name="A step from zone to zone pays all three costs" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set enter-cost="1" leave-cost="2" between-cost="4"/>
    </use>
    <setup>put { b1 = "0303", r1 = "0503" }</setup>
    <assert>value("step-cost", piece("b1"), space("0403"), space("0504")) == 8</assert>
    <assert>value("step-cost", piece("b1"), space("0303"), space("0403")) == 2</assert>
    <assert>value("step-cost", piece("b1"), space("0403"), space("0303")) == 3</assert>
  </example>

  <example name="A unit may enter a zone that locks it" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set leave="never"/>
    </use>
    <setup>put { b1 = "0303", r1 = "0503" }</setup>
    <moves>blue: move b1 0403</moves>
  </example>

  <example name="A locked unit does not move" phase="blue-move" breaks="zones.locked">
    <use kit="zones-of-control" amends="true">
      <set leave="never"/>
    </use>
    <setup>put { b1 = "0403", r1 = "0503" }</setup>
    <moves>blue: move b1 0303</moves>
  </example>

  <example name="A locked stack does not move" phase="blue-move" breaks="zones.locked">
    <use kit="zones-of-control" amends="true">
      <set leave="never"/>
    </use>
    <use kit="movement" amends="true">
      <set stacks="true"/>
    </use>
    <setup>put { b1 = "0403", b2 = "0403", r1 = "0503" }</setup>
    <moves>blue: move-stack b1,b2 0303</moves>
  </example>

  <example name="A locked unit does not leave the map" phase="blue-move" breaks="zones.locked">
    <use kit="zones-of-control" amends="true">
      <set leave="never"/>
    </use>
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <exit from="west"/>
    </use>
    <setup>put { b1 = "0103", r1 = "0104" }</setup>
    <moves>blue: exit b1</moves>
  </example>

  <example name="A step from zone to zone may be forbidden" phase="blue-move" breaks="zones.between">
    <use kit="zones-of-control" amends="true">
      <set between="never"/>
    </use>
    <setup>put { b1 = "0403", r1 = "0503" }</setup>
    <moves>blue: move b1 0504</moves>
  </example>

  <example name="Such a step is forbidden to a stack too" phase="blue-move" breaks="zones.between">
    <use kit="zones-of-control" amends="true">
      <set between="never"/>
    </use>
    <use kit="movement" amends="true">
      <set stacks="true"/>
    </use>
    <setup>put { b1 = "0403", b2 = "0403", r1 = "0503" }</setup>
    <moves>blue: move-stack b1,b2 0504</moves>
  </example>

  <example name="A unit may go round by a free hex" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set between="never"/>
    </use>
    <setup>put { b1 = "0403", r1 = "0503" }</setup>
    <moves>blue: move b1 0404 0504</moves>
  </example>

  <example name="A step from zone to zone may take the whole move" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set enter="free" between="whole-move"/>
    </use>
    <setup>put { b1 = "0403", r1 = "0503" }</setup>
    <moves>blue: move b1 0504 => mp=4</moves>
  </example>

  <example name="A unit does not go on after such a step" phase="blue-move" breaks="movement.allowance">
    <use kit="zones-of-control" amends="true">
      <set enter="free" between="whole-move"/>
    </use>
    <setup>put { b1 = "0403", r1 = "0503" }</setup>
    <moves>blue: move b1 0504 0505</moves>
  </example>

  <example name="A unit that has paid to arrive has no whole move left" phase="blue-move" breaks="movement.allowance">
    <use kit="zones-of-control" amends="true">
      <set enter="free" between="whole-move"/>
    </use>
    <setup>
      put { b1 = "0403", r1 = "0503" }
      piece("b1").spent = 1
    </setup>
    <moves>blue: move b1 0504</moves>
  </example>

  <example name="A zone reaches across a river unless that is ruled out" phase="blue-move" breaks="zones.stop">
    <setup>put { b1 = "0609", r1 = "0711" }</setup>
    <moves>blue: move b1 0610 0609</moves>
  </example>

  <example name="A zone may not reach across a river" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set not-across="river"/>
    </use>
    <setup>put { b1 = "0609", r1 = "0711" }</setup>
    <moves>blue: move b1 0610 0611 0612</moves>
  </example>

  <example name="A zone may still reach over a bridge" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set not-across="river" except-across="bridge"/>
    </use>
    <setup>put { r1 = "0711" }</setup>
    <assert>Zones.covers(space("0611"), side("blue"))</assert>
    <assert>not Zones.covers(space("0610"), side("blue"))</assert>
  </example>

  <example name="A zone may not reach into some terrain" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set not-into="woods"/>
    </use>
    <setup>put { r1 = "0409" }</setup>
    <assert>not Zones.covers(space("0310"), side("blue"))</assert>
    <assert>Zones.covers(space("0410"), side("blue"))</assert>
  </example>

  <example name="A zone may not reach out of some terrain" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set not-out-of="town"/>
    </use>
    <setup>put { r1 = "0410", r2 = "0909" }</setup>
    <assert>not Zones.covers(space("0409"), side("blue"))</assert>
    <assert>Zones.covers(space("0910"), side("blue"))</assert>
  </example>

  <example name="A zone may not reach where its unit could not move" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set not-prohibited="true"/>
    </use>
    <use kit="movement" amends="true">
      <class column="Motor"><where has="arm=tank"/></class>
    </use>
    <setup>put { rt = "1009", r1 = "0610" }</setup>
    <assert>not Zones.covers(space("1010"), side("blue"))</assert>
    <assert>Zones.covers(space("1008"), side("blue"))</assert>
    <assert>not Zones.covers(space("0710"), side("blue"))</assert>
  </example>

  <example name="A zone does not reach where a ban keeps the unit out" phase="blue-move">
    <use kit="movement" amends="true">
      <ban prohibited="true"><where has="arm=tank" in="woods"/></ban>
    </use>
    <use kit="zones-of-control" amends="true">
      <set not-prohibited="true"/>
    </use>
    <setup>put { rt = "0209" }</setup>
    <assert>not Zones.covers(space("0210"), side("blue"))</assert>
    <assert>Zones.covers(space("0208"), side("blue"))</assert>
  </example>

  <example name="That of a unit which is not banned does" phase="blue-move">
    <use kit="movement" amends="true">
      <ban prohibited="true"><where has="arm=tank" in="woods"/></ban>
    </use>
    <use kit="zones-of-control" amends="true">
      <set not-prohibited="true"/>
    </use>
    <setup>put { r1 = "0209" }</setup>
    <assert>Zones.covers(space("0210"), side("blue"))</assert>
  </example>

  <example name="Nor does a zone reach across a hexside that a ban closes" phase="blue-move">
    <use kit="movement" amends="true">
      <ban prohibited="true"><where across="stream"/></ban>
    </use>
    <use kit="zones-of-control" amends="true">
      <set not-prohibited="true"/>
    </use>
    <setup>put { r1 = "0809" }</setup>
    <assert>not Zones.covers(space("0909"), side("blue"))</assert>
    <assert>Zones.covers(space("0808"), side("blue"))</assert>
  </example>

  <example name="A ban on moving alone leaves a zone as it is" phase="blue-move">
    <use kit="movement" amends="true">
      <ban><where has="arm=tank" in="woods"/></ban>
    </use>
    <use kit="zones-of-control" amends="true">
      <set not-prohibited="true"/>
    </use>
    <setup>put { rt = "0209" }</setup>
    <assert>Zones.covers(space("0210"), side("blue"))</assert>
  </example>

  <example name="No unit attacks where a ban keeps it out" phase="blue-combat" breaks="combat.adjacent">
    <use kit="movement" amends="true">
      <ban prohibited="true"><where has="arm=tank" in="woods"/></ban>
    </use>
    <use kit="combat" amends="true">
      <set not-prohibited="true"/>
    </use>
    <setup>put { bt = "0209", r3 = "0210" }</setup>
    <moves>blue: attack r3 bt [1]</moves>
  </example>

  <example name="Where it may attack there, it does not advance" phase="blue-combat" breaks="results.advance">
    <use kit="movement" amends="true">
      <ban prohibited="true"><where has="arm=tank" in="woods"/></ban>
    </use>
    <setup>put { bt = "0209", b1 = "0209", r3 = "0210" }</setup>
    <moves>
      blue: attack r3 bt b1 [6]
      blue: advance bt 0210
    </moves>
  </example>

  <example name="A unit that is not banned does" phase="blue-combat">
    <use kit="movement" amends="true">
      <ban prohibited="true"><where has="arm=tank" in="woods"/></ban>
    </use>
    <setup>put { bt = "0209", b1 = "0209", r3 = "0210" }</setup>
    <moves>
      blue: attack r3 bt b1 [6]
      blue: advance b1 0210
    </moves>
  </example>

  <example name="No unit retreats where a ban keeps it out" phase="blue-combat" breaks="results.retreat">
    <use kit="movement" amends="true">
      <ban prohibited="true"><where has="arm=tank" in="woods"/></ban>
    </use>
    <setup>put { b1 = "0208", rt = "0209" }</setup>
    <moves>
      blue: attack rt b1 [4]
      red: retreat rt 0210
    </moves>
  </example>

  <example name="A ban on moving alone bars no retreat" phase="blue-combat">
    <use kit="movement" amends="true">
      <ban><where has="arm=tank" in="woods"/></ban>
    </use>
    <setup>put { b1 = "0208", rt = "0209" }</setup>
    <moves>
      blue: attack rt b1 [4]
      red: retreat rt 0210
    </moves>
  </example>

  <example name="Some units have no zone" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <none><where has="arm=artillery"/></none>
    </use>
    <setup>put { rg = "0503", r1 = "0808" }</setup>
    <assert>not Zones.covers(space("0403"), side("blue"))</assert>
    <assert>Zones.covers(space("0807"), side("blue"))</assert>
  </example>

  <example name="Some units ignore zones" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set enter-cost="1"/>
      <ignore><where has="arm=tank"/></ignore>
    </use>
    <setup>put { bt = "0303", r1 = "0503" }</setup>
    <moves>blue: move bt 0403 0404 => mp=2</moves>
  </example>

  <example name="Such a unit does not carry its stack through a zone" phase="blue-move" breaks="zones.stop">
    <use kit="zones-of-control" amends="true">
      <ignore><where has="arm=tank"/></ignore>
    </use>
    <use kit="movement" amends="true">
      <set stacks="true"/>
    </use>
    <setup>put { bt = "0303", b1 = "0303", r1 = "0503" }</setup>
    <moves>blue: move-stack bt,b1 0403 0404</moves>
  </example>

  <example name="A friend does not negate a zone unless that is said" phase="blue-move" breaks="zones.stop">
    <use kit="zones-of-control" amends="true">
      <set friends-negate="retreat supply"/>
    </use>
    <setup>put { b1 = "0303", r1 = "0503", b2 = "0403" }</setup>
    <moves>blue: move b1 0403 0404</moves>
  </example>

  <example name="A friend may negate a zone for movement" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set friends-negate="movement"/>
    </use>
    <setup>put { b1 = "0303", r1 = "0503", b2 = "0403" }</setup>
    <moves>blue: move b1 0403 0404</moves>
  </example>

  <example name="A unit does not negate a zone for itself" phase="blue-move" breaks="zones.locked">
    <use kit="zones-of-control" amends="true">
      <set leave="never" friends-negate="movement"/>
    </use>
    <setup>put { b1 = "0403", b2 = "0403", r1 = "0503" }</setup>
    <moves>
      blue: move b1 0303
      blue: move b2 0303
    </moves>
  </example>

  <example name="Units that leave together do not negate a zone for each other" phase="blue-move" breaks="zones.locked">
    <use kit="zones-of-control" amends="true">
      <set leave="never" friends-negate="movement"/>
    </use>
    <use kit="movement" amends="true">
      <set stacks="true"/>
    </use>
    <setup>put { b1 = "0403", b2 = "0403", r1 = "0503" }</setup>
    <moves>blue: move-stack b1,b2 0303</moves>
  </example>

  <example name="Nor do they from zone to zone" phase="blue-move" breaks="zones.between">
    <use kit="zones-of-control" amends="true">
      <set between="never" friends-negate="movement"/>
    </use>
    <use kit="movement" amends="true">
      <set stacks="true"/>
    </use>
    <setup>put { b1 = "0403", b2 = "0403", r1 = "0503" }</setup>
    <moves>blue: move-stack b1,b2 0504</moves>
  </example>

  <!-- The attack is at 2-1, and a 3 makes the defender retreat. Blue 2nd Foot controls 0305. -->
  <example name="A unit does not retreat into a zone" phase="blue-combat" breaks="results.retreat">
    <setup>put { b1 = "0303", r3 = "0304", b2 = "0306" }</setup>
    <moves>
      blue: attack r3 b1 [3]
      red: retreat r3 0305
    </moves>
  </example>

  <example name="A retreat into a zone may be free" phase="blue-combat">
    <use kit="zones-of-control" amends="true">
      <set retreat="free"/>
    </use>
    <setup>put { b1 = "0303", r3 = "0304", b2 = "0306" }</setup>
    <moves>
      blue: attack r3 b1 [3]
      red: retreat r3 0305
    </moves>
    <assert>piece("r3").at == space("0305")</assert>
  </example>

  <example name="A retreat into a zone may cost a step" phase="blue-combat">
    <use kit="zones-of-control" amends="true">
      <set retreat="step"/>
    </use>
    <setup>put { b1 = "0303", r3 = "0304", b2 = "0306" }</setup>
    <moves>
      blue: attack r3 b1 [3]
      red: retreat r3 0305
    </moves>
    <assert>piece("r3").eliminated</assert>
  </example>

  <example name="A friend may negate a zone for a retreat" phase="blue-combat">
    <use kit="zones-of-control" amends="true">
      <set friends-negate="retreat"/>
    </use>
    <setup>put { b1 = "0303", r3 = "0304", b2 = "0306", r1 = "0305" }</setup>
    <moves>
      blue: attack r3 b1 [3]
      red: retreat r3 0305
    </moves>
  </example>

  <example name="An advance ignores zones" phase="blue-combat">
    <use kit="results" amends="true">
      <pursuit hexes="3"/>
    </use>
    <setup>put { b1 = "0303", r4 = "0304", r1 = "0505" }</setup>
    <moves>
      blue: attack r4 b1 [6]
      blue: advance b1 0304 0404 0405
    </moves>
  </example>

  <example name="An advance may have to stop in a zone" phase="blue-combat" breaks="results.advance">
    <use kit="zones-of-control" amends="true">
      <set advance="stop"/>
    </use>
    <use kit="results" amends="true">
      <pursuit hexes="3"/>
    </use>
    <setup>put { b1 = "0303", r4 = "0304", r1 = "0505" }</setup>
    <moves>
      blue: attack r4 b1 [6]
      blue: advance b1 0304 0404 0405
    </moves>
  </example>

  <!-- The one line of two hexes from 0301 to the west edge runs through 0201. -->
  <example name="A zone blocks supply" phase="blue-move">
    <use kit="supply" amends="true">
      <set range="2"/>
    </use>
    <setup>put { b1 = "0301", r1 = "0202" }</setup>
    <assert>piece("b1").unsupplied</assert>
  </example>

  <example name="Supply may ignore zones" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set supply="free"/>
    </use>
    <use kit="supply" amends="true">
      <set range="2"/>
    </use>
    <setup>put { b1 = "0301", r1 = "0202" }</setup>
    <assert>not piece("b1").unsupplied</assert>
  </example>

  <example name="A friend does not open a zone to supply unless that is said" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set friends-negate="movement"/>
    </use>
    <use kit="supply" amends="true">
      <set range="2"/>
    </use>
    <setup>put { b1 = "0301", b2 = "0201", r1 = "0202" }</setup>
    <assert>piece("b1").unsupplied</assert>
    <assert>not piece("b2").unsupplied</assert>
  </example>

  <example name="A friend may negate a zone for supply" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set friends-negate="supply"/>
    </use>
    <use kit="supply" amends="true">
      <set range="2"/>
    </use>
    <setup>put { b1 = "0301", b2 = "0201", r1 = "0202" }</setup>
    <assert>not piece("b1").unsupplied</assert>
  </example>

  <example name="A unit with no zone does not block supply next to it" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <none><where has="arm=artillery"/></none>
    </use>
    <use kit="supply" amends="true">
      <set range="2"/>
    </use>
    <setup>put { b1 = "0301", rg = "0202" }</setup>
    <assert>not piece("b1").unsupplied</assert>
  </example>

  <example name="A zone reaches along a connection" phase="blue-move" breaks="zones.stop">
    <setup>put { b1 = "mv-a", r1 = "mv-c" }</setup>
    <moves>blue: move b1 mv-b mv-a</moves>
  </example>

  <example name="A unit ignores the zones in the terrain that is named" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <ignore><where in="woods"/></ignore>
    </use>
    <setup>put { b1 = "0111", r1 = "0209" }</setup>
    <moves>blue: move b1 0210 0211</moves>
  </example>

  <example name="And not those elsewhere, though it starts there" phase="blue-move" breaks="zones.stop">
    <use kit="zones-of-control" amends="true">
      <ignore><where in="woods"/></ignore>
    </use>
    <setup>put { b1 = "0211", r1 = "0412" }</setup>
    <moves>blue: move b1 0312 0311</moves>
  </example>

  <example name="A stack may pay one step to retreat through a zone" phase="blue-combat">
    <use kit="zones-of-control" amends="true">
      <set retreat="stack-step"/>
    </use>
    <setup>put { bt = "0504", b1 = "0504", r1 = "0505", r2 = "0505", b4 = "0507" }</setup>
    <moves>
      blue: attack r1 bt b1 [4]
      red: retreat r1 0506
      red: retreat r2 0506
    </moves>
    <assert>piece("r1").reduced and not piece("r2").reduced</assert>
  </example>

  <example name="No unit enters the hex between two enemies" phase="blue-move" breaks="zones.bonds">
    <use kit="zones-of-control" amends="true">
      <set enter="free" bonds="true"/>
    </use>
    <setup>put { b1 = "0404", r1 = "0503", r2 = "0505" }</setup>
    <moves>blue: move b1 0504</moves>
  </example>

  <example name="Nor does a stack" phase="blue-move" breaks="zones.bonds">
    <use kit="zones-of-control" amends="true">
      <set enter="free" bonds="true"/>
    </use>
    <use kit="movement" amends="true">
      <set stacks="true"/>
    </use>
    <setup>put { b1 = "0404", b2 = "0404", r1 = "0503", r2 = "0505" }</setup>
    <moves>blue: move-stack b1,b2 0504</moves>
  </example>

  <example name="A friend in that hex breaks the bond" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set enter="free" bonds="true"/>
    </use>
    <setup>put { b1 = "0404", b2 = "0504", r1 = "0503", r2 = "0505" }</setup>
    <moves>blue: move b1 0504 0604</moves>
    <assert>piece("b1").at == space("0604")</assert>
  </example>

  <example name="No unit crosses the hexside between two enemies" phase="blue-move" breaks="zones.bonds">
    <use kit="zones-of-control" amends="true">
      <set enter="free" bonds="true"/>
    </use>
    <setup>put { b1 = "0603", r1 = "0504", r2 = "0704" }</setup>
    <moves>blue: move b1 0604</moves>
  </example>

  <example name="The hexes beside that hexside may be entered" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set enter="free" bonds="true"/>
    </use>
    <setup>put { b1 = "0602", r1 = "0504", r2 = "0704" }</setup>
    <moves>blue: move b1 0603</moves>
    <assert>piece("b1").at == space("0603")</assert>
  </example>

  <example name="A unit with no zone forms no bond" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set enter="free" bonds="true"/>
      <none><where has="arm=artillery"/></none>
    </use>
    <setup>put { b1 = "0404", r1 = "0503", rg = "0505" }</setup>
    <moves>blue: move b1 0504</moves>
    <assert>piece("b1").at == space("0504")</assert>
  </example>

  <example name="A unit that ignores zones ignores bonds" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set bonds="true"/>
      <ignore><where has="arm=tank"/></ignore>
    </use>
    <setup>put { bt = "0404", r1 = "0503", r2 = "0505" }</setup>
    <moves>blue: move bt 0504</moves>
    <assert>piece("bt").at == space("0504")</assert>
  </example>

  <example name="No bond closes a town" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set bonds="true" no-bond-in="town"/>
    </use>
    <setup>put { b1 = "0510", r1 = "0409", r2 = "0411" }</setup>
    <moves>blue: move b1 0410</moves>
    <assert>piece("b1").at == space("0410")</assert>
  </example>

  <example name="No retreat enters a bond" phase="blue-combat" breaks="results.retreat">
    <use kit="zones-of-control" amends="true">
      <set bonds="true" retreat="free"/>
    </use>
    <setup>put { b1 = "0404", b2 = "0406", r3 = "0505" }</setup>
    <moves>
      blue: attack r3 b1 [4]
      red: retreat r3 0405
    </moves>
  </example>

  <example name="A retreat may go another way" phase="blue-combat">
    <use kit="zones-of-control" amends="true">
      <set bonds="true" retreat="free"/>
    </use>
    <setup>put { b1 = "0404", b2 = "0406", r3 = "0505" }</setup>
    <moves>
      blue: attack r3 b1 [4]
      red: retreat r3 0605
    </moves>
    <assert>piece("r3").at == space("0605")</assert>
  </example>

  <example name="An advance enters a bond only in its first hex" phase="blue-combat">
    <use kit="zones-of-control" amends="true">
      <set bonds="true"/>
    </use>
    <use kit="results" amends="true">
      <pursuit hexes="2"/>
    </use>
    <setup>put { b1 = "0504", r4 = "0505", r1 = "0404", r2 = "0605" }</setup>
    <moves>
      blue: attack r4 b1 [6]
      blue: advance b1 0505
    </moves>
    <assert>piece("b1").at == space("0505")</assert>
  </example>

  <example name="It does not go on into one" phase="blue-combat" breaks="results.advance">
    <use kit="zones-of-control" amends="true">
      <set bonds="true"/>
    </use>
    <use kit="results" amends="true">
      <pursuit hexes="2"/>
    </use>
    <setup>put { b1 = "0504", r4 = "0505", r1 = "0405", r2 = "0606" }</setup>
    <moves>
      blue: attack r4 b1 [6]
      blue: advance b1 0505 0506
    </moves>
  </example>

  <example name="No supply line enters a bond" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set bonds="true" supply="free"/>
    </use>
    <use kit="supply" amends="true">
      <set range="2"/>
      <source id="blue" side="blue" places="0506"/>
    </use>
    <setup>put { b1 = "0504", r1 = "0404", r2 = "0605" }</setup>
    <assert>piece("b1").unsupplied</assert>
  </example>

  <example name="Two enemies side by side form none" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set bonds="true" supply="free"/>
    </use>
    <use kit="supply" amends="true">
      <set range="2"/>
      <source id="blue" side="blue" places="0506"/>
    </use>
    <setup>put { b1 = "0504", r1 = "0604", r2 = "0605" }</setup>
    <assert>not piece("b1").unsupplied</assert>
  </example>

  <example name="No supply line crosses a bond" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set bonds="true" supply="free"/>
    </use>
    <use kit="supply" amends="true">
      <set range="1"/>
      <source id="blue" side="blue" places="0604"/>
    </use>
    <setup>put { b1 = "0603", r1 = "0504", r2 = "0704" }</setup>
    <assert>piece("b1").unsupplied</assert>
  </example>

  <example name="Friends on both sides of the hexside let it through" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set bonds="true" supply="free"/>
    </use>
    <use kit="supply" amends="true">
      <set range="1"/>
      <source id="blue" side="blue" places="0604"/>
    </use>
    <setup>put { b1 = "0603", b2 = "0604", r1 = "0504", r2 = "0704" }</setup>
    <assert>not piece("b1").unsupplied</assert>
  </example>

  <example name="A supply line may enter one vacant hex in a zone" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set supply="not-twice"/>
    </use>
    <use kit="supply" amends="true">
      <set range="3"/>
      <source id="blue" side="blue" places="0506"/>
    </use>
    <setup>put { b1 = "0503", r1 = "0603" }</setup>
    <assert>not piece("b1").unsupplied</assert>
  </example>

  <example name="It may not enter two in a row" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set supply="not-twice"/>
    </use>
    <use kit="supply" amends="true">
      <set range="3"/>
      <source id="blue" side="blue" places="0506"/>
    </use>
    <setup>put { b1 = "0503", r1 = "0604" }</setup>
    <assert>piece("b1").unsupplied</assert>
  </example>

  <example name="A friend in one of them mends it" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set supply="not-twice"/>
    </use>
    <use kit="supply" amends="true">
      <set range="3"/>
      <source id="blue" side="blue" places="0506"/>
    </use>
    <setup>put { b1 = "0503", b2 = "0505", r1 = "0604" }</setup>
    <assert>not piece("b1").unsupplied</assert>
  </example>

  <example name="A retreat may enter one hex in a zone" phase="blue-combat">
    <use kit="zones-of-control" amends="true">
      <set retreat="not-twice"/>
    </use>
    <use kit="results" amends="true">
      <result id="dr" key="DR" defender="retreat 2"/>
    </use>
    <setup>put { b1 = "0503", b2 = "0404", r3 = "0504" }</setup>
    <moves>
      blue: attack r3 b1 [4]
      red: retreat r3 0505 0506
    </moves>
    <assert>piece("r3").at == space("0506")</assert>
  </example>

  <example name="It may not enter two in a row either" phase="blue-combat" breaks="results.retreat">
    <use kit="zones-of-control" amends="true">
      <set retreat="not-twice"/>
    </use>
    <use kit="results" amends="true">
      <result id="dr" key="DR" defender="retreat 2"/>
    </use>
    <setup>put { b1 = "0503", b2 = "0405", r3 = "0504" }</setup>
    <moves>
      blue: attack r3 b1 [4]
      red: retreat r3 0505 0506
    </moves>
  </example>

  <example name="A stack that retreats into a zone picks the unit that pays" phase="blue-combat">
    <use kit="zones-of-control" amends="true">
      <set retreat="stack-loss"/>
    </use>
    <setup>put { b1 = "0503", bt = "0503", b2 = "0405", r1 = "0504", r3 = "0504" }</setup>
    <moves>
      blue: attack r1 b1,bt [4] => outcome=DR
      red: retreat r3 0505
      red: retreat r1 0505
      red: lose r1
    </moves>
    <assert>piece("r1").steps_lost == 1 and not piece("r1").eliminated</assert>
    <assert>piece("r3").at == space("0505")</assert>
  </example>

  <example name="It pays nothing where it avoids them" phase="blue-combat">
    <use kit="zones-of-control" amends="true">
      <set retreat="stack-loss"/>
    </use>
    <setup>put { b1 = "0503", bt = "0503", r1 = "0504", r3 = "0504" }</setup>
    <moves>
      blue: attack r1 b1,bt [4] => outcome=DR
      red: retreat r3 0505
      red: retreat r1 0505
      blue: decline
    </moves>
    <assert>piece("r1").steps_lost == 0 and not piece("r1").eliminated</assert>
  </example>

  <example name="Some units may leave a zone that locks" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set leave="never"/>
      <disengaging><where has="arm=tank"/></disengaging>
    </use>
    <use kit="movement" amends="true">
      <set stacks="true"/>
    </use>
    <setup>put { bt = "0504", r1 = "0505" }</setup>
    <moves>blue: move bt 0503 0502</moves>
    <assert>piece("bt").at == space("0502")</assert>
  </example>

  <example name="Others may not" phase="blue-move" breaks="zones.locked">
    <use kit="zones-of-control" amends="true">
      <set leave="never"/>
      <disengaging><where has="arm=tank"/></disengaging>
    </use>
    <use kit="movement" amends="true">
      <set stacks="true"/>
    </use>
    <setup>put { b1 = "0504", r1 = "0505" }</setup>
    <moves>blue: move b1 0503</moves>
  </example>

  <example name="Nor may they take others along" phase="blue-move" breaks="zones.locked">
    <use kit="zones-of-control" amends="true">
      <set leave="never"/>
      <disengaging><where has="arm=tank"/></disengaging>
    </use>
    <use kit="movement" amends="true">
      <set stacks="true"/>
    </use>
    <setup>put { b1 = "0504", bt = "0504", r1 = "0505" }</setup>
    <moves>blue: move-stack b1,bt 0503</moves>
  </example>

  <example name="They do not go straight into another zone" phase="blue-move" breaks="zones.locked">
    <use kit="zones-of-control" amends="true">
      <set leave="never"/>
      <disengaging><where has="arm=tank"/></disengaging>
    </use>
    <use kit="movement" amends="true">
      <set stacks="true"/>
    </use>
    <setup>put { bt = "0504", r1 = "0505" }</setup>
    <moves>blue: move bt 0604</moves>
  </example>

  <example name="Unless the game lets them" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set leave="never"/>
      <disengaging to-zone="true"><where has="arm=tank"/></disengaging>
    </use>
    <use kit="movement" amends="true">
      <set stacks="true"/>
    </use>
    <setup>put { bt = "0504", r1 = "0505" }</setup>
    <moves>blue: move bt 0604</moves>
    <assert>piece("bt").at == space("0604")</assert>
  </example>

  <example name="And there they stop" phase="blue-move" breaks="zones.locked">
    <use kit="zones-of-control" amends="true">
      <set leave="never"/>
      <disengaging to-zone="true"><where has="arm=tank"/></disengaging>
    </use>
    <use kit="movement" amends="true">
      <set stacks="true"/>
    </use>
    <setup>put { bt = "0504", r1 = "0505" }</setup>
    <moves>blue: move bt 0604 0704</moves>
  </example>

  <example name="A stack may pay before the rest of it retreats" phase="blue-combat">
    <use kit="zones-of-control" amends="true">
      <set retreat="stack-loss"/>
    </use>
    <setup>put { b1 = "0503", bt = "0503", b2 = "0405", r1 = "0504", r3 = "0504" }</setup>
    <moves>
      blue: attack r1 b1,bt [4] => outcome=DR
      red: retreat r3 0505
      red: lose r1
      red: retreat r1 0505
      blue: decline
    </moves>
    <assert>piece("r1").steps_lost == 1 and not piece("r1").eliminated</assert>
    <assert>piece("r3").at == space("0505")</assert>
  </example>

  <example name="It does not pay twice for one hex" phase="blue-combat" breaks="provost/decision">
    <use kit="zones-of-control" amends="true">
      <set retreat="stack-loss"/>
    </use>
    <setup>put { b1 = "0503", bt = "0503", b2 = "0405", r1 = "0504", r3 = "0504" }</setup>
    <moves>
      blue: attack r1 b1,bt [4] => outcome=DR
      red: retreat r3 0505
      red: lose r1
      red: retreat r1 0505
      red: lose r3
    </moves>
  </example>

  <example name="No reinforcement enters a hex that a bond closes" phase="blue-move" breaks="arrivals.entry">
    <use kit="zones-of-control" amends="true">
      <set bonds="true"/>
    </use>
    <use kit="arrivals" amends="true">
      <set phases="blue-move" zones="true"/>
      <area box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box", r1 = "0104", r2 = "0106" }</setup>
    <moves>blue: enter b1 0105</moves>
  </example>

  <example name="It may enter a zone beside the bond" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set bonds="true"/>
    </use>
    <use kit="arrivals" amends="true">
      <set phases="blue-move" zones="true"/>
      <area box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box", r1 = "0104", r2 = "0106" }</setup>
    <moves>blue: enter b1 0107</moves>
    <assert>piece("b1").at == space("0107")</assert>
  </example>

  <example name="A stack with no way round a zone may pay before it retreats" phase="blue-combat">
    <use kit="zones-of-control" amends="true">
      <set retreat="stack-loss"/>
    </use>
    <setup>put { b1 = "0503", bt = "0503", b2 = "0506", b3 = "0305", b4 = "0705", r1 = "0504", r3 = "0504" }</setup>
    <moves>
      blue: attack r1 b1,bt [4] => outcome=DR
      red: lose r1
      red: retreat r1 0505
      red: retreat r3 0505
      blue: decline
    </moves>
    <assert>piece("r1").steps_lost == 1 and not piece("r1").eliminated</assert>
    <assert>piece("r3").at == space("0505")</assert>
  </example>

  <example name="One that has a way round owes nothing yet" phase="blue-combat" breaks="provost/decision">
    <use kit="zones-of-control" amends="true">
      <set retreat="stack-loss"/>
    </use>
    <setup>put { b1 = "0503", bt = "0503", r1 = "0504", r3 = "0504" }</setup>
    <moves>
      blue: attack r1 b1,bt [4] => outcome=DR
      red: lose r1
    </moves>
  </example>

  <example name="A reinforcement does not disengage from the zone in which it enters" phase="blue-move" breaks="zones.locked">
    <use kit="zones-of-control" amends="true">
      <set enter="free" leave="never"/>
      <disengaging><where has="arm=tank"/></disengaging>
    </use>
    <use kit="arrivals" amends="true">
      <set phases="blue-move" zones="true"/>
      <area box="blue-box" at="west"/>
    </use>
    <setup>put { bt = "blue-box", r1 = "0104" }</setup>
    <moves>
      blue: enter bt 0103
      blue: move bt 0102
    </moves>
  </example>

  <example name="Nor does a unit that a train has brought there" phase="blue-move" breaks="movement.once">
    <use kit="zones-of-control" amends="true">
      <set enter="free" leave="never"/>
      <disengaging><where has="arm=tank"/></disengaging>
    </use>
    <use kit="movement" amends="true">
      <set rail="railway" rail-too="true" clearance="0"/>
    </use>
    <setup>put { bt = "0112", r1 = "0412" }</setup>
    <moves>
      blue: rail bt 0212 0312
      blue: move bt 0212
    </moves>
  </example>

  <example name="Nor does one leave by train" phase="blue-move" breaks="movement.once">
    <use kit="zones-of-control" amends="true">
      <set enter="free" leave="never"/>
      <disengaging><where has="arm=tank"/></disengaging>
    </use>
    <use kit="movement" amends="true">
      <set rail="railway" rail-too="true" clearance="0"/>
    </use>
    <setup>put { bt = "0112", r1 = "0412" }</setup>
    <moves>
      blue: move bt 0212 0312
      blue: rail bt 0212
    </moves>
  </example>

  <example name="A unit may step from the zone of one enemy into that of another" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set between="other-unit"/>
    </use>
    <use kit="movement" amends="true">
      <set stacks="true"/>
    </use>
    <setup>put { b1 = "0504", r1 = "0505", r2 = "0502" }</setup>
    <moves>blue: move b1 0503</moves>
    <assert>piece("b1").at == space("0503")</assert>
  </example>

  <example name="It does not go round the same one" phase="blue-move" breaks="zones.same-unit">
    <use kit="zones-of-control" amends="true">
      <set between="other-unit"/>
    </use>
    <use kit="movement" amends="true">
      <set stacks="true"/>
    </use>
    <setup>put { b1 = "0504", r1 = "0505" }</setup>
    <moves>blue: move b1 0604</moves>
  </example>

  <example name="A stack does not go round it either" phase="blue-move" breaks="zones.same-unit">
    <use kit="zones-of-control" amends="true">
      <set between="other-unit"/>
    </use>
    <use kit="movement" amends="true">
      <set stacks="true"/>
    </use>
    <setup>put { b1 = "0504", b2 = "0504", r1 = "0505" }</setup>
    <moves>blue: move-stack b1,b2 0604</moves>
  </example>

  <example name="Disengaging may have a cost" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set leave="never" leave-cost="2"/>
      <disengaging><where has="arm=tank"/></disengaging>
    </use>
    <setup>put { bt = "0504", r1 = "0505" }</setup>
    <moves>blue: move bt 0503 => mp=3</moves>
  </example>
</part>
