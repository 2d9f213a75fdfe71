-- Words for the map. A "place" is a town, city, fort or fortress; a "fort" is either of the last two.

function is_fort(hex)
  return hex.terrain == "fort" or hex.terrain == "fortress"
end

function forts()
  return joined(spaces { terrain = "fort" }, spaces { terrain = "fortress" })
end

function places()
  return joined(spaces { terrain = "town" }, spaces { terrain = "city" }, forts())
end

function is_land(hex)
  return hex.terrain ~= nil and hex.terrain ~= "sea"
end

function is_ford(from, to)
  return from:has_edge(to, "river") and not from:has_edge(to, "bridge")
end

-- A box has no row in the chart, and only a faulty order names one.
function terrain_effect(hex, column)
  return chart("terrain"):lookup(hex.terrain or "clear", column)
end

function is_friendly_fort(hex, who)
  return is_fort(hex) and hex.owner == who
end

-- Held when the year began, and held now.
function is_home(hex, who)
  return hex.owner == who and hex.home == who
end

function home_places(who)
  return filter(places(), function(hex) return is_home(hex, who) end)
end

function is_besieged(hex)
  return #hex.besiegers > 0
end

-- The garrison counters in a hex, and the leaders inside its walls.
function garrison_at(hex, who)
  return filter(troops_at(hex, who), function(unit) return unit.inside or not is_leader(unit) end)
end

-- Adds SP to a place's "garrison" (the formal one) or "intrinsic" counter. The counter is made once and used again by
-- whoever holds the place, so that its id never changes.
function station(hex, who, sort, sp)
  local unit = hex[sort]
  if not unit then
    local intrinsic = sort == "intrinsic"
    local name = hex .. (intrinsic and " intrinsic garrison" or " garrison")
    unit = create("garrison", { id = sort .. "-" .. hex.id, name = name, side = who, at = hex, intrinsic = intrinsic })
    hex[sort] = unit
  elseif not unit.at then
    unit.side, unit.sp, unit.demoralized, unit.attacked = who, 0, false, false
    unit:move_to(hex)
  end
  unit.inside = is_fort(hex)
  unit.sp = unit.sp + sp
  return unit
end

function depots_serving(hex, who)
  return filter(hex:within(figure("supply-range")), function(depot)
    return depot.owner == who and value("depot-range", depot) >= depot:distance(hex)
  end)
end

-- Captures count against the start of the game, so a place that is won back scores for nobody.
function victory_points(who)
  local captured = filter(places(), function(hex) return hex.owner == who and hex.first_owner ~= who end)
  return who.battle_points + sum(captured, function(hex) return terrain_effect(hex, "points") end)
end

function holds_enemy_heartland(who)
  return all(spaces { region = "heartland" }, function(hex) return hex.first_owner == who or hex.owner == who end)
end
