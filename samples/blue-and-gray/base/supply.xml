<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property of="army" id="has_foraged" type="boolean" reset="phase"/>

  <value id="uses-wagons" params="army">true</value>
  <value id="wagons-needed" params="army">0</value>
  <value id="attrition" params="army">0</value>

  <!-- The part of a full load of ammunition that an army takes into battle. -->
  <value id="load" params="army full" says="{army} carr(ies|y) {value}">full</value>

  <action id="issue" name="Issue Wagons" during="north-day south-day" weight="0.01" says="{army} get(s) wagons: {wagons}">
    <text>Sends wagons from the national stock to an army.</text>
    <param id="army" type="piece" owner="mover" kind="army"/>
    <param id="wagons" type="integer" min="1" max="100000" among="{ 2, 5 }"/>
    <effect>army.wagons, mover.wagons = army.wagons + wagons, math.max(0, mover.wagons - wagons)</effect>
  </action>

  <action id="forage" name="Forage" during="north-day south-day" weight="0.005" says="{army} forage(s)">
    <text>A D20 for the yield, one for an ambush, and one for its size if there is one.</text>
    <!-- A log may claim: wagons, militia. -->
    <param id="army" type="piece" owner="mover" kind="army"/>
  </action>

  <rule id="wagon-trains" cite="Military 1" covers="BAG-32">
    <text>Each company or battery uses up a wagon every turn.</text>
    <modify value="wagons-needed" op="add" when="value('uses-wagons', army)">#units_of(army)</modify>
    <then on="phase-start" during="accounts" each="army in pieces { kind = 'army' }"
          when="army.wagons &lt; 0 or army.wagons > 0 and value('uses-wagons', army)">
      draw(army, "wagons", value("wagons-needed", army))
    </then>
  </rule>

  <rule id="rail-supply" cite="Military 5" covers="BAG-39">
    <text>An army in friendly territory within 25 miles of a friendly railroad needs no wagons.</text>
    <modify value="uses-wagons" op="set"
            when="army.at.owner == army.side and army.at.rail_miles &lt;= 25 and station_owner(army.at) == army.side">
      false
    </modify>
  </rule>

  <rule id="issuing-wagons" cite="Invented">
    <text>Wagons come from the stock, and reach an army only in friendly territory.</text>
    <require on="issue" message="Only {mover.wagons} wagons are in stock."><![CDATA[wagons <= mover.wagons]]></require>
    <require on="issue" message="{army.at} is enemy territory.">army.at.owner == mover</require>
  </rule>

  <rule id="attrition" cite="Military 2" covers="BAG-33">
    <text>Battle rolls lose 1 for each company beyond the first that shares a wagon; with no wagons, 1 for every company.</text>
    <modify value="attrition" op="set" when="army.wagons > 0 and army.wagons &lt; value('wagons-needed', army)">
      1 - (setting("wagon-ratio") == "up" and math.ceil or math.floor)(#units_of(army) / army.wagons)
    </modify>
    <modify value="attrition" op="set" when="army.wagons == 0">-value("wagons-needed", army)</modify>
    <modify value="battle-roll" op="add" when="value('wagons-needed', unit.army) > unit.army.wagons">
      value("attrition", unit.army)
    </modify>
  </rule>

  <rule id="charisma" cite="General 3" covers="BAG-16">
    <text>Each point of the army commander's Charisma cancels a point of attrition.</text>
    <modify value="attrition" op="add" each="who in { army_commander(army) }">value("charisma", who)</modify>
    <modify value="attrition" op="at-most">0</modify>
  </rule>

  <rule id="short-of-ammunition" cite="Battle Dynamics" covers="BAG-103">
    <text>An army short of wagons carries that much less ammunition.</text>
    <modify value="load" op="set" when="army.wagons &lt; value('wagons-needed', army)">
      full * army.wagons // #units_of(army)
    </modify>
  </rule>

  <rule id="foraging" cite="Military 3" covers="BAG-34">
    <text>An army may forage once a day, for a D20 times 10 wagons in the country, 20 in a town or 40 in a city.</text>
    <require on="forage" message="{army} has foraged today.">not army.has_foraged</require>
    <then on="forage">
      local wagons = roll(20) * chart("forage"):lookup(army.at.terrain)
      army.wagons, army.has_foraged = army.wagons + wagons, true
      result("wagons", wagons)
    </then>
  </rule>

  <rule id="militia" cite="Military 3" covers="BAG-35">
    <text>On 1 to 5, a D20 times 100 militia ambush the foragers. The losses fall on the strongest unit.</text>
    <then on="forage"><![CDATA[
      local militia = roll(20) <= 5 and roll(20) * 100 or 0
      local foragers = most(units_of(army), function(unit) return unit.men end)
      result("militia", militia)
      lose_men(foragers, militia / figure("militia-per-casualty"))
      if foragers.men == 0 then disband(foragers) end
    ]]></then>
  </rule>
</part>
