<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="supply-lines" version="1" name="Supply by rail and river" family="Generals on campaign">
    <about>
      For campaigns in which a line goes a few hexes overland and any distance by railroad or river, and raiders may roll to close it. With Conversion it needs its side's own uncut track. It needs no terrain chart, and so goes with any kind of movement. Take Supply instead where a line pays terrain costs, is traced at the moment of combat, or counts for victory. It cannot be used with Depots.
    </about>

    <option id="phases" name="Supply is traced at the start of" type="phase" several="true" required="true">
      <text>It is traced for the sides whose phase it is. A phase with no side is everyone's.</text>
    </option>

    <option id="kinds" name="Kinds of unit that trace lines" type="kind" several="true">
      <text>If none is named, every unit does.</text>
    </option>

    <option id="range" name="Hexes overland" type="integer" required="true" min="0" max="99"/>

    <option id="overland" name="Those hexes lie" default="first">
      <choice id="first" name="At the start of the line">before it takes to rail or river</choice>
      <choice id="near" name="Anywhere within that range of the unit">
        in all, none of them further than that from the unit
      </choice>
      <choice id="anywhere" name="Anywhere along the line">in all, anywhere along it</choice>
    </option>

    <option id="railway" name="A line goes any distance along" type="feature"/>

    <option id="rivers" name="And along the banks of" type="feature" several="true">
      <text>It goes from any hex on a bank to any next to it.</text>
    </option>

    <option id="river-sides" name="Only for" type="side" several="true" if="rivers">
      <text>If it is left empty, every side uses the rivers.</text>
    </option>

    <option id="not-through" name="No line goes overland through" type="place" several="true">
      <text>The terrain chart is not asked, so name prohibited terrain here.</text>
    </option>

    <option id="not-across" name="Nor across" type="feature" several="true"/>

    <option id="zones" name="An enemy zone of control with no friend in it blocks a line by land" type="boolean">
      <text>That of a unit which blocks no line, or only by a roll, does not. Nor does a bond between two units.</text>
    </option>

    <option id="lack" name="A unit with no line is" default="isolated">
      <text>The conditions of other kits can ask for it, so as to weaken or slow the unit.</text>
      <choice id="isolated" name="Isolated, until it is found to have one">isolated until it is found to have one</choice>
      <choice id="disrupted" name="Disrupted">disrupted</choice>
      <choice id="demoralized" name="Demoralized, as in the kit Demoralization">demoralized</choice>
    </option>

    <option id="attrition" name="If it was so already, it" default="rules">
      <choice id="rules" name="Suffers only what your own rules do on the event attrition">suffers any attrition</choice>
      <choice id="step" name="Loses a step">loses a step</choice>
      <choice id="eliminate" name="Is eliminated">is eliminated</choice>
    </option>

    <option id="trace-phases" name="A side may trace past raiders of its own accord in" type="phase" several="true">
      <text>That is for rules that ask for an open line. If it is left empty, in any phase.</text>
    </option>

    <table id="source" name="Source">
      <text>Places, counters such as depots, or both.</text>
      <option id="sides" name="Sides" type="side" several="true" required="true"/>
      <option id="places" name="Places" type="place" several="true"/>
      <option id="held" name="Only while the side holds them" type="boolean"/>
      <option id="home" name="Only those in its own territory" type="boolean"/>
      <option id="kind" name="Its counters of the kind" type="kind"/>
      <option id="counters" name="Its counters that have" type="tests" several="true"/>
    </table>

    <table id="always" name="Units that always have a line" conditions="true"/>
    <table id="bystander" name="Units that neither suffer for lack of a line nor block one by land" conditions="true"/>

    <table id="river-guard" name="Counters that block a line by river" conditions="true">
      <text>With none, those that block one by land do.</text>
    </table>

    <table id="raider" name="Units that block a line only by a roll" conditions="true">
      <text>
        One rolls when an enemy line cannot go round it. If it passes, the way is closed for the rest of the turn. The first entry
        that fits counts.
      </text>
      <option id="closes" name="It closes" default="hex">
        <choice id="hex" name="Its hex, by land">its hex</choice>
        <choice id="river" name="The river, at its hex and across the water">the river at its hex and across the water</choice>
      </option>
      <option id="number" name="It rolls against" type="integer"/>
      <option id="factor" name="And its" type="factor"/>
      <option id="passes" name="The roll must be" default="at-most">
        <choice id="at-most" name="At most that">at most</choice>
        <choice id="at-least" name="At least that">at least</choice>
      </option>
      <option id="faces" name="Faces of the die" type="integer" default="6" min="2" max="100"/>
    </table>

    <property of="piece" id="isolated" name="Isolated" type="boolean" if="lack=isolated"/>
    <property of="piece" id="traced_from" name="Has traced a line from" type="space" reset="phase" hidden="true"/>
    <property of="piece" id="is_starving" name="Starving" type="boolean" reset="phase" hidden="true" if="!attrition=rules"/>
    <property of="side" id="closed_hexes" name="Hexes that raiders have closed to it" type="spaces" reset="turn" hidden="true"/>
    <property of="side" id="closed_banks" name="Banks that raiders have closed to it" type="spaces" reset="turn" hidden="true"/>

    <script file="supply-routes.lua"/>
    <script file="supply-lines.lua"/>

    <!-- For raiders of your own: they threaten a way, and on its event add their hex to what is closed to the enemy. -->
    <value id="blocks-supply" params="unit">true</value>
    <value id="threatens-hex" params="unit">false</value>
    <value id="threatens-river" params="unit">false</value>

    <event id="hex-threatened" params="unit"/>
    <event id="river-threatened" params="unit"/>
    <event id="supply-check" params="unit"/>
    <event id="supply-settled" params="unit"/>
    <event id="all-traced"/>
    <event id="attrition" params="unit"/>

    <action id="trace-supply" name="Trace Supply" during="$trace-phases decision" weight="0.02" usually="always"
            says="{unit} trace(s) supply">
      <text>
        Traces a line that has to pass raiders, with their dice. A line that gets through holds for the phase, while the unit
        stays put. A log may claim supplied, as yes or no.
      </text>
      <param id="unit" name="Unit" type="piece" owner="mover"/>
      <effect>SupplyLines.trace(unit)</effect>
    </action>

    <rule id="supply-lines.line" name="Supply">
      <text>
        A supply line runs to a source of its side, past no enemy. It goes at most $range hexes overland, $overland.| It goes any distance along the $railway.| It goes any distance along the $rivers.| Only $river-sides may use that way.| It does not go overland through $not-through.| It does not go overland across $not-across.| By land it passes no enemy zone of control that holds no friend$zones.
      </text>
      <require on="trace-supply" message="{unit} traces no supply line.">SupplyLines.traces(unit)</require>
      <require on="trace-supply" when="not asked" message="Nobody contests the line of {unit}, so there is nothing to roll.">
        SupplyLines.state_of(unit) == "contested"
      </require>
    </rule>

    <rule id="supply-lines.lack" name="Lack of supply">
      <text>As the $phases phase starts, a unit with no supply line is $lack. If it was so already, it $attrition.</text>
      <then on="phase-start" during="$phases" each="unit in SupplyLines.in_doubt()">later("supply-check", unit)</then>
      <then on="phase-start" during="$phases" if="!attrition=rules">later("all-traced")</then>
      <then on="all-traced" if="!attrition=rules">SupplyLines.starve()</then>
      <then on="supply-check" when="unit.at">SupplyLines.check(unit)</then>
      <then on="supply-settled" when="unit.at">SupplyLines.settle(unit, unit.traced_from == unit.at)</then>
      <then on="piece-removed" when="unit.isolated" if="lack=isolated">unit.isolated = false</then>
      <then on="attrition" if="attrition=step">Units.lose_steps(unit, 1, "it was cut off from supply")</then>
      <then on="attrition" if="attrition=eliminate">Units.eliminate(unit, "it was cut off from supply")</then>
    </rule>

    <rule id="supply-lines.source" name="Source" for="source">
      <text>
        $sides may draw supply from $places.| It must hold the place$held.| The place must be in its own territory$home.| $sides may draw supply from its counters of the kind $kind.| A counter is a source if it $counters.
      </text>
    </rule>

    <rule id="supply-lines.always" name="Units that always have a line" for="always">
      <text>A unit always has a supply line$where.</text>
    </rule>

    <rule id="supply-lines.bystander" name="Units that need no line and block none" for="bystander">
      <text>A unit neither suffers for lack of a supply line nor blocks one by land$where.</text>
    </rule>

    <rule id="supply-lines.river-guard" name="Counters that block a line by river" for="river-guard">
      <text>A counter blocks an enemy line by river in its hex$where.</text>
    </rule>

    <rule id="supply-lines.raider" name="Units that block a line only by a roll" for="raider">
      <text>
        A unit rolls a d$faces when an enemy line cannot go round it$where. On $passes what it needs, it closes $closes for the rest of the turn.| It needs $number.| Its $factor counts towards what it needs.
      </text>
      <modify value="blocks-supply" op="set" when="$closes == 'hex' and $entry.holds(unit)">false</modify>
      <modify value="threatens-hex" op="set" when="$closes == 'hex' and $entry.holds(unit)">true</modify>
      <modify value="threatens-river" op="set" when="$closes == 'river' and $entry.holds(unit)">true</modify>
    </rule>

    <rule id="supply-lines.raids" name="Raiders' rolls" if="raider">
      <then on="hex-threatened">SupplyLines.raid(unit, "hex")</then>
      <then on="river-threatened">SupplyLines.raid(unit, "river")</then>
    </rule>
  </kit>
</part>
