<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="melee-results" name="Optional Melee Results">
    <rule id="averaged-melee" cite="Optional Melee Results" covers="CWB-02">
      <text>Each side's melee losses are the mean of two results: two dice for the attacker's, then two for the defender's.</text>
      <modify value="melee-draws" op="set">2</modify>
    </rule>
  </variant>

  <variant id="quality-melee" name="Quality Melee Modifiers">
    <rule id="elite-melee" cite="Quality Melee Modifiers" covers="CWB-18">
      <text>A side is 10% stronger in a melee if all its units there are of quality A or B.</text>
      <modify value="melee-modifier" op="add" when="all(units, is_elite)">10</modify>
    </rule>

    <rule id="raw-melee" cite="Quality Melee Modifiers" covers="CWB-19">
      <text>It is 10% weaker if any of them is of quality E or F.</text>
      <modify value="melee-modifier" op="add" when="any(units, is_raw)">-10</modify>
    </rule>
  </variant>

  <variant id="full-defensive-fire" name="Full Melee Defensive Fire">
    <rule id="full-defensive-fire" cite="Full Melee Defensive Fire" covers="CWB-30">
      <text>Fire at melee attackers is not halved.</text>
      <modify value="defensive-fire-share" op="set">1</modify>
    </rule>
  </variant>

  <variant id="partial-retreats" name="Partial Retreats">
    <rule id="partial-retreat" cite="Partial Retreats" covers="CWB-27">
      <text>If the retreat hex cannot take the whole stack, the owner may send units that fit. The rest are eliminated.</text>
      <modify value="may-retreat-in-part" op="set">true</modify>
    </rule>
  </variant>

  <variant id="artillery-capture" name="Artillery Capture">
    <about>The source only points to the game's manual, so the procedure is invented.</about>

    <rule id="guns-captured" replaces="guns-lost" cite="Artillery Capture" covers="CWB-33">
      <text>An overrun battery changes sides where it stands, disrupted. Its old side counts it as lost.</text>
      <then on="battery-overrun">
        battery.side.men_lost = battery.side.men_lost + battery.men
        battery.side = enemy_of(battery.side)
        battery.routed, battery.fixed = false, false
      </then>
    </rule>
  </variant>

  <variant id="leader-points" name="Victory Points for Leader Casualties">
    <property of="side" id="leader_points" type="integer"/>

    <rule id="leader-points" cite="Victory Points for Leader Casualties" covers="CWB-09">
      <text>Each enemy leader who is killed, wounded or captured scores by his rank and fate.</text>
      <then on="leader-lost">
        local enemy = enemy_of(leader.side)
        enemy.leader_points = enemy.leader_points + chart("leader-points"):lookup(leader.rank, fate)
      </then>
      <modify value="victory-points" op="add">army.leader_points</modify>
    </rule>
  </variant>
</part>
