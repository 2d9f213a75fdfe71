<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property of="piece" id="fed" type="boolean" reset="turn"/>

  <use kit="supply-lines" version="1" cite="B8">
    <set phases="supply" kinds="leader infantry" range="3" overland="near" railway="rail" rivers="river" river-sides="usa"
         lack="demoralized" trace-phases="usa-pulse csa-pulse"/>
    <source id="cities" sides="usa csa" places="sources" held="true" home="true"/>
    <source id="depots" sides="usa csa" kind="token" counters="sort=depot"/>
    <always id="fed"><where has="fed"/></always>
    <bystander id="no-troops"><where has="sp=0 horse=0"/><where not="true" has="cadre"/></bystander>
    <river-guard id="infantry"><where has="sp>0"/></river-guard>
    <river-guard id="guns"><where has="sort=gunboat,ironclad,fort,fortress"/></river-guard>
    <wording rule="supply-lines.line">
      A supply line runs to a friendly source or depot, past no enemy force. It goes a few hexes overland near the force, and
      any distance by friendly railroad or, for the Union, by river.
    </wording>
    <wording rule="supply-lines.lack">
      At the end of a turn troops without a supply line are demoralized. If they already were, they suffer attrition.
    </wording>
  </use>

  <rule id="attrition" cite="B8">
    <text>Attrition costs a main force 1 SP.</text>
    <then on="attrition" when="is_main_force(unit)">Leaders.lose(unit, 1)</then>
  </rule>
</part>
