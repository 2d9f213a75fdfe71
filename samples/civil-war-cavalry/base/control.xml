<?xml version="1.0" encoding="UTF-8"?>
<part>
  <use kit="conversion" version="1" cite="B7.1">
    <set phases="usa-pulse csa-pulse" costs="conversion" railway="rail" marker="token" marker-has="sort=control"
         depots="sort=depot"/>
    <territory id="north" side="usa" places="north" except="border"/>
    <territory id="south" side="csa" except="north border"/>
    <prize id="city" word="city" places="cities"/>
    <prize id="rail" word="rail"/>
    <prize id="stockade" word="stockade" counters="sort=stockade"/>
    <prize id="depot" word="depot" counters="sort=depot"/>
    <bystander id="no-troops"><where has="sp=0 horse=0"/><where not="true" has="cadre"/></bystander>
    <repairer id="infantry" cite="B7.3" cost="1"><where has="sp>0"/></repairer>
    <wording rule="conversion.work" cite="B1.3">Only the active force works, and only while its orders allow.</wording>
    <wording rule="conversion.convert" cite="B7.1, Tokens f">
      Troops take over a city, railroad, stockade or depot in their hex by paying its MP, once nothing defends it.
    </wording>
    <wording rule="conversion.burn" cite="B7.2">Troops may destroy an unguarded enemy depot in their hex.</wording>
    <wording rule="conversion.repair" cite="B7.3">Standard SP repair a cut railroad in their hex, for MP.</wording>
  </use>

  <rule id="conversion" cite="B7.1, Tokens f" covers="CAV-13">
    <text>Work comes out of the active force's MP. Whatever would defend a hex against it must be beaten first.</text>
    <modify value="points-left" op="set">mp_left(unit)</modify>
    <then on="worked">spend(mp)</then>
    <modify value="guards" op="set">defenders_against(unit)</modify>
  </rule>

  <rule id="stockades" cite="B7.1">
    <text>The site of a stockade stays when its garrison is beaten, and converting it brings a new garrison.</text>
    <modify value="is-convertible" op="set" when="what == 'stockade' and unit.at.stockade">
      not token_at(unit.at, "stockade", unit.side)
    </modify>
    <then on="convert" when="what == 'stockade' and not token_at(unit.at, what)">place_token(mover.id, what, unit.at.id)</then>
  </rule>
</part>
