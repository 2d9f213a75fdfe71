<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property of="side" id="cp" type="integer"/>
  <property of="side" id="difference" type="integer" reset="turn"/>
  <property of="side" id="points" type="integer"/>
  <property of="side" id="victories" type="integer"/>

  <!-- The activation in progress. A force that is free has neither moved nor built yet. -->
  <property of="game" id="active" type="piece" reset="phase"/>
  <property of="game" id="orders" type="choice" choices="finished free marching build-only failed" reset="phase"/>
  <property of="game" id="spent" type="integer" reset="phase"/>
  <property of="game" id="came_from" type="space" reset="phase"/>
  <property of="game" id="check_margin" type="integer" reset="phase"/>
  <property of="game" id="beat_token" type="boolean" reset="phase"/>

  <value id="activation-cost" params="unit">
    is_leader(unit) and any(column_of(unit, 0), has_troops) and unit.initiative or 1
  </value>

  <action id="roll-difference" name="Roll the die difference" during="decision">
    <text>Rolls a Union die, then a Confederate one. The higher side gains the difference as extra points for the turn.</text>
    <effect>
      local difference = roll(6) - roll(6)
      side(difference > 0 and "usa" or "csa").difference = math.abs(difference)
    </effect>
  </action>

  <action id="activate" name="Activate" during="usa-pulse csa-pulse" weight="0.7">
    <text>Starts a force's activation and ends the one before. It is paid in CP, or with pay=difference.</text>
    <param id="unit" type="piece" owner="mover" kind="leader infantry token"
           among="filter(pieces { side = mover }, can_be_activated)"/>
    <param id="pay" type="choice" optional="true" choices="cp difference"/>
    <effect>
      pay_points(mover, value("activation-cost", unit), pay)
      start_activation(unit)
    </effect>
  </action>

  <rule id="command-points" cite="B1.1">
    <text>Each turn brings fresh CP, more reinforcements and a die difference roll. CP are not saved.</text>
    <then on="phase-start" during="command">
      for _, who in ipairs(sides()) do
        who.cp = chart("calendar"):lookup(game.turn, who.id .. "-cp")
        who.reinforcements = who.reinforcements + chart("calendar"):lookup(game.turn, who.id .. "-sp")
      end
      decide(side("usa"), "roll-difference")
    </then>
  </rule>

  <rule id="activation" cite="B1.2">
    <text>
      A leader with troops, his own or attached, costs his initiative to activate. A lone leader, leaderless SP, Indians or
      Rangers cost 1.
    </text>
    <require on="activate" message="{unit} cannot move.">can_be_activated(unit)</require>
    <require on="activate"
             message="{unit} costs {value('activation-cost', unit)} to activate, and {points_left(mover, pay)} is left.">
      points_left(mover, pay) >= value("activation-cost", unit)
    </require>
  </rule>

  <rule id="active-force" cite="B1.3" covers="CAV-26 CAV-28">
    <text>Only the active force moves, fights and works, and only while its orders allow.</text>
    <require on="move attack convert repair burn-depot pick-up drop-off" when="not asked" message="{unit} {why_idle(unit)}.">
      is_under_way(unit)
    </require>
  </rule>

  <rule id="victory" cite="B9">
    <text>
      After the last turn the Union counts a point for each city that it holds and each battle that it has won, less one for
      each that it has lost. A battle counts if both sides have troops in it. The Union wins if it has what the scenario asks.
    </text>
    <then on="battle-won">victor.victories = victor.victories + 1</then>
    <then on="turn-end" when="game.turn == game.last_turn">
      local points = #cities(side("usa")) + side("usa").points + side("usa").victories - side("csa").victories
      end_game(side(points >= game.points_to_win and "usa" or "csa"),
               "The Union has " .. points .. " points, and needed " .. game.points_to_win .. ".")
    </then>
  </rule>
</part>
