<?xml version="1.0" encoding="UTF-8"?>
<part>
  <chart id="mv-words" name="Costs in Words">
    <columns><key>Cost</key></columns>
    <row key="Clear"><cell>1†</cell></row>
    <row key="Woods"><cell>Stop unless on road</cell></row>
    <row key="Town"><cell>1</cell></row>
    <row key="Swamp"><cell>P</cell></row>
    <row key="Mountain"><cell>P</cell></row>
    <row key="Lake"><cell>P</cell></row>
    <row key="Road"><cell>1</cell></row>
    <row key="Stream"><cell>OT+1 MP to cross</cell></row>
    <row key="River"><cell>Prohibited except at bridges</cell></row>
  </chart>

  <chart id="mv-printed" name="Terrain as Printed">
    <columns><key>Plain</key><key>Fractions</key><key>Worded</key><key>Fords</key></columns>
    <row key="Clear"><cell>1</cell><cell>1</cell><cell>1 MP</cell><cell>1</cell></row>
    <row key="Woods"><cell>+1</cell><cell>1½</cell><cell>2 MPs (must stop)</cell><cell>2</cell></row>
    <row key="Towns"><cell>1</cell><cell>0.5</cell><cell>Stop</cell><cell>1</cell></row>
    <row key="Swamp"><cell>3</cell><cell>2 1/2</cell><cell>Roads only</cell><cell>2</cell></row>
    <row key="Mountain"><cell>4</cell><cell>3</cell><cell>All MPs</cell><cell>all</cell></row>
    <row key="Lake"><cell>X</cell><cell>NA</cell><cell>Prohibited</cell><cell>P</cell></row>
    <row key="Road"><cell>1/2</cell><cell>⅓</cell><cell>NA</cell><cell>1</cell></row>
    <row key="Railway"><cell>—</cell><cell>NE</cell><cell>OT</cell><cell>-</cell></row>
    <row key="Stream"><cell>+1, stop</cell><cell>+½</cell><cell>All</cell><cell>road only</cell></row>
    <row key="River"><cell>+2</cell><cell>P</cell><cell>Not allowed</cell><cell>P</cell></row>
    <row key="Bridge"><cell>0</cell><cell>P</cell><cell>+1, stop</cell><cell>all</cell></row>
  </chart>

  <map id="mv-towns" name="Towns and Roads">
    <terrain id="swamp" name="Swamp" color="#a9c4b0" spaces="mv-c"/>
    <feature id="road" name="Road" drawn="across" color="#a5794a"/>
    <feature id="river" name="River" drawn="along" color="#4a90c4"/>
    <space id="mv-a" name="Ash" x="60" y="60"/>
    <space id="mv-b" name="Beck" x="160" y="140"/>
    <space id="mv-c" name="Carr" x="260" y="60"/>
    <space id="mv-d" name="Dale" x="360" y="140"/>
    <space id="mv-e" name="End" x="460" y="60"/>
    <space id="mv-f" name="Ferry" x="560" y="140"/>
    <connection from="mv-a" to="mv-b" feature="road"/>
    <connection from="mv-b" to="mv-c"/>
    <connection from="mv-c" to="mv-d"/>
    <connection from="mv-d" to="mv-e"/>
    <connection from="mv-a" to="mv-f" feature="river"/>
  </map>

  <example name="A unit spends its whole allowance" phase="blue-move">
    <setup>put { b1 = "0301" }</setup>
    <moves>blue: move b1 0302 0303 0304 0305 => mp=4</moves>
    <assert>piece("b1").at == space("0305")</assert>
  </example>

  <example name="A unit spends no more than its allowance" phase="blue-move" breaks="movement.allowance">
    <setup>put { b1 = "0301" }</setup>
    <moves>blue: move b1 0302 0303 0304 0305 0306</moves>
  </example>

  <example name="The allowance may be another figure" phase="blue-move" breaks="movement.allowance">
    <use kit="movement" amends="true">
      <set allowance="attack"/>
    </use>
    <setup>put { b3 = "0301" }</setup>
    <moves>blue: move b3 0302 0303 0304</moves>
  </example>

  <example name="Units move only in the movement phases" phase="blue-move" breaks="provost/phase">
    <use kit="movement" amends="true">
      <set phases="blue-combat"/>
    </use>
    <setup>put { b1 = "0301" }</setup>
    <moves>blue: move b1 0302</moves>
  </example>

  <example name="A unit moves once in a phase" phase="blue-move" breaks="movement.once">
    <setup>put { b1 = "0301" }</setup>
    <moves>
      blue: move b1 0302
      blue: move b1 0303
    </moves>
  </example>

  <example name="A unit moves again in the next turn" phase="blue-move">
    <setup>put { b1 = "0301" }</setup>
    <moves>
      blue: move b1 0302
      blue: end-phase
      blue: end-phase
      red: end-phase
      red: end-phase
      blue: move b1 0303
    </moves>
  </example>

  <example name="A unit does not jump" phase="blue-move" breaks="provost/path">
    <setup>put { b1 = "0301" }</setup>
    <moves>blue: move b1 0303</moves>
  </example>

  <example name="A unit does not walk out of a box" phase="blue-move" breaks="provost/path">
    <setup>put { b1 = "blue-box" }</setup>
    <moves>blue: move b1 0101</moves>
  </example>

  <example name="A unit does not walk into a box" phase="blue-move" breaks="provost/path">
    <setup>put { b1 = "0101" }</setup>
    <moves>blue: move b1 gone</moves>
  </example>

  <example name="A unit that is out of play does not move" phase="blue-move" breaks="provost/in-play">
    <moves>blue: move b1 0101</moves>
  </example>

  <example name="A side does not move the enemy" phase="blue-move" breaks="provost/owner">
    <setup>put { r1 = "0303" }</setup>
    <moves>blue: move r1 0304</moves>
  </example>

  <example name="Terrain, roads and hexsides cost what the chart says" phase="blue-move">
    <setup>put { b1 = "0209" }</setup>
    <assert>value("step-cost", piece("b1"), space("0209"), space("0210")) == 2</assert>
    <assert>value("step-cost", piece("b1"), space("0110"), space("0210")) == 1</assert>
    <assert>value("step-cost", piece("b1"), space("0809"), space("0909")) == 2</assert>
    <assert>value("step-cost", piece("b1"), space("0611"), space("0711")) == 1</assert>
  </example>

  <example name="Without a chart each hex costs 1" phase="blue-move">
    <use kit="movement" amends="true">
      <set chart=""/>
    </use>
    <setup>put { b1 = "1109" }</setup>
    <moves>blue: move b1 1110 1111 1112 => mp=3</moves>
  </example>

  <example name="Costs may come from another column" phase="blue-move">
    <use kit="movement" amends="true">
      <set column="Motor"/>
    </use>
    <setup>put { b1 = "0209" }</setup>
    <assert>value("step-cost", piece("b1"), space("0209"), space("0210")) == 3</assert>
    <assert>value("step-cost", piece("b1"), space("0110"), space("0210")) == 0.5</assert>
    <assert>value("step-cost", piece("b1"), space("0611"), space("0711")) == 2</assert>
  </example>

  <example name="The first class that fits gives a unit its costs" phase="blue-move">
    <use kit="movement" amends="true">
      <class column="Motor"><where has="arm=tank"/></class>
      <class column="Foot"/>
    </use>
    <setup>put { b1 = "0209", bt = "0209" }</setup>
    <assert>value("step-cost", piece("bt"), space("0209"), space("0210")) == 3</assert>
    <assert>value("step-cost", piece("b1"), space("0209"), space("0210")) == 2</assert>
  </example>

  <example name="Only the roads that are named make a step cheaper" phase="blue-move">
    <use kit="movement" amends="true">
      <set chart="mv-printed" column="Worded"/>
    </use>
    <setup>put { b1 = "0110" }</setup>
    <assert>value("step-cost", piece("b1"), space("0110"), space("0210")) == 2</assert>
  </example>

  <example name="Any feature may be a road" phase="blue-move">
    <use kit="movement" amends="true">
      <set chart="pr-costs" column="Trails" roads="road stream"/>
    </use>
    <setup>put { bt = "0112" }</setup>
    <assert>value("step-cost", piece("bt"), space("0809"), space("0909")) == 1</assert>
  </example>

  <example name="A unit does not enter prohibited terrain" phase="blue-move" breaks="movement.terrain">
    <setup>put { b1 = "1110" }</setup>
    <moves>blue: move b1 1111</moves>
  </example>

  <example name="A unit does not cross a prohibited hexside" phase="blue-move" breaks="movement.terrain">
    <setup>put { b1 = "0610" }</setup>
    <moves>blue: move b1 0710</moves>
  </example>

  <example name="A bridge crosses a prohibited hexside" phase="blue-move">
    <setup>put { b1 = "0611" }</setup>
    <moves>blue: move b1 0711</moves>
  </example>

  <example name="A bridge that is not named as one crosses nothing" phase="blue-move" breaks="movement.terrain">
    <use kit="movement" amends="true">
      <set bridges=""/>
    </use>
    <setup>put { b1 = "0611" }</setup>
    <moves>blue: move b1 0711</moves>
  </example>

  <example name="A bridge costs in place of the hexside" phase="blue-move">
    <use kit="movement" amends="true">
      <set chart="mv-printed" column="Plain"/>
    </use>
    <setup>put { b1 = "0611" }</setup>
    <assert>value("step-cost", piece("b1"), space("0611"), space("0711")) == 1</assert>
    <assert>value("step-cost", piece("b1"), space("0611"), space("0712")) == 3</assert>
  </example>

  <example name="A bridge that is prohibited leaves the river in force" phase="blue-move" breaks="movement.terrain">
    <use kit="movement" amends="true">
      <set chart="mv-printed" column="Fractions"/>
    </use>
    <setup>put { b1 = "0611" }</setup>
    <moves>blue: move b1 0711</moves>
  </example>

  <example name="A unit may end its move in terrain that stops it" phase="blue-move">
    <setup>put { b1 = "0508" }</setup>
    <moves>blue: move b1 0509 0510 => mp=3</moves>
  </example>

  <example name="A unit does not go on from terrain that stops it" phase="blue-move" breaks="movement.stop">
    <setup>put { b1 = "0509" }</setup>
    <moves>blue: move b1 0510 0609</moves>
  </example>

  <example name="A unit that starts in such terrain may leave it" phase="blue-move">
    <setup>put { b1 = "0510" }</setup>
    <moves>blue: move b1 0509 0508</moves>
  </example>

  <example name="Terrain does not stop a unit that comes by road" phase="blue-move">
    <setup>put { b1 = "0410" }</setup>
    <moves>blue: move b1 0510 0610 0609</moves>
  </example>

  <example name="A hexside may stop a unit" phase="blue-move" breaks="movement.stop">
    <use kit="movement" amends="true">
      <set chart="mv-printed" column="Plain"/>
    </use>
    <setup>put { b1 = "0809" }</setup>
    <moves>blue: move b1 0909 0908</moves>
  </example>

  <example name="A ford may stop a unit" phase="blue-move" breaks="movement.stop">
    <use kit="movement" amends="true">
      <set chart="mv-printed" column="Worded"/>
    </use>
    <setup>put { b1 = "0611" }</setup>
    <moves>blue: move b1 0711 0811</moves>
  </example>

  <example name="Terrain for roads only is crossed by road" phase="blue-move">
    <use kit="movement" amends="true">
      <class column="Motor"><where has="arm=tank"/></class>
    </use>
    <setup>put { bt = "0410" }</setup>
    <moves>blue: move bt 0510 0610 => mp=1</moves>
  </example>

  <example name="Terrain for roads only is not entered across country" phase="blue-move" breaks="movement.terrain">
    <use kit="movement" amends="true">
      <class column="Motor"><where has="arm=tank"/></class>
    </use>
    <setup>put { bt = "0509" }</setup>
    <moves>blue: move bt 0510</moves>
  </example>

  <example name="Terrain for roads only is not left across country" phase="blue-move" breaks="movement.terrain">
    <use kit="movement" amends="true">
      <class column="Motor"><where has="arm=tank"/></class>
    </use>
    <setup>put { bt = "0510" }</setup>
    <moves>blue: move bt 0509</moves>
  </example>

  <example name="A hexside for roads only is not crossed without one" phase="blue-move" breaks="movement.terrain">
    <use kit="movement" amends="true">
      <set chart="mv-printed" column="Fords"/>
    </use>
    <setup>put { b1 = "0809" }</setup>
    <moves>blue: move b1 0909</moves>
  </example>

  <example name="Terrain may take the whole allowance" phase="blue-move">
    <setup>put { b1 = "1009" }</setup>
    <moves>blue: move b1 1010 => mp=4</moves>
  </example>

  <example name="Such terrain is entered only from next door" phase="blue-move" breaks="movement.allowance">
    <setup>put { b1 = "1008" }</setup>
    <moves>blue: move b1 1009 1010</moves>
  </example>

  <example name="A further cost does not close such terrain" phase="blue-move">
    <use kit="movement" amends="true">
      <extra add="1"/>
    </use>
    <setup>put { b1 = "1009" }</setup>
    <moves>blue: move b1 1010 => mp=4</moves>
  </example>

  <example name="Half a point is enough for such terrain" phase="blue-move">
    <use kit="movement" amends="true">
      <modifier set="0.5"/>
    </use>
    <setup>put { b1 = "1009" }</setup>
    <moves>blue: move b1 1010</moves>
  </example>

  <example name="A unit with no allowance does not enter such terrain" phase="blue-move" breaks="movement.allowance">
    <use kit="movement" amends="true">
      <modifier set="0"/>
    </use>
    <setup>put { b1 = "1009" }</setup>
    <moves>blue: move b1 1010</moves>
  </example>

  <example name="A ford may take the whole allowance" phase="blue-move">
    <use kit="movement" amends="true">
      <set chart="mv-printed" column="Fords"/>
    </use>
    <setup>put { b1 = "0611" }</setup>
    <assert>value("step-cost", piece("b1"), space("0611"), space("0711")) == 4</assert>
  </example>

  <example name="Costs are read with a plus or a stroke" phase="blue-move">
    <use kit="movement" amends="true">
      <set chart="mv-printed" column="Plain"/>
    </use>
    <setup>put { b1 = "0209" }</setup>
    <assert>value("step-cost", piece("b1"), space("0209"), space("0210")) == 2</assert>
    <assert>value("step-cost", piece("b1"), space("0110"), space("0210")) == 0.5</assert>
    <assert>value("step-cost", piece("b1"), space("0112"), space("0212")) == 1</assert>
  </example>

  <example name="Costs are read as fractions" phase="blue-move">
    <use kit="movement" amends="true">
      <set chart="mv-printed" column="Fractions"/>
    </use>
    <setup>put { b1 = "0209" }</setup>
    <assert>value("step-cost", piece("b1"), space("0209"), space("0210")) == 1.5</assert>
    <assert>value("step-cost", piece("b1"), space("0409"), space("0410")) == 0.5</assert>
    <assert>value("step-cost", piece("b1"), space("0509"), space("0510")) == 2.5</assert>
    <assert>value("step-cost", piece("b1"), space("0809"), space("0909")) == 1.5</assert>
  </example>

  <example name="Costs are read among words" phase="blue-move">
    <use kit="movement" amends="true">
      <set chart="mv-printed" column="Worded"/>
    </use>
    <setup>put { b1 = "0209" }</setup>
    <assert>value("step-cost", piece("b1"), space("0209"), space("0210")) == 2</assert>
    <assert>value("step-cost", piece("b1"), space("0409"), space("0410")) == 1</assert>
    <assert>value("step-cost", piece("b1"), space("1009"), space("1010")) == 4</assert>
    <assert>value("step-cost", piece("b1"), space("0809"), space("0909")) == 4</assert>
  </example>

  <example name="Thirds of a point add up exactly" phase="blue-move">
    <use kit="movement" amends="true">
      <set chart="mv-printed" column="Fractions"/>
    </use>
    <setup>put { b1 = "0110" }</setup>
    <moves>blue: move b1 0210 0310 0410 0510 0610 0510 0410 0310 0210 0110 0210 0310 => mp=4</moves>
  </example>

  <example name="A slow unit cannot pay for a costly hex" phase="blue-move" breaks="movement.allowance">
    <use kit="movement" amends="true">
      <modifier set="1"/>
    </use>
    <setup>put { b1 = "0209" }</setup>
    <moves>blue: move b1 0210</moves>
  </example>

  <example name="A unit may always move one hex" phase="blue-move">
    <use kit="movement" amends="true">
      <set minimum="true"/>
      <modifier set="1"/>
    </use>
    <setup>put { b1 = "0209" }</setup>
    <moves>blue: move b1 0210</moves>
  </example>

  <example name="The minimum move is of one hex only" phase="blue-move" breaks="movement.allowance">
    <use kit="movement" amends="true">
      <set minimum="true"/>
      <modifier set="1"/>
    </use>
    <setup>put { b1 = "0209" }</setup>
    <moves>blue: move b1 0210 0110</moves>
  </example>

  <example name="The minimum move does not enter prohibited terrain" phase="blue-move" breaks="movement.terrain">
    <use kit="movement" amends="true">
      <set minimum="true"/>
    </use>
    <setup>put { b1 = "1110" }</setup>
    <moves>blue: move b1 1111</moves>
  </example>

  <example name="A unit with no allowance has no minimum move" phase="blue-move" breaks="movement.allowance">
    <use kit="movement" amends="true">
      <set minimum="true"/>
      <modifier set="0"/>
    </use>
    <setup>put { b1 = "0303" }</setup>
    <moves>blue: move b1 0304</moves>
  </example>

  <example name="An allowance is set, added to and multiplied, in that order" phase="blue-move">
    <use kit="movement" amends="true">
      <modifier times="1/2"><where has="arm=infantry"/></modifier>
      <modifier set="8" add="2"><where has="arm=infantry"/></modifier>
    </use>
    <setup>put { b1 = "0303", bt = "0304" }</setup>
    <assert>value("allowance", piece("b1")) == 5</assert>
    <assert>value("allowance", piece("bt")) == 6</assert>
  </example>

  <example name="An allowance is never less than nothing" phase="blue-move">
    <use kit="movement" amends="true">
      <modifier add="-5"/>
    </use>
    <setup>put { b1 = "0303" }</setup>
    <assert>value("allowance", piece("b1")) == 0</assert>
  </example>

  <example name="A halved allowance keeps its fraction" phase="blue-move">
    <use kit="movement" amends="true">
      <set rounding="keep"/>
      <modifier times="1/2"/>
    </use>
    <setup>put { bg = "0303" }</setup>
    <assert>value("allowance", piece("bg")) == 1.5</assert>
  </example>

  <example name="A halved allowance may be rounded down" phase="blue-move">
    <use kit="movement" amends="true">
      <set rounding="down"/>
      <modifier times="1/2"/>
    </use>
    <setup>put { bg = "0303" }</setup>
    <assert>value("allowance", piece("bg")) == 1</assert>
  </example>

  <example name="A halved allowance may be rounded up" phase="blue-move">
    <use kit="movement" amends="true">
      <set rounding="up"/>
      <modifier times="1/2"/>
    </use>
    <setup>put { bg = "0303" }</setup>
    <assert>value("allowance", piece("bg")) == 2</assert>
  </example>

  <example name="A further cost is added, and then multiplied" phase="blue-move">
    <use kit="movement" amends="true">
      <extra add="1" times="2"><where in="woods"/></extra>
    </use>
    <setup>put { b1 = "0209" }</setup>
    <assert>value("step-cost", piece("b1"), space("0209"), space("0210")) == 6</assert>
    <assert>value("step-cost", piece("b1"), space("0210"), space("0209")) == 1</assert>
  </example>

  <example name="A unit does not enter the hex of an enemy" phase="blue-move" breaks="movement.enemy">
    <setup>put { b1 = "0302", r1 = "0303" }</setup>
    <moves>blue: move b1 0303</moves>
  </example>

  <example name="A unit may enter the hex of an enemy and stop" phase="blue-move">
    <use kit="movement" amends="true">
      <set enemy="stop"/>
    </use>
    <setup>put { b1 = "0302", r1 = "0303" }</setup>
    <moves>blue: move b1 0303</moves>
  </example>

  <example name="A unit does not go on from the hex of an enemy" phase="blue-move" breaks="movement.contact">
    <use kit="movement" amends="true">
      <set enemy="stop"/>
    </use>
    <setup>put { b1 = "0302", r1 = "0303" }</setup>
    <moves>blue: move b1 0303 0304</moves>
  </example>

  <example name="A unit that starts with an enemy may leave" phase="blue-move">
    <use kit="movement" amends="true">
      <set enemy="stop"/>
    </use>
    <setup>put { b1 = "0303", r1 = "0303" }</setup>
    <moves>blue: move b1 0304</moves>
  </example>

  <example name="A unit does not leave the map through the hex of an enemy" phase="blue-move" breaks="movement.contact">
    <use kit="movement" amends="true">
      <set enemy="stop"/>
    </use>
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <exit from="west"/>
    </use>
    <setup>put { b1 = "0203", r1 = "0103" }</setup>
    <moves>blue: exit b1 0103</moves>
  </example>

  <example name="A unit may pass through an enemy where that is allowed" phase="blue-move">
    <use kit="movement" amends="true">
      <set enemy="free"/>
    </use>
    <setup>put { b1 = "0302", r1 = "0303" }</setup>
    <moves>blue: move b1 0303 0304</moves>
  </example>

  <example name="A unit does not leave the map from terrain that stopped it" phase="blue-move" breaks="movement.stop">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <exit from="swamp"/>
    </use>
    <setup>put { b1 = "0509" }</setup>
    <moves>blue: exit b1 0510</moves>
  </example>

  <example name="A stack moves together" phase="blue-move">
    <use kit="movement" amends="true">
      <set stacks="true"/>
    </use>
    <setup>put { b1 = "0301", bg = "0301" }</setup>
    <moves>blue: move-stack b1,bg 0302 0303 0304</moves>
    <assert>piece("b1").at == space("0304") and piece("bg").at == space("0304")</assert>
  </example>

  <example name="A stack goes no farther than its slowest unit" phase="blue-move" breaks="movement.allowance">
    <use kit="movement" amends="true">
      <set stacks="true"/>
    </use>
    <setup>put { b1 = "0301", bg = "0301" }</setup>
    <moves>blue: move-stack b1,bg 0302 0303 0304 0305</moves>
  </example>

  <example name="Each unit of a stack pays its own costs" phase="blue-move">
    <use kit="movement" amends="true">
      <set stacks="true"/>
      <class column="Motor"><where has="arm=tank"/></class>
    </use>
    <setup>put { b1 = "0209", bt = "0209" }</setup>
    <moves>blue: move-stack b1,bt 0210 0211</moves>
  </example>

  <example name="A stack starts in one hex" phase="blue-move" breaks="movement.stack">
    <use kit="movement" amends="true">
      <set stacks="true"/>
    </use>
    <setup>put { b1 = "0301", b2 = "0303" }</setup>
    <moves>blue: move-stack b1,b2 0302</moves>
  </example>

  <example name="A stack does not take along a unit that has moved" phase="blue-move" breaks="movement.once">
    <use kit="movement" amends="true">
      <set stacks="true"/>
    </use>
    <setup>put { b1 = "0301", b2 = "0302" }</setup>
    <moves>
      blue: move b1 0302
      blue: move-stack b1,b2 0303
    </moves>
  </example>

  <example name="A stack does not go where one of its units may not" phase="blue-move" breaks="movement.terrain">
    <use kit="movement" amends="true">
      <set stacks="true"/>
      <class column="Motor"><where has="arm=tank"/></class>
    </use>
    <setup>put { b1 = "1009", bt = "1009" }</setup>
    <moves>blue: move-stack b1,bt 1010</moves>
  </example>

  <example name="A stack stops where terrain stops it" phase="blue-move" breaks="movement.stop">
    <use kit="movement" amends="true">
      <set stacks="true"/>
    </use>
    <setup>put { b1 = "0509", b2 = "0509" }</setup>
    <moves>blue: move-stack b1,b2 0510 0609</moves>
  </example>

  <example name="A stack does not take along a unit that is out of play" phase="blue-move" breaks="provost/in-play">
    <use kit="movement" amends="true">
      <set stacks="true"/>
    </use>
    <setup>put { b1 = "0301" }</setup>
    <moves>blue: move-stack b1,b2 0302</moves>
  </example>

  <example name="Strategic movement multiplies the allowance" phase="blue-move">
    <use kit="movement" amends="true">
      <set march="2"/>
    </use>
    <setup>put { bg = "0301" }</setup>
    <moves>blue: march bg 0302 0303 0304 0305 0306 0307</moves>
  </example>

  <example name="Strategic movement goes no farther than that" phase="blue-move" breaks="movement.march">
    <use kit="movement" amends="true">
      <set march="2"/>
    </use>
    <setup>put { bg = "0301" }</setup>
    <moves>blue: march bg 0302 0303 0304 0305 0306 0307 0308</moves>
  </example>

  <example name="Strategic movement may keep to roads" phase="blue-move">
    <use kit="movement" amends="true">
      <set march="2" march-on="road"/>
    </use>
    <setup>put { b1 = "0110" }</setup>
    <moves>blue: march b1 0210 0310 0410 0510 0610</moves>
  </example>

  <example name="Such a move does not leave the road" phase="blue-move" breaks="movement.march">
    <use kit="movement" amends="true">
      <set march="2" march-on="road"/>
    </use>
    <setup>put { b1 = "0110" }</setup>
    <moves>blue: march b1 0210 0209</moves>
  </example>

  <example name="Terrain that takes the whole allowance takes all of a strategic move" phase="blue-move" breaks="movement.march">
    <use kit="movement" amends="true">
      <set march="2"/>
    </use>
    <setup>put { b1 = "1009" }</setup>
    <moves>blue: march b1 1010 1011</moves>
  </example>

  <example name="The minimum move makes no hex of a strategic move cheaper" phase="blue-move" breaks="movement.march">
    <use kit="movement" amends="true">
      <set march="2" minimum="true"/>
      <modifier set="1"/>
    </use>
    <setup>put { b1 = "0209" }</setup>
    <moves>blue: march b1 0210 0110</moves>
  </example>

  <example name="A strategic move may end two hexes from an enemy" phase="blue-move">
    <use kit="movement" amends="true">
      <set march="2"/>
    </use>
    <setup>put { b1 = "0301", r1 = "0305" }</setup>
    <moves>blue: march b1 0302 0303</moves>
  </example>

  <example name="A strategic move does not come next to an enemy" phase="blue-move" breaks="movement.clearance">
    <use kit="movement" amends="true">
      <set march="2"/>
    </use>
    <setup>put { b1 = "0301", r1 = "0305" }</setup>
    <moves>blue: march b1 0302 0303 0304</moves>
  </example>

  <example name="A strategic move does not start next to an enemy" phase="blue-move" breaks="movement.clearance">
    <use kit="movement" amends="true">
      <set march="2"/>
    </use>
    <setup>put { b1 = "0304", r1 = "0305" }</setup>
    <moves>blue: march b1 0303</moves>
  </example>

  <example name="A strategic move may have to keep farther off" phase="blue-move" breaks="movement.clearance">
    <use kit="movement" amends="true">
      <set march="2" clearance="2"/>
    </use>
    <setup>put { b1 = "0301", r1 = "0305" }</setup>
    <moves>blue: march b1 0302 0303</moves>
  </example>

  <example name="A unit goes any distance by rail" phase="blue-move">
    <use kit="movement" amends="true">
      <set rail="railway"/>
    </use>
    <setup>put { bg = "0112" }</setup>
    <moves>blue: rail bg 0212 0312 0412 0512 0612</moves>
  </example>

  <example name="A rail move keeps to the railway" phase="blue-move" breaks="movement.rail">
    <use kit="movement" amends="true">
      <set rail="railway"/>
    </use>
    <setup>put { b1 = "0112" }</setup>
    <moves>blue: rail b1 0212 0211</moves>
  </example>

  <example name="A unit that has gone by rail does not move again" phase="blue-move" breaks="movement.once">
    <use kit="movement" amends="true">
      <set rail="railway"/>
    </use>
    <setup>put { b1 = "0112" }</setup>
    <moves>
      blue: rail b1 0212
      blue: move b1 0312
    </moves>
  </example>

  <example name="A rail move may use its whole range" phase="blue-move">
    <use kit="movement" amends="true">
      <set rail="railway" rail-range="2"/>
    </use>
    <setup>put { b1 = "0112" }</setup>
    <moves>blue: rail b1 0212 0312</moves>
  </example>

  <example name="A rail move goes no farther than its range" phase="blue-move" breaks="movement.rail">
    <use kit="movement" amends="true">
      <set rail="railway" rail-range="2"/>
    </use>
    <setup>put { b1 = "0112" }</setup>
    <moves>blue: rail b1 0212 0312 0412</moves>
  </example>

  <example name="A side moves no more units by rail than its capacity" phase="blue-move" breaks="movement.rail">
    <use kit="movement" amends="true">
      <set rail="railway" rail-capacity="1"/>
    </use>
    <setup>put { b1 = "0112", b2 = "0112" }</setup>
    <moves>
      blue: rail b1 0212
      blue: rail b2 0212
    </moves>
  </example>

  <example name="Rail capacity comes back each turn" phase="blue-move">
    <use kit="movement" amends="true">
      <set rail="railway" rail-capacity="1"/>
    </use>
    <setup>put { b1 = "0112" }</setup>
    <moves>
      blue: rail b1 0212
      blue: end-phase
      blue: end-phase
      red: end-phase
      red: end-phase
      blue: rail b1 0312
    </moves>
  </example>

  <example name="A rail move runs between stations" phase="blue-move">
    <use kit="movement" amends="true">
      <set rail="railway" stations="west 0312"/>
    </use>
    <setup>put { b1 = "0112" }</setup>
    <moves>blue: rail b1 0212 0312</moves>
  </example>

  <example name="A rail move does not end short of a station" phase="blue-move" breaks="movement.rail">
    <use kit="movement" amends="true">
      <set rail="railway" stations="west 0312"/>
    </use>
    <setup>put { b1 = "0112" }</setup>
    <moves>blue: rail b1 0212</moves>
  </example>

  <example name="A rail move does not start away from a station" phase="blue-move" breaks="movement.rail">
    <use kit="movement" amends="true">
      <set rail="railway" stations="west 0312"/>
    </use>
    <setup>put { b1 = "0212" }</setup>
    <moves>blue: rail b1 0312</moves>
  </example>

  <example name="A rail move does not come next to an enemy" phase="blue-move" breaks="movement.clearance">
    <use kit="movement" amends="true">
      <set rail="railway"/>
    </use>
    <setup>put { b1 = "0112", r1 = "0411" }</setup>
    <moves>blue: rail b1 0212 0312</moves>
  </example>

  <example name="A ban keeps a unit out of some hexes" phase="blue-move" breaks="movement.ban-1">
    <use kit="movement" amends="true">
      <ban><where in="woods"/></ban>
    </use>
    <setup>put { b1 = "0208" }</setup>
    <moves>blue: move b1 0209 0210 0110</moves>
  </example>

  <example name="A ban on some hexes lets a unit leave them" phase="blue-move">
    <use kit="movement" amends="true">
      <ban><where in="woods"/></ban>
    </use>
    <setup>put { b1 = "0210" }</setup>
    <moves>blue: move b1 0209</moves>
  </example>

  <example name="A ban on one unit holds up its stack" phase="blue-move" breaks="movement.ban-1">
    <use kit="movement" amends="true">
      <set stacks="true"/>
      <ban on="move"><where has="arm=tank"/></ban>
    </use>
    <setup>put { b1 = "0303", bt = "0303" }</setup>
    <moves>blue: move-stack b1,bt 0304</moves>
  </example>

  <example name="A unit that may not move does not leave the map" phase="blue-move" breaks="movement.ban-1">
    <use kit="movement" amends="true">
      <ban on="move"><where has="arm=tank"/></ban>
    </use>
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <exit from="west"/>
    </use>
    <setup>put { bt = "0103" }</setup>
    <moves>blue: exit bt</moves>
  </example>

  <example name="A ban on some hexes lets a unit leave the map from them" phase="blue-move">
    <use kit="movement" amends="true">
      <ban on="move"><where in="west"/></ban>
    </use>
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <exit from="west"/>
    </use>
    <setup>put { bt = "0103" }</setup>
    <moves>blue: exit bt</moves>
  </example>

  <example name="A ban may be on strategic movement" phase="blue-move" breaks="movement.ban-1">
    <use kit="movement" amends="true">
      <set march="2"/>
      <ban on="march"><where has="arm=tank"/></ban>
    </use>
    <setup>put { bt = "0303" }</setup>
    <moves>blue: march bt 0304</moves>
  </example>

  <example name="A ban may be on rail movement" phase="blue-move" breaks="movement.ban-1">
    <use kit="movement" amends="true">
      <set rail="railway"/>
      <ban on="rail"><where has="arm=tank"/></ban>
    </use>
    <setup>put { bt = "0112" }</setup>
    <moves>blue: rail bt 0212</moves>
  </example>

  <example name="A ban on strategic and rail movement leaves the ordinary move" phase="blue-move">
    <use kit="movement" amends="true">
      <set march="2" rail="railway"/>
      <ban on="march rail"><where has="arm=tank"/></ban>
    </use>
    <setup>put { bt = "0112" }</setup>
    <moves>blue: move bt 0212</moves>
  </example>

  <example name="A ban on the ordinary move leaves the others" phase="blue-move">
    <use kit="movement" amends="true">
      <set march="2" rail="railway"/>
      <ban on="move"><where side="blue"/></ban>
    </use>
    <setup>put { b1 = "0112", b2 = "0303" }</setup>
    <moves>
      blue: rail b1 0212
      blue: march b2 0304
    </moves>
  </example>

  <example name="A unit moves from point to point" phase="blue-move">
    <setup>put { b1 = "mv-a" }</setup>
    <moves>blue: move b1 mv-b mv-c => mp=3</moves>
  </example>

  <example name="A point has the effects of its terrain" phase="blue-move" breaks="movement.stop">
    <setup>put { b1 = "mv-a" }</setup>
    <moves>blue: move b1 mv-b mv-c mv-d</moves>
  </example>

  <example name="A unit moves only along a connection" phase="blue-move" breaks="provost/path">
    <setup>put { b1 = "mv-a" }</setup>
    <moves>blue: move b1 mv-e</moves>
  </example>

  <example name="A connection may be a road" phase="blue-move">
    <use kit="movement" amends="true">
      <class column="Motor"><where has="arm=tank"/></class>
    </use>
    <setup>put { bt = "mv-a" }</setup>
    <moves>blue: move bt mv-b => mp=0.5</moves>
  </example>

  <example name="A connection may be prohibited" phase="blue-move" breaks="movement.terrain">
    <setup>put { b1 = "mv-a" }</setup>
    <moves>blue: move b1 mv-f</moves>
  </example>

  <example name="A friend that moves with a stack is near it all the way" phase="blue-move">
    <use kit="movement" amends="true">
      <set stacks="true"/>
      <ban><where not="true" near="arm=headquarters"/></ban>
    </use>
    <setup>put { b1 = "0303", bh = "0303" }</setup>
    <moves>blue: move-stack b1,bh 0304 0305</moves>
  </example>

  <example name="Thirds add up for a stack as they do for one unit" phase="blue-move">
    <use kit="movement" amends="true">
      <set stacks="true"/>
      <modifier times="1/6"/>
      <extra times="1/3"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0303" }</setup>
    <moves>blue: move-stack b1,b2 0304 0305</moves>
  </example>

  <example name="Terrain that stops a unit unless it is on a road may be entered" phase="blue-move">
    <use kit="movement" amends="true">
      <set chart="mv-words"/>
    </use>
    <setup>put { b1 = "0209" }</setup>
    <moves>blue: move b1 0210</moves>
  </example>

  <example name="A hexside may add to the other terrain" phase="blue-move">
    <use kit="movement" amends="true">
      <set chart="mv-words"/>
    </use>
    <setup>put { b1 = "0809" }</setup>
    <moves>blue: move b1 0909 => mp=2</moves>
  </example>

  <example name="A unit may move in only one phase of a turn" phase="blue-move" breaks="movement.once">
    <use kit="movement" amends="true">
      <set phases="blue-move blue-combat red-move" once-a-turn="true"/>
    </use>
    <setup>put { b1 = "0303" }</setup>
    <moves>
      blue: move b1 0304
      blue: end-phase
      blue: move b1 0305
    </moves>
  </example>

  <example name="A road bonus adds a point to a move that keeps to the road" phase="blue-move">
    <use kit="movement" amends="true">
      <set march="1" march-bonus="1" march-on="road" clearance="0"/>
    </use>
    <setup>put { b1 = "0110" }</setup>
    <moves>blue: march b1 0210 0310 0410 0510 0610</moves>
    <assert>piece("b1").at == space("0610")</assert>
  </example>

  <example name="It adds no more" phase="blue-move" breaks="movement.march">
    <use kit="movement" amends="true">
      <set march="1" march-bonus="1" march-on="road" clearance="0"/>
    </use>
    <setup>put { bg = "0110" }</setup>
    <moves>blue: march bg 0210 0310 0410 0510 0610</moves>
  </example>

  <example name="A unit may move on after it has gone by rail" phase="blue-move">
    <use kit="movement" amends="true">
      <set rail="railway" rail-too="true" clearance="0"/>
    </use>
    <setup>put { b1 = "0112" }</setup>
    <moves>
      blue: rail b1 0212 0312
      blue: move b1 0311
    </moves>
    <assert>piece("b1").at == space("0311")</assert>
  </example>

  <example name="It may move to the railway first" phase="blue-move">
    <use kit="movement" amends="true">
      <set rail="railway" rail-too="true" clearance="0"/>
    </use>
    <setup>put { b1 = "0111" }</setup>
    <moves>
      blue: move b1 0112
      blue: rail b1 0212 0312
    </moves>
    <assert>piece("b1").at == space("0312")</assert>
  </example>

  <example name="It does not move both before and after" phase="blue-move" breaks="movement.once">
    <use kit="movement" amends="true">
      <set rail="railway" rail-too="true" clearance="0"/>
    </use>
    <setup>put { b1 = "0111" }</setup>
    <moves>
      blue: move b1 0112
      blue: rail b1 0212 0312
      blue: move b1 0311
    </moves>
  </example>

  <example name="Without that answer a unit that has moved takes no train" phase="blue-move" breaks="movement.once">
    <use kit="movement" amends="true">
      <set rail="railway" clearance="0"/>
    </use>
    <setup>put { b1 = "0111" }</setup>
    <moves>
      blue: move b1 0112
      blue: rail b1 0212 0312
    </moves>
  </example>

  <example name="It goes by rail once" phase="blue-move" breaks="movement.once">
    <use kit="movement" amends="true">
      <set rail="railway" rail-too="true" clearance="0"/>
    </use>
    <setup>put { b1 = "0112" }</setup>
    <moves>
      blue: rail b1 0212
      blue: rail b1 0312
    </moves>
  </example>

  <example name="A unit that a zone has stopped takes no train" phase="blue-move" breaks="movement.once">
    <use kit="movement" amends="true">
      <set rail="railway" rail-too="true" clearance="0"/>
    </use>
    <setup>put { b1 = "0112", r1 = "0412" }</setup>
    <moves>
      blue: move b1 0212 0312
      blue: rail b1 0212
    </moves>
  </example>

  <example name="A train that a zone has stopped ends the move" phase="blue-move" breaks="movement.once">
    <use kit="movement" amends="true">
      <set rail="railway" rail-too="true" clearance="0"/>
    </use>
    <setup>put { b1 = "0112", r1 = "0412" }</setup>
    <moves>
      blue: rail b1 0212 0312
      blue: move b1 0212
    </moves>
  </example>

  <example name="A ban may keep units out of places that the enemy holds" phase="blue-move" breaks="movement.ban-1">
    <use kit="units" amends="true">
      <holding side="red" places="town"/>
    </use>
    <use kit="movement" amends="true">
      <ban><where enemy-held="town"/></ban>
    </use>
    <setup>put { b1 = "0409" }</setup>
    <moves>blue: move b1 0410</moves>
  </example>

  <example name="It does not keep out their holder" phase="blue-move">
    <use kit="units" amends="true">
      <holding side="blue" places="town"/>
    </use>
    <use kit="movement" amends="true">
      <ban><where enemy-held="town"/></ban>
    </use>
    <setup>put { b1 = "0409" }</setup>
    <moves>blue: move b1 0410</moves>
    <assert>piece("b1").at == space("0410")</assert>
  </example>

  <example name="Nor anyone, where they have none" phase="blue-move">
    <use kit="movement" amends="true">
      <ban><where enemy-held="town"/></ban>
    </use>
    <setup>put { b1 = "0409" }</setup>
    <moves>blue: move b1 0410</moves>
    <assert>piece("b1").at == space("0410")</assert>
  </example>
</part>
