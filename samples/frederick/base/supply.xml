<?xml version="1.0" encoding="UTF-8"?>
<part>
  <script file="scripts/supply.lua"/>

  <property of="side" id="supply_stock" type="integer" reset="phase"/>
  <property of="leader" id="supply_points" type="integer"/>

  <!-- Settled as a battle starts, and kept to its end. -->
  <property of="side" id="has_battle_supply" type="boolean" reset="phase"/>

  <value id="supplied" params="leader" says="{leader} (is|are) supplied">false</value>

  <!-- In hexes. With 0 a place supplies only its own hex, and with -1 nobody. -->
  <value id="depot-range" params="depot">SUPPLY_RANGE</value>
  <value id="battle-supply" params="who hex" says="{who} (has|have) battle supply at {hex}">false</value>

  <!-- Splits an unsupplied stack into the forces that suffer attrition separately. -->
  <value id="attrition-forces" params="stack">map(stack, function(leader) return { leader } end)</value>
  <value id="attrition-loss" params="force">figure("attrition")</value>

  <!-- The lowest die on which a force loses 1 SP. With 0 it does not roll, and takes its attrition-loss. -->
  <value id="attrition-die" params="force">0</value>

  <action id="roll-supply" name="Roll for Supply Points" during="decision" says="{mover} roll(s) for supply points">
    <!-- A log may claim: points. -->
    <effect>
      mover.supply_stock = chart("muster"):lookup(roll(6), "supply-points")
      result("points", mover.supply_stock)
    </effect>
  </action>

  <action id="draw-supply" name="Draw Supply Points" during="coalition-muster prussia-muster" weight="2"
          says="{leader} draw(s) supply: {points}">
    <text>Gives a leader some of this turn's supply points.</text>
    <param id="leader" type="piece" owner="mover" kind="leader"/>
    <param id="points" type="integer" min="1" max="99" among="range(1, mover.supply_stock)"/>
    <effect>
      leader.supply_points = leader.supply_points + points
      mover.supply_stock = math.max(0, mover.supply_stock - points)
    </effect>
  </action>

  <action id="attrition" name="Roll for Attrition" during="decision" usually="always" says="{leader} roll(s) for attrition">
    <text>Rolls for a small unsupplied force; name its senior leader.</text>
    <!-- A log may claim: loss. -->
    <param id="leader" type="piece" owner="mover" kind="leader"/>
    <effect>
      local die = roll(6)
      if not asked then return end
      local loss = die >= value("attrition-die", asked.force) and 1 or 0
      result("loss", loss)
      take_losses(asked.force, loss)
    </effect>
  </action>

  <rule id="depots" cite="B9.1" covers="FRE-76">
    <text>A leader is in supply within range of a depot, which is a place that his side holds.</text>
    <modify value="supplied" op="set" when="has_depot(leader.at, leader.side)">true</modify>
  </rule>

  <rule id="home-depots" cite="B9.2">
    <text>Only a home place serves as a depot.</text>
    <modify value="depot-range" op="at-most" when="depot.home ~= depot.held_by">-1</modify>
  </rule>

  <rule id="blockaded-depots" cite="B9.3">
    <text>A depot with an enemy army in its hex supplies nobody.</text>
    <modify value="depot-range" op="at-most" when="has_army(depot, enemy_of(depot.held_by))">-1</modify>
  </rule>

  <rule id="attrition" cite="B9.4">
    <text>Unsupplied leaders lose SP in the supply phase.</text>
    <then on="phase-start" during="supply" each="stack in unsupplied_stacks()">
      for _, force in ipairs(value("attrition-forces", stack)) do
        if value("attrition-die", force) > 0 then
          decide(force[1].side, "attrition", { leader = commander(force), force = force })
        else
          take_losses(force, value("attrition-loss", force))
        end
      end
    </then>
  </rule>

  <rule id="battle-supply" cite="B9.5">
    <text>A side that has battle supply when a battle starts moves each battle roll in its own favour.</text>
    <then on="battle-start" each="who in sides()">who.has_battle_supply = value("battle-supply", who, hex)</then>
    <modify value="battle-modifier" op="add" when="game.attacker.has_battle_supply">figure("battle-supply")</modify>
    <modify value="battle-modifier" op="add" when="defender().has_battle_supply">-figure("battle-supply")</modify>
  </rule>

  <rule id="supply-roll" cite="B9.6">
    <text>Each side rolls for supply points once a turn.</text>
    <then on="phase-start" during="coalition-muster prussia-muster">decide(game.side, "roll-supply")</then>
  </rule>

  <rule id="drawing-supply" cite="B9.7">
    <text>Supply points are given out at once or lost, and a leader carries only a few.</text>
    <require on="draw-supply" message="{leader} draws {points} supply points, and {mover} has {mover.supply_stock}.">
      mover.supply_stock >= points
    </require>
    <ensure on="draw-supply"
            message="{leader} would carry {leader.supply_points} supply points; the limit is {figure('supply-points-carried')}.">
      figure("supply-points-carried") >= leader.supply_points
    </ensure>
  </rule>

  <!-- This follows attrition and battle-supply, so that a point does its work before it is spent. -->
  <rule id="supply-points" cite="B9.8">
    <text>
      A leader's supply points supply his side in his hex, and give it battle supply. One is spent in each battle, and one in
      each supply phase out of range of a depot.
    </text>
    <modify value="supplied" op="set" when="quartermaster(leader.at, leader.side)">true</modify>
    <modify value="battle-supply" op="set" when="quartermaster(hex, who)">true</modify>
    <then on="battle-start" each="who in sides()" when="quartermaster(hex, who)">
      local leader = quartermaster(hex, who)
      leader.supply_points = leader.supply_points - 1
    </then>
    <then on="phase-start" during="supply">
      local paying = filter(pieces { kind = "leader" }, function(leader)
        return Units.is_on_map(leader) and leader == quartermaster(leader.at, leader.side) and not has_depot(leader.at, leader.side)
      end)
      for _, leader in ipairs(paying) do leader.supply_points = leader.supply_points - 1 end
    </then>
  </rule>
</part>
