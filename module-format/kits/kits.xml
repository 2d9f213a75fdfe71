<?xml version="1.0" encoding="UTF-8"?>
<!-- The kits that come with Provost. Their scripts load, and their rules apply, in this order. -->
<part>
  <include file="units.xml"/>
  <include file="turn-conditions.xml"/>
  <include file="movement.xml"/>
  <include file="zones-of-control.xml"/>
  <include file="stacking.xml"/>
  <include file="supply.xml"/>
  <include file="command-radius.xml"/>
  <include file="combat.xml"/>
  <include file="results.xml"/>
  <include file="overruns.xml"/>
  <include file="sieges.xml"/>
  <include file="facing.xml"/>
  <include file="morale.xml"/>
  <include file="sight.xml"/>
  <include file="spotting.xml"/>
  <include file="casualties.xml"/>
  <include file="leader-casualties.xml"/>
  <include file="formations.xml"/>
  <include file="fire.xml"/>
  <include file="melee.xml"/>
  <include file="fatigue.xml"/>
  <include file="arrivals.xml"/>
  <include file="victory.xml"/>
  <include file="cards.xml"/>
  <include file="leaders.xml"/>
  <include file="activation.xml"/>
  <include file="forces.xml"/>
  <include file="rolled-marches.xml"/>
  <include file="garrison-counters.xml"/>
  <include file="depots.xml"/>
  <include file="armies.xml"/>
  <include file="contact.xml"/>
  <include file="field-battles.xml"/>
  <include file="falling-back.xml"/>
  <include file="garrisons.xml"/>
  <include file="marching.xml"/>
  <include file="conversion.xml"/>
  <include file="supply-lines.xml"/>
  <include file="demoralization.xml"/>
  <include file="by-hand.xml"/>
</part>
