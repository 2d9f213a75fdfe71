<?xml version="1.0" encoding="UTF-8"?>
<part>
  <value id="battle-modifier" params="who field">0</value>

  <event id="battle-joined" params="defender"/>

  <!-- Fires before losses are taken, while the beaten generals still hold their posts. -->
  <event id="battle-lost" params="loser generals size"/>
  <event id="driven-off" params="who"/>

  <action id="fight" name="Fight the Battle" during="decision" says="{mover} fight(s) the battle[ at {field}]">
    <text>The moving side rolls two dice: its own, then the defender's.</text>
    <effect>
      if not asked then return end
      local field, attacker, defender = game.field, mover, enemy_of(mover)
      local size = chart("battle-size"):lookup(show("SP engaged", strength(field, attacker) + strength(field, defender)))
      local score = {}
      score[attacker] = show("attacker", roll(6) + value("battle-modifier", attacker, field))
      score[defender] = show("defender", roll(6) + value("battle-modifier", defender, field))
      local winner = score[attacker] > score[defender] and attacker or defender
      local loser = enemy_of(winner)
      result("size", size)
      result("winner", winner.id)
      emit("battle-lost", loser, Units.friends(field, loser), size)
      take_losses(field, loser, chart("losses"):lookup(score[winner], size))
      take_losses(field, winner, math.min(chart("losses"):lookup(score[loser], size), strength(field, winner) - 1))
      emit("driven-off", loser)
    </effect>
  </action>

  <action id="retreat" name="Retreat" during="decision" usually="away" says="{mover} retreat(s) to {to}">
    <param id="to" type="space" among="refuges(filter, mover)"/>
    <effect>if asked then fall_back(mover, to) end</effect>
  </action>

  <rule id="battles" cite="B7.1">
    <text>
      All the troops in the space fight. The higher modified roll wins, and the defender wins a tie. Each roll inflicts losses,
      but the winner keeps his last SP. Generals without troops are driven off with no battle.
    </text>
    <then on="battle-joined">
      if strength(game.field, defender) > 0 then
        decide(enemy_of(defender), "fight", { field = game.field })
      else
        emit("driven-off", defender)
      end
    </then>
  </rule>

  <rule id="battle-modifiers" cite="B7.2">
    <text>A side adds the battle rating of the general with the most SP, a bonus for the odds, and one for its own fort.</text>
    <modify value="battle-modifier" op="add" when="#Units.friends(field, who) > 0" why="for generalship">
      field_commander(field, who).battle
    </modify>
    <modify value="battle-modifier" op="add" when="strength(field, who) > strength(field, enemy_of(who))" why="for the odds">
      chart("odds"):lookup("bonus", strength(field, who) / strength(field, enemy_of(who)))
    </modify>
    <modify value="battle-modifier" op="add" when="field.fort == who" why="for the fort">figure("fort-bonus")</modify>
  </rule>

  <rule id="retreating" cite="B7.3">
    <text>
      A beaten attacker goes back the way he came. A defender picks any other neighbouring space free of the enemy, a friendly one
      if he has no SP left, and surrenders if there is none.
    </text>
    <then on="driven-off" when="is_defended(game.field, enemy_of(who))">
      if who == game.side then
        fall_back(who, game.came_from)
      elseif refuges(any, who) then
        decide(who, "retreat", { field = game.field })
      else
        surrender(who)
      end
    </then>
    <require on="retreat withdraw" when="asked" message="{mover} cannot retreat from {game.field} to {to}.">
      is_refuge(mover, to)
    </require>
  </rule>
</part>
