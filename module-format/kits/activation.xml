<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="activation" version="1" name="Activation" family="Any game">
    <about>A side spends command points to activate one unit or group at a time, and only that one moves and attacks.</about>

    <option id="phases" name="Units are activated in" type="phase" several="true" required="true">
      <text>In other phases they act freely.</text>
    </option>

    <option id="income-phases" name="Points come at the start of" type="phase" several="true" required="true">
      <text>They come to the sides whose phase it is. A phase with no side is everyone's.</text>
    </option>

    <option id="saved" name="Unspent points that may be saved" type="integer" default="0" min="0"/>

    <option id="difference" name="A die difference is rolled by" type="side">
      <text>
        As points come, a die is rolled for each of the two sides. The higher gains the difference, to spend in that turn.
      </text>
    </option>

    <option id="faces" name="Faces of a die" type="integer" default="6" min="2" max="100"/>
    <option id="again" name="A unit may be activated more than once in a phase" type="boolean"/>

    <option id="group" name="With a unit are activated" default="none">
      <choice id="none" name="No others">no others</choice>
      <choice id="stack" name="The friends in its hex">the friends in its hex</choice>
      <choice id="radius" name="The friends within its radius">the friends within its radius</choice>
    </option>

    <option id="radius" name="Command radius" type="factor" required="true" if="group=radius"/>

    <table id="income" name="Command points" conditions="true">
      <text>All that fit are added up.</text>
      <option id="side" name="Side" type="side" required="true"/>
      <option id="points" name="Points" type="integer"/>
      <option id="chart" name="And those of the chart" type="chart">
        <text>Its rows are turns, such as 3, 4-6 or 7+.</text>
      </option>
      <option id="column" name="In the column" type="heading"/>
      <option id="dice" name="And the roll of so many dice" type="integer" min="1" max="10"/>
    </table>

    <table id="eligible" name="Counters that may be activated" conditions="true">
      <text>With none, every unit may.</text>
    </table>

    <table id="cost" name="Cost" conditions="true">
      <text>The first that fits counts. With none, an activation costs 1.</text>
      <option id="points" name="Points" type="integer" min="0"/>
      <option id="factor" name="And its" type="factor"/>
    </table>

    <table id="check" name="Roll to activate" conditions="true">
      <text>The first that fits counts. A unit that fails does nothing, and the points are spent.</text>
      <option id="factor" name="Against its" type="factor" required="true"/>
      <option id="passes" name="The roll must be" default="at-most">
        <choice id="at-most" name="At most that">at most</choice>
        <choice id="at-least" name="At least that">at least</choice>
        <choice id="above" name="Above that">above</choice>
      </option>
    </table>

    <property of="side" id="cp" name="Command points" type="integer"/>
    <property of="side" id="difference" name="Die difference points" type="integer" reset="turn" if="difference"/>
    <property of="game" id="active" name="Active" type="piece" reset="phase"/>
    <property of="game" id="also_active" name="Active with it" type="pieces" reset="phase" if="!group=none"/>
    <property of="piece" id="was_active" name="Has been activated" type="boolean" reset="phase" if="!again"/>

    <!-- The active units act while this is "free". The kit also writes "failed" and "finished", and a module may write any word. -->
    <property of="game" id="orders" name="Its orders" type="text" reset="phase"/>

    <script file="activation.lua"/>

    <value id="activation-cost" params="unit">Activation.cost(unit)</value>
    <value id="why-idle" params="unit">Activation.why_idle(unit)</value>

    <event id="activated" params="unit"/>

    <action id="roll-difference" name="Roll the Die Difference" during="decision" if="difference"
            says="{mover} roll(s) the die difference">
      <text>Rolls a die for each side, in the order of the sides.</text>
      <effect>Activation.roll_difference()</effect>
    </action>

    <action id="roll-points" name="Roll for Command Points" during="decision" if="income.dice"
            says="{mover} roll(s) for command points">
      <effect>if asked then Activation.roll_points(mover, asked.dice) end</effect>
    </action>

    <action id="activate" name="Activate" during="$phases" weight="0.7" says="{mover} activate(s) {unit}[, paying with {pay}]">
      <text>Starts an activation, and ends the one before.</text>
      <param id="unit" name="Unit" type="piece" owner="mover" among="filter(pieces { side = mover }, Activation.is_eligible)"/>
      <param id="pay" name="Paid in" type="choice" optional="true" choices="cp difference" if="difference"/>
    </action>

    <rule id="activation.points" name="Command points">
      <text>
        Command points come as the $income-phases phase starts. A side keeps at most $saved of those that it has not spent.
      </text>
      <then on="phase-start" during="$income-phases">Activation.take_income()</then>
    </rule>

    <rule id="activation.income" name="Command points" for="income">
      <text>
        $side gets command points$where.| It gets $points.| It gets those for the turn in the chart $chart.| It gets the roll of $dice d$faces.
      </text>
    </rule>

    <rule id="activation.difference" name="The die difference" if="difference">
      <text>
        $difference then rolls a d$faces for each side. The higher gains the difference as points of their own, which are lost when the turn ends.
      </text>
      <then on="phase-start" during="$income-phases">Activation.ask_difference()</then>
    </rule>

    <rule id="activation.activate" name="Activating">
      <text>A side pays for each activation. With the unit it activates $group.| That is its $radius, in hexes.</text>
      <require on="activate" message="{unit} cannot be activated.">Activation.is_eligible(unit)</require>
      <require on="activate" if="!difference"
               message="{unit} costs {value('activation-cost', unit)} to activate, and {mover.cp} is left.">
        mover.cp >= value("activation-cost", unit)
      </require>
      <require on="activate" if="difference"
               message="{unit} costs {value('activation-cost', unit)} to activate, and {mover[pay or 'cp']} is left.">
        (pay == "difference" and mover.difference or mover.cp) >= value("activation-cost", unit)
      </require>
      <then on="activate" if="!difference">Activation.activate(unit)</then>
      <then on="activate" if="difference">Activation.activate(unit, pay)</then>
    </rule>

    <rule id="activation.eligible" name="Who may be activated" for="eligible">
      <text>A counter may be activated$where.</text>
    </rule>

    <rule id="activation.cost" name="Cost" for="cost">
      <text>An activation has its own cost$where.| It costs $points.| It costs the unit's $factor.</text>
    </rule>

    <rule id="activation.check" name="Roll to activate" for="check">
      <text>A unit that is activated does nothing unless a d$faces shows $passes its $factor$where.</text>
    </rule>

    <rule id="activation.once" name="One activation" if="!again">
      <text>No unit is activated twice in a phase.</text>
      <require on="activate" message="{unit} has been activated already.">not unit.was_active</require>
    </rule>

    <rule id="activation.active" name="Only the active act">
      <text>In the $phases phase, only active units move, attack, and pick up or drop off points.</text>
      <require on="move march rail exit lead pick-up drop-off" during="$phases" message="{unit} {value('why-idle', unit)}.">
        Activation.may_act(unit)
      </require>
      <require on="move-stack" during="$phases" each="unit in units" message="{unit} {value('why-idle', unit)}.">
        Activation.may_act(unit)
      </require>
      <require on="attack" during="$phases" each="unit in attackers" message="{unit} {value('why-idle', unit)}.">
        Activation.may_attack(unit)
      </require>
      <modify value="why-no-overrun" op="set" during="$phases" when="not Activation.may_attack(unit)">
        unit .. " " .. value("why-idle", unit) .. "."
      </modify>
      <then on="attach" when="unit == game.active">game.orders = "finished"</then>
    </rule>
  </kit>
</part>
