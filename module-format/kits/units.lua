-- What all kits ask of a unit: its factors, its steps, and the places that it takes.

Units = {}

local options, entries = kits.units.options, kits.units.entries

function Units.set_of(list)
  local set = {}
  for i = 1, #list do set[list[i]] = true end
  return set
end

-- Every combat calls these many times, so they are plain loops.
function Units.without(list, dropped)
  local kept, count = {}, #dropped
  for i = 1, #list do
    local member, place = list[i], 1
    while place <= count and dropped[place] ~= member do place = place + 1 end
    if place > count then kept[#kept + 1] = member end
  end
  return kept
end

function Units.distinct(list)
  if #list < 2 then return list end
  local kept, seen = {}, {}
  for i = 1, #list do
    local member = list[i]
    if not seen[member] then seen[member], kept[#kept + 1] = true, member end
  end
  return kept
end

-- The hexes of some terrains, regions and single hexes.
function Units.hexes_in(places)
  local terrains, regions, hexes = wargame.names("terrain"), wargame.names("region"), {}
  for _, id in ipairs(places) do
    local is_terrain, is_region = contains(terrains, id), contains(regions, id)
    hexes = joined(hexes, is_terrain and spaces { terrain = id } or {}, is_region and spaces { region = id } or {},
      (is_terrain or is_region) and {} or { space(id) })
  end
  return Units.distinct(hexes)
end

local function hex_of(unit)
  return unit.at
end

function Units.hexes_of(units)
  return Units.distinct(map(units, hex_of))
end

function Units.crosses(from, to, features)
  for i = 1, #features do
    if from:has_edge(to, features[i]) then return true end
  end
  return false
end

-- Who is a unit

local kinds = #options.kinds > 0 and Units.set_of(options.kinds)

function Units.is_unit(counter)
  return counter.side ~= nil and (not kinds or kinds[counter.kind] == true)
end

-- The standard library is faster with no test.
local unit_test = kinds and Units.is_unit or nil

function Units.is_on_map(counter)
  return counter.at ~= nil and not counter.at.is_box
end

function Units.of(who)
  return filter(pieces { side = who }, function(counter) return not counter.at.is_box and (not kinds or kinds[counter.kind]) end)
end

function Units.friends(hex, who)
  return wargame.friends(hex, who, unit_test)
end

function Units.enemies(hex, who)
  return wargame.enemies(hex, who, unit_test)
end

function Units.enemies_beside(hex, who)
  local enemies = wargame.enemies_beside(hex, who)
  return kinds and filter(enemies, Units.is_unit) or enemies
end

function Units.holds_enemy(hex, who)
  return wargame.holds_enemy(hex, who, unit_test)
end

function Units.is_next_to_enemy(hex, who)
  return wargame.in_zone(hex, who, unit_test)
end

-- The sides whose phase it is. An automatic phase is everyone's, and one that is left out is nobody's.
function Units.phasing()
  if kits.turn_conditions and game.is_left_out then return {} end
  local acting = game.sides
  return #acting > 0 and acting or sides()
end

-- Factors and steps

local reductions = {}
for _, entry in ipairs(sorted(entries.reduced, function(each) return -each.after end)) do
  reductions[entry.factor] = joined(reductions[entry.factor] or {}, { entry })
end
if #entries.reduced > 0 and not options.steps then
  wargame.fault(entries.reduced[1], "No unit is ever reduced, since each has one step.", 'Answer "Steps".')
end

local function printed(unit, factor)
  return unit:has(factor) and unit[factor] or 0
end

-- As the counter shows it now, or with so many steps lost.
function Units.factor(unit, factor, steps_lost)
  local lost = steps_lost or unit.steps_lost
  if lost == 0 then return printed(unit, factor) end
  if factor == options.steps then return printed(unit, factor) - lost end
  local entry = find(reductions[factor] or {}, function(each) return lost >= each.after end)
  return printed(unit, entry and entry.becomes or factor)
end

function Units.whole_steps(unit)
  return options.steps and math.max(1, printed(unit, options.steps)) or 1
end

function Units.steps(unit)
  return math.max(1, Units.whole_steps(unit) - unit.steps_lost)
end

local worth = options.worth or (kits.combat and kits.combat.options.attack)

function Units.worth(unit)
  return worth and Units.factor(unit, worth) or 1
end

function Units.lose_steps(unit, steps)
  if not unit.at or not unit.side or steps < 1 then return end
  local owner, strength, is_last = unit.side, Units.worth(unit), steps >= Units.steps(unit)
  steps = math.min(steps, Units.steps(unit))
  if is_last then
    unit.eliminated = true
    owner.units_lost = owner.units_lost + 1
  else
    unit.steps_lost = unit.steps_lost + steps
    strength = strength - Units.worth(unit)
  end
  owner.steps_lost = owner.steps_lost + steps
  owner.strength_lost = owner.strength_lost + strength
  emit("loss", unit, steps, strength)
  if is_last then unit:remove() end
end

function Units.eliminate(unit)
  Units.lose_steps(unit, Units.steps(unit))
end

-- Places

-- Only the hexes that some rule asks about keep a holder.
local watched = {}

function Units.watch(hexes)
  for _, hex in ipairs(hexes) do watched[hex] = true end
  return hexes
end

-- While enemies share a hex, it does not change hands.
function Units.holder(hex)
  local unit = find(hex:pieces(), Units.is_unit)
  if unit and not Units.holds_enemy(hex, unit.side) then return unit.side end
  return options.control ~= "occupy" and hex.held_by or nil
end

for _, entry in ipairs(entries.holding) do entry.hexes = Units.hexes_in(entry.places) end

function Units.hand_out_places()
  for _, entry in ipairs(entries.holding) do
    for _, hex in ipairs(entry.hexes) do
      if watched[hex] and not hex.held_by then hex.held_by = side(entry.side) end
    end
  end
  for _, unit in ipairs(filter(pieces(), Units.is_unit)) do
    if watched[unit.at] then unit.at.held_by = Units.holder(unit.at) end
  end
end

local function take(unit, hex)
  if watched[hex] and hex.held_by ~= unit.side and Units.is_unit(unit) and not Units.holds_enemy(hex, unit.side) then
    hex.held_by = unit.side
    emit("captured", hex, unit.side)
  end
end

-- For units that shared a hex with the enemy, and now have it to themselves.
function Units.take_places()
  for _, unit in ipairs(next(watched) and pieces() or {}) do take(unit, unit.at) end
end

-- Every kit moves a unit with this, so that places change hands.
function Units.move(unit, path)
  local last = #path
  if last == 0 then return end
  unit:move_to(path[last])
  for step = options.control == "through" and 1 or last, last do take(unit, path[step]) end
end

-- Decisions

-- Where players may do things by hand, they may also say that they have settled a decision so.
function Units.decide(who, action, fixed)
  decide(who, kits.by_hand and { action, "settled" } or action, fixed)
end

function Units.opponent(who)
  return find(sides(), function(other) return other ~= who end) or who
end

function Units.roll(dice, faces)
  return sum(range(1, dice), function() return roll(faces) end)
end

local ROUNDINGS = { down = math.floor, up = math.ceil, nearest = function(figure) return math.floor(figure + 0.5) end }

function Units.round(figure, how)
  return ROUNDINGS[how] and ROUNDINGS[how](figure + (how == "up" and -1e-9 or 1e-9)) or figure
end
