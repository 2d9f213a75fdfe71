<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="melee-results" name="Optional Melee Results">
    <needs values="melee-draws">How many results of a melee are averaged.</needs>

    <rule id="averaged-melee" cite="Optional Melee Results" covers="CWB-02">
      <text>Each side's melee losses are the mean of two results: two dice for the attacker's, then two for the defender's.</text>
      <modify value="melee-draws" op="set">2</modify>
    </rule>
  </variant>

  <variant id="quality-melee" name="Quality Melee Modifiers">
    <needs values="melee-modifier" functions="is_elite is_raw">
      A percentage modifier of melee, and units with a quality from A to F.
    </needs>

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
    <needs values="defensive-fire-share">The share of its fire that a defender gives before a melee.</needs>

    <rule id="full-defensive-fire" cite="Full Melee Defensive Fire" covers="CWB-30">
      <text>Fire at melee attackers is not halved.</text>
      <modify value="defensive-fire-share" op="set">1</modify>
    </rule>
  </variant>

  <variant id="partial-retreats" name="Partial Retreats">
    <needs values="may-retreat-in-part">A retreat after a lost melee that must find room.</needs>

    <rule id="partial-retreat" cite="Partial Retreats" covers="CWB-27">
      <text>If the retreat hex cannot take the whole stack, the owner may send units that fit. The rest are eliminated.</text>
      <modify value="may-retreat-in-part" op="set">true</modify>
    </rule>
  </variant>

  <variant id="artillery-capture" name="Artillery Capture">
    <about>The source only points to the game's manual, so the procedure is invented.</about>

    <needs properties="men_lost routed fixed" events="unit-overrun" rules="melee.overrun">
      A rule by which a battery is lost when its hex is carried.
    </needs>

    <rule id="guns-captured" replaces="melee.overrun" cite="Artillery Capture" covers="CWB-33">
      <text>An overrun battery changes sides where it stands, disrupted. Its old side counts it as lost.</text>
      <then on="unit-overrun">
        unit.side.men_lost = unit.side.men_lost + unit.men
        unit.side = Units.opponent(unit.side)
        unit.routed, unit.fixed = false, false
      </then>
    </rule>
  </variant>

  <variant id="leader-points" name="Victory Points for Leader Casualties">
    <needs events="leader-lost" values="victory-points">Leader casualties, and victory by points.</needs>

    <needs charts="leader-points" rows="brigade army" columns="wounded killed captured">
      The points for a leader of each rank, by his fate.
    </needs>

    <property of="side" id="leader_points" type="integer"/>

    <rule id="leader-points" cite="Victory Points for Leader Casualties" covers="CWB-09">
      <text>Each enemy leader who is killed, wounded or captured scores by his rank and fate.</text>
      <then on="leader-lost">
        local enemy = Units.opponent(leader.side)
        enemy.leader_points = enemy.leader_points + chart("leader-points"):lookup(leader.rank, fate)
      </then>
      <modify value="victory-points" op="add">army.leader_points</modify>
    </rule>
  </variant>
</part>
