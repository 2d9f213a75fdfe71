-- Reads the charts of a field battle as the scripts load, and reports what cannot be read.

BattleCharts = {}

local options, legend = kits.field_battles.options, kits.field_battles.entries.result
local results = chart(options.chart)

-- Each column with the least ratio that reaches it, lowest first.
local function odds_columns(chart_id)
  return sorted(map(chart(chart_id):columns(), function(heading)
    local ratio, claim = Printed.odds(heading)
    if not ratio then wargame.fault({ of = chart_id }, '"' .. heading .. '" cannot be read as odds.', "Write such as 3:2.") end
    return { heading = heading, low = ratio or 0, claim = claim }
  end), function(column) return column.low end)
end

-- Sizes

local sizes = options.sizes and Printed.spans(options.sizes, chart(options.sizes):rows(), "a number of points") or {}
for _, size in ipairs(sizes) do size.name = Printed.id(chart(options.sizes):text(size.heading, Printed.column(options.sizes))) end

local function heading_of_size(size, chart_id, headings)
  local heading = Printed.heading_for(size.name, headings)
  if not heading then
    wargame.fault({ of = chart_id }, 'The chart has nothing for a battle that is "' .. size.name .. '".', "Add it.")
  end
  return heading
end

BattleCharts.price_of_defeat = {}
for _, size in ipairs(options.defeat and sizes or {}) do
  local row = heading_of_size(size, options.defeat, chart(options.defeat):rows())
  BattleCharts.price_of_defeat[size.name] = row and Printed.whole_number(options.defeat, row, Printed.column(options.defeat), 0)
end

-- Nil in a game whose battles have no sizes.
function BattleCharts.size(points)
  return sizes[1] and Printed.span_for(sizes, points).name
end

-- Superiority

local bonuses = options.superiority and odds_columns(options.superiority) or {}
for _, column in ipairs(bonuses) do
  column.bonus = Printed.whole_number(options.superiority, chart(options.superiority):rows()[1], column.heading)
end

function BattleCharts.superiority(ratio)
  return ratio >= bonuses[1].low and Printed.span_for(bonuses, ratio).bonus or 0
end

-- Results

local function columns_of_results()
  if options.method == "odds" then return odds_columns(options.chart) end
  if options.method == "opposed" and #results:columns() == 1 then return { { heading = results:columns()[1], low = 0 } } end
  if options.method == "fire" or not options.sizes then
    return Printed.spans(options.chart, results:columns(), "a number of points")
  end
  return map(sizes, function(size)
    return { heading = heading_of_size(size, options.chart, results:columns()), low = size.low }
  end)
end

-- Of a part of a cell. A dash or nothing is 0.
local function loss_in(text)
  local plain = table.concat(Printed.without(Printed.tokens(text), { "*", "+" }))
  return (plain == "" or plain == "-") and 0 or math.tointeger(tonumber(plain) or 0.5)
end

if options.setback and loss_in(options.setback) then
  wargame.fault(options, '"' .. options.setback .. '" would be read as a loss, or as none.', "Use a letter, such as D.")
end

-- One side's half of a result: its loss, and how bad that is.
local function share_in(text)
  local loss = loss_in(text)
  if not loss and options.setback and Printed.id(text) == Printed.id(options.setback) then return 0, 0.5 end
  return loss, loss
end

local function result_in(row, column)
  local text = results:text(row, column)
  local listed = find(legend, function(entry) return entry.key == text end)
  if listed then return { key = text, attacker = listed.attacker, defender = listed.defender, winner = listed.winner } end
  local stroke = find(range(1, #text), function(at) return text:sub(at, at) == "/" end)
  local attacker, suffered = share_in(stroke and text:sub(1, stroke - 1) or text)
  local defender, inflicted = share_in(text:sub((stroke or 0) + 1))
  if not (attacker and defender and math.min(attacker, defender) >= 0 and (stroke or suffered == 0)) then
    wargame.fault({ of = options.chart, row = row }, '"' .. text .. '" is not in the legend.',
      "Add it there, or write the losses of both sides, such as 1/2.")
  end
  return { key = text, attacker = attacker, defender = defender, harm = { attacker = suffered, defender = inflicted } }
end

local rows, columns = Printed.rolls(options.chart, results:rows(), Units.range_of_dice(options)), columns_of_results()
for _, row in ipairs(rows) do
  row.cells = {}
  for _, column in ipairs(filter(columns, function(each) return each.heading end)) do
    row.cells[column.heading] = options.method == "odds" and result_in(row.heading, column.heading) or
      Printed.whole_number(options.chart, row.heading, column.heading, 0)
  end
end
if #legend > 0 and options.method ~= "odds" then wargame.warn(legend[1], "Only an odds chart has a legend.", "Remove it.") end

-- That for so many points or such odds, shifted to the right and kept on the chart.
function BattleCharts.column(figure, shift)
  local place = #columns
  while place > 1 and figure < columns[place].low do place = place - 1 end
  return columns[math.max(1, math.min(#columns, place + shift))]
end

function BattleCharts.cell(total, column)
  return Printed.span_for(rows, total).cells[column.heading]
end
