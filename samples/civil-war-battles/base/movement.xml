<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- Movement points (MP) used this turn. -->
  <property of="piece" id="spent" type="number" reset="turn"/>

  <value id="allowance" params="unit">chart("arms"):lookup(arm_of(unit), "allowance")</value>
  <value id="disrupted-allowance">1 / 2</value>

  <value id="step-cost" params="unit from to">
    wargame.step_cost(chart("terrain"), arm_of(unit), from, to, { roads = { "road" }, barriers = { "ford" } })
  </value>

  <value id="skirmish-cost" params="unit">figure("skirmish-cost")</value>
  <value id="bridge-minimum" params="unit">1</value>

  <action id="move" name="Move" during="usa-move csa-move" weight="2">
    <text>Moves a unit or leader hex by hex. It may move again later in the phase, while its MP last.</text>
    <param id="unit" type="piece" owner="mover" kind="unit leader"/>
    <param id="path" type="path" of="unit" cost="value('step-cost', unit, from, to)"
           limit="value('allowance', unit) - unit.spent"/>
    <effect>walk(unit, path)</effect>
  </action>

  <action id="face" name="Change Facing" during="usa-move csa-move" weight="0.3">
    <param id="unit" type="piece" owner="mover" kind="unit"/>
    <param id="facing" type="choice" choices="n ne se s sw nw"/>
    <effect>unit.facing, unit.spent = facing, unit.spent + figure("facing-cost")</effect>
  </action>

  <action id="form" name="Change Formation" during="usa-move csa-move" weight="0.3">
    <text>Sends out or calls in skirmishers, mounts or dismounts, limbers or unlimbers.</text>
    <param id="unit" type="piece" owner="mover" kind="unit"/>
    <param id="formation" type="choice" choices="line skirmishers mounted dismounted limbered unlimbered"/>
    <effect>unit.formation, unit.spent = formation, unit.spent + figure("formation-cost")</effect>
  </action>

  <action id="damage-bridge" name="Damage a Bridge" during="usa-move csa-move" weight="0.1">
    <param id="unit" type="piece" owner="mover" kind="unit" among="units_at_bridges(mover)"/>
    <param id="bridge" type="piece" kind="bridge"/>
    <effect>
      unit.occupied = true
      bridge.strength = report("strength", math.max(0, bridge.strength - figure("bridge-damage")))
    </effect>
  </action>

  <rule id="allowance" cite="B3.1">
    <text>A piece spends no more MP in a turn than its allowance. Dismounted cavalry has that of infantry.</text>
    <require on="move" message="The move costs {path.cost} MP, and {unit} has spent {unit.spent} of {value('allowance', unit)}.">
      value("allowance", unit) >= unit.spent + path.cost
    </require>
    <require on="face" message="{unit} has spent {unit.spent} MP of {value('allowance', unit)}, and cannot pay to turn.">
      value("allowance", unit) >= unit.spent + figure("facing-cost")
    </require>
    <require on="form"
             message="{unit} has spent {unit.spent} MP of {value('allowance', unit)}, and cannot pay to change formation.">
      value("allowance", unit) >= unit.spent + figure("formation-cost")
    </require>
    <modify value="allowance" op="set" when="is_unit(unit) and unit.formation == 'dismounted'">
      chart("arms"):lookup("infantry", "allowance")
    </modify>
    <then on="step">unit.spent = unit.spent + value("step-cost", unit, from, to)</then>
  </rule>

  <rule id="disrupted-movement" cite="B3.2">
    <text>A disrupted unit has half its allowance.</text>
    <modify value="allowance" op="multiply" when="is_unit(unit) and unit.disrupted">value("disrupted-allowance")</modify>
  </rule>

  <rule id="climbing" cite="B3.3">
    <text>Each level climbed costs more.</text>
    <modify value="step-cost" op="add" when="to.elevation > from.elevation">
      (to.elevation - from.elevation) * figure("climb-cost")
    </modify>
  </rule>

  <rule id="facing" cite="B3.4">
    <text>A unit faces a hexside, and turns the way that it marches. Unlimbered guns keep their facing.</text>
    <then on="step" when="is_unit(unit) and not is_unlimbered(unit) and from ~= to">
      unit.facing = FACINGS[from:direction_to(to)]
    </then>
  </rule>

  <rule id="formations" cite="B3.5">
    <text>Each arm has two formations of its own.</text>
    <require on="form" message="{unit} can change only to {other_formations(unit)}.">
      contains(other_formations(unit), formation)
    </require>
  </rule>

  <rule id="limber-to-move" cite="B3.6">
    <text>Unlimbered artillery does not move.</text>
    <require on="move" message="{unit} must limber before it moves.">not is_unlimbered(unit)</require>
  </rule>

  <rule id="enemy-hexes" cite="B3.7">
    <text>Nobody enters the hex of an enemy unit, nor a leader that of an enemy leader.</text>
    <require on="move" each="step" message="The enemy holds {to}.">not is_barred_by_enemy(unit, to)</require>
  </rule>

  <rule id="stacking" cite="B3.8">
    <text>No hex holds more men than the stacking limit, even in passing.</text>
    <require on="move" each="step"
             message="{to} would hold {men_with({ unit }, to)} men; the limit is {figure('stacking-limit')}.">
      has_room({ unit }, to)
    </require>
  </rule>

  <rule id="zone-of-control" cite="B3.9">
    <text>
      A unit that is neither routed nor limbered controls the six hexes around it. No enemy steps from one controlled hex
      straight into another.
    </text>
    <require on="move" each="step" message="{from} and {to} are both in an enemy zone of control.">
      not is_zone_step(unit, from, to)
    </require>
  </rule>

  <rule id="crossing" cite="B3.10">
    <text>Cedar Run is crossed only at a ford, or by a bridge that will bear the unit.</text>
    <require on="move" each="step" message="{unit} cannot cross from {from} to {to}: {why_no_crossing(unit, from, to)}.">
      can_cross(unit, from, to)
    </require>
    <require on="melee" each="unit in attackers"
             message="{unit} cannot cross from {unit.at} to {hex}: {why_no_crossing(unit, unit.at, hex)}.">
      can_cross(unit, unit.at, hex)
    </require>
    <require on="retreat" each="unit in units"
             message="{unit} cannot cross from {unit.at} to {to}: {why_no_crossing(unit, unit.at, to)}.">
      can_cross(unit, unit.at, to)
    </require>
  </rule>

  <rule id="damaging-bridges" cite="B3.11">
    <text>A unit in good order at either end of a bridge may damage it.</text>
    <require on="damage-bridge" message="{unit} is disrupted.">not unit.disrupted</require>
    <require on="damage-bridge" message="{unit} is at neither end of {bridge}.">is_at_bridge(unit, bridge)</require>
  </rule>
</part>
