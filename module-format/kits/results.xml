<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="results" version="1" name="Combat results" family="Hex and counter" needs="combat">
    <about>What each result of a chart means, and how units lose steps, retreat and advance.</about>

    <option id="split" name="A stroke parts the attacker's result from the defender's" type="boolean">
      <text>As in 1/2 or -/E. A cell with no stroke is the defender's.</text>
    </option>

    <option id="first" name="Results fall first on" default="defender">
      <choice id="defender" name="The defender">defender</choice>
      <choice id="attacker" name="The attacker">attacker</choice>
    </option>

    <option id="losses-first" name="Both sides take their losses before either retreats" type="boolean">
      <text>A retreat that is one of a choice is made as soon as it is chosen.</text>
    </option>

    <option id="losses" name="Losses are picked by" default="owner">
      <text>In an exchange, an enemy picks no more than is needed.</text>
      <choice id="owner" name="Their owner">their owner</choice>
      <choice id="enemy" name="The enemy">the enemy</choice>
    </option>

    <option id="spread" name="No unit is eliminated while another could be reduced" type="boolean"/>

    <option id="exchange" name="An exchange is matched in" default="printed">
      <choice id="printed" name="Printed strength, in whole units">printed strength, by whole units</choice>
      <choice id="reducing" name="Printed strength, a step at a time">printed strength, a step at a time</choice>
      <choice id="modified" name="Strength as it fought, in whole units">strength as it fought, by whole units</choice>
      <choice id="steps" name="Steps">steps</choice>
    </option>

    <option id="ranged" name="Units that fire from a distance" default="immune">
      <choice id="immune" name="Suffer no result">suffer no result</choice>
      <choice id="may-retreat" name="Suffer none, but may retreat">
        suffer no result, but may retreat when the attackers do
      </choice>
      <choice id="suffer" name="Suffer like the rest">suffer results like the rest</choice>
    </option>

    <option id="bystanders" name="Others in the defenders' hex" default="unharmed">
      <text>
        Such as a unit that has retreated there. One that shares a result may take its losses, and counts in an exchange.
      </text>
      <choice id="unharmed" name="Are unharmed">are unharmed</choice>
      <choice id="share" name="Share the result">share the result</choice>
      <choice id="eliminated" name="Are eliminated by any result">are eliminated by any result against the defenders</choice>
    </option>

    <option id="chooser" name="A retreat is carried out by" default="owner">
      <choice id="owner" name="Its owner">its owner</choice>
      <choice id="victor" name="The victor">the victor</choice>
    </option>

    <option id="away" name="Each hex of a retreat" default="farther">
      <choice id="farther" name="Is farther from the start">is farther from where it started</choice>
      <choice id="new" name="Is any that it has not been in">is one that it has not been in</choice>
    </option>

    <option id="whence" name="Attackers retreat the way that they came, and defenders another" type="boolean">
      <text>For games in which units move into the enemy's box to fight. It goes by their last move of the turn.</text>
    </option>

    <option id="crowding" name="Where friends leave no room, a retreat" default="never">
      <choice id="never" name="May not end">may not end</choice>
      <choice id="allowed" name="May end all the same">may end all the same</choice>
      <choice id="further" name="Goes on, by up to three hexes">goes on, by up to three hexes</choice>
      <choice id="displace" name="Displaces one, as a last resort">
        displaces one of them, if it has no other way and that unit was not in the combat and can go
      </choice>
    </option>

    <option id="fighters-yield" name="It may displace a unit of the same combat" type="boolean" if="crowding=displace">
      <text>That is one that has retreated already, or a gun that fired from a distance.</text>
    </option>

    <option id="trapped" name="A unit that cannot retreat far enough" default="eliminated">
      <choice id="eliminated" name="Is eliminated">is eliminated</choice>
      <choice id="steps" name="Loses a step for each hex short">
        goes as far as it can, and loses a step for each hex short
      </choice>
      <choice id="stack-steps" name="Costs its stack a step for each hex short">
        goes as far as it can, and its stack loses a step for each hex short
      </choice>
      <choice id="falls" name="Goes as far as it can, and is eliminated there">
        goes as far as it can, and is eliminated there
      </choice>
      <choice id="stays" name="Goes as far as it can">goes as far as it can</choice>
    </option>

    <option id="prefer" name="A retreat must, in this order" several="true">
      <text>
        Where a retreat goes on past friends, put "Go no farther than it must" first, or it must pass them for a better end.
      </text>
      <choice id="no-zone" name="Avoid enemy zones">avoid enemy zones</choice>
      <choice id="empty" name="Avoid friends">avoid hexes that hold friends</choice>
      <choice id="room" name="Avoid overstacking">avoid overstacking</choice>
      <choice id="short" name="Go no farther than it must">go no farther than it must</choice>
      <choice id="supply" name="Head for supply">end nearest to a source of supply</choice>
      <choice id="home" name="Head for home">end nearest to its side's home</choice>
      <choice id="cheap" name="Take the easiest way">take the way that costs the fewest movement points</choice>
    </option>

    <option id="advance" name="Into an emptied hex may advance" default="all">
      <choice id="none" name="No unit"/>
      <choice id="one" name="One unit in all">one unit in all</choice>
      <choice id="each" name="One unit for each hex">one unit for each hex</choice>
      <choice id="all" name="As many as may stack">as many units as may stack</choice>
    </option>

    <option id="defender-advances" name="Defenders may advance too" type="boolean" if="!advance=none"/>
    <option id="must-advance" name="One unit must advance" type="boolean" if="!advance=none"/>
    <option id="follow" name="An advance may follow the path of retreat" type="boolean" if="!advance=none"/>
    <option id="advance-stops" name="An advance stops in" type="place" several="true" if="!advance=none"/>

    <table id="result" name="Result" conditions="true">
      <text>
        An effect is: eliminate, eliminate 1, lose 2, reduce, disrupt, retreat 2, retreat d6, take 2, match, match half, equal, exchange, or by hand.
        Join several with "and", and give their owner a choice with "or". A # in the key stands for a number, which an effect may use.
        The first with conditions that fits takes the place of the one with none. Where they ask about the unit, it does so unit by unit.
      </text>
      <option id="key" name="In the chart" type="cell" required="true">
        <text>Such as DE, Ex or Dr#.</text>
      </option>
      <option id="attacker" name="The attackers" type="text"/>
      <option id="defender" name="The defenders" type="text"/>
      <option id="either" name="Whichever side of the stroke it is on" type="text" if="split"/>
      <option id="attacker-becomes" name="The attackers also become" type="property">
        <text>A yes or no of the counter, such as engaged or surrendered, that conditions can ask about.</text>
      </option>
      <option id="defender-becomes" name="The defenders also become" type="property"/>
      <option id="chart" name="Only in the chart" type="chart"/>
    </table>

    <table id="home" name="Home">
      <option id="side" name="Side" type="side" required="true"/>
      <option id="places" name="Places" type="place" several="true" required="true"/>
    </table>

    <table id="pursuit" name="Longer advance" conditions="true">
      <option id="hexes" name="Hexes" type="integer" required="true" min="1" max="4"/>
      <option id="eliminated" name="Only if all that it fought are eliminated" type="boolean"/>
    </table>

    <table id="ban" name="Ban" conditions="true">
      <text>It is asked of each hex entered.</text>
      <option id="on" name="No unit may" several="true" required="true">
        <choice id="retreat" name="Retreat">retreats</choice>
        <choice id="advance" name="Advance">advances</choice>
      </option>
    </table>

    <property of="piece" id="displaced" name="Displaced" type="boolean" reset="phase"/>
    <property of="piece" id="came_by" name="Came by way of" type="space" reset="turn" hidden="true" if="whence"/>
    <property of="piece" id="fought_in" name="Fought in" type="space" reset="phase" hidden="true"/>

    <property of="piece" id="fought_at" name="Fought at a strength of" type="number" reset="phase" hidden="true"
              if="exchange=modified"/>

    <property of="game" id="paying_again" name="Have lost a step to this result" type="pieces" hidden="true"/>
    <property of="side" id="toll" name="Loss to be matched" type="number" reset="phase" hidden="true"/>
    <property of="game" id="trail" name="Path of retreat" type="spaces" reset="phase" hidden="true" if="follow"/>

    <property of="game" id="trail_from" name="Where each of its steps began" type="spaces" reset="phase" hidden="true"
              if="follow"/>

    <script file="legend.lua"/>
    <script file="retreats.lua"/>
    <script file="advances.lua"/>
    <script file="results.lua"/>
    <script file="shorthand.lua"/>

    <value id="ground-given" params="option">Legend.hexes_in(option)</value>
    <value id="implies-answer" params="fate action units path">Results.Shorthand.implies_choice(fate, action, units, path)</value>
    <value id="is-foregone" params="fate action">Results.Shorthand.is_foregone(fate, action)</value>

    <event id="answer-implied" params="fate action units path"/>
    <event id="answer-foregone" params="fate"/>
    <event id="result-falls" params="fate"/>
    <event id="retreats" params="order"/>
    <event id="fighting-over" params="attackers attacker defenders defender"/>
    <event id="advances" params="order"/>

    <action id="choose" name="Choose the Result" during="decision" usually="away" says="{mover} choose(s) the result: {option}">
      <param id="option" name="Option" type="text" among="asked and asked.options or {}"/>
      <effect>Results.choose(asked, option)</effect>
    </action>

    <action id="lose" name="Take Losses" during="decision" usually="weakest" says="{units} take(s) the loss">
      <text>
        Each unit named loses a step, or is eliminated where whole units are owed. A unit that is named twice loses two steps.
      </text>
      <param id="units" name="Units" type="pieces" repeats="true" among="asked and asked.from or {}"/>
      <effect>Results.pay(units, asked, true)</effect>
    </action>

    <action id="retreat" name="Retreat" during="decision" usually="away" says="{unit} retreat(s) to {path}">
      <param id="unit" name="Unit" type="piece" among="asked and asked.units or {}"/>
      <param id="path" name="Path" type="path" of="unit" limit="Retreats.farthest(unit, asked)"
             among="asked and Retreats.best_routes(unit, asked)"/>
      <effect>Retreats.go(unit, path, asked)</effect>
    </action>

    <action id="advance" name="Advance" during="decision" if="!advance=none" usually="never" says="{unit} advance(s) to {path}">
      <param id="unit" name="Unit" type="piece" owner="mover" among="asked and asked.units or {}"/>
      <param id="path" name="Path" type="path" of="unit" limit="Advances.farthest(unit)"
             among="asked and Advances.routes(unit, asked)"/>
      <effect>Advances.go(unit, path, asked)</effect>
    </action>

    <rule id="results.legend" name="Result" for="result">
      <text>
        Result $key$where.| For the attackers: $attacker.| For the defenders: $defender.| For the side that gets it: $either.| The attackers become $attacker-becomes.| The defenders become $defender-becomes.| It means this only in the chart $chart.
      </text>
    </rule>

    <rule id="results.order" name="Results">
      <text>
        A result falls first on the $first.| Both sides take their losses before either retreats$losses-first.| To "take" a number is to share it between steps lost and hexes of retreat. Units that fire from a distance $ranged. Others in the defenders' hex $bystanders.| In a cell with a stroke, the attacker's result stands before it and the defender's after it$split.
      </text>
      <then on="combat-result">Results.begin(on, outcome)</then>
      <then on="result-falls">Results.suffer(fate)</then>
      <then on="answer-implied">Results.Shorthand.choose(fate, action, units, path)</then>
      <then on="answer-foregone">Results.Shorthand.conclude(fate)</then>
      <modify value="why-needless" op="set" when="action == 'lose'">Results.Shorthand.why_needless(question, units)</modify>
      <then on="answer-needless" each="unit in units" when="action == 'lose'">Results.Shorthand.name_loss(unit)</then>
      <require on="choose" when="asked ~= nil" message="The choice is {Results.either(asked.options)}.">
        contains(asked.options, option) or contains(asked.options, option:lower())
      </require>
    </rule>

    <rule id="results.losses" name="Losses">
      <text>
        Losses are picked by $losses from the units that fought. An exchange is matched in $exchange.| No unit is eliminated while another could be reduced$spread.
      </text>
      <require on="lose" each="unit in units" when="asked ~= nil" message="Only {asked.from} may take the loss.">
        contains(asked.from, unit)
      </require>
      <require on="lose" when="asked ~= nil" message="{Results.misfit(units, asked)}">not Results.misfit(units, asked)</require>
    </rule>

    <rule id="results.retreat" name="Retreat">
      <text>
        A unit's retreat is carried out by $chooser. It enters neither an enemy's hex nor prohibited terrain, and each hex $away. Where friends leave no room, the retreat $crowding.| It may also displace one of the same combat that has retreated, or that fired from a distance$fighters-yield.| An attacker that has moved retreats first to where it came from, and no defender does$whence.| A unit that cannot retreat far enough $trapped.
      </text>
      <then on="retreats">Retreats.ask(order)</then>
      <require on="retreat" when="asked ~= nil" message="Only {asked.units} may retreat now.">
        contains(asked.units, unit)
      </require>
      <require on="retreat" each="step" message="{Retreats.obstacle(unit, from, to)}">
        not Retreats.obstacle(unit, from, to)
      </require>
      <require on="retreat" when="asked and contains(asked.units, unit)" message="{Retreats.complaint(unit, asked, path)}">
        Retreats.allows(unit, path, asked, false)
      </require>
    </rule>

    <rule id="results.priorities" name="Priorities of retreat" if="prefer">
      <text>As far as it can, and in this order, a retreat must $prefer.</text>
      <require on="retreat" when="asked and contains(asked.units, unit) and Retreats.allows(unit, path, asked, false)"
               message="{unit} has a better way, to {Results.either(Retreats.best_ends(unit, asked))}.">
        Retreats.allows(unit, path, asked, true)
      </require>
    </rule>

    <rule id="results.home" name="Home" for="home">
      <text>The home of $side is $places.</text>
    </rule>

    <rule id="results.advance" name="Advance" if="!advance=none">
      <text>
        Attackers that fought from the next hex may advance into a hex that the enemy has lost: $advance.| If they cannot, the defenders may do the same$defender-advances.| One unit must advance if any can$must-advance.| An advance may follow the path of retreat$follow.| It stops in $advance-stops.
      </text>
      <then on="fighting-over">Advances.begin(attackers, attacker, defenders, defender)</then>
      <then on="advances">Advances.ask(order)</then>
      <require on="advance" when="asked ~= nil" message="Only {asked.units} may advance now.">
        contains(asked.units, unit)
      </require>
      <require on="advance" when="asked and contains(asked.units, unit)" message="{Advances.complaint(unit, path, asked)}">
        Advances.allows(unit, path, asked)
      </require>
    </rule>

    <rule id="results.pursuit" name="Longer advance" for="pursuit">
      <text>A unit may advance up to $hexes hexes$where.| That is only if all that it fought are eliminated$eliminated.</text>
    </rule>

    <rule id="results.ban" name="Ban" for="ban">
      <text>There is a ban on $on$where. That is asked of each hex that a unit would enter.</text>
    </rule>
  </kit>
</part>
