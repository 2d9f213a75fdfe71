<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="spotting" name="Spotting" requires="sight">
    <use kit="spotting" version="1">
      <set phases="blue-move red-move"/>
      <cover id="woods"><where in="woods"/></cover>
    </use>

    <example name="A unit in the open is spotted, and one in woods is not" phase="blue-move">
      <setup>put { b1 = "0308", r1 = "0310" }</setup>
      <assert>piece("b1").spotted</assert>
      <assert>not piece("r1").spotted</assert>
    </example>

    <example name="Nor is one behind a ridge" phase="blue-move">
      <setup>
        put { b1 = "0502", r1 = "0506" }
        space("0504").elevation = 1
      </setup>
      <assert>not piece("b1").spotted</assert>
      <assert>not piece("r1").spotted</assert>
    </example>

    <example name="A unit that comes next to it finds it" phase="blue-move">
      <setup>put { b1 = "0308", r1 = "0310" }</setup>
      <moves>blue: move b1 0309</moves>
      <assert>piece("r1").spotted</assert>
    </example>

    <example name="A unit that steps into view is spotted" phase="blue-move">
      <setup>
        put { b1 = "0502", r1 = "0506" }
        space("0504").elevation = 1
      </setup>
      <moves>blue: move b1 0503 0504</moves>
      <assert>piece("b1").spotted</assert>
      <assert>piece("r1").spotted</assert>
    </example>

    <example name="It stays spotted when the enemy has gone" phase="blue-move">
      <setup>put { b1 = "0309", r1 = "0310" }</setup>
      <moves>
        blue: move b1 0308
        blue: end-phase
      </moves>
      <assert>piece("r1").spotted</assert>
    </example>

    <example name="Until all look round again" phase="blue-move">
      <setup>put { b1 = "0309", r1 = "0310" }</setup>
      <moves>
        blue: move b1 0308
        blue: end-phase
        blue: end-phase
      </moves>
      <assert>not piece("r1").spotted</assert>
    </example>

    <example name="Or for good" phase="blue-move">
      <use kit="spotting" amends="true">
        <set lasts="game"/>
      </use>
      <setup>put { b1 = "0309", r1 = "0310" }</setup>
      <moves>
        blue: move b1 0308
        blue: end-phase
        blue: end-phase
      </moves>
      <assert>piece("r1").spotted</assert>
    </example>

    <example name="All units may find the enemy further off" phase="blue-move">
      <use kit="spotting" amends="true">
        <set detection="2"/>
      </use>
      <setup>put { b1 = "0308", r1 = "0310" }</setup>
      <assert>piece("r1").spotted</assert>
    </example>

    <example name="Or only some" phase="blue-move">
      <use kit="spotting" amends="true">
        <scout hexes="2"><where has="arm=tank"/></scout>
      </use>
      <setup>put { bt = "0308", r1 = "0310", b1 = "0411", r2 = "0211" }</setup>
      <assert>piece("r1").spotted</assert>
      <assert>not piece("r2").spotted</assert>
    </example>

    <example name="Cover may hide a unit only beyond some range" phase="blue-move">
      <use kit="spotting" amends="true">
        <cover id="woods" within="3"><where in="woods"/></cover>
      </use>
      <setup>put { b1 = "0307", r1 = "0310", r2 = "0211" }</setup>
      <assert>piece("r1").spotted</assert>
      <assert>not piece("r2").spotted</assert>
    </example>

    <example name="Only a spotted unit is fired at" phase="blue-move" variants="fire" breaks="spotting.spotted">
      <setup>put { b1 = "0308", r1 = "0310" }</setup>
      <moves>blue: fire b1 r1 [1]</moves>
    </example>

    <example name="Nor do several fire at one that is not" phase="blue-move" variants="fire" breaks="fire.combined">
      <use kit="fire" amends="true">
        <set combined="hex"/>
      </use>
      <setup>put { b1 = "0308", b2 = "0308", r1 = "0310" }</setup>
      <moves>blue: combined-fire r1 b1 b2 [3]</moves>
    </example>

    <example name="Fire need not give a unit away" phase="blue-move" variants="fire">
      <setup>put { b1 = "0310", r1 = "0308" }</setup>
      <moves>blue: fire b1 r1 [1]</moves>
      <assert>not piece("b1").spotted</assert>
    </example>

    <example name="Or it does" phase="blue-move" variants="fire">
      <use kit="spotting" amends="true">
        <set firing="true"/>
      </use>
      <setup>put { b1 = "0310", r1 = "0308" }</setup>
      <moves>blue: fire b1 r1 [1]</moves>
      <assert>piece("b1").spotted</assert>
    </example>

    <example name="A Fixed unit does not move" phase="blue-move" breaks="spotting.fixed">
      <use kit="spotting" amends="true">
        <set fixed="true"/>
      </use>
      <setup>
        put { b1 = "0505" }
        piece("b1").fixed, piece("b1").release_turn = true, 3
      </setup>
      <moves>blue: move b1 0506</moves>
    </example>

    <example name="Nor in a stack" phase="blue-move" breaks="spotting.fixed">
      <use kit="spotting" amends="true">
        <set fixed="true"/>
      </use>
      <use kit="movement" amends="true">
        <set stacks="true"/>
      </use>
      <setup>
        put { b1 = "0505", b2 = "0505" }
        piece("b1").fixed, piece("b1").release_turn = true, 3
      </setup>
      <moves>blue: move-stack b1,b2 0506</moves>
    </example>

    <example name="Nor does it attack" phase="blue-combat" breaks="spotting.fixed">
      <use kit="spotting" amends="true">
        <set fixed="true"/>
      </use>
      <setup>
        put { b1 = "0505", r1 = "0506" }
        piece("b1").fixed, piece("b1").release_turn = true, 3
      </setup>
      <moves>blue: attack r1 b1 [3]</moves>
    </example>

    <example name="Its release turn frees it" phase="blue-move">
      <use kit="spotting" amends="true">
        <set fixed="true"/>
      </use>
      <setup>
        put { b1 = "0505" }
        piece("b1").fixed, piece("b1").release_turn = true, 1
      </setup>
      <moves>blue: move b1 0506</moves>
    </example>

    <example name="So does an enemy who comes into view" phase="blue-move">
      <use kit="spotting" amends="true">
        <set fixed="true"/>
      </use>
      <setup>
        put { b1 = "0502", r1 = "0506" }
        space("0504").elevation = 1
        piece("r1").fixed, piece("r1").release_turn = true, 3
      </setup>
      <moves>blue: move b1 0503 0504</moves>
      <assert>not piece("r1").fixed</assert>
    </example>

    <example name="So does fire from cover" phase="blue-move" variants="fire">
      <use kit="spotting" amends="true">
        <set fixed="true"/>
      </use>
      <setup>
        put { b1 = "0310", r1 = "0308" }
        piece("r1").fixed, piece("r1").release_turn = true, 3
      </setup>
      <moves>blue: fire b1 r1 [1]</moves>
      <assert>not piece("r1").fixed</assert>
    </example>

    <example name="A Fixed unit need have no release turn" phase="blue-move" breaks="spotting.fixed">
      <use kit="spotting" amends="true">
        <set fixed="true"/>
      </use>
      <setup>
        put { b1 = "0505" }
        piece("b1").fixed = true
      </setup>
      <moves>blue: move b1 0506</moves>
    </example>

    <example name="Its release turn frees it before anyone has looked round" phase="blue-move">
      <use kit="spotting" amends="true">
        <set fixed="true" phases="red-move"/>
      </use>
      <setup>
        put { b1 = "0505" }
        piece("b1").fixed, piece("b1").release_turn = true, 1
      </setup>
      <moves>blue: move b1 0506</moves>
    </example>

    <example name="All look round as the game starts" scenario="skirmish" phase="blue-move">
      <use kit="spotting" amends="true">
        <set phases="red-move"/>
      </use>
      <assert>piece("r1").spotted</assert>
    </example>
  </variant>
</part>
