-- Entering, leaving and withdrawing.

Arrivals = {}

local options, entries = kits.arrivals.options, kits.arrivals.entries

Conditions.attach_all(joined(entries.area, entries.exit, entries.withdrawal, entries.deployment), { unit = true })
Conditions.attach_all(entries.ban, { unit = true, returning = true })
for _, entry in ipairs(joined(entries.area, entries.deployment)) do
  entry.holding_box = space(entry.box)
  entry.hexes = Units.hexes_in(entry.at)
  entry.covers = Units.set_of(entry.hexes)
  if not entry.holding_box.is_box then wargame.fault(entry, entry.box .. " is on the map.", "Name a box.") end
  if any(entry.where, function(where) return #where.enemy_held > 0 end) then
    wargame.warn(entry, "The conditions of an area ask about the unit in its box, which no enemy holds.",
      "To keep a reinforcement out of such a place, add a ban on entering.")
  end
end
for _, entry in ipairs(entries.exit) do entry.hexes = Units.set_of(Units.hexes_in(entry.from)) end
for place, entry in ipairs(entries.withdrawal) do
  entry.place = place
  if entry.turn > (wargame.last_turn() or math.huge) then
    wargame.warn(entry, "No game lasts until turn " .. entry.turn .. ".", "Correct the turn.")
  end
end

local edge = options.blocked == "nearest" and filter(spaces(), function(hex) return hex.on_edge end)

local bans = {} -- by the deed
for _, ban in ipairs(entries.ban) do
  for _, deed in ipairs(ban.on) do bans[deed] = joined(bans[deed] or {}, { ban }) end
end

function Arrivals.is_banned(unit, deed, hex)
  return bans[deed] ~= nil and Conditions.first(bans[deed], unit, hex) ~= nil
end

-- In the boxes of the table `area` or `deployment`.
function Arrivals.waiting(who, table_id)
  local units = {}
  for _, entry in ipairs(entries[table_id]) do
    local boxed = Units.friends(entry.holding_box, who)
    units = units[1] and Units.distinct(joined(units, boxed)) or boxed
  end
  return units
end

function Arrivals.is_blocked(unit, hex)
  local zones = kits.zones_of_control and kits.zones_of_control.options
  if Units.holds_enemy(hex, unit.side) then return true end
  if options.zones then return zones and zones.bonds and unit.at and Zones.bond_against(unit, unit.at, hex) end
  return zones and Zones.binds(unit, hex)
end

local function has_room(unit, hex)
  return not kits.stacking or Stacking.fits(unit, hex)
end

function Arrivals.can_stand(unit, hex)
  return Movement.cost_of_hex(unit, hex) and has_room(unit, hex)
end

-- A unit that has been set up may be put elsewhere until the phase ends.
local function own_entries(unit, table_id)
  local box, listed, own = table_id == "deployment" and unit.set_up_from or unit.at, entries[table_id], {}
  for i = 1, unit.side and #listed or 0 do
    if box == listed[i].holding_box and listed[i].holds(unit, box) then own[#own + 1] = listed[i] end
  end
  return own
end

local function cost_of_entry(unit, hex, area)
  local cost = area and area.cost or value("step-cost", unit, unit.at, hex)
  return cost + (options.column and options.column * hex.entries or 0)
end

local function is_open(unit, hex)
  return Movement.cost_of_hex(unit, hex) and not Arrivals.is_blocked(unit, hex)
end

local function open_hexes(unit, hexes)
  return filter(hexes, function(hex) return is_open(unit, hex) end)
end

local function nearest_open_edge(unit, area)
  local open = open_hexes(unit, edge)
  local function gap(hex) return least(map(area.hexes, function(gate) return gate:distance(hex) end)) end
  local shortest = least(map(open, gap))
  return filter(open, function(hex) return gap(hex) == shortest end)
end

-- The first unit through a hex pays nothing if it never moves, and what it has if it may always move one hex.
local function can_pay(unit, hex, area)
  local is_first = not options.column or hex.entries == 0
  local movement = kits.movement.options
  return (is_first and (movement.minimum or Units.factor(unit, movement.allowance) == 0)) or
    cost_of_entry(unit, hex, area) <= value("allowance", unit) + 1e-9
end

local function is_kept_out(unit, deed, hex)
  return Arrivals.is_banned(unit, deed, hex) or (deed == "enter" and Movement.is_kept_out(unit, hex))
end

-- Of a hex that is open.
local function is_way_in(unit, hex, area)
  return not is_kept_out(unit, "enter", hex) and can_pay(unit, hex, area)
end

local function is_gate(unit, hex, area)
  return (options.crowded or has_room(unit, hex)) and is_way_in(unit, hex, area)
end

local function gates_of(unit, area, test)
  local open = open_hexes(unit, area.hexes)
  local turns_aside = edge and #open == 0 and any(area.hexes, function(hex) return Movement.cost_of_hex(unit, hex) end)
  return filter(turns_aside and nearest_open_edge(unit, area) or open, function(hex) return test(unit, hex, area) end)
end

local function all_gates(unit, test)
  local hexes = {}
  for _, area in ipairs(unit.moved and {} or own_entries(unit, "area")) do hexes = joined(hexes, gates_of(unit, area, test)) end
  return Units.distinct(hexes)
end

function Arrivals.gates(unit)
  return all_gates(unit, is_gate)
end

-- Where it could enter if its own side left it room.
function Arrivals.ways_in(unit)
  return all_gates(unit, is_way_in)
end

Arrivals.entry_hexes = joined(edge or {}, table.unpack(map(entries.area, function(area) return area.hexes end)))

function Arrivals.is_partly_blocked(unit)
  local function is_blocked(hex) return Arrivals.is_blocked(unit, hex) end
  return any(own_entries(unit, "area"), function(area) return any(area.hexes, is_blocked) end)
end

function Arrivals.may_enter(unit, hex)
  local areas = own_entries(unit, "area")
  for i = 1, unit.moved and 0 or #areas do
    if areas[i].covers[hex] and is_open(unit, hex) then
      if is_gate(unit, hex, areas[i]) then return true end
    elseif edge and contains(gates_of(unit, areas[i], is_gate), hex) then
      return true
    end
  end
  return false
end

-- A unit that enters where there is a road is taken to come along it.
local function is_bogged(unit, hex)
  return Movement.stops(unit, unit.at, hex) and not Movement.has_road(hex)
end

local function must_stop(unit, hex)
  return is_bogged(unit, hex) or
    (kits.zones_of_control and kits.zones_of_control.options.enter == "stop" and Zones.binds(unit, hex))
end

function Arrivals.enter(unit, hex)
  local areas = own_entries(unit, "area")
  local area = areas[2] and find(areas, function(each) return each.covers[hex] end) or areas[1]
  unit.spent = result("mp", cost_of_entry(unit, hex, area))
  if options.column then hex.entries = hex.entries + 1 end
  if must_stop(unit, hex) then unit.moved = true end
  if Units.can_overrun then Overruns.note_entry(unit, is_bogged(unit, hex)) end
  if unit.exited then unit.exited = false end
  unit.came_on_in = hex
  Units.move(unit, { hex }, not unit.moved)
end

function Arrivals.stands_at_gate(unit)
  return #entries.area > 0 and unit.came_on_in == unit.at
end

-- Those that entered a full hex, and could move on. Stacking that is checked after each move has not yet been asked of them.
function Arrivals.loiterers(who)
  local found = {}
  for _, hex in ipairs(kits.stacking and kits.stacking.options.checked ~= "phase" and Stacking.overstacked(who) or {}) do
    found = joined(found, filter(Units.friends(hex, who), function(unit)
      return Arrivals.stands_at_gate(unit) and not unit.moved and Movement.can_leave(unit, function(next_hex)
        return Stacking.fits(unit, next_hex) and (not kits.zones_of_control or Zones.let_go(unit, next_hex))
      end)
    end))
  end
  return found
end

function Arrivals.exit_at(unit, hex)
  local open = filter(entries.exit, function(entry) return entry.hexes[hex] and entry.holds(unit, hex) end)
  return least(open, function(entry) return entry.cost end)
end

-- How much it can spend on the way to an exit.
function Arrivals.way_out(unit)
  return value("allowance", unit) - least(map(entries.exit, function(entry) return entry.cost end))
end

function Arrivals.cost_of_exit(unit, path)
  local hex, breaking_off = path[#path] or unit.at, kits.zones_of_control and kits.zones_of_control.options.leave_cost
  return (#path > 0 and path.cost or 0) + (Arrivals.exit_at(unit, hex) or entries.exit[1]).cost +
    (breaking_off and Zones.binds(unit, hex) and breaking_off or 0)
end

function Arrivals.exit(unit, path)
  local box = (Arrivals.exit_at(unit, path[#path] or unit.at) or entries.exit[1]).box
  result("mp", Arrivals.cost_of_exit(unit, path))
  Units.move(unit, path, true)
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
    for _, unit in ipairs(units) do
      unit.withdrawal_unnamed = game.turn
      unit:remove()
    end
  end
end

-- Whether the rules have taken these off in this turn without asking, and no line has said so.
function Arrivals.have_left(units)
  return #units > 0 and #Units.distinct(units) == #units and
    all(units, function(unit) return unit.side == mover and unit.withdrawal_unnamed == game.turn end)
end

-- One that hangs on the weather waits for it.
function Arrivals.start_withdrawal(entry)
  local waits = any(entry.where, function(where) return #where.weather + #where.flag > 0 end)
  if waits then later("withdrawal-due", entry.place) else Arrivals.withdraw(entry) end
end

-- Another withdrawal of the same turn may have taken some of those that were meant.
function Arrivals.still_meant(question)
  return filter(question and question.from or {}, Units.is_on_map)
end

-- What is wrong with withdrawing these units, or nil.
function Arrivals.misfit(units, question)
  local meant = Arrivals.still_meant(question)
  local number = math.min(question.number, #meant)
  if #units == number and #Units.without(units, meant) == 0 then return nil end
  if number == 0 then return "No unit is left to be withdrawn." end
  return mover .. " must withdraw " .. (number < #meant and "exactly " .. number .. " of " or "") .. tostring(meant) .. "."
end

-- Why the unit may not `enter`, `rebuild` or `deploy` in a hex that is one of its own, as the end of a sentence.
function Arrivals.obstacle(unit, deed, hex)
  if Units.holds_enemy(hex, unit.side) then return ", which holds an enemy." end
  if deed ~= "deploy" and Arrivals.is_blocked(unit, hex) then
    return options.zones and ", which an enemy bond closes." or ", which is in an enemy zone of control."
  end
  if not Movement.cost_of_hex(unit, hex) then return ", where the terrain is prohibited." end
  if not (deed == "enter" and options.crowded) and not Arrivals.can_stand(unit, hex) then return ", which is full." end
  if Arrivals.is_banned(unit, deed, hex) then return ", since a ban on arrivals holds there." end
  if is_kept_out(unit, deed, hex) then return ", since a ban on moving holds there." end
  if deed ~= "enter" then return " now." end
  return ", since it cannot pay " .. (options.column and hex.entries > 0 and "to follow the units ahead of it." or "for the hex.")
end

function Arrivals.complaint(unit, deed, hex)
  if not unit.at.is_box and not (deed == "deploy" and unit.set_up_from) then return unit .. " is on the map already." end
  if unit.moved then return unit .. " has moved already." end
  local MOST_NAMED, is_entering = 8, deed == "enter"
  local open = (is_entering and Arrivals.gates or Arrivals.grounds)(unit)
  local is_own = any(own_entries(unit, is_entering and "area" or "deployment"), function(it) return it.covers[hex] end)
  local is_closed = is_entering and any(entries.area, function(it) return it.holding_box == unit.at and it.covers[hex] end)
  local outside = is_closed and ", since the conditions of that area do not hold for it now." or ", which is outside its area."
  return unit .. (is_entering and " may not enter at " or " may not be set up in ") .. hex ..
    (is_own and Arrivals.obstacle(unit, deed, hex) or outside) ..
    (#open > 0 and #open <= MOST_NAMED and " That leaves " .. tostring(open) .. "." or "")
end

Arrivals.own_entries = own_entries
