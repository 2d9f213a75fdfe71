<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property of="character" id="leading" name="Leading from the front" type="boolean"/>
  <property of="character" id="has_rolled" type="boolean" hidden="true"/>

  <event id="exposed" params="unit"/>
  <event id="casualty" params="who"/>

  <action id="lead" name="Lead from the Front" during="decision" weight="0.1" usually="never"
          says="{who} lead(s) from the front">
    <text>Puts a character in the line of fire for the rest of the battle.</text>
    <param id="who" type="piece" owner="mover" kind="character" among="own('character')"/>
    <effect>who.leading = true</effect>
  </action>

  <action id="death-roll" name="Make a Death Roll" during="decision" usually="always" says="{who} make(s) a death roll">
    <text>A modifier needs a ruling.</text>
    <!-- A log may claim: fate. -->
    <param id="who" type="piece" owner="mover" kind="character"/>
    <param id="modifier" type="integer" optional="true" min="-19" max="19" among="{ -1, 1 }"/>
  </action>

  <rule id="leading" cite="Military 6" covers="BAG-45">
    <text>Any fit character on the field may step into the line of fire, until the battle ends.</text>
    <require on="lead" message="{who} is not a fit man on this field, or is in front already.">
      who.post ~= nil and contains(engaged(), who.post) and is_fit(who) and not in_line_of_fire(who)
    </require>
    <then on="battle-end" each="who in pieces { kind = 'character' }" when="who.leading">who.leading = false</then>
  </rule>

  <rule id="line-of-fire" cite="Death Rolls" covers="BAG-95">
    <text>
      Each character in the line of fire rolls once in every minute in which his company is fired on or is in a melee, won or
      lost. The charger's men roll first.
    </text>
    <then on="fired-on">emit("exposed", target)</then>
    <then on="melee" each="company in { charger, charger == winner and loser or winner }">emit("exposed", company)</then>
    <then on="exposed" each="who in characters_with(unit)" when="in_line_of_fire(who) and not who.has_rolled">
      who.has_rolled = true
      decide(who.side, "death-roll", { who = who })
    </then>
    <then on="minute-start" each="who in pieces { kind = 'character' }" when="who.has_rolled">who.has_rolled = false</then>
  </rule>

  <rule id="death-table" cite="Death Rolls" covers="BAG-96">
    <text>1 to 7 is unhurt, 8 to 12 a wound, 13 to 17 a lost limb, and 18 to 20 death. A man who is hit leaves the line.</text>
    <then on="death-roll">
      local fate = chart("wounds"):lookup(roll(20) + (modifier or 0))
      result("fate", fate)
      if fate ~= "unhurt" then
        who.health, who.leading = fate, false
        if who.post then emit("casualty", who) end
        if fate == "dead" then who:remove() end
      end
    </then>
  </rule>

  <rule id="officer-lost" cite="Morale" covers="BAG-94">
    <text>
      An officer's loss costs morale by his rank, in each company that he leads or stands with. At regiment level he stands
      with the whole regiment.
    </text>
    <then on="casualty" when="in_battle(who.post) and (who.health == 'dead' or setting('officer-lost') == 'hit')">
      for _, unit in ipairs(followers(who, engaged(who.side))) do shift_morale(unit, -ranks(who.rank, "loss")) end
    </then>
  </rule>

  <rule id="succession" cite="Military 6" covers="BAG-42 BAG-43 BAG-44">
    <text>
      A commander who is hit gives way at once: in a regiment to the lieutenant colonel, the major and then a captain, and
      in a company to the lieutenant.
    </text>
    <then on="casualty" each="command in chain_of(who.post)" when="command.commander == who">
      local heirs = { regiment = { "lieutenant-colonel", "major", "captain" }, company = { "lieutenant" } }
      command.commander = nil
      for _, rank in ipairs(heirs[level_of(command)] or {}) do
        if not command.commander then hand_over(command, rank) end
      end
    </then>
  </rule>

  <rule id="recovery" cite="Invented">
    <text>The wounded and maimed are fit again at the end of the turn.</text>
    <then on="phase-start" during="accounts" each="who in pieces { kind = 'character' }" when="who.health ~= 'unhurt'">
      who.health = "unhurt"
    </then>
  </rule>

  <!-- Last of the battle rules, so that the death rolls which an order brings about come before the next order. -->
  <rule id="next-order" cite="Invented">
    <text>After each order morale is brought up to date, and the same side goes on.</text>
    <then on="volley fire charge advance lead" when="asked ~= nil">
      later("take-stock")
      later("orders", mover)
    </then>
  </rule>
</part>
