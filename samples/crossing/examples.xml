<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="Two units each move once" rule="one-move">
    <moves>
      blue: move b1 0404
      blue: move b2 0405
    </moves>
  </example>

  <example name="A unit cannot move again" rule="one-move" breaks="one-move">
    <moves>
      blue: move b1 0404
      blue: move b1 0504
    </moves>
  </example>

  <example name="Two woods take all of 4 points" rule="allowance">
    <moves>blue: move b3 0302 0303</moves>
  </example>

  <example name="A fifth point is too many" rule="allowance" breaks="allowance">
    <moves>blue: move b3 0302 0303 0304</moves>
  </example>

  <example name="The bridge costs nothing extra" rule="river-cost">
    <setup>piece("r2"):remove() piece("b1"):move_to(space("0307"))</setup>
    <moves>blue: move b1 0407 0507 0607 0708</moves>
  </example>

  <example name="Hussars cannot swim" rule="lakes" breaks="lakes">
    <moves>blue: move b4 0206</moves>
  </example>

  <example name="Nobody walks into the Guards" rule="enemy-hex" breaks="enemy-hex">
    <setup>piece("b1"):move_to(space("0504"))</setup>
    <moves>blue: move b1 0604</moves>
  </example>

  <example name="A unit stops beside the enemy" rule="zone-of-control" breaks="zone-of-control">
    <moves>blue: move b1 0404 0504 0503</moves>
  </example>

  <example name="A unit that starts beside the enemy may leave" rule="zone-of-control">
    <setup>piece("b1"):move_to(space("0504"))</setup>
    <moves>blue: move b1 0404 0304</moves>
  </example>

  <example name="Two units share a hex" rule="stacking">
    <moves>blue: move b2 0304</moves>
  </example>

  <example name="Three do not" rule="stacking" breaks="stacking">
    <moves>
      blue: move b2 0304
      blue: move b3 0203 0304
    </moves>
  </example>

  <example name="No attack from afar" rule="adjacent" phase="blue-combat" breaks="adjacent">
    <moves>blue: attack r2 b1 [5] => outcome=NE</moves>
  </example>

  <example name="A target is attacked once" rule="one-fight" phase="blue-combat" breaks="one-fight">
    <setup>piece("r2"):move_to(space("0404"))</setup>
    <moves>
      blue: attack r2 b1 [3] => outcome=NE
      blue: attack r2 b2 [3] => outcome=NE
    </moves>
  </example>

  <example name="A unit attacks once" rule="one-fight" phase="blue-combat" breaks="one-fight">
    <setup>piece("r1"):move_to(space("0204")) piece("r2"):move_to(space("0404"))</setup>
    <moves>
      blue: attack r2 b1 [3] => outcome=NE
      blue: attack r1 b1 [3] => outcome=NE
    </moves>
  </example>

  <example name="3 against a town's 6 is just 1:2" rule="minimum-odds" phase="blue-combat">
    <setup>piece("b3"):move_to(space("0603"))</setup>
    <moves>blue: attack r1 b3 [4] => outcome=NE</moves>
  </example>

  <example name="2 against a town's 6 is too little" rule="minimum-odds" phase="blue-combat" breaks="minimum-odds">
    <setup>piece("b4"):move_to(space("0603"))</setup>
    <moves>blue: attack r1 b4 [4] => outcome=NE</moves>
  </example>

  <example name="A town turns 1:1 into 1:2" rule="towns" phase="blue-combat">
    <setup>piece("b1"):move_to(space("0603"))</setup>
    <moves>blue: attack r1 b1 [5] => outcome=NE</moves>
  </example>

  <example name="Across the bridge a 6 counts as 5" rule="river-attack" phase="blue-combat">
    <setup>piece("b1"):move_to(space("0504"))</setup>
    <moves>blue: attack r1 b1 [6] => outcome=NE</moves>
  </example>

  <example name="A beaten unit falls back one hex" rule="retreat-path" phase="blue-combat">
    <setup>piece("b1"):move_to(space("0603"))</setup>
    <moves>
      blue: attack r1 b1 [6] => outcome=DR
      red: retreat r1 0705
    </moves>
  </example>

  <example name="It cannot fall back two" rule="retreat-path" phase="blue-combat" breaks="retreat-path">
    <setup>piece("b1"):move_to(space("0603"))</setup>
    <moves>
      blue: attack r1 b1 [6] => outcome=DR
      red: retreat r1 0804
    </moves>
  </example>

  <example name="Light horse slips by" rule="cavalry-slips-by" variants="light-horse">
    <setup>piece("b4"):move_to(space("0404"))</setup>
    <moves>blue: move b4 0504 0503</moves>
  </example>

  <example name="Infantry still stops" rule="cavalry-slips-by" variants="light-horse" breaks="cavalry-slips-by">
    <moves>blue: move b1 0404 0504 0503</moves>
  </example>

  <example name="In a drought the ford costs 1" variants="drought">
    <setup>piece("b3"):move_to(space("0401"))</setup>
    <moves>blue: move b3 0501 0601 0701</moves>
  </example>

  <example name="What the river and each terrain cost, and take off the die">
    <setup>
      piece("b1"):move_to(space("0504"))
      piece("b2"):move_to(space("0704"))
    </setup>
    <assert>value("step-cost", piece("b3"), space("0501"), space("0601")) == 3</assert>
    <assert>value("step-cost", piece("b3"), space("0504"), space("0604")) == 1</assert>
    <assert>value("attack-modifier", piece("r1"), { piece("b1") }) == -1</assert>
    <assert>value("attack-modifier", piece("r4"), { piece("b2") }) == 0</assert>
  </example>

  <example name="In a flood there is no ford" rule="bridges-only" variants="flood" breaks="bridges-only">
    <setup>piece("b3"):move_to(space("0501"))</setup>
    <moves>blue: move b3 0601</moves>
  </example>

  <example name="In a flood nobody retreats through the river" rule="bridges-only" phase="red-combat" variants="flood"
           breaks="bridges-only">
    <setup>piece("b4"):move_to(space("0607"))</setup>
    <moves>
      red: attack b4 r2 [5] => outcome=DR
      blue: retreat b4 0508
    </moves>
  </example>

  <example name="A unit with only the flood behind it is lost" rule="bridges-only" phase="red-combat" variants="flood">
    <setup>
      piece("b4"):move_to(space("0601"))
      piece("r1"):move_to(space("0602"))
      piece("r2"):move_to(space("0701"))
      piece("r3"):move_to(space("0702"))
    </setup>
    <moves>red: attack b4 r1 [5] => outcome=DR</moves>
    <assert>piece("b4").at == nil</assert>
  </example>
</part>
