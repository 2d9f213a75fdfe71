<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="formations" name="Formations">
    <property of="piece" id="order" name="Formation" type="choice" choices="line column square"/>

    <use kit="formations" version="1">
      <set phases="blue-move red-move" property="order"/>
      <change id="column" from="line" to="column" back="true" cost="2"/>
      <change id="square" from="line" to="square"><where has="arm=infantry"/></change>
    </use>

    <example name="A change costs its points, and the unit moves with the rest" phase="blue-move">
      <setup>put { b1 = "0502" }</setup>
      <moves>
        blue: form b1 column
        blue: move b1 0503 0504
      </moves>
      <assert>piece("b1").order == "column"</assert>
    </example>

    <example name="And no further" phase="blue-move" breaks="movement.allowance">
      <setup>put { b1 = "0502" }</setup>
      <moves>
        blue: form b1 column
        blue: move b1 0503 0504 0505
      </moves>
    </example>

    <example name="It may change back" phase="blue-move">
      <setup>put { b1 = "0502" }</setup>
      <moves>
        blue: form b1 column
        blue: form b1 Line
      </moves>
      <assert>piece("b1").order == "line"</assert>
    </example>

    <example name="Unless it changes only once" phase="blue-move" breaks="formations.changing">
      <use kit="formations" amends="true">
        <set once="true"/>
      </use>
      <setup>put { b1 = "0502" }</setup>
      <moves>
        blue: form b1 column
        blue: form b1 line
      </moves>
    </example>

    <example name="It may change after a move" phase="blue-move">
      <setup>put { b1 = "0502" }</setup>
      <moves>
        blue: move b1 0503 0504
        blue: form b1 column
      </moves>
    </example>

    <example name="Unless it must do so first" phase="blue-move" breaks="formations.changing">
      <use kit="formations" amends="true">
        <set first="true"/>
      </use>
      <setup>put { b1 = "0502" }</setup>
      <moves>
        blue: move b1 0503 0504
        blue: form b1 column
      </moves>
    </example>

    <example name="A move of three leaves too little" phase="blue-move" breaks="formations.cost">
      <setup>put { b1 = "0502" }</setup>
      <moves>
        blue: move b1 0503 0504 0505
        blue: form b1 column
      </moves>
    </example>

    <example name="So does one in a stack" phase="blue-move" breaks="formations.cost">
      <use kit="movement" amends="true">
        <set stacks="true"/>
      </use>
      <setup>put { b1 = "0502", b2 = "0502" }</setup>
      <moves>
        blue: move-stack b1,b2 0503 0504 0505
        blue: form b1 column
      </moves>
    </example>

    <example name="So do five hexes at double speed" phase="blue-move" breaks="formations.cost">
      <use kit="movement" amends="true">
        <set march="x2"/>
      </use>
      <setup>put { b1 = "0502" }</setup>
      <moves>
        blue: march b1 0503 0504 0505 0506 0507
        blue: form b1 column
      </moves>
    </example>

    <example name="A move is paid for once where turning has a cost too" phase="blue-move">
      <use kit="facing" amends="true">
        <set phases="blue-move red-move" cost="1"/>
      </use>
      <setup>put { b1 = "0502" }</setup>
      <moves>
        blue: move b1 0503 0504
        blue: form b1 column
      </moves>
    </example>

    <example name="A change may take the whole allowance" phase="blue-move">
      <setup>put { b1 = "0502" }</setup>
      <moves>blue: form b1 square</moves>
      <assert>value("allowance", piece("b1")) == 0</assert>
    </example>

    <example name="It is then not made after a move" phase="blue-move" breaks="formations.cost">
      <setup>put { b1 = "0502" }</setup>
      <moves>
        blue: move b1 0503
        blue: form b1 square
      </moves>
    </example>

    <example name="Only some units may make it" phase="blue-move" breaks="formations.changing">
      <setup>put { bt = "0502" }</setup>
      <moves>blue: form bt square</moves>
    </example>

    <example name="There is no way back but by an entry" phase="blue-move" breaks="formations.changing">
      <setup>
        put { b1 = "0502" }
        piece("b1").order = "square"
      </setup>
      <moves>blue: form b1 line</moves>
    </example>

    <example name="A word that is no formation changes nothing" phase="blue-move" unchecked="formations.changing">
      <setup>put { b1 = "0502" }</setup>
      <moves>blue: form b1 wedge</moves>
      <assert>piece("b1").order == "line"</assert>
    </example>

    <example name="A misspelt formation is a fault of the set-up" phase="blue-move">
      <use kit="formations" amends="true">
        <change from="line" to="colum" cost="1"/>
      </use>
      <assert>#value("set-up-faults", { { counter = piece("b1"), at = space("0502"), turn = 1 } }) == 1</assert>
    </example>

    <example name="A formation that cannot move pays out of the allowance on the counter" phase="blue-move">
      <use kit="movement" amends="true">
        <modifier set="0"><where has="order=column"/></modifier>
      </use>
      <setup>
        put { b1 = "0502" }
        piece("b1").order = "column"
      </setup>
      <moves>
        blue: form b1 line
        blue: move b1 0503 0504
      </moves>
    </example>

    <example name="That runs out too" phase="blue-move" breaks="formations.cost">
      <use kit="movement" amends="true">
        <modifier set="0"><where has="order=column"/></modifier>
      </use>
      <setup>put { b1 = "0502" }</setup>
      <moves>
        blue: move b1 0503
        blue: form b1 column
        blue: form b1 line
      </moves>
    </example>
  </variant>
</part>
