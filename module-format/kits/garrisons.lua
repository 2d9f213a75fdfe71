-- Who owns a space, and the points that hold it for him.

Garrisons = {}

local options = kits.garrisons.options

Forces.demand_kit(options, options.scoring, "A space's worth", kits.victory, "Victory")
if Units.have_leaders then
  wargame.fault(options, "Garrisons and Leaders both keep the points that are with no general.", "Remove one of the two kits.")
end
if kits.garrison_counters then
  wargame.fault(options, "Garrisons are either counters or numbers on the map.", "Remove this kit or Garrison counters.")
end
if kits.conversion then
  wargame.fault(options, "This kit and Conversion both say who takes a space.", "Remove one of the two kits.")
end
if kits.rolled_marches and not kits.contact then
  wargame.warn(options, "A rolled march would pass through a garrison.", "Use Garrison counters instead.")
end
Forces.mind_movement(options, "no space is captured")

local function has_points(unit)
  return Forces.points(unit) > 0
end

-- Nobody takes a fortress while an enemy is inside.
function Garrisons.is_denied(place, who)
  return Forces.is_defended(place, who) or (Units.can_besiege and any(Units.enemies(place, who), Sieges.is_inside))
end

function Garrisons.hand_out_spaces()
  for _, entry in ipairs(kits.units.entries.holding) do
    for _, place in ipairs(entry.hexes) do place.owner = place.owner or side(entry.side) end
  end
  for _, who in ipairs(sides()) do
    for _, unit in ipairs(Units.of(who)) do
      local place = unit.at
      if not place.owner and has_points(unit) and not Units.holds_enemy(place, who) then place.owner = who end
    end
  end
  Places.settle_homes()
end

local function score(place, captor, loser)
  if options.scoring ~= "lost" then Victory.score(captor, place.worth) end
  if options.scoring ~= "gained" and loser then Victory.score(loser, -place.worth) end
end

local function capture(place, captor)
  local loser = place.owner
  place.garrison = 0
  if place.fort then place.fort = options.forts == "kept" and captor or nil end
  if options.scoring and place.worth ~= 0 then score(place, captor, loser) end
  Units.hand_over(place, captor)
end

function Garrisons.contest(place)
  local owner = place.owner
  for _, who in ipairs(owner and { Forces.enemy_of[owner] } or sides()) do
    if not Garrisons.is_denied(place, who) and any(Forces.at(place, who), has_points) then return capture(place, who) end
  end
end

-- Points that are left in a space capture it, if nobody defends it.
function Garrisons.add(place, who, points)
  if place.owner ~= who and not Garrisons.is_denied(place, who) then capture(place, who) end
  if place.owner == who then place.garrison = place.garrison + points end
end

-- Takes up to so many points, and tells how many there were.
function Garrisons.take(place, who, points)
  local taken = math.min(points, Forces.garrison(place, who))
  if taken > 0 then place.garrison = place.garrison - taken end
  return taken
end

-- The same, of a loss that it shares with these units.
function Garrisons.take_share(place, who, units, points)
  local others = options.pays == "last" and sum(units, Forces.points) or 0
  return Garrisons.take(place, who, math.max(0, points - others))
end
