-- A general's move with strength points, in one leg or several.

Marching = {}

local options, entries = kits.marching.options, kits.marching.entries
local strength, has_armies = kits.forces.options.strength, kits.armies ~= nil
local has_own_action = #options.phases == 0
local bars_relays = not (has_own_action or options.relay)

Conditions.attach_all(entries.class, { unit = true })
if kits.movement and any(options.phases, function(phase) return contains(kits.movement.options.phases, phase) end) then
  wargame.warn(options, "A general could also move by the kit Movement, and then neither attack nor capture.",
    "Give the two kits different phases.")
end
if kits.stacking and kits.stacking.options.checked ~= "phase" and not (has_own_action or kits.movement) then
  wargame.warn(options, "A march is not checked for stacking.", "In the kit Stacking, check it at the end of the phase.")
end

local rows = options.chart and chart(options.chart):rows() or {}
local figures, plain_figures = {}, { allowance = options.allowance, limit = options.limit or math.huge }
local lowest_limit = plain_figures.limit
for _, row in ipairs(rows) do
  local columns = chart(options.chart):columns()
  local limit = columns[2] and Printed.whole_number(options.chart, row, columns[2], 0) or math.huge
  figures[Printed.id(row)] = { allowance = Printed.whole_number(options.chart, row, columns[1], 0), limit = limit }
  lowest_limit = math.min(lowest_limit, limit)
end
Marching.usual_class = rows[1] and Printed.id(rows[1]) or "force"

local function class_named(row, answers)
  if not figures[Printed.id(row)] then
    wargame.fault(answers, 'The chart of commands has no row "' .. row .. '".',
      rows[1] and "It has " .. tostring(rows) .. "." or 'Answer "Chart of commands".')
  end
  return Printed.id(row)
end

Marching.army_class = options.army and class_named(options.army, options)
Forces.demand_kit(options, options.army, "An army's row", kits.armies, "Armies")
for _, entry in ipairs(entries.class) do entry.class, entry.highest = class_named(entry.row, entry), entry.up_to or math.huge end
for _, entry in ipairs(entries.crossing) do
  entry.covers = #entry.into > 0 and Units.set_of(Units.hexes_in(entry.into))
  if #entry.into + #entry.across == 0 then wargame.fault(entry, "This names no step.", 'Answer "Across" or "Into".') end
end

-- How far, and with how many

local function spent(general)
  local steps = game.steps
  return steps > 0 and general == game.marcher and steps or 0
end

local function peak(general, sp)
  return spent(general) > 0 and math.max(general.carried, sp) or sp
end

local function figures_for(general, sp)
  return options.chart and figures[value("marches-as", general, peak(general, sp))] or plain_figures
end

function Marching.allowance(general, sp)
  return figures_for(general, sp).allowance
end

function Marching.limit(general, sp)
  return figures_for(general, sp).limit
end

function Marching.left(general, sp)
  return value("march-allowance", general, sp) - spent(general)
end

function Marching.cost(from, to)
  local entry = find(entries.crossing, function(each)
    return (not each.covers or each.covers[to]) and (#each.across == 0 or Units.crosses(from, to, each.across))
  end)
  return entry and entry.cost or 1
end

local function at_hand(general)
  return Forces.points(general) + Forces.garrison(general.at, general.side) + (has_armies and Armies.spared_for(general) or 0)
end

local function times_in(places, place)
  return count(places, function(each) return each == place end)
end

local function marched_points(general)
  return math.min(general.points_marched, Forces.points(general))
end

-- Those who march in an army have had their move too.
local function all_who_marched()
  return game.marcher and joined(game.have_marched, Forces.under(game.marcher)) or game.have_marched
end

-- Those at hand that others have marched with. A new army may have taken them out of the garrison.
local function resting(general)
  if not bars_relays then return 0 end
  local points = times_in(general == game.marcher and game.resting or joined(game.resting, game.dropped), general.at)
  local in_garrison = math.min(points, Forces.garrison(general.at, general.side))
  if not (has_armies and general.army) then return in_garrison end
  -- One who has marched with the army is told that, and no more.
  if general.commands_army or contains(all_who_marched(), general) then return points end
  -- The point that the army keeps is not at hand, and may be one of them.
  local in_army = marched_points(general.army.commander) + points - in_garrison
  return in_garrison + math.max(0, math.min(in_army - 1, Armies.spared_for(general)))
end

-- Before all of one general's points go to another.
function Marching.pass_points(giver, receiver)
  if not bars_relays or giver == receiver then return end
  receiver.points_marched, giver.points_marched = marched_points(receiver) + marched_points(giver), 0
end

-- No rule says which point is lost, so it is the one that its owner would pick.
function Marching.note_lost_point(general)
  if bars_relays then general.points_marched = math.max(0, general.points_marched - 1) end
end

-- The numbers worth offering: one point, those that he has, and all that he could take.
function Marching.likely_points(general)
  local all_there = math.max(0, at_hand(general) - resting(general))
  return { 1, Forces.points(general), math.min(all_there, Marching.limit(general, all_there)) }
end

-- What is wrong with a leg. Each gives nil if nothing is.

function Marching.can_lead(unit)
  return Units.is_unit(unit) and Forces.is_leader(unit) and unit:has(strength) and Units.is_on_map(unit)
end

function Marching.why_halted(general)
  local is_over = general == game.marcher and game.halted or general ~= game.marcher and contains(all_who_marched(), general)
  if is_over then return general .. "'s move has already ended, in " .. general.at .. "." end
  local weary = has_armies and general.army and find(Forces.under(general), function(member)
    return member ~= general and (member == game.marcher or contains(game.have_marched, member))
  end)
  return weary and general .. " would take along " .. weary .. ", who has already marched." or nil
end

function Marching.why_too_far(general, sp, path)
  local total, allowance = spent(general) + path.cost, value("march-allowance", general, sp)
  return total > allowance and string.format("%s goes %g spaces, and may go %g.", general.name, total, allowance) or nil
end

function Marching.why_relayed(general, sp)
  local points = resting(general)
  if points == 0 or sp > at_hand(general) or sp <= math.max(0, at_hand(general) - points) then return nil end
  return string.format("%s takes %d of %d SP, but %d of them have already marched.", general.name, sp, at_hand(general), points)
end

function Marching.why_not_with(general, sp)
  local own = Forces.points(general)
  if sp > own and sp > at_hand(general) then
    return general .. " marches with " .. sp .. " SP, but has " .. at_hand(general) .. " at hand."
  elseif sp == 0 and has_armies and general.commands_army then
    return "The " .. general.army .. " cannot march with no SP."
  elseif sp < own and general.at.owner ~= general.side and Garrisons.is_denied(general.at, general.side) then
    return general .. " cannot leave a garrison in " .. general.at .. ", which the enemy defends."
  end
  local limit = sp > lowest_limit and Marching.limit(general, sp) or lowest_limit
  if sp <= limit then return nil end
  local class = options.chart and " as " .. value("marches-as", general, peak(general, sp)) or ""
  return string.format("%s takes %d SP;%s the most is %g.", general.name, sp, class, limit)
end

-- Marching

local function set_out(general)
  local before = game.marcher
  if general == before then return end
  if before then game.have_marched, game.steps, game.halted = all_who_marched(), 0, false end
  if bars_relays then game.resting, game.dropped = joined(game.resting, game.dropped), {} end
  game.marcher = general
end

-- One who joins where he stands, as when an army picks him up on its way, ends nobody's march. A module's own action looks
-- at game.halted for him too.
function Marching.note_joining(general)
  if general ~= game.marcher and not has_own_action then return end
  set_out(general)
  game.halted = true
end

-- An army that has marched gets no second move from a new commander.
function Marching.change_command(outgoing, successor)
  if not contains(all_who_marched(), outgoing) then return end
  game.have_marched = joined(game.have_marched, Forces.under(successor))
end

function Marching.start_afresh()
  set_out(nil)
  if not kits.activation.options.again then return end
  game.have_marched = {}
  if not bars_relays then return end
  game.resting = {}
  for _, who in ipairs(sides()) do
    for _, general in ipairs(Forces.leaders_of(who)) do general.points_marched = 0 end
  end
end

-- He may come back for the points that he has left himself.
local function note_dropped(place, points)
  local dropped = filter(game.dropped, function(each) return each ~= place end)
  for _ = 1, times_in(game.dropped, place) + points do dropped[#dropped + 1] = place end
  game.dropped = dropped
end

-- Picks up or drops off points until he has so many: the garrison's first, then those of the army that he is leaving.
local function muster(general, sp)
  local wanted = sp - general[strength]
  if bars_relays and spent(general) > 0 then note_dropped(general.at, -wanted) end
  if wanted < 0 then Garrisons.add(general.at, general.side, -wanted) end
  local taken = wanted > 0 and Garrisons.take(general.at, general.side, wanted) or wanted
  if has_armies and Armies.is_subordinate(general) then Armies.detach(general, wanted - taken) end
  if wanted ~= 0 then general[strength] = sp end
end

function Marching.lead(general, sp, path)
  if not general:has(strength) then return end
  set_out(general)
  local force, most_points = Forces.under(general), peak(general, sp)
  if options.chart then result("as", value("marches-as", general, most_points)) end
  if not (force[2] and options.army) then general.carried = most_points end
  muster(general, sp)
  if bars_relays then general.points_marched = sp end
  walk(force, path)
end
