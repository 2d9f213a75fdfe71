<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="forces" version="1" name="Forces">
    <about>
      For games of two sides whose generals lead strength points, and meet the enemy in one space: what a side has there, who commands it, and who takes its losses. Contact, Field battles, Falling back, Garrisons, Armies and Marching build on it.
    </about>

    <option id="strength" name="Strength points" type="factor" required="true">
      <text>The figure that holds a unit's points.</text>
    </option>

    <option id="leaders" name="Kinds that command" type="kind" several="true">
      <text>If none is named, any unit does.</text>
    </option>

    <option id="rank" name="Rank" type="factor"/>

    <option id="senior" name="The senior has" default="high" if="rank">
      <choice id="high" name="The higher figure">higher</choice>
      <choice id="low" name="The lower figure">lower</choice>
    </option>

    <option id="command" name="In a battle the command goes to" default="strongest" if="rank">
      <choice id="strongest" name="The strongest">the general with the most points, and of equals the senior</choice>
      <choice id="senior" name="The senior">the senior general, and of equals the one with the most points</choice>
    </option>

    <option id="losses" name="Each point lost comes from" default="strongest">
      <choice id="strongest" name="The strongest unit">strongest</choice>
      <choice id="weakest" name="The weakest unit">weakest</choice>
    </option>

    <table id="absent" name="Units that take no part" conditions="true">
      <text>Such as ships, or troops inside a fortress. They neither stop the enemy, fight nor retreat.</text>
    </table>

    <table id="spent" name="Units that are lost with their last point" conditions="true">
      <text>Any other stays on the map with none.</text>
    </table>

    <!-- The space in which a force has last met the enemy, the one that it came from, and its side. -->
    <property of="game" id="battlefield" name="Battlefield" type="space" reset="phase" hidden="true"/>
    <property of="game" id="came_from" name="The attacker came from" type="space" reset="phase" hidden="true"/>
    <property of="game" id="attacker" name="Attacker" type="side" reset="phase" hidden="true"/>

    <script file="forces.lua"/>

    <!-- It only keeps a reaction or a retreat from being offered. The rule that closes the way forbids it, in its own words. -->
    <value id="is-open" params="who from to" says="the way from {from} to {to} is open to {who}">true</value>

    <event id="force-stopped" params="unit"/>
    <event id="battle-joined" params="field"/>
    <event id="points-lost" params="who units points"/>
    <event id="last-point-lost" params="unit"/>
    <event id="driven-off" params="who units"/>

    <!-- Fires once any fighting for the space is over. -->
    <event id="space-entered" params="place"/>

    <rule id="forces.command" name="Command in battle" if="rank">
      <text>The $senior $rank is the senior. A side is commanded by $command.</text>
    </rule>

    <rule id="forces.losses" name="Losses">
      <text>Each point that a side loses comes from the unit that is then the $losses.</text>
      <then on="points-lost">Forces.take_losses(who, units, points)</then>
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
