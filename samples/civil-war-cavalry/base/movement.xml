<?xml version="1.0" encoding="UTF-8"?>
<part>
  <value id="allowance" params="unit">
    unit.sp == 0 and unit.horse == 0 and not unit.cadre and unit.kind == "leader" and FIGURES["leader-mp"]
      or FIGURES["foot-mp"]
  </value>

  <value id="keeps-up" params="unit mp" says="{unit} keep(s) up for {mp} MP">value("allowance", unit) >= mp</value>
  <value id="may-stop" params="force hex" says="{force} may stop in {hex}">true</value>

  <action id="move" name="Move" during="usa-pulse csa-pulse" weight="4" says="{unit} move(s) to {path}">
    <text>
      Moves the active force, and may be repeated while it has MP. Whatever is attached and cannot go the whole way stays behind.
    </text>
    <param id="unit" type="piece" owner="mover" among="Activation.acting()"/>
    <param id="path" type="path" of="unit" cost="step_cost(from, to)" limit="mp_left(unit)"/>
    <effect>
      unit.attached_to, game.has_marched, game.beat_token = nil, true, false
      walk(set_out(column_along(unit, path)), path)
    </effect>
  </action>

  <action id="sail" name="Sail" during="usa-pulse csa-pulse" weight="0.1" says="{unit} sail(s) to {path}[ with {cargo}]">
    <text>Moves a ship along the river for 1 CP. A transport may name leaderless SP as its cargo.</text>
    <param id="unit" type="piece" owner="mover" kind="ship"/>
    <param id="path" type="path" of="unit" limit="FIGURES['ship-mp']"/>
    <param id="cargo" type="piece" optional="true" owner="mover" kind="infantry"/>
    <effect>
      Activation.pay(mover, 1)
      Leaders.relocate({ unit, cargo }, path[#path])
    </effect>
  </action>

  <rule id="movement" cite="B3.1">
    <text>A force spends MP for each hex and river that it crosses, up to its allowance.</text>
    <require on="move" message="The move costs {path.cost} MP, and {unit} has {mp_left(unit)} left.">
      mp_left(unit) >= path.cost
    </require>
    <then on="step">game.spent, game.came_from = game.spent + step_cost(from, to), from</then>
  </rule>

  <rule id="base-cavalry" cite="B3.2">
    <text>A cavalry leader moves a few standard SP at a faster pace.</text>
    <modify value="allowance" op="set" when="unit.cavalry">FIGURES["base-cavalry-mp"]</modify>
    <modify value="command-limit" op="at-most" when="unit.cavalry">FIGURES["base-cavalry-sp"]</modify>
  </rule>

  <rule id="river-movement" cite="B3.6" covers="CAV-90">
    <text>For 1 CP a ship sails from bank hex to bank hex. Only an enemy fort or fortress stops a transport.</text>
    <require on="sail" each="step" message="{unit} cannot sail from {from} to {to}.">
      from:has_feature("river") and to:has_feature("river") and (is_warship(unit) or not works_at(to, enemy_of(mover)))
    </require>
    <require on="sail"
             message="Sailing takes 1 CP and covers {FIGURES['ship-mp']} hexes; this is {#path} hexes, with {mover.cp} CP.">
      mover.cp > 0 and FIGURES["ship-mp"] >= #path
    </require>
    <require on="sail" when="cargo" message="{unit} cannot carry {cargo} from {cargo.at} to {path[#path]}.">
      unit.sort == "transport" and cargo.at == unit.at and not holds_enemy_force(path[#path], mover)
    </require>
  </rule>
</part>
