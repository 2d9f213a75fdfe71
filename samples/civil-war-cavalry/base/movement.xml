<?xml version="1.0" encoding="UTF-8"?>
<part>
  <value id="allowance" params="unit">figure(is_leader(unit) and not has_troops(unit) and "leader-mp" or "foot-mp")</value>
  <value id="command-limit" params="unit">is_leader(unit) and chart("command"):lookup(unit.stars) or 0</value>
  <value id="may-attach" params="unit general">unit.cavalry and not is_main_force(unit)</value>
  <value id="keeps-up" params="unit mp">value("allowance", unit) >= mp</value>
  <value id="may-stop" params="force hex">true</value>

  <action id="move" name="Move" during="usa-pulse csa-pulse" weight="4">
    <text>
      Moves the active force, and may be repeated while it has MP. Whatever is attached and cannot go the whole way stays behind.
    </text>
    <param id="unit" type="piece" owner="mover" among="under_way()"/>
    <param id="path" type="path" of="unit" cost="step_cost(from, to)" limit="mp_left(unit)"/>
    <effect>
      unit.attached_to = nil
      leave_stragglers(unit, column_along(unit, path))
      walk(force_of(unit), path)
    </effect>
  </action>

  <action id="pick-up" name="Pick up SP" during="usa-pulse csa-pulse">
    <param id="unit" type="piece" owner="mover" among="under_way()"/>
    <param id="sp" type="integer" min="1" max="12"
           among="infantry_at(unit.at, mover) and range(1, infantry_at(unit.at, mover).sp) or {}"/>
    <effect>
      local infantry = infantry_at(unit.at, mover)
      unit.sp = unit.sp + sp
      if infantry then
        unit.demoralized = unit.demoralized or infantry.demoralized
        lose_infantry(infantry, sp)
      end
    </effect>
  </action>

  <action id="drop-off" name="Drop off SP" during="usa-pulse csa-pulse" weight="0.1">
    <param id="unit" type="piece" owner="mover" among="under_way()"/>
    <param id="sp" type="integer" min="1" max="12" among="range(1, unit.sp)"/>
    <effect>leave_infantry(unit, sp)</effect>
  </action>

  <action id="attach" name="Attach" during="usa-pulse csa-pulse" weight="0.2">
    <text>Puts a cavalry leader under a general in his hex, at no cost. He leaves again by moving on his own.</text>
    <param id="unit" type="piece" owner="mover" kind="leader token" among="filter(pieces { side = mover }, is_free_to_attach)"/>
    <param id="general" type="piece" owner="mover" kind="leader" among="unit.at:pieces { kind = 'leader' }"/>
    <effect>
      unit.attached_to = general
      if unit == game.active then game.orders = "finished" end
    </effect>
  </action>

  <action id="sail" name="Sail" during="usa-pulse csa-pulse" weight="0.1">
    <text>Moves a ship along the river for 1 CP. A transport may name leaderless SP as its cargo.</text>
    <param id="unit" type="piece" owner="mover" kind="ship"/>
    <param id="path" type="path" of="unit" limit="figure('ship-mp')"/>
    <param id="cargo" type="piece" optional="true" owner="mover" kind="infantry"/>
    <effect>
      pay_points(mover, 1)
      relocate({ unit, cargo }, path[#path])
    </effect>
  </action>

  <rule id="movement" cite="B3.1">
    <text>A force spends MP for each hex and river that it crosses, up to its allowance.</text>
    <require on="move" message="The move costs {path.cost} MP, and {unit} has {mp_left(unit)} left.">
      mp_left(unit) >= path.cost
    </require>
    <then on="step">
      spend(step_cost(from, to))
      game.came_from, game.beat_token = from, false
    </then>
  </rule>

  <rule id="base-cavalry" cite="B3.2">
    <text>A cavalry leader moves a few standard SP at a faster pace.</text>
    <modify value="allowance" op="set" when="unit.cavalry">figure("base-cavalry-mp")</modify>
    <modify value="command-limit" op="at-most" when="unit.cavalry">figure("base-cavalry-sp")</modify>
  </rule>

  <rule id="command-limit" cite="B3.3">
    <text>A leader picks up leaderless SP in his hex, as many as he can command.</text>
    <require on="pick-up" message="There are not {sp} leaderless SP in {unit.at}.">
      infantry_at(unit.at, mover) ~= nil and infantry_at(unit.at, mover).sp >= sp
    </require>
    <require on="pick-up" message="{unit} may command {value('command-limit', unit)} standard SP, not {unit.sp + sp}.">
      value("command-limit", unit) >= unit.sp + sp
    </require>
  </rule>

  <rule id="dropping-off" cite="B3.4, Cav 2e" covers="CAV-30">
    <text>A leader may leave standard SP behind, and nothing else.</text>
    <require on="drop-off" message="{unit} has {unit.sp} standard SP to leave, not {sp}.">
      is_leader(unit) and unit.sp >= sp
    </require>
  </rule>

  <rule id="attaching" cite="B3.5" covers="CAV-09">
    <text>A cavalry leader may be attached to a general in his hex.</text>
    <require on="attach" message="{unit} may not be attached to {general}.">
      is_general(general) and general.at == unit.at and value("may-attach", unit, general)
    </require>
  </rule>

  <rule id="river-movement" cite="B3.6" covers="CAV-90">
    <text>For 1 CP a ship sails from bank hex to bank hex. Only an enemy fort or fortress stops a transport.</text>
    <require on="sail" each="step" message="{unit} cannot sail from {from} to {to}.">
      is_along_river(from, to) and (is_warship(unit) or not works_at(to, enemy_of(mover)))
    </require>
    <require on="sail"
             message="Sailing takes 1 CP and covers {figure('ship-mp')} hexes; this is {#path} hexes, with {mover.cp} CP.">
      mover.cp > 0 and figure("ship-mp") >= #path
    </require>
    <require on="sail" when="cargo" message="{unit} cannot carry {cargo} from {cargo.at} to {path[#path]}.">
      unit.sort == "transport" and cargo.at == unit.at and not holds_enemy_force(path[#path], mover)
    </require>
  </rule>
</part>
