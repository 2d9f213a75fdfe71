<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="demoralization" name="Demoralization">
    <use kit="demoralization" version="1">
      <set rally-phases="blue-move red-move" spreads="true"/>
    </use>

    <action id="flee" name="Flee" during="blue-combat" says="{unit} flee(s) to {path}">
      <param id="unit" type="piece" owner="mover"/>
      <param id="path" type="path" of="unit" limit="1"/>
      <effect>walk(unit, path)</effect>
    </action>

    <example name="A loss demoralizes" phase="blue-move">
      <use kit="demoralization" amends="true">
        <set losses="true"/>
      </use>
      <setup>
        put { b1 = "0505", b2 = "0505" }
        Units.lose_steps(piece("b1"), 1)
      </setup>
      <assert>piece("b1").demoralized and not piece("b2").demoralized</assert>
    </example>

    <example name="It spreads where a move ends, and not on the way" phase="blue-move">
      <setup>
        put { b1 = "0503", b2 = "0504", b3 = "0505" }
        piece("b1").demoralized = true
      </setup>
      <moves>blue: move b1 0504 0505</moves>
      <assert>not piece("b2").demoralized and piece("b3").demoralized</assert>
    </example>

    <example name="And to a stack that comes" phase="blue-move">
      <use kit="movement" amends="true">
        <set stacks="true"/>
      </use>
      <use kit="stacking" amends="true">
        <set limit="3"/>
      </use>
      <setup>
        put { b1 = "0505", b2 = "0504", b3 = "0504" }
        piece("b1").demoralized = true
      </setup>
      <moves>blue: move-stack b2,b3 0505</moves>
      <assert>piece("b2").demoralized and piece("b3").demoralized</assert>
    </example>

    <example name="And at the end of a walk by the rules of the module" phase="blue-combat">
      <setup>
        put { b1 = "0504", b2 = "0505" }
        piece("b1").demoralized = true
      </setup>
      <moves>blue: flee b1 0505</moves>
      <assert>piece("b2").demoralized</assert>
    </example>

    <example name="Some units never take it" phase="blue-move">
      <use kit="demoralization" amends="true">
        <immune><where has="arm=tank"/></immune>
      </use>
      <setup>
        put { b1 = "0505", bt = "0504" }
        piece("b1").demoralized = true
      </setup>
      <moves>blue: move bt 0505</moves>
      <assert>not piece("bt").demoralized</assert>
    </example>

    <example name="A demoralized unit may not attack" phase="blue-combat" breaks="demoralization.passive">
      <use kit="demoralization" amends="true">
        <set passive="true"/>
      </use>
      <setup>
        put { b1 = "0504", r1 = "0505" }
        piece("b1").demoralized = true
      </setup>
      <moves>blue: attack r1 b1 [3]</moves>
    </example>

    <example name="Nor overrun" phase="blue-move" variants="overruns" breaks="overruns.who">
      <use kit="demoralization" amends="true">
        <set passive="true"/>
      </use>
      <setup>
        put { b1 = "0504", r4 = "0505" }
        piece("b1").demoralized = true
      </setup>
      <moves>blue: overrun r4 b1 [6]</moves>
    </example>

    <example name="A unit that leaves play is demoralized no longer" phase="blue-move" unchecked="by-hand.unchecked">
      <setup>
        put { b1 = "0505" }
        piece("b1").demoralized = true
      </setup>
      <moves>blue: remove b1</moves>
      <assert>not piece("b1").demoralized</assert>
    </example>

    <example name="A unit is rallied" phase="blue-move">
      <setup>
        put { b1 = "0505" }
        piece("b1").demoralized = true
      </setup>
      <moves>blue: rally b1</moves>
      <assert>not piece("b1").demoralized</assert>
    </example>

    <example name="A steady one is not" phase="blue-move" breaks="demoralization.rally">
      <setup>put { b1 = "0505" }</setup>
      <moves>blue: rally b1</moves>
    </example>

    <example name="It may cost command points, and end an activation" phase="blue-move" variants="activation">
      <use kit="demoralization" amends="true">
        <set cost="2"/>
      </use>
      <setup>
        put { b1 = "0505", b2 = "0303" }
        piece("b1").demoralized = true
      </setup>
      <moves>
        blue: activate b2
        blue: rally b1
      </moves>
      <assert>side("blue").cp == 0 and game.orders == "finished"</assert>
    </example>

    <example name="The side must have them" phase="blue-move" variants="activation" breaks="demoralization.rally">
      <use kit="demoralization" amends="true">
        <set cost="4"/>
      </use>
      <setup>
        put { b1 = "0505" }
        piece("b1").demoralized = true
      </setup>
      <moves>blue: rally b1</moves>
    </example>

    <example name="It may take supply" phase="blue-move">
      <use kit="demoralization" amends="true">
        <set supplied="true"/>
      </use>
      <use kit="supply" amends="true">
        <set range="3"/>
      </use>
      <setup>
        put { b1 = "0405" }
        piece("b1").demoralized = true
      </setup>
      <moves>blue: rally b1</moves>
    </example>

    <example name="Or a line by rail and river" phase="blue-move" variants="supply-lines" breaks="demoralization.rally">
      <use kit="demoralization" amends="true">
        <set supplied="true"/>
      </use>
      <setup>
        put { b1 = "0405" }
        piece("b1").demoralized = true
      </setup>
      <moves>blue: rally b1</moves>
    </example>

    <example name="Or some distance from the enemy" phase="blue-move" breaks="demoralization.rally">
      <use kit="demoralization" amends="true">
        <set apart="true"/>
      </use>
      <setup>
        put { b1 = "0505", r1 = "0506" }
        piece("b1").demoralized = true
      </setup>
      <moves>blue: rally b1</moves>
    </example>

    <example name="A result in a field battle demoralizes the attacker" phase="blue-move"
             variants="marching contact field-battles falling-back">
      <use kit="field-battles" amends="true">
        <set method="odds" chart="setbacks" setback="D"/>
      </use>
      <use kit="demoralization" amends="true">
        <set battles="true"/>
      </use>
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [3] => outcome=D/-
      </moves>
      <assert>piece("ney").demoralized and not piece("york").demoralized</assert>
    </example>

    <example name="Or the defender" phase="blue-move" variants="marching contact field-battles falling-back">
      <use kit="field-battles" amends="true">
        <set method="odds" chart="setbacks" setback="D"/>
      </use>
      <use kit="demoralization" amends="true">
        <set battles="true"/>
      </use>
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [5] => outcome=-/D
        red: fall-back 0305
      </moves>
      <assert>piece("york").demoralized and not piece("ney").demoralized</assert>
    </example>
  </variant>
</part>
