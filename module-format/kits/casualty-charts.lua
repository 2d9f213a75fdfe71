-- Reads a chart of fire or melee, and rolls on it. Its rows are rolls. A result has `losses`, and what its key means.

CasualtyCharts = {}

local legend = {}
for _, entry in ipairs(kits.casualties.entries.result) do
  legend[entry.key] = entry
  if entry.check and not kits.morale then wargame.fault(entry, "Nothing says how morale is checked.", "Add the kit Morale.") end
end

local NO_EFFECT = { [""] = true, ["-"] = true, NE = true }

local function trimmed(text)
  while text:sub(1, 1) == " " or text:sub(1, 1) == "," do text = text:sub(2) end
  while text:sub(-1) == " " do text = text:sub(1, -2) end
  return text
end

-- Such as 2, M or 1M. Nil if it is none.
local function result_of(printed)
  local text, digits = trimmed(printed), 0
  while not legend[text] and Printed.is_digit(text:sub(digits + 1, digits + 1)) do digits = digits + 1 end
  local key = trimmed(text:sub(digits + 1))
  local meant = legend[key] or (NO_EFFECT[Printed.plain(key)] and {})
  return meant and {
    losses = (tonumber(text:sub(1, digits)) or 0) + (meant.losses or 0),
    eliminates = meant.eliminates, disrupts = meant.disrupts, check = meant.check, morale = meant.morale, beaten = meant.beaten,
  }
end

-- The attacker's result, a stroke, and the defender's.
local function pair_of(text)
  local stroke = find(range(1, #text), function(at) return text:sub(at, at) == "/" end)
  if not stroke then return NO_EFFECT[Printed.plain(trimmed(text))] and { result_of(""), result_of("") } end
  local attacker, defender = result_of(text:sub(1, stroke - 1)), result_of(text:sub(stroke + 1))
  return attacker and defender and { attacker, defender }
end

local function percentage_of(text)
  if tonumber(text) then return tonumber(text) >= 0 and tonumber(text) end
  local tokens = Printed.without(Printed.tokens(text), { "%" })
  local figure, after = Printed.figure(tokens, 1)
  return NO_EFFECT[Printed.plain(text)] and 0 or (not tokens[after] and figure)
end

local OF_KEYS = "Give each key a result in the kit Casualties."
local PAIR = { read = pair_of, advice = "Write the attacker's result and then the defender's, such as 1/2R or -/1. " .. OF_KEYS }
local CELLS = {
  percent = { read = percentage_of, advice = "Write a percentage." },
  strength = { read = result_of, advice = "Write a number, a key, or both. " .. OF_KEYS },
  odds = PAIR, difference = PAIR,
}

local function odds_columns(id)
  local columns = {}
  for _, heading in ipairs(chart(id):columns()) do
    local ratio, claim = Printed.odds(heading)
    columns[#columns + 1] = ratio and { heading = heading, low = ratio, claim = claim }
    if not ratio then wargame.fault({ of = id }, '"' .. heading .. '" cannot be read as odds.', "Write such as 3-1 or 1:2.") end
  end
  return sorted(columns, function(column) return column.low end)
end

local function columns_of(answers, name)
  local id = answers.chart
  if answers.by == "percent" then return { { heading = Printed.column(id, name, answers) } } end
  return answers.by == "odds" and odds_columns(id) or Printed.spans(id, chart(id):columns(), "a strength")
end

-- The answers are a kit's chart, by, dice, faces and zero. Percentages are read from the column with that name.
function CasualtyCharts.read(answers, name)
  local id, cells = answers.chart, CELLS[answers.by]
  local rows, columns = Printed.rolls(id, chart(id):rows(), Units.range_of_dice(answers)), columns_of(answers, name)
  for _, row in ipairs(rows) do
    row.cells = {}
    for place, column in ipairs(columns) do
      local text = chart(id):text(row.heading, column.heading)
      local cell = cells.read(text) or false
      row.cells[place] = cell
      if not cell then wargame.fault({ of = id, row = row.heading }, '"' .. text .. '" cannot be read.', cells.advice) end
    end
  end
  return { answers = answers, rows = rows, columns = columns }
end

-- The row, and the roll before it was modified.
local function roll_row(read, modifier)
  local rolled = Units.roll(read.answers.dice, read.answers.faces, read.answers.zero)
  return Printed.span_for(read.rows, rolled + modifier), rolled
end

-- The place of the last column that the figure reaches, or 0.
local function column_reached(read, figure)
  return count(read.columns, function(column) return figure + 1e-9 >= column.low end)
end

-- The cell is looked up as well, so that a finding shows it.
local function cell_at(read, row, place)
  chart(read.answers.chart):lookup(row.heading, read.columns[place].heading)
  return row.cells[place]
end

local function shifted(read, place, shift)
  return math.max(1, math.min(#read.columns, place + shift))
end

-- What a strength inflicts, and the first roll. Percentages are rolled `draws` times, and the mean is taken. A strength that
-- reaches no column inflicts nothing.
function CasualtyCharts.roll(read, strength, shift, modifier, draws)
  local row, rolled = roll_row(read, modifier)
  if read.answers.by == "strength" then
    local place = strength > 0 and column_reached(read, strength) or 0
    return place > 0 and cell_at(read, row, shifted(read, place, shift)) or { losses = 0 }, rolled
  end
  local function drawn(from) return show("casualties drawn", strength * cell_at(read, from, 1) / 100) end
  local total = drawn(row)
  for _ = 2, draws do total = total + drawn((roll_row(read, modifier))) end
  return { losses = Units.round(total / draws, "nearest") }, rolled
end

-- The attacker's result and the defender's, from one roll. Odds that are off the chart take its end column.
function CasualtyCharts.roll_for_both(read, attack, defence, shift, modifier)
  local is_odds = read.answers.by == "odds"
  local figure = not is_odds and attack - defence or defence > 0 and attack / defence or math.huge
  local place = shifted(read, math.max(1, column_reached(read, figure)), shift)
  result(is_odds and "odds" or "column", read.columns[place].claim or read.columns[place].heading)
  return table.unpack(cell_at(read, (roll_row(read, modifier)), place))
end
