-- The results charts: their columns and rolls, and which one an attack uses.

CombatCharts = {}

local options, entries = kits.combat.options, kits.combat.entries

-- Each column has its `heading`, the `low` figure that reaches it, and the words by which a log `claim`s it.
-- One such as "1-4 or less" has a `high` figure too.
local function read_odds(id, headings)
  local columns = {}
  for _, heading in ipairs(headings) do
    local low, claim = Printed.odds(heading)
    local high = low == 0 and Printed.odds(claim) or 0
    columns[#columns + 1] = low and { heading = heading, low = low, high = high > 0 and high or nil, claim = claim }
    if not low then
      wargame.fault({ of = id, row = heading }, '"' .. heading .. '" cannot be read as odds.',
        "Write odds such as 3-1, 3:2 or 6-1+, or say in the combat kit that the column is found by the differential.")
    end
  end
  local is_falling = #columns > 1 and columns[1].low > columns[#columns].low
  for place = 2, #columns do
    local lower, higher = columns[is_falling and place or place - 1], columns[is_falling and place - 1 or place]
    if higher.low <= lower.low then
      wargame.fault({ of = id, row = higher.heading }, "The columns " .. lower.heading .. " and " .. higher.heading ..
        " are out of order, so one is never reached.", "Correct one of them.")
    end
  end
  return sorted(columns, function(column) return column.low end)
end

-- Headings that are all of another sort are one fault, in the answer and not in the chart.
local function is_misread(answers, headings)
  local function is_odds(heading) return Printed.odds(heading) ~= nil end
  local lows = map(headings, function(heading) return (Printed.span(heading)) end)
  local are_spans = #lows == #headings
  local sort, advice
  if answers.by == "odds" and are_spans and #headings - count(headings, is_odds) > 1 then
    local is_signed = least(lows) <= 0 or any(headings, function(heading) return Printed.tokens(heading)[1] == "+" end)
    sort, advice = "are not odds", is_signed and "differential" or "the attack alone, or differential"
  elseif answers.by ~= "odds" and #headings > 1 and all(headings, is_odds) and (#lows == 0 or #Units.distinct(lows) < #lows) then
    sort, advice = "are odds", "odds"
  end
  if sort and not answers.is_misread then
    answers.is_misread = true
    wargame.fault(answers, "The headings of the chart " .. answers.chart .. " " .. sort .. ".",
      'Answer "The column is found by" with ' .. advice .. ".")
  end
  return sort ~= nil
end

local function unread(headings)
  return map(headings, function(heading) return { heading = heading } end)
end

local function has_one_column(answers)
  return answers.by == "roll" or answers.by == "dice"
end

local function read_columns(answers, id, headings)
  local by = answers.by
  if has_one_column(answers) then
    if #headings > 1 or answers.lines then
      wargame.fault(answers, "Nothing picks among the columns of the chart " .. id .. ".",
        'Give it one column. Another may stand in "Another chart", with a condition.')
    end
    return map(headings, function(heading) return { heading = heading, low = -math.huge, high = math.huge } end)
  end
  if is_misread(answers, headings) then return unread(headings) end
  return by == "odds" and read_odds(id, headings) or Printed.spans(id, headings, "a " .. by)
end

-- Its rolls and the headings of its columns, whichever way it is laid out.
local function keys_of(id)
  if options.layout == "columns" then return chart(id):columns(), chart(id):rows() end
  return chart(id):rows(), chart(id):columns()
end

local function text_at(id, roll, heading)
  if options.layout == "columns" then return chart(id):text(heading, roll) end
  return chart(id):text(roll, heading)
end

-- "Town, Woods or Stream" names three.
local function names_in(label)
  local names = { "" }
  for _, token in ipairs(Printed.tokens(label)) do
    if contains({ ",", ";", "/", "&", "and", "or" }, token) then
      names[#names + 1] = ""
    else
      names[#names] = names[#names] .. (names[#names] == "" and "" or " ") .. token
    end
  end
  return filter(names, function(name) return name ~= "" end)
end

-- A line is read like a chart of its own. Each of its columns has the `place` and the `key` of the one that it stands over.
local function read_line(read, answers, label)
  local id = answers.lines
  local _, keys = keys_of(id)
  local headings, places = {}, {}
  for place, key in ipairs(keys) do
    local heading = text_at(id, label, key)
    if Printed.slug(heading) ~= "" then headings[#headings + 1], places[heading] = heading, place end
  end
  if #headings == 0 or places[headings[#headings]] > #read.columns then
    wargame.fault({ of = id, row = label }, "The line " .. label .. " does not fit the results chart.",
      "Give it from 1 to " .. #read.columns .. " headings, one for each column.")
    return read
  end
  local columns = read_columns(answers, id, headings)
  for _, column in ipairs(columns) do
    column.place = places[column.heading]
    column.key = read.columns[column.place].heading
  end
  return { id = read.id, by = read.by, rolls = read.rolls, columns = columns }
end

-- Gives the chart its `lines`, by terrain and feature and in a list, and the `hexsides` that have one.
local function read_lines(read, answers, labels)
  local id, terrains, features = answers.lines, wargame.names("terrain"), wargame.names("feature")
  local known = joined(terrains, features)
  read.lines, read.line_list = {}, {}
  for _, label in ipairs(labels) do
    local line, where = read_line(read, answers, label), { of = id, row = label }
    table.insert(read.line_list, line)
    for _, name in ipairs(Printed.ground_in(label, known) and { label } or names_in(label)) do
      local ground = Printed.ground_in(name, known)
      if not ground then
        wargame.warn(where, 'No terrain or hexside is called "' .. name .. '".', "Correct it, or remove it from the line.")
      elseif read.lines[ground] then
        wargame.fault(where, "There are two lines for " .. ground .. ".", "Remove it from one.")
      else
        read.lines[ground] = line
      end
    end
  end
  read.hexsides = filter(features, function(feature) return read.lines[feature] end)
  local missing = filter(terrains, function(terrain) return not read.lines[terrain] end)
  if #missing > 0 then
    wargame.fault({ of = id }, "There is no line of headings for " .. tostring(map(missing, Printed.name_of)) .. ".",
      'Name every terrain in a row. One row may serve several, as in "Town, Woods".')
  end
end

if options.digits and (options.dice ~= 2 or options.faces > 10 or options.opposed) then
  wargame.fault(options, "Tens and units need two dice of at most ten faces, and no roll by the defender.", "Correct the dice.")
end

-- Of all rolls of tens and units, the one at a place that counts from 0.
function CombatCharts.digits_at(place)
  local first = options.zero and 0 or 1
  return (place // options.faces + first) * 10 + place % options.faces + first
end

-- All that the dice can show before any modifier.
local function plain_rolls(by)
  if by == "dice" then return range(Units.range_of_dice { dice = 1, faces = options.faces, zero = options.zero }) end
  if options.digits then return map(range(0, options.faces * options.faces - 1), CombatCharts.digits_at) end
  local lowest, highest = Units.range_of_dice(options)
  return options.opposed and range(lowest - highest, highest - lowest) or range(lowest, highest)
end

local function check_dice(read)
  local is_modified = options.terrain or kits.facing or any(entries.modifier, function(entry) return entry.die end)
  local highest, last = most(plain_rolls(read.by)), read.rolls[#read.rolls]
  if last and read.by ~= "roll" and not options.digits and last.high < math.huge and
    last.low > highest + (is_modified and options.faces - 1 or 3) then
    wargame.warn(options, "The chart " .. read.id .. " goes up to " .. last.heading .. ", and the dice to " .. highest .. ".",
      "Say how many dice are rolled, and how many faces they have.")
  end
end

-- The answers are the kit's options, or an entry for another chart.
local function read_chart(answers)
  local id, lines = answers.chart, answers.lines
  local rolls, headings = keys_of(id)
  local labels = lines and filter((keys_of(lines)), function(key) return lines ~= id or not Printed.span(key) end)
  if lines == id then rolls = Units.without(rolls, labels) end
  local read = { id = id, by = answers.by, has_one_column = has_one_column(answers) }
  read.rolls = Printed.spans(id, rolls, "a roll of the dice")
  if #read.rolls == #rolls then Printed.demand_rolls(id, read.rolls, plain_rolls(answers.by)) end
  check_dice(read)
  read.columns = lines and not read.has_one_column and unread(headings) or read_columns(answers, id, headings)
  if #headings == 0 then wargame.fault({ of = id }, "The results chart has no columns.", "Paste it with its headings.") end
  if lines then read_lines(read, answers, labels) end
  return read
end

local usual = read_chart(options)
local others = Conditions.attach_all(entries.other, { combat = true })
for _, entry in ipairs(others) do entry.read = read_chart(entry) end

CombatCharts.all = joined({ usual }, map(others, function(entry) return entry.read end))
CombatCharts.choices = map(others, function(entry) return entry.chosen and entry.chart or nil end)
CombatCharts.columns = {}
for _, line in ipairs(usual.line_list or { usual }) do
  local names = map(line.columns, function(column) return column.claim or column.heading end)
  CombatCharts.columns = Units.distinct(joined(CombatCharts.columns, names))
end

function CombatCharts.cell(read, roll, column)
  return text_at(read.id, roll.heading, column.key or column.heading)
end

local function totals(read)
  return value("total-attack"), read.by == "strength" and 0 or value("total-defence")
end

-- The line that is best for the defender. A space with no terrain has the one that is best for the attacker.
local function line_in_use(read)
  local attack, defence = totals(read)
  local function rank(line)
    local columns, reached = line.columns, CombatCharts.reached(line, attack, defence)
    local direction = columns[1].place > columns[#columns].place and -1 or 1
    -- Where two lines give one column, the attack may fall off the end of one of them.
    return direction * columns[math.max(1, math.min(#columns, reached))].place + reached / 1e6
  end
  return CombatTerrain.best_line(read.lines, read.hexsides, rank) or most(read.line_list, rank)
end

local function chosen(name)
  return name and find(others, function(entry) return entry.chosen and Printed.slug(entry.chart) == Printed.slug(name) end)
end

-- For the combat under way.
function CombatCharts.in_use(choice)
  local entry = chosen(choice) or find(others, function(each) return not each.chosen and each.holds() end)
  local read = entry and entry.read or usual
  return read.lines and line_in_use(read) or read
end

function CombatCharts.may_choose(name)
  if chosen(name) then return chosen(name).holds() end
  return Printed.slug(name) == Printed.slug(CombatCharts.in_use().id)
end

-- The place of the column that a player names, or nil.
function CombatCharts.place_of(read, name)
  local _, claim = Printed.odds(name)
  local low, high = Printed.span(name)
  return find(range(1, #read.columns), function(place)
    local column = read.columns[place]
    if read.by == "odds" then return column.claim == claim end
    return low and column.low <= low and high <= column.high
  end)
end

local MARGIN = 1e-9

-- Odds below 1-1 go by the defender's figure, so 1:1.5 is midway between 1:2 and 1:1.
local function scaled(read, figure)
  return read.by == "odds" and figure < 1 and 2 - 1 / figure or figure
end

-- From midway between two columns, a figure goes up unless it is to favour a defender who is the stronger.
local function tie_break(read, figure)
  return options.rounding == "larger" and figure < (read.by == "odds" and 1 or 0) and -MARGIN or MARGIN
end

local function rounded_up(read, place, figure)
  local column, above = read.columns[place], read.columns[place + 1]
  local top = column.high or column.low
  if figure <= top + MARGIN or top == 0 and not column.high then return false end
  if options.rounding == "attacker" or options.rounding == "defender" then return options.rounding == "attacker" end
  local margin = tie_break(read, figure)
  if column.heading:contains("%") then return above.low - figure <= figure - top + margin end
  return scaled(read, above.low) - scaled(read, figure) <= scaled(read, figure) - scaled(read, top) + margin
end

local ROUNDINGS = { defender = "down", nearest = "nearest", larger = "nearest", attacker = "up" }

-- Off the chart the columns go on by whole odds, or by points.
local function columns_beyond(read, edge, figure)
  local nudge = tie_break(read, figure) < 0 and 2 * MARGIN or 0
  return Units.round(scaled(read, figure) - scaled(read, edge) - nudge, ROUNDINGS[options.rounding])
end

-- The odds, the differential or the strength.
local function figure_of(read, attack, defence)
  if read.by == "odds" then return attack > 0 and math.min(attack / math.max(defence, 0), 1000) or 0.001 end
  return read.by == "differential" and attack - defence or attack
end

local function place_for(read, figure)
  local columns = read.columns
  local first, last = columns[1], columns[#columns]
  local is_open_below = first.low == (read.by == "odds" and 0 or -math.huge)
  local bottom = is_open_below and options.beyond == "true" and first.high or first.low
  if figure + MARGIN < bottom then return 1 + columns_beyond(read, bottom, figure) end
  local place = 0
  for i = 1, #columns do
    if figure + MARGIN >= columns[i].low then place = place + 1 end
  end
  if place < #columns then return rounded_up(read, place, figure) and place + 1 or place end
  local top = last.high and last.high < math.huge and last.high or last.low
  return place + math.max(0, columns_beyond(read, top, figure))
end

-- The place among the columns that these strengths reach. It may lie off the chart.
function CombatCharts.reached(read, attack, defence)
  return place_for(read, figure_of(read, attack, defence))
end

-- By the combat under way, before any shift. Also gives the figure that reaches it.
function CombatCharts.reached_now(read)
  local figure = figure_of(read, totals(read))
  return place_for(read, figure), figure
end

-- Players often claim the figure that they worked out, and not the heading that it falls under. Gives the lowest that is right
-- for a column, and the first above it that is not. The `figure` is the true one, unless the column was shifted.
function CombatCharts.claims_for(read, place, figure)
  local column, above = read.columns[place], read.columns[place + 1]
  local low, high = place > 1 and column.low or -math.huge, above and above.low or math.huge
  if above and options.rounding ~= "defender" then high = (column.high or column.low) + 2 * MARGIN end
  return math.min(low, figure or low), math.max(high, figure and figure + 2 * MARGIN or high)
end

-- Whether the combat under way comes to the figure or better, once it is shifted.
function CombatCharts.reaches(read, figure)
  if read.has_one_column then return value("total-attack") - value("total-defence") + value("shift") >= figure end
  return CombatCharts.reached_now(read) + value("shift") >= CombatCharts.reached(read, figure, read.by == "odds" and 1 or 0)
end
