<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="demoralization" version="1" name="Demoralization" family="Generals on campaign">
    <about>
      A force is demoralized with no roll, spreads that to those it joins, and stays so until its side rallies it. A condition asks for that as demoralized. Take Morale instead where each unit rolls against a rating, and may be disrupted or rout. Its rally cannot be used with those of Morale and Turn conditions, which have the same name.
    </about>

    <option id="losses" name="A unit that loses steps is demoralized" type="boolean"/>
    <option id="battles" name="So is a side that has any result against it in a field battle" type="boolean"/>

    <option id="spreads" name="It spreads through a hex in which a move ends" type="boolean">
      <text>A retreat or an advance is no move.</text>
    </option>

    <option id="passive" name="A demoralized unit may not attack" type="boolean"/>
    <option id="rally-phases" name="A unit may be rallied in" type="phase" several="true"/>

    <option id="cost" name="For so many command points" type="integer" min="1" if="rally-phases">
      <text>They are those of the kit Activation, and paying them ends the activation that is under way.</text>
    </option>

    <option id="supplied" name="Only while it is in supply" type="boolean" if="rally-phases"/>
    <option id="apart" name="Only while no enemy is next to it" type="boolean" if="rally-phases"/>

    <table id="immune" name="Units that are never demoralized" conditions="true">
      <text>They pass it on to nobody.</text>
    </table>

    <property of="piece" id="demoralized" name="Demoralized" type="boolean"/>

    <script file="demoralization.lua"/>

    <!-- The force is all those that are struck together. -->
    <value id="takes-demoralization" params="unit force" says="{unit} can be demoralized">true</value>
    <value id="spreads-demoralization" params="unit other" says="demoralization spreads from {unit} to {other}">true</value>

    <event id="force-shaken" params="force"/>

    <action id="rally" name="Rally" during="$rally-phases" if="rally-phases" says="{unit} rall(ies|y)">
      <param id="unit" name="Unit" type="piece" owner="mover" among="filter(pieces { side = mover }, Demoralization.has)"/>
      <effect>Demoralization.rally(unit)</effect>
    </action>

    <rule id="demoralization.return" name="Units that return">
      <text>A unit that leaves play is steady if it returns.</text>
      <then on="piece-removed" when="unit.demoralized">unit.demoralized = false</then>
    </rule>

    <rule id="demoralization.losses" name="Losses" if="losses">
      <text>A unit that loses steps is demoralized.</text>
      <then on="loss">Demoralization.strike { unit }</then>
    </rule>

    <rule id="demoralization.battles" name="Battles" if="battles">
      <text>Any result of a field battle demoralizes the troops that take it.</text>
      <then on="fought" when="suffered">later("force-shaken", attackers)</then>
      <then on="fought" when="inflicted">later("force-shaken", defenders)</then>
      <then on="force-shaken">Demoralization.strike(force)</then>
    </rule>

    <rule id="demoralization.immune" name="Units that are never demoralized" for="immune">
      <text>A unit is never demoralized$where.</text>
    </rule>

    <rule id="demoralization.spread" name="Demoralization spreads" if="spreads">
      <text>When a move ends with demoralized and steady units of a side in one hex, all are demoralized.</text>
      <then on="walk-end">Demoralization.spread(unit)</then>
      <then on="move march rail" when="kits.movement">Demoralization.spread(unit)</then>
      <then on="move-stack" when="kits.movement">Demoralization.spread(units[1])</then>
    </rule>

    <rule id="demoralization.passive" name="No attacks" if="passive">
      <text>A demoralized unit may not attack.</text>
      <require on="attack" each="unit in attackers" message="{unit} is demoralized, and may not attack.">
        not unit.demoralized
      </require>
      <modify value="why-no-overrun" op="set" when="unit.demoralized">unit .. " is demoralized."</modify>
    </rule>

    <rule id="demoralization.rally" name="Rallying" if="rally-phases">
      <text>
        A demoralized unit may be rallied in the $rally-phases phase.| That costs $cost CP.| It must be in supply$supplied.| No enemy may be next to it$apart.
      </text>
      <require on="rally" message="{unit} is not demoralized.">unit.demoralized</require>
      <require on="rally" message="Rallying costs {kits.demoralization.options.cost} CP, and {mover.cp} is left.">
        mover.cp >= $cost
      </require>
      <require on="rally" if="supplied" message="{unit} has no open supply line from {unit.at}.">
        Demoralization.is_supplied(unit)
      </require>
      <require on="rally" if="apart" message="An enemy is next to {unit}.">not Units.is_next_to_enemy(unit.at, mover)</require>
    </rule>
  </kit>
</part>
