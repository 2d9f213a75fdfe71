<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="From turn 4, a 5 brings mud" scenario="campaign" turn="4">
    <moves>orvania: weather [5] => weather=mud</moves>
  </example>

  <example name="Woods cost foot 1 and tanks 2, and a road costs trucks a half" phase="orvania-move">
    <moves>
      orvania: move o8 0908 0907 0906 => mp=3
      orvania: move o1 0908 0907 0906 => mp=6
      orvania: move o5 0807 0806 0805 0705 0704 => mp=2.5
    </moves>
    <assert>space("0704").held_by == side("orvania")</assert>
  </example>

  <example name="Mud leaves tanks 3 points" phase="orvania-move" breaks="movement.allowance">
    <setup>game.weather = "mud"</setup>
    <moves>orvania: move o1 0908 0907</moves>
  </example>

  <example name="Tanks keep to the road in mountains" phase="orvania-move" breaks="movement.terrain">
    <setup>piece("o1"):move_to(space("0911"))</setup>
    <moves>orvania: move o1 1011</moves>
  </example>

  <example name="A hex holds two units" phase="orvania-move" breaks="stacking.move">
    <moves>orvania: move o10 0909</moves>
  </example>

  <example name="No unit slips from zone to zone" phase="orvania-move" breaks="zones.between">
    <moves>orvania: move o9 1110</moves>
  </example>

  <example name="Six hexes from a road, tanks are unsupplied and have 3 points" phase="orvania-move" breaks="movement.allowance">
    <setup>piece("o1"):move_to(space("2216"))</setup>
    <moves>orvania: move o1 2215 2115 2015 2014</moves>
    <assert>piece("o1").unsupplied</assert>
  </example>

  <!-- 6 + 3 against 4 is +5, and tanks in the open shift it right. -->
  <example name="The defender splits a D2, and the tanks advance" phase="orvania-combat">
    <setup>piece("o1"):move_to(space("1008"))</setup>
    <moves>
      orvania: attack s7 o1 o9 [3] => column="+6,7" outcome=D2
      selmark: choose lose-1-retreat-1
      selmark: retreat s7 1208
      orvania: advance o1 1109
    </moves>
    <assert>piece("s7").reduced and piece("o1").at == space("1109")</assert>
  </example>

  <!-- 3 + the guns' 3 against 4 is +2, and mud shifts it left. -->
  <example name="Mud blunts an attack" phase="orvania-combat">
    <setup>game.weather = "mud"</setup>
    <moves>orvania: attack s7 o9 o20 [3] => column="+1" outcome=NE</moves>
  </example>

  <example name="Guns do not attack alone" phase="orvania-combat" breaks="combat.ranged-1">
    <moves>orvania: attack s7 o20 [1]</moves>
  </example>

  <!-- 6 + 4 against 4 + the guns' 2 is +4, and the city shifts it two left. -->
  <example name="Guns help to hold Aldbruck" phase="orvania-combat">
    <setup>
      piece("s7"):remove()
      piece("o1"):move_to(space("1208"))
      piece("o5"):move_to(space("1208"))
    </setup>
    <moves>
      orvania: attack s8 o1 o5
      selmark: support s21 [4] => column="+1" outcome=EX
      orvania: lose o5
    </moves>
    <assert>piece("s8").reduced and piece("o5").reduced</assert>
  </example>

  <!-- 6 + 6 against 4 is +8, and tanks in the open shift it right. -->
  <example name="Destroying tanks scores a point" phase="selmark-combat">
    <setup>
      piece("o1"):move_to(space("1809"))
      piece("s1"):move_to(space("1808"))
      piece("s2"):move_to(space("1808"))
    </setup>
    <moves>selmark: attack o1 s1 s2 [5] => outcome=DE</moves>
    <assert>side("selmark").points == 1</assert>
  </example>

  <example name="A reinforcement enters and drives on" turn="2">
    <moves>
      orvania: weather [1]
      orvania: end-phase
      orvania: end-phase
      selmark: enter s4 2210 => mp=1
      selmark: move s4 2110 2009 1909 1808 => mp=2
    </moves>
  </example>

  <example name="A replacement restores a step">
    <setup>piece("o8").steps_lost = 1</setup>
    <moves>
      orvania: weather [1]
      orvania: refit o8
    </moves>
    <assert>not piece("o8").reduced and side("orvania").replacements == 0</assert>
  </example>

  <example name="No replacements reach an enemy zone" breaks="arrivals.replacing">
    <setup>piece("o9").steps_lost = 1</setup>
    <moves>
      orvania: weather [1]
      orvania: refit o9
    </moves>
  </example>

  <example name="Aldbruck wins the first scenario" turn="3" phase="selmark-combat">
    <setup>
      piece("s7"):remove()
      piece("s8"):remove()
      piece("s17"):remove()
      piece("o1"):move_to(space("1309"))
      space("1309").held_by = side("orvania")
    </setup>
    <moves>selmark: end-phase</moves>
    <assert>side("orvania").points == 5 and game.winner == side("orvania")</assert>
  </example>

  <example name="Without it, Selmark wins" turn="3" phase="selmark-combat">
    <moves>selmark: end-phase</moves>
    <assert>side("orvania").points == 3 and game.winner == side("selmark")</assert>
  </example>

  <example name="What is done by hand is left to the players" phase="orvania-move" unchecked="by-hand.unchecked">
    <moves>orvania: flip o8</moves>
    <assert>piece("o8").reduced</assert>
  </example>

  <!-- 3 against 4 is -1, and the aircraft shift it right. -->
  <example name="Aircraft fly in dry weather" phase="orvania-combat" variants="air-support">
    <setup>game.weather = "dry"</setup>
    <moves>orvania: attack s7 o9 [3] => column="+1" outcome=NE</moves>
  </example>
</part>
