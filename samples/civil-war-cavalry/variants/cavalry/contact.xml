<?xml version="1.0" encoding="UTF-8"?>
<part>
  <setting id="overrun" name="Overrun cavalry" choices="pushed eliminated" default="pushed"/>
  <setting id="fighting-screen" name="Who screens by fighting" choices="steady anyone" default="steady"/>

  <!-- How a failed retreat before combat left it. -->
  <property of="piece" id="caught" type="choice" choices="no by-cavalry by-all" reset="phase"/>

  <value id="evasion-modifier" params="unit">0</value>

  <event id="break-away" params="unit to screening"/>

  <action id="evade" name="Retreat before combat" during="decision" usually="never"
          says="{unit} tr(ies|y) to retreat before combat to {to}">
    <param id="unit" type="piece" owner="mover" kind="leader"/>
    <param id="to" type="space" among="asked and refuges(unit) or {}"/>
    <effect>emit("break-away", unit, to, false)</effect>
  </action>

  <rule id="retreat-before-combat" cite="Cav 5a, 6, 6a-c, 6f" covers="CAV-43 CAV-44 CAV-49 CAV-50 CAV-51 CAV-52 CAV-56 CAV-60">
    <text>
      Cavalry whose hex is entered, demoralized or not, may make an initiative check. Above the rating it retreats a hex. On
      the rating it does so after a loss check, and below it it must fight. Only a screen stops the enemy.
    </text>
    <then on="contact">
      defender.caught = "no"
      if is_cavalry_force(defender) and can_slip_away(defender) then
        offer(defender.side, { "evade", "screen" }, { unit = defender })
      end
    </then>
    <require on="evade" when="asked" message="{unit} may go to {refuges(unit)}, not {to}.">contains(refuges(unit), to)</require>
    <then on="break-away">
      local margin, enemy = initiative_check(unit, value("evasion-modifier", unit)), intruders()
      if 0 > margin then
        local only_cavalry = margin + unit.initiative > 0 and any(enemy, is_main_force) and any(enemy, is_cavalry_leader)
        -- A pursuing leader without steady troopers has nobody to hold him with.
        if not only_cavalry or any(enemy, is_steady_cavalry) then
          unit.caught = only_cavalry and "by-cavalry" or "by-all"
          return
        end
      end
      if margin == 0 and not screening and not Leaders.survives(unit) then return end
      Leaders.relocate({ unit }, to)
      if screening then stop_the_intruder() end
    </then>
  </rule>

  <rule id="evasion-modifiers" cite="Cav 6d-f" covers="CAV-53 CAV-54 CAV-55">
    <text>The check is at -1 if demoralized, and at -1 against cavalry or a main force with a cavalry leader.</text>
    <modify value="evasion-modifier" op="add" when="unit.demoralized">-1</modify>
    <modify value="evasion-modifier" op="add" when="any(intruders(), is_cavalry_leader)">-1</modify>
  </rule>

  <rule id="caught-by-cavalry" cite="Cav 6f" covers="CAV-56">
    <text>Cavalry caught by a main force with cavalry fights only that cavalry, unless its modified roll was 0 or less.</text>
    <modify value="joins-attack" op="set"
            when="is_caught(defenders) and not any(defenders, function(foe) return foe.caught == 'by-all' end)">
      is_cavalry_force(unit)
    </modify>
  </rule>

  <rule id="overrun" cite="Cav 6g" covers="CAV-57">
    <text>Caught cavalry that inflicts no result is overrun, and the attacker may move on.</text>
    <modify value="moves-on" op="set" when="is_caught(defenders)">true</modify>
    <then on="fought" when="setting('overrun') == 'eliminated' and not suffered and is_caught(defenders)">
      for _, overrun in ipairs(defenders) do lose_cavalry(overrun, overrun.horse) end
    </then>
  </rule>

  <rule id="fighting-screen" cite="Cav 6h" covers="CAV-58">
    <text>Caught cavalry that inflicts a result has screened the attacker, even if it is destroyed.</text>
    <modify value="moves-on" op="set" when="is_caught(defenders) and suffered">
      setting("fighting-screen") == "steady" and all(filter(defenders, has_troops), is_demoralized)
    </modify>
  </rule>

  <rule id="screening" replaces="base-screening" cite="Cav 7" covers="CAV-59 CAV-60">
    <text>
      A screen is a loss check and then a retreat before combat. If the cavalry gets away, the enemy's move ends in its hex.
    </text>
    <then on="screen">if Leaders.survives(unit) then emit("break-away", unit, to, true) end</then>
  </rule>

  <rule id="steady-screens" cite="Cav 7" covers="CAV-61">
    <text>Demoralized cavalry may not screen.</text>
    <require on="screen" message="{unit} is demoralized, and may not screen.">not unit.demoralized</require>
  </rule>

  <rule id="screen-size" cite="Cav 3b, 7a-d" covers="CAV-34 CAV-62 CAV-63 CAV-64 CAV-65">
    <text>
      It takes 3 cavalry SP to screen a large force, 2 for a medium one, and 1 for a small one or any cavalry. A token force
      screens up to 2 cavalry SP, another token, or one leaderless SP.
    </text>
    <require on="screen"
             message="Screening {game.active} takes {needed_to_screen(intruders())} cavalry SP, and {unit} has {unit.horse}.">
      unit.horse >= needed_to_screen(intruders())
    </require>
  </rule>
</part>
