<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- What the base rules need of the map, the counters and the charts. Each variant lists what it needs besides. -->
  <needs sides="prussia coalition" test="#sides() == 2">
    There are just two sides: Prussia with its allies, and the Coalition against them.
  </needs>

  <needs phases="morale coalition-muster prussia-muster prussia-move prussia-combat coalition-move coalition-combat supply">
    A turn has a morale phase, each side's replacement, movement and combat phases, and a supply phase.
  </needs>

  <needs calendar="calendar" columns="year">
    The turn record gives the year of each turn. Home places are counted afresh as a new year begins.
  </needs>

  <needs test="game.last_turn">Give the scenario a last turn, after which the points are counted.</needs>

  <needs terrains="town city fort fortress">
    The four sorts of place. They are captured, garrisoned and used as depots, and the last two have walls.
  </needs>

  <needs terrains="clear sea">
    Open country, and the all-sea hexes that no force enters. List a terrain even if no hex has it.
  </needs>

  <needs features="road river bridge">Roads run from hex to hex. Rivers lie along hexsides, and bridges cross them.</needs>

  <needs spaces="off-map paroled" test="space('off-map').is_box and space('paroled').is_box">
    Two boxes: for forces that have retreated off the map, and for leaders who were granted honors of war.
  </needs>

  <needs test="all(spaces(), function(hex) return contains(Places.all, hex) == (hex.held_by ~= nil) end)">
    Set held_by on every town, city, fort and fortress, and on no other hex.
  </needs>

  <needs regions="prussian-heartland"
         test="any(spaces { region = 'prussian-heartland' }, function(hex) return hex.held_by == side('prussia') end)">
    The places whose fall loses Prussia the war at once. It must start with at least one of them.
  </needs>

  <needs regions="coalition-heartland"
         test="any(spaces { region = 'coalition-heartland' }, function(hex) return hex.held_by == side('coalition') end)">
    The places whose fall loses the Coalition the war at once. It must start with at least one of them.
  </needs>

  <needs kinds="leader garrison wagon">
    Leaders carry the strength points (SP). Garrisons and wagons are made in play, and need no counters.
  </needs>

  <needs properties="rank initiative combat morale sp" of="leader">
    A leader's rank, in which 1 is the highest, his three ratings, and his SP.
  </needs>

  <needs test="all(pieces { kind = 'leader' }, function(leader) return leader.sp > 0 and leader.rank > 0 end)">
    Give each leader a rank, and at least 1 SP where the scenario places him.
  </needs>

  <needs charts="terrain" rows="clear" columns="mp battle points"
         test="all(spaces(), function(hex) return hex.is_box or contains(chart('terrain'):rows(), hex.terrain) end)">
    Terrain Effects has a row for each terrain of the map: its movement cost, its battle modifier and its victory points.
  </needs>

  <needs charts="initiative">What each initiative rating adds to march and Commitment rolls.</needs>
  <needs charts="march" columns="march forced reaction">The movement points that a roll gives, for each sort of move.</needs>
  <needs charts="stragglers">The SP that a roll loses after a forced march.</needs>
  <needs charts="commitment">The percentage of an attacking force that fights, by the roll.</needs>

  <needs charts="battle" test="chart('battle'):lookup(1, figure('worst-odds'))">
    The Battle Table, with rolls as rows and odds such as 3:2 as columns. The figure worst-odds is its first column.
  </needs>

  <needs charts="losses" columns="attacker defender morale"
         test="all(chart('battle'):rows(), function(row) return all(chart('battle'):columns(), function(odds) return contains(chart('losses'):rows(), chart('battle'):text(row, odds)) end) end)">
    A row for each result of the Battle Table: the percentages lost, and who checks morale (attacker, defender or nobody).
  </needs>

  <needs charts="breach surrender">
    The two siege tables. Their rows are rolls, and their columns, if they have several, the turns of the siege.
  </needs>

  <needs charts="muster" columns="replacements supply-points">The replacement points and supply points that a roll brings.</needs>

  <needs charts="opening-garrisons" rows="town city fort fortress">
    The SP with which man_all_places() garrisons each sort of place.
  </needs>

  <needs charts="figures"
         rows="demoralized-march standing-still demoralized-defender battle-supply worst-odds battle-rounds intensified-losses
               leaderless-morale battle-points">
    Single figures of the base rules, such as the number of rounds in a battle.
  </needs>

  <!-- The rules in base/ and scripts/ bring these. They matter only to an owner who rewrites those rules. -->
  <needs properties="attacker besiegers garrison held_by inside"
         actions="besiege bombard disengage force-march march react summon" values="siege-modifier"
         functions="attackers_in enemy_of figure wagons_at">
    Most of the house rules speak of marches, sieges and forces in these terms.
  </needs>
</part>
