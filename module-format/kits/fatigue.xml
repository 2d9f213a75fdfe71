<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="fatigue" version="1" name="Fatigue" family="Tactical battles" needs="movement">
    <about>
      Losses, marches and fighting tire a unit, and a turn of rest restores it. The other kits say what fatigue does, with conditions such as fatigue>=3.
    </about>

    <option id="figure" name="A unit's fatigue is its" type="factor" required="true"/>
    <option id="most" name="It is at most" type="integer" min="1"/>
    <option id="loss" name="Each man or step lost adds" type="integer" min="1"/>

    <option id="rest" name="A unit rests" default="idle">
      <choice id="idle" name="In each turn in which it does nothing"/>
      <choice id="ordered" name="When it is told to"/>
    </option>

    <option id="phases" name="It may be told to in" type="phase" several="true" required="true" if="rest=ordered"/>
    <option id="recovery" name="A rest takes off" type="integer" default="1" min="1"/>
    <option id="near-enemy" name="A unit may rest in an enemy zone of control" type="boolean"/>

    <table id="effort" name="What else tires a unit" conditions="true">
      <text>For a move, the conditions are asked of the hex in which it is to end.</text>
      <option id="on" name="Each time that it" required="true">
        <choice id="move" name="Moves">moves</choice>
        <choice id="march" name="Makes a strategic move">makes a strategic move</choice>
        <choice id="fire" name="Fires">fires</choice>
        <choice id="attack" name="Attacks">attacks</choice>
      </option>
      <option id="add" name="Add" type="integer" default="1" min="1"/>
    </table>

    <property of="piece" id="has_acted" name="Has moved, fired or attacked" type="boolean" reset="turn"/>

    <!-- A module's own work that takes a whole turn, such as digging in, may set this too. -->
    <property of="piece" id="occupied" name="Has given its turn to rest or to work" type="boolean" reset="turn"/>

    <script file="fatigue.lua"/>

    <value id="fatigue-recovery" params="unit" says="a rest takes {value} off the fatigue of {unit}">$recovery</value>

    <action id="rest" name="Rest" during="$phases" weight="0.2" if="rest=ordered" says="{unit} rest(s)">
      <param id="unit" name="Unit" type="piece" owner="mover" among="Fatigue.tired(mover)"/>
      <effect>
        unit.occupied = true
        result("recovered", Fatigue.recover(unit))
      </effect>
    </action>

    <rule id="fatigue.losses" name="Fatigue from losses" if="loss">
      <text>Each man or step that a unit loses adds $loss to its $figure.| That never passes $most.</text>
      <then on="men-lost">Fatigue.tire(unit, men * $loss)</then>
      <then on="loss" when="not unit.eliminated">Fatigue.tire(unit, steps * $loss)</then>
    </rule>

    <rule id="fatigue.effort" name="What else tires a unit" for="effort">
      <text>Each time that a unit $on, it adds $add to its $figure$where.| That never passes $most.</text>
      <then on="move" when="$on == 'move'">Fatigue.exert($entry, { unit }, path[#path])</then>
      <then on="move-stack" when="$on == 'move'">Fatigue.exert($entry, units, path[#path])</then>
      <then on="march" when="$on == 'march'">Fatigue.exert($entry, { unit }, path[#path])</then>
      <then on="volley" when="$on == 'fire'">Fatigue.exert($entry, { unit })</then>
      <then on="attack melee overrun" when="$on == 'attack'">Fatigue.exert($entry, attackers)</then>
    </rule>

    <rule id="fatigue.activity" name="Doing nothing">
      <text>A unit has done nothing in a turn until it moves, turns, changes formation, fires in its phase, or attacks.</text>
      <then on="move march rail enter face form fire">unit.has_acted = true</then>
      <then on="move-stack combined-fire" each="unit in units">unit.has_acted = true</then>
      <then on="attack melee overrun" each="unit in attackers">unit.has_acted = true</then>
    </rule>

    <rule id="fatigue.idle" name="Rest" if="rest=idle">
      <text>As a turn ends, $recovery comes off the $figure of each unit that has done nothing in it.</text>
      <then on="turn-end" each="who in sides()">Fatigue.rest_the_idle(who)</then>
    </rule>

    <rule id="fatigue.rest" name="Rest" if="rest=ordered">
      <text>In the $phases phase a unit may rest, which takes $recovery off its $figure.</text>
      <require on="rest" message="{unit} has no fatigue to rest from.">Fatigue.can_tire(unit)</require>
    </rule>

    <rule id="fatigue.quiet" name="Rest near the enemy" if="!near-enemy">
      <text>A unit rests only outside enemy zones of control.</text>
      <require on="rest" message="{unit} cannot rest in {unit.at}, next to the enemy.">Fatigue.has_peace(unit)</require>
    </rule>

    <rule id="fatigue.whole-turn" name="A whole turn" if="rest=ordered">
      <text>A rest takes a unit's whole turn.</text>
      <require on="rest" message="{unit} has already acted this turn.">Fatigue.is_idle(unit)</require>
      <require on="move march rail exit face form fire" message="{unit} has given this turn to rest or to work.">
        not unit.occupied
      </require>
      <require on="move-stack combined-fire" each="unit in units" message="{unit} has given this turn to rest or to work.">
        not unit.occupied
      </require>
      <require on="attack melee overrun" each="unit in attackers" message="{unit} has given this turn to rest or to work.">
        not unit.occupied
      </require>
    </rule>
  </kit>
</part>
