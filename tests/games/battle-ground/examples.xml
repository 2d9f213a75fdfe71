<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="A retreat may be logged as retreat" phase="blue-move">
    <moves>
      blue: move b1 0203
      blue: fight [5]
      red: retreat 0204
    </moves>
    <assert>piece("r1").at == space("0204") and contains(game.retreated, piece("r1"))</assert>
  </example>

  <example name="It is held to the same rule" phase="blue-move" breaks="falling-back.retreat">
    <moves>
      blue: move b1 0203
      blue: fight [5]
      red: retreat 0205
    </moves>
  </example>

  <example name="So is one that is logged as fall-back" phase="blue-move" breaks="falling-back.retreat">
    <use kit="falling-back" amends="true">
      <set logged="fall-back"/>
    </use>
    <moves>
      blue: move b1 0203
      blue: fight [5]
      red: fall-back 0205
    </moves>
  </example>

  <example name="It may name a unit, which stands for all" phase="blue-move">
    <use kit="falling-back" amends="true">
      <set logged="unit"/>
    </use>
    <setup>
      piece("r2"):move_to(space("0203"))
      piece("b1").sp = 8
    </setup>
    <moves>
      blue: move b1 0203
      blue: fight [5]
      red: retreat r2 0204
    </moves>
    <assert>piece("r1").at == space("0204") and piece("r2").at == space("0204")</assert>
  </example>

  <example name="That may have to be one of those that retreat" phase="blue-move">
    <use kit="falling-back" amends="true">
      <set logged="member"/>
    </use>
    <moves>
      blue: move b1 0203
      blue: fight [5]
      red: retreat r1 0204
    </moves>
  </example>

  <example name="One that stands elsewhere is then a fault" phase="blue-move" breaks="falling-back.retreat">
    <use kit="falling-back" amends="true">
      <set logged="member"/>
    </use>
    <moves>
      blue: move b1 0203
      blue: fight [5]
      red: retreat r2 0204
    </moves>
  </example>

  <variant id="assaults" name="Assaults">
    <use kit="field-battles" amends="true">
      <set own="true"/>
    </use>

    <property of="game" id="excess" type="integer"/>

    <action id="attack" name="Attack" during="blue-move red-move" says="{unit} attack(s)">
      <param id="unit" type="piece" owner="mover"/>
      <effect>FieldBattles.attack(unit, { unit }, Units.enemies(unit.at, unit.side))</effect>
    </action>

    <rule id="assault">
      <text>A general attacks the enemy in his space alone.</text>
      <require on="attack">Units.holds_enemy(unit.at, mover)</require>
      <then on="hit">game.excess = excess</then>
    </rule>

    <example name="A module may say who fights" phase="blue-move">
      <moves>
        blue: move b1 0203
        blue: move b2 0203
        blue: attack b2 [3] => attack=4 defence=4 outcome=1/1
      </moves>
      <assert>piece("b1").sp == 4 and piece("b2").sp == 3</assert>
    </example>

    <example name="An attack needs an enemy" phase="blue-move" breaks="assault">
      <moves>blue: attack b1 [3]</moves>
    </example>

    <example name="It learns how much of a loss the points did not cover" phase="blue-move">
      <setup>piece("r1").sp = 2</setup>
      <moves>
        blue: move b1 0203
        blue: attack b1 [6] => outcome=-/6
      </moves>
      <assert>game.excess == 4</assert>
    </example>
  </variant>
</part>
