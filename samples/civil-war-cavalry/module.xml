<?xml version="1.0" encoding="UTF-8"?>
<module format="1" id="civil-war-cavalry" name="The Civil War: Cavalry and Raiders" version="1.2" corrects="1.0 1.1">
  <about>
    The American Civil War in 1862 and 1863. The variants are James LaFond's token force, cavalry and raider options for The
    Civil War. The base game is invented.
  </about>

  <side id="usa" name="The Union" color="#7f9fd1"/>
  <side id="csa" name="The Confederacy" color="#c4bfb4"/>

  <sequence turns="4">
    <phase id="command" name="Command Points"/>
    <round id="pulses" times="2">
      <phase id="usa-pulse" name="Union Pulse" side="usa"/>
      <phase id="csa-pulse" name="Confederate Pulse" side="csa"/>
    </round>
    <phase id="supply" name="Supply"/>
  </sequence>

  <include file="needs.xml"/>
  <include file="kinds.xml"/>
  <include file="map.xml"/>
  <include file="counters.xml"/>
  <include file="calendar.xml"/>
  <include file="charts.xml"/>
  <include file="scenarios.xml"/>

  <script file="scripts/forces.lua"/>
  <script file="scripts/places.lua"/>
  <script file="scripts/movement.lua"/>
  <script file="scripts/battle.lua"/>

  <!-- A cite that starts with B is a rule of the invented base game. -->
  <include file="base/command.xml"/>
  <include file="base/leaders.xml"/>
  <include file="base/reinforcements.xml"/>
  <include file="base/movement.xml"/>
  <include file="base/contact.xml"/>
  <include file="base/battle.xml"/>
  <include file="base/morale.xml"/>
  <include file="base/control.xml"/>
  <include file="base/supply.xml"/>
  <include file="variants/general.xml"/>
  <include file="variants/token-forces.xml"/>
  <include file="variants/cavalry.xml"/>
  <include file="variants/forrest.xml"/>
  <include file="variants/leaders.xml"/>
  <include file="variants/raider.xml"/>

  <script file="scripts/drill.lua"/>

  <include file="examples/base.xml"/>
  <include file="examples/general.xml"/>
  <include file="examples/token-forces.xml"/>
  <include file="examples/cavalry-forces.xml"/>
  <include file="examples/cavalry-losses.xml"/>
  <include file="examples/mixed-forces.xml"/>
  <include file="examples/attached-cavalry.xml"/>
  <include file="examples/cavalry-contact.xml"/>
  <include file="examples/cavalry-battle.xml"/>
  <include file="examples/cavalry-raids.xml"/>
  <include file="examples/forrest.xml"/>
  <include file="examples/leaders.xml"/>
  <include file="examples/raider.xml"/>
  <include file="examples/raider-raids.xml"/>
</module>
