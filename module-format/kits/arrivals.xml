<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="arrivals" version="1" name="Arrivals and exits" family="Any game" needs="movement">
    <about>
      Units that come onto the map and leave it. A scenario puts a reinforcement into a box on its turn, and it enters from there.
    </about>

    <option id="phases" name="Units enter and exit in" type="phase" several="true" required="true" if="area|exit"/>
    <option id="column" name="Each further unit through a hex pays more by" type="number" min="0" if="area"/>

    <option id="delay" name="Reinforcements" default="allowed" if="area">
      <choice id="allowed" name="May be held back"/>
      <choice id="never" name="Enter as soon as they can"/>
    </option>

    <option id="zones" name="A unit may arrive in an enemy zone of control" type="boolean"/>
    <option id="crowded" name="A unit may enter where the hex is full" type="boolean" if="area"/>

    <option id="blocked" name="If the enemy blocks all of an entry area, a unit" default="waits" if="area">
      <choice id="waits" name="Waits">waits</choice>
      <choice id="nearest" name="Takes the nearest open edge hex">enters at the nearest open hex of the map's edge</choice>
    </option>

    <option id="replacement-phases" name="Replacements are taken in" type="phase" several="true" required="true"
            if="replacements"/>

    <option id="points-in-phase" name="A side gets its points as its first such phase starts" type="boolean" if="replacements">
      <text>Otherwise all sides get them as the turn starts.</text>
    </option>

    <option id="keep" name="Unspent replacements are kept" type="boolean" if="replacements"/>

    <option id="price" name="They are paid for by" type="factor" if="replacements">
      <text>A unit costs what this figure rises by. Without one, each step costs 1.</text>
    </option>

    <option id="rebuilt" name="An eliminated unit returns" default="weakest" if="replacements">
      <choice id="weakest" name="With one step">with one step</choice>
      <choice id="whole" name="Whole">whole</choice>
      <choice id="never" name="Never"/>
    </option>

    <option id="spares" name="Units may also be built from the box" type="space" if="replacements !rebuilt=never">
      <text>For counters that the scenario does not put on the map.</text>
    </option>

    <option id="setup-phases" name="Free set-up is done in" type="phase" several="true" required="true" if="deployment">
      <text>Such a phase is left out when its side has nothing to set up.</text>
    </option>

    <table id="area" name="Entry area" conditions="true">
      <option id="box" name="Units that wait in" type="space" required="true"/>
      <option id="at" name="Enter at" type="place" several="true" required="true"/>
      <option id="cost" name="For movement points" type="number" min="0">
        <text>If it is left empty, what the hex costs.</text>
      </option>
    </table>

    <table id="exit" name="Exit" conditions="true">
      <option id="from" name="Units leave from" type="place" several="true" required="true"/>
      <option id="cost" name="For movement points" type="number" default="1" min="0"/>
      <option id="box" name="And are put in" type="space"/>
    </table>

    <table id="replacements" name="Replacements" conditions="true">
      <text>The points come once in each turn, if the conditions hold. Points for different units need pools of their own.</text>
      <option id="side" name="Side" type="side" required="true"/>
      <option id="points" name="Points" type="number" required="true" min="0"/>
      <option id="per" name="For each hex that the side holds among" type="place" several="true"/>
      <option id="pool" name="Name of the pool" type="name" default="replacements"/>
      <option id="units" name="For units that have" type="tests" several="true"/>
      <option id="at" name="Eliminated units return in" type="place" several="true"/>
      <option id="held" name="Only where the side holds the place" type="boolean"/>
    </table>

    <table id="withdrawal" name="Withdrawal" conditions="true">
      <text>The conditions say which of the units on the map are meant.</text>
      <option id="turn" name="At the start of turn" type="integer" required="true" min="1"/>
      <option id="side" name="Side" type="side" required="true"/>
      <option id="number" name="So many, of its choice" type="integer" min="1">
        <text>If it is left empty, all of them.</text>
      </option>
    </table>

    <table id="deployment" name="Free set-up" conditions="true">
      <option id="box" name="Units that start in" type="space" required="true"/>
      <option id="at" name="Are set up in" type="place" several="true" required="true"/>
    </table>

    <table id="ban" name="Ban" conditions="true">
      <option id="on" name="No unit may" several="true" required="true">
        <choice id="enter" name="Enter">entering</choice>
        <choice id="rebuild" name="Be rebuilt">being rebuilt</choice>
        <choice id="refit" name="Regain a step">regaining a step</choice>
      </option>
    </table>

    <property of="piece" id="exited" name="Exited" type="boolean"/>
    <property of="piece" id="came_on_in" name="Entered at" type="space" reset="phase" hidden="true" if="area"/>
    <property of="piece" id="set_up_from" name="Set up from" type="space" reset="phase" hidden="true" if="deployment"/>
    <property of="piece" id="replaced" name="Has had replacements" type="boolean" reset="turn" if="replacements"/>
    <property of="space" id="entries" name="Units entered" type="integer" reset="phase" hidden="true" if="column"/>

    <property of="side" id="replacement_phases" name="Replacement phases begun" type="integer" reset="turn" hidden="true"
              if="points-in-phase"/>

    <property of="piece" id="withdrawal_unnamed" name="Turn of a withdrawal that no log has named" type="integer" hidden="true"
              if="withdrawal"/>

    <property of="side" id="units_exited" name="Units exited" type="integer"/>
    <property of="side" id="strength_exited" name="Strength exited" type="number"/>
    <property of="side" id="$pool" type="number" for="replacements"/>

    <script file="arrivals.lua"/>
    <script file="deployment.lua"/>
    <script file="making-room.lua"/>
    <script file="replacements.lua"/>

    <!-- A module whose own rule keeps a unit from moving sets this, so that the unit is not told to make room. -->
    <value id="is-free-to-move" params="unit">MakingRoom.is_free_to_move(unit)</value>

    <event id="exited" params="unit"/>
    <event id="replacements-due"/>
    <event id="withdrawal-due" params="place"/>

    <action id="enter" name="Bring On" during="$phases" weight="3" if="area" says="{unit} come(s) on at {to}">
      <param id="unit" name="Unit" type="piece" owner="mover" among="Arrivals.waiting(mover, 'area')"/>
      <param id="to" name="At" type="space" among="Arrivals.gates(unit)"/>
      <effect>Arrivals.enter(unit, to)</effect>
    </action>

    <action id="exit" name="Leave the Map" during="$phases" weight="0.3" if="exit" says="{unit} leave(s) the map[ by {path}]">
      <text>It is the unit's whole move, so its path is all the way to the edge.</text>
      <param id="unit" name="Unit" type="piece" owner="mover"/>
      <param id="path" name="Path" type="path" optional="true" of="unit" cost="value('step-cost', unit, from, to)"
             limit="Arrivals.way_out(unit)" stops="Movement.stops(unit, from, to)"/>
      <effect>Arrivals.exit(unit, path)</effect>
    </action>

    <action id="rebuild" name="Rebuild a Unit" during="$replacement-phases" if="replacements !rebuilt=never"
            says="{mover} rebuild(s) {unit} in {to}">
      <param id="unit" name="Unit" type="piece" owner="mover" in-play="false" among="Replacements.spares(mover)"/>
      <param id="to" name="At" type="space" among="Replacements.depots(unit)"/>
      <effect>Replacements.rebuild(unit, to)</effect>
    </action>

    <action id="refit" name="Replace a Step" during="$replacement-phases" if="replacements" says="{unit} get(s) a step back">
      <param id="unit" name="Unit" type="piece" owner="mover"/>
      <effect>Replacements.refit(unit)</effect>
    </action>

    <action id="withdraw" name="Withdraw" during="decision" if="withdrawal" usually="weakest"
            says="{mover} withdraw(s)[ {units}]">
      <param id="units" name="Units" type="pieces" optional="true" owner="mover" among="Arrivals.still_meant(asked)"/>
      <effect>for _, unit in ipairs(units) do unit:remove() end</effect>
    </action>

    <action id="deploy" name="Set Up" during="$setup-phases" if="deployment" says="{unit} set(s) up in {to}">
      <param id="unit" name="Unit" type="piece" owner="mover"
             among="joined(Arrivals.waiting(mover, 'deployment'), Arrivals.in_the_way(mover))"/>
      <param id="to" name="At" type="space" among="Arrivals.grounds(unit)"/>
      <effect>Arrivals.deploy(unit, to)</effect>
    </action>

    <rule id="arrivals.entry" name="Reinforcements" if="area">
      <text>
        A reinforcement enters at a hex of its entry area that it could move into, and may move on with what is left of its allowance. One whose counter shows no allowance is just placed there.| If the enemy blocks the whole area, it $blocked.| It may arrive in an enemy zone of control$zones.| It may enter a hex that is full, but not stay there if it can move on$crowded.| Each further unit through a hex pays $column more than the one before.
      </text>
      <require on="enter" message="{Arrivals.complaint(unit, 'enter', to)}">Arrivals.may_enter(unit, to)</require>
      <require on="end-phase" during="$phases" if="crowded"
               message="{Arrivals.loiterers(mover)} must move on from a hex that is full.">
        #Arrivals.loiterers(mover) == 0
      </require>
    </rule>

    <rule id="arrivals.area" name="Entry area" for="area">
      <text>A unit that waits in $box enters at $at$where.| That takes $cost from its allowance.</text>
    </rule>

    <rule id="arrivals.no-delay" name="No delay" if="area delay=never">
      <text>
        Reinforcements enter as soon as they can. Their own side must not keep them out: a unit that is in the way moves off if it can, and none ends its move where that leaves them no room to enter.
      </text>
      <require on="end-phase" during="$phases" each="unit in Arrivals.waiting(mover, 'area')"
               message="{unit} must enter the map before the phase ends.">
        #Arrivals.gates(unit) == 0
      </require>
      <require on="end-phase" during="$phases" each="unit in Arrivals.waiting(mover, 'area')" when="#Arrivals.gates(unit) == 0"
               message="{mover} can make room in {MakingRoom.hex_for(unit)}, and {unit} must enter there before the phase ends.">
        not MakingRoom.hex_for(unit)
      </require>
      <require on="move march rail" during="$phases" when="MakingRoom.is_at_entry(unit, path[#path])"
               message="{unit} would leave {MakingRoom.shut_out(unit, path[#path])} no room to enter. Bring that on first.">
        not MakingRoom.shut_out(unit, path[#path])
      </require>
      <require on="move-stack" during="$phases"
               message="{units} would leave {MakingRoom.shut_out(units, path[#path])} no room to enter. Bring that on first.">
        not MakingRoom.shut_out(units, path[#path])
      </require>
    </rule>

    <rule id="arrivals.exits" name="Leaving the map" if="exit">
      <text>A unit leaves the map only by an exit that is open to it, and pays for that from its allowance.</text>
      <require on="exit" message="{unit} may not leave the map from {path[#path] or unit.at}.">
        Arrivals.exit_at(unit, path[#path] or unit.at) ~= nil
      </require>
      <require on="exit" when="Arrivals.exit_at(unit, path[#path] or unit.at) ~= nil"
               message="Leaving costs {Arrivals.cost_of_exit(unit, path)}, and {unit} has {value('allowance', unit)}.">
        value("allowance", unit) >= Arrivals.cost_of_exit(unit, path)
      </require>
    </rule>

    <rule id="arrivals.exit" name="Exit" for="exit">
      <text>A unit may leave the map from $from$where.| That takes $cost from its allowance.| It is put in $box.</text>
    </rule>

    <rule id="arrivals.replacing" name="Replacements" if="replacements">
      <text>
        Replacements give a unit a step back, once in a turn.| They bring an eliminated unit back $rebuilt.| A unit in $spares is built in the same way.| The cost is the $price that the unit gains.| Replacements that are not spent are kept$keep.| A side gets its points only as its first phase for replacements starts$points-in-phase.
      </text>
      <then on="turn-start" if="!keep">Replacements.clear()</then>
      <!-- Later, so that the weather has been rolled. -->
      <then on="turn-start" if="!points-in-phase">later("replacements-due")</then>
      <then on="phase-start" during="$replacement-phases" if="points-in-phase">Replacements.begin_phase()</then>
      <require on="refit" message="{Replacements.hindrance(unit, 'refit')}">not Replacements.hindrance(unit, "refit")</require>
      <require on="rebuild" message="{Replacements.hindrance(unit, 'rebuild')}">
        not Replacements.hindrance(unit, "rebuild")
      </require>
      <require on="rebuild" when="Replacements.is_spare(unit)" message="{Replacements.complaint(unit, to)}">
        Replacements.may_return(unit, to)
      </require>
    </rule>

    <rule id="arrivals.replacements" name="Replacements" for="replacements">
      <text>
        In each turn, $side adds $points to its $pool$where.| That is for each hex of $per that it holds.| They are for a unit that $units.| Eliminated units return in $at.| The side must hold the place$held.
      </text>
      <then on="replacements-due" when="Replacements.are_due($entry)">
        side($side)[$pool] = side($side)[$pool] + Replacements.income($entry)
      </then>
    </rule>

    <rule id="arrivals.withdrawal" name="Withdrawal" for="withdrawal">
      <text>
        As turn $turn starts, a unit of $side on the map is due to be withdrawn$where.| Only $number of those must go, and $side picks which.
      </text>
      <then on="turn-start" when="game.turn == $turn">Arrivals.start_withdrawal($entry)</then>
      <then on="withdrawal-due" when="place == $entry.place">Arrivals.withdraw($entry)</then>
    </rule>

    <rule id="arrivals.withdrawing" name="Withdrawing" if="withdrawal">
      <text>A side withdraws just as many units as it is told to, from those that are meant.</text>
      <modify value="why-needless" op="set" when="action == 'withdraw' and Arrivals.have_left(units)">
        "The rules have withdrawn " .. tostring(units) .. " already, so this line changes nothing."
      </modify>
      <then on="answer-needless" each="unit in units" when="action == 'withdraw'">unit.withdrawal_unnamed = 0</then>
      <require on="withdraw" when="asked ~= nil" message="{Arrivals.misfit(units, asked)}">
        not Arrivals.misfit(units, asked)
      </require>
    </rule>

    <rule id="arrivals.deploying" name="Free set-up" if="deployment">
      <text>
        A side sets up all its units before it ends the phase, within the stacking limit, and not on an enemy. Until then it may put one elsewhere.
      </text>
      <then on="phase-start" during="$setup-phases" when="not any(Units.phasing(), Arrivals.can_deploy)">end_phase()</then>
      <require on="deploy" message="{Arrivals.complaint(unit, 'deploy', to)}">Arrivals.may_deploy(unit, to)</require>
      <require on="end-phase" during="$setup-phases" message="{Arrivals.waiting(mover, 'deployment')} must be set up.">
        not Arrivals.can_deploy(mover)
      </require>
      <then on="end-phase" during="$setup-phases">Arrivals.hold_grounds(mover)</then>
    </rule>

    <rule id="arrivals.deployment" name="Free set-up" for="deployment">
      <text>A unit that starts in $box is set up in $at$where.</text>
    </rule>

    <rule id="arrivals.ban" name="Ban" for="ban">
      <text>A unit is barred from $on$where.</text>
    </rule>
  </kit>
</part>
