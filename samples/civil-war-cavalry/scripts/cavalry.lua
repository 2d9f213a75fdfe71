-- Helpers for the Cavalry option.

function raise_cavalry(leader, points)
  local raised = math.max(0, math.min(points, cavalry_limit(leader) - leader.horse))
  if raised > 0 then leader.horse, leader.cadre, leader.formed = leader.horse + raised, false, true end
  result("cavalry", leader.horse)
  return raised
end

function is_near_remounts(leader)
  return any(leader.at:within(1), function(hex)
    return hex.owner == leader.side or token_at(hex, "depot", leader.side) ~= nil
      or total(hex:pieces { side = leader.side }, "sp") >= 2
  end)
end

-- The cavalry SP that it takes to screen a force; 0 where a token will do.
function needed_to_screen(force)
  if #force == 0 then return 0 end
  if not any(force, is_main_force) then return total(force, "horse") <= 2 and 0 or 1 end
  if total(force, "sp") == 1 and not any(force, is_leader) then return 0 end
  return ({ small = 1, medium = 2, large = 3 })[chart("size"):lookup(total(force, "sp"))]
end

function is_caught(force)
  return any(force, has_troops) and all(filter(force, has_troops), function(unit) return unit.caught ~= "no" end)
end

function may_cover(leader, force)
  return is_cavalry_force(leader) and any(force, is_main_force)
    and any(force, function(unit) return is_army(unit) or is_general(unit) and unit.stars >= 2 end)
end

function is_steady_cavalry(unit) return is_cavalry_force(unit) and is_steady(unit) end

function is_only_cadres(force) return is_purely_mounted(force) and not any(force, has_horse) end

function holds_a_place(token) return token.sort == "control" or token.sort == "stockade" end

-- Where a new token force may stand: with the force that it retreated with, or the nearest hexes 2 from every enemy force.
function cadre_hexes(leader)
  if contains(game.retreated, leader) then return { leader.at } end
  local enemies = filter(pieces { side = enemy_of(leader.side) }, is_in_the_field)
  for distance = 0, FIGURES["cadre-flight"] do
    local safe = filter(reach { from = leader.at, side = leader.side, blocks = has_troops, limit = distance }, function(hex)
      return all(enemies, function(enemy) return enemy.at:distance(hex) >= 2 end)
    end)
    if #safe > 0 then return safe end
  end
  return {}
end
