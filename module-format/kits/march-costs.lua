-- What the ground costs a force on the march, and where it cannot go.

MarchCosts = {}

local options = kits.rolled_marches.options

local costs = {}
MarchCosts.closed = Units.set_of(Units.hexes_in(options.closed))

local function read_terrain(id, column)
  local row = Printed.heading_for(id, chart(options.terrain):rows())
  local tokens = Printed.tokens(row and chart(options.terrain):text(row, column) or "")
  local cost, after = Printed.figure(tokens, 1)
  if cost and after > #tokens then
    costs[id] = cost
  elseif #tokens == 1 and contains({ "p", "prohibited" }, tokens[1]) then
    for _, hex in ipairs(spaces { terrain = id }) do MarchCosts.closed[hex] = true end
  elseif not contains(options.closed, id) then
    wargame.fault({ of = options.terrain, row = row }, "The terrain " .. id .. " has no cost that a march can pay.",
      row and "Write a cost such as 2 or 1/2, or P." or "Give the chart a row called " .. id .. ".")
  end
end

if options.terrain then
  local column = Printed.column(options.terrain, options.costs, options)
  for _, id in ipairs(wargame.names("terrain")) do read_terrain(id, column) end
end

function MarchCosts.of(hex)
  return costs[hex.terrain] or 1
end

function MarchCosts.hinders(hexside, from, to)
  return Units.crosses(from, to, hexside.features) and not Units.crosses(from, to, hexside.bridges)
end
