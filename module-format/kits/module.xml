<?xml version="1.0" encoding="UTF-8"?>
<module format="1" id="kits" name="The Proving Ground" version="1.0">
  <about>The shipped kits as a module's own, with their examples. Each example amends the plain answers below.</about>

  <include file="kits.xml"/>
  <include file="examples/ground.xml"/>

  <use kit="units" version="1">
    <set kinds="unit" steps="steps"/>
    <reduced factor="attack" becomes="weak"/>
    <reduced factor="defence" becomes="weak"/>
  </use>

  <use kit="turn-conditions" version="1"/>

  <use kit="movement" version="1">
    <set phases="blue-move red-move" allowance="movement" chart="terrain" roads="road" bridges="bridge"/>
  </use>

  <use kit="zones-of-control" version="1"/>

  <use kit="stacking" version="1">
    <set limit="2" phases="blue-move red-move"/>
  </use>

  <use kit="supply" version="1">
    <set phases="blue-move red-move"/>
    <source id="blue" side="blue" places="west"/>
    <source id="red" side="red" places="east"/>
  </use>

  <use kit="combat" version="1">
    <set phases="blue-combat red-combat" attack="attack" defence="defence" chart="odds"/>
  </use>

  <use kit="results" version="1">
    <result id="ae" key="AE" attacker="eliminate"/>
    <result id="ar" key="AR" attacker="retreat 1"/>
    <result id="dr" key="DR" defender="retreat 1"/>
    <result id="ex" key="EX" defender="eliminate" attacker="match"/>
    <result id="de" key="DE" defender="eliminate"/>
  </use>

  <use kit="sieges" version="1">
    <set fortresses="0606" phases="blue-combat red-combat" surrender="surrender"/>
  </use>

  <use kit="facing" version="1"/>

  <use kit="morale" version="1">
    <set rating="defence"/>
  </use>

  <use kit="arrivals" version="1"/>
  <use kit="victory" version="1"/>
  <use kit="by-hand" version="1"/>

  <include file="examples/units.xml"/>
  <include file="examples/turn-conditions.xml"/>
  <include file="examples/movement.xml"/>
  <include file="examples/zones-of-control.xml"/>
  <include file="examples/stacking.xml"/>
  <include file="examples/supply.xml"/>
  <include file="examples/command-radius.xml"/>
  <include file="examples/combat.xml"/>
  <include file="examples/results.xml"/>
  <include file="examples/printed.xml"/>
  <include file="examples/overruns.xml"/>
  <include file="examples/sieges.xml"/>
  <include file="examples/facing.xml"/>
  <include file="examples/morale.xml"/>
  <include file="examples/sight.xml"/>
  <include file="examples/spotting.xml"/>
  <include file="examples/casualties.xml"/>
  <include file="examples/leader-casualties.xml"/>
  <include file="examples/formations.xml"/>
  <include file="examples/fire.xml"/>
  <include file="examples/fatigue.xml"/>
  <include file="examples/arrivals.xml"/>
  <include file="examples/victory.xml"/>
  <include file="examples/cards.xml"/>
  <include file="examples/leaders.xml"/>
  <include file="examples/garrison-counters.xml"/>
  <include file="examples/depots.xml"/>
  <include file="examples/activation.xml"/>
  <include file="examples/forces.xml"/>
  <include file="examples/armies.xml"/>
  <include file="examples/contact.xml"/>
  <include file="examples/field-battles.xml"/>
  <include file="examples/falling-back.xml"/>
  <include file="examples/garrisons.xml"/>
  <include file="examples/marching.xml"/>
  <include file="examples/conversion.xml"/>
  <include file="examples/supply-lines.xml"/>
  <include file="examples/demoralization.xml"/>
  <include file="examples/by-hand.xml"/>
</module>
