<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="rolled-marches" version="1" name="Rolled marches" family="Generals on campaign" needs="forces">
    <about>
      A force rolls for its movement points, and then moves. It is made of the kinds that command in Forces, and trains; no other unit marches. It may make a forced march, react to the enemy's, and have to roll to leave him. Where the allowance is fixed, take Marching in legs or Movement instead. It cannot be used with those, nor with Stacking, Activation, Cards, Leaders, Armies or Morale.
    </about>

    <option id="phases" name="Movement phases" type="phase" several="true" required="true"/>

    <option id="trains" name="Kinds of train" type="kind" several="true">
      <text>Counters that are no units, and may go along with a force, such as wagons and pontoons.</text>
    </option>

    <option id="dice" name="Dice for a march" type="integer" default="1" min="1" max="4"/>
    <option id="faces" name="Faces of a die" type="integer" default="6" min="2" max="100"/>

    <option id="chart" name="March chart" type="chart">
      <text>Its rows are rolls, and its cells movement points. Without one, the modified roll is the points.</text>
    </option>

    <option id="column" name="Its column for a march" type="heading" if="chart">
      <text>If it is left empty, the first.</text>
    </option>

    <option id="initiative" name="A leader's initiative" type="factor">
      <text>A force uses its commander's. High is good.</text>
    </option>

    <option id="bonus" name="For a march roll, initiative" default="none" if="initiative">
      <choice id="none" name="Counts for nothing"/>
      <choice id="added" name="Is added">is added to the roll</choice>
      <choice id="chart" name="Gives a modifier by a chart">gives a modifier to the roll</choice>
    </option>

    <option id="bonus-chart" name="Chart of those modifiers" type="chart" required="true" if="initiative bonus=chart">
      <text>Its rows are ratings, and its first column has the modifier.</text>
    </option>

    <option id="forced" name="A forced march" default="never">
      <choice id="never" name="Is never made">no forced march</choice>
      <choice id="any" name="May come before or after the march">one forced march, before or after it</choice>
      <choice id="after" name="May follow the march">one forced march after it</choice>
      <choice id="instead" name="May take the place of the march">may make it a forced march</choice>
    </option>

    <option id="forced-column" name="Column for a forced march" type="heading" if="chart !forced=never">
      <text>If it is left empty, that for a march.</text>
    </option>

    <option id="forced-initiative" name="It takes an initiative of" type="integer" if="initiative !forced=never"/>

    <option id="stragglers" name="Chart of stragglers" type="chart" if="!forced=never">
      <text>Its rows are the roll of one die, and its first column has the SP that a forced march loses.</text>
    </option>

    <option id="terrain" name="Terrain chart" type="chart">
      <text>
        It has a row for each terrain. A cell may be 2, 1/2 or P. Without a chart each hex costs 1. Roads and hexsides are not
        read from it, but entered below.
      </text>
    </option>

    <option id="costs" name="Column of costs" type="heading" if="terrain">
      <text>If it is left empty, the first.</text>
    </option>

    <option id="closed" name="No force enters" type="place" several="true"/>
    <option id="minimum" name="A force with any points may always move one hex" type="boolean"/>

    <option id="enemy" name="The hex of an enemy army" default="stop">
      <text>A force may pass enemy units that are not leaders, and those inside a fortress.</text>
      <choice id="stop" name="Is entered, and ends the move">stops in</choice>
      <choice id="never" name="Is never entered">does not enter</choice>
    </option>

    <option id="disengage" name="To leave it, a force rolls its initiative or less on one die" type="boolean"
            if="initiative enemy=stop"/>

    <option id="reaction" name="An enemy force may react to a march that ends within" type="integer" min="0" max="30">
      <text>So many hexes; 0 is its own. If it is left empty, nobody reacts.</text>
    </option>

    <option id="reaction-column" name="Column for a reaction" type="heading" if="chart reaction">
      <text>If it is left empty, that for a march.</text>
    </option>

    <table id="modifier" name="Modifier" conditions="true">
      <text>Its conditions ask about the commander.</text>
      <option id="add" name="Add to the roll" type="integer" required="true"/>
      <option id="paces" name="For" several="true" default="march forced reaction">
        <choice id="march" name="A march">a march</choice>
        <choice id="forced" name="A forced march">a forced march</choice>
        <choice id="reaction" name="A reaction">a reaction</choice>
      </option>
    </table>

    <table id="road" name="Road">
      <text>Where two lie together, the later entry counts.</text>
      <option id="features" name="Along" type="feature" several="true" required="true"/>
      <option id="cost" name="A step costs, in any terrain" type="number" required="true" min="0"/>
    </table>

    <table id="hexside" name="Hexside">
      <option id="features" name="Across" type="feature" several="true" required="true"/>
      <option id="add" name="A step costs so much more" type="number" min="0">
        <text>If it is left empty, no force crosses.</text>
      </option>
      <option id="bridges" name="Except by" type="feature" several="true">
        <text>Such as bridges. Name the roads too, if they cancel the hexside.</text>
      </option>
    </table>

    <!-- A roll uses up the march or forced march even if the force then stays put. -->
    <property of="piece" id="marched" name="Has rolled for a march" type="boolean" reset="phase"/>
    <property of="piece" id="force_marched" name="Has rolled for a forced march" type="boolean" reset="phase"/>
    <property of="piece" id="moved_in" name="Phase of its last move" type="text" reset="turn" hidden="true"/>
    <property of="piece" id="may_leave" name="May leave the enemy" type="boolean" reset="phase"/>
    <property of="piece" id="pinned" name="Pinned" type="boolean" reset="phase" if="disengage"/>

    <script file="march-costs.lua"/>
    <script file="rolled-marches.lua"/>

    <!-- The sort and the pace are "march", "forced" or "reaction". The pace chooses the column of the chart. -->
    <value id="pace" params="force sort" says="the pace is {value}">sort</value>
    <value id="march-modifier" params="force pace" says="the modifier of {force} is {value}">0</value>
    <value id="step-cost" params="from to" says="the step into {to} costs {value}">MarchCosts.of(to)</value>

    <!-- Decides who is offered a reaction, so that no mail is spent on one that could not be made. -->
    <value id="may-react" params="leader">true</value>

    <!-- In this order after every move: the mover's own business, that of the hex, and then the enemy's reaction. -->
    <event id="marched" params="force pace"/>
    <event id="arrived" params="force hex"/>
    <event id="sighted" params="who hex"/>

    <action id="march" name="March" during="$phases" weight="4" says="{leader} roll(s) to march[ with {with}]">
      <text>Rolls for the movement points of a leader and the leaders and trains that go with him.</text>
      <!-- A log may claim: roll, mp. -->
      <param id="leader" name="Leader" type="piece" owner="mover" among="Forces.leaders_of(mover)"/>
      <param id="with" name="With" type="pieces" optional="true" owner="mover" among="RolledMarches.companions(leader)"/>
      <effect>RolledMarches.roll(leader, with, "march")</effect>
    </action>

    <action id="force-march" name="Forced March" during="$phases" weight="0.4" if="!forced=never"
            says="{leader} roll(s) for a forced march[ with {with}]">
      <text>Rolls for a harder march.</text>
      <!-- A log may claim: roll, mp. -->
      <param id="leader" name="Leader" type="piece" owner="mover" among="Forces.leaders_of(mover)"/>
      <param id="with" name="With" type="pieces" optional="true" owner="mover" among="RolledMarches.companions(leader)"/>
      <effect>RolledMarches.roll(leader, with, "forced")</effect>
    </action>

    <action id="react" name="React" during="decision" if="reaction" usually="never" says="{leader} react(s)[ with {with}]">
      <text>Rolls for a move in answer to an enemy's.</text>
      <!-- A log may claim: roll, mp. -->
      <param id="leader" name="Leader" type="piece" owner="mover"
             among="asked and RolledMarches.able_to_react(mover, asked.hex) or {}"/>
      <param id="with" name="With" type="pieces" optional="true" owner="mover" among="RolledMarches.companions(leader)"/>
      <effect>RolledMarches.roll(leader, with, "reaction")</effect>
    </action>

    <action id="move" name="Move" during="decision" weight="3" usually="ask"
            says="{leader} move(s) to {path}[, leaving {leave}]">
      <text>Moves the force that has just rolled, less any trains that it leaves. Name any of its leaders.</text>
      <param id="leader" name="Leader" type="piece" owner="mover" among="asked and { asked.force[1] } or {}"/>
      <param id="path" name="Path" type="path" of="leader" cost="value('step-cost', from, to)"
             limit="asked and RolledMarches.furthest(leader, asked.mp) or 0"/>
      <param id="leave" name="Leave" type="pieces" optional="true" owner="mover" among="asked and asked.trains or {}"/>
      <effect>RolledMarches.move(leader, path, leave, asked)</effect>
    </action>

    <action id="disengage" name="Disengage" during="$phases decision" if="disengage" usually="never"
            says="{leader} tr(ies|y) to disengage[ with {with}]">
      <text>The initiative roll to leave an enemy army's hex.</text>
      <!-- A log may claim: outcome (passed or failed). -->
      <param id="leader" name="Leader" type="piece" owner="mover" among="filter(Forces.leaders_of(mover), Forces.faces_enemy)"/>
      <param id="with" name="With" type="pieces" optional="true" owner="mover" among="Forces.leaders(Forces.companions(leader))"/>
      <effect>
        if RolledMarches.disengage(Forces.named(leader, with)) and asked then offer(mover, "react", { hex = asked.hex }) end
      </effect>
    </action>

    <action id="stragglers" name="Roll for Stragglers" during="decision" if="stragglers" says="{mover} roll(s) for stragglers">
      <text>The roll for losses after a forced march.</text>
      <!-- A log may claim: loss. -->
      <effect>RolledMarches.straggle(asked and asked.force or {})</effect>
    </action>

    <rule id="rolled-marches.force" name="Marching together">
      <text>Leaders who march together stand in one hex, on the map.</text>
      <require on="march force-march react disengage move" message="{leader} is not a leader.">Forces.is_leader(leader)</require>
      <require on="march force-march react" each="other in with" message="{other} is neither a leader nor a train.">
        Forces.is_leader(other) or RolledMarches.is_train(other)
      </require>
      <require on="disengage" each="other in with" message="{other} is not a leader.">Forces.is_leader(other)</require>
      <require on="march force-march react disengage" each="unit in with" when="Forces.is_leader(unit)"
               message="{unit} is in {unit.at}, and {leader} is in {leader.at}.">
        unit.at == leader.at
      </require>
      <require on="march force-march disengage" message="{leader} is not on the map.">Units.is_on_map(leader)</require>
      <require on="move" each="other in leave" message="{other} is not a train, and cannot be left behind.">
        RolledMarches.is_train(other)
      </require>
    </rule>

    <rule id="rolled-marches.trains" name="Trains" if="trains">
      <text>A train starts in the hex of the force that it joins, and goes on no more marches in a phase than a leader may.</text>
      <require on="march force-march react" each="train in with" when="RolledMarches.is_train(train)"
               message="{train} is in {train.at}, and {leader} is in {leader.at}.">
        train.at == leader.at
      </require>
      <require on="march" each="train in with" when="RolledMarches.is_train(train)"
               message="{train} has already been on a march.">
        not train.marched
      </require>
      <require on="force-march" each="train in with" when="RolledMarches.is_train(train)"
               message="{train} has already been on a forced march.">
        not train.force_marched
      </require>
      <require on="march force-march" each="train in with" when="RolledMarches.is_train(train)" if="forced=instead"
               message="{train} goes on either a march or a forced march, and has been on one.">
        not (train.marched or train.force_marched)
      </require>
    </rule>

    <rule id="rolled-marches.once" name="One march">
      <text>In a movement phase a leader rolls for one march, and $forced.</text>
      <require on="march" each="unit in Forces.named(leader, with)" message="{unit} has already rolled for his march.">
        not unit.marched
      </require>
      <require on="force-march" each="unit in Forces.named(leader, with)"
               message="{unit} has already rolled for a forced march.">
        not unit.force_marched
      </require>
      <require on="force-march" each="unit in Forces.named(leader, with)" if="forced=after"
               message="{unit} has yet to roll for his march.">
        unit.marched
      </require>
      <require on="march force-march" each="unit in Forces.named(leader, with)" if="forced=instead"
               message="{unit} makes either a march or a forced march, and has rolled for one.">
        not (unit.marched or unit.force_marched)
      </require>
    </rule>

    <rule id="rolled-marches.initiative" name="Initiative" if="initiative !bonus=none">
      <text>The $initiative of a force's commander $bonus for its movement points.</text>
      <modify value="march-modifier" op="add">RolledMarches.bonus(force)</modify>
    </rule>

    <rule id="rolled-marches.modifier" name="Modifier" for="modifier">
      <text>A roll for $paces is changed by $add$where.</text>
      <modify value="march-modifier" op="add" when="contains($paces, pace) and $entry.holds(Forces.commander(force))">
        $add
      </modify>
    </rule>

    <rule id="rolled-marches.forced" name="Forced marches" if="forced-initiative|stragglers">
      <text>
        A forced march takes a commander whose $initiative is at least $forced-initiative.| If the force moves on a forced march, it rolls on the chart $stragglers for its loss.
      </text>
      <require on="force-march" when="Forces.is_leader(leader)" if="forced-initiative"
               message="{Forces.commander(Forces.named(leader, with))} needs an initiative of {RolledMarches.least_initiative}.">
        RolledMarches.can_force_march(Forces.named(leader, with))
      </require>
      <then on="marched" when="pace == 'forced'" if="stragglers">decide(force[1].side, "stragglers", { force = force })</then>
    </rule>

    <rule id="rolled-marches.allowance" name="Movement points">
      <text>
        The force that rolled is the one that moves, and it spends no more movement points than it rolled.| With any points at all it may move one hex$minimum.
      </text>
      <require on="move" when="asked" message="The roll was for {asked.force}, not {leader}.">
        contains(asked.force, leader)
      </require>
      <require on="move" when="asked" message="The path costs {path.cost} MP, and the roll gave {asked.mp}.">
        RolledMarches.can_afford(path, asked.mp)
      </require>
    </rule>

    <rule id="rolled-marches.road" name="Road" for="road">
      <text>A step along $features costs $cost in any terrain.</text>
      <modify value="step-cost" op="set" when="Units.crosses(from, to, $entry.features)">$cost</modify>
    </rule>

    <rule id="rolled-marches.hexside" name="Hexside" for="hexside">
      <text>
        A hexside of $features bars the way, unless it has a cost.| Crossing it costs $add more.| It is no hindrance where there is $bridges.
      </text>
      <modify value="step-cost" op="add" when="MarchCosts.hinders($entry, from, to)">$add</modify>
      <require on="move" each="step" when="not $entry.add" message="No force crosses from {from} to {to}.">
        not MarchCosts.hinders($entry, from, to)
      </require>
    </rule>

    <rule id="rolled-marches.terrain" name="Prohibited terrain">
      <text>No force enters prohibited terrain.| None enters $closed.</text>
      <require on="move" each="step" message="No force enters {to}.">not MarchCosts.closed[to]</require>
    </rule>

    <rule id="rolled-marches.enemy" name="Meeting the enemy">
      <text>A force $enemy the hex of an enemy army.</text>
      <require on="move" each="step" if="enemy=stop"
               message="{leader} had to stop in {from}, before {Forces.enemy_army(from, mover)}.">
        first or not Forces.has_enemy_army(from, mover)
      </require>
      <require on="move" each="step" if="enemy=never" message="{to} is held by {Forces.enemy_army(to, mover)}.">
        not Forces.has_enemy_army(to, mover)
      </require>
    </rule>

    <rule id="rolled-marches.disengage" name="Leaving the enemy" if="disengage">
      <text>
        To leave an enemy army's hex, a force first rolls its commander's $initiative or less. That serves for one move.
      </text>
      <require on="march force-march react" each="unit in Forces.named(leader, with)"
               when="Forces.faces_enemy(unit) and Units.is_on_map(unit)"
               message="{unit} has not passed the initiative roll to leave {Forces.enemy_army(unit.at, mover)}.">
        unit.may_leave
      </require>
      <require on="disengage" message="There is no enemy army in {leader.at}.">Forces.faces_enemy(leader)</require>
    </rule>

    <rule id="rolled-marches.pinned" name="Failing to leave" if="disengage">
      <text>A leader who fails that roll does not move for the rest of the phase.</text>
      <require on="disengage march force-march react" each="unit in Forces.named(leader, with)"
               message="{unit} has failed to leave the enemy in this phase.">
        not unit.pinned
      </require>
      <modify value="may-react" op="set" when="leader.pinned">false</modify>
    </rule>

    <rule id="rolled-marches.reaction" name="Reaction" if="reaction">
      <text>
        When a march or forced march ends within range $reaction of it, one enemy force that is not inside a fortress may react.
      </text>
      <then on="sighted">RolledMarches.offer_reactions(who, hex)</then>
      <require on="react disengage" each="unit in Forces.named(leader, with)" when="asked"
               message="{unit} is too far from {asked.hex} to react.">
        $reaction >= unit.at:distance(asked.hex)
      </require>
      <require on="react disengage" each="unit in Forces.named(leader, with)" when="asked"
               message="{unit} is inside {unit.at}, and cannot react.">
        not Forces.is_inside(unit)
      </require>
    </rule>
  </kit>
</part>
