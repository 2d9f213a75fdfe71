<?xml version="1.0" encoding="UTF-8"?>
<module format="1" id="battle-ground" name="The Battle Ground" version="1.0">
  <about>The examples of Falling back and Field battles that cannot stand on the proving ground beside Combat results.</about>

  <side id="blue" name="Blue" color="#9db7dd"/>
  <side id="red" name="Red" color="#dfa196"/>

  <sequence turns="3">
    <phase id="blue-move" name="Blue Movement" side="blue"/>
    <phase id="red-move" name="Red Movement" side="red"/>
  </sequence>

  <map id="field" name="The Field">
    <hex-grid columns="4" rows="5"/>
    <terrain id="clear" name="Clear" color="#ece6cb" default="true"/>
  </map>

  <kind id="general" name="General">
    <property id="sp" name="Strength points" type="integer" default="4"/>
    <property id="initiative" name="Initiative" type="integer" default="3"/>
  </kind>

  <counter id="b1" name="Blue Marshal" kind="general" side="blue"/>
  <counter id="b2" name="Blue General" kind="general" side="blue"/>
  <counter id="r1" name="Red Marshal" kind="general" side="red"/>
  <counter id="r2" name="Red General" kind="general" side="red"/>

  <chart id="results" name="Battle Results">
    <columns><key>1-2</key><key>1-1</key><key>2-1</key></columns>
    <row key="1-2"><cell>2/-</cell><cell>1/-</cell><cell>1/1</cell></row>
    <row key="3-4"><cell>1/-</cell><cell>1/1</cell><cell>-/1</cell></row>
    <row key="5-6"><cell>1/1</cell><cell>-/1</cell><cell>-/6</cell></row>
  </chart>

  <scenario id="meeting" name="A Meeting">
    <place counter="b1" at="0202"/>
    <place counter="b2" at="0202"/>
    <place counter="r1" at="0203"/>
    <place counter="r2" at="0405"/>
  </scenario>

  <use kit="units" version="1"/>

  <use kit="forces" version="1">
    <set strength="sp"/>
    <spent/>
  </use>

  <use kit="contact" version="1"/>

  <use kit="field-battles" version="1">
    <set method="odds" chart="results"/>
  </use>

  <use kit="falling-back" version="1">
    <set logged="retreat"/>
  </use>

  <action id="move" name="Move" during="blue-move red-move" says="{unit} move(s) to {path}">
    <param id="unit" type="piece" owner="mover"/>
    <param id="path" type="path" of="unit" limit="2"/>
    <effect>walk(unit, path)</effect>
  </action>

  <include file="examples.xml"/>
</module>
