<?xml version="1.0" encoding="UTF-8"?>
<part>
  <use kit="victory" version="1" cite="B8.3"/>

  <value id="victory-points" params="army">0</value>

  <rule id="objectives" cite="B8.1">
    <text>An objective scores for the side whose unit last entered it.</text>
    <then on="piece-moved" when="Units.is_unit(unit) and to.points > 0">to.holder = unit.side</then>
    <modify value="victory-points" op="add">
      sum(spaces(), function(hex) return hex.holder == army and hex.points or 0 end)
    </modify>
  </rule>

  <rule id="casualty-points" cite="B8.2">
    <text>A side scores for the men that the enemy has lost.</text>
    <modify value="victory-points" op="add">Units.opponent(army).men_lost // figure("men-per-point")</modify>
  </rule>

  <rule id="victory" cite="B8.3">
    <text>Victory points are counted as the last turn ends.</text>
    <then on="turn-end" each="army in sides()" when="game.turn == game.last_turn">
      army.points = result(army.id, value("victory-points", army))
    </then>
  </rule>
</part>
