<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="stack-morale" name="Demoralized Stacks" default="true">
    <about>One demoralized leader drags down his whole stack, and keeps it from forced marches.</about>

    <needs values="defends-demoralized moves-demoralized pace" functions="is_demoralized">
      What demoralization does to a march and to a defence.
    </needs>

    <setting id="demoralized-unsupplied" name="A demoralized force out of supply" choices="marches stays" default="marches">
      <text>Laskas treats its march as a forced march. With stays, that means that it cannot march at all.</text>
    </setting>

    <script>
      STRANDED_FORCES_STAY = setting("demoralized-unsupplied") == "stays"

      function is_stranded(force)
        return STRANDED_FORCES_STAY and value("moves-demoralized", force) and value("pace", force, "march") == "forced"
      end
    </script>

    <rule id="moving-with-the-demoralized" cite="House: morale" covers="FRE-24">
      <text>A force moves as demoralized if any leader in it is.</text>
      <modify value="moves-demoralized" op="set" when="any(force, is_demoralized)">true</modify>
    </rule>

    <rule id="defending-with-the-demoralized" cite="House: morale" covers="FRE-25">
      <text>A stack defends as demoralized if any part of it is.</text>
      <modify value="defends-demoralized" op="set" when="any(force, is_demoralized)">true</modify>
    </rule>

    <rule id="demoralized-forced-march" cite="House: morale" covers="FRE-28 FRE-29">
      <text>A demoralized force makes no forced march, though it may react.</text>
      <require on="force-march" when="Forces.is_leader(leader)"
               message="No forced march is made with demoralized {filter(Forces.named(leader, with), is_demoralized)}.">
        not value("moves-demoralized", Forces.named(leader, with))
      </require>
      <require on="march" when="STRANDED_FORCES_STAY and Forces.is_leader(leader)"
               message="The force of {leader} is demoralized, and out of supply its march would be a forced march.">
        not is_stranded(Forces.named(leader, with))
      </require>
    </rule>
  </variant>

  <variant id="fort-morale" name="Rallying at a Fort" default="true">
    <needs charts="figures" rows="fort-morale">What a friendly fort adds to a rally roll, in which low is good.</needs>
    <needs values="rally-modifier">The roll to rally.</needs>

    <rule id="rallying-at-a-fort" cite="Q&amp;A: morale" covers="FRE-56">
      <text>A leader in the hex of a friendly fort rallies more easily.</text>
      <modify value="rally-modifier" op="add" when="Forces.is_leader(unit) and Sieges.is_held(unit.at, unit.side)">
        figure("fort-morale")
      </modify>
    </rule>
  </variant>
</part>
