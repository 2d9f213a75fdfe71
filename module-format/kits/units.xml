<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="units" version="1" name="Units" family="Any game">
    <about>Which counters fight, how they lose steps, and who holds a place. Every other kit builds on it.</about>

    <option id="kinds" name="Kinds of unit" type="kind" several="true">
      <text>
        The kinds of counter that move, fight and block the enemy. If none is named, every counter that has a side does.
      </text>
    </option>

    <option id="steps" name="Steps" type="factor">
      <text>
        The figure that says how many steps a unit has when it is whole. Without one, every unit has one step. If it is the
        unit's strength, each loss takes a point off that.
      </text>
    </option>

    <option id="worth" name="Losses are counted by" type="factor">
      <text>The figure by which lost and exited units are totalled. Without one it is the attack factor.</text>
    </option>

    <option id="control" name="A place is held by" default="through">
      <text>With the kit Garrisons or Conversion, it is held by its owner instead.</text>
      <choice id="through" name="The last to pass through">that last had a unit in it or passing through it</choice>
      <choice id="stop" name="The last to stop there">that last had a unit stop in it</choice>
      <choice id="occupy" name="Whoever is there now">that has a unit in it</choice>
    </option>

    <table id="reduced" name="Reduced factor">
      <text>What a factor becomes once a unit has lost steps.</text>
      <option id="factor" name="Factor" type="factor" required="true"/>
      <option id="becomes" name="Becomes" type="factor" required="true"/>
      <option id="after" name="After losing steps" type="integer" default="1" min="1"/>
    </table>

    <table id="holding" name="Places held at the start">
      <option id="side" name="Side" type="side" required="true"/>
      <option id="places" name="Places" type="place" several="true" required="true"/>
    </table>

    <table id="where" name="Condition">
      <text>All that a condition asks must be so. Where it lists several things, such as terrains, any of them will do.</text>
      <option id="not" name="Unless" type="boolean">
        <text>Turns the whole condition round.</text>
      </option>
      <option id="who" name="Who" default="unit">
        <text>Whom it asks about. In a shift or a die modifier there is no one unit, so name attackers or defenders.</text>
        <choice id="unit" name="The unit">the unit</choice>
        <choice id="attacker" name="Any attacker">an attacker</choice>
        <choice id="attackers" name="Every attacker">every attacker</choice>
        <choice id="defender" name="Any defender">a defender</choice>
        <choice id="defenders" name="Every defender">every defender</choice>
      </option>
      <option id="side" name="Belongs to" type="side" several="true" says="$who belongs to $side"/>
      <option id="kind" name="Is of the kind" type="kind" several="true" says="$who is of the kind $kind"/>
      <option id="counter" name="Is one of" type="counter" several="true" says="$who is among $counter"/>
      <option id="has" name="Has" type="tests" several="true" says="$who $has">
        <text>
          Tests of its properties, such as disrupted, unsupplied, reduced, arm=cavalry,artillery or strength>=4. Capitals do not matter, and a dash stands for a space.
        </text>
      </option>
      <option id="in" name="Is in" type="place" several="true" says="$who is in $in">
        <text>Terrains, regions or hexes. For a step of a move, it is the hex entered.</text>
      </option>
      <option id="enemy-held" name="Is in a place that the enemy holds, among" type="place" several="true"
              says="$who is in a hex of $enemy-held that the enemy holds"/>
      <option id="across" name="Is across" type="feature" several="true" says="$who is across $across">
        <text>
          A hexside between it and an enemy in the combat, or one that it crosses as it moves. Units that fire from a distance
          are left out.
        </text>
      </option>
      <option id="in-zone" name="Is in an enemy zone of control" type="boolean"
              says="$who is in an enemy zone of control$in-zone"/>
      <option id="ranged" name="Fires from a distance" type="boolean" says="$who fires from a distance$ranged"/>
      <option id="range" name="Fires over at least so many hexes" type="integer" min="2"
              says="$who is at least $range hexes from the nearest enemy in the combat"/>
      <option id="long-range" name="Fires at more than half its range" type="boolean"
              says="$who fires at more than half its range$long-range"/>
      <option id="near" name="Is near a friend that has" type="tests" several="true"
              says="$who or a friend within range $within of it $near">
        <text>Such as arm=leader. A leader is always near itself.</text>
      </option>
      <option id="same" name="Is near a friend with the same" type="property"
              says="$who has a friend with the same $same within range $within">
        <text>Such as division. With the answer above, it is one friend that must be both.</text>
      </option>
      <option id="within" name="Within hexes" type="integer" default="0" min="0" max="30" if="near|same">
        <text>0 is the same hex.</text>
      </option>
      <option id="number" name="So many such counters, itself included" type="integer" min="2" if="near|same"
              says="there are at least $number such counters, counting itself"/>
      <option id="concentric" name="The attack is concentric" type="boolean" says="the attack is concentric$concentric">
        <text>It comes from opposite sides, from three sides with a gap between each, or from more than three.</text>
      </option>
      <option id="turn" name="In turn" type="turns" several="true" says="it is turn $turn">
        <text>Such as 4, 2-5 or 6+.</text>
      </option>
      <option id="scenario" name="In the scenario" type="scenario" several="true" says="the scenario is $scenario"/>
      <option id="phase" name="In the phase" type="phase" several="true" says="the phase is $phase"/>
      <option id="flag" name="While" type="flag" several="true" says="$flag is in effect">
        <text>A flag of the turn conditions, such as night.</text>
      </option>
      <option id="weather" name="In the weather" type="text" several="true" says="the weather is $weather">
        <text>Such as mud or light-rain.</text>
      </option>
      <option id="tally" name="A side's tally of">
        <choice id="units-lost" name="Units lost">units lost</choice>
        <choice id="steps-lost" name="Steps lost">steps lost</choice>
        <choice id="strength-lost" name="Strength lost">strength lost</choice>
        <choice id="units-exited" name="Units exited">units exited</choice>
        <choice id="strength-exited" name="Strength exited">strength exited</choice>
        <choice id="units" name="Units on the map">units on the map</choice>
        <choice id="places" name="Places held">places held</choice>
        <choice id="points" name="Victory points">victory points</choice>
        <choice id="lead" name="Lead in victory points">lead in victory points</choice>
      </option>
      <option id="of" name="Of the side" type="side" if="tally"/>
      <option id="at-least" name="Is at least" type="number" if="tally" says="the tally of $tally for $of is at least $at-least"/>
      <option id="at-most" name="Is at most" type="number" if="tally" says="the tally of $tally for $of is at most $at-most"/>
      <option id="among" name="Counting only" type="place" several="true" if="tally=units,places"
              says="only those in $among count"/>
      <option id="counting" name="Counting only units that have" type="tests" several="true"
              if="tally=units-lost,steps-lost,strength-lost" says="a unit counts only if it $counting">
        <text>Such as corps=II. What replacements have made good no longer counts.</text>
      </option>
    </table>

    <property of="piece" id="steps_lost" name="Steps lost" type="integer"/>
    <property of="piece" id="reduced" name="Reduced" type="boolean">self.steps_lost > 0</property>
    <property of="piece" id="disrupted" name="Disrupted" type="boolean"/>
    <property of="piece" id="eliminated" name="Eliminated" type="boolean"/>
    <property of="piece" id="eliminated_in_words" name="Eliminated since" type="text" hidden="true"/>
    <property of="piece" id="steps_unnamed_turn" name="Turn of its last loss" type="integer" hidden="true"/>
    <property of="piece" id="steps_unnamed" name="Steps lost lately that no log has named" type="integer" hidden="true"/>
    <property of="space" id="held_by" name="Held by" type="side"/>
    <property of="side" id="units_lost" name="Units lost" type="integer"/>
    <property of="side" id="steps_lost" name="Steps lost" type="integer"/>
    <property of="side" id="strength_lost" name="Strength lost" type="number"/>
    <property of="side" id="units_with_losses" name="Units that have had losses" type="pieces" hidden="true"/>

    <script file="printed.lua"/>
    <script file="units.lua"/>
    <script file="condition-checks.lua"/>
    <script file="conditions.lua"/>
    <script file="set-up.lua"/>
    <script file="loose-ends.lua"/>

    <value id="set-up-faults" params="placements">SetUp.faults(placements)</value>
    <value id="why-out-of-play" params="unit">Units.why_gone(unit)</value>
    <value id="why-needless" params="question action units">false</value>
    <value id="self-play-avoids">false</value>

    <event id="loss" params="unit steps strength"/>
    <event id="captured" params="hex by"/>
    <event id="reckoning"/>
    <event id="answer-needless" params="action units"/>

    <rule id="units.steps" name="Steps" if="steps">
      <text>A unit's $steps figure says how many steps it has. It is eliminated when it loses the last.</text>
    </rule>

    <rule id="units.reduced" name="Reduced factor" for="reduced">
      <text>Once a unit has lost $after of its steps, its $becomes stands for its $factor.</text>
    </rule>

    <rule id="units.control" name="Holding places">
      <text>A place is held by the side $control.</text>
      <then on="game-start">Units.hand_out_places()</then>
      <then on="reckoning" when="Units.watches_places">Units.take_places()</then>
    </rule>

    <rule id="units.reckoning" name="Reckoning">
      <then on="phase-end">emit("reckoning")</then>
    </rule>
  </kit>
</part>
