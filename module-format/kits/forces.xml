<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="forces" version="1" name="Forces" family="Generals on campaign">
    <about>
      For games of two sides whose generals lead strength points, and meet the enemy in one space: what a side has there, who commands it, and who takes its losses. Forces move by Marching in legs or Rolled marches, and leave Garrison counters or Garrisons without counters. Armies, Contact, Field battles, Falling back and Depots build on it too.
    </about>

    <option id="strength" name="Strength points" type="factor" required="true">
      <text>The figure that holds a unit's points. To let Combat take them, answer Steps in Units with the same figure.</text>
    </option>

    <option id="leaders" name="Kinds that command" type="kind" several="true">
      <text>If none is named, any unit does.</text>
    </option>

    <option id="rank" name="Rank" type="factor"/>

    <option id="senior" name="The senior has" default="high" if="rank">
      <choice id="high" name="The higher figure">higher</choice>
      <choice id="low" name="The lower figure">lower</choice>
    </option>

    <option id="command" name="The command of a force goes to" default="strongest" if="rank">
      <choice id="strongest" name="The strongest">the general with the most points, and of equals the senior</choice>
      <choice id="senior" name="The senior">the senior general, and of equals the one with the most points</choice>
    </option>

    <option id="losses" name="Each point lost comes from" default="strongest">
      <choice id="strongest" name="The strongest unit">strongest</choice>
      <choice id="weakest" name="The weakest unit">weakest</choice>
      <choice id="subordinates" name="The strongest but for the commander">strongest, the commander last</choice>
    </option>

    <option id="places" name="Places that are captured" type="place" several="true">
      <text>
        Such as towns and fortresses. Each falls the moment that no defender is left, or with Conversion only when it is converted. It is the home of its first holder. Units says who that is, and whether passing through is enough.
      </text>
    </option>

    <table id="absent" name="Units that take no part" conditions="true">
      <text>
        Such as ships, or troops inside a fortress. They neither stop the enemy, fight nor retreat. With Contact and Sieges, those inside need no entry.
      </text>
    </table>

    <table id="spent" name="Units that are lost with their last point" conditions="true">
      <text>Any other stays on the map with none.</text>
    </table>

    <!-- The space in which a force has last met the enemy, the one that it came from, and its side. -->
    <property of="game" id="battlefield" name="Battlefield" type="space" reset="phase" hidden="true"/>
    <property of="game" id="came_from" name="The attacker came from" type="space" reset="phase" hidden="true"/>
    <property of="game" id="attacker" name="Attacker" type="side" reset="phase" hidden="true"/>
    <property of="space" id="home" name="Home of" type="side" hidden="true" if="places"/>

    <script file="forces.lua"/>
    <script file="places.lua"/>

    <!-- It only keeps a reaction or a retreat from being offered. The rule that closes the way forbids it, in its own words. -->
    <value id="is-open" params="who from to" says="the way from {from} to {to} is open to {who}">true</value>

    <event id="force-stopped" params="unit"/>
    <event id="battle-joined" params="field"/>
    <event id="points-lost" params="who units points"/>
    <event id="last-point-lost" params="unit"/>
    <event id="driven-off" params="who units"/>

    <!-- Fires once any fighting for the space is over. -->
    <event id="space-entered" params="place"/>

    <!-- With places to capture: troops have come, gone or died. The built-in piece-moved fires with a stack half moved. -->
    <event id="hex-changed" params="hex"/>

    <rule id="forces.command" name="Command" if="rank">
      <text>The $senior $rank is the senior. A side is commanded by $command.</text>
    </rule>

    <rule id="forces.losses" name="Losses">
      <text>Each point that a side loses comes from the unit that is then the $losses.</text>
      <then on="points-lost">Forces.take_losses(who, units, points)</then>
      <then on="loss">Forces.note_loss(unit, steps)</then>
    </rule>

    <rule id="forces.capture" name="Capturing places" if="places">
      <text>
        A hex of $places can be captured. Where the game has a rule for conversion, only that captures it. Otherwise troops take it as soon as no enemy troops are with them there.
      </text>
      <then on="piece-removed" when="Units.is_unit(unit)">later("hex-changed", from)</then>
      <then on="capitulated return">emit("hex-changed", hex)</then>
      <!-- Leaving a hex changes nothing there unless the enemy stays behind. -->
      <then on="step" when="Units.holds_enemy(from, unit.side)">emit("hex-changed", from)</then>
      <then on="step" when="Units.control == 'through'">emit("hex-changed", to)</then>
      <then on="walk-end" when="Units.control ~= 'through' and unit.at">emit("hex-changed", unit.at)</then>
      <then on="hex-changed" when="Places.has[hex]">Units.contest(hex)</then>
    </rule>

    <rule id="forces.home" name="Home places" if="places">
      <text>A side's home places are those that it held when the game began.</text>
      <then on="game-start">Places.settle_homes()</then>
    </rule>

    <rule id="forces.absent" name="Units that take no part" for="absent">
      <text>A unit takes no part in what happens in its space$where.</text>
    </rule>

    <rule id="forces.spent" name="Units that are lost with their last point" for="spent">
      <text>A unit is eliminated with its last point$where.</text>
      <then on="last-point-lost" when="$entry.holds(unit)">Units.eliminate(unit)</then>
    </rule>
  </kit>
</part>
