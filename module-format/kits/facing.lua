-- Which way a unit faces, and what lies to its front, flanks and rear.

Facing = {}

local options, entries = kits.facing.options, kits.facing.entries

local is_corner, is_flat = options.faces == "corner", options.top == "flat"
local POINTS = is_corner == is_flat and { "ne", "e", "se", "sw", "w", "nw" } or { "n", "ne", "se", "s", "sw", "nw" }

-- Angles are in hours, as on a clock whose 12 is the grid's first direction. Hexsides lie at the even hours.
local FIRST_HOUR = is_corner and (is_flat and 1 or -1) or 0
local HOURS = {}
for place, point in ipairs(POINTS) do HOURS[point] = FIRST_HOUR + 2 * (place - 1) end

local function hour_of(direction)
  return 2 * (direction - 1)
end

local function hours_between(one, other)
  return math.min((one - other) % 12, (other - one) % 12)
end

local narrowest = is_corner and 2 or 1
local front, rear = options.front or narrowest, options.rear or narrowest

if front % 2 ~= narrowest % 2 or (rear > 0 and rear % 2 ~= narrowest % 2) then
  wargame.fault(options, "The front or the rear would be lopsided.",
    is_corner and "Round a corner lie 2 or 4 hexes." or "Round a hexside lie 1, 3 or 5 hexes.")
elseif front + rear > 6 then
  wargame.fault(options, "The front and the rear overlap.", "Give them six hexes at most between them.")
end

Conditions.attach_all(joined(entries.all_round, entries.sidestep), { unit = true })

local function arc_at(hours)
  return hours < front and "front" or 6 - hours < rear and "rear" or "flank"
end

-- For each point, the directions that make up each of its parts.
local PARTS = {}
for _, point in ipairs(POINTS) do
  PARTS[point] = { front = {}, rear = {}, left = {}, right = {} }
  for direction = 1, 6 do
    local arc = arc_at(hours_between(HOURS[point], hour_of(direction)))
    local hand = (hour_of(direction) - HOURS[point]) % 12 < 6 and "right" or "left"
    table.insert(PARTS[point][arc == "flank" and hand or arc], direction)
  end
end

-- The hexes next to the unit on its "front", "rear", "left" or "right", as its counter lies. Any off the map are left out.
function Facing.hexes(unit, part)
  return map(PARTS[unit.facing][part], function(direction) return unit.at:neighbor(direction) end)
end

local function are_on_one_grid(hex, other)
  return hex and other and hex ~= other and hex.column and other.column and hex.map == other.map
end

-- Whether a hex lies to the unit's "front", "flank" or "rear". On the line between two of those, it is the former.
function Facing.arc(unit, hex, point)
  if not are_on_one_grid(unit.at, hex) or Conditions.first(entries.all_round, unit) then return "front" end
  local ways_out = unit.at:distance(hex) > 1 and unit.at:line_to(hex)[1] or { hex }
  local function hours_off(way) return hours_between(HOURS[point or unit.facing], hour_of(unit.at:direction_to(way))) end
  return arc_at(least(map(ways_out, hours_off)))
end

function Facing.fronts(unit, enemies)
  return all(enemies, function(enemy) return Facing.arc(unit, enemy.at) == "front" end)
end

-- The enemies that it must attack, if it would have none of them in its front once it faced the point.
function Facing.shunned(unit, point)
  local due = kits.combat and kits.combat.options.must ~= "voluntary" and CombatDuty.opponents(unit) or {}
  return any(due, function(enemy) return Facing.arc(unit, enemy.at, point) == "front" end) and {} or due
end

for _, entry in ipairs(entries.exposure) do
  if not (entry.attack or entry.shift or entry.die) then wargame.warn(entry, "This changes nothing.", "Give it a figure.") end
  function entry.fits(unit)
    return contains(game.attackers, unit) and
      all(game.defenders, function(enemy) return contains(entry.from, Facing.arc(enemy, unit.at)) end)
  end
end

-- Turning and moving

function Facing.cost(point, new_point)
  return (options.cost or 0) * (options.per == "hexside" and hours_between(HOURS[point], HOURS[new_point]) // 2 or 1)
end

local function minds_facing(unit)
  return Units.is_unit(unit) and not Conditions.first(entries.sidestep, unit) and not Conditions.first(entries.all_round, unit)
end

function Facing.goes_astray(unit, from, to)
  return are_on_one_grid(from, to) and minds_facing(unit) and not contains(PARTS[unit.facing].front, from:direction_to(to))
end

-- Of the two corners beside a hexside, the nearer.
local function point_towards(direction, point)
  if not is_corner then return POINTS[direction] end
  local beside = filter(POINTS, function(each) return hours_between(HOURS[each], hour_of(direction)) == 1 end)
  return least(beside, function(each) return hours_between(HOURS[each], HOURS[point]) end)
end

-- How a unit that faces the point would face after the step, and what that would cost.
local function turn_for(point, from, to)
  local new_point = are_on_one_grid(from, to) and point_towards(from:direction_to(to), point) or point
  return new_point, new_point ~= point and options.moving == "pays" and Facing.cost(point, new_point) or 0
end

function Facing.turning(unit, point, from, to)
  return minds_facing(unit) and { turn_for(point or unit.facing, from, to) }
end

-- How the unit would face at the end of the path, and what its turns would cost.
local function turns_along(unit, from, path)
  local point, cost = unit.facing, 0
  for step = 1, minds_facing(unit) and #path or 0 do
    local new_point, price = turn_for(point, from, path[step])
    from, point, cost = path[step], new_point, cost + price
  end
  return point, cost
end

-- In a strategic move, so many points are one of the allowance.
function Facing.follow(unit, from, path, multiple)
  local point, cost = turns_along(unit, from, path)
  if point ~= unit.facing then unit.facing = point end
  if cost > 0 then unit.spent = unit.spent + cost / (multiple or 1) end
end

-- A move that goes hex by hex has yet to start. It pays for all its turns now, and makes each with its step.
function Facing.move(unit, path, multiple)
  if not Movement.is_walked then return Facing.follow(unit, unit.came_from, path, multiple) end
  unit.spent = unit.spent + select(2, turns_along(unit, unit.at, path)) / (multiple or 1)
end

function Facing.step(unit, from, to)
  if not (Movement.is_walked and unit.leads_walk) then return Facing.follow(unit, from, { to }) end
  for _, walker in ipairs(game.walkers) do walker.facing = turns_along(walker, from, { to }) end
end

-- A path that is too dear with no turn in it is the kit Movement's to refuse.
function Facing.can_pay(unit, path, for_hexes, allowance, exits)
  local _, cost = turns_along(unit, unit.at, path)
  local is_least_move = kits.movement.options.minimum and #path == 1 and unit.spent == 0 and not exits
  return cost == 0 or is_least_move or allowance + 1e-9 >= for_hexes + cost
end

function Facing.complaint(unit, path, for_hexes, allowance)
  local _, cost = turns_along(unit, unit.at, path)
  return "The path costs " .. tostring(for_hexes) .. " and its turns " .. tostring(cost) .. ", and " .. unit .. " has " ..
    tostring(allowance) .. "."
end
