<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="sure-breach" name="A 1 Always Breaches" default="true">
    <needs values="breach">The roll for a breach.</needs>

    <rule id="natural-one" cite="House: sieges" covers="FRE-53">
      <text>A 1 on the breach die is a breach, whatever the modifiers.</text>
      <modify value="breach" op="set" when="die == 1">true</modify>
    </rule>
  </variant>

  <variant id="siege-leaders" name="Leaders under Siege" requires="sure-breach" default="true">
    <rule id="able-defender" cite="House: sieges" covers="FRE-19">
      <text>Add 1 to siege rolls if a leader inside has a combat modifier of +2 or better.</text>
      <modify value="siege-modifier" op="add"
              when="any(Forces.leaders(Sieges.garrison(hex)), function(leader) return leader.combat >= 2 end)">
        1
      </modify>
    </rule>
  </variant>

  <variant id="siege-train" name="The Cost of Besieging a Fortress" requires="laskas-supply" default="true">
    <needs events="siege-begun siege-roll">The beginning of a siege, and each roll in it.</needs>

    <setting id="fortress-wagon" name="When the wagon is paid" choices="once each-roll" default="once"/>

    <script>
      -- `when` is the reading under which this moment is one to pay.
      function costs_a_wagon(hex, when)
        return setting("fortress-wagon") == when and hex.terrain == "fortress" and Forces.total(Sieges.garrison(hex)) > 2
      end

      function pay_wagon(hex, who)
        local wagon = wagons_at(hex, who)[1]
        if wagon then wagon:remove() end
      end
    </script>

    <rule id="fortress-wagon" cite="House: sieges" covers="FRE-50">
      <text>Besieging a fortress that holds more than 2 SP costs a wagon from the besiegers' hex.</text>
      <require on="besiege" when="#leader.at.besiegers == 0 and costs_a_wagon(leader.at, 'once')"
               message="Besieging {Forces.total(Sieges.garrison(leader.at))} SP in {leader.at} costs a wagon; there is none.">
        #wagons_at(leader.at, mover) > 0
      </require>
      <then on="siege-begun" when="costs_a_wagon(hex, 'once')">pay_wagon(hex, mover)</then>
      <require on="bombard summon" when="costs_a_wagon(hex, 'each-roll')"
               message="A roll against the {Forces.total(Sieges.garrison(hex))} SP in {hex} costs a wagon, and there is none.">
        #wagons_at(hex, mover) > 0
      </require>
      <then on="siege-roll" when="costs_a_wagon(hex, 'each-roll')">pay_wagon(hex, mover)</then>
    </rule>
  </variant>

  <variant id="siege-stores" name="Wagons for the Defence" requires="laskas-supply sure-breach" default="true">
    <needs events="siege-begun siege-over">The beginning and end of a siege, and the modifier to its rolls.</needs>

    <!-- The defender's wagons that were in the hex when the siege began. -->
    <property of="space" id="stores" type="pieces"/>
    <property of="space" id="stores_spent" type="boolean" hidden="true"/>

    <action id="spend-wagons" name="Spend Wagons on the Defence"
            during="coalition-muster prussia-muster prussia-move prussia-combat coalition-move coalition-combat decision"
            by="any" weight="3" usually="never" says="{mover} spend(s) wagons on the defence: {wagon} and {other}">
      <text>Gives up two wagons in a besieged fort.</text>
      <param id="wagon" type="piece" owner="mover" kind="wagon"/>
      <param id="other" type="piece" owner="mover" kind="wagon" among="RolledMarches.trains(Forces.companions(wagon))"/>
      <effect>
        if #wagon.at.besiegers > 0 then wagon.at.stores_spent = true end
        wagon:remove()
        other:remove()
      </effect>
    </action>

    <rule id="stout-defence" cite="House: sieges" covers="FRE-51">
      <text>
        Once in a siege the defender may spend two wagons, which adds 1 to the besieger's rolls for as long as it lasts.
      </text>
      <require on="spend-wagons" message="{wagon.at} is no besieged fort of {mover}.">
        Sieges.besieger(wagon.at) == enemy_of(mover)
      </require>
      <require on="spend-wagons" message="Two wagons have already been spent in this siege of {wagon.at}.">
        not wagon.at.stores_spent
      </require>
      <require on="spend-wagons" message="It takes two wagons in {wagon.at}.">other ~= wagon and other.at == wagon.at</require>
      <!-- Without this offer the besieger could roll before the defender has seen the siege. -->
      <then on="siege-begun" when="#wagons_at(hex, hex.held_by) >= 2">offer(hex.held_by, "spend-wagons")</then>
      <modify value="siege-modifier" op="add" when="hex.stores_spent">1</modify>
      <then on="siege-over">hex.stores_spent, hex.stores = false, {}</then>
    </rule>

    <rule id="stores-laid-in" cite="House: sieges" covers="FRE-52">
      <text>Those wagons must have been in the hex when the siege began.</text>
      <then on="siege-begun">hex.stores = wagons_at(hex, hex.held_by)</then>
      <require on="spend-wagons" each="spent in { wagon, other }" when="#spent.at.besiegers > 0"
               message="{spent} was not in {spent.at} when the siege began.">
        contains(spent.at.stores, spent)
      </require>
    </rule>
  </variant>
</part>
