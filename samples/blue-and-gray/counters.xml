<?xml version="1.0" encoding="UTF-8"?>
<part>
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
    <property id="arm" type="text">chart("troops"):lookup(self.type, "arm")</property>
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
    <property id="class" type="text">chart("ranks"):lookup(self.rank, "class")</property>
    <property id="health" type="choice" choices="unhurt wounded maimed dead"/>
    <!-- The company or ship with which he stands. -->
    <property id="post" type="piece"/>
    <property id="naval" type="integer"/>
    <property id="offensive" type="integer"/>
    <property id="defensive" type="integer"/>
    <property id="ambush" type="integer"/>
    <property id="charisma" type="integer"/>
    <property id="scouting" type="integer"/>
    <property id="orders" type="integer"/>
    <property id="sabotage" type="integer"/>
    <face>
      <label at="top">{name}</label>
      <label at="bottom">{rank}</label>
    </face>
  </kind>

  <counter id="potomac" name="Army of the Potomac" kind="army" side="north"/>
  <counter id="ny69" name="69th New York" kind="unit" side="north"><set type="infantry"/></counter>
  <counter id="me2" name="2nd Maine" kind="unit" side="north"><set type="infantry"/></counter>
  <counter id="ri1" name="1st Rhode Island" kind="unit" side="north"><set type="infantry"/></counter>
  <counter id="us2" name="2nd US Cavalry" kind="unit" side="north"><set type="cavalry"/></counter>
  <counter id="ricketts" name="Ricketts Battery" kind="unit" side="north"><set type="battery12"/></counter>
  <counter id="west" name="Army of the West" kind="army" side="north"/>
  <counter id="il21" name="21st Illinois" kind="unit" side="north"><set type="infantry"/></counter>
  <counter id="ia1" name="1st Iowa" kind="unit" side="north"><set type="infantry"/></counter>
  <counter id="totten" name="Totten Battery" kind="unit" side="north"><set type="battery6"/></counter>
  <counter id="virginia" name="Army of Northern Virginia" kind="army" side="south"/>
  <counter id="va33" name="33rd Virginia" kind="unit" side="south"><set type="infantry"/></counter>
  <counter id="ga8" name="8th Georgia" kind="unit" side="south"><set type="infantry"/></counter>
  <counter id="va1" name="1st Virginia Cavalry" kind="unit" side="south"><set type="cavalry"/></counter>
  <counter id="rockbridge" name="Rockbridge Artillery" kind="unit" side="south"><set type="battery6"/></counter>
  <counter id="guard" name="Missouri State Guard" kind="army" side="south"/>
  <counter id="mo1" name="1st Missouri" kind="unit" side="south"><set type="infantry"/></counter>
  <counter id="la3" name="3rd Louisiana" kind="unit" side="south"><set type="infantry"/></counter>
  <counter id="bledsoe" name="Bledsoe Battery" kind="unit" side="south"><set type="battery6"/></counter>
  <counter id="minnesota" name="USS Minnesota" kind="ship" side="north"><set type="frigate"/></counter>
  <counter id="pawnee" name="USS Pawnee" kind="ship" side="north"><set type="gunboat"/></counter>
  <counter id="seminole" name="USS Seminole" kind="ship" side="north"><set type="gunboat"/></counter>

  <counter id="mcdowell" name="Irvin McDowell" kind="character" side="north">
    <set player="alice" rank="brigadier-general" offensive="1"/>
  </counter>

  <counter id="grant" name="Ulysses S. Grant" kind="character" side="north">
    <set player="bob" rank="colonel" offensive="1"/>
  </counter>

  <counter id="pinkerton" name="Allan Pinkerton" kind="character" side="north">
    <set player="bob" rank="civilian" scouting="1"/>
  </counter>

  <counter id="beauregard" name="P. G. T. Beauregard" kind="character" side="south">
    <set player="carol" rank="brigadier-general" defensive="1"/>
  </counter>

  <counter id="jackson-tj" name="Thomas J. Jackson" kind="character" side="south">
    <set player="dave" rank="colonel" charisma="1"/>
  </counter>

  <counter id="price" name="Sterling Price" kind="character" side="south">
    <set player="dave" rank="major-general" ambush="1"/>
  </counter>

  <counter id="greenhow" name="Rose Greenhow" kind="character" side="south">
    <set player="carol" rank="civilian" orders="1"/>
  </counter>
</part>
