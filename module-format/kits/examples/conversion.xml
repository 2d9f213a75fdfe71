<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="conversion" name="Conversion" excludes="garrisons">
    <property of="marker" id="flag" name="Flag" type="boolean"/>

    <chart id="conversions" name="Conversion">
      <columns><key>Points</key></columns>
      <row key="City"><cell>2</cell></row>
      <row key="Rail"><cell>1</cell></row>
    </chart>

    <use kit="conversion" version="1">
      <set phases="blue-move red-move" costs="conversions" railway="railway" depots="stores"/>
      <territory id="blue" side="blue" places="west 0212 0312 0410"/>
      <territory id="red" side="red" except="0612"/>
      <prize id="towns" word="city" places="town 0606"/>
      <prize id="track" word="rail"/>
      <repairer id="foot" cost="3"><where has="arm=infantry"/></repairer>
      <wrecker id="tanks" cost="2"><where has="arm=tank"/></wrecker>
    </use>

    <example name="A side starts with the places and track in its territory" phase="blue-move">
      <assert>space("0410").owner == side("blue") and space("0910").owner == side("red")</assert>
      <assert>space("0312").rail_owner == side("blue") and space("0412").rail_owner == side("red")</assert>
      <assert>space("0612").rail_owner == nil</assert>
    </example>

    <example name="And with those that it holds at the start" phase="blue-move">
      <use kit="units" amends="true">
        <holding side="blue" places="0910 0512"/>
      </use>
      <assert>space("0910").owner == side("blue") and space("0512").rail_owner == side("blue")</assert>
    </example>

    <example name="Passing through takes nothing" phase="blue-move">
      <setup>put { b1 = "0911" }</setup>
      <moves>blue: move b1 0910</moves>
      <assert>space("0910").owner == side("red")</assert>
    </example>

    <example name="A city is taken with the points that a move leaves" phase="blue-move">
      <setup>put { b1 = "0912" }</setup>
      <moves>
        blue: move b1 0911 0910
        blue: convert b1 city
      </moves>
      <assert>space("0910").owner == side("blue")</assert>
    </example>

    <example name="Victory scores a city as it is taken over" phase="blue-move">
      <use kit="victory" amends="true">
        <objective places="town" points="3" scored="capture"/>
      </use>
      <setup>put { b1 = "0910" }</setup>
      <moves>blue: convert b1 city</moves>
      <assert>side("blue").points == 3</assert>
    </example>

    <example name="But not one that is only entered, or owned from the start" phase="blue-move">
      <use kit="units" amends="true">
        <holding side="blue" places="0410"/>
      </use>
      <use kit="victory" amends="true">
        <objective places="town" points="3" scored="capture"/>
      </use>
      <setup>put { b1 = "0911" }</setup>
      <moves>blue: move b1 0910</moves>
      <assert>side("blue").points == 0 and Units.holder(space("0910")) == side("red")</assert>
    </example>

    <example name="A condition counts the places that a side owns" phase="blue-move">
      <use kit="victory" amends="true">
        <sudden-death winner="blue"><where tally="places" of="blue" among="0410 0910" at-least="2"/></sudden-death>
      </use>
      <setup>put { b1 = "0910" }</setup>
      <moves>blue: convert b1 city</moves>
      <assert>game.winner == side("blue")</assert>
    </example>

    <example name="A place that cannot be taken over stays with its first holder" phase="blue-move">
      <use kit="units" amends="true">
        <holding side="red" places="0911"/>
      </use>
      <setup>put { b1 = "0912" }</setup>
      <moves>blue: move b1 0911</moves>
      <assert>Units.holder(space("0911")) == side("red")</assert>
    </example>

    <example name="Three hexes leave too few" phase="blue-move" breaks="conversion.convert">
      <setup>put { b1 = "0812" }</setup>
      <moves>
        blue: move b1 0912 0911 0910
        blue: convert b1 city
      </moves>
    </example>

    <example name="So they do for a stack" phase="blue-move" breaks="conversion.convert">
      <use kit="movement" amends="true">
        <set stacks="true"/>
      </use>
      <setup>put { b1 = "0812", b2 = "0812" }</setup>
      <moves>
        blue: move-stack b1,b2 0912 0911 0910
        blue: convert b2 city
      </moves>
    </example>

    <example name="Where there are overruns, a move is counted once" phase="blue-move" variants="overruns">
      <setup>put { b1 = "0912" }</setup>
      <moves>
        blue: move b1 0911 0910
        blue: convert b1 city
      </moves>
    </example>

    <example name="A strategic move leaves none" phase="blue-move" breaks="conversion.convert">
      <use kit="movement" amends="true">
        <set march="2"/>
      </use>
      <setup>put { b1 = "0911" }</setup>
      <moves>
        blue: march b1 0910
        blue: convert b1 city
      </moves>
    </example>

    <example name="Work before a move shortens it" phase="blue-move" breaks="movement.allowance">
      <setup>put { b1 = "0910" }</setup>
      <moves>
        blue: convert b1 city
        blue: move b1 0911 0912 0812
      </moves>
    </example>

    <example name="A side does not convert its own city" phase="blue-move" breaks="conversion.convert">
      <setup>put { b1 = "0410" }</setup>
      <moves>blue: convert b1 city</moves>
    </example>

    <example name="A guard must be beaten first" phase="blue-move" breaks="conversion.convert">
      <setup>put { b1 = "0910", r1 = "0910" }</setup>
      <moves>blue: convert b1 city</moves>
    </example>

    <example name="A bystander is no guard" phase="blue-move">
      <use kit="conversion" amends="true">
        <bystander><where has="arm=headquarters"/></bystander>
      </use>
      <setup>put { b1 = "0910", rh = "0910" }</setup>
      <moves>blue: convert b1 city</moves>
    </example>

    <example name="Nor does it work" phase="blue-move" breaks="conversion.convert">
      <use kit="conversion" amends="true">
        <bystander><where has="arm=headquarters"/></bystander>
      </use>
      <setup>put { bh = "0910" }</setup>
      <moves>blue: convert bh city</moves>
    </example>

    <example name="Only some troops may take a fort" phase="blue-move" breaks="conversion.convert">
      <use kit="conversion" amends="true">
        <prize word="fort" places="0505" cost="1"><where has="arm=artillery"/></prize>
      </use>
      <setup>put { b1 = "0505" }</setup>
      <moves>blue: convert b1 fort</moves>
    </example>

    <example name="A port may have a cost of its own" phase="blue-move">
      <use kit="conversion" amends="true">
        <prize word="port" places="0505" cost="4"/>
      </use>
      <setup>put { b1 = "0505" }</setup>
      <moves>blue: convert b1 port</moves>
      <assert>space("0505").owner == side("blue") and value("points-left", piece("b1")) == 0</assert>
    </example>

    <example name="What the game does not have is left to the players" phase="blue-move" unchecked="conversion.convert">
      <setup>put { b1 = "0505" }</setup>
      <moves>blue: convert b1 port</moves>
    </example>

    <example name="A place abroad is marked, until its own side has it back" phase="blue-move">
      <use kit="conversion" amends="true">
        <set marker="marker" marker-has="flag"/>
      </use>
      <setup>
        put { b1 = "0910", b2 = "0410" }
        Conversion.take(space("0410"), side("red"))
      </setup>
      <moves>
        blue: convert b1 city
        blue: convert b2 city
      </moves>
      <assert>#pieces { kind = "marker" } == 1</assert>
      <assert>space("0910"):pieces { kind = "marker", side = side("blue") }[1].flag</assert>
    </example>

    <example name="Track is converted" phase="blue-move">
      <setup>put { b1 = "0412" }</setup>
      <moves>blue: convert b1 rail</moves>
      <assert>space("0412").rail_owner == side("blue") and value("points-left", piece("b1")) == 3</assert>
    </example>

    <example name="A depot changes sides" phase="blue-move">
      <use kit="conversion" amends="true">
        <prize word="depot" counters="stores" cost="0"/>
      </use>
      <setup>
        put { b1 = "0505" }
        create("marker", { id = "dump", side = side("red"), at = space("0505"), stores = true })
      </setup>
      <moves>blue: convert b1 depot</moves>
      <assert>piece("dump").side == side("blue")</assert>
    </example>

    <example name="A stockade must be there to be taken" phase="blue-move" breaks="conversion.convert">
      <use kit="conversion" amends="true">
        <prize word="stockade" counters="flag" cost="1"/>
      </use>
      <setup>
        put { b1 = "0505" }
        create("marker", { id = "dump", side = side("red"), at = space("0505"), stores = true })
      </setup>
      <moves>blue: convert b1 stockade</moves>
    </example>

    <example name="A depot is destroyed" phase="blue-move">
      <setup>
        put { b1 = "0505" }
        create("marker", { id = "dump", side = side("red"), at = space("0505"), stores = true })
      </setup>
      <moves>blue: burn-depot b1</moves>
      <assert>piece("dump").at == nil</assert>
    </example>

    <example name="But not one of its own side" phase="blue-move" breaks="conversion.burn">
      <setup>put { b1 = "0505", depot = "0505" }</setup>
      <moves>blue: burn-depot b1</moves>
    </example>

    <example name="That may cost more than a unit has" phase="blue-move" breaks="conversion.burn">
      <use kit="conversion" amends="true">
        <set burning="5"/>
      </use>
      <setup>
        put { b1 = "0505" }
        create("marker", { id = "dump", side = side("red"), at = space("0505"), stores = true })
      </setup>
      <moves>blue: burn-depot b1</moves>
    </example>

    <example name="Trains run on track that has been converted" phase="blue-move">
      <use kit="movement" amends="true">
        <set rail="railway"/>
      </use>
      <setup>put { b1 = "0412", b2 = "0212" }</setup>
      <moves>
        blue: convert b1 rail
        blue: rail b2 0312 0412
      </moves>
      <assert>value("points-left", piece("b1")) == 3</assert>
    </example>

    <example name="And not on that of the enemy" phase="blue-move" breaks="conversion.trains">
      <use kit="movement" amends="true">
        <set rail="railway"/>
      </use>
      <setup>put { b2 = "0212" }</setup>
      <moves>blue: rail b2 0312 0412</moves>
    </example>

    <example name="Track is cut" phase="blue-move">
      <setup>put { bt = "0412" }</setup>
      <moves>blue: cut-rail bt</moves>
      <assert>space("0412").rail_cut and value("points-left", piece("bt")) == 4</assert>
    </example>

    <example name="Not by everyone" phase="blue-move" breaks="conversion.cut">
      <setup>put { b1 = "0412" }</setup>
      <moves>blue: cut-rail b1</moves>
    </example>

    <example name="Nor twice" phase="blue-move" breaks="conversion.cut">
      <setup>
        put { bt = "0412" }
        space("0412").rail_cut = true
      </setup>
      <moves>blue: cut-rail bt</moves>
    </example>

    <example name="Track is repaired" phase="blue-move">
      <setup>
        put { b1 = "0312" }
        space("0412").rail_cut = true
      </setup>
      <moves>
        blue: move b1 0412
        blue: repair b1
      </moves>
      <assert>not space("0412").rail_cut</assert>
    </example>

    <example name="Two hexes leave too little for that" phase="blue-move" breaks="conversion.repair">
      <setup>
        put { b1 = "0212" }
        space("0412").rail_cut = true
      </setup>
      <moves>
        blue: move b1 0312 0412
        blue: repair b1
      </moves>
    </example>

    <example name="Whole track needs no repair" phase="blue-move" breaks="conversion.repair">
      <setup>put { b1 = "0412" }</setup>
      <moves>blue: repair b1</moves>
    </example>

    <example name="Where units are activated, no other converts" phase="blue-move" variants="activation"
             breaks="conversion.work">
      <setup>put { b1 = "0910" }</setup>
      <moves>blue: convert b1 city</moves>
    </example>

    <example name="Or destroys a depot" phase="blue-move" variants="activation" breaks="conversion.work">
      <setup>
        put { b1 = "0505" }
        create("marker", { id = "dump", side = side("red"), at = space("0505"), stores = true })
      </setup>
      <moves>blue: burn-depot b1</moves>
    </example>

    <example name="Or repairs track" phase="blue-move" variants="activation" breaks="conversion.work">
      <setup>
        put { b1 = "0412" }
        space("0412").rail_cut = true
      </setup>
      <moves>blue: repair b1</moves>
    </example>

    <example name="Or cuts it" phase="blue-move" variants="activation" breaks="conversion.work">
      <setup>put { bt = "0412" }</setup>
      <moves>blue: cut-rail bt</moves>
    </example>

    <example name="A unit that has paid for work does not go by rail" phase="blue-move" breaks="conversion.work">
      <use kit="movement" amends="true">
        <set rail="railway"/>
      </use>
      <setup>put { b1 = "0412" }</setup>
      <moves>
        blue: convert b1 rail
        blue: rail b1 0312
      </moves>
    </example>

    <example name="Nor does it work after a rail move" phase="blue-move" breaks="conversion.cut">
      <use kit="movement" amends="true">
        <set rail="railway"/>
      </use>
      <setup>put { bt = "0212" }</setup>
      <moves>
        blue: rail bt 0312
        blue: cut-rail bt
      </moves>
    </example>

    <example name="Where it may move as well, the train costs it nothing" phase="blue-move">
      <use kit="movement" amends="true">
        <set rail="railway" rail-too="true"/>
      </use>
      <setup>put { bt = "0111" }</setup>
      <moves>
        blue: move bt 0112
        blue: rail bt 0212 0312
        blue: cut-rail bt
      </moves>
      <assert>value("points-left", piece("bt")) == 3</assert>
    </example>

    <example name="A side holds a source in its territory, though nobody can take it over" phase="blue-move"
             variants="supply-lines">
      <use kit="supply-lines" amends="true">
        <source id="blue" sides="blue" places="0112" held="true"/>
      </use>
      <setup>put { b1 = "0212" }</setup>
      <assert>not piece("b1").isolated</assert>
    </example>

    <example name="The places in its territory are its home depots" phase="blue-combat" variants="depots">
      <use kit="depots" amends="true">
        <set home="true"/>
      </use>
      <setup>lead("b1", "0409", 5)</setup>
      <assert>piece("b1").sp == 5</assert>
    </example>

    <example name="Setting up in a city does not take it over">
      <use kit="arrivals" amends="true">
        <set setup-phases="blue-move"/>
        <deployment box="blue-box" at="town"/>
      </use>
      <setup>put { b1 = "blue-box" }</setup>
      <moves>
        blue: deploy b1 0910
        blue: end-phase
      </moves>
      <assert>Units.holder(space("0910")) == side("red") and space("0910").held_by == nil</assert>
    </example>

    <example name="Troops do not take a place of Forces just by standing in it" phase="blue-move" variants="troops">
      <setup>lead("b1", "0909", 3)</setup>
      <moves>
        blue: move b1 0910
        blue: end-phase
      </moves>
      <assert>Units.holder(space("0910")) == side("red")</assert>
    </example>
  </variant>
</part>
