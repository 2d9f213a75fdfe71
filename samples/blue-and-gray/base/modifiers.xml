<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- What modifies every battle roll goes on battle-roll, from which the other three start. -->
  <value id="battle-roll" params="unit die" says="the roll of {unit} counts as {value}">die</value>

  <value id="volley-roll" params="unit target die" says="the volley of {unit} at {target} counts as {value}">
    value("battle-roll", unit, die)
  </value>

  <value id="artillery-roll" params="unit target load die" says="the {load} of {unit} at {target} counts as {value}">
    value("battle-roll", unit, die)
  </value>

  <value id="charge-roll" params="unit target die" says="the roll of {unit} against {target} counts as {value}">
    value("battle-roll", unit, die)
  </value>

  <rule id="forts" cite="Economics" covers="BAG-05">
    <text>Defenders who stay within their side's fort add 3 to battle rolls.</text>
    <modify value="battle-roll" op="add" when="is_in_fort(unit)">3</modify>
  </rule>

  <rule id="first-battle" cite="General 9" covers="BAG-27">
    <text>Draftees take 1 from every roll of their first battle.</text>
    <modify value="battle-roll" op="add" when="unit.green">-1</modify>
  </rule>

  <rule id="home-ground" cite="Wildcards" covers="BAG-67 BAG-72">
    <text>Confederates add 1 to battle rolls in the South, and Union troops in the North.</text>
    <modify value="battle-roll" op="add" when="homeland(unit.at) == unit.side">1</modify>
  </rule>

  <rule id="marksmen" cite="Wildcards" covers="BAG-65 BAG-73">
    <text>Confederate volleys add 2, which is also how the Union's lesser skill shows.</text>
    <modify value="volley-roll" op="add" when="unit.side.id == 'south'">2</modify>
  </rule>

  <rule id="officer-skills" cite="General 3" covers="BAG-15">
    <text>
      Offensive skill aids a charge, Defensive skill a fort's defenders, and Ambush the first minute of a defence from cover.
    </text>
    <modify value="charge-roll" op="add">skill_over(unit, "offensive")</modify>
    <modify value="battle-roll" op="add" when="is_in_fort(unit)">skill_over(unit, "defensive")</modify>
    <modify value="battle-roll" op="add"
            when="game.minute == 1 and is_defending(unit) and contains({ 'forest', 'brush' }, ground(unit))">
      skill_over(unit, "ambush")
    </modify>
  </rule>

  <rule id="wavering" cite="Morale" covers="BAG-81">
    <text>Low morale lowers volley and charge rolls.</text>
    <modify value="volley-roll" op="add">morale_effect(unit, "volley")</modify>
    <modify value="charge-roll" op="add">morale_effect(unit, "charge")</modify>
  </rule>

  <rule id="hills" cite="Terrain" covers="BAG-98">
    <text>Firing from a hill adds 3 to a volley and 5 to artillery.</text>
    <modify value="volley-roll" op="add" when="ground(unit) == 'hill'">3</modify>
    <modify value="artillery-roll" op="add" when="ground(unit) == 'hill'">5</modify>
  </rule>

  <rule id="swamp" cite="Terrain" covers="BAG-99">
    <text>A charge into or out of swamp loses 5.</text>
    <modify value="charge-roll" op="add" when="ground(unit) == 'swamp' or ground(target) == 'swamp'">-5</modify>
  </rule>

  <rule id="forest" cite="Terrain" covers="BAG-100">
    <text>A volley into thick forest loses 2.</text>
    <modify value="volley-roll" op="add"
            when="ground(target) == 'forest' or setting('forest') == 'either' and ground(unit) == 'forest'">
      -2
    </modify>
  </rule>

  <rule id="brush" cite="Terrain" covers="BAG-101">
    <text>A charge into or out of thick brush loses 2.</text>
    <modify value="charge-roll" op="add" when="ground(unit) == 'brush' or ground(target) == 'brush'">-2</modify>
  </rule>

  <rule id="volley-range" cite="Battle Dynamics" covers="BAG-108">
    <text>Range modifies a volley.</text>
    <modify value="volley-roll" op="add">range_modifier("volley", unit, target)</modify>
  </rule>

  <rule id="shot-range" cite="Battle Dynamics" covers="BAG-110 BAG-111 BAG-112">
    <text>Range modifies regular shot, by calibre.</text>
    <modify value="artillery-roll" op="add" when="load == 'shot' and unit.arm == 'artillery'">
      range_modifier(troops(unit.type, "weapon"), unit, target)
    </modify>
  </rule>

  <rule id="canister-range" cite="Battle Dynamics" covers="BAG-114">
    <text>Range modifies canister alike for every calibre.</text>
    <modify value="artillery-roll" op="add" when="load == 'canister'">range_modifier("canister", unit, target)</modify>
  </rule>
</part>
