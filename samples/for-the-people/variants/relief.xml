<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="relief" name="Relieving Unsuccessful Generals" default="true">
    <about>A commander who has just lost a serious battle is cheaper to dismiss.</about>

    <setting id="relief-window" name="The next possible round" choices="next-round first-able" default="next-round">
      <text>The owner's next strategy round whatever he holds, or the first in which he holds a card that could relieve.</text>
    </setting>

    <!-- A general is listed from his defeat until the chance has come, across turns if need be. In disgrace is that one round. -->
    <property of="side" id="beaten" type="pieces" hidden="true"/>
    <property of="general" id="in_disgrace" type="boolean" reset="phase"/>

    <!-- His owner has had a round since the defeat with the hand of this turn. -->
    <property of="general" id="reprieved" type="boolean" reset="turn"/>

    <rule id="serious-defeat" cite="4.54" covers="FTP-10">
      <text>The discount is for a general who commanded an army in a medium or large battle that it lost.</text>
      <then on="battle-lost" each="general in generals" when="size ~= 'small' and general.commands_army">
        loser.beaten, general.reprieved = wargame.distinct(joined(loser.beaten, { general })), false
      </then>
    </rule>

    <rule id="next-possible-round" cite="4.54" covers="FTP-11 FTP-12">
      <text>It holds only in his side's next possible strategy round, even if that falls in the next turn.</text>
      <then on="phase-start" during="union-round confederate-round" each="general in game.side.beaten"
            when="not general.reprieved">
        general.in_disgrace, general.reprieved = true, true
        if setting("relief-window") == "next-round" then game.side.beaten = wargame.without(game.side.beaten, { general }) end
      </then>
      <!-- Hands are hidden, but nothing is drawn during a turn: a card played later in it was already held in that round. -->
      <then on="card-played" each="general in who.beaten"
            when="general.reprieved and (card.ops >= kits.armies.options.relief_points or card.event == 'new-commander')">
        who.beaten = wargame.without(who.beaten, { general })
      </then>
    </rule>

    <rule id="half-price" cite="4.54" covers="FTP-09">
      <text>Relieving him then costs half his P rating, rounded up.</text>
      <modify value="demotion-cost" op="multiply" when="outgoing.in_disgrace">0.5</modify>
    </rule>

    <rule id="emergency" cite="4.54" covers="FTP-14">
      <text>Nothing is then paid for generals outside the army. Those jumped inside it still cost 2 SW each.</text>
      <modify value="patronage-cost" op="multiply" when="outgoing.in_disgrace">0</modify>
    </rule>
  </variant>
</part>
