<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property of="game" id="sources" type="spaces" hidden="true"/>
  <property of="piece" id="traced_from" type="space" reset="phase" hidden="true"/>
  <property of="piece" id="fed" type="boolean" reset="turn"/>

  <!-- Where enemy cavalry has closed this side's lines for the turn: by land, and along the river. -->
  <property of="side" id="closed_hexes" type="spaces" reset="turn" hidden="true"/>
  <property of="side" id="closed_banks" type="spaces" reset="turn" hidden="true"/>

  <value id="blocks-supply" params="unit">true</value>
  <value id="threatens-hex" params="unit">false</value>
  <value id="threatens-river" params="unit">false</value>

  <event id="hex-threatened" params="unit"/>
  <event id="river-threatened" params="unit"/>
  <event id="supply-check" params="unit"/>
  <event id="supply-settled" params="unit"/>
  <event id="attrition" params="unit"/>

  <action id="trace-supply" name="Trace supply" during="usa-pulse csa-pulse decision" weight="0.02" usually="always"
          says="{unit} trace(s) supply">
    <text>
      Traces a line that has to pass enemy cavalry, with the dice of their checks. A line that gets through holds for the phase, while the force stays put.
    </text>
    <!-- A log may claim: supplied. -->
    <param id="unit" type="piece" owner="mover" kind="leader infantry"/>
    <effect>
      local supplied = trace_supply(unit, {})
      unit.traced_from = supplied and unit.at or nil
      result("supplied", supplied and "yes" or "no")
    </effect>
  </action>

  <rule id="supply" cite="B8">
    <text>
      A supply line runs to a friendly source or depot, past no enemy force. It goes a few hexes overland near the force, and
      any distance by friendly railroad or, for the Union, by river. At the end of a turn troops without one are demoralized;
      if they already were, they lose 1 SP.
    </text>
    <require on="trace-supply" when="not asked" message="No cavalry contests the line of {unit}, so there is nothing to roll.">
      supply_of(unit) == "contested"
    </require>
    <then on="game-start">game.sources = filter(spaces(), function(hex) return hex.source end)</then>
    <then on="phase-start" during="supply" each="unit in troops_in_doubt()">later("supply-check", unit)</then>
    <then on="supply-check" when="unit.at">
      local line = supply_of(unit)
      if line == "contested" then decide(unit.side, "trace-supply", { unit = unit }) end
      if line ~= "open" then later("supply-settled", unit) end
    </then>
    <then on="supply-settled" when="unit.traced_from ~= unit.at">
      if unit.demoralized then emit("attrition", unit) else unit.demoralized = true end
    </then>
    <then on="attrition" when="is_main_force(unit)">Leaders.lose(unit, 1)</then>
  </rule>
</part>
