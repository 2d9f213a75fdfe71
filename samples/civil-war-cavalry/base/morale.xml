<?xml version="1.0" encoding="UTF-8"?>
<part>
  <use kit="demoralization" version="1" cite="B6.1">
    <set battles="true" spreads="true" rally-phases="usa-pulse csa-pulse" cost="1" supplied="true"/>
    <immune id="no-troops"><where has="sp=0 horse=0"/><where not="true" has="cadre"/></immune>
    <wording rule="demoralization.spread" cite="B6.2">
      When a move ends with demoralized and steady troops in one hex, all are demoralized.
    </wording>
    <wording rule="demoralization.rally" cite="B6.3">A demoralized force in supply rallies for 1 CP.</wording>
  </use>

  <rule id="demoralization" cite="B6.1, Cav 5" covers="CAV-42">
    <text>
      A demoralized force may not attack, whoever leads it, and demoralized cavalry takes no part in its general's attack.
    </text>
    <require on="attack" when="not asked" message="The force of {unit} is demoralized, and may not attack.">
      not is_too_shaken(column_to_attack(unit))
    </require>
    <require on="move" each="step" when="unit.demoralized" message="{unit} is demoralized, and may not enter {to}.">
      not holds_enemy_force(to, mover)
    </require>
    <require on="move" when="not (unit.sp > 0 or unit.horse > 0 or unit.cadre or unit.demoralized)"
             message="The cavalry with {unit} is demoralized, and may not attack.">
      not (meets_enemy(path, mover) and is_too_shaken(column_along(unit, path)))
    </require>
  </rule>
</part>
