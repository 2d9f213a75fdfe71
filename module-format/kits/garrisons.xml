<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="garrisons" version="1" name="Garrisons without counters" family="Generals on campaign" needs="forces">
    <about>
      Each space has an owner, and may hold his fort and a garrison, which is a number of points on the space. Troops that have a space to themselves capture it, and every other kit goes by that owner. The map or a scenario sets a space's owner, garrison and fort, or Units names the places held at the start; any other belongs to the troops that begin there. A garrison must have an owner: there are no neutrals. Where a garrison is a counter that can be besieged or disrupted, take Garrison counters instead. Not together with Leaders, whose points without a leader are counters too.
    </about>

    <option id="pays" name="A garrison takes losses" default="first">
      <choice id="first" name="Before the generals' troops">before</choice>
      <choice id="last" name="After them">after</choice>
    </option>

    <option id="forts-stop" name="A force stops at an enemy fort, even an empty one" type="boolean"/>

    <option id="forts" name="A captured fort" default="destroyed">
      <choice id="destroyed" name="Is destroyed">is destroyed</choice>
      <choice id="kept" name="Changes hands">changes hands</choice>
    </option>

    <option id="scoring" name="A space's worth in victory points">
      <text>The map sets each space's worth. It counts at each capture.</text>
      <choice id="gained" name="Is gained by the captor">is gained by the captor</choice>
      <choice id="lost" name="Is lost by its owner">is lost by its owner</choice>
      <choice id="shifted" name="Passes from the owner to the captor">passes from its owner to the captor</choice>
    </option>

    <property of="space" id="owner" name="Held by" type="side"/>
    <property of="space" id="garrison" name="SP in garrison" type="integer"/>
    <property of="space" id="fort" name="Fortified by" type="side"/>
    <property of="space" id="worth" name="Worth" type="integer" if="scoring"/>

    <script file="garrisons.lua"/>

    <rule id="garrisons.losses" name="Garrisons">
      <text>A garrison fights for the owner of its space, and takes losses $pays the generals' troops.</text>
    </rule>

    <rule id="garrisons.forts" name="Forts" if="forts-stop">
      <text>A force stops when it enters a space with an enemy fort.</text>
      <require on="lead" each="step" when="not first and from.fort" message="{unit} had to stop at the fort in {from}.">
        from.fort == mover
      </require>
      <then on="step" when="to.fort and to.fort ~= unit.side">Forces.stop(unit)</then>
    </rule>

    <rule id="garrisons.capture" name="Capture">
      <text>Troops that have a space to themselves capture it, and its fort $forts.| Its worth $scoring.</text>
      <then on="game-start">Garrisons.hand_out_spaces()</then>
      <then on="step" when="to.owner ~= unit.side">later("space-entered", to)</then>
      <then on="lead" when="Units.holds_enemy(unit.at, mover)">later("space-entered", unit.at)</then>
      <then on="battle-joined" when="field.owner == game.attacker">later("space-entered", field)</then>
      <then on="capitulated">
        hex.garrison = 0
        emit("space-entered", hex)
      </then>
      <then on="space-entered" when="not place.owner or Units.holds_enemy(place, place.owner)">Garrisons.contest(place)</then>
    </rule>
  </kit>
</part>
