<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="casualties" version="1" name="Casualties" family="Tactical battles">
    <about>
      What the losses of the kits Fire and Melee come off, and what the letters on their charts mean. The kit Combat has its own, in Combat results.
    </about>

    <option id="men" name="Losses come off" type="factor">
      <text>
        The figure that counts a unit's men. It is eliminated when none is left, and only then do other kits count a loss. Without one, losses are steps, as the kit Units counts them.
      </text>
    </option>

    <option id="guns" name="Guns" type="factor" if="men">
      <text>The figure that counts a battery's guns. It keeps only those that it can man.</text>
    </option>

    <option id="crew" name="Men to a gun" type="integer" required="true" min="1" if="guns"/>

    <option id="score" name="Enemy men lost for each victory point" type="integer" min="1" if="men">
      <text>Only those lost to Fire and Melee count.</text>
    </option>

    <table id="result" name="Result" key="key">
      <text>A cell may be a number of losses, a key, or a number and then a key, such as 2, M or 1M. A dash is no effect.</text>
      <option id="key" name="Key" type="text" required="true"/>
      <option id="losses" name="Losses" type="integer" min="1"/>
      <option id="eliminates" name="It eliminates" type="boolean"/>
      <option id="disrupts" name="It disrupts" type="boolean"/>
      <option id="check" name="It calls for a morale check" type="boolean">
        <text>That is besides any check that the kit Morale asks for a lost step.</text>
      </option>
      <option id="morale" name="With morale changed by" type="integer" if="check">
        <text>Such as -1 for a check that adds 1 to the roll.</text>
      </option>
      <option id="beaten" name="It loses a melee" type="boolean"/>
    </table>

    <property of="side" id="men_lost" name="Men lost" type="integer" if="men"/>

    <script file="casualties.lua"/>
    <script file="casualty-charts.lua"/>

    <event id="men-lost" params="unit men"/>
    <event id="shaken-by" params="units change"/>

    <rule id="casualties.order" name="Who takes the losses">
      <text>
        Of several units, the largest takes the losses, and passes on any that it cannot. Of equals it is the first attacker named, or the first defender by id. Leaders come last.
      </text>
    </rule>

    <rule id="casualties.shock" name="Checks with changed morale" if="result.morale">
      <text>A result that changes morale does so only for the check that it calls for.</text>
      <then on="shaken-by">Morale.shake(units, change)</then>
    </rule>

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
        One result is $key.| It costs $losses.| It eliminates$eliminates.| It disrupts$disrupts.| It calls for a morale check$check.| For that, morale changes by $morale.| A side that gets it in a melee is beaten$beaten.
      </text>
    </rule>
  </kit>
</part>
