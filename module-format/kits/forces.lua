-- What a side has in a space, who commands it, and who takes its losses.

Forces = {}

local options, entries = kits.forces.options, kits.forces.entries
local strength, commands, absent = options.strength, Units.set_of(options.leaders), entries.absent
local has_garrisons, has_leaders = kits.garrisons ~= nil, Units.have_leaders

Conditions.attach_all(joined(absent, entries.spent), { unit = true })
if #sides() ~= 2 then wargame.fault(options, "Forces meet in a game of two sides.", "Make allies one side.") end

Forces.enemy_of = {}
for _, who in ipairs(sides()) do Forces.enemy_of[who] = Units.opponent(who) end

function Forces.points(unit)
  return Units.factor(unit, strength, 0)
end

function Forces.takes_part(unit)
  return not (absent[1] and Conditions.first(absent, unit))
end

-- The side's units that take part in what happens there.
function Forces.at(place, who)
  local units = Units.friends(place, who)
  return absent[1] and filter(units, Forces.takes_part) or units
end

function Forces.garrison(place, who)
  return has_garrisons and place.owner == who and place.garrison or 0
end

-- That of the garrison, with these units or else all that are there.
function Forces.strength(place, who, units)
  local total = Forces.garrison(place, who)
  units = units or Forces.at(place, who)
  for i = 1, #units do total = total + Units.factor(units[i], strength, 0) end
  return total
end

function Forces.is_defended(place, against)
  if has_garrisons and place.garrison > 0 and place.owner ~= against then return true end
  return Units.holds_enemy(place, against) and (not absent[1] or #Forces.at(place, Forces.enemy_of[against]) > 0)
end

-- The counters that move with a general, himself first.
function Forces.under(general)
  if kits.armies then return Armies.force(general) end
  return has_leaders and Leaders.force(general) or { general }
end

function Forces.has_troops(general)
  return Forces.points(general) > 0 or (has_leaders and sum(Leaders.force(general), Forces.points) > 0)
end

function Forces.is_leader(unit)
  return not options.leaders[1] or commands[unit.kind] or false
end

-- The higher, the more senior.
function Forces.seniority(general)
  local rank = options.rank and Units.factor(general, options.rank) or 0
  return options.senior == "low" and -rank or rank
end

-- Nil if there is no general among them.
function Forces.commander(units)
  local generals = options.leaders[1] and filter(units, Forces.is_leader) or units
  if not generals[2] then return generals[1] end
  local first, second = Forces.points, Forces.seniority
  if options.command == "senior" then first, second = second, first end
  return most(sorted(generals, function(general) return -second(general) end), first)
end

function Forces.relocate(force, to)
  if has_leaders then return Leaders.relocate(force, to) end
  for i = 1, #force do Units.move(force[i], { to }) end
end

-- Ends the move of the force that this unit leads.
function Forces.stop(unit)
  halt(unit)
  emit("force-stopped", unit)
end

local function can_pay(unit)
  return Forces.points(unit) > 0 and unit.at ~= nil
end

local function lose_point(unit)
  if has_leaders and kits.leaders.options.strength == strength then
    Leaders.lose(unit, 1)
  else
    unit[strength] = unit[strength] - 1
  end
  if unit[strength] == 0 then emit("last-point-lost", unit) end
end

-- The garrison of the battlefield shares them.
function Forces.take_losses(who, units, points)
  if has_garrisons then points = points - Garrisons.take_share(game.battlefield, who, units, points) end
  local pick = options.losses == "weakest" and least or most
  for _ = 1, points do
    local payers = filter(units, can_pay)
    if payers[1] then lose_point(payers[2] and pick(payers, Forces.points) or payers[1]) end
  end
end

-- For an entry whose conditions ask about any one of these units. A garrison alone fits only those that ask about no unit.
function Forces.fits(entry, units)
  if not entry.asks_of_unit then return entry.holds() end
  return any(units, function(unit) return Units.is_unit(unit) and entry.holds(unit) end)
end

-- Reports an answer that is of no use without another kit.
function Forces.demand_kit(answers, is_answered, what, kit, name)
  if is_answered and not kit then
    wargame.fault(answers, what .. " needs the kit " .. name .. ".", "Add that kit, or leave this unanswered.")
  end
end
