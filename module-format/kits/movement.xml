<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="movement" version="1" name="Movement" family="Hex and counter">
    <about>Units spend an allowance to enter hexes, or the boxes of a point-to-point map.</about>

    <option id="phases" name="Movement phases" type="phase" several="true" required="true"/>

    <option id="allowance" name="Movement allowance" type="factor" required="true">
      <text>The figure on a counter that says how far it moves.</text>
    </option>

    <option id="chart" name="Terrain chart" type="chart">
      <text>
        It has a row for each terrain, road and hexside. A cell may be 2, 1/2, +1, P, stop, all or road only. Without a chart
        each hex costs 1.
      </text>
    </option>

    <option id="column" name="Column of costs" type="heading" if="chart">
      <text>For units that fit no class. If it is left empty, the first.</text>
    </option>

    <option id="roads" name="Roads" type="feature" several="true">
      <text>
        A step along one costs what its row says, whatever the terrain or hexside, unless the way beside it is cheaper. It opens terrain that is road only, but none that is P.
      </text>
    </option>

    <option id="bridges" name="Bridges and fords" type="feature" several="true">
      <text>A step over one costs the terrain and what its row says, in place of the hexside.</text>
    </option>

    <option id="minimum" name="A unit may always move one hex" type="boolean"/>

    <option id="rounding" name="A changed allowance is rounded" default="keep">
      <choice id="keep" name="Not at all"/>
      <choice id="down" name="Down">down</choice>
      <choice id="up" name="Up">up</choice>
    </option>

    <option id="enemy" name="An enemy's hex" default="never">
      <choice id="never" name="Is never entered"/>
      <choice id="stop" name="Is entered, and ends the move"/>
      <choice id="free" name="Is like any other"/>
    </option>

    <option id="once-a-turn" name="A unit moves in only one phase of a turn" type="boolean">
      <text>Conditions can then ask for the rest of the turn whether it has moved.</text>
    </option>

    <option id="stacks" name="Stacks may move together" type="boolean"/>
    <option id="march" name="Strategic movement multiplies the allowance by" type="multiplier"/>

    <option id="march-bonus" name="And then adds" type="number" min="0" if="march">
      <text>For a road bonus, multiply by 1, and keep to roads.</text>
    </option>

    <option id="march-on" name="Strategic movement keeps to" type="feature" several="true" if="march"/>
    <option id="rail" name="Railways" type="feature" several="true"/>

    <option id="rail-range" name="Hexes by rail" type="integer" min="1" if="rail">
      <text>If it is left empty, any number.</text>
    </option>

    <option id="rail-capacity" name="Units by rail in a turn" type="integer" min="0" if="rail"/>
    <option id="rail-too" name="A unit may also move, before or after it goes by rail" type="boolean" if="rail"/>
    <option id="stations" name="Rail moves start and end in" type="place" several="true" if="rail"/>

    <option id="clearance" name="Strategic and rail moves keep out of" type="integer" default="1" min="0" max="10"
            if="march|rail">
      <text>So many hexes round each enemy unit.</text>
    </option>

    <table id="class" name="Class of unit" conditions="true">
      <text>Units that pay by another column of the chart. The first class that fits counts.</text>
      <option id="column" name="Column" type="heading" required="true"/>
    </table>

    <table id="modifier" name="Change of allowance" conditions="true">
      <option id="set" name="Becomes" type="number" min="0"/>
      <option id="add" name="Add" type="number"/>
      <option id="times" name="Multiply by" type="multiplier"/>
    </table>

    <table id="extra" name="Further cost" conditions="true">
      <option id="add" name="Add" type="number" min="0"/>
      <option id="times" name="Multiply by" type="multiplier"/>
    </table>

    <table id="ban" name="Ban" conditions="true">
      <text>It is asked of each hex entered.</text>
      <option id="on" name="No unit may" several="true" default="move march rail">
        <choice id="move" name="Move">ordinary movement</choice>
        <choice id="march" name="Use strategic movement">strategic movement</choice>
        <choice id="rail" name="Move by rail">rail movement</choice>
      </option>
      <option id="prohibited" name="It counts as prohibited terrain" type="boolean">
        <text>It then bars retreats and advances too, and attacks and zones where those keep out of such terrain.</text>
      </option>
    </table>

    <property of="piece" id="moved" name="Moved" type="boolean" reset="phase" if="!once-a-turn"/>
    <property of="piece" id="moved" name="Moved" type="boolean" reset="turn" if="once-a-turn"/>
    <property of="piece" id="spent" name="Points spent on entering" type="number" reset="phase"/>

    <property of="piece" id="is_done_with_rail" name="May not go by rail" type="boolean" reset="turn" hidden="true"
              if="rail-too"/>

    <property of="piece" id="stopped_in" name="Had to stop in" type="space" reset="turn" hidden="true" if="rail-too"/>
    <property of="side" id="railed" name="Units moved by rail" type="integer" reset="turn" if="rail"/>

    <script file="terrain-costs.lua"/>
    <script file="movement.lua"/>

    <value id="movement" params="unit" says="the movement of {unit}">Units.factor(unit, $allowance)</value>
    <value id="allowance" params="unit">Movement.allowance(unit)</value>
    <value id="step-cost" params="unit from to" says="the step into {to} costs {value}">Movement.cost(unit, from, to)</value>

    <action id="move" name="Move" during="$phases" says="{unit} move(s) to {path}">
      <param id="unit" name="Unit" type="piece" owner="mover"/>
      <param id="path" name="Path" type="path" of="unit" cost="value('step-cost', unit, from, to)"
             limit="value('allowance', unit)" stops="Movement.stops(unit, from, to)"/>
      <effect>
        if Units.can_overrun then Overruns.note_move(unit, path) end
        Movement.go(unit, path)
      </effect>
    </action>

    <action id="move-stack" name="Move a Stack" during="$phases" weight="0.3" if="stacks" says="{units} move(s) to {path}">
      <param id="units" name="Units" type="pieces" owner="mover"/>
      <param id="path" name="Path" type="path" of="units" cost="Movement.stack_cost(units, from, to)"
             limit="Movement.stack_allowance(units)" stops="Movement.first_stopped(units, from, to)"/>
      <effect>Movement.go_together(units, path)</effect>
    </action>

    <action id="march" name="Strategic Move" during="$phases" weight="0.3" if="march"
            says="{unit} make(s) a strategic move to {path}">
      <param id="unit" name="Unit" type="piece" owner="mover"/>
      <param id="path" name="Path" type="path" of="unit" cost="Movement.march_cost(unit, from, to)"
             limit="Movement.march_allowance(unit)" stops="Movement.stops(unit, from, to)"/>
      <effect>Movement.go(unit, path)</effect>
    </action>

    <action id="rail" name="Move by Rail" during="$phases" weight="0.3" if="rail" says="{unit} go(es) by rail to {path}">
      <param id="unit" name="Unit" type="piece" owner="mover"/>
      <param id="path" name="Path" type="path" of="unit" limit="kits.movement.options.rail_range"/>
      <effect>Movement.go_by_rail(unit, path)</effect>
    </action>

    <rule id="movement.once" name="One move">
      <text>
        A unit moves once in a phase.| It moves in only one phase of a turn$once-a-turn.| Once in a turn it may go by rail as well, before or after, unless it has had to stop$rail-too.
      </text>
      <require on="move march" message="{Movement.why_still(unit)}">not unit.moved and Units.is_unit(unit)</require>
      <require on="exit" message="{Movement.why_still(unit)} An exit is one move, and names the hexes on the way.">
        not unit.moved and Units.is_unit(unit)
      </require>
      <require on="rail" if="!rail-too" message="{Movement.why_still(unit)}">not unit.moved and Units.is_unit(unit)</require>
      <require on="rail" if="rail-too" message="{Movement.why_no_train(unit)}">
        not unit.is_done_with_rail and Units.is_unit(unit)
      </require>
      <require on="move-stack" each="unit in units" message="{Movement.why_still(unit)}">
        not unit.moved and Units.is_unit(unit)
      </require>
    </rule>

    <rule id="movement.allowance" name="Movement allowance">
      <text>A unit spends no more movement points than its $allowance figure.| Each hex costs what the chart $chart says.</text>
      <require on="move" message="The path costs {path.cost}, and {unit} has {value('allowance', unit)}.">
        value("allowance", unit) >= path.cost
      </require>
      <require on="move-stack" each="unit in units"
               message="The path costs {Movement.path_cost(unit, path)} for {unit}, which has {value('allowance', unit)}.">
        value("allowance", unit) >= Movement.path_cost(unit, path)
      </require>
      <modify value="step-cost" op="at-most" when="Movement.exhausts and Movement.takes_all(unit, from, to)" if="chart">
        Movement.whole_move(unit)
      </modify>
    </rule>

    <rule id="movement.class" name="Class of unit" for="class">
      <text>A unit pays by the column $column$where.</text>
    </rule>

    <rule id="movement.minimum" name="Minimum move" if="minimum">
      <text>A unit may always move one hex, whatever it costs, but never into terrain that is prohibited.</text>
      <modify value="step-cost" op="at-most"
              when="from == unit.at and unit.spent == 0 and not (Units.can_overrun and unit.set_out_from) and value('allowance', unit) > 0">
        value("allowance", unit)
      </modify>
    </rule>

    <rule id="movement.terrain" name="Prohibited terrain" if="chart">
      <text>
        No unit enters terrain or crosses a hexside that the chart $chart prohibits. Terrain that is road only is entered and left by road.
      </text>
      <require on="move march exit" each="step" message="{Movement.obstacle(unit, from, to)}">
        Movement.can_step(unit, from, to)
      </require>
      <require on="move-stack" each="step" message="{Movement.obstacle(Movement.first_barred(units, from, to), from, to)}">
        not Movement.first_barred(units, from, to)
      </require>
    </rule>

    <rule id="movement.stop" name="Terrain that stops" if="chart">
      <text>Where the chart $chart says stop, a unit does so, unless it came by road.</text>
      <require on="move march" when="Movement.has_stops" message="{unit} had to stop in {Movement.stop_passed(unit, path)}.">
        not Movement.stop_passed(unit, path)
      </require>
      <require on="exit" when="Movement.has_stops" message="{unit} had to stop in {Movement.stop_along(unit, path)}.">
        not Movement.stop_along(unit, path)
      </require>
      <require on="move-stack" each="unit in units" when="Movement.has_stops"
               message="{unit} had to stop in {Movement.stop_passed(unit, path)}.">
        not Movement.stop_passed(unit, path)
      </require>
    </rule>

    <rule id="movement.enemy" name="Enemy hexes" if="enemy=never">
      <text>No unit enters a hex that holds an enemy.</text>
      <require on="move move-stack march rail exit" each="step" message="{to} holds an enemy.">
        not Units.holds_enemy(to, mover)
      </require>
    </rule>

    <rule id="movement.contact" name="Enemy hexes" if="enemy=stop">
      <text>A unit stops when it enters a hex that holds an enemy.</text>
      <require on="move move-stack march rail exit" each="step" message="The move had to stop in {from}, which holds an enemy.">
        first or not Units.holds_enemy(from, mover)
      </require>
      <require on="exit" when="path[#path]" message="The move had to stop in {path[#path]}, which holds an enemy.">
        not Units.holds_enemy(path[#path], mover)
      </require>
    </rule>

    <rule id="movement.stack" name="Moving together" if="stacks">
      <text>Units that start in one hex may move together. Each pays its own costs.</text>
      <require on="move-stack" message="{units} are not in one hex.">#Units.hexes_of(units) == 1</require>
    </rule>

    <rule id="movement.march" name="Strategic movement" if="march">
      <text>
        For strategic movement, a unit's allowance is multiplied by $march.| Then $march-bonus is added.| The unit moves only along $march-on.
      </text>
      <require on="march"
               message="The path costs {path.cost}, and {unit} has {Movement.march_allowance(unit)} for a strategic move.">
        Movement.march_allowance(unit) >= path.cost
      </require>
      <require on="march" each="step" if="march-on" message="The step from {from} to {to} leaves the road.">
        Units.crosses(from, to, $march-on)
      </require>
    </rule>

    <rule id="movement.rail" name="Rail movement" if="rail">
      <text>
        A unit may go by rail along $rail.| It goes $rail-range hexes at most.| It starts and ends in $stations.| A side may move $rail-capacity of its units by rail in a turn.
      </text>
      <require on="rail" each="step" message="No railway leads from {from} to {to}.">Units.crosses(from, to, $rail)</require>
      <require on="rail" message="{unit} goes {#path} hexes by rail, which is too far.">$rail-range >= #path</require>
      <require on="rail" message="{mover} has no rail capacity left this turn.">$rail-capacity > mover.railed</require>
      <require on="rail" if="stations" message="A rail move from {unit.at} to {path[#path]} is not between stations.">
        Movement.stations[unit.at] and Movement.stations[path[#path]]
      </require>
    </rule>

    <rule id="movement.clearance" name="Keeping clear of the enemy" if="march|rail">
      <text>A strategic or rail move neither starts nor comes within range $clearance of an enemy.</text>
      <require on="march rail" each="step" message="The step from {from} to {to} is too near an enemy.">
        not Units.is_enemy_within(to, mover, $clearance)
      </require>
      <require on="march rail" each="step" when="first and not Units.is_enemy_within(to, mover, $clearance)"
               message="The step from {from} to {to} is too near an enemy.">
        not Units.is_enemy_within(from, mover, $clearance)
      </require>
    </rule>

    <rule id="movement.modifier" name="Change of allowance" for="modifier">
      <text>
        A unit's allowance becomes $set$where.| A unit's allowance changes by $add$where.| A unit's allowance is multiplied by $times$where.
      </text>
      <modify value="movement" op="set" when="$entry.holds(unit)">$set</modify>
      <modify value="movement" op="add" when="$entry.holds(unit)">$add</modify>
      <modify value="movement" op="multiply" when="$entry.holds(unit)">$times</modify>
    </rule>

    <rule id="movement.extra" name="Further cost" for="extra">
      <text>A hex costs $add more$where.| A hex costs $times times as much$where.</text>
      <modify value="step-cost" op="add" when="$entry.holds(unit, to, from)">$add</modify>
      <modify value="step-cost" op="multiply" when="$entry.holds(unit, to, from)">$times</modify>
    </rule>

    <rule id="movement.ban" name="Ban" for="ban">
      <text>
        A unit is barred from $on$where. That is asked of each hex that it would enter.| That counts as prohibited terrain$prohibited.
      </text>
      <require on="move exit" each="step" when="$entry.kinds.move" message="{unit} may not move to {to}.">
        not $entry.holds(unit, to, from)
      </require>
      <require on="exit" when="$entry.kinds.move and #path == 0 and not $entry.is_of_hexes" message="{unit} may not move.">
        not $entry.holds(unit)
      </require>
      <require on="move-stack" each="step" when="$entry.kinds.move" message="The stack may not move to {to}.">
        not Movement.first(units, $entry.holds, to, from)
      </require>
      <require on="march" each="step" when="$entry.kinds.march" message="{unit} may not use strategic movement to {to}.">
        not $entry.holds(unit, to, from)
      </require>
      <require on="rail" each="step" when="$entry.kinds.rail" message="{unit} may not go by rail to {to}.">
        not $entry.holds(unit, to, from)
      </require>
    </rule>
  </kit>
</part>
