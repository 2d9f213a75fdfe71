<?xml version="1.0" encoding="UTF-8"?>
<part>
  <setting id="forming" name="The first forming" choices="free activation" default="free"/>

  <setting id="building-roll" name="The roll for building" choices="second same" default="second">
    <text>With same, the activation roll serves, where one was made.</text>
  </setting>

  <setting id="recovery-roll" name="The second roll to re-moralize" choices="plain minus-one" default="plain"/>
  <setting id="cavalry-attrition" name="The point lost to attrition" choices="cavalry standard" default="cavalry"/>
  <setting id="lost-cadre" name="A leader who loses his token force" choices="track another" default="track"/>

  <!-- Only a leader's first force comes at full strength. -->
  <property of="leader" id="formed" type="boolean" hidden="true"/>

  <!-- Its last activation of this pulse did not let it move. -->
  <property of="piece" id="stalled" type="boolean" reset="phase"/>

  <!-- How he was last activated in this pulse. -->
  <property of="piece" id="activated" type="choice" choices="no alone with-troops" reset="phase" hidden="true"/>

  <value id="activation-modifier" params="unit">0</value>

  <action id="form" name="Form a cavalry force" during="usa-pulse csa-pulse" says="{unit} form(s) a cavalry force">
    <param id="unit" type="piece" owner="mover" kind="leader" among="filter(pieces { side = mover }, is_cavalry_leader)"/>
  </action>

  <action id="build" name="Build a cavalry force" during="usa-pulse csa-pulse" weight="2"
          says="{unit} build(s) up the cavalry force">
    <param id="unit" type="piece" owner="mover" kind="leader" among="{ game.active }"/>
    <effect>game.orders = "finished"</effect>
  </action>

  <action id="disband" name="Disband a token force" during="usa-pulse csa-pulse" weight="0.3"
          says="{unit} disband(s) the token force">
    <param id="unit" type="piece" owner="mover" kind="leader" among="filter(pieces { side = mover }, is_token)"/>
  </action>

  <action id="keep-cadre" name="Keep a token force" during="decision" usually="away" says="{unit} keep(s) a token force in {to}">
    <param id="unit" type="piece" owner="mover" kind="leader"/>
    <param id="to" type="space" among="cadre_hexes(unit)"/>
    <effect>
      unit.cadre = true
      if to ~= unit.at then Leaders.relocate({ unit }, to) end
    </effect>
  </action>

  <action id="leave-field" name="Go to the game track" during="decision" usually="always" says="{unit} go(es) to the game track">
    <param id="unit" type="piece" owner="mover" kind="leader"/>
    <effect>Leaders.withdraw(unit, game.turn + FIGURES["turns-away"])</effect>
  </action>

  <rule id="cavalry-pool" replaces="base-cavalry" cite="Cav 1, 1b, 14" covers="CAV-14 CAV-17 CAV-110">
    <text>A cavalry leader commands no standard SP. His cavalry has 6 MP.</text>
    <modify value="command-limit" op="set" when="unit.cavalry">0</modify>
    <modify value="allowance" op="set" when="unit.horse > 0 or unit.cadre">6</modify>
  </rule>

  <rule id="forming" cite="Cav 1c-g" covers="CAV-14 CAV-19">
    <text>
      A cavalry leader's first force is declared at full strength: 1 cavalry SP for a brigadier, and 1 more for each star.
    </text>
    <require on="form" message="{unit} is not a cavalry leader with his first force still to form.">
      unit.cavalry and not unit.formed
    </require>
    <require on="form" when="setting('forming') == 'activation'" message="{unit} {value('why-idle', unit)}.">
      Activation.may_act(unit)
    </require>
    <then on="form">
      raise_cavalry(unit, cavalry_limit(unit))
      -- He was activated as a lone leader, and the new force has made no check.
      if unit == game.active then game.orders = "finished" end
    </then>
  </rule>

  <rule id="remounts" cite="Cav 1a, 4" covers="CAV-15 CAV-16 CAV-40">
    <text>Cavalry is raised in supply in friendly territory, in or next to a friendly city, depot or force of 2 SP.</text>
    <require on="form build" message="{unit.at} is not friendly territory.">territory_of(unit.at) == mover</require>
    <require on="form build" message="{unit} has no open supply line from {unit.at}.">is_supplied(unit)</require>
    <require on="form build" message="No friendly city, depot or force of 2 SP is in or next to {unit.at}.">
      is_near_remounts(unit)
    </require>
  </rule>

  <rule id="cavalry-activation" cite="Cav 2" covers="CAV-21 CAV-23 CAV-25 CAV-26 CAV-28">
    <text>
      A cavalry force is activated for 1 point and an initiative check. Below the rating it does nothing, on the rating it may
      only build or recover, and above it it may build or else move and fight.
    </text>
    <modify value="activation-cost" op="set" when="unit.cavalry">1</modify>
    <then on="activate" when="unit.horse > 0 or unit.cadre">
      game.check_margin = initiative_check(unit, value("activation-modifier", unit))
      game.orders = game.check_margin > 0 and "free" or game.check_margin == 0 and "build-only" or "failed"
      result("orders", game.orders)
    </then>
    <modify value="why-idle" op="set" when="unit == game.active and game.orders == 'build-only'">
      "only equalled his initiative, and may not move or fight"
    </modify>
  </rule>

  <rule id="stalled-cavalry" cite="Cav 2b-d" covers="CAV-25 CAV-26 CAV-28">
    <text>
      Cavalry that did not beat its rating, or that built, follows no general for the rest of the pulse, unless it passes a
      new check.
    </text>
    <then on="activate" when="unit.horse > 0 or unit.cadre or unit.stalled">
      unit.stalled = is_cavalry_force(unit) and 0 >= game.check_margin
    </then>
    <then on="build">unit.stalled = true</then>
    <modify value="keeps-up" op="set" when="unit.stalled and (unit.horse > 0 or unit.cadre)">false</modify>
  </rule>

  <rule id="lone-generals" cite="B3.7">
    <text>
      A general with no infantry takes cavalry under his command before he is activated in a pulse, so that he pays for it. If he
      was activated alone and comes to lead only cavalry, his activation ends.
    </text>
    <then on="activate">unit.activated = has_column(unit) and "with-troops" or "alone"</then>
    <require on="attach" when="is_cavalry_force(unit) and not has_infantry(general)"
             message="{general} has no infantry and has already been activated in this pulse, so {unit} may not join him.">
      general.activated == "no"
    </require>
    <then on="form drop-off" when="game.active and is_general(game.active) and game.active.activated == 'alone'">
      if is_mounted(column_of(game.active, 0)) then game.orders = "finished" end
    </then>
  </rule>

  <rule id="difference-for-cavalry" cite="Cav 2" covers="CAV-22">
    <text>A die difference point activates cavalry only when no reinforcements are waiting.</text>
    <require on="activate" when="pay == 'difference'" message="{mover} still has {mover.reinforcements} SP to bring in.">
      mover.reinforcements == 0 or not (unit.cavalry or is_mounted(column_of(unit, 0)))
    </require>
  </rule>

  <rule id="cavalry-recovery" cite="Cav 2a, 2d, 5b-d" covers="CAV-24 CAV-27 CAV-45 CAV-47">
    <text>
      Demoralized cavalry activates at -1, and recovers that way, in supply or not. Above the rating it recovers at once. On
      the rating it recovers after a second check, which costs 1 cavalry SP unless it is above the rating.
    </text>
    <modify value="activation-modifier" op="add" when="unit.demoralized">-1</modify>
    <then on="activate" when="unit.demoralized and (unit.horse > 0 or unit.cadre)">
      if 0 > game.check_margin then return end
      unit.demoralized = false
      if game.check_margin > 0 then return end
      game.orders = "finished"
      if 0 >= initiative_check(unit, setting("recovery-roll") == "plain" and 0 or -1) then lose_cavalry(unit, 1) end
    </then>
    <require on="rally" message="{unit} is cavalry, and recovers by being activated.">not is_cavalry_force(unit)</require>
  </rule>

  <rule id="building" cite="Cav 1d-g, 4" covers="CAV-20 CAV-28 CAV-40 CAV-41 CAV-104">
    <text>
      An activated leader below his limit may build instead of moving. He gains a cavalry SP for each point by which he rolls
      above his initiative, up to that limit.
    </text>
    <require on="build" message="{unit} may build only straight after a successful activation.">
      unit == game.active and (game.orders == "free" and not game.has_marched or game.orders == "build-only")
    </require>
    <require on="build" message="{unit} has {unit.horse} cavalry SP, and may lead {unit.cavalry and cavalry_limit(unit) or 0}.">
      unit.cavalry and cavalry_limit(unit) > unit.horse
    </require>
    <then on="build">
      local has_rolled = setting("building-roll") == "same" and is_cavalry_force(unit)
      raise_cavalry(unit, has_rolled and game.check_margin or initiative_check(unit))
    </then>
  </rule>

  <rule id="fallen-cavalry-leader" cite="Cav 2e, 4" covers="CAV-29 CAV-30 CAV-39">
    <text>When a cavalry leader is killed or wounded his force disbands. If he returns, he must build a new one.</text>
    <then on="leader-fell" when="unit.cavalry">unit.horse, unit.cadre, unit.formed = 0, false, true</then>
  </rule>

  <rule id="cadres" cite="Cav 3, 3a" covers="CAV-31 CAV-32">
    <text>
      A leader who outlives his cavalry goes to the game track or keeps a token force. Unless he retreated with a larger
      force, the token goes to the nearest hex that is 2 from every enemy force.
    </text>
    <then on="unhorsed" when="unit.at and not has_horse(unit)">
      if unit == game.active then game.orders = "finished" end
      if was_cadre and setting("lost-cadre") == "track" or #cadre_hexes(unit) == 0 then
        Leaders.withdraw(unit, game.turn + FIGURES["turns-away"])
      else
        decide(unit.side, { "keep-cadre", "leave-field" }, { unit = unit })
      end
    </then>
    <require on="keep-cadre" message="The token force of {unit} may go to {cadre_hexes(unit)}, not {to}.">
      contains(cadre_hexes(unit), to)
    </require>
  </rule>

  <rule id="disbanding-a-cadre" cite="Cav 3d" covers="CAV-36">
    <text>For 1 CP the leader of a token force may disband it and move as a lone leader.</text>
    <require on="disband" message="Disbanding takes a token force and 1 CP.">unit.cadre and mover.cp > 0</require>
    <then on="disband">
      Activation.pay(mover, 1)
      disband(unit)
      Activation.start(unit)
    </then>
  </rule>

  <rule id="cavalry-attrition" cite="Cav 5b" covers="CAV-46">
    <text>Cavalry that ends a turn demoralized and out of supply loses a point, and stays demoralized.</text>
    <then on="attrition">lose_cavalry(unit, setting("cavalry-attrition") == "cavalry" and 1 or 2)</then>
  </rule>

  <rule id="separate-morale" cite="Cav 5e" covers="CAV-48">
    <text>Cavalry and main forces do not demoralize each other by stacking.</text>
    <modify value="spreads-demoralization" op="set">is_cavalry_force(unit) == is_cavalry_force(other)</modify>
  </rule>
</part>
