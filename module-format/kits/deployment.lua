-- Free set-up in an area.

local options, own_entries = kits.arrivals.options, Arrivals.own_entries

local function is_free_ground(unit, hex)
  return Arrivals.can_stand(unit, hex) and not Units.holds_enemy(hex, unit.side)
end

local function area_of(unit)
  local hexes = {}
  for _, entry in ipairs(own_entries(unit, "deployment")) do hexes = joined(hexes, entry.hexes) end
  return Units.distinct(hexes)
end

function Arrivals.grounds(unit)
  return filter(area_of(unit), function(hex) return hex ~= unit.at and is_free_ground(unit, hex) end)
end

function Arrivals.may_deploy(unit, hex)
  return any(own_entries(unit, "deployment"), function(entry) return entry.covers[hex] end) and is_free_ground(unit, hex)
end

function Arrivals.deploy(unit, hex)
  unit.set_up_from = unit.set_up_from or unit.at
  unit:move_to(hex)
end

-- As with a unit that the scenario places, the hex is held and not captured. Where places have owners, it gives no title.
function Arrivals.hold_grounds(who)
  if Units.control == "owner" then return end
  for _, unit in ipairs(Units.of(who)) do
    if unit.set_up_from then unit.at.held_by = who end
  end
end

-- A plan lists units that are put elsewhere, as { unit, hex }, in an order in which each finds room. A search has the hexes
-- that it is `clearing`, and the units that it has found to be `stuck`.

local function fits_after(plan, unit, hex)
  local coming, going = { unit }, {}
  for _, step in ipairs(plan) do table.insert(step.hex == hex and coming or going, step.unit) end
  return Stacking.fits(coming, hex, going)
end

local function open_area(unit)
  return filter(area_of(unit), function(hex) return Movement.cost_of_hex(unit, hex) and not Units.holds_enemy(hex, unit.side) end)
end

local put_elsewhere

-- The plan, with what more it takes to make room for the unit in the hex. Nil if no way is found.
local function clear(plan, unit, hex, search)
  search.clearing[hex] = true
  local has_room = false
  for _, friend in ipairs(Units.friends(hex, unit.side)) do
    local may_go = not has_room and friend.set_up_from and not any(plan, function(step) return step.unit == friend end)
    local longer = may_go and not search.stuck[friend] and put_elsewhere(plan, friend, search)
    if longer then plan, has_room = longer, fits_after(longer, unit, hex) end
  end
  search.clearing[hex] = nil
  return has_room and plan or nil
end

function put_elsewhere(plan, unit, search)
  local hexes = filter(open_area(unit), function(hex) return not search.clearing[hex] end)
  local free = find(hexes, function(hex) return fits_after(plan, unit, hex) end)
  if free then return joined(plan, { { unit = unit, hex = free } }) end
  for _, hex in ipairs(hexes) do
    local longer = clear(plan, unit, hex, search)
    if longer then return joined(longer, { { unit = unit, hex = hex } }) end
  end
  search.stuck[unit] = true
end

-- Those that can be put elsewhere now, as a first step to making room for a unit that has none.
function Arrivals.in_the_way(who)
  local found, search = {}, { clearing = {}, stuck = {} }
  for _, unit in ipairs(kits.stacking and Arrivals.waiting(who, "deployment") or {}) do
    local area = open_area(unit)
    local is_shut_out = not any(area, function(hex) return Stacking.fits(unit, hex) end)
    for _, hex in ipairs(is_shut_out and area or {}) do
      local plan = clear({}, unit, hex, search)
      found = joined(found, filter(plan and Units.friends(plan[1].unit.at, who) or {}, function(friend)
        return friend.set_up_from and not search.stuck[friend] and #Arrivals.grounds(friend) > 0
      end))
    end
  end
  return Units.distinct(found)
end

function Arrivals.can_deploy(who)
  return any(Arrivals.waiting(who, "deployment"), function(unit) return #Arrivals.grounds(unit) > 0 end) or
    #Arrivals.in_the_way(who) > 0
end

function Arrivals.still_to_set_up(who)
  return contains(options.setup_phases, game.phase) and #Arrivals.waiting(who, "deployment") or 0
end
