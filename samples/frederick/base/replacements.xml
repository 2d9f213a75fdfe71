<?xml version="1.0" encoding="UTF-8"?>
<part>
  <script file="scripts/replacements.lua"/>

  <property of="side" id="replacements" type="integer"/>

  <!-- How many of those a demoralized leader gave up. -->
  <property of="side" id="demoralized_replacements" type="integer"/>

  <action id="roll-replacements" name="Roll for Replacements" during="decision" says="{mover} roll(s) for replacements">
    <!-- A log may claim: points. -->
    <effect>
      local points = chart("muster"):lookup(roll(6), "replacements")
      result("points", points)
      mover.replacements = mover.replacements + points
    </effect>
  </action>

  <action id="replace" name="Give Replacements" during="coalition-muster prussia-muster" weight="2"
          says="{leader} get(s) {sp} SP of replacements">
    <text>Adds replacement points to a leader's SP.</text>
    <param id="leader" type="piece" owner="mover" kind="leader"/>
    <param id="sp" type="integer" min="1" max="99" among="range(1, mover.replacements)"/>
    <effect>
      leader.sp = leader.sp + sp
      draw_from_pool(mover, sp, leader)
    </effect>
  </action>

  <rule id="replacement-roll" cite="House: replacements" covers="FRE-47">
    <text>Each side rolls once a turn, and receives replacement points on a 5 or 6.</text>
    <then on="phase-start" during="coalition-muster prussia-muster">decide(game.side, "roll-replacements")</then>
  </rule>

  <rule id="replacement-points" cite="B3.1" covers="FRE-48">
    <text>A side places no more replacement points than it has.</text>
    <require on="replace" message="{mover} places {sp} replacement points, and has {mover.replacements}.">
      mover.replacements >= sp
    </require>
  </rule>

  <rule id="replacements-lapse" cite="B3.2">
    <text>Replacement points that are not placed at once are lost.</text>
    <then on="end-phase" during="coalition-muster prussia-muster">mover.replacements, mover.demoralized_replacements = 0, 0</then>
  </rule>

  <rule id="nothing-for-the-besieged" cite="B3.3">
    <text>A leader inside a besieged fort receives neither replacements nor supply points.</text>
    <require on="replace draw-supply" message="{leader} is besieged in {leader.at}.">not leader.besieged</require>
  </rule>
</part>
