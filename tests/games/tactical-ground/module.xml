<?xml version="1.0" encoding="UTF-8"?>
<module format="1" id="tactical-ground" name="The Tactical Ground" version="1.0">
  <about>The examples of the kit Melee, which cannot stand on the proving ground beside Combat.</about>

  <side id="blue" name="Blue" color="#9db7dd"/>
  <side id="red" name="Red" color="#dfa196"/>

  <sequence turns="4">
    <phase id="blue-move" name="Blue Movement" side="blue"/>
    <phase id="blue-combat" name="Blue Combat" side="blue"/>
    <phase id="red-move" name="Red Movement" side="red"/>
    <phase id="red-combat" name="Red Combat" side="red"/>
  </sequence>

  <map id="field" name="The Field">
    <hex-grid columns="9" rows="11"/>
    <terrain id="clear" name="Clear" color="#ece6cb" default="true"/>
    <terrain id="woods" name="Woods" color="#8fb27a" spaces="0210"/>
    <feature id="river" name="River" drawn="along" color="#4a90c4" edges="0610/0710 0610/0711"/>
  </map>

  <kind id="unit" name="Unit">
    <property id="arm" name="Arm" type="choice" choices="infantry tank artillery headquarters"/>
    <property id="attack" name="Attack" type="integer"/>
    <property id="defence" name="Defence" type="integer"/>
    <property id="weak" name="Reduced strength" type="integer"/>
    <property id="movement" name="Movement" type="integer"/>
    <property id="steps" name="Steps" type="integer" default="1"/>
    <property id="range" name="Range" type="integer" default="2"/>
    <property id="men" name="Men" type="integer" default="400"/>
  </kind>

  <kind id="marker" name="Marker">
    <property id="stores" name="Stocked" type="boolean"/>
  </kind>

  <counter id="b1" name="Blue 1st Foot" kind="unit" side="blue">
    <set arm="infantry" attack="4" defence="4" weak="2" movement="4" steps="2"/>
  </counter>

  <counter id="b2" name="Blue 2nd Foot" kind="unit" side="blue">
    <set arm="infantry" attack="4" defence="4" weak="2" movement="4" steps="2"/>
  </counter>

  <counter id="b3" name="Blue 3rd Foot" kind="unit" side="blue">
    <set arm="infantry" attack="2" defence="2" weak="1" movement="4" steps="1"/>
  </counter>

  <counter id="b4" name="Blue Militia" kind="unit" side="blue">
    <set arm="infantry" attack="1" defence="1" weak="1" movement="4" steps="1"/>
  </counter>

  <counter id="bt" name="Blue Tanks" kind="unit" side="blue">
    <set arm="tank" attack="6" defence="3" weak="3" movement="6" steps="2"/>
  </counter>

  <counter id="bg" name="Blue Guns" kind="unit" side="blue">
    <set arm="artillery" attack="2" defence="1" weak="1" movement="3" steps="1" range="3"/>
  </counter>

  <counter id="bh" name="Blue Headquarters" kind="unit" side="blue">
    <set arm="headquarters" attack="0" defence="1" weak="0" movement="4" steps="1"/>
  </counter>

  <counter id="r1" name="Red 1st Foot" kind="unit" side="red">
    <set arm="infantry" attack="4" defence="4" weak="2" movement="4" steps="2"/>
  </counter>

  <counter id="r2" name="Red 2nd Foot" kind="unit" side="red">
    <set arm="infantry" attack="4" defence="4" weak="2" movement="4" steps="2"/>
  </counter>

  <counter id="r3" name="Red 3rd Foot" kind="unit" side="red">
    <set arm="infantry" attack="2" defence="2" weak="1" movement="4" steps="1"/>
  </counter>

  <counter id="r4" name="Red Militia" kind="unit" side="red">
    <set arm="infantry" attack="1" defence="1" weak="1" movement="4" steps="1"/>
  </counter>

  <counter id="rt" name="Red Tanks" kind="unit" side="red">
    <set arm="tank" attack="6" defence="3" weak="3" movement="6" steps="2"/>
  </counter>

  <counter id="rg" name="Red Guns" kind="unit" side="red">
    <set arm="artillery" attack="2" defence="1" weak="1" movement="3" steps="1" range="3"/>
  </counter>

  <counter id="rh" name="Red Headquarters" kind="unit" side="red">
    <set arm="headquarters" attack="0" defence="1" weak="0" movement="4" steps="1"/>
  </counter>

  <counter id="depot" name="Blue Depot" kind="marker" side="blue"><set stores="true"/></counter>

  <chart id="terrain" name="Terrain Effects">
    <columns><key>Cost</key></columns>
    <row key="Clear"><cell>1</cell></row>
    <row key="Woods"><cell>2</cell></row>
    <row key="River"><cell>P</cell></row>
  </chart>

  <chart id="fire" name="Fire">
    <columns><key>2-3</key><key>4+</key></columns>
    <row key="1-3"><cell>-</cell><cell>-</cell></row>
    <row key="4-5"><cell>M</cell><cell>1</cell></row>
    <row key="6"><cell>1</cell><cell>2</cell></row>
  </chart>

  <chart id="fates" name="Fates">
    <columns><key>Fate</key></columns>
    <row key="1-2"><cell>Killed</cell></row>
    <row key="3+"><cell>Unhurt</cell></row>
  </chart>

  <scenario id="empty" name="An Empty Field" drill="true"/>

  <scenario id="skirmish" name="A Skirmish">
    <place counter="b1" at="0403"/>
    <place counter="b2" at="0405"/>
    <place counter="bh" at="0405"/>
    <place counter="bg" at="0304"/>
    <place counter="r1" at="0603"/>
    <place counter="r2" at="0605"/>
    <place counter="rh" at="0605"/>
    <place counter="rg" at="0704"/>
  </scenario>

  <use kit="units" version="1">
    <set kinds="unit" steps="steps"/>
    <reduced factor="attack" becomes="weak"/>
    <reduced factor="defence" becomes="weak"/>
  </use>

  <use kit="movement" version="1">
    <set phases="blue-move red-move" allowance="movement" chart="terrain"/>
  </use>

  <use kit="zones-of-control" version="1"/>

  <use kit="stacking" version="1">
    <set limit="2" phases="blue-move red-move"/>
  </use>

  <use kit="facing" version="1"/>

  <use kit="morale" version="1">
    <set rating="defence"/>
  </use>

  <use kit="sight" version="1"/>

  <use kit="casualties" version="1">
    <result key="M" check="true"/>
    <result key="X" eliminates="true"/>
    <result key="R" beaten="true"/>
  </use>

  <variant id="fire" name="Fire">
    <use kit="fire" version="1">
      <set phases="blue-move red-move" chart="fire"/>
      <weapon strength="attack" range-factor="range"/>
    </use>
  </variant>

  <script>
    function put(places)
      for id, hex in pairs(places) do piece(id):move_to(space(hex)) end
    end
  </script>

  <include file="examples.xml"/>
  <include file="leader-examples.xml"/>
</module>
