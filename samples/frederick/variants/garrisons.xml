<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="sorties" name="Sorties" default="true">
    <about>Garrisons may attack, alone or with a relieving army, and have morale rules of their own.</about>

    <needs properties="demoralized in_battle" actions="attack retreat" events="rallied"
           values="commitment-rolls garrison-loss may-retreat-into-fort morale-rating rallies rally-modifier rolls-to-rally"
           rules="garrisons-do-not-attack" functions="is_demoralized is_inside is_outside">
      Battles with Commitment and morale rolls, retreats, and rallying.
    </needs>

    <setting id="joint-commitment" name="Commitment rolls in a joint attack" choices="one two" default="one">
      <text>With two, the army rolls and then the garrison.</text>
    </setting>

    <script>
      function is_joint(force)
        return any(force, is_inside) and any(force, is_outside)
      end

      -- In proportion to SP. The odd point goes to the larger remainder, and on a tie to the army.
      function garrison_share(units, loss)
        local share, total = loss * Forces.total(filter(units, is_inside)), Forces.total(units)
        return share // total + (2 * (share % total) > total and 1 or 0)
      end

      -- The demoralized leader whose roll settles the garrison of his fort, or nil.
      function shaken_governor(unit)
        return Forces.commander(filter(GarrisonCounters.at(unit.at, unit.side), is_demoralized))
      end

      function is_inspiring(leader)
        return leader.initiative >= 3 and not leader.demoralized
      end
    </script>

    <rule id="sortie" replaces="garrisons-do-not-attack" cite="House: garrisons" covers="FRE-30">
      <text>The garrison of a fort may attack the enemy in its hex, alone or with an army.</text>
      <require on="attack" each="unit in attackers_in(leader, with)" message="{unit} holds no fort, and cannot attack.">
        Forces.is_leader(unit) or unit.inside
      </require>
    </rule>

    <rule id="sortie-commitment" cite="House: garrisons" covers="FRE-31 FRE-32">
      <text>A garrison that attacks alone makes no Commitment roll. In a joint attack it is subject to one.</text>
      <modify value="commitment-rolls" op="set" when="all(force, is_inside)">{}</modify>
      <modify value="commitment-rolls" op="set" when="is_joint(force) and setting('joint-commitment') == 'two'">
        { filter(force, is_outside), filter(force, is_inside) }
      </modify>
    </rule>

    <rule id="sortie-losses" cite="House: garrisons" covers="FRE-39">
      <text>In a joint attack the garrison is a force of its own, and takes its share of the losses.</text>
      <modify value="garrison-loss" op="set" when="is_joint(units)">garrison_share(units, loss)</modify>
    </rule>

    <rule id="sortie-morale" cite="House: garrisons" covers="FRE-33">
      <text>A garrison that attacks with no friendly leader in the hex is demoralized by a morale roll of 5 or 6.</text>
      <modify value="morale-rating" op="set" when="not Forces.is_leader(unit) and unit.side == game.attacker">4</modify>
    </rule>

    <rule id="sortie-retreat" cite="House: garrisons" covers="FRE-37">
      <text>A garrison that must retreat goes back into its fort, which needs no line in the log.</text>
      <require on="retreat" when="unit.inside" message="{unit} belongs to the garrison, and must go back into {unit.at}.">
        to == unit.at
      </require>
    </rule>

    <rule id="joint-retreat" cite="House: garrisons" covers="FRE-38">
      <text>The army of a joint attack may retreat into the fort, and so join its garrison.</text>
      <modify value="may-retreat-into-fort" op="set" when="any(unit.side.in_battle, is_inside)">
        Sieges.is_held(unit.at, unit.side)
      </modify>
    </rule>

    <rule id="garrison-recovery" cite="House: garrisons" covers="FRE-34 FRE-35">
      <text>
        A demoralized garrison recovers on a 6, adding 1 if a leader in its hex has an initiative of 3 or more and is not
        demoralized.
      </text>
      <modify value="rallies" op="set" when="not Forces.is_leader(unit)">total >= 6</modify>
      <modify value="rally-modifier" op="add"
              when="not Forces.is_leader(unit) and any(Forces.leaders_at(unit.at, unit.side), is_inspiring)">
        1
      </modify>
    </rule>

    <rule id="recovery-with-a-leader" cite="House: garrisons" covers="FRE-36">
      <text>A garrison that includes a demoralized leader makes no roll of its own, and recovers when he does.</text>
      <modify value="rolls-to-rally" op="set" when="not Forces.is_leader(unit) and shaken_governor(unit)">false</modify>
      <then on="rallied" when="unit == shaken_governor(unit)">
        for _, garrison in ipairs(unit.at:pieces { side = unit.side, kind = "garrison" }) do garrison.demoralized = false end
      </then>
    </rule>
  </variant>

  <variant id="forming-garrisons" name="Forming Garrisons" default="true">
    <about>Garrisons are formed at any time, but not under the eyes of an enemy army.</about>

    <needs properties="demoralized intrinsic" actions="enter-fort garrison" events="arrived garrisoned" rules="garrison-timing">
      Leaving a garrison and entering a fort, and the moment at which an enemy arrives.
    </needs>

    <delete rule="garrison-timing"/>

    <rule id="gates-shut" cite="House: garrisons" covers="FRE-41 FRE-57">
      <text>While an enemy army is in the hex, a force outside can neither enter the fort nor add to its garrison.</text>
      <require on="garrison enter-fort" when="not leader.inside and not (asked and asked.hex == leader.at)"
               message="{Forces.enemy_army(leader.at, mover)} must first be driven from {leader.at}.">
        not Forces.faces_enemy(leader)
      </require>
    </rule>

    <rule id="last-moment" cite="House: garrisons" covers="FRE-42">
      <text>
        As the first enemy army enters its hex, a force at a friendly fort has one chance to go inside or leave SP there.
      </text>
      <then on="arrived" when="Sieges.is_hostile(hex, force[1].side) and Forces.has_army(hex, hex.held_by)">
        local enemies = Forces.army(hex, force[1].side)
        if #enemies > 0 and #wargame.without(enemies, force) == 0 then
          offer(hex.held_by, { "enter-fort", "garrison" }, { hex = hex })
        end
      </then>
    </rule>

    <rule id="demoralized-garrison" cite="House: garrisons" covers="FRE-43">
      <text>Troops from a demoralized force demoralize the whole formal garrison that they join.</text>
      <then on="garrisoned" each="other in GarrisonCounters.at(unit.at, unit.side)"
            when="unit.demoralized and (other.kind == 'leader' or not other.intrinsic)">
        other.demoralized = true
      </then>
    </rule>
  </variant>
</part>
