<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="The generals whom the rules name" scenario="war" covers="FTP-33">
    <assert>all({ "mcclellan", "grant", "sherman", "sheridan", "jackson" }, function(id) return piece(id).at ~= nil end)</assert>
    <assert>piece("mcclellan").p > piece("sherman").p and piece("sherman").p > piece("grant").p</assert>
    <assert>piece("mcclellan").strategy > piece("grant").strategy and piece("sheridan").cavalry</assert>
    <assert>Marching.limit(piece("jackson"), 6) == 6</assert>
  </example>

  <example name="Washington, Manassas and Frederick form a triangle" scenario="war" covers="FTP-34">
    <assert>space("washington"):is_next_to(space("manassas")) and space("manassas"):is_next_to(space("frederick"))</assert>
    <assert>space("frederick"):is_next_to(space("washington"))</assert>
    <assert>space("washington").fort == side("union") and space("manassas").fort == nil</assert>
  </example>

  <example name="The deck has the cards that the rules need" scenario="war" covers="FTP-35">
    <assert>#space("deck"):pieces() == 24 and piece("ops1a").ops == 1 and piece("ops3a").ops == 3</assert>
    <assert>piece("shake-up").event == "new-commander" and Cards.is_response(piece("earthworks"))</assert>
    <assert>Cards.is_compulsory(side("union"), piece("emancipation"))</assert>
  </example>

  <example name="A new general goes to the nearest friendly city if his post has fallen" rule="new-generals" scenario="war"
           turn="3">
    <setup>space("cincinnati").owner = side("confederacy")</setup>
    <assert>is_at("sheridan", "louisville")</assert>
  </example>

  <example name="Both capitals win the war" rule="victory" scenario="drill" phase="union-round">
    <setup>
      deploy("grant", "richmond", 3)
      hold_cards(1, 0)
    </setup>
    <moves>
      union: pass ops1a
      union: end-phase
    </moves>
    <assert>game.over and game.winner == side("union")</assert>
  </example>

  <example name="A side with no Strategic Will gives up" rule="victory" scenario="drill" phase="union-round">
    <setup>
      hold_cards(1, 0)
      side("confederacy").points = 0
    </setup>
    <moves>
      union: pass ops1a
      union: end-phase
    </moves>
    <assert>game.over and game.winner == side("union")</assert>
  </example>

  <example name="The Confederacy wins a tie at the end" rule="victory" scenario="drill" turn="2" phase="union-round">
    <setup>hold_cards(1, 0)</setup>
    <moves>
      union: pass ops1a
      union: end-phase
    </moves>
    <assert>game.over and game.winner == side("confederacy")</assert>
  </example>
</part>
