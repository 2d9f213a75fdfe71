<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property of="ship" id="sailed" type="integer" reset="phase"/>
  <property of="ship" id="has_fired" type="boolean" reset="phase"/>

  <value id="naval-roll" params="ship die">die</value>

  <action id="sail" name="Sail" during="north-day south-day" weight="0.02">
    <param id="ship" type="piece" owner="mover" kind="ship"/>
    <param id="path" type="path" of="ship" limit="lanes(ship) - ship.sailed"/>
    <effect>
      ship.sailed = ship.sailed + #path
      ship:move_to(path[#path])
    </effect>
  </action>

  <action id="broadside" name="Fire on a Ship" during="north-day south-day" weight="0.1">
    <text>Claims: roll, outcome.</text>
    <param id="ship" type="piece" owner="mover" kind="ship"/>
    <param id="target" type="piece" owner="enemy" kind="ship" among="ship.at:pieces { kind = 'ship' }"/>
  </action>

  <rule id="sailing" cite="Invented">
    <text>A ship follows the sea lanes and rivers, as far in a day as its speed allows.</text>
    <require on="sail" each="step" message="No water joins {from} and {to}.">from:has_edge(to, "water")</require>
    <require on="sail" message="{ship} sails {lanes(ship)} lanes a day, not {ship.sailed + #path}."><![CDATA[
      ship.sailed + #path <= lanes(ship)
    ]]></require>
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
      local total, fights = value("naval-roll", ship, roll(20)), chart("sea-fights")
      local hits = total >= figure("success")
      ship.has_fired = true
      if hits then target.damage = target.damage + fights:lookup(ship.type, "damage") end
      local sinks = target.damage >= fights:lookup(target.type, "endures")
      result("roll", total)
      result("outcome", sinks and "sunk" or hits and "hit" or "miss")
      if sinks then
        disband(target)
        emit("defeat", target.side)
      end
    </then>
  </rule>
</part>
