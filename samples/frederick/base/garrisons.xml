<?xml version="1.0" encoding="UTF-8"?>
<part>
  <use kit="garrison-counters" version="1" cite="B5">
    <set kind="garrison" phases="coalition-muster prussia-muster prussia-move prussia-combat coalition-move coalition-combat"
         out-of-turn="true" take-phases="prussia-move coalition-move" states="demoralized attacked"/>
    <wording rule="garrison-counters.leave" cite="B5.1">
      A leader may leave a garrison in any friendly place, keeping at least 1 SP.
    </wording>
    <wording rule="garrison-counters.take-up" cite="B5.3">
      A leader may take SP from the formal garrison of his hex. An intrinsic garrison never leaves its place.
    </wording>
    <wording rule="garrison-counters.states" cite="B5.5">
      A leader or garrison that receives SP which are demoralized, or have attacked in this phase, counts as such too.
    </wording>
  </use>

  <rule id="garrison-timing" cite="B5.2" covers="FRE-40">
    <text>A side forms garrisons only in its own movement phase.</text>
    <require on="garrison enter-fort" message="{mover} forms garrisons only in its own movement phase.">
      game.phase == mover.id .. "-move"
    </require>
  </rule>

  <!-- The kit says the same. The checklist wants a rule of the module's own for its row. -->
  <rule id="no-transfers" replaces="garrison-counters.transfers" cite="House: command" covers="FRE-09">
    <text>Leaders do not pass SP to one another, either directly or through a garrison within one turn.</text>
    <require on="take-up" message="{source} cannot pass SP to {leader}.">not Forces.is_leader(source)</require>
    <require on="take-up" when="source.left_this_turn > 0"
             message="{source.left_this_turn} of the {source.sp} SP in {source} were left this turn, and must stay.">
      source.sp - source.left_this_turn >= sp
    </require>
  </rule>

  <rule id="garrisons-do-not-attack" cite="B5.4">
    <text>Garrisons, and leaders inside a fort, do not attack.</text>
    <require on="attack" each="unit in attackers_in(leader, with)" message="{unit} is in garrison, and cannot attack.">
      Forces.is_leader(unit) and not unit.inside
    </require>
  </rule>
</part>
