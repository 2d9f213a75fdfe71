<?xml version="1.0" encoding="UTF-8"?>
<part>
  <script file="scripts/movement.lua"/>

  <!-- A roll uses up the march or forced march even if the force then stays put. -->
  <property of="leader" id="marched" type="boolean" reset="phase"/>
  <property of="leader" id="force_marched" type="boolean" reset="phase"/>

  <!-- The phase in which he last really moved this turn. -->
  <property of="leader" id="moved_in" type="text" reset="turn" hidden="true"/>

  <!-- He has passed, or failed, the roll to leave an enemy army. -->
  <property of="leader" id="may_leave" name="May leave the enemy" type="boolean" reset="phase"/>
  <property of="leader" id="pinned" type="boolean" reset="phase"/>

  <!-- The column of the March Table. -->
  <value id="pace" params="force sort" says="the pace is {value}">sort</value>
  <value id="march-modifier" params="force pace" says="the modifier of {force} is {value}">0</value>
  <value id="step-cost" params="from to" says="the step into {to} costs {value}">terrain_effect(to, "mp")</value>

  <!-- Decides who is offered a reaction, so that no mail is spent on one that could not be made. -->
  <value id="may-react" params="leader">true</value>

  <!-- In this order after every move: the mover's own business, the gates of a fort, then the enemy's reaction. -->
  <event id="marched" params="force pace"/>
  <event id="arrived" params="force hex"/>
  <event id="sighted" params="who hex"/>

  <action id="march" name="March" during="prussia-move coalition-move" weight="4" says="{leader} roll(s) to march[ with {with}]">
    <text>Rolls for the movement points of a leader and the leaders and wagons that go with him.</text>
    <!-- A log may claim: roll, mp. -->
    <param id="leader" type="piece" owner="mover" kind="leader"/>
    <param id="with" type="pieces" optional="true" owner="mover" kind="leader wagon" among="companions(leader)"/>
    <effect>roll_for_march(leader, with, "march")</effect>
  </action>

  <action id="force-march" name="Forced March" during="prussia-move coalition-move" weight="0.4"
          says="{leader} roll(s) for a forced march[ with {with}]">
    <text>Rolls for a second, harder march.</text>
    <!-- A log may claim: roll, mp. -->
    <param id="leader" type="piece" owner="mover" kind="leader"/>
    <param id="with" type="pieces" optional="true" owner="mover" kind="leader wagon" among="companions(leader)"/>
    <effect>roll_for_march(leader, with, "forced")</effect>
  </action>

  <action id="react" name="React" during="decision" usually="never" says="{leader} react(s)[ with {with}]">
    <text>Rolls for a move in answer to an enemy's.</text>
    <!-- A log may claim: roll, mp. -->
    <param id="leader" type="piece" owner="mover" kind="leader" among="asked and able_to_react(mover, asked.hex) or {}"/>
    <param id="with" type="pieces" optional="true" owner="mover" kind="leader wagon" among="companions(leader)"/>
    <effect>roll_for_march(leader, with, "reaction")</effect>
  </action>

  <action id="move" name="Move" during="decision" weight="3" usually="ask" says="{leader} move(s) to {path}[, leaving {leave}]">
    <text>Moves the force that has just rolled, less any wagons that it leaves. Name any of its leaders.</text>
    <param id="leader" type="piece" owner="mover" kind="leader" among="asked and { asked.force[1] } or {}"/>
    <param id="path" type="path" of="leader" cost="value('step-cost', from, to)" limit="asked and asked.mp or 0"/>
    <param id="leave" type="pieces" optional="true" owner="mover" kind="wagon" among="asked and asked.wagons or {}"/>
    <effect>
      local rolled = asked
      if not (rolled and contains(rolled.force, leader)) then rolled = { force = {}, wagons = {}, pace = "march" } end
      local force = force_of(leader, rolled.force)
      for _, unit in ipairs(force) do unit.moved_in = game.phase end
      walk(joined(force, wargame.without(rolled.wagons, leave)), path)
      later("marched", force, rolled.pace)
      later("arrived", force, path[#path])
      if mover == game.side then later("sighted", mover, path[#path]) end
    </effect>
  </action>

  <action id="disengage" name="Disengage" during="prussia-move coalition-move decision" usually="never"
          says="{leader} tr(ies|y) to disengage[ with {with}]">
    <text>The initiative roll to leave an enemy army's hex.</text>
    <!-- A log may claim: outcome (passed or failed). -->
    <param id="leader" type="piece" owner="mover" kind="leader"
           among="filter(pieces { side = mover, kind = 'leader' }, faces_enemy)"/>
    <param id="with" type="pieces" optional="true" owner="mover" kind="leader" among="leaders_in(companions(leader))"/>
    <effect>
      local force = force_of(leader, with)
      local passed = show("initiative", commander(force).initiative) >= roll(6)
      result("outcome", passed and "passed" or "failed")
      for _, unit in ipairs(force) do unit.may_leave, unit.pinned = passed, not passed end
      if passed and asked then offer(mover, "react", { hex = asked.hex }) end
    </effect>
  </action>

  <action id="stragglers" name="Roll for Stragglers" during="decision" says="{mover} roll(s) for stragglers">
    <text>The attrition roll after a forced march.</text>
    <!-- A log may claim: loss. -->
    <effect>
      local loss = chart("stragglers"):lookup(roll(6))
      result("loss", loss)
      if asked then take_losses(asked.force, loss) end
    </effect>
  </action>

  <rule id="one-force" cite="B4.1">
    <text>Troops that act together stand in one hex, on the map.</text>
    <require on="march force-march react disengage attack" each="unit in with" when="Units.is_unit(unit)"
             message="{unit} is in {unit.at}, and {leader} is in {leader.at}.">
      unit.at == leader.at
    </require>
    <require on="march force-march disengage attack replace draw-supply" message="{leader} is not on the map.">
      Units.is_on_map(leader)
    </require>
  </rule>

  <rule id="one-march" cite="B4.2" covers="FRE-16">
    <text>In his movement phase a leader rolls for one march and one forced march, in either order.</text>
    <require on="march" each="unit in force_of(leader, with)" message="{unit} has already rolled for his march.">
      not unit.marched
    </require>
    <require on="force-march" each="unit in force_of(leader, with)" message="{unit} has already rolled for a forced march.">
      not unit.force_marched
    </require>
  </rule>

  <rule id="march-initiative" cite="B4.3">
    <text>The initiative of a force's commander, its senior leader, modifies its roll on the March Table.</text>
    <modify value="march-modifier" op="add">initiative_modifier(force)</modify>
  </rule>

  <rule id="forced-march" cite="B4.4" covers="FRE-88">
    <text>Only a commander with enough initiative makes a forced march. If the force moves, it rolls for stragglers.</text>
    <require on="force-march"
             message="{commander(force_of(leader, with))} needs an initiative of {figure('forced-march-initiative')}.">
      commander(force_of(leader, with)).initiative >= figure("forced-march-initiative")
    </require>
    <then on="marched" when="pace == 'forced'">decide(force[1].side, "stragglers", { force = force })</then>
  </rule>

  <rule id="allowance" cite="B4.5">
    <text>The force that rolled is the one that moves, and it spends no more movement points than it rolled.</text>
    <require on="move" when="asked" message="The roll was for {asked.force}, not {leader}.">
      contains(asked.force, leader)
    </require>
    <require on="move" when="asked" message="The path costs {path.cost} MP, and the roll gave {asked.mp}.">
      asked.mp >= path.cost
    </require>
  </rule>

  <rule id="roads-and-rivers" cite="B4.6">
    <text>A step along a road costs the same in any terrain. Crossing a river without a bridge costs extra.</text>
    <modify value="step-cost" op="set" when="from:has_edge(to, 'road')">figure("road-mp")</modify>
    <modify value="step-cost" op="add" when="is_ford(from, to)">figure("ford-mp")</modify>
  </rule>

  <rule id="sea" cite="B4.7">
    <text>No force enters the sea.</text>
    <require on="move" each="step" message="{to} is all sea.">to.terrain ~= "sea"</require>
  </rule>

  <rule id="meeting-the-enemy" cite="B4.8">
    <text>A force stops in the hex of an enemy army. It may pass a garrison, and takes what lies undefended on its way.</text>
    <require on="move" each="step" message="{leader} had to stop in {from}, before {army_at(from, enemy_of(mover))}.">
      first or not has_army(from, enemy_of(mover))
    </require>
    <!-- Leaving a hex changes nothing there unless the enemy stays behind. -->
    <then on="step" when="Units.holds_enemy(from, unit.side)">emit("hex-changed", from)</then>
    <then on="step">emit("hex-changed", to)</then>
  </rule>

  <rule id="leaving-the-enemy" cite="7.4">
    <text>To leave an enemy army's hex, a force first rolls its commander's initiative or less. That serves for one move.</text>
    <require on="march force-march react" each="unit in force_of(leader, with)"
             when="faces_enemy(unit) and Units.is_on_map(unit)"
             message="{unit} has not passed the initiative roll to leave {army_at(unit.at, enemy_of(mover))}.">
      unit.may_leave
    </require>
    <require on="disengage" message="There is no enemy army in {leader.at}.">faces_enemy(leader)</require>
  </rule>

  <rule id="failing-to-leave" cite="7.4">
    <text>A leader who fails that roll does not move for the rest of the phase.</text>
    <require on="disengage march force-march react" each="unit in force_of(leader, with)"
             message="{unit} has failed to leave the enemy in this phase.">
      not unit.pinned
    </require>
    <modify value="may-react" op="set" when="leader.pinned">false</modify>
  </rule>

  <rule id="reaction" cite="B4.9" covers="FRE-29">
    <text>When a march or forced march ends in or near its hex, one enemy force that is not inside a fort may react.</text>
    <then on="sighted" when="has_army(hex, who)">
      local able = able_to_react(enemy_of(who), hex)
      for _, leader in ipairs(able) do leader.may_leave = false end
      if #able > 0 then offer(enemy_of(who), { "react", "disengage" }, { hex = hex }) end
    </then>
    <require on="react disengage" each="unit in force_of(leader, with)" when="asked"
             message="{unit} is too far from {asked.hex} to react.">
      REACTION_RANGE >= unit.at:distance(asked.hex)
    </require>
    <require on="react disengage" each="unit in force_of(leader, with)" when="asked"
             message="{unit} is inside {unit.at}, and cannot react.">
      not unit.inside
    </require>
  </rule>
</part>
