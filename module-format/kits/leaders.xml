<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="leaders" version="1" name="Leaders" family="Generals on campaign">
    <about>
      Leaders carry strength points and other leaders, fall in battle, and come back. To let combat take the points, answer Steps
      in Units with the same figure. A leader is then lost with his last point.
    </about>

    <option id="phases" name="Leaders take command in" type="phase" several="true" required="true"/>
    <option id="kinds" name="Kinds of leader" type="kind" several="true" required="true"/>

    <option id="strength" name="Strength points" type="factor" required="true">
      <text>The figure that holds a counter's points. Leaders and points without a leader must both have it.</text>
    </option>

    <option id="troops" name="Points without a leader are" type="kind" required="true">
      <text>A counter of this kind is made where points are left, and goes when its last is taken.</text>
    </option>

    <option id="limit" name="Command limit" type="factor">
      <text>The figure that says how many points a leader may carry. Without one, he carries any number.</text>
    </option>

    <option id="limits" name="It is looked up in" type="chart" if="limit">
      <text>For a figure that is a rank. The chart has a row for each rank, and one column.</text>
    </option>

    <option id="state" name="Points carry with them" type="property">
      <text>A yes or no, such as disrupted. It passes to whatever the points join, and ends when a leader has no troops.</text>
    </option>

    <option id="once" name="A point moves and attacks once in a phase, whoever carries it" type="boolean"/>
    <option id="rank" name="No leader serves under a lower" type="factor" if="subordinate"/>

    <option id="follow" name="Subordinates move" default="always" if="subordinate">
      <text>
        Those that follow him go as far as he can. They count for stacking, and only a retreat takes them into terrain that is prohibited to them.
      </text>
      <choice id="always" name="Wherever their commander goes">wherever he goes</choice>
      <choice id="rules" name="When the module's own rules take them">where the rules allow</choice>
    </option>

    <option id="hit" name="A leader falls on a roll of at most" type="integer" min="1"/>
    <option id="faces" name="Faces of a die" type="integer" default="6" min="2" max="100" if="hit"/>

    <option id="checked" name="He rolls" default="loss" if="hit">
      <choice id="loss" name="After a phase in which he takes a loss">at the end of a phase in which he takes a loss</choice>
      <choice id="rules" name="When the module's own rules say">when a rule calls for it</choice>
    </option>

    <option id="fate" name="Chart of fates" type="chart" if="hit">
      <text>Its rows are a second roll, and its cells say killed or wounded. Without one, he is killed.</text>
    </option>

    <option id="away" name="Turns until a wounded leader is due" type="integer" default="1" min="1" if="fate"/>

    <option id="pool" name="Leaders enter when they are due" type="boolean">
      <text>Not together with entry areas of Arrivals and exits, whose move is also logged as enter.</text>
    </option>

    <option id="draft-phases" name="New points come at the start of" type="phase" several="true" required="true" if="draft">
      <text>They come to the sides whose phase it is, and wait until they are entered.</text>
    </option>

    <table id="subordinate" name="Counters that may be attached" conditions="true"/>

    <table id="commander" name="Leaders who may take subordinates" conditions="true">
      <text>With none, every leader may.</text>
    </table>

    <table id="arrival" name="Leaders who are due" conditions="true">
      <text>The conditions are asked as the game starts.</text>
      <option id="leaders" name="Leaders" type="counter" several="true" required="true"/>
      <option id="turn" name="From turn" type="integer" required="true" min="1"/>
    </table>

    <table id="draft" name="New points" conditions="true">
      <option id="side" name="Side" type="side" required="true"/>
      <option id="points" name="Points" type="integer" min="1"/>
      <option id="chart" name="And those of the chart" type="chart">
        <text>Its rows are turns, such as 3, 4-6 or 7+.</text>
      </option>
      <option id="column" name="In the column" type="heading"/>
    </table>

    <table id="base" name="Where leaders and points enter">
      <text>A side with none enters anywhere. Nothing enters with an enemy unit.</text>
      <option id="side" name="Side" type="side" required="true"/>
      <option id="places" name="Places" type="place" several="true" required="true"/>
      <option id="held" name="Only while the side holds them" type="boolean"/>
    </table>

    <property of="piece" id="attached_to" name="Attached to" type="piece"/>
    <property of="piece" id="due" name="Due on turn" type="integer"/>
    <property of="piece" id="at_risk" name="At risk" type="boolean" reset="phase" hidden="true" if="hit checked=loss"/>
    <property of="piece" id="points_moved" name="Points that have moved" type="integer" reset="phase" hidden="true" if="once"/>

    <property of="piece" id="points_fought" name="Points that have attacked" type="integer" reset="phase" hidden="true"
              if="once"/>

    <property of="side" id="reinforcements" name="Points waiting" type="integer" if="draft"/>

    <script file="leaders.lua"/>

    <value id="command-limit" params="unit">Leaders.limit(unit)</value>
    <value id="leads-troops" params="unit">Leaders.carried(unit) > 0</value>
    <value id="may-attach" params="unit general">Leaders.may_serve(unit, general)</value>
    <value id="may-enter" params="who hex">Leaders.is_base(who, hex)</value>

    <event id="leader-fell" params="unit fate"/>

    <action id="pick-up" name="Pick Up Points" during="$phases" says="{unit} pick(s) up {sp} SP">
      <param id="unit" name="Leader" type="piece" owner="mover" among="Leaders.acting(mover)"/>
      <param id="sp" name="Points" type="integer" min="1" among="range(1, Leaders.points_at(unit.at, mover))"/>
      <effect>Leaders.pick_up(unit, sp)</effect>
    </action>

    <action id="drop-off" name="Drop Off Points" during="$phases" weight="0.1" says="{unit} drop(s) off {sp} SP">
      <param id="unit" name="Leader" type="piece" owner="mover" among="Leaders.acting(mover)"/>
      <param id="sp" name="Points" type="integer" min="1" among="range(1, Leaders.carried(unit))"/>
      <effect>Leaders.drop_off(unit, sp)</effect>
    </action>

    <action id="attach" name="Attach" during="$phases" weight="0.2" if="subordinate" says="{unit} join(s) {general}">
      <text>Puts a counter under a leader in its hex. It leaves him again by moving on its own.</text>
      <param id="unit" name="Subordinate" type="piece" owner="mover" among="Leaders.unattached(mover)"/>
      <param id="general" name="Commander" type="piece" owner="mover" among="filter(unit.at:pieces(), Leaders.may_command)"/>
      <effect>unit.attached_to = general</effect>
    </action>

    <action id="enter" name="Enter a Leader" during="$phases" weight="0.4" if="pool" says="{unit} enter(s) at {to}">
      <param id="unit" name="Leader" type="piece" owner="mover" in-play="false"
             among="filter(pieces { side = mover, in_play = false }, Leaders.is_due)"/>
      <param id="to" name="To" type="space" among="Leaders.entry_hexes(mover)"/>
      <effect>Leaders.enter(unit, to)</effect>
    </action>

    <action id="reinforce" name="Enter a Point" during="$phases" weight="0.2" if="draft" says="{mover} bring(s) 1 SP to {to}">
      <param id="to" name="To" type="space" among="mover.reinforcements > 0 and Leaders.entry_hexes(mover) or {}"/>
      <effect>Leaders.reinforce(mover, to)</effect>
    </action>

    <action id="risk" name="Roll for a Leader" during="decision" if="hit checked=loss" usually="always"
            says="{mover} roll(s) for the life of {unit}">
      <param id="unit" name="Leader" type="piece" owner="mover"/>
      <effect>Leaders.survives(unit)</effect>
    </action>

    <rule id="leaders.limit" name="Picking up">
      <text>
        A leader picks up points that have no leader in his hex.| His $limit says how many he may carry.| It is looked up in the chart $limits.
      </text>
      <require on="pick-up" message="There are not {sp} leaderless SP in {unit.at}.">
        Leaders.points_at(unit.at, mover) >= sp
      </require>
      <require on="pick-up" message="{unit} may command {value('command-limit', unit)} SP, not {Leaders.carried(unit) + sp}.">
        value("command-limit", unit) >= Leaders.carried(unit) + sp
      </require>
    </rule>

    <rule id="leaders.drop-off" name="Dropping off">
      <text>A leader may leave any of his points in his hex.</text>
      <require on="drop-off" message="{unit} is not a leader with {sp} SP to leave.">
        Leaders.is_leader(unit) and Leaders.carried(unit) >= sp
      </require>
    </rule>

    <rule id="leaders.state" name="What points carry" if="state">
      <text>Points that are $state make whatever they join so too.</text>
    </rule>

    <rule id="leaders.once" name="Points that change hands" if="once">
      <text>A point moves once and attacks once in a phase, whoever carries it.</text>
      <require on="move march rail" each="member in Units.party(unit)" when="not member.moved"
               message="{member} carries {member.points_moved} SP that have moved already.">
        member.points_moved == 0
      </require>
      <require on="move-stack" each="member in Units.party(units)" when="not member.moved"
               message="{member} carries {member.points_moved} SP that have moved already.">
        member.points_moved == 0
      </require>
      <require on="attack" each="unit in attackers" when="not unit.attacked"
               message="{unit} carries {unit.points_fought} SP that have attacked already.">
        unit.points_fought == 0
      </require>
      <then on="move march rail" each="member in Units.party(unit)">member.points_moved = Leaders.carried(member)</then>
      <then on="move-stack" each="member in Units.party(units)">member.points_moved = Leaders.carried(member)</then>
      <then on="attack" each="unit in attackers">unit.points_fought = Leaders.carried(unit)</then>
    </rule>

    <rule id="leaders.losses" name="Losses">
      <then on="loss">Leaders.take_loss(unit, steps)</then>
    </rule>

    <rule id="leaders.attach" name="Subordinates" if="subordinate">
      <text>A subordinate is attached to a leader in its hex, and follows him $follow.| His $rank may not be the lower.</text>
      <require on="attach" message="{unit} may not be attached to {general}.">
        Leaders.may_command(general) and general.at == unit.at and not Leaders.is_under(general, unit)
          and value("may-attach", unit, general)
      </require>
      <then on="piece-moved" when="from" if="follow=always">Leaders.follow(unit, from, to)</then>
      <then on="move march rail" each="member in Units.party(unit)" if="follow=always">member.moved = true</then>
      <then on="move-stack" each="member in Units.party(units)" if="follow=always">member.moved = true</then>
      <require on="move march rail" each="member in Leaders.taken_along(unit)" if="follow=always"
               message="{member} has moved already, and cannot go with {unit}.">
        not member.moved
      </require>
      <require on="move-stack" each="member in Leaders.taken_along(units)" if="follow=always"
               message="{member} has moved already, and cannot go with {units}.">
        not member.moved
      </require>
      <require on="move march" each="step" if="follow=always"
               message="{Movement.obstacle(Movement.first_barred(Leaders.taken_along(unit), from, to), from, to)}">
        not Movement.first_barred(Leaders.taken_along(unit), from, to)
      </require>
      <require on="move-stack" each="step" if="follow=always"
               message="{Movement.obstacle(Movement.first_barred(Leaders.taken_along(units), from, to), from, to)}">
        not Movement.first_barred(Leaders.taken_along(units), from, to)
      </require>
    </rule>

    <rule id="leaders.subordinate" name="Who may be attached" for="subordinate">
      <text>A counter may be attached$where.</text>
    </rule>

    <rule id="leaders.commander" name="Who may take subordinates" for="commander">
      <text>A leader may take subordinates$where.</text>
    </rule>

    <rule id="leaders.casualties" name="Casualties" if="hit">
      <text>
        A leader rolls a d$faces $checked. On $hit or less he falls, and his points stay behind.| A second roll on the chart $fate gives his fate, and if he is wounded he is due again after $away turns.
      </text>
      <then on="loss" when="Leaders.is_leader(unit)" if="checked=loss">unit.at_risk = true</then>
      <then on="phase-end" each="unit in pieces()" when="unit.at_risk" if="checked=loss">
        decide(unit.side, "risk", { unit = unit })
      </then>
    </rule>

    <rule id="leaders.pool" name="The pool" if="pool">
      <text>A leader enters on or after the turn on which he is due.</text>
      <require on="enter" message="{unit} is {unit.due > 0 and 'not due until turn ' .. unit.due or 'not waiting to enter'}.">
        Leaders.is_due(unit)
      </require>
    </rule>

    <rule id="leaders.arrival" name="Leaders who are due" for="arrival">
      <text>From turn $turn, $leaders may enter$where.</text>
      <then on="game-start" each="id in $leaders" when="$entry.holds() and not piece(id).at">piece(id).due = $turn</then>
    </rule>

    <rule id="leaders.entry" name="Entering" if="pool|draft">
      <text>
        Leaders and points enter where their side may bring them in, where the terrain and the stacking limit allow, and never with an enemy unit.
      </text>
      <require on="enter" if="pool" message="{mover} may bring in nothing at {to}.">value("may-enter", mover, to)</require>
      <require on="reinforce" message="{mover} may bring in nothing at {to}.">value("may-enter", mover, to)</require>
      <ensure on="enter" if="pool" message="{Leaders.misplaced(unit)}">not Leaders.misplaced(unit)</ensure>
      <ensure on="reinforce" message="{Leaders.misplaced(Leaders.troops_at(to, mover))}">
        not Leaders.misplaced(Leaders.troops_at(to, mover))
      </ensure>
    </rule>

    <rule id="leaders.base" name="Where leaders and points enter" for="base">
      <text>$side enters in $places.| It must hold the hex$held.</text>
    </rule>

    <rule id="leaders.draft" name="New points" for="draft">
      <text>
        $side gets new points as the $draft-phases phase starts$where.| It gets $points.| It gets those for the turn in the chart $chart.
      </text>
      <then on="phase-start" during="$draft-phases">Leaders.draft($entry)</then>
    </rule>

    <rule id="leaders.waiting" name="Waiting points" if="draft">
      <text>New points enter one at a time, and may be held back.</text>
      <require on="reinforce" message="{mover} has no SP waiting.">mover.reinforcements > 0</require>
    </rule>
  </kit>
</part>
