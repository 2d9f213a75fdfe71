<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property of="unit" id="rounds" type="number"/>
  <property of="army" id="shot" name="Rounds of shot" type="number"/>

  <!-- This minute's casualties by fire, which say who outfired whom. -->
  <property of="unit" id="inflicted" type="integer" hidden="true"/>
  <property of="unit" id="suffered" type="integer" hidden="true"/>

  <value id="rate-of-fire" params="unit">0</value>

  <event id="fired-on" params="target"/>
  <event id="shelled" params="target"/>
  <event id="melee" params="winner loser charger"/>

  <action id="volley" name="Fire a Volley" during="decision" usually="always" says="{unit} fire(s) a volley at {target}">
    <text>A minute of small-arms fire, with a D20 for each company in turn.</text>
    <!-- A log may claim: roll, shots, hits. -->
    <param id="unit" name="Units" type="pieces" owner="mover" kind="unit formation army" among="nameable(is_ready)"/>
    <param id="target" type="piece" owner="enemy" kind="unit" among="targets()"/>
    <effect>
      strike_in_turn(unit, target, 1, nil, { "roll", "shots", "hits" }, function(company)
        local total = value("volley-roll", company, target, roll(20))
        local shots = math.min(company.rounds, value("rate-of-fire", company))
        company.rounds = company.rounds - shots
        local hits = take_fire(company, target, company.men * shots * chart("fire"):lookup(total, "volley") / 100)
        return { total, shots, hits }
      end)
    </effect>
  </action>

  <action id="fire" name="Fire a Battery" during="decision" usually="always" says="{unit} fire(s) {load} at {target}">
    <text>A minute of artillery fire, with a D20 for each battery in turn.</text>
    <!-- A log may claim: roll, shots, hits. -->
    <param id="unit" name="Units" type="pieces" owner="mover" kind="unit formation army" among="nameable(is_ready)"/>
    <param id="target" type="piece" owner="enemy" kind="unit" among="targets()"/>
    <param id="load" type="choice" choices="shot canister"/>
    <effect>
      strike_in_turn(unit, target, 1, nil, { "roll", "shots", "hits" }, function(battery)
        local total = value("artillery-roll", battery, target, load, roll(20))
        local shots = math.min(battery.army.shot, value("rate-of-fire", battery))
        local column = (load == "canister" or battery.arm ~= "artillery") and "canister" or troops(battery.type, "weapon")
        battery.army.shot = battery.army.shot - shots
        local hits = take_fire(battery, target, shots * chart("fire"):lookup(total, column))
        emit("shelled", target)
        return { total, shots, hits }
      end)
    </effect>
  </action>

  <action id="charge" name="Charge" during="decision" usually="never" says="{unit} charge(s) {target}">
    <text>For each company in turn, its D20 and then the target's. The charger must roll higher.</text>
    <!-- A log may claim: roll, against, outcome. -->
    <param id="unit" name="Units" type="pieces" owner="mover" kind="unit formation army" among="nameable(is_ready)"/>
    <param id="target" type="piece" owner="enemy" kind="unit" among="targets()"/>
    <effect>
      strike_in_turn(unit, target, 2, is_in_reach, { "roll", "against", "outcome" }, function(company)
        local total = value("charge-roll", company, target, roll(20))
        local against = value("battle-roll", target, roll(20))
        local winner, loser = target, company
        if total > against then winner, loser = company, target end
        company.yards = company.yards + forward(company) * math.min(room_ahead(company), yards_between(company, target))
        local winners, losers = winner.men, loser.men
        lose_men(winner, losers * figure("melee-winner-loss") / 100, loser)
        lose_men(loser, winners * figure("melee-loser-loss") / 100, winner)
        emit("melee", winner, loser, company)
        return { total, against, winner == company and "won" or "lost" }
      end)
    </effect>
  </action>

  <rule id="arms" cite="Invented">
    <text>Companies fire volleys and charge what is within reach. Batteries fire shot or canister.</text>
    <require on="volley charge" each="company in ordered(unit)" message="{company} is a battery.">
      company.arm ~= "artillery"
    </require>
    <require on="fire" each="battery in ordered(unit)" message="{battery} has no cannon.">battery.arm == "artillery"</require>
    <require on="charge" each="company in ordered(unit)"
             message="{target} is {yards_between(company, target)} yards off, and {company} can charge {charge_reach(company)}.">
      is_in_reach(company, target)
    </require>
  </rule>

  <rule id="cartridges" cite="Battle Dynamics" covers="BAG-102">
    <text>A supplied company enters battle with 40 rounds a man, and cannot fire when they are gone.</text>
    <then on="battle-start" each="unit in game.engaged">unit.rounds = value("load", unit.army, 40)</then>
    <require on="volley" each="company in ordered(unit)" message="{company} has no rounds left.">company.rounds > 0</require>
  </rule>

  <rule id="caissons" cite="Battle Dynamics" covers="BAG-104">
    <text>A supplied army has 50 rounds for each battery, in one pool.</text>
    <then on="battle-start" each="army in { game.attacker, game.defender }">
      local batteries = count(units_of(army), function(unit) return unit.arm == "artillery" end)
      army.shot = value("load", army, batteries * 50 * (setting("gun-rounds") == "gun" and 4 or 1))
    </then>
    <require on="fire" each="battery in ordered(unit)" message="{battery.army} has no rounds left for {battery}.">
      rounds_for(battery, ordered(unit)) > 0
    </require>
  </rule>

  <rule id="rates-of-fire" cite="Battle Dynamics" covers="BAG-105 BAG-107 BAG-109">
    <text>Rifles fire 3 shots a minute and carbines 4. Cannon fire shot and canister at one rate.</text>
    <modify value="rate-of-fire" op="set">
      ({ infantry = 3, cavalry = 4, artillery = figure("artillery-rate") })[unit.arm] or 0
    </modify>
  </rule>

  <rule id="slow-draftees" cite="Battle Dynamics" covers="BAG-106">
    <text>Draftees fire 66% slower in their first battle: one shot a minute, or under the other reading 1.8 for every 3.</text>
    <modify value="rate-of-fire" op="at-most" when="unit.green and setting('draftee-rate') == 'one-shot'">1</modify>
    <modify value="rate-of-fire" op="multiply" when="unit.green and setting('draftee-rate') == 'divided'">0.6</modify>
  </rule>
</part>
