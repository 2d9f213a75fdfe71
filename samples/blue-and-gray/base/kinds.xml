<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property of="space" id="state" type="text"/>
  <property of="space" id="industry" type="integer"/>
  <property of="space" id="coastal" type="boolean"/>

  <!-- The column of the chart "fields" on which a battle here is fought. -->
  <property of="space" id="field" type="choice" choices="farmland hills woods marsh thickets"/>

  <!-- Set only off the railroad: its nearest station, and how far away that is. Without them it is out of reach. -->
  <property of="space" id="railhead" type="space"/>
  <property of="space" id="rail_miles" type="integer"/>

  <!-- What a unit, ship or formation belongs to, and who leads it. -->
  <property of="piece" id="parent" type="piece"/>
  <property of="piece" id="commander" type="piece"/>

  <!-- An army is whatever marches together, from one company up. -->
  <kind id="army" name="Army">
    <property id="wagons" type="integer"/>
    <face>
      <label at="top">{name}</label>
      <label at="bottom">{wagons}</label>
    </face>
  </kind>

  <kind id="unit" name="Company or Battery">
    <property id="type" type="choice" choices="infantry aor-infantry cavalry aor-cavalry battery6 battery12 battery24"/>
    <property id="arm" type="text">troops(self.type, "arm")</property>
    <property id="army" type="piece"/>
    <property id="men" type="integer" default="100"/>
    <!-- Drafted, and yet to see a battle. -->
    <property id="green" type="boolean"/>
    <face>
      <label at="top">{name}</label>
      <label at="bottom">{men}</label>
    </face>
  </kind>

  <kind id="ship" name="Ship">
    <property id="type" type="choice" choices="gunboat torpedo-boat frigate ironclad"/>
    <property id="damage" type="integer"/>
    <face>
      <label at="top">{name}</label>
      <label at="bottom">{type}</label>
    </face>
  </kind>

  <kind id="formation" name="Formation">
    <property id="level" type="choice" choices="battalion regiment brigade division corps squadron battle-fleet fleet"/>
    <face>
      <label at="top">{name}</label>
      <label at="bottom">{level}</label>
    </face>
  </kind>

  <kind id="character" name="Character">
    <!-- The seat that plays him; empty for a figure whom the whole side shares. -->
    <property id="player" type="text"/>
    <property id="rank" type="text" default="civilian"/>
    <property id="class" type="text">ranks(self.rank, "class")</property>
    <property id="health" type="choice" choices="unhurt wounded maimed dead"/>
    <!-- The company or ship with which he stands. -->
    <property id="post" type="piece"/>
    <property id="naval" name="Naval skill" type="integer"/>
    <property id="offensive" name="Offensive skill" type="integer"/>
    <property id="defensive" name="Defensive skill" type="integer"/>
    <property id="ambush" name="Ambush skill" type="integer"/>
    <property id="charisma" type="integer"/>
    <property id="scouting" name="Scouting skill" type="integer"/>
    <property id="orders" name="Orders skill" type="integer"/>
    <property id="sabotage" name="Sabotage skill" type="integer"/>
    <face>
      <label at="top">{name}</label>
      <label at="bottom">{rank}</label>
    </face>
  </kind>
</part>
