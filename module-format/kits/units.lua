-- What all kits ask of a unit: its factors, its steps, and the places that it takes.

Units = {}

local options, entries = kits.units.options, kits.units.entries

function Units.set_of(list)
  local set = {}
  for i = 1, #list do set[list[i]] = true end
  return set
end

Units.without, Units.distinct = wargame.without, wargame.distinct

-- The hexes of some terrains, regions and single hexes.
function Units.hexes_in(places)
  local terrains, regions, hexes = wargame.names("terrain"), wargame.names("region"), {}
  for _, id in ipairs(places) do
    local is_terrain, is_region = contains(terrains, id), contains(regions, id)
    hexes = joined(hexes, is_terrain and spaces { terrain = id } or {}, is_region and spaces { region = id } or {},
      (is_terrain or is_region) and {} or { space(id) })
  end
  return Units.distinct(hexes)
end

local function hex_of(unit)
  return unit.at
end

function Units.hexes_of(units)
  if #units == 1 then return { units[1].at } end
  return Units.distinct(map(units, hex_of))
end

function Units.crosses(from, to, features)
  for i = 1, #features do
    if from:has_edge(to, features[i]) then return true end
  end
  return false
end

-- Who is a unit

if #entries.reduced > 0 and not options.steps then
  wargame.fault(entries.reduced[1], "No unit is ever reduced, since each has one step.", 'Answer "Steps".')
end

local function reduction(entry)
  return { factor = entry.factor, becomes = entry.becomes, after = entry.after }
end

Units.kinds = options.kinds

-- These kits have rules of their own for taking a place, and keep its `owner`. That is then who holds it, for every kit.
Units.control = (kits.garrisons or kits.conversion) and "owner" or options.control

for name, native in pairs(wargame.describe_units {
  kinds = Units.kinds, control = Units.control, steps = options.steps,
  reduced = map(sorted(entries.reduced, function(each) return -each.after end), reduction),
}) do
  Units[name] = native
end

function Units.is_in_play(counter)
  return counter.at ~= nil
end

function Units.is_on_map(counter)
  local at = counter.at
  return at ~= nil and not at.is_box
end

-- Whether one of the side's units is next to the hex.
function Units.is_beside(hex, who)
  return any(hex:neighbors(), function(each) return #Units.friends(each, who) > 0 end)
end

-- The sides whose phase it is. An automatic phase is everyone's, and one that is left out is nobody's.
function Units.phasing()
  if kits.turn_conditions and game.is_left_out then return {} end
  local acting = game.sides
  return #acting > 0 and acting or sides()
end

-- Steps

function Units.whole_steps(unit)
  return options.steps and math.max(1, Units.factor(unit, options.steps, 0)) or 1
end

function Units.steps(unit)
  return math.max(1, Units.whole_steps(unit) - unit.steps_lost)
end

local worth = options.worth or (kits.combat and kits.combat.options.attack)

function Units.worth(unit, steps_lost)
  return worth and Units.factor(unit, worth, steps_lost) or 1
end

local LOSSES = {
  ["units-lost"] = function(unit) return unit.eliminated and 1 or 0 end,
  ["steps-lost"] = function(unit) return unit.eliminated and Units.whole_steps(unit) or unit.steps_lost end,
  ["strength-lost"] = function(unit) return Units.worth(unit, 0) - (unit.eliminated and 0 or Units.worth(unit)) end,
}
local lists_casualties = false

-- Gives a function for what those of the side's units that pass the test are short of now.
function Units.losses_among(who, test, tally)
  lists_casualties = true
  return function() return sum(filter(who.units_with_losses, test), LOSSES[tally]) end
end

-- Those that it lost in this turn or the last, with no line in the log.
function Units.steps_unnamed(unit)
  return unit.steps_unnamed_turn >= game.turn - 1 and unit.steps_unnamed or 0
end

-- The cause, if it is not plain from the log, ends the sentence "It was eliminated, since".
function Units.lose_steps(unit, steps, cause)
  if not unit.at or not unit.side or steps < 1 then return end
  local owner, strength, is_last = unit.side, Units.worth(unit), steps >= Units.steps(unit)
  steps = math.min(steps, Units.steps(unit))
  if is_last then
    unit.eliminated, unit.eliminated_in_words = true, cause or ""
    owner.units_lost = owner.units_lost + 1
  else
    unit.steps_lost = unit.steps_lost + steps
    strength = strength - Units.worth(unit)
  end
  unit.steps_unnamed, unit.steps_unnamed_turn = Units.steps_unnamed(unit) + steps, game.turn
  owner.steps_lost = owner.steps_lost + steps
  owner.strength_lost = owner.strength_lost + strength
  if lists_casualties and not contains(owner.units_with_losses, unit) then
    owner.units_with_losses = joined(owner.units_with_losses, { unit })
  end
  emit("loss", unit, steps, strength)
  if is_last then unit:remove() end
end

function Units.eliminate(unit, cause)
  Units.lose_steps(unit, Units.steps(unit), cause)
end

function Units.why_gone(unit)
  return unit.eliminated and unit.eliminated_in_words ~= "" and "It was eliminated, since " .. unit.eliminated_in_words .. "."
end

-- Places

local title = Units.control == "owner" and "owner" or "held_by"

-- The side that last took the place. Units.holder also counts one that stands there alone, and has yet to take it.
function Units.owner(hex)
  return hex[title]
end

function Units.hand_over(hex, captor)
  hex[title] = captor
  emit("captured", hex, captor)
end

-- Only the hexes that some rule asks about keep a holder.
local watched, watched_hexes = {}, {}
local watchers = {} -- each gives those of its hexes in which a unit stands whose side does not hold them

-- Gives a watcher, and two functions of a side: how many of the hexes it holds, and how many units it has in them.
function Units.places(hexes)
  return wargame.describe_places { kinds = Units.kinds, control = Units.control, hexes = hexes }
end

function Units.watch(hexes)
  if Units.control == "owner" then return hexes end
  local fresh = filter(Units.distinct(hexes), function(hex) return not watched[hex] end)
  for _, hex in ipairs(fresh) do watched[hex], watched_hexes[#watched_hexes + 1] = true, hex end
  watchers[#watchers + 1] = #fresh > 0 and Units.places(fresh) or nil
  Units.watches_places = #watchers > 0
  return hexes
end

for _, entry in ipairs(entries.holding) do entry.hexes = Units.hexes_in(entry.places) end

function Units.hand_out_places()
  for _, entry in ipairs(entries.holding) do
    for _, hex in ipairs(entry.hexes) do
      if watched[hex] and not hex.held_by then hex.held_by = side(entry.side) end
    end
  end
  for _, hex in ipairs(watched_hexes) do
    if any(hex:pieces(), Units.is_unit) then hex.held_by = Units.holder(hex) end
  end
end

local function is_passing(unit)
  return Units.can_overrun and options.control ~= "through" and Overruns.is_passing(unit)
end

local function take(unit, hex)
  if hex.held_by ~= unit.side and Units.is_unit(unit) and not Units.holds_enemy(hex, unit.side) and not is_passing(unit) then
    Units.hand_over(hex, unit.side)
  end
end

-- Units that have the place to themselves take it.
function Units.contest(hex)
  local owner = hex[title]
  if not watched[hex] or (owner and not Units.holds_enemy(hex, owner)) then return end
  for _, unit in ipairs(hex:pieces()) do take(unit, hex) end
end

-- For units that shared a hex with the enemy, and now have it to themselves.
function Units.take_places()
  for i = 1, #watchers do
    for _, hex in ipairs(watchers[i]()) do Units.contest(hex) end
  end
end

-- Every kit moves a unit with this, so that places change hands. One that `goes_on` has not stopped where the path ends.
function Units.move(unit, path, goes_on)
  local last = #path
  if last == 0 then return end
  unit:move_to(path[last])
  if not watched_hexes[1] or (goes_on and options.control ~= "through") then return end
  for step = options.control == "through" and 1 or last, last do
    if watched[path[step]] then take(unit, path[step]) end
  end
end

-- The unit, or each of a list, and all that go wherever it does.
function Units.party(units)
  local party = units.id and { units } or joined(units)
  return Units.have_leaders and Leaders.with_followers(party) or party
end

-- Decisions

-- Where players may do things by hand, they may also say that they have settled a decision so.
function Units.decide(who, action, fixed)
  decide(who, kits.by_hand and { action, "settled" } or action, fixed)
end

function Units.opponent(who)
  return find(sides(), function(other) return other ~= who end) or who
end

-- With `zero`, the highest face counts as 0.
function Units.roll(dice, faces, zero)
  local total = 0
  for _ = 1, dice do
    if zero then wargame.count_from_zero() end
    total = total + roll(faces) % (zero and faces or faces + 1)
  end
  return total
end

-- The lowest and the highest roll, by a kit's answers.
function Units.range_of_dice(answers)
  local first = answers.zero and 0 or 1
  return answers.dice * first, answers.dice * (answers.faces - 1 + first)
end

local ROUNDINGS = { down = math.floor, up = math.ceil, nearest = function(figure) return math.floor(figure + 0.5) end }

function Units.round(figure, how)
  return ROUNDINGS[how] and ROUNDINGS[how](figure + (how == "up" and -1e-9 or 1e-9)) or figure
end
