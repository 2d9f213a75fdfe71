-- Tiring, and resting.

Fatigue = {}

local options, entries = kits.fatigue.options, kits.fatigue.entries

Conditions.attach_all(entries.effort, { unit = true })

local HAPPENS = { move = true, march = kits.movement.options.march, fire = kits.fire, attack = kits.combat or kits.melee }
for _, entry in ipairs(entries.effort) do
  if not HAPPENS[entry.on] then wargame.warn(entry, "No kit lets a unit do this.", "Add the kit that does, or remove this.") end
end

function Fatigue.can_tire(unit)
  return Units.is_unit(unit) and unit:has(options.figure)
end

function Fatigue.tire(unit, points)
  if Fatigue.can_tire(unit) then unit[options.figure] = math.min(unit[options.figure] + points, options.most or math.huge) end
end

function Fatigue.exert(entry, units, hex)
  for _, unit in ipairs(units) do
    if unit.at and entry.holds(unit, hex) then Fatigue.tire(unit, entry.add) end
  end
end

function Fatigue.tired(who)
  return filter(Units.of(who), function(unit) return Fatigue.can_tire(unit) and unit[options.figure] > 0 end)
end

function Fatigue.is_idle(unit)
  return not (unit.has_acted or unit.occupied or unit.spent > 0)
end

function Fatigue.has_peace(unit)
  return options.near_enemy or not (kits.zones_of_control and Zones.covers or Units.is_next_to_enemy)(unit.at, unit.side or mover)
end

-- Gives how much came off.
function Fatigue.recover(unit)
  if not Fatigue.can_tire(unit) then return 0 end
  local recovered = math.min(unit[options.figure], math.floor(value("fatigue-recovery", unit)))
  unit[options.figure] = unit[options.figure] - recovered
  return recovered
end

function Fatigue.rest_the_idle(who)
  for _, unit in ipairs(Fatigue.tired(who)) do
    if Fatigue.is_idle(unit) and Fatigue.has_peace(unit) then Fatigue.recover(unit) end
  end
end
