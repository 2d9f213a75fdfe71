-- Taking losses, in men or in steps.

Casualties = {}

local options = kits.casualties.options

if options.score and not kits.victory then wargame.fault(options, "Nothing keeps victory points.", "Add the kit Victory.") end
if options.men and options.men == kits.units.options.steps then
  wargame.fault(options, "The kit Units takes losses off this figure already, as steps.", 'Leave "Losses come off" empty.')
end

if options.men and kits.morale and kits.morale.options.losses then
  wargame.warn(options, "The kit Morale checks when steps are lost, and men are no steps.", "Let Fire and Melee call for checks.")
end

local function counts_men(unit)
  return options.men and unit:has(options.men)
end

-- How many losses it can take.
function Casualties.size(unit)
  return counts_men(unit) and unit[options.men] or Units.steps(unit)
end

local function lose_men(unit, lost)
  local left = unit[options.men] - lost
  unit[options.men], unit.side.men_lost = left, unit.side.men_lost + math.floor(lost)
  if options.guns and unit:has(options.guns) then
    unit[options.guns] = math.min(unit[options.guns], math.ceil(left / options.crew))
  end
  emit("men-lost", unit, lost)
  if left == 0 then Units.eliminate(unit) end
end

-- Gives how many it took.
function Casualties.take(unit, losses)
  local lost = unit.at and math.min(losses, Casualties.size(unit))
  if not lost or losses == 0 then return 0 end
  if counts_men(unit) then lose_men(unit, lost) else Units.lose_steps(unit, lost) end
  return lost
end

function Casualties.eliminate(unit)
  Casualties.take(unit, math.huge)
end

local function place_in_line(unit)
  return kits.leader_casualties and LeaderCasualties.is_leader(unit) and math.huge or -Casualties.size(unit)
end

-- Carries out a result of a chart, all but its morale check, and gives the losses taken.
function Casualties.inflict(units, outcome)
  local due, taken = outcome.eliminates and math.huge or outcome.losses, 0
  for _, unit in ipairs(sorted(units, place_in_line)) do
    if outcome.disrupts then unit.disrupted = true end
    taken = taken + Casualties.take(unit, due - taken)
  end
  return taken
end

function Casualties.shake(units, outcome)
  if outcome.morale then later("shaken-by", units, outcome.morale) else later("shaken", units) end
end

function Casualties.score(loser, men)
  Victory.score(Units.opponent(loser), loser.men_lost // options.score - (loser.men_lost - men) // options.score)
end

-- A figure is claimed to two decimal places.
function Casualties.report(name, figure)
  result(name, Units.round(figure * 100, "nearest") / 100)
  return figure
end

-- For an entry that is asked about a fight. The sort is "fire" or "melee".
function Casualties.attach(entry, sort, is_of_unit)
  Conditions.attach(entry, { combat = sort, unit = is_of_unit })
end

-- The answers are those of the modifier's kit.
function Casualties.check_modifier(entry, answers)
  if not (entry.percent or entry.times or entry.shift or entry.die) then
    wargame.warn(entry, "This changes nothing.", "Give it a figure.")
  elseif entry.shift and answers.by == "percent" then
    wargame.fault(entry, "A chart of percentages has no columns to shift.", "Add a percentage, or change the roll.")
  elseif #entry.from > 0 and not kits.facing then
    wargame.fault(entry, "No unit has a flank or a rear.", "Add the kit Facing.")
  end
end
