-- Advance after combat. An order has the `units` that still may, the `hexes` that the enemy fought in, and `who` moves.

Advances = {}

local options, entries = kits.results.options, kits.results.entries

local pursuits = Conditions.attach_all(entries.pursuit, { unit = true })
local bans = filter(entries.ban, function(ban) return contains(ban.on, "advance") end)
local zones_stop = kits.zones_of_control and kits.zones_of_control.options.advance == "stop"
local has_bonds = kits.zones_of_control and kits.zones_of_control.options.bonds

local function has_wiped_out(unit)
  return all(contains(game.attackers, unit) and game.defenders or game.attackers, function(enemy) return enemy.eliminated end)
end

local function own_range(unit)
  return most(map(pursuits, function(entry)
    return entry.holds(unit) and (not entry.eliminated or has_wiped_out(unit)) and entry.hexes or nil
  end)) or 1
end

function Advances.farthest(unit)
  return math.max(own_range(unit), options.follow and 1 + #game.trail or 1)
end

local function is_trodden(from, to)
  return any(range(1, #game.trail), function(step) return game.trail[step] == to and game.trail_from[step] == from end)
end

local function keeps_to_trail(route)
  return options.follow == true and all(range(2, #route), function(step) return is_trodden(route[step - 1], route[step]) end)
end

local stops = Units.set_of(Units.hexes_in(options.advance_stops))
local is_held_up_by_friends = kits.stacking and kits.stacking.options.checked == "step"

local function may_step(unit, route, to, order)
  local from = route[#route] or unit.at
  if to == unit.at or contains(route, to) or Units.holds_enemy(to, unit.side) or Conditions.first(bans, unit, to, from) or
    (kits.movement and Movement.first_closed(Units.have_leaders and Units.party(unit) or unit, from, to)) then
    return false
  end
  if #route == 0 then return contains(order.hexes, to) end
  return not (zones_stop and #route > 1 and Zones.binds(unit, from)) and not stops[from] and
    not (has_bonds and Zones.bond_against(unit, from, to)) and
    (not is_held_up_by_friends or Stacking.fits(unit, from)) and
    (#route < own_range(unit) or (keeps_to_trail(route) and is_trodden(from, to)))
end

local function may_end(unit, hex)
  return not kits.stacking or Stacking.fits(unit, hex)
end

-- The shortest ways to each hex in which the advance may end. One that keeps to the trail may go further than another.
function Advances.routes(unit, order)
  local routes, farthest, is_reached = { {} }, Advances.farthest(unit), { [true] = {}, [false] = {} }
  for _, route in ipairs(routes) do
    for _, to in ipairs(#route < farthest and (route[#route] or unit.at):neighbors() or {}) do
      local reached = is_reached[keeps_to_trail(route) and (#route == 0 or is_trodden(route[#route], to))]
      if not reached[to] and may_step(unit, route, to, order) then
        reached[to], routes[#routes + 1] = true, joined(route, { to })
      end
    end
  end
  return filter(routes, function(route) return #route > 0 and may_end(unit, route[#route]) end)
end

function Advances.ends(unit, order)
  return Units.distinct(map(Advances.routes(unit, order), function(route) return route[#route] end))
end

function Advances.allows(unit, path, order)
  return may_end(unit, path[#path]) and
    all(range(1, #path), function(step) return may_step(unit, { table.unpack(path, 1, step - 1) }, path[step], order) end)
end

function Advances.complaint(unit, path, order)
  local start = contains(order.hexes, path[1]) and "" or " It must first enter " .. Results.either(order.hexes) .. "."
  local barred = has_bonds and
    find(range(2, #path), function(step) return Zones.bond_against(unit, path[step - 1], path[step]) end)
  local bond = barred and " " .. Zones.complaint_of_bond(unit, path[barred - 1], path[barred]) or ""
  return unit .. " may not advance by " .. tostring(path) .. "." .. start .. bond .. " It may end in " ..
    Results.either(Advances.ends(unit, order)) .. "."
end

local function can_advance(unit, order)
  if unit.at == nil or unit.at ~= unit.fought_in then return false end
  for i = 1, #order.hexes do
    local to = order.hexes[i]
    if unit.at:is_next_to(to) and may_step(unit, {}, to, order) then
      return may_end(unit, to) or #Advances.routes(unit, order) > 0
    end
  end
  return false
end

-- Tells whether any unit can advance.
function Advances.ask(order)
  local is_open = false
  for i = 1, #order.hexes do is_open = is_open or not Units.holds_enemy(order.hexes[i], order.who) end
  order.units = is_open and filter(order.units, function(unit) return can_advance(unit, order) end) or {}
  if #order.units == 0 then return false end
  local ask = order.is_owed and Units.decide or offer
  ask(order.who, "advance", order)
  return true
end

local function hex_fought_in(unit)
  return unit.fought_in
end

local function ask_victors(units, who, losers)
  local hexes = Units.distinct(map(losers, hex_fought_in))
  return Advances.ask { units = units, hexes = hexes, who = who, is_owed = options.must_advance }
end

-- Only one side can be the victor.
function Advances.begin(attackers, attacker, defenders, defender)
  if not ask_victors(attackers, attacker, defenders) and options.defender_advances then
    ask_victors(defenders, defender, attackers)
  end
end

function Advances.go(unit, path, order)
  local party = Units.party(unit)
  Units.move(unit, path)
  later("reckoning")
  if not order or options.advance == "one" then return end
  order.units, order.is_owed = Units.without(order.units, party), false
  if options.advance == "each" then order.hexes = Units.without(order.hexes, { path[1] }) end
  later("advances", order)
end
