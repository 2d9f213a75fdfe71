<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- A regiment or a battery. The kits add facing, disrupted, routed, spotted, fixed and release_turn. -->
  <kind id="unit" name="Unit" facing="facing">
    <property id="arm" type="choice" choices="infantry cavalry artillery"/>
    <property id="formation" type="choice" choices="line skirmishers mounted dismounted limbered unlimbered"/>
    <property id="quality" type="choice" choices="A B C D E F"/>
    <!-- Empty for the batteries, which belong to none. -->
    <property id="brigade" type="text"/>
    <property id="men" type="integer"/>
    <property id="guns" type="integer"/>
    <property id="movement" type="integer" default="12"/>
    <property id="fatigue" type="integer"/>
    <face>
      <label at="top">{name}</label>
      <symbol>{arm}</symbol>
      <label at="bottom">{men} {quality}</label>
    </face>
  </kind>

  <kind id="leader" name="Leader">
    <property id="rank" type="choice" choices="brigade army"/>
    <property id="brigade" type="text"/>
    <property id="rating" type="integer"/>
    <property id="movement" type="integer" default="15"/>
    <face>
      <label at="top">{name}</label>
      <label at="bottom">{rating}</label>
    </face>
  </kind>

  <!-- A bridge is a counter so that it can be damaged. It stands on one bank and names the other. -->
  <kind id="bridge" name="Bridge">
    <property id="far_bank" type="space" hidden="true"/>
    <property id="strength" type="integer"/>
    <property id="full_strength" type="integer" hidden="true"/>
    <face>
      <label at="top">Bridge</label>
      <label at="bottom">{strength}</label>
    </face>
  </kind>

  <!-- An objective is worth its points to the side whose unit last entered it. -->
  <property of="space" id="points" type="integer"/>
  <property of="space" id="holder" name="Held by" type="side"/>

  <!-- The opening artillery supply level, for each of the two ways of counting it. -->
  <property of="side" id="battery_rounds" type="integer" default="5" hidden="true"/>
  <property of="side" id="gun_rounds" type="integer" default="24" hidden="true"/>

  <!-- For a scenario that opens later in the day: the turns of the calendar that have gone by. -->
  <property of="game" id="turns_gone" type="integer" hidden="true"/>
</part>
