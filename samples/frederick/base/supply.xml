<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- The Coalition suffers attrition first, as it has just played. -->
  <use kit="depots" version="1" cite="B9">
    <set range="1" home="true" phases="supply" first="coalition"/>
    <set chart="muster" column="supply-points" draw-phases="coalition-muster prussia-muster" carried="3"/>
    <wording rule="depots.range" cite="B9.1"/>
    <wording rule="depots.home" cite="B9.2"/>
    <wording rule="depots.blockade" cite="B9.3"/>
    <wording rule="depots.attrition" cite="B9.4">Unsupplied leaders lose SP in the supply phase.</wording>
    <wording rule="depots.loss" cite="B9.4"/>
    <wording rule="depots.drawing" cite="B9.7"/>
    <wording rule="depots.points" cite="B9.8">
      A leader's supply points supply his side in his hex. One is spent in each supply phase out of range of a depot.
    </wording>
  </use>

  <!-- Settled as a battle starts, and kept to its end. -->
  <property of="side" id="has_battle_supply" type="boolean" reset="phase"/>

  <value id="battle-supply" params="who hex" says="{who} (has|have) battle supply at {hex}">false</value>

  <rule id="battle-supply" cite="B9.5">
    <text>A side that has battle supply when a battle starts moves each battle roll in its own favour.</text>
    <then on="battle-start" each="who in sides()">who.has_battle_supply = value("battle-supply", who, hex)</then>
    <modify value="battle-modifier" op="add" when="game.attacker.has_battle_supply">figure("battle-supply")</modify>
    <modify value="battle-modifier" op="add" when="defender().has_battle_supply">-figure("battle-supply")</modify>
  </rule>

  <!-- The kit would ask for this roll before the one for replacements. -->
  <rule id="supply-roll" replaces="depots.roll" cite="B9.6">
    <text>Each side rolls for supply points once a turn.</text>
    <then on="phase-start" during="coalition-muster prussia-muster">decide(game.side, "roll-supply")</then>
  </rule>

  <!-- This follows battle-supply, so that a point does its work before it is spent. -->
  <rule id="supply-points" cite="B9.8">
    <text>A leader's supply points give his side battle supply in his hex. One is spent in each battle.</text>
    <modify value="battle-supply" op="set" when="Depots.quartermaster(hex, who)">true</modify>
    <then on="battle-start" each="who in sides()" when="Depots.quartermaster(hex, who)">
      local leader = Depots.quartermaster(hex, who)
      leader.supply_points = leader.supply_points - 1
    </then>
  </rule>
</part>
