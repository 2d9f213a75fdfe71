<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="supply" version="1" name="Supply" family="Hex and counter" needs="movement">
    <about>
      A unit that cannot trace a line to a source is unsupplied. No line passes an enemy, or terrain that is prohibited.
    </about>

    <option id="phases" name="Supply is traced at the start of" type="phase" several="true"/>

    <option id="whose" name="For" default="phasing" if="phases">
      <choice id="phasing" name="The side whose phase it is">the units whose phase it is</choice>
      <choice id="all" name="All sides">all units</choice>
    </option>

    <option id="at-combat" name="It is also traced at the moment of combat" type="boolean"/>

    <option id="range" name="Longest line" type="number" min="0">
      <text>If it is left empty, a line may be of any length.</text>
    </option>

    <option id="measured" name="It is measured in" default="hexes">
      <choice id="hexes" name="Hexes">hexes</choice>
      <choice id="points" name="Movement points">movement points</choice>
    </option>

    <option id="column" name="Column of the terrain chart" type="heading">
      <text>It says what is prohibited to a line, and what a line costs. If it is left empty, the usual one.</text>
    </option>

    <option id="roads" name="A line may go on for any length along" type="feature" several="true"/>
    <option id="not-through" name="No line passes through" type="place" several="true"/>
    <option id="not-enemy-held" name="Nor, while the enemy holds it, through" type="place" several="true"/>

    <option id="not-across" name="No line crosses" type="feature" several="true">
      <text>Except by a road or a bridge.</text>
    </option>

    <option id="attack" name="An unsupplied unit's attack is multiplied by" type="multiplier"/>
    <option id="defence" name="Its defence by" type="multiplier"/>
    <option id="movement" name="Its movement by" type="multiplier"/>

    <option id="attrition" name="An unsupplied unit" default="none">
      <choice id="none" name="Suffers no loss"/>
      <choice id="step" name="Loses a step">loses a step</choice>
      <choice id="eliminate" name="Is eliminated">is eliminated</choice>
    </option>

    <option id="attrition-phases" name="At the end of" type="phase" several="true" required="true" if="!attrition=none">
      <text>Supply is traced afresh then, for the side whose phase it is.</text>
    </option>

    <option id="after" name="Once it has been cut off so many times running" type="integer" min="1" if="!attrition=none">
      <text>If it is left empty, the first time.</text>
    </option>

    <table id="source" name="Source" conditions="true">
      <text>Places, counters such as depots and headquarters, or both.</text>
      <option id="side" name="Side" type="side" required="true"/>
      <option id="places" name="Places" type="place" several="true"/>
      <option id="held" name="Only while the side holds them" type="boolean"/>
      <option id="counters" name="Counters that have" type="tests" several="true">
        <text>Such as arm=headquarters.</text>
      </option>
      <option id="linked" name="Those counters need a line of any length to a source that is a place" type="boolean"/>
      <option id="range" name="Its own longest line" type="number" min="0"/>
    </table>

    <table id="always" name="Units that are always supplied" conditions="true"/>

    <property of="piece" id="unsupplied" name="Unsupplied" type="boolean"/>
    <property of="piece" id="cut_off" name="Times cut off" type="integer" if="!attrition=none"/>

    <script file="supply.lua"/>

    <rule id="supply.line" name="Supply">
      <text>
        A unit is supplied if it can trace a line to a source of its side.| The line is at most $range $measured long.| It may go on for any length along $roads.| It does not pass through $not-through.| It does not pass through a hex of $not-enemy-held that the enemy holds.| It does not cross $not-across.| Supply is traced for $whose as the $phases phase starts.| It is traced for the units in a combat as it is fought$at-combat.
      </text>
      <then on="phase-start" during="$phases" each="who in $whose == 'all' and sides() or Units.phasing()" if="phases">
        Supply.trace(who)
      </then>
      <then on="combat-start" if="at-combat">Supply.trace_for_combat()</then>
    </rule>

    <rule id="supply.source" name="Source" for="source">
      <text>
        $side draws supply from $places$where.| It must hold the place$held.| $side draws supply from each of its counters that $counters$where.| Such a counter needs a line of any length to a source that is a place$linked.| A line to it is at most $range $measured long.
      </text>
    </rule>

    <rule id="supply.always" name="Units that are always supplied" for="always">
      <text>A unit is always supplied$where.</text>
    </rule>

    <rule id="supply.effects" name="Lack of supply">
      <text>
        An unsupplied unit's attack is multiplied by $attack.| An unsupplied unit's defence is multiplied by $defence.| An unsupplied unit's allowance is multiplied by $movement.
      </text>
      <modify value="attack-strength" op="multiply" when="unit.unsupplied">$attack</modify>
      <modify value="defence-strength" op="multiply" when="unit.unsupplied">$defence</modify>
      <modify value="movement" op="multiply" when="unit.unsupplied">$movement</modify>
    </rule>

    <rule id="supply.attrition" name="Attrition" if="!attrition=none">
      <text>
        At the end of its side's $attrition-phases phase, a unit that is cut off from supply $attrition.| This begins once it has been cut off at the end of $after such phases running.
      </text>
      <then on="phase-end" during="$attrition-phases" each="who in Units.phasing()">Supply.starve(who)</then>
    </rule>
  </kit>
</part>
