<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="armies" name="Armies" requires="marching">
    <kind id="banner" name="Army"/>

    <counter id="first-army" name="First Army" kind="banner" side="blue"/>

    <use kit="armies" version="1">
      <set phases="blue-move red-move" markers="banner" least="4" relief="true"/>
    </use>

    <script>
      function raise_army(hex, sp, commander, subordinate)
        local army = piece("first-army")
        post(commander, hex, sp)
        army:move_to(space(hex))
        army.commander, piece(commander).army = piece(commander), army
        if not subordinate then return end
        post(subordinate, hex, 0)
        piece(subordinate).army = army
      end
    </script>

    <example name="An army takes the points of its generals" phase="blue-move">
      <setup>
        post("ney", "0303", 2)
        post("soult", "0303", 2)
      </setup>
      <moves>blue: form-army ney soult => army=first-army cost=0</moves>
      <assert>piece("ney").sp == 4 and piece("soult").sp == 0</assert>
      <assert>piece("ney").commands_army and piece("soult").army == piece("first-army")</assert>
    </example>

    <example name="And the garrison" phase="blue-move" variants="garrisons">
      <setup>
        post("ney", "0303", 2)
        garrison("0303", "blue", 2)
      </setup>
      <moves>blue: form-army ney</moves>
      <assert>piece("ney").sp == 4 and space("0303").garrison == 0</assert>
    </example>

    <example name="It needs enough points" phase="blue-move" breaks="armies.forming">
      <setup>post("ney", "0303", 3)</setup>
      <moves>blue: form-army ney</moves>
    </example>

    <example name="And a marker" phase="blue-move" breaks="armies.forming">
      <setup>
        raise_army("0304", 4, "ney")
        post("soult", "0303", 4)
      </setup>
      <moves>blue: form-army soult</moves>
    </example>

    <example name="Its generals stand together" phase="blue-move" breaks="armies.forming">
      <setup>
        post("ney", "0303", 2)
        post("soult", "0304", 2)
      </setup>
      <moves>blue: form-army ney soult</moves>
    </example>

    <example name="Some generals are given none" phase="blue-move" breaks="armies.forming">
      <use kit="armies" amends="true">
        <commander><where not="true" has="mounted"/></commander>
      </use>
      <setup>post("murat", "0303", 4)</setup>
      <moves>blue: form-army murat</moves>
    </example>

    <example name="It may cost victory points" phase="blue-move">
      <use kit="armies" amends="true">
        <set form-cost="2"/>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("soult", "0303", 2)
      </setup>
      <moves>blue: form-army ney soult => cost=2</moves>
      <assert>side("blue").points == -2</assert>
    </example>

    <example name="No senior may have to serve under a junior" phase="blue-move" breaks="armies.seniority">
      <use kit="armies" amends="true">
        <set senior="true"/>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("soult", "0303", 2)
      </setup>
      <moves>blue: form-army soult ney</moves>
    </example>

    <example name="A junior still serves" phase="blue-move">
      <use kit="armies" amends="true">
        <set senior="true"/>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("soult", "0303", 2)
      </setup>
      <moves>blue: form-army ney soult</moves>
    </example>

    <example name="A general joins with his points" phase="blue-move">
      <setup>
        raise_army("0304", 4, "ney")
        post("soult", "0304", 2)
      </setup>
      <moves>blue: join soult first-army</moves>
      <assert>piece("ney").sp == 6 and piece("soult").sp == 0</assert>
    </example>

    <example name="Only a marker is an army" phase="blue-move" breaks="armies.joining">
      <setup>
        post("ney", "0303", 2)
        post("soult", "0303", 2)
      </setup>
      <moves>blue: join soult ney</moves>
    </example>

    <example name="He does not join from afar" phase="blue-move" breaks="armies.joining">
      <setup>
        raise_army("0304", 4, "ney")
        post("soult", "0303", 2)
      </setup>
      <moves>blue: join soult first-army</moves>
    </example>

    <example name="A successor takes over the points" phase="blue-move">
      <use kit="armies" amends="true">
        <set relief-cost="3"/>
      </use>
      <setup>raise_army("0303", 4, "ney", "soult")</setup>
      <moves>blue: relieve soult => cost=3</moves>
      <assert>piece("ney").sp == 0 and piece("soult").sp == 4</assert>
      <assert>piece("soult").commands_army and side("blue").points == -3</assert>
    </example>

    <example name="He comes from the army" phase="blue-move" breaks="armies.relief">
      <setup>
        raise_army("0304", 4, "ney")
        post("soult", "0304", 2)
      </setup>
      <moves>blue: relieve soult</moves>
    </example>

    <example name="An army may take a card" phase="blue-move" variants="card-game">
      <use kit="armies" amends="true">
        <set cards="true" form-points="2" relief-points="3"/>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("soult", "0303", 2)
        hold(3, 3)
        lay("deck", "c1", "c3", "c5")
      </setup>
      <moves>blue: form-army c3 ney soult</moves>
      <assert>game.card == piece("c3")</assert>
    </example>

    <example name="Of enough points" phase="blue-move" variants="card-game" breaks="armies.forming">
      <use kit="armies" amends="true">
        <set cards="true" form-points="2" relief-points="3"/>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("soult", "0303", 2)
        hold(3, 3)
        lay("deck", "c1", "c3", "c5")
      </setup>
      <moves>blue: form-army c1 ney soult</moves>
    </example>

    <example name="So may a relief" phase="blue-move" variants="card-game">
      <use kit="armies" amends="true">
        <set cards="true" form-points="2" relief-points="3"/>
      </use>
      <setup>
        raise_army("0303", 4, "ney", "soult")
        hold(3, 3)
        lay("deck", "c1", "c3", "c5")
      </setup>
      <moves>blue: relieve c5 soult</moves>
      <assert>game.card == piece("c5")</assert>
    </example>

    <example name="Which needs its own points" phase="blue-move" variants="card-game" breaks="armies.relief">
      <use kit="armies" amends="true">
        <set cards="true" form-points="2" relief-points="3"/>
      </use>
      <setup>
        raise_army("0303", 4, "ney", "soult")
        hold(3, 3)
        lay("deck", "c1", "c3", "c5")
      </setup>
      <moves>blue: relieve c3 soult</moves>
    </example>

    <example name="The card is the one play of the round" phase="blue-move" variants="card-game" breaks="armies.card">
      <use kit="armies" amends="true">
        <set cards="true" form-points="2" relief-points="3"/>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("soult", "0303", 2)
        hold(3, 3)
        lay("deck", "c1", "c3", "c5")
      </setup>
      <moves>
        blue: form-army c3 ney soult
        blue: relieve c5 soult
      </moves>
    </example>

    <example name="A secret hand must hold it" phase="blue-move" variants="card-game" breaks="armies.card">
      <use kit="armies" amends="true">
        <set cards="true" form-points="2" relief-points="3"/>
      </use>
      <use kit="cards" amends="true">
        <set drawing="secret"/>
      </use>
      <setup>
        post("ney", "0303", 2)
        post("soult", "0303", 2)
        lay("deck", "c1", "c2", "c3", "c4", "c5", "c6", "c7")
        hold(3, 3)
        side("blue").drawn = { piece("c1"), piece("c2"), piece("c4") }
      </setup>
      <moves>blue: form-army c3 ney soult</moves>
    </example>

    <example name="An army is disbanded with its last point" phase="blue-move" variants="marching contact field-battles">
      <setup>
        raise_army("0303", 1, "ney", "soult")
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 1 0304
        blue: fight [1 6]
      </moves>
      <assert>piece("first-army").at == nil and piece("soult").army == nil</assert>
    </example>

    <example name="Or when its commander surrenders" phase="blue-move" variants="marching contact field-battles falling-back">
      <use kit="falling-back" amends="true">
        <set attacker="any"/>
        <barred/>
      </use>
      <setup>
        raise_army("0303", 4, "ney", "soult")
        post("york", "0304", 4)
      </setup>
      <moves>
        blue: lead ney 4 0304
        blue: fight [1 6]
      </moves>
      <assert>piece("first-army").at == nil and piece("soult").army == nil</assert>
    </example>

    <example name="A marker may wait in a box" phase="blue-move">
      <setup>
        post("ney", "0303", 4)
        piece("first-army"):move_to(space("blue-box"))
      </setup>
      <moves>blue: form-army ney => army=first-army</moves>
    </example>

    <example name="Its commander leads it in battle, whoever is senior" phase="blue-move">
      <use kit="forces" amends="true">
        <set command="senior"/>
      </use>
      <setup>raise_army("0303", 4, "soult", "ney")</setup>
      <assert>Forces.commander(Forces.at(space("0303"), side("blue"))) == piece("soult")</assert>
    </example>

    <example name="A subordinate who is driven off without it leaves it" phase="red-move" variants="field-battles">
      <setup>
        garrison("0606", "blue", 0)
        raise_army("0606", 4, "ney", "soult")
        piece("ney").inside = true
        post("york", "0605", 2)
      </setup>
      <moves>
        red: lead york 2 0606
        blue: fall-back 0607
      </moves>
      <assert>piece("soult").army == nil and piece("ney").commands_army</assert>
    </example>

    <example name="An army whose commander goes on parole is disbanded" phase="blue-move">
      <setup>
        raise_army("0606", 4, "ney")
        emit("granted-honors", piece("ney"), space("0606"))
      </setup>
      <assert>piece("first-army").at == nil</assert>
    </example>
  </variant>
</part>
