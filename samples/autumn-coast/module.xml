<?xml version="1.0" encoding="UTF-8"?>
<module format="1" id="autumn-coast" name="Autumn Coast" version="1.0">
  <about>
    Orvania has eight turns to take the cities of the Selmark coast, before the roads turn to mud. All of it is invented.
  </about>

  <side id="orvania" name="Orvania" color="#d9a07e"/>
  <side id="selmark" name="Selmark" color="#93b4d6"/>

  <sequence turns="8">
    <phase id="orvania-move" name="Orvanian Movement" side="orvania"/>
    <phase id="orvania-combat" name="Orvanian Combat" side="orvania"/>
    <phase id="selmark-move" name="Selmark Movement" side="selmark"/>
    <phase id="selmark-combat" name="Selmark Combat" side="selmark"/>
  </sequence>

  <kind id="unit" name="Unit">
    <property id="arm" type="choice" choices="infantry mechanized armor artillery"/>
    <property id="attack" type="integer"/>
    <property id="defence" type="integer"/>
    <property id="movement" type="integer" default="4"/>
    <property id="steps" type="integer" default="2"/>
    <property id="back_attack" name="reduced attack" type="integer"/>
    <property id="back_defence" name="reduced defence" type="integer"/>
    <face>
      <label at="top">{id}</label>
      <symbol>{arm}</symbol>
      <label at="bottom">{attack}-{defence}-{movement}</label>
    </face>
    <back ink="#8a1c12" when="reduced">
      <label at="top">{id}</label>
      <symbol>{arm}</symbol>
      <label at="bottom">{back_attack}-{back_defence}-{movement}</label>
    </back>
  </kind>

  <include file="map.xml"/>
  <include file="counters.xml"/>
  <include file="charts.xml"/>
  <include file="rules.xml"/>
  <include file="scenarios.xml"/>
  <include file="examples.xml"/>
</module>
