<?xml version="1.0" encoding="UTF-8"?>
<!-- Every unit is a leader here, whose size is his rank. Blue holds the town of 0410, and Red that of 0910 and the fortress. -->
<part>
  <variant id="troops" name="Troops" excludes="leaders">
    <property of="unit" id="sp" name="Strength points" type="integer"/>

    <kind id="guard" name="Garrison">
      <property id="sp" name="Strength points" type="integer"/>
    </kind>

    <use kit="units" amends="true">
      <set kinds="unit guard"/>
    </use>

    <use kit="troops" version="1">
      <set kinds="unit" strength="sp" trains="marker" places="town 0606" states="disrupted"/>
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
      <assert>Troops.commander(Troops.army(space("0303"), side("blue"))) == piece("b2")</assert>
    </example>

    <example name="The lowest figure is senior, and between equals the stronger" scenario="campaign" phase="blue-move">
      <use kit="troops" amends="true">
        <set rank="size"/>
      </use>
      <setup>
        lead("b1", "0303", 3)
        lead("b2", "0303", 4)
        lead("bt", "0303", 9)
      </setup>
      <assert>Troops.commander(Troops.army(space("0303"), side("blue"))) == piece("b2")</assert>
    </example>

    <example name="Or the highest is" scenario="campaign" phase="blue-move">
      <use kit="troops" amends="true">
        <set rank="size" senior="highest"/>
      </use>
      <setup>
        lead("b1", "0303", 3)
        lead("b2", "0303", 5)
        lead("bt", "0303", 4)
      </setup>
      <assert>Troops.commander(Troops.army(space("0303"), side("blue"))) == piece("bt")</assert>
    </example>

    <example name="Each loss comes from whoever is then strongest" scenario="campaign" phase="blue-move">
      <setup>
        lead("b1", "0303", 3)
        lead("b2", "0303", 5)
        lead("bt", "0303", 4)
        Troops.take_losses(Troops.army(space("0303"), side("blue")), 3)
      </setup>
      <assert>piece("b1").sp == 3 and piece("b2").sp == 3 and piece("bt").sp == 3</assert>
    </example>

    <example name="Or from the weakest, who goes with his last point" scenario="campaign" phase="blue-move">
      <use kit="troops" amends="true">
        <set losses="weakest"/>
      </use>
      <setup>
        lead("b1", "0303", 3)
        lead("b2", "0303", 5)
        lead("bt", "0303", 4)
        Troops.take_losses(Troops.army(space("0303"), side("blue")), 4)
      </setup>
      <assert>piece("b1").eliminated and not piece("b1").at</assert>
      <assert>piece("b2").sp == 5 and piece("bt").sp == 3</assert>
    </example>

    <example name="Or the commander pays last" scenario="campaign" phase="blue-move">
      <use kit="troops" amends="true">
        <set rank="size" senior="highest" losses="subordinates"/>
      </use>
      <setup>
        lead("b1", "0303", 3)
        lead("b2", "0303", 5)
        lead("bt", "0303", 4)
        Troops.take_losses(Troops.army(space("0303"), side("blue")), 9)
      </setup>
      <assert>piece("bt").sp == 3</assert>
      <assert>not piece("b1").at and not piece("b2").at</assert>
    </example>

    <example name="A force loses no more than it has" scenario="campaign" phase="blue-move">
      <setup>
        lead("b1", "0303", 2)
        Troops.take_losses(Troops.army(space("0303"), side("blue")), 5)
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
        Troops.take_losses(Troops.army(space("0303"), side("blue")), 1)
      </setup>
      <assert>piece("b1").sp == 2 and Units.steps(piece("b1")) == 2</assert>
      <assert>side("blue").steps_lost == 3</assert>
    </example>

    <example name="A place is taken in passing" scenario="campaign" phase="blue-move">
      <setup>walk(lead("b1", "0909", 2), { space("0910"), space("0911") })</setup>
      <assert>space("0910").held_by == side("blue")</assert>
      <assert>space("0910").home == side("red") and #Troops.home_places(side("blue")) == 1</assert>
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

    <example name="Points take their state with them" scenario="campaign" phase="blue-move">
      <setup>
        lead("b1", "0303", 2).disrupted = true
        emit("sp-passed", piece("b1"), lead("b2", "0303", 2))
      </setup>
      <assert>piece("b2").disrupted</assert>
    </example>
  </variant>
</part>
