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

  <!-- Every unit is a leader here. Blue holds the town of 0410, and Red that of 0910 and the fortress. -->
  <variant id="troops" name="Forces that take places" excludes="leaders forces">
    <property of="unit" id="sp" name="Strength points" type="integer"/>

    <kind id="guard" name="Garrison">
      <property id="sp" name="Strength points" type="integer"/>
    </kind>

    <use kit="units" amends="true">
      <set kinds="unit guard"/>
    </use>

    <use kit="forces" version="1">
      <set leaders="unit" strength="sp" places="town 0606"/>
      <spent/>
    </use>

    <!-- It would take every place at the end of the phase, and so hide whether this kit had. -->
    <delete rule="units.control"/>

    <scenario id="campaign" name="A Campaign" drill="true">
      <state space="0410"><set held_by="blue"/></state>
      <state space="0910"><set held_by="red"/></state>
      <state space="0606"><set held_by="red"/></state>
    </scenario>

    <script>
      function lead(id, hex, sp)
        put { [id] = hex }
        piece(id).sp = sp
        return piece(id)
      end
    </script>

    <example name="With no rank the strongest leader commands" scenario="campaign" phase="blue-move">
      <setup>
        lead("b1", "0303", 3)
        lead("b2", "0303", 5)
        lead("bt", "0303", 4)
      </setup>
      <assert>Forces.commander(Forces.army(space("0303"), side("blue"))) == piece("b2")</assert>
    </example>

    <example name="Each loss comes from whoever is then strongest" scenario="campaign" phase="blue-move">
      <setup>
        lead("b1", "0303", 3)
        lead("b2", "0303", 5)
        lead("bt", "0303", 4)
        Forces.lose(Forces.army(space("0303"), side("blue")), 3)
      </setup>
      <assert>piece("b1").sp == 3 and piece("b2").sp == 3 and piece("bt").sp == 3</assert>
    </example>

    <example name="The commander may pay last" scenario="campaign" phase="blue-move">
      <use kit="forces" amends="true">
        <set rank="size" command="senior" losses="subordinates"/>
      </use>
      <setup>
        lead("b1", "0303", 3)
        lead("b2", "0303", 5)
        lead("bt", "0303", 4)
        Forces.lose(Forces.army(space("0303"), side("blue")), 9)
      </setup>
      <assert>piece("bt").sp == 3</assert>
      <assert>not piece("b1").at and not piece("b2").at</assert>
    </example>

    <example name="A force loses no more than it has" scenario="campaign" phase="blue-move">
      <setup>
        lead("b1", "0303", 2)
        Forces.lose(Forces.army(space("0303"), side("blue")), 5)
      </setup>
      <assert>piece("b1").sp == 0 and side("blue").units_lost == 1</assert>
    </example>

    <example name="An eliminated leader has no points left" scenario="campaign" phase="blue-move">
      <setup>Units.eliminate(lead("b1", "0303", 2))</setup>
      <assert>piece("b1").sp == 0</assert>
    </example>

    <example name="Where points are steps, a lost step is a point gone" scenario="campaign" phase="blue-move">
      <use kit="units" amends="true">
        <set steps="sp"/>
      </use>
      <setup>
        Units.lose_steps(lead("b1", "0303", 5), 2)
        Forces.lose(Forces.army(space("0303"), side("blue")), 1)
      </setup>
      <assert>piece("b1").sp == 2 and Units.steps(piece("b1")) == 2</assert>
      <assert>side("blue").steps_lost == 3</assert>
    </example>

    <example name="A place is taken in passing" scenario="campaign" phase="blue-move">
      <setup>walk(lead("b1", "0909", 2), { space("0910"), space("0911") })</setup>
      <assert>space("0910").held_by == side("blue")</assert>
      <assert>space("0910").home == side("red") and #Places.homes(side("blue")) == 1</assert>
    </example>

    <example name="Or only by stopping in it" scenario="campaign" phase="blue-move">
      <use kit="units" amends="true">
        <set control="stop"/>
      </use>
      <setup>
        walk(lead("b1", "0909", 2), { space("0910"), space("0911") })
        walk(lead("b2", "0605", 2), { space("0606") })
      </setup>
      <assert>space("0910").held_by == side("red")</assert>
      <assert>space("0606").held_by == side("blue")</assert>
    </example>

    <example name="A place with enemy troops is not taken" scenario="campaign" phase="blue-move">
      <setup>
        lead("r1", "0910", 1)
        walk(lead("b1", "0909", 2), { space("0910") })
      </setup>
      <assert>space("0910").held_by == side("red")</assert>
    </example>

    <example name="It falls when they march away" scenario="campaign" phase="blue-move">
      <setup>
        lead("b1", "0910", 2)
        walk(lead("r1", "0910", 1), { space("0911") })
      </setup>
      <assert>space("0910").held_by == side("blue")</assert>
    </example>

    <example name="Or when they are lost" scenario="campaign" phase="red-move" unchecked="by-hand.unchecked">
      <setup>
        lead("b1", "0910", 2)
        lead("r1", "0910", 1)
      </setup>
      <moves>red: remove r1</moves>
      <assert>space("0910").held_by == side("blue")</assert>
    </example>

    <example name="Or march out with honors" scenario="campaign" phase="blue-combat">
      <use kit="sieges" amends="true">
        <set surrender="terms" box="gone"/>
      </use>
      <setup>
        lead("b1", "0606", 2)
        lead("r1", "0606", 1)
      </setup>
      <moves>
        blue: besiege b1
        blue: summon 0606 [1]
      </moves>
      <assert>space("0606").held_by == side("blue")</assert>
    </example>
  </variant>
</part>
