-- Supply lines. A threat is enemy cavalry that may roll to close its hex, or the river beside it.

local function close_river(closed, hex)
  closed[hex] = true
  for _, other in ipairs(hex:neighbors()) do
    if hex:has_edge(other, "river") then closed[other] = true end
  end
end

local function is_working_rail(hex, who) return hex.rail_owner == who and not hex.rail_cut end

local function is_home_source(hex, who) return hex.source and hex.owner == who and territory_of(hex) == who end

local function has_line(unit, threats)
  local who, start, range = unit.side, unit.at, figure("overland-supply")
  local depots = {}
  for _, token in ipairs(pieces { kind = "token", side = who }) do
    if token.sort == "depot" then depots[token.at] = true end
  end
  local function is_source(hex) return depots[hex] or is_home_source(hex, who) end
  if is_source(start) then return true end

  local land, river = {}, {}
  for _, enemy in ipairs(pieces { side = enemy_of(who) }) do
    if has_troops(enemy) and value("blocks-supply", enemy) then land[enemy.at] = true end
    local has_guns = is_warship(enemy) or enemy.sort == "fort" or enemy.sort == "fortress"
    if has_guns or has_infantry(enemy) then river[enemy.at] = true end
  end
  for _, hex in ipairs(who.closed_hexes) do land[hex] = true end
  for _, hex in ipairs(who.closed_banks) do close_river(river, hex) end
  for _, threat in ipairs(threats) do
    if threat.river then close_river(river, threat.unit.at) else land[threat.unit.at] = true end
  end

  local has_rivers = who.id == "usa"
  local function cost(from, to)
    if has_rivers and not river[to] and is_along_river(from, to) then return 0 end
    if land[to] then return false end
    if is_working_rail(to, who) and is_working_rail(from, who) and from:has_edge(to, "rail") then return 0 end
    return start:distance(to) <= range and 1
  end
  return trace { from = start, to = is_source, cost = cost, limit = range } ~= nil
end

local function threats_to(who)
  local threats = {}
  for _, enemy in ipairs(filter(pieces { side = enemy_of(who) }, is_cavalry_force)) do
    if value("threatens-hex", enemy) then table.insert(threats, { unit = enemy }) end
    if value("threatens-river", enemy) then table.insert(threats, { unit = enemy, river = true }) end
  end
  return threats
end

-- In supply, without anyone having a roll to make first.
function is_supplied(unit)
  return unit.fed or unit.traced_from == unit.at or is_home_source(unit.at, unit.side)
    or has_line(unit, threats_to(unit.side))
end

function is_contested(unit)
  return #threats_to(unit.side) > 0 and not is_supplied(unit) and has_line(unit, {})
end

-- Only cavalry that the line cannot go round rolls, so that the players know how many dice to throw.
local function unavoidable_threats(unit)
  local avoided, unavoidable = {}, {}
  for _, threat in ipairs(threats_to(unit.side)) do
    table.insert(has_line(unit, joined(avoided, { threat })) and avoided or unavoidable, threat)
  end
  return unavoidable
end

-- Each roll that closes the line sends it looking for another way. Nobody rolls twice in one trace.
function trace_supply(unit)
  local rolled = {}
  local function key(threat) return threat.unit.id .. (threat.river and " river" or "") end
  while has_line(unit, {}) do
    local threat = find(unavoidable_threats(unit), function(each) return not rolled[key(each)] end)
    if not threat then return true end
    rolled[key(threat)] = true
    emit(threat.river and "river-threatened" or "hex-threatened", threat.unit)
  end
  return false
end
