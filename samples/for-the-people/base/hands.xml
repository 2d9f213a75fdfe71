<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- Players draw their cards away from the log, so it knows only how many they hold until one is shown or played. -->
  <property of="side" id="hidden" type="integer"/>
  <property of="side" id="hand" type="integer">self.hidden + #hand_box(self):pieces()</property>

  <!-- This round's play. -->
  <property of="game" id="card" type="piece" reset="phase"/>

  <!-- With one deck, a card that has been seen is in no hidden hand. In Secret Hands both sides may draw the same one. -->
  <value id="may-be-hidden" params="who card">card.at == space("deck")</value>
  <value id="possible-doubles" params="who">{}</value>

  <!-- Fires as a card is shown or played, before it leaves its box. -->
  <event id="card-produced" params="who card"/>

  <!-- Every action that uses a card emits this first, with its own id as the use. -->
  <event id="card-played" params="who card use"/>

  <action id="show" name="Show Cards" during="union-round confederate-round decision" by="any" weight="0.02" reveals="true">
    <text>Lays hidden cards face up. They stay in the hand, and later plays are checked against them.</text>
    <param id="cards" type="pieces" kind="card" among="possibly_hidden(mover)"/>
    <effect>
      local hand = mover.hand
      for _, card in ipairs(cards) do emit("card-produced", mover, card) end
      relocate(cards, hand_box(mover))
      mover.hidden = hand - #hand_box(mover):pieces()
    </effect>
  </action>

  <action id="pass" name="Pass" during="union-round confederate-round" weight="0.1">
    <text>Discards a card for no effect.</text>
    <param id="card" type="piece" kind="card" among="cards_to_play()"/>
    <effect>emit("card-played", mover, card, "pass")</effect>
  </action>

  <rule id="dealing" cite="B1.1">
    <text>Each side draws a full hand every turn. If the draw pile is too short, the discards are first shuffled into it.</text>
    <then on="phase-start" during="deal">
      for _, who in ipairs(sides()) do
        -- A shown card is left over only if a wrong one was played in its place.
        relocate(hand_box(who):pieces(), space("discards"))
        who.hidden = figure("hand-size")
      end
      if 2 * figure("hand-size") > #unseen_cards() then relocate(space("discards"):pieces(), space("deck")) end
    </then>
  </rule>

  <rule id="card-in-hand" cite="B1.2">
    <text>
      A card is played from the hand to the discards. It is one that the player has shown or, while he has hidden cards, one that
      nobody has seen.
    </text>
    <require on="activate recruit fortify form-army relieve event pass respond" message="{why_not_held(mover, card)}">
      may_hold(mover, card)
    </require>
    <then on="card-played">
      emit("card-produced", who, card)
      -- Even a wrong card counts as one, so that both hands keep their size and later rounds are judged fairly.
      local enemy = enemy_of(who)
      if card.at == hand_box(enemy) then enemy.hidden = enemy.hidden + 1 end
      if card.at ~= hand_box(who) and who.hand > 0 then who.hidden = who.hidden - 1 end
      card:move_to(space("discards"))
    </then>
  </rule>

  <rule id="showing" cite="B1.3">
    <text>A player may show any of his hidden cards. When an event makes him, he shows them all.</text>
    <require on="show" each="card in cards" message="{card} is already in {card.at}.">
      value("may-be-hidden", mover, card)
    </require>
    <require on="show" message="{mover} shows {#cards} cards, but has {mover.hidden} hidden.">
      #cards == mover.hidden or (not asked and mover.hidden > #cards)
    </require>
  </rule>

  <rule id="one-card" cite="B1.4">
    <text>A player plays one card in each of his strategy rounds, besides any responses.</text>
    <then on="card-played" when="use ~= 'respond'">game.card = card</then>
    <require on="activate recruit fortify form-army relieve event pass" message="{game.card} was already played this round.">
      game.card == nil
    </require>
    <require on="end-phase" message="{mover} has played no card this round, and holds {mover.hand}.">
      game.card ~= nil or mover.hand == 0
    </require>
  </rule>

  <rule id="compulsory-card" cite="B1.5">
    <text>
      Whoever holds the Emancipation Proclamation must play it as an event during the turn. Once it has been shown, it is his next
      play.
    </text>
    <require on="activate recruit fortify form-army relieve pass" message="{card} can only be played as an event.">
      not is_compulsory(card)
    </require>
    <require on="activate recruit fortify form-army relieve event pass"
             message="{mover} is known to hold {shown_compulsory(mover)}, and must play it now.">
      is_compulsory(card) or not shown_compulsory(mover)
    </require>
  </rule>
</part>
