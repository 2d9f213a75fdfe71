-- One combat, from its declaration to the cell of the chart.

Combat = {}

local options, entries = kits.combat.options, kits.combat.entries

SetUp.demand_phases(options, "combat")

local groups = {}
for _, entry in ipairs(entries.modifier) do
  local is_for_all = entry.attack_add or entry.defence_add or entry.shift or entry.die
  Conditions.attach(entry, { combat = true, unit = not is_for_all })
  if not (is_for_all or entry.attack or entry.defence) then wargame.warn(entry, "This changes nothing.", "Give it a figure.") end
  if entry.group then groups[entry.group] = joined(groups[entry.group] or {}, { entry }) end
end

-- A multiplier is asked of a unit, and any other modifier of none.
function Combat.counts(entry, unit)
  if not entry.holds(unit) or (unit and contains(game.supporters, unit)) then return false end
  return not entry.group or entry == find(groups[entry.group], function(rival)
    local asks_of_units = not (rival.attack_add or rival.defence_add or rival.shift or rival.die)
    if not asks_of_units then return rival.holds(unit) end
    local subjects = joined(rival.attack and game.attackers or {}, rival.defence and game.defenders or {})
    return any(contains(subjects, unit) and { unit } or subjects, function(subject) return rival.holds(subject) end)
  end)
end

function Combat.attack_factor(unit)
  local gunner = Reach.is_firing(unit, game.defenders)
  return Units.factor(unit, gunner and gunner.strength or options.attack)
end

function Combat.defence_factor(unit)
  local gunner = #entries.ranged > 0 and contains(game.supporters, unit) and Conditions.first(entries.ranged, unit)
  return Units.factor(unit, gunner and gunner.support or options.defence)
end

local ROUNDING = {
  keep = {}, ["unit-down"] = { each = "down" }, ["unit-up"] = { each = "up" },
  ["total-down"] = { total = "down" }, ["total-up"] = { total = "up" },
}
local rounding = ROUNDING[options.fractions]

-- Rounding down never leaves a unit, or a side, with nothing.
local function round(figure, how)
  return math.max(Units.round(figure, how), math.min(1, how and math.ceil(figure) or 0))
end

function Combat.total(units, strength)
  return round(sum(units, function(unit) return round(value(strength, unit), rounding.each) end), rounding.total)
end

-- An attack's last params are there only if the module has a use for them.
local function extras(_, _, first, second)
  if #entries.other == 0 then return nil, first end
  return first, second
end

function Combat.begin(...)
  local defenders, attackers = ...
  defenders = Reach.whole(defenders)
  game.attackers, game.defenders, game.supporters = attackers, defenders, {}
  for _, unit in ipairs(attackers) do unit.attacked = true end
  for _, unit in ipairs(defenders) do unit.defended = true end
  emit("combat-start")
  local guns = Reach.supporters_of(defenders)
  if #guns > 0 then offer(defenders[1].side, "support", { from = guns }) end
  later("combat-roll", extras(...))
end

function Combat.support(units)
  game.supporters = units
  for _, unit in ipairs(units) do unit.attacked = true end
end

-- It may lie off the chart at either end.
local function final_place(read)
  local place = CombatCharts.reached(read, value("total-attack"), read.by == "strength" and 0 or value("total-defence"))
  if options.beyond == "edge" and options.too_low == "first" then place = math.max(place, 1) end
  if options.beyond == "edge" and not options.above then place = math.min(place, #read.columns) end
  return place + value("shift")
end

function Combat.place_for(...)
  return final_place(CombatCharts.in_use((extras(...))))
end

function Combat.may_use_column(...)
  local choice, column = extras(...)
  local read = CombatCharts.in_use(choice)
  return (CombatCharts.place_of(read, column) or math.huge) <= math.max(1, final_place(read))
end

local function roll_dice()
  local total = 0
  for _ = 1, options.dice do total = total + roll(options.faces) % (options.zero and options.faces or math.huge) end
  return total
end

local function is_in_play(unit)
  return unit.at ~= nil
end

function Combat.roll(choice, named)
  -- A counter may have been taken off by hand while the defender thought about support.
  if not all(joined(game.attackers, game.defenders, game.supporters), is_in_play) then return end
  local read = CombatCharts.in_use(choice)
  local place = final_place(read)
  place = math.min(place, named and CombatCharts.place_of(read, named) or place)
  local outcome = (place < 1 and options.below) or (place > #read.columns and options.above)
  if outcome then
    wargame.excuse_dice(options.dice)
  else
    local column = read.columns[math.max(1, math.min(#read.columns, place))]
    result(read.by == "odds" and "odds" or "column", column.claim or column.heading)
    local modifier = value("die-modifier")
    outcome = CombatCharts.cell(read, Printed.span_for(read.rolls, roll_dice() + modifier), column)
  end
  emit("combat-result", read.id, result("outcome", outcome))
end
