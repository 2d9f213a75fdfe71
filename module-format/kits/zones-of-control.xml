<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="zones-of-control" version="1" name="Zones of control" family="Hex and counter" needs="movement">
    <about>A unit controls the hexes next to it.</about>

    <option id="enter" name="A unit that enters an enemy zone" default="stop">
      <choice id="stop" name="Stops"/>
      <choice id="free" name="May go on"/>
    </option>

    <option id="enter-cost" name="Further cost to enter" type="number" min="0"/>

    <option id="leave" name="A unit in an enemy zone" default="free">
      <choice id="free" name="May leave it"/>
      <choice id="never" name="Is locked there"/>
    </option>

    <option id="leave-cost" name="Further cost to leave" type="number" min="0" if="leave=free|disengaging"/>

    <option id="between" name="Straight from zone to zone" default="free" if="leave=free">
      <choice id="free" name="Is allowed"/>
      <choice id="never" name="Is not allowed"/>
      <choice id="other-unit" name="Is allowed, but not within the zone of one unit"/>
      <choice id="whole-move" name="Takes the whole move"/>
    </option>

    <option id="between-cost" name="Further cost from zone to zone" type="number" min="0" if="leave=free between=free"/>
    <option id="not-across" name="Zones do not reach across" type="feature" several="true"/>

    <option id="except-across" name="Except by" type="feature" several="true" if="not-across">
      <text>Such as a bridge.</text>
    </option>

    <option id="not-into" name="Zones do not reach into" type="place" several="true"/>
    <option id="not-out-of" name="Zones do not reach out of" type="place" several="true"/>
    <option id="not-prohibited" name="Zones do not reach where the unit could not move" type="boolean"/>

    <option id="retreat" name="A retreat into an enemy zone" default="never">
      <choice id="never" name="Is not allowed">No unit retreats into an enemy zone.</choice>
      <choice id="step" name="Costs a step">A unit loses a step for each enemy zone that it retreats into.</choice>
      <choice id="stack-step" name="Costs one step for all that go that way">
        The first unit of a retreat that enters a hex in an enemy zone loses a step.
      </choice>
      <choice id="stack-loss" name="Costs the stack a step for each such hex, taken like any loss">
        Once it has retreated, a stack loses a step for each hex in an enemy zone that any of it entered.
      </choice>
      <choice id="not-twice" name="Is allowed, but not into two in a row">
        No unit retreats into two hexes in a row that are in enemy zones.
      </choice>
      <choice id="free" name="Is allowed">A unit may retreat into an enemy zone.</choice>
    </option>

    <option id="advance" name="An advance into an enemy zone" default="free">
      <choice id="free" name="May go on">An advance ignores zones.</choice>
      <choice id="stop" name="Stops, unless it is the first hex">
        An advance stops in an enemy zone, unless that is its first hex.
      </choice>
    </option>

    <option id="supply" name="A supply line" default="blocked">
      <choice id="blocked" name="Is blocked by enemy zones">Enemy zones block supply.</choice>
      <choice id="not-twice" name="May not enter two in a row">
        No supply line enters two vacant hexes in a row that are in enemy zones.
      </choice>
      <choice id="free" name="Ignores them">Supply is traced through enemy zones.</choice>
    </option>

    <option id="friends-negate" name="A friend in the hex negates the zone for" several="true">
      <choice id="movement" name="Movement">movement</choice>
      <choice id="retreat" name="Retreat">retreat</choice>
      <choice id="supply" name="Supply">supply</choice>
    </option>

    <option id="bonds" name="Units two hexes apart form a bond" type="boolean">
      <text>
        It closes the hex or the hexside between them to enemy moves, retreats and supply, unless a friend of the enemy is there, or the unit ignores zones. An advance or an overrun may still enter the defenders' hex.
      </text>
    </option>

    <option id="no-bond-in" name="No bond closes a hex of" type="place" several="true" if="bonds"/>

    <table id="disengaging" name="Units that are not locked" conditions="true">
      <text>Where zones lock, these may leave the one in which they start. They stop in the next that they enter.</text>
      <option id="to-zone" name="Even straight into another zone" type="boolean"/>
    </table>

    <table id="none" name="Units with no zone" conditions="true"/>
    <table id="ignore" name="Units that ignore enemy zones" conditions="true"/>

    <script file="zones-of-control.lua"/>

    <rule id="zones.extent" name="Zones of control">
      <text>
        A unit has a zone of control in the hexes next to it.| It does not reach across $not-across.| It does reach across $except-across.| It does not reach into $not-into.| It does not reach out of $not-out-of.| It does not reach where the unit could not move$not-prohibited.| $retreat| $advance| $supply| A friend in the hex negates an enemy zone for $friends-negate.
      </text>
    </rule>

    <rule id="zones.none" name="Units with no zone" for="none">
      <text>A unit has no zone of control$where.</text>
    </rule>

    <rule id="zones.ignore" name="Units that ignore enemy zones" for="ignore">
      <text>A unit ignores enemy zones$where.</text>
    </rule>

    <rule id="zones.stop" name="Stopping in a zone" if="enter=stop leave=free">
      <text>A unit stops when it enters an enemy zone of control.</text>
      <require on="move march rail exit" each="step" message="{unit} had to stop in {from}, in an enemy zone of control.">
        first or not Zones.binds(unit, from)
      </require>
      <require on="move-stack" each="step" message="The stack had to stop in {from}, in an enemy zone of control.">
        first or not Zones.binds_stack(units, from)
      </require>
      <require on="exit" when="path[#path]" message="{unit} had to stop in {path[#path]}, in an enemy zone of control.">
        not Zones.binds(unit, path[#path])
      </require>
    </rule>

    <rule id="zones.locked" name="Locked in a zone" if="leave=never">
      <text>
        No unit moves out of a hex in an enemy zone of control.| Some may leave the one in which they start, and no other$disengaging.
      </text>
      <require on="move march rail exit" each="step" if="!disengaging"
               message="{unit} may not leave {from}, in an enemy zone of control.">
        not Zones.binds(unit, from)
      </require>
      <require on="move march rail exit" each="step" if="disengaging" message="{Zones.complaint_of_lock(unit, from, to, first)}">
        not Zones.binds(unit, from) or (first and Zones.may_disengage(unit, to))
      </require>
      <require on="move-stack" each="step" if="!disengaging"
               message="The stack may not leave {from}, in an enemy zone of control.">
        not Zones.binds_stack(units, from)
      </require>
      <require on="move-stack" each="step" if="disengaging"
               message="The stack may not leave {from} for {to}, since it is in an enemy zone of control.">
        not Zones.binds_stack(units, from) or (first and Zones.may_all_disengage(units, to))
      </require>
      <require on="exit" message="{unit} may not leave {path[#path] or unit.at}, in an enemy zone of control.">
        not Zones.binds(unit, path[#path] or unit.at) or (#path == 0 and Zones.may_disengage(unit))
      </require>
    </rule>

    <rule id="zones.disengaging" name="Units that are not locked" for="disengaging">
      <text>A unit may leave the enemy zone in which it starts$where.| It may go straight into another$to-zone.</text>
    </rule>

    <rule id="zones.bonds" name="Bonds" if="bonds">
      <text>
        Two units that are two hexes apart form a bond through the hex, or along the hexside, between them, if their zones reach it. No enemy moves, retreats or traces supply into that hex or across that hexside, and no advance does after its first hex. An overrun may enter the defenders' hex too, and a unit that ignores zones ignores bonds. A friend in the hex entered breaks a bond, but a supply line needs one on each side of a hexside.| No bond closes a hex of $no-bond-in.
      </text>
      <require on="move march rail exit" each="step" message="{Zones.complaint_of_bond(unit, from, to)}">
        not Zones.bond_against(unit, from, to)
      </require>
      <require on="move-stack" each="step" message="{Zones.complaint_of_bond(units, from, to)}">
        not Zones.bond_against(units, from, to)
      </require>
    </rule>

    <rule id="zones.between" name="From zone to zone" if="leave=free between=never">
      <text>No unit moves straight from one enemy zone of control into another.</text>
      <require on="move march rail exit" each="step" message="{from} and {to} are both in enemy zones of control.">
        not Zones.slips(unit, from, to)
      </require>
      <require on="move-stack" each="step" message="{from} and {to} are both in enemy zones of control.">
        not Zones.stack_slips(units, from, to)
      </require>
    </rule>

    <rule id="zones.same-unit" name="From zone to zone" if="leave=free between=other-unit">
      <text>No unit moves straight from one hex to another in the zone of control of the same enemy.</text>
      <require on="move march rail exit" each="step" when="Zones.slips(unit, from, to)"
               message="{from} and {to} are both in the zone of control of {Zones.circled(unit, from, to)}.">
        not Zones.circled(unit, from, to)
      </require>
      <require on="move-stack" each="step" when="Zones.stack_slips(units, from, to)"
               message="{from} and {to} are both in the zone of control of one enemy.">
        not Movement.first(units, Zones.circled, from, to)
      </require>
    </rule>

    <rule id="zones.infiltration" name="From zone to zone" if="leave=free between=whole-move">
      <text>A step straight from one enemy zone of control into another takes a unit's whole allowance.</text>
      <modify value="step-cost" op="at-least" when="Zones.slips(unit, from, to)">Movement.whole_move(unit)</modify>
    </rule>

    <rule id="zones.cost" name="Cost of zones">
      <text>
        It costs $enter-cost more to enter an enemy zone of control.| It costs $leave-cost more to leave one.| A step from zone to zone costs a further $between-cost.
      </text>
      <modify value="step-cost" op="add" when="Zones.binds(unit, to)">$enter-cost</modify>
      <modify value="step-cost" op="add" when="Zones.binds(unit, from)">$leave-cost</modify>
      <modify value="step-cost" op="add" when="Zones.slips(unit, from, to)">$between-cost</modify>
    </rule>
  </kit>
</part>
