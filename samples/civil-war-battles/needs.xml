<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- What the base game and all variants need. Each variant lists the rest of its own. -->
  <needs sides="usa csa" phases="usa-move usa-melee csa-move csa-melee">Each side moves and fires, and then melees.</needs>

  <needs kinds="unit leader bridge" actions="move fire">
    Regiments and batteries are units. Leaders and bridges are counters too.
  </needs>

  <needs properties="arm formation quality brigade men guns movement fatigue" of="unit">
    What a regiment's or a battery's counter says.
  </needs>

  <needs properties="rank brigade rating movement" of="leader">What a leader's counter says.</needs>
  <needs properties="elevation" of="space">The height of each hex, in levels.</needs>
  <needs terrains="clear woods">Cavalry charges only into clear hexes. Woods hide and shelter troops, and block sight.</needs>

  <needs features="creek ford road">
    A creek is crossed only at a ford or a bridge, and a road speeds a march. If the map lacks one, declare it with no edges.
  </needs>

  <needs calendar="calendar" columns="light visibility">For each turn, day or night, and how many hexes can be seen.</needs>
  <needs charts="terrain" columns="infantry cavalry artillery">What each terrain, road and ford costs each arm.</needs>

  <needs charts="formations" rows="line skirmishers mounted dismounted limbered unlimbered" columns="arm">
    The arm that takes each formation.
  </needs>

  <needs charts="weapons" rows="1 99" columns="man gun">
    The fire value of a man and of a gun at each range. End with an open row of 0, such as "7..".
  </needs>

  <needs charts="casualties" rows="1 2 3 4 5 6 7 8 9 10" columns="fire attacker defender">
    Losses, as a percentage, for each face of a ten-sided die.
  </needs>

  <needs charts="quality" rows="A B C D E F">The morale of each quality.</needs>

  <needs charts="fatigue" rows="0 9999" columns="band morale">
    The bands low, medium and high, and what each does to morale. End with an open row, such as "200..".
  </needs>

  <needs charts="leader-fate" rows="1 2 3 4 5 6 7 8 9 10">Killed, wounded or unhurt, for each face of a ten-sided die.</needs>
  <needs functions="figure">It reads the Parameter Data.</needs>

  <needs charts="parameters" rows="skirmish-cost skirmisher-detection bridge-damage">
    Movement points to skirmish through a hex; the hexes at which skirmishers find hidden troops; what a bridge loses to a turn of damage.
  </needs>

  <needs charts="parameters" rows="enfilade-fire men-per-point">
    The percentage that enfilade adds; the losses that give a victory point.
  </needs>

  <needs test="all(range(1, game.last_turn), function(turn) return contains({ 'day', 'night' }, chart('calendar'):lookup(turn + game.turns_gone, 'light')) end)">
    Give the scenario a last turn. The calendar must say day or night for each of its turns, after those that are gone.
  </needs>

  <needs test="all(pieces(), function(counter) return counter.at.column ~= nil end)">Counters stand on a grid of hexes.</needs>

  <needs test="all(pieces { kind = 'unit' }, function(unit) return chart('formations'):lookup(unit.formation, 'arm') == unit.arm end)">
    Set cavalry up mounted or dismounted, and batteries limbered or unlimbered.
  </needs>

  <needs test="all(pieces { kind = 'unit' }, function(unit) return unit.men > 0 and is_battery(unit) == (unit.guns > 0) end)">
    Give every unit its men, and batteries their guns as well.
  </needs>

  <needs test="all(pieces { kind = 'leader' }, function(leader) return (leader.rank == 'army') == (leader.brigade == '') end)">
    A brigade leader names his brigade, and an army commander none.
  </needs>

  <needs test="all(pieces { kind = 'bridge' }, function(bridge) return bridge.far_bank and bridge.at:has_edge(bridge.far_bank, 'creek') end)">
    A bridge stands on one bank of a creek, and names the hex on the other as its far bank.
  </needs>
</part>
