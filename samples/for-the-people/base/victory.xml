<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- The kit's victory points are Strategic Will (SW). -->
  <use kit="victory" version="1" cite="B8.3">
    <set tie="confederacy"/>
    <wording rule="victory.points">After the last turn the side with more SW wins, and the Confederacy wins a tie.</wording>
  </use>

  <property of="side" id="sw" name="Strategic Will" type="number">self.points</property>

  <use kit="garrisons" version="1" cite="B8.1">
    <set forts-stop="true" scoring="shifted"/>
    <wording rule="garrisons.losses" cite="B7.1"/>
    <wording rule="garrisons.forts" cite="B5.1"/>
    <wording rule="garrisons.capture">
      Troops alone in an enemy space capture it. Its fort is destroyed, and a city's worth in SW changes sides.
    </wording>
  </use>

  <rule id="victory" cite="B8.3">
    <text>
      At the end of a turn, a side that holds both Washington and Richmond wins. Otherwise, if a side has no SW left, the game ends
      as if the turn were the last.
    </text>
    <then on="turn-end" when="space('washington').owner == space('richmond').owner">
      end_game(space("richmond").owner, "It holds both capitals.")
    </then>
    <then on="turn-end" each="who in sides()" when="0 >= who.sw">Victory.by_points()</then>
  </rule>
</part>
