<?xml version="1.0" encoding="UTF-8"?>
<part>
  <use kit="units" version="1" cite="1.0">
    <set steps="steps"/>
    <reduced cite="1.1" factor="attack" becomes="back_attack"/>
    <reduced cite="1.2" factor="defence" becomes="back_defence"/>
    <holding side="selmark" places="city"/>
  </use>

  <use kit="turn-conditions" version="1" cite="2.0">
    <set weather="weather" rolled-by="orvania"/>
  </use>

  <use kit="movement" version="1" cite="3.0">
    <set phases="orvania-move selmark-move" allowance="movement" minimum="true" rounding="up"/>
    <set chart="terrain" column="Foot" roads="road" bridges="bridge"/>
    <class cite="3.1" column="Motorised"><where has="arm=armor,mechanized"/></class>
    <modifier cite="3.2" times="1/2"><where has="arm=armor,mechanized" weather="mud"/></modifier>
  </use>

  <use kit="stacking" version="1" cite="4.0">
    <set limit="2" checked="move"/>
  </use>

  <use kit="zones-of-control" version="1" cite="5.0">
    <set between="never" not-across="river" except-across="bridge" friends-negate="retreat supply"/>
    <none cite="5.1"><where has="arm=artillery"/></none>
  </use>

  <use kit="supply" version="1" cite="6.0">
    <set phases="orvania-move selmark-move" at-combat="true" range="4" roads="road" attack="1/2" movement="1/2"/>
    <source cite="6.1" side="orvania" places="west-roads"/>
    <source cite="6.2" side="selmark" places="east-roads south-road"/>
  </use>

  <use kit="combat" version="1" cite="7.0">
    <set phases="orvania-combat selmark-combat" attack="attack" defence="defence" chart="combat" by="differential"/>
    <set hexes="one" fractions="unit-up" not-prohibited="true" terrain="terrain" terrain-column="Combat"/>
    <ranged cite="7.1" range="2" not-alone="true" support="attack"><where has="arm=artillery"/></ranged>
    <modifier cite="7.2" shift="1"><where who="attacker" has="arm=armor"/><where who="defenders" in="clear"/></modifier>
    <modifier cite="7.3" shift="-1"><where weather="mud"/></modifier>
  </use>

  <use kit="results" version="1" cite="8.0">
    <set crowding="further" trapped="steps"/>
    <result cite="8.1" key="A#" attacker="take #"/>
    <result cite="8.2" key="D#" defender="take #"/>
    <result cite="8.3" key="EX" attacker="lose 1" defender="lose 1"/>
    <result cite="8.4" key="DS" defender="lose 1 and retreat 2"/>
    <result cite="8.5" key="DE" defender="eliminate"/>
    <pursuit cite="8.6" hexes="2"><where has="arm=armor"/></pursuit>
  </use>

  <use kit="arrivals" version="1" cite="9.0">
    <set phases="orvania-move selmark-move" replacement-phases="orvania-move selmark-move"/>
    <area cite="9.1" box="orvanian-reserve" at="west-roads"/>
    <area cite="9.2" box="selmark-reserve" at="east-roads"/>
    <area cite="9.3" box="armoured-corps" at="east-roads south-road"/>
    <replacements cite="9.4" side="orvania" points="1" at="west-roads"/>
    <replacements cite="9.5" side="selmark" points="1" at="city" held="true"/>
    <ban cite="9.6" on="refit"><where in-zone="true"/></ban>
    <ban cite="9.7" on="refit"><where has="unsupplied"/></ban>
  </use>

  <use kit="victory" version="1" cite="10.0">
    <set of="orvania" measure="lead"/>
    <objective cite="10.1" places="0704 1309 1505 1612" points="2" side="orvania" supplied="true"/>
    <objective cite="10.2" places="2003" points="4" side="orvania" supplied="true"/>
    <loss cite="10.3" points="1"><where has="arm=armor"/></loss>
    <level name="Decisive Orvanian victory" at-least="9" winner="orvania"/>
    <level name="Orvanian victory" at-least="5" winner="orvania"/>
    <level name="Stalemate" at-least="4"/>
    <level name="Selmark victory" at-least="2" winner="selmark"/>
    <level name="Decisive Selmark victory" winner="selmark"/>
  </use>

  <use kit="by-hand" version="1" cite="11.0"/>

  <variant id="air-support" name="Air Support">
    <about>Helps the less practised player, as Orvania: its aircraft fly whenever the weather is dry.</about>

    <use kit="combat" amends="true">
      <modifier cite="12.1" shift="1"><where who="attacker" side="orvania" weather="dry"/></modifier>
    </use>
  </variant>
</part>
