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

local function can_leave_box(box)
  if kits.arrivals and kits.arrivals.options.spares == box.id then return true end
  local entries = kits.arrivals and joined(kits.arrivals.entries.area, kits.arrivals.entries.deployment) or {}
  return any(entries, function(entry) return entry.holding_box == box end)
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
  elseif lacks_range(unit) then
    return unit .. " fires from a distance, and has no range.", "Fill it in."
  elseif hex.is_box and kits.movement and can_leave_box(hex) and placement.turn > 1 and
    Units.factor(unit, kits.movement.options.allowance) == 0 then
    return unit .. " is to march onto the map, and has no movement allowance.", "Fill it in, or place the unit on the map."
  elseif hex.is_box then
    if placement.turn == 1 or not kits.movement or can_leave_box(hex) then return nil end
    return unit .. " arrives in " .. hex .. ", which has no entry area.", "Add one to the kit Arrivals and exits."
  elseif kits.movement and Movement.cost_of_hex(unit, hex) == false then
    return unit .. " starts in " .. hex .. ", which it could never enter.", "Move it, or correct the terrain."
  elseif placement.turn == 1 and kits.stacking and not Stacking.fits(unit, hex) then
    return unit .. " starts in " .. hex .. ", which is overstacked.", "Move it, or correct the limit."
  end
end

function SetUp.faults(placements)
  local faults = {}
  for _, placement in ipairs(filter(placements, function(each) return Units.is_unit(each.counter) end)) do
    local message, advice = fault_in(placement)
    faults[#faults + 1] = message and { message, advice, placement.counter }
  end
  if kits.victory and not game.last_turn and #kits.victory.entries.sudden_death == 0 then
    faults[#faults + 1] = { "This scenario never ends, so nobody can win.", "Give it, or the sequence of play, a last turn." }
  end
  return faults
end

-- A side that has no phase among a kit's could never use that kit. Sides with no phase at all are onlookers.
function SetUp.demand_phases(options, what)
  for _, who in ipairs(sides()) do
    local own = wargame.names("phase", who.id)
    if #own > 0 and #Units.without(own, options.phases) == #own then
      wargame.warn(options, who .. " has no " .. what .. " phase.", "Add one of its phases to this kit's.")
    end
  end
end
