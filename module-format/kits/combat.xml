<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="combat" version="1" name="Combat" family="Hex and counter" needs="results">
    <about>Attackers and defenders total their strength, and a roll on a chart gives the result.</about>

    <option id="phases" name="Combat phases" type="phase" several="true" required="true"/>
    <option id="attack" name="Attack factor" type="factor" required="true"/>
    <option id="defence" name="Defence factor" type="factor" required="true"/>

    <option id="chart" name="Results chart" type="chart" required="true">
      <text>Type its headings as they are printed: 3-1, 3:2, 6-1+, 150%, +2,3 or "-4 or less".</text>
    </option>

    <option id="by" name="The column is found by" default="odds">
      <text>With the last two the chart has one column, and a shift adds to the roll, or to the number of dice.</text>
      <choice id="odds" name="Odds">the odds of attack to defence</choice>
      <choice id="differential" name="Differential">attack less defence</choice>
      <choice id="strength" name="The attack alone">the strength of the attack</choice>
      <choice id="roll" name="Nothing: attack less defence is added to the roll">the roll, plus attack less defence</choice>
      <choice id="dice" name="Nothing: each point of the attack rolls a die">
        a die for each point of the attack, and the results add up
      </choice>
    </option>

    <option id="lines" name="Lines of headings, by terrain" type="chart">
      <text>
        For a results chart with a line of headings for each terrain. A row such as "Town, Woods, Stream" has those headings as its cells, in the order of the columns, and its last cells may be empty. The rows may stand in the results chart itself.
      </text>
    </option>

    <option id="layout" name="The rolls are its" default="rows">
      <choice id="rows" name="Rows"/>
      <choice id="columns" name="Columns"/>
    </option>

    <option id="dice" name="Dice" type="integer" default="1" min="1" max="4"/>
    <option id="faces" name="Faces of a die" type="integer" default="6" min="2" max="100"/>
    <option id="zero" name="The highest face counts as 0" type="boolean"/>

    <option id="digits" name="Two dice are read as tens and units" type="boolean">
      <text>As 11 to 66, or 00 to 99. A modifier counts along those, so 16 plus 1 is 21.</text>
    </option>

    <option id="opposed" name="The defender rolls too" type="boolean">
      <text>
        His roll is taken from the attacker's. Where each point rolls a die, he fires back at the same moment instead, unless all attackers are at a distance. The attacker logs both rolls, his own first.
      </text>
    </option>

    <option id="rounding" name="A figure between two columns" default="defender" if="!by=roll,dice|other">
      <choice id="defender" name="Favours the defender">in the defender's favour</choice>
      <choice id="nearest" name="Goes to the nearer">to the nearer column, and from midway in the attacker's favour</choice>
      <choice id="larger" name="Goes to the nearer, and from midway favours the stronger">
        to the nearer column, and from midway in favour of the stronger side
      </choice>
      <choice id="attacker" name="Favours the attacker">in the attacker's favour</choice>
    </option>

    <option id="fractions" name="Fractions of strength are rounded" default="keep">
      <text>Rounding down never leaves a unit, or a side, with less than 1.</text>
      <choice id="keep" name="Not at all">kept</choice>
      <choice id="unit-down" name="Down, for each unit">dropped for each unit, but never to less than 1</choice>
      <choice id="unit-up" name="Up, for each unit">rounded up for each unit</choice>
      <choice id="total-down" name="Down, in the total">dropped from the total, but never to less than 1</choice>
      <choice id="total-up" name="Up, in the total">rounded up in the total</choice>
    </option>

    <option id="beyond" name="Beyond the chart's ends, shifts start from" default="edge" if="!by=roll,dice|other">
      <text>At an end that has a fixed result, or that forbids the attack, they always start from the true figure.</text>
      <choice id="edge" name="The end column">the end column</choice>
      <choice id="true" name="The true figure">the true figure</choice>
    </option>

    <option id="too-low" name="An attack below the first column" default="first">
      <choice id="first" name="Uses the first column"/>
      <choice id="never" name="Is not allowed"/>
      <choice id="result" name="Has a fixed result"/>
    </option>

    <option id="below" name="Result below the first column" type="cell" required="true" if="too-low=result"/>

    <option id="above" name="Result above the last column" type="cell">
      <text>If it is left empty, the last column is used.</text>
    </option>

    <option id="lower" name="The attacker may choose a lower column" type="boolean"/>

    <option id="must" name="Attacking is" default="voluntary">
      <choice id="voluntary" name="Voluntary"/>
      <choice id="adjacent" name="Mandatory next to an enemy">next to an enemy</choice>
      <choice id="zones" name="Mandatory in an enemy zone">in an enemy's zone of control</choice>
    </option>

    <option id="hopeless" name="A unit that must attack, and cannot reach the first column" if="too-low=never !must=voluntary">
      <text>It is found as the phase ends, with the help that is left by then.</text>
      <choice id="excused" name="Is let off">is let off</choice>
      <choice id="eliminated" name="Is eliminated">is eliminated</choice>
    </option>

    <option id="sparing" name="An attack must spare a unit that another needs to reach the first column" type="boolean"
            if="too-low=never !must=voluntary"/>

    <option id="from" name="Units attack from" default="adjacent">
      <choice id="adjacent" name="The next hex">next to</choice>
      <choice id="same" name="The same hex or area">in the same hex as</choice>
    </option>

    <option id="hexes" name="One attack may be on" default="several">
      <choice id="several" name="Several hexes"/>
      <choice id="one" name="One hex"/>
    </option>

    <option id="defenders" name="The units in a hex defend" default="together">
      <choice id="together" name="Together"/>
      <choice id="apart" name="As the attacker picks them"/>
    </option>

    <option id="attackers" name="The units in a hex attack" default="apart">
      <choice id="apart" name="As they like"/>
      <choice id="together" name="Together"/>
    </option>

    <option id="again" name="A unit may be attacked more than once in a phase" type="boolean"/>
    <option id="once-a-turn" name="A unit attacks or supports only once in a turn" type="boolean"/>
    <option id="not-prohibited" name="No unit attacks where it could not move" type="boolean"/>

    <option id="terrain" name="Terrain chart" type="chart">
      <text>
        A cell may be x2, +2, 1L, -1 die, attack x1/2, P or no effect, or several of these. Where some add to the die and some take from it, the results chart tells which favour the defender.
      </text>
    </option>

    <option id="terrain-column" name="Column of its effects on combat" type="heading" required="true" if="terrain"/>

    <option id="cumulative" name="The effects of a hex and a hexside are cumulative" type="boolean" if="terrain">
      <text>If not, of two effects of one sort, such as two shifts, only the better for the defender counts.</text>
    </option>

    <option id="doublings-add" name="Two doublings of a defence make a tripling" type="boolean">
      <text>What each multiplier above 1 would add to a unit's defence is added up. If not, they multiply each other.</text>
    </option>

    <option id="blocks-sight" name="Sight is blocked by" type="place" several="true"/>
    <option id="units-block" name="Units block sight" type="boolean"/>

    <table id="modifier" name="Modifier" conditions="true">
      <text>
        A multiplier is asked of each unit, except one that supports a defence. The rest count once for the whole combat.
      </text>
      <option id="attack" name="Multiply a unit's attack by" type="multiplier"/>
      <option id="defence" name="Multiply a unit's defence by" type="multiplier"/>
      <option id="attack-add" name="Add to the attack" type="number"/>
      <option id="defence-add" name="Add to the defence" type="number"/>
      <option id="shift" name="Shift columns" type="integer">
        <text>1 favours the attacker, and -1 the defender.</text>
      </option>
      <option id="die" name="Add to the roll" type="integer"/>
      <option id="group" name="Not cumulative with others of the group" type="name">
        <text>Of the modifiers that name one group, only the first that fits counts.</text>
      </option>
    </table>

    <table id="other" name="Another chart" conditions="true">
      <text>The first that fits is used, unless it is the attacker's to choose.</text>
      <option id="chart" name="Chart" type="chart" required="true"/>
      <option id="by" name="The column is found by" default="odds">
        <choice id="odds" name="Odds">the odds of attack to defence</choice>
        <choice id="differential" name="Differential">attack less defence</choice>
        <choice id="strength" name="The attack alone">the strength of the attack</choice>
        <choice id="roll" name="Nothing: attack less defence is added to the roll">the roll, plus attack less defence</choice>
        <choice id="dice" name="Nothing: each point of the attack rolls a die">
          a die for each point of the attack, and the results add up
        </choice>
      </option>
      <option id="lines" name="Lines of headings, by terrain" type="chart"/>
      <option id="chosen" name="The attacker chooses it" type="boolean"/>
    </table>

    <table id="ranged" name="Units that fire from a distance" conditions="true">
      <option id="range" name="Range" type="integer" min="1">
        <text>With neither this nor a factor it is unlimited, as for aircraft, which may fly from a box.</text>
      </option>
      <option id="range-factor" name="Or the factor that gives it" type="factor"/>
      <option id="strength" name="They fire with" type="factor">
        <text>If it is left empty, the attack factor.</text>
      </option>
      <option id="close-too" name="They use it next to their target too" type="boolean" if="strength"/>
      <option id="sight" name="They need a line of sight" type="boolean"/>
      <option id="not-engaged" name="Not while next to an enemy" type="boolean"/>
      <option id="in-zone-only" name="That is only in an enemy zone of control" type="boolean" if="not-engaged"/>
      <option id="spotter" name="Their target must be next to a friend" type="boolean"/>
      <option id="targets" name="They fire" default="one">
        <choice id="one" name="Only in an attack on one hex">in an attack on one hex</choice>
        <choice id="any" name="If any defender is in range">if any defender is in range</choice>
      </option>
      <option id="not-alone" name="Only together with an adjacent attacker" type="boolean"/>
      <option id="most" name="At most so many on a side of one combat" type="integer" min="1"/>
      <option id="support" name="They may support a defence with" type="factor"/>
    </table>

    <table id="ban" name="Ban on attacking" conditions="true">
      <text>It is asked of each attacker.</text>
    </table>

    <table id="no-support" name="Ban on supporting a defence" conditions="true">
      <text>It is asked of each unit that could support.</text>
    </table>

    <table id="excused" name="Units that need not fight" conditions="true">
      <option id="from" name="Such a unit need" default="both">
        <choice id="both" name="Neither attack nor be attacked">need neither attack nor be attacked</choice>
        <choice id="attacking" name="Not attack">need not attack</choice>
        <choice id="sally" name="Not attack, but if it does, all next to it are attacked">
          need not attack, but if it does each enemy that it could attack is attacked
        </choice>
      </option>
    </table>

    <table id="allotment" name="Points to spend in combat" conditions="true">
      <text>Such as air support or supplies. They come as each turn starts, if the conditions hold.</text>
      <option id="side" name="Side" type="side" required="true"/>
      <option id="pool" name="Name of the pool" type="name" required="true"/>
      <option id="points" name="Points" type="integer" required="true" min="1"/>
      <option id="keep" name="Those that are not spent are kept" type="boolean"/>
    </table>

    <table id="spending" name="What spent points do" conditions="true">
      <text>
        An attacker adds spend=2 to his attack, and a defender is asked before the roll, after any support. The first entry that fits counts, of those in whose pool the side has points.
      </text>
      <option id="pool" name="Name of the pool" type="name" required="true"/>
      <option id="by" name="They are spent on" several="true" default="attack">
        <choice id="attack" name="An attack">an attack</choice>
        <choice id="defence" name="A defence">a defence</choice>
      </option>
      <option id="most" name="At most so many in one combat" type="integer" min="1"/>
      <option id="strength" name="Each adds to the side's strength" type="number" min="0"/>
      <option id="shift" name="Each shifts columns its way" type="integer" min="1"/>
      <option id="die" name="Each adds to the roll" type="integer">
        <text>For a defender it is taken away.</text>
      </option>
    </table>

    <property of="piece" id="attacked" name="Has attacked" type="boolean" reset="phase" if="!once-a-turn"/>
    <property of="piece" id="attacked" name="Has attacked" type="boolean" reset="turn" if="once-a-turn"/>
    <property of="piece" id="defended" name="Has been attacked" type="boolean" reset="phase"/>
    <property of="piece" id="engaged_in" name="Must fight in" type="space" reset="phase" hidden="true" if="!must=voluntary"/>
    <property of="game" id="engaged" name="Must attack" type="pieces" reset="phase" hidden="true" if="!must=voluntary"/>

    <property of="game" id="put_off_fights" name="Left for others to fight" type="pieces" reset="phase" hidden="true"
              if="!must=voluntary"/>

    <property of="game" id="shirkers" name="Could still attack" type="pieces" hidden="true" if="hopeless"/>

    <property of="game" id="dodged" name="A unit that an attack could spare, and its enemy" type="pieces" hidden="true"
              if="sparing"/>

    <property of="side" id="$pool" type="integer" for="allotment"/>
    <property of="side" id="points_in_combat" name="Points spent on this combat" type="integer" hidden="true" if="spending"/>
    <property of="side" id="points_used_for" name="What they do" type="integer" hidden="true" if="spending"/>
    <property of="game" id="attackers" name="Attackers" type="pieces" reset="phase" hidden="true"/>
    <property of="game" id="defenders" name="Defenders" type="pieces" reset="phase" hidden="true"/>
    <property of="game" id="supporters" name="Supporting the defence" type="pieces" reset="phase" hidden="true"/>

    <script file="combat-reach.lua"/>
    <script file="combat-duty.lua"/>
    <script file="combat-charts.lua"/>
    <script file="combat-terrain.lua"/>
    <script file="combat.lua"/>
    <script file="combat-points.lua"/>
    <script file="combat-dice.lua"/>

    <value id="attack-strength" params="unit" says="{unit} attack(s) with {value}">
      Combat.has_fire_factors and Combat.attack_factor(unit) or Units.factor(unit, $attack)
    </value>

    <value id="defence-strength" params="unit" says="{unit} defend(s) with {value}">
      Combat.has_support and Combat.defence_factor(unit) or Units.factor(unit, $defence)
    </value>

    <value id="total-attack" says="the attack comes to {value}">Combat.total(game.attackers, "attack-strength")</value>

    <value id="total-defence" says="the defence comes to {value}">
      Combat.total(game.supporters[1] and joined(game.defenders, game.supporters) or game.defenders, "defence-strength")
    </value>

    <value id="shift" says="the column shift">0</value>
    <value id="die-modifier">0</value>

    <event id="duty-to-fight"/>
    <event id="combat-start"/>
    <event id="points-for-combat-due"/>
    <event id="combat-roll" params="on column"/>
    <event id="combat-result" params="on outcome"/>

    <action id="attack" name="Attack" during="$phases" says="{attackers} attack(s) {defenders}[ on the chart {on}]">
      <param id="defenders" name="Defenders" type="pieces" owner="enemy" among="Reach.targets(mover)"/>
      <param id="attackers" name="Attackers" type="pieces" owner="mover"
             among="Reach.attackers_of(Reach.whole(defenders), mover)"/>
      <param id="on" name="Chart" type="text" optional="true" among="CombatCharts.choices" if="other"/>
      <param id="column" name="Column" type="text" optional="true" among="CombatCharts.columns" if="lower"/>
      <param id="spend" name="Points to spend" type="integer" optional="true" min="0"
             among="range(1, Combat.Points.most(attackers, Reach.whole(defenders), 'attack'))" if="spending"/>
      <effect>Combat.begin(...)</effect>
    </action>

    <action id="spend" name="Spend Points on the Defence" during="decision" if="spending" usually="never"
            says="{mover} spend(s) {points} on the defence">
      <param id="points" name="Points" type="integer" min="0"
             among="range(1, Combat.Points.most(game.attackers, game.defenders, 'defence'))"/>
      <effect>if asked then Combat.Points.spend(points, "defence") end</effect>
    </action>

    <action id="support" name="Support the Defence" during="decision" if="ranged.support" usually="always"
            says="{units} support(s) the defence">
      <param id="units" name="Units" type="pieces" owner="mover" among="asked and asked.from or {}"/>
      <effect>Combat.support(units)</effect>
    </action>

    <rule id="combat.resolution" name="Combat">
      <text>
        The attackers total their $attack, and the defenders their $defence. The chart $chart is read by $by.| Its headings are in the chart $lines.| The dice are read as tens and units$digits.| The defender rolls too$opposed.| Fractions of strength are $fractions.| Below the first column the result is $below.| Above the last it is $above.
      </text>
      <then on="combat-roll">Combat.roll(on, column)</then>
    </rule>

    <rule id="combat.columns" name="Finding the column" if="!by=roll,dice|other">
      <text>
        A figure between two columns is rounded $rounding. Where an end column serves for a figure beyond it, shifts start from $beyond.
      </text>
    </rule>

    <rule id="combat.lines" name="Lines of headings" if="lines|other.lines">
      <text>
        Where a results chart has a line of headings for each terrain, the defenders' terrain picks the line. A hexside's line counts only if all adjacent attackers are across one. Of several lines, the best for the defender is used.
      </text>
    </rule>

    <rule id="combat.once" name="One attack">
      <text>
        Only units attack, and only units on the map are attacked. A unit attacks once in a phase.| It attacks or supports only once in a turn$once-a-turn.
      </text>
      <require on="attack" each="unit in attackers"
               message="{unit} {unit.attacked and 'has attacked already' or 'is not a unit'}.">
        not unit.attacked and Units.is_unit(unit)
      </require>
      <require on="attack" each="unit in defenders" message="{unit} is not a unit on the map.">
        Units.is_unit(unit) and Units.is_on_map(unit)
      </require>
    </rule>

    <rule id="combat.defend-once" name="One defence" if="!again">
      <text>A unit is attacked once in a phase.</text>
      <require on="attack" each="unit in defenders" message="{unit} has been attacked already.">not unit.defended</require>
    </rule>

    <rule id="combat.adjacent" name="Who may attack">
      <text>Each attacker stands $from every unit that it attacks.| No unit attacks where it could not move$not-prohibited.</text>
      <require on="attack" each="unit in attackers" message="{Reach.hindrance(unit, defenders)}">
        Reach.can_assault(unit, defenders) or Reach.is_firing(unit, defenders) ~= false
      </require>
    </rule>

    <rule id="combat.ranged" name="Fire from a distance" for="ranged">
      <text>
        A unit may fire from a distance $targets$where.| Its range is $range.| Its $range-factor says how far it fires.| It fires with its $strength.| It uses that next to its target too$close-too.| It needs a line of sight$sight.| It does not do so while next to an enemy$not-engaged.| That is only where the enemy's zone of control reaches it$in-zone-only.| Its target must be next to a friend$spotter.| An adjacent unit must attack with it$not-alone.| It may add its $support to a defence instead.| At most $most such units fire for one side in a combat.
      </text>
      <require on="attack" each="unit in attackers" when="$entry.holds(unit) and Reach.is_firing(unit, defenders) == $entry"
               message="{Reach.hindrance(unit, defenders)}">
        not Reach.hindrance(unit, defenders)
      </require>
      <require on="attack" when="$targets == 'any' and any(attackers, $entry.holds)"
               message="No attacker reaches {Reach.out_of_reach(attackers, defenders)}.">
        not Reach.out_of_reach(attackers, defenders)
      </require>
      <require on="attack" message="Too many units fire from a distance.">
        $most >= count(attackers, function(unit) return Reach.is_firing(unit, defenders) == $entry end)
      </require>
      <require on="support" message="Too many units support the defence.">$most >= count(units, $entry.holds)</require>
      <require on="attack" each="unit in attackers" when="$not-alone and Reach.is_firing(unit, defenders) == $entry"
               message="{unit} fires only together with an adjacent attacker.">
        #Reach.close(attackers, defenders) > 0
      </require>
    </rule>

    <rule id="combat.sight" name="Line of sight" if="ranged.sight">
      <text>
        A line of sight runs from the centre of one hex to the centre of the other.| Sight is blocked by $blocks-sight.| Units block sight$units-block.
      </text>
    </rule>

    <rule id="combat.support" name="Supporting a defence" if="ranged.support">
      <text>A unit that can support a defence does so once in a phase, before the roll, and not after it has been attacked.</text>
      <require on="support" each="unit in units" when="asked ~= nil" message="{unit} cannot support this defence.">
        contains(asked.from, unit)
      </require>
    </rule>

    <rule id="combat.no-support" name="Ban on supporting a defence" for="no-support">
      <text>A unit may not support a defence$where.</text>
    </rule>

    <rule id="combat.one-hex" name="One hex" if="hexes=one">
      <text>An attack is on one hex.</text>
      <require on="attack" message="{defenders} are not in one hex.">#Units.hexes_of(defenders) == 1</require>
    </rule>

    <rule id="combat.stack-defends" name="Stacks in defence" if="defenders=together">
      <text>An attack on a unit is an attack on all in its hex that may still be attacked.</text>
    </rule>

    <rule id="combat.stack-attacks" name="Stacks in attack" if="attackers=together">
      <text>The units in a hex attack together.</text>
      <require on="attack" message="{Reach.left_behind(attackers, defenders)} must join the attack.">
        #Reach.left_behind(attackers, defenders) == 0
      </require>
    </rule>

    <rule id="combat.mandatory" name="Mandatory combat" if="!must=voluntary">
      <text>
        Each unit that starts its combat phase $must attacks, and each such enemy is attacked.| Some units are let off, though an attack by one may oblige others$excused.| As the phase ends, a unit that is left with no such attack at the first column or better $hopeless.
      </text>
      <!-- Later, so that units have rolled to recover. -->
      <then on="phase-start" during="$phases">later("duty-to-fight")</then>
      <then on="duty-to-fight" each="who in Units.phasing()">CombatDuty.engage(who)</then>
      <require on="end-phase" during="$phases" each="unit in game.engaged" when="unit.side == mover" if="!hopeless"
               message="{unit} has yet to fight {CombatDuty.opponents(unit)}.">
        #CombatDuty.opponents(unit) == 0
      </require>
      <require on="end-phase" during="$phases" when="game.put_off_fights[1]"
               message="{CombatDuty.put_off()} must still be in a combat.">
        #CombatDuty.put_off() == 0
      </require>
      <then on="end-phase" if="hopeless">CombatDuty.settle(mover)</then>
      <ensure on="end-phase" if="hopeless" message="{game.shirkers} can reach the first column, and must attack.">
        #game.shirkers == 0
      </ensure>
      <require on="attack" message="This leaves {CombatDuty.stranded(attackers, defenders)} with nobody to fight.">
        #CombatDuty.stranded(attackers, defenders) == 0
      </require>
    </rule>

    <rule id="combat.sparing" name="Sparing units for other attacks" if="sparing">
      <text>
        An attack takes in no unit that it can spare, if without it an enemy next to it cannot be attacked at the first column.
      </text>
      <ensure on="attack"
              message="{game.dodged[1]} is not needed here, and without it no attack on {game.dodged[2]} reaches the first column.">
        #game.dodged == 0
      </ensure>
    </rule>

    <rule id="combat.self-play" name="Self-play" if="!must=voluntary">
      <modify value="self-play-avoids" op="set" when="game.side and #CombatDuty.put_off() > 0">true</modify>
    </rule>

    <rule id="combat.excused" name="Units that need not fight" for="excused">
      <text>A unit $from$where.</text>
    </rule>

    <rule id="combat.ban" name="Ban on attacking" for="ban">
      <text>A unit may not attack$where.</text>
      <require on="attack" each="unit in attackers" message="{unit} may not attack {defenders}.">
        ($entry.ignores_fight and not $entry.holds(unit)) or
          not $entry.holds(unit, nil, nil, { attackers = attackers, defenders = Reach.whole(defenders) })
      </require>
      <modify value="why-no-overrun" op="set"
              when="$entry.holds(unit, nil, nil, { attackers = attackers, defenders = defenders })">
        unit .. " may not attack."
      </modify>
    </rule>

    <rule id="combat.least-odds" name="Least odds" if="too-low=never">
      <text>No attack is made below the first column of the chart.</text>
      <ensure on="attack"
              message="An attack of {value('total-attack')} against {value('total-defence')} falls below the first column, after any shifts.">
        Combat.place_for(...) >= 1
      </ensure>
    </rule>

    <rule id="combat.lower" name="A lower column" if="lower">
      <text>The attacker may name a lower column before he rolls.</text>
      <ensure on="attack" when="column" message="The attack does not reach a column called {column}.">
        Combat.may_use_column(...)
      </ensure>
    </rule>

    <rule id="combat.chart" name="Another chart" for="other">
      <text>
        The chart $chart is used$where. It is read by $by.| Its headings are in the chart $lines.| The attacker chooses whether to use it$chosen.
      </text>
    </rule>

    <rule id="combat.choice" name="Choosing a chart" if="other">
      <text>The attacker names a chart only where the choice is his.</text>
      <ensure on="attack" when="on" message="This attack cannot be made on the chart {on}.">CombatCharts.may_choose(on)</ensure>
    </rule>

    <rule id="combat.terrain" name="Terrain in combat" if="terrain">
      <text>
        Terrain has the effects that the chart $terrain gives. A multiplier is found for each unit. For other effects, the defenders' best hex counts. A hexside helps the defence only if all adjacent attackers are across one, but it weakens each attacker that is.| The effects of a hex and a hexside are cumulative$cumulative.
      </text>
      <modify value="attack-strength" op="multiply" when="CombatTerrain.changes.attack and CombatTerrain.on_attacker(unit) ~= 1"
              why="for the terrain">
        CombatTerrain.on_attacker(unit)
      </modify>
      <modify value="defence-strength" op="multiply"
              when="CombatTerrain.changes.defence and CombatTerrain.on_defender(unit) ~= 1" why="for the terrain">
        CombatTerrain.on_defender(unit)
      </modify>
      <modify value="total-defence" op="add" when="CombatTerrain.changes.add and CombatTerrain.on_combat('add') ~= 0"
              why="for the terrain">
        CombatTerrain.on_combat("add")
      </modify>
      <modify value="shift" op="add" when="CombatTerrain.changes.shift and CombatTerrain.on_combat('shift') ~= 0"
              why="for the terrain">
        CombatTerrain.on_combat("shift")
      </modify>
      <modify value="die-modifier" op="add" when="CombatTerrain.changes.die and CombatTerrain.on_combat('die') ~= 0"
              why="for the terrain">
        CombatTerrain.on_combat("die")
      </modify>
    </rule>

    <rule id="combat.modifier" name="Modifier" for="modifier">
      <text>
        A unit's attack is multiplied by $attack$where.| A unit's defence is multiplied by $defence$where.| The attack changes by $attack-add$where.| The defence changes by $defence-add$where.| The column shifts by $shift$where.| The roll changes by $die$where.| Of the modifiers for $group, only the first that fits counts.
      </text>
      <modify value="attack-strength" op="multiply" when="$entry.holds(unit) and Combat.counts($entry, unit)">$attack</modify>
      <modify value="defence-strength" op="multiply" when="$entry.holds(unit) and Combat.counts($entry, unit)">$defence</modify>
      <modify value="total-attack" op="add" when="$entry.holds() and Combat.counts($entry)">$attack-add</modify>
      <modify value="total-defence" op="add" when="$entry.holds() and Combat.counts($entry)">$defence-add</modify>
      <modify value="shift" op="add" when="$entry.holds() and Combat.counts($entry)">$shift</modify>
      <modify value="die-modifier" op="add" when="$entry.holds() and Combat.counts($entry)">$die</modify>
    </rule>

    <rule id="combat.allotment" name="Points to spend in combat" for="allotment">
      <text>As a turn starts, $side adds $points to its $pool$where.| Those that it does not spend are kept$keep.</text>
      <then on="turn-start" when="not $entry.keep">side($side)[$pool] = 0</then>
      <then on="points-for-combat-due" when="$entry.holds()">side($side)[$pool] = side($side)[$pool] + $points</then>
    </rule>

    <rule id="combat.points" name="Spending points" if="spending">
      <text>
        A side spends points on a combat before the roll, the attacker first, and no more than it has or than one combat may take.
      </text>
      <!-- Later, so that the weather has been rolled. -->
      <then on="turn-start">later("points-for-combat-due")</then>
      <require on="attack" when="spend"
               message="{mover} may spend {Combat.Points.most(attackers, Reach.whole(defenders), 'attack')} on this attack, not {spend}.">
        Combat.Points.most(attackers, Reach.whole(defenders), "attack") >= spend
      </require>
      <require on="spend" when="asked ~= nil"
               message="{mover} may spend {Combat.Points.most(game.attackers, game.defenders, 'defence')} on this defence, not {points}.">
        Combat.Points.most(game.attackers, game.defenders, "defence") >= points
      </require>
    </rule>

    <rule id="combat.spending" name="Points spent" for="spending">
      <text>
        A side may spend its $pool on $by$where.| It spends at most $most in one combat.| Each point adds $strength to its strength.| Each point shifts the column $shift its way.| Each point adds $die to the roll of an attack, or takes that from it for a defence.
      </text>
      <modify value="total-attack" op="add" when="Combat.Points.spent($entry, game.attackers) > 0" why="for the points spent">
        $strength * Combat.Points.spent($entry, game.attackers)
      </modify>
      <modify value="total-defence" op="add" when="Combat.Points.spent($entry, game.defenders) > 0" why="for the points spent">
        $strength * Combat.Points.spent($entry, game.defenders)
      </modify>
      <modify value="shift" op="add" when="Combat.Points.lead($entry) ~= 0" why="for the points spent">
        $shift * Combat.Points.lead($entry)
      </modify>
      <modify value="die-modifier" op="add" when="Combat.Points.lead($entry) ~= 0" why="for the points spent">
        $die * Combat.Points.lead($entry)
      </modify>
    </rule>

    <rule id="combat.doublings" name="Several doublings" if="doublings-add">
      <text>Multipliers that strengthen a defender are added up, so that two doublings make a tripling.</text>
      <modify value="defence-strength" op="multiply" why="since doublings are added up">Combat.share_of_product(unit)</modify>
    </rule>
  </kit>
</part>
