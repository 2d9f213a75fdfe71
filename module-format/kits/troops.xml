<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="troops" version="1" name="Troops">
    <about>
      A leader stands for the strength points (SP) that he leads, and leaves play with the last. Leaders who act together are a
      force, and those outside any walls are an army. Marches, Detachments and Depots build on this.
    </about>

    <option id="kinds" name="Kinds of leader" type="kind" several="true" required="true"/>

    <option id="strength" name="Strength points" type="factor" required="true">
      <text>To let the kit Combat take these points, answer Steps in Units with the same figure.</text>
    </option>

    <option id="rank" name="Rank" type="factor">
      <text>The senior leader commands a force. Between equals, or with no rank, the strongest does.</text>
    </option>

    <option id="senior" name="The senior leader has" default="lowest" if="rank">
      <choice id="lowest" name="The lowest figure">lowest</choice>
      <choice id="highest" name="The highest figure">highest</choice>
    </option>

    <option id="losses" name="Each SP that a force loses comes from" default="strongest">
      <choice id="strongest" name="Its strongest counter">whoever is then strongest</choice>
      <choice id="weakest" name="Its weakest counter">whoever is then weakest</choice>
      <choice id="subordinates" name="The strongest but for its commander">whoever is then strongest, the commander last</choice>
    </option>

    <option id="trains" name="Kinds of train" type="kind" several="true">
      <text>Counters that are no units, and may go along with a force, such as wagons and pontoons.</text>
    </option>

    <option id="places" name="Places that are captured" type="place" several="true">
      <text>Units says who holds them at the start, and whether passing through is enough.</text>
    </option>

    <option id="states" name="SP that change hands take with them" type="property" several="true">
      <text>Each is a yes or no, such as disrupted. Whoever receives such SP is so too.</text>
    </option>

    <property of="space" id="home" name="Home of" type="side" hidden="true" if="places"/>

    <script file="figure-charts.lua"/>
    <script file="troops.lua"/>

    <!-- Troops have come, gone or died. The built-in piece-moved would fire while a stack is only half moved. -->
    <event id="hex-changed" params="hex"/>

    <!-- Whatever moves SP from one counter to another emits this, so that they shed nothing on the way. -->
    <event id="sp-passed" params="giver receiver"/>

    <rule id="troops.commander" name="Commanders">
      <text>
        The senior leader commands a force: the one whose $rank figure is $senior.| Where rank does not decide, the strongest leader commands.
      </text>
    </rule>

    <rule id="troops.losses" name="Losses">
      <text>Each SP that a force loses comes from $losses. A counter is eliminated with its last SP.</text>
      <then on="loss">Troops.note_loss(unit, steps)</then>
    </rule>

    <rule id="troops.capture" name="Capturing places">
      <text>Troops take a hex of $places as soon as no enemy troops are with them there.</text>
      <then on="piece-removed" when="Units.is_unit(unit)">later("hex-changed", from)</then>
      <then on="capitulated return">emit("hex-changed", hex)</then>
      <!-- Leaving a hex changes nothing there unless the enemy stays behind. -->
      <then on="step" when="Units.holds_enemy(from, unit.side)">emit("hex-changed", from)</then>
      <then on="step" when="Troops.take_in_passing">emit("hex-changed", to)</then>
      <then on="walk-end" when="not Troops.take_in_passing and unit.at">emit("hex-changed", unit.at)</then>
      <then on="hex-changed" when="Troops.is_place(hex)" if="places">Troops.capture(hex)</then>
    </rule>

    <rule id="troops.home" name="Home places" if="places">
      <text>A side's home places are those that it held when the game began.</text>
      <then on="game-start">Troops.settle_homes()</then>
    </rule>

    <rule id="troops.states" name="SP that change hands" if="states">
      <text>A counter that receives SP takes on these states of their giver: $states.</text>
      <then on="sp-passed">Troops.pass_states(giver, receiver)</then>
    </rule>
  </kit>
</part>
