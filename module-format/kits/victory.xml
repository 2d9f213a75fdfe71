<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="victory" version="1" name="Victory" family="Any game">
    <about>Points for places, losses and exits; sudden death; and levels of victory.</about>

    <option id="tie" name="A tie is won by" type="side" if="!level">
      <text>If it is left empty, it is a draw.</text>
    </option>

    <option id="of" name="Levels go by the points of" type="side" required="true" if="level"/>

    <option id="measure" name="Taken as" default="lead" if="level">
      <choice id="lead" name="Its lead">lead in points</choice>
      <choice id="total" name="Its total">total of points</choice>
      <choice id="ratio" name="Its ratio to the enemy's">ratio to the enemy's points</choice>
    </option>

    <table id="objective" name="Points for places" conditions="true">
      <text>No tally counts them before they are scored.</text>
      <option id="places" name="Places" type="place" several="true" required="true"/>
      <option id="points" name="Points for each hex" type="number" default="1"/>
      <option id="side" name="Only for" type="side"/>
      <option id="scored" name="Scored" default="game">
        <choice id="game" name="At the end of the game">holds when the game ends</choice>
        <choice id="turn" name="At the end of each turn">holds when a turn ends</choice>
        <choice id="capture" name="When first taken">takes for the first time</choice>
      </option>
      <option id="supplied" name="Only with a line of supply" type="boolean"/>
      <option id="per-unit" name="For each of its units there, and not for the hex" type="boolean"/>
    </table>

    <table id="loss" name="Points for losses" conditions="true">
      <text>The conditions ask about the unit that suffers.</text>
      <option id="points" name="Points" type="number" default="1"/>
      <option id="per" name="For each" default="unit">
        <choice id="unit" name="Unit eliminated">unit that it eliminates</choice>
        <choice id="step" name="Step">step that the enemy loses</choice>
        <choice id="strength" name="Point of strength">point of strength that the enemy loses</choice>
      </option>
    </table>

    <table id="exited" name="Points for exits" conditions="true">
      <option id="points" name="Points" type="number" default="1"/>
      <option id="per" name="For each" default="unit">
        <choice id="unit" name="Unit">unit</choice>
        <choice id="step" name="Step">step</choice>
        <choice id="strength" name="Point of strength">point of strength</choice>
      </option>
    </table>

    <table id="bonus" name="Other points" conditions="true">
      <option id="side" name="Side" type="side" required="true"/>
      <option id="points" name="Points" type="number" required="true"/>
      <option id="scored" name="Scored" default="game">
        <choice id="game" name="At the end of the game">the game</choice>
        <choice id="turn" name="At the end of each turn">a turn</choice>
      </option>
    </table>

    <table id="sudden-death" name="Outright victory" conditions="true">
      <text>The first that fits counts, whatever the points.</text>
      <option id="winner" name="Winner" type="side" required="true"/>
      <option id="checked" name="Checked" default="at-once">
        <choice id="at-once" name="After each combat, exit, capture and phase">at once</choice>
        <choice id="turn" name="At the end of each turn">at the end of a turn</choice>
        <choice id="game" name="At the end of the game">at the end of the game</choice>
      </option>
      <option id="running" name="So many turns running" type="integer" min="2"/>
      <option id="reason" name="What the report says" type="text"/>
    </table>

    <table id="level" name="Level of victory" key="name">
      <option id="name" name="Name" type="text" required="true"/>
      <option id="at-least" name="From a figure of" type="number">
        <text>Leave it empty for the lowest level.</text>
      </option>
      <option id="winner" name="Winner" type="side">
        <text>If it is left empty, it is a draw.</text>
      </option>
    </table>

    <property of="side" id="points" name="Victory points" type="number"/>
    <property of="side" id="taken" name="Places taken" type="spaces" hidden="true" if="objective"/>
    <property of="side" id="turns_running" name="Turns towards an outright victory" type="integer" if="sudden-death.running"/>

    <script file="victory.lua"/>

    <event id="capture-counts"/>

    <rule id="victory.objective" name="Points for places" for="objective">
      <text>
        A side scores $points for each hex of $places that it $scored$where.| That is only for $side.| The hex needs a line of supply$supplied.| The points are for each of its units in such a hex$per-unit.
      </text>
      <then on="turn-end" when="$scored == 'turn'">Victory.score_places($entry)</then>
      <then on="game-end" when="$scored == 'game' and not game.winner">Victory.score_places($entry)</then>
      <then on="captured" when="$scored == 'capture'">Victory.score_capture($entry, hex, by)</then>
    </rule>

    <rule id="victory.captures" name="Captures">
      <then on="captured">Victory.note_capture(hex, by)</then>
    </rule>

    <rule id="victory.loss" name="Points for losses" for="loss">
      <text>A side scores $points for each $per$where.</text>
      <then on="loss" when="$entry.holds(unit)">
        Victory.score(Units.opponent(unit.side), $points * ({ unit = unit.eliminated and 1 or 0, step = steps, strength = strength })[$per])
      </then>
    </rule>

    <rule id="victory.exited" name="Points for exits" for="exited">
      <text>A side scores $points for each $per that leaves the map$where.</text>
      <then on="exited" when="$entry.holds(unit)">
        Victory.score(unit.side, $points * ({ unit = 1, step = Units.steps(unit), strength = Units.worth(unit) })[$per])
      </then>
    </rule>

    <rule id="victory.bonus" name="Other points" for="bonus">
      <text>$side scores $points when $scored ends$where.</text>
      <then on="turn-end" when="$scored == 'turn' and $entry.holds()">Victory.score(side($side), $points)</then>
      <then on="game-end" when="$scored == 'game' and not game.winner and $entry.holds()">
        Victory.score(side($side), $points)
      </then>
    </rule>

    <rule id="victory.sudden-death" name="Outright victory" for="sudden-death">
      <text>$winner wins $checked$where.| That must be so for $running turns running.</text>
      <then on="reckoning flag-raised capture-counts" when="$checked == 'at-once' and $entry.holds()">Victory.win($entry)</then>
      <then on="turn-end" when="$checked ~= 'game'">Victory.end_turn($entry)</then>
      <then on="game-end" when="$checked == 'game' and $entry.holds()">Victory.win($entry)</then>
    </rule>

    <rule id="victory.points" name="Victory" if="!level">
      <text>When the last turn ends, the side with the most points wins.| $tie wins a tie.</text>
      <then on="game-end">Victory.by_points()</then>
    </rule>

    <rule id="victory.levels" name="Victory" if="level">
      <text>
        When the last turn ends, the level of victory goes by the $measure, for $of. The highest level reached counts, and if none is, the game is drawn.
      </text>
      <then on="game-end">Victory.by_level()</then>
    </rule>

    <rule id="victory.level" name="Level of victory" for="level">
      <text>One level is "$name".| It needs $at-least or more.| $winner wins.</text>
    </rule>
  </kit>
</part>
