<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- The chain of checks that is under way: who has been called on, and who has routed in the latest ring. -->
  <property of="game" id="tested" type="pieces"/>
  <property of="game" id="broken" type="pieces"/>

  <!-- The test is "check" or "rally". The ring is 0 for the units that start a chain, 1 for their neighbours, and so on. -->
  <value id="morale" params="unit test ring">chart("quality"):lookup(unit.quality)</value>

  <event id="shaken" params="units"/>
  <event id="ring-starts" params="units ring"/>
  <event id="ring-ends" params="ring"/>
  <event id="leader-lost" params="leader fate"/>

  <action id="morale" name="Morale Check" during="decision">
    <text>One die. Over its morale the unit routs, and at exactly its morale it is disrupted. Either ends its move.</text>
    <param id="unit" type="piece" owner="mover" kind="unit"/>
    <effect>
      local morale = report("morale", value("morale", unit, "check", asked and asked.ring or 0))
      local die = roll(6)
      result("outcome", die > morale and "routed" or die == morale and "disrupted" or "steady")
      if die >= morale then
        unit.disrupted = true
        halt(unit)
      end
      if die > morale then unit.routed, game.broken = true, joined(game.broken, { unit }) end
    </effect>
  </action>

  <action id="leader-fate" name="Leader Casualty Check" during="decision">
    <text>One ten-sided die on the Leader Casualties chart.</text>
    <param id="leader" type="piece" owner="mover" kind="leader"/>
    <effect>
      local fate = chart("leader-fate"):lookup(roll(10))
      result("outcome", fate)
      if fate ~= "unhurt" then emit("leader-lost", leader, fate) end
    </effect>
  </action>

  <rule id="leader-casualties" cite="B7.1">
    <text>Heavy fire on a hex endangers the leaders there. A leader is captured when an enemy unit enters his hex.</text>
    <then on="volley" each="leader in leaders_at(hex, target.side)" when="losses >= figure('shock-losses')">
      decide(leader.side, "leader-fate", { leader = leader })
    </then>
    <then on="piece-moved" each="leader in leaders_at(to, enemy_of(unit.side))" when="is_unit(unit)">
      emit("leader-lost", leader, "captured")
    </then>
    <then on="leader-lost">leader:remove()</then>
  </rule>

  <rule id="morale-checks" cite="B7.2">
    <text>A unit checks its morale after heavy losses to one fire, and after losing a melee. A routed unit checks no more.</text>
    <then on="volley" when="losses >= figure('shock-losses')">later("shaken", { target })</then>
    <then on="shaken">
      game.tested = {}
      emit("ring-starts", filter(units, function(unit) return in_play(unit) and not unit.routed end), 0)
    </then>
    <then on="ring-starts" when="#units > 0">
      game.tested, game.broken = joined(game.tested, units), {}
      for _, unit in ipairs(units) do decide(unit.side, "morale", { unit = unit, ring = ring }) end
      later("ring-ends", ring)
    </then>
  </rule>

  <!-- The recursion runs through the agenda: a ring that ends with a rout starts the next. -->
  <rule id="rout-spreads" cite="Rout Limiting (the default rule)" covers="CWB-10">
    <text>
      When a unit routs, its friends in the same and neighbouring hexes check too, and so on from each that fails. No unit
      checks twice in one chain.
    </text>
    <then on="ring-ends" when="#game.broken > 0">
      local function is_caught_up(unit)
        return not unit.routed and any(game.broken, function(other) return in_play(other) and 1 >= other.at:distance(unit.at) end)
      end
      emit("ring-starts", filter(without(units_of(game.broken[1].side), game.tested), is_caught_up), ring + 1)
    </then>
  </rule>

  <rule id="leader-morale" cite="B7.3">
    <text>A leader in the hex raises morale.</text>
    <modify value="morale" op="add" when="#leaders_at(unit.at, unit.side) > 0">figure("leader-morale")</modify>
  </rule>

  <rule id="fatigue-morale" cite="B7.4">
    <text>Losses bring fatigue, and Medium or High Fatigue lowers morale.</text>
    <modify value="morale" op="add" when="fatigue_band(unit) ~= 'low'">chart("fatigue"):lookup(unit.fatigue, "morale")</modify>
  </rule>

  <rule id="disrupted-morale" cite="B7.5">
    <text>A disrupted unit is likelier to rout.</text>
    <modify value="morale" op="add" when="test == 'check' and unit.disrupted">figure("disrupted-morale")</modify>
  </rule>

  <rule id="routed-movement" cite="B7.6">
    <text>A routed unit does not move into an enemy zone of control.</text>
    <require on="move" each="step" when="is_unit(unit) and unit.routed"
             message="{unit} is routed, and {to} is next to the enemy.">
      not in_enemy_zone(to, unit.side)
    </require>
  </rule>
</part>
