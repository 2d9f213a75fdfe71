-- A siege is kept on the fortress's hex, and lasts while one of its besiegers stays there.

Sieges = {}

-- The other kits ask this, and not `kits`, since a module's own kit may have the id.
Units.can_besiege = true

local options, entries = kits.sieges.options, kits.sieges.entries

Sieges.fortresses = Units.watch(Units.hexes_in(options.fortresses))
Sieges.box = options.box and space(options.box)

local fortresses, field_kinds = Units.set_of(Sieges.fortresses), Units.set_of(options.kinds)
local return_places = Units.watch(Units.hexes_in(options.return_at))
local all_are_field_units, all_are_inside = #options.kinds == 0, #options.enter_phases == 0

for _, entry in ipairs(Conditions.attach_all(entries.modifier, { combat = true })) do
  entry.hexes = #entry.places > 0 and Units.set_of(Units.hexes_in(entry.places))
end

if not (options.surrender or options.hunger or options.endurance) then
  wargame.warn(options, "No siege can ever take a fortress.", "Give a surrender chart, or say how long a fortress holds out.")
end
if Sieges.box and not Sieges.box.is_box then
  wargame.fault(options, Sieges.box .. " is not a box.", "Add a box to the map for the units that are on parole.")
end

-- The charts

local NO_EFFECT = { "", "ne", "no-effect", "none", "holds" }
local SPELLINGS = { honours = "honors", surrenders = "surrender" }

-- Nil if the cell has no effect.
local function word_in(id, row, column)
  local word = Printed.id(chart(id):text(row, column))
  return not contains(NO_EFFECT, word) and (SPELLINGS[word] or word) or nil
end

local function check_cells(id, words, advice)
  local columns = chart(id):columns()
  for _, row in ipairs(chart(id):rows()) do
    for place = 1, math.max(1, #columns) do
      local word = word_in(id, row, columns[place])
      if word == "honors" and contains(words, word) and not Sieges.box then
        wargame.fault({ of = id, row = row }, "Units with honors of war have nowhere to go.", "Name their box in the kit.")
      elseif word and not contains(words, word) then
        wargame.fault({ of = id, row = row }, '"' .. word .. '" is no result of this roll.', advice)
      end
    end
  end
end

local headings = {}

local function read_chart(id, words, advice)
  if not id then return end
  local columns = chart(id):columns()
  check_cells(id, words, advice)
  headings[id] = {
    rolls = Printed.rolls(id, chart(id):rows(), options.dice, options.dice * options.faces),
    turns = #columns > 1 and Printed.spans(id, columns, "some turns of a siege"),
  }
end

read_chart(options.breach, { "breach" }, "Write breach or none.")
read_chart(options.surrender, { "surrender", "honors" }, "Write surrender, honors or holds.")

function Sieges.outcome(id, hex, total)
  local turns = headings[id].turns
  local column = turns and Printed.span_for(turns, hex.siege_turns + 1).heading or chart(id):columns()[1]
  return word_in(id, Printed.span_for(headings[id].rolls, total).heading, column)
end

-- Fortresses, and who is at them

function Sieges.is_fortress(hex)
  return fortresses[hex] == true
end

function Sieges.is_held(hex, who)
  return fortresses[hex] == true and Units.owner(hex) == who
end

function Sieges.is_hostile(hex, who)
  return fortresses[hex] == true and (Units.owner(hex) or who) ~= who
end

function Sieges.is_field_unit(counter)
  return Units.is_unit(counter) and (all_are_field_units or field_kinds[counter.kind] == true)
end

function Sieges.is_inside(unit)
  return unit.inside or (Sieges.is_held(unit.at, unit.side) and (all_are_inside or not Sieges.is_field_unit(unit)))
end

function Sieges.garrison(hex)
  local owner = Units.owner(hex)
  return owner and filter(Units.friends(hex, owner), Sieges.is_inside) or {}
end

-- A side's enemies that stand outside the walls.
function Sieges.relief(hex, who)
  return filter(Units.enemies(hex, who), function(unit) return Sieges.is_field_unit(unit) and not Sieges.is_inside(unit) end)
end

-- The field units that an order names.
function Sieges.force(leader, with)
  return filter(Units.distinct(joined({ leader }, with)), Sieges.is_field_unit)
end

function Sieges.at_fortresses(who)
  return filter(Units.of(who), function(unit) return fortresses[unit.at] and Sieges.is_field_unit(unit) end)
end

function Sieges.companions(leader)
  return filter(Units.without(Units.friends(leader.at, leader.side), { leader }), Sieges.is_field_unit)
end

function Sieges.strength(units)
  return options.strength and sum(units, function(unit) return Units.factor(unit, options.strength) end) or #units
end

function Sieges.go_inside(force)
  local admitted = filter(force, function(unit) return Sieges.is_held(unit.at, unit.side) end)
  for _, unit in ipairs(admitted) do unit.inside = true end
  for _, unit in ipairs(admitted) do emit("garrisoned", unit) end
end

-- The course of a siege

-- The side that besieges the hex, or nil.
function Sieges.besieger(hex)
  local first = hex.besiegers[1]
  return first and first.side
end

-- The fortresses that a side besieges, or that any does.
function Sieges.under_way(who)
  local hexes, found = Sieges.fortresses, {}
  for i = 1, #hexes do
    local first = hexes[i].besiegers[1]
    if first and (not who or first.side == who) then found[#found + 1] = hexes[i] end
  end
  return found
end

-- Those of a side's sieges that no rule has halted.
function Sieges.pressed(who)
  return filter(Sieges.under_way(who), function(hex) return value("siege-goes-on", hex) end)
end

-- A garrison that has been relieved neither starves nor gives up.
function Sieges.closed(who)
  return filter(Sieges.pressed(who), function(hex) return #Sieges.relief(hex, who) == 0 end)
end

function Sieges.has_enough(hex)
  local needed = show("strength inside", Sieges.strength(Sieges.garrison(hex))) * options.ratio
  return show("besieging strength", Sieges.strength(hex.besiegers)) + 1e-9 >= needed
end

function Sieges.besiege(hex, force)
  local present = filter(force, function(unit) return unit.at == hex end)
  if #present == 0 or not Sieges.is_hostile(hex, mover) then return end
  local begins = not Sieges.besieger(hex)
  hex.besiegers = Units.distinct(joined(hex.besiegers, present))
  if begins then emit("siege-begun", hex) end
end

function Sieges.lift(hex)
  hex.besiegers, hex.siege_turns, hex.breached = {}, 0, false
  emit("siege-over", hex)
end

-- After a besieger has gone, or the fortress has changed hands.
function Sieges.review(hex)
  hex.besiegers = filter(hex.besiegers, function(unit) return unit.at == hex and unit.side ~= Units.owner(hex) end)
  if not Sieges.besieger(hex) then Sieges.lift(hex) end
end

function Sieges.applies(entry, hex, purpose)
  return contains(entry.rolls, purpose) and (not entry.hexes or entry.hexes[hex]) and
    entry.holds(nil, hex, nil, { attackers = hex.besiegers, defenders = Sieges.garrison(hex) })
end

-- The modified roll, and the dice alone.
local function roll_for(purpose, hex)
  emit("siege-roll", hex)
  local die = Units.roll(options.dice, options.faces)
  return result("roll", die + value("siege-modifier", hex, purpose)), die
end

function Sieges.bombard(hex)
  -- A forgotten besiege is one fault, and not one for every later roll.
  if not Sieges.besieger(hex) and Sieges.is_hostile(hex, mover) then
    hex.besiegers = filter(Units.friends(hex, mover), Sieges.is_field_unit)
  end
  local total, die = roll_for("breach", hex)
  local is_breach = value("breach", hex, die, total)
  result("outcome", is_breach and "breach" or "none")
  hex.bombarded, hex.breached = true, Sieges.besieger(hex) ~= nil and (hex.breached or is_breach)
end

function Sieges.summon(hex)
  local outcome = Sieges.outcome(options.surrender, hex, (roll_for("surrender", hex)))
  result("outcome", outcome or "holds")
  hex.summoned = true
  if outcome and Sieges.is_hostile(hex, mover) then Sieges.capitulate(hex, outcome == "honors") end
end

-- With honors of war the field units march out. Fixed garrisons are lost either way.
function Sieges.capitulate(hex, with_honors)
  for _, unit in ipairs(Sieges.garrison(hex)) do
    if with_honors and Sieges.is_field_unit(unit) then
      unit.left_from, unit.left_on_turn = hex, game.turn
      unit:move_to(Sieges.box)
      emit("granted-honors", unit, hex)
    else
      Units.eliminate(unit)
    end
  end
  emit("capitulated", hex)
  emit("reckoning")
end

-- Parole

function Sieges.parole_ends(unit)
  return unit.left_on_turn + options.parole
end

function Sieges.ways_back(who)
  return filter(return_places, function(hex) return Units.owner(hex) == who and #Sieges.relief(hex, who) == 0 end)
end
