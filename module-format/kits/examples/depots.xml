<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="depots" name="Depots" requires="troops" excludes="supply-lines">
    <use kit="depots" version="1">
      <set range="2" phases="blue-combat red-combat"/>
    </use>

    <chart id="forage" name="Supply Points">
      <columns><key>Winter</key><key>Points</key></columns>
      <row key="1-2"><cell>-</cell><cell>1</cell></row>
      <row key="3+"><cell>1</cell><cell>3</cell></row>
    </chart>

    <example name="A leader in range of a depot is supplied, and one beyond it loses a point" scenario="campaign"
             phase="blue-combat">
      <setup>
        lead("b1", "0408", 5)
        lead("b2", "0407", 5)
        lead("r1", "0303", 5)
      </setup>
      <assert>piece("b1").sp == 5 and piece("b2").sp == 4 and piece("r1").sp == 5</assert>
    </example>

    <example name="An enemy's place is no depot" scenario="campaign" phase="blue-combat">
      <setup>lead("b1", "0909", 5)</setup>
      <assert>piece("b1").sp == 4</assert>
    </example>

    <example name="Only some places may be depots" scenario="campaign" phase="blue-combat">
      <use kit="depots" amends="true">
        <set places="0606"/>
      </use>
      <setup>lead("b1", "0409", 5)</setup>
      <assert>piece("b1").sp == 4</assert>
    </example>

    <example name="A captured place serves" scenario="campaign" phase="blue-combat">
      <setup>
        lead("b1", "0909", 5)
        space("0910").held_by = side("blue")
      </setup>
      <assert>piece("b1").sp == 5</assert>
    </example>

    <example name="Unless only home places do" scenario="campaign" phase="blue-combat">
      <use kit="depots" amends="true">
        <set home="true"/>
      </use>
      <setup>
        lead("b1", "0909", 5)
        lead("b2", "0409", 5)
        space("0910").held_by = side("blue")
      </setup>
      <assert>piece("b1").sp == 4 and piece("b2").sp == 5</assert>
    </example>

    <example name="An enemy between does not matter" scenario="campaign" phase="blue-combat">
      <setup>
        lead("b1", "0408", 5)
        lead("r1", "0409", 5)
      </setup>
      <assert>piece("b1").sp == 5</assert>
    </example>

    <example name="Unless the way must be clear" scenario="campaign" phase="blue-combat">
      <use kit="depots" amends="true">
        <set line="true"/>
      </use>
      <setup>
        lead("b1", "0408", 5)
        lead("r1", "0409", 5)
        lead("b2", "0409", 5)
      </setup>
      <assert>piece("b1").sp == 4 and piece("b2").sp == 5</assert>
    </example>

    <example name="A blockaded depot supplies nobody" scenario="campaign" phase="blue-combat">
      <setup>
        lead("b1", "0410", 5)
        lead("b2", "0409", 5)
        lead("r1", "0410", 5)
      </setup>
      <assert>piece("b1").sp == 4 and piece("b2").sp == 4</assert>
    </example>

    <example name="Or its own hex" scenario="campaign" phase="blue-combat">
      <use kit="depots" amends="true">
        <set blockade="hex"/>
      </use>
      <setup>
        lead("b1", "0410", 5)
        lead("b2", "0409", 5)
        lead("r1", "0410", 5)
      </setup>
      <assert>piece("b1").sp == 5 and piece("b2").sp == 4</assert>
    </example>

    <example name="Or all as usual" scenario="campaign" phase="blue-combat">
      <use kit="depots" amends="true">
        <set blockade="all"/>
      </use>
      <setup>
        lead("b1", "0410", 5)
        lead("b2", "0409", 5)
        lead("r1", "0410", 5)
      </setup>
      <assert>piece("b1").sp == 5 and piece("b2").sp == 5</assert>
    </example>

    <example name="A wagon supplies its hex" scenario="campaign" phase="blue-combat">
      <use kit="depots" amends="true">
        <set wagons="marker"/>
      </use>
      <setup>
        lead("b1", "0303", 5)
        lead("b2", "0304", 5)
        put { depot = "0303" }
      </setup>
      <assert>piece("b1").sp == 5 and piece("b2").sp == 4</assert>
    </example>

    <example name="Some leaders live off the land" scenario="campaign" phase="blue-combat">
      <use kit="depots" amends="true">
        <always><where has="arm=tank"/></always>
      </use>
      <setup>
        lead("b1", "0303", 5)
        lead("bt", "0303", 5)
      </setup>
      <assert>piece("b1").sp == 4 and piece("bt").sp == 5</assert>
    </example>

    <example name="Attrition may take more" scenario="campaign" phase="blue-combat">
      <use kit="depots" amends="true">
        <set loss="2"/>
      </use>
      <setup>
        lead("b1", "0303", 5)
        lead("b2", "0303", 5)
      </setup>
      <assert>piece("b1").sp == 3 and piece("b2").sp == 3</assert>
    </example>

    <example name="It may take a part of a whole stack" scenario="campaign" phase="blue-combat">
      <use kit="depots" amends="true">
        <set by="stack" percent="20"/>
      </use>
      <setup>
        lead("b1", "0303", 9)
        lead("b2", "0303", 2)
      </setup>
      <assert>piece("b1").sp == 6 and piece("b2").sp == 2</assert>
    </example>

    <example name="It may be rolled for" scenario="campaign" phase="blue-combat">
      <use kit="depots" amends="true">
        <set die="7" faces="10"/>
      </use>
      <setup>
        lead("b1", "0303", 5)
        lead("b2", "0304", 5)
      </setup>
      <moves>
        blue: attrition b1 [7] => loss=1
        blue: attrition b2 [6] => loss=0
      </moves>
      <assert>piece("b1").sp == 4 and piece("b2").sp == 5</assert>
    </example>

    <example name="A side rolls for supply points, and gives them out" scenario="campaign" phase="blue-move">
      <use kit="depots" amends="true">
        <set chart="forage" column="Points" draw-phases="blue-move red-move" carried="2"/>
      </use>
      <setup>lead("b1", "0303", 5)</setup>
      <moves>
        blue: roll-supply [3] => points=3
        blue: draw-supply b1 2
      </moves>
      <assert>piece("b1").supply_points == 2 and side("blue").supply_stock == 1</assert>
    </example>

    <example name="It gives no more than it has" scenario="campaign" phase="blue-move" breaks="depots.drawing">
      <use kit="depots" amends="true">
        <set chart="forage" column="Points" draw-phases="blue-move red-move" carried="2"/>
      </use>
      <setup>lead("b1", "0303", 5)</setup>
      <moves>
        blue: roll-supply [2]
        blue: draw-supply b1 2
      </moves>
    </example>

    <example name="A leader carries only so many" scenario="campaign" phase="blue-move" breaks="depots.drawing">
      <use kit="depots" amends="true">
        <set chart="forage" column="Points" draw-phases="blue-move red-move" carried="2"/>
      </use>
      <setup>lead("b1", "0303", 5)</setup>
      <moves>
        blue: roll-supply [3]
        blue: draw-supply b1 3
      </moves>
    </example>

    <example name="Only a leader carries them" scenario="campaign" phase="blue-move" breaks="depots.drawing">
      <use kit="depots" amends="true">
        <set chart="forage" column="Points" draw-phases="blue-move red-move" carried="2"/>
      </use>
      <setup>put { depot = "0303" }</setup>
      <moves>
        blue: roll-supply [3]
        blue: draw-supply depot 1
      </moves>
    </example>

    <example name="One point supplies a hex, and is spent" scenario="campaign" phase="blue-combat">
      <use kit="depots" amends="true">
        <set chart="forage" column="Points" draw-phases="blue-move red-move" carried="2"/>
      </use>
      <setup>
        lead("b1", "0303", 5).supply_points = 1
        lead("b2", "0303", 5).supply_points = 1
      </setup>
      <assert>piece("b1").sp == 5 and piece("b2").sp == 5</assert>
      <assert>piece("b1").supply_points + piece("b2").supply_points == 1</assert>
    </example>

    <example name="None is spent near a depot" scenario="campaign" phase="blue-combat">
      <use kit="depots" amends="true">
        <set chart="forage" column="Points" draw-phases="blue-move red-move" carried="2"/>
      </use>
      <setup>lead("b1", "0409", 5).supply_points = 1</setup>
      <assert>piece("b1").supply_points == 1</assert>
    </example>
  </variant>

  <variant id="supply-phase" name="A supply phase for both sides" requires="depots">
    <sequence turns="4">
      <phase id="blue-move" name="Blue Movement" side="blue"/>
      <phase id="blue-combat" name="Blue Combat" side="blue"/>
      <phase id="red-move" name="Red Movement" side="red"/>
      <phase id="red-combat" name="Red Combat" side="red"/>
      <phase id="supply" name="Supply"/>
    </sequence>

    <example name="Either side may suffer attrition first" scenario="campaign" phase="red-combat">
      <use kit="depots" amends="true">
        <set phases="supply" first="red" die="4"/>
      </use>
      <setup>
        lead("b1", "0303", 5)
        lead("r1", "0803", 5)
      </setup>
      <moves>
        red: end-phase
        red: attrition r1 [4]
        blue: attrition b1 [3]
      </moves>
      <assert>piece("b1").sp == 5 and piece("r1").sp == 4</assert>
    </example>

    <example name="Where a place must be occupied, an empty one is no depot" scenario="campaign" phase="blue-combat">
      <use kit="units" amends="true">
        <set control="occupy"/>
      </use>
      <setup>lead("b1", "0409", 5)</setup>
      <assert>piece("b1").sp == 4</assert>
    </example>

    <example name="A leader with no troops does not roll" scenario="campaign" phase="blue-combat">
      <use kit="depots" amends="true">
        <set die="4"/>
      </use>
      <setup>lead("b1", "0303", 0)</setup>
      <assert>not pending()</assert>
    </example>
  </variant>
</part>
