-- Turns each <where> of a kit's entry into a function.

Conditions = {}

local COMPARISONS = {
  ["<"] = function(a, b) return a < b end, ["<="] = function(a, b) return a <= b end,
  [">"] = function(a, b) return a > b end, [">="] = function(a, b) return a >= b end,
}

local function property_test(test)
  local name, compare, limit = test.property, COMPARISONS[test.sign], tonumber(test.values[1] or "")
  local values = Units.set_of(joined(test.values, map(test.values, tonumber)))
  local is_bare = test.sign == ""
  local asks_of_supply = kits.supply and name == "unsupplied"
  return function(unit, hex)
    if not unit:has(name) then return false end
    local own = unit[name]
    -- Of a unit that is to return, what matters is the hex that it returns in, and not the one that it was lost in.
    if asks_of_supply and hex and unit.eliminated then own = Supply.is_lacking(unit, hex) end
    if type(own) == "number" then own = Units.factor(unit, name) end
    if is_bare then return own and own ~= 0 or false end
    if compare then return compare(own, limit) end
    return values[own] == true
  end
end

-- One function that asks all of these.
local function all_of(tests)
  local first, rest = tests[1], #tests > 1 and all_of({ table.unpack(tests, 2) })
  if not first then return function() return true end end
  if not rest then return first end
  return function(unit, hex, from, fight) return first(unit, hex, from, fight) and rest(unit, hex, from, fight) end
end

-- A function of a unit, for an answer of the type `tests`.
function Conditions.properties(tests)
  return all_of(map(tests, property_test))
end

local function opponents_of(unit, fight)
  return contains(fight.attackers, unit) and fight.defenders or fight.attackers
end

local function is_ranged(unit, fight)
  return not any(opponents_of(unit, fight), function(other) return unit.at == other.at or unit.at:is_next_to(other.at) end)
end

local function is_concentric(fight)
  return any(Units.hexes_of(fight.defenders), function(hex)
    local beside = filter(Units.hexes_of(fight.attackers), function(other) return other.column and other:is_next_to(hex) end)
    local directions = Units.set_of(map(hex.column and beside or {}, function(other) return hex:direction_to(other) end))
    local function comes_from(direction, steps) return directions[wargame.turned(direction, steps)] end
    return any(range(1, 6), function(one)
      return directions[one] and (comes_from(one, 3) or (comes_from(one, 2) and comes_from(one, 4)))
    end)
  end)
end

-- Each test gets the unit, the hex that it is in or enters, the hex that it leaves if it is moving, and the combat.
local function unit_tests(where)
  local tests = map(where.has, property_test)
  local function ask(is_asked, test) tests[#tests + 1] = is_asked and test or nil end
  local owners, kinds, counters = Units.set_of(map(where.side, side)), Units.set_of(where.kind), Units.set_of(where.counter)
  local hexes, is_friend = Units.set_of(Units.hexes_in(where["in"])), Conditions.properties(where.near)
  ask(#where.side > 0, function(unit) return owners[unit.side or false] end)
  ask(#where.kind > 0, function(unit) return kinds[unit.kind] end)
  ask(#where.counter > 0, function(unit) return counters[unit.id] end)
  ask(#where["in"] > 0, function(_, hex) return hexes[hex or false] end)
  ask(#where.across > 0, function(unit, hex, from, fight)
    if from then return Units.crosses(from, hex, where.across) end
    return any(opponents_of(unit, fight), function(other) return Units.crosses(hex, other.at, where.across) end)
  end)
  ask(where.in_zone, function(unit, hex)
    return hex and (kits.zones_of_control and Zones.covers or Units.is_next_to_enemy)(hex, unit.side or mover)
  end)
  ask(where.ranged, function(unit, _, _, fight) return is_ranged(unit, fight) end)
  ask(#where.near > 0, function(unit, hex)
    local function has_friend(near) return #wargame.friends(near, unit.side, is_friend) > 0 end
    return is_friend(unit) or (hex and unit.side and any(hex:within(where.within), has_friend))
  end)
  return tests
end

local function test_of_fighters(where, test)
  local role = where.who:contains("attacker") and "attackers" or "defenders"
  local is_every, minds_hexsides = where.who == role, #where.across > 0
  return function(_, _, _, fight)
    local units = filter(fight[role], function(unit) return unit.at and not (minds_hexsides and is_ranged(unit, fight)) end)
    return #units > 0 and (is_every and all or any)(units, function(unit) return test(unit, unit.at, nil, fight) end)
  end
end

local function tally_of(where)
  local who, hexes = side(where.of), Units.hexes_in(where.among)
  if where.tally == "places" then
    Units.watch(hexes)
    return function() return count(hexes, function(hex) return Units.holder(hex) == who end) end
  elseif where.tally == "units" then
    local counted = #hexes > 0 and Units.set_of(hexes)
    return function() return count(Units.of(who), function(unit) return not counted or counted[unit.at] end) end
  elseif where.tally == "lead" then
    return function() return Victory.lead(who) end
  end
  local name = table.concat(Printed.without(Printed.tokens(where.tally), { "-" }), "_")
  return function() return who[name] end
end

local KEPT_BY = { points = "victory", lead = "victory", ["units-exited"] = "arrivals", ["strength-exited"] = "arrivals" }

local function is_sound_tally(where)
  local has_bound, keeper = where.at_least or where.at_most, KEPT_BY[where.tally or ""]
  if not (where.tally and where.of and has_bound) then
    wargame.fault(where, "This tally is not whole.", "Say what is tallied, of which side, and at least or at most how much.")
  elseif where.tally == "places" and #where.among == 0 then
    wargame.fault(where, "This tally does not say which places count.", 'Answer "Counting only".')
  elseif keeper and not kits[keeper] then
    wargame.fault(where, "Nothing keeps this tally.", "Add the kit " .. keeper .. ".")
  else
    return true
  end
end

local function game_tests(where)
  local tests = {}
  local function ask(is_asked, test) tests[#tests + 1] = is_asked and test or nil end
  local phases, weathers = Units.set_of(where.phase), Units.set_of(map(where.weather, Printed.id))
  ask(#where.turn > 0, function()
    local turn = game.turn
    return any(where.turn, function(turns) return turns.first <= turn and turn <= turns.last end)
  end)
  ask(#where.scenario > 0, function() return contains(where.scenario, game.scenario) end)
  ask(#where.phase > 0, function() return phases[game.phase] end)
  ask(#where.flag > 0, function() return any(where.flag, function(flag) return game[flag] end) end)
  ask(#where.weather > 0, function() return weathers[game.weather] end)
  ask(where.concentric, function(_, _, _, fight) return is_concentric(fight) end)
  if (where.tally or where.of or where.at_least or where.at_most) and is_sound_tally(where) then
    local tally, low, high = tally_of(where), where.at_least or -math.huge, where.at_most or math.huge
    ask(true, function()
      local figure = tally()
      return low <= figure and figure <= high
    end)
  end
  return tests
end

local function check_weather(where)
  local known = kits.turn_conditions and TurnConditions.possible_weather or {}
  for _, weather in ipairs(where.weather) do
    if not contains(known, Printed.id(weather)) then
      wargame.fault(where, 'The weather is never "' .. weather .. '".',
        #known > 0 and "It can be " .. tostring(known) .. "." or "Give the turn conditions a weather chart or a season.")
    end
  end
end

local function check_scope(where, asks_of_unit, scope)
  if not scope.combat and (where.who ~= "unit" or where.ranged or where.concentric) then
    wargame.fault(where, "This condition asks about a combat, and here there is none.", 'Set "Who" to the unit.')
  elseif asks_of_unit and where.who == "unit" and not scope.unit then
    wargame.fault(where, "This condition asks about the unit, and here there is no one unit.",
      scope.combat and 'Set "Who" to attackers or defenders.' or "Ask about the turn, a flag, the weather or a tally.")
  elseif #where.across > 0 and not scope.combat and not scope.step then
    wargame.fault(where, "No hexside is crossed here.", 'Leave "Is across" empty.')
  end
end

local function compile(where, scope)
  local of_unit, tests = unit_tests(where), game_tests(where)
  check_scope(where, #of_unit > 0, scope)
  check_weather(where)
  if #of_unit > 0 then tests[#tests + 1] = where.who == "unit" and all_of(of_unit) or test_of_fighters(where, all_of(of_unit)) end
  if #tests == 0 then wargame.warn(where, "This condition asks nothing.", "Fill it in, or remove it.") end
  local test = all_of(tests)
  return where["not"] and function(...) return not test(...) end or test
end

-- Gives the entry `holds(unit, hex, from, fight)`. The scope says whether it is asked of a `unit`, a `step` or a `combat`.
-- The hex is where the unit is, unless it is given, and the fight is the one under way.
function Conditions.attach(entry, scope)
  local test = all_of(map(entry.where, function(where) return compile(where, scope) end))
  function entry.holds(unit, hex, from, fight)
    return test(unit, hex or unit and unit.at, from, fight or game) and true or false
  end
end

function Conditions.attach_all(entries, scope)
  for _, entry in ipairs(entries) do Conditions.attach(entry, scope) end
  return entries
end

-- The first entry that holds, or nil.
function Conditions.first(entries, ...)
  for i = 1, #entries do
    if entries[i].holds(...) then return entries[i] end
  end
end
