-- A move takes two lines of the log: the roll for movement points, and then the path.

Marches = {}

local options, entries = kits.marches.options, kits.marches.entries

for _, id in ipairs { "movement", "stacking", "activation", "cards", "leaders", "morale" } do
  if kits[id] then wargame.fault(options, "Marches cannot be used with the kit " .. id .. ".", "Remove one of the two.") end
end
SetUp.demand_phases(options, options.phases, "movement phase")
Conditions.attach_all(entries.modifier, { unit = true })

local function as_rolled(total)
  return math.max(0, total)
end

local points = { march = as_rolled, forced = as_rolled, reaction = as_rolled }
if options.chart then
  local usual = options.column or false
  local columns = { usual, options.forced_column or usual, options.reaction_column or usual }
  points.march, points.forced, points.reaction =
    FigureCharts.by_roll(options.chart, columns, options, options.dice, options.faces)
end

local bonus_for = options.bonus_chart and FigureCharts.by_rating(options.bonus_chart)
local stragglers = options.stragglers and FigureCharts.by_roll(options.stragglers, { false }, options, 1, options.faces)

-- Initiative

local function initiative(force)
  return Units.factor(Troops.commander(force), options.initiative)
end

-- What the commander's initiative adds to a roll. Troops without a leader add nothing.
function Marches.bonus(units)
  if not Troops.commander(units) then return 0 end
  return bonus_for and bonus_for(initiative(units)) or initiative(units)
end

Marches.least_initiative = options.forced_initiative

function Marches.can_force_march(force)
  return not options.forced_initiative or initiative(force) >= options.forced_initiative
end

function Marches.disengage(force)
  local die = roll(options.faces)
  local passed = #force > 0 and show("initiative", initiative(force)) >= die
  result("outcome", passed and "passed" or "failed")
  for _, leader in ipairs(force) do leader.may_leave, leader.pinned = passed, not passed end
  return passed
end

-- The march

function Marches.companions(leader)
  return filter(Troops.companions(leader), function(other) return Troops.is_leader(other) or Troops.is_train(other) end)
end

local function note_roll(counter, sort)
  counter.may_leave = false
  if sort == "march" then counter.marched = true elseif sort == "forced" then counter.force_marched = true end
end

function Marches.roll(leader, with, sort)
  local force, trains, dice = Troops.of(leader, with), Troops.trains(with), Units.roll(options.dice, options.faces)
  if #force == 0 then return end
  local pace = value("pace", force, sort)
  local mp = result("mp", points[pace](result("roll", dice + value("march-modifier", force, pace))))
  for _, member in ipairs(force) do note_roll(member, sort) end
  if mp > 0 then offer(leader.side, "move", { force = force, trains = trains, mp = mp, pace = pace, sort = sort }) end
end

function Marches.can_afford(path, mp)
  return mp + 1e-9 >= path.cost or (options.minimum and #path == 1)
end

-- How far the board looks for paths.
function Marches.furthest(leader, mp)
  if not options.minimum then return mp end
  return math.max(mp, table.unpack(map(leader.at:neighbors(), function(hex) return value("step-cost", leader.at, hex) end)))
end

-- A leader for whom nobody `rolled` goes alone.
function Marches.move(leader, path, leave, rolled)
  if not Troops.is_leader(leader) then return end
  if not (rolled and contains(rolled.force, leader)) then rolled = { force = {}, trains = {}, pace = "march", sort = "march" } end
  local force, trains = Troops.of(leader, rolled.force), Units.without(rolled.trains, leave)
  for _, member in ipairs(force) do member.moved_in = game.phase end
  for _, train in ipairs(trains) do note_roll(train, rolled.sort) end
  walk(joined(force, trains), path)
  later("marched", force, rolled.pace)
  later("arrived", force, path[#path])
  if rolled.sort ~= "reaction" then later("sighted", leader.side, path[#path]) end
end

function Marches.straggle(force)
  Troops.take_losses(force, result("loss", stragglers(roll(options.faces))))
end

-- Reaction

function Marches.able_to_react(who, hex)
  return filter(Units.in_range(who, hex, options.reaction), function(unit)
    return Troops.is_leader(unit) and options.reaction >= unit.at:distance(hex) and not Troops.is_inside(unit) and
      value("may-react", unit)
  end)
end

local REACTIONS = options.disengage and { "react", "disengage" } or "react"

function Marches.offer_reactions(marcher, hex)
  for _, who in ipairs(Units.without(sides(), { marcher })) do
    local able = Marches.able_to_react(who, hex)
    for _, leader in ipairs(able) do leader.may_leave = false end
    if #able > 0 then offer(who, REACTIONS, { hex = hex }) end
  end
end
