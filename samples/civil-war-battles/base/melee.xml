<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property of="unit" id="attacked" type="boolean" reset="turn"/>

  <!-- The unit has given its defensive fire this turn. -->
  <property of="unit" id="defended" type="boolean" reset="turn"/>

  <!-- The role is "attacker" or "defender". -->
  <value id="unit-melee-strength" params="unit role" says="the strength of {unit} as {role} is {value}">unit.men</value>
  <value id="melee-modifier" params="units role hex" says="the modifier of {units} as {role} is {value}">0</value>

  <value id="melee-strength" params="units role hex" says="the strength of {units} as {role} is {value}">
    sum(units, function(unit) return value("unit-melee-strength", unit, role) end)
      * (100 + value("melee-modifier", units, role, hex)) / 100
  </value>

  <value id="melee-draws" says="the number of dice for each side of a melee is {value}">1</value>
  <value id="defensive-fire-share">1 / 2</value>

  <event id="attack-comes-on" params="unit attackers"/>
  <event id="attack-closes" params="hex attackers"/>
  <event id="melee-won" params="hex attackers"/>

  <action id="melee" name="Melee" during="usa-melee csa-melee" weight="3" says="{attackers} close(s) for melee on {hex}">
    <text>Declares an attack on a hex. Defensive fire comes next, and then the attacker resolves it.</text>
    <param id="hex" type="space" among="melee_targets(mover)"/>
    <param id="attackers" type="pieces" owner="mover" kind="unit"/>
    <effect>
      for _, unit in ipairs(attackers) do unit.attacked = true end
      for _, unit in ipairs(Units.friends(hex, Units.opponent(mover))) do later("attack-comes-on", unit, attackers) end
      later("attack-closes", hex, attackers)
    </effect>
  </action>

  <action id="defensive-fire" name="Defensive Fire" during="decision" usually="always"
          says="{unit} fire(s) in defence at {target}">
    <param id="unit" type="piece" owner="mover" kind="unit"/>
    <param id="target" type="piece" owner="enemy" kind="unit"/>
    <effect>
      unit.defended = true
      shoot(unit, target, "defensive")
    </effect>
  </action>

  <action id="resolve" name="Resolve the Melee" during="decision" says="{mover} resolve(s) the melee[ at {hex}]">
    <text>
      A ten-sided die for the attacker's losses, then one for the defender's. The attacker wins by taking fewer, or by
      destroying the defenders. All who fought are disrupted.
    </text>
    <effect>
      if not asked then return end
      local hex, attackers = asked.hex, asked.attackers
      local defenders = Units.friends(hex, Units.opponent(mover))
      local attack = report("attack", value("melee-strength", attackers, "attacker", hex))
      local defence = report("defence", value("melee-strength", defenders, "defender", hex))
      local attacker_losses = result("attacker", draw_casualties("attacker", defence, value("melee-draws")))
      local defender_losses = result("defender", draw_casualties("defender", attack, value("melee-draws")))
      for _, unit in ipairs(joined(attackers, defenders)) do unit.disrupted = true end
      share_losses(attackers, attacker_losses)
      share_losses(defenders, defender_losses)
      local is_won = any(attackers, Units.is_on_map) and (defender_losses > attacker_losses or not any(defenders, Units.is_on_map))
      result("outcome", is_won and "carried" or "repulsed")
      if is_won then emit("melee-won", hex, filter(attackers, Units.is_on_map)) end
      later("shaken", is_won and filter(defenders, function(unit) return not is_battery(unit) end) or attackers)
    </effect>
  </action>

  <rule id="attacking" cite="B5.1">
    <text>Infantry and cavalry in good order may attack one neighbouring enemy hex a turn.</text>
    <require on="melee" message="{hex} holds no enemy unit.">Units.holds_enemy(hex, mover)</require>
    <require on="melee" each="unit in attackers" message="{unit} is not next to {hex}.">unit.at:is_next_to(hex)</require>
    <require on="melee" each="unit in attackers" message="{unit} is artillery, and cannot attack.">not is_battery(unit)</require>
    <require on="melee" each="unit in attackers" message="{unit} is disrupted.">not unit.disrupted</require>
    <require on="melee" each="unit in attackers" message="{unit} has already attacked this turn.">not unit.attacked</require>
  </rule>

  <rule id="defensive-fire" cite="B5.2">
    <text>
      Once a turn, each defender fires at half strength on the largest attacker that it can. An attacker that routs drops out of
      the melee.
    </text>
    <then on="attack-comes-on" when="not unit.defended">
      local target = most(filter(still_attacking(attackers), function(enemy) return can_fire_at(unit, enemy) end), men_of)
      if target then decide(unit.side, "defensive-fire", { unit = unit, target = target }) end
    </then>
    <modify value="fire-value" op="multiply" when="sort == 'defensive'">value("defensive-fire-share")</modify>
  </rule>

  <rule id="closing" cite="B5.3">
    <text>The attackers who come through the defensive fire fight the melee.</text>
    <then on="attack-closes">
      local left = still_attacking(attackers)
      if #left > 0 and Units.holds_enemy(hex, left[1].side) then
        decide(left[1].side, "resolve", { hex = hex, attackers = left })
      end
    </then>
  </rule>

  <rule id="attacking-uphill" cite="B5.4">
    <text>An attack is weaker if any unit in it has to climb.</text>
    <modify value="melee-modifier" op="add"
            when="role == 'attacker' and any(units, function(unit) return hex.elevation > unit.at.elevation end)">
      figure("uphill-melee")
    </modify>
  </rule>

  <rule id="charge" cite="B5.5">
    <text>An attack by mounted cavalry alone, into a clear hex, is stronger.</text>
    <modify value="melee-modifier" op="add"
            when="role == 'attacker' and hex.terrain == 'clear' and all(units, function(unit) return unit.formation == 'mounted' end)">
      figure("charge-melee")
    </modify>
  </rule>

  <rule id="routed-defenders" cite="B5.6">
    <text>A routed unit defends with a share of its men.</text>
    <modify value="unit-melee-strength" op="multiply" when="unit.routed">figure("routed-share")</modify>
  </rule>
</part>
