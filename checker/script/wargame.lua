-- The standard library: logic that many games share. It sees just what a module's own scripts do.

local native = ...

local wargame = {
  holds_enemy = native.holds_enemy, in_zone = native.in_zone, enemies_beside = native.enemies_beside, ground = native.ground,
  names = native.names, fault = native.fault, warn = native.warn, read_value = native.read_value,
  last_turn = native.last_turn, excuse_dice = native.excuse_dice, without = native.without, distinct = native.distinct,
  recall = native.recall, steps_to = native.steps_to, count_from_zero = native.count_from_zero,
  allow_claims = native.allow_claims, name_on_map = native.name_on_map, mentions = native.mentions,
  describe_units = native.units, describe_condition = native.condition, describe_places = native.places,
  describe_movement = native.movement, describe_zones = native.zones, describe_stacking = native.stacking,
  describe_supply = native.supply, describe_tally = native.tally,
}

local HEX_SIDES = 6

local function always()
  return true
end

function wargame.friends(hex, who, test)
  native.demand_side(who)
  local units, friends = hex:pieces(), {}
  for i = 1, #units do
    if units[i].side == who and (not test or test(units[i])) then friends[#friends + 1] = units[i] end
  end
  return friends
end

function wargame.enemies(hex, who, test)
  native.demand_side(who)
  return filter(hex:pieces(), function(unit) return unit.side ~= nil and unit.side ~= who and (not test or test(unit)) end)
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
  native.demand_side(search.side)
  return trace {
    from = search.from, to = search.source, cost = search.cost or nil, limit = search.limit,
    side = search.side, blocks = search.blocks or always,
  }
end

function wargame.turned(direction, steps)
  return (direction - 1 + steps) % HEX_SIDES + 1
end

function wargame.can_see(from, to, blocks)
  -- Along a hexside both hexes must block, and one that is off the map does not.
  return not any(from:line_to(to), function(step) return #step == (step.hexside and 2 or 1) and all(step, blocks) end)
end

return wargame
