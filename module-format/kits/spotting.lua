-- Which units the enemy has found. This runs after each move, so a look works each figure out only once.

Spotting = {}

local options, entries = kits.spotting.options, kits.spotting.entries

Conditions.attach_all(joined(entries.cover, entries.scout), { unit = true })
if options.fixed and not kits.movement then wargame.fault(options, "No unit moves by the kit Movement.", "Add that kit.") end

local function new_look()
  return { visibility = value("visibility"), detection = {} }
end

-- How far off a line of sight shows the unit.
local function seen_within(look, unit)
  local cover = Conditions.first(entries.cover, unit)
  return cover and math.min(cover.within, look.visibility) or look.visibility
end

local function detects(look, unit, distance)
  local hexes = look.detection[unit] or value("detection-range", unit)
  look.detection[unit] = hexes
  return distance <= hexes
end

local function finds(look, unit, enemy)
  local from, to = unit.at, enemy.at
  local distance = from:distance(to)
  return detects(look, unit, distance) or
    (distance <= look.visibility and distance <= seen_within(look, enemy) and Sight.is_clear(from, to, distance))
end

local function is_found(look, unit, enemies)
  local hex, within = unit.at, seen_within(look, unit)
  for i = 1, #enemies do
    local from = enemies[i].at
    local distance = from:distance(hex)
    if distance <= within and Sight.is_clear(from, hex, distance) then return true end
  end
  for i = 1, #enemies do
    if detects(look, enemies[i], enemies[i].at:distance(hex)) then return true end
  end
  return false
end

function Spotting.is_fixed(unit)
  return unit.fixed and (unit.release_turn == 0 or game.turn < unit.release_turn)
end

function Spotting.why_fixed(unit)
  return unit .. " is Fixed" .. (unit.release_turn > 0 and " until turn " .. unit.release_turn or "") .. "."
end

local function look_out(look, unit, enemies)
  local is_free = not Spotting.is_fixed(unit)
  for i = 1, #enemies do is_free = is_free or finds(look, unit, enemies[i]) end
  if is_free then unit.fixed = false else emit("lookout", unit, enemies) end
end

function Spotting.look_round()
  local look = new_look()
  for _, who in ipairs(sides()) do
    local enemies = Sight.enemies_of(who)
    for _, unit in ipairs(Units.of(who)) do
      local is_spotted = (options.lasts == "game" and unit.spotted) or is_found(look, unit, enemies)
      if unit.spotted ~= is_spotted then unit.spotted = is_spotted end
      if options.fixed and unit.fixed then look_out(look, unit, enemies) end
    end
  end
end

-- For a unit that has just moved: who finds it, and whom it finds.
function Spotting.look_from(unit)
  local enemies, look, has_fixed = Sight.enemies_of(unit.side), new_look(), options.fixed
  if not unit.spotted and is_found(look, unit, enemies) then unit.spotted = true end
  if has_fixed and unit.fixed then look_out(look, unit, enemies) end
  for i = 1, #enemies do
    local enemy = enemies[i]
    if not enemy.spotted and finds(look, unit, enemy) then enemy.spotted = true end
    if has_fixed and enemy.fixed then look_out(look, enemy, { unit }) end
  end
end
