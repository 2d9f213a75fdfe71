-- Where a unit may retreat, and whom it displaces.
-- An order has the `units`, how many `hexes` they go, `who` moves them, and the `chain` of units that are displacing them.
-- Others may be `waiting` for those to make room. Where a stack pays for the retreat as one, it has a bill among the `bills`.

Retreats = {}

local options, entries = kits.results.options, kits.results.entries

local MOST_HEXES_ON = 3
local zones = kits.zones_of_control and kits.zones_of_control.options.retreat or "free"
local has_bonds = kits.zones_of_control and kits.zones_of_control.options.bonds

Conditions.attach_all(entries.ban, { unit = true, step = true })
local bans = filter(entries.ban, function(ban) return contains(ban.on, "retreat") end)

local homes = {}
for _, entry in ipairs(entries.home) do homes[entry.side] = joined(homes[entry.side] or {}, Units.hexes_in(entry.places)) end

for priority, kit in pairs { ["no-zone"] = "zones-of-control", supply = "supply", cheap = "movement", room = "stacking" } do
  if contains(options.prefer, priority) and not kits[kit == "zones-of-control" and "zones_of_control" or kit] then
    wargame.fault(options, "A priority of retreat needs the kit " .. kit .. ".", "Add that kit, or drop the priority.")
  end
end
if contains(options.prefer, "home") and #entries.home == 0 then
  wargame.fault(options, "Retreats head for home, and no side has one.", "Add a home for each side.")
end

local function has_room(unit, hex, leaving)
  return not kits.stacking or Stacking.fits(unit, hex, leaving)
end

local is_held_up_by_friends = kits.stacking and kits.stacking.options.checked == "step" and
  (options.crowding == "never" or options.crowding == "displace")

function Retreats.note_way(units, path)
  for _, unit in ipairs(Units.party(units)) do unit.came_by = path[#path - 1] or unit.at end
end

-- Of the first step out of a combat.
local function turns_wrong_way(unit, to)
  local ways_in = map(game.attackers, function(attacker) return attacker.came_by end)
  if contains(game.attackers, unit) then return unit.came_by and to ~= unit.came_by end
  return contains(game.defenders, unit) and contains(ways_in, to)
end

-- What keeps the unit from taking this step, or nil. Most steps are only tried, so it is put into words apart.
local function obstacle(unit, from, to)
  if not Units.is_unit(unit) then return "no-unit" end
  if Units.holds_enemy(to, unit.side) then return "enemy" end
  if kits.movement and Movement.is_closed(unit, from, to) then return "ground" end
  if zones == "never" and Zones.binds(unit, to, "retreat") then return "zone" end
  if zones == "not-twice" and from ~= unit.at and Zones.binds(unit, from, "retreat") and Zones.binds(unit, to, "retreat") then
    return "zones"
  end
  if has_bonds and Zones.bond_against(unit, from, to) then return "bond" end
  if options.whence and from == unit.fought_in and turns_wrong_way(unit, to) then return "way" end
  if bans[1] and Conditions.first(bans, unit, to, from) then return "ban" end
end

-- Why the unit may not take this step, or nil.
function Retreats.obstacle(unit, from, to)
  local found = obstacle(unit, from, to)
  if not found then return nil end
  if found == "no-unit" then return unit .. " is not a unit." end
  if found == "enemy" then return to .. " holds an enemy." end
  if found == "ground" then return Movement.obstacle(unit, from, to) end
  if found == "zone" then return to .. " is in an enemy zone of control." end
  if found == "zones" then return from .. " and " .. to .. " are both in enemy zones of control." end
  if found == "bond" then return Zones.complaint_of_bond(unit, from, to) end
  if found == "ban" then return unit .. " may not retreat from " .. from .. " to " .. to .. "." end
  return contains(game.attackers, unit) and unit .. " must go back to " .. unit.came_by .. "." or
    "The attackers came from " .. to .. "."
end

local function leads_on(unit, route, to, leaving)
  if is_held_up_by_friends and route[1] and not has_room(unit, route[#route], leaving) then return false end
  if options.away == "farther" then return unit.at:distance(to) == #route + 1 end
  return to ~= unit.at and not contains(route, to)
end

-- Many routes pass through one hex, so what is asked of it is worked out once.
local function once_each(work_out)
  local known = {}
  return function(key)
    if known[key] == nil then known[key] = work_out(key) end
    return known[key]
  end
end

-- Every way of so many hexes, whatever waits at its end. Of those that join, a long retreat keeps a few.
local function ways(unit, hexes, leaving)
  local MOST_TO_A_HEX = 12
  local exits = once_each(function(from)
    return filter(from:neighbors(), function(to) return not obstacle(unit, from, to) end)
  end)
  local may_end_in = once_each(function(hex) return options.crowding ~= "further" or has_room(unit, hex) end)
  local routes, found = { {} }, {}
  for length = 1, hexes + (options.crowding == "further" and MOST_HEXES_ON or 0) do
    local longer, arrivals = {}, {}
    for _, route in ipairs(routes) do
      for _, to in ipairs(exits(route[#route] or unit.at)) do
        if (arrivals[to] or 0) < MOST_TO_A_HEX and leads_on(unit, route, to, leaving) then
          arrivals[to] = (arrivals[to] or 0) + 1
          table.insert(length >= hexes and may_end_in(to) and found or longer, joined(route, { to }))
        end
      end
    end
    routes = longer
  end
  return found
end

local function is_in_the_fight(unit)
  return (contains(game.attackers, unit) or contains(game.defenders, unit)) and
    (not options.fighters_yield or unit.at == unit.fought_in)
end

local function can_give_way(unit, chain, seen)
  if seen[unit] or contains(chain, unit) or is_in_the_fight(unit) then return false end
  seen[unit] = true
  local hexes = filter(unit.at:neighbors(), function(hex) return not obstacle(unit, unit.at, hex) end)
  return any(hexes, function(hex) return has_room(unit, hex) end) or any(hexes, function(hex)
    return any(Units.friends(hex, unit.side), function(friend)
      return has_room(unit, hex, { friend }) and can_give_way(friend, chain, seen)
    end)
  end)
end

local function displaceable(unit, hex, chain)
  return filter(Units.friends(hex, unit.side), function(friend)
    return friend ~= unit and has_room(unit, hex, { friend }) and can_give_way(friend, joined(chain, { unit }), {})
  end)
end

local function full_routes(unit, hexes, chain)
  local routes = ways(unit, hexes)
  if options.crowding == "allowed" or options.crowding == "further" then return routes end
  local roomy = filter(routes, function(route) return has_room(unit, route[#route]) end)
  if #roomy > 0 or options.crowding ~= "displace" then return roomy end
  return filter(routes, function(route) return #displaceable(unit, route[#route], chain) > 0 end)
end

-- Also how many hexes they are owed to be.
local function open_routes(unit, order)
  for hexes = order.hexes, options.trapped == "eliminated" and order.hexes or 1, -1 do
    local routes = full_routes(unit, hexes, order.chain)
    if #routes > 0 then return routes, hexes end
  end
  return {}, 0
end

-- Priorities that are met by ending as near as can be to one of these.
local GOALS = {
  supply = function(who) return Supply.sources(who) end,
  home = function(who) return homes[who.id] or {} end,
}

local function zones_entered(unit, route)
  return count(route, function(hex) return Zones.binds(unit, hex, "retreat") end)
end

local SCORES = {
  ["no-zone"] = zones_entered,
  empty = function(unit, route) return count(route, function(hex) return #Units.friends(hex, unit.side) > 0 end) end,
  room = function(unit, route) return has_room(unit, route[#route]) and 0 or 1 end,
  short = function(_, route) return #route end,
  cheap = function(unit, route) return Movement.path_cost(unit, route) end,
}

local function ends_of(routes)
  return Units.distinct(map(routes, function(route) return route[#route] end))
end

-- Gives the routes that meet a priority best, and the standard that they set: a `score`, or the `ends` that are near enough.
local function best_by(priority, unit, routes, ends)
  local steps = GOALS[priority] and wargame.steps_to(GOALS[priority](unit.side), ends)
  local scores = map(routes, function(route) return steps and steps[route[#route]] or SCORES[priority](unit, route) end)
  local lowest = least(scores)
  return map(range(1, #routes), function(each) return scores[each] == lowest and routes[each] or nil end),
    steps and { ends = filter(ends, function(hex) return steps[hex] <= lowest end) } or { score = lowest }
end

-- How many `hexes` the unit is owed, the `ends` that are open, and the `longest` way to one.
-- With priorities, also the `standards` that a route must meet. Gives the routes that do, too.
local function survey(unit, hexes_asked, chain, minds_priorities)
  local routes, hexes = open_routes(unit, { hexes = hexes_asked, chain = chain })
  local found = { hexes = hexes, ends = ends_of(routes), longest = #(routes[#routes] or {}), standards = {} }
  for place, priority in ipairs(minds_priorities and options.prefer or {}) do
    routes, found.standards[place] = best_by(priority, unit, routes, found.ends)
  end
  return found, routes
end

local function prospects(unit, order, minds_priorities)
  return wargame.recall("retreats", survey, unit, order.hexes, order.chain, minds_priorities or false)
end

function Retreats.best_routes(unit, order)
  local _, routes = survey(unit, order.hexes, order.chain, true)
  return routes
end

function Retreats.best_ends(unit, order)
  return ends_of(Retreats.best_routes(unit, order))
end

-- Its steps are judged one by one elsewhere.
local function is_well_formed(unit, path, hexes)
  local so_far = {}
  for step = 1, #path do
    local goes_on = step >= hexes and step < #path
    if not leads_on(unit, so_far, path[step]) or (goes_on and has_room(unit, path[step])) then return false end
    so_far[step] = path[step]
  end
  return #path == hexes or (#path > hexes and #path <= hexes + MOST_HEXES_ON and options.crowding == "further")
end

-- Most retreats go the whole way to a hex with room, and then the other ways need no search.
local function is_plainly_open(unit, path, hexes)
  if #path ~= hexes or not has_room(unit, path[hexes]) then return false end
  for step = 1, #path do
    if obstacle(unit, path[step - 1] or unit.at, path[step]) then return false end
  end
  return is_well_formed(unit, path, hexes)
end

local function open_step(unit, route, is_last)
  local from = route[#route] or unit.at
  local around = from:neighbors()
  for i = 1, #around do
    local to = around[i]
    if not obstacle(unit, from, to) and (not route[1] or leads_on(unit, route, to)) and (not is_last or has_room(unit, to)) then
      return to
    end
  end
end

-- The first way that it tries is mostly open.
local function has_route(unit, order)
  local route = {}
  for step = 1, order.hexes do
    route[step] = open_step(unit, route, step == order.hexes)
    if not route[step] then break end
  end
  return route[order.hexes] ~= nil or #open_routes(unit, order) > 0
end

-- The hexes of a way in which the unit loses a step, as far as it has steps to lose.
local function tolls_along(unit, path, order)
  if zones ~= "step" and zones ~= "stack-step" then return {} end
  local function is_unpaid(hex) return Zones.binds(unit, hex, "retreat") and not contains(order.paid_in or {}, hex) end
  local tolls = filter(path, is_unpaid)
  return { table.unpack(tolls, 1, math.min(#tolls, Units.steps(unit))) }
end

-- A log need not say where a unit would have gone from the hex in which it lost its last step.
local function ends_in_death(unit, path, order, minds_priorities)
  if tolls_along(unit, path, order)[Units.steps(unit)] ~= path[#path] then return false end
  local _, routes = survey(unit, order.hexes, order.chain, minds_priorities)
  return any(routes, function(route) return all(range(1, #path), function(step) return route[step] == path[step] end) end)
end

function Retreats.allows(unit, path, order, minds_priorities)
  if #path < order.hexes and ends_in_death(unit, path, order, minds_priorities) then return true end
  if not minds_priorities and is_plainly_open(unit, path, order.hexes) then return true end
  local found = prospects(unit, order, minds_priorities)
  local function is_as_good(place)
    local standard = found.standards[place]
    if standard.ends then return contains(standard.ends, path[#path]) end
    return SCORES[options.prefer[place]](unit, path) <= standard.score
  end
  return contains(found.ends, path[#path]) and is_well_formed(unit, path, found.hexes) and
    all(range(1, #found.standards), is_as_good)
end

function Retreats.complaint(unit, order, path)
  local found = prospects(unit, order)
  local hexes = found.hexes
  local way = hexes == 1 and "1 hex" or hexes .. " hexes, each " .. (options.away == "farther" and "farther away" or "a new one")
  local onward = options.crowding == "further" and ", going on only where it finds no room" or
    (is_held_up_by_friends and hexes > 1 and ", and through no full hex" or "")
  local gone = #path < hexes and " The path names only " .. #path .. "." or ""
  return unit .. " must retreat " .. way .. onward .. "." .. gone .. " It may end in " .. Results.either(found.ends) .. "."
end

-- The board tries every path up to this length.
function Retreats.farthest(unit, order)
  if options.crowding ~= "further" then return order and order.hexes or 1 end
  return order and math.max(order.hexes, prospects(unit, order).longest) or 1 + MOST_HEXES_ON
end

function Retreats.can_go_all_the_way(unit, hexes)
  return #full_routes(unit, hexes, {}) > 0
end

-- A hex of a result that is to be taken is either gone or paid for.
function Retreats.can_go(unit, effect)
  if effect.is_share and options.trapped == "stays" then return Retreats.can_go_all_the_way(unit, effect.number) end
  return has_route(unit, { hexes = effect.number, chain = {} })
end

-- It has the `hex` that the stack was in, its `units`, the `zones` that they entered, the most hexes that one fell `short`,
-- and how many steps were `paid` early.
local function bill_for(unit, order)
  order.bills = order.bills or {}
  local bill = find(order.bills, function(each) return each.hex == unit.at end)
  if not bill then
    local stack = filter(joined(order.units, order.waiting or {}), function(other) return other.at == unit.at end)
    bill = { hex = unit.at, units = #order.chain == 0 and stack or {}, zones = {}, short = 0, paid = 0 }
    table.insert(order.bills, bill)
  end
  bill.units = Units.distinct(joined(bill.units, { unit }))
  return bill
end

local function due_on(bill)
  return #bill.zones + bill.short - bill.paid
end

local function present(bill, steps)
  local owner = bill.units[1].side
  bill.paid = bill.paid + steps
  later("result-falls", {
    units = bill.units, owner = owner, enemy = Units.opponent(owner), effect = { verb = "lose", number = steps },
  })
end

local function present_bills(order)
  if not order.bills then return end
  for _, bill in ipairs(order.bills) do present(bill, due_on(bill)) end
end

-- What the unit's cheapest way will cost its stack.
local function sure_cost(unit, order)
  return least(map(Retreats.best_routes(unit, order), function(route)
    local tolls = zones == "stack-loss" and count(route, function(hex) return Zones.binds(unit, hex, "retreat") end) or 0
    return tolls + (options.trapped == "stack-steps" and math.max(0, order.hexes - #route) or 0)
  end)) or 0
end

-- The bill, if any, towards which these steps can go while some of the stack have yet to retreat.
function Retreats.bill_open_to(order, units)
  if order.is_optional or not (zones == "stack-loss" or options.trapped == "stack-steps") then return nil end
  if contains(order.units, units[1]) then bill_for(units[1], order) end
  return find(order.bills or {}, function(bill)
    local function will_cost_them(unit) return contains(order.units, unit) and sure_cost(unit, order) - bill.paid >= #units end
    return #Units.without(units, bill.units) == 0 and (due_on(bill) >= #units or any(bill.units, will_cost_them))
  end)
end

function Retreats.pay_early(order, units)
  present(Retreats.bill_open_to(order, units), #units)
  later("retreats", order)
end

local function fall_short(unit, order, hexes_gone, bill)
  if order.is_optional or options.trapped == "stays" then return end
  if options.trapped == "stack-steps" then
    bill = bill or bill_for(unit, order)
    bill.short = math.max(bill.short, order.hexes - hexes_gone)
    return
  end
  local is_lost = hexes_gone < (options.trapped == "falls" and order.hexes or 1)
  Units.lose_steps(unit, options.trapped == "steps" and order.hexes - hexes_gone or is_lost and Units.steps(unit) or 0,
    hexes_gone == 0 and "it had no way to retreat" or "it could not retreat far enough")
end

-- Whether it would have a way, were the others gone.
local function awaits_room(unit, hexes, others)
  return any(ways(unit, hexes, others), function(route) return has_room(unit, route[#route], others) end)
end

-- Of the units that have no way, gives those that may find one once the able have gone. The rest fall short.
local function hold_back(units, able, order)
  local trapped = Units.without(units, able)
  local waiting = filter(#able > 0 and trapped or {}, function(unit)
    return awaits_room(unit, order.hexes, Units.without(units, { unit }))
  end)
  for _, unit in ipairs(Units.without(trapped, waiting)) do fall_short(unit, order, 0) end
  return waiting[1] and waiting
end

function Retreats.ask(order)
  local units = filter(order.waiting and joined(order.units, order.waiting) or order.units, Units.is_on_map)
  local able = filter(units, function(unit) return has_route(unit, order) end)
  local waiting = #able < #units and hold_back(units, able, order) or nil
  if #able == 0 then return present_bills(order) end
  order.units, order.waiting = able, waiting
  local ask = order.is_optional and offer or Units.decide
  ask(order.who, "retreat", order)
end

-- The way as far as the hex in which the unit is lost, if it is.
local function cut_short(unit, path, order, tolls)
  local last = (tolls[1] and tolls[Units.steps(unit)]) or (options.trapped == "falls" and #path < order.hexes and path[#path])
  return last and { table.unpack(path, 1, find(range(1, #path), function(step) return path[step] == last end)) }
end

local function lay_trail(unit, path)
  game.trail = joined(game.trail, path)
  game.trail_from = joined(game.trail_from, { unit.at }, { table.unpack(path, 1, #path - 1) })
end

function Retreats.go(unit, path, order)
  if not order or not unit.side then return Units.move(unit, path) end
  local last = path[#path]
  local is_crowded = options.crowding == "displace" and not has_room(unit, last)
  local friends = is_crowded and displaceable(unit, last, order.chain) or {}
  local tolls, party = tolls_along(unit, path, order), Units.party(unit)
  local fatal_way = cut_short(unit, path, order, tolls)
  local bill = (zones == "stack-loss" or options.trapped == "stack-steps") and bill_for(unit, order)
  if zones == "stack-loss" then
    bill.zones = Units.distinct(joined(bill.zones, filter(path, function(hex) return Zones.binds(unit, hex, "retreat") end)))
  end
  if options.follow and #order.chain == 0 then lay_trail(unit, fatal_way or path) end
  if fatal_way then
    Units.move(unit, { table.unpack(fatal_way, 1, #fatal_way - 1) }, true)
    unit:move_to(fatal_way[#fatal_way])
  else
    Units.move(unit, path)
  end
  if #order.chain > 0 then unit.displaced = true end
  if zones == "stack-step" then order.paid_in = joined(order.paid_in or {}, tolls) end
  if tolls[1] then Units.lose_steps(unit, #tolls, "it retreated into an enemy zone of control") end
  if #path < order.hexes then fall_short(unit, order, #path, bill) end
  if #friends > 0 and unit.at then
    Units.decide(order.who, "retreat", { units = friends, hexes = 1, who = order.who, chain = joined(order.chain, { unit }) })
  end
  order.units = Units.without(order.units, party)
  if #order.chain == 0 and (order.units[1] or order.waiting) then later("retreats", order) else present_bills(order) end
end
