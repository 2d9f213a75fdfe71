<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="stralsund" name="The Swedes Return" requires="laskas-supply" default="true">
    <about>Swedes who march out of Stralsund with honors of war come back by sea.</about>

    <needs regions="stralsund"
           test="#spaces { region = 'stralsund' } == 1 and Sieges.is_fortress(spaces { region = 'stralsund' }[1])">
      A region of just the fortress of Stralsund, which is hex 4221 of the printed map.
    </needs>

    <needs properties="nation" of="leader"
           test="any(joined(pieces { kind = 'leader' }, pieces { kind = 'leader', in_play = false }), function(leader) return leader.nation == 'sweden' end)">
      Some leaders are of the nation sweden.
    </needs>

    <needs regions="swedish-pomerania" test="any(spaces { region = 'swedish-pomerania' }, is_pomeranian_coast)">
      Swedish Pomerania, with at least one hex next to the sea for the Swedes to land on.
    </needs>

    <needs properties="left_from" events="granted-honors">Honors of war, and a record of where they were granted.</needs>

    <!-- One grant serves the whole force, even if its leaders land apart. -->
    <property of="game" id="swedish_wagons" type="integer"/>

    <script>
      function is_pomeranian_coast(hex)
        return hex:in_region("swedish-pomerania") and any(hex:neighbors(), function(other) return other.terrain == "sea" end)
      end

      function sailed_from_stralsund(leader)
        return leader.nation == "sweden" and leader.at.id == "paroled" and leader.left_from and leader.left_from:in_region("stralsund")
      end
    </script>

    <action id="land" name="Land in Pomerania" during="coalition-muster" weight="6"
            says="{leader} land(s) at {hex}[ with {with}]">
      <text>Brings back Swedes from Stralsund, with all their free wagons unless a number is given.</text>
      <!-- A log may claim: wagons. -->
      <param id="leader" type="piece" owner="mover" kind="leader" among="Forces.leaders_at(space('paroled'), mover)"/>
      <param id="hex" type="space" among="spaces { region = 'swedish-pomerania' }"/>
      <param id="with" type="pieces" optional="true" owner="mover" kind="leader"
             among="Forces.leaders(Forces.companions(leader))"/>
      <param id="wagons" type="integer" optional="true" min="0" max="20" among="range(0, game.swedish_wagons)"/>
      <effect>Forces.relocate(Forces.named(leader, with), hex)</effect>
    </action>

    <rule id="swedish-landing" cite="House: Stralsund" covers="FRE-20">
      <text>
        Swedes who were granted honors of war at Stralsund may land four turns later, on any coastal hex of Swedish
        Pomerania that is free of enemies.
      </text>
      <require on="land" each="unit in Forces.named(leader, with)" message="{unit} is no Swede on parole from Stralsund.">
        sailed_from_stralsund(unit)
      </require>
      <require on="land" each="unit in Forces.named(leader, with)" when="sailed_from_stralsund(unit)"
               message="{unit} is on parole until turn {Sieges.parole_ends(unit)}.">
        game.turn >= Sieges.parole_ends(unit)
      </require>
      <require on="land" message="{hex} is not on the coast of Swedish Pomerania.">is_pomeranian_coast(hex)</require>
      <require on="land" message="{hex} is held by {Units.enemies(hex, mover)}.">not Units.holds_enemy(hex, mover)</require>
    </rule>

    <rule id="swedish-wagons" cite="House: Stralsund" covers="FRE-21 FRE-22">
      <text>The Swedes land with 3 free wagons and no more, since any that they had were lost with the fortress.</text>
      <then on="granted-honors" when="sailed_from_stralsund(unit)">game.swedish_wagons = 3</then>
      <require on="land" when="wagons" message="The Swedes land with {wagons} wagons, and are due {game.swedish_wagons}.">
        game.swedish_wagons >= wagons
      </require>
      <then on="land">
        local landed = wagons or game.swedish_wagons
        for _ = 1, landed do create("wagon", { side = mover, at = hex }) end
        game.swedish_wagons = math.max(0, game.swedish_wagons - landed)
        result("wagons", landed)
      </then>
    </rule>
  </variant>

  <variant id="off-map-retreat" name="Retreat off the Map" default="true">
    <needs test="any(spaces(), function(hex) return hex.on_edge and is_land(hex) end)">
      The map is a grid with land on its edge.
    </needs>

    <needs properties="left_from left_on_turn" values="may-retreat-off-map" functions="is_land">
      Retreats, and a record of where and when a force left the map.
    </needs>

    <action id="re-enter" name="Re-enter the Map" during="coalition-muster prussia-muster" weight="4"
            says="{leader} come(s) back at {hex}[ with {with}]">
      <text>Brings back leaders and wagons that retreated off the map.</text>
      <param id="leader" type="piece" owner="mover" kind="leader" among="Forces.leaders_at(space('off-map'), mover)"/>
      <param id="hex" type="space" among="leader.left_from and leader.left_from:within(4) or {}"/>
      <param id="with" type="pieces" optional="true" owner="mover" kind="leader wagon" among="Forces.companions(leader)"/>
      <effect>Forces.relocate(joined({ leader }, with), hex)</effect>
    </action>

    <rule id="retreating-off-the-map" cite="House: retreats" covers="FRE-44">
      <text>A force in a hex on the edge of the map may retreat off it.</text>
      <modify value="may-retreat-off-map" op="set" when="unit.at.on_edge">true</modify>
    </rule>

    <rule id="re-entry-turn" cite="House: retreats" covers="FRE-45">
      <text>It may come back two turns later, or in any turn after that.</text>
      <require on="re-enter" each="unit in joined({ leader }, with)" message="{unit} has not retreated off the map.">
        unit.at.id == "off-map"
      </require>
      <require on="re-enter" each="unit in joined({ leader }, with)" when="unit.at.id == 'off-map'"
               message="{unit} left on turn {unit.left_on_turn}, and may come back from turn {unit.left_on_turn + 2}.">
        game.turn >= unit.left_on_turn + 2
      </require>
    </rule>

    <rule id="re-entry-hex" cite="House: retreats" covers="FRE-46">
      <text>It comes back on a land hex of the edge that is free of enemies and within 4 hexes of the one that it left.</text>
      <require on="re-enter" message="{hex} is not a land hex on the edge of the map.">is_land(hex) and hex.on_edge</require>
      <require on="re-enter" message="{hex} is held by {Units.enemies(hex, mover)}.">not Units.holds_enemy(hex, mover)</require>
      <require on="re-enter" each="unit in joined({ leader }, with)" when="unit.at.id == 'off-map'"
               message="{hex} is {hex:distance(unit.left_from)} hexes from {unit.left_from}, where {unit} left; the limit is 4.">
        4 >= hex:distance(unit.left_from)
      </require>
    </rule>
  </variant>

  <variant id="saved-replacements" name="Saved Replacements" default="true">
    <about>Replacement points keep from turn to turn, and may become intrinsic garrisons.</about>

    <needs properties="replacements" rules="replacements-lapse" functions="draw_from_pool">
      Replacement points, home places and intrinsic garrisons.
    </needs>

    <delete rule="replacements-lapse"/>

    <action id="raise-garrison" name="Raise an Intrinsic Garrison" during="coalition-muster prussia-muster" weight="0.5"
            says="{mover} raise(s) a garrison of {sp} SP in {hex}">
      <text>Turns replacement points into the intrinsic garrison of a place.</text>
      <param id="hex" type="space" among="mover.replacements > 0 and Places.homes(mover) or {}"/>
      <param id="sp" type="integer" min="1" max="99" among="range(1, mover.replacements)"/>
      <effect>draw_from_pool(mover, sp, hex.held_by == mover and GarrisonCounters.station(hex, mover, "intrinsic", sp))</effect>
    </action>

    <rule id="raising-garrisons" cite="House: replacements" covers="FRE-49">
      <text>Replacement points may form an intrinsic garrison in a home place that is still friendly and not besieged.</text>
      <require on="raise-garrison" message="{hex} is not a place that {mover} held when the year began and holds now.">
        Places.is_home(hex, mover)
      </require>
      <require on="raise-garrison" message="{hex} is besieged.">#hex.besiegers == 0</require>
      <require on="raise-garrison" message="{mover} places {sp} replacement points, and has {mover.replacements}.">
        mover.replacements >= sp
      </require>
    </rule>
  </variant>
</part>
