<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="laskas-supply" name="Laskas: Supply Wagons" default="true">
    <about>Karl Laskas's supply rules: wagons in place of supply points, and harder times for those without.</about>

    <needs charts="figures" rows="wagon-mp">The movement points of a wagon.</needs>

    <needs properties="battle_decided battle_round moved_in" actions="move"
           events="battle-over battle-start hex-changed must-retreat round-over"
           values="attrition-loss battle-supply may-react pace step-cost supplied"
           rules="depots.points rolled-marches.trains supply-points supply-roll" functions="battle_goes_on defender engaged">
      The supply points that wagons replace, and the marches, battles and attrition that supply bears on.
    </needs>

    <setting id="wagon-capture" name="Which wagons are captured" choices="unescorted any" default="unescorted"/>
    <setting id="both-unsupplied" name="Who retreats if both sides are unsupplied" choices="both attacker" default="both"/>

    <script file="scripts/wagons.lua"/>

    <property of="side" id="wagons_due" name="Wagons to place" type="integer" reset="phase"/>
    <property of="side" id="wagons_at_risk" type="pieces" reset="phase" hidden="true"/>
    <property of="wagon" id="mp_spent" type="integer" reset="phase"/>

    <value id="wagons-at-risk" params="who hex">wagons_at(hex, who)</value>

    <chart id="wagons" name="Wagon Creation" row-heading="Die">
      <columns><key>wagons</key></columns>
      <row key="..4"><cell>1</cell></row>
      <row key="5.."><cell>2</cell></row>
    </chart>

    <action id="roll-wagons" name="Roll for Wagons" during="decision" says="{mover} roll(s) for wagons">
      <!-- A log may claim: wagons. -->
      <effect>
        mover.wagons_due = chart("wagons"):lookup(roll(6))
        result("wagons", mover.wagons_due)
      </effect>
    </action>

    <action id="place-wagon" name="Place a Wagon" during="coalition-muster prussia-muster" weight="4"
            says="{mover} place(s) a wagon in {hex}">
      <!-- Both sides' wagons are numbered in one series: wagon-1, wagon-2. -->
      <!-- A log may claim: wagon. -->
      <param id="hex" type="space" among="mover.wagons_due > 0 and Places.homes(mover) or {}"/>
      <effect>
        result("wagon", create("wagon", { side = mover, at = hex }).id)
        mover.wagons_due = math.max(0, mover.wagons_due - 1)
      </effect>
    </action>

    <action id="haul" name="Move a Wagon" during="prussia-move coalition-move" weight="0.4" says="{wagon} move(s) to {path}">
      <text>Moves a wagon without a leader.</text>
      <param id="wagon" type="piece" owner="mover" kind="wagon"/>
      <param id="path" type="path" of="wagon" cost="value('step-cost', from, to)" limit="figure('wagon-mp') - wagon.mp_spent"/>
      <effect>
        wagon:move_to(path[#path])
        wagon.mp_spent = wagon.mp_spent + path.cost
      </effect>
    </action>

    <action id="deplete" name="Roll for Depletion" during="decision" usually="always"
            says="{mover} roll(s) for the depletion of {wagon}">
      <text>Names the wagon that a battle may have used up, and rolls.</text>
      <!-- A log may claim: outcome (lost or kept). -->
      <param id="wagon" type="piece" owner="mover" kind="wagon" among="asked and asked.wagons or {}"/>
      <effect>
        local lost = roll(6) >= 5
        result("outcome", lost and "lost" or "kept")
        if lost then wagon:remove() end
      </effect>
    </action>

    <delete rule="depots.points"/>

    <rule id="wagon-supply" replaces="supply-points" cite="Laskas 8.0, 8.2" covers="FRE-76">
      <text>A wagon supplies its side in its hex, and gives battle supply. No supply points are kept.</text>
      <modify value="supplied" op="set" when="#wagons_at(leader.at, leader.side) > 0">true</modify>
      <modify value="battle-supply" op="set" when="#wagons_at(hex, who) > 0">true</modify>
    </rule>

    <rule id="wagon-creation" replaces="supply-roll" cite="Laskas 8.2, 8.21" covers="FRE-77 FRE-78">
      <text>Each player rolls once a turn for wagons, however many nations he has, and makes no others.</text>
      <then on="phase-start" during="coalition-muster prussia-muster">decide(game.side, "roll-wagons")</then>
      <require on="place-wagon" message="{mover} has placed all of this turn's wagons.">mover.wagons_due > 0</require>
    </rule>

    <rule id="wagon-depot" cite="Laskas 8.21" covers="FRE-55 FRE-80">
      <text>A new wagon goes on a place that its side held when the year began, still holds, and that is not besieged.</text>
      <require on="place-wagon" message="{hex} is not a place that {mover} held when the year began and holds now.">
        Places.is_home(hex, mover)
      </require>
      <require on="place-wagon" message="{hex} is besieged.">#hex.besiegers == 0</require>
    </rule>

    <rule id="no-wagons-without-loc" cite="Kelly: LOC" covers="FRE-66">
      <text>Under Kelly's rules, a new wagon is not placed with an army that has no line of communications.</text>
      <require on="place-wagon" message="There is no line of communications for {cut_off_at(hex, mover)} in {hex}.">
        #cut_off_at(hex, mover) == 0
      </require>
    </rule>

    <rule id="wagons-not-saved" cite="Laskas 8.21" covers="FRE-82">
      <text>Wagons are placed in the turn that they are received. They are forfeited only if no depot can take them.</text>
      <require on="end-phase" during="coalition-muster prussia-muster" when="mover.wagons_due > 0"
               message="{mover} has yet to place {mover.wagons_due} of this turn's wagons, which cannot be saved.">
        not can_place_wagon(mover)
      </require>
    </rule>

    <rule id="wagon-allowance" cite="Laskas 8.21" covers="FRE-02 FRE-81">
      <text>A wagon has 6 MP in a movement phase, alone or with a force, from the turn that it appears.</text>
      <require on="haul" message="The path costs {path.cost} MP, and {wagon} has {figure('wagon-mp') - wagon.mp_spent}.">
        figure("wagon-mp") >= wagon.mp_spent + path.cost
      </require>
      <require on="move" each="wagon in asked and asked.trains or {}" when="not contains(leave, wagon)"
               message="The path costs {path.cost} MP, and {wagon} has {figure('wagon-mp') - wagon.mp_spent}.">
        figure("wagon-mp") >= wagon.mp_spent + path.cost
      </require>
      <then on="move" each="wagon in asked and asked.trains or {}" when="not contains(leave, wagon)">
        wagon.mp_spent = wagon.mp_spent + path.cost
      </then>
    </rule>

    <rule id="wagon-routes" replaces="rolled-marches.trains" cite="B4.10">
      <text>
        A wagon starts in the hex of the force that it joins. Alone it keeps to land, enters a hex with enemy troops only if
        friendly troops are there, and stops at an enemy army.
      </text>
      <require on="march react" each="wagon in with" when="wagon.kind == 'wagon'"
               message="{wagon} is in {wagon.at}, and {leader} is in {leader.at}.">
        wagon.at == leader.at
      </require>
      <require on="haul" each="step" message="{to} is all sea.">to.terrain ~= "sea"</require>
      <require on="haul" each="step" when="Units.holds_enemy(to, mover)" message="{to} is held by {Units.enemies(to, mover)}.">
        #Units.friends(to, mover) > 0
      </require>
      <require on="haul" each="step" message="{wagon} had to stop in {from}, before {Forces.enemy_army(from, mover)}.">
        first or not Forces.has_enemy_army(from, mover)
      </require>
    </rule>

    <rule id="no-forced-wagons" cite="B4.11">
      <text>Wagons make no forced marches.</text>
      <require on="force-march" message="{RolledMarches.trains(with)} cannot join a forced march.">
        #RolledMarches.trains(with) == 0
      </require>
    </rule>

    <rule id="wagon-capture" cite="Laskas 8.23" covers="FRE-84">
      <text>A wagon changes sides when enemy troops are in its hex and no friendly ones.</text>
      <then on="hex-changed" each="wagon in hex:pieces { kind = 'wagon' }"
            when=" Units.holds_enemy(hex, wagon.side) and #Units.friends(hex, wagon.side) == 0 and not hex.is_box">
        wagon.side = enemy_of(wagon.side)
      </then>
      <then on="piece-moved" when="ESCORTS_DO_NOT_SAVE_WAGONS and unit.kind == 'leader' and not to.is_box">
        for _, wagon in ipairs(wagons_at(to, enemy_of(unit.side))) do wagon.side = unit.side end
      </then>
    </rule>

    <!-- The wagons are noted as the battle starts, since a retreat may carry them off. -->
    <rule id="depletion" cite="Laskas 8.23, 9.23" covers="FRE-60 FRE-83">
      <text>After a battle each side that had a wagon to draw on rolls once, attacker first, and loses it on a 5 or 6.</text>
      <then on="battle-start" each="who in sides()">who.wagons_at_risk = value("wagons-at-risk", who, hex)</then>
      <then on="battle-over" each="who in { game.attacker, defender() }">
        local wagons = filter(who.wagons_at_risk, function(wagon) return wagon.at ~= nil and wagon.side == who end)
        if #wagons > 0 then decide(who, "deplete", { wagons = wagons }) end
      </then>
      <require on="deplete" when="asked" message="The battle drew on {asked.wagons}, not on {wagon}.">
        contains(asked.wagons, wagon)
      </require>
    </rule>

    <rule id="five-percent" cite="Laskas 8.41" covers="FRE-76 FRE-85">
      <text>An unsupplied leader loses 5% of his SP in the supply phase, rounded up.</text>
      <modify value="attrition-loss" op="set">Forces.percent(Forces.total(force), 5)</modify>
    </rule>

    <rule id="unsupplied-moves-once" cite="Laskas 8.42" covers="FRE-86 FRE-88">
      <text>A leader who has moved in this phase moves again only if he is now in supply.</text>
      <require on="march force-march react disengage" each="unit in Forces.named(leader, with)"
               when="unit.moved_in == game.phase"
               message="{unit} is out of supply in {unit.at}, and has already moved in this phase.">
        value("supplied", unit)
      </require>
      <modify value="may-react" op="set" when="leader.moved_in == game.phase and not value('supplied', leader)">false</modify>
    </rule>

    <rule id="unsupplied-march" cite="Laskas 8.42" covers="FRE-87">
      <text>The march of an unsupplied force is rolled as a forced march, and has stragglers like one.</text>
      <modify value="pace" op="set" when="sort == 'march' and not value('supplied', force[1])">"forced"</modify>
    </rule>

    <rule id="unsupplied-retreat" cite="Laskas 8.43" covers="FRE-89">
      <text>Unsupplied leaders retreat after the first round, unless the enemy is already retreating demoralized.</text>
      <then on="round-over" when="game.battle_round == 1 and battle_goes_on()">
        for _, who in ipairs { game.attacker, defender() } do
          local leaders = Forces.leaders(engaged(who))
          local spared = game.battle_decided and setting("both-unsupplied") == "attacker"
          if #leaders > 0 and not value("supplied", leaders[1]) and not spared then
            game.battle_decided = true
            later("must-retreat", leaders)
          end
        end
      </then>
    </rule>
  </variant>

  <variant id="no-intensifying" name="Laskas: No Intensifying" default="true">
    <needs properties="battlefield" actions="intensify" rules="intensifying">Rule 9.24, on intensifying a battle.</needs>

    <rule id="never-intensify" replaces="intensifying" cite="Laskas 9.24" covers="FRE-90">
      <text>A battle cannot be intensified.</text>
      <require on="intensify" message="The battle at {game.battlefield} cannot be intensified.">false</require>
    </rule>
  </variant>
</part>
