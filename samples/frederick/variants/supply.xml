<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="house-attrition" name="Attrition by Size" default="true">
    <about>A large unsupplied force loses 5%, and a small one rolls.</about>

    <needs values="attrition-die attrition-forces attrition-loss">Attrition of unsupplied forces.</needs>

    <setting id="attrition-by" name="What is measured" choices="stack leader" default="stack"/>

    <setting id="laskas-attrition" name="Laskas's 8.41" choices="amended alone" default="amended">
      <text>With alone, 8.41 prevails when both are in force: every leader loses 5%, however small his force.</text>
    </setting>

    <script>HOUSE_ATTRITION_APPLIES = setting("laskas-attrition") == "amended" or not variant("laskas-supply")</script>

    <rule id="large-force-attrition" cite="House: attrition" covers="FRE-12">
      <text>An unsupplied stack of 10 SP or more loses 5% of them, rounded up.</text>
      <modify value="attrition-forces" op="set" when="HOUSE_ATTRITION_APPLIES and setting('attrition-by') == 'stack'">
        { stack }
      </modify>
      <modify value="attrition-loss" op="set">Forces.percent(Forces.total(force), 5)</modify>
    </rule>

    <!-- For 5 SP or fewer both clauses apply, and the later one counts. -->
    <rule id="small-force-attrition" cite="House: attrition" covers="FRE-13 FRE-14">
      <text>A smaller one rolls instead. With 6 to 9 SP it loses 1 on a 4 or more, and with fewer on a 5 or more.</text>
      <modify value="attrition-die" op="set" when="HOUSE_ATTRITION_APPLIES and 9 >= Forces.total(force)">4</modify>
      <modify value="attrition-die" op="set" when="HOUSE_ATTRITION_APPLIES and 5 >= Forces.total(force)">5</modify>
    </rule>
  </variant>

  <variant id="depot-answers" name="Answers on Depots" default="true">
    <about>Captured and blockaded places as depots, and depots as a source of battle supply.</about>

    <needs properties="home" values="battle-supply depot-range" rules="depots.blockade depots.home">
      Depots with a range, and battle supply.
    </needs>

    <rule id="captured-depots" replaces="depots.home" cite="Q&amp;A: supply" covers="FRE-54">
      <text>A captured place serves as a depot while its captor has a garrison in it.</text>
      <modify value="depot-range" op="at-most"
              when="depot.home ~= depot.held_by and #GarrisonCounters.at(depot, depot.held_by) == 0">
        -1
      </modify>
    </rule>

    <rule id="own-hex-only" replaces="depots.blockade" cite="Q&amp;A, 8.1" covers="FRE-58">
      <text>A depot with an enemy army in its hex supplies that hex alone.</text>
      <modify value="depot-range" op="at-most" when="Forces.has_enemy_army(depot, depot.held_by)">0</modify>
    </rule>

    <rule id="depot-battle-supply" cite="Q&amp;A: battle supply" covers="FRE-59">
      <text>A depot gives battle supply within its range.</text>
      <modify value="battle-supply" op="set" when="Depots.supplies(hex, who)">true</modify>
    </rule>
  </variant>

  <variant id="depot-depletion" name="Depletion at a Depot" requires="depot-answers laskas-supply" default="true">
    <script>
      function wagons_within_reach(hex, who)
        local wagons = wagons_at(hex, who)
        for _, depot in ipairs(Depots.serving(hex, who)) do
          if depot ~= hex then wagons = joined(wagons, wagons_at(depot, who)) end
        end
        return wagons
      end
    </script>

    <rule id="depletion-at-a-depot" cite="Q&amp;A: battle supply" covers="FRE-60">
      <text>
        Drawing on a depot does not spare the depletion roll. The owner risks a wagon at the depot or one with the army.
      </text>
      <modify value="wagons-at-risk" op="set">wagons_within_reach(hex, who)</modify>
    </rule>
  </variant>
</part>
