<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="overruns" name="Overruns">
    <use kit="movement" amends="true">
      <set stacks="true"/>
    </use>

    <use kit="overruns" version="1">
      <set phases="blue-move red-move" cost="2"/>
    </use>

    <example name="Tanks overrun a unit, enter its hex and move on" phase="blue-move">
      <setup>put { bt = "0503", r4 = "0505" }</setup>
      <moves>
        blue: move bt 0504
        blue: overrun r4 bt [6] => outcome=DE
        blue: move bt 0506 0507 0508
      </moves>
      <assert>piece("r4").eliminated</assert>
      <assert>piece("bt").at == space("0508")</assert>
      <assert>piece("bt").overran</assert>
    </example>

    <example name="They do not disengage from a zone that the overrun has led into" phase="blue-move" breaks="zones.locked">
      <use kit="zones-of-control" amends="true">
        <set enter="free" leave="never"/>
        <disengaging><where has="arm=tank"/></disengaging>
      </use>
      <setup>put { bt = "0504", r4 = "0505", r1 = "0506" }</setup>
      <moves>
        blue: overrun r4 bt [6] => outcome=DE
        blue: move bt 0504
      </moves>
    </example>

    <example name="They have paid for the way there and for the overrun" phase="blue-move" breaks="movement.allowance">
      <setup>put { bt = "0503", r4 = "0505" }</setup>
      <moves>
        blue: move bt 0504
        blue: overrun r4 bt [6]
        blue: move bt 0506 0507 0508 0608
      </moves>
    </example>

    <example name="They may pay for the hex as well" phase="blue-move" breaks="movement.allowance">
      <use kit="overruns" amends="true">
        <set pays-terrain="true"/>
      </use>
      <setup>put { bt = "0503", r4 = "0505" }</setup>
      <moves>
        blue: move bt 0504
        blue: overrun r4 bt [6]
        blue: move bt 0506 0507 0508
      </moves>
    </example>

    <example name="They need the points" phase="blue-move" breaks="overruns.cost">
      <setup>put { bt = "0501", r4 = "0507" }</setup>
      <moves>
        blue: move bt 0502 0503 0504 0505 0506
        blue: overrun r4 bt [6]
      </moves>
    </example>

    <example name="They enter once the defender has retreated" phase="blue-move">
      <setup>put { bt = "0503", r4 = "0505" }</setup>
      <moves>
        blue: move bt 0504
        blue: overrun r4 bt [1]
        red: retreat r4 0506
      </moves>
      <assert>piece("bt").at == space("0505")</assert>
      <assert>not pending()</assert>
    </example>

    <example name="In the zone of that unit they stop" phase="blue-move" breaks="movement.once">
      <setup>put { bt = "0503", r4 = "0505" }</setup>
      <moves>
        blue: move bt 0504
        blue: overrun r4 bt [1]
        red: retreat r4 0506
        blue: move bt 0504
      </moves>
    </example>

    <example name="But they may overrun it again" phase="blue-move">
      <setup>put { bt = "0503", r4 = "0505" }</setup>
      <moves>
        blue: move bt 0504
        blue: overrun r4 bt [1]
        red: retreat r4 0506
        blue: overrun r4 bt [6]
      </moves>
      <assert>piece("bt").at == space("0506")</assert>
    </example>

    <example name="Unless a unit is overrun only once" phase="blue-move" breaks="overruns.who">
      <use kit="overruns" amends="true">
        <set once="true"/>
      </use>
      <setup>put { bt = "0503", r4 = "0505" }</setup>
      <moves>
        blue: move bt 0504
        blue: overrun r4 bt [1]
        red: retreat r4 0506
        blue: overrun r4 bt [6]
      </moves>
    </example>

    <example name="An overrun that fails ends the move" phase="blue-move" breaks="overruns.who">
      <setup>put { bt = "0504", r1 = "0505" }</setup>
      <moves>
        blue: overrun r1 bt [3]
        blue: overrun r1 bt [3]
      </moves>
    </example>

    <example name="An attacker that retreats does not enter" phase="blue-move">
      <use kit="results" amends="true">
        <result id="de" key="DE" defender="eliminate" attacker="retreat 1"/>
      </use>
      <setup>put { bt = "0504", r1 = "0505" }</setup>
      <moves>
        blue: overrun r1 bt [6]
        blue: retreat bt 0503
      </moves>
      <assert>piece("bt").at == space("0503")</assert>
    </example>

    <example name="All the units in the hex defend" phase="blue-move">
      <setup>put { bt = "0504", r3 = "0505", r4 = "0505" }</setup>
      <moves>blue: overrun r4 bt [6] => odds=2:1</moves>
      <assert>piece("r3").eliminated</assert>
    </example>

    <example name="An overrun is on one hex" phase="blue-move" breaks="overruns.who">
      <setup>put { bt = "0504", r3 = "0505", r4 = "0604" }</setup>
      <moves>blue: overrun r3,r4 bt [6]</moves>
    </example>

    <example name="It is made from the next hex" phase="blue-move" breaks="overruns.who">
      <setup>put { bt = "0503", r4 = "0505" }</setup>
      <moves>blue: overrun r4 bt [6]</moves>
    </example>

    <example name="And over no hexside that is prohibited" phase="blue-move" breaks="overruns.who">
      <setup>put { bt = "0610", r4 = "0710" }</setup>
      <moves>blue: overrun r4 bt [6]</moves>
    </example>

    <example name="A unit that the terrain has stopped does not overrun" phase="blue-move" breaks="overruns.who">
      <setup>
        put { b1 = "0411", r4 = "0611" }
        piece("b1").movement = 8
      </setup>
      <moves>
        blue: move b1 0511
        blue: overrun r4 b1 [6]
      </moves>
    </example>

    <example name="Nor does one that has made a strategic move" phase="blue-move" breaks="overruns.who">
      <use kit="movement" amends="true">
        <set march="2" clearance="0"/>
      </use>
      <setup>put { bt = "0503", r4 = "0505" }</setup>
      <moves>
        blue: march bt 0504
        blue: overrun r4 bt [6]
      </moves>
    </example>

    <example name="No strategic move follows an overrun" phase="blue-move" breaks="overruns.who">
      <use kit="movement" amends="true">
        <set march="2" clearance="0"/>
      </use>
      <setup>put { bt = "0503", r4 = "0505" }</setup>
      <moves>
        blue: move bt 0504
        blue: overrun r4 bt [6]
        blue: march bt 0506
      </moves>
    </example>

    <example name="A stack overruns together" phase="blue-move">
      <setup>put { bt = "0503", b1 = "0503", r1 = "0505" }</setup>
      <moves>
        blue: move-stack bt,b1 0504
        blue: overrun r1 bt b1 [6] => odds=2:1
      </moves>
      <assert>piece("b1").at == space("0505")</assert>
    </example>

    <example name="Its units may be moved one by one" phase="blue-move">
      <setup>put { bt = "0503", b1 = "0503", r1 = "0505" }</setup>
      <moves>
        blue: move bt 0504
        blue: move b1 0504
        blue: overrun r1 bt b1 [6]
      </moves>
    </example>

    <example name="Units from two hexes are no stack" phase="blue-move" breaks="overruns.who">
      <setup>put { bt = "0503", b1 = "0603", r1 = "0505" }</setup>
      <moves>
        blue: move bt 0504
        blue: move b1 0504
        blue: overrun r1 bt b1 [6]
      </moves>
    </example>

    <example name="A move is over once another unit has moved" phase="blue-move" breaks="overruns.who">
      <setup>put { bt = "0503", r4 = "0505", b1 = "0101" }</setup>
      <moves>
        blue: move bt 0504
        blue: move b1 0102
        blue: overrun r4 bt [6]
      </moves>
    </example>

    <example name="Even by a strategic move" phase="blue-move" breaks="overruns.who">
      <use kit="movement" amends="true">
        <set march="2"/>
      </use>
      <setup>put { bt = "0503", r4 = "0505", b1 = "0101" }</setup>
      <moves>
        blue: move bt 0504
        blue: march b1 0102
        blue: overrun r4 bt [6]
      </moves>
    </example>

    <example name="The attack may be halved" phase="blue-move">
      <use kit="overruns" amends="true">
        <set attack="1/2"/>
      </use>
      <setup>put { bt = "0503", r4 = "0505" }</setup>
      <moves>
        blue: move bt 0504
        blue: overrun r4 bt [6] => odds=3:1
      </moves>
    </example>

    <example name="But not in the combat phase" phase="blue-move">
      <use kit="overruns" amends="true">
        <set attack="1/2"/>
      </use>
      <setup>put { bt = "0503", r4 = "0505", r3 = "0506" }</setup>
      <moves>
        blue: move bt 0504
        blue: overrun r4 bt [6]
        blue: end-phase
        blue: attack r3 bt [6] => odds=3:1
      </moves>
    </example>

    <example name="The attackers may have to stop in the hex" phase="blue-move" breaks="movement.once">
      <use kit="overruns" amends="true">
        <set after="enter"/>
      </use>
      <setup>put { bt = "0503", r4 = "0505" }</setup>
      <moves>
        blue: move bt 0504
        blue: overrun r4 bt [6]
        blue: move bt 0506
      </moves>
    </example>

    <example name="They enter only as far as there is room" phase="blue-move">
      <use kit="overruns" amends="true">
        <set from="around"/>
      </use>
      <use kit="stacking" amends="true">
        <set limit="1" checked="move"/>
      </use>
      <setup>put { bt = "0504", b1 = "0604", r4 = "0505" }</setup>
      <moves>blue: overrun r4 bt b1 [6]</moves>
      <assert>piece("bt").at == space("0505")</assert>
      <assert>piece("b1").at == space("0604")</assert>
    </example>

    <example name="At 7-1 a victory may be automatic, and others pass through" phase="blue-move">
      <use kit="overruns" amends="true">
        <set from="around" least="7-1" result="DE" after="stay" cost="0"/>
      </use>
      <setup>put { bt = "0503", b4 = "0604", r4 = "0505", b1 = "0403" }</setup>
      <moves>
        blue: move bt 0504
        blue: overrun r4 bt b4
        blue: move b1 0404 0505 0506
      </moves>
      <assert>piece("r4").eliminated</assert>
      <assert>piece("bt").at == space("0504")</assert>
    </example>

    <example name="At 6-1 it is not" phase="blue-move" breaks="overruns.combat">
      <use kit="overruns" amends="true">
        <set from="around" least="7-1" result="DE" after="stay" cost="0"/>
      </use>
      <setup>put { bt = "0503", r4 = "0505" }</setup>
      <moves>
        blue: move bt 0504
        blue: overrun r4 bt
      </moves>
    </example>

    <example name="A shift counts towards it" phase="blue-move">
      <use kit="overruns" amends="true">
        <set from="around" least="7-1" result="DE" after="stay" cost="0"/>
      </use>
      <use kit="combat" amends="true">
        <modifier shift="1"><where phase="blue-move"/></modifier>
      </use>
      <setup>put { bt = "0503", r4 = "0505" }</setup>
      <moves>
        blue: move bt 0504
        blue: overrun r4 bt
      </moves>
      <assert>piece("r4").eliminated</assert>
    </example>

    <example name="No overrun is made where an attack would be too weak" phase="blue-move" breaks="overruns.combat">
      <use kit="combat" amends="true">
        <set too-low="never"/>
      </use>
      <setup>put { b4 = "0504", r1 = "0505" }</setup>
      <moves>blue: overrun r1 b4 [5]</moves>
    </example>

    <example name="Foot may be banned from overrunning" phase="blue-move" breaks="overruns.ban-1">
      <use kit="overruns" amends="true">
        <ban><where has="arm=infantry"/></ban>
      </use>
      <setup>put { b1 = "0504", r4 = "0505" }</setup>
      <moves>blue: overrun r4 b1 [6]</moves>
    </example>

    <example name="A ban on attacking holds too" phase="blue-move" breaks="overruns.who">
      <use kit="combat" amends="true">
        <ban><where has="arm=infantry"/></ban>
      </use>
      <setup>put { b1 = "0504", r4 = "0505" }</setup>
      <moves>blue: overrun r4 b1 [6]</moves>
    </example>

    <example name="A unit that set out in supply keeps its allowance" phase="blue-move">
      <use kit="supply" amends="true">
        <set at-combat="true" range="2" movement="1/2"/>
      </use>
      <setup>put { bt = "0203", r4 = "0505" }</setup>
      <moves>
        blue: move bt 0304 0404
        blue: overrun r4 bt [6]
        blue: move bt 0506 0507
      </moves>
    </example>

    <example name="A ban on moving there holds" phase="blue-move" breaks="overruns.who">
      <use kit="movement" amends="true">
        <ban><where in="0505"/></ban>
      </use>
      <setup>put { bt = "0503", r4 = "0505" }</setup>
      <moves>
        blue: move bt 0504
        blue: overrun r4 bt [6]
      </moves>
    </example>

    <example name="Another enemy's zone may lock a unit in" phase="blue-move" breaks="overruns.who">
      <use kit="zones-of-control" amends="true">
        <set leave="never"/>
      </use>
      <setup>put { bt = "0504", r4 = "0505", r3 = "0503" }</setup>
      <moves>blue: overrun r4 bt [6]</moves>
    </example>

    <example name="A unit that cannot move does not overrun" phase="blue-move" breaks="overruns.who">
      <use kit="overruns" amends="true">
        <set cost="0"/>
      </use>
      <setup>
        put { bt = "0504", r4 = "0505" }
        piece("bt").movement = 0
      </setup>
      <moves>blue: overrun r4 bt [6]</moves>
    </example>

    <example name="A reinforcement may overrun from where it enters" phase="blue-move">
      <use kit="arrivals" amends="true">
        <set phases="blue-move" zones="true"/>
        <area box="blue-box" at="west"/>
      </use>
      <setup>put { bt = "blue-box", r4 = "0202" }</setup>
      <moves>
        blue: enter bt 0102
        blue: overrun r4 bt [6]
      </moves>
      <assert>piece("bt").at == space("0202")</assert>
    </example>

    <example name="Where places are held by stopping, an overrun takes none on its way" phase="blue-move">
      <use kit="units" amends="true">
        <set control="stop"/>
      </use>
      <use kit="victory" amends="true">
        <objective places="0504 0505" points="1" scored="capture"/>
      </use>
      <setup>put { bt = "0503", r4 = "0505" }</setup>
      <moves>
        blue: move bt 0504
        blue: overrun r4 bt [6]
        blue: move bt 0506
        blue: end-phase
      </moves>
      <assert>side("blue").points == 0</assert>
    </example>

    <example name="It takes the one in which it ends" phase="blue-move">
      <use kit="units" amends="true">
        <set control="stop"/>
      </use>
      <use kit="victory" amends="true">
        <objective places="0504 0505" points="1" scored="capture"/>
      </use>
      <setup>put { bt = "0503", r4 = "0505" }</setup>
      <moves>
        blue: move bt 0504
        blue: overrun r4 bt [6]
        blue: end-phase
      </moves>
      <assert>side("blue").points == 1</assert>
    </example>

    <example name="So does a front" phase="blue-move" breaks="overruns.who">
      <use kit="facing" amends="true">
        <set front-attacks="true"/>
      </use>
      <setup>put { bt = "0504", r4 = "0505" }</setup>
      <moves>blue: overrun r4 bt [6]</moves>
    </example>

    <example name="And the need to be activated" phase="blue-move" breaks="overruns.who">
      <use kit="stacking" amends="true">
        <set checked="move"/>
      </use>
      <use kit="activation" version="1">
        <set phases="blue-move" income-phases="blue-move"/>
        <income side="blue" points="1"/>
      </use>
      <setup>put { bt = "0504", r4 = "0505" }</setup>
      <moves>blue: overrun r4 bt [6]</moves>
    </example>

    <example name="One overrunner does not negate a zone for the next" phase="blue-move" breaks="movement.once">
      <use kit="zones-of-control" amends="true">
        <set friends-negate="movement"/>
      </use>
      <setup>put { bt = "0504", b1 = "0504", r4 = "0505", r3 = "0506" }</setup>
      <moves>
        blue: overrun r4 bt b1 [6]
        blue: move b1 0504
      </moves>
    </example>

    <example name="No overrun goes from one of another enemy's zones to the next" phase="blue-move" breaks="overruns.who">
      <use kit="zones-of-control" amends="true">
        <set between="never"/>
      </use>
      <setup>put { bt = "0504", r4 = "0505", r3 = "0604" }</setup>
      <moves>blue: overrun r4 bt [6]</moves>
    </example>

    <example name="After an overrun there is no minimum move" phase="blue-move" breaks="movement.allowance">
      <use kit="overruns" amends="true">
        <set cost="0"/>
      </use>
      <use kit="movement" amends="true">
        <set minimum="true"/>
      </use>
      <setup>
        put { bt = "0209", r4 = "0210" }
        piece("bt").movement = 1
      </setup>
      <moves>
        blue: overrun r4 bt [6]
        blue: move bt 0211
      </moves>
    </example>

    <example name="A unit keeps what it gained from the hex where it set out" phase="blue-move">
      <use kit="movement" amends="true">
        <modifier add="1"><where in="0503"/></modifier>
      </use>
      <setup>put { bt = "0503", r4 = "0505" }</setup>
      <moves>
        blue: move bt 0504
        blue: overrun r4 bt [6]
        blue: move bt 0506 0507 0508 0608
      </moves>
    </example>

    <example name="It does not move on once another has moved" phase="blue-move" breaks="movement.once">
      <setup>put { bt = "0503", r4 = "0505", b1 = "0101" }</setup>
      <moves>
        blue: move bt 0504
        blue: overrun r4 bt [6]
        blue: move b1 0102
        blue: move bt 0506
      </moves>
    </example>

    <example name="A stack may move on one by one" phase="blue-move">
      <setup>put { bt = "0504", b1 = "0504", r4 = "0505" }</setup>
      <moves>
        blue: overrun r4 bt b1 [6]
        blue: move b1 0506
        blue: move bt 0604
      </moves>
    </example>

    <example name="A unit may have to set out clear of the enemy" phase="blue-move" breaks="overruns.who">
      <use kit="overruns" amends="true">
        <set not-from-zone="true"/>
      </use>
      <setup>put { bt = "0504", r4 = "0505" }</setup>
      <moves>blue: overrun r4 bt [6]</moves>
    </example>

    <example name="It may then walk up to him" phase="blue-move">
      <use kit="overruns" amends="true">
        <set not-from-zone="true"/>
      </use>
      <setup>put { bt = "0503", r4 = "0505" }</setup>
      <moves>
        blue: move bt 0504
        blue: overrun r4 bt [6]
      </moves>
    </example>

    <example name="A unit gains no allowance by the hex that it comes to" phase="blue-move" breaks="movement.allowance">
      <use kit="movement" amends="true">
        <modifier add="1"><where in="0505"/></modifier>
      </use>
      <setup>put { bt = "0503", r4 = "0505" }</setup>
      <moves>
        blue: move bt 0504
        blue: overrun r4 bt [6]
        blue: move bt 0506 0507 0508 0608
      </moves>
    </example>

    <example name="A unit overruns from a full hex that it is passing through" phase="blue-move">
      <use kit="stacking" amends="true">
        <set limit="1" checked="move"/>
      </use>
      <setup>put { bt = "0502", b1 = "0504", r4 = "0505" }</setup>
      <moves>
        blue: move bt 0503 0504
        blue: overrun r4 bt [6] => outcome=DE
        blue: end-phase
      </moves>
      <assert>piece("bt").at == space("0505")</assert>
    </example>

    <example name="It may not stay there instead" phase="blue-move" breaks="overruns.passing">
      <use kit="stacking" amends="true">
        <set limit="1" checked="move"/>
      </use>
      <setup>put { bt = "0502", b1 = "0504", r4 = "0505" }</setup>
      <moves>
        blue: move bt 0503 0504
        blue: end-phase
      </moves>
    </example>

    <example name="Nor wait there while another moves" phase="blue-move" breaks="overruns.passing">
      <use kit="stacking" amends="true">
        <set limit="1" checked="move"/>
      </use>
      <setup>put { bt = "0502", b1 = "0504", r4 = "0505" }</setup>
      <moves>
        blue: move bt 0503 0504
        blue: move b1 0404
      </moves>
    </example>

    <example name="Nor does it wait for a strategic move" phase="blue-move" breaks="overruns.passing">
      <use kit="stacking" amends="true">
        <set limit="1" checked="move"/>
      </use>
      <use kit="movement" amends="true">
        <set march="2"/>
      </use>
      <setup>put { bt = "0502", b1 = "0504", r4 = "0505", b2 = "0101" }</setup>
      <moves>
        blue: move bt 0503 0504
        blue: march b2 0102
      </moves>
    </example>

    <example name="Nor leave the overrun to another" phase="blue-move" breaks="overruns.passing">
      <use kit="stacking" amends="true">
        <set limit="1" checked="move"/>
      </use>
      <setup>put { bt = "0502", b1 = "0504", r4 = "0505" }</setup>
      <moves>
        blue: move bt 0503 0504
        blue: overrun r4 b1 [6]
      </moves>
    </example>

    <example name="If the overrun fails, it goes back to the last hex with room" phase="blue-move">
      <use kit="stacking" amends="true">
        <set limit="1" checked="move"/>
      </use>
      <setup>put { bt = "0502", b1 = "0504", b2 = "0503", r1 = "0505" }</setup>
      <moves>
        blue: move bt 0503 0504
        blue: overrun r1 bt [3] => outcome=NE
        blue: end-phase
      </moves>
      <assert>piece("bt").at == space("0502")</assert>
    </example>

    <example name="A stack passes through together" phase="blue-move">
      <use kit="stacking" amends="true">
        <set limit="2" checked="move"/>
      </use>
      <setup>put { bt = "0503", b2 = "0503", b1 = "0504", b3 = "0504", r4 = "0505", b4 = "0101" }</setup>
      <moves>
        blue: move-stack bt,b2 0504
        blue: overrun r4 bt b2 [6]
        blue: end-phase
      </moves>
    </example>

    <example name="Or one by one" phase="blue-move">
      <use kit="stacking" amends="true">
        <set limit="2" checked="move"/>
      </use>
      <setup>put { bt = "0503", b2 = "0503", b1 = "0504", b3 = "0504", r4 = "0505", b4 = "0101" }</setup>
      <moves>
        blue: move bt 0504
        blue: move b2 0504
        blue: overrun r4 bt b2 [6]
        blue: end-phase
      </moves>
    </example>

    <example name="Such a stack may not stay either" phase="blue-move" breaks="overruns.passing">
      <use kit="stacking" amends="true">
        <set limit="2" checked="move"/>
      </use>
      <setup>put { bt = "0503", b2 = "0503", b1 = "0504", b3 = "0504", r4 = "0505", b4 = "0101" }</setup>
      <moves>
        blue: move-stack bt,b2 0504
        blue: end-phase
      </moves>
    </example>

    <example name="Nor does one pass through that cannot pay for the overrun" phase="blue-move" breaks="stacking.move">
      <use kit="stacking" amends="true">
        <set limit="2" checked="move"/>
      </use>
      <use kit="overruns" amends="true">
        <set cost="6"/>
      </use>
      <setup>put { bt = "0503", b2 = "0503", b1 = "0504", b3 = "0504", r4 = "0505", b4 = "0101" }</setup>
      <moves>blue: move-stack bt,b2 0504</moves>
    </example>

    <example name="Where units gather for an overrun, one may wait in a full hex for the rest" phase="blue-move">
      <use kit="stacking" amends="true">
        <set limit="1" checked="move"/>
      </use>
      <use kit="overruns" amends="true">
        <set from="around"/>
      </use>
      <setup>put { bt = "0502", b1 = "0504", r4 = "0505", b2 = "0507" }</setup>
      <moves>
        blue: move bt 0503 0504
        blue: move b2 0506
        blue: overrun r4 bt b2 [6]
        blue: end-phase
      </moves>
    </example>

    <example name="No move ends in a full hex with no enemy beside it" phase="blue-move" breaks="stacking.move">
      <use kit="stacking" amends="true">
        <set limit="1" checked="move"/>
      </use>
      <setup>put { bt = "0502", b1 = "0504" }</setup>
      <moves>blue: move bt 0503 0504</moves>
    </example>

    <example name="Nor that of a unit that cannot pay for an overrun" phase="blue-move" breaks="stacking.move">
      <use kit="stacking" amends="true">
        <set limit="1" checked="move"/>
      </use>
      <use kit="overruns" amends="true">
        <set cost="5"/>
      </use>
      <setup>put { bt = "0502", b1 = "0504", r4 = "0505" }</setup>
      <moves>blue: move bt 0503 0504</moves>
    </example>

    <example name="Nor that of a unit that may not overrun" phase="blue-move" breaks="stacking.move">
      <use kit="stacking" amends="true">
        <set limit="1" checked="move"/>
      </use>
      <use kit="overruns" amends="true">
        <ban><where has="arm=tank"/></ban>
      </use>
      <setup>put { bt = "0502", b1 = "0504", r4 = "0505" }</setup>
      <moves>blue: move bt 0503 0504</moves>
    </example>

    <example name="Nor where an overrun leaves the attackers where they are" phase="blue-move" breaks="stacking.move">
      <use kit="stacking" amends="true">
        <set limit="1" checked="move"/>
      </use>
      <use kit="overruns" amends="true">
        <set after="stay"/>
      </use>
      <setup>put { bt = "0502", b1 = "0504", r4 = "0505" }</setup>
      <moves>blue: move bt 0503 0504</moves>
    </example>

    <example name="Where stacking is checked in each hex, nobody passes through" phase="blue-move" breaks="stacking.step">
      <use kit="stacking" amends="true">
        <set limit="1" checked="step"/>
      </use>
      <setup>put { bt = "0502", b1 = "0504", r4 = "0505" }</setup>
      <moves>blue: move bt 0503 0504</moves>
    </example>

    <example name="Self-play keeps out of a full hex, since the overrun may be too weak" phase="blue-move">
      <use kit="stacking" amends="true">
        <set limit="1" checked="move"/>
      </use>
      <setup>put { bt = "0502", b1 = "0504", r4 = "0505" }</setup>
      <moves>blue: move bt 0503 0504</moves>
      <assert>value("self-play-avoids")</assert>
    </example>
  </variant>
</part>
