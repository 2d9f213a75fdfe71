-- Words for leaders and their strength points, and the places that they take.

Troops = {}

local options = kits.troops.options
local strength = options.strength

function Troops.is_kind_of_unit(kind)
  return #Units.kinds == 0 or contains(Units.kinds, kind)
end

if not all(options.kinds, Troops.is_kind_of_unit) then
  wargame.fault(options, "These leaders are not units.", 'Name their kind among "Kinds of unit" in the kit Units.')
end
if any(options.trains, Troops.is_kind_of_unit) then
  wargame.fault(options, "These trains are units.", 'Name "Kinds of unit" in the kit Units, and leave the trains out.')
end

-- Leaders and trains

local leader_kinds, train_kinds = Units.set_of(options.kinds), Units.set_of(options.trains)

function Troops.is_leader(counter)
  return leader_kinds[counter.kind] == true
end

function Troops.is_train(counter)
  return train_kinds[counter.kind] == true
end

function Troops.leaders(counters)
  return filter(counters, Troops.is_leader)
end

function Troops.trains(counters)
  return filter(counters, Troops.is_train)
end

-- The engine sorts out one kind faster than Lua does.
local only_kind = #options.kinds == 1 and options.kinds[1]

function Troops.leaders_at(hex, who)
  return only_kind and hex:pieces { side = who, kind = only_kind } or Troops.leaders(hex:pieces { side = who })
end

-- Those on the map.
function Troops.leaders_of(who)
  return filter(only_kind and pieces { side = who, kind = only_kind } or Troops.leaders(pieces { side = who }), Units.is_on_map)
end

-- The leaders that an order names: its first counter, and those that go `with` it.
function Troops.of(leader, with)
  if #with == 0 then return { leader_kinds[leader.kind] and leader or nil } end
  return Troops.leaders(Units.distinct(joined({ leader }, with)))
end

-- Who else could be named in a counter's order.
function Troops.companions(counter)
  return Units.without(counter.at:pieces { side = counter.side }, { counter })
end

-- Armies

local is_inside = Units.can_besiege and Sieges.is_inside or function() return false end
Troops.is_inside = is_inside

local function is_in_field(unit)
  return leader_kinds[unit.kind] and not is_inside(unit)
end

function Troops.army(hex, who)
  return filter(Units.friends(hex, who), is_in_field)
end

function Troops.enemy_army(hex, who)
  return filter(Units.enemies(hex, who), is_in_field)
end

function Troops.has_army(hex, who)
  return any(Units.friends(hex, who), is_in_field)
end

-- Most hexes hold no enemy, which the first test finds at once.
function Troops.has_enemy_army(hex, who)
  return Units.holds_enemy(hex, who) and any(Units.enemies(hex, who), is_in_field)
end

function Troops.faces_enemy(unit)
  return Troops.has_enemy_army(unit.at, unit.side)
end

-- Strength points

function Troops.sp(counter)
  return counter:has(strength) and counter[strength] or 0
end

-- Points must not vanish into a counter that lacks the figure, so that is an error.
function Troops.add(counter, sp)
  if sp ~= 0 then counter[strength] = counter[strength] + sp end
end

function Troops.strength(units)
  return sum(units, Troops.sp)
end

function Troops.strongest(units)
  return most(units, Troops.sp)
end

-- Rounded up.
function Troops.percent(sp, percent)
  return math.ceil(sp * percent / 100)
end

local function outranks(leader, other)
  local gap = options.rank and Units.factor(leader, options.rank) - Units.factor(other, options.rank) or 0
  if gap == 0 then return Troops.sp(leader) > Troops.sp(other) end
  return (gap > 0) == (options.senior == "highest")
end

-- Nil if there is no leader.
function Troops.commander(units)
  local commander
  for i = 1, #units do
    if leader_kinds[units[i].kind] and (not commander or outranks(units[i], commander)) then commander = units[i] end
  end
  return commander
end

local LOSERS = {
  strongest = Troops.strongest,
  weakest = function(units) return least(units, Troops.sp) end,
  subordinates = function(units) return Troops.strongest(Units.without(units, { Troops.commander(units) })) or units[1] end,
}

local points_are_steps = kits.units.options.steps == strength

local function can_lose(unit)
  return Units.is_on_map(unit) and Troops.sp(unit) > 0
end

local function lose(unit, sp)
  if points_are_steps then return Units.lose_steps(unit, sp) end
  Troops.add(unit, -sp)
  if Troops.sp(unit) <= 0 then Units.eliminate(unit) end
end

-- The rule chooses who pays, so that no loss waits for a mail.
function Troops.take_losses(units, sp)
  for _ = 1, sp do
    local unit = LOSERS[options.losses](filter(units, can_lose))
    if not unit then return end
    lose(unit, 1)
  end
end

local leaders_count_losses = Units.have_leaders and kits.leaders.options.strength == strength

-- Steps that the other kits take are points gone for good, whoever leads the rest.
function Troops.note_loss(unit, steps)
  if unit.eliminated then
    Troops.add(unit, -Troops.sp(unit))
  elseif points_are_steps and not leaders_count_losses then
    Troops.add(unit, -steps)
    unit.steps_lost = 0
  end
end

function Troops.pass_states(giver, receiver)
  for _, state in ipairs(options.states) do
    if giver:has(state) and giver[state] == true and receiver:has(state) then receiver[state] = true end
  end
end

-- Places

Troops.places = Units.watch(Units.hexes_in(options.places))
Troops.take_in_passing = kits.units.options.control == "through"

local places = Units.set_of(Troops.places)

function Troops.is_place(hex)
  return places[hex] == true
end

-- The places that another kit's answer names, or all if it names none.
function Troops.some_places(answers, named)
  local hexes = #named > 0 and Units.hexes_in(named) or Troops.places
  if #hexes == 0 or not all(hexes, Troops.is_place) then
    wargame.fault(answers, "This kit needs places that change hands.", 'Name them among "Places that are captured" in Troops.')
  end
  return hexes
end

function Troops.capture(hex)
  local holder = hex.held_by
  if holder and not Units.holds_enemy(hex, holder) then return end
  local unit = find(hex:pieces(), Units.is_unit)
  if not unit or Units.holds_enemy(hex, unit.side) then return end
  hex.held_by = unit.side
  emit("captured", hex, unit.side)
end

-- Each place becomes the home of whoever holds it now.
function Troops.settle_homes()
  for _, hex in ipairs(Troops.places) do hex.home = hex.held_by end
end

function Troops.is_home(hex, who)
  return places[hex] == true and hex.held_by == who and hex.home == who
end

-- Those that it still holds.
function Troops.home_places(who)
  return filter(Troops.places, function(hex) return Troops.is_home(hex, who) end)
end

-- Puts counters that stand together in a hex without a march, as in a retreat or a return to the map.
function Troops.relocate(counters, hex)
  local from = counters[1].at
  for _, counter in ipairs(counters) do counter:move_to(hex) end
  emit("hex-changed", from)
  emit("hex-changed", hex)
end
