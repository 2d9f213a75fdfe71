<?xml version="1.0" encoding="UTF-8"?>
<module format="1" id="civil-war-battles" name="Cedar Mountain" version="1.1" corrects="1.0">
  <about>
    Banks attacks Jackson on the evening of 9 August 1862, regiment by regiment. The 23 variants are the optional rules of John
    Tiller's Civil War Battles. The base game is invented.
  </about>

  <side id="usa" name="The Union" color="#7f9fd1"/>
  <side id="csa" name="The Confederacy" color="#bdb8ad"/>

  <sequence>
    <phase id="usa-move" name="Union Movement and Fire" side="usa"/>
    <phase id="usa-melee" name="Union Melee" side="usa"/>
    <phase id="csa-move" name="Confederate Movement and Fire" side="csa"/>
    <phase id="csa-melee" name="Confederate Melee" side="csa"/>
  </sequence>

  <include file="needs.xml"/>
  <include file="kinds.xml"/>
  <include file="map.xml"/>
  <include file="counters.xml"/>
  <include file="charts.xml"/>
  <include file="calendar.xml"/>
  <include file="scenarios.xml"/>

  <script file="scripts/units.lua"/>
  <script file="scripts/ground.lua"/>

  <!-- A cite that starts with B is a rule of the invented base game. Any other is the heading of an optional rule. -->
  <use kit="units" version="1">
    <set kinds="unit"/>
  </use>

  <include file="base/sighting.xml"/>
  <include file="base/command.xml"/>
  <include file="base/movement.xml"/>
  <include file="base/fire.xml"/>
  <include file="base/melee.xml"/>
  <include file="base/morale.xml"/>
  <include file="base/victory.xml"/>
  <include file="variants/movement.xml"/>
  <include file="variants/fire.xml"/>
  <include file="variants/melee.xml"/>
  <include file="variants/morale.xml"/>
  <include file="variants/isolation.xml"/>

  <script file="scripts/drill.lua"/>

  <include file="examples/sighting.xml"/>
  <include file="examples/movement.xml"/>
  <include file="examples/fire.xml"/>
  <include file="examples/melee.xml"/>
  <include file="examples/morale.xml"/>
  <include file="examples/isolation.xml"/>
</module>
