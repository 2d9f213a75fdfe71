<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property of="side" id="reinforcements" type="integer"/>

  <action id="enter" name="Enter a leader" during="usa-pulse csa-pulse" weight="0.4">
    <param id="unit" type="piece" owner="mover" kind="leader" in-play="false"
           among="filter(pieces { side = mover, kind = 'leader', in_play = false }, is_due)"/>
    <param id="to" type="space" among="open_cities(mover)"/>
    <effect>
      unit.due = 0
      unit:move_to(to)
    </effect>
  </action>

  <action id="reinforce" name="Enter 1 SP" during="usa-pulse csa-pulse" weight="0.2">
    <param id="to" type="space" among="mover.reinforcements > 0 and open_cities(mover) or {}"/>
    <effect>add_infantry(to, mover, 1)</effect>
  </action>

  <action id="launch" name="Enter 1 naval SP" during="usa-pulse csa-pulse" weight="0.05">
    <param id="to" type="space" among="mover.reinforcements > 0 and open_cities(mover) or {}"/>
    <effect>create("ship", { side = mover, at = to, sort = "gunboat", name = "Gunboat" })</effect>
  </action>

  <rule id="entry" cite="B2.1">
    <text>Leaders and SP enter in a friendly city that holds no enemy force.</text>
    <require on="enter reinforce launch" message="{to} is not a friendly city free of enemy forces.">
      to.owner == mover and not holds_enemy_force(to, mover)
    </require>
  </rule>

  <rule id="leader-pool" cite="B2.2" covers="CAV-92 CAV-103">
    <text>A leader enters, at no cost, on or after the turn on which he is due.</text>
    <require on="enter" message="{unit} is {unit.due > 0 and 'not due until turn ' .. unit.due or 'not waiting to enter'}.">
      is_due(unit)
    </require>
  </rule>

  <rule id="entry-theater" cite="B2.3, Cav 13" covers="CAV-101">
    <text>A leader whose counter names a theater enters there.</text>
    <require on="enter" when="unit.theater ~= 'any'" message="{unit} enters in the {unit.theater} theater, not at {to}.">
      to:in_region(unit.theater)
    </require>
  </rule>

  <rule id="reinforcements" cite="B2.4">
    <text>Each waiting SP costs a point to enter: a die difference point while there is one, and then a CP.</text>
    <require on="reinforce launch"
             message="{mover} has {mover.reinforcements} SP waiting, and {mover.cp + mover.difference} points to pay with.">
      mover.reinforcements > 0 and mover.cp + mover.difference > 0
    </require>
    <then on="reinforce launch">
      mover.reinforcements = math.max(0, mover.reinforcements - 1)
      pay_points(mover, 1, mover.difference > 0 and "difference" or "cp")
    </then>
  </rule>

  <rule id="union-navy" cite="B2.5">
    <text>Only the Union may take a reinforcement as a naval SP, in a port.</text>
    <require on="launch">mover.id == "usa" and to.port</require>
  </rule>
</part>
