<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="overruns" version="1" name="Overruns" family="Hex and counter" needs="movement combat">
    <about>
      Units attack a hex in the course of their move. It is a combat like any other, so a modifier, a chart or a result that is only for overruns has a movement phase as its condition. But it does not use up a unit's attack, the attacker spends no points on it, and nobody advances after it.
    </about>

    <option id="phases" name="Units may overrun in" type="phase" several="true" required="true"/>

    <option id="from" name="An overrun is made by" default="stack">
      <choice id="stack" name="One stack, in the course of its move">
        units that set out from one hex, and are the last to have moved
      </choice>
      <choice id="around" name="Any units that have come next to the hex">any units that have come next to it</choice>
    </option>

    <option id="cost" name="Movement points" type="number" default="0" min="0"/>
    <option id="pays-terrain" name="They also pay what a step into the hex costs" type="boolean"/>
    <option id="attack" name="Their attack is multiplied by" type="multiplier"/>

    <option id="least" name="Least odds or differential" type="text">
      <text>Such as 7-1 or +6, after any shifts. It may lie beyond the chart's last column.</text>
    </option>

    <option id="result" name="Fixed result" type="cell">
      <text>For an automatic victory, with no roll. If it is left empty, they roll on the chart.</text>
    </option>

    <option id="after" name="If the hex is emptied, they" default="go-on">
      <choice id="go-on" name="Enter it, and may move on">enter it, and may move on</choice>
      <choice id="enter" name="Enter it, and stop">enter it, and stop there</choice>
      <choice id="stay" name="Stay where they are">stay where they are</choice>
    </option>

    <option id="not-from-zone" name="Not by a unit that set out from an enemy zone" type="boolean"/>
    <option id="once" name="A unit is overrun only once in a phase" type="boolean"/>

    <table id="ban" name="Ban on overrunning" conditions="true">
      <text>It is asked of each attacker. A ban on attacking holds too.</text>
    </table>

    <property of="piece" id="overran" name="Has made an overrun" type="boolean" reset="turn"/>
    <property of="piece" id="was_overrun" name="Has been overrun" type="boolean" reset="phase"/>
    <property of="piece" id="set_out_from" name="Set out from" type="space" reset="phase" hidden="true"/>
    <property of="piece" id="set_out_with" name="Set out with the allowance" type="number" reset="phase" hidden="true"/>
    <property of="game" id="pressing_on" name="May move on" type="pieces" reset="phase" hidden="true"/>
    <property of="piece" id="under_way" name="May overrun after move" type="integer" reset="phase" hidden="true"/>
    <property of="game" id="moves_made" name="Moves made" type="integer" reset="phase" hidden="true"/>
    <property of="game" id="is_overrun" name="The combat is an overrun" type="boolean" reset="phase" hidden="true"/>
    <property of="game" id="move_began_in" name="The last move began in" type="space" reset="phase" hidden="true"/>
    <property of="game" id="passing_through" name="Passing through a full hex" type="pieces" reset="phase" hidden="true"/>
    <property of="piece" id="way_to_full_hex" name="Way to the full hex" type="spaces" reset="phase" hidden="true"/>

    <script file="overruns.lua"/>

    <!-- The kits that ask something of every attacker set it. -->
    <value id="why-no-overrun" params="unit attackers defenders">false</value>
    <value id="never-overruns" params="unit defenders">false</value>

    <event id="overrun-ends" params="hex"/>

    <action id="overrun" name="Overrun" during="$phases" says="{attackers} overrun(s) {defenders}">
      <text>Move next to the hex first. Units that may move on do so with another move.</text>
      <param id="defenders" name="Defenders" type="pieces" owner="enemy" among="Overruns.targets(mover)"/>
      <param id="attackers" name="Attackers" type="pieces" owner="mover" among="Overruns.attackers_of(defenders, mover)"/>
      <effect>Overruns.begin(attackers, defenders)</effect>
    </action>

    <rule id="overruns.who" name="Overruns">
      <text>
        In the $phases phase, all the units in one hex may be overrun by $from. Those must be free to attack it and to enter it, and must not have been stopped by terrain, or by an overrun that failed.| A unit is overrun only once in a phase$once.| No unit overruns that set out from an enemy zone of control$not-from-zone.
      </text>
      <then on="end-phase">game.moves_made = game.moves_made + 1</then>
      <then on="march rail exit">
        Overruns.count_move { unit }
        unit.under_way = 0
      </then>
      <require on="march rail" when="not unit.moved" message="{unit} has made an overrun, and may only move on.">
        not unit.set_out_from
      </require>
      <require on="overrun" message="{Overruns.hindrance(attackers, defenders)}">
        not Overruns.hindrance(attackers, defenders)
      </require>
    </rule>

    <rule id="overruns.cost" name="The cost of an overrun">
      <text>
        Each unit pays $cost of its movement points for an overrun.| It also pays what a step into the hex costs$pays-terrain.
      </text>
      <modify value="movement" op="at-least" when="unit.set_out_from" why="as when it set out">unit.set_out_with</modify>
      <modify value="movement" op="at-most" when="unit.set_out_from" why="as when it set out">unit.set_out_with</modify>
      <require on="overrun" each="unit in attackers" when="not Overruns.hindrance(attackers, defenders)"
               message="The overrun costs {Overruns.cost(unit, defenders[1].at)}, and {unit} has {value('allowance', unit)} left.">
        value("allowance", unit) >= Overruns.cost(unit, defenders[1].at)
      </require>
    </rule>

    <rule id="overruns.combat" name="Resolving an overrun">
      <text>
        An overrun is resolved like an attack.| Each unit's attack is multiplied by $attack.| It needs $least or better.| Its result is $result, with no roll.| If the hex is emptied, the attackers that have not retreated $after. None enters beyond the stacking limit. If it is not emptied, their move is over.
      </text>
      <modify value="attack-strength" op="multiply" when="game.is_overrun" why="in an overrun">$attack</modify>
      <ensure on="overrun"
              message="An overrun of {value('total-attack')} against {value('total-defence')} falls short of {Overruns.least}, after any shifts.">
        Overruns.is_strong_enough()
      </ensure>
      <then on="overrun-ends">Overruns.finish(hex)</then>
    </rule>

    <rule id="overruns.passing" name="Overruns from a full hex" if="!after=stay">
      <text>
        Where stacking is checked at the end of each move, units may overrun from a full hex that they are passing through. They must then make that overrun. If it leaves them there, they go back along their path to the last hex with room.
      </text>
      <require on="move move-stack" when="game.passing_through[1]" if="from=stack" message="{Overruns.why_not_stay()}">
        all(Overruns.passers(), function(passer) return passer.at == path[#path] end)
      </require>
      <require on="march rail exit enter" if="from=stack" message="{Overruns.why_not_stay()}">#Overruns.passers() == 0</require>
      <require on="end-phase" during="$phases" message="{Overruns.why_not_stay()}">#Overruns.passers() == 0</require>
      <require on="overrun" message="{Overruns.why_not_stay()}">Overruns.clears_way(attackers, defenders[1].at)</require>
      <modify value="self-play-avoids" op="set" when="#Overruns.passers() > 0">true</modify>
    </rule>

    <rule id="overruns.ban" name="Ban on overrunning" for="ban">
      <text>A unit may not overrun$where.</text>
      <require on="overrun" each="unit in attackers" message="{unit} may not overrun {defenders}.">
        not $entry.holds(unit, nil, nil, { attackers = attackers, defenders = Overruns.whole(defenders) })
      </require>
      <modify value="never-overruns" op="set"
              when="$entry.is_of_one and $entry.holds(unit, nil, nil, { attackers = { unit }, defenders = defenders })">
        true
      </modify>
    </rule>
  </kit>
</part>
