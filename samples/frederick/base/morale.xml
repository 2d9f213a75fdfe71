<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- Low is good. `unit` is the commander, or a garrison counter that has none. -->
  <value id="morale-rating" params="unit">Forces.is_leader(unit) and unit.morale or figure("leaderless-morale")</value>
  <value id="morale-modifier" params="unit">0</value>
  <value id="rally-modifier" params="unit">value("morale-modifier", unit)</value>
  <value id="rallies" params="unit total" says="{unit} rall(ies|y) on a {total}">value("morale-rating", unit) >= total</value>
  <value id="rolls-to-rally" params="unit">true</value>
  <value id="moves-demoralized" params="force">Forces.commander(force).demoralized</value>
  <value id="defends-demoralized" params="force">(Forces.commander(force) or force[1]).demoralized</value>

  <!-- Fires while the unit is still marked as demoralized. -->
  <event id="rallied" params="unit"/>

  <action id="rally" name="Rally" during="decision" usually="always" says="{unit} tr(ies|y) to rally">
    <text>Rolls for a demoralized leader or garrison.</text>
    <!-- A log may claim: roll, and outcome (rallied or demoralized). -->
    <param id="unit" type="piece" owner="mover" kind="leader garrison"/>
    <effect>
      local total = roll(6) + value("rally-modifier", unit)
      local rallied = value("rallies", unit, total)
      result("roll", total)
      result("outcome", rallied and "rallied" or "demoralized")
      if rallied then
        emit("rallied", unit)
        unit.demoralized = false
      end
    </effect>
  </action>

  <rule id="rallying" cite="B2.1">
    <text>As a turn opens, each demoralized leader or garrison on the map rolls, and recovers on its morale rating or less.</text>
    <then on="phase-start" during="morale" each="who in { side('coalition'), side('prussia') }">
      for _, unit in ipairs(Units.of(who)) do
        if unit.demoralized and value("rolls-to-rally", unit) then decide(who, "rally", { unit = unit }) end
      end
    </then>
  </rule>

  <rule id="demoralized-march" cite="B2.2">
    <text>A force whose commander is demoralized marches more slowly.</text>
    <modify value="march-modifier" op="add" when="value('moves-demoralized', force)">figure("demoralized-march")</modify>
  </rule>

  <rule id="demoralized-defence" cite="B2.3">
    <text>A force whose commander is demoralized is easier to attack.</text>
    <modify value="battle-modifier" op="add" when="value('defends-demoralized', engaged(defender()))">
      figure("demoralized-defender")
    </modify>
  </rule>

  <rule id="demoralized-attack" cite="9.11" covers="FRE-26 FRE-27 FRE-30">
    <text>Demoralized troops take no part in an attack, though the rest of their stack may. They can still besiege.</text>
    <require on="attack" each="unit in attackers_in(leader, with)" message="{unit} is demoralized, and cannot attack.">
      not unit.demoralized
    </require>
  </rule>
</part>
