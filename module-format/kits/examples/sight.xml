<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="sight" name="Elevation and sight">
    <use kit="sight" version="1">
      <obstacle id="woods" places="woods town"/>
    </use>

    <!-- The line from 0505 to 0705 runs between 0604 and 0605. -->
    <example name="A hex above both ends blocks" phase="blue-move">
      <setup>space("0504").elevation = 1</setup>
      <assert>not Sight.sees(space("0502"), space("0506"))</assert>
      <assert>Sight.sees(space("0502"), space("0504"))</assert>
    </example>

    <example name="One that is no higher than one end does not" phase="blue-move">
      <setup>
        space("0504").elevation = 1
        space("0502").elevation = 1
      </setup>
      <assert>Sight.sees(space("0502"), space("0506"))</assert>
      <assert>Sight.sees(space("0506"), space("0502"))</assert>
    </example>

    <example name="Or it blocks if it is above either end" phase="blue-move">
      <use kit="sight" amends="true">
        <set blocks="either"/>
      </use>
      <setup>
        space("0504").elevation = 1
        space("0502").elevation = 1
      </setup>
      <assert>not Sight.sees(space("0502"), space("0506"))</assert>
    </example>

    <example name="On a slope from 4 to 0, level 2 blocks only beyond half way" phase="blue-move">
      <use kit="sight" amends="true">
        <set blocks="slope"/>
      </use>
      <setup>
        space("0502").elevation = 4
        space("0504").elevation = 2
        space("0702").elevation = 4
        space("0705").elevation = 2
      </setup>
      <assert>Sight.sees(space("0502"), space("0506"))</assert>
      <assert>not Sight.sees(space("0702"), space("0706"))</assert>
      <assert>not Sight.sees(space("0706"), space("0702"))</assert>
    </example>

    <example name="Woods add a level" phase="blue-move">
      <setup>space("0409").elevation = 1</setup>
      <assert>not Sight.sees(space("0309"), space("0311"))</assert>
      <assert>Sight.sees(space("0409"), space("0411"))</assert>
    </example>

    <example name="Or more" phase="blue-move">
      <use kit="sight" amends="true">
        <obstacle id="woods" places="woods" levels="2"/>
      </use>
      <setup>space("0309").elevation = 1</setup>
      <assert>not Sight.sees(space("0309"), space("0311"))</assert>
    </example>

    <example name="Along a hexside both hexes must block" phase="blue-move">
      <setup>
        space("0604").elevation = 1
        space("0607").elevation = 1
        space("0602").elevation = 1
        space("0603").elevation = 1
      </setup>
      <assert>Sight.sees(space("0505"), space("0705"))</assert>
      <assert>Sight.sees(space("0507"), space("0707"))</assert>
      <assert>not Sight.sees(space("0503"), space("0703"))</assert>
    </example>

    <example name="Or either" phase="blue-move">
      <use kit="sight" amends="true">
        <set hexside="either"/>
      </use>
      <setup>
        space("0604").elevation = 1
        space("0607").elevation = 1
      </setup>
      <assert>not Sight.sees(space("0505"), space("0705"))</assert>
      <assert>not Sight.sees(space("0507"), space("0707"))</assert>
      <assert>Sight.sees(space("0503"), space("0703"))</assert>
    </example>

    <example name="Units block no line" phase="blue-move">
      <setup>put { b1 = "0504" }</setup>
      <assert>Sight.sees(space("0502"), space("0506"))</assert>
    </example>

    <example name="Unless they add to their hex" phase="blue-move">
      <use kit="sight" amends="true">
        <set troops="1"/>
      </use>
      <setup>put { b1 = "0504" }</setup>
      <assert>not Sight.sees(space("0502"), space("0506"))</assert>
      <assert>Sight.sees(space("0602"), space("0606"))</assert>
    </example>

    <example name="Sight may have a limit" phase="blue-move">
      <use kit="sight" amends="true">
        <set reach="3"/>
      </use>
      <assert>Sight.sees(space("0502"), space("0505"))</assert>
      <assert>not Sight.sees(space("0502"), space("0506"))</assert>
    </example>

    <example name="The shortest limit that fits counts" phase="blue-move">
      <use kit="sight" amends="true">
        <visibility hexes="2"><where turn="1"/></visibility>
        <visibility hexes="4"/>
        <visibility hexes="1"><where turn="2"/></visibility>
      </use>
      <assert>Sight.sees(space("0502"), space("0504"))</assert>
      <assert>not Sight.sees(space("0502"), space("0505"))</assert>
    </example>

    <example name="Nothing is seen from a box" phase="blue-move">
      <assert>not Sight.sees(space("blue-box"), space("0505"))</assert>
    </example>

    <example name="Two levels up cost 2 more, and the way down nothing" phase="blue-move">
      <use kit="sight" amends="true">
        <set climb="1"/>
      </use>
      <setup>
        put { b1 = "0502" }
        space("0503").elevation = 2
      </setup>
      <moves>blue: move b1 0503 0504 => mp=4</moves>
    </example>
  </variant>
</part>
