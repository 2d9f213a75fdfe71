-- Strength points that stand in a place without a leader.

GarrisonCounters = {}

local options, entries = kits.garrison_counters.options, kits.garrison_counters.entries

GarrisonCounters.places = Units.set_of(Places.among(options, options.places))
for _, entry in ipairs(entries.limit) do entry.hexes = Units.set_of(Units.hexes_in(entry.places)) end

local leaders = kits.forces.options.leaders
if #leaders == 0 or contains(leaders, options.kind) then
  wargame.fault(options, "A garrison would be a leader.", 'Name "Kinds that command" in the kit Forces, without its kind.')
elseif #Units.kinds > 0 and not contains(Units.kinds, options.kind) then
  wargame.fault(options, "A garrison would not be a unit.", 'Name its kind among "Kinds of unit" in the kit Units.')
end
SetUp.demand_factor(options, options.kind, kits.forces.options.strength)
if kits.garrisons then
  wargame.fault(options, "Garrison counters does not go with Garrisons without counters.", "Remove one of the two.")
end

local function counters_at(hex, who)
  return hex:pieces { side = who, kind = options.kind }
end

function GarrisonCounters.strength(hex, who)
  return Forces.total(counters_at(hex, who))
end

-- A side's garrison counters in a hex, and its leaders inside the walls.
function GarrisonCounters.at(hex, who)
  return filter(Units.friends(hex, who), function(unit) return unit.kind == options.kind or Forces.is_inside(unit) end)
end

function GarrisonCounters.is_source(counter)
  return counter.kind == options.kind or Forces.is_leader(counter)
end

local function use_again(counter, hex, who)
  counter.side, counter.eliminated, counter.steps_lost, counter.left_this_turn = who, false, 0, 0
  Forces.add(counter, -Forces.points(counter))
  for _, state in ipairs(options.states) do
    if counter:has(state) and counter[state] == true then counter[state] = false end
  end
  counter:move_to(hex)
  return counter
end

-- The module may have a counter of its own with the id that would be made.
local function counter_called(id)
  local function has_id(counter) return counter.id == id end
  return find(pieces { kind = options.kind, in_play = false }, has_id) or find(pieces { kind = options.kind }, has_id)
end

-- A place's counter is made once and used again by whoever holds the place, so that a log can count on its id.
local function empty_counter(hex, who, sort)
  local id, is_intrinsic = sort .. "-" .. hex.id, sort == "intrinsic"
  local own = hex[sort] or not is_intrinsic and counter_called(id)
  if own and not own.at then
    own.intrinsic = is_intrinsic
    return use_again(own, hex, who)
  end
  local name = hex .. (is_intrinsic and " intrinsic garrison" or " garrison")
  local counter = create(options.kind, { id = not own and id or nil, name = name, side = who, at = hex })
  counter.intrinsic, hex[sort] = is_intrinsic, own or counter
  Forces.add(counter, -Forces.points(counter))
  return counter
end

-- Adds SP to a place's "garrison" or "intrinsic" counter, and gives that counter.
function GarrisonCounters.station(hex, who, sort, sp)
  local function is_of_sort(counter) return counter.intrinsic == (sort == "intrinsic") end
  local counter = find(counters_at(hex, who), is_of_sort) or empty_counter(hex, who, sort)
  if Units.can_besiege then counter.inside = Sieges.is_fortress(hex) end
  Forces.add(counter, sp)
  return counter
end

function GarrisonCounters.pass_states(giver, receiver)
  for _, state in ipairs(options.states) do
    if giver:has(state) and giver[state] == true and receiver:has(state) then receiver[state] = true end
  end
end

function GarrisonCounters.leave(leader, sp)
  local left = math.min(sp, Forces.points(leader) - 1)
  if left < 1 or not Forces.is_leader(leader) then return end
  Forces.add(leader, -left)
  -- SP that were wrongly left in an enemy place must not stand inside the enemy's walls.
  if not Units.is_on_map(leader) or (Units.owner(leader.at) or leader.side) ~= leader.side then return end
  local garrison = GarrisonCounters.station(leader.at, leader.side, "garrison", left)
  garrison.left_this_turn = garrison.left_this_turn + left
  emit("sp-passed", leader, garrison)
  if Units.can_besiege then emit("garrisoned", leader) end
end

function GarrisonCounters.take_up(leader, source, sp)
  if source == leader or not (Forces.is_leader(leader) and GarrisonCounters.is_source(source)) then return end
  local taken = math.min(sp, Forces.points(source))
  Forces.add(leader, taken)
  Forces.add(source, -taken)
  emit("sp-passed", source, leader)
  if Forces.points(source) == 0 then source:remove() end
end
