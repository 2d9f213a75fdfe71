<?xml version="1.0" encoding="UTF-8"?>
<part>
  <property of="side" id="sw" name="Strategic Will" type="integer"/>

  <!-- Fires once any fighting for the space is over. -->
  <event id="entered" params="place"/>
  <event id="captured" params="place who"/>

  <rule id="control" cite="B8.1">
    <text>Troops alone in an enemy space capture it. Its fort is destroyed, and a city's worth in SW changes sides.</text>
    <then on="entered" when="place.owner">
      local invader = enemy_of(place.owner)
      if strength(place, invader) > 0 and not is_defended(place, invader) then emit("captured", place, invader) end
    </then>
    <then on="captured">
      place.owner, place.fort = who, nil
      who.sw, enemy_of(who).sw = who.sw + place.worth, enemy_of(who).sw - place.worth
    </then>
  </rule>

  <rule id="price-of-defeat" cite="B8.2">
    <text>Losing a battle costs SW according to its size.</text>
    <then on="battle-lost">loser.sw = loser.sw - chart("defeat"):lookup(size)</then>
  </rule>

  <rule id="victory" cite="B8.3">
    <text>
      At the end of a turn, a side that holds both Washington and Richmond wins. Otherwise, after the last turn or once a side has
      no SW left, the side with more SW wins, and the Confederacy wins a tie.
    </text>
    <then on="turn-end">
      local union, confederacy = side("union"), side("confederacy")
      if space("washington").owner == space("richmond").owner then
        end_game(space("richmond").owner, "It holds both capitals.")
      elseif game.turn == game.last_turn or 0 >= math.min(union.sw, confederacy.sw) then
        end_game(union.sw > confederacy.sw and union or confederacy,
                 "Strategic Will is Union " .. union.sw .. ", Confederacy " .. confederacy.sw .. ".")
      end
    </then>
  </rule>
</part>
