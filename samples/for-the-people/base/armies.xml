<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- The base game charges no SW for passing over generals outside an army; Army Creation does. -->
  <use kit="armies" version="1" cite="B4.1">
    <set phases="union-round confederate-round" markers="army" least="5" relief="true" cards="true" relief-points="2"/>
    <commander id="corps"><text>A cavalry commander is not given an army.</text><where has="role=corps"/></commander>
    <wording rule="armies.card" cite="B1.2"/>
    <wording rule="armies.forming">
      Any card forms an army, given a spare marker and 5 SP. Its generals stand together on the map and belong to no other army, and its commander is not a cavalry commander.
    </wording>
    <wording rule="armies.joining" cite="B4.2"/>
    <wording rule="armies.relief" cite="B4.3">
      A card with 2 OPs gives an army to one of its subordinates who is not a cavalry commander.
    </wording>
    <wording rule="armies.disbanding" cite="B7.1"/>
  </use>

  <value id="demotion-cost" params="outgoing by_event" says="demoting {outgoing} costs {value}">outgoing.p</value>
  <value id="patronage-cost" params="outgoing successor" says="preferring {successor} to {outgoing} costs {value}">0</value>

  <rule id="succession" cite="B4.3">
    <text>An event may give an army to one of its subordinates who is not a cavalry commander.</text>
    <require on="event" when="card.event == 'new-commander'"
             message="{card} needs a corps commander serving in a friendly army, not {general or 'nobody'}.">
      general ~= nil and Armies.can_succeed(general, mover)
    </require>
    <then on="event" when="card.event == 'new-commander' and general and Armies.is_subordinate(general)">
      emit("command-changed", general.army.commander, general, true)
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
      2 * #show("jumped in the army", seniors(successor, Armies.subordinates(successor.army)))
    </modify>
  </rule>

  <rule id="relief-by-event" cite="4.43" covers="FTP-07">
    <text>An event saves the cost of the demotion, and nothing else.</text>
    <modify value="demotion-cost" op="multiply" when="by_event">0</modify>
  </rule>
</part>
