<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="spotting" version="1" name="Spotting" family="Tactical battles" needs="sight">
    <about>
      Only a unit that the enemy has spotted may be the target of the kit Fire. Nothing is kept secret: both players can read where every unit is. A condition in any kit may ask for spotted.
    </about>

    <option id="phases" name="All units look round at the start of" type="phase" several="true" required="true">
      <text>
        They also look as the game starts, and where a unit ends a move or changes formation. Where moves draw opportunity fire, they look in each hex of the way.
      </text>
    </option>

    <option id="lasts" name="A unit stays spotted" default="phase">
      <choice id="phase" name="Until all next look round">until all next look round</choice>
      <choice id="game" name="For good">for good</choice>
    </option>

    <option id="detection" name="Any unit is found within" type="integer" default="1" min="0">
      <text>So many hexes, whatever its cover, and with no line of sight.</text>
    </option>

    <option id="firing" name="A unit that fires is spotted" type="boolean"/>

    <option id="fixed" name="Some units are Fixed" type="boolean">
      <text>
        They wait in reserve until the enemy shows himself. In the scenario, set each one's fixed, and as its release_turn the turn, if there is one, in which it is free in any case.
      </text>
    </option>

    <table id="cover" name="Units under cover" conditions="true">
      <text>Such as those in woods or towns. The first that fits counts.</text>
      <option id="within" name="They are seen only within" type="integer" default="0" min="0">
        <text>So many hexes, by a unit that has a line of sight.</text>
      </option>
    </table>

    <table id="scout" name="Units that find the enemy further off" conditions="true">
      <option id="hexes" name="Hexes" type="integer" required="true" min="1"/>
    </table>

    <property of="piece" id="spotted" name="Spotted" type="boolean"/>
    <property of="piece" id="fixed" name="Fixed" type="boolean" if="fixed"/>
    <property of="piece" id="release_turn" name="Release turn" type="integer" if="fixed"/>

    <script file="spotting.lua"/>

    <value id="detection-range" params="unit">$detection</value>

    <!-- A Fixed unit has looked at enemies who may have come near, and found none of them. -->
    <event id="lookout" params="unit enemies"/>

    <rule id="spotting.spotted" name="Spotting">
      <text>
        A unit is spotted when an enemy unit has a line of sight to it, or is within range $detection. All look round as the $phases phase starts, and after each move. A unit stays spotted $lasts. Only a spotted unit is fired at.| A unit that fires is spotted$firing.
      </text>
      <then on="game-start" when="not contains($phases, game.phases[1])">Spotting.look_round()</then>
      <then on="phase-start" during="$phases">Spotting.look_round()</then>
      <then on="piece-moved form" when="Units.is_unit(unit) and Units.is_on_map(unit)">Spotting.look_from(unit)</then>
      <then on="volley" if="firing">unit.spotted = true</then>
      <require on="fire" when="Units.is_unit(target)" message="{target} in {target.at} has not been spotted.">
        target.spotted
      </require>
    </rule>

    <rule id="spotting.cover" name="Units under cover" for="cover">
      <text>A line of sight spots a unit only within range $within$where.</text>
    </rule>

    <rule id="spotting.scout" name="Units that find the enemy further off" for="scout">
      <text>A unit finds any enemy within range $hexes$where.</text>
      <modify value="detection-range" op="at-least" when="$entry.holds(unit)">$hexes</modify>
    </rule>

    <rule id="spotting.fixed" name="Fixed units" if="fixed">
      <text>A Fixed unit does not move or attack until its release turn comes, it finds an enemy unit, or it is fired on.</text>
      <require on="move march rail exit" message="{Spotting.why_fixed(unit)}">not Spotting.is_fixed(unit)</require>
      <require on="move-stack" each="unit in units" message="{Spotting.why_fixed(unit)}">not Spotting.is_fixed(unit)</require>
      <require on="melee attack overrun" each="unit in attackers" message="{Spotting.why_fixed(unit)}">
        not Spotting.is_fixed(unit)
      </require>
      <then on="volley">target.fixed = false</then>
    </rule>
  </kit>
</part>
