<?xml version="1.0" encoding="UTF-8"?>
<part>
  <use kit="melee" version="1" cite="B5.1">
    <set phases="usa-melee csa-melee" strength="men" defensive-fire="x1/2" chart="casualties" by="percent"
         attacker-column="attacker" defender-column="defender" faces="10" won="losses" disrupts="all" check="true"
         any-counter="true" followers="leader" advance="first"/>
    <ban id="artillery"><text>Artillery does not attack.</text><where has="arm=artillery"/></ban>
    <ban id="disrupted"><text>A disrupted unit does not attack.</text><where has="disrupted"/></ban>
    <stand id="batteries" cite="B6.4"><where has="arm=artillery"/></stand>
    <modifier id="attacking-uphill" cite="B5.4" percent="-20" uphill="true"/>
    <modifier id="the-charge" cite="B5.5" percent="25">
      <text>An attack by mounted cavalry alone, into a clear hex, is 25% stronger.</text>
      <where who="attackers" has="formation=mounted"/>
      <where who="defender" in="clear"/>
    </modifier>
    <modifier id="rout" cite="B5.6" role="defender" times="x1/2"><where has="routed"/></modifier>
    <wording rule="melee.terrain" cite="B3.10"/>
    <wording rule="melee.defensive-fire" cite="B5.2"/>
    <wording rule="melee.closing" cite="B5.3"/>
    <wording rule="melee.retreat" cite="B6.1"/>
    <wording rule="melee.zones" cite="B6.2"/>
    <wording rule="melee.together" cite="B6.3"/>
    <wording rule="melee.carried" cite="B6.4"/>
    <wording rule="melee.advance" cite="B6.4"/>
    <wording rule="melee.overrun" cite="B6.5">An overrun battery is eliminated.</wording>
  </use>
</part>
