<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- Both players can read where every unit is. The rules keep track of which are spotted, and allow fire only at those. -->
  <property of="unit" id="spotted" type="boolean"/>

  <value id="has-skirmishers" params="unit">unit.kind == "unit" and unit.formation == "skirmishers"</value>
  <value id="detection-range" params="unit">figure("detection")</value>

  <!-- Someone may have come into view. -->
  <event id="lookout"/>

  <rule id="spotting" cite="B1.1">
    <text>
      A unit is spotted when an enemy unit has a line of sight to it and it is not in woods, or when it is within that unit's
      detection range. It stays spotted until the next movement phase starts, when all are judged afresh.
    </text>
    <then on="phase-start" during="usa-move csa-move">
      for _, unit in ipairs(pieces { kind = "unit" }) do unit.spotted = is_found(unit) end
      emit("lookout")
    </then>
    <then on="piece-moved form" when="is_unit(unit) and in_play(unit)">
      unit.spotted = unit.spotted or is_found(unit)
      for _, enemy in ipairs(units_of(enemy_of(unit.side))) do enemy.spotted = enemy.spotted or finds(unit, enemy) end
      emit("lookout")
    </then>
    <then on="volley">unit.spotted = true</then>
    <require on="fire" message="{target} in {target.at} has not been spotted.">target.spotted</require>
  </rule>

  <rule id="skirmishers" cite="B1.2">
    <text>Skirmishers find the enemy further off, and slow their regiment in every hex.</text>
    <modify value="detection-range" op="set" when="value('has-skirmishers', unit)">figure("skirmisher-detection")</modify>
    <modify value="step-cost" op="add" when="value('has-skirmishers', unit)">value("skirmish-cost", unit)</modify>
  </rule>

  <rule id="fixed-units" cite="B1.3">
    <text>A Fixed unit does not move or attack until its release turn comes, it finds an enemy unit, or it is fired on.</text>
    <require on="move" when="is_unit(unit)" message="{unit} is Fixed until turn {unit.release_turn}.">not unit.fixed</require>
    <require on="melee" each="unit in attackers" message="{unit} is Fixed until turn {unit.release_turn}.">
      not unit.fixed
    </require>
    <then on="lookout" each="unit in fixed_units()">
      local is_alarmed = any(units_of(enemy_of(unit.side)), function(enemy) return finds(unit, enemy) end)
      if is_alarmed or game.turn >= unit.release_turn then unit.fixed = false end
    </then>
    <then on="volley">target.fixed = false</then>
  </rule>
</part>
