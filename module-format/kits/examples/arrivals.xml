<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="A reinforcement enters at its area and moves on with what is left" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <area box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>
      blue: enter b1 0103 => mp=1
      blue: move b1 0203 0303 0403
    </moves>
    <assert>piece("b1").at == space("0403")</assert>
  </example>

  <example name="Entering is paid for from the allowance" phase="blue-move" breaks="movement.allowance">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <area box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>
      blue: enter b1 0103
      blue: move b1 0203 0303 0403 0503
    </moves>
  </example>

  <example name="A reinforcement enters only at its area" phase="blue-move" breaks="arrivals.entry">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <area box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>blue: enter b1 0203</moves>
  </example>

  <example name="A reinforcement enters only in the phases named" phase="blue-combat" breaks="provost/phase">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <area box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>blue: enter b1 0103</moves>
  </example>

  <example name="A unit in another box does not enter at the area" phase="blue-move" breaks="arrivals.entry">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <area box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "gone" }</setup>
    <moves>blue: enter b1 0103</moves>
  </example>

  <example name="A unit on the map does not enter again" phase="blue-move" breaks="arrivals.entry">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <area box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "0505" }</setup>
    <moves>blue: enter b1 0103</moves>
  </example>

  <example name="A unit that is out of play does not enter" phase="blue-move" breaks="provost/in-play">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <area box="blue-box" at="west"/>
    </use>
    <moves>blue: enter b1 0103</moves>
  </example>

  <example name="A reinforcement does not enter a box" phase="blue-move" breaks="arrivals.entry">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <area box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>blue: enter b1 gone</moves>
  </example>

  <example name="A scenario brings a reinforcement to its box on its turn" scenario="skirmish">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <area box="blue-box" at="west"/>
    </use>
    <moves>
      blue: end-phase
      blue: end-phase
      red: end-phase
      red: end-phase
      blue: enter b4 0101
    </moves>
    <assert>piece("b4").at == space("0101")</assert>
  </example>

  <example name="An area is open to the units that fit its conditions" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <area box="blue-box" at="west"><where has="arm=tank"/></area>
    </use>
    <setup>put { bt = "blue-box" }</setup>
    <moves>blue: enter bt 0103</moves>
  </example>

  <example name="An area is closed to other units" phase="blue-move" breaks="arrivals.entry">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <area box="blue-box" at="west"><where has="arm=tank"/></area>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>blue: enter b1 0103</moves>
  </example>

  <example name="Entering costs what the terrain does" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <area box="blue-box" at="0211"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>blue: enter b1 0211 => mp=2</moves>
  </example>

  <example name="Entering pays a further cost of the hex too" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <area box="blue-box" at="west"/>
    </use>
    <use kit="movement" amends="true">
      <extra add="2"><where in="west"/></extra>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>blue: enter b1 0103 => mp=3</moves>
  </example>

  <example name="Terrain that takes a whole move takes all of a reinforcement's" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <area box="blue-box" at="1010"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>blue: enter b1 1010 => mp=4</moves>
  </example>

  <example name="Terrain that stops a unit stops a reinforcement" phase="blue-move" breaks="movement.once">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <area box="blue-box" at="0511"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>
      blue: enter b1 0511
      blue: move b1 0512
    </moves>
  </example>

  <example name="A reinforcement that comes by road is not stopped" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <area box="blue-box" at="0510"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>
      blue: enter b1 0510
      blue: move b1 0610
    </moves>
  </example>

  <example name="An area may have a cost of its own" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <area box="blue-box" at="west" cost="3"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>blue: enter b1 0103 => mp=3</moves>
    <assert>value("allowance", piece("b1")) == 1</assert>
  </example>

  <example name="Each of two areas has its own cost" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <area box="blue-box" at="west"/>
      <area box="blue-box" at="0501" cost="2"/>
    </use>
    <setup>put { b1 = "blue-box", b2 = "blue-box" }</setup>
    <moves>
      blue: enter b1 0501 => mp=2
      blue: enter b2 0103 => mp=1
    </moves>
  </example>

  <example name="No unit enters in prohibited terrain" phase="blue-move" breaks="arrivals.entry">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <area box="blue-box" at="1111 1112"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>blue: enter b1 1111</moves>
  </example>

  <example name="Each further unit through a hex pays more" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" column="0.5"/>
      <area box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box", b2 = "blue-box", b3 = "blue-box" }</setup>
    <moves>
      blue: enter b1 0103 => mp=1
      blue: enter b2 0103 => mp=1.5
      blue: enter b3 0105 => mp=1
    </moves>
  </example>

  <example name="The tail of a column may spend its whole allowance to enter" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" column="3"/>
      <area box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box", b2 = "blue-box", b3 = "blue-box" }</setup>
    <moves>
      blue: enter b1 0103
      blue: enter b2 0103 => mp=4
    </moves>
  </example>

  <example name="The tail of a column that cannot pay stays off the map" phase="blue-move" breaks="arrivals.entry">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" column="4"/>
      <area box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box", b2 = "blue-box", b3 = "blue-box" }</setup>
    <moves>
      blue: enter b1 0103
      blue: enter b2 0103
    </moves>
  </example>

  <example name="A column starts afresh in the next turn" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" column="1"/>
      <area box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box", b2 = "blue-box", b3 = "blue-box" }</setup>
    <moves>
      blue: enter b1 0103
      blue: end-phase
      blue: end-phase
      red: end-phase
      red: end-phase
      blue: enter b2 0103 => mp=1
    </moves>
  </example>

  <example name="Reinforcements may be held back" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <area box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>blue: end-phase</moves>
  </example>

  <example name="Reinforcements that may not be held back must enter" phase="blue-move" breaks="arrivals.no-delay">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" delay="never"/>
      <area box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>blue: end-phase</moves>
  </example>

  <example name="The phase may end once they have entered" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" delay="never"/>
      <area box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>
      blue: enter b1 0103
      blue: end-phase
    </moves>
  </example>

  <example name="A reinforcement that is blocked need not enter" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" delay="never"/>
      <area box="blue-box" at="0103"/>
    </use>
    <setup>put { b1 = "blue-box", r1 = "0103" }</setup>
    <moves>blue: end-phase</moves>
  </example>

  <example name="Reinforcements need not enter in other phases" phase="blue-combat">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" delay="never"/>
      <area box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>blue: end-phase</moves>
  </example>

  <example name="No unit arrives in an enemy zone of control" phase="blue-move" breaks="arrivals.entry">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <area box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box", r1 = "0104" }</setup>
    <moves>blue: enter b1 0103</moves>
  </example>

  <example name="A unit that ignores zones arrives in one and moves on" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <area box="blue-box" at="west"/>
    </use>
    <use kit="zones-of-control" amends="true">
      <ignore><where has="arm=infantry"/></ignore>
    </use>
    <setup>put { b1 = "blue-box", r1 = "0104" }</setup>
    <moves>
      blue: enter b1 0103
      blue: move b1 0102
    </moves>
  </example>

  <example name="A unit may be allowed to arrive in an enemy zone" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" zones="true"/>
      <area box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box", r1 = "0104" }</setup>
    <moves>blue: enter b1 0103</moves>
  </example>

  <example name="A unit that arrives in an enemy zone stops there" phase="blue-move" breaks="movement.once">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" zones="true"/>
      <area box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box", r1 = "0104" }</setup>
    <moves>
      blue: enter b1 0103
      blue: move b1 0102
    </moves>
  </example>

  <example name="Where zones only cost more, it pays and moves on" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" zones="true"/>
      <area box="blue-box" at="west"/>
    </use>
    <use kit="zones-of-control" amends="true">
      <set enter="free" enter-cost="2"/>
    </use>
    <setup>put { b1 = "blue-box", r1 = "0104" }</setup>
    <moves>
      blue: enter b1 0103 => mp=3
      blue: move b1 0102
    </moves>
  </example>

  <example name="No unit arrives on an enemy" phase="blue-move" breaks="arrivals.entry">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" zones="true"/>
      <area box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box", r1 = "0103" }</setup>
    <moves>blue: enter b1 0103</moves>
  </example>

  <example name="No unit enters where the hex is full" phase="blue-move" breaks="arrivals.entry">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <area box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box", b2 = "0103", b3 = "0103" }</setup>
    <moves>blue: enter b1 0103</moves>
  </example>

  <example name="A unit may be allowed to enter through a full hex" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" crowded="true"/>
      <area box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box", b2 = "0103", b3 = "0103" }</setup>
    <moves>
      blue: enter b1 0103
      blue: move b1 0203
      blue: end-phase
    </moves>
  </example>

  <example name="A unit whose area is blocked waits" phase="blue-move" breaks="arrivals.entry">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <area box="blue-box" at="0103"/>
    </use>
    <setup>put { b1 = "blue-box", r1 = "0103" }</setup>
    <moves>blue: enter b1 0105</moves>
  </example>

  <example name="A blocked unit may take the nearest open hex of the edge" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" blocked="nearest"/>
      <area box="blue-box" at="0103"/>
    </use>
    <setup>put { b1 = "blue-box", b2 = "blue-box", r1 = "0103" }</setup>
    <moves>
      blue: enter b1 0105
      blue: enter b2 0101
    </moves>
  </example>

  <example name="A blocked unit takes no hex that is further off" phase="blue-move" breaks="arrivals.entry">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" blocked="nearest"/>
      <area box="blue-box" at="0103"/>
    </use>
    <setup>put { b1 = "blue-box", r1 = "0103" }</setup>
    <moves>blue: enter b1 0106</moves>
  </example>

  <example name="A blocked unit takes no hex inland" phase="blue-move" breaks="arrivals.entry">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" blocked="nearest"/>
      <area box="blue-box" at="0103"/>
    </use>
    <setup>put { b1 = "blue-box", r1 = "0103" }</setup>
    <moves>blue: enter b1 0303</moves>
  </example>

  <example name="A unit does not turn aside while part of its area is open" phase="blue-move" breaks="arrivals.entry">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" blocked="nearest"/>
      <area box="blue-box" at="0103 0108"/>
    </use>
    <setup>put { b1 = "blue-box", r1 = "0103" }</setup>
    <moves>blue: enter b1 0105</moves>
  </example>

  <example name="Terrain is no reason to turn aside" phase="blue-move" breaks="arrivals.entry">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" blocked="nearest"/>
      <area box="blue-box" at="1111"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>blue: enter b1 1112</moves>
  </example>

  <example name="A ban keeps a reinforcement off the map" phase="blue-move" breaks="arrivals.entry">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <area box="blue-box" at="west"/>
      <ban on="enter"><where turn="1"/></ban>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>blue: enter b1 0103</moves>
  </example>

  <example name="A ban lifts when its conditions fail" turn="2" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <area box="blue-box" at="west"/>
      <ban on="enter"><where turn="1"/></ban>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>blue: enter b1 0103</moves>
  </example>

  <example name="A unit leaves the map with its last point" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <exit from="east"/>
    </use>
    <setup>put { b1 = "0903" }</setup>
    <moves>blue: exit b1 1003 1103 1203 => mp=4</moves>
    <assert>piece("b1").at == nil and piece("b1").exited</assert>
    <assert>side("blue").units_exited == 1 and side("blue").strength_exited == 4</assert>
    <assert>side("blue").units_lost == 0</assert>
  </example>

  <example name="A unit with no point left does not leave" phase="blue-move" breaks="arrivals.exits">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <exit from="east"/>
    </use>
    <setup>put { b1 = "0803" }</setup>
    <moves>blue: exit b1 0903 1003 1103 1203</moves>
  </example>

  <example name="A unit leaves only from an exit" phase="blue-move" breaks="arrivals.exits">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <exit from="east"/>
    </use>
    <setup>put { b1 = "0903" }</setup>
    <moves>blue: exit b1 1003 1103</moves>
  </example>

  <example name="A unit at an exit leaves with no path" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <exit from="east"/>
    </use>
    <setup>put { b1 = "1203" }</setup>
    <moves>blue: exit b1 => mp=1</moves>
  </example>

  <example name="A unit in a box does not leave the map" phase="blue-move" breaks="arrivals.exits">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <exit from="east"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>blue: exit b1</moves>
  </example>

  <example name="A unit does not leave twice" phase="blue-move" breaks="provost/in-play">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <exit from="east"/>
    </use>
    <setup>put { b1 = "1203" }</setup>
    <moves>
      blue: exit b1
      blue: exit b1
    </moves>
    <assert>side("blue").units_exited == 1</assert>
  </example>

  <example name="A unit that has moved does not leave" phase="blue-move" breaks="movement.once">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <exit from="east"/>
    </use>
    <setup>put { b1 = "1103" }</setup>
    <moves>
      blue: move b1 1203
      blue: exit b1
    </moves>
  </example>

  <example name="A unit leaves only in the phases named" phase="blue-combat" breaks="provost/phase">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <exit from="east"/>
    </use>
    <setup>put { b1 = "1203" }</setup>
    <moves>blue: exit b1</moves>
  </example>

  <example name="An exit may be free" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <exit from="east" cost="0"/>
    </use>
    <setup>put { b1 = "0803" }</setup>
    <moves>blue: exit b1 0903 1003 1103 1203 => mp=4</moves>
  </example>

  <example name="An exit may cost more" phase="blue-move" breaks="arrivals.exits">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <exit from="east" cost="2"/>
    </use>
    <setup>put { b1 = "0903" }</setup>
    <moves>blue: exit b1 1003 1103 1203</moves>
  </example>

  <example name="A unit takes the cheaper of two exits from a hex" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <exit from="east" cost="2"/>
      <exit from="1203"/>
    </use>
    <setup>put { b1 = "0903" }</setup>
    <moves>blue: exit b1 1003 1103 1203 => mp=4</moves>
  </example>

  <example name="A unit that leaves may be put in a box" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <exit from="east" box="gone"/>
    </use>
    <setup>put { b1 = "1203" }</setup>
    <moves>blue: exit b1</moves>
    <assert>piece("b1").at == space("gone")</assert>
  </example>

  <example name="An exit is open to the units that fit its conditions" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <exit from="east"><where has="arm=tank"/></exit>
    </use>
    <setup>put { bt = "1203" }</setup>
    <moves>blue: exit bt</moves>
  </example>

  <example name="An exit is closed to other units" phase="blue-move" breaks="arrivals.exits">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <exit from="east"><where has="arm=tank"/></exit>
    </use>
    <setup>put { b1 = "1203" }</setup>
    <moves>blue: exit b1</moves>
  </example>

  <example name="A unit does not leave and come back in one phase" phase="blue-move" breaks="arrivals.entry">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <exit from="east" box="blue-box"/>
      <area box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "1203" }</setup>
    <moves>
      blue: exit b1
      blue: enter b1 0103
    </moves>
  </example>

  <example name="A unit that left for an entry box comes back in a later turn" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <exit from="east" box="blue-box"/>
      <area box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "1203" }</setup>
    <moves>
      blue: exit b1
      blue: end-phase
      blue: end-phase
      red: end-phase
      red: end-phase
      blue: enter b1 0103
    </moves>
    <assert>not piece("b1").exited</assert>
  </example>

  <example name="A replacement gives a unit a step back">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="3" at="west"/>
    </use>
    <setup>
      put { b1 = "0303" }
      Units.lose_steps(piece("b1"), 1)
    </setup>
    <moves>blue: refit b1</moves>
    <assert>not piece("b1").reduced</assert>
    <assert>side("blue").replacements == 2 and side("red").replacements == 0</assert>
  </example>

  <example name="A side spends no more replacements than it has" breaks="arrivals.replacing">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="1" at="west"/>
    </use>
    <setup>
      put { b1 = "0303", b2 = "0305" }
      Units.lose_steps(piece("b1"), 1)
      Units.lose_steps(piece("b2"), 1)
    </setup>
    <moves>
      blue: refit b1
      blue: refit b2
    </moves>
  </example>

  <example name="A whole unit takes no replacement" breaks="arrivals.replacing">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="1" at="west"/>
    </use>
    <setup>put { b1 = "0303" }</setup>
    <moves>blue: refit b1</moves>
  </example>

  <example name="An eliminated unit is not refitted" breaks="provost/in-play">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="1" at="west"/>
    </use>
    <setup>
      put { b1 = "0303" }
      Units.lose_steps(piece("b1"), 1)
      Units.eliminate(piece("b1"))
    </setup>
    <moves>blue: refit b1</moves>
  </example>

  <example name="A unit that has left the map takes no replacement" breaks="arrivals.replacing">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move" phases="blue-move"/>
      <replacements side="blue" points="1" at="west"/>
      <exit from="0303" box="gone"/>
    </use>
    <setup>
      put { b1 = "0303" }
      Units.lose_steps(piece("b1"), 1)
    </setup>
    <moves>
      blue: exit b1
      blue: refit b1
    </moves>
  </example>

  <example name="Replacements are taken only in the phases named" breaks="provost/phase">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="1" at="west"/>
    </use>
    <setup>
      put { b1 = "0303" }
      Units.lose_steps(piece("b1"), 1)
    </setup>
    <moves>
      blue: end-phase
      blue: refit b1
    </moves>
  </example>

  <example name="A unit has replacements once in a turn" breaks="arrivals.replacing">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="2" at="west"/>
    </use>
    <setup>
      put { b1 = "0303" }
      Units.eliminate(piece("b1"))
    </setup>
    <moves>
      blue: rebuild b1 0103
      blue: refit b1
    </moves>
  </example>

  <example name="It may have more in the next turn">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="1" at="west"/>
    </use>
    <setup>
      put { b1 = "0303" }
      Units.eliminate(piece("b1"))
    </setup>
    <moves>
      blue: rebuild b1 0103
      blue: end-phase
      blue: end-phase
      red: end-phase
      red: end-phase
      blue: refit b1
    </moves>
    <assert>not piece("b1").reduced</assert>
  </example>

  <example name="Unspent replacements are lost">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="1" at="west"/>
    </use>
    <moves>
      blue: end-phase
      blue: end-phase
      red: end-phase
      red: end-phase
    </moves>
    <assert>side("blue").replacements == 1</assert>
  </example>

  <example name="Unspent replacements may be kept">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move" keep="true"/>
      <replacements side="blue" points="1" at="west"/>
    </use>
    <moves>
      blue: end-phase
      blue: end-phase
      red: end-phase
      red: end-phase
    </moves>
    <assert>side("blue").replacements == 2</assert>
  </example>

  <example name="Replacements come only while their conditions hold">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move" keep="true"/>
      <replacements side="blue" points="1" at="west"><where turn="2"/></replacements>
    </use>
    <moves>
      blue: end-phase
      blue: end-phase
      red: end-phase
      red: end-phase
    </moves>
    <assert>side("blue").replacements == 1</assert>
  </example>

  <example name="A step may cost the strength that it adds">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move" price="attack"/>
      <replacements side="blue" points="3" at="west"/>
    </use>
    <setup>
      put { bt = "0303" }
      Units.lose_steps(piece("bt"), 1)
    </setup>
    <moves>blue: refit bt</moves>
    <assert>side("blue").replacements == 0</assert>
  </example>

  <example name="A step that adds more than the pool holds is refused" breaks="arrivals.replacing">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move" price="attack"/>
      <replacements side="blue" points="2" at="west"/>
    </use>
    <setup>
      put { bt = "0303" }
      Units.lose_steps(piece("bt"), 1)
    </setup>
    <moves>blue: refit bt</moves>
  </example>

  <example name="A rebuilt unit costs the strength that it returns with">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move" price="attack"/>
      <replacements side="blue" points="3" at="west"/>
    </use>
    <setup>
      put { b1 = "0303" }
      Units.eliminate(piece("b1"))
    </setup>
    <moves>blue: rebuild b1 0103</moves>
    <assert>side("blue").replacements == 1</assert>
  </example>

  <example name="An eliminated unit returns with one step">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="1" at="west"/>
    </use>
    <setup>
      put { b1 = "0303" }
      Units.eliminate(piece("b1"))
    </setup>
    <moves>blue: rebuild b1 0103</moves>
    <assert>piece("b1").at == space("0103")</assert>
    <assert>piece("b1").reduced and not piece("b1").eliminated</assert>
    <assert>side("blue").replacements == 0</assert>
  </example>

  <example name="An eliminated unit may return whole">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move" rebuilt="whole"/>
      <replacements side="blue" points="2" at="west"/>
    </use>
    <setup>
      put { b1 = "0303" }
      Units.eliminate(piece("b1"))
    </setup>
    <moves>blue: rebuild b1 0103</moves>
    <assert>not piece("b1").reduced</assert>
    <assert>side("blue").replacements == 0</assert>
  </example>

  <example name="A unit that returns whole pays for every step" breaks="arrivals.replacing">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move" rebuilt="whole"/>
      <replacements side="blue" points="1" at="west"/>
    </use>
    <setup>
      put { b1 = "0303" }
      Units.eliminate(piece("b1"))
    </setup>
    <moves>blue: rebuild b1 0103</moves>
  </example>

  <example name="Where no unit returns, steps are still replaced">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move" rebuilt="never"/>
      <replacements side="blue" points="1"/>
    </use>
    <setup>
      put { b1 = "0303" }
      Units.lose_steps(piece("b1"), 1)
    </setup>
    <moves>blue: refit b1</moves>
    <assert>not piece("b1").reduced</assert>
  </example>

  <example name="Where no unit returns, none is rebuilt" unchecked="provost/params">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move" rebuilt="never"/>
      <replacements side="blue" points="1" at="west"/>
    </use>
    <setup>
      put { b1 = "0303" }
      Units.eliminate(piece("b1"))
    </setup>
    <moves>blue: rebuild b1 0103</moves>
    <assert>piece("b1").at == nil</assert>
  </example>

  <example name="A unit on the map is not rebuilt" breaks="arrivals.replacing">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="1" at="west"/>
    </use>
    <setup>put { b1 = "0303" }</setup>
    <moves>blue: rebuild b1 0103</moves>
  </example>

  <example name="A unit that was never in play is not rebuilt" breaks="arrivals.replacing">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="1" at="west"/>
    </use>
    <moves>blue: rebuild b1 0103</moves>
  </example>

  <example name="A unit returns only in the places named" breaks="arrivals.replacing">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="1" at="west"/>
    </use>
    <setup>
      put { b1 = "0303" }
      Units.eliminate(piece("b1"))
    </setup>
    <moves>blue: rebuild b1 0203</moves>
  </example>

  <example name="A unit does not return in an enemy zone" breaks="arrivals.replacing">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="1" at="west"/>
    </use>
    <setup>
      put { r1 = "0104", b1 = "0303" }
      Units.eliminate(piece("b1"))
    </setup>
    <moves>blue: rebuild b1 0103</moves>
  </example>

  <example name="A unit does not return in a full hex" breaks="arrivals.replacing">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="1" at="west"/>
    </use>
    <setup>
      put { b2 = "0103", b3 = "0103", b1 = "0303" }
      Units.eliminate(piece("b1"))
    </setup>
    <moves>blue: rebuild b1 0103</moves>
  </example>

  <example name="A unit returns in a place that its side holds">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="1" at="town" held="true"/>
    </use>
    <use kit="units" amends="true">
      <holding side="blue" places="0410"/>
    </use>
    <setup>
      put { b1 = "0303" }
      Units.eliminate(piece("b1"))
    </setup>
    <moves>blue: rebuild b1 0410</moves>
  </example>

  <example name="A unit does not return in a place that its side does not hold" breaks="arrivals.replacing">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="1" at="town" held="true"/>
    </use>
    <use kit="units" amends="true">
      <holding side="blue" places="0410"/>
    </use>
    <setup>
      put { b1 = "0303" }
      Units.eliminate(piece("b1"))
    </setup>
    <moves>blue: rebuild b1 0910</moves>
  </example>

  <example name="A pool serves the units that it is for">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="1" pool="armour" units="arm=tank" at="west"/>
    </use>
    <setup>
      put { bt = "0303" }
      Units.lose_steps(piece("bt"), 1)
    </setup>
    <moves>blue: refit bt</moves>
    <assert>side("blue").armour == 0</assert>
  </example>

  <example name="A pool serves no other unit" breaks="arrivals.replacing">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="1" pool="armour" units="arm=tank" at="west"/>
    </use>
    <setup>
      put { b1 = "0303" }
      Units.lose_steps(piece("b1"), 1)
    </setup>
    <moves>blue: refit b1</moves>
  </example>

  <example name="A unit draws on its own pool before the common one">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="1" at="west"/>
      <replacements side="blue" points="1" pool="armour" units="arm=tank"/>
    </use>
    <setup>
      put { b1 = "0303", bt = "0305" }
      Units.lose_steps(piece("b1"), 1)
      Units.lose_steps(piece("bt"), 1)
    </setup>
    <moves>
      blue: refit bt
      blue: refit b1
    </moves>
  </example>

  <example name="The pool that pays is the one whose place the unit returns in">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="1" at="west"/>
      <replacements side="blue" points="1" pool="levies" at="town"/>
    </use>
    <setup>
      put { b1 = "0303" }
      Units.eliminate(piece("b1"))
    </setup>
    <moves>blue: rebuild b1 0410</moves>
    <assert>side("blue").levies == 0</assert>
    <assert>side("blue").replacements == 1</assert>
  </example>

  <example name="The place of an empty pool is closed" breaks="arrivals.replacing">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="0" at="west"/>
      <replacements side="blue" points="1" pool="levies" at="town"/>
    </use>
    <setup>
      put { b1 = "0303" }
      Units.eliminate(piece("b1"))
    </setup>
    <moves>blue: rebuild b1 0103</moves>
  </example>

  <example name="A ban keeps a unit from regaining a step" breaks="arrivals.replacing">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="1" at="west"/>
      <ban on="refit"><where in="woods"/></ban>
    </use>
    <setup>
      put { b1 = "0211" }
      Units.lose_steps(piece("b1"), 1)
    </setup>
    <moves>blue: refit b1</moves>
  </example>

  <example name="A ban keeps a unit from being rebuilt" breaks="arrivals.replacing">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="1" at="west"/>
      <ban on="rebuild"><where in="0103"/></ban>
    </use>
    <setup>
      put { b1 = "0303" }
      Units.eliminate(piece("b1"))
    </setup>
    <moves>blue: rebuild b1 0103</moves>
  </example>

  <example name="A unit that has never been on the map is built from the box of spares">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move" spares="blue-box"/>
      <replacements side="blue" points="1" at="west"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>blue: rebuild b1 0103</moves>
    <assert>piece("b1").at == space("0103") and piece("b1").reduced and side("blue").replacements == 0</assert>
  </example>

  <example name="A unit in another box is no spare" breaks="arrivals.replacing">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move" spares="blue-box"/>
      <replacements side="blue" points="1" at="west"/>
    </use>
    <setup>put { b1 = "gone" }</setup>
    <moves>blue: rebuild b1 0103</moves>
  </example>

  <example name="A spare is built only where eliminated units return" breaks="arrivals.replacing">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move" spares="blue-box"/>
      <replacements side="blue" points="1" at="west"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>blue: rebuild b1 0303</moves>
  </example>

  <example name="A unit does not return where it would be out of supply" breaks="arrivals.replacing">
    <use kit="supply" amends="true">
      <set range="2"/>
    </use>
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="1" at="west 0703"/>
      <ban on="rebuild"><where has="unsupplied"/></ban>
    </use>
    <setup>
      put { b1 = "0303" }
      Units.eliminate(piece("b1"))
    </setup>
    <moves>blue: rebuild b1 0703</moves>
  </example>

  <example name="A unit that was lost out of supply returns where there is supply">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="1" at="west"/>
      <ban on="rebuild"><where has="unsupplied"/></ban>
    </use>
    <setup>
      put { b1 = "0303" }
      piece("b1").unsupplied = true
      Units.eliminate(piece("b1"))
    </setup>
    <moves>blue: rebuild b1 0103</moves>
  </example>

  <example name="A ban forbids only what it names, and only where it holds">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="2" at="west"/>
      <ban on="refit"><where in="woods"/></ban>
      <ban on="rebuild"><where in="0103"/></ban>
    </use>
    <setup>
      put { b1 = "0303", b2 = "0103" }
      Units.eliminate(piece("b1"))
      Units.lose_steps(piece("b2"), 1)
    </setup>
    <moves>
      blue: refit b2
      blue: rebuild b1 0105
    </moves>
  </example>

  <example name="A withdrawal takes all the units that are meant" turn="2">
    <use kit="arrivals" amends="true">
      <withdrawal turn="2" side="blue"><where has="arm=infantry"/></withdrawal>
    </use>
    <setup>put { b1 = "0303", b2 = "0305", b3 = "0307", bt = "0301", r1 = "0903" }</setup>
    <assert>piece("b1").at == nil and piece("b2").at == nil and piece("b3").at == nil</assert>
    <assert>piece("bt").at == space("0301") and piece("r1").at == space("0903")</assert>
    <assert>side("blue").units_lost == 0</assert>
  </example>

  <example name="Nothing is withdrawn in another turn" turn="3">
    <use kit="arrivals" amends="true">
      <withdrawal turn="2" side="blue"><where has="arm=infantry"/></withdrawal>
    </use>
    <setup>put { b1 = "0303", b2 = "0305", b3 = "0307", bt = "0301", r1 = "0903" }</setup>
    <assert>piece("b1").at == space("0303")</assert>
  </example>

  <example name="A side picks the units that it withdraws" turn="2">
    <use kit="arrivals" amends="true">
      <withdrawal turn="2" side="blue" number="2"><where has="arm=infantry"/></withdrawal>
    </use>
    <setup>put { b1 = "0303", b2 = "0305", b3 = "0307", bt = "0301", r1 = "0903" }</setup>
    <moves>blue: withdraw b1 b3</moves>
    <assert>piece("b1").at == nil and piece("b3").at == nil and piece("b2").at == space("0305")</assert>
  </example>

  <example name="A side withdraws no fewer than it is told to" turn="2" breaks="arrivals.withdrawing">
    <use kit="arrivals" amends="true">
      <withdrawal turn="2" side="blue" number="2"><where has="arm=infantry"/></withdrawal>
    </use>
    <setup>put { b1 = "0303", b2 = "0305", b3 = "0307", bt = "0301", r1 = "0903" }</setup>
    <moves>blue: withdraw b1</moves>
  </example>

  <example name="A side withdraws no more than it is told to" turn="2" breaks="arrivals.withdrawing">
    <use kit="arrivals" amends="true">
      <withdrawal turn="2" side="blue" number="2"><where has="arm=infantry"/></withdrawal>
    </use>
    <setup>put { b1 = "0303", b2 = "0305", b3 = "0307", bt = "0301", r1 = "0903" }</setup>
    <moves>blue: withdraw b1 b2 b3</moves>
  </example>

  <example name="A side withdraws only units that are meant" turn="2" breaks="arrivals.withdrawing">
    <use kit="arrivals" amends="true">
      <withdrawal turn="2" side="blue" number="2"><where has="arm=infantry"/></withdrawal>
    </use>
    <setup>put { b1 = "0303", b2 = "0305", b3 = "0307", bt = "0301", r1 = "0903" }</setup>
    <moves>blue: withdraw b1 bt</moves>
  </example>

  <example name="A withdrawal is not skipped" turn="2" breaks="provost/decision">
    <use kit="arrivals" amends="true">
      <withdrawal turn="2" side="blue" number="2"><where has="arm=infantry"/></withdrawal>
    </use>
    <setup>put { b1 = "0303", b2 = "0305", b3 = "0307", bt = "0301", r1 = "0903" }</setup>
    <moves>blue: end-phase</moves>
  </example>

  <example name="A side with no units to spare has no choice" turn="2">
    <use kit="arrivals" amends="true">
      <withdrawal turn="2" side="blue" number="3"><where has="arm=infantry"/></withdrawal>
    </use>
    <setup>put { b1 = "0303", b2 = "0305", b3 = "0307", bt = "0301", r1 = "0903" }</setup>
    <assert>piece("b1").at == nil and pending() == nil</assert>
  </example>

  <example name="No unit is withdrawn unasked" phase="blue-move" breaks="provost/decision">
    <use kit="arrivals" amends="true">
      <withdrawal turn="2" side="blue" number="2"><where has="arm=infantry"/></withdrawal>
    </use>
    <setup>put { b1 = "0303", b2 = "0305", b3 = "0307", bt = "0301", r1 = "0903" }</setup>
    <moves>blue: withdraw b1</moves>
  </example>

  <example name="A second withdrawal takes what the first has left" turn="2">
    <use kit="arrivals" amends="true">
      <withdrawal turn="2" side="blue" number="2"><where has="arm=infantry"/></withdrawal>
      <withdrawal turn="2" side="blue" number="2"><where has="arm=infantry"/></withdrawal>
    </use>
    <setup>put { b1 = "0303", b2 = "0305", b3 = "0307", bt = "0301", r1 = "0903" }</setup>
    <moves>
      blue: withdraw b1 b2
      blue: withdraw b3
    </moves>
    <assert>pending() == nil</assert>
  </example>

  <example name="A withdrawal with nothing left to take is answered with no unit" turn="2">
    <use kit="arrivals" amends="true">
      <withdrawal turn="2" side="blue" number="2"><where has="arm=infantry"/></withdrawal>
      <withdrawal turn="2" side="blue"><where has="arm=infantry"/></withdrawal>
    </use>
    <setup>put { b1 = "0303", b2 = "0305", b3 = "0307", bt = "0301", r1 = "0903" }</setup>
    <moves>blue: withdraw</moves>
    <assert>pending() == nil</assert>
  </example>

  <example name="A side sets up its units and ends the phase">
    <use kit="arrivals" amends="true">
      <set setup-phases="blue-move"/>
      <deployment box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>
      blue: deploy b1 0103
      blue: end-phase
    </moves>
    <assert>piece("b1").at == space("0103")</assert>
    <assert>game.phase == "blue-combat"</assert>
  </example>

  <example name="A unit is set up only in its area" breaks="arrivals.deploying">
    <use kit="arrivals" amends="true">
      <set setup-phases="blue-move"/>
      <deployment box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>blue: deploy b1 0203</moves>
  </example>

  <example name="Every unit is set up before the phase ends" breaks="arrivals.deploying">
    <use kit="arrivals" amends="true">
      <set setup-phases="blue-move"/>
      <deployment box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>blue: end-phase</moves>
  </example>

  <example name="Units are set up within the stacking limit" breaks="arrivals.deploying">
    <use kit="arrivals" amends="true">
      <set setup-phases="blue-move"/>
      <deployment box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box", b2 = "0103", b3 = "0103" }</setup>
    <moves>blue: deploy b1 0103</moves>
  </example>

  <example name="No unit is set up on an enemy" breaks="arrivals.deploying">
    <use kit="arrivals" amends="true">
      <set setup-phases="blue-move"/>
      <deployment box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box", r1 = "0103" }</setup>
    <moves>blue: deploy b1 0103</moves>
  </example>

  <example name="A unit may be set up next to an enemy">
    <use kit="arrivals" amends="true">
      <set setup-phases="blue-move"/>
      <deployment box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box", r1 = "0104" }</setup>
    <moves>blue: deploy b1 0103</moves>
  </example>

  <example name="A unit that has been set up may be put elsewhere">
    <use kit="arrivals" amends="true">
      <set setup-phases="blue-move"/>
      <deployment box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>
      blue: deploy b1 0103
      blue: deploy b1 0105
    </moves>
  </example>

  <example name="A unit that is out of play is not set up" breaks="provost/in-play">
    <use kit="arrivals" amends="true">
      <set setup-phases="blue-move"/>
      <deployment box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>blue: deploy b2 0103</moves>
  </example>

  <example name="An area of set-up is only for the units that fit its conditions" breaks="arrivals.deploying">
    <use kit="arrivals" amends="true">
      <set setup-phases="blue-move"/>
      <deployment box="blue-box" at="west"><where has="arm=tank"/></deployment>
    </use>
    <setup>put { b1 = "blue-box", bt = "blue-box" }</setup>
    <moves>blue: deploy b1 0103</moves>
  </example>

  <example name="A unit with no room left does not hold up the phase">
    <use kit="arrivals" amends="true">
      <set setup-phases="blue-move"/>
      <deployment box="blue-box" at="0103"/>
    </use>
    <setup>put { b1 = "blue-box", b2 = "blue-box", b3 = "blue-box" }</setup>
    <moves>
      blue: deploy b1 0103
      blue: deploy b2 0103
      blue: end-phase
    </moves>
  </example>

  <example name="A side with nothing to set up has no such phase">
    <use kit="arrivals" amends="true">
      <set setup-phases="blue-move"/>
      <deployment box="blue-box" at="west"/>
    </use>
    <assert>game.phase == "blue-combat"</assert>
  </example>

  <example name="Units are set up only in the phases named" phase="blue-combat" breaks="provost/phase">
    <use kit="arrivals" amends="true">
      <set setup-phases="blue-move"/>
      <deployment box="blue-box" at="west"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>blue: deploy b1 0103</moves>
  </example>

  <example name="A unit that is set up in a place holds it without capturing it">
    <use kit="arrivals" amends="true">
      <set setup-phases="blue-move"/>
      <deployment box="blue-box" at="town"/>
    </use>
    <use kit="victory" amends="true">
      <objective places="town" scored="capture"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>
      blue: deploy b1 0910
      blue: deploy b1 0410
      blue: end-phase
    </moves>
    <assert>space("0910").held_by == nil</assert>
    <assert>space("0410").held_by == side("blue") and side("blue").points == 0</assert>
  </example>

  <example name="An exit from an enemy zone pays to leave it" phase="blue-move">
    <use kit="zones-of-control" amends="true">
      <set leave-cost="2"/>
    </use>
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <exit from="west"/>
    </use>
    <setup>put { b1 = "0103", r1 = "0203" }</setup>
    <moves>blue: exit b1 => mp=3</moves>
  </example>

  <example name="Replacements wait for the weather">
    <use kit="turn-conditions" amends="true">
      <set weather="arrivals-sky" rolled-by="blue"/>
    </use>
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="2" at="west"><where weather="fair"/></replacements>
    </use>
    <moves>blue: weather [1]</moves>
    <assert>side("blue").replacements == 2</assert>
  </example>

  <chart id="arrivals-sky" name="Weather">
    <row key="1-3"><cell>Fair</cell></row>
    <row key="4-6"><cell>Foul</cell></row>
  </chart>

  <example name="A ban on moving into a hex keeps reinforcements out too" phase="blue-move" breaks="arrivals.entry">
    <use kit="arrivals" amends="true">
      <set phases="blue-move red-move"/>
      <area box="blue-box" at="0210 0110"/>
    </use>
    <use kit="movement" amends="true">
      <ban><where in="woods"/></ban>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>blue: enter b1 0210</moves>
  </example>

  <example name="A ban on leaving the road does not" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move red-move"/>
      <area box="blue-box" at="0210 0110"/>
    </use>
    <use kit="movement" amends="true">
      <ban><where not="true" across="road"/></ban>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>blue: enter b1 0110</moves>
  </example>

  <example name="A reinforcement enters no hex that it cannot pay for" phase="blue-move" breaks="arrivals.entry">
    <use kit="arrivals" amends="true">
      <set phases="blue-move red-move"/>
      <area box="blue-box" at="0210 0110"/>
    </use>
    <use kit="movement" amends="true">
      <modifier set="1"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>blue: enter b1 0210</moves>
  </example>

  <example name="Unless it may always move one hex" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move red-move"/>
      <area box="blue-box" cost="2" at="0210 0110"/>
    </use>
    <use kit="movement" amends="true">
      <set minimum="true"/>
      <modifier set="1"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>blue: enter b1 0210</moves>
  </example>

  <example name="Or never moves at all" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move red-move"/>
      <area box="blue-box" at="0210 0110"/>
    </use>
    <setup>
      put { b1 = "blue-box" }
      piece("b1").movement = 0
    </setup>
    <moves>blue: enter b1 0210</moves>
  </example>

  <example name="A unit that enters a full hex must move on" phase="blue-move" breaks="arrivals.entry">
    <use kit="arrivals" amends="true">
      <set crowded="true" phases="blue-move red-move"/>
      <area box="blue-box" at="0210 0110"/>
    </use>
    <use kit="stacking" amends="true">
      <set limit="1" checked="move"/>
    </use>
    <setup>put { b1 = "blue-box", b2 = "0110" }</setup>
    <moves>
      blue: enter b1 0110
      blue: end-phase
    </moves>
  </example>

  <example name="Or the other may make room" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set crowded="true" phases="blue-move red-move"/>
      <area box="blue-box" at="0210 0110"/>
    </use>
    <use kit="stacking" amends="true">
      <set limit="1" checked="move"/>
    </use>
    <setup>put { b1 = "blue-box", b2 = "0110" }</setup>
    <moves>
      blue: enter b1 0110
      blue: move b2 0109
      blue: end-phase
    </moves>
  </example>

  <example name="Where places are held by stopping, to enter and go on takes none" phase="blue-move">
    <use kit="units" amends="true">
      <set control="stop"/>
    </use>
    <use kit="victory" amends="true">
      <objective places="0110" points="5" scored="capture"/>
    </use>
    <use kit="arrivals" amends="true">
      <set phases="blue-move red-move"/>
      <area box="blue-box" at="0210 0110"/>
      <exit from="0110"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>
      blue: enter b1 0110
      blue: move b1 0109
      blue: end-phase
    </moves>
    <assert>side("blue").points == 0</assert>
  </example>

  <example name="To enter and stay does" phase="blue-move">
    <use kit="units" amends="true">
      <set control="stop"/>
    </use>
    <use kit="victory" amends="true">
      <objective places="0110" points="5" scored="capture"/>
    </use>
    <use kit="arrivals" amends="true">
      <set phases="blue-move red-move"/>
      <area box="blue-box" at="0210 0110"/>
      <exit from="0110"/>
    </use>
    <setup>put { b1 = "blue-box" }</setup>
    <moves>
      blue: enter b1 0110
      blue: end-phase
    </moves>
    <assert>side("blue").points == 5</assert>
  </example>

  <example name="To leave the map there takes none" phase="blue-move">
    <use kit="units" amends="true">
      <set control="stop"/>
    </use>
    <use kit="victory" amends="true">
      <objective places="0110" points="5" scored="capture"/>
    </use>
    <use kit="arrivals" amends="true">
      <set phases="blue-move red-move"/>
      <area box="blue-box" at="0210 0110"/>
      <exit from="0110"/>
    </use>
    <setup>put { b1 = "0109" }</setup>
    <moves>
      blue: exit b1 0110
      blue: end-phase
    </moves>
    <assert>side("blue").points == 0</assert>
  </example>

  <example name="Replacements may come for each place that is held">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="2" per="town 0101" at="west"/>
    </use>
    <setup>put { b1 = "0410", b2 = "0101", r1 = "0910" }</setup>
    <assert>side("blue").replacements == 4</assert>
  </example>

  <example name="The pool that serves the fewest units is spent first">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="1" pool="any_arm" units="arm=infantry,tank" at="west"/>
      <replacements side="blue" points="1" pool="foot" units="arm=infantry"/>
    </use>
    <setup>
      put { b1 = "0303", bt = "0304" }
      piece("b1").steps_lost, piece("bt").steps_lost = 1, 1
    </setup>
    <moves>
      blue: refit b1
      blue: refit bt
    </moves>
  </example>

  <example name="Replacements go by the flags of this turn's weather">
    <use kit="turn-conditions" amends="true">
      <season weather="mud"/>
      <flag name="muddy"><where weather="mud"/></flag>
    </use>
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move"/>
      <replacements side="blue" points="1" at="west"><where not="true" flag="muddy"/></replacements>
    </use>
    <assert>side("blue").replacements == 0</assert>
  </example>

  <example name="So does a withdrawal">
    <use kit="turn-conditions" amends="true">
      <season weather="mud"/>
      <flag name="muddy"><where weather="mud"/></flag>
    </use>
    <use kit="arrivals" amends="true">
      <withdrawal turn="1" side="blue"><where flag="muddy"/></withdrawal>
    </use>
    <setup>put { b1 = "0303" }</setup>
    <assert>piece("b1").at == nil</assert>
  </example>

  <example name="A unit is not left out because another has taken its only hex" phase="blue-move" breaks="arrivals.deploying">
    <use kit="arrivals" amends="true">
      <set setup-phases="blue-move"/>
      <deployment box="blue-box" at="0101"/>
      <deployment box="blue-box" at="0102"><where has="arm=infantry"/></deployment>
    </use>
    <use kit="stacking" amends="true">
      <set limit="1"/>
    </use>
    <setup>put { b1 = "blue-box", bg = "blue-box" }</setup>
    <moves>
      blue: deploy b1 0101
      blue: end-phase
    </moves>
  </example>

  <example name="The other is put elsewhere" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set setup-phases="blue-move"/>
      <deployment box="blue-box" at="0101"/>
      <deployment box="blue-box" at="0102"><where has="arm=infantry"/></deployment>
    </use>
    <use kit="stacking" amends="true">
      <set limit="1"/>
    </use>
    <setup>put { b1 = "blue-box", bg = "blue-box" }</setup>
    <moves>
      blue: deploy b1 0101
      blue: deploy b1 0102
      blue: deploy bg 0101
      blue: end-phase
    </moves>
    <assert>piece("b1").at == space("0102")</assert>
  </example>

  <example name="Units that are yet to be set up count as on the map">
    <use kit="arrivals" amends="true">
      <set setup-phases="blue-move blue-combat red-move"/>
      <deployment box="blue-box" at="west"/>
      <deployment box="red-box" at="east"/>
    </use>
    <use kit="victory" amends="true">
      <sudden-death winner="blue"><where tally="units" of="red" at-most="0"/></sudden-death>
    </use>
    <setup>put { b1 = "blue-box", r1 = "red-box" }</setup>
    <moves>
      blue: deploy b1 0101
      blue: end-phase
      red: deploy r1 1201
      red: end-phase
    </moves>
    <assert>not game.winner</assert>
  </example>

  <example name="A unit from the box of spares is not built where it would be cut off" breaks="arrivals.replacing">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move" spares="blue-box" zones="true"/>
      <replacements side="blue" points="2" at="0505"/>
      <ban on="rebuild"><where has="unsupplied"/></ban>
    </use>
    <setup>
      put { b1 = "blue-box", r1 = "0504", r2 = "0506" }
      side("blue").replacements = 2
    </setup>
    <moves>blue: rebuild b1 0505</moves>
  </example>

  <example name="With one way open it is" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set replacement-phases="blue-move" spares="blue-box" zones="true"/>
      <replacements side="blue" points="2" at="0505"/>
      <ban on="rebuild"><where has="unsupplied"/></ban>
    </use>
    <setup>
      put { b1 = "blue-box", r1 = "0504" }
      side("blue").replacements = 2
    </setup>
    <moves>blue: rebuild b1 0505</moves>
    <assert>piece("b1").at == space("0505")</assert>
  </example>

  <example name="Points that come in a side's own phase leave out a town that it has just lost, and come once" phase="blue-move">
    <use kit="units" amends="true">
      <holding side="red" places="town"/>
    </use>
    <use kit="arrivals" amends="true">
      <set replacement-phases="red-move red-combat" points-in-phase="true"/>
      <replacements side="red" points="2" per="town" at="east"/>
    </use>
    <setup>put { b1 = "0409" }</setup>
    <moves>
      blue: move b1 0410
      blue: end-phase
      blue: end-phase
      red: end-phase
    </moves>
    <assert>side("red").replacements == 2</assert>
  </example>

  <example name="A withdrawal that needed no asking may be logged all the same" turn="2">
    <use kit="arrivals" amends="true">
      <withdrawal turn="2" side="blue"><where has="arm=infantry"/></withdrawal>
    </use>
    <setup>put { b1 = "0303", bt = "0301" }</setup>
    <moves>blue: withdraw b1</moves>
    <assert>piece("b1").at == nil</assert>
  </example>

  <example name="But only once" turn="2" breaks="provost/decision provost/in-play">
    <use kit="arrivals" amends="true">
      <withdrawal turn="2" side="blue"><where has="arm=infantry"/></withdrawal>
    </use>
    <setup>put { b1 = "0303", bt = "0301" }</setup>
    <moves>
      blue: withdraw b1
      blue: withdraw b1
    </moves>
  </example>

  <example name="Another unit does not leave so" turn="2" breaks="provost/decision">
    <use kit="arrivals" amends="true">
      <withdrawal turn="2" side="blue"><where has="arm=infantry"/></withdrawal>
    </use>
    <setup>put { b1 = "0303", bt = "0301" }</setup>
    <moves>blue: withdraw bt</moves>
  </example>

  <example name="A unit that stands in the way of a reinforcement must make room" phase="blue-move" breaks="arrivals.no-delay">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" delay="never"/>
      <area box="blue-box" at="0103"/>
    </use>
    <use kit="stacking" amends="true">
      <set limit="1"/>
    </use>
    <setup>put { b1 = "blue-box", b2 = "0103" }</setup>
    <moves>blue: end-phase</moves>
  </example>

  <example name="It moves off, and the reinforcement enters" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" delay="never"/>
      <area box="blue-box" at="0103"/>
    </use>
    <use kit="stacking" amends="true">
      <set limit="1"/>
    </use>
    <setup>put { b1 = "blue-box", b2 = "0103" }</setup>
    <moves>
      blue: move b2 0203
      blue: enter b1 0103
      blue: end-phase
    </moves>
  </example>

  <example name="The head of a column moves on for the next" phase="blue-move" breaks="arrivals.no-delay">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" delay="never"/>
      <area box="blue-box" at="0103"/>
    </use>
    <use kit="stacking" amends="true">
      <set limit="1"/>
    </use>
    <setup>put { b1 = "blue-box", b2 = "blue-box" }</setup>
    <moves>
      blue: enter b1 0103
      blue: end-phase
    </moves>
  </example>

  <example name="If it has nothing left to move with, the next waits" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" delay="never"/>
      <area box="blue-box" at="0103" cost="4"/>
    </use>
    <use kit="stacking" amends="true">
      <set limit="1"/>
    </use>
    <setup>put { b1 = "blue-box", b2 = "blue-box" }</setup>
    <moves>
      blue: enter b1 0103
      blue: end-phase
    </moves>
  </example>

  <example name="A reinforcement waits behind a unit that may not move" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" delay="never"/>
      <area box="blue-box" at="0103"/>
    </use>
    <use kit="stacking" amends="true">
      <set limit="1"/>
    </use>
    <use kit="movement" amends="true">
      <ban><where has="disrupted"/></ban>
    </use>
    <setup>
      put { b1 = "blue-box", b2 = "0103" }
      piece("b2").disrupted = true
    </setup>
    <moves>blue: end-phase</moves>
  </example>

  <example name="Or behind one that no card has activated" phase="blue-move" variants="card-game">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" delay="never"/>
      <area box="blue-box" at="0103"/>
    </use>
    <use kit="stacking" amends="true">
      <set limit="1"/>
    </use>
    <use kit="cards" amends="true">
      <set optional="true"/>
    </use>
    <setup>put { b1 = "blue-box", b2 = "0103" }</setup>
    <moves>blue: end-phase</moves>
  </example>

  <example name="Or in a phase in which nobody moves" phase="blue-combat">
    <use kit="arrivals" amends="true">
      <set phases="blue-combat" delay="never"/>
      <area box="blue-box" at="0103"/>
    </use>
    <use kit="stacking" amends="true">
      <set limit="1"/>
    </use>
    <setup>put { b1 = "blue-box", b2 = "0103" }</setup>
    <moves>blue: end-phase</moves>
  </example>

  <example name="Or behind two that have one place to go between them" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" delay="never"/>
      <area box="blue-box" at="0101"/>
    </use>
    <use kit="stacking" amends="true">
      <set limit="2" by="size"/>
    </use>
    <use kit="movement" amends="true">
      <ban><where not="true" in="0102"/></ban>
    </use>
    <setup>put { bt = "blue-box", b1 = "0101", b2 = "0101", b3 = "0102" }</setup>
    <moves>blue: end-phase</moves>
  </example>

  <example name="No unit ends its move where it shuts a reinforcement out" phase="blue-move" breaks="arrivals.no-delay">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" delay="never"/>
      <area box="blue-box" at="0103"/>
    </use>
    <use kit="stacking" amends="true">
      <set limit="1"/>
    </use>
    <setup>put { b1 = "blue-box", b2 = "0203" }</setup>
    <moves>blue: move b2 0103</moves>
  </example>

  <example name="Nor does a stack" phase="blue-move" breaks="arrivals.no-delay">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" delay="never"/>
      <area box="blue-box" at="0103"/>
    </use>
    <use kit="stacking" amends="true">
      <set limit="2"/>
    </use>
    <use kit="movement" amends="true">
      <set stacks="true"/>
    </use>
    <setup>put { b1 = "blue-box", b2 = "0203", b3 = "0203" }</setup>
    <moves>blue: move-stack b2,b3 0103</moves>
  </example>

  <example name="Nor does one that goes away and comes back" phase="blue-move" breaks="arrivals.no-delay">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" delay="never"/>
      <area box="blue-box" at="0103"/>
    </use>
    <use kit="stacking" amends="true">
      <set limit="1"/>
    </use>
    <setup>put { b1 = "blue-box", b2 = "0103" }</setup>
    <moves>blue: move b2 0203 0103</moves>
  </example>

  <example name="It may stop there while another hex of the area is open" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" delay="never"/>
      <area box="blue-box" at="0103 0108"/>
    </use>
    <use kit="stacking" amends="true">
      <set limit="1"/>
    </use>
    <setup>put { b1 = "blue-box", b2 = "0203" }</setup>
    <moves>
      blue: move b2 0103
      blue: enter b1 0108
      blue: end-phase
    </moves>
  </example>

  <example name="Or while a friend can still make room" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" delay="never"/>
      <area box="blue-box" at="0103"/>
    </use>
    <use kit="stacking" amends="true">
      <set limit="2"/>
    </use>
    <setup>put { b1 = "blue-box", b2 = "0203", b3 = "0103" }</setup>
    <moves>
      blue: move b2 0103
      blue: move b3 0104
      blue: enter b1 0103
      blue: end-phase
    </moves>
  </example>

  <example name="Or where the enemy keeps the reinforcement out anyway" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move" delay="never"/>
      <area box="blue-box" at="0103"/>
    </use>
    <use kit="stacking" amends="true">
      <set limit="1"/>
    </use>
    <setup>put { b1 = "blue-box", b2 = "0102", r1 = "0104" }</setup>
    <moves>
      blue: move b2 0103
      blue: end-phase
    </moves>
  </example>

  <example name="Or where reinforcements may be held back" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set phases="blue-move"/>
      <area box="blue-box" at="0103"/>
    </use>
    <use kit="stacking" amends="true">
      <set limit="1"/>
    </use>
    <setup>put { b1 = "blue-box", b2 = "0203" }</setup>
    <moves>
      blue: move b2 0103
      blue: end-phase
    </moves>
  </example>

  <example name="A unit is not left out if the one in its way can take the place of a third" phase="blue-move"
           breaks="arrivals.deploying">
    <use kit="arrivals" amends="true">
      <set setup-phases="blue-move"/>
      <deployment box="blue-box" at="0101"><where has="arm=artillery,infantry"/></deployment>
      <deployment box="blue-box" at="0102"><where has="arm=infantry,tank"/></deployment>
      <deployment box="blue-box" at="0103"><where has="arm=tank"/></deployment>
    </use>
    <use kit="stacking" amends="true">
      <set limit="1"/>
    </use>
    <setup>put { b1 = "blue-box", bg = "blue-box", bt = "blue-box" }</setup>
    <moves>
      blue: deploy bt 0102
      blue: deploy b1 0101
      blue: end-phase
    </moves>
  </example>

  <example name="Each is put elsewhere in turn" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set setup-phases="blue-move"/>
      <deployment box="blue-box" at="0101"><where has="arm=artillery,infantry"/></deployment>
      <deployment box="blue-box" at="0102"><where has="arm=infantry,tank"/></deployment>
      <deployment box="blue-box" at="0103"><where has="arm=tank"/></deployment>
    </use>
    <use kit="stacking" amends="true">
      <set limit="1"/>
    </use>
    <setup>put { b1 = "blue-box", bg = "blue-box", bt = "blue-box" }</setup>
    <moves>
      blue: deploy bt 0102
      blue: deploy b1 0101
      blue: deploy bt 0103
      blue: deploy b1 0102
      blue: deploy bg 0101
      blue: end-phase
    </moves>
  </example>

  <example name="It is left out if the third has nowhere else to go" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set setup-phases="blue-move"/>
      <deployment box="blue-box" at="0101"><where has="arm=artillery,infantry"/></deployment>
      <deployment box="blue-box" at="0102"><where has="arm=infantry,tank"/></deployment>
      <deployment box="blue-box" at="0103"><where has="arm=tank"/></deployment>
    </use>
    <use kit="stacking" amends="true">
      <set limit="1"/>
    </use>
    <setup>put { b1 = "blue-box", bg = "blue-box", bt = "blue-box", r1 = "0103" }</setup>
    <moves>
      blue: deploy bt 0102
      blue: deploy b1 0101
      blue: end-phase
    </moves>
  </example>

  <example name="Two small units make way for a large one" phase="blue-move" breaks="arrivals.deploying">
    <use kit="arrivals" amends="true">
      <set setup-phases="blue-move"/>
      <deployment box="blue-box" at="0101"/>
      <deployment box="blue-box" at="0102"><where has="arm=infantry"/></deployment>
    </use>
    <use kit="stacking" amends="true">
      <set limit="2" by="size"/>
    </use>
    <setup>put { b1 = "blue-box", b2 = "blue-box", bt = "blue-box" }</setup>
    <moves>
      blue: deploy b1 0101
      blue: deploy b2 0101
      blue: end-phase
    </moves>
  </example>

  <example name="But not if there is room elsewhere for only one of them" phase="blue-move">
    <use kit="arrivals" amends="true">
      <set setup-phases="blue-move"/>
      <deployment box="blue-box" at="0101"/>
      <deployment box="blue-box" at="0102"><where has="arm=infantry"/></deployment>
    </use>
    <use kit="stacking" amends="true">
      <set limit="2" by="size"/>
    </use>
    <setup>put { b1 = "blue-box", b2 = "blue-box", bt = "blue-box", b3 = "0102" }</setup>
    <moves>
      blue: deploy b1 0101
      blue: deploy b2 0101
      blue: end-phase
    </moves>
  </example>
</part>
