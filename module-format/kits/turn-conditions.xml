<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="turn-conditions" version="1" name="Turn conditions" family="Any game">
    <about>Night, weather, flags that thresholds set, and recovery. What each does is said by a condition in another kit.</about>

    <option id="weather" name="Weather chart" type="chart">
      <text>Its rows are rolls, and its cells name the weather, or say "no change". A log claims Light Rain as light-rain.</text>
    </option>

    <option id="rolled-by" name="Rolled by" type="side" required="true" if="weather"/>

    <option id="columns" name="Its columns are" default="turns" if="weather">
      <choice id="turns" name="Turns, such as 1-4">turn</choice>
      <choice id="weather" name="The last turn's weather">last turn's weather</choice>
    </option>

    <option id="dice" name="Dice" type="integer" default="1" min="1" max="4" if="weather"/>
    <option id="faces" name="Faces of a die" type="integer" default="6" min="2" max="100" if="weather"/>
    <option id="zero" name="The highest face counts as 0" type="boolean" if="weather"/>

    <table id="season" name="Fixed weather" conditions="true">
      <text>Weather that is not rolled for. The first that fits counts.</text>
      <option id="weather" name="Weather" type="text" required="true"/>
    </table>

    <table id="flag" name="Flag" key="name" conditions="true">
      <text>
        A state of the game that conditions can ask about, such as night or demoralised. It is looked at once the weather is known, as each phase starts and ends, and after each combat and exit. With the kit Victory, one that tallies places or points is also looked at after a capture.
      </text>
      <option id="name" name="Name" type="name" required="true"/>
      <option id="lasts" name="It lasts" default="while">
        <choice id="while" name="While its conditions hold">for as long as that is so</choice>
        <choice id="turn" name="To the end of the turn">until the turn ends</choice>
        <choice id="game" name="To the end of the game">for the rest of the game</choice>
      </option>
    </table>

    <table id="skip" name="Phases left out" conditions="true">
      <option id="phases" name="Phases" type="phase" several="true" required="true"/>
    </table>

    <table id="recovery" name="Recovery" conditions="true">
      <text>It is for the units of the side whose phase it is.</text>
      <option id="phases" name="Phases" type="phase" several="true" required="true"/>
      <option id="at" name="When" default="end">
        <choice id="start" name="As the phase starts">start</choice>
        <choice id="end" name="As the phase ends">end</choice>
      </option>
      <option id="from" name="Units cease to be" type="property" default="disrupted"/>
      <option id="needs" name="On a roll of at most" type="integer" min="1"/>
      <option id="morale" name="Or on a roll of at most its" type="factor"/>
      <option id="dice" name="Dice" type="integer" default="1" min="1" max="4"/>
      <option id="faces" name="Faces of a die" type="integer" default="6" min="2" max="100"/>
    </table>

    <property of="game" id="weather" name="Weather" type="text"/>
    <property of="game" id="is_left_out" name="The phase is left out" type="boolean" reset="phase" hidden="true"/>
    <property of="game" id="$name" type="boolean" for="flag"/>

    <script file="turn-conditions.lua"/>

    <event id="flags"/>
    <event id="flags-of-places"/>
    <event id="recovery" params="place"/>
    <event id="flag-raised" params="flag"/>

    <action id="weather" name="Roll for Weather" during="decision" if="weather" says="{mover} roll(s) for the weather">
      <effect>TurnConditions.roll_weather()</effect>
    </action>

    <action id="rally" name="Roll to Recover" during="decision" if="recovery" usually="always"
            says="{unit} tr(ies|y) to recover">
      <param id="unit" name="Unit" type="piece" owner="mover"/>
      <effect>if asked then TurnConditions.rally(unit, asked.recovery) end</effect>
    </action>

    <rule id="turn.flag" name="Flag" for="flag">
      <text>The flag $name is in effect$where, $lasts.</text>
      <then on="flags phase-start">TurnConditions.set_flag($entry)</then>
      <then on="flags-of-places" when="$entry.minds_captures">TurnConditions.set_flag($entry)</then>
      <then on="turn-start">TurnConditions.set_flag($entry, true)</then>
    </rule>

    <!-- Later, so that a sudden death in the same combat comes first. -->
    <rule id="turn.thresholds" name="Thresholds" if="flag">
      <then on="reckoning">later("flags")</then>
      <then on="capture-counts">later("flags-of-places")</then>
    </rule>

    <rule id="turn.season" name="Fixed weather" for="season">
      <text>The weather is $weather$where.</text>
    </rule>

    <rule id="turn.weather" name="Weather">
      <text>
        As each turn starts, $rolled-by rolls $dice d$faces for the weather on the chart $weather, in the column of the $columns.
      </text>
      <then on="turn-start">TurnConditions.find_weather()</then>
    </rule>

    <rule id="turn.skip" name="Phases left out" for="skip">
      <text>There is no $phases phase$where.</text>
      <then on="phase-start" during="$phases" when="$entry.holds()">TurnConditions.leave_out()</then>
    </rule>

    <rule id="turn.recovery" name="Recovery" for="recovery">
      <text>
        At the $at of its side's $phases phase a unit ceases to be $from$where.| It must roll $needs or less on $dice d$faces.| It must roll its $morale or less on $dice d$faces.
      </text>
      <then on="phase-start" during="$phases" when="$at == 'start'">TurnConditions.start_recovery($entry)</then>
      <then on="phase-end" during="$phases" when="$at == 'end'">TurnConditions.start_recovery($entry)</then>
      <then on="recovery" when="place == $entry.place">TurnConditions.recover(place)</then>
    </rule>
  </kit>
</part>
