<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="sieges" version="1" name="Sieges" family="Generals on campaign">
    <about>
      Units in the hex of an enemy fortress besiege it, until it surrenders to a roll or to hunger. Other kits' conditions can ask whether a unit is inside, besieged or besieging.
    </about>

    <option id="fortresses" name="Fortresses" type="place" several="true" required="true"/>

    <option id="phases" name="Siege phases" type="phase" several="true" required="true">
      <text>A siege is a turn older as its side ends one of these.</text>
    </option>

    <option id="kinds" name="Kinds of field unit" type="kind" several="true">
      <text>
        Only these besiege, and march out with honors. Other units are fixed garrisons. If none is named, every unit is a field unit.
      </text>
    </option>

    <option id="enter-phases" name="Field units may go inside in" type="phase" several="true">
      <text>They come out by moving away. If it is left empty, every unit in the hex of its own fortress is inside.</text>
    </option>

    <option id="out-of-turn" name="Even when the phase is the enemy's" type="boolean" if="enter-phases"/>
    <option id="capacity" name="Most strength inside" type="number" min="0" if="enter-phases"/>
    <option id="ratio" name="Besiegers need the garrison's strength times" type="multiplier"/>

    <option id="strength" name="Strength is counted by" type="factor" if="capacity|ratio">
      <text>Without one, each unit counts as one.</text>
    </option>

    <option id="breach" name="Breach chart" type="chart">
      <text>
        Its rows are rolls, and its columns, if it has several, the turns of the siege. A cell is breach or none. With this chart, only a breached fortress is rolled against for surrender.
      </text>
    </option>

    <option id="surrender" name="Surrender chart" type="chart">
      <text>It is laid out in the same way. A cell is surrender, honors or holds.</text>
    </option>

    <option id="dice" name="Dice" type="integer" default="1" min="1" max="4" if="breach|surrender"/>
    <option id="faces" name="Faces of a die" type="integer" default="6" min="2" max="100" if="breach|surrender"/>
    <option id="hunger" name="Each unit inside loses a step from this turn of the siege" type="integer" min="1"/>
    <option id="endurance" name="A fortress surrenders after so many turns" type="integer" min="1"/>
    <option id="box" name="Units with honors of war go to the box" type="space" if="surrender"/>

    <option id="return-phases" name="They return in" type="phase" several="true" if="box">
      <text>If it is left empty, they never do.</text>
    </option>

    <option id="parole" name="After so many turns" type="integer" default="1" min="0" if="box return-phases"/>

    <option id="return-at" name="At a place that their side holds among" type="place" several="true" required="true"
            if="box return-phases"/>

    <table id="modifier" name="Modifier" conditions="true">
      <text>In its conditions the attackers are the besiegers, and the defenders those inside.</text>
      <option id="add" name="Add to the roll" type="integer" required="true"/>
      <option id="rolls" name="For" several="true" default="breach surrender">
        <choice id="breach" name="A breach">a breach</choice>
        <choice id="surrender" name="Surrender">surrender</choice>
      </option>
      <option id="places" name="Only at" type="place" several="true"/>
    </table>

    <property of="piece" id="inside" name="Inside a fortress" type="boolean"/>

    <property of="piece" id="besieged" name="Besieged" type="boolean" hidden="true">
      self.at and #self.at.besiegers > 0 and Sieges.is_inside(self)
    </property>

    <property of="piece" id="besieging" name="Besieging" type="boolean" hidden="true">
      self.at and contains(self.at.besiegers, self)
    </property>

    <property of="piece" id="left_from" name="Left the map from" type="space"/>
    <property of="piece" id="left_on_turn" name="Left the map on turn" type="integer" hidden="true"/>
    <property of="space" id="besiegers" name="Besiegers" type="pieces"/>
    <property of="space" id="siege_turns" name="Whole turns of siege" type="integer"/>
    <property of="space" id="breached" name="Breached" type="boolean"/>
    <property of="space" id="bombarded" name="Has had its breach roll" type="boolean" reset="turn"/>
    <property of="space" id="summoned" name="Has had its surrender roll" type="boolean" reset="turn"/>

    <script file="sieges.lua"/>

    <value id="siege-modifier" params="hex purpose" says="the die modifier at {hex}">0</value>
    <value id="breach" params="hex die total">Sieges.outcome($breach, hex, total) == "breach"</value>
    <value id="siege-goes-on" params="hex">true</value>

    <event id="garrisoned" params="unit"/>
    <event id="siege-begun" params="hex"/>
    <event id="siege-roll" params="hex"/>
    <event id="granted-honors" params="unit hex"/>
    <event id="capitulated" params="hex"/>
    <event id="siege-over" params="hex"/>

    <action id="enter-fort" name="Go Inside" during="$enter-phases decision" by="any" weight="0.1" if="enter-phases"
            usually="always" says="{leader} go(es) inside[ with {with}]">
      <text>Takes units behind the walls of the fortress in their hex.</text>
      <param id="leader" name="Unit" type="piece" owner="mover" among="Sieges.at_fortresses(mover)"/>
      <param id="with" name="With" type="pieces" optional="true" owner="mover" among="Sieges.companions(leader)"/>
      <effect>Sieges.go_inside(Sieges.force(leader, with))</effect>
    </action>

    <action id="besiege" name="Besiege" during="$phases" weight="8" says="{leader} lay(s) siege[ with {with}]">
      <text>Begins a siege of the fortress in the units' hex, or adds them to one.</text>
      <param id="leader" name="Unit" type="piece" owner="mover" among="Sieges.at_fortresses(mover)"/>
      <param id="with" name="With" type="pieces" optional="true" owner="mover" among="Sieges.companions(leader)"/>
      <effect>Sieges.besiege(leader.at, Sieges.force(leader, with))</effect>
    </action>

    <action id="bombard" name="Roll for a Breach" during="$phases" weight="8" if="breach"
            says="{mover} roll(s) for a breach at {hex}">
      <!-- A log may claim: roll, and outcome (breach or none). -->
      <param id="hex" name="Fortress" type="space" among="Sieges.under_way(mover)"/>
      <effect>Sieges.bombard(hex)</effect>
    </action>

    <action id="summon" name="Roll for Surrender" during="$phases" weight="8" if="surrender"
            says="{mover} summon(s) {hex} to surrender">
      <!-- A log may claim: roll, and outcome (surrender, honors or holds). -->
      <param id="hex" name="Fortress" type="space" among="Sieges.under_way(mover)"/>
      <effect>Sieges.summon(hex)</effect>
    </action>

    <action id="return" name="Return from Parole" during="$return-phases" weight="4" if="box return-phases"
            says="{leader} return(s) from parole to {hex}">
      <text>Brings back a unit that was granted honors of war.</text>
      <param id="leader" name="Unit" type="piece" owner="mover" among="Sieges.box:pieces { side = mover }"/>
      <param id="hex" name="Place" type="space" among="Sieges.ways_back(mover)"/>
      <effect>Units.move(leader, { hex })</effect>
    </action>

    <rule id="sieges.force" name="Acting together">
      <text>Field units that besiege or go inside together stand in one hex.</text>
      <require on="besiege enter-fort" each="unit in joined({ leader }, with)" message="{unit} is not a field unit.">
        Sieges.is_field_unit(unit)
      </require>
      <require on="besiege enter-fort" each="unit in with" message="{unit} is in {unit.at}, and {leader} is in {leader.at}.">
        unit.at == leader.at
      </require>
    </rule>

    <rule id="sieges.inside" name="Going inside" if="enter-phases">
      <text>
        A field unit may go inside a fortress that its side holds, and comes out by moving away.| It may do so in the enemy's phase too$out-of-turn.
      </text>
      <require on="enter-fort" message="{leader.at} is no fortress that {mover} holds.">Sieges.is_held(leader.at, mover)</require>
      <require on="enter-fort" each="unit in Sieges.force(leader, with)" message="{unit} is already inside.">
        not unit.inside
      </require>
      <require on="enter-fort" if="!out-of-turn" message="{mover} takes units inside only in its own phase.">
        asked or contains(game.sides, mover)
      </require>
      <then on="piece-moved piece-removed" when="unit.inside and from">unit.inside = false</then>
    </rule>

    <rule id="sieges.capacity" name="Room inside" if="enter-phases capacity">
      <text>A fortress has room for a strength of $capacity.</text>
      <ensure on="enter-fort" message="{leader.at} has no room for a strength of {Sieges.strength(Sieges.garrison(leader.at))}.">
        $capacity >= Sieges.strength(Sieges.garrison(leader.at))
      </ensure>
    </rule>

    <rule id="sieges.target" name="Besieging">
      <text>
        Field units besiege the enemy fortress in their hex. No siege is begun or pressed while an enemy stands outside the walls.
      </text>
      <require on="besiege" message="{leader.at} is no enemy fortress.">Sieges.is_hostile(leader.at, mover)</require>
      <require on="besiege" each="unit in Sieges.force(leader, with)" message="{unit} is already besieging {unit.at}.">
        not unit.besieging
      </require>
      <require on="besiege" message="{Sieges.relief(leader.at, mover)} must first be driven from {leader.at}.">
        #Sieges.relief(leader.at, mover) == 0
      </require>
      <require on="bombard summon" message="{Sieges.relief(hex, mover)} must first be driven from {hex}.">
        #Sieges.relief(hex, mover) == 0
      </require>
    </rule>

    <rule id="sieges.ratio" name="Enough besiegers" if="ratio">
      <text>To begin a siege or roll in one, the besiegers need $ratio times the strength of those inside.</text>
      <ensure on="besiege" when="#leader.at.besiegers > 0" message="The besiegers of {leader.at} are too few.">
        Sieges.has_enough(leader.at)
      </ensure>
      <require on="bombard summon" when="#hex.besiegers > 0" message="The besiegers of {hex} are too few.">
        Sieges.has_enough(hex)
      </require>
    </rule>

    <rule id="sieges.rolls" name="Siege rolls" if="breach|surrender">
      <text>
        The besieger rolls once a turn on the chart $breach, until he has the breach that he needs to ask for surrender.| He rolls once a turn for surrender on the chart $surrender.
      </text>
      <require on="bombard summon" message="{mover} is not besieging {hex}.">Sieges.besieger(hex) == mover</require>
      <require on="bombard" message="{hex} has had its breach roll this turn.">not hex.bombarded</require>
      <require on="bombard" message="{hex} is already breached.">not hex.breached</require>
      <require on="summon" if="breach" message="{hex} has not been breached.">hex.breached</require>
      <require on="summon" message="{hex} has had its surrender roll this turn.">not hex.summoned</require>
    </rule>

    <rule id="sieges.modifier" name="Modifier" for="modifier">
      <text>A roll for $rolls is changed by $add$where.| That is only at $places.</text>
      <modify value="siege-modifier" op="add" when="Sieges.applies($entry, hex, purpose)">$add</modify>
    </rule>

    <rule id="sieges.length" name="Length of a siege">
      <text>
        A siege is a turn older as its side ends a siege phase. When the last besieger leaves or the fortress falls, the siege is over, and its turns and breach are lost.
      </text>
      <then on="end-phase" during="$phases" each="hex in Sieges.pressed(mover)">hex.siege_turns = hex.siege_turns + 1</then>
      <then on="piece-moved piece-removed" when="from and contains(from.besiegers, unit)">Sieges.review(from)</then>
      <then on="captured" when="#hex.besiegers > 0">Sieges.review(hex)</then>
    </rule>

    <rule id="sieges.hunger" name="Hunger" if="hunger">
      <text>
        As each turn of a siege ends, from turn $hunger of it, every unit inside loses a step, unless a friend stands outside the walls.
      </text>
      <then on="end-phase" during="$phases" each="hex in Sieges.closed(mover)" when="hex.siege_turns >= $hunger">
        for _, unit in ipairs(Sieges.garrison(hex)) do Units.lose_steps(unit, 1) end
      </then>
    </rule>

    <rule id="sieges.endurance" name="Endurance" if="endurance">
      <text>
        A fortress surrenders as turn $endurance of its siege ends, or as soon after as no friend stands outside the walls.
      </text>
      <then on="end-phase" during="$phases" each="hex in Sieges.closed(mover)" when="hex.siege_turns >= $endurance">
        Sieges.capitulate(hex, false)
      </then>
    </rule>

    <rule id="sieges.parole" name="Parole" if="box return-phases">
      <text>
        A unit that was granted honors of war may return after $parole turns, in $return-at, where its side holds the place and no enemy stands outside.
      </text>
      <require on="return" message="{leader} is not on parole.">leader.at == Sieges.box</require>
      <require on="return" when="leader.at == Sieges.box"
               message="{leader} is on parole until turn {Sieges.parole_ends(leader)}.">
        game.turn >= Sieges.parole_ends(leader)
      </require>
      <require on="return" message="{hex} is not a place of return that {mover} holds, free of enemies.">
        contains(Sieges.ways_back(mover), hex)
      </require>
      <require on="return" when="kits.stacking and kits.stacking.options.checked ~= 'phase'"
               message="{Stacking.complaint(hex, mover, { leader })}">
        Stacking.fits(leader, hex)
      </require>
    </rule>
  </kit>
</part>
