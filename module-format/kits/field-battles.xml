<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="field-battles" version="1" name="Field battles" family="Generals on campaign" needs="forces">
    <about>
      All that two sides have in one space fight, and lose strength points. Contact brings a battle about, and with Falling back the loser retreats. For attacks between neighbouring hexes there is Combat.
    </about>

    <option id="method" name="A battle is decided by" default="opposed">
      <choice id="opposed" name="Opposed rolls">
        Each side rolls, the attacker first, and inflicts the losses for its roll. The higher roll wins
      </choice>
      <choice id="fire" name="Each side's fire">
        Each side rolls in the column of its own strength, the attacker first. The one that inflicts more wins
      </choice>
      <choice id="odds" name="One roll on an odds chart">
        The attacker rolls in the column of the odds, adding his modifiers and taking off the defender's. The result says who wins
      </choice>
    </option>

    <option id="chart" name="Chart" type="chart" required="true">
      <text>
        Its rows are modified rolls. With odds, a cell is a result of the legend, or the attacker's and the defender's losses, such as 1/2. Otherwise it is the loss inflicted. For opposed rolls the columns are the sizes of battle, or the points of both sides together.
      </text>
    </option>

    <option id="setback" name="A result that costs no points is written" type="text" if="method=odds">
      <text>Such as the D of D/1. It is worse than a dash, and better than any loss. Demoralization can give it its effect.</text>
    </option>

    <option id="dice" name="Dice" type="integer" default="1" min="1" max="10"/>
    <option id="faces" name="Faces of a die" type="integer" default="6" min="2" max="100"/>

    <option id="tie" name="A tie is won by" default="defender">
      <text>Sides that both stay fight again only when another force enters the space.</text>
      <choice id="defender" name="The defender">the defender</choice>
      <choice id="attacker" name="The attacker">the attacker</choice>
      <choice id="nobody" name="Nobody: both stay">nobody</choice>
    </option>

    <option id="sizes" name="Chart of sizes of battle" type="chart">
      <text>Its rows are the points of both sides together, and its cells are names such as small.</text>
    </option>

    <option id="losses" name="A loss is given in" default="points">
      <choice id="points" name="Strength points">strength points</choice>
      <choice id="own" name="Percent of the side's own strength">percent of the side's own strength, rounded up</choice>
      <choice id="smaller" name="Percent of the smaller side's">percent of the smaller side's strength, rounded up</choice>
    </option>

    <option id="survivor" name="The winner keeps his last point" type="boolean"/>
    <option id="rating" name="A side adds its commander's" type="factor"/>
    <option id="adds-strength" name="A side adds its strength" type="boolean" if="method=opposed"/>

    <option id="superiority" name="The stronger side adds, by the chart" type="chart" if="!method=odds">
      <text>Its columns are odds, and it has one row.</text>
    </option>

    <option id="fort" name="A side adds, for its own fort" type="integer"/>

    <option id="defeat" name="A defeat costs victory points, by the chart" type="chart" if="sizes">
      <text>It has a row for each size of battle, and one column.</text>
    </option>

    <option id="own" name="The module's own rules start a battle" type="boolean">
      <text>
        Nobody is then asked to fight. They set game.battlefield and game.attacker and call FieldBattles.fight, or give FieldBattles.attack a general and the units of both sides.
      </text>
    </option>

    <option id="own-rout" name="The module's own rules drive off the loser" type="boolean">
      <text>They say when, and who goes, with the event driven-off.</text>
    </option>

    <table id="result" name="Legend of the odds chart" key="key">
      <option id="key" name="Result" type="cell" required="true"/>
      <option id="attacker" name="The attacker loses" type="integer" default="0" min="0"/>
      <option id="defender" name="The defender loses" type="integer" default="0" min="0"/>
      <option id="winner" name="The battle is won by">
        <text>If this is left open, the side that loses less wins.</text>
        <choice id="attacker" name="The attacker">the attacker</choice>
        <choice id="defender" name="The defender">the defender</choice>
        <choice id="nobody" name="Nobody: both stay">nobody</choice>
      </option>
    </table>

    <table id="modifier" name="Modifier" conditions="true">
      <text>
        It counts once, if any of the side's units fits the conditions. A garrison without a counter fits none that asks about a unit, such as its side or place.
      </text>
      <option id="for" name="For" default="either">
        <choice id="either" name="Either side">either side</choice>
        <choice id="attacker" name="The attacker">the attacker</choice>
        <choice id="defender" name="The defender">the defender</choice>
      </option>
      <option id="places" name="In battles in" type="place" several="true"/>
      <option id="across" name="When the attacker came across" type="feature" several="true"/>
      <option id="add" name="Added to its roll" type="integer"/>
      <option id="shift" name="Columns in its favour" type="integer"/>
    </table>

    <!-- What the two values below gave as the latest battle began. -->
    <property of="side" id="combatants" name="In the battle" type="pieces" hidden="true"/>
    <property of="side" id="battle_strength" name="Strength in the battle" type="number" hidden="true"/>

    <script file="battle-charts.lua"/>
    <script file="field-battles.lua"/>

    <value id="combatants" params="who field" says="{who} fight(s) with {value}">Forces.at(field, who)</value>

    <value id="battle-strength" params="who field force foes" says="{who} fight(s) with {value} SP">
      Forces.strength(field, who, force)
    </value>

    <value id="battle-modifier" params="who field force foes">0</value>
    <value id="battle-shift" params="who field force foes">0</value>
    <value id="battle-loss" params="who points" says="{who} lose(s) {value} SP">points</value>

    <!-- In this order. The losses come just before each side is hit, so beaten generals still hold their posts until then. -->
    <event id="battle-begins" params="field"/>
    <event id="before-battle" params="attackers defenders"/>
    <event id="battle-lost" params="loser generals size"/>

    <!-- The unit is the general given to FieldBattles.attack. The last two say whether each side has a result against it. -->
    <event id="fought" params="unit attackers defenders suffered inflicted"/>

    <!-- The excess is the part of the loss for which the force had no strength points. -->
    <event id="hit" params="force points excess"/>
    <event id="battle-ends" params="field loser outcome"/>

    <action id="fight" name="Fight the Battle" during="decision" if="!own" says="{mover} fight(s) the battle[ at {field}]">
      <text>The attacker rolls all the dice, his own first.</text>
      <effect>if asked then FieldBattles.fight() end</effect>
    </action>

    <rule id="field-battles.battle" name="Battles">
      <text>
        All the troops in the space fight, with $dice d$faces on the chart $chart. $method, and a tie is won by $tie. Losses are in $losses.| The chart $sizes gives the size of the battle.| The winner keeps his last point$survivor.| A result of $setback costs no points, and counts as less than any loss.
      </text>
      <then on="battle-joined" if="!own">FieldBattles.join(field)</then>
    </rule>

    <rule id="field-battles.beaten" name="The beaten side" if="!own-rout">
      <text>The loser is driven off, if any enemy is left. Generals without troops are driven off with no battle.</text>
      <then on="battle-ends" when="loser and Forces.is_defended(field, loser)">
        emit("driven-off", loser, Forces.at(field, loser))
      </then>
    </rule>

    <rule id="field-battles.result" name="Result" for="result">
      <text>On $key the attacker loses $attacker and the defender $defender.| The battle is won by $winner.</text>
    </rule>

    <rule id="field-battles.modifiers" name="Battle modifiers" if="rating|adds-strength|superiority|fort">
      <text>
        A side adds its commander's $rating.| A side adds its strength$adds-strength.| The stronger side adds what the chart $superiority gives.| A side adds $fort for its own fort.
      </text>
      <modify value="battle-modifier" op="add" when="#who.combatants > 0" why="for generalship">
        FieldBattles.generalship(who, $rating)
      </modify>
      <modify value="battle-modifier" op="add" if="adds-strength" why="for its strength">who.battle_strength</modify>
      <modify value="battle-modifier" op="add" when="FieldBattles.odds(who) > 1" if="superiority" why="for the odds">
        BattleCharts.superiority(FieldBattles.odds(who))
      </modify>
      <modify value="battle-modifier" op="add" when="field.fort == who" why="for the fort">$fort</modify>
    </rule>

    <rule id="field-battles.modifier" name="Modifier" for="modifier">
      <text>
        A battle is modified for $for$where.| That is in $places.| The attacker must have come across $across.| It adds $add to its roll.| It has $shift columns in its favour.
      </text>
      <modify value="battle-modifier" op="add" when="FieldBattles.applies($entry, who, field)">$add</modify>
      <modify value="battle-shift" op="add" when="FieldBattles.applies($entry, who, field)">$shift</modify>
    </rule>

    <rule id="field-battles.defeat" name="The price of defeat" if="defeat">
      <text>Losing a battle costs the victory points that the chart $defeat gives for its size.</text>
      <then on="battle-lost">Victory.score(loser, -BattleCharts.price_of_defeat[size])</then>
    </rule>
  </kit>
</part>
