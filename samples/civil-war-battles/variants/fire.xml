<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="fire-results" name="Optional Fire Results">
    <needs values="fire-draws">How many results of fire are averaged.</needs>

    <rule id="averaged-fire" cite="Optional Fire Results" covers="CWB-01">
      <text>Fire rolls two dice, and inflicts the mean of the two results.</text>
      <modify value="fire-draws" op="set">2</modify>
    </rule>
  </variant>

  <variant id="quality-fire" name="Quality Fire Modifiers">
    <needs values="fire-modifier" functions="is_elite is_raw is_battery">
      A percentage modifier of fire, and units with a quality from A to F.
    </needs>

    <rule id="quality-fire" cite="Quality Fire Modifiers" covers="CWB-03 CWB-04 CWB-05">
      <text>Infantry and cavalry fire 10% better at quality A or B, and 10% worse at E or F.</text>
      <modify value="fire-modifier" op="add" when="is_elite(unit) and not is_battery(unit)">10</modify>
      <modify value="fire-modifier" op="add" when="is_raw(unit) and not is_battery(unit)">-10</modify>
    </rule>
  </variant>

  <variant id="density" name="Density Fire Modifier">
    <needs values="fire-value stacking-limit" functions="men_of">A fire value, and a stacking limit in men.</needs>

    <rule id="density" cite="Density Fire Modifier" covers="CWB-12">
      <text>
        Fire grows with the men in the target hex, from its usual value at two thirds of the stacking limit to 150% at the
        limit.
      </text>
      <modify value="fire-value" op="multiply"
              when="3 * wargame.stacked(target.at, target.side, men_of) > 2 * value('stacking-limit', target, target.at)">
        1.5 * math.min(1, show("men in the hex", wargame.stacked(target.at, target.side, men_of)) / value("stacking-limit", target, target.at))
      </modify>
    </rule>
  </variant>

  <variant id="ammo-by-cannon" name="Artillery Ammo by Cannon">
    <needs values="opening-supply ammunition-cost">An artillery supply that each battery's fire draws on.</needs>
    <needs properties="gun_rounds" of="side">The opening supply of each side, in rounds for one gun.</needs>

    <rule id="ammo-by-cannon" cite="Artillery Ammo by Cannon" covers="CWB-37">
      <text>Artillery supply is counted in rounds for one gun, and a battery uses one for each gun that it has.</text>
      <modify value="opening-supply" op="set">army.gun_rounds</modify>
      <modify value="ammunition-cost" op="set">unit.guns</modify>
    </rule>
  </variant>

  <variant id="proportional-fire" name="Proportional Opportunity Fire">
    <needs values="opportunity-chance" functions="men_of">A percentage chance of opportunity fire.</needs>
    <needs charts="parameters" rows="opportunity-stack">The men in a stack whose fire draws just the usual chance.</needs>

    <rule id="proportional-chance" cite="Proportional Opportunity Fire" covers="CWB-38">
      <text>The chance that fire draws opportunity fire is in proportion to the men in the firer's hex.</text>
      <modify value="opportunity-chance" op="multiply" when="cause == 'fire'">
        show("men in the hex", wargame.stacked(target.at, target.side, men_of)) / figure("opportunity-stack")
      </modify>
      <modify value="opportunity-chance" op="at-most">100</modify>
    </rule>
  </variant>
</part>
