<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="marching" version="1" name="Marching in legs" family="Generals on campaign" needs="forces garrisons">
    <about>
      One general at a time leads strength points from space to space, picking them up from garrisons and leaving them there. His move may be logged in several legs, and is over when another sets out. Activation or Cards may say who moves. Where a force rolls for its allowance, take Rolled marches instead. It takes Contact for the enemy to stop him. It does not ask Movement, Stacking or Zones of control. Movement may serve in other phases, as for Arrivals and exits, but its moves neither attack nor capture, nor take an army along.
    </about>

    <option id="phases" name="Generals march in" type="phase" several="true">
      <text>
        Leave it empty if the module has an action of its own. That calls Marching.lead, and its rules ask Marching.why_halted, why_too_far and why_not_with.
      </text>
    </option>

    <option id="chart" name="Chart of commands" type="chart">
      <text>
        It has a row for each class of force. Its first column is how far that moves, and its second, if any, the most points that it takes along.
      </text>
    </option>

    <option id="army" name="An army marches by the row" type="heading" if="chart"/>
    <option id="allowance" name="Spaces that a general may enter" type="integer" required="true" min="1" if="!chart"/>
    <option id="limit" name="The most points that he takes along" type="integer" min="1" if="!chart"/>
    <option id="escort" name="A general with no points keeps to his side's spaces" type="boolean" if="phases"/>
    <option id="relay" name="Points that one general has left on the way may go on with another" type="boolean" if="phases"/>

    <table id="class" name="Classes of force" conditions="true">
      <text>The last that fits the general counts. If none does, the chart's first row does.</text>
      <option id="row" name="Row of the chart" type="heading" required="true"/>
      <option id="up-to" name="Only if he never leads more points in the move than" type="integer" min="0"/>
    </table>

    <table id="crossing" name="Hard going">
      <text>The first that fits counts. To close a way, let it count as more than any allowance.</text>
      <option id="across" name="Across" type="feature" several="true"/>
      <option id="into" name="Into" type="place" several="true"/>
      <option id="cost" name="Counts as so many spaces" type="integer" required="true" min="1"/>
    </table>

    <!-- The general who is on the march, how far he has gone, and whether something has ended his move. -->
    <property of="game" id="marcher" name="On the march" type="piece" reset="phase" hidden="true"/>
    <property of="game" id="steps" name="Spaces entered" type="integer" reset="phase" hidden="true"/>
    <property of="game" id="halted" name="Halted" type="boolean" reset="phase" hidden="true"/>
    <property of="game" id="have_marched" name="Have marched" type="pieces" reset="phase" hidden="true"/>
    <property of="piece" id="carried" name="Most points led in his latest move outside an army" type="integer" hidden="true"/>

    <!-- A space for each point that was left on the way: by the general on the march, and by those before him. -->
    <property of="game" id="dropped" name="Left in this move" type="spaces" reset="phase" hidden="true" if="phases !relay"/>
    <property of="game" id="resting" name="Left in earlier moves" type="spaces" reset="phase" hidden="true" if="phases !relay"/>

    <property of="piece" id="points_marched" name="Points of his that have marched" type="integer" reset="phase" hidden="true"
              if="phases !relay"/>

    <script file="marching.lua"/>

    <!-- The peak is the most points that he will have led in this move. -->
    <value id="marches-as" params="general peak" says="{general} march(es) as {value}">Marching.usual_class</value>

    <value id="march-allowance" params="general sp" says="the allowance of {general} with {sp} SP is {value}">
      Marching.allowance(general, sp)
    </value>

    <action id="lead" name="March" during="$phases" weight="8" if="phases" says="{unit} march(es) to {path} with {sp} SP">
      <text>
        Marches with so many points, picking them up from the garrison or leaving them to it. To pick up or drop off on the way, log the move in several legs.
      </text>
      <param id="unit" name="General" type="piece" owner="mover" among="filter(Units.of(mover), Forces.is_leader)"/>
      <param id="sp" name="Points" type="integer" min="0" among="Marching.likely_points(unit)"/>
      <param id="path" name="Path" type="path" of="unit" cost="Marching.cost(from, to)" limit="Marching.left(unit, sp)"/>
      <effect>Marching.lead(unit, sp, path)</effect>
    </action>

    <rule id="marching.once" name="One move">
      <text>
        A general makes one move in a phase, alone or in an army. It ends when he is stopped or joins an army, or when another sets out.
      </text>
      <require on="lead" message="{unit} is not a general on the map.">Marching.can_lead(unit)</require>
      <require on="lead" message="{Marching.why_halted(unit)}">not Marching.why_halted(unit)</require>
      <require on="join" message="{Marching.why_halted(general)}">not Marching.why_halted(general)</require>
      <then on="force-stopped">game.halted = true</then>
      <then on="join">Marching.note_joining(general)</then>
      <then on="command-changed">Marching.change_command(outgoing, successor)</then>
      <then on="activated">Marching.start_afresh()</then>
    </rule>

    <rule id="marching.allowance" name="Allowance">
      <text>
        In one move a force enters at most $allowance spaces.| A force enters no more spaces than the chart $chart allows.
      </text>
      <require on="lead" message="{Marching.why_too_far(unit, sp, path)}">not Marching.why_too_far(unit, sp, path)</require>
      <then on="step" if="!crossing">game.steps = game.steps + 1</then>
      <then on="step" if="crossing">game.steps = game.steps + Marching.cost(from, to)</then>
    </rule>

    <rule id="marching.troops" name="Troops">
      <text>
        A general marches with points that are his own, in the garrison, or spared by the army that he leaves. An army keeps at least one.| He takes at most $limit.| The chart $chart may limit them.
      </text>
      <require on="lead" message="{Marching.why_not_with(unit, sp)}">not Marching.why_not_with(unit, sp)</require>
      <then on="enlisted">general.carried = 0</then>
    </rule>

    <rule id="marching.relay" name="No relays" if="phases !relay">
      <text>A point that one general has left on the way, or brought to an army, does not go on with another in that phase.</text>
      <require on="lead" message="{Marching.why_relayed(unit, sp)}">not Marching.why_relayed(unit, sp)</require>
    </rule>

    <rule id="marching.escort" name="Generals alone" if="escort">
      <text>A general with no points keeps to his side's spaces.</text>
      <require on="lead" each="step" message="{unit} has no SP with which to enter {to}.">sp > 0 or to.owner == mover</require>
    </rule>

    <rule id="marching.class" name="Class of force" for="class">
      <text>A general marches as $row$where.| That is if he leads no more than $up-to points at any time in the move.</text>
      <modify value="marches-as" op="set" when="$entry.highest >= peak and $entry.holds(general)">$entry.class</modify>
    </rule>

    <rule id="marching.army" name="Armies" if="army">
      <text>An army marches as $army, whatever its commander's class.</text>
      <modify value="marches-as" op="set" when="general.army and general.army.commander == general">Marching.army_class</modify>
    </rule>

    <rule id="marching.crossing" name="Hard going" for="crossing">
      <text>Some steps count as $cost spaces.| They are across $across.| They are into $into.</text>
    </rule>
  </kit>
</part>
