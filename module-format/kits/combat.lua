-- One combat, from its declaration to the cell of the chart.

Combat = {}

local options, entries = kits.combat.options, kits.combat.entries

SetUp.demand_phases(options, options.phases, "combat phase")

local groups = {}
for _, entry in ipairs(entries.modifier) do
  local is_for_all = entry.attack_add or entry.defence_add or entry.shift or entry.die
  Conditions.attach(entry, { combat = true, unit = not is_for_all })
  if not (is_for_all or entry.attack or entry.defence) then wargame.warn(entry, "This changes nothing.", "Give it a figure.") end
  if entry.group then groups[entry.group] = joined(groups[entry.group] or {}, { entry }) end
end

-- Of a modifier whose conditions hold. A multiplier is asked of a unit, and any other modifier of none.
function Combat.counts(entry, unit)
  if unit and contains(game.supporters, unit) then return false end
  return not entry.group or entry == find(groups[entry.group], function(rival)
    local asks_of_units = not (rival.attack_add or rival.defence_add or rival.shift or rival.die)
    if not asks_of_units then return rival.holds(unit) end
    local subjects = joined(rival.attack and game.attackers or {}, rival.defence and game.defenders or {})
    return any(contains(subjects, unit) and { unit } or subjects, function(subject) return rival.holds(subject) end)
  end)
end

-- Where all units fight with one factor, the engine reads it by itself.
Combat.has_fire_factors = any(entries.ranged, function(gunner) return gunner.strength end)
Combat.has_support = any(entries.ranged, function(gunner) return gunner.support end)

function Combat.attack_factor(unit)
  local gunner = Conditions.first(entries.ranged, unit)
  local fires = gunner and (gunner.close_too or Reach.is_firing(unit, game.defenders))
  return Units.factor(unit, fires and gunner.strength or options.attack)
end

function Combat.defence_factor(unit)
  local gunner = contains(game.supporters, unit) and Conditions.first(entries.ranged, unit)
  return Units.factor(unit, gunner and gunner.support or options.defence)
end

-- By what the product of a defender's multipliers above 1 must be cut, to be their sum.
function Combat.share_of_product(unit)
  local figures = map(entries.modifier, function(entry)
    return entry.defence and entry.holds(unit) and Combat.counts(entry, unit) and entry.defence or nil
  end)
  local product, total = 1, 1
  for _, figure in ipairs(joined(figures, CombatTerrain.multipliers(unit))) do
    if figure > 1 then product, total = product * figure, total + figure - 1 end
  end
  return total / product
end

local ROUNDING = {
  keep = {}, ["unit-down"] = { each = "down" }, ["unit-up"] = { each = "up" },
  ["total-down"] = { total = "down" }, ["total-up"] = { total = "up" },
}
local rounding = ROUNDING[options.fractions]

-- Rounding down never leaves a unit, or a side, with nothing.
local function round(figure, how)
  if not how or figure % 1 == 0 then return figure > 0 and figure or 0 end
  return math.max(Units.round(figure, how), math.min(1, math.ceil(figure)))
end

function Combat.strength(unit, strength)
  return round(value(strength, unit), rounding.each)
end

function Combat.total(units, strength)
  local total = 0
  for i = 1, #units do total = total + Combat.strength(units[i], strength) end
  return round(total, rounding.total)
end

local EXTRAS = joined(#entries.other > 0 and { "choice" } or {}, options.lower and { "column" } or {},
  #entries.spending > 0 and { "points" } or {})

-- The chart, the column and the points that the attacker names. Each param is there only if the module has a use for it.
local function extras(_, _, ...)
  if not EXTRAS[1] then return end
  local given = {}
  for place, name in ipairs(EXTRAS) do given[name] = select(place, ...) end
  return given.choice, given.column, given.points
end

function Combat.fight(attackers, defenders, choice, column, points)
  game.attackers, game.defenders = attackers, defenders
  if game.supporters[1] then game.supporters = {} end
  emit("combat-start")
  if entries.spending[1] then Combat.Points.forget() end
  if points then Combat.Points.spend(points, "attack") end
  if not (Units.can_overrun and Overruns.fixed_result()) then
    local guns = Combat.has_support and Reach.supporters_of(defenders)
    if guns and guns[1] then offer(defenders[1].side, "support", { from = guns }) end
    if entries.spending[1] then Combat.Points.ask_defender() end
  end
  later("combat-roll", choice, column)
end

function Combat.begin(...)
  local defenders, attackers = ...
  defenders = Reach.whole(defenders)
  if options.must ~= "voluntary" then CombatDuty.note_attack(attackers, defenders) end
  for i = 1, #attackers do attackers[i].attacked = true end
  for i = 1, #defenders do defenders[i].defended = true end
  Combat.fight(attackers, defenders, extras(...))
end

function Combat.support(units)
  game.supporters = units
  for _, unit in ipairs(units) do unit.attacked = true end
end

-- It may lie off the chart at either end. With no shift, also gives the figure that reaches it.
local function final_place(read)
  if read.has_one_column then return 1 end
  local place, figure = CombatCharts.reached_now(read)
  if options.beyond == "edge" and options.too_low == "first" then place = math.max(place, 1) end
  if options.beyond == "edge" and not options.above then place = math.min(place, #read.columns) end
  local shift = value("shift")
  return place + shift, shift == 0 and figure or nil
end

function Combat.place_for(...)
  return (final_place(CombatCharts.in_use((extras(...)))))
end

function Combat.may_use_column(...)
  local choice, column = extras(...)
  local read = CombatCharts.in_use(choice)
  return (CombatCharts.place_of(read, column) or math.huge) <= math.max(1, (final_place(read)))
end

-- The roll by which the chart is read.
local function modified_roll(read)
  local modifier, faces = value("die-modifier"), options.faces
  if read.by == "roll" then modifier = modifier + value("total-attack") - value("total-defence") + value("shift") end
  if options.digits then
    local first = options.zero and 0 or 1
    local place = (Units.roll(1, faces, options.zero) - first) * faces + Units.roll(1, faces, options.zero) - first + modifier
    return show("The dice are read as", CombatCharts.digits_at(place))
  end
  local rolled = Units.roll(options.dice, faces, options.zero)
  return rolled + modifier - (options.opposed and Units.roll(options.dice, faces, options.zero) or 0)
end

local function outcome_on(read, place, figure)
  local fixed = (Units.can_overrun and Overruns.fixed_result()) or (place < 1 and options.below) or
    (place > #read.columns and options.above)
  if fixed then
    wargame.excuse_dice(options.dice * (options.opposed and 2 or 1))
    return result("outcome", fixed)
  end
  if read.by == "dice" then return Combat.Dice.roll(read) end
  place = math.max(1, math.min(#read.columns, place))
  local column = read.columns[place]
  if not read.has_one_column then
    local name = read.by == "odds" and "odds" or "column"
    result(name, column.claim or column.heading)
    wargame.allow_claims(name, CombatCharts.claims_for(read, place, figure))
  end
  return result("outcome", CombatCharts.cell(read, Printed.span_for(read.rolls, modified_roll(read)), column))
end

function Combat.roll(choice, named)
  -- A counter may have been taken off by hand while the defender thought about support.
  local in_play = Units.is_in_play
  if all(game.attackers, in_play) and all(game.defenders, in_play) and all(game.supporters, in_play) then
    local read = CombatCharts.in_use(choice)
    local place, figure = final_place(read)
    local lower = named and CombatCharts.place_of(read, named)
    if lower and lower < place then place, figure = lower, nil end
    emit("combat-result", read.id, outcome_on(read, place, figure))
  end
  if entries.spending[1] then Combat.Points.forget() end
end
