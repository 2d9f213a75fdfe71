<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- All of this happens inside the enemy's move: his walk waits until each answer is given. -->
  <use kit="contact" version="1" cite="B4.3">
    <set withdrawal="each" logged="react" goes-on="true" test="above" rating="initiative"/>
    <barred id="no-army"><where not="true" has="army sp>0"/></barred>
    <barred id="demoralized"><where has="demoralized"/></barred>
    <wording rule="contact.attack" cite="B4.2">
      When a force enters an enemy force's hex, the defenders may try to get away. If any stay, it must halt and attack.
    </wording>
    <wording rule="contact.withdrawal" cite="B4.3, B4.5">
      An army in good order withdraws one hex, as it would retreat, if its commander rolls above his initiative. The enemy may
      move on.
    </wording>
  </use>

  <value id="may-attack" params="unit hex" says="{unit} may attack {hex}">
    is_leader(unit) and any(Leaders.force(unit), has_troops)
  </value>

  <value id="may-screen" params="unit">unit.cavalry and has_troops(unit) and not unit.demoralized</value>

  <event id="assault" params="unit"/>

  <action id="screen" name="Screen" during="decision" usually="never" says="{unit} tr(ies|y) to screen, towards {to}">
    <text>Cavalry whose hex is entered tries to stop the enemy there, and to fall back to the hex named.</text>
    <param id="unit" type="piece" owner="mover" kind="leader"/>
    <param id="to" type="space" among="asked and refuges(unit) or {}"/>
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

  <rule id="assault" cite="B4.2">
    <text>A force attacks for as long as it shares a hex with an enemy force.</text>
    <then on="forces-meet" when="any(Leaders.force(unit), is_in_the_field) and holds_enemy_force(unit.at, unit.side)">
      emit("assault", unit)
      decide(unit.side, "attack", { unit = unit })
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
    <text>Nobody withdraws or retreats to a hex in which he may not stop. A screen goes where a retreat could.</text>
    <modify value="may-retreat" op="set" when="not value('may-stop', force, to)">false</modify>
    <require on="screen" when="asked" message="{unit} may go to {refuges(unit)}, not {to}.">contains(refuges(unit), to)</require>
  </rule>
</part>
