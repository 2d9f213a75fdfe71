-- An attack in the course of a move. Moves are numbered, and a unit that is `under_way` has the number of its last.

Overruns = {}

-- The other kits ask this, and not `kits`, since a module's own kit may have the id.
Units.can_overrun = true

local options, entries = kits.overruns.options, kits.overruns.entries

Conditions.attach_all(entries.ban, { unit = true, combat = true, declaring = true })
for _, ban in ipairs(entries.ban) do
  ban.is_of_one = all(ban.where, function(where) return where.who == "unit" and not where.concentric end)
end
if options.result then Legend.add(options.result, options) end

local checks_each_move = kits.stacking and kits.stacking.options.checked == "move"

local by = kits.combat.options.by
local least_figure = options.least and (by == "odds" and Printed.odds or Printed.span)(options.least)
if options.least and not least_figure then
  wargame.fault(options, '"' .. options.least .. '" cannot be read.',
    by == "odds" and "Write odds such as 7-1." or "Write a figure such as +6.")
end
if not any(options.phases, function(phase) return contains(kits.movement.options.phases, phase) end) then
  wargame.fault(options, "No unit moves in these phases.", "Name movement phases.")
end
if kits.combat.options.from == "same" then
  wargame.fault(options, "An overrun is made from the next hex, and combat is not.", "Remove this kit.")
end

for _, read in ipairs(least_figure and CombatCharts.all or {}) do
  local lows = map(read.has_one_column and {} or read.columns, function(column) return column.low end)
  if lows[1] and least(lows) < least_figure and least_figure < most(lows) and not contains(lows, least_figure) then
    wargame.fault(options, options.least .. " lies between two columns of the chart " .. read.id .. ".", "Name one of them.")
  end
end

-- Whether it is in the course of its move, and so has not stopped where it is.
function Overruns.is_passing(unit)
  return (unit.under_way > 0 and unit.under_way == game.moves_made) or (game.is_overrun and contains(game.attackers, unit))
end

-- Those that might have moved on after an overrun are done, once others move.
function Overruns.count_move(units)
  game.moves_made = game.moves_made + 1
  if options.from == "around" or #Units.without(units, game.pressing_on) == 0 then return end
  for _, unit in ipairs(Units.without(game.pressing_on, units)) do unit.moved = true end
  game.pressing_on = {}
end

-- It keeps the allowance with which it set out, wherever it gets to.
local function charge(unit, cost)
  if not unit.set_out_from then unit.set_out_with, unit.set_out_from = value("allowance", unit) + unit.spent, unit.at end
  unit.spent = unit.spent + cost
end

function Overruns.note_entry(unit, is_stopped)
  Overruns.count_move { unit }
  unit.under_way = is_stopped and 0 or game.moves_made
end

-- Before the units move, since a step's cost hangs on where it starts.
function Overruns.note_move(units, path)
  local party = Units.party(units)
  Overruns.count_move(party)
  if checks_each_move then game.move_began_in = party[1].at end
  for _, unit in ipairs(party) do
    unit.under_way = (Movement.stop_along(unit, path) or not contains(options.phases, game.phase)) and 0 or game.moves_made
    charge(unit, Movement.path_cost(unit, path))
  end
  if kits.units.options.control ~= "through" then Units.take_places() end
end

local function may_go_on(unit)
  return not unit.moved or unit.under_way > 0
end

local function is_closed_to(unit, hex)
  return CombatTerrain.bars(unit.at, hex) or Movement.is_barred(unit, unit.at, hex)
end

-- By the zones of others than those in the hex.
local function is_locked(unit, hex)
  local zones = kits.zones_of_control and kits.zones_of_control.options
  if zones and zones.between == "other-unit" then return Zones.circled(unit, unit.at, hex) end
  return zones and (zones.leave == "never" or (zones.between == "never" and Zones.binds(unit, hex))) and
    Zones.binds(unit, unit.at) and not Zones.may_disengage(unit) and
    any(Units.enemies_beside(unit.at, unit.side), function(enemy) return enemy.at ~= hex and Zones.exerts(enemy, unit.at) end)
end

local function is_forbidden(unit, hex)
  return Movement.is_banned(unit, hex, unit.at) or value("allowance", unit) + unit.spent <= 0 or
    (kits.facing and kits.facing.options.moving == "forward" and Facing.goes_astray(unit, unit.at, hex)) or
    (kits.morale and kits.morale.options.shun and unit.routed)
end

function Overruns.whole(defenders)
  local first = defenders[1]
  return Units.distinct(joined(defenders, first.side and Units.friends(first.at, first.side) or {}))
end

local function is_one_stack(units)
  local starts = Units.distinct(map(units, function(unit) return unit.set_out_from or unit.at end))
  return #starts == 1 and #Units.hexes_of(units) == 1
end

-- Whether no other unit has moved since the first of these did.
local function moved_last(units)
  local numbers = Units.distinct(map(units, function(unit) return unit.under_way > 0 and unit.under_way or nil end))
  return #numbers == 0 or least(numbers) + #numbers - 1 == game.moves_made
end

local function hindrance_to(unit, hex)
  if not Units.is_unit(unit) then return unit .. " is not a unit." end
  if not unit.at:is_next_to(hex) then return unit .. " is not next to " .. hex .. "." end
  for _, member in ipairs(Units.party(unit)) do
    if not may_go_on(member) then return member .. " has ended its move." end
    if is_closed_to(member, hex) then return "The terrain keeps " .. member .. " out of " .. hex .. "." end
  end
  if options.not_from_zone and kits.zones_of_control and Zones.covers(unit.set_out_from or unit.at, unit.side) then
    return unit .. " set out from an enemy zone of control."
  end
  if options.after ~= "stay" and is_locked(unit, hex) then
    return "The zone of another enemy keeps " .. unit .. " from moving to " .. hex .. "."
  end
  if is_forbidden(unit, hex) then return unit .. " may not move to " .. hex .. "." end
end

-- Why these cannot overrun those, or nil.
function Overruns.hindrance(attackers, defenders)
  if #Units.hexes_of(defenders) > 1 then return tostring(defenders) .. " are not in one hex." end
  if not all(defenders, Units.is_unit) then return "Only units are overrun." end
  local spent = options.once and find(Overruns.whole(defenders), function(unit) return unit.was_overrun end)
  if spent then return spent .. " has been overrun already." end
  local whole = Overruns.whole(defenders)
  local reason = map(attackers, function(unit)
    return hindrance_to(unit, defenders[1].at) or value("why-no-overrun", unit, attackers, whole) or nil
  end)[1]
  if reason or options.from == "around" then return reason end
  if not is_one_stack(attackers) then return tostring(attackers) .. " have not come from one hex as one stack." end
  if not moved_last(attackers) then return "Others have moved since " .. tostring(attackers) .. " did." end
end

-- These two narrow the search for options.
function Overruns.attackers_of(defenders, who)
  local target = defenders[1]
  return filter(target and target.side and Units.enemies_beside(target.at, target.side) or {}, function(unit)
    return unit.side == who and not hindrance_to(unit, target.at)
  end)
end

function Overruns.targets(who)
  local found = {}
  for _, unit in ipairs(filter(Units.next_to_enemies(who), may_go_on)) do
    found = joined(found, Units.enemies_beside(unit.at, who))
  end
  return Units.distinct(found)
end

function Overruns.cost(unit, hex)
  return options.cost + (options.pays_terrain and value("step-cost", unit, unit.at, hex) or 0)
end

-- A move that is logged as far as a full hex has not ended there if an overrun follows.

function Overruns.may_pass(hex, who)
  return options.after ~= "stay" and contains(options.phases, game.phase) and #Units.enemies_beside(hex, who) > 0
end

function Overruns.note_passing(units, path)
  local hex = path[#path]
  if not hex or Stacking.fits(units, hex) or not Overruns.may_pass(hex, mover) then return end
  for _, unit in ipairs(units) do unit.way_to_full_hex = joined({ game.move_began_in }, path) end
  game.passing_through = Units.distinct(joined(game.passing_through, units))
end

-- Opportunity fire may have stopped some on the way.
function Overruns.passers()
  return filter(game.passing_through, function(unit) return unit.at == unit.way_to_full_hex[#unit.way_to_full_hex] end)
end

function Overruns.why_not_stay()
  local passers = Overruns.passers()
  return tostring(passers) .. " may only pass through " .. tostring(Units.hexes_of(passers)) .. ", where there is no room, " ..
    "and must overrun from there."
end

local function is_room_without(passers, attackers)
  local staying = Units.without(passers, attackers)
  return all(staying, function(unit) return Stacking.fits(unit, unit.at, Units.party(Units.without(passers, staying))) end)
end

-- Others may yet join them, so this asks nothing that hangs on who else attacks, such as the odds.
function Overruns.can_pass_on(hex)
  local passers = filter(Overruns.passers(), function(unit) return unit.at == hex end)
  return not passers[1] or any(Units.enemies_beside(hex, mover), function(enemy)
    return is_room_without(passers, filter(passers, function(unit)
      return not hindrance_to(unit, enemy.at) and value("allowance", unit) >= Overruns.cost(unit, enemy.at) and
        not value("never-overruns", unit, Overruns.whole { enemy })
    end))
  end)
end

-- Where units gather from all around, those that are not next to this hex may be meant for another overrun.
function Overruns.clears_way(attackers, hex)
  local due = filter(Overruns.passers(), function(unit) return options.from == "stack" or unit.at:is_next_to(hex) end)
  return is_room_without(due, attackers)
end

local function turn_back(unit)
  local way = unit.way_to_full_hex
  local step = #way
  while step > 1 and not Stacking.fits(unit, way[step]) do step = step - 1 end
  if step < #way then Units.move(unit, { way[step] }) end
end

local function end_passing()
  local passers = Overruns.passers()
  for _, unit in ipairs(passers) do
    if contains(game.attackers, unit) then turn_back(unit) end
  end
  local others = Units.without(passers, game.attackers)
  game.passing_through = filter(others, function(unit) return not Stacking.fits(unit, unit.at) end)
end

function Overruns.begin(attackers, defenders)
  local hex = defenders[1].at
  defenders = Overruns.whole(defenders)
  game.is_overrun = true
  Overruns.count_move(Units.party(attackers))
  for _, unit in ipairs(Units.party(attackers)) do
    charge(unit, unit.at:is_next_to(hex) and Overruns.cost(unit, hex) or options.cost)
    unit.moved, unit.under_way, unit.overran = true, 0, true
  end
  for _, unit in ipairs(defenders) do unit.was_overrun = true end
  Combat.fight(attackers, defenders)
  later("overrun-ends", hex)
end

Overruns.least = options.least or "the first column"

function Overruns.is_strong_enough()
  if least_figure then return CombatCharts.reaches(CombatCharts.in_use(), least_figure) end
  return kits.combat.options.too_low ~= "never" or Combat.place_for() >= 1
end

function Overruns.fixed_result()
  return game.is_overrun and options.result
end

-- It may have to stop for the terrain or an enemy zone, and may overrun again from the latter.
local function press_on(unit, hex, is_held)
  local is_bogged = options.after == "enter" or Movement.stops(unit, unit.at, hex)
  for _, member in ipairs(Units.party(unit)) do
    member.moved, member.under_way = is_bogged or is_held, is_bogged and 0 or game.moves_made
  end
  game.pressing_on = joined(game.pressing_on, Units.party(unit))
  Units.move(unit, { hex })
end

function Overruns.finish(hex)
  game.is_overrun = false
  local able = filter(game.attackers, function(unit)
    return options.after ~= "stay" and unit.at and unit.at == unit.fought_in and not Units.holds_enemy(hex, unit.side)
  end)
  -- Before any enters, since it would negate a zone for the next.
  local zones_stop = kits.zones_of_control and kits.zones_of_control.options.enter == "stop"
  local held = filter(zones_stop and able or {}, function(unit) return Zones.binds(unit, hex) end)
  for _, unit in ipairs(Units.have_leaders and Leaders.without_followers(able) or able) do
    if not kits.stacking or Stacking.fits(unit, hex) then press_on(unit, hex, contains(held, unit)) end
  end
  if game.passing_through[1] then end_passing() end
  later("reckoning")
end
