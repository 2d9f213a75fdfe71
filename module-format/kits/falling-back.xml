<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="falling-back" version="1" name="Falling back" family="Generals on campaign" needs="forces">
    <about>
      A side that is driven from a space retreats in one body to a neighbouring one, or surrenders. For retreats by a combat's results, unit by unit, there is Combat results.
    </about>

    <option id="attacker" name="An attacker retreats" default="back">
      <choice id="back" name="The way he came, without being asked">the way he came</choice>
      <choice id="if-open" name="The way he came if he can, or else as he likes">the way he came if he can</choice>
      <choice id="any" name="As he likes">as he likes</choice>
    </option>

    <option id="past" name="A defender may retreat to where the attacker came from" type="boolean"/>

    <option id="ground" name="Spaces that the enemy owns are closed to">
      <text>An attacker who goes back without being asked is not held to this.</text>
      <choice id="lone" name="Generals with no points">generals with no points</choice>
      <choice id="all" name="Every retreat">every retreat</choice>
    </option>

    <option id="trapped" name="A side with nowhere to go loses" default="all">
      <text>If generals stay, say in Forces that those with no points take no part, or they will go on stopping the enemy.</text>
      <choice id="all" name="All its units">all its units</choice>
      <choice id="points" name="Its strength points; the generals stay">all its strength points</choice>
    </option>

    <option id="logged" name="A retreat is logged as" default="fall-back" if="!action">
      <text>Combat results and Melee also have a move called retreat. No two may have one name.</text>
      <choice id="fall-back" name="fall-back, with the space"/>
      <choice id="retreat" name="retreat, with the space"/>
      <choice id="member" name="retreat, with one of those that retreat, and the space"/>
      <choice id="unit" name="retreat, with any unit of the side, and the space"/>
    </option>

    <option id="action" name="The module's own action for a retreat" type="text">
      <text>
        It is asked for in the place of fall-back, with the units as asked.force. Its rule calls FallingBack.hindrance, and its effect FallingBack.retreat.
      </text>
    </option>

    <table id="barred" name="Ways that are closed" conditions="true">
      <text>The conditions are asked of each unit's step, so they may name the terrain entered or what is crossed.</text>
    </table>

    <!-- It is set before they move, so that a rule on piece-moved can tell a retreat from a march. -->
    <property of="game" id="retreated" name="Have just retreated" type="pieces" reset="phase" hidden="true"/>

    <script file="falling-back.lua"/>

    <!-- A module that allows a retreat into a fortress or off the map adds to the first, and allows it in the second. -->
    <value id="retreat-spaces" params="who force">game.battlefield:neighbors()</value>
    <value id="may-retreat" params="who force to" says="{who} may retreat to {to}">FallingBack.is_clear(who, force, to)</value>

    <event id="fell-back" params="who force to"/>
    <event id="surrendered" params="who force"/>

    <action id="fall-back" name="Retreat" during="decision" if="!action logged=fall-back" usually="away"
            says="{mover} retreat(s) to {to}">
      <param id="to" name="To" type="space" among="asked and FallingBack.refuges(mover, asked.force) or {}"/>
      <effect>if asked then FallingBack.retreat(mover, asked.force, to) end</effect>
    </action>

    <action id="retreat" name="Retreat" during="decision" if="!action !logged=fall-back" usually="away"
            says="{mover} retreat(s) to {to}">
      <param id="unit" name="Unit" type="piece" owner="mover" among="asked and { asked.force[1] } or {}" if="logged=unit,member"/>
      <param id="to" name="To" type="space" among="asked and FallingBack.refuges(mover, asked.force) or {}"/>
      <effect>if asked then FallingBack.retreat(mover, asked.force, to) end</effect>
    </action>

    <rule id="falling-back.retreat" name="Retreating">
      <text>
        A beaten side retreats to a neighbouring space free of the enemy, and loses $trapped if it cannot. An attacker goes $attacker.| Spaces that the enemy owns are closed to $ground.
      </text>
      <then on="driven-off">FallingBack.drive_off(who, units)</then>
      <require on="fall-back" when="asked" if="!action logged=fall-back"
               message="{FallingBack.hindrance(mover, asked.force, to)}">
        not FallingBack.hindrance(mover, asked.force, to)
      </require>
      <require on="retreat" when="asked" if="!action !logged=fall-back"
               message="{FallingBack.hindrance(mover, asked.force, to)}">
        not FallingBack.hindrance(mover, asked.force, to)
      </require>
      <require on="retreat" when="asked" if="!action logged=member" message="It is {asked.force} that must retreat, not {unit}.">
        contains(asked.force, unit)
      </require>
    </rule>

    <rule id="falling-back.defender" name="The attacker's way" if="!past">
      <text>A defender does not retreat to the space that the attacker came from.</text>
    </rule>

    <rule id="falling-back.barred" name="Ways that are closed" for="barred">
      <text>No force retreats$where.</text>
    </rule>
  </kit>
</part>
