<?xml version="1.0" encoding="UTF-8"?>
<part>
  <use kit="forces" version="1" cite="B5.4">
    <set strength="sp" leaders="leader"/>
    <absent id="no-troops" cite="B4.2">
      <text>Only troops stop the enemy, or bar a retreat.</text>
      <where has="sp=0 horse=0"/>
      <where not="true" has="cadre"/>
    </absent>
  </use>

  <use kit="field-battles" version="1" cite="B5.1">
    <set method="odds" chart="combat" setback="D" own="true" own-rout="true"/>
  </use>

  <use kit="falling-back" version="1" cite="B4.5">
    <set attacker="if-open" trapped="points" logged="unit"/>
    <wording rule="falling-back.retreat" cite="B4.5, B5.5">
      A retreat is to a neighbouring hex free of enemy forces. A defender may not take the hex that the attacker came from,
      and an attacker must if he can. With nowhere to go, the troops surrender.
    </wording>
  </use>

  <value id="attack-cost" params="unit">0</value>

  <value id="defends" params="unit attackers" says="{unit} defend(s) against {attackers}">
    is_leader(unit) or unit.kind == "infantry"
  </value>

  <value id="joins-attack" params="unit defenders" says="{unit} join(s) the attack on {defenders}">true</value>
  <value id="strength" params="unit force foes" says="{unit} fight(s) with a strength of {value}">unit.sp</value>

  <!-- A battle with troops ends the attacker's move; brushing a marker aside does not. -->
  <value id="moves-on" params="defenders suffered" says="the attacker moves on past {defenders}">
    not any(defenders, has_troops)
  </value>

  <event id="beaten" params="loser losers"/>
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
      game.retreated = {}
      FieldBattles.attack(unit, attackers_of(unit, defenders), defenders)
      later("forces-meet", unit)
    </effect>
  </action>

  <rule id="attacking" cite="B5.1">
    <text>An attack needs a defender, and any MP that it costs. A battle with troops ends the attacker's move.</text>
    <require on="attack" message="Nothing in {unit.at} defends against {unit}.">#defenders_against(unit) > 0</require>
    <require on="attack" when="not asked"
             message="The attack costs {value('attack-cost', unit)} MP, and {unit} has {mp_left(unit)} left.">
      mp_left(unit) >= value("attack-cost", unit)
    </require>
    <modify value="battle-strength" op="set">sum(force, function(unit) return value("strength", unit, force, foes) end)</modify>
    <then on="fought" when="not value('moves-on', defenders, suffered)">game.orders = "finished"</then>
  </rule>

  <rule id="generalship" cite="B5.2">
    <text>Each side's commander counts his tactical rating on the die, and an army's its command rating too.</text>
    <modify value="battle-modifier" op="add" when="commander_of(force) and not is_pure_cavalry(commander_of(force))">
      commander_of(force).tactical + (is_army(commander_of(force)) and commander_of(force).army_rating or 0)
    </modify>
  </rule>

  <rule id="fortifications" cite="B5.3">
    <text>A fort or fortress shifts the odds in its defenders' favour.</text>
    <modify value="battle-shift" op="add" when="who ~= game.attacker and works_at(field, who)">
      chart("works"):lookup(works_at(field, who).sort)
    </modify>
  </rule>

  <rule id="losses" cite="B5.4">
    <text>
      Once its standard SP are gone, a side loses 2 cavalry SP for each point. If it loses any, it makes a loss check for each
      of its leaders, in order: a 1 kills or wounds him.
    </text>
    <then on="surrendered">lose_horse(force, total(force, "horse"))</then>
    <then on="hit" when="points > 0">
      lose_horse(force, excess)
      for _, leader in ipairs(filter(on_map(force), is_leader)) do
        -- Marked now, so that his men are demoralized even if he falls.
        if is_main_force(leader) then leader.demoralized = true end
        Leaders.survives(leader)
      end
    </then>
  </rule>

  <rule id="retreating" cite="B5.5">
    <text>The loser retreats if an enemy force still faces him. An attacker who does has finished his move.</text>
    <!-- The retreat is made and covered before anyone is demoralized or unhorsed. -->
    <then on="battle-lost">later("beaten", loser, loser == game.attacker and intruders() or generals)</then>
    <then on="beaten" when="any(enemy_of(loser).combatants, is_in_the_field)">
      local force = filter(losers, function(unit) return unit.at == game.battlefield and unit.kind ~= "token" end)
      -- The SP of a fallen leader have just become leaderless.
      local strays = Leaders.troops_at(game.battlefield, loser)
      if strays and not contains(force, strays) and #on_map(losers) ~= #losers then table.insert(force, strays) end
      if not any(force, has_troops) then return end
      if loser == game.attacker then game.orders = "finished" end
      emit("driven-off", loser, force)
    </then>
  </rule>
</part>
