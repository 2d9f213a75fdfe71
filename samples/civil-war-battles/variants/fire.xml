<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="fire-results" name="Optional Fire Results">
    <rule id="averaged-fire" cite="Optional Fire Results" covers="CWB-01">
      <text>Fire rolls two dice, and inflicts the mean of the two results.</text>
      <modify value="fire-draws" op="set">2</modify>
    </rule>
  </variant>

  <variant id="quality-fire" name="Quality Fire Modifiers">
    <rule id="quality-fire" cite="Quality Fire Modifiers" covers="CWB-03 CWB-04 CWB-05">
      <text>Infantry and cavalry fire 10% better at quality A or B, and 10% worse at E or F.</text>
      <modify value="fire-modifier" op="add" when="is_elite(unit) and not is_battery(unit)">10</modify>
      <modify value="fire-modifier" op="add" when="is_raw(unit) and not is_battery(unit)">-10</modify>
    </rule>
  </variant>

  <variant id="density" name="Density Fire Modifier">
    <rule id="density" cite="Density Fire Modifier" covers="CWB-12">
      <text>
        Fire grows with the men in the target hex, from its usual value at two thirds of the stacking limit to 150% at the
        limit.
      </text>
      <modify value="fire-value" op="multiply" when="3 * men_with({ target }, target.at) > 2 * figure('stacking-limit')">
        1.5 * math.min(1, show("men in the hex", men_with({ target }, target.at)) / figure("stacking-limit"))
      </modify>
    </rule>
  </variant>

  <variant id="ammo-by-cannon" name="Artillery Ammo by Cannon">
    <rule id="ammo-by-cannon" cite="Artillery Ammo by Cannon" covers="CWB-37">
      <text>Artillery supply is counted in rounds for one gun, and a battery uses one for each gun that it has.</text>
      <modify value="opening-supply" op="set">army.gun_rounds</modify>
      <modify value="ammunition-cost" op="set">unit.guns</modify>
    </rule>
  </variant>

  <variant id="proportional-fire" name="Proportional Opportunity Fire">
    <rule id="proportional-chance" cite="Proportional Opportunity Fire" covers="CWB-38">
      <text>The chance that fire draws opportunity fire is in proportion to the men in the firer's hex.</text>
      <modify value="opportunity-chance" op="set" when="cause == 'fire'">
        figure("opportunity-chance") * show("men in the hex", men_with({ target }, target.at)) / figure("opportunity-stack")
      </modify>
      <modify value="opportunity-chance" op="at-most">100</modify>
    </rule>
  </variant>
</part>
