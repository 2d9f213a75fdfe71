<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- All of this happens inside the enemy's move: his walk waits until each answer is given. -->
  <value id="may-attack" params="unit hex" says="{unit} may attack {hex}">
    is_leader(unit) and any(Leaders.force(unit), has_troops)
  </value>

  <value id="reaction-modifier" params="unit">0</value>
  <value id="may-screen" params="unit">unit.cavalry and has_troops(unit) and not unit.demoralized</value>

  <event id="contact" params="defender"/>
  <event id="clash" params="unit"/>
  <event id="assault" params="unit"/>

  <action id="react" name="React" during="decision" usually="never" says="{unit} tr(ies|y) to react into {to}">
    <text>An army whose hex is entered tries to withdraw to the hex named.</text>
    <param id="unit" type="piece" owner="mover" kind="leader"/>
    <param id="to" type="space" among="refuges(Leaders.force(unit))"/>
    <effect>
      if initiative_check(unit, value("reaction-modifier", unit)) > 0 then Leaders.relocate(Leaders.force(unit), to) end
    </effect>
  </action>

  <action id="screen" name="Screen" during="decision" usually="never" says="{unit} tr(ies|y) to screen, towards {to}">
    <text>Cavalry whose hex is entered tries to stop the enemy there, and to fall back to the hex named.</text>
    <param id="unit" type="piece" owner="mover" kind="leader"/>
    <param id="to" type="space" among="refuges(Leaders.force(unit))"/>
  </action>

  <!-- The engine answers Units.holds_enemy by itself, which spares most steps a call into Lua. -->
  <rule id="who-attacks" cite="B4.1">
    <text>It takes a leader with troops to attack, or to enter the hex of an enemy force.</text>
    <require on="move" each="step" when="Units.holds_enemy(to, mover)" message="{unit} may not attack the force in {to}.">
      not holds_enemy_force(to, mover) or value("may-attack", unit, to)
    </require>
    <require on="attack" when="not asked" message="{unit} may not attack in {unit.at}.">
      value("may-attack", unit, unit.at)
    </require>
    <require on="move" when="unit.sp == 0 and not unit.cavalry" message="No troops can follow {unit} into battle.">
      not (is_general(unit) and meets_enemy(path, mover)) or any(column_along(unit, path), has_troops)
    </require>
    <require on="attack" when="is_general(unit) and not asked" message="No troops can follow {unit} into battle.">
      any(column_to_attack(unit), has_troops)
    </require>
  </rule>

  <rule id="contact" cite="B4.2">
    <text>
      When a force enters an enemy force's hex, the defenders may try to get away. If any stay, it must halt and attack.
    </text>
    <then on="step" when="Units.holds_enemy(to, unit.side)">
      if not holds_enemy_force(to, unit.side) then return end
      for _, defender in ipairs(wargame.enemies(to, unit.side, has_troops)) do emit("contact", defender) end
      later("clash", unit)
    </then>
    <then on="clash" when="any(Leaders.force(unit), is_in_the_field) and holds_enemy_force(unit.at, unit.side)">
      halt(unit)
      emit("assault", unit)
      decide(unit.side, "attack", { unit = unit })
    </then>
  </rule>

  <rule id="reaction" cite="B4.3">
    <text>An army in good order withdraws one hex if its commander rolls above his initiative. The enemy may move on.</text>
    <then on="contact" when="is_army(defender) and not defender.demoralized and can_slip_away(defender)">
      offer(defender.side, "react", { unit = defender })
    </then>
  </rule>

  <rule id="base-screening" cite="B4.4" covers="CAV-122">
    <text>Cavalry in good order screens by rolling above its initiative: it withdraws one hex, and the enemy's move ends.</text>
    <then on="contact" when="value('may-screen', defender) and can_slip_away(defender)">
      offer(defender.side, "screen", { unit = defender })
    </then>
    <then on="screen">
      if initiative_check(unit) > 0 then
        Leaders.relocate({ unit }, to)
        stop_the_intruder()
      end
    </then>
  </rule>

  <rule id="retreat-path" cite="B4.5">
    <text>
      A retreat is to a neighbouring hex free of enemy forces. A defender may not take the hex that the attacker came from,
      and an attacker must if he can.
    </text>
    <require on="react screen retreat" message="{unit} may go to {refuges(retreating_force(unit))}, not {to}.">
      contains(refuges(retreating_force(unit)), to)
    </require>
  </rule>
</part>
