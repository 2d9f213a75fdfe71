<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property of="side" id="men_lost" type="integer"/>

  <value id="victory-points" params="army">0</value>

  <rule id="objectives" cite="B8.1">
    <text>An objective scores for the side whose unit last entered it.</text>
    <then on="piece-moved" when="is_unit(unit) and to.points > 0">to.holder = unit.side</then>
    <modify value="victory-points" op="add">
      sum(spaces(), function(hex) return hex.holder == army and hex.points or 0 end)
    </modify>
  </rule>

  <rule id="casualty-points" cite="B8.2">
    <text>A side scores for the men that the enemy has lost.</text>
    <modify value="victory-points" op="add">enemy_of(army).men_lost // figure("men-per-point")</modify>
  </rule>

  <rule id="victory" cite="B8.3">
    <text>After the last turn, the side with more victory points wins.</text>
    <then on="turn-end" when="game.turn == game.last_turn">
      local usa = report("usa", value("victory-points", side("usa")))
      local csa = report("csa", value("victory-points", side("csa")))
      local winner = usa ~= csa and side(usa > csa and "usa" or "csa") or nil
      end_game(winner, string.format("Union %d points, Confederacy %d", usa, csa))
    </then>
  </rule>
</part>
