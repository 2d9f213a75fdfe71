-- Gives each cell of the results charts its meaning: for each side a list of parts, each of which is a list of
-- alternatives, each of which is a list of effects such as { verb = "retreat", number = 2 }.

Legend = {}

local options, entries = kits.results.options, kits.results.entries

-- Whether each takes a number.
local VERBS = {
  eliminate = "may", lose = "must", retreat = "must", take = "must",
  reduce = "no", disrupt = "no", match = "no", equal = "no", exchange = "no", hand = "no",
}
local SYNONYMS = {
  eliminated = "eliminate", loses = "lose", retreats = "retreat", reduced = "reduce", disrupted = "disrupt", matches = "match",
}
local FILLERS = { "by", "-", "." }
local NOUNS = { step = "steps", steps = "steps", hex = "hexes", hexes = "hexes", unit = "units", units = "units" }
local NOTHING = { "", "no", "none", "nothing", "noeffect", "ne" }
local JOINTS = { "and", "then", ",", ";" }

local function split(tokens, joints)
  local pieces = { {} }
  for _, token in ipairs(tokens) do
    if contains(joints, token) then pieces[#pieces + 1] = {} else table.insert(pieces[#pieces], token) end
  end
  return pieces
end

-- The words of a phrase, and apart from them what it says of whom it falls on and of what its number `counts`.
-- It `is_for_each` with "each", "all units" or "per unit", and only `names_units` with a bare "units".
local function parts_of(phrase)
  local parts = { words = {}, counts_all = phrase[2] == "all" }
  for at, token in ipairs(phrase) do
    local before, noun = phrase[at - 1], NOUNS[token]
    if noun and (tonumber(before) or before == "#") then
      parts.counts = noun
    elseif token == "each" or token == "all" or (token == "per" and phrase[at + 1] == "unit") then
      parts.is_for_each = true
    elseif noun == "units" or (noun == "steps" and before == "all") then
      parts.names_units = true
    else
      table.insert(parts.words, token)
    end
  end
  return parts
end

-- The verb that the phrase comes to, or nil if some word of it would be lost: "lose 1 unit" is to eliminate 1.
local function verb_of(parts)
  local verb, counts = SYNONYMS[parts.words[1]] or parts.words[1], parts.counts
  if not parts.words[2] then
    if verb == "lose" and parts.counts_all then return "eliminate" end
    local takes_whom = verb == "eliminate" or verb == "reduce" or verb == "disrupt"
    return (takes_whom or not (parts.is_for_each or parts.names_units)) and verb or nil
  end
  if verb == "retreat" then return (counts or "hexes") == "hexes" and verb or nil end
  if verb == "lose" and counts == "units" then verb = "eliminate" end
  if verb == "eliminate" and counts == "steps" then verb = "lose" end
  if verb == "lose" and counts ~= "hexes" and parts.is_for_each then return "each" end
  local is_counted = not counts or counts == (verb == "lose" and "steps" or verb == "eliminate" and "units")
  return is_counted and not (parts.is_for_each or parts.names_units) and verb or nil
end

-- As in "retreat d6" or "lose 1d3". Its `number` is what it comes to if each of its `dice` shows 1.
local function read_rolled(verb, words)
  local die = { table.unpack(words, words[2] == 1 and 3 or 2) }
  local is_sound = #die == 2 and die[1] == "d" and math.type(die[2]) == "integer" and die[2] >= 2 and die[2] <= 10
  return is_sound and (verb == "retreat" or verb == "lose") and { verb = verb, number = 1, dice = { die[2] } } or nil
end

-- `stand_in` gives the number for the next #.
local function read_effect(phrase, stand_in)
  local parts = parts_of(phrase)
  local words, verb = parts.words, verb_of(parts)
  local number = words[2] == "#" and stand_in() or words[2]
  if contains(words, "d") then return not contains(phrase, "each") and read_rolled(verb, words) or nil end
  if verb == "match" and number == "half" and #words == 2 then return { verb = verb, number = 0.5 } end
  local is_each = verb == "each"
  if is_each then verb = "lose" end
  local takes = VERBS[verb or ""]
  local has_number = math.type(number) == "integer" and number <= (verb == "lose" and 1000 or 9)
  local is_sound = takes and #words <= 2 and (number == nil and takes ~= "must" or has_number and takes ~= "no")
  return is_sound and { verb = is_each and "reduce" or verb, number = number } or nil
end

-- "take 2" is two steps, a step and a hex, or two hexes.
local function ways_to_take(effects)
  local taken = find(effects, function(effect) return effect.verb == "take" end)
  if not taken then return { effects } end
  return map(range(0, taken.number), function(hexes)
    local shares = { { verb = "lose", number = taken.number - hexes }, { verb = "retreat", number = hexes, is_share = true } }
    return joined(Units.without(effects, { taken }), filter(shares, function(effect) return effect.number > 0 end))
  end)
end

-- Nil if it cannot be read. Each # takes the next of the numbers, or the last again.
local function read_part(text, numbers)
  local alternatives, taken = {}, 0
  local function stand_in()
    taken = taken + 1
    return numbers[math.min(taken, #numbers)] or "#"
  end
  local choices = split(Printed.without(Printed.tokens(text), FILLERS), { "or" })
  for _, phrase in ipairs(choices) do
    if #phrase == 0 and #choices > 1 then return nil end
    local wanted = filter(split(phrase, JOINTS), function(words) return not contains(NOTHING, table.concat(words)) end)
    local effects = map(wanted, function(words) return read_effect(words, stand_in) end)
    if #effects < #wanted or count(effects, function(effect) return effect.verb == "take" end) > 1 then return nil end
    alternatives = joined(alternatives, ways_to_take(effects))
  end
  return alternatives
end

-- Of a text that can be read, but in two ways: how to write each. Otherwise nil.
local function doubt_about(text)
  local tokens = Printed.without(Printed.tokens(text), FILLERS)
  local function is_pause(at) return contains(JOINTS, tokens[at]) and tokens[at] ~= "and" and tokens[at + 1] ~= "or" end
  if contains(tokens, "or") and any(range(1, #tokens), is_pause) then
    return 'Write out each choice in full, as in "lose 1 and retreat 2 or lose 2".'
  end
  local is_of_each = false
  for _, phrase in ipairs(split(tokens, joined(JOINTS, { "or" }))) do
    local parts = parts_of(phrase)
    if is_of_each and parts.words[2] and contains({ "lose", "take" }, verb_of(parts) or "") then
      return 'Write "each loses 1" for a step from each unit. For one step in all, leave out "all" and "each" before it.'
    end
    is_of_each = is_of_each or phrase[1] == "all" or phrase[1] == "each"
  end
end

local function squeezed(text)
  local plain = Printed.plain(text)
  return table.concat(map(range(1, #plain), function(at) return plain:sub(at, at) > " " and plain:sub(at, at) or nil end))
end

local function mentions(text, verbs)
  return text and any(Printed.tokens(text), function(word) return contains(verbs, SYNONYMS[word] or word) end)
end

local plain_entries = filter(entries.result, function(entry) return #entry.where == 0 end)
local exceptions = Conditions.attach_all(Units.without(entries.result, plain_entries), { combat = true, unit = true })

-- One with a condition is an exception, and may well say nothing.
local function is_unfinished(entry)
  return #entry.where == 0 and not contains(joined(NOTHING, { "0", "n" }), Printed.slug(entry.key)) and
    not (entry.attacker or entry.defender or entry.either or entry.attacker_becomes or entry.defender_becomes)
end

function Legend.takes_steps()
  return any(entries.result, function(entry)
    return any({ "attacker", "defender", "either" }, function(role) return mentions(entry[role], { "lose", "take" }) end)
  end)
end

local seen = {}
for _, entry in ipairs(entries.result) do
  entry.pattern = squeezed(entry.key)
  local identity = entry.pattern .. " " .. (entry.chart or "")
  if #entry.where == 0 then
    if seen[identity] then
      wargame.fault(entry, 'The result "' .. entry.key .. '" is listed twice.', "Remove one, or give it a condition.")
    end
    seen[identity] = true
  end
  for _, text in ipairs(map({ "attacker", "defender", "either" }, function(role) return entry[role] end)) do
    if not read_part(text, { entry.pattern:contains("#") and 1 or nil }) then
      wargame.fault(entry, 'The effect "' .. text .. '" of the result ' .. entry.key .. " cannot be read.",
        'Write eliminate, eliminate 1, lose 2, each loses 2, reduce, disrupt, retreat 2, retreat d6, take 2, match, ' ..
        'match half, equal, exchange or by hand, joined by "and" or "or". A # needs one in the key.')
    elseif doubt_about(text) then
      wargame.fault(entry, 'The effect "' .. text .. '" of the result ' .. entry.key .. " can be read in two ways.",
        doubt_about(text))
    elseif mentions(text, { "reduce" }) and not kits.units.options.steps then
      wargame.warn(entry, "The result " .. entry.key .. " reduces units, and that eliminates them, since each has one step.",
        'Answer "Steps" in the kit Units, or write "eliminate".')
    elseif contains(Printed.tokens(text), "hand") and not kits.by_hand then
      wargame.fault(entry, "The result " .. entry.key .. " is carried out by hand, and nothing can be.", "Add the kit by-hand.")
    end
  end
  for role, other in pairs { attacker = "defender", defender = "attacker" } do
    if mentions(entry[role], { "match" }) and mentions(entry[other], { "retreat" }) and
      not mentions(entry[other], { "eliminate", "lose", "reduce", "take", "exchange", "hand" }) then
      wargame.warn(entry, "The result " .. entry.key .. " matches the loss of a side that only retreats.",
        'To lose as much as that side fought with, write "equal".')
    end
  end
  if is_unfinished(entry) then
    wargame.warn(entry, "The result " .. entry.key .. " does nothing to either side.", 'Say what it does, or write "no effect".')
  elseif entry.either and not options.split then
    wargame.fault(entry, "The result " .. entry.key .. " does not say whom it falls on.",
      "Give it to the attackers or the defenders, or say that a stroke parts their results.")
  end
end

-- The place after the key, if the text has it at a place, and the numbers that stood for its #.
local function match(pattern, text, at)
  local numbers = {}
  for place = 1, #pattern do
    local start = at
    while pattern:sub(place, place) == "#" and Printed.is_digit(text:sub(at, at)) do at = at + 1 end
    numbers[#numbers + 1] = at > start and tonumber(text:sub(start, at - 1)) or nil
    if at == start and text:sub(at, at) ~= pattern:sub(place, place) then return nil end
    at = math.max(at, start + 1)
  end
  return at, numbers
end

-- The longest key counts, and of equals one for this chart, and one with no #.
local function best_entry(chart_id, text, at)
  local fitting = filter(plain_entries, function(entry)
    return (entry.chart or chart_id) == chart_id and match(entry.pattern, text, at)
  end)
  return most(fitting, function(entry)
    return 4 * match(entry.pattern, text, at) + (entry.chart and 2 or 0) + (entry.pattern:contains("#") and 0 or 1)
  end)
end

local function effects_for(entry, side_of_result, role)
  return entry[side_of_result] or (role == side_of_result and entry.either) or ""
end

-- Where both sides' effects have a #, the attacker's is the first, unless the key is such as D#A#.
local function numbers_for(entry, each, role, numbers)
  local own, other = effects_for(entry, each, role), effects_for(entry, each == "attacker" and "defender" or "attacker", role)
  if not other:contains("#") and count(Printed.tokens(own), function(token) return token == "#" end) > 1 then return numbers end
  local is_reversed = entry.pattern:sub(1, 1) == "D" and entry.pattern:contains("#A")
  return { numbers[(each == "attacker") ~= is_reversed and 1 or #numbers] }
end

-- The part for each side, or nil if one cannot be read.
local function read_key(entry, text, at, role)
  local reading, _, numbers = { entry = entry }, match(entry.pattern, text, at)
  for _, each in ipairs { "attacker", "defender" } do
    reading[each] = read_part(effects_for(entry, each, role), numbers_for(entry, each, role, numbers))
    if not reading[each] then return nil end
    local mark = entry[each .. "_becomes"]
    for _, effects in ipairs(mark and reading[each] or {}) do table.insert(effects, { verb = "become", property = mark }) end
  end
  return reading
end

-- Gives one side's parts the set of their `verbs`, and says whether the result `is_harmless` to it.
function Legend.with_verbs(parts)
  parts.verbs = {}
  parts.is_harmless = true
  for _, alternatives in ipairs(parts) do
    parts.is_harmless = parts.is_harmless and #alternatives == 1 and #alternatives[1] == 0
    for _, effect in ipairs(joined(table.unpack(alternatives))) do parts.verbs[effect.verb] = true end
  end
  return parts
end

local function meaning_of(readings)
  return {
    attacker = Legend.with_verbs(map(readings, function(reading) return reading.attacker end)),
    defender = Legend.with_verbs(map(readings, function(reading) return reading.defender end)),
  }
end

local is_used = {}

-- Where results are split, 1-2 is 1/2.
local function stroked(text)
  local dash = options.split and not text:contains("/") and find(range(2, #text - 1), function(at)
    return text:sub(at, at) == "-" and Printed.is_digit(text:sub(at - 1, at - 1)) and Printed.is_digit(text:sub(at + 1, at + 1))
  end)
  return dash and not any(entries.result, function(entry) return #entry.pattern > 1 and entry.pattern:contains("-") end) and
    text:sub(1, dash - 1) .. "/" .. text:sub(dash + 1) or text
end

-- A dot is read as a dash, but a dash does not take the meaning of a dot.
local key_of_dash = (find(plain_entries, function(entry) return entry.pattern == "-" end) or {}).key

local function is_dot(text)
  return text:contains("•") or text:contains("·")
end

-- A cell may hold several keys. Each has its `usual` reading, unless it is one such as NE, and its `exceptions`.
-- Nil if some of it has no meaning.
local function read_keys(chart_id, cell)
  local keys, text, at, role = {}, stroked(squeezed(cell)), 1, "attacker"
  if text == "-" and key_of_dash and is_dot(key_of_dash) and not is_dot(cell) then return keys end
  while at <= #text do
    local entry, letter, after = best_entry(chart_id, text, at), text:sub(at, at), at + 1
    if entry then
      after = match(entry.pattern, text, at)
    elseif text:sub(at, at + 1) == "NE" then
      after = at + 2
    elseif letter == "/" and options.split then
      role = "defender"
    elseif not ("-,+"):contains(letter) or (letter == "+" and at == #text) then
      return nil
    end
    local function read(each)
      is_used[each] = true
      return read_key(each, text, at, text:contains("/") and role or "defender")
    end
    local rivals = filter(exceptions, function(each)
      return (each.chart or chart_id) == chart_id and match(each.pattern, text, at) == after
    end)
    local key = { usual = entry and read(entry), exceptions = map(rivals, read) }
    if (entry and not key.usual) or #key.exceptions < #rivals then return nil end
    keys[#keys + 1], at = key, after
  end
  return keys
end

local function is_by_unit(reading)
  return reading.entry.asks_of_unit
end

-- It keeps its `keys` only if a condition may change it.
local function read_cell(chart_id, cell)
  local keys = read_keys(chart_id, cell)
  if not keys then return nil end
  local meaning = meaning_of(map(keys, function(key) return key.usual end))
  meaning.keys = any(keys, function(key) return #key.exceptions > 0 end) and keys or nil
  meaning.is_by_unit = any(keys, function(key) return any(key.exceptions, is_by_unit) end)
  return meaning
end

local meanings = {}

local function learn(read, cell, where)
  local known = meanings[read.id]
  if known[cell] == nil then
    known[cell] = read_cell(read.id, cell) or false
    if not known[cell] then
      wargame.fault(where, 'The result "' .. cell .. '" has no meaning.',
        (cell:contains("/") and not options.split and "If the stroke parts two results, say so in the combat results. " or "") ..
        "Correct it, or add it to the combat results with no condition. Capitals and small letters differ there.")
    end
  end
end

for _, read in ipairs(CombatCharts.all) do
  meanings[read.id] = {}
  for _, roll in ipairs(read.rolls) do
    for _, column in ipairs(read.columns) do
      local row = kits.combat.options.layout == "rows" and roll or column
      learn(read, CombatCharts.cell(read, roll, column), { of = read.id, row = row.heading })
    end
  end
end

-- A result that stands in no chart.
function Legend.add(cell, where)
  for _, read in ipairs(CombatCharts.all) do learn(read, cell, where) end
end

for _, fixed in ipairs(map({ "below", "above" }, function(option) return kits.combat.options[option] end)) do
  Legend.add(fixed, kits.combat.options)
end

local HARM = { eliminate = 10, lose = 2, reduce = 2, hand = 2, retreat = 1, disrupt = 1 }

local function harm_to(parts)
  return sum(parts, function(alternatives)
    return sum(alternatives[1] or {}, function(effect) return (HARM[effect.verb] or 0) * (effect.number or 1) end)
  end)
end

-- How well the attacker does with a roll, over all columns.
local function merit_of(read, roll)
  return sum(roll and read.columns or {}, function(column)
    local meaning = meanings[read.id][CombatCharts.cell(read, roll, column)]
    return meaning and harm_to(meaning.defender) - harm_to(meaning.attacker) or 0
  end)
end

local main = CombatCharts.all[1]
local merit_of_low, merit_of_high = merit_of(main, main.rolls[1]), merit_of(main, main.rolls[#main.rolls])
Legend.is_low_roll_good = merit_of_low > merit_of_high
if merit_of_low ~= merit_of_high then CombatTerrain.check_dice(Legend.is_low_roll_good) end

for _, entry in ipairs(exceptions) do
  if not is_used[entry] then
    wargame.warn(entry, "The result " .. entry.key .. " is never read from a chart, so its conditions are never asked.",
      "Give it the key of a result that has no condition.")
  end
end

-- One that asks about the unit is for the side of which it says something, or else for both.
local function fits(reading, unit, role)
  local entry = reading.entry
  if not entry.asks_of_unit then return entry.holds() end
  local function speaks_of(each) return entry[each] or entry[each .. "_becomes"] end
  return unit and (speaks_of(role) or not (speaks_of("attacker") or speaks_of("defender"))) and entry.holds(unit)
end

-- For the combat under way. With a unit and its role, for that unit, and then units that fare alike get the same `token`.
function Legend.meaning(chart_id, cell, unit, role)
  if type(cell) == "table" then return Combat.Dice.meaning(chart_id, cell, unit, role) end
  local meaning = meanings[chart_id][cell]
  if not meaning.keys then return meaning end
  local token = ""
  local own = meaning_of(map(meaning.keys, function(key)
    local place = find(range(1, #key.exceptions), function(each) return fits(key.exceptions[each], unit, role) end)
    token = token .. (place or 0) .. " "
    return key.exceptions[place or 0] or key.usual
  end))
  own.is_by_unit, own.token = meaning.is_by_unit, token
  return own
end

local function figure_of(effect)
  if not effect.dice then return effect.number == 0.5 and "half" or effect.number end
  local rest = effect.number - #effect.dice
  return "d" .. table.concat(sorted(effect.dice, tonumber), "-d") .. (rest > 0 and "-" .. rest or "")
end

-- As a log names it: retreat-2, lose-1-retreat-1 or retreat-d3.
function Legend.name_of(effects)
  local name
  for i = 1, #effects do
    local verb, figure = effects[i].verb, figure_of(effects[i])
    if verb ~= "become" then name = (name and name .. "-" or "") .. verb .. (figure and "-" .. figure or "") end
  end
  return name or "nothing"
end

-- The hexes of retreat in such a name.
function Legend.hexes_in(name)
  local words = Printed.without(Printed.tokens(name), { "-" })
  for at, word in ipairs(words) do
    if word == "retreat" then return tonumber(words[at + 1]) or 1 end
  end
  return 0
end
