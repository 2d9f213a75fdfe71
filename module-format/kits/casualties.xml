<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="casualties" version="1" name="Casualties" family="Tactical battles">
    <about>What the losses of the kits Fire and Melee come off, and what the letters on their charts mean.</about>

    <option id="men" name="Losses come off" type="factor">
      <text>
        The figure that counts a unit's men. It is eliminated when none is left, and only then do other kits count a loss. Without one, losses are steps, as the kit Units counts them.
      </text>
    </option>

    <option id="guns" name="Guns" type="factor" if="men">
      <text>The figure that counts a battery's guns. It keeps only those that it can man.</text>
    </option>

    <option id="crew" name="Men to a gun" type="integer" required="true" min="1" if="guns"/>
    <option id="score" name="Enemy men lost for each victory point" type="integer" min="1" if="men"/>

    <table id="result" name="Result" key="key">
      <text>A cell may be a number of losses, a key, or a number and then a key, such as 2, M or 1M. A dash is no effect.</text>
      <option id="key" name="Key" type="text" required="true"/>
      <option id="losses" name="Losses" type="integer" min="1"/>
      <option id="eliminates" name="It eliminates" type="boolean"/>
      <option id="disrupts" name="It disrupts" type="boolean"/>
      <option id="check" name="It calls for a morale check" type="boolean"/>
      <option id="beaten" name="It loses a melee" type="boolean"/>
    </table>

    <property of="side" id="men_lost" name="Men lost" type="integer" if="men"/>

    <script file="casualties.lua"/>
    <script file="casualty-charts.lua"/>

    <event id="men-lost" params="unit men"/>

    <rule id="casualties.men" name="Casualties" if="men">
      <text>
        Losses come off a unit's $men, and it is eliminated when none is left.| It keeps one of its $guns for every $crew men or part of that.
      </text>
    </rule>

    <rule id="casualties.score" name="Points for casualties" if="score">
      <text>A side scores a victory point for every $score men that the enemy has lost.</text>
      <then on="men-lost">Casualties.score(unit.side, men)</then>
    </rule>

    <rule id="casualties.result" name="Result" for="result">
      <text>
        One result is $key.| It costs $losses.| It eliminates$eliminates.| It disrupts$disrupts.| It calls for a morale check$check.| A side that gets it in a melee is beaten$beaten.
      </text>
    </rule>
  </kit>
</part>
