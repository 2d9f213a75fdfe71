<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property of="side" id="victories" type="integer"/>

  <rule id="victories" cite="Invented">
    <text>Each battle won counts toward the score.</text>
    <then on="defeat">enemy_of(loser).victories = enemy_of(loser).victories + 1</then>
  </rule>

  <rule id="collapse" cite="Invented">
    <text>A nation whose stability falls to 0 sues for peace.</text>
    <then on="instability sway decree" each="who in belligerents()" when="who.stability &lt;= 0 and not game.over">
      end_game(enemy_of(who), who .. " has sued for peace.")
    </then>
  </rule>

  <rule id="final-score" cite="Invented">
    <text>
      After the last turn the higher score wins: stability, and points for enemy capitals, battles won and ports blockaded.
      The Confederacy wins a tie by surviving.
    </text>
    <then on="turn-end" when="game.turn == game.last_turn">
      local north, south = score(side("north")), score(side("south"))
      local winner = side(north > south and "north" or "south")
      end_game(winner, "The Union has " .. north .. " points, the Confederacy " .. south .. ".")
    </then>
  </rule>
</part>
