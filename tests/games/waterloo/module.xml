<?xml version="1.0" encoding="UTF-8"?>
<module format="1" id="waterloo" name="Napoleon at Waterloo" version="1.0">
  <about>
    The rules of SPI's second edition, by kits alone. The map, counters, results chart and scenario are not part of Provost.
  </about>

  <side id="fr" name="French" color="#7f9fd1"/>
  <side id="al" name="Allies" color="#d98c7f"/>

  <sequence turns="10">
    <phase id="fr-move" name="French Movement" side="fr"/>
    <phase id="fr-combat" name="French Combat" side="fr"/>
    <phase id="al-move" name="Allied Movement" side="al"/>
    <phase id="al-combat" name="Allied Combat" side="al"/>
  </sequence>

  <kind id="unit" name="Unit">
    <property id="arm" type="choice" choices="infantry cavalry artillery"/>
    <property id="strength" type="integer"/>
    <property id="movement" type="integer"/>
    <face>
      <symbol>{arm}</symbol>
      <label at="bottom">{strength}-{movement}</label>
    </face>
  </kind>

  <include file="components.xml"/>

  <chart id="terrain" name="Terrain Effects">
    <columns><key>Movement</key><key>Combat</key></columns>
    <row key="Clear"><cell>1</cell><cell>no effect</cell></row>
    <row key="Town"><cell>1</cell><cell>defender doubled</cell></row>
    <row key="Woods"><cell>P</cell><cell>no effect</cell></row>
    <row key="Woods-Road"><cell>road only</cell><cell>defender doubled</cell></row>
    <row key="Road"><cell>1</cell><cell>no effect</cell></row>
  </chart>

  <use kit="movement" version="1" cite="MOV">
    <set phases="fr-move al-move" allowance="movement" chart="terrain" roads="road"/>
  </use>

  <use kit="zones-of-control" version="1" cite="MOV-11">
    <set leave="never"/>
  </use>

  <use kit="stacking" version="1" cite="MOV-09">
    <set limit="1" phases="fr-move al-move"/>
  </use>

  <use kit="combat" version="1" cite="CBT">
    <set phases="fr-combat al-combat" attack="strength" defence="strength" chart="combat" must="adjacent"/>
    <set terrain="terrain" terrain-column="Combat" blocks-sight="woods woods-road"/>
    <ranged cite="ART-01" range="2" sight="true"><where has="arm=artillery"/></ranged>
    <ban cite="DIS-01"><where has="arm=artillery displaced"/></ban>
    <modifier cite="DEM-06" shift="1"><where who="attacker" side="fr" flag="demoralised"/></modifier>
    <modifier cite="DEM-06" shift="-1"><where who="attacker" side="al" flag="demoralised"/></modifier>
  </use>

  <use kit="results" version="1" cite="RET">
    <set chooser="victor" crowding="displace" ranged="may-retreat" defender-advances="true"/>
    <result key="AE" attacker="eliminate"/>
    <result key="Ar" attacker="retreat 1"/>
    <result key="Dr" defender="retreat 1"/>
    <result key="DE" defender="eliminate"/>
    <result cite="EXR-01" key="EX" defender="eliminate" attacker="match"/>
  </use>

  <use kit="arrivals" version="1" cite="REI">
    <set phases="fr-move al-move" delay="never"/>
    <area box="prussians" at="east-edge"/>
    <exit cite="VIC-08" from="exits" box="brussels"><where side="fr"/></exit>
  </use>

  <use kit="turn-conditions" version="1" cite="DEM">
    <flag name="demoralised" lasts="game"><where tally="strength-lost" of="al" at-least="40"/></flag>
  </use>

  <use kit="victory" version="1" cite="VIC-01">
    <sudden-death winner="fr" reason="The Allies are broken, and seven French units have left.">
      <where tally="strength-lost" of="al" at-least="40"/>
      <where tally="units-exited" of="fr" at-least="7"/>
    </sudden-death>
    <sudden-death winner="al" reason="The French are broken.">
      <where tally="strength-lost" of="fr" at-least="40"/>
      <where not="true" flag="demoralised"/>
    </sudden-death>
  </use>
</module>
