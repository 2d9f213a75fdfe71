<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property of="game" id="morale_level" type="choice" choices="company regiment"/>
  <property of="unit" id="morale" type="integer" default="100"/>
  <property of="unit" id="reputation" type="integer"/>
  <property of="unit" id="starting_men" type="integer" hidden="true"/>
  <property of="unit" id="under_fire" type="boolean" hidden="true"/>
  <property of="unit" id="owes_morale" type="boolean" hidden="true"/>

  <!-- What has already happened to a unit in this battle, so that nothing counts twice. -->
  <property of="unit" id="inspired" type="boolean"/>
  <property of="unit" id="lost_quarter" type="boolean" hidden="true"/>
  <property of="unit" id="lost_half" type="boolean" hidden="true"/>
  <property of="unit" id="broken" type="boolean"/>
  <property of="unit" id="routed" type="boolean"/>

  <value id="starting-morale" params="unit">100</value>

  <!-- Its units are those on the field that are broken, have no men left, or have just lost a quarter or half. -->
  <event id="toll" params="units"/>
  <event id="unit-broken" params="unit"/>
  <event id="unit-routed" params="unit"/>
  <event id="morale-rolls" params="who"/>

  <action id="morale-roll" name="Roll for Morale" during="decision" usually="always" says="{units} roll(s) for morale">
    <text>One D20 for the wavering units named, or for those of a regiment.</text>
    <!-- A log may claim: outcome. -->
    <param id="units" type="pieces" owner="mover" kind="unit formation" among="next_morale_group()"/>
    <effect><![CDATA[
      local wavering = called(units, owes_morale)
      local morale = sum(wavering, function(unit) return unit.morale end) / #wavering
      local stands = roll(20) * figure("morale-per-pip") <= morale
      for _, unit in ipairs(wavering) do
        unit.owes_morale = false
        if not stands then fall_back(unit) end
      end
      result("outcome", stands and "stands" or "falls-back")
      later("morale-rolls", mover)
    ]]></effect>
  </action>

  <rule id="fresh-morale" cite="Morale" covers="BAG-76">
    <text>Every battle starts a unit's morale afresh, at 100%.</text>
    <then on="battle-start" each="unit in game.engaged">
      unit.morale, unit.starting_men = value("starting-morale", unit), unit.men
      unit.inspired, unit.lost_quarter, unit.lost_half, unit.broken, unit.owes_morale = false, false, false, false, false
    </then>
  </rule>

  <rule id="charismatic-general" cite="Morale" covers="BAG-77">
    <text>Units start higher for each point of Charisma of the best general in their army.</text>
    <modify value="starting-morale" op="add">
      figure("charisma-morale") * best_charisma(filter(officers_in(unit.army), is_general))
    </modify>
  </rule>

  <rule id="colonel-in-front" cite="Morale" covers="BAG-86">
    <text>
      A colonel or general in the line of fire gives 10% to each company that he leads or stands with, once in a battle.
    </text>
    <then on="battle-start take-stock" each="who in filter(pieces { kind = 'character' }, is_colonel_in_front)">
      for _, unit in ipairs(followers(who, uninspired(who.post.army))) do
        unit.inspired = true
        shift_morale(unit, 10)
      end
    </then>
  </rule>

  <rule id="taking-stock" cite="Invented">
    <text>Losses and low morale take effect after each order, and as each minute ends.</text>
    <then on="take-stock" when="any(game.engaged, is_shaken)">emit("toll", filter(game.engaged, is_shaken))</then>
  </rule>

  <rule id="outfiring" cite="Morale" covers="BAG-84 BAG-90">
    <text>A unit gains 5% for a minute in which it shot more men than it lost to fire, and loses 5% for the reverse.</text>
    <then on="minute-end" each="unit in engaged()" when="unit.inflicted ~= unit.suffered">
      shift_morale(unit, unit.inflicted > unit.suffered and 5 or -5)
    </then>
  </rule>

  <rule id="bayonet" cite="Morale" covers="BAG-85">
    <text>A successful charge gives 10%.</text>
    <then on="melee" when="winner == charger">shift_morale(winner, 10)</then>
  </rule>

  <rule id="lost-melee" cite="Morale" covers="BAG-91">
    <text>The loser of a melee makes a tactical retreat at once.</text>
    <then on="melee">fall_back(loser)</then>
  </rule>

  <rule id="shelled" cite="Morale" covers="BAG-89">
    <text>Each battery that fires on a unit lowers its morale.</text>
    <then on="shelled">shift_morale(target, -(setting("shelling") == "moderator" and game.shelling or figure("shelling")))</then>
  </rule>

  <rule id="quarter-lost" cite="Morale" covers="BAG-92">
    <text>Losing more than a quarter of the men who began the battle costs 10%.</text>
    <then on="toll" each="unit in units" when="loses_quarter(unit)">
      unit.lost_quarter = true
      shift_morale(unit, -10)
    </then>
  </rule>

  <rule id="half-lost" cite="Morale" covers="BAG-93">
    <text>Losing more than half costs 25%, on top of the 10% or in its place.</text>
    <then on="toll" each="unit in units" when="loses_half(unit)">
      unit.lost_half = true
      shift_morale(unit, setting("heavy-losses") == "add" and -25 or -15)
    </then>
  </rule>

  <rule id="routed" cite="Morale" covers="BAG-83">
    <text>At 10%, or with no men left, a unit is routed and leaves the field.</text>
    <then on="toll" each="unit in units" when="unit.men == 0 or is_broken(unit) and morale_effect(unit, 'state') == 'routed'">
      unit.routed = true
      emit("unit-routed", unit)
    </then>
    <require on="volley fire charge advance" each="company in unit" when="company.kind == 'unit'"
             message="{company} has been routed.">
      not company.routed
    </require>
  </rule>

  <rule id="broken" cite="Morale" covers="BAG-82">
    <text>At 20% a unit is broken. It makes a tactical retreat, and may only move further back.</text>
    <then on="toll" each="unit in units" when="not unit.routed and not unit.broken and is_broken(unit)">
      unit.broken = true
      fall_back(unit)
      emit("unit-broken", unit)
    </then>
    <require on="volley fire charge" each="company in ordered(unit)" message="{company} is broken, at {company.morale}%.">
      not is_broken(company) or morale_effect(company, "state") == "routed"
    </require>
    <require on="advance" each="company in ordered(unit)" when="yards > 0" message="{company} is broken, at {company.morale}%.">
      not is_broken(company) or morale_effect(company, "state") == "routed"
    </require>
  </rule>

  <rule id="breaking-the-enemy" cite="Morale" covers="BAG-87">
    <text>The unit that last struck a broken enemy gains 15%.</text>
    <then on="unit-broken" when="unit.last_foe ~= nil">shift_morale(unit.last_foe, 15)</then>
  </rule>

  <rule id="routing-the-enemy" cite="Morale" covers="BAG-88">
    <text>The unit that last struck a routed enemy gains 25%.</text>
    <then on="unit-routed" when="unit.last_foe ~= nil">
      shift_morale(unit.last_foe, 25 + (setting("rout-bonus") == "both" and not unit.broken and 15 or 0))
    </then>
  </rule>

  <rule id="morale-rolls" cite="Morale; Invented">
    <text>
      Each wavering unit that was fired on rolls as the minute ends, and falls back if five times the die is above its
      morale. At regiment level the companies of a regiment roll together, on their average.
    </text>
    <then on="fired-on">target.under_fire = true</then>
    <then on="minute-end" when="game.attacker ~= nil">
      emit("take-stock")
      for _, unit in ipairs(engaged()) do
        unit.owes_morale = unit.under_fire and morale_effect(unit, "state") == "wavering" and not game.withdrawn
      end
      later("morale-rolls", game.attacker.side)
      later("morale-rolls", game.defender.side)
    </then>
    <then on="morale-rolls" when="#owing_morale(who) > 0">decide(who, "morale-roll")</then>
    <require on="morale-roll" each="name in units" message="{name} owes no morale roll.">
      any(elements_of(name), owes_morale)
    </require>
    <require on="morale-roll" each="rolling in { called(units, owes_morale) }"
             when="#rolling > 0 and not any(rolling, is_player_run)" message="This roll is for {morale_group(rolling[1])}.">
      #rolling == #morale_group(rolling[1]) and #wargame.without(rolling, morale_group(rolling[1])) == 0
    </require>
  </rule>

  <rule id="own-morale-roll" cite="Morale" covers="BAG-80">
    <text>A company commanded by a player's character always rolls alone.</text>
    <require on="morale-roll" each="unit in called(units, owes_morale)" when="is_player_run(unit)"
             message="{unit} must roll alone.">
      #called(units, owes_morale) == 1
    </require>
  </rule>
</part>
