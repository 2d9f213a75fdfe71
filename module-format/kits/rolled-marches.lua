-- A move takes two lines of the log: the roll for movement points, and then the path.

RolledMarches = {}

local options, entries = kits.rolled_marches.options, kits.rolled_marches.entries

for _, name in ipairs { "Movement", "Stacking", "Activation", "Cards", "Leaders", "Morale", "Armies", "Marching" } do
  if kits[name:lower()] then
    wargame.fault(options, "Rolled marches does not go with the kit " .. name .. ".", "Remove one of the two.")
  end
end
if options.reaction and kits.contact and kits.contact.options.interception then
  wargame.fault(options, "An intercepted march never reaches the hex that the enemy would react to.",
    "Leave out either reactions, or interception in the kit Contact.")
end
SetUp.demand_phases(options, options.phases, "movement phase")
Conditions.attach_all(entries.modifier, { unit = true })
if any(options.trains, function(kind) return #Units.kinds == 0 or contains(Units.kinds, kind) end) then
  wargame.fault(options, "These trains are units.", 'Name "Kinds of unit" in the kit Units, and leave the trains out.')
end

local function as_rolled(total)
  return math.max(0, total)
end

local points = { march = as_rolled, forced = as_rolled, reaction = as_rolled }
if options.chart then
  local rolls = Printed.rolls(options.chart, chart(options.chart):rows(), Units.range_of_dice(options))
  local function by_column(name)
    return Printed.figures(options.chart, rolls, Printed.column(options.chart, name or options.column, options), 0)
  end
  points = { march = by_column(), forced = by_column(options.forced_column), reaction = by_column(options.reaction_column) }
end

local function by_rating(id)
  if #chart(id):rows() == 0 then wargame.fault({ of = id }, "The chart has no rows.", "Give it one for each rating.") end
  return Printed.figures(id, Printed.spans(id, chart(id):rows(), "a rating"), Printed.column(id))
end

local bonus_for = options.bonus_chart and by_rating(options.bonus_chart)
local stragglers = options.stragglers and Printed.amounts_by_die(options.stragglers, options.faces)

-- Initiative

local function initiative(force)
  return Units.factor(Forces.commander(force), options.initiative)
end

-- What the commander's initiative adds to a roll. Troops without a leader add nothing.
function RolledMarches.bonus(units)
  local commander = Forces.commander(units)
  if not commander then return 0 end
  local rating = Units.factor(commander, options.initiative)
  return bonus_for and bonus_for(rating) or rating
end

RolledMarches.least_initiative = options.forced_initiative

function RolledMarches.can_force_march(force)
  return not options.forced_initiative or initiative(force) >= options.forced_initiative
end

function RolledMarches.disengage(force)
  local die = roll(options.faces)
  local passed = #force > 0 and show("initiative", initiative(force)) >= die
  result("outcome", passed and "passed" or "failed")
  for _, leader in ipairs(force) do leader.may_leave, leader.pinned = passed, not passed end
  return passed
end

-- The march

local train_kinds = Units.set_of(options.trains)

function RolledMarches.is_train(counter)
  return train_kinds[counter.kind] == true
end

function RolledMarches.trains(counters)
  return counters[1] and filter(counters, RolledMarches.is_train) or {}
end

function RolledMarches.companions(leader)
  return filter(Forces.companions(leader), function(other) return Forces.is_leader(other) or RolledMarches.is_train(other) end)
end

local function note_roll(counter, sort)
  counter.may_leave = false
  if sort == "march" then counter.marched = true elseif sort == "forced" then counter.force_marched = true end
end

function RolledMarches.roll(leader, with, sort)
  local force, trains, dice = Forces.named(leader, with), RolledMarches.trains(with), Units.roll(options.dice, options.faces)
  if #force == 0 then return end
  local pace = value("pace", force, sort)
  local mp = result("mp", points[pace](result("roll", dice + value("march-modifier", force, pace))))
  for _, member in ipairs(force) do note_roll(member, sort) end
  if mp > 0 then offer(leader.side, "move", { force = force, trains = trains, mp = mp, pace = pace, sort = sort }) end
end

function RolledMarches.can_afford(path, mp)
  return mp + 1e-9 >= path.cost or (options.minimum and #path == 1)
end

-- How far the board looks for paths.
function RolledMarches.furthest(leader, mp)
  if not options.minimum then return mp end
  return math.max(mp, table.unpack(map(leader.at:neighbors(), function(hex) return value("step-cost", leader.at, hex) end)))
end

-- A leader for whom nobody `rolled` goes alone.
function RolledMarches.move(leader, path, leave, rolled)
  if not Forces.is_leader(leader) then return end
  if not (rolled and contains(rolled.force, leader)) then rolled = { force = {}, trains = {}, pace = "march", sort = "march" } end
  local force, trains = Forces.named(leader, rolled.force), Units.without(rolled.trains, leave)
  for _, member in ipairs(force) do member.moved_in = game.phase end
  for _, train in ipairs(trains) do note_roll(train, rolled.sort) end
  walk(joined(force, trains), path)
  later("marched", force, rolled.pace)
  later("arrived", force, path[#path])
  if rolled.sort ~= "reaction" then later("sighted", leader.side, path[#path]) end
end

function RolledMarches.straggle(force)
  Forces.lose(force, result("loss", stragglers(roll(options.faces))))
end

-- Reaction

function RolledMarches.able_to_react(who, hex)
  local near = Units.in_range(who, hex, options.reaction)
  return near[1] and filter(near, function(unit)
    return Forces.is_leader(unit) and options.reaction >= unit.at:distance(hex) and not Forces.is_inside(unit) and
      value("may-react", unit)
  end) or near
end

local REACTIONS = options.disengage and { "react", "disengage" } or "react"

function RolledMarches.offer_reactions(marcher, hex)
  local who = Forces.enemy_of[marcher]
  local able = RolledMarches.able_to_react(who, hex)
  if not (able[1] and Forces.has_army(hex, marcher)) then return end
  for _, leader in ipairs(able) do leader.may_leave = false end
  offer(who, REACTIONS, { hex = hex })
end
