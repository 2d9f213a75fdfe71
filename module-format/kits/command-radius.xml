<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="command-radius" version="1" name="Command radius" family="Hex and counter" needs="movement">
    <about>
      A unit that no leader reaches is out of command until command is next traced, and a reinforcement is in command until then. A condition asks for that as out_of_command.
    </about>

    <option id="phases" name="Command is traced at the start of" type="phase" several="true" required="true"/>

    <option id="whose" name="For" default="phasing">
      <choice id="phasing" name="The side whose phase it is">the units whose phase it is</choice>
      <choice id="all" name="All sides">all units</choice>
    </option>

    <option id="line" name="A line of command" default="zones">
      <choice id="free" name="Passes anything">passes anything</choice>
      <choice id="enemies" name="Passes no enemy or prohibited terrain">passes no enemy and no prohibited terrain</choice>
      <choice id="zones" name="Passes no enemy, prohibited terrain or vacant enemy zone">
        passes no enemy, no prohibited terrain, and no enemy zone of control that holds no friend
      </choice>
    </option>

    <option id="measured" name="It is measured in" default="hexes" if="!line=free">
      <choice id="hexes" name="Hexes">hexes</choice>
      <choice id="points" name="The leader's movement points">what the leader would pay for the terrain</choice>
    </option>

    <option id="attack" name="Out of command, a unit's attack is multiplied by" type="multiplier"/>
    <option id="movement" name="Its movement by" type="multiplier"/>

    <table id="leader" name="Leaders" conditions="true">
      <text>The conditions say which counters are such leaders. List the higher ranks first.</text>
      <option id="radius" name="Radius" type="number" min="0"/>
      <option id="radius-factor" name="Or the factor that gives it" type="factor"/>
      <option id="formation" name="They command only counters with the same" type="property">
        <text>Such as corps. A leader for whom it is empty commands all, and a unit for which it is obeys any.</text>
      </option>
      <option id="commands" name="They command only counters that have" type="tests" several="true"/>
      <option id="linked" name="Only while a leader of an earlier entry commands them" type="boolean"/>
    </table>

    <table id="always" name="Units that are always in command" conditions="true"/>

    <property of="piece" id="out_of_command" name="Out of command" type="boolean"/>

    <script file="command-radius.lua"/>

    <rule id="command-radius.line" name="Command">
      <text>
        Command is traced for $whose as the $phases phase starts. A line of command $line.| It is measured in $measured.
      </text>
      <then on="phase-start" during="$phases" each="who in $whose == 'all' and sides() or Units.phasing()">
        CommandRadius.trace(who)
      </then>
      <then on="rebuild">unit.out_of_command = false</then>
    </rule>

    <rule id="command-radius.leader" name="Leaders" for="leader">
      <text>
        A counter is a leader$where.| Its radius is $radius.| Its $radius-factor gives its radius.| It commands only counters with the same $formation.| It commands only a counter that $commands.| It does so only while a higher leader commands it$linked.
      </text>
    </rule>

    <rule id="command-radius.always" name="Units that are always in command" for="always">
      <text>A unit is always in command$where.</text>
    </rule>

    <rule id="command-radius.effects" name="Out of command">
      <text>
        Out of command, a unit's attack is multiplied by $attack.| Out of command, a unit's allowance is multiplied by $movement.
      </text>
      <modify value="attack-strength" op="multiply" when="unit.out_of_command" why="as no leader reached it">$attack</modify>
      <modify value="movement" op="multiply" when="unit.out_of_command" why="as no leader reached it">$movement</modify>
    </rule>
  </kit>
</part>
