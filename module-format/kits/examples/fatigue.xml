<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="fatigue" name="Fatigue">
    <property of="unit" id="fatigue" name="Fatigue" type="integer"/>

    <use kit="fatigue" version="1">
      <set figure="fatigue"/>
    </use>

    <example name="A unit that does nothing recovers" phase="blue-move">
      <setup>
        put { b1 = "0502", b2 = "0602" }
        piece("b1").fatigue = 3
        piece("b2").fatigue = 3
      </setup>
      <moves>
        blue: move b2 0603
        blue: end-phase
        blue: end-phase
        red: end-phase
        red: end-phase
      </moves>
      <assert>piece("b1").fatigue == 2</assert>
      <assert>piece("b2").fatigue == 3</assert>
    </example>

    <example name="One that moved in a stack does not" phase="blue-move">
      <use kit="movement" amends="true">
        <set stacks="true"/>
      </use>
      <setup>
        put { b1 = "0502", b2 = "0502" }
        piece("b1").fatigue = 3
      </setup>
      <moves>
        blue: move-stack b1,b2 0503
        blue: end-phase
        blue: end-phase
        red: end-phase
        red: end-phase
      </moves>
      <assert>piece("b1").fatigue == 3</assert>
    </example>

    <example name="Nor does one that attacked" phase="blue-combat">
      <setup>
        put { b1 = "0505", r3 = "0506" }
        piece("b1").fatigue = 3
      </setup>
      <moves>
        blue: attack r3 b1 [6]
        blue: decline
        blue: end-phase
        red: end-phase
        red: end-phase
      </moves>
      <assert>piece("b1").fatigue == 3</assert>
    </example>

    <example name="Nor one next to the enemy" phase="blue-move">
      <setup>
        put { b1 = "0505", r1 = "0506" }
        piece("b1").fatigue = 3
      </setup>
      <moves>
        blue: end-phase
        blue: end-phase
        red: end-phase
        red: end-phase
      </moves>
      <assert>piece("b1").fatigue == 3</assert>
    </example>

    <example name="Unless it may rest there, and fatigue stops at 0" phase="blue-move">
      <use kit="fatigue" amends="true">
        <set near-enemy="true" recovery="5"/>
      </use>
      <setup>
        put { b1 = "0505", r1 = "0506" }
        piece("b1").fatigue = 3
      </setup>
      <moves>
        blue: end-phase
        blue: end-phase
        red: end-phase
        red: end-phase
      </moves>
      <assert>piece("b1").fatigue == 0</assert>
    </example>

    <example name="A step lost may tire" phase="blue-move">
      <use kit="fatigue" amends="true">
        <set loss="2"/>
      </use>
      <setup>
        put { b1 = "0505" }
        Units.lose_steps(piece("b1"), 1)
      </setup>
      <assert>piece("b1").fatigue == 2</assert>
    </example>

    <example name="So may each man, up to a limit" phase="blue-move" variants="casualties">
      <use kit="fatigue" amends="true">
        <set loss="2" most="100"/>
      </use>
      <use kit="casualties" amends="true">
        <set men="men"/>
      </use>
      <setup>
        put { b1 = "0505", b2 = "0505" }
        Casualties.take(piece("b1"), 30)
        Casualties.take(piece("b2"), 70)
      </setup>
      <assert>piece("b1").fatigue == 60</assert>
      <assert>piece("b2").fatigue == 100</assert>
    </example>

    <example name="A move may tire some units" phase="blue-move">
      <use kit="movement" amends="true">
        <set stacks="true"/>
      </use>
      <use kit="fatigue" amends="true">
        <effort on="move" add="2"><where has="arm=infantry"/></effort>
      </use>
      <setup>put { b1 = "0502", bt = "0602", b2 = "0702", b3 = "0702" }</setup>
      <moves>
        blue: move b1 0503
        blue: move bt 0603
        blue: move-stack b2,b3 0703
      </moves>
      <assert>piece("b1").fatigue == 2</assert>
      <assert>piece("bt").fatigue == 0</assert>
      <assert>piece("b3").fatigue == 2</assert>
    </example>

    <example name="Or only a strategic move" phase="blue-move">
      <use kit="movement" amends="true">
        <set march="x2"/>
      </use>
      <use kit="fatigue" amends="true">
        <effort on="march"/>
      </use>
      <setup>put { b1 = "0502", b2 = "0602" }</setup>
      <moves>
        blue: march b1 0503
        blue: move b2 0603
      </moves>
      <assert>piece("b1").fatigue == 1</assert>
      <assert>piece("b2").fatigue == 0</assert>
    </example>

    <example name="Or fire" phase="blue-move" variants="fire">
      <use kit="fatigue" amends="true">
        <effort on="fire"/>
      </use>
      <setup>put { b1 = "0505", r1 = "0506" }</setup>
      <moves>blue: fire b1 r1 [1]</moves>
      <assert>piece("b1").fatigue == 1</assert>
    </example>

    <example name="Or an attack" phase="blue-combat">
      <use kit="fatigue" amends="true">
        <effort on="attack"/>
      </use>
      <setup>put { b1 = "0505", r1 = "0506" }</setup>
      <moves>blue: attack r1 b1 [3]</moves>
      <assert>piece("b1").fatigue == 1</assert>
    </example>

    <example name="A unit may have to be told to rest" phase="blue-move">
      <use kit="fatigue" amends="true">
        <set rest="ordered" phases="blue-move red-move"/>
      </use>
      <setup>
        put { b1 = "0502", b2 = "0602" }
        piece("b1").fatigue = 3
        piece("b2").fatigue = 3
      </setup>
      <moves>
        blue: rest b1 => recovered=1
        blue: end-phase
        blue: end-phase
        red: end-phase
        red: end-phase
      </moves>
      <assert>piece("b1").fatigue == 2</assert>
      <assert>piece("b2").fatigue == 3</assert>
    </example>

    <example name="A marker does not rest" phase="blue-move" breaks="fatigue.rest">
      <use kit="fatigue" amends="true">
        <set rest="ordered" phases="blue-move red-move"/>
      </use>
      <setup>put { depot = "0502" }</setup>
      <moves>blue: rest depot</moves>
    </example>

    <example name="No rest next to the enemy" phase="blue-move" breaks="fatigue.quiet">
      <use kit="fatigue" amends="true">
        <set rest="ordered" phases="blue-move red-move"/>
      </use>
      <setup>put { b1 = "0505", r1 = "0506" }</setup>
      <moves>blue: rest b1</moves>
    </example>

    <example name="Nor after a move" phase="blue-move" breaks="fatigue.whole-turn">
      <use kit="fatigue" amends="true">
        <set rest="ordered" phases="blue-move red-move"/>
      </use>
      <setup>put { b1 = "0502" }</setup>
      <moves>
        blue: move b1 0503
        blue: rest b1
      </moves>
    </example>

    <example name="A unit that rests does not move" phase="blue-move" breaks="fatigue.whole-turn">
      <use kit="fatigue" amends="true">
        <set rest="ordered" phases="blue-move red-move"/>
      </use>
      <setup>put { b1 = "0502" }</setup>
      <moves>
        blue: rest b1
        blue: move b1 0503
      </moves>
    </example>

    <example name="Nor does it go with a stack" phase="blue-move" breaks="fatigue.whole-turn">
      <use kit="fatigue" amends="true">
        <set rest="ordered" phases="blue-move red-move"/>
      </use>
      <use kit="movement" amends="true">
        <set stacks="true"/>
      </use>
      <setup>put { b1 = "0502", b2 = "0502" }</setup>
      <moves>
        blue: rest b1
        blue: move-stack b1,b2 0503
      </moves>
    </example>

    <example name="Nor attack" phase="blue-move" breaks="fatigue.whole-turn">
      <use kit="fatigue" amends="true">
        <set rest="ordered" phases="blue-move red-move" near-enemy="true"/>
      </use>
      <setup>put { b1 = "0505", r1 = "0506" }</setup>
      <moves>
        blue: rest b1
        blue: end-phase
        blue: attack r1 b1 [3]
      </moves>
    </example>
  </variant>
</part>
