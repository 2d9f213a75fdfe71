-- The combat column of a terrain chart.

CombatTerrain = {}

local options = kits.combat.options

local NEUTRAL = { attack = 1, defence = 1, add = 0, shift = 0, die = 0 }
local MULTIPLES = { doubled = 2, tripled = 3, halved = 1 / 2 }
local PROHIBITED = Units.set_of { "p", "x", "na", "prohibited", "notallowed", "noattack", "noattacks" }
local FILLERS = { "is", "are", "to", "the", "of", "strength", "'", "s", "*", "." }
local SIDES = {
  attack = "attack", attacks = "attack", attacker = "attack", attackers = "attack", att = "attack",
  defence = "defence", defense = "defence", defender = "defence", defenders = "defence", def = "defence",
}
local SUBJECTS = {
  die = "die", dice = "die", drm = "die", roll = "die",
  shift = "shift", shifts = "shift", column = "shift", columns = "shift", col = "shift",
}
local WAYS = { l = -1, left = -1, r = 1, right = 1 }

local movement = kits.movement and kits.movement.options
local ways = movement and joined(movement.roads, movement.bridges, movement.rail) or {}

-- `how` is wargame.fault or wargame.warn.
local function report(how, cell, trouble, advice)
  how({ of = options.terrain, row = cell.row }, 'The effect "' .. cell.text .. '" of ' .. cell.row .. " " .. trouble .. ".",
    advice)
end

-- 1 if the attacker's best column is printed on the right, and -1 if on the left. Nil if it has no left and right.
local function direction_of(read)
  local columns = (read.line_list and read.line_list[1] or read).columns
  if #columns < 2 or options.layout == "columns" then return nil end
  local function is_end(heading) return heading == columns[1].heading or heading == columns[#columns].heading end
  if columns[1].place then return columns[1].place < columns[#columns].place and 1 or -1 end
  return find(chart(read.id):columns(), is_end) == columns[1].heading and 1 or -1
end

local directions = Units.distinct(map(CombatCharts.all, direction_of))

-- Each of these gives the key of an effect and its figure, or nothing if the phrase cannot be read.

local function read_multiple(phrase, cell)
  if phrase.whom then return phrase.whom, phrase.figure end
  if phrase.figure >= 1 then return "defence", phrase.figure end
  -- No river weakens those behind it, but a swamp may weaken either side.
  if not cell.is_hexside then
    report(wargame.fault, cell, "does not say whom it weakens", 'Put "attacker" or "defender" before it.')
  end
  return "attack", phrase.figure
end

local function read_way(phrase, cell)
  if phrase.sign == "-" and phrase.way > 0 then return nil end
  local shift = phrase.way * phrase.figure * (directions[1] or 1)
  if #directions > 1 then
    report(wargame.fault, cell, "is unclear, since the results charts run in opposite directions",
      'Write it like "defender +1 column" or "attacker +1 column".')
  elseif shift > 0 and phrase.whom ~= "attack" and (phrase.whom or directions[1] == -1) then
    report(wargame.warn, cell, "helps the attacker, as the results chart is printed",
      'Write it like "defender +1 column" or "attacker +1 column".')
  end
  return "shift", shift
end

local function read_columns(phrase, cell)
  local advice = 'Write it like 1L, 1R, "defender +1 column" or "attacker +1 column".'
  if phrase.sign == "+" and not phrase.whom then
    report(wargame.fault, cell, "does not say whom it helps", advice)
  elseif phrase.sign == "-" and phrase.whom == "defence" then
    report(wargame.warn, cell, "is read as helping the defender", advice)
  end
  return "shift", (phrase.sign == "-" or phrase.whom == "defence") and -phrase.figure or phrase.figure
end

local defenders_dice = {}

local function read_die(phrase, cell)
  local figure = phrase.sign == "-" and -phrase.figure or phrase.figure
  if options.by == "dice" and options.opposed and phrase.whom == "defence" then
    report(wargame.fault, cell, "cannot change the defender's own dice", 'Write it like "defender x2" or "attacker -1 DRM".')
  elseif options.by == "dice" and not phrase.is_of_roll then
    report(wargame.warn, cell, "changes each roll, and not the number of dice",
      'Write it like "-1 DRM", or for fewer dice "-1 column".')
  elseif phrase.whom == "defence" then
    -- The defender's roll is taken from the attacker's.
    if options.opposed then return "die", -figure end
    defenders_dice[#defenders_dice + 1] = { cell = cell, figure = figure }
  end
  return "die", figure
end

-- Which way the die should go is known only once the results have been read.
function CombatTerrain.check_dice(is_low_roll_good)
  for _, each in ipairs(filter(defenders_dice, function(die) return (die.figure < 0) == is_low_roll_good end)) do
    report(wargame.warn, each.cell, "helps the attacker", 'Write what is added to the roll, with no "defender".')
  end
end

-- Of a phrase such as "defender 1 column left": `whom` it names, and its `subject`, `way`, `sign` and `figure`.
-- Nil if it has two of any.
local function parts_of(tokens)
  local function named(words) return Units.distinct(map(tokens, function(token) return words[token] end)) end
  local whom, subjects, way = named(SIDES), named(SUBJECTS), named(WAYS)
  local rest = filter(tokens, function(token) return not (SIDES[token] or SUBJECTS[token] or WAYS[token]) end)
  if #rest == 1 and MULTIPLES[rest[1]] then rest = { "x", MULTIPLES[rest[1]] } end
  if #rest == 2 and rest[2] == "x" then rest = { "x", rest[1] } end
  local sign = contains({ "x", "+", "-" }, rest[1]) and table.remove(rest, 1) or nil
  if #rest ~= 1 or type(rest[1]) ~= "number" or whom[2] or subjects[2] or way[2] then return nil end
  return {
    whom = whom[1], subject = subjects[1], way = way[1], sign = sign, figure = rest[1],
    is_of_roll = contains(tokens, "drm") or contains(tokens, "roll"),
  }
end

-- With a stroke, +1/2 and x2/3 may be the figures of two classes. x1/2, x3/2 and "attack x2/3" are not.
local function may_be_two(phrase)
  if phrase.sign ~= "x" then return math.type(phrase.figure) == "float" end
  return phrase.whom ~= "attack" and phrase.figure > 1 / 2 and phrase.figure < 1
end

local function read_phrase(tokens, cell)
  local phrase = parts_of(tokens)
  if not phrase or (cell.text:contains("/") and may_be_two(phrase)) then return nil end
  if not (phrase.subject or phrase.way) then
    if phrase.sign == "x" then return read_multiple(phrase, cell) end
    return phrase.sign == "+" and phrase.whom ~= "attack" and "add" or nil, phrase.figure
  end
  if phrase.sign == "x" or math.type(phrase.figure) ~= "integer" then return nil end
  if phrase.way then
    if phrase.subject == "die" then return nil end
    return read_way(phrase, cell)
  end
  if phrase.sign then return (phrase.subject == "die" and read_die or read_columns)(phrase, cell) end
end

-- They are parted by commas, or by naming the other side.
local function phrases_of(text)
  local phrases, tokens = { {} }, Printed.without(Printed.with_figures(Printed.tokens(text)), FILLERS)
  for at, token in ipairs(tokens) do
    local is_joint, last = token == "," or token == ";" or token == "and", phrases[#phrases]
    local is_other_side = SIDES[token] and #last > 1 and SIDES[last[1]] and SIDES[token] ~= SIDES[last[1]]
    if is_joint or (is_other_side and at < #tokens) then phrases[#phrases + 1] = {} end
    if not is_joint then table.insert(phrases[#phrases], token) end
  end
  return filter(phrases, function(phrase) return #phrase > 0 end)
end

-- N/A is "not allowed" or "not applicable". They come to the same only where no unit can go.
local function read_prohibition(id, cell, slug)
  if slug == "na" and contains(ways, id) and not contains(movement.bridges, id) then return {} end
  if (slug == "na" or slug == "x") and not (movement and TerrainCosts.is_impassable(id)) then
    report(slug == "na" and wargame.fault or wargame.warn, cell, "may mean that no attack is allowed, or that there is no effect",
      "Write P or no effect.")
  end
  return { is_barred = true }
end

local function read_effect(id, row, text)
  local cell = { row = row, text = text, is_hexside = contains(wargame.names("feature"), id) }
  local slug = Printed.slug(text)
  if Printed.is_footnote(text) then report(wargame.warn, cell, "is only a footnote's mark", Printed.FOOTNOTE_ADVICE) end
  if slug == "normal" or Printed.is_blank(text) then return {} end
  if PROHIBITED[slug] then return read_prohibition(id, cell, slug) end
  local effect = {}
  local is_read = all(phrases_of(text), function(tokens)
    local key, figure = read_phrase(tokens, cell)
    if not key or effect[key] then return false end
    effect[key] = figure
    return true
  end)
  if not (is_read and next(effect)) then
    report(wargame.fault, cell, "cannot be read",
      "Write x2, +2, 1L, -1 die, attack x1/2, P or no effect, with commas between several of different sorts.")
  end
  return effect
end

if options.terrain and options.terrain ~= (movement and movement.chart) then SetUp.check_rows(options.terrain, ways) end
if movement and movement.chart and not (options.terrain or options.lines) and #kits.combat.entries.modifier == 0 and
  Printed.heading_for("combat", chart(movement.chart):columns()) then
  wargame.warn(options, "The column for combat in " .. movement.chart .. " is not used.", 'Answer "Terrain chart".')
end

local function read_effects(ids, are_needed)
  local effects = {}
  local column = options.terrain and Printed.column(options.terrain, options.terrain_column, options)
  for _, id in ipairs(options.terrain and ids or {}) do
    local row = Printed.row_for(id, chart(options.terrain):rows())
    effects[id] = row and read_effect(id, row, chart(options.terrain):text(row, column))
    if are_needed and not row then
      wargame.fault({ of = options.terrain }, "The terrain " .. Printed.name_of(id) .. " has no effect on combat listed.",
        "Give the chart a row called " .. Printed.name_of(id) .. ".")
    end
  end
  return effects
end

local terrains, features = read_effects(wargame.names("terrain"), true), read_effects(wargame.names("feature"))
local bridges = Units.set_of(movement and movement.bridges or {})
local listed = filter(wargame.names("feature"), function(id) return features[id] and (bridges[id] or next(features[id])) end)

-- Most charts have only one or two sorts of effect, and the others need not be looked for.
local function sorts_in(effects)
  local sorts = {}
  for _, effect in pairs(effects) do
    for key in pairs(effect) do sorts[key] = true end
  end
  return sorts
end

local of_hexes, of_hexsides = sorts_in(terrains), sorts_in(features)

-- A bridge that has a row stands in for the hexside that it crosses.
local function effects_between(from, to)
  local crossed = filter(listed, function(id) return from:has_edge(to, id) end)
  local spanned = filter(crossed, function(id) return bridges[id] end)
  return map(#spanned > 0 and spanned or crossed, function(id) return features[id] end)
end

local function effect_of_hex(hex)
  return terrains[hex.terrain or ""] or {}
end

local function has_die(sign)
  local effects = joined(map(wargame.names("terrain"), function(id) return terrains[id] end),
    map(listed, function(id) return features[id] end))
  return any(effects, function(effect) return (effect.die or 0) * sign > 0 end)
end

local has_plus, has_minus = has_die(1), has_die(-1)

-- Terrain helps the defender. Where it changes the roll both ways, the results chart tells which of them does.
local function is_plus_good_for_defender()
  if has_plus and has_minus then return Legend.is_low_roll_good end
  return has_plus
end

-- How much a figure helps the defender.
local function weight(key)
  local sign = (key == "attack" or key == "shift" or (key == "die" and not is_plus_good_for_defender())) and -1 or 1
  return function(figure) return sign * figure end
end

local function strongest(effects, key)
  return most(map(effects, function(effect) return effect[key] end), weight(key)) or NEUTRAL[key]
end

-- A gun that fires over a closed hexside does not cross it.
local function assaulting(attackers, hex)
  return filter(attackers, function(unit)
    return unit.at:is_next_to(hex) and not Reach.is_firing(unit, filter(game.defenders, function(it) return it.at == hex end))
  end)
end

-- The attackers get the easiest of their ways in.
local function easiest_crossing(attackers, hex, key)
  local is_crossed = false
  for i = 1, #attackers do is_crossed = is_crossed or Units.crosses(attackers[i].at, hex, listed) end
  if not is_crossed then return NEUTRAL[key] end
  local figures = map(assaulting(attackers, hex), function(unit) return strongest(effects_between(unit.at, hex), key) end)
  return least(figures, weight(key)) or NEUTRAL[key]
end

local function effect_on(attackers, hex, key)
  local inside = effect_of_hex(hex)[key] or NEUTRAL[key]
  local crossing = of_hexsides[key] and easiest_crossing(attackers, hex, key) or NEUTRAL[key]
  if crossing == NEUTRAL[key] then return inside end
  if not options.cumulative then return inside == NEUTRAL[key] and crossing or most({ inside, crossing }, weight(key)) end
  return NEUTRAL[key] == 1 and inside * crossing or inside + crossing
end

local function best_for_defence(attackers, key)
  local hexes = Units.hexes_of(game.defenders)
  if #hexes == 1 then return effect_on(attackers, hexes[1], key) end
  return most(map(hexes, function(hex) return effect_on(attackers, hex, key) end), weight(key)) or NEUTRAL[key]
end

-- The sorts of effect that some terrain has.
CombatTerrain.changes = {}
for key in pairs(NEUTRAL) do CombatTerrain.changes[key] = of_hexes[key] or of_hexsides[key] or false end

CombatTerrain.has_barriers = of_hexes.is_barred or of_hexsides.is_barred

function CombatTerrain.bars(from, to)
  return (of_hexes.is_barred and effect_of_hex(to).is_barred) or
    (of_hexsides.is_barred and any(effects_between(from, to), function(effect) return effect.is_barred end))
end

function CombatTerrain.on_attacker(unit)
  return best_for_defence({ unit }, "attack")
end

function CombatTerrain.on_defender(unit)
  return contains(game.supporters, unit) and 1 or effect_on(game.attackers, unit.at, "defence")
end

-- Those that `on_defender` is the product of.
function CombatTerrain.multipliers(unit)
  if not options.cumulative or contains(game.supporters, unit) then return { CombatTerrain.on_defender(unit) } end
  return { effect_of_hex(unit.at).defence or 1, easiest_crossing(game.attackers, unit.at, "defence") }
end

function CombatTerrain.on_combat(key)
  return best_for_defence(game.attackers, key)
end

-- Of the `lines` of headings, by terrain and feature, the one that `rank`s lowest in the combat under way, or nil.
function CombatTerrain.best_line(lines, hexsides, rank)
  local function line_between(from, to)
    local crossed = filter(hexsides, function(id) return from:has_edge(to, id) end)
    local spanned = filter(crossed, function(id) return bridges[id] end)
    return least(map(#spanned > 0 and spanned or crossed, function(id) return lines[id] end), rank)
  end
  local open = {}
  for _, hex in ipairs(Units.hexes_of(game.defenders)) do
    local beside = assaulting(game.attackers, hex)
    local crossings = map(beside, function(unit) return line_between(unit.at, hex) end)
    open[#open + 1] = lines[hex.terrain or ""]
    open[#open + 1] = #crossings == #beside and most(crossings, rank) or nil
  end
  return least(open, rank)
end
