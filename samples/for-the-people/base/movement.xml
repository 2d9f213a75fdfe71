<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- The spaces that the active general has entered, and whether something has ended his move. -->
  <property of="game" id="steps" type="integer" reset="phase" hidden="true"/>
  <property of="game" id="halted" type="boolean" reset="phase" hidden="true"/>

  <!-- The most SP that he led in his latest move outside an army. -->
  <property of="general" id="carried" type="integer" hidden="true"/>

  <property of="general" id="role" type="choice" choices="corps cavalry army">
    is_cavalry(self) and "cavalry" or is_commander(self) and "army" or "corps"
  </property>

  <value id="is-cavalry" params="general in_army carried" says="{general} count(s) as cavalry">general.cavalry</value>

  <value id="allowance" params="general sp" says="the allowance of {general} with {sp} SP is {value}">
    chart("commands"):lookup(marching_as(general, sp), "spaces")
  </value>

  <!-- A variant that closes a connection says so here too, so that nobody is offered a reaction or retreat along it. -->
  <value id="is-open" params="who from to" says="the way from {from} to {to} is open to {who}">true</value>

  <action id="move" name="Move" during="union-round confederate-round" weight="8"
          says="{general} move(s) to {path} with {sp} SP">
    <text>
      Marches with so many SP, picking them up from the garrison or leaving them to it. To pick up or drop off on the way, log
      the move in several legs.
    </text>
    <param id="general" type="piece" owner="mover" kind="general" among="game.halted and {} or { game.active }"/>
    <param id="sp" type="integer" min="0" among="{ 1, general.sp, math.min(sp_at_hand(general), command_limit(general, 2)) }"/>
    <param id="path" type="path" of="general" limit="value('allowance', general, sp) - game.steps"/>
    <effect>
      local is_army = result("as", marching_as(general, sp)) == "army"
      if not is_army then general.carried = peak_sp(general, sp) end
      muster(general, sp)
      walk(is_army and force_of(general) or general, path)
    </effect>
  </action>

  <rule id="activation" cite="B5.1">
    <text>Only the general activated in this round moves. Meeting the enemy or his fort, or joining an army, ends the move.</text>
    <require on="move join" message="{general} has not been activated in this round.">general == game.active</require>
    <require on="move join" when="general == game.active" message="{general}'s move has already ended, in {general.at}.">
      not game.halted
    </require>
    <!-- These two spell out is_defended, so that a step needs no call into Lua. -->
    <require on="move" each="step" when="not first" message="{general} had to stop in {from}.">
      not (Units.holds_enemy(from, mover) or (from.garrison > 0 and from.owner ~= mover) or (from.fort and from.fort ~= mover))
    </require>
    <then on="step"
          when="Units.holds_enemy(to, unit.side) or (to.garrison > 0 and to.owner ~= unit.side) or (to.fort and to.fort ~= unit.side)">
      game.halted = true
      halt(unit)
    </then>
  </rule>

  <rule id="allowance" cite="B5.2">
    <text>In one activation a force enters no more spaces than the Commands chart allows.</text>
    <require on="move" message="{general} enters {game.steps + #path} spaces, and may enter {value('allowance', general, sp)}.">
      value("allowance", general, sp) >= game.steps + #path
    </require>
    <then on="step">game.steps = game.steps + 1</then>
  </rule>

  <rule id="troops" cite="B5.3">
    <text>
      A general marches with SP that are his own, in the garrison, or spared by the army that he leaves. The Commands chart limits
      them, and an army keeps at least one.
    </text>
    <require on="move" when="sp > general.sp" message="{general} marches with {sp} SP, but has {sp_at_hand(general)} at hand.">
      sp_at_hand(general) >= sp
    </require>
    <!-- Every row of the chart allows 1 SP. -->
    <require on="move" when="sp > 1"
             message="{general} takes {sp} SP; as {marching_as(general, sp)} the most is {command_limit(general, sp)}.">
      command_limit(general, sp) >= sp
    </require>
    <require on="move" when="1 > sp" message="The {general.army} cannot march with no SP.">not is_commander(general)</require>
  </rule>

  <rule id="escort" cite="B5.4">
    <text>A general with no SP keeps to friendly spaces.</text>
    <require on="move" each="step" message="{general} has no SP with which to enter {to}.">sp > 0 or to.owner == mover</require>
  </rule>
</part>
