<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="night-fatigue" name="Night Movement Fatigue">
    <needs properties="night" of="game">Night turns.</needs>
    <needs charts="parameters" rows="night-movement-penalty">The fatigue that a night march brings.</needs>

    <setting id="night-penalty" name="The night penalty is paid" choices="per-turn per-hex" default="per-turn">
      <text>The source names the parameter, but not what it is counted by.</text>
    </setting>

    <property of="unit" id="night_marched" type="boolean" reset="turn"/>

    <rule id="night-march" cite="Night Movement Fatigue" covers="CWB-13">
      <text>Marching by night tires a unit.</text>
      <then on="step"
            when="game.night and Units.is_unit(unit) and (setting('night-penalty') == 'per-hex' or not unit.night_marched)">
        unit.fatigue, unit.night_marched = unit.fatigue + figure("night-movement-penalty"), true
      </then>
    </rule>
  </variant>

  <variant id="cavalry-skirmishers" name="Mounted Cavalry Skirmishers">
    <needs values="has-skirmishers skirmish-cost" functions="in_formation">
      Skirmishers who find the enemy and slow a march, and cavalry that can be mounted.
    </needs>

    <rule id="cavalry-screen" cite="Mounted Cavalry Skirmishers" covers="CWB-14">
      <text>Mounted cavalry finds the enemy as if it had skirmishers out.</text>
      <modify value="has-skirmishers" op="set" when="in_formation(unit, 'mounted')">true</modify>
    </rule>

    <rule id="cavalry-screen-is-free" cite="Mounted Cavalry Skirmishers" covers="CWB-15">
      <text>It is not slowed by doing so.</text>
      <modify value="skirmish-cost" op="set" when="in_formation(unit, 'mounted')">0</modify>
    </rule>
  </variant>

  <variant id="disrupted-movement" name="Higher Disrupted Movement">
    <needs properties="disrupted" values="movement" rules="movement.modifier-disrupted">
      A rule that halves a disrupted unit's allowance.
    </needs>

    <rule id="higher-disrupted-movement" replaces="movement.modifier-disrupted" cite="Higher Disrupted Movement" covers="CWB-16">
      <text>A disrupted unit keeps three quarters of its allowance.</text>
      <modify value="movement" op="multiply" when="unit.disrupted">3 / 4</modify>
    </rule>
  </variant>

  <variant id="fixed-release" name="Alternate Fixed Unit Release">
    <needs properties="fixed" events="lookout">Fixed units.</needs>

    <rule id="release-by-distance" cite="Alternate Fixed Unit Release" covers="CWB-17">
      <text>An enemy unit within 5 hexes releases a Fixed unit, seen or not.</text>
      <then on="lookout" when="any(enemies, function(enemy) return 5 >= enemy.at:distance(unit.at) end)">unit.fixed = false</then>
    </rule>
  </variant>

  <variant id="weak-zoc" name="Weak Zone-Of-Control">
    <needs values="may-retreat-into-zone" rules="zone-of-control" functions="zone_steps_along">
      Zones of control that bar a step from one to another, and a retreat.
    </needs>

    <property of="piece" id="zone_steps" type="integer" reset="turn" hidden="true"/>

    <rule id="one-zone-step" replaces="zone-of-control" cite="Weak Zone-Of-Control" covers="CWB-25">
      <text>Once a turn, a piece may step from one enemy-controlled hex straight into another.</text>
      <require on="move"
               message="{unit} would make {unit.zone_steps + zone_steps_along(unit, path)} zone-to-zone steps; 1 is allowed.">
        zone_steps_along(unit, path) == 0 or unit.zone_steps + zone_steps_along(unit, path) == 1
      </require>
      <then on="step" when="Zones.slips(unit, from, to)">unit.zone_steps = unit.zone_steps + 1</then>
    </rule>

    <rule id="retreat-through-zone" cite="Weak Zone-Of-Control" covers="CWB-26">
      <text>The one hex of a retreat may be in an enemy zone of control.</text>
      <modify value="may-retreat-into-zone" op="set">true</modify>
    </rule>
  </variant>

  <variant id="bridges" name="Bridge Limit and Repairing">
    <about>The source only points to the game's manual, so both procedures are invented.</about>

    <needs properties="strength full_strength" of="bridge">A bridge's strength as it stands, and when whole.</needs>

    <needs properties="occupied disrupted" values="bridge-minimum" functions="units_at_bridges is_end_of">
      Bridges that bear a crossing, and work that takes a unit's whole turn.
    </needs>

    <needs charts="bridge-limits" rows="infantry cavalry artillery">The least strength of bridge that bears each arm.</needs>
    <needs charts="parameters" rows="bridge-repair">The strength that a turn of repair restores.</needs>

    <action id="repair-bridge" name="Repair a Bridge" during="usa-move csa-move" says="{unit} repair(s) {bridge}">
      <param id="unit" type="piece" owner="mover" kind="unit" among="units_at_bridges(mover)"/>
      <param id="bridge" type="piece" kind="bridge"/>
      <effect>unit.occupied = true</effect>
    </action>

    <rule id="bridge-limit" cite="Bridge Limit and Repairing" covers="CWB-31">
      <text>Each arm needs a bridge of a certain strength. A leader crosses wherever infantry can.</text>
      <modify value="bridge-minimum" op="set">
        chart("bridge-limits"):lookup(Units.is_unit(unit) and unit.arm or "infantry")
      </modify>
    </rule>

    <rule id="bridge-repair" cite="Bridge Limit and Repairing" covers="CWB-32">
      <text>A unit in good order at either end of a damaged bridge may give its turn to restoring some of its strength.</text>
      <require on="repair-bridge" message="{unit} has already acted this turn.">Fatigue.is_idle(unit)</require>
      <require on="repair-bridge" message="{unit} is disrupted.">not unit.disrupted</require>
      <require on="repair-bridge" message="{unit} is at neither end of {bridge}.">is_end_of(bridge, unit.at)</require>
      <require on="repair-bridge" message="{bridge} has its full strength of {bridge.full_strength}.">
        bridge.full_strength > bridge.strength
      </require>
      <then on="repair-bridge">
        bridge.strength = result("strength", math.min(bridge.full_strength, bridge.strength + figure("bridge-repair")))
      </then>
    </rule>
  </variant>

  <variant id="prolonge" name="Artillery Retire By Prolonge">
    <about>A prolonge is logged as an ordinary move, so stacking, zones of control and opportunity fire all apply to it.</about>

    <needs properties="spent" values="movement step-cost" rules="limber-to-move" functions="in_formation">
      Movement points, and a rule that unlimbered guns do not move.
    </needs>

    <rule id="prolonge" replaces="limber-to-move" cite="Artillery Retire By Prolonge" covers="CWB-34">
      <text>An unlimbered battery may spend its whole allowance to move into its rear hex.</text>
      <require on="move" when="in_formation(unit, 'unlimbered')"
               message="{unit} has already spent {unit.spent} MP, and a prolonge takes them all.">
        unit.spent == 0
      </require>
      <require on="move" when="in_formation(unit, 'unlimbered')"
               message="{unit} is unlimbered, and may move only into its rear hex, {Facing.hexes(unit, 'rear')[1] or 'off the map'}.">
        #path == 1 and path[1] == Facing.hexes(unit, "rear")[1]
      </require>
      <modify value="step-cost" op="at-most" when="in_formation(unit, 'unlimbered')">value("movement", unit)</modify>
      <then on="step" when="in_formation(unit, 'unlimbered')">unit.spent = value("movement", unit)</then>
    </rule>

    <rule id="prolonge-clear" cite="Artillery Retire By Prolonge" covers="CWB-35">
      <text>A prolonge starts and ends in Clear hexes.</text>
      <require on="move" each="step" when="in_formation(unit, 'unlimbered')"
               message="{from} is {from.terrain} and {to} is {to.terrain}; a prolonge needs both clear.">
        from.terrain == "clear" and to.terrain == "clear"
      </require>
    </rule>

    <rule id="prolonge-level" cite="Artillery Retire By Prolonge" covers="CWB-36">
      <text>A prolonge never goes uphill.</text>
      <require on="move" each="step" when="in_formation(unit, 'unlimbered')"
               message="{unit} cannot be dragged up from level {from.elevation} to level {to.elevation}.">
        from.elevation >= to.elevation
      </require>
    </rule>
  </variant>
</part>
