<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="A force rolls, and moves with its trains" phase="blue-move">
    <moves>
      blue: march b1 b2 bw [4] => mp=3
      blue: move b2 0203 0204 0205
    </moves>
    <assert>piece("b1").at == space("0205") and piece("bw").at == space("0205")</assert>
  </example>

  <example name="It may leave a train behind" phase="blue-move">
    <moves>
      blue: march b1 bw [4]
      blue: move b1 0203 leave=bw
    </moves>
    <assert>piece("bw").at == space("0202")</assert>
  </example>

  <example name="It leaves no leader behind" phase="blue-move" breaks="rolled-marches.force">
    <moves>
      blue: march b1 b2 [4]
      blue: move b1 0203 leave=b2
    </moves>
  </example>

  <example name="It spends no more than it rolled" phase="blue-move" breaks="rolled-marches.allowance">
    <moves>
      blue: march b1 [3]
      blue: move b1 0203 0204 0205
    </moves>
  </example>

  <example name="The force that rolled is the one that moves" phase="blue-move" breaks="rolled-marches.allowance">
    <moves>
      blue: march b1 [3]
      blue: move b2 0203
    </moves>
  </example>

  <example name="With no points there is no move" phase="blue-move">
    <moves>blue: march b1 [1] => mp=0</moves>
    <assert>not pending()</assert>
  </example>

  <example name="Without a chart the dice are the points" phase="blue-move">
    <use kit="rolled-marches" amends="true">
      <set chart="" dice="2" faces="8"/>
    </use>
    <moves>blue: march b1 [8 2] => mp=10</moves>
  </example>

  <example name="A garrison does not march" phase="blue-move" breaks="rolled-marches.force">
    <moves>blue: march bg [4]</moves>
    <assert>not pending()</assert>
  </example>

  <example name="Nor go along" phase="blue-move" breaks="rolled-marches.force">
    <setup>put { bg = "0202" }</setup>
    <moves>blue: march b1 bg [4]</moves>
  </example>

  <example name="Leaders in two hexes are not one force" phase="blue-move" breaks="rolled-marches.force">
    <setup>put { b2 = "0203" }</setup>
    <moves>blue: march b1 b2 [4]</moves>
  </example>

  <example name="A leader off the map does not march" phase="blue-move" breaks="rolled-marches.force">
    <setup>put { b1 = "reserve" }</setup>
    <moves>blue: march b1 [4]</moves>
  </example>

  <example name="A train starts with its force" phase="blue-move" breaks="rolled-marches.trains">
    <setup>put { bw = "0203" }</setup>
    <moves>blue: march b1 bw [4]</moves>
  </example>

  <example name="It is not handed on to a second march" phase="blue-move" breaks="rolled-marches.trains">
    <setup>put { b2 = "0203" }</setup>
    <moves>
      blue: march b1 bw [4]
      blue: move b1 0203
      blue: march b2 bw [4]
    </moves>
  </example>

  <example name="Nor to a second forced march" phase="blue-move" breaks="rolled-marches.trains">
    <use kit="rolled-marches" amends="true">
      <set forced="any"/>
    </use>
    <setup>put { b2 = "0203" }</setup>
    <moves>
      blue: force-march b1 bw [4]
      blue: move b1 0203
      blue: force-march b2 bw [4]
    </moves>
  </example>

  <example name="A leader rolls for one march" phase="blue-move" breaks="rolled-marches.once">
    <moves>
      blue: march b1 [1]
      blue: march b1 [4]
    </moves>
  </example>

  <example name="The commander's initiative may be added" phase="blue-move">
    <use kit="rolled-marches" amends="true">
      <set bonus="added"/>
    </use>
    <moves>blue: march b2 b1 [2] => roll=5</moves>
  </example>

  <example name="Or looked up" phase="blue-move">
    <use kit="rolled-marches" amends="true">
      <set bonus="chart" bonus-chart="initiative"/>
    </use>
    <moves>
      blue: march b1 [2] => roll=3
      blue: march b2 [2] => roll=1
    </moves>
  </example>

  <example name="A modifier may be for one pace and some commanders" phase="blue-move">
    <use kit="rolled-marches" amends="true">
      <set forced="any"/>
      <modifier add="2" paces="forced"><where has="rank=1"/></modifier>
    </use>
    <moves>
      blue: march b1 [3] => roll=3
      blue: force-march b2 [3] => roll=3
      blue: force-march b1 [3] => roll=5
    </moves>
  </example>

  <example name="Or for marches and reactions" phase="blue-move">
    <use kit="rolled-marches" amends="true">
      <set reaction="1" reaction-column="Reaction"/>
      <modifier add="-1" paces="march reaction"/>
    </use>
    <setup>put { r1 = "0205" }</setup>
    <moves>
      blue: march b1 [3] => roll=2
      blue: move b1 0203 0204
      red: react r1 [5] => roll=4
    </moves>
  </example>

  <example name="A forced march has its own column, and may come first" phase="blue-move">
    <use kit="rolled-marches" amends="true">
      <set forced="any" forced-column="Forced"/>
    </use>
    <moves>
      blue: force-march b1 [4] => mp=2
      blue: march b1 [4] => mp=3
    </moves>
  </example>

  <example name="There is one in a phase" phase="blue-move" breaks="rolled-marches.once">
    <use kit="rolled-marches" amends="true">
      <set forced="any"/>
    </use>
    <moves>
      blue: force-march b1 [1]
      blue: force-march b1 [4]
    </moves>
  </example>

  <example name="It may have to follow the march" phase="blue-move">
    <use kit="rolled-marches" amends="true">
      <set forced="after"/>
    </use>
    <moves>
      blue: march b1 [1]
      blue: force-march b1 [1]
    </moves>
  </example>

  <example name="And then does not come first" phase="blue-move" breaks="rolled-marches.once">
    <use kit="rolled-marches" amends="true">
      <set forced="after"/>
    </use>
    <moves>blue: force-march b1 [1]</moves>
  </example>

  <example name="Or it takes the place of the march" phase="blue-move" breaks="rolled-marches.once">
    <use kit="rolled-marches" amends="true">
      <set forced="instead"/>
    </use>
    <moves>
      blue: force-march b1 [1]
      blue: march b1 [1]
    </moves>
  </example>

  <example name="It may take initiative" phase="blue-move" breaks="rolled-marches.forced">
    <use kit="rolled-marches" amends="true">
      <set forced="any" forced-initiative="3"/>
    </use>
    <moves>blue: force-march b2 [4]</moves>
  </example>

  <example name="The commander's serves for all, and stragglers are lost" phase="blue-move">
    <use kit="rolled-marches" amends="true">
      <set forced="any" forced-initiative="3" stragglers="stragglers"/>
    </use>
    <moves>
      blue: force-march b2 b1 [4]
      blue: move b1 0203
      blue: stragglers [5] => loss=2
    </moves>
    <assert>piece("b1").sp == 4 and piece("b2").sp == 4</assert>
  </example>

  <example name="Terrain costs what its row says" phase="blue-move" breaks="rolled-marches.allowance">
    <setup>put { b1 = "0401" }</setup>
    <moves>
      blue: march b1 [3]
      blue: move b1 0402
    </moves>
  </example>

  <example name="A force may be allowed one hex whatever it costs" phase="blue-move">
    <use kit="rolled-marches" amends="true">
      <set minimum="true"/>
    </use>
    <setup>put { b1 = "0401" }</setup>
    <moves>
      blue: march b1 [3]
      blue: move b1 0402
    </moves>
  </example>

  <example name="A road costs the same in any terrain" phase="blue-move">
    <use kit="rolled-marches" amends="true">
      <road features="road" cost="1"/>
    </use>
    <setup>put { b1 = "0401" }</setup>
    <moves>
      blue: march b1 [3]
      blue: move b1 0402 0403
    </moves>
  </example>

  <example name="A river costs more, except by a bridge" phase="blue-move">
    <use kit="rolled-marches" amends="true">
      <hexside features="river" add="2" bridges="bridge"/>
    </use>
    <assert>value("step-cost", space("0405"), space("0406")) == 3</assert>
    <assert>value("step-cost", space("0505"), space("0506")) == 1</assert>
  </example>

  <example name="Or it is not crossed" phase="blue-move" breaks="rolled-marches.hexside-1">
    <use kit="rolled-marches" amends="true">
      <hexside features="river"/>
    </use>
    <setup>put { b1 = "0405" }</setup>
    <moves>
      blue: march b1 [6]
      blue: move b1 0406
    </moves>
  </example>

  <example name="Prohibited terrain is not entered" phase="blue-move" breaks="rolled-marches.terrain">
    <moves>
      blue: march b1 [6]
      blue: move b1 0102
    </moves>
  </example>

  <example name="Nor is a closed place" phase="blue-move" breaks="rolled-marches.terrain">
    <use kit="rolled-marches" amends="true">
      <set closed="0203"/>
    </use>
    <moves>
      blue: march b1 [6]
      blue: move b1 0203
    </moves>
  </example>

  <example name="A force stops in an enemy army's hex" phase="blue-move" breaks="rolled-marches.enemy">
    <setup>put { r1 = "0203" }</setup>
    <moves>
      blue: march b1 [6]
      blue: move b1 0203 0204
    </moves>
  </example>

  <example name="It passes a garrison, and may leave the hex in which it starts" phase="blue-move">
    <setup>put { rg = "0203", r1 = "0202" }</setup>
    <moves>
      blue: march b1 [6]
      blue: move b1 0203 0204
    </moves>
  </example>

  <example name="Or it keeps out of an army's hex" phase="blue-move" breaks="rolled-marches.enemy">
    <use kit="rolled-marches" amends="true">
      <set enemy="never"/>
    </use>
    <setup>put { r1 = "0203" }</setup>
    <moves>
      blue: march b1 [6]
      blue: move b1 0203
    </moves>
  </example>

  <example name="To leave the enemy may take a roll" phase="blue-move" breaks="rolled-marches.disengage">
    <use kit="rolled-marches" amends="true">
      <set disengage="true"/>
    </use>
    <setup>put { r1 = "0202" }</setup>
    <moves>blue: march b1 [6]</moves>
  </example>

  <example name="It passes at or under the initiative" phase="blue-move">
    <use kit="rolled-marches" amends="true">
      <set disengage="true"/>
    </use>
    <setup>put { r1 = "0202" }</setup>
    <moves>
      blue: disengage b2 b1 [3] => outcome=passed
      blue: march b2 [6]
      blue: move b2 0203
    </moves>
  </example>

  <example name="A leader who fails is pinned" phase="blue-move" breaks="rolled-marches.pinned">
    <use kit="rolled-marches" amends="true">
      <set disengage="true"/>
    </use>
    <setup>put { r1 = "0202" }</setup>
    <moves>
      blue: disengage b1 [4] => outcome=failed
      blue: disengage b1 [1]
    </moves>
  </example>

  <example name="Nobody rolls with no enemy there" phase="blue-move" breaks="rolled-marches.disengage">
    <use kit="rolled-marches" amends="true">
      <set disengage="true"/>
    </use>
    <moves>blue: disengage b1 [1]</moves>
  </example>

  <example name="A train does not roll" phase="blue-move" breaks="rolled-marches.force">
    <use kit="rolled-marches" amends="true">
      <set disengage="true"/>
    </use>
    <setup>put { r1 = "0202" }</setup>
    <moves>blue: disengage b1 bw [1]</moves>
  </example>

  <example name="An enemy in range reacts, and nobody reacts to that" phase="blue-move">
    <use kit="rolled-marches" amends="true">
      <set reaction="1" reaction-column="Reaction"/>
    </use>
    <setup>put { r1 = "0205" }</setup>
    <moves>
      blue: march b1 [3]
      blue: move b1 0203 0204
      red: react r1 [4] => mp=1
      red: move r1 0204
    </moves>
    <assert>piece("r1").at == space("0204") and not pending()</assert>
  </example>

  <example name="One further off does not" phase="blue-move" breaks="rolled-marches.reaction">
    <use kit="rolled-marches" amends="true">
      <set reaction="1" reaction-column="Reaction"/>
    </use>
    <setup>put { r1 = "0205" }</setup>
    <moves>
      blue: march b1 [3]
      blue: move b1 0203 0204
      red: react r2 [4]
    </moves>
  </example>

  <example name="One in the hex disengages first" phase="blue-move">
    <use kit="rolled-marches" amends="true">
      <set reaction="0" disengage="true"/>
    </use>
    <setup>put { r1 = "0203" }</setup>
    <moves>
      blue: march b1 [3]
      blue: move b1 0203
      red: disengage r1 [3]
      red: react r1 [3]
      red: move r1 0204
    </moves>
  </example>

  <example name="One who has failed is offered no more" phase="blue-move">
    <use kit="rolled-marches" amends="true">
      <set reaction="0" disengage="true"/>
    </use>
    <setup>put { r1 = "0203" }</setup>
    <moves>
      blue: march b1 [3]
      blue: move b1 0203
      red: disengage r1 [4]
      blue: march b2 [3]
      blue: move b2 0203
    </moves>
    <assert>not pending()</assert>
  </example>

  <variant id="walls" name="Walled towns">
    <use kit="sieges" version="1">
      <set fortresses="town" phases="blue-move red-move" kinds="general" enter-phases="blue-move red-move" endurance="2"/>
    </use>

    <example name="A leader inside a fortress does not react" phase="blue-move" breaks="rolled-marches.reaction">
      <use kit="rolled-marches" amends="true">
        <set reaction="1" reaction-column="Reaction"/>
      </use>
      <setup>
        put { b1 = "0606", r1 = "0608" }
        piece("r1").inside = true
        put { r2 = "0608" }
      </setup>
      <moves>
        blue: march b1 [3]
        blue: move b1 0607
        red: react r1 [4]
      </moves>
    </example>
  </variant>

  <example name="Where a forced march takes the place of the march, a train goes on only one" phase="blue-move"
           breaks="rolled-marches.trains">
    <use kit="rolled-marches" amends="true">
      <set forced="instead"/>
    </use>
    <setup>put { b2 = "0203" }</setup>
    <moves>
      blue: march b1 bw [4]
      blue: move b1 0203
      blue: force-march b2 bw [4]
    </moves>
  </example>
</part>
