<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="night-fatigue" name="Night Movement Fatigue">
    <setting id="night-penalty" name="The night penalty is paid" choices="per-turn per-hex" default="per-turn">
      <text>The source names the parameter, but not what it is counted by.</text>
    </setting>

    <property of="unit" id="night_marched" type="boolean" reset="turn"/>

    <rule id="night-march" cite="Night Movement Fatigue" covers="CWB-13">
      <text>Marching by night tires a unit.</text>
      <then on="step" when="game.night and is_unit(unit) and (setting('night-penalty') == 'per-hex' or not unit.night_marched)">
        unit.fatigue, unit.night_marched = unit.fatigue + figure("night-movement-penalty"), true
      </then>
    </rule>
  </variant>

  <variant id="cavalry-skirmishers" name="Mounted Cavalry Skirmishers">
    <rule id="cavalry-screen" cite="Mounted Cavalry Skirmishers" covers="CWB-14">
      <text>Mounted cavalry finds the enemy as if it had skirmishers out.</text>
      <modify value="has-skirmishers" op="set" when="is_mounted(unit)">true</modify>
    </rule>

    <rule id="cavalry-screen-is-free" cite="Mounted Cavalry Skirmishers" covers="CWB-15">
      <text>It is not slowed by doing so.</text>
      <modify value="skirmish-cost" op="set" when="is_mounted(unit)">0</modify>
    </rule>
  </variant>

  <variant id="disrupted-movement" name="Higher Disrupted Movement">
    <rule id="higher-disrupted-movement" cite="Higher Disrupted Movement" covers="CWB-16">
      <text>A disrupted unit keeps three quarters of its allowance.</text>
      <modify value="disrupted-allowance" op="set">3 / 4</modify>
    </rule>
  </variant>

  <variant id="fixed-release" name="Alternate Fixed Unit Release">
    <rule id="release-by-distance" cite="Alternate Fixed Unit Release" covers="CWB-17">
      <text>An enemy unit within 5 hexes releases a Fixed unit, seen or not.</text>
      <then on="lookout" each="unit in fixed_units()"
            when="any(units_of(enemy_of(unit.side)), function(enemy) return 5 >= enemy.at:distance(unit.at) end)">
        unit.fixed = false
      </then>
    </rule>
  </variant>

  <variant id="weak-zoc" name="Weak Zone-Of-Control">
    <property of="piece" id="zone_steps" type="integer" reset="turn"/>

    <rule id="one-zone-step" replaces="zone-of-control" cite="Weak Zone-Of-Control" covers="CWB-25">
      <text>Once a turn, a piece may step from one enemy-controlled hex straight into another.</text>
      <require on="move"
               message="{unit} would make {unit.zone_steps + zone_steps_along(unit, path)} zone-to-zone steps; 1 is allowed.">
        zone_steps_along(unit, path) == 0 or unit.zone_steps + zone_steps_along(unit, path) == 1
      </require>
      <then on="step" when="is_zone_step(unit, from, to)">unit.zone_steps = unit.zone_steps + 1</then>
    </rule>

    <rule id="retreat-through-zone" cite="Weak Zone-Of-Control" covers="CWB-26">
      <text>The one hex of a retreat may be in an enemy zone of control.</text>
      <modify value="may-retreat-into-zone" op="set">true</modify>
    </rule>
  </variant>

  <variant id="bridges" name="Bridge Limit and Repairing">
    <about>The source only points to the game's manual, so both procedures are invented.</about>

    <action id="repair-bridge" name="Repair a Bridge" during="usa-move csa-move">
      <param id="unit" type="piece" owner="mover" kind="unit" among="units_at_bridges(mover)"/>
      <param id="bridge" type="piece" kind="bridge"/>
      <effect>unit.occupied = true</effect>
    </action>

    <rule id="bridge-limit" cite="Bridge Limit and Repairing" covers="CWB-31">
      <text>Each arm needs a bridge of a certain strength. A leader crosses wherever infantry can.</text>
      <modify value="bridge-minimum" op="set">chart("arms"):lookup(is_unit(unit) and unit.arm or "infantry", "bridge")</modify>
    </rule>

    <rule id="bridge-repair" cite="Bridge Limit and Repairing" covers="CWB-32">
      <text>A unit in good order at either end of a damaged bridge may give its turn to restoring some of its strength.</text>
      <require on="repair-bridge" message="{unit} has already acted this turn.">is_idle(unit)</require>
      <require on="repair-bridge" message="{unit} is disrupted.">not unit.disrupted</require>
      <require on="repair-bridge" message="{unit} is at neither end of {bridge}.">is_at_bridge(unit, bridge)</require>
      <require on="repair-bridge" message="{bridge} has its full strength of {bridge.full_strength}.">
        bridge.full_strength > bridge.strength
      </require>
      <then on="repair-bridge">
        bridge.strength = report("strength", math.min(bridge.full_strength, bridge.strength + figure("bridge-repair")))
      </then>
    </rule>
  </variant>

  <variant id="prolonge" name="Artillery Retire By Prolonge">
    <about>A prolonge is logged as an ordinary move, so stacking, zones of control and opportunity fire all apply to it.</about>

    <rule id="prolonge" replaces="limber-to-move" cite="Artillery Retire By Prolonge" covers="CWB-34">
      <text>An unlimbered battery may spend its whole allowance to move into its rear hex.</text>
      <require on="move" when="is_unlimbered(unit)"
               message="{unit} has already spent {unit.spent} MP, and a prolonge takes them all.">
        unit.spent == 0
      </require>
      <require on="move" when="is_unlimbered(unit)"
               message="{unit} is unlimbered, and may move only into its rear hex, {hex_beside(unit, 3) or 'off the map'}.">
        #path == 1 and path[1] == hex_beside(unit, 3)
      </require>
      <modify value="step-cost" op="at-most" when="is_unlimbered(unit)">value("allowance", unit)</modify>
      <then on="step" when="is_unlimbered(unit)">unit.spent = value("allowance", unit)</then>
    </rule>

    <rule id="prolonge-clear" cite="Artillery Retire By Prolonge" covers="CWB-35">
      <text>A prolonge starts and ends in Clear hexes.</text>
      <require on="move" each="step" when="is_unlimbered(unit)"
               message="{from} is {from.terrain} and {to} is {to.terrain}; a prolonge needs both clear.">
        from.terrain == "clear" and to.terrain == "clear"
      </require>
    </rule>

    <rule id="prolonge-level" cite="Artillery Retire By Prolonge" covers="CWB-36">
      <text>A prolonge never goes uphill.</text>
      <require on="move" each="step" when="is_unlimbered(unit)"
               message="{unit} cannot be dragged up from level {from.elevation} to level {to.elevation}.">
        from.elevation >= to.elevation
      </require>
    </rule>
  </variant>
</part>
