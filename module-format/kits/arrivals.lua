-- Entering, leaving, withdrawing and free set-up.

Arrivals = {}

local options, entries = kits.arrivals.options, kits.arrivals.entries

Conditions.attach_all(joined(entries.area, entries.exit, entries.withdrawal, entries.deployment, entries.ban), { unit = true })
for _, entry in ipairs(joined(entries.area, entries.deployment)) do
  entry.holding_box = space(entry.box)
  entry.hexes = Units.hexes_in(entry.at)
  if not entry.holding_box.is_box then wargame.fault(entry, entry.box .. " is on the map.", "Name a box.") end
end
for _, entry in ipairs(entries.exit) do entry.hexes = Units.set_of(Units.hexes_in(entry.from)) end

local edge = options.blocked == "nearest" and filter(spaces(), function(hex) return hex.on_edge end)

function Arrivals.is_banned(unit, deed, hex)
  return any(entries.ban, function(ban) return contains(ban.on, deed) and ban.holds(unit, hex) end)
end

-- In the boxes of the table `area` or `deployment`.
function Arrivals.waiting(who, table_id)
  local units = {}
  for _, entry in ipairs(entries[table_id]) do units = joined(units, Units.friends(entry.holding_box, who)) end
  return Units.distinct(units)
end

function Arrivals.is_blocked(unit, hex)
  return Units.holds_enemy(hex, unit.side) or (not options.zones and kits.zones_of_control and Zones.covers(hex, unit.side))
end

function Arrivals.can_stand(unit, hex)
  return Movement.cost_of_hex(unit, hex) and (not kits.stacking or Stacking.fits({ unit }, hex))
end

function Arrivals.complaint(unit, hex, open)
  local MOST_NAMED = 8
  if not unit.at.is_box then return unit .. " is on the map already." end
  return unit .. " may not be put in " .. hex .. "." ..
    (#open > 0 and #open <= MOST_NAMED and " It may be put in " .. tostring(open) .. "." or "")
end

local function own_entries(unit, table_id)
  return filter(entries[table_id], function(entry) return unit.side and unit.at == entry.holding_box and entry.holds(unit) end)
end

local function cost_of_entry(unit, hex, area)
  return (area and area.cost or Movement.cost_of_hex(unit, hex) or 1) + (options.column and options.column * hex.entries or 0)
end

local function nearest_open_edge(unit, area)
  local open = filter(edge, function(hex) return Movement.cost_of_hex(unit, hex) and not Arrivals.is_blocked(unit, hex) end)
  local function gap(hex) return least(map(area.hexes, function(gate) return gate:distance(hex) end)) end
  local shortest = least(map(open, gap))
  return filter(open, function(hex) return gap(hex) == shortest end)
end

local function gates_of(unit, area)
  local open = filter(area.hexes, function(hex) return Movement.cost_of_hex(unit, hex) and not Arrivals.is_blocked(unit, hex) end)
  local allowance = value("allowance", unit)
  return filter(#open == 0 and edge and nearest_open_edge(unit, area) or open, function(hex)
    local is_first = not options.column or hex.entries == 0
    return (options.crowded or Arrivals.can_stand(unit, hex)) and not Arrivals.is_banned(unit, "enter", hex) and
      (is_first or cost_of_entry(unit, hex, area) <= allowance)
  end)
end

function Arrivals.gates(unit)
  local hexes = {}
  for _, area in ipairs(own_entries(unit, "area")) do hexes = joined(hexes, gates_of(unit, area)) end
  return Units.distinct(hexes)
end

function Arrivals.enter(unit, hex)
  local areas = own_entries(unit, "area")
  local area = find(areas, function(each) return contains(each.hexes, hex) end) or areas[1]
  unit.spent = result("mp", cost_of_entry(unit, hex, area))
  if options.column then hex.entries = hex.entries + 1 end
  Units.move(unit, { hex })
  -- It has entered a zone, and so it stops.
  unit.moved = unit.moved or (kits.zones_of_control and kits.zones_of_control.options.enter == "stop" and Zones.binds(unit, hex)) or
    false
end

function Arrivals.exit_at(unit, hex)
  return find(entries.exit, function(entry) return entry.hexes[hex] and entry.holds(unit, hex) end)
end

-- How much it can spend on the way to an exit.
function Arrivals.way_out(unit)
  return value("allowance", unit) - least(map(entries.exit, function(entry) return entry.cost end))
end

function Arrivals.cost_of_exit(unit, path)
  return (#path > 0 and path.cost or 0) + (Arrivals.exit_at(unit, path[#path] or unit.at) or entries.exit[1]).cost
end

function Arrivals.exit(unit, path)
  local box = (Arrivals.exit_at(unit, path[#path] or unit.at) or entries.exit[1]).box
  result("mp", Arrivals.cost_of_exit(unit, path))
  Units.move(unit, path)
  unit.exited, unit.moved = true, true
  mover.units_exited, mover.strength_exited = mover.units_exited + 1, mover.strength_exited + Units.worth(unit)
  emit("exited", unit)
  if box then unit:move_to(space(box)) else unit:remove() end
  later("reckoning")
end

function Arrivals.withdraw(entry)
  local units = filter(Units.of(side(entry.side)), entry.holds)
  if entry.number and #units > entry.number then
    Units.decide(side(entry.side), "withdraw", { from = units, number = entry.number })
  else
    for _, unit in ipairs(units) do unit:remove() end
  end
end

function Arrivals.grounds(unit)
  local hexes = {}
  for _, entry in ipairs(own_entries(unit, "deployment")) do hexes = joined(hexes, entry.hexes) end
  return filter(Units.distinct(hexes), function(hex) return Arrivals.can_stand(unit, hex) and not Units.holds_enemy(hex, unit.side) end)
end

function Arrivals.can_deploy(who)
  return any(Arrivals.waiting(who, "deployment"), function(unit) return #Arrivals.grounds(unit) > 0 end)
end
