<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="forrest" name="Forrest" requires="cavalry" default="true">
    <about>Nathan Bedford Forrest fights on foot, walks out on beaten generals and closes rivers.</about>

    <needs counters="forrest" of="leader" test="piece('forrest').cavalry and piece('forrest').side == CSA">
      Forrest, as a Confederate cavalry leader.
    </needs>

    <needs charts="figures" rows="naval-range">
      The hexes within which a gunboat or ironclad keeps Forrest from closing the river.
    </needs>

    <needs properties="closed_banks" actions="enter" events="force-shaken river-threatened"
           values="may-stop takes-demoralization threatens-river">
      The standard rules for battles, stacking and supply by river, to which Forrest is an exception.
    </needs>

    <needs functions="column_along is_warship">
      The scripts in scripts/ define these. Keep them if you rewrite the standard rules.
    </needs>

    <script file="scripts/forrest.lua"/>

    <setting id="stolen-men" name="The men that Forrest takes" choices="free deducted" default="free">
      <text>With deducted, the main force loses 1 SP for every 2 cavalry SP or part of 2.</text>
    </setting>

    <setting id="no-roll" name="Forrest, if he does not roll" choices="steady demoralized" default="steady"/>
    <setting id="river-roll" name="The roll that closes the river" choices="above equal" default="above"/>

    <property of="game" id="forrest_dismounted" type="boolean"/>
    <property of="piece" id="shunned" type="boolean"/>

    <event id="forrest-leaves"/>

    <action id="steal-men" name="Forrest takes men with him" during="decision" usually="always"
            says="{mover} let(s) Forrest take men with him"/>

    <action id="storm-off" name="Forrest leaves" during="decision" usually="away" says="{mover} send(s) Forrest off to {to}">
      <param id="to" type="space" among="piece('forrest').at and open_hexes({ piece('forrest') }) or {}"/>
      <effect>Leaders.relocate({ piece("forrest") }, to)</effect>
    </action>

    <rule id="dismounting" cite="Cav 12a" covers="CAV-84">
      <text>
        Before each of his combats Forrest makes an initiative check. Above his rating, each of his cavalry SP fights as a
        full SP.
      </text>
      <then on="before-battle" when="contains(joined(attackers, defenders), piece('forrest')) and has_horse(piece('forrest'))">
        game.forrest_dismounted = initiative_check(piece("forrest")) > 0
      </then>
      <modify value="cavalry-worth" op="set" when="is_forrest(unit) and game.forrest_dismounted">1</modify>
    </rule>

    <rule id="forrest-walks-out" cite="Cav 12b" covers="CAV-85 CAV-86 CAV-87">
      <text>
        When a main force with Forrest is demoralized in battle, he leaves it for a neighbouring hex. He may first make a
        building roll, and only a 1 on it demoralizes him.
      </text>
      <modify value="takes-demoralization" op="set" when="is_forrest(unit) and any(force, is_main_force)">false</modify>
      <then on="force-shaken" when="any(on_map(force), is_forrest) and any(force, is_main_force)">
        offer(CSA, "steal-men", { force = force })
        later("forrest-leaves")
      </then>
      <then on="steal-men" when="asked">
        local forrest, main_force = piece("forrest"), filter(asked.force, is_main_force)
        local margin = initiative_check(forrest)
        local raised = raise_cavalry(forrest, margin)
        if margin + forrest.initiative == 1 and has_troops(forrest) then forrest.demoralized = true end
        if setting("stolen-men") == "deducted" then Forces.take_losses(CSA, main_force, math.ceil(raised / 2)) end
      </then>
      <then on="declined" when="action == 'steal-men' and setting('no-roll') == 'demoralized'">
        piece("forrest").demoralized = has_troops(piece("forrest"))
      </then>
      <then on="forrest-leaves">
        local forrest = piece("forrest")
        forrest.attached_to = nil
        if #wargame.friends(forrest.at, forrest.side, is_main_force) > 0 and #open_hexes { forrest } > 0 then
          decide(forrest.side, "storm-off")
        end
      </then>
      <require on="storm-off" when="asked" message="Forrest may go to {open_hexes({ piece('forrest') })}, not {to}.">
        contains(open_hexes { piece("forrest") }, to)
      </require>
    </rule>

    <rule id="forrests-grudge" cite="Cav 12b" covers="CAV-88">
      <text>
        If a negative rating of its commander counted in that battle, Forrest never again serves under him or stacks with him.
      </text>
      <then on="fought">
        local force = any(defenders, is_forrest) and inflicted and defenders or suffered and Leaders.force(unit)
        if not force or not any(force, is_forrest) then return end
        -- Cavalry that fights on its own cannot blame the general who sent it.
        local general = commander_of(force == defenders and force or attackers)
        if not is_general(general) then return end
        if 0 > general.tactical or is_army(general) and 0 > general.army_rating then general.shunned = true end
      </then>
      <modify value="may-stop" op="set" when="any(force, is_forrest)">
        not any(hex:pieces(), function(other) return other.shunned and not contains(force, other) end)
      </modify>
      <modify value="may-stop" op="set" when="piece('forrest').at == hex and not any(force, is_forrest)">
        not any(force, function(unit) return unit.shunned end)
      </modify>
      <require on="move" when="piece('forrest').at == unit.at or piece('forrest').at == path[#path]"
               message="Forrest will not share {path[#path]} with a general who has failed him.">
        value("may-stop", column_along(unit, path), path[#path])
      </require>
      <require on="enter" message="Forrest will not share {to} with a general who has failed him.">
        value("may-stop", { unit }, to)
      </require>
      <require on="attach" when="is_forrest(unit)" message="Forrest will not serve under {general} again.">
        not general.shunned
      </require>
    </rule>

    <rule id="river-interdiction" cite="Cav 12c" covers="CAV-89 CAV-91">
      <text>
        On the river bank and out of range of Union warships, Forrest makes a check when Union supply is traced past him. If
        he passes, the river there is closed for the turn, or until a warship comes in range.
      </text>
      <modify value="threatens-river" op="set" when="unit.id == 'forrest' and unit.horse > 0">
        unit.at:has_feature("river") and not is_covered_by_navy(unit.at)
      </modify>
      <then on="river-threatened">
        if initiative_check(unit) >= (setting("river-roll") == "above" and 1 or 0) then
          USA.closed_banks = joined(USA.closed_banks, { unit.at })
        end
      </then>
      <then on="piece-moved" when="unit.sort == 'gunboat' or unit.sort == 'ironclad'">
        USA.closed_banks = filter(USA.closed_banks, function(hex) return not is_covered_by_navy(hex) end)
      </then>
    </rule>
  </variant>
</part>
