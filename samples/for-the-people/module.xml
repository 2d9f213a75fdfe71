<?xml version="1.0" encoding="UTF-8"?>
<module format="1" id="for-the-people" name="For the People: Optional Rules" version="1.2" corrects="1.0 1.1">
  <about>
    The American Civil War from 1862 to 1864, driven by cards on a point-to-point map. The variants are Mark Herman's optional
    rules for his game For the People. The base game is invented.
  </about>

  <side id="union" name="The Union" color="#7f9fd1"/>
  <side id="confederacy" name="The Confederacy" color="#c4bdb0"/>

  <!-- Response cards empty a hand early, so one side may have more rounds than the other. -->
  <sequence turns="4">
    <phase id="deal" name="Deal"/>
    <round id="strategy" name="Strategy Rounds" while="side('union').hand + side('confederacy').hand > 0">
      <phase id="union-round" name="Union Strategy Round" side="union" when="side('union').hand > 0"/>
      <phase id="confederate-round" name="Confederate Strategy Round" side="confederacy" when="side('confederacy').hand > 0"/>
    </round>
  </sequence>

  <include file="map.xml"/>
  <include file="counters.xml"/>
  <include file="cards.xml"/>
  <include file="charts.xml"/>
  <include file="scenarios.xml"/>

  <use kit="units" version="1">
    <set kinds="general"/>
  </use>

  <script file="scripts/command.lua"/>

  <!-- A cite that starts with B is a rule of the invented base game. -->
  <include file="base/hands.xml"/>
  <include file="base/operations.xml"/>
  <include file="base/events.xml"/>
  <include file="base/armies.xml"/>
  <include file="base/movement.xml"/>
  <include file="base/battle.xml"/>
  <include file="base/victory.xml"/>
  <include file="variants/army-creation.xml"/>
  <include file="variants/relief.xml"/>
  <include file="variants/sheridan.xml"/>
  <include file="variants/dc-manassas.xml"/>
  <include file="variants/queue.xml"/>

  <script file="scripts/drill.lua"/>

  <include file="examples/cards.xml"/>
  <include file="examples/movement.xml"/>
  <include file="examples/battle.xml"/>
  <include file="examples/armies.xml"/>
  <include file="examples/relief.xml"/>
  <include file="examples/sheridan.xml"/>
  <include file="examples/dc-manassas.xml"/>
  <include file="examples/queue.xml"/>
  <include file="examples/campaign.xml"/>
</module>
