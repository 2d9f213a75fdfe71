<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="fire" version="1" name="Fire" family="Tactical battles" needs="sight casualties">
    <about>
      For tactical games. A unit shoots at one enemy unit, which does not shoot back in the same roll. In a condition, the attackers are those that fire and the defender is their target. For fire at odds, or with a die for each step, use the kit Combat. Two dice are always added, and never read as 11 to 66.
    </about>

    <option id="phases" name="Units fire in" type="phase" several="true" required="true">
      <text>For defensive fire that has a phase of its own, name that too.</text>
    </option>

    <option id="once" name="A unit fires once" default="turn">
      <choice id="turn" name="In a turn">turn</choice>
      <choice id="phase" name="In a phase">phase</choice>
    </option>

    <option id="stays" name="It stays as it is after fire in" type="phase" several="true">
      <text>For the rest of the turn it does not move, turn or change formation.</text>
    </option>

    <option id="combined" name="Units may add their fire together" default="never">
      <choice id="never" name="Never"/>
      <choice id="hex" name="From one hex">in one hex</choice>
      <choice id="any" name="From anywhere">in any hexes</choice>
    </option>

    <option id="arc" name="A unit fires" default="all">
      <choice id="all" name="All round">in any direction</choice>
      <choice id="front" name="To its front">to its front</choice>
      <choice id="flanks" name="To its front and flanks">to its front and flanks</choice>
    </option>

    <option id="ranges" name="Chart of ranges" type="chart">
      <text>
        It has a row for each range, and a column for each weapon. A cell multiplies the unit's strength, such as 2 or 1/2. A dash or 0 is out of range, and so is a range that has no row.
      </text>
    </option>

    <option id="chart" name="Fire chart" type="chart" required="true">
      <text>It has a row for each roll. A fire value below the first column inflicts nothing, whatever the shift.</text>
    </option>

    <option id="by" name="It is read by" default="strength">
      <choice id="strength" name="A column for each fire value">
        The fire value gives the column, and the cell is the result
      </choice>
      <choice id="percent" name="One column of percentages">The target loses that percentage of the fire value</choice>
    </option>

    <option id="column" name="Column of percentages" type="heading" if="by=percent">
      <text>If it is left empty, the first.</text>
    </option>

    <option id="dice" name="Dice" type="integer" default="1" min="1" max="4"/>
    <option id="faces" name="Faces of a die" type="integer" default="6" min="2" max="100"/>
    <option id="zero" name="The highest face counts as 0" type="boolean"/>
    <option id="whole-hex" name="All but a number of losses falls on each unit in the target's hex" type="boolean"/>
    <option id="shock" name="The target checks morale if it loses at least" type="integer" min="0"/>

    <option id="pool" name="A side's stock of ammunition is called" type="name">
      <text>Such as artillery_supply. Each scenario sets it for each side.</text>
    </option>

    <option id="depletion" name="A unit runs out of ammunition on a roll of at most" type="integer" min="0">
      <text>That is the roll for its fire, before any modifier.</text>
    </option>

    <option id="resupply" name="It has ammunition again at the start of its side's" type="phase" several="true" if="depletion">
      <text>Unless it is out of supply.</text>
    </option>

    <option id="opportunity" name="Opportunity fire is drawn by" several="true">
      <text>
        A move draws it in each hex that it enters, and not in the one that it leaves. Nor does a retreat, an advance, an arrival or a move off the map draw any.
      </text>
      <choice id="move" name="Moving">moving</choice>
      <choice id="fire" name="Firing">firing</choice>
    </option>

    <option id="opportunity-range" name="From enemies within" type="integer" default="1" min="1" if="opportunity"/>

    <option id="reaction" name="It is taken" default="chosen" if="opportunity">
      <choice id="chosen" name="If its owner likes">Its owner chooses whether it fires, and in which hex</choice>
      <choice id="always" name="Always">It must fire, in the order that its owner likes</choice>
      <choice id="automatic" name="Always, in the order of the ids">It must fire, in the order of the ids</choice>
    </option>

    <option id="repeated" name="A unit may take it any number of times" type="boolean" if="opportunity">
      <text>That is once for each hex entered. Otherwise it has one try in a turn, besides its own fire.</text>
    </option>

    <option id="chance" name="Percentage chance that the unit fires" type="integer" min="1" max="100" if="opportunity">
      <text>A die of a hundred faces is rolled first. If it is left empty, the unit is sure to fire.</text>
    </option>

    <table id="weapon" name="Weapon" conditions="true">
      <text>The conditions say who has it. The first that fits counts, and a unit with none does not fire.</text>
      <option id="strength" name="Strength" type="factor" required="true"/>
      <option id="column" name="Column of the chart of ranges" type="heading"/>
      <option id="range" name="Or its range" type="integer" min="1"/>
      <option id="range-factor" name="Or the factor that gives it" type="factor"/>
      <option id="rounds" name="Each fire takes from the side's stock" type="integer" min="0"/>
    </table>

    <table id="ban" name="Units that may not fire" conditions="true">
      <text>Disrupted and routed units may, unless they are named here. It holds for fire of every sort.</text>
    </table>

    <table id="modifier" name="Modifier" conditions="true">
      <text>
        Percentages are summed before anything multiplies. A shift or a die modifier counts once, if any firer fits. A condition can ask for the range, and for the terrain of the defender.
      </text>
      <option id="percent" name="Add so many per cent" type="number"/>
      <option id="times" name="Multiply by" type="multiplier"/>
      <option id="shift" name="Shift columns" type="integer"/>
      <option id="die" name="Add to the roll" type="integer"/>
      <option id="from" name="Only from the target's" several="true">
        <choice id="flank" name="Flank">a flank</choice>
        <choice id="rear" name="Rear">the rear</choice>
      </option>
      <option id="only" name="Only for" several="true">
        <choice id="aimed" name="Fire in its phase">fire in its phase</choice>
        <choice id="opportunity" name="Opportunity fire">opportunity fire</choice>
        <choice id="defensive" name="Fire before a melee">fire before a melee</choice>
      </option>
    </table>

    <property of="piece" id="fired" name="Has fired" type="boolean" reset="turn" if="once=turn"/>
    <property of="piece" id="fired" name="Has fired" type="boolean" reset="phase" if="once=phase"/>
    <property of="piece" id="rooted" name="Stays after its fire" type="boolean" reset="turn" hidden="true" if="stays"/>
    <property of="piece" id="reacted" name="Has tried opportunity fire" type="boolean" reset="turn" if="opportunity"/>
    <property of="piece" id="out_of_ammunition" name="Out of ammunition" type="boolean" if="depletion"/>
    <property of="side" id="$pool" name="Rounds of ammunition" type="integer" if="pool"/>
    <property of="piece" id="leads_walk" name="Leads a move under fire" type="boolean" hidden="true" if="opportunity=move"/>
    <property of="game" id="walkers" name="On the move" type="pieces" hidden="true" if="opportunity=move"/>
    <property of="game" id="way" name="Their way so far" type="spaces" hidden="true" if="opportunity=move"/>
    <property of="game" id="reacting" name="Have taken this opportunity" type="pieces" hidden="true" if="opportunity"/>
    <property of="side" id="lets_pass" name="Fires no more at this move" type="boolean" hidden="true" if="reaction=chosen"/>

    <script file="fire.lua"/>
    <script file="opportunity-fire.lua"/>

    <!-- The sort is "aimed", "opportunity" or "defensive". Percentages go to fire-modifier, and multipliers to fire-value. -->
    <value id="fire-modifier" params="unit target sort" says="the fire modifier of {unit} against {target} is {value}">0</value>

    <value id="fire-value" params="unit target sort" says="the {sort} fire of {unit} at {target} is worth {value}">
      show("firepower", Fire.power(unit, target.at)) * math.max(0, 100 + value("fire-modifier", unit, target, sort)) / 100
    </value>

    <value id="fire-shift" params="units target sort" says="the column shift of {units} is {value}">0</value>
    <value id="fire-drm" params="units target sort" says="the die modifier of {units} is {value}">0</value>

    <!-- On a chart of percentages, the mean of so many rolls is taken. -->
    <value id="fire-draws" says="the number of rolls for fire is {value}">1</value>
    <value id="in-field-of-fire" params="unit hex">Fire.is_in_arc(unit, hex)</value>
    <value id="ammunition-cost" params="unit">Fire.rounds(unit) or 0</value>

    <!-- A rule with a require on fire sets this too. It is asked for combined, opportunity and defensive fire. -->
    <value id="may-fire" params="unit target">true</value>

    <!-- The cause is "move" or "fire". -->
    <value id="opportunity-chance" params="target cause" says="the chance of opportunity fire at {target} is {value}">
      $chance
    </value>

    <!-- After fire of any sort: a volley for each firer, then under-fire once. The target may be out of play by then. -->
    <event id="volley" params="unit target rolled"/>
    <event id="under-fire" params="target hex losses"/>
    <event id="opportunity" params="units targets cause"/>

    <action id="fire" name="Fire" during="$phases" weight="3" says="{unit} fire(s) at {target}">
      <param id="unit" name="Unit" type="piece" owner="mover"/>
      <param id="target" name="Target" type="piece" owner="enemy" among="Fire.targets(unit)"/>
      <effect>Fire.aim({ unit }, target)</effect>
    </action>

    <action id="combined-fire" name="Combined Fire" during="$phases" if="!combined=never" says="{units} fire(s) at {target}">
      <param id="target" name="Target" type="piece" owner="enemy"/>
      <param id="units" name="Units" type="pieces" owner="mover" among="Fire.firers(mover, target)"/>
      <effect>Fire.aim(units, target)</effect>
    </action>

    <action id="opportunity-fire" name="Opportunity Fire" during="decision" if="opportunity" usually="always"
            says="{unit} take(s) opportunity fire at {target}">
      <text>Any roll for the chance comes first, and the dice of the fire follow.</text>
      <param id="unit" name="Unit" type="piece" owner="mover" among="asked and asked.units or {}"/>
      <param id="target" name="Target" type="piece" owner="enemy" among="asked and asked.targets or {}"/>
      <param id="hex" name="In" type="space" among="{ target.at }" if="reaction=chosen"/>
      <effect>OpportunityFire.try(unit, target)</effect>
    </action>

    <action id="wait" name="Wait for the Next Hex" during="decision" if="reaction=chosen opportunity=move" usually="never"
            says="{mover} hold(s) fire for now">
      <text>To decline is to fire no more at this move. A log that fires in a later hex need not say that it waited.</text>
    </action>

    <rule id="fire.once" name="Firing">
      <text>
        A unit may fire at an enemy unit in the $phases phase, once in a $once.| After fire in the $stays phase, it stays as it is for the rest of the turn.
      </text>
      <require on="fire combined-fire" message="{target} is not a unit.">Units.is_unit(target)</require>
      <require on="fire" message="{unit} has already fired.">not unit.fired</require>
      <then on="fire" during="$stays" if="stays">unit.rooted = true</then>
      <then on="combined-fire" during="$stays" each="unit in units" if="stays">unit.rooted = true</then>
      <require on="move march rail exit face form" if="stays" message="{unit} has already fired.">not unit.rooted</require>
      <require on="move-stack" each="unit in units" if="stays" message="{unit} has already fired.">not unit.rooted</require>
      <require on="overrun" each="unit in attackers" if="stays" message="{unit} has already fired.">not unit.rooted</require>
    </rule>

    <rule id="fire.ban" name="Units that may not fire" for="ban">
      <text>A unit may not fire$where.</text>
      <require on="fire" when="Units.is_unit(target)">not $entry.fits(unit, target)</require>
    </rule>

    <rule id="fire.range" name="Range">
      <text>The target is within the range of the unit's weapon.</text>
      <require on="fire" message="{Fire.why_out_of_range(unit, target)}">Fire.power(unit, target.at) > 0</require>
    </rule>

    <rule id="fire.weapon" name="Weapon" for="weapon">
      <text>
        A unit fires with its $strength$where.| The column $column of the chart $ranges multiplies that.| Its range is $range.| Its $range-factor gives its range.| Each fire takes $rounds from its side's stock.
      </text>
    </rule>

    <rule id="fire.arc" name="Field of fire">
      <text>A unit fires $arc.</text>
      <require on="fire" when="Units.is_unit(unit)" message="{Fire.why_out_of_arc(unit, target)}">
        value("in-field-of-fire", unit, target.at)
      </require>
    </rule>

    <rule id="fire.sight" name="Line of sight">
      <text>Fire needs a line of sight.</text>
      <require on="fire" when="Units.is_on_map(unit) and Units.is_on_map(target)" message="{Sight.complaint(unit, target.at)}">
        Sight.sees(unit.at, target.at)
      </require>
    </rule>

    <rule id="fire.combined" name="Combined fire" if="!combined=never">
      <text>Units $combined that could each fire at a target may add their fire together, and roll once.</text>
      <require on="combined-fire" each="unit in units" message="{unit} has already fired.">not unit.fired</require>
      <require on="combined-fire" each="unit in units" when="Units.is_unit(target)" message="{Fire.complaint(unit, target)}">
        Fire.can_fire(unit, target)
      </require>
      <require on="combined-fire" if="combined=hex" message="{units} are not in one hex.">#Units.hexes_of(units) == 1</require>
    </rule>

    <rule id="fire.chart" name="The effect of fire">
      <text>
        Fire rolls $dice d$faces on the chart $chart. $by.| Elimination, disruption and a morale check fall on each unit in the target's hex$whole-hex.
      </text>
    </rule>

    <rule id="fire.shock" name="Morale under fire" if="shock">
      <text>A unit checks its morale when one fire costs it $shock or more.</text>
    </rule>

    <rule id="fire.modifier" name="Modifier" for="modifier">
      <text>
        Fire changes by $percent per cent$where.| Fire is multiplied by $times$where.| The column shifts by $shift$where.| The roll changes by $die$where.| That is only from $from.| That is only for $only.
      </text>
      <modify value="fire-modifier" op="add" when="$entry.fits(unit, target, sort)">$percent</modify>
      <modify value="fire-value" op="multiply" when="$entry.fits(unit, target, sort)">$times</modify>
      <modify value="fire-shift" op="add" when="$entry.fits_any(units, target, sort)">$shift</modify>
      <modify value="fire-drm" op="add" when="$entry.fits_any(units, target, sort)">$die</modify>
    </rule>

    <rule id="fire.stock" name="The stock of ammunition" if="pool">
      <text>A weapon that draws on its side's stock of ammunition fires only while there is enough.</text>
      <require on="fire" message="{Fire.why_short(unit)}">Fire.has_stock(unit)</require>
      <require on="combined-fire" when="all(units, Fire.has_stock)"
               message="{units} need {sum(units, Fire.cost)} of their side's ammunition, which is more than it has.">
        mover[$pool] >= sum(units, Fire.cost)
      </require>
      <then on="volley" when="Fire.rounds(unit) ~= nil">Fire.draw_stock(unit)</then>
    </rule>

    <rule id="fire.depletion" name="Running out of ammunition" if="depletion">
      <text>
        A unit whose fire rolls $depletion or less, before any modifier, is out of ammunition, and fires no more.| It has ammunition again as its side's $resupply phase starts, unless it is out of supply.
      </text>
      <require on="fire" message="{unit} is out of ammunition.">not unit.out_of_ammunition</require>
      <then on="volley" when="$depletion >= rolled">unit.out_of_ammunition = true</then>
      <then on="phase-start" during="$resupply" each="who in Units.phasing()" if="resupply">Fire.resupply(who)</then>
    </rule>

    <rule id="fire.opportunity" name="Opportunity fire" if="opportunity">
      <text>
        A unit draws opportunity fire by $opportunity, from each enemy within range $opportunity-range that could fire at it. $reaction.| It does so only if a roll of a hundred-sided die is $chance or less.
      </text>
      <then on="step" if="opportunity=move">OpportunityFire.step(unit, to)</then>
      <then on="fire" if="opportunity=fire">OpportunityFire.begin({ unit }, "fire")</then>
      <then on="combined-fire" if="opportunity=fire">OpportunityFire.begin(units, "fire")</then>
      <then on="opportunity">OpportunityFire.ask(units, targets, cause)</then>
      <require on="opportunity-fire" when="asked ~= nil" if="!reaction=automatic"
               message="{OpportunityFire.complaint(unit, target)}">
        not OpportunityFire.complaint(unit, target)
      </require>
      <require on="opportunity-fire" when="asked ~= nil" if="reaction=chosen" message="{target} is in {target.at}.">
        target.at == hex
      </require>
      <then on="decline" when="asked and asked.hex and asked.cause" if="reaction=chosen">mover.lets_pass = true</then>
    </rule>

    <rule id="fire.halt" name="Stopped by fire" if="opportunity=move">
      <text>
        A unit that is disrupted or fails a morale check as it moves stops there. Its stack stops with it, and also when it is destroyed. If that hex has no room for it, it goes back along its way to the last that has.
      </text>
      <then on="walk-end">OpportunityFire.end_walk(unit, halted)</then>
    </rule>

    <rule id="fire.reaction" name="One try at opportunity fire" if="opportunity !repeated">
      <text>A unit has one try at opportunity fire in a turn, besides its own fire.</text>
      <then on="opportunity-fire">unit.reacted = true</then>
    </rule>
  </kit>
</part>
