<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- The map -->
  <needs regions="north border">The North, and the border states. Every other hex is Confederate territory.</needs>
  <needs regions="cities sources">The cities, each worth a victory point, and those of them that are supply sources.</needs>
  <needs features="rail">The railroads, drawn across the hexsides from hex to hex. They carry supply.</needs>
  <needs features="river">The navigable rivers, drawn along hexsides. Ships and Union supply follow their banks.</needs>

  <needs test="all(joined(pieces { kind = 'leader' }, pieces { kind = 'leader', in_play = false }), function(leader) return leader.theater == 'any' or contains(wargame.names('region'), leader.theater) end)">
    A theater that a leader's counter names must be a region of the map.
  </needs>

  <needs test="all(sides(), function(who) return any(spaces(), function(hex) return hex.owner == who end) end)">
    Each side needs a city, where its leaders and SP enter. Call open_the_war in the scenario's set-up with the cities
    that the Union holds outside the North.
  </needs>

  <needs test="all(sides(), function(who) return any(spaces { region = 'sources' }, function(hex) return hex:in_region('cities') and territory_of(hex) == who end) end)">
    Each side needs a supply source: a city in its own territory that is in the region sources.
  </needs>

  <!-- The turn record and the scenarios -->
  <needs calendar="calendar" columns="usa-cp csa-cp usa-sp csa-sp">
    The turn record: for each turn, the command points and the reinforcement SP of each side.
  </needs>

  <needs test="game.last_turn ~= nil and game.points_to_win > 0">
    A scenario needs a last turn, and points_to_win, the victory points that the Union must have by then.
  </needs>

  <!-- The charts -->
  <needs charts="terrain" rows="river" columns="mp">
    The terrain effects: the MP to enter each terrain, and to cross a river.
  </needs>

  <needs test="all(joined(wargame.names('terrain'), { 'river' }), function(id) return math.type(chart('terrain'):lookup(id, 'mp')) == 'integer' end)">
    Each terrain needs a row in the terrain chart, under its id, with a whole number of MP. Leave the sea out of the grid.
  </needs>

  <needs charts="combat">
    The combat results: a column for each odds, such as 2:1, and a row for each modified roll. A result is the attacker's, a
    stroke, and the defender's, as in D/1. Each is a dash, D, or the SP lost.
  </needs>

  <needs charts="works" rows="fort fortress">The columns by which a fort and a fortress shift the odds.</needs>
  <needs charts="conversion" rows="city rail stockade depot">The MP that it costs to take over each of these.</needs>
  <needs charts="command" rows="0 1 2 3">The SP that a leader commands, by his stars. A brigadier has none.</needs>
  <needs charts="casualty">What a second die does to a leader who fails a loss check: killed or wounded.</needs>

  <needs charts="figures" rows="foot-mp leader-mp base-cavalry-mp base-cavalry-sp ship-mp">
    The MP of infantry, of a lone leader, of standard cavalry and of a ship; and the SP that standard cavalry leads.
  </needs>

  <!-- What the options share of the standard rules -->
  <needs sides="usa csa" phases="csa-pulse supply usa-pulse">
    The Union and the Confederacy, a pulse for each, and a supply phase that ends the turn.
  </needs>

  <needs kinds="infantry leader ship token">Leaders, SP without a leader, markers and far west counters, and naval SP.</needs>

  <needs properties="army_rating initiative stars tactical theater" of="leader">
    A leader's rank and ratings, and the theater in which he must enter.
  </needs>

  <needs properties="attached_to cadre cavalry demoralized due fed horse sort sp" of="piece">
    What a counter is, the troops that it has, and their state.
  </needs>

  <needs actions="attach move" events="depot-taken fought leader-fell" values="allowance command-limit strength">
    The parts of the standard rules that most options change.
  </needs>

  <needs functions="CSA FIGURES USA commander_of has_horse has_infantry has_troops initiative_check is_army territory_of">
    The scripts in scripts/ define these. Keep them if you rewrite the standard rules.
  </needs>
</part>
