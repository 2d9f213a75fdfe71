<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="melee" version="1" name="Melee" family="Tactical battles" needs="casualties">
    <about>
      For tactical games. Units close on an enemy hex next to them, take its defensive fire, and fight all who are in it. The defenders of a hex that is carried retreat one hex, and beaten attackers stay where they were. For longer retreats, losses that the owner shares out, or a fight within one hex, use the kit Combat instead. The two cannot be used together.
    </about>

    <option id="phases" name="Melee phases" type="phase" several="true" required="true"/>

    <option id="once" name="A unit attacks once" default="turn">
      <choice id="turn" name="In a turn">turn</choice>
      <choice id="phase" name="In a phase">phase</choice>
    </option>

    <option id="hex-once" name="A hex is attacked only once in a phase" type="boolean"/>
    <option id="front" name="A unit attacks only to its front" type="boolean"/>
    <option id="strength" name="Strength" type="factor" required="true"/>

    <option id="defence" name="Strength in defence" type="factor">
      <text>If it is left empty, the same.</text>
    </option>

    <option id="defensive-fire" name="Defenders fire first, multiplied by" type="multiplier">
      <text>That is by the kit Fire, and besides any other fire of theirs. If it is left empty, they do not.</text>
    </option>

    <option id="target" name="Each fires at" default="largest" if="defensive-fire">
      <choice id="largest" name="The largest attacker that it can">
        fires, in the order of their ids, at the largest attacker that it can
      </choice>
      <choice id="chosen" name="Any attacker, or none">may fire at an attacker of its owner's choice</choice>
    </option>

    <option id="chart" name="Melee chart" type="chart" required="true">
      <text>
        It has a row for each roll. Odds or a difference beyond its ends take the end column, before any shift. A strength below the first column inflicts nothing.
      </text>
    </option>

    <option id="by" name="It is read by" default="odds">
      <choice id="odds" name="Odds, with cells such as 1/2R">
        The odds give the column, and the cell has the attacker's result and then the defender's
      </choice>
      <choice id="difference" name="The difference, with such cells">
        The difference in strength gives the column, and the cell has the attacker's result and then the defender's
      </choice>
      <choice id="strength" name="A column for each strength, and a roll for each side">
        Each side's result is rolled in the column of the other's strength, the attacker's first
      </choice>
      <choice id="percent" name="Percentages, and a roll for each side">
        Each side loses the percentage rolled of the other's strength, the attacker first
      </choice>
    </option>

    <option id="attacker-column" name="Column of the attacker's losses" type="heading" if="by=percent">
      <text>If it is left empty, the first.</text>
    </option>

    <option id="defender-column" name="Column of the defender's losses" type="heading" if="by=percent">
      <text>If it is left empty, the first.</text>
    </option>

    <option id="dice" name="Dice" type="integer" default="1" min="1" max="4"/>
    <option id="faces" name="Faces of a die" type="integer" default="6" min="2" max="100"/>
    <option id="zero" name="The highest face counts as 0" type="boolean"/>

    <option id="won" name="Defenders who survive are beaten" default="chart">
      <choice id="chart" name="When their result says so">if their result says so</choice>
      <choice id="losses" name="Also when they lose more than the attackers">
        if their result says so, or if they lose more than the attackers
      </choice>
    </option>

    <option id="disrupts" name="A melee disrupts" default="nobody">
      <choice id="nobody" name="Nobody, unless the chart does">nobody unless the chart says so</choice>
      <choice id="loser" name="The loser">the loser</choice>
      <choice id="all" name="All who fought">all who fought</choice>
    </option>

    <option id="check" name="The loser checks morale" type="boolean"/>
    <option id="into-zones" name="A retreat may enter an enemy zone of control" type="boolean"/>
    <option id="in-part" name="Part of a stack may retreat where all cannot" type="boolean"/>
    <option id="any-counter" name="An enemy counter that is no unit bars a retreat too" type="boolean"/>

    <option id="followers" name="Counters that go with a retreat" type="kind" several="true">
      <text>Such as leaders who are no units. A log does not name them.</text>
    </option>

    <option id="advance" name="Into a hex that is carried" default="chosen">
      <choice id="chosen" name="Any attackers may advance">Any of the attackers may advance</choice>
      <choice id="first" name="The first attacker named advances">The first attacker named advances</choice>
      <choice id="all" name="All advance">The attackers advance, in the order named,</choice>
      <choice id="none" name="Nobody advances"/>
    </option>

    <table id="ban" name="Units that may not attack" conditions="true"/>

    <table id="stand" name="Units that never retreat" conditions="true">
      <text>Such as unlimbered guns. They are overrun when their hex is carried.</text>
    </table>

    <table id="modifier" name="Modifier" conditions="true">
      <text>
        A multiplier is asked of each unit. The rest count once for the side, so their conditions name attackers or defenders. Where one roll serves both, the defender's shifts and die modifiers are taken off the attacker's.
      </text>
      <option id="role" name="For" several="true" default="attacker">
        <choice id="attacker" name="The attacker">the attacker</choice>
        <choice id="defender" name="The defender">the defender</choice>
      </option>
      <option id="times" name="Multiply a unit by" type="multiplier"/>
      <option id="percent" name="Add so many per cent" type="number"/>
      <option id="shift" name="Shift columns" type="integer"/>
      <option id="die" name="Add to the roll" type="integer"/>
      <option id="uphill" name="Only if an attacker has to climb" type="boolean"/>
      <option id="from" name="Only if an attacker comes from" several="true">
        <choice id="flank" name="A flank">a flank</choice>
        <choice id="rear" name="The rear">the rear</choice>
      </option>
    </table>

    <property of="piece" id="attacked" name="Has attacked" type="boolean" reset="turn" if="once=turn"/>
    <property of="piece" id="attacked" name="Has attacked" type="boolean" reset="phase" if="once=phase"/>
    <property of="piece" id="defended" name="Has fired in defence" type="boolean" reset="turn" if="defensive-fire"/>
    <property of="game" id="hexes_meleed" name="Hexes attacked in melee" type="spaces" reset="phase" hidden="true" if="hex-once"/>

    <script file="melee.lua"/>
    <script file="melee-retreats.lua"/>

    <!-- The role is "attacker" or "defender", and the units are those of that role. -->
    <value id="unit-melee-strength" params="unit role attackers defenders" says="the strength of {unit} as {role} is {value}">
      Melee.factor(unit, role)
    </value>

    <value id="melee-modifier" params="units role attackers defenders" says="the modifier of {units} as {role} is {value}">
      0
    </value>

    <value id="melee-strength" params="units role attackers defenders" says="the strength of {units} as {role} is {value}">
      Melee.strength(units, role, attackers, defenders)
    </value>

    <value id="melee-shift" params="units role attackers defenders" says="the column shift of {units} is {value}">0</value>
    <value id="melee-drm" params="units role attackers defenders" says="the die modifier of {units} is {value}">0</value>

    <!-- On a chart of percentages, the mean of so many rolls is taken. -->
    <value id="melee-draws" says="the number of rolls for each side of a melee is {value}">1</value>
    <value id="defensive-fire-share">$defensive-fire</value>
    <value id="may-retreat-into-zone">kits.melee.options.into_zones</value>
    <value id="may-retreat-in-part">kits.melee.options.in_part</value>

    <!-- False, or why the unit may neither attack nor retreat from one hex to the next. -->
    <value id="why-no-crossing" params="unit from to">Melee.why_impassable(unit, from, to)</value>

    <event id="attack-comes-on" params="defenders attackers"/>
    <event id="attack-closes" params="hex attackers"/>
    <event id="melee-losses" params="who hexes losses"/>
    <event id="melee-won" params="hex attackers"/>

    <!-- A hex is carried once the retreat is over, and cleared if no defender is then left in it. -->
    <event id="hex-carried" params="hex attackers"/>
    <event id="unit-overrun" params="unit"/>
    <event id="hex-cleared" params="hex attackers"/>

    <action id="melee" name="Melee" during="$phases" weight="3" says="{attackers} close(s) for melee on {hex}">
      <text>Declares an attack on a hex. Any defensive fire comes next, and then the attacker resolves it.</text>
      <param id="hex" name="Hex" type="space" among="Melee.targets(mover)"/>
      <param id="attackers" name="Attackers" type="pieces" owner="mover" among="Melee.units_beside(hex, mover)"/>
      <effect>Melee.declare(hex, filter(attackers, Units.is_unit))</effect>
    </action>

    <action id="defensive-fire" name="Defensive Fire" during="decision" if="defensive-fire" usually="always"
            says="{unit} fire(s) in defence at {target}">
      <param id="unit" name="Unit" type="piece" owner="mover" among="asked and asked.units or {}"/>
      <param id="target" name="Target" type="piece" owner="enemy" among="asked and asked.targets or {}"/>
      <effect>Melee.fire_in_defence(unit, target)</effect>
    </action>

    <action id="resolve" name="Resolve the Melee" during="decision" says="{mover} resolve(s) the melee[ at {hex}]">
      <text>Where each side rolls, the dice for the attacker's losses come first.</text>
      <effect>if asked then Melee.resolve(asked.hex, asked.attackers) end</effect>
    </action>

    <action id="retreat" name="Retreat" during="decision" usually="away" says="{units} retreat(s) to {to}">
      <param id="to" name="To" type="space" among="asked and MeleeRetreats.refuges(asked.from, mover) or {}"/>
      <param id="units" name="Units" type="pieces" owner="mover"
             among="asked and MeleeRetreats.fugitives(asked.from, mover) or {}"/>
      <effect>MeleeRetreats.go(units, to)</effect>
    </action>

    <action id="take-hex" name="Advance after Melee" during="decision" if="advance=chosen" usually="never"
            says="{units} advance(s)[ into {hex}]">
      <param id="units" name="Units" type="pieces" owner="mover" among="asked and asked.victors or {}"/>
      <effect>for _, unit in ipairs(asked and units or {}) do Units.move(unit, { asked.hex }) end</effect>
    </action>

    <rule id="melee.attacking" name="Melee">
      <text>
        In the $phases phase, units may attack an enemy hex next to them. Each attacks once in a $once, and none while it is routed.
      </text>
      <require on="melee" message="{hex} holds no enemy unit.">Units.holds_enemy(hex, mover)</require>
      <require on="melee" each="unit in attackers" message="{unit} is not a unit.">Units.is_unit(unit)</require>
      <require on="melee" each="unit in attackers" message="{unit} is not next to {hex}.">unit.at:is_next_to(hex)</require>
      <require on="melee" each="unit in attackers" message="{unit} has already attacked.">not unit.attacked</require>
      <require on="melee" each="unit in attackers" message="{unit} is routed.">not Melee.is_routed(unit)</require>
    </rule>

    <rule id="melee.hex-once" name="One attack on a hex" if="hex-once">
      <text>A hex is attacked only once in a phase.</text>
      <require on="melee" message="{hex} has been attacked already.">not contains(game.hexes_meleed, hex)</require>
      <then on="melee">game.hexes_meleed = joined(game.hexes_meleed, { hex })</then>
    </rule>

    <rule id="melee.ban" name="Units that may not attack" for="ban">
      <text>A unit may not attack in melee$where.</text>
      <require on="melee" each="unit in attackers" when="Units.holds_enemy(hex, mover)" message="{unit} may not attack {hex}.">
        not $entry.holds(unit, nil, nil, { attackers = attackers, defenders = Units.enemies(hex, mover) })
      </require>
    </rule>

    <rule id="melee.front" name="Attacking to the front" if="front">
      <text>A unit attacks only a hex in its front.</text>
      <require on="melee" each="unit in attackers" message="{unit} faces {unit.facing}, and {hex} is not in its front.">
        Facing.arc(unit, hex) == "front"
      </require>
    </rule>

    <rule id="melee.terrain" name="Impassable ground">
      <text>No unit attacks or retreats where the ground would keep it from moving.</text>
      <require on="melee" each="unit in attackers" message="{Melee.obstacle(unit, hex)}">not Melee.obstacle(unit, hex)</require>
      <require on="retreat" each="unit in units" message="{Melee.obstacle(unit, to)}">not Melee.obstacle(unit, to)</require>
    </rule>

    <rule id="melee.defensive-fire" name="Defensive fire" if="defensive-fire">
      <text>
        Before a melee, and once in a turn, each defender $target. That fire is multiplied by $defensive-fire. An attacker that routs drops out.
      </text>
      <then on="attack-comes-on">Melee.call_for_fire(defenders, attackers)</then>
      <require on="defensive-fire" when="asked ~= nil" if="target=chosen" message="{Melee.why_no_fire(unit, target)}">
        not Melee.why_no_fire(unit, target)
      </require>
      <modify value="fire-value" op="multiply" when="sort == 'defensive'">value("defensive-fire-share")</modify>
    </rule>

    <rule id="melee.closing" name="The fight">
      <text>
        A melee rolls $dice d$faces on the chart $chart. $by. The attackers carry the hex if they destroy the defenders, or beat them and are not beaten themselves. Defenders are beaten $won. If the hex is not carried, the attackers are the loser. A melee disrupts $disrupts.| The loser checks morale$check.
      </text>
      <then on="attack-closes">Melee.close(hex, attackers)</then>
    </rule>

    <rule id="melee.modifier" name="Modifier" for="modifier">
      <text>
        For $role, a unit's strength is multiplied by $times$where.| For $role, the strength changes by $percent per cent$where.| For $role, the column shifts by $shift$where.| For $role, the roll changes by $die$where.| That is only if an attacker has to climb$uphill.| That is only if an attacker comes from $from.
      </text>
      <modify value="unit-melee-strength" op="multiply" when="$entry.fits(role, attackers, defenders, unit)">$times</modify>
      <modify value="melee-modifier" op="add" when="$entry.fits(role, attackers, defenders)">$percent</modify>
      <modify value="melee-shift" op="add" when="$entry.fits(role, attackers, defenders)">$shift</modify>
      <modify value="melee-drm" op="add" when="$entry.fits(role, attackers, defenders)">$die</modify>
    </rule>

    <rule id="melee.retreat" name="Retreat">
      <text>
        The defenders of a hex that is carried retreat one hex, not into the enemy, and are eliminated if they have nowhere to go.| Any $followers with them goes too.
      </text>
      <then on="melee-won">MeleeRetreats.drive_out(hex, attackers)</then>
      <require on="retreat" when="asked ~= nil" message="{MeleeRetreats.why_astray(units, asked.from, to)}">
        not MeleeRetreats.why_astray(units, asked.from, to)
      </require>
    </rule>

    <rule id="melee.zones" name="Retreat into a zone of control" if="!into-zones">
      <text>A retreat does not enter an enemy zone of control.</text>
      <require on="retreat" message="{to} is in an enemy zone of control.">not MeleeRetreats.is_cut_off(to, mover)</require>
    </rule>

    <rule id="melee.together" name="Retreating together">
      <text>
        The whole stack retreats to one hex, which must have room for it.| Where not all can go, those that can may, and the rest are eliminated$in-part.
      </text>
      <require on="retreat" when="asked ~= nil" message="{MeleeRetreats.why_apart(units, asked.from, to)}">
        not MeleeRetreats.why_apart(units, asked.from, to)
      </require>
    </rule>

    <rule id="melee.stand" name="Units that never retreat" for="stand">
      <text>A unit never retreats from a melee$where. It is overrun when its hex is carried.</text>
    </rule>

    <rule id="melee.overrun" name="Units that are overrun" if="stand">
      <text>A unit that is overrun is eliminated.</text>
      <then on="unit-overrun">Casualties.eliminate(unit)</then>
    </rule>

    <rule id="melee.carried" name="Carrying a hex">
      <text>A hex is carried once its defenders have retreated or been overrun.</text>
      <then on="hex-carried">MeleeRetreats.clear(hex, attackers)</then>
    </rule>

    <rule id="melee.advance" name="Advance" if="!advance=none">
      <text>$advance into a hex that is carried, as far as there is room.</text>
      <then on="hex-cleared">MeleeRetreats.advance(hex, attackers)</then>
      <require on="take-hex" each="unit in units" when="asked ~= nil" message="Only {asked.victors} may advance.">
        contains(asked.victors, unit)
      </require>
      <require on="take-hex" when="asked ~= nil" message="{Stacking.complaint(asked.hex, mover, units)}">
        MeleeRetreats.has_room(units, asked.hex)
      </require>
    </rule>
  </kit>
</part>
