-- Strength points that stand in a place without a leader.

Detachments = {}

local options, entries = kits.detachments.options, kits.detachments.entries

Detachments.places = Units.set_of(Troops.some_places(options, options.places))
for _, entry in ipairs(entries.limit) do entry.hexes = Units.set_of(Units.hexes_in(entry.places)) end

if contains(kits.troops.options.kinds, options.kind) then
  wargame.fault(options, "A garrison would be a leader.", "Give garrisons a kind of their own.")
elseif not Troops.is_kind_of_unit(options.kind) then
  wargame.fault(options, "A garrison would not be a unit.", 'Name its kind among "Kinds of unit" in the kit Units.')
end

local function counters_at(hex, who)
  return hex:pieces { side = who, kind = options.kind }
end

function Detachments.strength(hex, who)
  return Troops.strength(counters_at(hex, who))
end

-- A side's garrison counters in a hex, and its leaders inside the walls.
function Detachments.at(hex, who)
  return filter(Units.friends(hex, who), function(unit) return unit.kind == options.kind or Troops.is_inside(unit) end)
end

function Detachments.is_source(counter)
  return counter.kind == options.kind or Troops.is_leader(counter)
end

local function use_again(counter, hex, who)
  counter.side, counter.eliminated, counter.steps_lost, counter.left_this_turn = who, false, 0, 0
  Troops.add(counter, -Troops.sp(counter))
  for _, state in ipairs(kits.troops.options.states) do
    if counter:has(state) and counter[state] == true then counter[state] = false end
  end
  counter:move_to(hex)
  return counter
end

-- A place's counter is made once and used again by whoever holds the place, so that a log can count on its id.
local function empty_counter(hex, who, sort)
  local own, is_intrinsic = hex[sort], sort == "intrinsic"
  if own and not own.at then return use_again(own, hex, who) end
  local name = hex .. (is_intrinsic and " intrinsic garrison" or " garrison")
  local counter = create(options.kind, { id = not own and sort .. "-" .. hex.id or nil, name = name, side = who, at = hex })
  counter.intrinsic, hex[sort] = is_intrinsic, own or counter
  Troops.add(counter, -Troops.sp(counter))
  return counter
end

-- Adds SP to a place's "garrison" or "intrinsic" counter, and gives that counter.
function Detachments.station(hex, who, sort, sp)
  local function is_of_sort(counter) return counter.intrinsic == (sort == "intrinsic") end
  local counter = find(counters_at(hex, who), is_of_sort) or empty_counter(hex, who, sort)
  if Units.can_besiege then counter.inside = Sieges.is_fortress(hex) end
  Troops.add(counter, sp)
  return counter
end

function Detachments.leave(leader, sp)
  local left = math.min(sp, Troops.sp(leader) - 1)
  if left < 1 or not Troops.is_leader(leader) then return end
  Troops.add(leader, -left)
  -- SP that were wrongly left in an enemy place must not stand inside the enemy's walls.
  if not Units.is_on_map(leader) or (leader.at.held_by or leader.side) ~= leader.side then return end
  local garrison = Detachments.station(leader.at, leader.side, "garrison", left)
  garrison.left_this_turn = garrison.left_this_turn + left
  emit("sp-passed", leader, garrison)
  if Units.can_besiege then emit("garrisoned", leader) end
end

function Detachments.take_up(leader, source, sp)
  if source == leader or not (Troops.is_leader(leader) and Detachments.is_source(source)) then return end
  local taken = math.min(sp, Troops.sp(source))
  Troops.add(leader, taken)
  Troops.add(source, -taken)
  emit("sp-passed", source, leader)
  if Troops.sp(source) == 0 then source:remove() end
end
