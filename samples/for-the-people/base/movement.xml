<?xml version="1.0" encoding="UTF-8"?>
<part>
  <use kit="marching" version="1" cite="B5.2">
    <set chart="commands" army="army"/>
    <wording rule="marching.once" cite="B5.1"/>
    <wording rule="marching.troops" cite="B5.3"/>
  </use>

  <property of="general" id="role" type="choice" choices="corps cavalry army">
    value("is-cavalry", self, self.army ~= nil, self.carried) and "cavalry" or self.commands_army and "army" or "corps"
  </property>

  <value id="is-cavalry" params="general in_army carried" says="{general} count(s) as cavalry">general.cavalry</value>

  <!-- The kit's own action is logged as lead. -->
  <action id="move" name="Move" during="union-round confederate-round" weight="8"
          says="{general} move(s) to {path} with {sp} SP">
    <text>
      Marches with so many SP, picking them up from the garrison or leaving them to it. To pick up or drop off on the way, log
      the move in several legs.
    </text>
    <param id="general" type="piece" owner="mover" kind="general" among="game.halted and {} or { game.active }"/>
    <param id="sp" type="integer" min="0" among="Marching.likely_points(general)"/>
    <param id="path" type="path" of="general" limit="Marching.left(general, sp)"/>
    <effect>Marching.lead(general, sp, path)</effect>
  </action>

  <rule id="activation" cite="B5.1">
    <text>Only the general activated in this round moves. Meeting the enemy or his fort, or joining an army, ends the move.</text>
    <require on="move join" message="{general} has not been activated in this round.">general == game.active</require>
    <require on="move" when="general == game.active" message="{general}'s move has already ended, in {general.at}.">
      not game.halted
    </require>
    <!-- This spells out Forces.is_defended, so that a step needs no call into Lua. -->
    <require on="move" each="step" when="not first" message="{general} had to stop in {from}.">
      not (Units.holds_enemy(from, mover) or (from.garrison > 0 and from.owner ~= mover) or (from.fort and from.fort ~= mover))
    </require>
  </rule>

  <rule id="allowance" cite="B5.2">
    <text>In one activation a force enters no more spaces than the Commands chart allows.</text>
    <require on="move" message="{Marching.why_too_far(general, sp, path)}">not Marching.why_too_far(general, sp, path)</require>
  </rule>

  <rule id="cavalry" cite="B5.2">
    <text>A cavalry commander who has no army marches as cavalry. A subordinate who marches leaves his army.</text>
    <modify value="marches-as" op="set"
            when="not (general.army and general.commands_army) and value('is-cavalry', general, false, peak)">
      "cavalry"
    </modify>
  </rule>

  <rule id="troops" cite="B5.3">
    <text>
      A general marches with SP that are his own, in the garrison, or spared by the army that he leaves. The Commands chart limits
      them, and an army keeps at least one.
    </text>
    <!-- Every row of the chart allows 1 SP. -->
    <require on="move" when="sp ~= general.sp or sp > 1" message="{Marching.why_not_with(general, sp)}">
      not Marching.why_not_with(general, sp)
    </require>
  </rule>

  <rule id="escort" cite="B5.4">
    <text>A general with no SP keeps to friendly spaces.</text>
    <require on="move" each="step" message="{general} has no SP with which to enter {to}.">sp > 0 or to.owner == mover</require>
  </rule>
</part>
