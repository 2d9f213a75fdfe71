<?xml version="1.0" encoding="UTF-8"?>
<part>
  <use kit="fatigue" version="1" cite="B2.3">
    <set figure="fatigue" loss="2" rest="ordered" phases="usa-move csa-move" recovery="10"/>
    <wording rule="fatigue.losses" cite="B7.4"/>
    <wording rule="fatigue.activity" cite="B2.4"/>
    <wording rule="fatigue.whole-turn" cite="B2.4">Rest, and work on a bridge, take a unit's whole turn.</wording>
  </use>

  <rule id="whole-turn" cite="B2.4">
    <text>Work on a bridge takes a unit's whole turn.</text>
    <require on="damage-bridge" message="{unit} has already acted this turn.">Fatigue.is_idle(unit)</require>
  </rule>
</part>
