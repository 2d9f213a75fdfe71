<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property of="side" id="money" name="Dollars" type="integer"/>
  <property of="side" id="ip" type="integer"/>
  <property of="side" id="stability" type="integer" default="10"/>
  <property of="side" id="conscripts" type="integer"/>
  <property of="side" id="draft_year" type="integer" hidden="true"/>
  <property of="space" id="owner" name="Held by" type="side"/>
  <property of="space" id="ip" type="integer"/>

  <value id="year">0</value>
  <value id="president" params="who">SEATS[who][1] or "nobody"</value>

  <!-- The part of its taxes and industry that a state yields once its capital is lost. -->
  <value id="occupied-share" params="state">1</value>
  <value id="taxes" params="who">0</value>
  <value id="industry" params="who">0</value>
  <value id="draft-roll" params="who die" says="the draft roll of {who} counts as {value}">die</value>

  <value id="instability-roll" params="who cause die" says="the instability roll of {who} for {cause} counts as {value}">
    die
  </value>

  <event id="riots" params="who cause"/>

  <action id="draft" name="Call the Draft" during="north-day south-day" weight="0.005"
          says="{mover} call(s) the draft of ages {ages}">
    <!-- A log may claim: men. -->
    <param id="ages" type="choice" choices="18-40 17-45"/>
  </action>

  <action id="instability" name="Roll for Instability" during="decision" says="{mover} roll(s) for instability">
    <text>One D20, and a second if there are riots.</text>
    <!-- A log may claim: roll, outcome, people. -->
  </action>

  <action id="destabilize" name="Destabilize the Enemy" during="north-day south-day" weight="0.002"
          says="{mover} plot(s) against the enemy: {plot}">
    <param id="plot" type="text"/>
  </action>

  <rule id="calendar" cite="General 1" covers="BAG-11">
    <text>The calendar gives each turn its year. In the source a turn stands for four months, so three make a year.</text>
    <modify value="year" op="set">calendar("year")</modify>
  </rule>

  <rule id="borders" cite="Map Key">
    <text>Each nation starts with its own land, apart from what the scenario gives to the enemy.</text>
    <then on="game-start">for _, place in ipairs(PLACES) do place.owner = place.owner or homeland(place) end</then>
  </rule>

  <rule id="round-robin" cite="General 8" covers="BAG-21">
    <text>The presidency passes to the side's next seat every turn. A sole player keeps it.</text>
    <modify value="president" op="set"
            when="SEATS[who][1] and setting('sole-player') ~= who.id and setting('sole-player') ~= 'both'">
      SEATS[who][(game.turn - 1) % #SEATS[who] + 1]
    </modify>
  </rule>

  <rule id="president" cite="General 8" covers="BAG-22 BAG-23">
    <text>Only this turn's president spends, recruits, drafts or plots against the other side.</text>
    <require on="make build fortify recruit draft destabilize"
             message="{value('president', mover)} is president this turn, but the move is signed by {seat or 'no seat'}.">
      seat == value("president", mover)
    </require>
  </rule>

  <rule id="taxes" cite="Map Key" covers="BAG-58 BAG-63">
    <text>Each turn brings the stated taxes less its share of any yearly loss, or else its share of what the states yield.</text>
    <modify value="taxes" op="set" when="setting('taxes') == 'stated'">
      chart("nations"):lookup(who.id, "taxes") - per_turn(sum(occupied_states(who), lost_taxes))
    </modify>
    <modify value="taxes" op="set" when="setting('taxes') == 'summed'">per_turn(sum(states_of(who), yearly_taxes))</modify>
    <then on="phase-start" during="revenue" each="who in BELLIGERENTS">
      who.money = who.money + math.floor(value("taxes", who))
    </then>
  </rule>

  <rule id="industrial-points" cite="Map Key" covers="BAG-59 BAG-64">
    <text>Each turn brings its share of the yearly industrial points, rounded up. They cannot be saved.</text>
    <modify value="industry" op="set">math.ceil(per_turn(sum(home_towns(who), yearly_industry)))</modify>
    <then on="phase-start" during="revenue" each="who in BELLIGERENTS">who.ip = value("industry", who)</then>
    <then on="phase-start" during="revenue" each="town in setting('industry') == 'by-city' and TOWNS or {}">
      town.ip = town.owner == homeland(town) and math.ceil(per_turn(yearly_industry(town))) or 0
    </then>
  </rule>

  <rule id="lost-capital" cite="General 5" covers="BAG-18">
    <text>A state whose capital is in enemy hands yields half its taxes and half its industrial points.</text>
    <modify value="occupied-share" op="multiply"
            when="states(state, 'capital') ~= 'jefferson-city' or setting('jefferson-city') == 'halves'">
      0.5
    </modify>
  </rule>

  <rule id="yearly-draft" cite="General 9" covers="BAG-24">
    <text>A side rolls for the draft once a year, on any of its days.</text>
    <require on="draft" message="{mover} has already drafted in {value('year')}.">mover.draft_year ~= value("year")</require>
  </rule>

  <rule id="draft-yield" cite="General 9" covers="BAG-25">
    <text>The draft yields the roll times a figure for the side and the ages called.</text>
    <then on="draft">
      local men = value("draft-roll", mover, roll(20)) * chart("nations"):lookup(mover.id, "ages-" .. ages)
      mover.conscripts, mover.draft_year = mover.conscripts + men, value("year")
      result("men", men)
    </then>
  </rule>

  <rule id="democrats" cite="Wildcards" covers="BAG-75">
    <text>The Union takes 1 from its draft rolls.</text>
    <modify value="draft-roll" op="add" when="who.id == 'north'">-1</modify>
    <modify value="draft-roll" op="at-least" when="setting('lowest-draft') == 'one'">1</modify>
  </rule>

  <rule id="unrest" cite="General 10" covers="BAG-28">
    <text>A side rolls for instability when it calls the draft, loses a battle or suffers political mischief.</text>
    <then on="draft">decide(mover, "instability", { cause = "draft" })</then>
    <then on="defeat">decide(loser, "instability", { cause = "defeat" })</then>
    <then on="destabilize">decide(enemy_of(mover), "instability", { cause = "mischief" })</then>
  </rule>

  <rule id="instability-table" cite="General 10" covers="BAG-29">
    <text>A high roll brings riots, whose size is a second roll. Riots cost stability.</text>
    <then on="instability">
      local cause = asked and asked.cause or "mischief"
      local total, results = value("instability-roll", mover, cause, roll(20)), chart("instability")
      local crowd = results:lookup(total, "people")
      result("roll", total)
      result("outcome", results:lookup(total, "outcome"))
      result("people", crowd > 0 and crowd * roll(20) or 0)
      mover.stability = mover.stability - results:lookup(total, "stability")
      if crowd > 0 then emit("riots", mover, cause) end
    </then>
  </rule>

  <rule id="northern-riots" cite="Wildcards" covers="BAG-74">
    <text>The Union adds 1 to the instability roll after a lost battle.</text>
    <modify value="instability-roll" op="add" when="who.id == 'north' and cause == 'defeat'">1</modify>
  </rule>
</part>
