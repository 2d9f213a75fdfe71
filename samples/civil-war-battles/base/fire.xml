<?xml version="1.0" encoding="UTF-8"?>
<part>
  <use kit="casualties" version="1" cite="B4.1">
    <set men="men" guns="guns" crew="25"/>
  </use>

  <use kit="fire" version="1" cite="B4.1">
    <set phases="usa-move csa-move" stays="usa-move csa-move" ranges="weapons" chart="casualties" by="percent" column="fire"
         faces="10" shock="25" pool="artillery_supply" opportunity="move fire" opportunity-range="2" reaction="automatic"
         chance="40"/>
    <weapon id="guns" cite="B4.2" strength="guns" column="gun" rounds="1"><where has="arm=artillery"/></weapon>
    <weapon id="muskets" cite="B4.2" strength="men" column="man"/>
    <ban id="routed"><text>A routed unit does not fire.</text><where has="routed"/></ban>
    <ban id="formation">
      <text>A unit does not fire while it is mounted or limbered.</text>
      <where has="formation=mounted,limbered"/>
    </ban>
    <modifier id="cover" cite="B4.5" percent="-25"><where who="defender" in="woods"/></modifier>
    <modifier id="disruption" cite="B4.7" times="x1/2"><where has="disrupted"/></modifier>
    <wording rule="fire.range" cite="B4.2"/>
    <wording rule="fire.arc" cite="B4.3">
      A unit fires only ahead: into hexes that a step forward would bring no further off.
    </wording>
    <wording rule="fire.sight" cite="B4.4"/>
    <wording rule="fire.stock" cite="B4.8">Each time a battery fires, it uses one round of its side's artillery supply.</wording>
    <wording rule="fire.opportunity" cite="B4.9"/>
    <wording rule="fire.halt" cite="B4.9"/>
    <wording rule="fire.reaction" cite="B4.9"/>
    <wording rule="fire.shock" cite="B7.2"/>
  </use>

  <value id="opening-supply" params="army">army.battery_rounds</value>

  <rule id="field-of-fire" cite="B4.3">
    <text>A unit fires and attacks only ahead: into hexes that a step forward would bring no further off.</text>
    <modify value="in-field-of-fire" op="set">is_ahead(unit, hex)</modify>
    <require on="melee" each="unit in attackers" message="{unit} faces {unit.facing}, and {hex} is not ahead of it.">
      is_ahead(unit, hex)
    </require>
  </rule>

  <rule id="enfilade" cite="B4.6">
    <text>Fire from outside the target's own field of fire is deadlier.</text>
    <modify value="fire-modifier" op="add" when="not is_ahead(target, unit.at)">figure("enfilade-fire")</modify>
  </rule>

  <rule id="artillery-supply" cite="B4.8">
    <text>The scenario gives each side its opening artillery supply.</text>
    <then on="game-start" each="army in sides()">army.artillery_supply = value("opening-supply", army)</then>
  </rule>
</part>
