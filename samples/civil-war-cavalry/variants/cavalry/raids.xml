<?xml version="1.0" encoding="UTF-8"?>
<part>
  <setting id="token-fight-mp" name="The MP for beating a place's token" choices="extra same" default="extra"/>

  <rule id="cavalry-interdiction" cite="Cav 3b, 10a" covers="CAV-33 CAV-74">
    <text>
      Cavalry blocks supply only by a check, made when the enemy traces through its hex. On its rating or above, the hex is
      closed for the rest of the turn. A token force has no effect.
    </text>
    <modify value="blocks-supply" op="set" when="unit.sp == 0">false</modify>
    <modify value="threatens-hex" op="set">unit.horse > 0</modify>
    <then on="hex-threatened">
      local enemy = enemy_of(unit.side)
      if initiative_check(unit) >= 0 then enemy.closed_hexes = joined(enemy.closed_hexes, { unit.at }) end
    </then>
  </rule>

  <rule id="cavalry-and-depots" cite="Cav 10b-c" covers="CAV-04 CAV-75 CAV-77">
    <text>Cavalry never converts a depot. It destroys one by beating it as a token force, and lives off it for the turn.</text>
    <require on="burn-depot" message="{unit} has to attack the depot to destroy it.">not is_pure_cavalry(unit)</require>
    <require on="convert" when="what == 'depot'" message="{unit} is cavalry, and cannot convert a depot.">
      not is_pure_cavalry(unit)
    </require>
    <then on="depot-taken" each="member in Leaders.force(unit)" when="is_mounted(Leaders.force(unit))">member.fed = true</then>
  </rule>

  <rule id="cavalry-conversion" cite="Cav 3b, 11a" covers="CAV-33 CAV-78 CAV-79">
    <text>Cavalry converts places for 1 MP, but never in enemy territory. A token force converts no railroad.</text>
    <require on="convert" when="is_pure_cavalry(unit) and what ~= 'depot'"
             message="{unit} is cavalry, and {unit.at} is enemy territory.">
      territory_of(unit.at) ~= enemy_of(mover)
    </require>
    <require on="convert" when="what == 'rail'" message="The token force of {unit} cannot convert a railroad.">
      not unit.cadre
    </require>
  </rule>

  <rule id="cavalry-against-tokens" cite="Cav 11b" covers="CAV-80">
    <text>Cavalry pays 1 more MP to fight the token that holds a city or stockade.</text>
    <modify value="attack-cost" op="add"
            when="is_purely_mounted(Leaders.force(unit)) and any(defenders_against(unit), holds_a_place)">
      1
    </modify>
    <then on="fought" when="is_pure_cavalry(unit) and inflicted">game.beat_token = true</then>
    <modify value="conversion-cost" op="set" when="setting('token-fight-mp') == 'same' and game.beat_token and what ~= 'rail'">
      0
    </modify>
  </rule>

  <rule id="cadre-against-marker" cite="Cav 3e" covers="CAV-37">
    <text>
      If token cavalry and the control marker that it attacks destroy each other, a city in its own territory is regained and
      one in a border state turns neutral.
    </text>
    <then on="fought" when="is_only_cadres(Leaders.force(unit)) and suffered and inflicted">
      if token_at(unit.at, "control", enemy_of(unit.side)) then unit.at.owner = territory_of(unit.at) end
    </then>
  </rule>
</part>
