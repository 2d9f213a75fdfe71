<?xml version="1.0" encoding="UTF-8"?>
<part>
  <value id="takes-demoralization" params="unit force" says="{unit} can be demoralized">true</value>
  <value id="spreads-demoralization" params="unit other" says="demoralization spreads from {unit} to {other}">true</value>

  <event id="shaken" params="force"/>

  <action id="rally" name="Rally" during="usa-pulse csa-pulse" says="{unit} rall(ies|y)">
    <param id="unit" type="piece" owner="mover" among="filter(pieces { side = mover }, is_demoralized)"/>
    <effect>
      Activation.pay(mover, 1)
      unit.demoralized, game.orders = false, "finished"
    </effect>
  </action>

  <rule id="demoralization" cite="B6.1, Cav 5" covers="CAV-42">
    <text>
      Any combat result demoralizes the troops that take it. A demoralized force may not attack, whoever leads it, and
      demoralized cavalry takes no part in its general's attack.
    </text>
    <then on="shaken">
      for _, unit in ipairs(filter(on_map(force), has_troops)) do
        if value("takes-demoralization", unit, force) then unit.demoralized = true end
      end
    </then>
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

  <rule id="contagion" cite="B6.2">
    <text>When a move ends with demoralized and steady troops in one hex, all are demoralized.</text>
    <then on="walk-end" when="unit.at">
      for _, shaken in ipairs(wargame.friends(unit.at, unit.side, is_demoralized)) do
        for _, other in ipairs(wargame.friends(unit.at, unit.side, has_troops)) do
          if has_troops(shaken) and value("spreads-demoralization", shaken, other) then other.demoralized = true end
        end
      end
    </then>
  </rule>

  <rule id="rallying" cite="B6.3">
    <text>A demoralized force in supply rallies for 1 CP.</text>
    <require on="rally" message="Rallying takes a demoralized force and 1 CP.">unit.demoralized and mover.cp > 0</require>
    <require on="rally" message="{unit} has no open supply line from {unit.at}.">is_supplied(unit)</require>
  </rule>
</part>
