<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="leader-casualties" version="1" name="Leader casualties" family="Tactical battles">
    <about>
      Leaders who ride with the troops may fall to the kits Fire and Melee, or be caught alone. For generals who carry strength points, use Casualties in the kit Leaders.
    </about>

    <option id="leaders" name="Leaders are the counters that have" type="tests" several="true" required="true">
      <text>
        Such as arm=leader. The kit Movement moves only units, so make leaders a kind of unit, and ban fire at them if your game has none. A lone one then bars the way like any unit, unless Movement lets units enter an enemy's hex.
      </text>
    </option>

    <option id="chart" name="Chart of fates" type="chart" required="true">
      <text>It has a row for each roll, and the fate in its first column.</text>
    </option>

    <option id="dice" name="Dice" type="integer" default="1" min="1" max="4"/>
    <option id="faces" name="Faces of a die" type="integer" default="6" min="2" max="100"/>
    <option id="zero" name="The highest face counts as 0" type="boolean"/>

    <option id="safe" name="The fate that leaves him in play" type="text" default="unhurt">
      <text>Any other, such as wounded or killed, takes him out of the game.</text>
    </option>

    <option id="fire" name="He rolls when one fire on his hex takes at least" type="integer" min="0"/>
    <option id="melee" name="He rolls when a melee costs the units with him at least" type="integer" min="0"/>

    <option id="alone" name="When an enemy unit finds him alone, he" default="captured">
      <choice id="captured" name="Is captured">is captured</choice>
      <choice id="rolls" name="Rolls, and stays there if he is unhurt">rolls for his fate</choice>
      <choice id="safe" name="Comes to no harm">comes to no harm</choice>
    </option>

    <script file="leader-casualties.lua"/>

    <!-- The fate is a cell of the chart, or "captured". -->
    <event id="leader-lost" params="leader fate"/>
    <event id="leaders-at-risk" params="leaders"/>

    <action id="leader-fate" name="Leader Casualty Check" during="decision" usually="always"
            says="{mover} roll(s) for the life of {leader}">
      <param id="leader" name="Leader" type="piece" owner="mover"/>
      <effect>LeaderCasualties.roll(leader)</effect>
    </action>

    <rule id="leader-casualties.risk" name="Leader casualties">
      <text>
        A leader at risk rolls $dice d$faces on the chart $chart, and is lost unless it says $safe.| He is at risk when one fire on his hex takes $fire or more.| He is at risk when a melee costs the units with him $melee or more.
      </text>
      <then on="leaders-at-risk">LeaderCasualties.ask(leaders)</then>
      <then on="under-fire" when="losses >= $fire">LeaderCasualties.endanger({ hex }, target.side)</then>
      <then on="melee-losses" when="losses >= $melee">LeaderCasualties.endanger(hexes, who)</then>
    </rule>

    <rule id="leader-casualties.alone" name="Leaders who are caught alone" if="!alone=safe">
      <text>When the enemy comes into or through the hex of a leader who has no troops with him, he $alone.</text>
      <then on="piece-moved" when="Units.is_unit(unit)">LeaderCasualties.catch(to, unit)</then>
      <then on="move march rail" when="LeaderCasualties.hexes_skipped">LeaderCasualties.catch_in_passing({ unit }, path)</then>
      <then on="move-stack" when="LeaderCasualties.hexes_skipped">LeaderCasualties.catch_in_passing(units, path)</then>
    </rule>

    <rule id="leader-casualties.left" name="Leaders who are left behind" if="alone=captured">
      <text>A leader who is left in a hex that the enemy carries in a melee is captured.</text>
      <then on="hex-cleared">LeaderCasualties.catch(hex, attackers[1])</then>
    </rule>
  </kit>
</part>
