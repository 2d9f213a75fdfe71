<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="kelly-loc" name="Kelly: Lines of Communications" default="true">
    <about>J. P. Kelly's rule that an army in the field needs a line of communications (LOC) to a fort.</about>

    <needs terrains="mountain">Mountains, through which no line is traced.</needs>

    <needs actions="draw-supply replace" values="morale-modifier siege-goes-on" functions="is_ford">
      Replacements, supply points, morale rolls and sieges, which all ask for a line.
    </needs>

    <setting id="mountain-roads" name="Roads through mountains, for a LOC" choices="closed open" default="closed"/>

    <script file="scripts/communications.lua"/>

    <!-- `purpose` is "supplies", "morale" or "siege". -->
    <value id="has-loc" params="leader purpose" says="{leader} has a line of communications for {purpose}">true</value>

    <rule id="line-of-communications" cite="Kelly: LOC" covers="FRE-61 FRE-62 FRE-63 FRE-64 FRE-65">
      <text>
        An army, but not a garrison, traces a LOC whenever it needs one, to a friendly fort that is not besieged. The line
        may hold two hexes without a road. It avoids unbridged rivers, the sea, mountains, and enemy troops that are not
        besieged.
      </text>
      <modify value="has-loc" op="set" when="Units.is_on_map(leader) and not leader.inside">traces_loc(leader)</modify>
    </rule>

    <rule id="loc-supplies" cite="Kelly: LOC" covers="FRE-66">
      <text>An army without a LOC receives neither replacements nor supply points.</text>
      <require on="replace draw-supply" when="Forces.is_leader(leader)"
               message="{leader} has no line of communications from {leader.at}.">
        value("has-loc", leader, "supplies")
      </require>
    </rule>

    <rule id="loc-morale" cite="Kelly: LOC" covers="FRE-67">
      <text>An army without a LOC adds 1 to its morale rolls.</text>
      <modify value="morale-modifier" op="add" when="Forces.is_leader(unit) and not value('has-loc', unit, 'morale')">1</modify>
    </rule>

    <rule id="loc-sieges" cite="Kelly: LOC" covers="FRE-68 FRE-69 FRE-70">
      <text>An army without a LOC neither begins a siege nor rolls in one.</text>
      <require on="besiege" each="unit in Sieges.force(leader, with)"
               message="{unit} has no line of communications from {unit.at}.">
        value("has-loc", unit, "siege")
      </require>
      <require on="bombard summon" when="#hex.besiegers > 0" message="The besiegers of {hex} have no line of communications.">
        siege_has_loc(hex)
      </require>
    </rule>

    <rule id="loc-lifts-siege" cite="Kelly: LOC" covers="FRE-68">
      <text>A siege that is without a LOC when its side's combat phase ends is over, and must be begun afresh.</text>
      <then on="end-phase" during="prussia-combat coalition-combat" each="hex in Sieges.under_way(mover)"
            when="not siege_has_loc(hex)">
        Sieges.lift(hex)
      </then>
    </rule>
  </variant>

  <variant id="kelly-sieges" name="Kelly: Preparing a Siege" requires="kelly-loc" default="true">
    <!-- Where he began his side's movement phase, if he has moved since. -->
    <property of="leader" id="set_out_from" type="space" reset="turn" hidden="true"/>

    <rule id="siege-preparation" cite="Kelly: sieges" covers="FRE-69">
      <text>A force besieges a fort only if it began its movement phase in that hex.</text>
      <then on="piece-moved" during="prussia-move prussia-combat coalition-move coalition-combat"
            when="unit.kind == 'leader' and not unit.set_out_from and unit.side == game.side">
        unit.set_out_from = from
      </then>
      <require on="besiege" each="unit in Sieges.force(leader, with)" when="unit.set_out_from"
               message="{unit} began his movement in {unit.set_out_from}, not in {unit.at}.">
        unit.set_out_from == unit.at
      </require>
    </rule>
  </variant>

  <variant id="siege-addendum" name="Halted Sieges" requires="kelly-loc" default="true">
    <about>
      The addendum to Kelly's rules: a siege that loses its LOC is only halted, and Swedes before Stralsund need none.
    </about>

    <needs regions="stralsund"
           test="#spaces { region = 'stralsund' } == 1 and Sieges.is_fortress(spaces { region = 'stralsund' }[1])">
      A region of just the fortress of Stralsund, which is hex 4221 of the printed map.
    </needs>

    <needs properties="nation" of="leader"
           test="any(joined(pieces { kind = 'leader' }, pieces { kind = 'leader', in_play = false }), function(leader) return leader.nation == 'sweden' end)">
      Some leaders are of the nation sweden.
    </needs>

    <needs properties="besieging" events="battle-over siege-over" values="siege-goes-on">
      Sieges whose turns are counted, and battles that may cut their line.
    </needs>

    <setting id="swedish-exemption" name="What the Swedes need no LOC for" choices="siege everything" default="siege"/>

    <!-- A stored marker, since one siege's LOC may run through another's hex. -->
    <property of="space" id="halted" name="Under a halted siege" type="boolean"/>

    <script>
      function is_swede_at_stralsund(leader)
        return leader.nation == "sweden" and leader.at:in_region("stralsund")
      end
    </script>

    <rule id="halted-siege" replaces="loc-lifts-siege" cite="Kelly: addendum" covers="FRE-70 FRE-71">
      <text>
        A siege whose LOC is cut is marked as halted. It keeps the turns that it has, and gains no more until the LOC is
        back.
      </text>
      <then on="end-phase battle-over besiege bombard summon"
            during="prussia-move prussia-combat coalition-move coalition-combat" each="fort in Sieges.under_way()">
        fort.halted = not siege_has_loc(fort)
      </then>
      <modify value="siege-goes-on" op="set" when="hex.halted">false</modify>
      <then on="siege-over">hex.halted = false</then>
    </rule>

    <rule id="swedes-at-stralsund" cite="Kelly: addendum" covers="FRE-72">
      <text>Swedes need no LOC to besiege Stralsund.</text>
      <modify value="has-loc" op="set" when="is_swede_at_stralsund(leader) and purpose == 'siege'">true</modify>
      <modify value="has-loc" op="set"
              when="setting('swedish-exemption') == 'everything' and is_swede_at_stralsund(leader) and leader.besieging">
        true
      </modify>
    </rule>
  </variant>
</part>
