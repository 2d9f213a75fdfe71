<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="depots" version="1" name="Depots" family="Generals on campaign" needs="forces">
    <about>
      A leader is supplied near a place that his side holds, or by what he carries. Otherwise he loses strength points (SP) to
      attrition. Garrisons and other units that do not command never suffer it. Your own rules ask the value supplied. Where lines
      run by rail or river, take Supply by rail and river instead: a module cannot have both.
    </about>

    <option id="places" name="Depots" type="place" several="true">
      <text>If it is left empty, all the places of Forces.</text>
    </option>

    <option id="range" name="A depot supplies within so many hexes" type="integer" required="true" min="0" max="30"/>

    <option id="line" name="By a way that passes no enemy army" type="boolean">
      <text>Terrain never bars that way.</text>
    </option>

    <option id="home" name="Only a home place serves" type="boolean"/>

    <option id="blockade" name="With an enemy army in its hex, a depot supplies" default="nobody">
      <choice id="nobody" name="Nobody">nobody</choice>
      <choice id="hex" name="That hex alone">that hex alone</choice>
      <choice id="all" name="As usual"/>
    </option>

    <option id="wagons" name="Counters that supply their side in their hex" type="kind" several="true"/>

    <option id="phases" name="Attrition comes at the start of" type="phase" several="true" required="true">
      <text>It falls on the sides whose phase it is, and on all in a phase that is nobody's.</text>
    </option>

    <option id="first" name="The side that suffers it first" type="side"/>

    <option id="by" name="It falls on" default="leader">
      <choice id="leader" name="Each leader">leader</choice>
      <choice id="stack" name="Each stack as a whole">stack</choice>
    </option>

    <option id="percent" name="It takes this percentage of the SP, rounded up" type="integer" min="1" max="100"/>
    <option id="loss" name="Or so many SP" type="integer" default="1" min="0" if="!percent"/>

    <option id="die" name="Or 1 SP, on a die of at least" type="integer" min="1" max="100" if="!percent">
      <text>With this, the number above is not used.</text>
    </option>

    <option id="faces" name="Faces of a die" type="integer" default="6" min="2" max="100"/>

    <option id="chart" name="Chart of supply points" type="chart">
      <text>Its rows are the roll of one die. A leader who carries a point supplies his side in his hex.</text>
    </option>

    <option id="column" name="Its column" type="heading" if="chart">
      <text>If it is left empty, the first.</text>
    </option>

    <option id="draw-phases" name="Supply points are rolled for and given out in" type="phase" several="true" required="true"
            if="chart"/>

    <option id="carried" name="Most that a leader carries" type="integer" min="1" if="chart"/>

    <table id="always" name="Leaders who are always supplied" conditions="true">
      <text>Such as those who forage in rich country, or all in the summer turns.</text>
    </table>

    <property of="side" id="supply_stock" name="Supply stock" type="integer" reset="phase" if="chart"/>
    <property of="piece" id="supply_points" name="Supply points" type="integer" if="chart"/>

    <script file="depots.lua"/>

    <value id="supplied" params="leader" says="{leader} (is|are) supplied">false</value>

    <!-- Rules may shorten it. With 0 a place supplies only its own hex, and with -1 nobody. -->
    <value id="depot-range" params="depot">$range</value>

    <!-- Splits the unsupplied leaders of a hex into the forces that suffer attrition separately. -->
    <value id="attrition-forces" params="stack">Depots.forces_in(stack)</value>
    <value id="attrition-loss" params="force">Depots.loss(force)</value>

    <!-- The lowest die on which a force loses 1 SP. With 0 it does not roll, and takes its attrition-loss. -->
    <value id="attrition-die" params="force">kits.depots.options.die or 0</value>

    <action id="roll-supply" name="Roll for Supply Points" during="decision" if="chart" says="{mover} roll(s) for supply points">
      <!-- A log may claim: points. -->
      <effect>mover.supply_stock = result("points", Depots.points_for(roll($faces)))</effect>
    </action>

    <action id="draw-supply" name="Draw Supply Points" during="$draw-phases" weight="2" if="chart"
            says="{leader} draw(s) supply: {points}">
      <text>Gives a leader some of this turn's supply points.</text>
      <param id="leader" name="Leader" type="piece" owner="mover" among="Forces.leaders_of(mover)"/>
      <param id="points" name="Points" type="integer" min="1" max="99" among="range(1, mover.supply_stock)"/>
      <effect>
        leader.supply_points = leader.supply_points + points
        mover.supply_stock = math.max(0, mover.supply_stock - points)
      </effect>
    </action>

    <action id="attrition" name="Roll for Attrition" during="decision" usually="always" says="{leader} roll(s) for attrition">
      <text>Rolls for an unsupplied force; name its commander.</text>
      <!-- A log may claim: loss. -->
      <param id="leader" name="Leader" type="piece" owner="mover"/>
      <effect>Depots.roll_for_attrition(asked and asked.force)</effect>
    </action>

    <rule id="depots.range" name="Depots">
      <text>
        A leader is supplied within range $range of a depot, which is a place that his side holds.| Only $places serves.| The way from it passes no enemy army$line.
      </text>
      <modify value="supplied" op="set" when="Depots.supplies(leader.at, leader.side)">true</modify>
    </rule>

    <rule id="depots.home" name="Home depots" if="home">
      <text>Only a home place serves as a depot.</text>
      <modify value="depot-range" op="at-most" when="depot.home ~= Units.owner(depot)">-1</modify>
    </rule>

    <rule id="depots.blockade" name="Blockaded depots" if="!blockade=all">
      <text>A depot with an enemy army in its hex supplies $blockade.</text>
      <modify value="depot-range" op="at-most" when="Forces.has_enemy_army(depot, Units.owner(depot))">
        $blockade == "hex" and 0 or -1
      </modify>
    </rule>

    <rule id="depots.wagons" name="Wagons" if="wagons">
      <text>A counter of the kind $wagons supplies its side in its hex.</text>
      <modify value="supplied" op="set" when="Depots.has_wagon(leader.at, leader.side)">true</modify>
    </rule>

    <rule id="depots.always" name="Leaders who are always supplied" for="always">
      <text>A leader is always supplied$where.</text>
      <modify value="supplied" op="set" when="$entry.holds(leader)">true</modify>
    </rule>

    <rule id="depots.attrition" name="Attrition">
      <text>
        As the $phases phase starts, each unsupplied $by suffers attrition.| It takes $percent percent of the SP, rounded up.| It takes 1 SP on a die of $die or more.
      </text>
      <then on="phase-start" during="$phases" each="stack in Depots.unsupplied_stacks()">Depots.starve(stack)</then>
    </rule>

    <rule id="depots.loss" name="Loss by attrition" if="!percent !die">
      <text>Attrition takes $loss SP.</text>
    </rule>

    <rule id="depots.roll" name="Rolling for supply points" if="chart">
      <text>As its $draw-phases phase starts, a side rolls on the chart $chart for supply points.</text>
      <then on="phase-start" during="$draw-phases" each="who in Units.phasing()">decide(who, "roll-supply")</then>
    </rule>

    <rule id="depots.drawing" name="Drawing supply points" if="chart">
      <text>Supply points are given out at once to leaders on the map, or lost.| A leader carries at most $carried.</text>
      <require on="draw-supply" message="{leader} is not a leader on the map.">
        Forces.is_leader(leader) and Units.is_on_map(leader)
      </require>
      <require on="draw-supply" message="{leader} draws {points} supply points, and {mover} has {mover.supply_stock}.">
        mover.supply_stock >= points
      </require>
      <ensure on="draw-supply"
              message="{leader} would carry {leader.supply_points} supply points; the limit is {kits.depots.options.carried}.">
        $carried >= leader.supply_points
      </ensure>
    </rule>

    <!-- This follows attrition, so that a point does its work before it is spent. -->
    <rule id="depots.points" name="Supply points" if="chart">
      <text>
        A leader's supply points supply his side in his hex. One is spent as the $phases phase starts, if nothing else supplies it.
      </text>
      <modify value="supplied" op="set" when="Depots.quartermaster(leader.at, leader.side)">true</modify>
      <then on="phase-start" during="$phases" each="who in Units.phasing()">Depots.eat(who)</then>
    </rule>
  </kit>
</part>
