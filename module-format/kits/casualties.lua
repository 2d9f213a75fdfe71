-- Taking losses, in men or in steps.

Casualties = {}

local options = kits.casualties.options

if options.score and not kits.victory then wargame.fault(options, "Nothing keeps victory points.", "Add the kit Victory.") end
if options.men and options.men == kits.units.options.steps then
  wargame.fault(options, "The kit Units takes losses off this figure already, as steps.", 'Leave "Losses come off" empty.')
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
  if not lost then return 0 end
  if counts_men(unit) then lose_men(unit, lost) else Units.lose_steps(unit, lost) end
  return lost
end

function Casualties.eliminate(unit)
  Casualties.take(unit, math.huge)
end

-- Carries out a result of a chart, all but its morale check, and gives the losses taken. The largest unit takes them, and passes
-- on any that it cannot.
function Casualties.inflict(units, outcome)
  local due, taken = outcome.eliminates and math.huge or outcome.losses, 0
  for _, unit in ipairs(sorted(units, function(each) return -Casualties.size(each) end)) do
    if outcome.disrupts then unit.disrupted = true end
    taken = taken + Casualties.take(unit, due - taken)
  end
  return taken
end

function Casualties.score(loser, men)
  Victory.score(Units.opponent(loser), loser.men_lost // options.score - (loser.men_lost - men) // options.score)
end

-- A figure is claimed to two decimal places.
function Casualties.report(name, figure)
  result(name, Units.round(figure * 100, "nearest") / 100)
  return figure
end

-- What the kits Fire and Melee ask alike of a modifier, or of any entry that is asked about a fight.
function Casualties.attach(entry, is_of_unit)
  Conditions.attach(entry, { combat = true, unit = is_of_unit })
  for _, where in ipairs(filter(entry.where, function(each) return each.long_range end)) do
    wargame.fault(where, "Half a unit's range is known only to the kit Combat.", "Give the modifier a range in hexes.")
  end
  if entry.from and #entry.from > 0 and not kits.facing then
    wargame.fault(entry, "No unit has a flank or a rear.", "Add the kit Facing.")
  end
end
