-- Whether a unit has a supply line, the rolls of raiders who contest it, and what the lack of one does.

SupplyLines = {}

local options, entries = kits.supply_lines.options, kits.supply_lines.entries
local has_line, is_tracing_kind = SupplyRoutes.has_line, Units.set_of(options.kinds)
local is_passing_state = options.lack == "isolated"

Conditions.attach_all(joined(entries.always, entries.raider), { unit = true })

for _, source in ipairs(entries.source) do
  if #source.places + #source.counters == 0 and not source.kind then
    wargame.fault(source, "This source is nowhere.", "Name places or counters.")
  end
  if source.home and not (kits.conversion and kits.conversion.entries.territory[1]) then
    wargame.fault(source, "No side has a territory.", "Give each its own in the kit Conversion.")
  end
end
for _, who in ipairs(#entries.always == 0 and sides() or {}) do
  if not any(entries.source, function(source) return contains(source.sides, who.id) end) then
    wargame.warn(options, who .. " has no source of supply.", "Add one, or say that its units always have a line.")
  end
end
for _, raider in ipairs(entries.raider) do
  if not (raider.number or raider.factor) then
    wargame.fault(raider, "These units roll against nothing.", "Give a number or a factor.")
  end
end
for _, entry in ipairs(joined(entries.river_guard, filter(entries.raider, function(each) return each.closes == "river" end))) do
  if #options.rivers == 0 then wargame.fault(entry, "No line goes by river.", 'Answer "And along the banks of".') end
end
if options.lack == "demoralized" and not kits.demoralization then
  wargame.fault(options, "Nothing says what it is to be demoralized.", "Add the kit Demoralization.")
end
if #Units.kinds > 0 and #Units.without(options.kinds, Units.kinds) > 0 then
  wargame.fault(options, "Only units trace supply lines.", 'Name these kinds among "Kinds of unit" in the kit Units.')
end
local zones = kits.zones_of_control and kits.zones_of_control.options
if zones and (zones.supply ~= (options.zones and "blocked" or "free") or
  options.zones and not contains(zones.friends_negate, "supply")) then
  wargame.warn(options, "The kit Zones of control says otherwise about supply, and these lines do not go by it.",
    "Let lines ignore zones in both kits. Or let zones block them in both, and a friend negate a zone for supply.")
end

function SupplyLines.traces(unit)
  return Units.is_on_map(unit) and (is_tracing_kind[unit.kind] or #options.kinds == 0 and Units.is_unit(unit))
end

local function always() return true end

-- The line is "open" if nobody has a roll to make first, "contested" if only raiders are in its way, or "cut".
function SupplyLines.state_of(unit)
  if unit.traced_from == unit.at or SupplyRoutes.is_source(unit.at, unit.side) or Conditions.first(entries.always, unit) then
    return "open"
  end
  local is_threatened = false
  if not has_line(unit, function() is_threatened = true end) then return "cut" end
  return is_threatened and not has_line(unit, always) and "contested" or "open"
end

function SupplyLines.is_open(unit)
  return SupplyLines.state_of(unit) == "open"
end

-- Raiders

-- Only a raider that the line cannot go round rolls, so that the players know how many dice to throw.
-- Each roll sends the line looking for a way afresh. Nobody rolls twice in one trace.
local function gets_through(unit, rolled)
  local avoided, met = {}, {}
  local function is_avoided(enemy, way)
    met[enemy.id .. way] = true
    return avoided[enemy.id .. way]
  end
  if not has_line(unit, is_avoided) then return false end
  for _, enemy in ipairs(filter(pieces(), function(other) return other.side ~= unit.side end)) do
    for _, way in ipairs { "hex", "river" } do
      local key = enemy.id .. way
      avoided[key] = true
      if met[key] then avoided[key] = has_line(unit, is_avoided) end
      if not avoided[key] and not contains(rolled, key) then
        emit(way .. "-threatened", enemy)
        return gets_through(unit, joined(rolled, { key }))
      end
    end
  end
  return true
end

function SupplyLines.trace(unit)
  local is_supplied = gets_through(unit, {})
  unit.traced_from = is_supplied and unit.at or nil
  result("supplied", is_supplied and "yes" or "no")
end

function SupplyLines.raid(unit, way)
  local raider = find(entries.raider, function(entry) return entry.closes == way and entry.holds(unit) end)
  if not raider then return end
  local needed = (raider.number or 0) + (raider.factor and Units.factor(unit, raider.factor) or 0)
  local margin = show(unit.name .. "'s roll", roll(raider.faces)) - needed
  if raider.passes == "at-most" and margin > 0 or raider.passes == "at-least" and margin < 0 then return end
  local closed = way == "hex" and "closed_hexes" or "closed_banks"
  for _, enemy in ipairs(Units.without(sides(), { unit.side })) do enemy[closed] = joined(enemy[closed], { unit.at }) end
end

-- Lack of supply

local function needs_line(unit)
  return (is_tracing_kind[unit.kind] or #options.kinds == 0) and not SupplyRoutes.is_bystander(unit)
end

local function is_isolated(unit)
  return unit.isolated and needs_line(unit)
end

-- The units whose lines need a closer look, and those that may no longer be isolated.
function SupplyLines.in_doubt()
  local doubtful = {}
  for _, who in ipairs(Units.phasing()) do
    local isolated = is_passing_state and filter(Units.of(who), is_isolated) or {}
    doubtful = joined(doubtful, SupplyRoutes.in_doubt(who, needs_line), isolated)
  end
  return doubtful[2] and sorted(Units.distinct(doubtful), function(unit) return unit.id end) or doubtful
end

function SupplyLines.settle(unit, is_supplied)
  if is_supplied then
    if is_passing_state then unit.isolated = false end
  elseif not unit[options.lack] then
    unit[options.lack] = options.lack ~= "demoralized" or Demoralization.is_liable(unit)
  elseif options.attrition == "rules" then
    emit("attrition", unit)
  else
    unit.is_starving = true
  end
end

-- Losses wait until all have traced, since one might open or close another's line.
function SupplyLines.starve()
  for _, unit in ipairs(filter(pieces(), function(each) return each.is_starving end)) do emit("attrition", unit) end
end

function SupplyLines.check(unit)
  local state = SupplyLines.state_of(unit)
  if state == "open" then return SupplyLines.settle(unit, true) end
  if state == "contested" then decide(unit.side, "trace-supply", { unit = unit }) end
  later("supply-settled", unit)
end
