-- The search for a supply line by land, rail and river. A threat is an enemy that may roll to close its hex, or the river.

SupplyRoutes = {}

local options, entries = kits.supply_lines.options, kits.supply_lines.entries
local RANGE, holds_enemy = options.range or 0, wargame.holds_enemy
local is_one_leg, stays_near = options.overland == "first", options.overland == "near"

-- The ways

local is_barrier = Units.set_of(Units.hexes_in(options.not_through))
local has_barriers = #options.not_through + #options.not_across > 0

local function is_bank(hex)
  return any(options.rivers, function(river) return hex:has_feature(river) end)
end

-- For each hex: those that lie overland from it; along a railroad; along a river; and itself with those across the water.
local beside, by_rail, by_river, banks = {}, {}, {}, {}
for _, hex in ipairs(spaces()) do
  local around = hex:neighbors()
  local function is_passable(to) return not (is_barrier[to] or Units.crosses(hex, to, options.not_across)) end
  beside[hex] = has_barriers and filter(around, is_passable) or around
  if options.railway and hex:has_feature(options.railway) then
    by_rail[hex] = filter(around, function(to) return hex:has_edge(to, options.railway) end)
  end
  if is_bank(hex) then
    by_river[hex] = filter(around, is_bank)
    banks[hex] = joined({ hex }, filter(around, function(to) return Units.crosses(hex, to, options.rivers) end))
  end
end

local has_owners = kits.conversion and options.railway and kits.conversion.options.railway == options.railway
local is_open_track = has_owners and Conversion.is_open_track or function() return true end

-- The sources

-- For each side: the places that may be its sources, a test for each of whether it is one now, and its sorts of depot.
local bases = {}
for _, who in ipairs(sides()) do
  local has_river = #options.rivers > 0 and (#options.river_sides == 0 or contains(options.river_sides, who.id))
  bases[who] = { hexes = {}, serves = {}, depots = {}, has_river = has_river }
end

local function is_anyones() return true end
local function is_held(hex, who) return Units.holder(hex) == who end

local function add_place(base, hex, must_hold)
  if must_hold then Units.watch { hex } end
  if not base.serves[hex] then table.insert(base.hexes, hex) end
  if base.serves[hex] ~= is_anyones then base.serves[hex] = must_hold and is_held or is_anyones end
end

for _, source in ipairs(entries.source) do
  for _, who in ipairs(map(source.sides, side)) do
    for _, hex in ipairs(Units.hexes_in(source.places)) do
      local is_abroad = source.home and kits.conversion and Conversion.territory_of(hex) ~= who
      if not is_abroad then add_place(bases[who], hex, source.held) end
    end
    if source.kind or #source.counters > 0 then
      table.insert(bases[who].depots, { kind = source.kind, fits = Conditions.properties(source.counters) })
    end
  end
end

function SupplyRoutes.is_source(hex, who)
  local serves = bases[who].serves[hex]
  return serves ~= nil and serves(hex, who)
end

local function depots_of(who)
  local hexes = {}
  for _, sort in ipairs(bases[who].depots) do
    for _, depot in ipairs(filter(pieces { side = who, kind = sort.kind }, sort.fits)) do hexes[#hexes + 1] = depot.at end
  end
  return hexes
end

-- What is in the way

-- One entry is asked directly, which the engine answers without Lua.
local function any_of(list)
  Conditions.attach_all(list, { unit = true })
  return #list == 1 and list[1].holds or function(unit) return Conditions.first(list, unit) ~= nil end
end

local is_bystander, is_river_guard, is_unit = any_of(entries.bystander), any_of(entries.river_guard), Units.is_unit

SupplyRoutes.is_bystander = is_bystander

local function guards_river(enemy)
  return not is_bystander(enemy) and is_unit(enemy) and value("blocks-supply", enemy) and not value("threatens-river", enemy)
end
if entries.river_guard[1] then guards_river = is_river_guard end

-- A unit that does not block its own hex for certain blocks none beside it.
local is_in_zone = options.zones and function(hex, who)
  return any(Units.enemies_beside(hex, who), function(enemy)
    return not is_bystander(enemy) and value("blocks-supply", enemy) and (not kits.zones_of_control or Zones.exerts(enemy, hex))
  end) and #Units.friends(hex, who) == 0
end

-- `succeeds(enemy, way)` says which threats to a "hex" or the "river" to take as closing it. It is asked only of those met.
function SupplyRoutes.has_line(unit, succeeds)
  local who, start = unit.side, unit.at
  local serves, has_river = bases[who].serves, bases[who].has_river
  local closed_hexes, closed_banks = Units.set_of(who.closed_hexes), Units.set_of(who.closed_banks)
  local depots = Units.set_of(depots_of(who))
  local function closes_land(enemy)
    if is_bystander(enemy) or not is_unit(enemy) then return false end
    return value("blocks-supply", enemy) or value("threatens-hex", enemy) and succeeds(enemy, "hex")
  end
  local function is_closed(hex)
    return closed_hexes[hex] or holds_enemy(hex, who, closes_land) or is_in_zone and is_in_zone(hex, who)
  end
  local function closes_river(enemy) return value("threatens-river", enemy) and succeeds(enemy, "river") end
  local function is_closed_bank(hex) return closed_banks[hex] or holds_enemy(hex, who, closes_river) end

  -- The line spreads in waves. Each grows by all that rail and river lead to, and the next lies a hex overland from it.
  -- A hex that it may not enter overland is seen as false, since the river may still lead there. The last wave leaves out
  -- open country, which leads nowhere. A line with one leg overland rides only then, from all the hexes that it has reached.
  local wave, seen, may_stray = { start }, { [start] = true }, false
  for overland = 0, RANGE do
    local rides = overland == RANGE or not is_one_leg
    for _, hex in ipairs(wave) do
      if depots[hex] or serves[hex] and serves[hex](hex, who) then return true end
      if by_rail[hex] and rides and is_open_track(hex, who) then
        for _, to in ipairs(by_rail[hex]) do
          if not seen[to] and is_open_track(to, who) and not is_closed(to) then
            wave[#wave + 1], seen[to], may_stray = to, true, stays_near
          end
        end
      end
      if has_river and by_river[hex] and rides then
        for _, to in ipairs(by_river[hex]) do
          if not (seen[to] or holds_enemy(to, who, guards_river) or any(banks[to], is_closed_bank)) then
            wave[#wave + 1], seen[to], may_stray = to, true, stays_near
          end
        end
      end
    end
    if overland == RANGE then return false end
    local last = wave
    wave = is_one_leg and joined(last) or {}
    for _, hex in ipairs(last) do
      for i = 1, #beside[hex] do
        local to = beside[hex][i]
        if seen[to] == nil and (overland + 1 < RANGE or by_rail[to] or by_river[to] or depots[to] or serves[to]) then
          seen[to] = not (may_stray and start:distance(to) > RANGE or is_closed(to))
          if seen[to] then wave[#wave + 1] = to end
        end
      end
    end
  end
end

-- The quick test

-- A gunboat need not be a unit.
local counters_of = Units.kinds[1] and function(who) return pieces { side = who } end or Units.of

local function is_river_safe(who)
  local function threatens(enemy) return banks[enemy.at] and value("threatens-river", enemy) end
  local function raids(other) return other ~= who and any(counters_of(other), threatens) end
  return not who.closed_banks[1] and not any(sides(), raids)
end

-- The side's sources and depots, and the hexes that rail and river join to them past no enemy counter.
local function railheads(who)
  local heads, list, has_river = {}, {}, bases[who].has_river and is_river_safe(who)
  local function spread(hex, is_on_track)
    heads[hex] = not holds_enemy(hex, who)
    if not heads[hex] then return end
    list[#list + 1] = hex
    local rails, river = by_rail[hex], has_river and by_river[hex]
    for i = 1, rails and (is_on_track or is_open_track(hex, who)) and #rails or 0 do
      if heads[rails[i]] == nil and is_open_track(rails[i], who) then spread(rails[i], true) end
    end
    for i = 1, river and #river or 0 do
      if heads[river[i]] == nil then spread(river[i]) end
    end
  end
  for _, hex in ipairs(bases[who].hexes) do
    if heads[hex] == nil and SupplyRoutes.is_source(hex, who) then spread(hex) end
  end
  for _, hex in ipairs(depots_of(who)) do spread(hex) end
  return list
end

-- Most units stand on a railhead, or have a clear way to one that the engine finds by itself. This gives the rest of
-- those that need a line. It knows nothing of barriers, zones or closed hexes, and so passes nobody where there are any.
function SupplyRoutes.in_doubt(who, needs_line)
  local units = Units.of(who)
  if has_barriers or is_in_zone or who.closed_hexes[1] then return filter(units, needs_line) end
  local heads = railheads(who)
  local is_served = Units.set_of(reach { from = heads, side = who, limit = RANGE, backwards = true })
  return filter(units, function(unit)
    local hex = unit.at
    -- That search enters no hex with an enemy counter, though a line may start in one.
    return not is_served[hex] and needs_line(unit) and
      not (holds_enemy(hex, who) and trace { from = hex, to = heads, side = who, limit = RANGE })
  end)
end
