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

local function read_chart(id, by)
  local rolls, headings = chart(id):rows(), chart(id):columns()
  if options.layout == "columns" then rolls, headings = headings, rolls end
  local first = options.zero and 0 or 1
  local lowest, highest = options.dice * first, options.dice * (options.faces - 1 + first)
  local read = {
    id = id, by = by, rolls = Printed.rolls(id, rolls, lowest, highest),
    columns = by == "odds" and read_odds(id, headings) or Printed.spans(id, headings, "a " .. by),
  }
  if #headings == 0 then wargame.fault({ of = id }, "The results chart has no columns.", "Paste it with its headings.") end
  return read
end

local usual = read_chart(options.chart, options.by)
local others = Conditions.attach_all(entries.other, { combat = true })
for _, entry in ipairs(others) do entry.read = read_chart(entry.chart, entry.by) end

CombatCharts.all = joined({ usual }, map(others, function(entry) return entry.read end))
CombatCharts.choices = map(others, function(entry) return entry.chosen and entry.chart or nil end)
CombatCharts.columns = map(usual.columns, function(column) return column.claim or column.heading end)

function CombatCharts.cell(read, roll, column)
  if options.layout == "columns" then return chart(read.id):text(column.heading, roll.heading) end
  return chart(read.id):text(roll.heading, column.heading)
end

local function chosen(name)
  return name and find(others, function(entry) return entry.chosen and Printed.slug(entry.chart) == Printed.slug(name) end)
end

-- For the combat under way.
function CombatCharts.in_use(choice)
  local entry = chosen(choice) or find(others, function(each) return not each.chosen and each.holds() end)
  return entry and entry.read or usual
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

local function rounded_up(columns, place, figure)
  local column, above = columns[place], columns[place + 1]
  local top = column.high or column.low
  if figure <= top + MARGIN or top == 0 and not column.high then return false end
  return options.rounding == "attacker" or (options.rounding == "nearest" and above.low - figure <= figure - top + MARGIN)
end

local ROUNDINGS = { defender = "down", nearest = "nearest", attacker = "up" }

-- Off the chart the columns go on by whole odds, or by points.
local function columns_beyond(read, edge, figure)
  local function scaled(each) return read.by == "odds" and each < 1 and 2 - 1 / each or each end
  return Units.round(scaled(figure) - scaled(edge), ROUNDINGS[options.rounding])
end

-- The place among the columns that these strengths reach. It may lie off the chart.
function CombatCharts.reached(read, attack, defence)
  local columns = read.columns
  local figure = read.by == "differential" and attack - defence or attack
  if read.by == "odds" then figure = attack > 0 and math.min(attack / math.max(defence, 0), 1000) or 0.001 end
  local first, last = columns[1], columns[#columns]
  local is_open_below = first.low == (read.by == "odds" and 0 or -math.huge)
  local bottom = is_open_below and options.beyond == "true" and first.high or first.low
  if figure + MARGIN < bottom then return 1 + columns_beyond(read, bottom, figure) end
  local place = count(columns, function(column) return figure + MARGIN >= column.low end)
  if place < #columns then return rounded_up(columns, place, figure) and place + 1 or place end
  local top = last.high and last.high < math.huge and last.high or last.low
  return place + math.max(0, columns_beyond(read, top, figure))
end
