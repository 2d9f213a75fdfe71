<?xml version="1.0" encoding="UTF-8"?>
<part>
  <use kit="units" version="1" cite="B1.1">
    <set kinds="leader garrison"/>
  </use>

  <use kit="victory" version="1" cite="B1.4">
    <set tie="prussia"/>
    <sudden-death id="prussia" winner="prussia" checked="turn" reason="Prussia holds the enemy's heartland.">
      <text>Prussia wins at once if it ends a turn holding all of the Coalition's heartland.</text>
      <where tally="places" of="coalition" at-most="0" among="coalition-heartland"/>
    </sudden-death>
    <sudden-death id="coalition" winner="coalition" checked="turn" reason="The Coalition holds the enemy's heartland.">
      <text>The Coalition wins at once if it ends a turn holding all of the Prussian heartland.</text>
      <where tally="places" of="prussia" at-most="0" among="prussian-heartland"/>
    </sudden-death>
  </use>

  <!-- Who held the place when the year began, and when the game began. -->
  <property of="space" id="home" type="side" hidden="true"/>
  <property of="space" id="first_owner" type="side" hidden="true"/>

  <!-- Troops have come, gone or died. The built-in piece-moved would fire while a stack is only half moved. -->
  <event id="hex-changed" params="hex"/>

  <!-- The kit would wait for the end of the phase, since these troops do not move by its movement. -->
  <rule id="capture" replaces="units.control" cite="B1.1">
    <text>An army takes an enemy place in which no enemy troops remain, even in passing.</text>
    <then on="loss">unit.sp = 0</then>
    <then on="piece-removed" when="Units.is_unit(unit)">later("hex-changed", from)</then>
    <then on="capitulated return">emit("hex-changed", hex)</then>
    <then on="hex-changed" when="hex.held_by and Units.holds_enemy(hex, hex.held_by) and #Units.friends(hex, hex.held_by) == 0">
      hex.held_by = enemy_of(hex.held_by)
      emit("captured", hex, hex.held_by)
    </then>
  </rule>

  <rule id="home-places" cite="B1.2">
    <text>A side's home places are those that it held when the game began or, in a later year, when that year began.</text>
    <then on="game-start" each="hex in PLACES">hex.home, hex.first_owner = hex.held_by, hex.held_by</then>
    <then on="turn-end" when="year_ends()">for _, hex in ipairs(PLACES) do hex.home = hex.held_by end</then>
  </rule>

  <rule id="battle-points" cite="B1.3">
    <text>
      A side scores for each battle in which the enemy is demoralized, and for each place that it has taken and still holds.
      A place that is won back scores for nobody.
    </text>
    <then on="routed">Victory.score(enemy_of(who), figure("battle-points"))</then>
    <then on="captured" when="by ~= hex.first_owner">Victory.score(by, terrain_effect(hex, "points"))</then>
    <then on="captured" when="by == hex.first_owner">Victory.score(enemy_of(by), -terrain_effect(hex, "points"))</then>
  </rule>
</part>
