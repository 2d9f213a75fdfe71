-- Who is near a depot, who lives on what he carries, and who goes hungry.

Depots = {}

local options, entries = kits.depots.options, kits.depots.entries

Conditions.attach_all(entries.always, { unit = true })
SetUp.demand_phases(options, options.phases, "phase of attrition")
if options.die and options.die > options.faces then
  wargame.fault(options, "No die shows " .. options.die .. ".", "Correct the roll for attrition, or the faces of a die.")
end
if kits.supply_lines then
  wargame.fault(options, "Depots does not go with Supply by rail and river.", "Remove one of the two.")
end

Depots.points_for = options.chart and Printed.amounts_by_die(options.chart, options.faces, options.column, options)

-- Depots

-- For each hex, the places near enough to be its depot. Supply is asked about more often than anything else.
local near = {}
for _, depot in ipairs(Places.among(options, options.places)) do
  for _, hex in ipairs(depot:within(options.range)) do
    near[hex] = near[hex] or {}
    table.insert(near[hex], depot)
  end
end

-- An enemy in the depot's own hex is a blockade, which has a rule of its own.
local function has_way(depot, hex, range)
  local function cost(from) return (from == depot or not Forces.has_enemy_army(from, Units.owner(depot))) and 1 end
  return trace { from = depot, to = hex, limit = range, cost = cost } ~= nil
end

local holder = Units.control == "occupy" and Units.holder or Units.owner

local function serves(depot, hex, who)
  if holder(depot) ~= who then return false end
  local range = value("depot-range", depot)
  return range >= depot:distance(hex) and (not options.line or has_way(depot, hex, range))
end

function Depots.serving(hex, who)
  return filter(near[hex] or {}, function(depot) return serves(depot, hex, who) end)
end

function Depots.supplies(hex, who)
  return near[hex] ~= nil and any(near[hex], function(depot) return serves(depot, hex, who) end)
end

-- What a force carries

function Depots.has_wagon(hex, who)
  return any(options.wagons, function(kind) return #hex:pieces { side = who, kind = kind } > 0 end)
end

local function has_points(leader)
  return leader.supply_points > 0
end

-- The first of a side's leaders in the hex who carries a supply point, or nil.
function Depots.quartermaster(hex, who)
  return find(Forces.leaders_at(hex, who), has_points)
end

local function needs_points(hex, who)
  local function needs_supply(leader) return not Conditions.first(entries.always, leader) end
  return not Depots.supplies(hex, who) and not Depots.has_wagon(hex, who) and any(Forces.leaders_at(hex, who), needs_supply)
end

function Depots.eat(who)
  for _, hex in ipairs(Units.hexes_of(filter(Forces.leaders_of(who), has_points))) do
    local leader = Depots.quartermaster(hex, who)
    if needs_points(hex, who) then leader.supply_points = leader.supply_points - 1 end
  end
end

-- Attrition

local function is_unsupplied(leader)
  return not value("supplied", leader)
end

-- One list of leaders for each side in each hex. All are found before any starve, since a loss may lift a blockade.
function Depots.unsupplied_stacks()
  local stacks = {}
  for _, who in ipairs(sorted(Units.phasing(), function(each) return each.id == options.first and 0 or 1 end)) do
    local hungry = filter(Forces.leaders_of(who), is_unsupplied)
    for _, hex in ipairs(Units.hexes_of(hungry)) do
      stacks[#stacks + 1] = filter(Forces.leaders_at(hex, who), function(leader) return contains(hungry, leader) end)
    end
  end
  return stacks
end

function Depots.forces_in(stack)
  return options.by == "stack" and { stack } or map(stack, function(leader) return { leader } end)
end

function Depots.loss(force)
  return options.percent and Forces.percent(Forces.total(force), options.percent) or options.loss
end

local function has_troops(force)
  return Forces.total(force) > 0
end

function Depots.starve(stack)
  for _, force in ipairs(filter(value("attrition-forces", stack), has_troops)) do
    if value("attrition-die", force) > 0 then
      decide(force[1].side, "attrition", { leader = Forces.commander(force), force = force })
    else
      Forces.lose(force, value("attrition-loss", force))
    end
  end
end

-- A roll that nobody asked for has no force.
function Depots.roll_for_attrition(force)
  local die = roll(options.faces)
  if force then Forces.lose(force, result("loss", die >= value("attrition-die", force) and 1 or 0)) end
end
