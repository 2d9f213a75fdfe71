<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="A hex may hold as many units as the limit" phase="blue-move">
    <setup>put { b1 = "0303", b3 = "0302", depot = "0303" }</setup>
    <moves>
      blue: move b3 0303
      blue: end-phase
    </moves>
  </example>

  <example name="A phase does not end with a hex over the limit" phase="blue-move" breaks="stacking.phase">
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0302" }</setup>
    <moves>
      blue: move b3 0303
      blue: end-phase
    </moves>
  </example>

  <example name="The limit may be higher" phase="blue-move">
    <use kit="stacking" amends="true">
      <set limit="3"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0302" }</setup>
    <moves>
      blue: move b3 0303
      blue: end-phase
    </moves>
  </example>

  <example name="The limit is one unless another is given" phase="blue-move" breaks="stacking.phase">
    <use kit="stacking" amends="true">
      <set limit=""/>
    </use>
    <setup>put { b1 = "0303", b3 = "0302" }</setup>
    <moves>
      blue: move b3 0303
      blue: end-phase
    </moves>
  </example>

  <example name="A hex may be over the limit during the phase" phase="blue-move">
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0302" }</setup>
    <moves>
      blue: move b3 0303
      blue: move b1 0304
      blue: end-phase
    </moves>
  </example>

  <example name="Stacking is checked only in the phases that are named" phase="blue-move">
    <use kit="stacking" amends="true">
      <set phases="red-move"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0302" }</setup>
    <moves>
      blue: move b3 0303
      blue: end-phase
    </moves>
  </example>

  <example name="Only the side whose phase it is is checked" phase="blue-move">
    <setup>put { r1 = "0808", r2 = "0808", r3 = "0808" }</setup>
    <moves>blue: end-phase</moves>
  </example>

  <example name="A box holds any number" phase="blue-move">
    <setup>put { b1 = "blue-box", b2 = "blue-box", b3 = "blue-box" }</setup>
    <moves>blue: end-phase</moves>
  </example>

  <example name="Units may be counted by stacking points" phase="blue-move" breaks="stacking.phase">
    <use kit="stacking" amends="true">
      <set by="size"/>
    </use>
    <setup>put { bt = "0303", b3 = "0302" }</setup>
    <moves>
      blue: move b3 0303
      blue: end-phase
    </moves>
  </example>

  <example name="Stacking points may reach the limit" phase="blue-move">
    <use kit="stacking" amends="true">
      <set by="size" limit="3"/>
    </use>
    <setup>put { bt = "0303", b3 = "0302" }</setup>
    <moves>
      blue: move b3 0303
      blue: end-phase
    </moves>
  </example>

  <example name="A stack that was forced together must part" phase="blue-move" breaks="stacking.phase">
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0303" }</setup>
    <moves>blue: end-phase</moves>
  </example>

  <example name="A stack that is locked in a zone need not part" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set leave="never"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0303", r1 = "0304" }</setup>
    <moves>blue: end-phase</moves>
  </example>

  <example name="A stack that may not move need not part" phase="blue-move">
    <use kit="movement" amends="true">
      <ban><where side="blue"/></ban>
    </use>
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0303" }</setup>
    <moves>blue: end-phase</moves>
  </example>

  <example name="A stack that could only go from zone to zone need not part" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set between="never"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0303", r1 = "0302", r2 = "0304" }</setup>
    <moves>blue: end-phase</moves>
  </example>

  <example name="A unit may not join a stack that cannot part" phase="blue-move" breaks="stacking.phase">
    <use kit="zones-of-control" amends="true">
      <set leave="never"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0303", b4 = "0302", r1 = "0304" }</setup>
    <moves>
      blue: move b4 0303
      blue: end-phase
    </moves>
  </example>

  <example name="Self-play avoids a move into a full hex" phase="blue-move">
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0302" }</setup>
    <moves>blue: move b3 0303</moves>
    <assert>value("self-play-avoids")</assert>
  </example>

  <example name="Self-play does not mind other moves" phase="blue-move">
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0302" }</setup>
    <moves>blue: move b3 0301</moves>
    <assert>not value("self-play-avoids")</assert>
  </example>

  <example name="Where each move is checked, a unit may pass through a full hex" phase="blue-move">
    <use kit="stacking" amends="true">
      <set checked="move"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0302" }</setup>
    <moves>blue: move b3 0303 0304</moves>
  </example>

  <example name="Where each move is checked, a unit does not stop in a full hex" phase="blue-move" breaks="stacking.move">
    <use kit="stacking" amends="true">
      <set checked="move"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0302" }</setup>
    <moves>blue: move b3 0303</moves>
  </example>

  <example name="Where each move is checked, a stack does not overfill a hex" phase="blue-move" breaks="stacking.move">
    <use kit="stacking" amends="true">
      <set checked="move"/>
    </use>
    <use kit="movement" amends="true">
      <set stacks="true"/>
    </use>
    <setup>put { b1 = "0302", b2 = "0302", b3 = "0303" }</setup>
    <moves>blue: move-stack b1,b2 0303</moves>
  </example>

  <example name="Where each hex is checked, a unit does not pass through a full one" phase="blue-move" breaks="stacking.step">
    <use kit="stacking" amends="true">
      <set checked="step"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0302" }</setup>
    <moves>blue: move b3 0303 0304</moves>
  </example>

  <example name="Where each hex is checked, a stack does not overfill one on its way" phase="blue-move" breaks="stacking.step">
    <use kit="stacking" amends="true">
      <set checked="step"/>
    </use>
    <use kit="movement" amends="true">
      <set stacks="true"/>
    </use>
    <setup>put { b1 = "0302", b2 = "0302", b3 = "0303" }</setup>
    <moves>blue: move-stack b1,b2 0303 0304</moves>
  </example>

  <example name="A unit that comes back to its hex is counted once" phase="blue-move">
    <use kit="stacking" amends="true">
      <set checked="step"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0303" }</setup>
    <moves>blue: move b1 0304 0303</moves>
  </example>

  <example name="The owner eliminates the excess, a unit at a time" phase="blue-move">
    <use kit="stacking" amends="true">
      <set excess="owner"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0303", b4 = "0303" }</setup>
    <moves>
      blue: end-phase
      blue: unstack b4
      blue: unstack b1
    </moves>
    <assert>piece("b1").eliminated and piece("b4").eliminated</assert>
    <assert>game.phase == "blue-combat"</assert>
  </example>

  <example name="Only a unit of an overfull hex is picked" phase="blue-move" breaks="stacking.excess">
    <use kit="stacking" amends="true">
      <set excess="owner"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0303", b4 = "0505" }</setup>
    <moves>
      blue: end-phase
      blue: unstack b4
    </moves>
  </example>

  <example name="Overfull hexes are settled in any order" phase="blue-move">
    <use kit="stacking" amends="true">
      <set excess="owner"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0303", b4 = "0505", bg = "0505", bh = "0505" }</setup>
    <moves>
      blue: end-phase
      blue: unstack bh
      blue: unstack b3
    </moves>
    <assert>game.phase == "blue-combat"</assert>
  </example>

  <example name="An excess that is to be eliminated does not move away" phase="blue-move" breaks="stacking.excess">
    <use kit="stacking" amends="true">
      <set excess="owner"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0303" }</setup>
    <moves>
      blue: end-phase
      blue: unstack b3 0304
    </moves>
  </example>

  <example name="An excess that is left standing is one fault" phase="blue-move" breaks="provost/decision">
    <use kit="stacking" amends="true">
      <set excess="owner"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0303" }</setup>
    <moves>
      blue: end-phase
      blue: end-phase
    </moves>
    <assert>game.phase == "red-move"</assert>
  </example>

  <example name="An excess may be settled by hand" phase="blue-move" unchecked="by-hand.unchecked">
    <use kit="stacking" amends="true">
      <set excess="owner"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0303" }</setup>
    <moves>
      blue: end-phase
      blue: remove b3
      blue: settled
    </moves>
    <assert>game.phase == "blue-combat"</assert>
  </example>

  <example name="Nothing is picked unasked" phase="blue-move" breaks="provost/decision">
    <use kit="stacking" amends="true">
      <set excess="owner"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0303" }</setup>
    <moves>blue: unstack b3</moves>
  </example>

  <example name="The enemy may pick the excess" phase="blue-move">
    <use kit="stacking" amends="true">
      <set excess="enemy"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0303" }</setup>
    <moves>
      blue: end-phase
      red: unstack b1
    </moves>
    <assert>piece("b1").eliminated</assert>
    <assert>game.phase == "blue-combat"</assert>
  </example>

  <example name="The excess may be moved next door" phase="blue-move">
    <use kit="stacking" amends="true">
      <set excess="displace"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0303" }</setup>
    <moves>
      blue: end-phase
      blue: unstack b3 0304
    </moves>
    <assert>piece("b3").at == space("0304")</assert>
    <assert>game.phase == "blue-combat"</assert>
  </example>

  <example name="An excess that can be moved is not eliminated" phase="blue-move" breaks="stacking.excess">
    <use kit="stacking" amends="true">
      <set excess="displace"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0303" }</setup>
    <moves>
      blue: end-phase
      blue: unstack b3
    </moves>
  </example>

  <example name="The excess does not move into an enemy zone" phase="blue-move" breaks="stacking.excess">
    <use kit="stacking" amends="true">
      <set excess="displace"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0303", r1 = "0305" }</setup>
    <moves>
      blue: end-phase
      blue: unstack b3 0304
    </moves>
  </example>

  <example name="The excess does not move into a full hex" phase="blue-move" breaks="stacking.excess">
    <use kit="stacking" amends="true">
      <set excess="displace"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0303", b4 = "0304", bg = "0304" }</setup>
    <moves>
      blue: end-phase
      blue: unstack b3 0304
    </moves>
  </example>

  <example name="The excess does not move into prohibited terrain" phase="blue-move" breaks="stacking.excess">
    <use kit="stacking" amends="true">
      <set excess="displace"/>
    </use>
    <setup>put { b1 = "1110", b2 = "1110", b3 = "1110" }</setup>
    <moves>
      blue: end-phase
      blue: unstack b3 1111
    </moves>
  </example>

  <example name="An excess with nowhere to go is eliminated" phase="blue-move">
    <use kit="stacking" amends="true">
      <set excess="displace"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0303", r1 = "0302", r2 = "0304" }</setup>
    <moves>
      blue: end-phase
      blue: unstack b3
    </moves>
    <assert>piece("b3").eliminated</assert>
  </example>

  <example name="A counter of no side is no part of the excess" phase="blue-move" breaks="stacking.excess">
    <use kit="stacking" amends="true">
      <set excess="displace"/>
    </use>
    <setup>
      put { b1 = "0303", b2 = "0303", b3 = "0303" }
      create("marker", { id = "smoke", at = space("0303") })
    </setup>
    <moves>
      blue: end-phase
      blue: unstack smoke 0304
    </moves>
  </example>

  <example name="An excess may disrupt the whole stack" phase="blue-move">
    <use kit="stacking" amends="true">
      <set excess="disrupt"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0303", b4 = "0304" }</setup>
    <moves>blue: end-phase</moves>
    <assert>piece("b1").disrupted and piece("b3").disrupted and not piece("b4").disrupted</assert>
  </example>

  <example name="A terrain may have another limit" phase="blue-move" breaks="stacking.phase">
    <use kit="stacking" amends="true">
      <exception limit="1"><where in="woods"/></exception>
    </use>
    <setup>put { b1 = "0210", b3 = "0209" }</setup>
    <moves>
      blue: move b3 0210
      blue: end-phase
    </moves>
  </example>

  <example name="The limit is that of the hex entered" phase="blue-move">
    <use kit="stacking" amends="true">
      <set checked="move"/>
      <exception limit="1"><where in="woods"/></exception>
    </use>
    <setup>put { b1 = "0209", b3 = "0210" }</setup>
    <moves>blue: move b3 0209</moves>
  </example>

  <example name="The last limit that fits counts" phase="blue-move">
    <use kit="stacking" amends="true">
      <exception limit="1"><where in="woods"/></exception>
      <exception limit="3"><where side="blue"/></exception>
    </use>
    <setup>put { b1 = "0210", b2 = "0210", b3 = "0209" }</setup>
    <moves>
      blue: move b3 0210
      blue: end-phase
    </moves>
  </example>

  <example name="Some units stack freely" phase="blue-move">
    <use kit="stacking" amends="true">
      <free><where has="arm=headquarters"/></free>
    </use>
    <setup>put { b1 = "0303", b2 = "0303", bh = "0302" }</setup>
    <moves>
      blue: move bh 0303
      blue: end-phase
    </moves>
  </example>

  <example name="A unit that stacks freely does not lower the limit" phase="blue-move">
    <use kit="stacking" amends="true">
      <free><where has="arm=headquarters"/></free>
      <exception limit="3"><where has="arm=infantry"/></exception>
    </use>
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0303", bh = "0302" }</setup>
    <moves>
      blue: move bh 0303
      blue: end-phase
    </moves>
  </example>

  <example name="A unit that stacks freely is no part of the excess" phase="blue-move" breaks="stacking.excess">
    <use kit="stacking" amends="true">
      <set excess="owner"/>
      <free><where has="arm=headquarters"/></free>
    </use>
    <setup>put { b1 = "0303", b2 = "0303", b3 = "0303", bh = "0303" }</setup>
    <moves>
      blue: end-phase
      blue: unstack bh
    </moves>
  </example>

  <example name="A unit may stack freely in the hex that it enters" phase="blue-move">
    <use kit="stacking" amends="true">
      <set checked="move"/>
      <free><where has="arm=artillery" in="town"/></free>
    </use>
    <setup>put { b1 = "0410", b2 = "0410", bg = "0409" }</setup>
    <moves>blue: move bg 0410</moves>
  </example>

  <example name="The limit holds in the boxes of a point-to-point map" phase="blue-move" breaks="stacking.phase">
    <setup>put { b1 = "mv-b", b2 = "mv-b", b3 = "mv-a" }</setup>
    <moves>
      blue: move b3 mv-b
      blue: end-phase
    </moves>
  </example>

  <example name="A headquarters raises the limit of the hex that it enters" phase="blue-move">
    <use kit="stacking" amends="true">
      <set checked="move"/>
      <exception limit="3"><where near="arm=headquarters"/></exception>
    </use>
    <setup>put { b1 = "0303", b2 = "0303", bh = "0304" }</setup>
    <moves>blue: move bh 0303</moves>
  </example>

  <example name="No strategic move ends in a full hex" phase="blue-move" breaks="stacking.move">
    <use kit="stacking" amends="true">
      <set limit="1" checked="move"/>
    </use>
    <use kit="movement" amends="true">
      <set march="2"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0304" }</setup>
    <moves>blue: march b1 0304</moves>
  </example>
</part>
