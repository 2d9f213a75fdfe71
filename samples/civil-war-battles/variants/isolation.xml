<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="isolation" name="Isolation Rules">
    <needs regions="usa-supply csa-supply">Each side's supply hexes, such as where its roads leave the map.</needs>

    <needs values="unit-melee-strength commander-bonus">
      A unit's strength in melee, and a commander's help to a command check.
    </needs>

    <needs properties="artillery_supply" events="volley" values="fire-value ammunition-cost may-fire" functions="is_battery">
      Batteries whose fire draws on their side's artillery supply.
    </needs>

    <needs charts="parameters" rows="ammo-risk low-ammo-share">
      The highest roll of a die on which Isolated guns run short, and the share of its fire that a Low battery keeps.
    </needs>

    <use kit="supply" version="1" cite="Isolation Rules">
      <set phases="usa-move csa-move"/>
      <source id="usa" side="usa" places="usa-supply"/>
      <source id="csa" side="csa" places="csa-supply"/>
    </use>

    <property of="piece" id="ammunition" type="choice" choices="normal low out"/>

    <rule id="isolation" cite="Isolation Rules">
      <text>
        As its side's movement phase starts, a piece is Isolated unless a path free of enemy units and zones of control leads
        from it to one of its side's supply hexes.
      </text>
      <!-- The kit has traced for the units, and calls an Isolated piece unsupplied. -->
      <then on="phase-start" during="usa-move csa-move">
        Supply.trace(game.side, pieces { side = game.side, kind = "leader" })
      </then>
    </rule>

    <rule id="isolated-defence" cite="Isolation Rules" covers="CWB-20">
      <text>An Isolated unit defends in melee with a quarter of its strength.</text>
      <modify value="unit-melee-strength" op="multiply" when="role == 'defender' and unit.unsupplied">1 / 4</modify>
    </rule>

    <rule id="isolated-leader" cite="Isolation Rules" covers="CWB-21">
      <text>An Isolated leader's commander does not help his command check.</text>
      <modify value="commander-bonus" op="set" when="leader.unsupplied">0</modify>
    </rule>

    <rule id="isolated-guns" cite="Isolation Rules" covers="CWB-22">
      <text>
        An Isolated battery fires from its own chests, and rolls one more die each time. At or under the ammunition risk it
        drops to Low, which weakens its fire, or from Low to Out, which ends it.
      </text>
      <modify value="ammunition-cost" op="multiply" when="unit.unsupplied">0</modify>
      <then on="volley" when="is_battery(unit) and unit.unsupplied">
        if figure("ammo-risk") >= roll(6) then unit.ammunition = unit.ammunition == "normal" and "low" or "out" end
        result("ammunition", unit.ammunition)
      </then>
      <modify value="fire-value" op="multiply" when="unit.ammunition == 'low'">figure("low-ammo-share")</modify>
      <modify value="may-fire" op="set" when="unit.ammunition == 'out'">false</modify>
      <require on="fire" message="{unit} is out of ammunition.">unit.ammunition ~= "out"</require>
    </rule>

    <rule id="resupply" cite="Isolation Rules" covers="CWB-23 CWB-24">
      <text>A battery that is no longer Isolated refills its chests, unless its side's artillery supply is 0.</text>
      <then on="phase-start" during="usa-move csa-move" each="unit in Units.of(game.side)"
            when="not unit.unsupplied and unit.side.artillery_supply > 0">
        unit.ammunition = "normal"
      </then>
    </rule>
  </variant>
</part>
