<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="field-battles" name="Field battles" requires="contact falling-back">
    <chart id="inflicted" name="Losses Inflicted">
      <columns><key>1-3</key><key>4-9</key><key>10+</key></columns>
      <row key="3 or less"><cell>-</cell><cell>-</cell><cell>1</cell></row>
      <row key="4-5"><cell>-</cell><cell>1</cell><cell>2</cell></row>
      <row key="6+"><cell>1</cell><cell>2</cell><cell>3</cell></row>
    </chart>

    <chart id="battle-sizes" name="Sizes of Battle">
      <columns><key>Size</key></columns>
      <row key="1-5"><cell>Skirmish</cell></row>
      <row key="6+"><cell>Battle</cell></row>
    </chart>

    <chart id="by-size" name="Losses by Size">
      <columns><key>Skirmish</key><key>Battle</key></columns>
      <row key="1-4"><cell>-</cell><cell>1</cell></row>
      <row key="5+"><cell>1</cell><cell>3</cell></row>
    </chart>

    <chart id="defeats" name="The Price of Defeat">
      <columns><key>Points</key></columns>
      <row key="Skirmish"><cell>1</cell></row>
      <row key="Battle"><cell>4</cell></row>
    </chart>

    <chart id="superiority" name="Superiority">
      <columns><key>3-2</key><key>3-1</key></columns>
      <row key="Bonus"><cell>+1</cell><cell>+3</cell></row>
    </chart>

    <chart id="field-odds" name="Battle Results">
      <columns><key>1-2</key><key>1-1</key><key>2-1</key></columns>
      <row key="1-2"><cell>2/-</cell><cell>1/1</cell><cell>-</cell></row>
      <row key="3-4"><cell>1/1</cell><cell>-/1</cell><cell>1/2</cell></row>
      <row key="5+"><cell>-/1</cell><cell>1/2</cell><cell>-/3</cell></row>
    </chart>

    <chart id="setbacks" name="Results with Disorder">
      <columns><key>1-1</key></columns>
      <row key="1-2"><cell>1/D</cell></row>
      <row key="3-4"><cell>D/-</cell></row>
      <row key="5-6"><cell>-/D</cell></row>
    </chart>

    <chart id="shares" name="Losses in Percent">
      <columns><key>1-1</key></columns>
      <row key="1-3"><cell>X</cell></row>
      <row key="4-5"><cell>H</cell></row>
      <row key="6"><cell>R</cell></row>
    </chart>

    <use kit="field-battles" version="1">
      <set chart="inflicted"/>
    </use>

    <example name="The higher roll wins, and each inflicts its losses" phase="blue-move"
             variants="marching contact falling-back">
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [5 4] => winner=blue
      </moves>
      <assert>piece("ney").sp == 3 and piece("york").sp == 3 and pending().action == "fall-back"</assert>
    </example>

    <example name="The defender wins a tie" phase="blue-move" variants="marching contact falling-back">
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [3 3] => winner=red
      </moves>
      <assert>piece("ney").at == space("0303")</assert>
    </example>

    <example name="Or the attacker" phase="blue-move" variants="marching contact falling-back">
      <use kit="field-battles" amends="true">
        <set tie="attacker"/>
      </use>
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [3 3] => winner=blue
      </moves>
    </example>

    <example name="Or both stay" phase="blue-move" variants="marching contact falling-back">
      <use kit="field-battles" amends="true">
        <set tie="nobody"/>
      </use>
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [3 3] => winner=nobody
      </moves>
      <assert>piece("ney").at == space("0304") and piece("york").at == space("0304") and pending() == nil</assert>
    </example>

    <example name="A general without troops is driven off with no battle" phase="blue-move"
             variants="marching contact falling-back">
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 0)
      </setup>
      <moves>
        blue: lead ney 4 0304
        red: fall-back 0305
      </moves>
    </example>

    <example name="There may be other dice" phase="blue-move" variants="marching contact falling-back">
      <use kit="field-battles" amends="true">
        <set dice="2" faces="8"/>
      </use>
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [1 8 4 4] => winner=blue
      </moves>
      <assert>piece("ney").sp == 2 and piece("york").sp == 2</assert>
    </example>

    <example name="The winner may lose his last point" phase="blue-move" variants="marching contact falling-back">
      <setup>
        post("ney", "0303", 1)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 1 0304
        blue: fight [6 5]
      </moves>
      <assert>piece("ney").sp == 0</assert>
    </example>

    <example name="Or keep it" phase="blue-move" variants="marching contact falling-back">
      <use kit="field-battles" amends="true">
        <set survivor="true"/>
      </use>
      <setup>
        post("ney", "0303", 1)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 1 0304
        blue: fight [6 5]
      </moves>
      <assert>piece("ney").sp == 1</assert>
    </example>

    <example name="A loser stays if no enemy is left" phase="blue-move" variants="marching contact falling-back">
      <use kit="forces" amends="true">
        <spent/>
      </use>
      <setup>
        post("ney", "0303", 1)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 1 0304
        blue: fight [6 5]
      </moves>
      <assert>piece("york").at == space("0304") and piece("ney").at == nil and pending() == nil</assert>
    </example>

    <example name="The size of a battle gives its column and its price" phase="blue-move"
             variants="marching contact falling-back">
      <use kit="field-battles" amends="true">
        <set chart="by-size" sizes="battle-sizes" defeat="defeats"/>
      </use>
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [5 1] => size=battle
      </moves>
      <assert>piece("ney").sp == 3 and piece("york").sp == 1 and side("red").points == -4</assert>
    </example>

    <example name="A rating of 3 against 1 makes up for two pips" phase="blue-move" variants="marching contact falling-back">
      <use kit="field-battles" amends="true">
        <set rating="skill"/>
      </use>
      <setup>
        post("ney", "0303", 4)
        post("moore", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [4 2] => winner=red
      </moves>
    </example>

    <example name="So may two more points" phase="blue-move" variants="marching contact falling-back">
      <use kit="field-battles" amends="true">
        <set adds-strength="true"/>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 2 0304
        blue: fight [4 2] => winner=red
      </moves>
    </example>

    <example name="Odds of 2 to 1 make up for one" phase="blue-move" variants="marching contact falling-back">
      <use kit="field-battles" amends="true">
        <set superiority="superiority"/>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 2 0304
        blue: fight [3 2] => winner=red
      </moves>
    </example>

    <example name="Odds below the chart count for nothing" phase="blue-move" variants="marching contact falling-back">
      <use kit="field-battles" amends="true">
        <set superiority="superiority"/>
      </use>
      <setup>
        post("ney", "0303", 3)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 3 0304
        blue: fight [3 2] => winner=blue
      </moves>
    </example>

    <example name="A fort adds for its owner" phase="blue-move" variants="marching contact falling-back">
      <use kit="field-battles" amends="true">
        <set fort="2"/>
      </use>
      <setup>
        garrison("0304", "red", 0)
        space("0304").fort = side("red")
        post("ney", "0303", 4)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [4 2] => winner=red
      </moves>
    </example>

    <example name="Woods may add for the defender" phase="blue-move" variants="marching contact falling-back">
      <use kit="field-battles" amends="true">
        <modifier for="defender" places="woods" add="1"/>
      </use>
      <setup>
        post("ney", "0209", 4)
        post("york", "0210", 4)
      </setup>
      <moves>
        blue: lead ney 4 0210
        blue: fight [3 2] => winner=red
      </moves>
    </example>

    <example name="Other ground then does not" phase="blue-move" variants="marching contact falling-back">
      <use kit="field-battles" amends="true">
        <modifier for="defender" places="woods" add="1"/>
      </use>
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [3 2] => winner=blue
      </moves>
    </example>

    <example name="A stream may hinder the attacker" phase="blue-move" variants="marching contact falling-back">
      <use kit="field-battles" amends="true">
        <modifier for="attacker" across="stream" add="-1"/>
      </use>
      <setup>
        post("ney", "0809", 4)
        post("york", "0909", 4)
      </setup>
      <moves>
        blue: lead ney 4 0909
        blue: fight [3 2] => winner=red
      </moves>
    </example>

    <example name="Horse may add for whoever has some" phase="blue-move" variants="marching contact falling-back">
      <use kit="field-battles" amends="true">
        <modifier add="1"><where has="mounted"/></modifier>
      </use>
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
        post("paget", "0304", 0)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [3 2] => winner=red
      </moves>
    </example>

    <example name="With fire, 10 points on a 4 beat 4 points on a 5" phase="blue-move" variants="marching contact falling-back">
      <use kit="field-battles" amends="true">
        <set method="fire"/>
      </use>
      <setup>
        post("ney", "0303", 10)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 10 0304
        blue: fight [4 5] => winner=blue
      </moves>
      <assert>piece("ney").sp == 9 and piece("york").sp == 2</assert>
    </example>

    <example name="On an odds chart, the side that loses less wins" phase="blue-move" variants="marching contact falling-back">
      <use kit="field-battles" amends="true">
        <set method="odds" chart="field-odds"/>
      </use>
      <setup>
        post("ney", "0303", 6)
        post("york", "0304", 3)
      </setup>
      <moves>
        blue: lead ney 6 0304
        blue: fight [3] => attack=6 defence=3 odds=2:1 outcome=1/2 winner=blue
      </moves>
      <assert>piece("ney").sp == 5 and piece("york").sp == 1</assert>
    </example>

    <example name="The defender's modifiers are taken off" phase="blue-move" variants="marching contact falling-back">
      <use kit="field-battles" amends="true">
        <set method="odds" chart="field-odds" rating="skill"/>
      </use>
      <setup>
        post("ney", "0303", 4)
        post("moore", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [4] => roll=2 outcome=1/1 winner=red
      </moves>
    </example>

    <example name="A column in his favour is one to the left" phase="blue-move" variants="marching contact falling-back">
      <use kit="field-battles" amends="true">
        <set method="odds" chart="field-odds"/>
        <modifier for="defender" shift="1"/>
      </use>
      <setup>
        post("ney", "0303", 6)
        post("york", "0304", 3)
      </setup>
      <moves>
        blue: lead ney 6 0304
        blue: fight [3] => odds=1:1
      </moves>
    </example>

    <example name="A legend may give losses in percent" phase="blue-move" variants="marching contact falling-back">
      <use kit="field-battles" amends="true">
        <set method="odds" chart="shares" losses="own"/>
        <result key="X" attacker="30" defender="10" winner="nobody"/>
        <result key="H" winner="defender"/>
        <result key="R" attacker="50" winner="attacker"/>
      </use>
      <setup>
        post("ney", "0303", 10)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 10 0304
        blue: fight [1] => winner=nobody
      </moves>
      <assert>piece("ney").sp == 7 and piece("york").sp == 3</assert>
    </example>

    <example name="Of the smaller side, and say who wins" phase="blue-move" variants="marching contact falling-back">
      <use kit="field-battles" amends="true">
        <set method="odds" chart="shares" losses="smaller"/>
        <result key="X" attacker="30" defender="10" winner="nobody"/>
        <result key="H" winner="defender"/>
        <result key="R" attacker="50" winner="attacker"/>
      </use>
      <setup>
        post("ney", "0303", 10)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 10 0304
        blue: fight [6] => winner=blue
      </moves>
      <assert>piece("ney").sp == 8 and piece("york").sp == 4</assert>
    </example>

    <example name="A module's own rules may start a battle" phase="blue-move" variants="marching contact falling-back">
      <use kit="field-battles" amends="true">
        <set own="true"/>
      </use>
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
      </setup>
      <moves>blue: lead ney 4 0304</moves>
      <assert>pending() == nil</assert>
    </example>

    <example name="A result that costs no points still loses the battle" phase="blue-move"
             variants="marching contact falling-back">
      <use kit="field-battles" amends="true">
        <set method="odds" chart="setbacks" setback="D"/>
      </use>
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [5] => outcome=-/D winner=blue
      </moves>
      <assert>piece("york").sp == 4 and pending().action == "fall-back"</assert>
    </example>

    <example name="But any loss is worse" phase="blue-move" variants="marching contact falling-back">
      <use kit="field-battles" amends="true">
        <set method="odds" chart="setbacks" setback="D" tie="attacker"/>
      </use>
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [1] => outcome=1/D winner=red
      </moves>
      <assert>piece("ney").sp == 3 and piece("york").sp == 4</assert>
    </example>

    <example name="The loser may be left to the module's own rules" phase="blue-move" variants="marching contact falling-back">
      <use kit="field-battles" amends="true">
        <set own-rout="true"/>
      </use>
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [6 1] => winner=blue
      </moves>
      <assert>piece("york").at == space("0304") and pending() == nil</assert>
    </example>

    <example name="An event for the next combat ends with the battle" phase="blue-move" variants="card-game">
      <use kit="contact" amends="true">
        <set responses="true"/>
      </use>
      <use kit="cards" amends="true">
        <set activates="own"/>
        <card-event id="trenches" cards="c8" response="true" flag="dug_in" lasts="combat"/>
      </use>
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
        hold(3, 3)
        lay("deck", "c8")
      </setup>
      <moves>
        blue: lead ney 4 0304
        red: respond c8
        blue: fight [1 6]
      </moves>
      <assert>not game.dug_in</assert>
    </example>

    <example name="A defeat may end the game at once" phase="blue-move">
      <use kit="forces" amends="true">
        <spent/>
      </use>
      <use kit="victory" amends="true">
        <sudden-death winner="red"><where tally="units-lost" of="blue" at-least="1"/></sudden-death>
      </use>
      <setup>
        post("ney", "0303", 1)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 1 0304
        blue: fight [1 6]
      </moves>
      <assert>game.winner == side("red")</assert>
    </example>
  </variant>
</part>
