-- Who can fire at whom, and what the fire does.

Fire = {}

local options, entries = kits.fire.options, kits.fire.entries

local fire_chart = CasualtyCharts.read(options, options.column)

if options.arc ~= "all" and not kits.facing then wargame.fault(options, "No unit has a front.", "Add the kit Facing.") end
if options.shock and not kits.morale then wargame.fault(options, "Nothing says how morale is checked.", "Add the kit Morale.") end
if #options.stays > 0 and not kits.movement then wargame.fault(options, "No unit moves by the kit Movement.", "Add that kit.") end
if #Units.without(options.stays, options.phases) > 0 then
  wargame.fault(options, "No unit fires in a phase after which it is to stay.", 'Name only phases of "Units fire in".')
end
if options.pool and not any(entries.weapon, function(weapon) return weapon.rounds end) then
  wargame.warn(options, "No weapon draws on the stock of ammunition.", "Say what each fire of a weapon takes.")
end

-- Weapons

local function multiplier_of(row, column)
  local text = chart(options.ranges):text(row, column)
  if tonumber(text) then return tonumber(text) end
  local tokens = Printed.without(Printed.tokens(text), { "x", "*", "-" })
  local figure, after = Printed.figure(tokens, 1)
  if tokens[after] then
    wargame.fault({ of = options.ranges, row = row }, '"' .. text .. '" cannot be read.', "Write such as 2 or 1/2, or a dash.")
  end
  return figure or 0
end

local spans = options.ranges and Printed.spans(options.ranges, chart(options.ranges):rows(), "a range")

local function bands_of(weapon)
  local column = Printed.column(options.ranges, weapon.column, weapon)
  return map(spans, function(span) return { low = span.low, high = span.high, times = multiplier_of(span.heading, column) } end)
end

local weapons, bands = Conditions.attach_all(entries.weapon, { unit = true }), {}
if #weapons == 0 then wargame.fault(options, "No unit can fire.", 'Add a "Weapon".') end
for _, weapon in ipairs(weapons) do
  if count({ "column", "range", "range_factor" }, function(answer) return weapon[answer] ~= nil end) ~= 1 then
    wargame.fault(weapon, "This weapon needs its range, in just one way.", "Give a column, a number or a factor.")
  elseif weapon.column and not options.ranges then
    wargame.fault(weapon, "There is no chart to take this column from.", 'Answer "Chart of ranges".')
  elseif weapon.rounds and not options.pool then
    wargame.fault(weapon, "No side has a stock of ammunition.", "Say what the stock is called.")
  elseif #weapon.where == 0 and weapon ~= weapons[#weapons] then
    wargame.warn(weapon, "Every unit has this weapon, so the later ones are never used.", "Give it a condition, or put it last.")
  end
  bands[weapon] = weapon.column and options.ranges and bands_of(weapon)
end

local function weapon_of(unit)
  return Units.is_unit(unit) and Units.is_on_map(unit) and Conditions.first(weapons, unit)
end

local function share_at(distance, weapon, unit)
  if not bands[weapon] then return distance <= (weapon.range or Units.factor(unit, weapon.range_factor)) and 1 or 0 end
  local band = Printed.span_for(bands[weapon], distance)
  return band.low <= math.max(1, distance) and distance <= band.high and band.times or 0
end

-- Its strength at that range, before any modifier.
function Fire.power(unit, hex)
  local weapon = weapon_of(unit)
  if not weapon or hex.is_box then return 0 end
  return Units.factor(unit, weapon.strength) * share_at(unit.at:distance(hex), weapon, unit)
end

-- Bans and modifiers

local function fight_of(units, target)
  return { attackers = units, defenders = { target } }
end

for _, entry in ipairs(entries.ban) do
  Casualties.attach(entry, "fire", true)
  function entry.fits(unit, target) return entry.holds(unit, nil, nil, fight_of({ unit }, target)) end
end

local SORTS = {
  aimed = true, opportunity = #options.opportunity > 0, defensive = kits.melee and kits.melee.options.defensive_fire,
}

for _, entry in ipairs(entries.modifier) do
  Casualties.attach(entry, "fire", true)
  Casualties.check_modifier(entry, options)
  if #entry.only > 0 and not any(entry.only, function(sort) return SORTS[sort] end) then
    wargame.warn(entry, "This game has no such fire.", 'Change "Only for".')
  end
  function entry.fits(unit, target, sort, firers)
    return (#entry.only == 0 or contains(entry.only, sort)) and
      (#entry.from == 0 or contains(entry.from, Facing.arc(target, unit.at))) and
      entry.holds(unit, nil, nil, fight_of(firers or { unit }, target))
  end
  function entry.fits_any(units, target, sort)
    return any(units, function(unit) return entry.fits(unit, target, sort, units) end)
  end
end

-- Ammunition

-- Nil if its weapon does not draw on the stock.
function Fire.rounds(unit)
  local weapon = weapon_of(unit)
  return weapon and weapon.rounds or nil
end

function Fire.cost(unit)
  return Fire.rounds(unit) and value("ammunition-cost", unit) or 0
end

function Fire.has_stock(unit)
  return not Fire.rounds(unit) or unit.side[options.pool] >= value("ammunition-cost", unit)
end

function Fire.draw_stock(unit)
  unit.side[options.pool] = result("supply", math.max(0, unit.side[options.pool] - value("ammunition-cost", unit)))
end

function Fire.resupply(who)
  for _, unit in ipairs(Units.of(who)) do
    if unit.out_of_ammunition and not (kits.supply and unit.unsupplied) then unit.out_of_ammunition = false end
  end
end

-- Who can fire

function Fire.is_in_arc(unit, hex)
  if options.arc == "all" then return true end
  local arc = Facing.arc(unit, hex)
  return arc == "front" or (arc == "flank" and options.arc == "flanks")
end

function Fire.why_out_of_range(unit, target)
  if unit.at.is_box or target.at.is_box then return (unit.at.is_box and unit or target) .. " is not on the map." end
  if not weapon_of(unit) then return unit .. " has nothing to fire with." end
  return unit .. " has no fire that reaches " .. target .. ", at range " .. tostring(unit.at:distance(target.at)) .. "."
end

function Fire.why_out_of_arc(unit, target)
  return target .. " in " .. target.at .. " is outside the field of fire of " .. unit ..
    (kits.facing and ", which faces " .. unit.facing or "") .. "."
end

function Fire.why_short(unit)
  return unit .. " needs " .. tostring(value("ammunition-cost", unit)) .. " of its side's ammunition, and " .. unit.side ..
    " has " .. tostring(unit.side[options.pool]) .. "."
end

local function why_barred(unit, target) return unit .. " may not fire at " .. target .. "." end
local function why_unseen(unit, target) return Sight.complaint(unit, target.at) end
local function why_dry(unit) return unit .. " is out of ammunition." end

-- The function that says what is in the way, or nil. The rules of the action fire ask these one by one, each with its own cite.
local function obstacle(unit, target)
  if Fire.power(unit, target.at) <= 0 then return Fire.why_out_of_range end
  if not value("in-field-of-fire", unit, target.at) then return Fire.why_out_of_arc end
  if any(entries.ban, function(ban) return ban.fits(unit, target) end) then return why_barred end
  if not Sight.sees(unit.at, target.at) then return why_unseen end
  if not Fire.has_stock(unit) then return Fire.why_short end
  if options.depletion and unit.out_of_ammunition then return why_dry end
  if not value("may-fire", unit, target) then return why_barred end
end

-- An attacker who closes for melee is fired at, spotted or not.
function Fire.bears_on(unit, target)
  return Units.is_on_map(target) and not obstacle(unit, target)
end

function Fire.can_fire(unit, target)
  return (not kits.spotting or target.spotted) and Fire.bears_on(unit, target)
end

function Fire.complaint(unit, target)
  local why = obstacle(unit, target)
  return why and why(unit, target) or target .. " has not been spotted."
end

-- Those of the units that `can` fire at one of the enemies, and those of the enemies at which one can.
function Fire.match(units, enemies, can)
  local firers, is_target = {}, {}
  for _, unit in ipairs(units) do
    local targets = filter(enemies, function(enemy) return can(unit, enemy) end)
    firers[#firers + 1] = targets[1] and unit
    for _, target in ipairs(targets) do is_target[target] = true end
  end
  return firers, filter(enemies, function(enemy) return is_target[enemy] end)
end

-- False, or why this is no answer to a question that lists the units and the targets.
function Fire.why_unasked(unit, target, can)
  if not contains(asked.targets, target) then return "Only " .. tostring(asked.targets) .. " may be fired at now." end
  if not contains(asked.units, unit) then return "Only " .. tostring(asked.units) .. " may fire now." end
  return not can(unit, target) and Fire.complaint(unit, target)
end

function Fire.targets(unit)
  return filter(Sight.enemies_of(mover), function(enemy) return Fire.power(unit, enemy.at) > 0 end)
end

function Fire.firers(who, target)
  return filter(Units.of(who), function(unit) return not unit.fired and Fire.can_fire(unit, target) end)
end

-- Firing

function Fire.shoot(firers, target, sort)
  local units, hex = filter(firers, Units.is_unit), target.at
  if #units == 0 or not Units.is_unit(target) then return wargame.excuse_dice(options.dice) end
  local strength = Casualties.report("value", sum(units, function(unit) return value("fire-value", unit, target, sort) end))
  local is_percent = options.by == "percent"
  local shift, draws = not is_percent and value("fire-shift", units, target, sort), is_percent and value("fire-draws")
  local outcome, rolled = CasualtyCharts.roll(fire_chart, strength, shift, value("fire-drm", units, target, sort), draws)
  local hit = options.whole_hex and Units.friends(hex, target.side) or { target }
  local losses = math.max(outcome.losses, Casualties.inflict({ target }, outcome))
  for _, unit in ipairs(hit[2] and Units.without(hit, { target }) or {}) do
    losses = losses + Casualties.inflict({ unit }, { losses = 0, eliminates = outcome.eliminates, disrupts = outcome.disrupts })
  end
  result("losses", losses)
  if outcome.disrupts or not target.at then halt(target) end
  for _, unit in ipairs(units) do emit("volley", unit, target, rolled) end
  emit("under-fire", target, hex, losses)
  if outcome.check or (options.shock and losses >= options.shock) then Casualties.shake(hit, outcome) end
end

function Fire.aim(units, target)
  for _, unit in ipairs(units) do unit.fired = true end
  Fire.shoot(units, target, "aimed")
end
