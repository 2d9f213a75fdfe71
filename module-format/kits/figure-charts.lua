-- Charts whose cells are plain figures, such as the movement points or the losses that a roll gives.

FigureCharts = {}

local NOTHING = Units.set_of { "", "-", "ne", "none", "no effect" }

-- The whole number in a cell, which is at least `lowest` if that is given. It reports any other.
local function figure_in(id, row, column, lowest)
  local cell = Printed.plain(chart(id):text(row, column)):lower()
  local figure = NOTHING[cell] and 0 or math.tointeger(tonumber(cell) or 0.5)
  if figure and figure >= (lowest or figure) then return figure end
  wargame.fault({ of = id, row = row }, '"' .. cell .. '" is not a figure that this chart can give.',
    lowest and "Write a whole number, 0 or more." or "Write a whole number.")
  return 0
end

local function reader(id, spans, column, lowest)
  for _, span in ipairs(spans) do span.figure = figure_in(id, span.heading, column, lowest) end
  return function(number) return Printed.span_for(spans, number).figure end
end

-- A function from a roll to the amount in that column, or in the first. `answers` is where a missing column is reported.
function FigureCharts.by_roll(id, column, answers, dice, faces)
  return reader(id, Printed.rolls(id, chart(id):rows(), dice, dice * faces), Printed.column(id, column, answers), 0)
end

-- A function from a rating to the modifier in the first column.
function FigureCharts.by_rating(id)
  if #chart(id):rows() == 0 then wargame.fault({ of = id }, "The chart has no rows.", "Give it one for each rating.") end
  return reader(id, Printed.spans(id, chart(id):rows(), "a rating"), chart(id):columns()[1])
end
