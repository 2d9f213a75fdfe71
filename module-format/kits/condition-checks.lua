-- What lint says of a <where>.

ConditionChecks = {}

local KEPT_BY = { points = "victory", lead = "victory", ["units-exited"] = "arrivals", ["strength-exited"] = "arrivals" }

function ConditionChecks.is_sound_tally(where)
  local has_bound, keeper = where.at_least or where.at_most, KEPT_BY[where.tally or ""]
  if not (where.tally and where.of and has_bound) then
    wargame.fault(where, "This tally is not whole.", "Say what is tallied, of which side, and at least or at most how much.")
  elseif where.tally == "places" and #where.among == 0 then
    wargame.fault(where, "This tally does not say which places count.", 'Answer "Counting only".')
  elseif where.tally == "places" and (where.at_least or 0) > #Units.hexes_in(where.among) then
    wargame.warn(where, "There are not so many places to hold.", "Correct the number, or the places.")
    return true
  elseif keeper and not kits[keeper] then
    wargame.fault(where, "Nothing keeps this tally.", "Add the kit " .. keeper .. ".")
  else
    return true
  end
end

function ConditionChecks.weather(where)
  local known = kits.turn_conditions and TurnConditions.possible_weather or {}
  for _, weather in ipairs(where.weather) do
    if not contains(known, Printed.id(weather)) then
      wargame.fault(where, 'The weather is never "' .. weather .. '".',
        #known > 0 and "It can be " .. tostring(known) .. "." or "Give the turn conditions a weather chart or a season.")
    end
  end
end

function ConditionChecks.turns(where)
  local last = wargame.last_turn()
  if last and #where.turn > 0 and all(where.turn, function(turns) return turns.first > last end) then
    wargame.warn(where, "No game lasts until turn " .. where.turn[1].first .. ".", "The longest ends with turn " .. last .. ".")
  end
end

function ConditionChecks.scope(where, asks_of_unit, scope)
  if not scope.combat and (where.who ~= "unit" or where.ranged or where.range or where.long_range or where.concentric) then
    wargame.fault(where, "This condition asks about a combat, and here there is none.", 'Set "Who" to the unit.')
  elseif asks_of_unit and where.who == "unit" and not scope.unit then
    wargame.fault(where, "This condition asks about the unit, and here there is no one unit.",
      scope.combat and 'Set "Who" to attackers or defenders.' or "Ask about the turn, a flag, the weather or a tally.")
  elseif #where.across > 0 and not scope.combat and not scope.step then
    wargame.fault(where, "No hexside is crossed here.", 'Leave "Is across" empty.')
  elseif scope.combat == "melee" and (where.ranged or where.range or where.long_range) then
    wargame.fault(where, "Nobody fires from a distance in a melee.", "Ask this in the kit Fire.")
  elseif scope.combat == "fire" then
    if where.long_range then wargame.fault(where, "Fire does not know half a unit's range.", "Give a number of hexes.") end
  elseif (where.long_range or (where.range or 0) > 1) and kits.combat and #kits.combat.entries.ranged == 0 then
    wargame.warn(where, "No unit fires from a distance.", 'Add "Units that fire from a distance" to the kit Combat.')
  end
end

local function are_apart(some, others)
  return #some > 0 and #others > 0 and #Units.without(some, others) == #some
end

local function are_at_odds(test, other)
  return test.property == other.property and test.sign == "=" and other.sign == "=" and are_apart(test.values, other.values)
end

local function exclude_each_other(one, other)
  local function overlaps(turns)
    return any(other.turn, function(more) return more.first <= turns.last and turns.first <= more.last end)
  end
  if (#one.turn > 0 and #other.turn > 0 and not any(one.turn, overlaps)) or are_apart(one.phase, other.phase) then return true end
  local is_one_unit = one.who == "unit" and other.who == "unit"
  if is_one_unit and #one["in"] > 0 and are_apart(Units.hexes_in(one["in"]), Units.hexes_in(other["in"])) then return true end
  return (is_one_unit or one == other) and
    any(one.has, function(test) return any(other.has, function(rival) return are_at_odds(test, rival) end) end)
end

-- Conditions are joined by "and", which is easily taken for "or".
function ConditionChecks.together(entry)
  local asked = filter(entry.where, function(where) return not where["not"] end)
  if any(asked, function(one) return any(asked, function(other) return exclude_each_other(one, other) end) end) then
    wargame.warn(entry, "These conditions never hold together.",
      "Where any of several things will do, list them in one answer, such as town woods or arm=foot,horse.")
  end
end
