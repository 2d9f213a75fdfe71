<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- What response cards add to the side's battle roll in this round. -->
  <property of="side" id="response_bonus" type="integer" reset="phase"/>

  <action id="event" name="Play an Event" during="union-round confederate-round">
    <text>Shake-Up and Council of War name an army's new commander, and Stray Volley its victim.</text>
    <param id="card" type="piece" kind="card" among="cards_to_play()"/>
    <param id="general" type="piece" optional="true" kind="general"/>
    <effect>emit("card-played", mover, card, "event")</effect>
  </action>

  <action id="respond" name="Play a Response" during="union-round confederate-round decision" weight="0.15">
    <text>The defender is offered this before a battle. The attacker plays his in his own round, before he moves in.</text>
    <param id="card" type="piece" kind="card" among="filter(possible_cards(mover), is_response)"/>
    <effect>emit("card-played", mover, card, "respond")</effect>
  </action>

  <rule id="event-cards" cite="B3.1">
    <text>Only a card with an event is played as one. Responses have an action of their own.</text>
    <require on="event" message="{card} has no event to play as the round's card.">
      card.event ~= "none" and not is_response(card)
    </require>
  </rule>

  <rule id="responses" cite="B3.2">
    <text>A response card adds to its player's battle roll in this round. It is not replaced until the next deal.</text>
    <require on="respond" message="{card} is not a response card.">is_response(card)</require>
    <then on="respond">mover.response_bonus = mover.response_bonus + card.amount</then>
    <modify value="battle-modifier" op="add" when="who.response_bonus > 0">who.response_bonus</modify>
  </rule>

  <rule id="lost-order" cite="B3.3">
    <text>Lost Order makes the opponent show his whole hand.</text>
    <then on="event" when="card.event == 'show-hand' and enemy_of(mover).hidden > 0">decide(enemy_of(mover), "show")</then>
  </rule>

  <rule id="stray-volley" cite="B3.4">
    <text>
      Stray Volley kills an enemy general on the map who commands no army. His SP join the garrison, and the card leaves the game.
    </text>
    <require on="event" when="card.event == 'general-falls'"
             message="{card} needs an enemy general on the map who commands no army, not {general or 'nobody'}.">
      general ~= nil and general.side ~= mover and on_map(general) and not is_commander(general)
    </require>
    <then on="event" when="card.event == 'general-falls' and general and not is_commander(general)">
      general.at.garrison = general.at.garrison + general.sp
      general.sp, general.army = 0, nil
      general:remove()
      card:move_to(space("spent"))
    </then>
  </rule>

  <rule id="emancipation" cite="B3.5">
    <text>The Emancipation Proclamation shifts SW from the Confederacy to the Union, whoever plays it, and leaves the game.</text>
    <then on="event" when="card.event == 'emancipation'">
      side("union").sw = side("union").sw + card.amount
      side("confederacy").sw = side("confederacy").sw - card.amount
      card:move_to(space("spent"))
    </then>
  </rule>
</part>
