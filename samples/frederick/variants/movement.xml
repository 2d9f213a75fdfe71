<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="wagon-moves" name="Wagons Move Once" requires="laskas-supply" default="true">
    <about>A wagon gets one attempt to move in a phase, which may be a forced march.</about>

    <needs actions="move">The moves on which a wagon may go along.</needs>

    <property of="wagon" id="tried" type="boolean" reset="phase" hidden="true"/>
    <property of="wagon" id="finished" type="boolean" reset="phase" hidden="true"/>

    <rule id="wagon-moves-once" cite="House: wagons" covers="FRE-01 FRE-02">
      <text>
        A wagon moves once in a movement phase. Being named in a leader's roll uses up that move, even if he stays put, unless
        he leaves it behind to go further than it could.
      </text>
      <require on="haul" message="{wagon} has had its move in this phase.">not wagon.finished</require>
      <require on="march react" each="wagon in with" when="wagon.kind == 'wagon'"
               message="{wagon} has had its move in this phase.">
        not wagon.finished
      </require>
      <then on="haul">wagon.tried, wagon.finished = true, true</then>
      <then on="march force-march react" each="wagon in with" when="wagon.kind == 'wagon'">
        wagon.tried, wagon.finished = true, true
      </then>
      <then on="move" each="wagon in leave" when="asked and contains(asked.trains, wagon) and path.cost > figure('wagon-mp')">
        wagon.finished = false
      </then>
    </rule>

    <rule id="wagons-on-forced-marches" replaces="no-forced-wagons" cite="House: wagons" covers="FRE-03 FRE-04">
      <text>A wagon may join a forced march that starts in its hex, if nobody has yet tried to move it in this phase.</text>
      <require on="force-march" each="wagon in with" when="wagon.kind == 'wagon'"
               message="There has already been an attempt to move {wagon}.">
        not wagon.tried
      </require>
      <require on="force-march" each="wagon in with" when="wagon.kind == 'wagon'"
               message="{wagon} is in {wagon.at}, and {leader} is in {leader.at}.">
        wagon.at == leader.at
      </require>
    </rule>
  </variant>

  <variant id="leaving-again" name="Trying Again to Leave" requires="einhorn-moves" default="true">
    <about>Failing the initiative roll to leave an enemy no longer pins a leader for the phase.</about>

    <needs properties="force_marched marched" events="marched" values="moves-demoralized" rules="rolled-marches.pinned">
      Rule 7.4, on leaving an enemy army, and the two marches of a phase.
    </needs>

    <!-- His rolls to leave this hex that count against the marches he has yet to roll for. -->
    <property of="leader" id="tries" type="integer" reset="phase" hidden="true"/>

    <value id="chances-to-leave" params="unit force" says="{unit} (has|have) {value} tries to leave the enemy">0</value>

    <!-- A reaction needs no count: each offer is answered once. -->
    <rule id="one-roll-a-chance" replaces="rolled-marches.pinned" cite="7.4 amended" covers="FRE-15 FRE-16">
      <text>
        A leader may roll to leave a hex once for each chance that he has to move: his march, his forced march, and each reaction.
        A failed roll spends none of those moves.
      </text>
      <require on="disengage" each="unit in Forces.named(leader, with)" when="not asked"
               message="{unit} has no chance to move left for which he has not already rolled.">
        value("chances-to-leave", unit, Forces.named(leader, with)) > show("rolls made", unit.tries)
      </require>
      <modify value="chances-to-leave" op="add" when="not unit.marched and could_march(force)">1</modify>
      <modify value="chances-to-leave" op="add" when="not unit.force_marched and could_force_march(force)">1</modify>
      <then on="disengage" each="unit in Forces.named(leader, with)">unit.tries = unit.tries + 1</then>
      <!-- A march roll takes away one chance, and with it the one roll that was made for that chance. -->
      <then on="march force-march" each="unit in Forces.named(leader, with)" when="unit.tries > 0">
        unit.tries = unit.tries - 1
      </then>
      <then on="marched" each="unit in force" when="unit.tries > 0">unit.tries = 0</then>
    </rule>

    <script>
      function could_march(force)
        return not (variant("stack-morale") and is_stranded(force))
      end

      function could_force_march(force)
        if variant("stack-morale") and value("moves-demoralized", force) then return false end
        return RolledMarches.can_force_march(force)
      end
    </script>
  </variant>

  <variant id="forced-march-errata" name="Forced March Errata" default="true">
    <needs values="march-modifier">The modifiers to a march roll.</needs>

    <rule id="unmodified-forced-march" cite="Errata" covers="FRE-18">
      <text>Nothing modifies the roll for a forced march.</text>
      <modify value="march-modifier" op="multiply" when="pace == 'forced'">0</modify>
    </rule>
  </variant>

  <variant id="still-stacks" name="Commitment of a Stack That Moved" default="true">
    <needs properties="battlefield moved_in" events="sp-passed" values="commitment-modifier" rules="standing-still"
           functions="stood_still">
      The Commitment bonus for standing still.
    </needs>

    <rule id="whole-stack-still" replaces="standing-still" cite="House: commitment" covers="FRE-23">
      <text>
        The Commitment bonus for standing still is lost if any friendly troops in the hex moved in the movement phase just past,
        even if they have since been left in its garrison. Wagons do not count.
      </text>
      <then on="sp-passed" when="not Forces.is_leader(receiver) and not stood_still(giver)">
        receiver.moved_in = giver.moved_in
      </then>
      <modify value="commitment-modifier" op="add" when="all(Units.friends(game.battlefield, game.attacker), stood_still)">
        figure("standing-still")
      </modify>
    </rule>
  </variant>
</part>
