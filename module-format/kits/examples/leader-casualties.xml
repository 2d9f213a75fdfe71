<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="leader-casualties" name="Leader casualties">
    <chart id="lc-fates" name="Fates">
      <columns><key>Fate</key></columns>
      <row key="0-1"><cell>Killed</cell></row>
      <row key="2"><cell>Wounded</cell></row>
      <row key="3+"><cell>Unhurt</cell></row>
    </chart>

    <!-- The depot stands in for a leader who is no unit. -->
    <use kit="leader-casualties" version="1">
      <set leaders="stores" chart="lc-fates"/>
    </use>

    <example name="Fire that takes a step puts a leader at risk" phase="red-move" variants="fire">
      <use kit="leader-casualties" amends="true">
        <set fire="1"/>
      </use>
      <setup>put { r1 = "0505", b1 = "0506", depot = "0506" }</setup>
      <moves>
        red: fire r1 b1 [4]
        blue: leader-fate depot [2] => outcome=wounded
      </moves>
      <assert>piece("depot").at == nil</assert>
    </example>

    <example name="Fire that takes none does not" phase="red-move" variants="fire">
      <use kit="leader-casualties" amends="true">
        <set fire="1"/>
      </use>
      <setup>put { r1 = "0505", b1 = "0506", depot = "0506" }</setup>
      <moves>red: fire r1 b1 [1]</moves>
      <assert>not pending()</assert>
    </example>

    <example name="He may come through, on two dice" phase="red-move" variants="fire">
      <use kit="leader-casualties" amends="true">
        <set fire="1" dice="2"/>
      </use>
      <setup>put { r1 = "0505", b1 = "0506", depot = "0506" }</setup>
      <moves>
        red: fire r1 b1 [4]
        blue: leader-fate depot [1 2] => outcome=unhurt
      </moves>
      <assert>piece("depot").at == space("0506")</assert>
    </example>

    <example name="The highest face may count as 0" phase="red-move" variants="fire">
      <use kit="leader-casualties" amends="true">
        <set fire="1" faces="10" zero="true"/>
      </use>
      <setup>put { r1 = "0505", b1 = "0506", depot = "0506" }</setup>
      <moves>
        red: fire r1 b1 [4]
        blue: leader-fate depot [10] => outcome=killed
      </moves>
    </example>

    <example name="Another fate may be the safe one" phase="red-move" variants="fire">
      <use kit="leader-casualties" amends="true">
        <set fire="1" safe="wounded"/>
      </use>
      <setup>put { r1 = "0505", b1 = "0506", depot = "0506" }</setup>
      <moves>
        red: fire r1 b1 [4]
        blue: leader-fate depot [2]
      </moves>
      <assert>piece("depot").at == space("0506")</assert>
    </example>

    <example name="A leader who is caught alone is captured" phase="red-move">
      <setup>put { r1 = "0505", depot = "0506" }</setup>
      <moves>red: move r1 0506</moves>
      <assert>piece("depot").at == nil</assert>
    </example>

    <example name="One who is a unit counts as lost" phase="red-move">
      <use kit="leader-casualties" amends="true">
        <set leaders="arm=headquarters"/>
      </use>
      <use kit="movement" amends="true">
        <set enemy="stop"/>
      </use>
      <setup>put { r1 = "0505", bh = "0506" }</setup>
      <moves>red: move r1 0506</moves>
      <assert>piece("bh").eliminated</assert>
    </example>

    <example name="One who has troops with him is safe" phase="red-move">
      <use kit="movement" amends="true">
        <set enemy="stop"/>
      </use>
      <setup>put { r1 = "0505", b1 = "0506", depot = "0506" }</setup>
      <moves>red: move r1 0506</moves>
      <assert>piece("depot").at == space("0506")</assert>
    </example>

    <example name="A lone leader may roll instead" phase="red-move">
      <use kit="leader-casualties" amends="true">
        <set alone="rolls"/>
      </use>
      <setup>put { r1 = "0505", depot = "0506" }</setup>
      <moves>
        red: move r1 0506
        blue: leader-fate depot [3]
      </moves>
      <assert>piece("depot").at == space("0506")</assert>
    </example>

    <example name="Or come to no harm" phase="red-move">
      <use kit="leader-casualties" amends="true">
        <set alone="safe"/>
      </use>
      <setup>put { r1 = "0505", depot = "0506" }</setup>
      <moves>red: move r1 0506</moves>
      <assert>piece("depot").at == space("0506")</assert>
      <assert>not pending()</assert>
    </example>

    <example name="He is caught in a hex that the enemy passes through" phase="red-move">
      <setup>put { r1 = "0505", depot = "0506" }</setup>
      <moves>red: move r1 0506 0507</moves>
      <assert>piece("depot").at == nil</assert>
    </example>

    <example name="He rolls once for a whole stack" phase="red-move">
      <use kit="leader-casualties" amends="true">
        <set alone="rolls"/>
      </use>
      <use kit="movement" amends="true">
        <set stacks="true"/>
      </use>
      <setup>put { r1 = "0505", r2 = "0505", depot = "0506" }</setup>
      <moves>
        red: move-stack r1,r2 0506
        blue: leader-fate depot [3]
      </moves>
      <assert>not pending()</assert>
    </example>

    <example name="Also for one that passes through" phase="red-move">
      <use kit="leader-casualties" amends="true">
        <set alone="rolls"/>
      </use>
      <use kit="movement" amends="true">
        <set stacks="true"/>
      </use>
      <setup>put { r1 = "0505", r2 = "0505", depot = "0506" }</setup>
      <moves>
        red: move-stack r1,r2 0506 0507
        blue: leader-fate depot [3]
      </moves>
      <assert>not pending()</assert>
    </example>
  </variant>
</part>
