<?xml version="1.0" encoding="UTF-8"?>
<part>
  <use kit="falling-back" version="1" cite="B7.1">
    <set attacker="any" past="true" action="retreat"/>
    <barred id="sea" cite="B7.2"><where in="sea"/></barred>
    <wording rule="falling-back.retreat">
      Leaders who must retreat go to a neighbouring hex that holds no enemy army, and are eliminated if they have nowhere to go.
    </wording>
  </use>

  <!-- The base game allows neither; the house rules do. -->
  <value id="may-retreat-into-fort" params="unit">false</value>
  <value id="may-retreat-off-map" params="unit">false</value>

  <event id="must-retreat" params="units"/>

  <!-- It notes where and when a piece left in the properties that the kit for sieges keeps for parole. -->
  <action id="retreat" name="Retreat" during="decision" usually="away" says="{unit} retreat(s) to {to}">
    <text>
      Retreats the whole force; name any of its leaders. Its own hex means into the fort, and off-map means off the map.
      Wagons go along unless friendly troops stay in the hex.
    </text>
    <param id="unit" type="piece" owner="mover" kind="leader garrison" among="asked and { asked.force[1] } or {}"/>
    <param id="to" type="space" among="asked and FallingBack.refuges(mover, asked.force) or {}"/>
    <effect>
      local from = unit.at
      local force = asked and contains(asked.force, unit) and asked.force or Forces.leaders { unit }
      if #force == 0 then return end
      if to == from then return Sieges.go_inside(force) end
      local column = #wargame.without(Units.friends(from, mover), force) == 0 and joined(force, wagons_at(from, mover)) or force
      for _, member in ipairs(column) do member.left_from, member.left_on_turn = from, game.turn end
      Forces.relocate(column, to)
    </effect>
  </action>

  <rule id="retreating" cite="B7.1">
    <text>Leaders who must retreat go together. The garrison of an unwalled place is eliminated instead.</text>
    <then on="must-retreat" each="unit in filter(units, is_outside)" when="not Forces.is_leader(unit)">
      Units.eliminate(unit)
    </then>
    <then on="must-retreat" when="units[1]">emit("driven-off", units[1].side, filter(units, is_outside))</then>
    <require on="retreat" when="asked and not (unit.inside and unit.at == asked.field)"
             message="It is {asked.force} that must retreat, not {unit}.">
      contains(asked.force, unit)
    </require>
  </rule>

  <rule id="retreat-path" cite="B7.2">
    <text>A retreat is to a neighbouring land hex that holds no enemy army.</text>
    <modify value="retreat-spaces" op="set">joined(game.battlefield:neighbors(), { game.battlefield, space("off-map") })</modify>
    <modify value="may-retreat" op="set" when="to == game.battlefield">value("may-retreat-into-fort", force[1])</modify>
    <modify value="may-retreat" op="set" when="to.id == 'off-map'">value("may-retreat-off-map", force[1])</modify>
    <require on="retreat" when="asked and unit.at == asked.field and to ~= unit.at and to.id ~= 'off-map'"
             message="{to} is not a land hex next to {unit.at} and free of enemy armies.">
      value("may-retreat", mover, asked.force, to)
    </require>
    <require on="retreat" when="to == unit.at and not unit.inside" message="{unit} may not retreat behind the walls at {to}.">
      value("may-retreat-into-fort", unit)
    </require>
    <require on="retreat" when="to.id == 'off-map'" message="{unit} may not retreat off the map from {unit.at}.">
      value("may-retreat-off-map", unit)
    </require>
  </rule>
</part>
