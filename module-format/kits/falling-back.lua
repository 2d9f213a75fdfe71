-- Where a side goes when it gives up the battlefield.

FallingBack = {}

local options, barred = kits.falling_back.options, kits.falling_back.entries.barred

Conditions.attach_all(barred, { unit = true, step = true })
Forces.demand_kit(options, options.ground, "Owning spaces", kits.garrisons, "Garrisons")
if (options.logged == "unit" or options.logged == "member") and kits.garrisons then
  wargame.fault(options, "A garrison that retreats alone has no unit to name.", "Log a retreat with the space only.")
end

local action = options.action or options.logged == "fall-back" and "fall-back" or "retreat"

local function is_barred(force, to)
  local field = game.battlefield
  return any(barred, function(entry)
    if not entry.asks_of_unit then return entry.holds() end
    -- A garrison has no counter to ask about, so it goes only where its attackers could.
    local units = #force > 0 and force or Units.friends(field, game.attacker)
    return any(units, function(unit) return Units.is_unit(unit) and entry.holds(unit, to, field) end)
  end)
end

function FallingBack.is_clear(who, force, to)
  local field = game.battlefield
  if to == game.came_from and who ~= game.attacker and not options.past then return false end
  if not field:is_next_to(to) or Forces.is_defended(to, who) then return false end
  local is_hostile = options.ground and to.owner == Forces.enemy_of[who]
  if is_hostile and (options.ground == "all" or Forces.strength(field, who, force) == 0) then return false end
  return not (barred[1] and is_barred(force, to))
end

local function is_refuge(who, force, to)
  return value("may-retreat", who, force, to) and value("is-open", who, game.battlefield, to)
end

local function must_go_back(who, force)
  return who == game.attacker and options.attacker ~= "any" and game.came_from and is_refuge(who, force, game.came_from)
end

function FallingBack.refuges(who, force)
  if must_go_back(who, force) then return { game.came_from } end
  return filter(value("retreat-spaces", who, force), function(to) return is_refuge(who, force, to) end)
end

function FallingBack.has_refuge(who, force)
  return any(value("retreat-spaces", who, force), function(to) return is_refuge(who, force, to) end)
end

-- What is wrong with this retreat, or nil.
function FallingBack.hindrance(who, force, to)
  if to ~= game.came_from and must_go_back(who, force) then return who .. " must go back to " .. game.came_from .. "." end
  if value("may-retreat", who, force, to) then return nil end
  local ways = FallingBack.refuges(who, force)
  local advice = ways[1] and " It may go to " .. table.concat(map(ways, tostring), " or ") .. "." or ""
  return who .. " cannot retreat from " .. game.battlefield .. " to " .. to .. "." .. advice
end

local function on_the_field(units)
  local field = game.battlefield
  return filter(units, function(unit) return unit.at == field end)
end

-- The garrison goes too.
function FallingBack.retreat(who, force, to)
  local garrison = kits.garrisons and Garrisons.take(game.battlefield, who, math.huge) or 0
  force = on_the_field(force)
  game.retreated = force
  Forces.relocate(kits.armies and Armies.with_followers(force) or force, to)
  if garrison > 0 then Garrisons.add(to, who, garrison) end
  emit("fell-back", who, force, to)
  emit("space-entered", to)
end

local function surrender(who, force)
  if options.trapped == "points" then
    emit("points-lost", who, force, Forces.strength(game.battlefield, who, force))
    return emit("surrendered", who, force)
  end
  emit("surrendered", who, force)
  if kits.garrisons then Garrisons.take(game.battlefield, who, math.huge) end
  for _, unit in ipairs(force) do Units.eliminate(unit, "it had nowhere to retreat to") end
end

function FallingBack.drive_off(who, units)
  local force = on_the_field(units)
  if #force == 0 and Forces.garrison(game.battlefield, who) == 0 then return end
  local way_back = who == game.attacker and options.attacker == "back" and game.came_from
  if way_back and not (Forces.is_defended(way_back, who) or (barred[1] and is_barred(force, way_back))) then
    FallingBack.retreat(who, force, way_back)
  elseif not way_back and FallingBack.has_refuge(who, force) then
    decide(who, action, { field = game.battlefield, force = force })
  else
    surrender(who, force)
  end
end
