<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="morale" version="1" name="Morale" family="Tactical battles">
    <about>
      A unit rolls against its morale, and may be disrupted or rout. The kits Fire and Melee call for checks, and your own rules do with the event shaken, which takes a list of one side's units.
    </about>

    <option id="rating" name="Morale rating" type="property" required="true">
      <text>The figure or the grade on a counter. A low roll passes.</text>
    </option>

    <option id="grades" name="Chart of grades" type="chart">
      <text>For ratings such as A or veteran. It has a row for each, and the figure in its first column.</text>
    </option>

    <option id="dice" name="Dice" type="integer" default="1" min="1" max="4"/>
    <option id="faces" name="Faces of a die" type="integer" default="6" min="2" max="100"/>

    <option id="over" name="A roll over its morale" default="worsens">
      <choice id="disrupts" name="Disrupts the unit">it is disrupted</choice>
      <choice id="worsens" name="Disrupts it, or routs it if it was disrupted">
        it is disrupted, or routs if it was disrupted already
      </choice>
      <choice id="routs" name="Routs it">it routs</choice>
    </option>

    <option id="equal" name="A roll of just its morale" default="passes">
      <choice id="passes" name="Passes">it passes</choice>
      <choice id="disrupts" name="Disrupts the unit">it is disrupted</choice>
      <choice id="fails" name="Fails, like a higher one">it fails too</choice>
    </option>

    <option id="losses" name="A unit checks when it loses steps" type="boolean"/>

    <option id="panic" name="A rout makes friends check within" type="integer" min="0" max="10">
      <text>So many hexes; 0 is its own. If it is left empty, nobody checks.</text>
    </option>

    <option id="chain" name="Those that then rout spread the panic further" type="boolean"/>

    <option id="shun" name="A routed unit enters no enemy zone of control" type="boolean">
      <text>That is checked for moves by the kit Movement. Nothing makes it run away.</text>
    </option>

    <option id="rally-phases" name="A routed unit may try to rally in" type="phase" several="true">
      <text>This cannot be used with Recovery in the kit Turn conditions, whose roll is called rally too.</text>
    </option>

    <option id="rallied" name="A unit that rallies is" default="disrupted" if="rally-phases">
      <choice id="disrupted" name="Still disrupted">only disrupted</choice>
      <choice id="steady" name="In good order">in good order</choice>
    </option>

    <option id="command-phases" name="Leaders may restore order in" type="phase" several="true">
      <text>
        A leader rolls once a turn. If he passes, the disrupted units near him that are not routed are in good order again.
      </text>
    </option>

    <option id="leaders" name="Leaders are the counters that have" type="tests" several="true" required="true"
            if="command-phases">
      <text>Such as arm=headquarters.</text>
    </option>

    <option id="leader-rating" name="A leader passes at or under his" type="factor" required="true" if="command-phases"/>
    <option id="radius" name="He reaches so many hexes" type="integer" default="0" min="0" if="command-phases"/>

    <option id="formation" name="He commands only units with the same" type="property" if="command-phases">
      <text>Such as division. A leader for whom it is empty commands all.</text>
    </option>

    <option id="commanders" name="His superiors are the counters that have" type="tests" several="true" if="command-phases">
      <text>Such as rank=corps,army. One who is near helps his roll.</text>
    </option>

    <option id="commander-radius" name="A superior helps within" type="integer" required="true" min="0" if="commanders"/>
    <option id="commander-bonus" name="He adds to the rating" type="integer" required="true" if="commanders"/>

    <option id="checks-first" name="Rallies and command checks come before all moves and fire of their phase" type="boolean"
            if="rally-phases|command-phases"/>

    <table id="modifier" name="Change of morale" conditions="true">
      <option id="add" name="Add" type="integer" required="true"/>
      <option id="on" name="For" several="true" default="check rally">
        <choice id="check" name="A check">a check</choice>
        <choice id="rally" name="A rally">a rally</choice>
      </option>
    </table>

    <property of="piece" id="routed" name="Routed" type="boolean"/>
    <property of="piece" id="tried_rally" name="Has tried to rally" type="boolean" reset="turn" if="rally-phases"/>
    <property of="piece" id="tried_command" name="Has made a command check" type="boolean" reset="turn" if="command-phases"/>

    <property of="side" id="has_begun" name="Has begun to move and fire" type="boolean" reset="phase" hidden="true"
              if="checks-first"/>

    <property of="game" id="shaken_by_losses" name="To check for losses" type="pieces" hidden="true" if="losses"/>
    <property of="game" id="checks_wait_for" name="Those checks wait for" type="text" hidden="true" if="losses"/>
    <property of="game" id="called_on" name="Called on in this panic" type="pieces" hidden="true"/>
    <property of="game" id="just_routed" name="Routed in its latest ring" type="pieces" hidden="true"/>

    <script file="morale.lua"/>

    <!-- The test is "check" or "rally". The ring is 0 for the units that start a panic, 1 for those whom they scare, and so on. -->
    <value id="morale" params="unit test ring" says="the morale of {unit}">Morale.rating(unit)</value>
    <value id="command-rating" params="leader">Units.factor(leader, $leader-rating)</value>
    <value id="commander-bonus" params="leader">$commander-bonus</value>
    <value id="panic-range" params="unit">kits.morale.options.panic or -1</value>

    <event id="shaken" params="units"/>
    <event id="losses-tell"/>
    <event id="ring-ends" params="ring"/>

    <action id="morale" name="Morale Check" during="decision" usually="always" says="{unit} check(s) morale">
      <param id="unit" name="Unit" type="piece" owner="mover"/>
      <effect>Morale.check(unit, asked and asked.ring or 0, asked and asked.change)</effect>
    </action>

    <action id="rally" name="Rally" during="$rally-phases" weight="5" if="rally-phases" says="{unit} tr(ies|y) to rally">
      <param id="unit" name="Unit" type="piece" owner="mover" among="Morale.routed(mover)"/>
      <effect>Morale.rally(unit)</effect>
    </action>

    <action id="command" name="Command Check" during="$command-phases" weight="5" if="command-phases"
            says="{leader} make(s) a command check">
      <param id="leader" name="Leader" type="piece" owner="mover" among="Morale.needed_leaders(mover)"/>
      <effect>Morale.command(leader)</effect>
    </action>

    <rule id="morale.check" name="Morale checks">
      <text>
        A unit that checks its morale rolls $dice d$faces against its $rating.| The chart $grades gives the figure for that.| On a higher roll $over, and on an equal one $equal. A routed unit is disrupted too, and checks no more.
      </text>
      <then on="shaken">Morale.shake(units)</then>
    </rule>

    <rule id="morale.losses" name="Checks for losses" if="losses">
      <text>A unit checks its morale each time that it loses steps and survives. The steps of one result are one loss.</text>
      <then on="loss">Morale.note_loss(unit)</then>
      <then on="lapsed settled" when="asked ~= nil">Morale.stop_waiting()</then>
      <then on="losses-tell">Morale.shake_losers()</then>
    </rule>

    <rule id="morale.panic" name="Panic">
      <text>
        When a unit routs, its friends within range $panic check too.| A panic goes on from each unit that routs in it, and nobody checks twice$chain.
      </text>
      <then on="ring-ends">Morale.spread(ring)</then>
    </rule>

    <rule id="morale.shun" name="Routed units" if="shun">
      <text>A routed unit does not move into an enemy zone of control.</text>
      <require on="move march rail exit" each="step" when="unit.routed"
               message="{unit} is routed, and {to} is next to the enemy.">
        not Morale.is_threatened(to, mover)
      </require>
      <require on="move-stack" each="step" when="any(units, Morale.is_routed)"
               message="The stack holds a routed unit, and {to} is next to the enemy.">
        not Morale.is_threatened(to, mover)
      </require>
    </rule>

    <rule id="morale.rally" name="Rallying" if="rally-phases">
      <text>
        Once a turn, in the $rally-phases phase, a routed unit may roll. At or under its morale it rallies, and is $rallied.
      </text>
      <require on="rally" message="{unit} is not routed.">unit.routed</require>
      <require on="rally" message="{unit} has tried to rally this turn.">not unit.tried_rally</require>
    </rule>

    <rule id="morale.command" name="Restoring order" if="command-phases">
      <text>
        Once a turn, in the $command-phases phase, a leader may roll. At or under his $leader-rating, the disrupted units within range $radius are in good order again, unless they are routed.| If he has a $formation, that holds only for its units.
      </text>
      <require on="command" message="{leader} is not a leader.">Morale.is_leader(leader)</require>
      <require on="command" message="{leader} has made his command check this turn.">not leader.tried_command</require>
    </rule>

    <rule id="morale.commander" name="Chain of command" if="commanders">
      <text>A leader's rating changes by $commander-bonus if a superior is within range $commander-radius.</text>
      <modify value="command-rating" op="add" when="Morale.has_superior_near(leader)">value("commander-bonus", leader)</modify>
    </rule>

    <rule id="morale.first" name="Checks come first" if="checks-first">
      <text>Rallies and command checks come before any of the side's counters moves, turns, changes formation or fires.</text>
      <require on="command" if="command-phases" message="{mover} has already begun to move and fire.">
        not mover.has_begun
      </require>
      <require on="rally" if="rally-phases" message="{mover} has already begun to move and fire.">not mover.has_begun</require>
      <then on="move move-stack march rail exit face form fire combined-fire">mover.has_begun = true</then>
    </rule>

    <rule id="morale.modifier" name="Change of morale" for="modifier">
      <text>For $on, a unit's morale changes by $add$where.</text>
      <modify value="morale" op="add" when="contains($on, test) and $entry.holds(unit)">$add</modify>
    </rule>
  </kit>
</part>
