<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property of="unit" id="rounds" type="number"/>
  <property of="army" id="shot" type="number"/>

  <!-- This minute's casualties by fire, which say who outfired whom. -->
  <property of="unit" id="inflicted" type="integer"/>
  <property of="unit" id="suffered" type="integer"/>

  <value id="rate-of-fire" params="unit">0</value>

  <event id="fired-on" params="target"/>
  <event id="melee" params="winner loser charger"/>

  <action id="volley" name="Fire a Volley" during="decision">
    <text>A minute of small-arms fire. Claims: roll, shots, hits.</text>
    <param id="unit" type="piece" owner="mover" kind="unit" among="ready_units()"/>
    <param id="target" type="piece" owner="enemy" kind="unit" among="targets()"/>
    <effect>
      local total, shots = value("volley-roll", unit, target, roll(20)), math.min(unit.rounds, value("rate-of-fire", unit))
      unit.rounds = unit.rounds - shots
      result("roll", total)
      result("shots", shots)
      take_fire(unit, target, unit.men * shots * chart("fire"):lookup(total, "volley") / 100)
    </effect>
  </action>

  <action id="fire" name="Fire a Battery" during="decision">
    <text>A minute of artillery fire. Claims: roll, shots, hits.</text>
    <param id="unit" type="piece" owner="mover" kind="unit" among="ready_units()"/>
    <param id="target" type="piece" owner="enemy" kind="unit" among="targets()"/>
    <param id="load" type="choice" choices="shot canister"/>
    <effect>
      local total = value("artillery-roll", unit, target, load, roll(20))
      local shots = math.min(unit.army.shot, value("rate-of-fire", unit))
      local column = (load == "canister" or unit.arm ~= "artillery") and "canister" or troops(unit.type, "weapon")
      unit.army.shot = unit.army.shot - shots
      result("roll", total)
      result("shots", shots)
      take_fire(unit, target, shots * chart("fire"):lookup(total, column))
    </effect>
  </action>

  <action id="charge" name="Charge" during="decision">
    <text>The charger's D20, then the target's. The charger must roll higher. Claims: roll, against, outcome.</text>
    <param id="unit" type="piece" owner="mover" kind="unit" among="ready_units()"/>
    <param id="target" type="piece" owner="enemy" kind="unit" among="targets()"/>
    <effect>
      local total = value("charge-roll", unit, target, roll(20))
      local against = value("battle-roll", target, roll(20))
      local winner, loser = target, unit
      if total > against then winner, loser = unit, target end
      unit.yards = unit.yards + forward(unit) * math.min(room_ahead(unit), yards_between(unit, target))
      local winners, losers = winner.men, loser.men
      lose_men(winner, losers * figure("melee-winner-loss") / 100, loser)
      lose_men(loser, winners * figure("melee-loser-loss") / 100, winner)
      result("roll", total)
      result("against", against)
      result("outcome", winner == unit and "won" or "lost")
      emit("melee", winner, loser, unit)
    </effect>
  </action>

  <rule id="arms" cite="Invented">
    <text>Companies fire volleys and charge what is within reach. Batteries fire shot or canister.</text>
    <require on="volley charge" message="{unit} is a battery.">unit.arm ~= "artillery"</require>
    <require on="fire" message="{unit} has no cannon.">unit.arm == "artillery"</require>
    <require on="charge"
             message="{target} is {yards_between(unit, target)} yards off, and {unit} can charge {charge_reach(unit)}."><![CDATA[
      yards_between(unit, target) <= charge_reach(unit)
    ]]></require>
  </rule>

  <rule id="cartridges" cite="Battle Dynamics" covers="BAG-102">
    <text>A supplied company enters battle with 40 rounds a man, and cannot fire when they are gone.</text>
    <then on="battle-start" each="unit in game.engaged">unit.rounds = value("load", unit.army, 40)</then>
    <require on="volley" message="{unit} has no rounds left.">unit.rounds > 0</require>
  </rule>

  <rule id="caissons" cite="Battle Dynamics" covers="BAG-104">
    <text>A supplied army has 50 rounds for each battery, in one pool.</text>
    <then on="battle-start" each="army in { game.attacker, game.defender }">
      local batteries = count(units_of(army), function(unit) return unit.arm == "artillery" end)
      army.shot = value("load", army, batteries * 50 * (setting("gun-rounds") == "gun" and 4 or 1))
    </then>
    <require on="fire" message="The guns of {unit.army} have no rounds left.">unit.army.shot > 0</require>
  </rule>

  <rule id="rates-of-fire" cite="Battle Dynamics" covers="BAG-105 BAG-107 BAG-109">
    <text>Rifles fire 3 shots a minute and carbines 4. Cannon fire shot and canister at one rate.</text>
    <modify value="rate-of-fire" op="set" when="unit.arm == 'infantry'">3</modify>
    <modify value="rate-of-fire" op="set" when="unit.arm == 'cavalry'">4</modify>
    <modify value="rate-of-fire" op="set" when="unit.arm == 'artillery'">figure("artillery-rate")</modify>
  </rule>

  <rule id="slow-draftees" cite="Battle Dynamics" covers="BAG-106">
    <text>Draftees fire 66% slower in their first battle: one shot a minute, or under the other reading 1.8 for every 3.</text>
    <modify value="rate-of-fire" op="at-most" when="unit.green and setting('draftee-rate') == 'one-shot'">1</modify>
    <modify value="rate-of-fire" op="multiply" when="unit.green and setting('draftee-rate') == 'divided'">0.6</modify>
  </rule>
</part>
