-- What the ground costs a force on the march, and where it cannot go.

MarchCosts = {}

local options, entries = kits.rolled_marches.options, kits.rolled_marches.entries

local costs = {}
MarchCosts.closed = Units.set_of(Units.hexes_in(options.closed))

local function read_terrain(id, column)
  local row = Printed.row_for(id, chart(options.terrain):rows())
  local tokens = Printed.tokens(row and chart(options.terrain):text(row, column) or "")
  local cost, after = Printed.figure(tokens, 1)
  if cost and after > #tokens then
    costs[id] = cost
  elseif #tokens == 1 and contains({ "p", "prohibited" }, tokens[1]) then
    for _, hex in ipairs(spaces { terrain = id }) do MarchCosts.closed[hex] = true end
  elseif not contains(options.closed, id) then
    local name = Printed.name_of(id)
    wargame.fault({ of = options.terrain, row = row }, "The terrain " .. name .. " has no cost that a march can pay.",
      row and "Write a cost such as 2 or 1/2, or P." or "Give the chart a row called " .. name .. ".")
  end
end

-- Movement reads roads and hexsides from the chart, so a designer may well expect that here.
local function check_feature(id, column)
  local function names_it(entry) return contains(entry.features, id) or contains(entry.bridges or {}, id) end
  local function has_effect(token) return token == "p" or token == "prohibited" or (tonumber(token) or 0) > 0 end
  local row = not any(joined(entries.road, entries.hexside), names_it) and Printed.row_for(id, chart(options.terrain):rows())
  if row and any(Printed.tokens(chart(options.terrain):text(row, column)), has_effect) then
    wargame.warn({ of = options.terrain, row = row }, "A march does not read the row for " .. Printed.name_of(id) .. ".",
      "In the kit Rolled marches, add a road or a hexside for it.")
  end
end

if options.terrain then
  local column = Printed.column(options.terrain, options.costs, options)
  for _, id in ipairs(wargame.names("terrain")) do read_terrain(id, column) end
  for _, id in ipairs(wargame.names("feature")) do check_feature(id, column) end
end

function MarchCosts.of(hex)
  return costs[hex.terrain] or 1
end

function MarchCosts.hinders(hexside, from, to)
  return Units.crosses(from, to, hexside.features) and not Units.crosses(from, to, hexside.bridges)
end
