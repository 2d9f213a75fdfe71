<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property of="army" id="marched" type="integer" reset="phase"/>
  <property of="army" id="railed" type="integer" reset="phase"/>

  <value id="march-miles" params="army">100</value>
  <value id="rail-miles" params="army">500</value>

  <action id="march" name="March" during="north-day south-day" weight="0.06" says="{army} march(es) to {path}">
    <text>Armies, formations or companies, all from one place.</text>
    <!-- A log may claim: miles, and army unless only armies are named. -->
    <param id="army" name="Troops" type="pieces" owner="mover" kind="army formation unit" among="nameable(is_unit)"/>
    <param id="path" type="path" of="parties(army)[1] or army" cost="miles(from, to)"
           limit="range_of(parties(army), miles_left, 'march-miles')"/>
    <effect>travel(army, path, "marched")</effect>
  </action>

  <action id="rail" name="Go by Rail" during="north-day south-day" weight="0.005" says="{army} go(es) by rail to {path}">
    <text>Armies, formations or companies, all from one place.</text>
    <!-- A log may claim: miles, and army unless only armies are named. -->
    <param id="army" name="Troops" type="pieces" owner="mover" kind="army formation unit" among="nameable(is_unit)"/>
    <param id="path" type="path" of="parties(army)[1] or army" cost="miles(from, to)"
           limit="range_of(parties(army), miles_left, 'rail-miles')"/>
    <effect>travel(army, path, "railed")</effect>
  </action>

  <action id="transfer" name="Transfer Units" during="north-day south-day" weight="0.005"
          says="{units} (is|are) transferred[ into {into}]">
    <text>Moves units to the army named as into=, or to a new one. They take their share of the wagons.</text>
    <!-- A log may claim: army. -->
    <param id="units" type="pieces" owner="mover" kind="unit formation army"
           among="own('army')[1] and units_of(own('army')[1]) or {}"/>
    <param id="into" type="piece" optional="true" owner="mover" kind="army"/>
    <effect>result("army", transfer(called(units, is_unit), into).id)</effect>
  </action>

  <action id="capture" name="Capture a Place" during="north-day south-day" weight="0.2" says="{army} capture(s) the place">
    <param id="army" type="piece" owner="mover" kind="army"/>
    <effect>army.at.owner, army.at.ip = mover, 0</effect>
  </action>

  <rule id="marching" cite="Military 5" covers="BAG-37">
    <text>An army marches up to 100 miles a day, along roads and railroads.</text>
    <require on="march" each="party in parties(army)"
             message="It is {path.cost} miles; {party} has {miles_left(party, 'march-miles')} left."><![CDATA[
      path.cost <= miles_left(party, "march-miles")
    ]]></require>
    <require on="march" each="step" message="No road leads from {from} to {to}.">is_land_route(from, to)</require>
  </rule>

  <rule id="railroads" cite="Military 5" covers="BAG-38">
    <text>An army rides up to 500 miles a day on friendly track. Riding and marching share the day in proportion.</text>
    <require on="rail" each="party in parties(army)"
             message="It is {path.cost} miles; {party} has {miles_left(party, 'rail-miles')} left."><![CDATA[
      path.cost <= miles_left(party, "rail-miles")
    ]]></require>
    <require on="rail" each="step" message="No friendly track runs from {from} to {to}.">
      from:has_edge(to, "rail") and from.owner == mover and to.owner == mover
    </require>
  </rule>

  <rule id="contact" cite="Invented">
    <text>An army that meets an enemy army stops there for the day.</text>
    <require on="march rail" each="step" when="holds_enemy_army(from, mover)"
             message="{first and under_way(army) or parties(army)} had to stop for the enemy at {from}.">
      first and #under_way(army) == 0
    </require>
  </rule>

  <rule id="one-column" cite="Invented">
    <text>Troops that travel on one order start in one place. Those that leave part of their army behind become a new army.</text>
    <require on="march rail" each="name in army" message="{name} has no companies.">stands_for_any(name, is_unit)</require>
    <require on="march rail" each="party in parties(army)" message="{party} is at {party.at}, not at {parties(army)[1].at}.">
      party.at == parties(army)[1].at
    </require>
  </rule>

  <rule id="transfers" cite="Invented">
    <text>Units change armies only within one place.</text>
    <require on="transfer" each="name in units" message="{name} has no companies.">stands_for_any(name, is_unit)</require>
    <require on="transfer" each="unit in called(units, is_unit)"
             message="{unit} is not at {(into or called(units, is_unit)[1]).at}.">
      unit.at == (into or called(units, is_unit)[1]).at
    </require>
  </rule>

  <rule id="capture" cite="Invented">
    <text>An army captures the enemy place where it stands, once no enemy army is there.</text>
    <require on="capture" message="{army.at} is friendly already, or defended.">
      army.at.owner ~= mover and not holds_enemy_army(army.at, mover)
    </require>
  </rule>
</part>
