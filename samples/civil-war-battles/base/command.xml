<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- A leader has made his command check, or a unit has tried to rally. -->
  <property of="piece" id="checked" type="boolean" reset="turn"/>

  <!-- The unit is giving its whole turn to rest or to a bridge. -->
  <property of="piece" id="occupied" type="boolean" reset="turn"/>
  <property of="game" id="under_way" type="boolean" reset="phase"/>

  <value id="command-rating" params="leader">leader.rating</value>
  <value id="commander-bonus" params="leader">figure("commander-bonus")</value>
  <value id="fatigue-recovery" params="unit">figure("fatigue-recovery")</value>

  <action id="command" name="Command Check" during="usa-move csa-move" weight="5">
    <text>
      One die, passing at or under the leader's rating. A pass reorders the disrupted units of his brigade within the command
      radius; an army commander reorders those of any brigade.
    </text>
    <param id="leader" type="piece" owner="mover" kind="leader"
           among="filter(pieces { side = mover, kind = 'leader' }, function(chief) return #units_to_reorder(chief) > 0 end)"/>
    <effect>
      leader.checked = true
      local passed = report("rating", value("command-rating", leader)) >= roll(6)
      result("outcome", passed and "passed" or "failed")
      for _, unit in ipairs(passed and units_to_reorder(leader) or {}) do unit.disrupted = false end
    </effect>
  </action>

  <action id="rally" name="Rally" during="usa-move csa-move" weight="5">
    <text>One die. At or under its morale, a routed unit is only disrupted.</text>
    <param id="unit" type="piece" owner="mover" kind="unit"/>
    <effect>
      unit.checked = true
      if report("morale", value("morale", unit, "rally", 0)) >= roll(6) then unit.routed = false end
      result("outcome", unit.routed and "routed" or "rallied")
    </effect>
  </action>

  <action id="rest" name="Rest" during="usa-move csa-move" weight="0.2">
    <param id="unit" type="piece" owner="mover" kind="unit"
           among="filter(units_of(mover), function(unit) return unit.fatigue > 0 end)"/>
    <effect>
      unit.occupied = true
      unit.fatigue = unit.fatigue - report("recovered", math.min(unit.fatigue, value("fatigue-recovery", unit)))
    </effect>
  </action>

  <rule id="checks-come-first" cite="B2.1">
    <text>Command checks and rallies are made once a turn each, before any of the side's pieces moves or fires.</text>
    <require on="command rally" message="{mover} has already begun to move and fire.">not game.under_way</require>
    <require on="command" message="{leader} has made his command check this turn.">not leader.checked</require>
    <require on="rally" message="{unit} has tried to rally this turn.">not unit.checked</require>
    <require on="rally" message="{unit} is not routed.">unit.routed</require>
    <then on="move face form fire">game.under_way = true</then>
  </rule>

  <rule id="chain-of-command" cite="B2.2">
    <text>A brigade leader's check is helped by his army commander, if he is near enough.</text>
    <modify value="command-rating" op="add"
            when="commander_of(leader) and figure('commander-radius') >= commander_of(leader).at:distance(leader.at)">
      value("commander-bonus", leader)
    </modify>
  </rule>

  <rule id="resting" cite="B2.3">
    <text>A unit rests outside enemy zones of control.</text>
    <require on="rest" message="{unit} cannot rest in {unit.at}, next to the enemy.">
      not in_enemy_zone(unit.at, unit.side)
    </require>
  </rule>

  <rule id="whole-turn" cite="B2.4">
    <text>Rest, and work on a bridge, take a unit's whole turn.</text>
    <require on="rest damage-bridge" message="{unit} has already acted this turn.">is_idle(unit)</require>
    <require on="move face form fire" message="{unit} has given this turn to rest or to a bridge.">not unit.occupied</require>
    <require on="melee" each="unit in attackers" message="{unit} has given this turn to rest or to a bridge.">
      not unit.occupied
    </require>
  </rule>
</part>
