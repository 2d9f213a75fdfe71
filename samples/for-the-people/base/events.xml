<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- What response cards add to the side's battle roll in this round. -->
  <property of="side" id="response_bonus" type="integer" reset="phase" hidden="true"/>

  <!-- The kit's own action names no general. -->
  <action id="event-on-general" replaces="event" name="Play an Event" during="union-round confederate-round"
          says="{mover} play(s) the event {card}[ on {general}]">
    <text>Shake-Up and Council of War name an army's new commander, and Stray Volley its victim.</text>
    <param id="card" type="piece" kind="card" among="Cards.playable(mover)"/>
    <param id="general" type="piece" optional="true" kind="general"/>
    <effect>Cards.play(mover, card, "event")</effect>
  </action>

  <rule id="responses" cite="B3.2">
    <text>A response card adds to its player's battle roll in this round. It is not replaced until the next deal.</text>
    <then on="respond">mover.response_bonus = mover.response_bonus + card.amount</then>
    <modify value="battle-modifier" op="add" when="who.response_bonus > 0" why="for the response">who.response_bonus</modify>
  </rule>

  <rule id="stray-volley" cite="B3.4">
    <text>Stray Volley kills an enemy general on the map who commands no army. His SP join the garrison.</text>
    <require on="event" when="card.event == 'general-falls'"
             message="{card} needs an enemy general on the map who commands no army, not {general or 'nobody'}.">
      general ~= nil and general.side ~= mover and Units.is_on_map(general) and not general.commands_army
    </require>
    <then on="event" when="card.event == 'general-falls' and general and not general.commands_army">
      general.at.garrison = general.at.garrison + general.sp
      general.sp = 0
      general:remove()
    </then>
  </rule>
</part>
