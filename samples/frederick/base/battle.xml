<?xml version="1.0" encoding="UTF-8"?>
<part>
  <script file="scripts/battle.lua"/>

  <property of="game" id="battle_round" type="integer" reset="phase"/>

  <!-- Somebody has been told to retreat. -->
  <property of="game" id="battle_decided" type="boolean" reset="phase" hidden="true"/>
  <property of="side" id="in_battle" type="pieces" reset="phase" hidden="true"/>
  <property of="piece" id="attacked" type="boolean" reset="phase"/>

  <!-- The percentage of its SP that fights. -->
  <property of="piece" id="committed" type="integer" default="100" reset="phase" hidden="true"/>

  <!-- A list of forces, each of which makes one Commitment roll. -->
  <value id="commitment-rolls" params="force">{ force }</value>
  <value id="commitment-modifier" params="force">0</value>
  <value id="battle-modifier" params="hex">0</value>

  <value id="battle-loss" params="sp percent intensified" says="the loss of {sp} SP at {percent} percent is {value}">
    Forces.percent(sp, percent)
  </value>

  <!-- How much of a side's loss falls on troops that came out of a fort. -->
  <value id="garrison-loss" params="units loss" says="the garrison's share of a loss of {loss} is {value}">
    math.max(0, loss - Forces.total(filter(units, is_outside)))
  </value>

  <!-- A battle runs: attack, commit, battle-joined, battle-start; then for each round fight, worsted, morale, routed,
       round-over, next-round; and battle-over after the retreats. -->
  <event id="battle-start" params="hex"/>
  <event id="worsted" params="who"/>
  <event id="routed" params="who"/>
  <event id="round-over"/>
  <event id="next-round"/>
  <event id="battle-over" params="hex"/>

  <action id="attack" name="Attack" during="prussia-combat coalition-combat" weight="6" says="{leader} attack(s)[ with {with}]">
    <text>Attacks all the enemy troops in the hex that are not inside a fort.</text>
    <param id="leader" type="piece" owner="mover" kind="leader garrison"
           among="filter(Units.of(mover), function(unit) return #defenders_against(unit) > 0 end)"/>
    <param id="with" type="pieces" optional="true" owner="mover" kind="leader garrison"
           among="filter(Forces.companions(leader), Units.is_unit)"/>
    <effect>
      local force = attackers_in(leader, with)
      for _, unit in ipairs(force) do unit.attacked, unit.committed = true, 100 end
      game.battlefield, game.attacker, game.battle_round, game.battle_decided = leader.at, mover, 0, false
      mover.in_battle, defender().in_battle = force, defenders_against(leader)
      if not Units.is_on_map(leader) or not battle_goes_on() then return end
      for _, part in ipairs(value("commitment-rolls", force)) do decide(mover, "commit", { force = part }) end
      later("battle-joined", leader.at)
    </effect>
  </action>

  <action id="commit" name="Roll for Commitment" during="decision" says="{mover} roll(s) for commitment[ of {force}]">
    <text>Rolls for how much of the attacking force fights.</text>
    <!-- A log may claim: roll, percent. -->
    <effect>
      local die = roll(6)
      if not asked then return end
      local total = die + value("commitment-modifier", asked.force)
      local percent = chart("commitment"):lookup(total)
      result("roll", total)
      result("percent", percent)
      for _, unit in ipairs(asked.force) do unit.committed = percent end
      if percent == 0 then mover.in_battle = wargame.without(mover.in_battle, asked.force) end
    </effect>
  </action>

  <action id="fight" name="Fight a Round" during="decision" weight="3" says="{mover} fight(s) a round">
    <text>The attacker's roll on the Battle Table.</text>
    <!-- A log may claim: roll, outcome, and the SP lost by attacker and defender. -->
    <effect>fight_round(false)</effect>
  </action>

  <action id="intensify" name="Intensify the Battle" during="decision" says="{mover} intensif(ies|y) the battle">
    <text>Fights a round with heavier losses on both sides.</text>
    <!-- A log may claim what it may of fight. -->
    <effect>fight_round(true)</effect>
  </action>

  <action id="morale" name="Check Morale" during="decision" says="{mover} check(s) morale">
    <text>The roll of the side that came off worse.</text>
    <!-- A log may claim: roll, and outcome (steady or demoralized). -->
    <effect>
      local die = roll(6)
      if not asked then return end
      local unit = Forces.commander(engaged(mover)) or Forces.commander(Forces.leaders_at(game.battlefield, mover))
        or engaged(mover)[1]
      local total = die + value("morale-modifier", unit)
      local steady = value("morale-rating", unit) >= total
      result("roll", total)
      result("outcome", steady and "steady" or "demoralized")
      if not steady then emit("routed", mover) end
    </effect>
  </action>

  <rule id="one-force" cite="B4.1">
    <text>Troops that attack together stand in one hex, on the map. A leader receives replacements only on the map.</text>
    <require on="attack" each="unit in with" message="{unit} is in {unit.at}, and {leader} is in {leader.at}.">
      unit.at == leader.at
    </require>
    <require on="attack replace" message="{leader} is not on the map.">Units.is_on_map(leader)</require>
  </rule>

  <rule id="attacking" cite="B6.1">
    <text>Troops attack once in a phase, against enemies in their own hex who are not inside a fort.</text>
    <require on="attack" message="There is no enemy in the open at {leader.at}.">#defenders_against(leader) > 0</require>
    <require on="attack" each="unit in attackers_in(leader, with)" message="{unit} has already attacked.">
      not unit.attacked
    </require>
  </rule>

  <rule id="commitment-initiative" cite="B6.2">
    <text>The commander's initiative modifies the Commitment roll.</text>
    <modify value="commitment-modifier" op="add">RolledMarches.bonus(force)</modify>
  </rule>

  <rule id="standing-still" cite="B6.3">
    <text>The Commitment roll has a bonus if the commander did not move in the movement phase just past.</text>
    <modify value="commitment-modifier" op="add" when="all({ Forces.commander(force) }, stood_still)">
      figure("standing-still")
    </modify>
  </rule>

  <rule id="battle-rounds" cite="B6.4">
    <text>
      If any attackers are committed, they fight one round. While nobody has to retreat they may fight on, up to the
      limit of rounds, or decline and leave both sides in the hex.
    </text>
    <then on="battle-joined" when="battle_goes_on()">
      emit("battle-start", field)
      decide(game.attacker, "fight")
      later("battle-over", field)
    </then>
    <then on="next-round" when="battle_goes_on() and figure('battle-rounds') > game.battle_round">
      offer(game.attacker, { "fight", "intensify" })
    </then>
  </rule>

  <rule id="generalship" cite="B6.5">
    <text>The battle roll adds the attacking commander's combat modifier, and subtracts the defending commander's.</text>
    <modify value="battle-modifier" op="add">generalship(game.attacker) - generalship(defender())</modify>
  </rule>

  <rule id="rough-ground" cite="B6.6">
    <text>Forests and mountains favour the defender.</text>
    <modify value="battle-modifier" op="add">terrain_effect(hex, "battle")</modify>
  </rule>

  <rule id="intensifying" cite="9.24">
    <text>After the first round the attacker may intensify a round, which multiplies both sides' losses.</text>
    <modify value="battle-loss" op="multiply" when="intensified">figure("intensified-losses")</modify>
  </rule>

  <rule id="battle-morale" cite="B6.7">
    <text>The side that came off worse rolls. Above its commander's morale rating, it is demoralized and retreats.</text>
    <then on="worsted" when="battle_goes_on()">decide(who, "morale")</then>
    <then on="routed">
      for _, unit in ipairs(engaged(who)) do unit.demoralized = true end
      game.battle_decided = true
      later("must-retreat", engaged(who))
    </then>
  </rule>
</part>
