<?xml version="1.0" encoding="UTF-8"?>
<part>
  <use kit="morale" version="1" cite="B7.2">
    <set rating="quality" grades="quality" over="routs" equal="disrupts" chain="true" shun="true"
         rally-phases="usa-move csa-move" command-phases="usa-move csa-move" leaders="rank=brigade,army" leader-rating="rating"
         radius="2" formation="brigade" commanders="rank=army" commander-radius="4" commander-bonus="1" checks-first="true"/>
    <modifier id="leader" cite="B7.3" add="1">
      <text>A leader in the hex raises morale.</text>
      <where near="rank=brigade,army"/>
    </modifier>
    <modifier id="disrupted" cite="B7.5" add="-1" on="check">
      <text>A disrupted unit is likelier to rout.</text>
      <where has="disrupted"/>
    </modifier>
    <wording rule="morale.shun" cite="B7.6"/>
    <wording rule="morale.rally" cite="B2.1"/>
    <wording rule="morale.command" cite="B2.1"/>
    <wording rule="morale.first" cite="B2.1"/>
    <wording rule="morale.commander" cite="B2.2"/>
  </use>

  <use kit="leader-casualties" version="1" cite="B7.1">
    <set leaders="rank=brigade,army" chart="leader-fate" faces="10" fire="25"/>
    <wording rule="leader-casualties.left" cite="B6.4"/>
  </use>

  <rule id="rout-spreads" cite="Rout Limiting (the default rule)" covers="CWB-10">
    <text>
      When a unit routs, its friends in the same and neighbouring hexes check too, and so on from each that fails. No unit
      checks twice in one chain.
    </text>
    <modify value="panic-range" op="set">1</modify>
  </rule>

  <rule id="fatigue-morale" cite="B7.4">
    <text>Medium or High Fatigue lowers morale.</text>
    <modify value="morale" op="add" when="fatigue_band(unit) ~= 'low'">chart("fatigue"):lookup(unit.fatigue, "morale")</modify>
  </rule>
</part>
