<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="command" name="Command by Rank" default="true">
    <about>A nation's top-ranked leader must have its largest force.</about>

    <needs properties="nation opening_sp" of="leader"
           test="all(pieces { kind = 'leader' }, function(leader) return not any(countrymen(leader), function(other) return other.rank == leader.rank end) end)">
      Each leader has a nation, in which no other has his rank. Those of the nation prussia are exempt.
    </needs>

    <needs actions="garrison replace take-up" events="sp-passed" functions="return_to_pool">
      The ways in which a leader gains and gives up SP.
    </needs>

    <setting id="prussian-exemption" name="What the Prussians are exempt from" choices="all cap-only" default="all">
      <text>With cap-only, Frederick must still absorb SP and may not leave detachments.</text>
    </setting>

    <setting id="top-leader-detaches" name="When a top leader may leave SP" choices="never while-first" default="never">
      <text>With while-first, he is stopped only by a detachment that would put him below a subordinate.</text>
    </setting>

    <script file="scripts/command.lua"/>

    <!-- SP that he has gained since the last turn began. -->
    <property of="leader" id="new_sp" type="integer" hidden="true"/>

    <value id="capped" params="leader">not is_top_leader(leader)</value>
    <value id="must-stay-largest" params="leader">is_top_leader(leader)</value>
    <value id="may-detach" params="leader sp" says="{leader} may detach {sp} SP">not value("must-stay-largest", leader)</value>

    <rule id="command-cap" cite="House: command" covers="FRE-05">
      <text>No leader takes on SP that would give him more than the top-ranked leader of his nation has.</text>
      <require on="replace take-up" when="Forces.is_leader(leader) and value('capped', leader)"
               message="{leader} would have {leader.sp + sp} SP, and {top_leader(leader)} has {top_leader(leader).sp}.">
        top_leader(leader).sp >= leader.sp + sp
      </require>
    </rule>

    <rule id="prussian-command" cite="House: command" covers="FRE-06">
      <text>Prussian leaders may have more SP than Frederick.</text>
      <modify value="capped" op="set" when="leader.nation == 'prussia'">false</modify>
      <modify value="must-stay-largest" op="set" when="leader.nation == 'prussia' and setting('prussian-exemption') == 'all'">
        false
      </modify>
    </rule>

    <rule id="absorption" cite="House: command" covers="FRE-08">
      <text>
        As a turn begins, a top leader takes SP from countrymen in his hex who began the scenario stronger than he did, until he
        is the strongest of his nation there.
      </text>
      <then on="game-start" each="leader in pieces { kind = 'leader' }">leader.opening_sp = leader.sp</then>
      <then on="turn-start" each="top in pieces { kind = 'leader' }"
            when="#Forces.leaders_at(top.at, top.side) > 1 and Units.is_on_map(top) and value('must-stay-largest', top)">
        local donor = next_donor(top)
        while donor do
          donor.sp, top.sp = donor.sp - 1, top.sp + 1
          emit("sp-passed", donor, top)
          donor = next_donor(top)
        end
      </then>
    </rule>

    <rule id="command-correction" cite="House: command" covers="FRE-07">
      <text>
        A subordinate who begins a turn above his top leader keeps his old SP. He gives up those that he gained in the last
        turn, as far as the cap, and they become replacement points, demoralized if he is.
      </text>
      <then on="replace take-up" when="Forces.is_leader(leader)">leader.new_sp = leader.new_sp + sp</then>
      <then on="garrison" when="Forces.is_leader(leader)">leader.new_sp = math.max(0, leader.new_sp - sp)</then>
      <then on="turn-start" each="leader in pieces { kind = 'leader' }" when="leader.new_sp > 0">
        if Units.is_on_map(leader) and value("capped", leader) then
          local shed = math.max(0, math.min(leader.new_sp, leader.sp - top_leader(leader).sp))
          return_to_pool(leader, shed)
        end
        leader.new_sp = 0
      </then>
    </rule>

    <rule id="no-detachments" cite="House: command" covers="FRE-10">
      <text>A nation's top leader does not weaken himself by choice.</text>
      <require on="garrison" when="Forces.is_leader(leader)"
               message="{leader} is his nation's top leader, and may not leave {sp} of his {leader.sp} SP here.">
        value("may-detach", leader, sp)
      </require>
      <modify value="may-detach" op="set"
              when="setting('top-leader-detaches') == 'while-first' and not costs_first_place(leader, sp)">
        true
      </modify>
    </rule>

    <rule id="one-sp-garrison" cite="House: command" covers="FRE-11">
      <text>He may still leave exactly 1 SP in a friendly fort that has no garrison.</text>
      <modify value="may-detach" op="set"
              when="sp == 1 and Sieges.is_held(leader.at, leader.side) and #GarrisonCounters.at(leader.at, leader.side) == 0">
        true
      </modify>
    </rule>
  </variant>
</part>
