-- The standard library: logic that many games share. It sees just what a module's own scripts do.

local wargame = {}

local HEX_SIDES = 6

local function always()
  return true
end

function wargame.friends(hex, who, test)
  local units, friends = hex:pieces(), {}
  for i = 1, #units do
    if units[i].side == who and (not test or test(units[i])) then friends[#friends + 1] = units[i] end
  end
  return friends
end

local function is_enemy(unit, who)
  return unit.side ~= nil and unit.side ~= who
end

function wargame.enemies(hex, who, test)
  return filter(hex:pieces(), function(unit) return is_enemy(unit, who) and (not test or test(unit)) end)
end

-- The test gets `beside` as well, which spares in_zone a closure for each hex.
local function has_enemy(hex, who, test, beside)
  local units = hex:pieces()
  for i = 1, #units do
    if is_enemy(units[i], who) and (not test or test(units[i], beside)) then return true end
  end
  return false
end

function wargame.holds_enemy(hex, who, test)
  return has_enemy(hex, who, test)
end

function wargame.in_zone(hex, who, exerts)
  local neighbors = hex:neighbors()
  for i = 1, #neighbors do
    if has_enemy(neighbors[i], who, exerts, hex) then return true end
  end
  return false
end

function wargame.stacked(hex, who, size)
  local units = wargame.friends(hex, who)
  return size and sum(units, size) or #units
end

function wargame.step_cost(costs, column, from, to, features)
  local function lies_between(feature) return from:has_edge(to, feature) end
  local function cost_of(row) return costs:lookup(row, column) end
  local road = find(features and features.roads or {}, lies_between)
  if road then return cost_of(road) end
  return cost_of(to.terrain) + sum(filter(features and features.barriers or {}, lies_between), cost_of)
end

local function ratio_of(key)
  for at = 1, #key do
    if key:sub(at, at) == ":" then return tonumber(key:sub(1, at - 1)) / tonumber(key:sub(at + 1)) end
  end
  error("the column " .. key .. " is not odds")
end

function wargame.odds_column(results, attack, defence, shift)
  local keys = sorted(results:columns(), ratio_of)
  -- Multiplying out keeps a defence of 0 from dividing; the margin forgives rounding, as a look-up does.
  local reached = math.max(1, count(keys, function(key) return attack + 1e-9 >= ratio_of(key) * defence end))
  return keys[math.max(1, math.min(#keys, reached + (shift or 0)))]
end

function wargame.supply_path(search)
  return trace {
    from = search.from, to = search.source, cost = search.cost or nil, limit = search.limit,
    side = search.side, blocks = search.blocks or always,
  }
end

function wargame.turned(direction, steps)
  return (direction - 1 + steps) % HEX_SIDES + 1
end

function wargame.can_see(from, to, blocks)
  return not any(from:line_to(to), function(step) return all(step, blocks) end)
end

return wargame
