<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="The campaign has what the house rules speak of" rule="home-places" scenario="leuthen" covers="FRE-91">
    <assert>space("4221").terrain == "fortress"</assert>
    <assert>space("4221").owner == side("coalition")</assert>
    <assert>is_pomeranian_coast(space("4221"))</assert>
    <assert>
      all({ "fort", "fortress", "town", "city", "mountain", "sea" }, function(id) return #spaces { terrain = id } > 0 end)
    </assert>
    <assert>space("4327"):has_edge(space("4426"), "bridge")</assert>
    <assert>space("4327"):has_edge(space("4426"), "road")</assert>
    <assert>is_ford(space("4226"), space("4326"))</assert>
    <assert>#countrymen(piece("frederick")) == 4</assert>
    <assert>#countrymen(piece("charles")) == 3</assert>
    <assert>piece("ferdinand").side == side("prussia")</assert>
    <assert>piece("ungern").nation == "sweden"</assert>
    <assert>piece("daun").opening_sp > piece("charles").opening_sp</assert>
    <assert>#pieces { kind = "wagon" } == 0</assert>
  </example>

  <example name="Prussia wins a tie" rule="victory" scenario="drill" turn="8" phase="coalition-combat">
    <moves>coalition: end-phase</moves>
    <assert>game.over and game.winner == side("prussia")</assert>
  </example>

  <example name="Two points for Leipzig beat one for Zittau" rule="victory" scenario="drill" turn="8" phase="coalition-combat">
    <setup>
      space("4126").owner = side("coalition")
      space("4427").owner = side("prussia")
    </setup>
    <moves>coalition: end-phase</moves>
    <assert>game.winner == side("coalition") and side("coalition").points == 2 and side("prussia").points == 1</assert>
  </example>

  <example name="Berlin and Magdeburg end the war at once" rule="victory" scenario="drill" phase="coalition-combat">
    <setup>
      space("4224").owner = side("coalition")
      space("4025").owner = side("coalition")
    </setup>
    <moves>coalition: end-phase</moves>
    <assert>game.over and game.winner == side("coalition")</assert>
  </example>

  <example name="Berlin alone does not" rule="victory" scenario="drill" phase="coalition-combat">
    <setup>space("4224").owner = side("coalition")</setup>
    <moves>coalition: end-phase</moves>
    <assert>not game.over</assert>
  </example>
</part>
