-- Reads one column of a terrain chart: what each terrain, road and hexside costs one class of unit.

TerrainCosts = {}

local options = kits.movement.options

local FILLERS = { "mp", "mps", "point", "points", "must", "and", "then", "to", "cross", "enter", ",", ";", "(", ")", "*", "." }
local PROHIBITED = Units.set_of {
  "p", "x", "na", "no", "prohibited", "impassable", "notallowed", "noentry", "forbidden",
  "prohibitedexceptatbridges",
}
local ROADS, EXCEPT = { "road", "roads" }, { "except", "unless" }
local ROAD_FILLERS = {
  "by", "on", "along", "via", "at", "through", "using", "a", "or", "/", "-", "may", "be", "entered", "crossed", "entry",
  "move", "moving", "movement", "hex", "hexes", "hexside", "hexsides",
}

-- With "per hex" left out. "2 per MP" and "1 hex" are no costs.
local function words_of(cell)
  local tokens = Printed.with_figures(Printed.tokens(cell))
  local at = find(range(2, #tokens), function(place) return tokens[place] == "hex" end)
  if at and contains({ "per", "/", "enter" }, tokens[at - 1]) then
    tokens = joined({ table.unpack(tokens, 1, at - 2) }, { table.unpack(tokens, at + 1) })
  end
  return Printed.without(tokens, FILLERS)
end

-- A + adds only the figure after it, so "2 + stop" costs 2.
local function read_cost(words)
  local cost = find(words, tonumber)
  local meaning = { cost = cost, stops = contains(words, "stop"), takes_all = contains(words, "all") }
  meaning.is_added = any(range(2, #words), function(at) return words[at - 1] == "+" and words[at] == cost end)
  local rest = Printed.without(words, { "stop", "all", "+", meaning.is_added and "ot" or nil })
  if cost then return #rest == 1 and not meaning.takes_all and words[#words] ~= "+" and meaning or nil end
  return #rest == 0 and (meaning.stops or meaning.takes_all) and meaning or nil
end

-- Such as "road only", "P except by road" or "stop unless on road", but not "as road" or "2 (1 by road)".
local function read_with_road(words)
  local function is_needless(word) return contains(ROADS, word) or Printed.ground_in(word, options.roads) end
  local rest = filter(Printed.without(words, ROAD_FILLERS), function(word) return not is_needless(word) end)
  if #rest == 1 and rest[1] == "only" then return { is_road_only = true } end
  if not contains(EXCEPT, table.remove(rest)) then return nil end
  if PROHIBITED[table.concat(rest)] then return { is_road_only = true } end
  return read_cost(rest)
end

-- Nil if it cannot be read.
local function read_cell(cell)
  local slug = Printed.slug(cell)
  if PROHIBITED[slug] then return { is_barred = true, is_na = slug == "na" } end
  if Printed.is_blank(cell) then return { is_blank = true } end
  local words = words_of(cell)
  return (any(words, function(word) return contains(ROADS, word) end) and read_with_road or read_cost)(words)
end

-- `how` is wargame.fault or wargame.warn.
local function report(how, cell, trouble, advice)
  how({ of = options.chart, row = cell.row }, 'The cost "' .. cell.text .. '" of ' .. cell.row .. " " .. trouble .. ".", advice)
end

-- Charts print the costs of two classes as 2/3. A road is likely to cost a fraction, and anything else is not.
local function check_stroke(cell, is_road)
  local above, below = Printed.stroked_numbers(cell.text)
  if not above then return end
  local advice = "If it is two costs, give each class of unit a column. If it is one, write it like ½, ⅔ or 1.5."
  if above >= below or (above > 1 and (not is_road or below % above == 0)) then
    report(wargame.fault, cell, "may be two costs, or one fraction", advice)
  elseif not is_road then
    report(wargame.warn, cell, "is read as one fraction", advice)
  end
end

-- What it means, with its `row` and `text`. Nil if there is no row.
local function cell_for(id, column)
  local row = options.chart and Printed.row_for(id, chart(options.chart):rows())
  if not row then return nil end
  local text = chart(options.chart):text(row, column)
  local cell = read_cell(text) or { is_unread = true }
  cell.row, cell.text = row, text
  if cell.is_unread then
    report(wargame.fault, cell, "cannot be read", "Write one cost such as 2, 1/2 or +1, or P, stop, all or road only. " ..
      "Give each class of unit a column, and a road a row.")
  elseif cell.cost then
    check_stroke(cell, contains(options.roads, id))
  elseif Printed.is_footnote(text) then
    report(wargame.warn, cell, "is only a footnote's mark", Printed.FOOTNOTE_ADVICE)
  end
  return cell
end

local function note_stops(costs, how, id, cell)
  if cell.stops then table.insert(costs["stop_" .. how], id) end
  if cell.takes_all then table.insert(costs["all_" .. how], id) end
end

local function check_free(cell)
  if cell.cost == 0 and not cell.is_added then
    report(wargame.warn, cell, "lets a unit go any distance", "Write all that a hex costs, and not what it costs more.")
  end
end

-- A + adds to 1, which is no use in a game whose open ground costs more.
local function check_added(cell, column)
  local commonest = most(wargame.names("terrain"), function(id) return #spaces { terrain = id } end)
  local row = Printed.row_for(commonest, chart(options.chart):rows())
  local plain = row and read_cell(chart(options.chart):text(row, column))
  if plain and plain.cost and plain.cost ~= 1 and not plain.is_added then
    report(wargame.warn, cell, "is added to 1, and not to the cost of " .. row, "Write all that a hex costs, with no +.")
  end
end

local function read_terrain(costs, id, column)
  local cell = cell_for(id, column)
  if options.chart and (not cell or cell.is_blank) then
    wargame.fault({ of = options.chart, row = cell and cell.row }, "The terrain " .. Printed.name_of(id) .. " has no cost.",
      cell and "Fill it in; P prohibits it." or "Give the chart a row called " .. Printed.name_of(id) .. ".")
  end
  cell = cell or {}
  check_free(cell)
  if cell.is_added then check_added(cell, column) end
  costs.terrain[id] = not cell.is_barred and (cell.cost or 1) + (cell.is_added and 1 or 0)
  costs.road_only[id] = cell.is_road_only
  note_stops(costs, "in", id, cell)
end

local function read_road(costs, id, column)
  local cell = cell_for(id, column)
  if options.chart and not cell then
    local name = Printed.name_of(id)
    wargame.fault({ of = options.chart }, "The road " .. name .. " has no cost.", "Give the chart a row called " .. name .. ".")
  elseif cell and (cell.is_added or cell.stops or cell.takes_all or cell.is_road_only) then
    report(wargame.fault, cell, "is not one that a road can have",
      'Write all that a step along it costs, such as 1/2, or take it out of the movement kit\'s "Roads".')
  end
  check_free(cell or {})
  -- A class that may not use a road goes across country.
  costs.roads[id] = not cell and 1 or cell.cost
end

local function check_na(cell)
  if cell.is_na then
    report(wargame.warn, cell, "is read as not allowed", "Write P if it may not be crossed, and otherwise no effect.")
  end
end

local function read_bridge(costs, id, column)
  local cell = cell_for(id, column) or {}
  check_na(cell)
  if cell.is_road_only then
    report(wargame.fault, cell, "is not one that a bridge can have", "Write P: a road that crosses it still counts.")
  elseif cell.cost and cell.cost > 0 and not cell.is_added then
    report(wargame.warn, cell, "is added to that of the hex",
      'If so, write it with a +. If it is all that the step costs, name it among the movement kit\'s "Roads".')
  end
  costs.bridges[id] = not cell.is_barred and (cell.cost or 0) or nil
  note_stops(costs, "across", id, cell)
end

local function read_hexside(costs, id, column)
  local cell = cell_for(id, column)
  if not cell or cell.is_blank then return end
  local is_whole = cell.cost and cell.cost > 0 and not cell.is_added
  if contains(options.rail, id) and (is_whole or cell.is_barred) then
    -- Whatever it says of trains, a unit may walk beside the line.
    if cell.is_na then return end
    return report(wargame.warn, cell, "is not used", "Write no effect. Rail moves go by " ..
      '"Hexes by rail" and by bans. If units march along it at this cost, name it among "Roads" too.')
  elseif is_whole then
    wargame.fault({ of = options.chart, row = cell.row }, "Is " .. cell.row .. " a road, or a hexside that adds to the cost?",
      'Name it among the movement kit\'s "Roads", or write its cost with a +.')
  end
  check_na(cell)
  costs.hexsides[id] = not (cell.is_barred or cell.is_road_only) and (cell.is_added and cell.cost or 0)
  note_stops(costs, "across", id, cell)
end

local columns = {}

-- As wargame.ground takes them.
function TerrainCosts.read(name, answers)
  local column = options.chart and Printed.column(options.chart, name, answers)
  local costs = {
    terrain = {}, road_only = {}, roads = {}, bridges = {}, hexsides = {},
    stop_in = {}, stop_across = {}, all_in = {}, all_across = {},
  }
  for _, id in ipairs(wargame.names("terrain")) do read_terrain(costs, id, column) end
  for _, id in ipairs(wargame.names("feature")) do
    local read = contains(options.roads, id) and read_road or contains(options.bridges, id) and read_bridge or read_hexside
    read(costs, id, column)
  end
  columns[#columns + 1] = costs
  return costs
end

-- Whether a terrain or a hexside is prohibited in every column that has been read.
function TerrainCosts.is_impassable(id)
  return all(columns, function(costs) return costs.terrain[id] == false or costs.hexsides[id] == false end)
end

local BRIDGES = { "bridge", "bridges", "ford", "fords", "ferry", "ferries", "pontoon", "pontoons" }

local function is_like_bridge(id)
  return any(Printed.tokens(id), function(word) return contains(BRIDGES, word) end)
end

local function hinders(id)
  return any(columns, function(costs)
    local cost = costs.hexsides[id]
    return cost == false or (cost or 0) > 0 or contains(costs.stop_across, id) or contains(costs.all_across, id)
  end)
end

local function lies_over(bridge, hexside)
  return any(spaces(), function(hex)
    return hex:has_feature(bridge) and
      any(hex:neighbors(), function(other) return hex:has_edge(other, bridge) and hex:has_edge(other, hexside) end)
  end)
end

-- A bridge is easily left unnamed, and would then do nothing for its river.
function TerrainCosts.check_bridges()
  local features = Units.without(wargame.names("feature"), joined(options.roads, options.bridges, options.rail))
  local bridges = filter(features, is_like_bridge)
  local rivers = bridges[1] and filter(Units.without(features, bridges), hinders)
  for _, id in ipairs(bridges) do
    local river = not TerrainCosts.is_impassable(id) and
      find(rivers, function(each) return TerrainCosts.is_impassable(each) or lies_over(id, each) end)
    if river then
      wargame.warn(options, "The " .. id .. " does nothing to help a unit across the " .. river .. ".",
        'Name it among "Bridges and fords".')
    end
  end
end
