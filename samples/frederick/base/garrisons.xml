<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- The place's two garrison counters, once they have been needed. -->
  <property of="space" id="garrison" type="piece" hidden="true"/>
  <property of="space" id="intrinsic" type="piece" hidden="true"/>
  <property of="garrison" id="left_this_turn" type="integer" reset="turn" hidden="true"/>

  <!-- Whatever moves SP from one piece to another emits this, so that they shed nothing on the way. -->
  <event id="sp-passed" params="giver receiver"/>

  <action id="garrison" name="Leave a Garrison"
          during="coalition-muster prussia-muster prussia-move prussia-combat coalition-move coalition-combat decision" by="any"
          weight="0.1" usually="never" says="{leader} leave(s) a garrison of {sp} SP">
    <text>Moves SP from a leader to the formal garrison of his hex.</text>
    <param id="leader" type="piece" owner="mover" kind="leader"/>
    <param id="sp" type="integer" min="1" max="99" among="{ 1, 2 }"/>
    <effect>
      local left = math.min(sp, leader.sp - 1)
      leader.sp = leader.sp - left
      -- SP that were wrongly left in an enemy place must not swell the enemy's counter.
      if left > 0 and Units.is_on_map(leader) and leader.at.held_by ~= enemy_of(mover) then
        local garrison = station(leader.at, mover, "garrison", left)
        garrison.left_this_turn = garrison.left_this_turn + left
        emit("sp-passed", leader, garrison)
        emit("garrisoned", leader)
      end
    </effect>
  </action>

  <action id="take-up" name="Take Up SP" during="prussia-move coalition-move" weight="0.3"
          says="{leader} take(s) up {sp} SP from {source}">
    <text>Moves SP to a leader from the formal garrison of his hex.</text>
    <param id="leader" type="piece" owner="mover" kind="leader"/>
    <param id="source" type="piece" owner="mover" kind="leader garrison" among="filter(companions(leader), Units.is_unit)"/>
    <param id="sp" type="integer" min="1" max="99" among="range(1, math.min(source.sp, 3))"/>
    <effect>
      local taken = math.min(sp, source.sp)
      leader.sp, source.sp = leader.sp + taken, source.sp - taken
      emit("sp-passed", source, leader)
      if source.sp == 0 then source:remove() end
    </effect>
  </action>

  <rule id="garrison-place" cite="B5.1" covers="FRE-40">
    <text>A leader may leave a garrison in any friendly place, keeping at least 1 SP.</text>
    <require on="garrison" message="{leader.at} is no place that {mover} holds.">leader.at.held_by == mover</require>
    <require on="garrison" message="{leader} has {leader.sp} SP, and cannot leave {sp}.">leader.sp > sp</require>
  </rule>

  <rule id="garrison-timing" cite="B5.2">
    <text>A side forms garrisons only in its own movement phase.</text>
    <require on="garrison enter-fort" message="{mover} forms garrisons only in its own movement phase.">
      game.phase == mover.id .. "-move"
    </require>
  </rule>

  <rule id="taking-up" cite="B5.3">
    <text>A leader may take SP from the formal garrison of his hex. An intrinsic garrison never leaves its place.</text>
    <require on="take-up" message="{source} is not in {leader.at}.">source.at == leader.at</require>
    <require on="take-up" when="not is_leader(source)" message="{source} never leaves its place.">not source.intrinsic</require>
    <require on="take-up" message="{source} has {source.sp} SP, not {sp}.">source.sp >= sp</require>
  </rule>

  <rule id="no-transfers" cite="House: command" covers="FRE-09">
    <text>Leaders do not pass SP to one another, either directly or through a garrison within one turn.</text>
    <require on="take-up" message="{source} cannot pass SP to {leader}.">not is_leader(source)</require>
    <require on="take-up" when="not is_leader(source) and source.left_this_turn > 0"
             message="{source.left_this_turn} of the {source.sp} SP in {source} were left this turn, and must stay.">
      source.sp - source.left_this_turn >= sp
    </require>
  </rule>

  <rule id="garrisons-do-not-attack" cite="B5.4">
    <text>Garrisons, and leaders inside a fort, do not attack.</text>
    <require on="attack" each="unit in force_of(leader, with)" message="{unit} is in garrison, and cannot attack.">
      is_leader(unit) and not unit.inside
    </require>
  </rule>

  <rule id="passed-sp" cite="B5.5">
    <text>A leader or garrison that receives SP which are demoralized, or have attacked in this phase, counts as such too.</text>
    <then on="sp-passed" when="giver.demoralized">receiver.demoralized = true</then>
    <then on="sp-passed" when="giver.attacked">receiver.attacked = true</then>
  </rule>
</part>
