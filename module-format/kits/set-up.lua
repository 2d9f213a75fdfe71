-- What lint asks of each scenario. A placement has its `counter`, where it is put (`at`), and the `turn`.

SetUp = {}

local function has_figures(unit)
  local factors = joined(kits.movement and { kits.movement.options.allowance } or {},
    kits.combat and { kits.combat.options.attack, kits.combat.options.defence } or {})
  return #factors == 0 or any(factors, function(factor) return Units.factor(unit, factor) ~= 0 end)
end

-- It fights while it is whole, and a step less leaves it nothing.
local function lacks_reduced_side(unit)
  local factors = kits.combat and { kits.combat.options.attack, kits.combat.options.defence } or {}
  local function fights(steps_lost) return any(factors, function(id) return Units.factor(unit, id, steps_lost) ~= 0 end) end
  return Units.whole_steps(unit) > 1 and fights(0) and not fights(1)
end

local function lacks_range(unit)
  local gunner = kits.combat and Conditions.first(kits.combat.entries.ranged, unit)
  return gunner and not gunner.range and gunner.range_factor and Units.factor(unit, gunner.range_factor) == 0
end

-- A property that a result is to set, and that is no yes or no of this unit.
local function false_mark(unit)
  local marks = {}
  for _, entry in ipairs(kits.combat and kits.results.entries.result or {}) do
    marks = joined(marks, { entry.attacker_becomes }, { entry.defender_becomes })
  end
  return find(marks, function(mark) return unit:has(mark) and type(unit[mark]) ~= "boolean" end)
end

local function ways_out_of(box)
  local entries = kits.arrivals and joined(kits.arrivals.entries.area, kits.arrivals.entries.deployment) or {}
  return filter(entries, function(entry) return entry.holding_box == box end)
end

local function can_leave_box(box)
  return (kits.arrivals and kits.arrivals.options.spares == box.id) or #ways_out_of(box) > 0
end

-- Of a unit that starts in a box: a game has entry areas, and no other use for it there.
local function is_meant_to_enter(unit)
  return kits.arrivals and #kits.arrivals.entries.area > 0 and not kits.by_hand and
    not (kits.combat and Conditions.first(kits.combat.entries.ranged, unit))
end

-- Whether the entry area, or the free set-up, is open to the unit at some time.
local function serves(way, unit)
  local phases = kits.arrivals.options[contains(kits.arrivals.entries.area, way) and "phases" or "setup_phases"]
  local function bars_its_side(where) return not where["not"] and #where.side > 0 and not contains(where.side, unit.side.id) end
  return #Units.without(phases, wargame.names("phase", unit.side.id)) < #phases and not any(way.where, bars_its_side) and
    any(way.hexes, function(hex) return Movement.cost_of_hex(unit, hex) end)
end

-- A besieger shares the hex of its fortress.
local function are_enemies_kept_apart()
  return kits.movement and kits.movement.options.enemy == "never" and not kits.sieges
end

-- A message and some advice, or nothing.
local function fault_in(placement)
  local unit, hex = placement.counter, placement.at
  if game.last_turn and placement.turn > game.last_turn then
    return unit .. " arrives on turn " .. placement.turn .. ", after the game has ended.", "Correct the turn."
  elseif not has_figures(unit) then
    return unit .. " has no figures to move or fight with.", "Fill them in, or say in the kit Units which kinds are units."
  elseif lacks_reduced_side(unit) then
    return unit .. " has several steps, and no strength once it is reduced.", "Fill in its reduced figures, or give it one step."
  elseif false_mark(unit) then
    return "A result makes " .. unit .. " " .. false_mark(unit) .. ", which is not a yes or no.", "Name a property that is."
  elseif lacks_range(unit) then
    return unit .. " fires from a distance, and has no range.", "Fill it in."
  elseif hex.is_box and kits.movement and can_leave_box(hex) and placement.turn > 1 and
    Units.factor(unit, kits.movement.options.allowance) == 0 then
    return unit .. " is to march onto the map, and has no movement allowance.", "Fill it in, or place the unit on the map."
  elseif hex.is_box and ways_out_of(hex)[1] and not any(ways_out_of(hex), function(way) return serves(way, unit) end) then
    return unit .. " can never leave " .. hex .. ".",
      "In the kit Arrivals and exits, check the phases, the conditions and the terrain where it enters."
  elseif hex.is_box then
    if (placement.turn == 1 and not is_meant_to_enter(unit)) or not kits.movement or can_leave_box(hex) then return nil end
    return unit .. " arrives in " .. hex .. ", which has no entry area.", "Add one to the kit Arrivals and exits."
  elseif kits.movement and Movement.cost_of_hex(unit, hex) == false then
    return unit .. " starts in " .. hex .. ", which it could never enter.", "Move it, or correct the terrain."
  elseif placement.turn == 1 and are_enemies_kept_apart() and Units.holds_enemy(hex, unit.side) then
    return unit .. " starts in " .. hex .. ", which holds an enemy.", "Move one of them."
  elseif placement.turn == 1 and kits.stacking and not Stacking.fits(unit, hex) then
    return unit .. " starts in " .. hex .. ", which is overstacked.", "Move it, or correct the limit."
  end
end

-- A side may start encircled, but not with no source that it could ever use.
local function lacks_sources(who)
  local unit = Units.of(who)[1]
  return unit and #kits.supply.entries.always == 0 and #Supply.supplied(who, Units.hexes_of(Units.of(who))) == 0 and
    not any(Supply.sources(who), function(hex) return Movement.cost_of_hex(unit, hex) end)
end

-- Units may yet come on before anything is looked at.
local function is_won(entry)
  return entry.checked == "at-once" and #entry.where > 0 and entry.holds() and
    not any(entry.where, function(where) return kits.arrivals and where.tally == "units" end)
end

-- In a game of one-step units, to lose a step is rightly to lose a unit. This one was meant to have more.
local function has_unused_steps(placement)
  local unit = placement.counter
  return Units.is_unit(unit) and unit:has("steps") and (tonumber(unit.steps) or 0) > 1
end

function SetUp.faults(placements)
  local faults = map(kits.supply and filter(sides(), lacks_sources) or {}, function(who)
    return { who .. " starts with no source of supply that it can use.", "Check where its sources are, and who holds them." }
  end)
  if kits.victory and #placements > 0 and any(kits.victory.entries.sudden_death, is_won) then
    faults[#faults + 1] = { "This scenario is won as it starts.", 'Check the outright victories for "at least" and "at most".' }
  end
  local sturdy = kits.results and not kits.units.options.steps and Legend.takes_steps() and find(placements, has_unused_steps)
  if sturdy then
    faults[#faults + 1] = { sturdy.counter .. " has " .. sturdy.counter.steps .. " steps, and its first loss eliminates it.",
      'Answer "Steps" in the kit Units.', sturdy.counter }
  end
  for _, placement in ipairs(filter(placements, function(each) return Units.is_unit(each.counter) end)) do
    local message, advice = fault_in(placement)
    faults[#faults + 1] = message and { message, advice, placement.counter }
  end
  if kits.victory and not game.last_turn and #kits.victory.entries.sudden_death == 0 then
    faults[#faults + 1] = { "This scenario never ends, so nobody can win.", "Give it, or the sequence of play, a last turn." }
  end
  return faults
end

-- A side that has no phase among these could never do the `what`. Sides with no phase at all are onlookers, and a phase with no
-- side is everyone's. Of `some` sides, or of all.
function SetUp.demand_phases(answers, phases, what, some)
  local owned = joined(table.unpack(map(sides(), function(who) return wargame.names("phase", who.id) end)))
  for _, who in ipairs(#Units.without(phases, owned) == 0 and (some or sides()) or {}) do
    local own = wargame.names("phase", who.id)
    if #own > 0 and #Units.without(own, phases) == #own then
      wargame.warn(answers, who .. " has no " .. what .. ".", "Add one of its phases to this kit's.")
    end
  end
end

-- For each region and feature, the options, entries and conditions of the kits in use that name it, in no order.
local answers_naming = {}
for _, id in ipairs(joined(wargame.names("region"), wargame.names("feature"))) do answers_naming[id] = {} end

local function note_names(answers)
  for _, answer in pairs(answers) do
    for _, word in ipairs(type(answer) == "table" and answer or { answer }) do
      local naming = answers_naming[word]
      if naming and naming[#naming] ~= answers then table.insert(naming, answers) end
    end
  end
end

for _, kit in pairs(kits) do
  note_names(kit.options)
  for _, entries in pairs(kit.entries) do
    for _, entry in ipairs(entries) do
      for _, answers in ipairs(joined({ entry }, entry.where or {})) do note_names(answers) end
    end
  end
end

-- Each look goes through the whole map, so it is taken only at a region that some answer names.
for _, id in ipairs(filter(wargame.names("region"), function(each) return answers_naming[each][1] end)) do
  for _, answers in ipairs(#spaces { region = id } == 0 and answers_naming[id] or {}) do
    wargame.warn(answers, "The region " .. id .. " has no hexes.", "Paint it on the map, or name another place.")
  end
end

local BORDERS = { "border", "borders", "boundary", "boundaries", "frontier", "line", "edge" }

-- Whether the map shows a feature for which the module has no use.
local function is_idle(id)
  local effects = kits.combat and kits.combat.options.terrain
  return not any(Printed.tokens(id), function(word) return contains(BORDERS, word) end) and #answers_naming[id] == 0 and
    not (effects and Printed.row_for(id, chart(effects):rows())) and
    any(spaces(), function(hex) return hex:has_feature(id) end)
end

-- A row for a hexside is easily misspelt or forgotten, and the hexside would then have no effect.
-- The `exempt` features need none.
function SetUp.check_rows(chart_id, exempt)
  local rows = chart(chart_id):rows()
  local ids = joined(wargame.names("terrain"), wargame.names("feature"))
  local spare = Units.without(rows, map(ids, function(id) return Printed.row_for(id, rows) end))
  local is_of_movement = kits.movement and kits.movement.options.chart == chart_id
  for _, id in ipairs(Units.without(wargame.names("feature"), exempt)) do
    local name, is_lacking = Printed.name_of(id), not Printed.row_for(id, rows)
    if is_lacking and #spare > 0 then
      wargame.warn({ of = chart_id, row = spare[1] }, "The chart has no row for " .. name .. ", and the map has no " ..
        tostring(spare) .. ".", "Give the row the name that the map uses, or add a row for " .. name .. " that says no effect.")
    elseif is_lacking and is_of_movement and is_idle(id) then
      wargame.warn({ of = chart_id }, "The chart has no row for " .. name .. ", so it costs nothing to cross.",
        "Add a row for " .. name .. ". If that is right, it may say no effect.")
    end
  end
end

-- Of a kind whose counters are made in play, so that no scenario shows what they lack.
function SetUp.demand_factor(answers, kind, factor)
  if not contains(wargame.names("property", kind), factor) then
    wargame.fault(answers, "The kind " .. kind .. " has no " .. factor .. ".", "Give it that property.")
  end
end
