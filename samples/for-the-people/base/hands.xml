<?xml version="1.0" encoding="UTF-8"?>
<part>
  <use kit="cards" version="1" cite="B1">
    <set kind="card" phases="union-round confederate-round" dealt-in="deal" size="4" points="ops" activates="own"
         response-phases="union-round confederate-round" removed-to="spent"/>
    <hand side="union" shown="union-hand" deck="deck" discards="discards"/>
    <hand side="confederacy" shown="confederacy-hand" deck="deck" discards="discards"/>
    <card-event id="new-commander" cite="B4.3" has="event=new-commander">
      <text>Shake-Up and Council of War give an army a new commander.</text>
    </card-event>
    <card-event id="response" cite="B3.2" has="event=response" response="true">
      <text>
        Played before a battle, this adds to its player's roll: 2 for Earthworks or High Ground, and 1 for Timely Reserves.
      </text>
    </card-event>
    <card-event id="lost-order" cite="B3.3" has="event=show-hand" uncovers="true">
      <text>Lost Order makes the opponent show his whole hand.</text>
    </card-event>
    <card-event id="stray-volley" cite="B3.4" has="event=general-falls" removed="true">
      <text>Stray Volley kills an enemy general who commands no army, and leaves the game once it is played as an event.</text>
    </card-event>
    <card-event id="emancipation" cite="B3.5" has="event=emancipation" compulsory="next" removed="true" scores="3"
                scorer="union" shifts="true">
      <text>
        The Emancipation Proclamation shifts SW from the Confederacy to the Union, whoever plays it, and leaves the game.
      </text>
    </card-event>
    <wording rule="cards.dealing" cite="B1.1">
      Each side draws a full hand every turn. If the draw pile is too short, the discards are first shuffled into it.
    </wording>
    <wording rule="cards.hand" cite="B1.2"/>
    <wording rule="cards.showing" cite="B1.3">
      A player may show any of his hidden cards. When an event makes him, he shows them all.
    </wording>
    <wording rule="cards.one" cite="B1.4">A player plays one card in each of his strategy rounds, besides any responses.</wording>
    <wording rule="cards.compulsory" cite="B1.5">
      Whoever holds the Emancipation Proclamation must play it as an event during the turn. Once it has been shown, it is his next
      play.
    </wording>
    <wording rule="cards.events" cite="B3.1">
      Only a card with an event is played as one. Responses have an action of their own.
    </wording>
    <wording rule="cards.responses" cite="B3.2">
      Only a response card is played as one. The defender is offered that before a battle. The attacker plays his in his own round, before he moves in.
    </wording>
  </use>

  <!-- The kit's rules name only its own actions, so the game's other ways to play a card ask the same questions here. -->
  <rule id="card-in-hand" cite="B1.2">
    <text>
      A card that is used for its OPs comes from the hand, is the round's one play, and cannot put off a compulsory event.
    </text>
    <require on="activate recruit fortify" message="{Cards.hindrance(mover, card)}">not Cards.hindrance(mover, card)</require>
  </rule>
</part>
