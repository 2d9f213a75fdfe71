<?xml version="1.0" encoding="UTF-8"?>
<variant format="1" id="secret-hands" name="Secret Hands" version="1.0" module="for-the-people" requires="operations-queue">
  <about>
    Hands are drawn in the log, and each card is checked against its hand once that is played out. Play it with a referee: only he can keep
    two players from drawing the same card.
  </about>

  <property of="side" id="drawn" name="hand" type="pieces" secret="true"/>

  <action id="draw" name="Draw a Hand" during="decision">
    <param id="cards" type="pieces" kind="card" secret="true" deal="figure('hand-size')" from="unseen_cards()"/>
    <effect>mover.drawn = cards</effect>
  </action>

  <rule id="secret-hand" cite="S1">
    <text>
      Each side draws its hand in secret, plays and shows only those cards, and opens the draw when none is hidden any more.
    </text>
    <then on="phase-start" during="deal">for _, who in ipairs(sides()) do decide(who, "draw") end</then>
    <require on="activate recruit fortify form-army relieve event pass respond queue" when="card.at == space('deck')"
             message="{mover} did not draw {card}.">
      contains(mover.drawn, card)
    </require>
    <require on="show" each="card in cards" message="{mover} did not draw {card}.">contains(mover.drawn, card)</require>
    <!-- An effect that reads a secret makes its owner open it. -->
    <then on="card-played" when="who.hidden == 0">result("hand", who.drawn)</then>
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
</variant>
