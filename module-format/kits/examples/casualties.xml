<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="casualties" name="Casualties">
    <property of="piece" id="men" name="Men" type="integer" default="400"/>
    <property of="piece" id="guns" name="Guns" type="integer"/>

    <use kit="casualties" version="1">
      <result id="m" key="M" check="true"/>
      <result key="D" disrupts="true"/>
      <result key="X" eliminates="true"/>
      <result key="R" beaten="true"/>
      <result key="H" losses="1" disrupts="true"/>
    </use>

    <!-- The examples of Fire and Melee show what the keys do. -->
    <example name="Losses are steps" phase="blue-move">
      <setup>
        put { b1 = "0505" }
        Casualties.take(piece("b1"), 1)
      </setup>
      <assert>piece("b1").reduced</assert>
      <assert>piece("b1").men == 400</assert>
    </example>

    <example name="Or men" phase="blue-move">
      <use kit="casualties" amends="true">
        <set men="men"/>
      </use>
      <setup>
        put { b1 = "0505" }
        Casualties.take(piece("b1"), 30)
      </setup>
      <assert>not piece("b1").reduced</assert>
      <assert>piece("b1").men == 370 and side("blue").men_lost == 30</assert>
    </example>

    <example name="A unit is eliminated with its last man" phase="blue-move">
      <use kit="casualties" amends="true">
        <set men="men"/>
      </use>
      <setup>
        put { b1 = "0505" }
        Casualties.take(piece("b1"), 500)
      </setup>
      <assert>piece("b1").eliminated</assert>
      <assert>side("blue").men_lost == 400 and side("blue").units_lost == 1</assert>
    </example>

    <example name="The largest unit takes the losses, and passes on the rest" phase="blue-move">
      <use kit="casualties" amends="true">
        <set men="men"/>
      </use>
      <setup>
        put { b1 = "0505", b2 = "0505" }
        piece("b2").men = 450
        Casualties.inflict({ piece("b1"), piece("b2") }, { losses = 500 })
      </setup>
      <assert>piece("b2").eliminated</assert>
      <assert>piece("b1").men == 350</assert>
    </example>

    <example name="Seventy men serve three guns at 25 to a gun" phase="blue-move">
      <use kit="casualties" amends="true">
        <set men="men" guns="guns" crew="25"/>
      </use>
      <setup>
        put { bg = "0505" }
        piece("bg").men, piece("bg").guns = 100, 4
        Casualties.take(piece("bg"), 30)
      </setup>
      <assert>piece("bg").guns == 3</assert>
    </example>

    <example name="Two losses of 80 men score 3 at 50 to a point" phase="blue-move">
      <use kit="casualties" amends="true">
        <set men="men" score="50"/>
      </use>
      <setup>
        put { b1 = "0505" }
        Casualties.take(piece("b1"), 80)
        Casualties.take(piece("b1"), 80)
      </setup>
      <assert>side("red").points == 3</assert>
    </example>

    <example name="No effect costs a unit without men nothing" phase="blue-move">
      <use kit="casualties" amends="true">
        <set men="men"/>
      </use>
      <setup>
        put { bg = "0505" }
        piece("bg").men = 0
        Casualties.take(piece("bg"), 0)
      </setup>
      <assert>not piece("bg").eliminated</assert>
    </example>
  </variant>
</part>
