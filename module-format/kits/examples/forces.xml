<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- The kits that build on this one share its generals. -->
  <variant id="forces" name="Forces" excludes="leaders">
    <kind id="marshal" name="Marshal">
      <property id="sp" name="Strength points" type="integer"/>
      <property id="grade" name="Grade" type="integer"/>
      <property id="skill" name="Skill" type="integer"/>
      <property id="mounted" name="Mounted" type="boolean"/>
      <property id="movement" name="Movement" type="integer" default="4"/>
    </kind>

    <counter id="ney" name="Ney" kind="marshal" side="blue"><set grade="3" skill="1"/></counter>
    <counter id="soult" name="Soult" kind="marshal" side="blue"><set grade="2" skill="2"/></counter>
    <counter id="murat" name="Murat" kind="marshal" side="blue"><set grade="1" mounted="true"/></counter>
    <counter id="york" name="York" kind="marshal" side="red"><set grade="3" skill="1"/></counter>
    <counter id="moore" name="Moore" kind="marshal" side="red"><set grade="2" skill="3"/></counter>
    <counter id="paget" name="Paget" kind="marshal" side="red"><set grade="1" mounted="true"/></counter>

    <use kit="units" amends="true">
      <set kinds="unit marshal"/>
    </use>

    <use kit="forces" version="1">
      <set strength="sp" rank="grade" leaders="marshal"/>
    </use>

    <script>
      function post(id, hex, sp)
        piece(id):move_to(space(hex))
        piece(id).sp = sp
      end

      function commander_in(hex)
        return Forces.commander(Forces.at(space(hex), side("red"))).id
      end
    </script>

    <example name="The general with the most points commands" phase="blue-move">
      <setup>
        post("york", "0304", 2)
        post("moore", "0304", 3)
      </setup>
      <assert>commander_in("0304") == "moore"</assert>
    </example>

    <example name="Of equals, the senior does" phase="blue-move">
      <setup>
        post("york", "0304", 3)
        post("moore", "0304", 3)
      </setup>
      <assert>commander_in("0304") == "york"</assert>
    </example>

    <example name="The senior may have the lower figure" phase="blue-move">
      <use kit="forces" amends="true">
        <set senior="low"/>
      </use>
      <setup>
        post("york", "0304", 3)
        post("moore", "0304", 3)
      </setup>
      <assert>commander_in("0304") == "moore"</assert>
    </example>

    <example name="The senior may command whatever his points" phase="blue-move">
      <use kit="forces" amends="true">
        <set command="senior"/>
      </use>
      <setup>
        post("york", "0304", 2)
        post("moore", "0304", 3)
      </setup>
      <assert>commander_in("0304") == "york"</assert>
    </example>

    <example name="A unit of another kind never does" phase="blue-move">
      <setup>
        put { r1 = "0304" }
        post("paget", "0304", 0)
      </setup>
      <assert>commander_in("0304") == "paget"</assert>
    </example>

    <example name="A loss of 2 comes from the strongest" phase="blue-move" variants="marching contact field-battles">
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 1)
        post("moore", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [6 1]
      </moves>
      <assert>piece("york").sp == 1 and piece("moore").sp == 2</assert>
    </example>

    <example name="Or from the weakest, who stays with none" phase="blue-move" variants="marching contact field-battles">
      <use kit="forces" amends="true">
        <set losses="weakest"/>
      </use>
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 1)
        post("moore", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [6 1]
      </moves>
      <assert>piece("york").sp == 0 and piece("moore").sp == 3</assert>
      <assert>piece("york").at == space("0304")</assert>
    </example>

    <example name="Some are lost with their last point" phase="blue-move" variants="marching contact field-battles">
      <use kit="forces" amends="true">
        <spent><where has="mounted"/></spent>
      </use>
      <setup>
        post("ney", "0303", 4)
        post("york", "0304", 1)
        post("paget", "0304", 1)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [6 1]
      </moves>
      <assert>piece("paget").eliminated and not piece("york").eliminated</assert>
    </example>

    <example name="A unit that takes no part stops nobody" phase="blue-move" variants="marching contact field-battles">
      <use kit="forces" amends="true">
        <absent><where has="mounted"/></absent>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("paget", "0304", 2)
      </setup>
      <moves>blue: lead ney 2 0304 0305</moves>
      <assert>piece("ney").at == space("0305")</assert>
    </example>
  </variant>
</part>
