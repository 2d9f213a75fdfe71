<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="falling-back" name="Falling back" requires="forces">
    <use kit="falling-back" version="1"/>

    <example name="A beaten defender retreats with his garrison" phase="blue-move" variants="marching contact field-battles">
      <setup>
        garrison("0304", "red", 3)
        post("ney", "0303", 4)
        post("york", "0304", 1)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [6 1]
        red: fall-back 0305
      </moves>
      <assert>piece("york").at == space("0305") and space("0305").garrison == 1</assert>
      <assert>space("0304").owner == side("blue") and space("0305").owner == side("red")</assert>
    </example>

    <example name="Not to where the attacker came from" phase="blue-move" variants="marching contact field-battles"
             breaks="falling-back.retreat">
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [6 1]
        red: fall-back 0303
      </moves>
    </example>

    <example name="Unless that is allowed" phase="blue-move" variants="marching contact field-battles">
      <use kit="falling-back" amends="true">
        <set past="true"/>
      </use>
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [6 1]
        red: fall-back 0303
      </moves>
    </example>

    <example name="Nor to an enemy" phase="blue-move" variants="marching contact field-battles" breaks="falling-back.retreat">
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
        post("soult", "0305", 1)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [6 1]
        red: fall-back 0305
      </moves>
    </example>

    <example name="Nor further than the next space" phase="blue-move" variants="marching contact field-battles"
             breaks="falling-back.retreat">
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [6 1]
        red: fall-back 0306
      </moves>
    </example>

    <example name="A beaten attacker goes back unasked" phase="blue-move" variants="marching contact field-battles">
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [1 6]
      </moves>
      <assert>piece("ney").at == space("0303") and pending() == nil</assert>
    </example>

    <example name="He may be asked, and have to go back" phase="blue-move" variants="marching contact field-battles"
             breaks="falling-back.retreat">
      <use kit="falling-back" amends="true">
        <set attacker="if-open"/>
      </use>
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [1 6]
        blue: fall-back 0305
      </moves>
    </example>

    <example name="He surrenders if the enemy has closed the way behind him" phase="blue-move"
             variants="marching contact field-battles">
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
        post("moore", "0303", 1)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [1 6]
      </moves>
      <assert>piece("ney").eliminated</assert>
    </example>

    <example name="Or go where he likes" phase="blue-move" variants="marching contact field-battles">
      <use kit="falling-back" amends="true">
        <set attacker="any"/>
      </use>
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [1 6]
        blue: fall-back 0305
      </moves>
      <assert>piece("ney").at == space("0305")</assert>
    </example>

    <example name="The enemy's spaces may be closed" phase="blue-move" variants="marching contact field-battles"
             breaks="falling-back.retreat">
      <use kit="falling-back" amends="true">
        <set ground="all"/>
      </use>
      <setup>
        garrison("0305", "blue", 0)
        post("ney", "0303", 4)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [6 1]
        red: fall-back 0305
      </moves>
    </example>

    <example name="Or only to a general with no points" phase="blue-move" variants="marching contact field-battles"
             breaks="falling-back.retreat">
      <use kit="falling-back" amends="true">
        <set ground="lone"/>
      </use>
      <setup>
        garrison("0305", "blue", 0)
        post("ney", "0303", 4)
        post("york", "0304", 2)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [6 1]
        red: fall-back 0305
      </moves>
    </example>

    <example name="Troops then capture them" phase="blue-move" variants="marching contact field-battles">
      <use kit="falling-back" amends="true">
        <set ground="lone"/>
      </use>
      <setup>
        garrison("0305", "blue", 0)
        post("ney", "0303", 4)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [6 1]
        red: fall-back 0305
      </moves>
      <assert>space("0305").owner == side("red")</assert>
    </example>

    <example name="With every way closed, he surrenders" phase="blue-move" variants="marching contact field-battles">
      <use kit="falling-back" amends="true">
        <barred><where in="clear"/></barred>
      </use>
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [6 1]
      </moves>
      <assert>piece("york").eliminated and pending() == nil</assert>
    </example>

    <example name="So does a garrison" phase="blue-move" variants="marching contact field-battles">
      <use kit="falling-back" amends="true">
        <barred><where in="clear"/></barred>
      </use>
      <setup>
        garrison("0304", "red", 4)
        post("ney", "0303", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [6 1]
      </moves>
      <assert>space("0304").garrison == 0 and space("0304").owner == side("blue")</assert>
    </example>

    <example name="The module's own action may be asked for" phase="blue-move" variants="marching contact field-battles">
      <use kit="falling-back" amends="true">
        <set action="settled"/>
      </use>
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [6 1]
      </moves>
      <assert>pending().action == "settled"</assert>
    </example>

    <example name="Generals may outlive a surrender" phase="blue-move" variants="marching contact field-battles">
      <use kit="falling-back" amends="true">
        <set trapped="points"/>
        <barred><where in="clear"/></barred>
      </use>
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [6 1]
      </moves>
      <assert>piece("york").sp == 0 and piece("york").at == space("0304") and pending() == nil</assert>
    </example>

    <example name="An attacker whose way back is closed surrenders" phase="blue-move" variants="field-battles">
      <use kit="falling-back" amends="true">
        <barred><where across="stream"/></barred>
      </use>
      <setup>
        post("ney", "0809", 4)
        post("york", "0909", 4)
      </setup>
      <moves>
        blue: lead ney 4 0909
        blue: fight [1 6]
      </moves>
      <assert>piece("ney").eliminated</assert>
    </example>

    <example name="An army takes along subordinates who took no part" phase="blue-move" variants="field-battles armies">
      <use kit="forces" amends="true">
        <absent><where has="sp=0"/></absent>
      </use>
      <setup>
        raise_army("0303", 4, "ney", "soult")
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [1 6]
      </moves>
      <assert>piece("soult").at == space("0303")</assert>
    </example>
  </variant>
</part>
