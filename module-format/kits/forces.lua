-- What a side has in a space, who commands it, and who takes its losses.

Forces = {}

local options, entries = kits.forces.options, kits.forces.entries
local strength, commands, absent = options.strength, Units.set_of(options.leaders), joined(entries.absent)
local has_garrisons, has_leaders = kits.garrisons ~= nil, Units.have_leaders

Conditions.attach_all(joined(absent, entries.spent), { unit = true })
if kits.contact and Units.can_besiege then table.insert(absent, { holds = Sieges.is_inside }) end
if #sides() ~= 2 then wargame.fault(options, "Forces meet in a game of two sides.", "Make allies one side.") end
if #Units.kinds > 0 and #Units.without(options.leaders, Units.kinds) > 0 then
  wargame.fault(options, "These leaders are not units.", 'Name their kind among "Kinds of unit" in the kit Units.')
end

Forces.enemy_of = {}
for _, who in ipairs(sides()) do Forces.enemy_of[who] = Units.opponent(who) end

-- Reports an answer that is of no use without another kit.
function Forces.demand_kit(answers, is_answered, what, kit, name)
  if is_answered and not kit then
    wargame.fault(answers, what .. " needs the kit " .. name .. ".", "Add that kit, or leave this unanswered.")
  end
end

-- For a kit that follows a force step by step, which Movement does not tell it of.
function Forces.mind_movement(answers, consequence)
  if kits.movement and not kits.marching then
    wargame.warn(answers, "In a move of the kit Movement, " .. consequence .. ".", "Move generals with Marching in legs.")
  end
end

-- Strength points

local factor = Units.factor

local function points_of(unit)
  return factor(unit, strength, 0)
end
Forces.points = points_of

function Forces.total(units)
  local total = 0
  for i = 1, #units do total = total + factor(units[i], strength, 0) end
  return total
end

function Forces.strongest(units)
  return most(units, points_of)
end

-- Points must not vanish into a counter that lacks the figure, so that is an error.
function Forces.add(unit, points)
  if points ~= 0 then unit[strength] = unit[strength] + points end
end

-- Rounded up.
function Forces.percent(points, percent)
  return math.ceil(points * percent / 100)
end

-- Leaders

local is_leader = options.leaders[1] and function(unit) return commands[unit.kind] or false end or Units.is_unit
Forces.is_leader = is_leader

function Forces.leaders(counters)
  return filter(counters, is_leader)
end

-- The engine sorts out one kind faster than Lua does.
local only_kind = #options.leaders == 1 and options.leaders[1]

function Forces.leaders_at(place, who)
  return only_kind and place:pieces { side = who, kind = only_kind } or filter(Units.friends(place, who), is_leader)
end

-- Those on the map.
function Forces.leaders_of(who)
  if only_kind then return filter(pieces { side = who, kind = only_kind }, Units.is_on_map) end
  return filter(Units.of(who), is_leader)
end

-- The leaders in an order: its first counter, and those that go `with` it.
function Forces.named(leader, with)
  if #with == 0 then return { is_leader(leader) and leader or nil } end
  return filter(Units.distinct(joined({ leader }, with)), is_leader)
end

-- Who else could be named in a counter's order.
function Forces.companions(counter)
  return Units.without(counter.at:pieces { side = counter.side }, { counter })
end

-- The counters that move with a general, himself first.
function Forces.under(general)
  if kits.armies then return Armies.force(general) end
  return has_leaders and Leaders.force(general) or { general }
end

function Forces.has_troops(general)
  return factor(general, strength, 0) > 0 or (has_leaders and Forces.total(Leaders.force(general)) > 0)
end

-- The higher, the more senior.
function Forces.seniority(general)
  local rank = options.rank and factor(general, options.rank) or 0
  return options.senior == "low" and -rank or rank
end

local merit, tiebreak = points_of, Forces.seniority
if options.command == "senior" then merit, tiebreak = tiebreak, merit end

local function comes_before(general, other)
  local gap = merit(general) - merit(other)
  return gap > 0 or (gap == 0 and tiebreak(general) > tiebreak(other))
end

-- An army's points are all on its commander, so only by rank could a subordinate come before him.
local may_command = is_leader
if kits.armies and options.command == "senior" then
  may_command = function(unit) return is_leader(unit) and not Armies.is_subordinate(unit) end
end

-- Nil if there is no general among them.
function Forces.commander(units)
  local commander
  for i = 1, #units do
    local unit = units[i]
    if may_command(unit) and (not commander or comes_before(unit, commander)) then commander = unit end
  end
  return commander
end

-- Who is in a space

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
  return Forces.garrison(place, who) + Forces.total(units or Forces.at(place, who))
end

function Forces.is_defended(place, against)
  if has_garrisons and place.garrison > 0 and place.owner ~= against then return true end
  return Units.holds_enemy(place, against) and (not absent[1] or #Forces.at(place, Forces.enemy_of[against]) > 0)
end

function Forces.can_fight(place, who)
  return Forces.garrison(place, who) > 0 or any(Forces.at(place, who), Forces.has_troops)
end

-- For an entry whose conditions ask about any one of these units. A garrison alone fits only those that ask about no unit.
function Forces.fits(entry, units)
  if not entry.asks_of_unit then return entry.holds() end
  return any(units, function(unit) return Units.is_unit(unit) and entry.holds(unit) end)
end

Forces.is_inside = Units.can_besiege and Sieges.is_inside or function() return false end

local function is_in_field(unit)
  return is_leader(unit) and not Forces.is_inside(unit) and (not absent[1] or Forces.takes_part(unit))
end

-- The side's leaders that stand outside any walls.
function Forces.army(place, who)
  return filter(Units.friends(place, who), is_in_field)
end

function Forces.enemy_army(place, who)
  return filter(Units.enemies(place, who), is_in_field)
end

function Forces.has_army(place, who)
  return any(Units.friends(place, who), is_in_field)
end

-- Most spaces hold no enemy, which the first test finds at once.
function Forces.has_enemy_army(place, who)
  return Units.holds_enemy(place, who) and any(Units.enemies(place, who), is_in_field)
end

function Forces.faces_enemy(unit)
  return Forces.has_enemy_army(unit.at, unit.side)
end

-- Moving

-- Puts counters that stand together in a space without a march, as in a retreat or a return to the map.
function Forces.relocate(force, to)
  local from = options.places[1] and force[1] and force[1].at
  if has_leaders then
    Leaders.relocate(force, to)
  else
    for i = 1, #force do Units.move(force[i], { to }) end
  end
  if not from then return end
  emit("hex-changed", from)
  emit("hex-changed", to)
end

-- Ends the move of the force that this unit leads.
function Forces.stop(unit)
  halt(unit)
  emit("force-stopped", unit)
end

-- Losses

local leaders_count_losses = has_leaders and kits.leaders.options.strength == strength
local points_are_steps = kits.units.options.steps == strength and not leaders_count_losses

local function can_pay(unit)
  return points_of(unit) > 0 and unit.at ~= nil
end

local PAYERS = {
  strongest = Forces.strongest,
  weakest = function(units) return least(units, points_of) end,
  subordinates = function(units) return Forces.strongest(Units.without(units, { Forces.commander(units) })) end,
}

local function lose_point(unit)
  if kits.marching then Marching.note_lost_point(unit) end
  if leaders_count_losses then
    Leaders.lose(unit, 1)
  elseif points_are_steps and unit[strength] > 1 then
    Units.lose_steps(unit, 1)
  else
    unit[strength] = unit[strength] - 1
  end
  if unit[strength] == 0 then emit("last-point-lost", unit) end
end

-- The rule chooses who pays, so that no loss waits for a mail.
function Forces.lose(units, points)
  for _ = 1, points do
    local payers = filter(units, can_pay)
    if not payers[1] then return end
    lose_point(payers[2] and PAYERS[options.losses](payers) or payers[1])
  end
end

-- The garrison of the battlefield shares them.
function Forces.take_losses(who, units, points)
  Forces.lose(units, has_garrisons and points - Garrisons.take_share(game.battlefield, who, units, points) or points)
end

-- Steps that the other kits take are points gone for good, whoever leads the rest.
function Forces.note_loss(unit, steps)
  if unit.eliminated and not leaders_count_losses then
    Forces.add(unit, -points_of(unit))
  elseif points_are_steps then
    Forces.add(unit, -steps)
    unit.steps_lost = 0
  end
end
