<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property of="game" id="retreated" type="pieces" reset="phase" hidden="true"/>

  <value id="attack-cost" params="unit">0</value>

  <value id="defends" params="unit attackers" says="{unit} defend(s) against {attackers}">
    is_leader(unit) or unit.kind == "infantry"
  </value>

  <value id="joins-attack" params="unit defenders" says="{unit} join(s) the attack on {defenders}">true</value>
  <value id="strength" params="unit force foes" says="{unit} fight(s) with a strength of {value}">unit.sp</value>

  <value id="force-strength" params="force foes">
    sum(force, function(unit) return value("strength", unit, force, foes) end)
  </value>

  <value id="column-shift" params="attackers defenders">0</value>
  <value id="leadership" params="force">0</value>

  <!-- A battle with troops ends the attacker's move; brushing a marker aside does not. -->
  <value id="moves-on" params="defenders suffered" says="the attacker moves on after {defenders} suffer(s) {suffered}">
    not any(defenders, has_troops)
  </value>

  <event id="before-battle" params="attackers defenders"/>
  <event id="fought" params="unit defenders suffered inflicted"/>
  <event id="hit" params="force points"/>
  <event id="battle-won" params="victor"/>
  <event id="beaten" params="losers victors"/>
  <event id="retreated" params="force victors"/>
  <event id="unhorsed" params="unit was_cadre"/>

  <action id="attack" name="Attack" during="usa-pulse csa-pulse decision" weight="4" usually="always" says="{unit} attack(s)">
    <text>
      Attacks the enemy in the force's own hex. The dice are any rolls made before combat, the combat die, then the loss checks, the attacker's first.
    </text>
    <!-- A log may claim: attack, defence, odds and outcome. -->
    <param id="unit" type="piece" owner="mover" among="Activation.acting()"/>
    <effect>
      local defenders = defenders_against(unit)
      if #defenders == 0 then return end
      local cost = value("attack-cost", unit)
      if not asked then set_out(column_to_attack(unit)) end
      spend(cost)
      fight(unit, attackers_of(unit, defenders), defenders)
    </effect>
  </action>

  <action id="retreat" name="Retreat" during="decision" usually="away" says="{unit} retreat(s) to {to}">
    <text>Retreats the whole beaten force; name any part of it.</text>
    <param id="unit" type="piece" owner="mover" among="asked and { asked.force[1] } or {}"/>
    <param id="to" type="space" among="refuges(retreating_force(unit))"/>
    <effect>
      game.retreated = retreating_force(unit)
      Leaders.relocate(game.retreated, to)
      emit("retreated", game.retreated, asked and asked.victors or {})
    </effect>
  </action>

  <rule id="attacking" cite="B5.1">
    <text>An attack needs a defender, and any MP that it costs.</text>
    <require on="attack" message="Nothing in {unit.at} defends against {unit}.">#defenders_against(unit) > 0</require>
    <require on="attack" when="not asked"
             message="The attack costs {value('attack-cost', unit)} MP, and {unit} has {mp_left(unit)} left.">
      mp_left(unit) >= value("attack-cost", unit)
    </require>
  </rule>

  <rule id="generalship" cite="B5.2">
    <text>Each side's commander counts his tactical rating on the die, and an army's its command rating too.</text>
    <modify value="leadership" op="add" when="commander_of(force) and not is_pure_cavalry(commander_of(force))">
      commander_of(force).tactical + (is_army(commander_of(force)) and commander_of(force).army_rating or 0)
    </modify>
  </rule>

  <rule id="fortifications" cite="B5.3">
    <text>A fort or fortress shifts the odds in its defenders' favour.</text>
    <modify value="column-shift" op="add" when="works_at(defenders[1].at, defenders[1].side)">
      -chart("works"):lookup(works_at(defenders[1].at, defenders[1].side).sort)
    </modify>
  </rule>

  <rule id="losses" cite="B5.4">
    <text>A side that loses SP makes a loss check for each of its leaders, in order: a 1 kills or wounds him.</text>
    <then on="hit" when="points > 0">
      take_losses(force, points)
      for _, leader in ipairs(filter(on_map(force), is_leader)) do
        -- Marked now, so that his men are demoralized even if he falls.
        if is_main_force(leader) then leader.demoralized = true end
        Leaders.survives(leader)
      end
    </then>
  </rule>

  <rule id="retreating" cite="B5.5">
    <text>The loser retreats if an enemy force still faces him. With nowhere to go, his troops surrender.</text>
    <then on="beaten" when="any(victors, is_in_the_field)">
      local hex = find(victors, is_in_the_field).at
      local force = filter(losers, function(unit) return unit.at == hex and unit.kind ~= "token" end)
      -- The SP of a fallen leader have just become leaderless.
      local strays = Leaders.troops_at(hex, losers[1].side)
      if strays and not contains(force, strays) and #on_map(losers) ~= #losers then table.insert(force, strays) end
      if not any(force, has_troops) then return end
      if game.active and game.active.side == force[1].side then game.orders = "finished" end
      if #refuges(force) > 0 then
        decide(force[1].side, "retreat", { force = force, victors = victors })
      else
        take_losses(force, total(force, "sp") + total(force, "horse"))
      end
    </then>
  </rule>
</part>
