<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="cards" version="1" name="Cards" family="Any game">
    <about>
      Hands of cards that are played for points or as events. A card lies in a box that says what the log knows of it, and one that nobody has seen stays in the deck's.
    </about>

    <option id="kind" name="Kind of counter" type="kind" required="true">
      <text>Those that the scenario does not place start in the deck. Where each side has a deck, give the cards a side.</text>
    </option>

    <option id="phases" name="A card is played in" type="phase" several="true" required="true"/>
    <option id="optional" name="A player may end such a phase without a card" type="boolean"/>

    <option id="dealt-in" name="Hands are dealt in" type="phase" several="true">
      <text>If it is left empty, as each turn starts.</text>
    </option>

    <option id="size" name="Cards in a hand" type="integer" required="true" min="0"/>

    <option id="leftover" name="Cards that are still held at a deal" default="discard">
      <choice id="discard" name="Are discarded">are discarded, and he draws a full hand</choice>
      <choice id="fill" name="Count towards the new hand">are kept, and he draws up to a full hand</choice>
      <choice id="add" name="Come on top of the new hand">are kept, and he draws a full hand besides</choice>
    </option>

    <option id="keep" name="But at most" type="integer" min="0" if="!leftover=discard"/>
    <option id="may-discard" name="A player may discard before the deal" type="boolean" if="!leftover=discard"/>

    <option id="reshuffle" name="The discards are shuffled in" default="short">
      <choice id="short" name="When the draw pile is too short">whenever the draw pile is too short</choice>
      <choice id="deal" name="Before each deal">before each deal, and whenever the draw pile is too short</choice>
      <choice id="never" name="Only when a card says so">only when a card says so</choice>
    </option>

    <option id="drawing" name="Cards are drawn" default="away" if="leftover=discard">
      <text>Away from the log, it cannot be told whether a card that nobody has seen was really drawn.</text>
      <choice id="away" name="Away from the log"/>
      <choice id="secret" name="In the log, in secret"/>
      <choice id="referee" name="In the log, from a referee"/>
    </option>

    <option id="points" name="Operations points of a card" type="factor"/>

    <option id="activates" name="Points activate" default="units" if="points">
      <choice id="units" name="Units">the units that he names</choice>
      <choice id="stacks" name="Stacks">the units that he names, and their friends in the same places</choice>
      <choice id="own" name="Nothing: the module has actions of its own"/>
    </option>

    <option id="cost" name="Each unit named costs its" type="factor" if="points !activates=own">
      <text>Such as a leader's rating. Without one, each costs 1.</text>
    </option>

    <option id="most" name="Units named with one card, at most" type="integer" min="1" if="points !activates=own"/>
    <option id="triggers" name="An enemy's event happens when its card is played for points" type="boolean" if="points"/>

    <option id="response-phases" name="Responses are played in" type="phase" several="true" required="true"
            if="card-event.response"/>

    <option id="before-combat" name="The defender is offered a response before each combat" type="boolean"
            if="card-event.response"/>

    <option id="removed-to" name="Cards that leave the game go to" type="space" required="true" if="card-event.removed"/>

    <table id="hand" name="Hand" key="side">
      <text>Sides that share a deck name the same boxes for it and its discards.</text>
      <option id="side" name="Side" type="side" required="true"/>
      <option id="shown" name="Box for its shown cards" type="space" required="true"/>
      <option id="deck" name="Box of its deck" type="space" required="true"/>
      <option id="discards" name="Box of the discards" type="space" required="true"/>
    </table>

    <table id="hand-size" name="Other size of hand" conditions="true">
      <text>The first that fits counts.</text>
      <option id="side" name="Only for" type="side"/>
      <option id="size" name="Cards" type="integer" required="true" min="0"/>
    </table>

    <table id="addition" name="Cards that join the deck" conditions="true">
      <text>They stay out of play until the first deal at which the conditions hold.</text>
      <option id="cards" name="These cards" type="counter" several="true"/>
      <option id="has" name="Or those that have" type="tests" several="true"/>
      <option id="reshuffles" name="The discards are shuffled in with them" type="boolean"/>
    </table>

    <table id="card-event" name="Event" conditions="true">
      <text>The first that names a card is its event. The conditions say when it can be played.</text>
      <option id="cards" name="On these cards" type="counter" several="true"/>
      <option id="has" name="Or on those that have" type="tests" several="true"/>
      <option id="side" name="Only for" type="side"/>
      <option id="response" name="It is a response, and not the round's play" type="boolean"/>
      <option id="compulsory" name="Compulsory">
        <choice id="event" name="It has no other use">serves only as an event</choice>
        <choice id="next" name="And once shown, it is the next play">
          serves only as an event, and once shown is the next play
        </choice>
      </option>
      <option id="removed" name="The card then leaves the game" type="boolean"/>
      <option id="flag" name="Raises the flag" type="name">
        <text>Conditions in any kit can ask about it, so that the event may change a move, a combat or another event.</text>
      </option>
      <option id="lasts" name="Until the end of" default="turn">
        <choice id="combat" name="The next combat">the next combat, or else the phase</choice>
        <choice id="phase" name="The phase">the phase</choice>
        <choice id="turn" name="The turn">the turn</choice>
        <choice id="game" name="The game">the game</choice>
      </option>
      <option id="scores" name="Victory points" type="number"/>
      <option id="scorer" name="They go to" type="side">
        <text>If it is left empty, to the side whose event it is.</text>
      </option>
      <option id="shifts" name="The other side loses as many" type="boolean"/>
      <option id="draws" name="Cards that the player draws" type="integer" min="1"/>
      <option id="discards" name="Cards that the opponent discards" type="integer" min="1"/>
      <option id="uncovers" name="The opponent shows his hand" type="boolean"/>
      <option id="reshuffles" name="The discards are shuffled in at the next deal" type="boolean"/>
    </table>

    <property of="side" id="hand" name="Cards in hand" type="integer"/>
    <property of="side" id="hidden" name="Hidden cards" type="integer">self.hand - #Cards.shown(self)</property>
    <property of="game" id="card" name="Card of this round" type="piece" reset="phase"/>
    <property of="space" id="buried" name="Cards discarded unseen" type="integer" hidden="true"/>
    <property of="space" id="is_due_a_shuffle" name="To be shuffled" type="boolean" hidden="true"/>
    <property of="side" id="activated" name="Activated" type="pieces" reset="turn" if="points !activates=own"/>
    <property of="game" id="$flag" type="boolean" for="card-event"/>
    <property of="game" id="cards_in_force" name="Events in force" type="pieces" hidden="true" if="card-event.flag"/>
    <property of="side" id="drawn" name="hand" type="pieces" secret="true" if="drawing=secret,referee"/>
    <property of="side" id="produced" name="Shown or played since the deal" type="pieces" if="drawing=secret,referee"/>
    <property of="side" id="played" name="Played since the deal" type="pieces" if="drawing=secret,referee"/>
    <property of="piece" id="original" name="Copy of" type="piece" if="drawing=secret,referee"/>

    <script file="cards.lua"/>
    <script file="card-events.lua"/>
    <script file="secret-cards.lua"/>

    <value id="hand-size" params="who">Cards.size_of_hand(who)</value>
    <value id="cards-in-hand" params="who is_own">Cards.in_hand(who, is_own)</value>
    <value id="card-rule" params="card">Cards.rule_of(card)</value>
    <value id="referee-deals">kits.cards.options.drawing == "referee"</value>

    <event id="deal"/>
    <event id="combat-flags-end"/>
    <event id="card-played" params="who card use"/>
    <event id="event-happens" params="who card"/>

    <action id="draw" name="Draw a Hand" during="decision" if="drawing=secret,referee" says="{mover} draw(s) a hand">
      <param id="cards" name="Cards" type="pieces" secret="true" deal="mover.hand" from="Cards.unseen(mover)"/>
      <effect>mover.drawn = cards</effect>
    </action>

    <action id="operations" name="Play for Points" during="$phases" weight="3" if="points !activates=own"
            says="{mover} play(s) {card} to activate {units}">
      <param id="card" name="Card" type="piece" among="Cards.playable(mover)"/>
      <param id="units" name="Units" type="pieces" owner="mover" among="Units.of(mover)"/>
      <effect>
        Cards.activate(mover, units)
        Cards.play(mover, card, "operations")
      </effect>
    </action>

    <action id="event" name="Play an Event" during="$phases" if="card-event" says="{mover} play(s) the event {card}">
      <param id="card" name="Card" type="piece" among="Cards.playable(mover)"/>
      <effect>Cards.play(mover, card, "event")</effect>
    </action>

    <action id="respond" name="Play a Response" during="$response-phases decision" weight="0.15" if="card-event.response"
            usually="ask" says="{mover} respond(s) with {card}">
      <param id="card" name="Card" type="piece" among="filter(Cards.possible(mover), Cards.is_response)"/>
      <effect>Cards.play(mover, card, "respond")</effect>
    </action>

    <action id="pass" name="Pass" during="$phases" weight="0.1" says="{mover} pass(es), and discard(s) {card}">
      <text>Discards a card for no effect.</text>
      <param id="card" name="Card" type="piece" among="Cards.playable(mover)"/>
      <effect>Cards.play(mover, card, "pass")</effect>
    </action>

    <action id="show" name="Show Cards" during="$phases decision" by="any" weight="0.02" reveals="true" usually="ask"
            says="{mover} show(s) cards: {cards}">
      <text>Lays hidden cards face up. They stay in the hand, and later plays are checked against them.</text>
      <param id="cards" name="Cards" type="pieces" among="Cards.possibly_hidden(mover)"/>
      <effect>Cards.show(mover, cards)</effect>
    </action>

    <action id="discard" name="Discard" during="decision" if="keep|may-discard|card-event.discards" usually="ask"
            says="{mover} discard(s) {cards}">
      <param id="cards" name="Cards" type="pieces" among="Cards.possible(mover)"/>
      <effect>for _, card in ipairs(cards) do Cards.give_up(mover, card) end</effect>
    </action>

    <rule id="cards.dealing" name="Dealing">
      <text>
        A full hand is $size cards. At a deal, the cards that a player still holds $leftover.| He keeps at most $keep.| He may first discard any$may-discard.| The discards are shuffled in $reshuffle.
      </text>
      <then on="game-start">Cards.gather()</then>
      <then on="turn-start" if="!dealt-in">Cards.clear_hands()</then>
      <then on="phase-start" during="$dealt-in" if="dealt-in">Cards.clear_hands()</then>
      <then on="deal">Cards.deal()</then>
    </rule>

    <rule id="cards.hand-size" name="Other size of hand" for="hand-size">
      <text>A full hand is $size cards$where.| That is only for $side.</text>
    </rule>

    <rule id="cards.addition" name="Cards that join the deck" for="addition">
      <text>
        More cards join the deck at a deal$where.| They are among $cards.| Each $has.| The discards are shuffled in with them$reshuffles.
      </text>
    </rule>

    <rule id="cards.hand" name="The hand">
      <text>
        A card is played from the hand to the discards. It is one that the player has shown or, while he has hidden cards, one that nobody has seen.
      </text>
      <require on="operations event respond pass" message="{Cards.why_not_held(mover, card)}">
        Cards.may_hold(mover, card)
      </require>
    </rule>

    <rule id="cards.showing" name="Showing cards">
      <text>A player may show any of his hidden cards. When he is made to, he shows them all.</text>
      <require on="show" each="card in cards" message="{card} is in {card.at or 'no box'}, and not among the hidden cards.">
        Cards.may_be_hidden(mover, card)
      </require>
      <require on="show" message="{mover} shows {#cards} cards, but has {mover.hidden} hidden.">
        #cards == mover.hidden or (not asked and mover.hidden > #cards)
      </require>
    </rule>

    <rule id="cards.discarding" name="Discarding" if="keep|may-discard|card-event.discards">
      <text>A player discards from his hand, and as many cards as he is told to.</text>
      <require on="discard" message="{mover} cannot hold {cards}.">Cards.may_hold_all(mover, cards)</require>
      <require on="discard" when="asked ~= nil" message="{mover} discards {#cards}, and must {Cards.discards_due(asked)}.">
        #cards >= asked.least and asked.most >= #cards
      </require>
    </rule>

    <rule id="cards.one" name="One card a round">
      <text>A player plays one card in the $phases phase, besides any responses.| He may play none$optional.</text>
      <require on="operations event pass" message="{game.card} was already played this round.">game.card == nil</require>
      <require on="end-phase" during="$phases" if="!optional"
               message="{mover} has played no card this round, and holds {mover.hand}.">
        game.card ~= nil or mover.hand == 0
      </require>
    </rule>

    <rule id="cards.points" name="Operations" if="points !activates=own">
      <text>
        A card that is played for its $points activates $activates.| Each that is named costs its $cost.| He names at most $most.
      </text>
      <require on="operations" each="unit in units" message="{unit} is no unit on the map.">
        Units.is_unit(unit) and Units.is_on_map(unit)
      </require>
      <require on="operations" message="That takes {Cards.cost_of(units)} points, and {card} has {Cards.points_of(card)}.">
        Cards.points_of(card) >= Cards.cost_of(units)
      </require>
      <require on="operations" message="One card activates at most {kits.cards.options.most}, and not {#units}.">
        $most >= #units
      </require>
    </rule>

    <rule id="cards.activation" name="Activation" if="points !activates=own">
      <text>Only activated units move and attack. They stay so until their side's next card is due, or the turn ends.</text>
      <require on="move march rail exit lead" message="{unit} has not been activated.">contains(mover.activated, unit)</require>
      <require on="move-stack" each="unit in units" message="{unit} has not been activated.">
        contains(mover.activated, unit)
      </require>
      <require on="attack" each="unit in attackers" message="{unit} has not been activated.">
        contains(mover.activated, unit)
      </require>
      <modify value="why-no-overrun" op="set" when="not contains(unit.side.activated, unit)">
        unit .. " has not been activated."
      </modify>
      <then on="phase-start" during="$phases" each="who in game.sides">who.activated = {}</then>
    </rule>

    <rule id="cards.events" name="Events" if="card-event">
      <text>
        Only a card with an event is played as one, and only when the event allows.| An enemy's event happens when its card is played for points$triggers.
      </text>
      <require on="event" message="{Cards.bar_to_event(mover, card, 'event')}">
        not Cards.bar_to_event(mover, card, "event")
      </require>
    </rule>

    <rule id="cards.responses" name="Responses" if="card-event.response">
      <text>
        A response is played in the $response-phases phase, or when one is offered.| The defender is offered one before each combat$before-combat.
      </text>
      <require on="respond" message="{Cards.bar_to_event(mover, card, 'respond')}">
        not Cards.bar_to_event(mover, card, "respond")
      </require>
      <then on="combat-start" if="before-combat">Cards.offer_response(game.defenders[1].side)</then>
    </rule>

    <rule id="cards.compulsory" name="Compulsory events" if="card-event.compulsory">
      <text>While a compulsory event can be played, its card has no other use. Some are the next play once they are shown.</text>
      <require on="operations pass" message="{card} can only be played as an event.">
        not Cards.is_compulsory(mover, card)
      </require>
      <require on="operations event pass" message="{mover} is known to hold {Cards.due(mover)}, and must play it now.">
        not Cards.due(mover) or Cards.is_compulsory(mover, card)
      </require>
      <require on="end-phase" during="$phases" if="optional"
               message="{mover} is known to hold {Cards.due(mover)}, and must play it now.">
        game.card ~= nil or not Cards.due(mover)
      </require>
    </rule>

    <rule id="cards.event" name="Event" for="card-event">
      <text>
        A card has an event that can be played$where.| It is among $cards.| It $has.| The event is only for $side.| It is a response$response.| The card $compulsory.| It raises the flag $flag until the end of $lasts.| It scores $scores.| That is for $scorer.| The other side loses as many points$shifts.| The player draws $draws.| The opponent discards $discards.| The opponent shows his hand$uncovers.| The discards are shuffled in at the next deal$reshuffles.| The card then leaves the game$removed.
      </text>
    </rule>

    <rule id="cards.flags" name="How long events last" if="card-event.flag">
      <!-- Later, so that they last through the retreats and advances. -->
      <then on="combat-result">later("combat-flags-end")</then>
      <then on="combat-flags-end">Cards.lower_flags { "combat" }</then>
      <then on="phase-end">Cards.lower_flags { "combat", "phase" }</then>
      <then on="turn-end">Cards.lower_flags { "turn" }</then>
    </rule>

    <rule id="cards.drawn" name="Secret hands" if="drawing=secret,referee">
      <text>
        Each side draws its hand in secret, plays and shows only those cards, and opens the draw when none is hidden any more.
      </text>
      <require on="operations event respond pass" message="{mover} did not draw {card}.">Cards.was_drawn(mover, card)</require>
      <require on="show discard" each="card in cards" message="{mover} did not draw {card}.">contains(mover.drawn, card)</require>
    </rule>

    <rule id="cards.drawn-twice" name="A card that both drew" if="drawing=secret">
      <text>
        With no referee, two sides may draw the same card from one deck. It serves each of them once. The second to show or play it opens his hand there and then, to prove that he drew it.
      </text>
    </rule>
  </kit>
</part>
