-- Charts whose cells are plain figures, such as the movement points or the losses that a roll gives.

FigureCharts = {}

local NOTHING = Units.set_of { "", "-", "ne", "none", "no effect" }

-- The whole number in a cell, which is at least `lowest` if that is given. It reports any other.
local function figure_in(id, row, column, lowest)
  local printed = chart(id):text(row, column)
  local cell = tonumber(printed) and printed or Printed.plain(printed):lower()
  local figure = NOTHING[cell] and 0 or math.tointeger(tonumber(cell) or 0.5)
  if figure and figure >= (lowest or figure) then return figure end
  wargame.fault({ of = id, row = row }, '"' .. printed .. '" is not a figure that this chart can give.',
    lowest and "Write a whole number, 0 or more." or "Write a whole number.")
  return 0
end

local function reader(id, spans, column, lowest)
  local figures = {}
  for _, span in ipairs(spans) do figures[span.heading] = figure_in(id, span.heading, column, lowest) end
  return function(number) return figures[Printed.span_for(spans, number).heading] end
end

-- Reading a heading as it is printed is slow, and most are named just as they stand.
function FigureCharts.column(id, name, answers)
  return contains(chart(id):columns(), name) and name or Printed.column(id, name, answers)
end

-- For each of the `columns`, in which false is the first, a function from a roll to its amount. One that is missing is
-- reported at `answers`.
function FigureCharts.by_roll(id, columns, answers, dice, faces)
  local spans = Printed.rolls(id, chart(id):rows(), dice, dice * faces)
  return table.unpack(map(columns, function(name) return reader(id, spans, FigureCharts.column(id, name, answers), 0) end))
end

-- A function from a rating to the modifier in the first column.
function FigureCharts.by_rating(id)
  if #chart(id):rows() == 0 then wargame.fault({ of = id }, "The chart has no rows.", "Give it one for each rating.") end
  return reader(id, Printed.spans(id, chart(id):rows(), "a rating"), chart(id):columns()[1])
end
