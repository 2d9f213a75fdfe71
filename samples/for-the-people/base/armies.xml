<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- Costs in SW. The base game charges nothing for passing over generals outside an army; Army Creation does. -->
  <value id="army-cost" params="general staff" says="an army under {general}[ with {staff}] costs {value}">0</value>

  <value id="relief-cost" params="outgoing successor by_event"
         says="putting {successor} in the place of {outgoing} costs {value}">
    0
  </value>

  <value id="demotion-cost" params="outgoing by_event" says="demoting {outgoing} costs {value}">outgoing.p</value>
  <value id="patronage-cost" params="outgoing successor" says="preferring {successor} to {outgoing} costs {value}">0</value>

  <event id="command-changed" params="outgoing successor by_event"/>

  <action id="form-army" name="Form an Army" during="union-round confederate-round"
          says="{mover} play(s) {card} to form an army under {general}[, with {staff}]">
    <text>Gives a general the next army marker, the garrison of his space, and the generals named with all their SP.</text>
    <param id="card" type="piece" kind="card" among="Cards.playable(mover)"/>
    <param id="general" type="piece" owner="mover" kind="general" among="Units.of(mover)"/>
    <param id="staff" type="pieces" optional="true" owner="mover" kind="general" among="Units.friends(general.at, mover)"/>
    <effect>
      Cards.play(mover, card, "form-army")
      local army = spare_army(mover)
      if not army or general.army then return end
      Victory.score(mover, -result("cost", value("army-cost", general, staff)))
      result("army", army.id)
      muster(general, sp_at_hand(general))
      army:move_to(general.at)
      army.commander = general
      for _, member in ipairs(joined({ general }, staff)) do
        if not member.army then enlist(member, army) end
      end
    </effect>
  </action>

  <action id="relieve" name="Relieve a Commander" during="union-round confederate-round" weight="0.4"
          says="{mover} play(s) {card} to change an army's command: {general}">
    <text>Name the successor. The outgoing commander stays with the army as a subordinate.</text>
    <param id="card" type="piece" kind="card" among="Cards.playable(mover)"/>
    <param id="general" type="piece" owner="mover" kind="general" among="filter(Units.of(mover), is_subordinate)"/>
    <effect>
      Cards.play(mover, card, "relieve")
      if is_subordinate(general) then emit("command-changed", general.army.commander, general, false) end
    </effect>
  </action>

  <action id="join" name="Join an Army" during="union-round confederate-round" weight="5" says="{general} join(s) {army}">
    <text>The active general joins an army in his space with his SP, which ends his move.</text>
    <param id="general" type="piece" owner="mover" kind="general" among="{ game.active }"/>
    <param id="army" type="piece" owner="mover" kind="army" among="general.at:pieces { kind = 'army' }"/>
    <effect>
      if not general.army then enlist(general, army) end
      game.halted = true
    </effect>
  </action>

  <rule id="forming-armies" cite="B4.1">
    <text>
      Any card forms an army, given a spare marker and enough SP. Its generals stand together on the map and belong to no other
      army, and its commander is not a cavalry commander.
    </text>
    <require on="form-army" message="{mover} has no army marker left.">spare_army(mover) ~= nil</require>
    <require on="form-army" message="{general} is not a corps commander on the map.">
      Units.is_on_map(general) and general.role == "corps" and general.army == nil
    </require>
    <require on="form-army" each="member in staff" message="{member} is not an independent general in {general.at}.">
      member.at == general.at and member.army == nil
    </require>
    <require on="form-army" message="An army needs {figure('army-sp')} SP, and {general} has {sp_for_army(general, staff)}.">
      sp_for_army(general, staff) >= figure("army-sp")
    </require>
  </rule>

  <rule id="joining" cite="B4.2">
    <text>An independent general joins an army that is in his space.</text>
    <require on="join" message="{general} is not an independent general in {army.at}, with the {army}.">
      general.army == nil and general.at == army.at
    </require>
  </rule>

  <rule id="succession" cite="B4.3">
    <text>A card with enough OPs, or an event, gives an army to one of its subordinates who is not a cavalry commander.</text>
    <require on="relieve" message="A relief takes {figure('relief-ops')} OPs, and {card} has {card.ops}.">
      card.ops >= figure("relief-ops")
    </require>
    <require on="relieve" message="{general} is not a corps commander serving in an army.">can_succeed(general, mover)</require>
    <require on="event" when="card.event == 'new-commander'"
             message="{card} needs a corps commander serving in a friendly army, not {general or 'nobody'}.">
      general ~= nil and can_succeed(general, mover)
    </require>
    <then on="event" when="card.event == 'new-commander' and general and is_subordinate(general)">
      emit("command-changed", general.army.commander, general, true)
    </then>
    <then on="command-changed">
      Victory.score(successor.side, -result("cost", value("relief-cost", outgoing, successor, by_event)))
      successor.army.commander = successor
      successor.sp, outgoing.sp = outgoing.sp, 0
    </then>
  </rule>

  <rule id="demotion" cite="4.43b" covers="FTP-04">
    <text>Relieving an army's commander costs his P rating in SW.</text>
    <modify value="relief-cost" op="add">math.ceil(value("demotion-cost", outgoing, by_event))</modify>
  </rule>

  <rule id="jumping-rank" cite="4.43b" covers="FTP-05 FTP-08 FTP-13">
    <text>
      It costs 2 SW more for each subordinate in that army who outranks the successor, whatever brings the change about.
    </text>
    <modify value="relief-cost" op="add">
      2 * #show("jumped in the army", seniors(successor, subordinates(successor.army)))
    </modify>
  </rule>

  <rule id="relief-by-event" cite="4.43" covers="FTP-07">
    <text>An event saves the cost of the demotion, and nothing else.</text>
    <modify value="demotion-cost" op="multiply" when="by_event">0</modify>
  </rule>
</part>
