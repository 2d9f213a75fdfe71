<?xml version="1.0" encoding="UTF-8"?>
<variant format="1" id="secret-hands" name="Secret Hands" version="1.2" module="for-the-people" requires="operations-queue">
  <about>
    Hands are drawn in the log, and each card is checked against its hand once that is played out. Only a referee can keep
    two players from drawing the same card. Without one, each may play it.
  </about>

  <!-- Rules cannot see the log's dice mode, so the players say. As text, it is left alone by self-play, which has no referee. -->
  <setting id="referee" name="The referee's name" type="text" default="none">
    <text>If he is named, a card that the opponent has shown or played is refused without waiting for a hand to be opened.</text>
  </setting>

  <use kit="cards" amends="true">
    <set drawing="secret"/>
    <wording rule="cards.drawn-twice" cite="S2"/>
  </use>

  <rule id="secret-hand" replaces="cards.drawn" cite="S1">
    <text>
      Each side draws its hand in secret, plays and shows only those cards, and opens the draw when none is hidden any more.
    </text>
    <require on="activate recruit fortify event pass respond queue" message="{mover} did not draw {card}.">
      Cards.was_drawn(mover, card)
    </require>
    <require on="show" each="card in cards" message="{mover} did not draw {card}.">contains(mover.drawn, card)</require>
  </rule>

  <rule id="drawn-twice" cite="S2">
    <text>A card that both sides have drawn serves each of them once, but a referee deals no card twice.</text>
    <modify value="referee-deals" op="set" when="setting('referee') ~= 'none'">true</modify>
  </rule>

  <example name="A card that was drawn can be played, and the last opens the hand" rule="secret-hand" scenario="war">
    <moves>
      union: draw ops1a ops1b ops1c ops1d
      confederacy: draw ops2a ops2b ops2c ops2d
      union: show ops1a ops1b ops1c
      union: pass ops1d => hand=ops1a,ops1b,ops1c,ops1d
    </moves>
  </example>

  <example name="One that was not drawn cannot" rule="secret-hand" scenario="war" breaks="secret-hand">
    <moves>
      union: draw ops1a ops1b ops1c ops1d
      confederacy: draw ops2a ops2b ops2c ops2d
      union: pass ops3a
    </moves>
  </example>

  <example name="Nor can it be shown" rule="secret-hand" scenario="war" breaks="secret-hand">
    <moves>
      union: draw ops1a ops1b ops1c ops1d
      confederacy: draw ops2a ops2b ops2c ops2d
      union: show ops3a
    </moves>
  </example>

  <example name="Both play a card that both drew, and the second opens his hand" rule="drawn-twice" scenario="war">
    <moves>
      union: draw ops1a ops1b ops1c ops1d
      confederacy: draw ops1a ops2b ops2c ops2d
      union: pass ops1a
      union: end-phase
      confederacy: pass ops1a => hand=ops1a,ops2b,ops2c,ops2d
    </moves>
    <assert>side("union").hand == 3 and side("confederacy").hand == 3</assert>
  </example>

  <example name="Neither plays it twice" rule="drawn-twice" scenario="war" breaks="cards.hand">
    <moves>
      union: draw ops1a ops1b ops1c ops1d
      confederacy: draw ops1a ops2b ops2c ops2d
      union: pass ops1a
      union: end-phase
      confederacy: pass ops1a
      confederacy: end-phase
      union: pass ops1a
    </moves>
  </example>

  <example name="The opponent's discard is no use to a side that did not draw it" rule="drawn-twice" scenario="war"
           breaks="cards.hand">
    <moves>
      union: draw ops1a ops1b ops1c ops1d
      confederacy: draw ops2a ops2b ops2c ops2d
      union: pass ops1a
      union: end-phase
      confederacy: pass ops1a
    </moves>
  </example>

  <example name="Nor is his shown card" rule="drawn-twice" scenario="war" breaks="secret-hand cards.showing">
    <moves>
      union: draw ops1a ops1b ops1c ops1d
      confederacy: draw ops2a ops2b ops2c ops2d
      union: show ops1a
      confederacy: show ops1a
    </moves>
  </example>

  <example name="A card that both drew is not shown twice by one side" rule="drawn-twice" scenario="war" breaks="cards.showing">
    <moves>
      union: draw ops1a ops1b ops1c ops1d
      confederacy: draw ops1a ops2b ops2c ops2d
      union: show ops1a
      confederacy: show ops1a
      confederacy: show ops1a
    </moves>
  </example>

  <example name="Lost Order uncovers a card that both drew, and both still play it" rule="drawn-twice" scenario="war">
    <moves>
      union: draw lost-order ops1a ops1b ops1c
      confederacy: draw ops1a ops2b ops2c ops2d
      union: show ops1a ops1b ops1c
      union: event lost-order
      confederacy: show ops1a ops2b ops2c ops2d
      union: end-phase
      confederacy: pass ops1a
      confederacy: end-phase
      union: pass ops1a
    </moves>
    <assert>side("union").hand == 2 and side("confederacy").hand == 3</assert>
  </example>

  <example name="A queue keeps the OPs of a card that the opponent plays too" rule="drawn-twice" scenario="war">
    <moves>
      union: draw ops1a ops1b ops1c ops1d
      confederacy: draw ops1a ops2b ops2c ops2d
      union: queue ops1a buell
      union: end-phase
      confederacy: queue ops1a je-johnston => ops=1
      confederacy: end-phase
      union: queue ops1b buell => ops=2
    </moves>
  </example>

  <example name="An event that has left the game stays out, and no copy outlasts the turn" rule="drawn-twice" scenario="war">
    <moves>
      union: draw stray-volley ops1b ops1c ops1d
      confederacy: draw stray-volley ops2b ops2c ops2d
      union: event stray-volley jackson
      union: end-phase
      confederacy: pass stray-volley
      confederacy: end-phase
      union: pass ops1b
      union: end-phase
      confederacy: pass ops2b
      confederacy: end-phase
      union: pass ops1c
      union: end-phase
      confederacy: pass ops2c
      confederacy: end-phase
      union: pass ops1d
      union: end-phase
      confederacy: pass ops2d
      confederacy: end-phase
    </moves>
    <assert>game.turn == 2 and is_at("stray-volley", "spent") and #pieces { kind = "card" } == 24</assert>
  </example>

  <example name="A response that the attacker has played may still be the defender's" rule="drawn-twice" scenario="war">
    <setup>relocate({ piece("reserves"), piece("high-ground") }, space("spent"))</setup>
    <moves>
      union: draw earthworks ops3a ops1c ops1d
      confederacy: draw earthworks ops2b ops2c ops2d
      union: respond earthworks
      union: activate ops3a grant
      union: move grant 5 donelson
      confederacy: respond earthworks
    </moves>
    <assert>side("confederacy").response_bonus == 2</assert>
  </example>

  <example name="A referee deals no card twice" rule="drawn-twice" scenario="war" settings="referee=carol" breaks="cards.hand">
    <moves>
      union: draw ops1a ops1b ops1c ops1d
      confederacy: draw ops1a ops2b ops2c ops2d
      union: pass ops1a
      union: end-phase
      confederacy: pass ops1a
    </moves>
  </example>
</variant>
