<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="leader-casualties" name="Leader casualties">
    <!-- The depot stands in for a leader who is no unit. -->
    <use kit="leader-casualties" version="1">
      <set leaders="stores" chart="fates"/>
    </use>

    <example name="Losses in a melee may put him at risk" phase="red-combat">
      <use kit="leader-casualties" amends="true">
        <set melee="1"/>
      </use>
      <setup>put { r1 = "0505", b1 = "0506", depot = "0506" }</setup>
      <moves>
        red: melee 0506 r1
        red: resolve [5]
        blue: leader-fate depot [1]
      </moves>
      <assert>piece("depot").at == nil</assert>
    </example>

    <example name="One who is left in a carried hex is captured" phase="red-combat">
      <setup>put { r1 = "0505", b1 = "0506", depot = "0506" }</setup>
      <moves>
        red: melee 0506 r1
        red: resolve [4]
        blue: retreat 0507 b1
        red: decline
      </moves>
      <assert>piece("depot").at == nil</assert>
    </example>

    <example name="Troops take a loss before their leader, and if he then falls nobody has to retreat" phase="red-combat">
      <use kit="leader-casualties" amends="true">
        <set leaders="arm=headquarters" melee="1"/>
      </use>
      <setup>
        put { r1 = "0505", bh = "0506", bg = "0506" }
        piece("bg").steps, piece("bh").steps = 1, 2
      </setup>
      <moves>
        red: melee 0506 r1
        red: resolve [4] => odds=2:1 defender=1
        blue: leader-fate bh [1]
        red: take-hex r1
      </moves>
      <assert>piece("bg").eliminated</assert>
    </example>

    <example name="A leader who has nowhere to go rolls first" phase="blue-combat">
      <use kit="leader-casualties" amends="true">
        <set leaders="arm=headquarters" melee="1"/>
      </use>
      <setup>put { b1 = "0505", r3 = "0506", rh = "0506", b2 = "0508", b3 = "0706", b4 = "0407" }</setup>
      <moves>
        blue: melee 0506 b1
        blue: resolve [4] => defender=1
        red: leader-fate rh [6]
        blue: decline
      </moves>
      <assert>piece("rh").eliminated</assert>
    </example>
  </variant>
</part>
