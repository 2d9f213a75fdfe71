<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="A counter is placed by hand anywhere, out of turn" phase="blue-move" unchecked="by-hand.unchecked">
    <setup>put { r1 = "0707" }</setup>
    <moves>red: place r1 1111</moves>
    <assert>piece("r1").at == space("1111")</assert>
    <assert>game.phase == "blue-move"</assert>
  </example>

  <example name="An eliminated unit is placed back in play" phase="blue-move" unchecked="by-hand.unchecked">
    <setup>
      put { b1 = "0303" }
      Units.eliminate(piece("b1"))
    </setup>
    <moves>red: place b1 0505</moves>
    <assert>piece("b1").at == space("0505") and not piece("b1").eliminated</assert>
  </example>

  <example name="A unit that has left the map is placed back on it" phase="blue-move" unchecked="by-hand.unchecked">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <exit from="east"/>
    </use>
    <setup>put { b1 = "1203" }</setup>
    <moves>
      blue: exit b1
      blue: place b1 1203
    </moves>
    <assert>not piece("b1").exited</assert>
  </example>

  <example name="A unit that is placed by hand takes the place" phase="blue-move" unchecked="by-hand.unchecked">
    <use kit="victory" amends="true">
      <objective places="town" points="5" scored="capture"/>
    </use>
    <moves>blue: place b1 0410</moves>
    <assert>side("blue").points == 5 and side("red").points == 0</assert>
  </example>

  <example name="A unit that is removed by hand, out of turn, counts as lost" phase="blue-move" unchecked="by-hand.unchecked">
    <setup>put { b1 = "0303" }</setup>
    <moves>red: remove b1</moves>
    <assert>piece("b1").at == nil and side("blue").units_lost == 1</assert>
  </example>

  <example name="A unit may be removed without counting as lost" phase="blue-move" unchecked="by-hand.unchecked">
    <setup>put { b1 = "0303" }</setup>
    <moves>blue: remove b1 lost=false</moves>
    <assert>piece("b1").at == nil and side("blue").units_lost == 0</assert>
  </example>

  <example name="A marker that is removed is no loss" phase="blue-move" unchecked="by-hand.unchecked">
    <setup>put { depot = "0303" }</setup>
    <moves>blue: remove depot</moves>
    <assert>piece("depot").at == nil and side("blue").units_lost == 0</assert>
  </example>

  <example name="Handling a counter that is out of play accuses nobody" phase="blue-move" unchecked="by-hand.unchecked">
    <moves>
      blue: remove b1
      blue: remove depot
      blue: flip b1
    </moves>
    <assert>side("blue").units_lost == 0</assert>
  </example>

  <example name="A unit of two steps is flipped out of turn, and loses one" phase="blue-move" unchecked="by-hand.unchecked">
    <setup>put { b1 = "0303" }</setup>
    <moves>red: flip b1</moves>
    <assert>piece("b1").reduced and side("blue").steps_lost == 1</assert>
  </example>

  <example name="A reduced unit is flipped back" phase="blue-move" unchecked="by-hand.unchecked">
    <setup>
      put { b1 = "0303" }
      Units.lose_steps(piece("b1"), 1)
    </setup>
    <moves>blue: flip b1</moves>
    <assert>not piece("b1").reduced</assert>
  </example>

  <example name="Any other counter is disrupted or recovers" phase="blue-move" unchecked="by-hand.unchecked">
    <setup>
      put { b3 = "0303", depot = "0303" }
      piece("depot").disrupted = true
    </setup>
    <moves>
      blue: flip b3
      blue: flip depot
    </moves>
    <assert>piece("b3").disrupted and not piece("depot").disrupted</assert>
  </example>

  <example name="A value of a counter is set out of turn" phase="blue-move" unchecked="by-hand.unchecked">
    <setup>put { b1 = "0303" }</setup>
    <moves>red: set attack 7 counter=b1</moves>
    <assert>piece("b1").attack == 7</assert>
  </example>

  <example name="A value of a side is set" phase="blue-move" unchecked="by-hand.unchecked">
    <moves>blue: set points 2.5 player=red</moves>
    <assert>side("blue").points == 0 and side("red").points == 2.5</assert>
  </example>

  <example name="A value of a hex is set" phase="blue-move" unchecked="by-hand.unchecked">
    <moves>blue: set held_by red hex=0410</moves>
    <assert>space("0410").held_by == side("red")</assert>
  </example>

  <example name="A value of the game is set" phase="blue-move" unchecked="by-hand.unchecked">
    <moves>blue: set weather mud</moves>
    <assert>game.weather == "mud"</assert>
  </example>

  <example name="A value that does not fit, or has no property, sets nothing" phase="blue-move" unchecked="by-hand.unchecked">
    <setup>put { b1 = "0303" }</setup>
    <moves>
      blue: set attack many counter=b1
      blue: set atack 7 counter=b1
      blue: set reduced true counter=b1
    </moves>
    <assert>piece("b1").attack == 4 and not piece("b1").reduced</assert>
  </example>

  <example name="One die is rolled out of turn" phase="blue-move" unchecked="by-hand.unchecked">
    <moves>red: roll [6] => total=6</moves>
  </example>

  <example name="Several dice of any size are rolled" phase="blue-move" unchecked="by-hand.unchecked">
    <moves>blue: roll 2 10 [9 10] => total=19</moves>
  </example>

  <example name="A removal by hand may win the game" phase="blue-move" unchecked="by-hand.unchecked">
    <use kit="victory" amends="true">
      <sudden-death winner="blue"><where tally="units-lost" of="red" at-least="1"/></sudden-death>
    </use>
    <setup>put { r1 = "0707" }</setup>
    <moves>blue: remove r1</moves>
    <assert>game.winner == side("blue")</assert>
  </example>

  <example name="So may a flip" phase="blue-move" unchecked="by-hand.unchecked">
    <use kit="victory" amends="true">
      <sudden-death winner="blue"><where tally="steps-lost" of="red" at-least="1"/></sudden-death>
    </use>
    <setup>put { r1 = "0707" }</setup>
    <moves>blue: flip r1</moves>
    <assert>game.winner == side("blue")</assert>
  </example>

  <example name="So may a value that is set" phase="blue-move" unchecked="by-hand.unchecked">
    <use kit="victory" amends="true">
      <sudden-death winner="blue"><where tally="points" of="blue" at-least="5"/></sudden-death>
    </use>
    <moves>blue: set points 5 player=blue</moves>
    <assert>game.winner == side("blue")</assert>
  </example>

  <example name="A counter is placed while a decision waits" unchecked="by-hand.unchecked">
    <use kit="arrivals" amends="true">
      <withdrawal turn="1" side="blue" number="1"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0305", r1 = "0707" }</setup>
    <moves>red: place r1 0808</moves>
    <assert>piece("r1").at == space("0808")</assert>
    <assert>pending().action == "withdraw"</assert>
  </example>

  <example name="A counter is removed while a decision waits" unchecked="by-hand.unchecked">
    <use kit="arrivals" amends="true">
      <withdrawal turn="1" side="blue" number="1"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0305", r1 = "0707" }</setup>
    <moves>red: remove r1</moves>
    <assert>piece("r1").at == nil</assert>
    <assert>pending().action == "withdraw"</assert>
  </example>

  <example name="A counter is flipped while a decision waits" unchecked="by-hand.unchecked">
    <use kit="arrivals" amends="true">
      <withdrawal turn="1" side="blue" number="1"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0305", r1 = "0707" }</setup>
    <moves>red: flip r1</moves>
    <assert>piece("r1").reduced</assert>
    <assert>pending().action == "withdraw"</assert>
  </example>

  <example name="A value is set while a decision waits" unchecked="by-hand.unchecked">
    <use kit="arrivals" amends="true">
      <withdrawal turn="1" side="blue" number="1"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0305", r1 = "0707" }</setup>
    <moves>red: set points 3 player=red</moves>
    <assert>side("blue").points == 0 and side("red").points == 3</assert>
    <assert>pending().action == "withdraw"</assert>
  </example>

  <example name="A die is rolled while a decision waits" unchecked="by-hand.unchecked">
    <use kit="arrivals" amends="true">
      <withdrawal turn="1" side="blue" number="1"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0305", r1 = "0707" }</setup>
    <moves>red: roll [3] => total=3</moves>
    <assert>pending().action == "withdraw"</assert>
  </example>

  <example name="A side does something by hand and then answers its decision" unchecked="by-hand.unchecked">
    <use kit="arrivals" amends="true">
      <withdrawal turn="1" side="blue" number="1"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0305", r1 = "0707" }</setup>
    <moves>
      blue: flip b2
      blue: withdraw b1
    </moves>
    <assert>pending() == nil</assert>
  </example>

  <example name="A decision is carried out by hand and settled" unchecked="by-hand.unchecked">
    <use kit="arrivals" amends="true">
      <withdrawal turn="1" side="blue" number="1"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0305", r1 = "0707" }</setup>
    <moves>
      blue: remove b1 lost=false
      blue: settled
      blue: end-phase
    </moves>
    <assert>game.phase == "blue-combat"</assert>
  </example>

  <example name="A decision is settled out of turn" unchecked="by-hand.unchecked">
    <use kit="arrivals" amends="true">
      <withdrawal turn="1" side="red" number="1"/>
    </use>
    <setup>put { r1 = "0707", r2 = "0709" }</setup>
    <moves>red: settled</moves>
    <assert>pending() == nil</assert>
  </example>

  <example name="A side does not settle the other side's decision" unchecked="by-hand.unchecked">
    <use kit="arrivals" amends="true">
      <withdrawal turn="1" side="blue" number="1"/>
    </use>
    <setup>put { b1 = "0303", b2 = "0305", r1 = "0707" }</setup>
    <moves>red: settled</moves>
    <assert>pending().action == "withdraw"</assert>
  </example>

  <example name="Settling when nothing waits accuses nobody" phase="blue-move" unchecked="by-hand.unchecked">
    <moves>red: settled</moves>
  </example>

  <example name="The game is not won by hand while a decision waits" unchecked="by-hand.unchecked">
    <use kit="arrivals" amends="true">
      <withdrawal turn="1" side="blue" number="1"/>
    </use>
    <use kit="victory" amends="true">
      <sudden-death winner="blue"><where tally="units-lost" of="red" at-least="1"/></sudden-death>
    </use>
    <setup>put { b1 = "0303", b2 = "0305", r1 = "0707" }</setup>
    <moves>blue: remove r1</moves>
    <assert>not game.over</assert>
  </example>

  <example name="It is won once the decision is settled" unchecked="by-hand.unchecked">
    <use kit="arrivals" amends="true">
      <withdrawal turn="1" side="blue" number="1"/>
    </use>
    <use kit="victory" amends="true">
      <sudden-death winner="blue"><where tally="units-lost" of="red" at-least="1"/></sudden-death>
    </use>
    <setup>put { b1 = "0303", b2 = "0305", r1 = "0707" }</setup>
    <moves>
      blue: remove r1
      blue: settled
    </moves>
    <assert>game.winner == side("blue")</assert>
  </example>

  <example name="Play is still checked after something is done by hand" phase="blue-move" breaks="movement.allowance"
           unchecked="by-hand.unchecked">
    <moves>
      blue: place b1 0303
      blue: move b1 0304 0305 0306 0307 0308
    </moves>
  </example>
</part>
