<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="by-hand" version="1" name="By hand" family="Any game">
    <about>For the rules that no kit says. Either player may do these at any time, and each is reported as unchecked.</about>

    <script file="by-hand.lua"/>

    <action id="place" name="Place by Hand" by="always" says="{mover} put(s) {counter} in {to} by hand">
      <param id="counter" name="Counter" type="piece" in-play="false"/>
      <param id="to" name="To" type="space"/>
      <effect>ByHand.place(counter, to)</effect>
    </action>

    <action id="remove" name="Remove by Hand" by="always" says="{mover} take(s) {counter} off by hand">
      <text>A unit that is removed counts as lost, unless you say otherwise.</text>
      <param id="counter" name="Counter" type="piece" in-play="false"/>
      <param id="lost" name="It counts as lost" type="boolean" optional="true"/>
      <effect>ByHand.remove(counter, lost ~= false)</effect>
    </action>

    <action id="flip" name="Flip by Hand" by="always" says="{mover} turn(s) {counter} over by hand">
      <text>A unit of two steps loses one or gets it back. Any other counter is disrupted or recovers.</text>
      <param id="counter" name="Counter" type="piece" in-play="false"/>
      <effect>ByHand.flip(counter)</effect>
    </action>

    <action id="set" name="Set a Value by Hand" by="always"
            says="{mover} set(s) {property}[ of {counter}][ of {player}][ of {hex}] to {to} by hand">
      <text>Of a counter, a side or a hex, or else of the game.</text>
      <param id="property" name="Property" type="text"/>
      <param id="to" name="To" type="text"/>
      <param id="counter" name="Of the counter" type="piece" optional="true" in-play="false"/>
      <param id="player" name="Of the side" type="side" optional="true"/>
      <param id="hex" name="Of the hex" type="space" optional="true"/>
      <effect>ByHand.set(counter or player or hex or game, property, to)</effect>
    </action>

    <action id="roll" name="Roll by Hand" by="always" reveals="true" says="{mover} roll(s) by hand">
      <param id="dice" name="Dice" type="integer" optional="true" min="1" max="20"/>
      <param id="faces" name="Faces of a die" type="integer" optional="true" min="2" max="100"/>
      <effect>result("total", Units.roll(dice or 1, faces or 6))</effect>
    </action>

    <!-- It names no phase, not even "decision", so that it is no fault where nothing was asked. -->
    <action id="settled" name="Settled by Hand" by="always" says="{mover} settle(s) it by hand">
      <text>Answers a decision that you have carried out by hand.</text>
      <effect>ByHand.reckon()</effect>
    </action>

    <rule id="by-hand.unchecked" name="By hand">
      <text>What is done by hand is not checked. The players judge it.</text>
      <judgment on="place remove flip" message="{counter} was handled by hand."/>
      <judgment on="set" message="{ByHand.report(counter or player or hex or game, property, to)}"/>
      <judgment on="roll" message="Dice were rolled by hand."/>
      <judgment on="settled" message="{asked and 'The decision was settled by hand.' or mover .. ' had no decision to settle.'}"/>
    </rule>
  </kit>
</part>
