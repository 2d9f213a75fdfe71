-- Line of sight, and finding the enemy.

function visibility()
  return figure(game.night and "night-sight" or "day-sight")
end

local function height(hex)
  return hex.elevation + (hex.terrain == "woods" and figure("woods-height") or 0)
end

function has_line_of_sight(from, to)
  local distance = from:distance(to)
  if distance <= 1 then return true end
  if distance > visibility() then return false end
  local eye_level = math.max(from.elevation, to.elevation)
  return wargame.can_see(from, to, function(hex) return height(hex) > eye_level end)
end

-- Troops in woods, or out of sight, are found only by coming close.
function finds(unit, enemy)
  return enemy.at.terrain ~= "woods" and has_line_of_sight(unit.at, enemy.at)
    or unit.at:distance(enemy.at) <= value("detection-range", unit)
end

function is_found(unit)
  return any(units_of(enemy_of(unit.side)), function(enemy) return finds(enemy, unit) end)
end

function fixed_units()
  return filter(pieces { kind = "unit" }, function(unit) return unit.fixed end)
end
