<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kit id="garrison-counters" version="1" name="Garrison counters" family="Generals on campaign" needs="forces">
    <about>
      Leaders leave strength points (SP) in places that their side holds, and take them up again. The counter for those in 0405
      is made as it is needed, and is called garrison-0405. A scenario may place garrisons too, and mark as intrinsic those
      that never leave. Where a garrison is only a number on its space, take Garrisons without counters instead: a module
      cannot have both.
    </about>

    <option id="kind" name="A garrison is of the kind" type="kind" required="true">
      <text>It must be a kind of unit, and have the figure for strength points.</text>
    </option>

    <option id="phases" name="Leaders leave garrisons in" type="phase" several="true" required="true"/>
    <option id="out-of-turn" name="Even when the phase is the enemy's" type="boolean"/>

    <option id="places" name="Only in" type="place" several="true">
      <text>If it is left empty, in any of the places of Forces.</text>
    </option>

    <option id="keep" name="A leader keeps at least so many SP" type="integer" default="1" min="1"/>

    <option id="take-phases" name="Leaders take up SP in" type="phase" several="true">
      <text>If it is left empty, they never do.</text>
    </option>

    <option id="transfers" name="They may take SP from one another" type="boolean" if="take-phases">
      <text>A leader who gives up his last SP leaves play.</text>
    </option>

    <option id="command" name="Most SP that a leader may then have" type="factor" if="take-phases"/>

    <option id="states" name="SP that change hands take with them" type="property" several="true">
      <text>
        Each is a yes or no, such as disrupted. Whoever receives such SP is so too. Name marched, moved or attacked as well, or
        else SP may do that again under another leader.
      </text>
    </option>

    <table id="limit" name="Largest garrison">
      <option id="places" name="In" type="place" several="true" required="true"/>
      <option id="sp" name="SP" type="integer" required="true" min="1"/>
    </table>

    <property of="space" id="garrison" name="Counter for its garrison" type="piece" hidden="true"/>
    <property of="space" id="intrinsic" name="Counter for its intrinsic garrison" type="piece" hidden="true"/>
    <property of="piece" id="intrinsic" name="Intrinsic" type="boolean"/>
    <property of="piece" id="left_this_turn" name="SP left this turn" type="integer" reset="turn" hidden="true"/>

    <script file="garrison-counters.lua"/>

    <!-- Whatever moves SP from one counter to another emits this, so that they shed nothing on the way. -->
    <event id="sp-passed" params="giver receiver"/>

    <action id="garrison" name="Leave a Garrison" during="$phases decision" by="any" weight="0.1" usually="never"
            says="{leader} leave(s) a garrison of {sp} SP">
      <text>Moves SP from a leader to the garrison of his hex.</text>
      <param id="leader" name="Leader" type="piece" owner="mover" among="Forces.leaders_of(mover)"/>
      <param id="sp" name="SP" type="integer" min="1" max="99" among="{ 1, 2 }"/>
      <effect>GarrisonCounters.leave(leader, sp)</effect>
    </action>

    <action id="take-up" name="Take Up SP" during="$take-phases" weight="0.3" if="take-phases"
            says="{leader} take(s) up {sp} SP from {source}">
      <text>Moves SP to a leader from the garrison of his hex.</text>
      <param id="leader" name="Leader" type="piece" owner="mover" among="Forces.leaders_of(mover)"/>
      <param id="source" name="From" type="piece" owner="mover"
             among="filter(Forces.companions(leader), GarrisonCounters.is_source)"/>
      <param id="sp" name="SP" type="integer" min="1" max="99" among="range(1, math.min(Forces.points(source), 3))"/>
      <effect>GarrisonCounters.take_up(leader, source, sp)</effect>
    </action>

    <rule id="garrison-counters.leave" name="Leaving a garrison">
      <text>
        A leader may leave a garrison in a place that his side holds, keeping at least $keep SP.| That is only in $places.| He may do so in the enemy's phase too$out-of-turn.
      </text>
      <require on="garrison" message="{leader} is not a leader.">Forces.is_leader(leader)</require>
      <require on="garrison" message="{leader.at} is no place in which {mover} may leave a garrison.">
        GarrisonCounters.places[leader.at] and Units.owner(leader.at) == mover
      </require>
      <require on="garrison" message="{leader} has {Forces.points(leader)} SP, and cannot leave {sp}.">
        Forces.points(leader) - sp >= $keep
      </require>
      <require on="garrison" if="!out-of-turn" message="{mover} leaves garrisons only in its own phase.">
        asked or contains(game.sides, mover)
      </require>
    </rule>

    <rule id="garrison-counters.limit" name="Largest garrison" for="limit">
      <text>No leader leaves SP that bring a garrison in $places above $sp, an intrinsic one included.</text>
      <ensure on="garrison" when="$entry.hexes[leader.at]"
              message="{leader.at} has no room for a garrison of {GarrisonCounters.strength(leader.at, mover)} SP.">
        $sp >= GarrisonCounters.strength(leader.at, mover)
      </ensure>
    </rule>

    <rule id="garrison-counters.take-up" name="Taking up SP" if="take-phases">
      <text>
        A leader may take SP from the garrison of his hex. An intrinsic garrison never leaves its place.| He may take them from another leader there$transfers.| He takes none that bring him above his $command.
      </text>
      <require on="take-up" message="{leader} is not a leader.">Forces.is_leader(leader)</require>
      <require on="take-up" message="{source} is neither a garrison nor a leader.">GarrisonCounters.is_source(source)</require>
      <require on="take-up" message="{source} is not in {leader.at}.">source.at == leader.at</require>
      <require on="take-up" message="{source} never leaves its place.">not source.intrinsic</require>
      <require on="take-up" when="GarrisonCounters.is_source(source)"
               message="{source} has {Forces.points(source)} SP, not {sp}.">
        Forces.points(source) >= sp
      </require>
      <require on="take-up" message="{leader} cannot command {Forces.points(leader) + sp} SP.">
        show("command limit", Units.factor(leader, $command)) >= Forces.points(leader) + sp
      </require>
    </rule>

    <rule id="garrison-counters.transfers" name="No transfers" if="take-phases !transfers">
      <text>Leaders do not pass SP to one another. SP that are left in a garrison stay there for the rest of the turn.</text>
      <require on="take-up" message="{source} cannot pass SP to {leader}.">not Forces.is_leader(source)</require>
      <require on="take-up" when="source.left_this_turn > 0"
               message="{source.left_this_turn} of the {Forces.points(source)} SP in {source} were left this turn, and must stay.">
        Forces.points(source) - source.left_this_turn >= sp
      </require>
    </rule>

    <rule id="garrison-counters.states" name="SP that change hands" if="states">
      <text>A counter that receives SP takes on these states of their giver: $states.</text>
      <then on="sp-passed">GarrisonCounters.pass_states(giver, receiver)</then>
    </rule>
  </kit>
</part>
