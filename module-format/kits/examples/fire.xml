<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="fire" name="Fire" requires="sight casualties">
    <chart id="fi-fire" name="Fire">
      <columns><key>2-3</key><key>4-7</key><key>8+</key></columns>
      <row key="0-1"><cell>-</cell><cell>-</cell><cell>M</cell></row>
      <row key="2"><cell>-</cell><cell>M</cell><cell>D</cell></row>
      <row key="3"><cell>-</cell><cell>D</cell><cell>1</cell></row>
      <row key="4"><cell>M</cell><cell>1</cell><cell>H</cell></row>
      <row key="5"><cell>D</cell><cell>1M</cell><cell>2</cell></row>
      <row key="6+"><cell>1</cell><cell>2</cell><cell>X</cell></row>
    </chart>

    <chart id="fi-ranges" name="Ranges">
      <columns><key>Rifle</key><key>Gun</key></columns>
      <row key="1"><cell>x2</cell><cell>3</cell></row>
      <row key="2"><cell>1/2</cell><cell>2</cell></row>
      <row key="3-4"><cell>-</cell><cell>1</cell></row>
    </chart>

    <chart id="fi-mortar" name="Mortar Ranges">
      <columns><key>Mortar</key></columns>
      <row key="2-4"><cell>1</cell></row>
    </chart>

    <chart id="fi-percent" name="Men Lost">
      <columns><key>Skirmish</key><key>Volley</key></columns>
      <row key="1-3"><cell>1</cell><cell>5%</cell></row>
      <row key="4-6"><cell>2</cell><cell>12.5%</cell></row>
    </chart>

    <use kit="fire" version="1">
      <set phases="blue-move red-move" chart="fi-fire"/>
      <weapon id="guns" strength="attack" range-factor="range"><where has="arm=artillery"/></weapon>
      <weapon id="rifles" strength="attack" range="2"><where has="arm=infantry,tank"/></weapon>
    </use>

    <example name="A value of 4 and a roll of 4 take a step" phase="blue-move">
      <setup>put { b1 = "0505", r1 = "0506" }</setup>
      <moves>blue: fire b1 r1 [4] => value=4 losses=1</moves>
      <assert>piece("r1").reduced</assert>
      <assert>not pending()</assert>
    </example>

    <example name="A key may call for a morale check" phase="blue-move">
      <setup>put { b1 = "0505", r1 = "0506" }</setup>
      <moves>
        blue: fire b1 r1 [5] => losses=1
        red: morale r1 [1]
      </moves>
    </example>

    <example name="Or disrupt" phase="blue-move">
      <setup>put { b1 = "0505", r1 = "0506" }</setup>
      <moves>blue: fire b1 r1 [3] => losses=0</moves>
      <assert>piece("r1").disrupted</assert>
    </example>

    <example name="A value under the first column does nothing" phase="blue-move">
      <setup>put { b4 = "0505", r1 = "0506" }</setup>
      <moves>blue: fire b4 r1 [6] => value=1 losses=0</moves>
    </example>

    <example name="Two dice" phase="blue-move">
      <use kit="fire" amends="true">
        <set dice="2"/>
      </use>
      <setup>put { b1 = "0505", r1 = "0506" }</setup>
      <moves>blue: fire b1 r1 [1 3] => losses=1</moves>
    </example>

    <example name="The highest face may count as 0" phase="blue-move">
      <use kit="fire" amends="true">
        <set faces="10" zero="true"/>
      </use>
      <setup>put { b1 = "0505", r1 = "0506" }</setup>
      <moves>blue: fire b1 r1 [10] => losses=0</moves>
    </example>

    <example name="An eighth of 300 men is 38" phase="blue-move">
      <use kit="casualties" amends="true">
        <set men="men"/>
      </use>
      <use kit="fire" amends="true">
        <set by="percent" chart="fi-percent" column="Volley"/>
        <weapon id="rifles" strength="men" range="2"/>
      </use>
      <setup>
        put { b1 = "0505", r1 = "0506" }
        piece("b1").men = 300
      </setup>
      <moves>blue: fire b1 r1 [4] => value=300 losses=38</moves>
      <assert>piece("r1").men == 362</assert>
    </example>

    <example name="A unit fires once in a turn" phase="blue-move" breaks="fire.once">
      <use kit="fire" amends="true">
        <set phases="blue-move blue-combat red-move"/>
      </use>
      <setup>put { b1 = "0505", r1 = "0506" }</setup>
      <moves>
        blue: fire b1 r1 [1]
        blue: end-phase
        blue: fire b1 r1 [1]
      </moves>
    </example>

    <example name="Or once in each phase" phase="blue-move">
      <use kit="fire" amends="true">
        <set phases="blue-move blue-combat red-move" once="phase"/>
      </use>
      <setup>put { b1 = "0505", r1 = "0506" }</setup>
      <moves>
        blue: fire b1 r1 [1]
        blue: end-phase
        blue: fire b1 r1 [1]
      </moves>
    </example>

    <example name="It may move afterwards" phase="blue-move">
      <setup>put { b1 = "0505", r1 = "0506" }</setup>
      <moves>
        blue: fire b1 r1 [1]
        blue: move b1 0504
      </moves>
    </example>

    <example name="Or it stays" phase="blue-move" breaks="fire.once">
      <use kit="fire" amends="true">
        <set stays="blue-move"/>
      </use>
      <setup>put { b1 = "0505", r1 = "0506" }</setup>
      <moves>
        blue: fire b1 r1 [1]
        blue: move b1 0504
      </moves>
    </example>

    <example name="Its stack does not take it along" phase="blue-move" breaks="fire.once">
      <use kit="fire" amends="true">
        <set stays="blue-move"/>
      </use>
      <use kit="movement" amends="true">
        <set stacks="true"/>
      </use>
      <setup>put { b1 = "0505", b2 = "0505", r1 = "0506" }</setup>
      <moves>
        blue: fire b1 r1 [1]
        blue: move-stack b1,b2 0504
      </moves>
    </example>

    <example name="A marker is no target" phase="red-move" breaks="fire.once">
      <setup>put { r1 = "0506", depot = "0505" }</setup>
      <moves>red: fire r1 depot [4]</moves>
      <assert>piece("depot").at == space("0505")</assert>
    </example>

    <example name="A unit with no weapon does not fire" phase="blue-move" breaks="fire.range">
      <setup>put { bh = "0505", r1 = "0506" }</setup>
      <moves>blue: fire bh r1 [4]</moves>
    </example>

    <example name="Rifles do not carry three hexes" phase="blue-move" breaks="fire.range">
      <setup>put { b1 = "0503", r1 = "0506" }</setup>
      <moves>blue: fire b1 r1 [1]</moves>
    </example>

    <example name="Guns carry as far as their factor" phase="blue-move">
      <setup>put { bg = "0503", r1 = "0506" }</setup>
      <moves>blue: fire bg r1 [1] => value=2</moves>
    </example>

    <example name="A chart may multiply by range" phase="blue-move">
      <use kit="fire" amends="true">
        <set ranges="fi-ranges"/>
        <weapon id="rifles" strength="attack" column="Rifle"/>
      </use>
      <setup>put { b1 = "0505", b2 = "0504", r1 = "0506" }</setup>
      <moves>
        blue: fire b2 r1 [1] => value=2
        blue: fire b1 r1 [6] => value=8 losses=2
      </moves>
      <assert>piece("r1").eliminated</assert>
    </example>

    <example name="A dash is out of range" phase="blue-move" breaks="fire.range">
      <use kit="fire" amends="true">
        <set ranges="fi-ranges"/>
        <weapon id="rifles" strength="attack" column="Rifle"/>
      </use>
      <setup>put { b1 = "0503", r1 = "0506" }</setup>
      <moves>blue: fire b1 r1 [1]</moves>
    </example>

    <example name="So is what lies beyond the last row" phase="blue-move" breaks="fire.range">
      <use kit="fire" amends="true">
        <set ranges="fi-ranges"/>
        <weapon id="rifles" strength="attack" column="Gun"/>
      </use>
      <setup>put { b1 = "0501", r1 = "0506" }</setup>
      <moves>blue: fire b1 r1 [1]</moves>
    </example>

    <example name="Fire needs a line of sight" phase="blue-move" breaks="fire.sight">
      <setup>
        put { b1 = "0504", r1 = "0506" }
        space("0505").elevation = 1
      </setup>
      <moves>blue: fire b1 r1 [1]</moves>
    </example>

    <example name="A unit may fire only to its front" phase="blue-move" breaks="fire.arc">
      <use kit="fire" amends="true">
        <set arc="front"/>
      </use>
      <setup>
        put { b1 = "0505", r1 = "0506" }
        piece("b1").facing = "se"
      </setup>
      <moves>blue: fire b1 r1 [1]</moves>
    </example>

    <example name="Or to its flanks too" phase="blue-move">
      <use kit="fire" amends="true">
        <set arc="flanks"/>
      </use>
      <setup>
        put { b1 = "0505", r1 = "0506" }
        piece("b1").facing = "se"
      </setup>
      <moves>blue: fire b1 r1 [1]</moves>
    </example>

    <example name="But not to its rear" phase="blue-move" breaks="fire.arc">
      <use kit="fire" amends="true">
        <set arc="flanks"/>
      </use>
      <setup>put { b1 = "0505", r1 = "0506" }</setup>
      <moves>blue: fire b1 r1 [1]</moves>
    </example>

    <example name="Rifles may not fire at tanks" phase="blue-move" breaks="fire.ban-armour">
      <use kit="fire" amends="true">
        <ban id="armour"><where has="arm=infantry"/><where who="defender" has="arm=tank"/></ban>
      </use>
      <setup>put { b1 = "0505", rt = "0506" }</setup>
      <moves>blue: fire b1 rt [1]</moves>
    </example>

    <example name="Percentages are summed, and then the value is multiplied" phase="blue-move">
      <use kit="fire" amends="true">
        <modifier percent="50"/>
        <modifier percent="-25"/>
        <modifier times="1/2"/>
        <modifier times="x3"><where who="defender" in="woods"/></modifier>
      </use>
      <setup>put { b1 = "0505", r1 = "0506" }</setup>
      <moves>blue: fire b1 r1 [1] => value=2.5</moves>
    </example>

    <example name="Fire from the rear may shift a column" phase="blue-move">
      <use kit="fire" amends="true">
        <modifier shift="1" from="rear"/>
        <modifier shift="-1" from="flank"/>
      </use>
      <setup>
        put { b1 = "0505", r1 = "0506" }
        piece("r1").facing = "s"
      </setup>
      <moves>blue: fire b1 r1 [4] => losses=1</moves>
      <assert>piece("r1").disrupted</assert>
    </example>

    <example name="Fire may be halved at long range" phase="blue-move">
      <use kit="fire" amends="true">
        <modifier times="1/2"><where range="2"/></modifier>
      </use>
      <setup>put { b1 = "0505", b2 = "0504", r1 = "0506" }</setup>
      <moves>
        blue: fire b1 r1 [1] => value=4
        blue: fire b2 r1 [1] => value=2
      </moves>
    </example>

    <example name="The roll may be changed" phase="blue-move">
      <use kit="fire" amends="true">
        <modifier die="-2" only="aimed"/>
        <modifier die="1" only="opportunity defensive"/>
      </use>
      <setup>put { b1 = "0505", r1 = "0506" }</setup>
      <moves>blue: fire b1 r1 [6] => losses=1</moves>
      <assert>not pending()</assert>
    </example>

    <example name="A loss may call for a morale check" phase="blue-move">
      <use kit="fire" amends="true">
        <set shock="1"/>
      </use>
      <setup>put { b1 = "0505", r1 = "0506" }</setup>
      <moves>
        blue: fire b1 r1 [4]
        red: morale r1 [1]
      </moves>
    </example>

    <example name="Units in a hex add their fire" phase="blue-move">
      <use kit="fire" amends="true">
        <set combined="hex"/>
      </use>
      <setup>put { b1 = "0505", b2 = "0505", r1 = "0506" }</setup>
      <moves>blue: combined-fire r1 b1 b2 [3] => value=8 losses=1</moves>
    </example>

    <example name="Not from two hexes" phase="blue-move" breaks="fire.combined">
      <use kit="fire" amends="true">
        <set combined="hex"/>
      </use>
      <setup>put { b1 = "0505", b2 = "0504", r1 = "0506" }</setup>
      <moves>blue: combined-fire r1 b1 b2 [3]</moves>
    </example>

    <example name="Unless they may from anywhere" phase="blue-move">
      <use kit="fire" amends="true">
        <set combined="any"/>
      </use>
      <setup>put { b1 = "0505", b2 = "0504", r1 = "0506" }</setup>
      <moves>blue: combined-fire r1 b1 b2 [3]</moves>
    </example>

    <example name="Each must be in range" phase="blue-move" breaks="fire.combined">
      <use kit="fire" amends="true">
        <set combined="any"/>
      </use>
      <setup>put { b1 = "0505", b2 = "0503", r1 = "0506" }</setup>
      <moves>blue: combined-fire r1 b1 b2 [1]</moves>
    </example>

    <example name="None may have fired" phase="blue-move" breaks="fire.combined">
      <use kit="fire" amends="true">
        <set combined="any"/>
      </use>
      <setup>put { b1 = "0505", b2 = "0505", r1 = "0506" }</setup>
      <moves>
        blue: fire b1 r1 [1]
        blue: combined-fire r1 b1 b2 [3]
      </moves>
    </example>

    <example name="Guns draw on the stock, and rifles do not" phase="blue-move">
      <use kit="fire" amends="true">
        <set pool="shells"/>
        <weapon id="guns" strength="attack" range="3" rounds="2"><where has="arm=artillery"/></weapon>
      </use>
      <setup>
        put { bg = "0505", b1 = "0505", r1 = "0506" }
        side("blue").shells = 2
      </setup>
      <moves>
        blue: fire bg r1 [1] => supply=0
        blue: fire b1 r1 [1]
      </moves>
    </example>

    <example name="They do not fire on too little" phase="blue-move" breaks="fire.stock">
      <use kit="fire" amends="true">
        <set pool="shells"/>
        <weapon id="guns" strength="attack" range="3" rounds="2"><where has="arm=artillery"/></weapon>
      </use>
      <setup>
        put { bg = "0505", r1 = "0506" }
        side("blue").shells = 1
      </setup>
      <moves>blue: fire bg r1 [1]</moves>
    </example>

    <example name="A low roll empties the pouches" phase="blue-move">
      <use kit="fire" amends="true">
        <set depletion="1"/>
      </use>
      <setup>put { b1 = "0505", b2 = "0505", r1 = "0506" }</setup>
      <moves>
        blue: fire b1 r1 [1]
        blue: fire b2 r1 [3]
      </moves>
      <assert>piece("b1").out_of_ammunition</assert>
      <assert>not piece("b2").out_of_ammunition</assert>
    </example>

    <example name="The unit then does not fire" phase="blue-move" breaks="fire.depletion">
      <use kit="fire" amends="true">
        <set depletion="1"/>
      </use>
      <setup>
        put { b1 = "0505", r1 = "0506" }
        piece("b1").out_of_ammunition = true
      </setup>
      <moves>blue: fire b1 r1 [3]</moves>
    </example>

    <example name="Until it is resupplied" phase="blue-move">
      <use kit="fire" amends="true">
        <set depletion="1" resupply="blue-move red-move"/>
      </use>
      <setup>
        put { b1 = "0505", r1 = "0506" }
        piece("b1").out_of_ammunition = true
      </setup>
      <moves>blue: fire b1 r1 [3]</moves>
    </example>

    <example name="Not if it is out of supply" phase="blue-move">
      <use kit="fire" amends="true">
        <set depletion="1" resupply="blue-move red-move"/>
      </use>
      <setup>
        put { b1 = "0505", r1 = "0506", r2 = "0504" }
        piece("b1").out_of_ammunition = true
      </setup>
      <assert>piece("b1").out_of_ammunition</assert>
    </example>

    <example name="A move draws opportunity fire, once from each enemy" phase="blue-move">
      <use kit="fire" amends="true">
        <set opportunity="move" reaction="always"/>
      </use>
      <setup>put { b1 = "0504", b2 = "0504", r1 = "0506" }</setup>
      <moves>
        blue: move b1 0505
        red: opportunity-fire r1 b1 [4] => losses=1
        blue: move b2 0505
      </moves>
      <assert>not pending()</assert>
    </example>

    <example name="Or any number of times" phase="blue-move">
      <use kit="fire" amends="true">
        <set opportunity="move" reaction="always" repeated="true"/>
      </use>
      <setup>put { b1 = "0504", b2 = "0504", r1 = "0506" }</setup>
      <moves>
        blue: move b1 0505
        red: opportunity-fire r1 b1 [1]
        blue: move b2 0505
        red: opportunity-fire r1 b2 [1]
      </moves>
    </example>

    <example name="A stack draws it too" phase="blue-move">
      <use kit="fire" amends="true">
        <set opportunity="move" reaction="always"/>
      </use>
      <use kit="movement" amends="true">
        <set stacks="true"/>
      </use>
      <setup>put { b1 = "0504", b2 = "0504", r1 = "0506" }</setup>
      <moves>
        blue: move-stack b1,b2 0505
        red: opportunity-fire r1 b1 [1]
      </moves>
      <assert>not pending()</assert>
    </example>

    <example name="None comes from two hexes off" phase="blue-move">
      <use kit="fire" amends="true">
        <set opportunity="move" reaction="always"/>
      </use>
      <setup>put { b1 = "0503", r1 = "0506" }</setup>
      <moves>blue: move b1 0504</moves>
      <assert>not pending()</assert>
    </example>

    <example name="Unless it reaches so far, and then it may stop a walk" phase="blue-move">
      <use kit="fire" amends="true">
        <set opportunity="move" reaction="always" opportunity-range="2"/>
      </use>
      <setup>
        put { b1 = "0502", r1 = "0506" }
        walk(piece("b1"), { space("0503"), space("0504"), space("0505") })
      </setup>
      <moves>red: opportunity-fire r1 b1 [3]</moves>
      <assert>piece("b1").at == space("0504")</assert>
    </example>

    <example name="Its owner may hold his fire" phase="blue-move">
      <use kit="fire" amends="true">
        <set opportunity="move"/>
      </use>
      <setup>put { b1 = "0504", r1 = "0506" }</setup>
      <moves>
        blue: move b1 0505
        red: decline
      </moves>
      <assert>not piece("r1").reacted</assert>
    </example>

    <example name="Fire may draw it, with a chance" phase="blue-move">
      <use kit="fire" amends="true">
        <set opportunity="fire" reaction="automatic" chance="40"/>
      </use>
      <setup>put { b1 = "0505", r1 = "0506", r2 = "0506" }</setup>
      <moves>
        blue: fire b1 r1 [1]
        red: opportunity-fire r1 b1 [41] => chance=40 outcome=holds
        red: opportunity-fire r2 b1 [40 4] => outcome=fires losses=1
      </moves>
    </example>

    <example name="So may combined fire" phase="blue-move">
      <use kit="fire" amends="true">
        <set opportunity="fire" reaction="always" combined="hex"/>
      </use>
      <setup>put { b1 = "0505", b2 = "0505", r1 = "0506" }</setup>
      <moves>
        blue: combined-fire r1 b1 b2 [3]
        red: opportunity-fire r1 b1 [1]
      </moves>
    </example>

    <example name="Fire in a hex on the way stops the unit that it disrupts" phase="blue-move">
      <use kit="fire" amends="true">
        <set opportunity="move" opportunity-range="2"/>
      </use>
      <setup>put { b1 = "0404", r1 = "0606" }</setup>
      <moves>
        blue: move b1 0405 0406 0407 0408
        red: opportunity-fire r1 b1 0406 [3]
      </moves>
      <assert>piece("b1").at == space("0406")</assert>
    </example>

    <example name="A unit that only loses a step goes on" phase="blue-move">
      <use kit="fire" amends="true">
        <set opportunity="move" opportunity-range="2"/>
      </use>
      <setup>put { b1 = "0404", r1 = "0606" }</setup>
      <moves>
        blue: move b1 0405 0406 0407 0408
        red: wait
        red: opportunity-fire r1 b1 0406 [4]
      </moves>
      <assert>piece("b1").reduced and piece("b1").at == space("0408")</assert>
    </example>

    <example name="To decline is to let the whole move pass, and no other" phase="blue-move">
      <use kit="fire" amends="true">
        <set opportunity="move" opportunity-range="2"/>
      </use>
      <setup>put { b1 = "0404", b2 = "0404", r1 = "0606" }</setup>
      <moves>
        blue: move b1 0405 0406 0407 0408
        red: decline
        blue: move b2 0405
        red: opportunity-fire r1 b2 0405 [1]
      </moves>
      <assert>piece("b1").at == space("0408")</assert>
    </example>

    <example name="Units fire in any order" phase="blue-move">
      <use kit="fire" amends="true">
        <set opportunity="move" opportunity-range="2"/>
      </use>
      <setup>put { b1 = "0404", r1 = "0606", r2 = "0606" }</setup>
      <moves>
        blue: move b1 0405 0406 0407 0408
        red: opportunity-fire r2 b1 0405 [1]
        red: opportunity-fire r1 b1 0405 [1]
      </moves>
    </example>

    <example name="None fires twice in one hex" phase="blue-move" breaks="fire.opportunity">
      <use kit="fire" amends="true">
        <set opportunity="move" opportunity-range="2" repeated="true"/>
      </use>
      <setup>put { b1 = "0404", r1 = "0606", r2 = "0606" }</setup>
      <moves>
        blue: move b1 0405
        red: opportunity-fire r2 b1 0405 [1]
        red: opportunity-fire r2 b1 0405 [1]
      </moves>
    </example>

    <example name="It fires at the hex that its target is in" phase="blue-move" breaks="fire.opportunity">
      <use kit="fire" amends="true">
        <set opportunity="fire"/>
      </use>
      <setup>put { b1 = "0505", r1 = "0506" }</setup>
      <moves>
        blue: fire b1 r1 [1]
        red: opportunity-fire r1 b1 0504 [1]
      </moves>
    </example>

    <example name="Any unit of a stack may be the target, and all stop with it" phase="blue-move">
      <use kit="fire" amends="true">
        <set opportunity="move" opportunity-range="2"/>
      </use>
      <use kit="movement" amends="true">
        <set stacks="true"/>
      </use>
      <setup>put { b1 = "0404", b2 = "0404", r1 = "0606" }</setup>
      <moves>
        blue: move-stack b1,b2 0405 0406 0407 0408
        red: opportunity-fire r1 b2 0406 [3]
      </moves>
      <assert>piece("b1").at == space("0406") and piece("b2").disrupted</assert>
    </example>

    <example name="A unit that is stopped where there is no room goes back" phase="blue-move">
      <use kit="fire" amends="true">
        <set opportunity="move" opportunity-range="2"/>
      </use>
      <setup>put { b1 = "0404", b2 = "0406", b3 = "0406", r1 = "0606" }</setup>
      <moves>
        blue: move b1 0405 0406 0407 0408
        red: opportunity-fire r1 b1 0406 [3]
        blue: end-phase
      </moves>
      <assert>piece("b1").at == space("0405")</assert>
    </example>

    <example name="A stack faces the way that it goes when it is fired at, and pays once for its turn" phase="blue-move">
      <use kit="fire" amends="true">
        <set opportunity="move" opportunity-range="2"/>
      </use>
      <use kit="movement" amends="true">
        <set stacks="true"/>
      </use>
      <use kit="facing" amends="true">
        <set cost="1" moving="pays"/>
      </use>
      <setup>put { b1 = "0404", b2 = "0404", r1 = "0606" }</setup>
      <moves>
        blue: move-stack b1,b2 0405 0406
        red: opportunity-fire r1 b2 0405 [3]
      </moves>
      <assert>piece("b2").facing == "s" and piece("b1").spent == 1</assert>
    </example>

    <example name="A range below the first row is out of range" phase="blue-move" breaks="fire.range">
      <use kit="fire" amends="true">
        <set ranges="fi-mortar"/>
        <weapon id="rifles" strength="attack" column="Mortar"/>
      </use>
      <setup>put { b1 = "0505", r1 = "0506" }</setup>
      <moves>blue: fire b1 r1 [1]</moves>
    </example>

    <example name="Units that fire together need ammunition for all" phase="blue-move" breaks="fire.stock">
      <use kit="fire" amends="true">
        <set pool="shells" combined="hex"/>
        <weapon id="rifles" strength="attack" range="2" rounds="1"/>
      </use>
      <setup>
        put { b1 = "0505", b2 = "0505", r1 = "0506" }
        side("blue").shells = 1
      </setup>
      <moves>blue: combined-fire r1 b1 b2 [3]</moves>
    </example>

    <example name="Fire in one phase may keep a unit from moving in a later one" phase="blue-move" breaks="fire.once">
      <use kit="fire" amends="true">
        <set once="phase" stays="blue-move" combined="hex"/>
      </use>
      <use kit="movement" amends="true">
        <set phases="blue-combat red-combat"/>
      </use>
      <setup>put { b1 = "0505", b2 = "0505", r1 = "0506" }</setup>
      <moves>
        blue: combined-fire r1 b1 b2 [3]
        blue: end-phase
        blue: move b1 0504
      </moves>
    </example>

    <example name="Nor does it overrun" phase="blue-move" variants="overruns" breaks="fire.once">
      <use kit="fire" amends="true">
        <set stays="blue-move"/>
      </use>
      <setup>put { bt = "0505", r4 = "0506" }</setup>
      <moves>
        blue: fire bt r4 [1]
        blue: overrun r4 bt [1]
      </moves>
    </example>

    <example name="A result may fall on the whole hex, and change morale for its check" phase="blue-move">
      <use kit="fire" amends="true">
        <set whole-hex="true"/>
      </use>
      <use kit="casualties" amends="true">
        <result id="m" key="M" check="true" morale="-1"/>
      </use>
      <setup>put { b1 = "0505", r1 = "0506", r2 = "0506" }</setup>
      <moves>
        blue: fire b1 r1 [5] => losses=1
        red: morale r2 [4] => morale=3 outcome=disrupted
        red: morale r1 [1] => morale=1
      </moves>
      <assert>not piece("r2").reduced</assert>
    </example>

    <example name="So does disruption" phase="blue-move">
      <use kit="fire" amends="true">
        <set whole-hex="true"/>
      </use>
      <setup>put { b1 = "0505", r1 = "0506", r2 = "0506" }</setup>
      <moves>blue: fire b1 r1 [3]</moves>
      <assert>piece("r2").disrupted</assert>
    </example>
  </variant>
</part>
