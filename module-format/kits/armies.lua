-- Army markers, their commanders and those who serve under them.

Armies = {}

local options, commanders = kits.armies.options, kits.armies.entries.commander
local strength = kits.forces.options.strength

Conditions.attach_all(commanders, { unit = true })
Forces.demand_kit(options, options.cards, "Playing a card", kits.cards, "Cards")
Forces.demand_kit(options, options.form_cost + options.relief_cost > 0, "A cost", kits.victory, "Victory")
if (options.form_points or options.relief_points) and kits.cards and not kits.cards.options.points then
  wargame.fault(options, "Cards have no operations points.", 'In the kit Cards, answer "Operations points of a card".')
end
if options.senior and not kits.forces.options.rank then
  wargame.fault(options, "Generals have no rank.", 'In the kit Forces, answer "Rank".')
end
if #Units.kinds == 0 or contains(Units.kinds, options.markers) then
  wargame.fault(options, "An army marker would be a unit.", 'In the kit Units, answer "Kinds of unit" without it.')
end
if Units.have_leaders then wargame.fault(options, "Armies and Leaders both keep subordinates.", "Remove one of the two kits.") end
Forces.mind_movement(options, "a commander leaves his army behind")

-- Who serves where

function Armies.is_subordinate(general)
  local army = general.army
  return army ~= nil and army.commander ~= general
end

function Armies.subordinates(army)
  return filter(Units.of(army.side), function(general) return general.army == army and army.commander ~= general end)
end

-- The counters that move with a general, himself first.
function Armies.force(general)
  local army = general.army
  return army and army.commander == general and joined({ general, army }, Armies.subordinates(army)) or { general }
end

-- These units, with the markers and subordinates of those that command armies.
function Armies.with_followers(units)
  local party = units
  for i = 1, #units do
    local army = units[i].army
    if army and army.commander == units[i] then party = Units.distinct(joined(party, Armies.force(units[i]))) end
  end
  return party
end

function Armies.markers_in(place)
  return place:pieces { kind = options.markers }
end

function Armies.spare(who)
  return pieces { side = who, kind = options.markers, in_play = false }[1] or
    find(pieces { side = who, kind = options.markers }, function(marker) return not marker.commander end)
end

local function is_general(unit)
  return Units.is_unit(unit) and Forces.is_leader(unit) and unit:has(strength)
end

function Armies.may_command(general)
  return is_general(general) and (#commanders == 0 or Conditions.first(commanders, general) ~= nil)
end

function Armies.may_serve(general, place)
  return is_general(general) and general.army == nil and general.at == place
end

function Armies.can_succeed(general, who)
  return general.side == who and Armies.is_subordinate(general) and Armies.may_command(general)
end

-- A subordinate who outranks the commander, or nil.
function Armies.slighted(army)
  return army and find(Armies.subordinates(army), function(general)
    return Forces.seniority(general) > Forces.seniority(army.commander)
  end)
end

function Armies.could_join(who)
  return filter(Units.of(who), function(general) return not general.army and #Armies.markers_in(general.at) > 0 end)
end

function Armies.points_for(general, staff)
  return Forces.strength(general.at, general.side, Units.distinct(joined({ general }, staff)))
end

-- Changes

local function pay(who, cost)
  if result("cost", cost) ~= 0 then Victory.score(who, -cost) end
end

local function enlist(general, army)
  if general.army or general.side ~= army.side or not is_general(general) then return end
  local commander, points = army.commander, general[strength]
  if kits.marching then Marching.pass_points(general, commander) end
  general[strength] = 0
  commander[strength] = commander[strength] + points
  general.army = army
  emit("enlisted", general)
end

function Armies.form(general, staff)
  local army = Armies.spare(general.side)
  if not army or general.army or not is_general(general) then return end
  pay(general.side, value("army-cost", general, staff))
  result("army", army.id)
  if kits.garrisons then general[strength] = general[strength] + Garrisons.take(general.at, general.side, math.huge) end
  army:move_to(general.at)
  army.commander = general
  for _, member in ipairs(joined({ general }, staff)) do enlist(member, army) end
end

function Armies.join(general, army)
  if army.commander then enlist(general, army) end
end

function Armies.hand_over(outgoing, successor, by_event)
  pay(successor.side, value("relief-cost", outgoing, successor, by_event))
  successor.army.commander = successor
  if kits.marching then Marching.pass_points(outgoing, successor) end
  successor[strength], outgoing[strength] = successor[strength] + outgoing[strength], 0
end

function Armies.disband(army)
  -- Some may have left the map, as the commander has if this is why.
  for _, general in ipairs(joined({ army.commander }, pieces { side = army.side })) do
    if general.army == army then general.army = nil end
  end
  army.commander = nil
  army:remove()
end

function Armies.strike_off(general)
  if general.commands_army then Armies.disband(general.army) end
  general.army = nil
end

-- What a subordinate could take with him: all but the army's last point.
function Armies.spared_for(general)
  return Armies.is_subordinate(general) and math.max(0, general.army.commander[strength] - 1) or 0
end

function Armies.detach(general, points)
  local commander = general.army.commander
  commander[strength] = commander[strength] - math.min(points, Armies.spared_for(general))
  general.army = nil
end
