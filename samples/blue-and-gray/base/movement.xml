<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property of="army" id="marched" type="integer" reset="phase"/>
  <property of="army" id="railed" type="integer" reset="phase"/>

  <value id="march-miles" params="army">100</value>
  <value id="rail-miles" params="army">500</value>

  <action id="march" name="March" during="north-day south-day" weight="0.06">
    <text>Claim: miles.</text>
    <param id="army" type="piece" owner="mover" kind="army"/>
    <param id="path" type="path" of="army" cost="miles(from, to)" limit="miles_left(army, 'march-miles')"/>
    <effect>
      army.marched = army.marched + math.floor(path.cost)
      move_army(army, path[#path])
      result("miles", path.cost)
    </effect>
  </action>

  <action id="rail" name="Go by Rail" during="north-day south-day" weight="0.005">
    <text>Claim: miles.</text>
    <param id="army" type="piece" owner="mover" kind="army"/>
    <param id="path" type="path" of="army" cost="miles(from, to)" limit="miles_left(army, 'rail-miles')"/>
    <effect>
      army.railed = army.railed + math.floor(path.cost)
      move_army(army, path[#path])
      result("miles", path.cost)
    </effect>
  </action>

  <action id="transfer" name="Transfer Units" during="north-day south-day" weight="0.005">
    <text>Moves units to the army named as into=, or to a new one. They take their share of the wagons. Claim: army.</text>
    <param id="units" type="pieces" owner="mover" kind="unit" among="own('army')[1] and units_of(own('army')[1]) or {}"/>
    <param id="into" type="piece" optional="true" owner="mover" kind="army"/>
    <effect>
      local army = into or create("army", { side = mover, at = units[1].at })
      for _, unit in ipairs(units) do
        local old = unit.army
        local share = old.wagons // #units_of(old)
        old.wagons = old.wagons - share
        army.wagons = army.wagons + share
        -- Changing armies does not give a unit its day again.
        army.marched, army.railed = math.max(army.marched, old.marched), math.max(army.railed, old.railed)
        army.has_foraged, army.has_attacked = army.has_foraged or old.has_foraged, army.has_attacked or old.has_attacked
        unit.army = army
        unit:move_to(army.at)
        if #units_of(old) == 0 then old:remove() end
      end
      result("army", army.id)
    </effect>
  </action>

  <action id="capture" name="Capture a Place" during="north-day south-day" weight="0.2">
    <param id="army" type="piece" owner="mover" kind="army"/>
    <effect>army.at.owner, army.at.ip = mover, 0</effect>
  </action>

  <rule id="marching" cite="Military 5" covers="BAG-37">
    <text>An army marches up to 100 miles a day, along roads and railroads.</text>
    <require on="march" message="It is {path.cost} miles; {army} has {miles_left(army, 'march-miles')} left."><![CDATA[
      path.cost <= miles_left(army, "march-miles")
    ]]></require>
    <require on="march" each="step" message="No road leads from {from} to {to}.">is_land_route(from, to)</require>
  </rule>

  <rule id="railroads" cite="Military 5" covers="BAG-38">
    <text>An army rides up to 500 miles a day on friendly track. Riding and marching share the day in proportion.</text>
    <require on="rail" message="It is {path.cost} miles; {army} has {miles_left(army, 'rail-miles')} left."><![CDATA[
      path.cost <= miles_left(army, "rail-miles")
    ]]></require>
    <require on="rail" each="step" message="No friendly track runs from {from} to {to}.">
      from:has_edge(to, "rail") and from.owner == mover and to.owner == mover
    </require>
  </rule>

  <rule id="contact" cite="Invented">
    <text>An army that meets an enemy army stops there for the day.</text>
    <require on="march rail" each="step" message="{army} had to stop for the enemy at {from}.">
      first and army.marched + army.railed == 0 or not holds_enemy_army(from, mover)
    </require>
  </rule>

  <rule id="transfers" cite="Invented">
    <text>Units change armies only within one place.</text>
    <require on="transfer" each="unit in units" message="{unit} is not at {(into or units[1]).at}.">
      unit.at == (into or units[1]).at
    </require>
  </rule>

  <rule id="capture" cite="Invented">
    <text>An army captures the enemy place where it stands, once no enemy army is there.</text>
    <require on="capture" message="{army.at} is friendly already, or defended.">
      army.at.owner ~= mover and not holds_enemy_army(army.at, mover)
    </require>
  </rule>
</part>
