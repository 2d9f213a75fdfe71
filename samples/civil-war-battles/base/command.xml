<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- The unit is giving its whole turn to rest or to a bridge. -->
  <property of="piece" id="occupied" type="boolean" reset="turn"/>
  <property of="game" id="under_way" type="boolean" reset="phase" hidden="true"/>

  <value id="commander-bonus" params="leader">figure("commander-bonus")</value>
  <value id="fatigue-recovery" params="unit">figure("fatigue-recovery")</value>

  <action id="rest" name="Rest" during="usa-move csa-move" weight="0.2" says="{unit} rest(s)">
    <param id="unit" type="piece" owner="mover" kind="unit"
           among="filter(Units.of(mover), function(unit) return unit.fatigue > 0 end)"/>
    <effect>
      unit.occupied = true
      unit.fatigue = unit.fatigue - result("recovered", math.min(unit.fatigue, value("fatigue-recovery", unit)))
    </effect>
  </action>

  <rule id="checks-come-first" cite="B2.1">
    <text>Command checks and rallies come before any of the side's pieces moves or fires.</text>
    <require on="command rally" message="{mover} has already begun to move and fire.">not game.under_way</require>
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
      not Zones.covers(unit.at, unit.side)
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
