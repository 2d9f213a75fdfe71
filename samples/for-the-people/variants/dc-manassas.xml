<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="dc-manassas" name="DC-Manassas Connection Restriction" default="true">
    <about>The forts of Washington command the nearest fords, so the Confederates must cross the Potomac further west.</about>

    <script>
      function is_under_the_guns(who, from, to)
        return who.id == "confederacy" and from.id == "manassas" and to.id == "washington" and to.fort == side("union")
      end
    </script>

    <rule id="potomac-fords" cite="DC-Manassas" covers="FTP-18 FTP-19 FTP-20">
      <text>
        While Washington has a Union fort, no Confederate force enters it from Manassas. The Union is not hindered, and nor is
        a Confederate force going the other way.
      </text>
      <require on="move" each="step" when="to.fort"
               message="{general} cannot enter Washington from Manassas while it has a Union fort.">
        not is_under_the_guns(mover, from, to)
      </require>
      <require on="intercept" when="asked" message="{general} cannot intercept from Manassas into a fortified Washington.">
        not is_under_the_guns(mover, general.at, game.battlefield)
      </require>
      <require on="retreat withdraw" when="asked"
               message="Confederates cannot retreat from Manassas into a fortified Washington.">
        not is_under_the_guns(mover, game.battlefield, to)
      </require>
      <modify value="is-open" op="set" when="is_under_the_guns(who, from, to)">false</modify>
    </rule>
  </variant>
</part>
