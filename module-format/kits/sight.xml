<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="sight" version="1" name="Elevation and sight" family="Tactical battles">
    <about>
      Each hex of a hex map has an elevation, in levels. A line of sight runs straight from centre to centre, and a hex can always be seen from the next. The kits Fire and Spotting ask for it. The kit Combat does not, and has a simpler one of its own.
    </about>

    <option id="reach" name="At best, sight reaches so many hexes" type="integer" default="100" min="1"/>

    <option id="blocks" name="A hex blocks the line if it stands above" default="both">
      <choice id="both" name="The ground at both ends">the ground at both ends</choice>
      <choice id="either" name="The ground at either end">the ground at either end</choice>
      <choice id="slope" name="The slope from one end to the other">the straight slope from one end to the other</choice>
    </option>

    <option id="hexside" name="A line along a hexside is blocked" default="both">
      <choice id="both" name="Only by both hexes">only if both hexes block</choice>
      <choice id="either" name="By either hex">if either hex blocks</choice>
    </option>

    <option id="troops" name="Levels that units add to their hex" type="number" min="0">
      <text>If it is left empty, units block no line. Units among trees add nothing unless they stand taller.</text>
    </option>

    <option id="climb" name="Movement points for each level climbed" type="number" min="0"/>

    <table id="obstacle" name="Terrain that adds height">
      <option id="places" name="Places" type="place" several="true" required="true"/>
      <option id="levels" name="Levels" type="number" default="1" min="0"/>
    </table>

    <table id="visibility" name="Limit of visibility" conditions="true">
      <text>Such as by night or in fog. The shortest that fits counts.</text>
      <option id="hexes" name="Hexes" type="integer" required="true" min="1"/>
    </table>

    <property of="space" id="elevation" name="Elevation" type="integer"/>

    <script file="sight.lua"/>

    <value id="visibility" says="the visibility is {value}">$reach</value>

    <rule id="sight.line" name="Line of sight">
      <text>
        A line of sight is blocked by a hex that stands above $blocks. Along a hexside it is blocked $hexside.| Units add $troops to the height of their hex.
      </text>
    </rule>

    <rule id="sight.obstacle" name="Terrain that adds height" for="obstacle">
      <text>For a line of sight, a hex of $places stands $levels above its ground.</text>
    </rule>

    <rule id="sight.visibility" name="Limit of visibility" for="visibility">
      <text>Sight reaches no further than range $hexes$where.</text>
      <modify value="visibility" op="at-most" when="$entry.holds()">$hexes</modify>
    </rule>

    <rule id="sight.climbing" name="Climbing" if="climb">
      <text>A step costs $climb more for each level that it climbs.</text>
      <modify value="step-cost" op="add" when="to.elevation > from.elevation" why="for the climb">
        (to.elevation - from.elevation) * $climb
      </modify>
    </rule>
  </kit>
</part>
