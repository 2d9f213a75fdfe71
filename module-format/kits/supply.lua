-- Where a side draws supply from, and which of its units have a line to there.

local options, entries = kits.supply.options, kits.supply.entries

-- What takes a unit's whole allowance takes the whole of a line that is so long.
local function line_costs(length)
  local costs = TerrainCosts.read(options.column or kits.movement.options.column, options)
  for _, id in ipairs(costs.all_in) do costs.terrain[id] = math.max(length or 1, 1) end
  for _, id in ipairs(costs.all_across) do
    costs[costs.bridges[id] and "bridges" or "hexsides"][id] = math.max((length or 1) - 1, 0)
  end
  if options.measured == "hexes" then
    for part, each in pairs { terrain = 1, roads = 1, bridges = 0, hexsides = 0 } do
      for id, cost in pairs(costs[part]) do costs[part][id] = cost and each end
    end
  end
  for _, id in ipairs(options.not_across) do costs.hexsides[id] = false end
  return wargame.ground(costs)
end

local across_country = line_costs(options.range)

Conditions.attach_all(entries.always, { unit = true })
for _, source in ipairs(Conditions.attach_all(entries.source, {})) do
  source.hexes = Units.hexes_in(source.places)
  if source.held then Units.watch(source.hexes) end
  if #source.places + #source.counters == 0 then wargame.fault(source, "This source is nowhere.", "Name places or counters.") end
end
if #entries.source == 0 then wargame.fault(options, "Supply has no source.", "Add one for each side.") end
if #options.phases == 0 and not options.at_combat and options.attrition == "none" then
  wargame.fault(options, "Supply is never traced.", "Name the phases at whose start it is.")
end
if #options.phases > 0 and options.whose == "phasing" and not options.at_combat and #entries.always == 0 then
  SetUp.demand_phases(options, options.phases, "phase in which its supply is traced")
end
for _, who in ipairs(#entries.source > 0 and sides() or {}) do
  if not any(entries.source, function(source) return source.side == who.id end) and #entries.always == 0 then
    wargame.warn(options, who .. " has no source of supply.", "Add one, or say that its units are always supplied.")
  end
end

local function described(source)
  return {
    side = source.side, holds = source.holds, places = source.hexes, held = source.held, linked = source.linked,
    is_depot = #source.counters > 0 and Conditions.properties(source.counters),
    ground = source.range and line_costs(source.range) or across_country, range = source.range or options.range,
  }
end

local zones_block = kits.zones_of_control and kits.zones_of_control.options.supply == "blocked"

Supply = wargame.describe_supply {
  kinds = Units.kinds, control = Units.control, ground = across_country, roads = options.roads,
  barriers = Units.hexes_in(options.not_through), is_in_zone = zones_block and Zones.blocks_supply,
  contested = Units.watch(Units.hexes_in(options.not_enemy_held)),
  is_cut = kits.zones_of_control and kits.zones_of_control.options.supply and Zones.cuts_supply,
  sources = map(entries.source, described),
}

-- The set of hexes from which the side can trace a line: of these, or of all.
function Supply.network(who, hexes)
  return Units.set_of(Supply.supplied(who, hexes))
end

function Supply.is_lacking(unit, hex)
  return not Supply.supplied(unit.side, hex)[1] and not Conditions.first(entries.always, unit, hex)
end

-- Of these units, or of all that the side has on the map.
function Supply.trace(who, units)
  local lacking, cut_off = {}, Supply.cut_off(who, units)
  for i = 1, #cut_off do lacking[cut_off[i]] = not Conditions.first(entries.always, cut_off[i], cut_off[i].at) end
  -- The rest of an army is supplied, and is known to be.
  local in_doubt = units or joined(cut_off, Units.marked(who, "unsupplied"))
  for i = 1, #in_doubt do
    local unit = in_doubt[i]
    if unit.unsupplied ~= (lacking[unit] == true) then unit.unsupplied = lacking[unit] == true end
  end
end

local function trace_fighters(units)
  if units[1] and units[1].side then Supply.trace(units[1].side, filter(units, Units.is_on_map)) end
end

function Supply.trace_for_combat()
  trace_fighters(game.attackers)
  trace_fighters(game.defenders)
end

function Supply.restore(unit)
  unit.unsupplied = false
  if options.attrition ~= "none" then unit.cut_off = 0 end
end

function Supply.starve(who)
  local units = Units.of(who)
  Supply.trace(who, units)
  for _, unit in ipairs(units) do
    unit.cut_off = unit.unsupplied and unit.cut_off + 1 or 0
    if unit.cut_off >= (options.after or 1) then
      Units.lose_steps(unit, options.attrition == "step" and 1 or Units.steps(unit), "it was cut off from supply")
    end
  end
  later("reckoning")
end
