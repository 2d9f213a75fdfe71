<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="stacking" version="1" name="Stacking" family="Hex and counter">
    <about>How many units may share a hex. Retreats, advances and reinforcements keep to it too.</about>

    <option id="limit" name="Limit" type="number" default="1" min="1"/>

    <option id="by" name="Stacking points" type="factor">
      <text>The figure that says how much room a unit takes. Without one, each unit counts as one.</text>
    </option>

    <option id="checked" name="It is checked" default="phase">
      <choice id="phase" name="At the end of a phase"/>
      <choice id="move" name="At the end of each move"/>
      <choice id="step" name="In each hex entered"/>
    </option>

    <option id="phases" name="At the end of" type="phase" several="true" required="true" if="checked=phase">
      <text>It is checked for the side whose phase it is.</text>
    </option>

    <option id="excess" name="An excess" default="illegal" if="checked=phase">
      <choice id="illegal" name="Is against the rules"/>
      <choice id="owner" name="Is eliminated, by its owner's choice">its owner eliminates the excess</choice>
      <choice id="enemy" name="Is eliminated, by the enemy's choice">the enemy eliminates the excess</choice>
      <choice id="displace" name="Is moved next door">
        its owner moves the excess to a safe hex next to it, or eliminates what cannot go
      </choice>
      <choice id="disrupt" name="Disrupts the stack">the whole stack is disrupted</choice>
    </option>

    <table id="exception" name="Another limit" conditions="true">
      <text>Such as for a terrain or a side. The last that fits counts.</text>
      <option id="limit" name="Limit" type="number" required="true" min="1"/>
    </table>

    <table id="free" name="Units that stack freely" conditions="true"/>

    <script file="stacking.lua"/>

    <value id="stacking-limit" params="unit hex" says="the stacking limit in {hex}">$limit</value>

    <event id="overstacks" params="who"/>

    <action id="unstack" name="Remove the Excess" during="decision" if="checked=phase excess=owner,enemy,displace"
            usually="weakest" says="{unit} leave(s) the crowded hex[ for {to}]">
      <param id="unit" name="Unit" type="piece" among="asked and asked.units or {}"/>
      <param id="to" name="To" type="space" optional="true" among="Stacking.ways_out(unit)"/>
      <effect>if to then Units.move(unit, { to }) else Units.eliminate(unit) end</effect>
    </action>

    <rule id="stacking.phase" name="Stacking" if="checked=phase excess=illegal">
      <text>
        When a side's $phases phase ends, none of its stacks may be over the stacking limit of $limit.| Each unit counts as its $by.
      </text>
      <require on="end-phase" during="$phases" each="hex in Stacking.overstacked(mover)"
               message="{Stacking.complaint(hex, mover)}">
        Stacking.is_stuck(hex, mover)
      </require>
    </rule>

    <rule id="stacking.excess" name="Stacking" if="checked=phase !excess=illegal">
      <text>
        If a stack is over the limit of $limit when its side's $phases phase ends, $excess.| Each unit counts as its $by.
      </text>
      <then on="phase-end" during="$phases" each="who in Units.phasing()">later("overstacks", who)</then>
      <then on="unstack" when="asked ~= nil">later("overstacks", asked.owner)</then>
      <then on="overstacks">Stacking.settle(who)</then>
      <require on="unstack" when="asked ~= nil" message="Only {asked.units} may be picked.">contains(asked.units, unit)</require>
      <require on="unstack"
               message="{unit} {#Stacking.ways_out(unit) > 0 and 'must go to one of ' .. tostring(Stacking.ways_out(unit)) or 'may not be moved away'}.">
        contains(Stacking.ways_out(unit), to) or (not to and #Stacking.ways_out(unit) == 0)
      </require>
    </rule>

    <rule id="stacking.move" name="Stacking" if="checked=move">
      <text>No move ends in a hex that is then over the stacking limit of $limit.| Each unit counts as its $by.</text>
      <require on="move" message="{Stacking.complaint(path[#path], mover, { unit })}">
        Stacking.fits(unit, path[#path]) or (Units.can_overrun and Overruns.may_pass(path[#path], mover))
      </require>
      <require on="march rail" message="{Stacking.complaint(path[#path], mover, { unit })}">
        Stacking.fits(unit, path[#path])
      </require>
      <require on="move-stack" message="{Stacking.complaint(path[#path], mover, units)}">
        Stacking.fits(units, path[#path]) or (Units.can_overrun and Overruns.may_pass(path[#path], mover))
      </require>
      <then on="move" when="Units.can_overrun">Overruns.note_passing({ unit }, path)</then>
      <then on="move-stack" when="Units.can_overrun">Overruns.note_passing(units, path)</then>
      <ensure on="move move-stack" when="Units.can_overrun" message="{Stacking.complaint(path[#path], mover)}">
        Overruns.can_pass_on(path[#path])
      </ensure>
    </rule>

    <rule id="stacking.step" name="Stacking" if="checked=step">
      <text>
        No hex is ever over the stacking limit of $limit, even while a unit passes through.| Each unit counts as its $by.
      </text>
      <require on="move march rail exit" each="step" message="{Stacking.complaint(to, mover, { unit })}">
        Stacking.fits(unit, to)
      </require>
      <require on="move-stack" each="step" message="{Stacking.complaint(to, mover, units)}">Stacking.fits(units, to)</require>
    </rule>

    <rule id="stacking.exception" name="Another limit" for="exception">
      <text>The stacking limit is $limit$where.</text>
      <modify value="stacking-limit" op="set" when="$entry.holds(unit, hex)">$limit</modify>
    </rule>

    <rule id="stacking.free" name="Units that stack freely" for="free">
      <text>A unit does not count for stacking$where.</text>
    </rule>

    <rule id="stacking.self-play" name="Self-play" if="checked=phase excess=illegal">
      <modify value="self-play-avoids" op="set" when="Stacking.has_jam()">true</modify>
    </rule>
  </kit>
</part>
