-- Turns each <where> of a kit's entry into a function.

Conditions = {}

-- One function that asks all of these.
local function all_of(tests)
  local first, rest = tests[1], #tests > 1 and all_of({ table.unpack(tests, 2) })
  if not rest then return first end
  return function(unit, hex, from, fight) return first(unit, hex, from, fight) and rest(unit, hex, from, fight) end
end

-- A function of a unit, for an answer of the type `tests`.
function Conditions.properties(tests)
  return wargame.describe_condition { has = tests, factor = Units.factor }
end

local function opponents_of(unit, fight)
  return contains(fight.attackers, unit) and fight.defenders or fight.attackers
end

local function is_ranged(unit, fight)
  if kits.combat and contains(fight.attackers, unit) and Reach.is_firing(unit, fight.defenders) then return true end
  return not any(opponents_of(unit, fight), function(other)
    if kits.combat then return Reach.touches(unit, other) end
    return unit.at == other.at or unit.at:is_next_to(other.at)
  end)
end

local function range_in(unit, fight)
  return least(map(opponents_of(unit, fight), function(other) return unit.at:distance(other.at) end)) or 0
end

local function is_concentric(_, _, _, fight)
  return any(Units.hexes_of(fight.defenders), function(hex)
    local beside = filter(Units.hexes_of(fight.attackers), function(other) return other.column and other:is_next_to(hex) end)
    local directions = Units.set_of(map(hex.column and beside or {}, function(other) return hex:direction_to(other) end))
    local function comes_from(direction, steps) return directions[wargame.turned(direction, steps)] end
    return any(range(1, 6), function(one)
      return directions[one] and (comes_from(one, 3) or (comes_from(one, 2) and comes_from(one, 4)))
    end)
  end)
end

local function is_of_supply(test)
  return kits.supply ~= nil and test.property == "unsupplied"
end

-- Whether supply must be traced for the question, since what was last traced is of another place or time.
local function traces(scope)
  return scope.returning or (scope.declaring and kits.supply and kits.supply.options.at_combat)
end

-- The engine answers the usual questions itself, so that a search needs no Lua. These are those about the unit.
local function usual_of_unit(where, scope)
  local has = filter(where.has, function(test) return not (traces(scope) and is_of_supply(test)) end)
  return {
    has = has, factor = Units.factor, side = where.side, kind = where.kind, counter = #where.counter > 0 and where.counter,
    hexes = #where["in"] > 0 and Units.hexes_in(where["in"]), across = not scope.combat and where.across,
    near = where.near, same = where.same, within = where.within, number = where.number or (#where.near == 0 and 2 or 1),
  }
end

local function add_usual_of_game(usual, where, tally)
  usual.tally, usual.at_least, usual.at_most = tally, where.at_least, where.at_most
  usual.turn, usual.scenario, usual.phase, usual.flag = where.turn, where.scenario, where.phase, where.flag
  usual.weather = map(where.weather, Printed.id)
  return usual
end

-- Each test gets the unit, the hex that it is in or enters, the hex that it leaves if it is moving, and the combat.
local function rarer_of_unit(where, scope)
  local tests = {}
  local function ask(is_asked, test) tests[#tests + 1] = is_asked and test or nil end
  -- Of a unit that is to return, what matters is the hex that it returns in, and not the one that it was lost in.
  ask(traces(scope) and any(where.has, is_of_supply), function(unit, hex)
    local is_traced = unit.eliminated or (hex and not hex.is_box and (scope.declaring or Replacements.is_spare(unit)))
    if hex and is_traced then return Supply.is_lacking(unit, hex) end
    return unit.unsupplied
  end)
  ask(scope.combat and #where.across > 0, function(unit, hex, _, fight)
    return any(opponents_of(unit, fight), function(other) return Units.crosses(hex, other.at, where.across) end)
  end)
  local contested = #where.enemy_held > 0 and Units.set_of(Units.watch(Units.hexes_in(where.enemy_held)))
  ask(contested, function(unit, hex)
    local holder = hex and contested[hex] and Units.holder(hex)
    return holder and holder ~= (unit.side or mover)
  end)
  ask(where.in_zone, function(unit, hex)
    return hex and (kits.zones_of_control and Zones.covers or Units.is_next_to_enemy)(hex, unit.side or mover)
  end)
  ask(where.ranged, function(unit, _, _, fight) return is_ranged(unit, fight) end)
  ask(where.range, function(unit, _, _, fight) return range_in(unit, fight) >= where.range end)
  ask(where.long_range, function(unit, _, _, fight)
    return is_ranged(unit, fight) and 2 * range_in(unit, fight) > Reach.range_of(unit)
  end)
  return tests
end

local function test_of_fighters(where, test)
  local role = where.who:contains("attacker") and "attackers" or "defenders"
  local is_every, minds_hexsides = where.who == role, #where.across > 0
  return function(_, _, _, fight)
    local units, asked_of, passed = fight[role], 0, 0
    for i = 1, #units do
      local unit = units[i]
      if unit.at and not (minds_hexsides and is_ranged(unit, fight)) then
        asked_of, passed = asked_of + 1, passed + (test(unit, unit.at, nil, fight) and 1 or 0)
        if (is_every and passed < asked_of) or (not is_every and passed > 0) then break end
      end
    end
    return passed > 0 and (not is_every or passed == asked_of)
  end
end

local function tally_of(where)
  local who, hexes = side(where.of), Units.hexes_in(where.among)
  if where.tally == "places" then
    local _, held = Units.places(Units.watch(hexes))
    return function() return held(who) end
  elseif where.tally == "units" then
    local headcount = #hexes > 0 and select(3, Units.places(hexes)) or Units.headcount
    -- Nobody has lost for want of units that he has yet to set up.
    local has_set_up = #hexes == 0 and kits.arrivals and #kits.arrivals.entries.deployment > 0
    return function() return headcount(who) + (has_set_up and Arrivals.still_to_set_up(who) or 0) end
  elseif #where.counting > 0 then
    return Units.losses_among(who, Conditions.properties(where.counting), where.tally)
  elseif where.tally == "lead" then
    return function() return Victory.lead(who) end
  end
  local name = table.concat(Printed.without(Printed.tokens(where.tally), { "-" }), "_")
  return wargame.describe_tally { side = who, property = name }
end

local function tally_if_any(where)
  local is_asked = where.tally or where.of or where.at_least or where.at_most
  return is_asked and ConditionChecks.is_sound_tally(where) and tally_of(where)
end

local function count_of(where, options)
  return sum(options, function(option) return #where[option] end)
end

-- Also whether the engine answers all of it, and whether it asks about the unit.
local function compile(where, scope)
  local of_unit, tally = rarer_of_unit(where, scope), tally_if_any(where)
  local of_game = where.concentric and { is_concentric } or {}
  local asks_of_unit = where.same or #of_unit + count_of(where, { "has", "side", "kind", "counter", "in", "across", "near" }) > 0
  ConditionChecks.scope(where, asks_of_unit, scope)
  ConditionChecks.weather(where)
  ConditionChecks.turns(where)
  if not (asks_of_unit or tally) and #of_game + count_of(where, { "turn", "scenario", "phase", "flag", "weather" }) == 0 then
    wargame.warn(where, "This condition asks nothing.", "Fill it in, or remove it.")
  end
  local usual = usual_of_unit(where, scope)
  if asks_of_unit and where.who ~= "unit" then
    usual, of_unit = {}, { test_of_fighters(where, all_of(joined({ wargame.describe_condition(usual) }, of_unit))) }
  end
  local rarer = joined(of_game, of_unit)
  usual.unless = where["not"] and #rarer == 0
  local test = all_of(joined({ wargame.describe_condition(add_usual_of_game(usual, where, tally)) }, rarer))
  local is_of_unit = asks_of_unit and where.who == "unit"
  if #rarer == 0 then return test, true, is_of_unit end
  return where["not"] and function(...) return not test(...) end or test, false, is_of_unit
end

-- Gives the entry `holds(unit, hex, from, fight)`. The scope says whether it is asked of a `unit`, one that is `returning`,
-- a `step`, or a `combat`, which a player may only be `declaring`.
-- The hex is where the unit is, unless it is given, and the fight is the one under way.
function Conditions.attach(entry, scope)
  ConditionChecks.together(entry)
  local tests, is_native = {}, true
  for place, where in ipairs(entry.where) do
    local test, is_usual, is_of_unit = compile(where, scope)
    tests[place], is_native, entry.asks_of_unit = test, is_native and is_usual, entry.asks_of_unit or is_of_unit
  end
  local test = all_of(tests)
  entry.ignores_fight = is_native
  if is_native then
    entry.holds = #tests == 1 and test or wargame.describe_condition { all = tests }
  else
    function entry.holds(unit, hex, from, fight)
      return test(unit, hex or unit and unit.at, from, fight or game) and true or false
    end
  end
end

function Conditions.tests_of(entries)
  return map(entries, function(entry) return entry.holds end)
end

function Conditions.attach_all(entries, scope)
  for _, entry in ipairs(entries) do Conditions.attach(entry, scope) end
  return entries
end

-- The first entry that holds, or nil.
function Conditions.first(entries, unit, hex, from, fight)
  for i = 1, #entries do
    if entries[i].holds(unit, hex, from, fight) then return entries[i] end
  end
end
