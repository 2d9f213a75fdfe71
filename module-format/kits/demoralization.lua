-- Demoralization that comes with no roll, spreads through a stack, and is ended by a rally.

Demoralization = {}

local options, entries = kits.demoralization.options, kits.demoralization.entries

Conditions.attach_all(entries.immune, { unit = true })

if #options.rally_phases > 0 and options.cost and not kits.activation then
  wargame.fault(options, "No side has command points to rally with.", "Add the kit Activation, or leave the cost empty.")
end
if #options.rally_phases > 0 and options.supplied and not (kits.supply or kits.supply_lines) then
  wargame.fault(options, "Nothing says which units are in supply.", "Add the kit Supply, or Supply by rail and river.")
end
if options.battles and not kits.field_battles then
  wargame.fault(options, "There are no field battles.", "Add the kit Field battles, or let the loss of steps demoralize.")
end
if options.passive and kits.combat and kits.combat.options.must ~= "voluntary" then
  wargame.fault(options, "A demoralized unit could have to attack, and may not.", "In the kit Combat, make attacking voluntary.")
end
if options.passive and (kits.field_battles or kits.fire or kits.melee) then
  wargame.warn(options, "Nothing keeps a demoralized unit from a field battle, fire or melee.",
    "This answer bars only the attacks of the kit Combat. Forbid the others in their own kits, or by a rule of your own.")
end
local steps = kits.units.options.steps
if options.losses and not steps then
  wargame.warn(options, "No unit outlives the loss of a step.", 'Answer "Steps" in the kit Units.')
elseif options.losses and kits.field_battles and (Units.have_leaders or steps ~= kits.forces.options.strength) then
  wargame.warn(options, "The points lost in a field battle are not steps, and demoralize nobody.", "Let its results do so.")
end
if #options.rally_phases > 0 and (kits.morale and kits.morale.options.rally_phases[1] or
  kits.turn_conditions and kits.turn_conditions.entries.recovery[1]) then
  wargame.fault(options, "Units already rally by Morale, or recover by Turn conditions.", "Let them do so by one kit only.")
end

Demoralization.has = Conditions.properties { { property = "demoralized", sign = "", values = {} } }

function Demoralization.is_liable(unit)
  return unit.at ~= nil and Units.is_unit(unit) and not Conditions.first(entries.immune, unit)
end

-- For a module's own causes too.
function Demoralization.strike(force)
  for _, unit in ipairs(filter(force, Demoralization.is_liable)) do
    if value("takes-demoralization", unit, force) then unit.demoralized = true end
  end
end

-- Through the hex where this unit has ended its move.
function Demoralization.spread(arrival)
  if not (arrival.at and any(arrival.at:pieces(), Demoralization.has)) then return end
  local stack = filter(Units.friends(arrival.at, arrival.side), Demoralization.is_liable)
  for _, shaken in ipairs(filter(stack, Demoralization.has)) do
    for _, other in ipairs(stack) do
      if value("spreads-demoralization", shaken, other) then other.demoralized = true end
    end
  end
end

function Demoralization.is_supplied(unit)
  if kits.supply_lines then return SupplyLines.is_open(unit) end
  return not Supply.is_lacking(unit, unit.at)
end

function Demoralization.rally(unit)
  unit.demoralized = false
  if not options.cost then return end
  Activation.pay(unit.side, options.cost)
  game.orders = "finished"
end
