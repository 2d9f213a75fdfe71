-- What a step costs a unit, and how far it goes.

local options, entries = kits.movement.options, kits.movement.entries

local usual = TerrainCosts.read(options.column, options)
if options.chart then SetUp.check_rows(options.chart, joined(options.roads, options.bridges, options.rail)) end
SetUp.demand_phases(options, options.phases, "movement phase")

local classes = Conditions.attach_all(entries.class, { unit = true })
for _, class in ipairs(classes) do
  if not options.chart then wargame.fault(class, "A class needs a chart to take its column from.", 'Answer "Terrain chart".') end
  class.costs = TerrainCosts.read(class.column, class)
  if #class.where == 0 and class ~= classes[#classes] then
    wargame.warn(class, "Every unit is of this class, so the later ones are never used.", "Give it a condition, or put it last.")
  end
end
TerrainCosts.check_bridges()
Conditions.attach_all(entries.modifier, { unit = true })
Conditions.attach_all(joined(entries.extra, entries.ban), { unit = true, step = true })
for _, ban in ipairs(entries.ban) do
  ban.kinds = Units.set_of(ban.on)
  ban.is_of_hexes = any(ban.where, function(where)
    return where.in_zone or #where["in"] + #where.across + #where.enemy_held > 0
  end)
  ban.bars_entry = ban.kinds.move and ban.is_of_hexes and all(ban.where, function(where) return #where.across == 0 end)
end
for _, entry in ipairs(joined(entries.modifier, entries.extra)) do
  if not (entry.set or entry.add or entry.times) then wargame.warn(entry, "This changes nothing.", "Give it a figure.") end
end

local columns = joined({ usual }, map(classes, function(class) return class.costs end))

Movement = wargame.describe_movement {
  ground = wargame.ground(usual), rounding = options.rounding, march = options.march, minimum = options.minimum,
  march_bonus = options.march_bonus,
  classes = map(classes, function(class) return { holds = class.holds, ground = wargame.ground(class.costs) } end),
}
Movement.has_stops = any(columns, function(costs) return #costs.stop_in + #costs.stop_across > 0 end)
Movement.exhausts = any(columns, function(costs) return #costs.all_in + #costs.all_across > 0 end)
Movement.stations = Units.set_of(Units.hexes_in(options.stations))

local function costs_of(unit)
  local class = Conditions.first(classes, unit)
  return class and class.costs or usual
end

function Movement.has_road(hex)
  return any(options.roads, function(road) return hex:has_feature(road) end)
end

-- What a unit pays to be set down in a hex. False if it could never be there.
function Movement.cost_of_hex(unit, hex)
  local costs, terrain = costs_of(unit), hex.terrain
  if not terrain then return 1 end
  return (not costs.road_only[terrain] or Movement.has_road(hex)) and costs.terrain[terrain]
end

function Movement.is_banned(unit, to, from)
  return any(entries.ban, function(ban) return ban.kinds.move and ban.holds(unit, to, from) end)
end

local bans_on_entry = filter(entries.ban, function(ban) return ban.bars_entry end)

-- Whether a ban keeps the unit out of the hex, wherever it comes from.
function Movement.is_kept_out(unit, hex)
  return Conditions.first(bans_on_entry, unit, hex) ~= nil
end

local bans_on_ground = filter(entries.ban, function(ban) return ban.prohibited end)
for _, ban in ipairs(bans_on_ground) do
  -- A zone may itself stop at prohibited terrain.
  if any(ban.where, function(where) return where.in_zone end) then
    wargame.fault(ban, "Prohibited terrain cannot hang on a zone of control.", "Make it a ban on moving alone.")
  end
end

-- Like `is_barred` and `first_barred`, but they heed those bans as well as the chart.
Movement.is_closed, Movement.first_closed = Movement.is_barred, Movement.first_barred
if #bans_on_ground > 0 then
  function Movement.is_closed(unit, from, to)
    return Movement.is_barred(unit, from, to) or Conditions.first(bans_on_ground, unit, to, from) ~= nil
  end

  function Movement.first_closed(units, from, to)
    return Movement.first(units.id and { units } or units, Movement.is_closed, from, to)
  end
end

function Movement.obstacle(unit, from, to)
  if Movement.can_step(unit, from, to) then return unit .. " may not move from " .. from .. " to " .. to .. "." end
  local costs = costs_of(unit)
  local function is_road_only(hex) return costs.road_only[hex.terrain or ""] end
  if costs.terrain[to.terrain or ""] == false then
    return to .. " is " .. to.terrain .. ", which " .. unit .. " may not enter."
  end
  local hex = find({ to, from }, is_road_only)
  if hex then return hex .. " is " .. hex.terrain .. ", and no road leads from " .. from .. " to " .. to .. "." end
  local hexside = find(wargame.names("feature"), function(id) return costs.hexsides[id] == false and from:has_edge(to, id) end)
  return unit .. " may not cross the " .. hexside .. " between " .. from .. " and " .. to .. "."
end

-- The first unit of a stack of which the test is true, or nil.
function Movement.first(units, test, one, other)
  return find(units, function(unit) return test(unit, one, other) end)
end

function Movement.stack_allowance(units)
  return least(map(units, function(unit) return value("allowance", unit) end))
end

-- Whether the terrain, the enemy and the bans leave it a first step, to a hex that `is_open`.
function Movement.can_leave(unit, is_open)
  local allowance = value("allowance", unit)
  return allowance > 0 and any(unit.at:neighbors(), function(hex)
    return is_open(hex) and Movement.can_step(unit, unit.at, hex) and value("step-cost", unit, unit.at, hex) <= allowance and
      not (options.enemy == "never" and Units.holds_enemy(hex, unit.side)) and not Movement.is_banned(unit, hex, unit.at)
  end)
end

function Movement.why_still(unit)
  if not unit.moved then return unit .. " is not a unit." end
  if Units.can_overrun and contains(game.pressing_on, unit) then
    return unit .. " had to stop in " .. unit.at .. " after its overrun, or has moved on already."
  end
  if options.rail_too and unit.stopped_in == unit.at then return unit .. " had to stop in " .. unit.at .. "." end
  return unit .. (kits.arrivals and Arrivals.stands_at_gate(unit) and " had to stop where it entered." or " has moved already.")
end

function Movement.why_no_train(unit)
  if not unit.is_done_with_rail then return unit .. " is not a unit." end
  return unit .. (unit.stopped_in and " had to stop in " .. unit.stopped_in .. "." or " has gone by rail in this turn already.")
end

local notes_way = kits.results and kits.results.options.whence

local function stops_in_zone(unit, path)
  local zones = kits.zones_of_control and kits.zones_of_control.options
  return zones and (zones.enter == "stop" or zones.leave == "never") and Zones.binds(unit, path[#path])
end

-- A move that may be fired at goes hex by hex.
local is_walked = kits.fire ~= nil and contains(kits.fire.options.opportunity, "move")
Movement.is_walked = is_walked

function Movement.go(unit, path, is_in_stack)
  if options.rail_too and (Movement.stop_along(unit, path) or stops_in_zone(unit, path)) then
    unit.is_done_with_rail, unit.stopped_in = true, path[#path]
  end
  if notes_way then Retreats.note_way(unit, path) end
  if not is_walked then Units.move(unit, path) elseif not is_in_stack then OpportunityFire.walk({ unit }, path) end
  unit.moved = true
  result("mp", path.cost)
end

function Movement.go_by_rail(unit, path)
  local may_move = options.rail_too and not unit.moved and not stops_in_zone(unit, path)
  Movement.go(unit, path)
  if options.rail_too then unit.moved, unit.is_done_with_rail = not may_move, true end
  mover.railed = mover.railed + 1
end

-- Subordinates are taken along by their commander.
function Movement.go_together(units, path)
  if Units.can_overrun then Overruns.note_move(units, path) end
  local movers = Units.have_leaders and Leaders.without_followers(units) or units
  for _, unit in ipairs(movers) do Movement.go(unit, path, true) end
  if is_walked then OpportunityFire.walk(movers, path) end
end
