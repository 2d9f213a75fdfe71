<?xml version="1.0" encoding="UTF-8"?>
<part>
  <use kit="sight" version="1" cite="B4.4">
    <set climb="1"/>
    <obstacle id="woods" places="woods"/>
    <wording rule="sight.climbing" cite="B3.3"/>
  </use>

  <use kit="spotting" version="1" cite="B1.1">
    <set phases="usa-move csa-move" firing="true" fixed="true"/>
    <cover id="woods"><text>Troops in woods are found only by coming close.</text><where in="woods"/></cover>
    <wording rule="spotting.fixed" cite="B1.3"/>
  </use>

  <property of="game" id="night" type="boolean"/>
  <property of="game" id="visibility" type="integer"/>

  <value id="has-skirmishers" params="unit">unit.kind == "unit" and unit.formation == "skirmishers"</value>

  <rule id="daylight" cite="B1.0">
    <text>The calendar says whether a turn is day or night, and how far sight reaches.</text>
    <then on="turn-start">
      game.night = chart("calendar"):lookup(game.turn + game.turns_gone, "light") == "night"
      game.visibility = chart("calendar"):lookup(game.turn + game.turns_gone, "visibility")
    </then>
    <modify value="visibility" op="set">game.visibility</modify>
  </rule>

  <rule id="skirmishers" cite="B1.2">
    <text>Skirmishers find the enemy further off, and slow their regiment in every hex.</text>
    <modify value="detection-range" op="set" when="value('has-skirmishers', unit)">figure("skirmisher-detection")</modify>
    <modify value="step-cost" op="add" when="value('has-skirmishers', unit)">value("skirmish-cost", unit)</modify>
  </rule>
</part>
