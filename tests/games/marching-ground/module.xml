<?xml version="1.0" encoding="UTF-8"?>
<module format="1" id="marching-ground" name="The Marching Ground" version="1.0">
  <about>The examples of the kit Rolled marches, which cannot stand on the proving ground beside Movement.</about>

  <side id="blue" name="Blue" color="#9db7dd"/>
  <side id="red" name="Red" color="#dfa196"/>

  <sequence turns="3">
    <phase id="blue-move" name="Blue Movement" side="blue"/>
    <phase id="red-move" name="Red Movement" side="red"/>
  </sequence>

  <!-- Column 02 is clear. -->
  <map id="field" name="The Field">
    <hex-grid columns="6" rows="9"/>
    <terrain id="clear" name="Clear" color="#ece6cb" default="true"/>
    <terrain id="woods" name="Woods" color="#8fb27a" spaces="0402 0403 0502"/>
    <terrain id="town" name="Town" color="#c9a28e" spaces="0101 0608"/>
    <terrain id="lake" name="Lake" color="#9cc7e4" spaces="0102"/>
    <feature id="road" name="Road" drawn="across" color="#a5794a" edges="0401/0402/0403"/>
    <feature id="river" name="River" drawn="along" color="#4a90c4" edges="0405/0406 0505/0506"/>
    <feature id="bridge" name="Bridge" drawn="across" color="#6b4f35" edges="0505/0506"/>
    <box id="reserve" name="Reserve"/>
  </map>

  <kind id="general" name="General">
    <property id="sp" name="Strength points" type="integer" default="5"/>
    <property id="rank" name="Rank" type="integer"/>
    <property id="initiative" name="Initiative" type="integer"/>
  </kind>

  <kind id="guard" name="Garrison">
    <property id="sp" name="Strength points" type="integer" default="1"/>
  </kind>

  <kind id="wagon" name="Wagon"/>

  <counter id="b1" name="Blue Marshal" kind="general" side="blue"><set rank="1" initiative="3"/></counter>
  <counter id="b2" name="Blue General" kind="general" side="blue"><set rank="2" initiative="1"/></counter>
  <counter id="bw" name="Blue Wagon" kind="wagon" side="blue"/>
  <counter id="bg" name="Blue Garrison" kind="guard" side="blue"/>
  <counter id="r1" name="Red Marshal" kind="general" side="red"><set rank="1" initiative="3"/></counter>
  <counter id="r2" name="Red General" kind="general" side="red"><set rank="2" initiative="1"/></counter>
  <counter id="rg" name="Red Garrison" kind="guard" side="red"/>

  <chart id="terrain" name="Terrain Effects">
    <columns><key>Winter</key><key>Summer</key></columns>
    <row key="Clear"><cell>2</cell><cell>1</cell></row>
    <row key="Woods"><cell>4</cell><cell>2½</cell></row>
    <row key="Town"><cell>2</cell><cell>1</cell></row>
    <row key="Lake"><cell>2</cell><cell>P</cell></row>
  </chart>

  <chart id="march" name="March Table">
    <columns><key>Forced</key><key>March</key><key>Reaction</key></columns>
    <row key="1"><cell>-</cell><cell>-</cell><cell>-</cell></row>
    <row key="2-3"><cell>1</cell><cell>2</cell><cell>-</cell></row>
    <row key="4-5"><cell>2</cell><cell>3</cell><cell>1</cell></row>
    <row key="6+"><cell>3</cell><cell>5</cell><cell>2</cell></row>
  </chart>

  <chart id="initiative" name="Initiative">
    <columns><key>Modifier</key></columns>
    <row key="1"><cell>-1</cell></row>
    <row key="2+"><cell>+1</cell></row>
  </chart>

  <chart id="stragglers" name="Stragglers">
    <columns><key>Loss</key></columns>
    <row key="1-4"><cell>-</cell></row>
    <row key="5+"><cell>2</cell></row>
  </chart>

  <scenario id="campaign" name="A Campaign">
    <place counter="b1" at="0202"/>
    <place counter="b2" at="0202"/>
    <place counter="bw" at="0202"/>
    <place counter="bg" at="0101"/>
    <place counter="r1" at="0508"/>
    <place counter="r2" at="0508"/>
    <place counter="rg" at="0608"/>
  </scenario>

  <use kit="units" version="1">
    <set kinds="general guard"/>
  </use>

  <use kit="forces" version="1">
    <set leaders="general" strength="sp" rank="rank" senior="low" command="senior" places="town"/>
    <spent/>
  </use>

  <use kit="rolled-marches" version="1">
    <set phases="blue-move red-move" chart="march" column="March" initiative="initiative" terrain="terrain" costs="Summer"/>
    <set trains="wagon"/>
  </use>

  <script>
    function put(places)
      for id, hex in pairs(places) do piece(id):move_to(space(hex)) end
    end
  </script>

  <include file="examples.xml"/>
</module>
