<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="supply-lines" name="Supply by rail and river" excludes="depots">
    <use kit="supply-lines" version="1">
      <set phases="blue-move red-move" range="2" railway="railway"/>
      <source id="blue" sides="blue" places="0112"/>
      <source id="red" sides="red" places="east"/>
    </use>

    <use kit="zones-of-control" amends="true">
      <set supply="free"/>
    </use>

    <example name="A line goes two hexes overland, and on by rail" phase="blue-move">
      <setup>put { b1 = "0812", b2 = "0912", r1 = "0505" }</setup>
      <assert>not piece("b1").isolated and piece("b2").isolated and not piece("r1").isolated</assert>
    </example>

    <example name="A unit that has a line again is no longer isolated" phase="blue-move">
      <setup>
        put { b1 = "0612" }
        piece("b1").isolated = true
      </setup>
      <assert>not piece("b1").isolated</assert>
    </example>

    <example name="An enemy on the track cuts it" phase="blue-move">
      <setup>put { b1 = "0612", r1 = "0312" }</setup>
      <assert>piece("b1").isolated</assert>
    </example>

    <example name="A unit that is eliminated is isolated no longer" phase="blue-move">
      <use kit="supply-lines" amends="true">
        <set attrition="eliminate"/>
      </use>
      <setup>
        put { b1 = "0505" }
        piece("b1").isolated = true
      </setup>
      <assert>piece("b1").eliminated and not piece("b1").isolated</assert>
    </example>

    <example name="A bystander neither cuts a line nor needs one" phase="blue-move">
      <use kit="supply-lines" amends="true">
        <bystander><where has="arm=headquarters"/></bystander>
      </use>
      <setup>put { b1 = "0612", rh = "0312", bh = "0505" }</setup>
      <assert>not piece("b1").isolated and not piece("bh").isolated</assert>
    </example>

    <example name="Hexes overland may lie anywhere along the line" phase="blue-move">
      <use kit="supply-lines" amends="true">
        <set overland="anywhere"/>
        <source id="blue" sides="blue" places="0111"/>
      </use>
      <setup>put { b1 = "0612", b2 = "0812" }</setup>
      <assert>not piece("b1").isolated and piece("b2").isolated</assert>
    </example>

    <example name="Or only near the unit" phase="blue-move">
      <use kit="supply-lines" amends="true">
        <set overland="near"/>
        <source id="blue" sides="blue" places="0111"/>
      </use>
      <setup>put { b1 = "0612", b2 = "0312" }</setup>
      <assert>piece("b1").isolated and not piece("b2").isolated</assert>
    </example>

    <example name="A line goes along a river" phase="blue-move">
      <use kit="supply-lines" amends="true">
        <set range="1" rivers="river"/>
        <source id="blue" sides="blue" places="0710"/>
      </use>
      <setup>put { b1 = "0812" }</setup>
      <assert>not piece("b1").isolated</assert>
    </example>

    <example name="But not for every side" phase="blue-move">
      <use kit="supply-lines" amends="true">
        <set range="1" rivers="river" river-sides="red"/>
        <source id="blue" sides="blue" places="0710"/>
      </use>
      <setup>put { b1 = "0812" }</setup>
      <assert>piece("b1").isolated</assert>
    </example>

    <example name="An enemy on the bank blocks it" phase="blue-move">
      <use kit="supply-lines" amends="true">
        <set range="1" rivers="river"/>
        <source id="blue" sides="blue" places="0710"/>
      </use>
      <setup>put { b1 = "0812", r1 = "0711", r2 = "0611" }</setup>
      <assert>piece("b1").isolated</assert>
    </example>

    <example name="Or only some do" phase="blue-move">
      <use kit="supply-lines" amends="true">
        <set range="1" rivers="river"/>
        <source id="blue" sides="blue" places="0710"/>
        <river-guard><where has="arm=artillery"/></river-guard>
      </use>
      <setup>put { b1 = "0812", r1 = "0711", rg = "0611" }</setup>
      <assert>not piece("b1").isolated</assert>
    </example>

    <example name="Some terrain is closed to a line" phase="blue-move">
      <use kit="supply-lines" amends="true">
        <set not-through="0712 0711"/>
      </use>
      <setup>put { b1 = "0812" }</setup>
      <assert>piece("b1").isolated</assert>
    </example>

    <example name="So are some hexsides" phase="blue-move">
      <use kit="supply-lines" amends="true">
        <set not-across="river"/>
        <source id="blue" sides="blue" places="0610"/>
      </use>
      <setup>put { b1 = "0810" }</setup>
      <assert>piece("b1").isolated</assert>
    </example>

    <example name="An enemy zone may block it" phase="blue-move">
      <use kit="supply-lines" amends="true">
        <set zones="true"/>
      </use>
      <setup>put { b1 = "0612", r1 = "0311" }</setup>
      <assert>piece("b1").isolated</assert>
    </example>

    <example name="Unless a friend is there" phase="blue-move">
      <use kit="supply-lines" amends="true">
        <set zones="true"/>
      </use>
      <setup>put { b1 = "0612", b2 = "0312", r1 = "0311" }</setup>
      <assert>not piece("b1").isolated</assert>
    </example>

    <example name="With Conversion a line needs its own track" phase="blue-move" variants="conversion">
      <setup>put { b1 = "0612", b2 = "0512" }</setup>
      <assert>piece("b1").isolated and not piece("b2").isolated</assert>
    </example>

    <example name="A depot is a source" phase="blue-move">
      <use kit="supply-lines" amends="true">
        <source sides="blue" kind="marker" counters="stores"/>
      </use>
      <setup>put { b1 = "0505", b2 = "0506", depot = "0503" }</setup>
      <assert>not piece("b1").isolated and piece("b2").isolated</assert>
    </example>

    <example name="A source may have to be held" phase="blue-move">
      <use kit="supply-lines" amends="true">
        <source sides="blue" places="0503 0808" held="true"/>
      </use>
      <use kit="units" amends="true">
        <holding side="blue" places="0503"/>
      </use>
      <setup>put { b1 = "0505", b2 = "0807" }</setup>
      <assert>not piece("b1").isolated and piece("b2").isolated</assert>
    </example>

    <example name="Or to lie at home" phase="blue-move" variants="conversion">
      <use kit="supply-lines" amends="true">
        <source sides="blue" places="town" home="true"/>
      </use>
      <setup>put { b1 = "0408", b2 = "0908" }</setup>
      <assert>not piece("b1").isolated and piece("b2").isolated</assert>
    </example>

    <example name="Some units always have a line" phase="blue-move">
      <use kit="supply-lines" amends="true">
        <always><where has="arm=tank"/></always>
      </use>
      <setup>put { b1 = "0505", bt = "0505" }</setup>
      <assert>piece("b1").isolated and not piece("bt").isolated</assert>
    </example>

    <example name="Only some kinds may trace one" phase="blue-move">
      <use kit="supply-lines" amends="true">
        <set kinds="marker"/>
      </use>
      <use kit="units" amends="true">
        <set kinds="unit marker"/>
      </use>
      <setup>put { b1 = "0505", depot = "0505" }</setup>
      <assert>not piece("b1").isolated and piece("depot").isolated</assert>
    </example>

    <example name="Lack of a line disrupts, and then costs a step" phase="blue-move">
      <use kit="supply-lines" amends="true">
        <set lack="disrupted" attrition="step"/>
      </use>
      <setup>
        put { b1 = "0505", b2 = "0505" }
        piece("b2").disrupted = true
      </setup>
      <assert>piece("b1").disrupted and piece("b1").steps_lost == 0 and piece("b2").steps_lost == 1</assert>
    </example>

    <example name="Or it demoralizes, and then eliminates" phase="blue-move" variants="demoralization">
      <use kit="supply-lines" amends="true">
        <set lack="demoralized" attrition="eliminate"/>
      </use>
      <setup>
        put { b1 = "0505", b2 = "0505" }
        piece("b2").demoralized = true
      </setup>
      <assert>piece("b1").demoralized and piece("b2").eliminated</assert>
    </example>

    <example name="A raider that fails its roll lets the line through" phase="blue-move">
      <use kit="supply-lines" amends="true">
        <raider id="tanks" number="3"><where has="arm=tank"/></raider>
      </use>
      <setup>put { b1 = "0612", rt = "0312" }</setup>
      <moves>blue: trace-supply b1 [4] => supplied=yes</moves>
      <assert>not piece("b1").isolated</assert>
    </example>

    <example name="One that passes closes its hex for the turn, and rolls no more" phase="blue-move">
      <use kit="supply-lines" amends="true">
        <raider id="tanks" number="3"><where has="arm=tank"/></raider>
      </use>
      <setup>put { b1 = "0612", b2 = "0612", rt = "0312" }</setup>
      <moves>blue: trace-supply b1 [3] => supplied=no</moves>
      <assert>piece("b1").isolated and piece("b2").isolated</assert>
    </example>

    <example name="It may need its factor or more" phase="blue-move">
      <use kit="supply-lines" amends="true">
        <raider factor="attack" number="2" passes="at-least" faces="10"/>
      </use>
      <setup>put { b1 = "0612", rt = "0312" }</setup>
      <moves>blue: trace-supply b1 [8] => supplied=no</moves>
    </example>

    <example name="One that the line can go round does not roll" phase="blue-move" breaks="supply-lines.line">
      <use kit="supply-lines" amends="true">
        <set overland="anywhere" range="4"/>
        <raider id="tanks" number="3"><where has="arm=tank"/></raider>
      </use>
      <setup>put { b1 = "0612", rt = "0312" }</setup>
      <moves>blue: trace-supply b1</moves>
    </example>

    <example name="A raider closes the river at its hex and across the water" phase="blue-move">
      <use kit="supply-lines" amends="true">
        <set range="1" rivers="river"/>
        <source id="blue" sides="blue" places="0710"/>
        <raider closes="river" number="3"/>
      </use>
      <setup>put { b1 = "0812", rt = "0611" }</setup>
      <moves>blue: trace-supply b1 [1] => supplied=no</moves>
      <assert>piece("b1").isolated</assert>
    </example>

    <example name="A marker traces no line" phase="blue-combat" breaks="supply-lines.line">
      <use kit="supply-lines" amends="true">
        <set trace-phases="blue-combat"/>
        <raider id="tanks" number="3"><where has="arm=tank"/></raider>
      </use>
      <setup>put { depot = "0612", rt = "0312" }</setup>
      <moves>blue: trace-supply depot [4]</moves>
    </example>

    <example name="The zone of a bystander or a raider blocks no line" phase="blue-move">
      <use kit="supply-lines" amends="true">
        <set zones="true"/>
        <bystander><where has="arm=headquarters"/></bystander>
        <raider number="3"><where has="arm=tank"/></raider>
      </use>
      <setup>put { b1 = "0612", rh = "0311", rt = "0211" }</setup>
      <assert>not piece("b1").isolated and not pending()</assert>
    </example>

    <example name="A river raider need not be a unit" phase="blue-move">
      <use kit="supply-lines" amends="true">
        <set range="1" rivers="river"/>
        <source id="blue" sides="blue" places="0710"/>
        <raider closes="river" number="3"><where kind="marker"/></raider>
      </use>
      <setup>
        put { b1 = "0812" }
        create("marker", { side = side("red"), at = space("0611") })
      </setup>
      <moves>blue: trace-supply b1 [1] => supplied=no</moves>
      <assert>piece("b1").isolated</assert>
    </example>

    <example name="A unit that is never demoralized is not so for lack of a line" phase="blue-move" variants="demoralization">
      <use kit="supply-lines" amends="true">
        <set lack="demoralized"/>
      </use>
      <use kit="demoralization" amends="true">
        <immune><where has="arm=tank"/></immune>
      </use>
      <setup>put { b1 = "0505", bt = "0505" }</setup>
      <assert>piece("b1").demoralized and not piece("bt").demoralized</assert>
    </example>

    <example name="All trace their lines before any is lost" phase="blue-move">
      <use kit="supply-lines" amends="true">
        <set attrition="eliminate"/>
        <raider id="tanks" number="3"><where has="arm=tank"/></raider>
      </use>
      <setup>
        put { b1 = "0505", b2 = "0612", rt = "0312" }
        piece("b1").isolated, piece("b2").isolated = true, true
      </setup>
      <assert>pending() and not piece("b1").eliminated</assert>
    </example>

    <example name="One whose line a raider closes is lost with the rest" phase="blue-move">
      <use kit="supply-lines" amends="true">
        <set attrition="eliminate"/>
        <raider id="tanks" number="3"><where has="arm=tank"/></raider>
      </use>
      <setup>
        put { b1 = "0505", b2 = "0612", rt = "0312" }
        piece("b1").isolated, piece("b2").isolated = true, true
      </setup>
      <moves>blue: trace-supply b2 [3]</moves>
      <assert>piece("b1").eliminated and piece("b2").eliminated</assert>
    </example>
  </variant>
</part>
