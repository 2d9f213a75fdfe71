<?xml version="1.0" encoding="UTF-8"?>
<part>
  <use kit="units" version="1" cite="B1.1">
    <set kinds="leader garrison"/>
  </use>

  <use kit="forces" version="1" cite="B1.1">
    <set leaders="leader" strength="sp" rank="rank" senior="low" command="senior" places="town city fort fortress"/>
    <absent id="garrisons" cite="B4.8"><text>A garrison is no army, and bars nobody's way.</text><where kind="garrison"/></absent>
    <absent id="inside" cite="B4.8"><text>Nor do leaders inside a fort.</text><where has="inside"/></absent>
    <spent id="all"><text>A leader or garrison leaves play with its last SP.</text></spent>
    <wording rule="forces.capture">An army takes an enemy place in which no enemy troops remain, even in passing.</wording>
    <wording rule="forces.command" cite="B4.3"/>
    <wording rule="forces.home" cite="B1.2"/>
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

  <!-- Who held the place when the game began. -->
  <property of="space" id="first_owner" type="side" hidden="true"/>

  <rule id="control" replaces="units.control" cite="B1.1">
    <text>The map and the scenario say who holds each place at the start. It changes hands only by capture.</text>
  </rule>

  <rule id="home-places" cite="B1.2">
    <text>In a later year, a side's home places are those that it held when that year began.</text>
    <then on="turn-end" when="year_ends()">Places.settle_homes()</then>
  </rule>

  <rule id="battle-points" cite="B1.3">
    <text>
      A side scores for each battle in which the enemy is demoralized, and for each place that it has taken and still holds.
      A place that is won back scores for nobody.
    </text>
    <then on="game-start" each="hex in Places.all">hex.first_owner = hex.held_by</then>
    <then on="routed">Victory.score(enemy_of(who), figure("battle-points"))</then>
    <then on="captured" when="by ~= hex.first_owner">Victory.score(by, terrain_effect(hex, "points"))</then>
    <then on="captured" when="by == hex.first_owner">Victory.score(enemy_of(by), -terrain_effect(hex, "points"))</then>
  </rule>
</part>
