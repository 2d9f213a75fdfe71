<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property of="ship" id="sailed" type="integer" reset="phase"/>
  <property of="ship" id="has_fired" type="boolean" reset="phase"/>

  <value id="naval-roll" params="ship die" says="the roll of {ship} counts as {value}">die</value>
  <value id="hit-damage" params="ship">0</value>
  <value id="endurance" params="ship">1</value>

  <action id="sail" name="Sail" during="north-day south-day" weight="0.02" says="{ship} sail(s) to {path}">
    <text>Ships or naval formations, all from one place.</text>
    <param id="ship" name="Ships" type="pieces" owner="mover" kind="ship formation" among="nameable(is_ship)"/>
    <param id="path" type="path" of="called(ship, is_ship)[1] or ship" limit="range_of(called(ship, is_ship), lanes_left)"/>
    <effect>
      for _, vessel in ipairs(called(ship, is_ship)) do
        vessel.sailed = vessel.sailed + #path
        vessel:move_to(path[#path])
      end
    </effect>
  </action>

  <action id="broadside" name="Fire on a Ship" during="north-day south-day" weight="0.1" says="{ship} fire(s) on {target}">
    <!-- A log may claim: roll, damage, outcome. -->
    <param id="ship" type="piece" owner="mover" kind="ship"/>
    <param id="target" type="piece" owner="enemy" kind="ship" among="ship.at:pieces { kind = 'ship' }"/>
  </action>

  <rule id="sailing" cite="Ships; Invented" covers="BAG-47 BAG-48 BAG-49 BAG-50">
    <text>A ship follows the sea lanes and rivers, as far in a day as its speed allows: boats furthest, ironclads least.</text>
    <require on="sail" each="step" message="No water joins {from} and {to}.">from:has_edge(to, "water")</require>
    <require on="sail" each="vessel in called(ship, is_ship)"
             message="{vessel} sails {lanes(vessel)} lanes a day, not {vessel.sailed + #path}."><![CDATA[
      #path <= lanes_left(vessel)
    ]]></require>
  </rule>

  <rule id="in-company" cite="Invented">
    <text>Ships that sail on one order start in one place.</text>
    <require on="sail" each="name in ship" message="{name} has no ships.">stands_for_any(name, is_ship)</require>
    <require on="sail" each="vessel in called(ship, is_ship)"
             message="{vessel} is at {vessel.at}, not at {called(ship, is_ship)[1].at}.">
      vessel.at == called(ship, is_ship)[1].at
    </require>
  </rule>

  <rule id="naval-guns" cite="Ships; Invented" covers="BAG-47 BAG-48 BAG-49 BAG-50">
    <text>A hit does damage by the weight of shot, which is the ship's guns times their pounds.</text>
    <modify value="hit-damage" op="add">math.ceil(weight_of_shot(ship) / sea_figure("pounds-per-damage"))</modify>
  </rule>

  <rule id="torpedoes" cite="Ships; Invented" covers="BAG-48">
    <text>A torpedo boat's hit adds the damage of its torpedoes.</text>
    <modify value="hit-damage" op="add" when="ships(ship.type, 'torpedoes') == 'yes'">sea_figure("torpedoes")</modify>
  </rule>

  <rule id="hulls" cite="Ships; Invented" covers="BAG-47 BAG-48 BAG-49 BAG-50">
    <text>The hull sets the damage that sinks a ship. Plate endures more than wood, and iron most.</text>
    <modify value="endurance" op="set">sea_figure(ships(ship.type, "hull"))</modify>
  </rule>

  <rule id="river-battles" cite="Ships" covers="BAG-51">
    <text>An armored frigate fights only on the coast. Other ships also fight on rivers.</text>
    <require on="broadside" when="ship.type == 'frigate'" message="{ship} is too large for a river battle at {ship.at}.">
      ship.at.coastal
    </require>
  </rule>

  <rule id="sea-fights" cite="General 3; Invented">
    <text>A ship fires once a day at a ship in the same place, adding Naval skill. Losing a ship is losing a battle.</text>
    <require on="broadside" message="{ship} has fired today, or is not with {target}.">
      not ship.has_fired and ship.at == target.at
    </require>
    <modify value="naval-roll" op="add">skill_over(ship, "naval")</modify>
    <then on="broadside">
      local total = value("naval-roll", ship, roll(20))
      local hits = total >= figure("success")
      local damage = hits and value("hit-damage", ship) or 0
      ship.has_fired, target.damage = true, target.damage + damage
      local sinks = target.damage >= value("endurance", target)
      result("roll", total)
      result("damage", damage)
      result("outcome", sinks and "sunk" or hits and "hit" or "miss")
      if sinks then
        disband(target)
        emit("defeat", target.side)
      end
    </then>
  </rule>
</part>
