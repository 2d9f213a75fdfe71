<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property of="side" id="battle_points" type="integer"/>
  <property of="side" id="points" type="integer">victory_points(self)</property>

  <!-- Troops have come, gone or died. The built-in piece-moved would fire while a stack is only half moved. -->
  <event id="hex-changed" params="hex"/>

  <rule id="capture" cite="B1.1">
    <text>An army takes an enemy place in which no enemy troops remain, even in passing.</text>
    <then on="hex-changed" when="hex.owner and has_army(hex, enemy_of(hex.owner)) and #troops_at(hex, hex.owner) == 0">
      hex.owner = enemy_of(hex.owner)
    </then>
  </rule>

  <rule id="home-places" cite="B1.2">
    <text>A side's home places are those that it held when the game began or, in a later year, when that year began.</text>
    <then on="game-start" each="hex in places()">hex.home, hex.first_owner = hex.owner, hex.owner</then>
    <then on="turn-end" when="chart('calendar'):lookup(game.turn + 1, 'year') > chart('calendar'):lookup(game.turn, 'year')">
      for _, hex in ipairs(places()) do hex.home = hex.owner end
    </then>
  </rule>

  <rule id="battle-points" cite="B1.3">
    <text>A side scores for each battle in which the enemy is demoralized, and for the enemy places that it holds.</text>
    <then on="routed">
      local victor = enemy_of(who)
      victor.battle_points = victor.battle_points + figure("battle-points")
    </then>
  </rule>

  <rule id="victory" cite="B1.4">
    <text>
      A side that ends a turn holding the enemy's heartland (Berlin and Magdeburg, or Prague and Olmütz) wins at once.
      Otherwise Prussia wins after the last turn, unless the Coalition has more points.
    </text>
    <then on="turn-end" each="who in sides()" when="not game.over and holds_enemy_heartland(who)">
      end_game(who, who .. " holds the enemy's heartland.")
    </then>
    <then on="turn-end" when="not game.over and game.turn == game.last_turn">
      local prussia, coalition = side("prussia"), side("coalition")
      local winner = coalition.points > prussia.points and coalition or prussia
      end_game(winner, "Points: Prussia " .. prussia.points .. ", the Coalition " .. coalition.points .. ".")
    </then>
  </rule>
</part>
