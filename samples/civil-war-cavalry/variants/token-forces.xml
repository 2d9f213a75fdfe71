<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="token-forces" name="Token Forces" default="true">
    <about>Markers, works, Indians and Rangers defend themselves with a quarter of a strength point.</about>

    <needs events="before-battle hit" values="defends may-attach may-attack">
      The steps of a battle in the standard rules, in which tokens now take part.
    </needs>

    <needs functions="is_irregular is_major is_token lose_cavalry on_map">
      The scripts in scripts/ define these. Keep them if you rewrite the standard rules.
    </needs>

    <setting id="several-tokens" name="Several tokens in a hex" choices="add one" default="add"/>

    <property of="token" id="willing" type="boolean"/>

    <value id="token-counts" params="unit force foes" says="{unit} count(s) against {foes}">true</value>

    <rule id="token-strength" cite="Tokens 1-7" covers="CAV-05 CAV-38">
      <text>Depots, control markers, stockades, forts, fortresses, Indians and Texas Rangers each fight as 1/4 SP.</text>
      <modify value="defends" op="set" when="unit.kind == 'token'">true</modify>
      <modify value="strength" op="add" when="is_token(unit) and value('token-counts', unit, force, foes)">0.25</modify>
      <modify value="token-counts" op="set" when="setting('several-tokens') == 'one' and not Leaders.is_attached(unit)">
        unit == find(force, is_token)
      </modify>
    </rule>

    <rule id="leaderless-attacks" cite="Tokens a" covers="CAV-06">
      <text>Leaderless SP may attack token forces, in their own territory only.</text>
      <modify value="may-attack" op="set" when="unit.kind == 'infantry' and territory_of(hex) == unit.side">
        all(wargame.enemies(hex, unit.side, has_troops), is_token)
      </modify>
    </rule>

    <rule id="tokens-eliminated" cite="Tokens b, e" covers="CAV-07 CAV-10 CAV-38">
      <text>Any result against its side eliminates a token force.</text>
      <then on="hit">
        for _, token in ipairs(filter(on_map(force), is_token)) do
          if token.cadre then lose_cavalry(token, 1) else token:remove() end
        end
      </then>
    </rule>

    <rule id="civilized-indians" cite="Tokens c" covers="CAV-08">
      <text>Civilized Indians may serve under a Confederate general.</text>
      <modify value="may-attach" op="set" when="unit.sort == 'civilized'">general.side.id == "csa"</modify>
    </rule>

    <rule id="irregulars" cite="Tokens d" covers="CAV-09">
      <text>Indians and Rangers may attack on their own.</text>
      <modify value="may-attack" op="set" when="is_irregular(unit)">true</modify>
    </rule>

    <rule id="major-combat" cite="Tokens e" covers="CAV-10 CAV-11">
      <text>
        Tokens add nothing when both sides have standard SP, except Civilized Indians whose commander first rolls above his
        initiative.
      </text>
      <then on="before-battle" when="is_major(attackers, defenders)">
        for _, force in ipairs { attackers, defenders } do
          local indians = filter(force, function(unit) return unit.sort == "civilized" end)
          local willing = #indians > 0 and commander_of(force) ~= nil and initiative_check(commander_of(force)) > 0
          for _, band in ipairs(indians) do band.willing = willing end
        end
      </then>
      <modify value="token-counts" op="set" when="is_major(force, foes)">unit.sort == "civilized" and unit.willing</modify>
    </rule>

    <rule id="depot-defence" cite="Tokens f, Cav 10b" covers="CAV-12 CAV-76">
      <text>A depot defends only against tokens and cavalry, and only when no SP guard it.</text>
      <modify value="defends" op="set" when="unit.sort == 'depot'">
        not any(attackers, has_infantry) and #wargame.friends(unit.at, unit.side, has_infantry) == 0
      </modify>
      <then on="fought" when="inflicted and any(defenders, function(token) return token.sort == 'depot' end)">
        emit("depot-taken", unit)
      </then>
    </rule>
  </variant>
</part>
