<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property of="side" id="points" type="integer"/>
  <property of="side" id="victories" type="integer"/>

  <!-- What the active force has done so far. -->
  <property of="game" id="has_marched" type="boolean" reset="phase" hidden="true"/>
  <property of="game" id="spent" type="integer" reset="phase"/>
  <property of="game" id="check_margin" type="integer" reset="phase" hidden="true"/>
  <property of="game" id="beat_token" type="boolean" reset="phase" hidden="true"/>

  <use kit="activation" version="1" cite="B1.2">
    <set phases="usa-pulse csa-pulse" income-phases="command" difference="usa" again="true"/>
    <income id="usa" cite="B1.1" side="usa" chart="calendar" column="usa-cp"/>
    <income id="csa" cite="B1.1" side="csa" chart="calendar" column="csa-cp"/>
    <eligible id="forces"><where kind="leader infantry"/></eligible>
    <eligible id="irregulars"><where has="sort=civilized,indians,rangers"/></eligible>
    <wording rule="activation.points" cite="B1.1">Each turn brings fresh CP. CP are not saved.</wording>
    <wording rule="activation.difference" cite="B1.1"/>
    <wording rule="activation.activate">
      One force is active at a time. It is paid for in CP, or with pay=difference in points of the die difference.
    </wording>
    <wording rule="activation.active" cite="B1.3">Only the active leader picks up and drops off SP.</wording>
  </use>

  <rule id="activation" cite="B1.2">
    <text>
      A leader with troops, his own or attached, costs his initiative to activate. A lone leader, leaderless SP, Indians or
      Rangers cost 1.
    </text>
    <modify value="activation-cost" op="set" when="is_leader(unit) and has_column(unit)">unit.initiative</modify>
    <then on="activated">
      game.spent, game.has_marched, game.came_from = 0, false, nil
      game.check_margin, game.beat_token, game.retreated = 0, false, {}
    </then>
  </rule>

  <rule id="active-force" cite="B1.3" covers="CAV-26 CAV-28">
    <text>Only the active force moves and fights, and only while its orders allow.</text>
    <require on="move attack" when="not asked" message="{unit} {value('why-idle', unit)}.">Activation.may_act(unit)</require>
  </rule>

  <rule id="victory" cite="B9">
    <text>
      After the last turn the Union counts a point for each city that it holds and each battle that it has won, less one for
      each that it has lost. A battle counts if both sides have troops in it. The Union wins if it has what the scenario asks.
    </text>
    <then on="battle-lost" when="any(USA.combatants, has_troops) and any(CSA.combatants, has_troops)">
      enemy_of(loser).victories = enemy_of(loser).victories + 1
    </then>
    <then on="turn-end" when="game.turn == game.last_turn">
      local points = count(spaces(), function(hex) return hex.owner == USA end)
      points = points + USA.points + USA.victories - CSA.victories
      end_game(points >= game.points_to_win and USA or CSA,
               "The Union has " .. points .. " points, and needed " .. game.points_to_win .. ".")
    </then>
  </rule>
</part>
