-- Who owns places and track, and the work by which troops change that.

Conversion = {}

local options, entries = kits.conversion.options, kits.conversion.entries

Conditions.attach_all(joined(entries.prize, entries.bystander, entries.repairer, entries.wrecker), { unit = true })

local function listed_cost(word)
  local row = options.costs and Printed.heading_for(word, chart(options.costs):rows())
  return row and Printed.figure(Printed.tokens(chart(options.costs):text(row, chart(options.costs):columns()[1])), 1)
end

local prizes, places = {}, {}
for _, prize in ipairs(entries.prize) do
  local hexes = Units.hexes_in(prize.places)
  if any(hexes, function(hex) return contains(places, hex) end) then
    wargame.warn(prize, "Some of these places can be taken over as something else too.",
      "A hex has one owner, so either deed takes all of it. Name each hex once.")
  end
  prizes[prize.word], places = prize, joined(places, hexes)
  prize.covers, prize.points = Units.set_of(hexes), prize.cost or listed_cost(prize.word)
  prize.track = prize.word == "rail"
  prize.is_counter = #prize.counters > 0 and Conditions.properties(prize.counters)
  if count { #prize.places > 0, prize.track, #prize.counters > 0 } ~= 1 then
    wargame.fault(prize, "This is not one thing to take over.", "Name places or counters, or for track neither.")
  elseif not prize.points then
    wargame.fault(prize, "Taking over a " .. prize.word .. " has no cost.", "Give a number, or a row in the chart of costs.")
  end
end
for _, entry in ipairs(joined({ prizes.rail }, entries.repairer, entries.wrecker)) do
  if not options.railway then wargame.fault(entry, "There is no track.", 'Answer "Railroads".') end
end
if any(options.marker_has, function(test) return test.sign ~= "" and (test.sign ~= "=" or #test.values > 1) end) then
  wargame.fault(options, "This does not say what a new control marker has.", "Give one value, as in sort=control.")
end
if options.marker and kits.movement and (#Units.kinds == 0 or contains(Units.kinds, options.marker)) then
  wargame.warn(options, "A control marker would move, and block the enemy.", 'Leave its kind out of "Kinds of unit" in Units.')
end

Conversion.words = map(entries.prize, function(prize) return prize.word end)

-- Other kits

local is_prize = Units.set_of(places)

-- A place whose holder some kit asks for needs an owner, even if it is never taken over.
local function note_places(answers, hexes)
  places = joined(places, hexes)
  if answers and hexes[1] and not any(hexes, function(hex) return is_prize[hex] end) then
    wargame.warn(answers, "None of these places can change hands.", "In the kit Conversion, let troops take them over.")
  end
end

for _, entry in ipairs(kits.victory and kits.victory.entries.objective or {}) do note_places(entry, entry.hexes) end
if kits.forces then note_places(kits.forces.options, Places.all) end
if Units.can_besiege then note_places(kits.sieges.options, Sieges.fortresses) end
for _, kit in ipairs(joined({ kits.supply }, { kits.supply_lines })) do
  for _, source in ipairs(kit.entries.source) do note_places(nil, source.held and Units.hexes_in(source.places) or {}) end
end
places = Units.distinct(places)

if kits.garrisons then
  wargame.fault(options, "Conversion does not go with Garrisons without counters.", "Remove one of the two.")
end
if options.railway and kits.supply and contains(kits.supply.options.roads, options.railway) then
  wargame.warn(options, "The lines of the kit Supply run along any track, even if it is cut or the enemy's.",
    "Take Supply by rail and river instead.")
end
local function is_paid(job) return (job.points or job.cost or 0) > 0 end
if kits.rolled_marches and any(joined(entries.prize, entries.repairer, entries.wrecker), is_paid) then
  wargame.warn(options, "A rolled march leaves no movement points to pay for work.", "Let the work cost 0, or take Movement.")
end

-- Owners

local territories = {}
for _, entry in ipairs(entries.territory) do
  local hexes = #entry.places > 0 and Units.hexes_in(entry.places) or spaces()
  for _, hex in ipairs(Units.without(hexes, Units.hexes_in(entry.except))) do
    territories[hex] = territories[hex] or side(entry.side)
  end
end

local track = options.railway and filter(spaces(), function(hex) return hex:has_feature(options.railway) end) or {}
local has_track = Units.set_of(track)
local is_marker = options.marker and wargame.describe_condition { kind = { options.marker }, has = options.marker_has,
  factor = Units.factor }

function Conversion.territory_of(hex)
  return territories[hex]
end

function Conversion.is_open_track(hex, who)
  return hex.rail_owner == who and not hex.rail_cut
end

local function mark(hex, who)
  local marker = create(options.marker, { side = who, at = hex, name = "Control marker" })
  for _, test in ipairs(options.marker_has) do
    marker[test.property] = wargame.read_value(marker, test.property, test.values[1] or "true")
  end
end

local function set_owner(hex, who)
  hex.owner = who
  if not is_marker then return end
  for _, marker in ipairs(filter(hex:pieces(), is_marker)) do marker:remove() end
  if who and who ~= territories[hex] then mark(hex, who) end
end

-- With no side, the place turns neutral.
function Conversion.take(hex, who)
  local is_captured = who and who ~= hex.owner
  set_owner(hex, who)
  if is_captured then emit("captured", hex, who) end
end

-- The place and the track there, as a scenario starts. That is no capture.
function Conversion.grant(hex, who)
  if is_prize[hex] then set_owner(hex, who) end
  if has_track[hex] then hex.rail_owner = who end
end

-- What the scenario has given to a side stays with it.
function Conversion.share_out()
  for _, entry in ipairs(kits.units.entries.holding) do
    for _, hex in ipairs(entry.hexes) do
      if not (hex.owner or has_track[hex] and hex.rail_owner) then Conversion.grant(hex, side(entry.side)) end
      if not is_prize[hex] then hex.owner = hex.owner or side(entry.side) end
    end
  end
  for _, hex in ipairs(places) do hex.owner = hex.owner or territories[hex] end
  for _, hex in ipairs(track) do hex.rail_owner = hex.rail_owner or territories[hex] end
  if kits.forces then Places.settle_homes() end
end

-- Work

local is_depot = #options.depots > 0 and Conditions.properties(options.depots)
local activated_in = Units.set_of(kits.activation and kits.activation.options.phases or {})

local function is_booty(counter)
  return is_marker and is_marker(counter) or is_depot and is_depot(counter) or
    any(entries.prize, function(prize) return prize.is_counter and prize.is_counter(counter) end)
end

local function has_troops(unit)
  return Units.is_unit(unit) and not Conditions.first(entries.bystander, unit) and not is_booty(unit)
end

function Conversion.may_act(unit)
  return not activated_in[game.phase] or Activation.may_act(unit)
end

function Conversion.acting(who)
  return activated_in[game.phase] and Activation.acting() or Units.of(who)
end

function Conversion.guards(unit)
  return filter(Units.enemies(unit.at, unit.side), has_troops)
end

-- A strategic or rail move comes with no path, and leaves nothing over. Overruns takes a move off the allowance itself.
function Conversion.note_move(units, path)
  for _, unit in ipairs(Units.party(units)) do
    if not path then
      unit.move_cost = value("allowance", unit)
    elseif not Units.can_overrun then
      unit.move_cost = unit == units and path.cost or Movement.path_cost(unit, path)
    end
  end
end

function Conversion.points_left(unit)
  if not kits.movement then return 0 end
  return math.max(0, value("allowance", unit) - (unit.moved and unit.move_cost or 0))
end

-- Unless a unit may move as well, that takes its whole allowance.
Conversion.rail_takes_all = kits.movement and not kits.movement.options.rail_too

local function pay(unit, mp)
  if kits.movement and mp > 0 then unit.spent, unit.has_worked = unit.spent + mp, true end
  emit("worked", unit, mp)
end

local function enemy_counter(unit, test)
  return wargame.enemies(unit.at, unit.side, test)[1]
end

function Conversion.cost(what)
  return prizes[what] and prizes[what].points or 0
end

function Conversion.may_take(unit, what)
  return has_troops(unit) and prizes[what].holds(unit)
end

function Conversion.is_there(unit, what)
  local prize, hex = prizes[what], unit.at
  if prize.is_counter then return enemy_counter(unit, prize.is_counter) ~= nil end
  if prize.track then return has_track[hex] == true and hex.rail_owner ~= unit.side end
  return prize.covers[hex] == true and hex.owner ~= unit.side
end

function Conversion.convert(unit, what)
  local prize, hex = prizes[what], unit.at
  pay(unit, value("conversion-cost", unit, what))
  if not (prize and Conversion.is_there(unit, what)) then return end
  if prize.is_counter then
    enemy_counter(unit, prize.is_counter).side = unit.side
  elseif prize.track then
    hex.rail_owner = unit.side
  else
    Conversion.take(hex, unit.side)
  end
end

local function depot_for(unit)
  return enemy_counter(unit, is_depot) or value("may-burn-own-depot", unit) and find(unit.at:pieces(), is_depot)
end

function Conversion.may_burn(unit)
  return depot_for(unit) and has_troops(unit) and #Conversion.guards(unit) == 0
end

function Conversion.burn(unit)
  local depot = depot_for(unit)
  pay(unit, options.burning)
  if depot then depot:remove() end
  emit("depot-taken", unit)
end

-- The job is "repairer" or "wrecker". Nil if the unit can do it.
function Conversion.why_unable(unit, job)
  local entry, left = has_troops(unit) and Conditions.first(entries[job], unit), value("points-left", unit)
  if not entry then return unit .. " cannot " .. (job == "wrecker" and "cut" or "repair") .. " track." end
  return entry.cost > left and "That costs " .. entry.cost .. " MP, and " .. unit .. " has " .. left .. " left." or nil
end

function Conversion.work_on_track(unit, job)
  local entry = Conditions.first(entries[job], unit) or entries[job][1]
  pay(unit, entry.cost)
  unit.at.rail_cut = job == "wrecker"
end
