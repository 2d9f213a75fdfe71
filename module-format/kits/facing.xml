<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="facing" version="1" name="Facing" family="Tactical battles" needs="movement">
    <about>A unit on a hex map has a front, two flanks and a rear. Its property facing is a point of the compass.</about>

    <option id="top" name="The top of a hex is" default="flat">
      <choice id="flat" name="Flat"/>
      <choice id="pointed" name="Pointed"/>
    </option>

    <option id="faces" name="A unit faces" default="hexside">
      <choice id="hexside" name="A hexside">a hexside</choice>
      <choice id="corner" name="A corner">a corner of its hex</choice>
    </option>

    <option id="front" name="Hexes in its front" type="integer" min="1" max="5">
      <text>If it is left empty, one for a hexside and two for a corner.</text>
    </option>

    <option id="rear" name="Hexes in its rear" type="integer" min="0" max="5">
      <text>If it is left empty, one for a hexside and two for a corner. The other hexes are its flanks.</text>
    </option>

    <option id="phases" name="It may turn in its hex in" type="phase" several="true"/>
    <option id="cost" name="Movement points to turn" type="number" min="0"/>

    <option id="per" name="They are paid" default="turn" if="cost">
      <choice id="turn" name="Once, however far it turns">however far it turns</choice>
      <choice id="hexside" name="For each hexside">for each hexside</choice>
    </option>

    <option id="moving" name="As it moves, a unit" default="keeps">
      <choice id="keeps" name="Keeps its facing"/>
      <choice id="turns" name="Turns the way that it goes, for nothing"/>
      <choice id="pays" name="Turns the way that it goes, and pays for it"/>
      <choice id="forward" name="Enters only a hex in its front"/>
    </option>

    <option id="front-attacks" name="A unit attacks only to its front" type="boolean"/>

    <table id="exposure" name="Attack on a flank or the rear">
      <option id="from" name="From" several="true" default="flank rear">
        <choice id="flank" name="A flank">a flank</choice>
        <choice id="rear" name="The rear">the rear</choice>
      </option>
      <option id="attack" name="Multiply that attacker by" type="multiplier"/>
      <option id="shift" name="Column shift" type="integer"/>
      <option id="die" name="Die modifier" type="integer"/>
    </table>

    <table id="all-round" name="Units that face all ways" conditions="true">
      <text>Such as squares and garrisons. Every hex is in their front.</text>
    </table>

    <table id="sidestep" name="Units that move any way without turning" conditions="true"/>

    <property of="piece" id="facing" name="Facing" type="choice" choices="n ne se s sw nw"
              if="top=flat|faces=corner top=pointed|faces=hexside"/>

    <property of="piece" id="facing" name="Facing" type="choice" choices="ne e se sw w nw"
              if="top=flat|faces=hexside top=pointed|faces=corner"/>

    <property of="piece" id="came_from" name="Came from" type="space" hidden="true" if="moving=turns,pays"/>

    <script file="facing.lua"/>

    <value id="path-turning" params="action unit heading from to">false</value>

    <action id="face" name="Change Facing" during="$phases" weight="0.3" if="phases" says="{unit} turn(s) to face {facing}">
      <param id="unit" name="Unit" type="piece" owner="mover"/>
      <param id="facing" name="Facing" type="choice" choices="n ne se s sw nw"
             if="top=flat|faces=corner top=pointed|faces=hexside"/>
      <param id="facing" name="Facing" type="choice" choices="ne e se sw w nw"
             if="top=flat|faces=hexside top=pointed|faces=corner"/>
      <effect>unit.facing, unit.spent = facing, unit.spent + Facing.cost(unit.facing, facing)</effect>
    </action>

    <rule id="facing.arcs" name="Facing">
      <text>
        A unit faces $faces.| Of the hexes next to it, its front has $front.| Its rear has $rear.| A hex further off counts as the one through which the line to it leaves.
      </text>
    </rule>

    <rule id="facing.turning" name="Turning" if="phases">
      <text>A unit may turn in its hex in the $phases phase.| That costs $cost of its movement points, $per.</text>
      <require on="face" message="{unit} is not a unit.">Units.is_unit(unit)</require>
      <require on="face" if="cost"
               message="The turn costs {Facing.cost(unit.facing, facing)}, and {unit} has {value('allowance', unit)} left.">
        value("allowance", unit) >= Facing.cost(unit.facing, facing)
      </require>
      <require on="face" if="front-attacks" message="{unit} must attack {Facing.shunned(unit, facing)}, and may not turn away.">
        #Facing.shunned(unit, facing) == 0
      </require>
      <!-- The kit Movement keeps no account of a move that is over, unless there are overruns. -->
      <then on="move" when="unit.moved and not Units.can_overrun" if="cost">unit.spent = unit.spent + path.cost</then>
      <then on="march" if="cost">unit.spent = unit.spent + path.cost / kits.movement.options.march</then>
      <then on="move-stack" each="unit in units" when="not Units.can_overrun" if="cost">unit.spent = unit.spent + path.cost</then>
    </rule>

    <rule id="facing.marching" name="Turning on the march" if="moving=turns,pays">
      <text>As a unit moves, it turns as little as it must to face each hex that it enters.</text>
      <then on="piece-moved">unit.came_from = from</then>
      <then on="move" when="unit.moved">Facing.move(unit, path)</then>
      <then on="march">Facing.move(unit, path, kits.movement.options.march)</then>
      <then on="move-stack" each="unit in units">Facing.move(unit, path)</then>
      <then on="step">Facing.step(unit, from, to)</then>
    </rule>

    <rule id="facing.wheeling" name="The cost of turning on the march" if="moving=pays cost">
      <text>Each turn that a unit makes as it moves costs $cost of its movement points, $per.</text>
      <require on="move" message="{Facing.complaint(unit, path, path.cost, value('allowance', unit))}">
        Facing.can_pay(unit, path, path.cost, value("allowance", unit))
      </require>
      <require on="march" message="{Facing.complaint(unit, path, path.cost, Movement.march_allowance(unit))}">
        Facing.can_pay(unit, path, path.cost, Movement.march_allowance(unit))
      </require>
      <require on="exit" message="{Facing.complaint(unit, path, Arrivals.cost_of_exit(unit, path), value('allowance', unit))}">
        Facing.can_pay(unit, path, Arrivals.cost_of_exit(unit, path), value("allowance", unit), true)
      </require>
      <require on="move-stack" each="unit in units"
               message="{Facing.complaint(unit, path, Movement.path_cost(unit, path), value('allowance', unit))}">
        Facing.can_pay(unit, path, Movement.path_cost(unit, path), value("allowance", unit))
      </require>
      <modify value="path-turning" op="set" when="contains({ 'move', 'march', 'move-stack', 'exit' }, action)">
        Facing.turning(unit, heading, from, to)
      </modify>
    </rule>

    <rule id="facing.forward" name="Moving forward" if="moving=forward">
      <text>A unit moves only into a hex in its front, and does not turn on the way.</text>
      <require on="move march exit" each="step" message="{unit} faces {unit.facing}, and cannot go from {from} to {to}.">
        not Facing.goes_astray(unit, from, to)
      </require>
      <require on="move-stack" each="step" message="Not all of the stack faces from {from} to {to}.">
        not Movement.first(units, Facing.goes_astray, from, to)
      </require>
    </rule>

    <rule id="facing.attacks" name="Attacking to the front" if="front-attacks">
      <text>A unit attacks only enemies to its front.</text>
      <require on="attack" each="unit in attackers" message="{unit} faces {unit.facing}, and not all of {defenders}.">
        Facing.fronts(unit, defenders)
      </require>
      <modify value="why-no-overrun" op="set" when="not Facing.fronts(unit, defenders)">
        unit .. " does not face " .. tostring(defenders) .. "."
      </modify>
    </rule>

    <rule id="facing.exposure" name="Attack on a flank or the rear" for="exposure">
      <text>
        A unit that attacks each defender from $from has its strength multiplied by $attack.| If any unit attacks each defender from $from, the column is shifted by $shift.| If any unit attacks each defender from $from, the roll is changed by $die.
      </text>
      <modify value="attack-strength" op="multiply" when="$entry.fits(unit)">$attack</modify>
      <modify value="shift" op="add" when="any(game.attackers, $entry.fits)">$shift</modify>
      <modify value="die-modifier" op="add" when="any(game.attackers, $entry.fits)">$die</modify>
    </rule>

    <rule id="facing.all-round" name="Units that face all ways" for="all-round">
      <text>A unit has no flanks or rear$where.</text>
    </rule>

    <rule id="facing.sidestep" name="Units that move any way without turning" for="sidestep">
      <text>A unit moves in any direction and keeps its facing$where.</text>
    </rule>
  </kit>
</part>
