<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- A battle runs in exchanges of one minute. The attacker gives orders until he holds, and then the defender does. -->
  <property of="game" id="attacker" type="piece"/>
  <property of="game" id="defender" type="piece"/>
  <property of="game" id="engaged" type="pieces"/>
  <property of="game" id="minute" type="integer"/>
  <property of="game" id="withdrawn" type="piece"/>
  <property of="army" id="has_attacked" type="boolean" reset="phase"/>
  <property of="unit" id="yards" name="Yard line" type="integer"/>
  <property of="unit" id="ordered" type="boolean" hidden="true"/>
  <property of="unit" id="last_foe" type="piece" hidden="true"/>

  <value id="pace" params="unit">chart("arms"):lookup(unit.arm, "yards")</value>

  <event id="battle-start"/>
  <event id="minute-start"/>
  <event id="orders" params="who"/>
  <event id="take-stock"/>
  <event id="minute-end"/>
  <event id="verdict"/>
  <event id="battle-end" params="beaten"/>
  <event id="defeat" params="loser"/>

  <action id="attack" name="Attack" during="north-day south-day" weight="0.3" says="{army} attack(s) {target}">
    <text>Opens a battle. The level is that of its morale rolls, by company unless given.</text>
    <param id="army" type="piece" owner="mover" kind="army"/>
    <param id="target" type="piece" owner="enemy" kind="army" among="army.at:pieces { kind = 'army' }"/>
    <param id="level" type="choice" optional="true" choices="company regiment"/>
    <effect>
      army.has_attacked = true
      game.attacker, game.defender, game.morale_level = army, target, level or "company"
      emit("battle-start")
    </effect>
  </action>

  <!-- In each battle order the param unit is a list. It keeps its id, since a log may give a param by name. -->
  <action id="advance" name="Advance" during="decision" weight="0.5" usually="never" says="{unit} advance(s) {yards} yards">
    <text>Moves units so many yards toward the enemy; a negative number moves them back.</text>
    <!-- A log may claim: at. -->
    <param id="unit" name="Units" type="pieces" owner="mover" kind="unit formation army" among="nameable(is_ready)"/>
    <param id="yards" type="integer" min="-1000" max="1000" among="{ 50, 100, 200 }"/>
    <effect>
      result("at", map(ordered(unit), function(company)
        company.yards, company.ordered = company.yards + forward(company) * yards, true
        return company.yards
      end))
    </effect>
  </action>

  <action id="hold" name="Hold" during="decision" weight="0.4" usually="always" says="{mover} hold(s)">
    <text>Ends the side's orders for this minute.</text>
  </action>

  <action id="withdraw" name="Withdraw" during="decision" weight="0.02" usually="never" says="{mover} withdraw(s)">
    <text>Gives up the battle.</text>
    <effect>if game.attacker then game.withdrawn = game.attacker.side == mover and game.attacker or game.defender end</effect>
  </action>

  <action id="retreat" name="Retreat" during="decision" usually="away" says="{mover} retreat(s) to {place}">
    <param id="place" type="space" among="retreats(asked.army)"/>
    <effect>if asked then move_army(asked.army, place) end</effect>
  </action>

  <rule id="giving-battle" cite="Invented">
    <text>An army may attack once a day, against an army in the same place.</text>
    <require on="attack" message="{army} has attacked today, or is not with {target}.">
      not army.has_attacked and army.at == target.at
    </require>
  </rule>

  <rule id="exchanges" cite="Invented">
    <text>
      The armies form 400 yards apart, with their guns behind. A side loses when it withdraws or has no unbroken unit, and
      the attacker loses if the defender still stands after the last minute.
    </text>
    <then on="battle-start">
      game.engaged, game.minute, game.withdrawn = joined(units_of(game.attacker), units_of(game.defender)), 0, nil
      for _, unit in ipairs(game.engaged) do
        local line = figure(is_defending(unit) and "defender-line" or "attacker-line")
        unit.yards = line - (unit.arm == "artillery" and forward(unit) * figure("guns-behind") or 0)
        unit.routed, unit.last_foe = false, nil
      end
      later("minute-start")
    </then>
    <then on="minute-start">
      game.minute = game.minute + 1
      for _, unit in ipairs(engaged()) do unit.ordered, unit.inflicted, unit.suffered, unit.under_fire = false, 0, 0, false end
      later("orders", game.attacker.side)
      later("orders", game.defender.side)
      later("minute-end")
      later("verdict")
    </then>
    <then on="orders" when="is_fight_on()">decide(who, BATTLE_ORDERS)</then>
    <then on="verdict" when="game.attacker ~= nil">
      local beaten = game.withdrawn or not can_stand(game.attacker) and game.attacker
        or not can_stand(game.defender) and game.defender or game.minute >= figure("minutes") and game.attacker
      if beaten then emit("battle-end", beaten) else later("minute-start") end
    </then>
  </rule>

  <rule id="one-order" cite="Invented">
    <text>
      Each unit in the battle takes one order a minute, against an enemy who is still on the field. An order to a formation
      or an army is for those of its units that are on the field and have had none.
    </text>
    <require on="volley fire charge advance" each="company in unit"
             message="{company} is not in this battle, or has had its order.">
      is_group(company) and stands_for_any(company, is_ready) or in_battle(company) and not company.ordered
    </require>
    <require on="volley fire charge" message="{target} is not on the field.">in_battle(target) and not target.routed</require>
  </rule>

  <rule id="pace" cite="Invented">
    <text>A unit moves no faster than its arm allows, and stops short of the enemy.</text>
    <require on="advance" each="company in ordered(unit)"
             message="{company} moves {value('pace', company)} yards a minute, not {math.abs(yards)}."><![CDATA[
      math.abs(yards) <= value("pace", company)
    ]]></require>
    <require on="advance" each="company in ordered(unit)"
             message="{company} has room to advance only {room_ahead(company)} yards."><![CDATA[
      yards <= room_ahead(company)
    ]]></require>
  </rule>

  <rule id="heavy-guns" cite="Battle Dynamics" covers="BAG-113">
    <text>24-pounders move at half speed on the field.</text>
    <modify value="pace" op="multiply" when="unit.type == 'battery24'">figure("heavy-gun-speed")</modify>
  </rule>

  <rule id="aftermath" cite="Invented">
    <text>The beaten army retreats by land to a neighbouring place free of the enemy, or surrenders if there is none.</text>
    <then on="battle-end">
      for _, unit in ipairs(game.engaged) do
        unit.green = false
        if unit.at and unit.men == 0 then disband(unit) end
      end
      game.attacker, game.defender, game.engaged = nil, nil, {}
      if beaten.at and #retreats(beaten) > 0 then
        decide(beaten.side, "retreat", { army = beaten })
      else
        for _, unit in ipairs(units_of(beaten)) do disband(unit) end
      end
      emit("defeat", beaten.side)
    </then>
    <require on="retreat" when="asked ~= nil" message="{asked.army} may retreat only to one of {retreats(asked.army)}.">
      contains(retreats(asked.army), place)
    </require>
  </rule>
</part>
