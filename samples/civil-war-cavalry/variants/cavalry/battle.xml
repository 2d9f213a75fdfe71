<?xml version="1.0" encoding="UTF-8"?>
<part>
  <setting id="token-against-cavalry" name="A token's strength against cavalry" choices="quarter half" default="quarter">
    <text>The source calls 1 1/2 SP against a token 3 to 1, which holds only if the token is worth a half.</text>
  </setting>

  <value id="cavalry-worth" params="unit">0.5</value>
  <value id="cavalry-strength" params="force foes">0</value>
  <value id="cover-modifier" params="unit victors" says="the modifier of {unit} for covering the retreat is {value}">0</value>

  <action id="cover" name="Cover the retreat" during="decision" weight="2" usually="never"
          says="{unit} cover(s) the retreat[ to {to}]">
    <text>Follows the normal retreat. Name the further hex for the main force, or leave it out to stay.</text>
    <param id="unit" type="piece" owner="mover" kind="leader" among="filter(game.retreated, is_cavalry_force)"/>
    <param id="to" type="space" optional="true" among="unit.at:neighbors()"/>
  </action>

  <rule id="cavalry-strength" cite="Cav 1b, 9" covers="CAV-18 CAV-73">
    <text>A cavalry SP is half a standard SP, and keeps its fraction against tokens and other cavalry.</text>
    <modify value="cavalry-strength" op="add">
      sum(force, function(unit) return unit.horse * value("cavalry-worth", unit) end)
    </modify>
    <modify value="battle-strength" op="add" when="any(force, has_horse)">value("cavalry-strength", force, foes)</modify>
    <modify value="strength" op="multiply"
            when="setting('token-against-cavalry') == 'half' and is_token(unit) and any(foes, has_horse) and is_mounted(foes)">
      2
    </modify>
  </rule>

  <rule id="cavalry-fractions" cite="Cav 9" covers="CAV-72">
    <text>Beside or against a main force, a side's cavalry drops its fraction.</text>
    <modify value="cavalry-strength" op="at-most" when="any(joined(force, foes), is_main_force)">
      math.floor(sum(force, function(unit) return unit.horse * value("cavalry-worth", unit) end))
    </modify>
  </rule>

  <rule id="cavalry-leadership" cite="Cav 3c" covers="CAV-35">
    <text>
      Cavalry on its own fights with its leader's tactical rating. An army may use the rating of its cavalry, even a token
      force, in battle and to react; but the token adds no strength.
    </text>
    <modify value="battle-modifier" op="add" when="commander_of(force) and is_pure_cavalry(commander_of(force))">
      commander_of(force).tactical
    </modify>
    <modify value="battle-modifier" op="add" when="any(force, is_army)">
      math.max(0, best_tactical(filter(force, is_cavalry_force)))
    </modify>
    <modify value="reaction-modifier" op="add">
      math.max(0, best_tactical(filter(Leaders.force(general), is_cavalry_force)))
    </modify>
    <modify value="strength" op="at-most" when="unit.cadre and any(force, is_army)">0</modify>
  </rule>

  <rule id="cavalry-against-works" cite="Cav 11c" covers="CAV-81">
    <text>Cavalry that attacks a fort or fortress loses one more column.</text>
    <modify value="battle-shift" op="add" when="who == game.attacker and is_mounted(force) and works_at(field, enemy_of(who))">
      -1
    </modify>
  </rule>

  <rule id="armies-against-works" cite="Cav 11d" covers="CAV-82">
    <text>A main force that attacks a fort or fortress counts none of its cavalry.</text>
    <modify value="cavalry-strength" op="at-most"
            when="force[1].side == mover and any(force, is_main_force) and works_at(foes[1].at, foes[1].side)">
      0
    </modify>
  </rule>

  <rule id="covering" cite="Cav 8, 8a-c" covers="CAV-66 CAV-67 CAV-68 CAV-69">
    <text>
      Cavalry that retreats with an army, or with a general of 2 or 3 stars, may cover it by an initiative check. On the
      rating or above, it stays behind and the main force may go a hex further. On the rating or below, its leader makes a
      loss check.
    </text>
    <then on="fell-back" when="any(force, function(unit) return may_cover(unit, force) end)">
      offer(who, "cover", { force = force, victors = enemy_of(who).combatants })
    </then>
    <require on="cover" when="asked" message="{unit} is not cavalry of the retreating force.">
      contains(asked.force, unit) and is_cavalry_force(unit)
    </require>
    <require on="cover" when="asked and to" message="{to} is not an open hex next to {asked.force[1].at}.">
      contains(open_hexes(asked.force), to)
    </require>
    <then on="cover" when="asked">
      local margin = initiative_check(unit, value("cover-modifier", unit, asked.victors))
      if margin >= 0 then unit.attached_to = nil end
      if margin >= 0 and to then Leaders.relocate(wargame.without(asked.force, { unit }), to) end
      if 0 >= margin then Leaders.survives(unit) end
    </then>
  </rule>

  <rule id="cover-modifiers" cite="Cav 8d-e" covers="CAV-70 CAV-71">
    <text>The check is at -1 against a force with cavalry, and at -1 if demoralized before this battle.</text>
    <modify value="cover-modifier" op="add" when="any(victors, is_cavalry_force)">-1</modify>
    <modify value="cover-modifier" op="add" when="unit.demoralized">-1</modify>
  </rule>
</part>
