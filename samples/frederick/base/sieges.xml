<?xml version="1.0" encoding="UTF-8"?>
<part>
  <script file="scripts/sieges.lua"/>

  <property of="space" id="besiegers" type="pieces"/>

  <!-- Whole turns spent, so 0 in the turn that the siege begins. -->
  <property of="space" id="siege_turns" type="integer"/>
  <property of="space" id="breached" type="boolean"/>
  <property of="space" id="bombarded" type="boolean" reset="turn"/>
  <property of="space" id="summoned" type="boolean" reset="turn"/>

  <!-- Low rolls favour the besieger. The modifier serves for breach and surrender rolls alike. -->
  <value id="siege-modifier" params="hex">0</value>
  <value id="breach" params="hex die total">chart("breach"):lookup(total, hex.siege_turns + 1) == "breach"</value>
  <value id="siege-goes-on" params="hex">true</value>

  <event id="siege-begun" params="hex"/>

  <!-- Fires before a breach or surrender die is rolled. -->
  <event id="siege-roll" params="hex"/>
  <event id="siege-over" params="hex"/>
  <event id="granted-honors" params="leader hex"/>

  <action id="besiege" name="Besiege" during="prussia-combat coalition-combat" weight="8">
    <text>Begins a siege of the fort in the leaders' hex, or adds them to one.</text>
    <param id="leader" type="piece" owner="mover" kind="leader"
           among="filter(pieces { side = mover, kind = 'leader' }, function(unit) return is_fort(unit.at) end)"/>
    <param id="with" type="pieces" optional="true" owner="mover" kind="leader" among="leaders_in(companions(leader))"/>
    <effect>
      local hex = leader.at
      if not is_friendly_fort(hex, enemy_of(mover)) then return end
      local begins = not is_besieged(hex)
      hex.besiegers = joined(hex.besiegers, without(force_of(leader, with), hex.besiegers))
      if begins then emit("siege-begun", hex) end
    </effect>
  </action>

  <action id="bombard" name="Roll for a Breach" during="prussia-combat coalition-combat" weight="8">
    <text>Claims: roll, and outcome (breach or none).</text>
    <param id="hex" type="space" among="sieges_by(mover)"/>
    <effect>
      -- A forgotten besiege is one fault, and not one for every later roll.
      if not is_besieged(hex) and is_friendly_fort(hex, enemy_of(mover)) then hex.besiegers = army_at(hex, mover) end
      emit("siege-roll", hex)
      local die = roll(6)
      local total = die + value("siege-modifier", hex)
      local breach = value("breach", hex, die, total)
      result("roll", total)
      result("outcome", breach and "breach" or "none")
      hex.bombarded, hex.breached = true, is_besieged(hex) and (hex.breached or breach)
    </effect>
  </action>

  <action id="summon" name="Roll for Surrender" during="prussia-combat coalition-combat" weight="8">
    <text>Claims: roll, and outcome (surrender, honors or holds).</text>
    <param id="hex" type="space" among="sieges_by(mover)"/>
    <effect>
      emit("siege-roll", hex)
      local total = roll(6) + value("siege-modifier", hex)
      local outcome = chart("surrender"):lookup(total)
      result("roll", total)
      result("outcome", outcome)
      hex.summoned = true
      if outcome ~= "holds" and hex.owner ~= mover then capitulate(hex, outcome == "honors") end
    </effect>
  </action>

  <action id="return" name="Return from Parole" during="coalition-muster prussia-muster" weight="4">
    <text>Brings back a leader who was granted honors of war.</text>
    <param id="leader" type="piece" owner="mover" kind="leader" among="leaders_at(space('paroled'), mover)"/>
    <param id="hex" type="space" among="home_places(mover)"/>
    <effect>relocate({ leader }, hex)</effect>
  </action>

  <rule id="siege-target" cite="B8.1">
    <text>An army besieges the enemy fort in its hex. No siege is begun or pressed while an enemy army stands outside.</text>
    <require on="besiege" message="{leader.at} is no enemy fort.">is_friendly_fort(leader.at, enemy_of(mover))</require>
    <require on="besiege" each="unit in force_of(leader, with)" message="{unit} is already besieging {leader.at}.">
      not is_besieging(unit)
    </require>
    <require on="besiege" message="{army_at(leader.at, enemy_of(mover))} must first be driven from {leader.at}.">
      not faces_enemy(leader)
    </require>
    <require on="bombard summon" message="{army_at(hex, enemy_of(mover))} must first be driven from {hex}.">
      not has_army(hex, enemy_of(mover))
    </require>
  </rule>

  <rule id="siege-rolls" cite="B8.2">
    <text>The besieger rolls once a turn for a breach. From the turn that he has one, he rolls once a turn for surrender.</text>
    <require on="bombard summon" message="{mover} is not besieging {hex}.">is_besieged_by(hex, mover)</require>
    <require on="bombard" message="{hex} has had its breach roll this turn.">not hex.bombarded</require>
    <require on="bombard" message="{hex} is already breached.">not hex.breached</require>
    <require on="summon" message="{hex} has not been breached.">hex.breached</require>
    <require on="summon" message="{hex} has had its surrender roll this turn.">not hex.summoned</require>
  </rule>

  <rule id="fortress-walls" cite="B8.3">
    <text>A fortress is harder to take than a fort.</text>
    <modify value="siege-modifier" op="add">terrain_effect(hex, "siege")</modify>
  </rule>

  <rule id="siege-length" cite="B8.4" covers="FRE-71">
    <text>
      Each turn of a siege makes a breach likelier. When the last besieger leaves, the siege is over and its turns and breach
      are lost.
    </text>
    <then on="end-phase" during="prussia-combat coalition-combat" each="hex in sieges_by(mover)"
          when="value('siege-goes-on', hex)">
      hex.siege_turns = hex.siege_turns + 1
    </then>
    <then on="hex-changed" when="is_besieged(hex)">
      hex.besiegers = filter(hex.besiegers, function(leader) return leader.at == hex and leader.side ~= hex.owner end)
      if not is_besieged(hex) then end_siege(hex) end
    </then>
  </rule>

  <rule id="parole" cite="B8.5">
    <text>A leader who was granted honors of war may return, once his parole is over, at a home place free of enemies.</text>
    <require on="return" message="{leader} is not on parole.">leader.at.id == "paroled"</require>
    <require on="return" when="leader.at.id == 'paroled'" message="{leader} is on parole until turn {parole_ends(leader)}.">
      game.turn >= parole_ends(leader)
    </require>
    <require on="return" message="{hex} is not a home place of {mover} that is free of enemies.">
      is_home(hex, mover) and not has_army(hex, enemy_of(mover))
    </require>
  </rule>
</part>
