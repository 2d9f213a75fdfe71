-- Leaders, the strength points that they carry, and those who serve under them.

Leaders = {}

-- The other kits ask this, and not `kits`, since a module's own kit may have the id.
Units.have_leaders = true

local options, entries = kits.leaders.options, kits.leaders.entries
local is_leaders_kind, strength, state = Units.set_of(options.kinds), options.strength, options.state

Conditions.attach_all(joined(entries.subordinate, entries.commander), { unit = true })
Conditions.attach_all(joined(entries.arrival, entries.draft), {})

if is_leaders_kind[options.troops] then
  wargame.fault(options, "Points without a leader would be a leader.", "Give them a kind of their own.")
end
SetUp.demand_factor(options, options.troops, strength)
if not options.pool and (options.fate or #entries.arrival > 0) then
  wargame.fault(options, "Leaders become due, and can never enter.", 'Answer "Leaders enter when they are due".')
end
local fates = options.fate and Printed.rolls(options.fate, chart(options.fate):rows(), 1, options.faces) or {}
for _, row in ipairs(fates) do
  row.fate = Printed.id(chart(options.fate):text(row.heading))
  if row.fate ~= "killed" and row.fate ~= "wounded" then
    wargame.fault({ of = options.fate, row = row.heading }, "This is not a leader's fate.", "Write killed or wounded.")
  end
end
for _, entry in ipairs(entries.draft) do
  entry.heading = entry.chart and Printed.column(entry.chart, entry.column, entry)
  entry.turns = entry.chart and Printed.spans(entry.chart, chart(entry.chart):rows(), "a turn")
  if not entry.points and not entry.chart then wargame.fault(entry, "This brings no points.", "Give a number or a chart.") end
end
for _, entry in ipairs(entries.base) do
  local hexes = Units.hexes_in(entry.places)
  entry.covers = Units.set_of(entry.held and Units.watch(hexes) or hexes)
end

function Leaders.is_leader(unit)
  return is_leaders_kind[unit.kind] or false
end

-- Those worth offering a move.
function Leaders.acting(who)
  return filter(kits.activation and contains(kits.activation.options.phases, game.phase) and Activation.acting()
    or pieces { side = who }, Leaders.is_leader)
end

-- Strength points

function Leaders.carried(unit)
  return unit:has(strength) and unit[strength] or 0
end

function Leaders.limit(unit)
  if not Leaders.is_leader(unit) then return 0 end
  if not options.limit then return math.huge end
  local figure = Units.factor(unit, options.limit)
  return options.limits and chart(options.limits):lookup(figure) or figure
end

-- The counter for the side's points that have no leader there, or nil.
function Leaders.troops_at(hex, who)
  return hex:pieces { side = who, kind = options.troops }[1]
end

function Leaders.points_at(hex, who)
  return sum(hex:pieces { side = who, kind = options.troops }, Leaders.carried)
end

local function add_troops(hex, who, sp)
  local troops = Leaders.troops_at(hex, who) or create(options.troops, { side = who, at = hex, [strength] = 0 })
  troops[strength] = troops[strength] + sp
  return troops
end

function Leaders.lose(unit, sp)
  unit[strength] = math.max(0, unit[strength] - sp)
  if unit[strength] > 0 then return end
  if state and not value("leads-troops", unit) then unit[state] = false end
  if unit.kind == options.troops then unit:remove() end
end

-- As many of the points that have done a deed as can be stay with, or go to, a counter that has done it itself.
local function pass_deed(from, to, sp, tally, deed)
  local used = math.min(from[tally], from[strength])
  local wants_fresh = (from.kind ~= options.troops and from:has(deed) and from[deed]) or
    (to.kind ~= options.troops and to:has(deed) and not to[deed])
  local passed = wants_fresh and math.max(0, sp - (from[strength] - used)) or math.min(sp, used)
  from[tally], to[tally] = used - passed, to[tally] + passed
end

local function pass_state(from, to, sp)
  if state and from[state] then to[state] = true end
  if not options.once then return end
  pass_deed(from, to, sp, "points_moved", "moved")
  pass_deed(from, to, sp, "points_fought", "attacked")
end

-- A scenario may have put several counters of points in the hex.
function Leaders.pick_up(leader, sp)
  if not leader:has(strength) then return end
  leader[strength] = leader[strength] + sp
  for _, troops in ipairs(leader.at:pieces { side = leader.side, kind = options.troops }) do
    local taken = math.min(sp, troops[strength])
    if taken > 0 and troops ~= leader then
      pass_state(troops, leader, taken)
      Leaders.lose(troops, taken)
    end
    sp = sp - taken
  end
end

function Leaders.drop_off(leader, sp)
  if sp == 0 then return end
  pass_state(leader, add_troops(leader.at, leader.side, sp), sp)
  Leaders.lose(leader, sp)
end

-- Steps that the other kits take are points gone for good, whoever carries the rest.
function Leaders.take_loss(unit, steps)
  if kits.units.options.steps ~= strength or not unit:has(strength) then return end
  unit[strength], unit.steps_lost = math.max(0, unit[strength] - steps), 0
end

-- Subordinates

function Leaders.is_attached(unit)
  local general = unit.attached_to
  return general ~= nil and general.at == unit.at
end

-- Whether it is that leader, or serves under him at any remove.
function Leaders.is_under(unit, leader)
  for _ = 1, #unit.at:pieces() do
    if unit == leader then return true end
    if not Leaders.is_attached(unit) then return false end
    unit = unit.attached_to
  end
  return false
end

function Leaders.may_command(unit)
  return Leaders.is_leader(unit) and (#entries.commander == 0 or Conditions.first(entries.commander, unit) ~= nil)
end

function Leaders.may_serve(unit, general)
  local rank = options.rank
  if rank and Units.factor(unit, rank) > Units.factor(general, rank) then return false end
  return Conditions.first(entries.subordinate, unit) ~= nil
end

function Leaders.unattached(who)
  return filter(pieces { side = who }, function(unit)
    return not Leaders.is_attached(unit) and any(unit.at:pieces(), function(general)
      return general ~= unit and Leaders.may_command(general) and value("may-attach", unit, general)
    end)
  end)
end

-- The unit first, then whoever is attached to it. Out of play, it has none.
function Leaders.force(unit)
  if not unit.at then return {} end
  local force, here = { unit }, unit.at:pieces()
  for i = 1, #here do
    if here[i].attached_to == unit then force[#force + 1] = here[i] end
  end
  return force
end

local are_followed = options.follow == "always" and #entries.subordinate > 0

local function is_follower(unit, generals)
  return unit.at ~= nil and any(generals, function(general) return general ~= unit and Leaders.is_under(unit, general) end)
end

function Leaders.with_followers(units)
  local here = are_followed and units[1] and units[1].at and units[1].at:pieces() or {}
  return Units.distinct(joined(units, filter(here, function(other) return is_follower(other, units) end)))
end

-- A leader needs room for those that follow him.
if kits.stacking and kits.stacking.options.checked then
  local fits_alone = Stacking.fits
  function Stacking.fits(units, hex, leaving)
    return fits_alone(Units.party(units), hex, leaving)
  end
end

function Leaders.without_followers(units)
  return filter(units, function(unit) return not (are_followed and is_follower(unit, units)) end)
end

-- Those that go with a unit or a stack, and are not named.
function Leaders.taken_along(units)
  return Units.without(Units.party(units), units.id and { units } or units)
end

-- Whoever goes without his commander has left him.
function Leaders.relocate(force, to)
  for _, unit in ipairs(force) do
    if not contains(force, unit.attached_to) then unit.attached_to = nil end
    Units.move(unit, { to })
  end
end

function Leaders.follow(unit, from, to)
  if not Leaders.is_attached(unit) then unit.attached_to = nil end
  for _, other in ipairs(from:pieces()) do
    if other.attached_to == unit then Units.move(other, { to }) end
  end
end

-- Leaving and entering

-- His points and subordinates stay. With a turn, he is due again then.
function Leaders.withdraw(leader, turn)
  for _, unit in ipairs(Leaders.force(leader)) do unit.attached_to = nil end
  Leaders.drop_off(leader, leader[strength])
  if state then leader[state] = false end
  leader.due = turn or 0
  leader:remove()
end

-- Rolls for him, and tells whether he comes through unhurt. A log may claim his fate by his id.
function Leaders.survives(leader)
  if not options.hit or roll(options.faces) > options.hit then return true end
  local fate = options.fate and Printed.span_for(fates, roll(options.faces)).fate or "killed"
  result(leader.id, fate)
  Leaders.withdraw(leader, fate == "wounded" and game.turn + options.away or nil)
  emit("leader-fell", leader, fate)
  return false
end

function Leaders.is_due(leader)
  return leader.at == nil and leader.due > 0 and leader.due <= game.turn
end

function Leaders.is_base(who, hex)
  if hex.is_box or Units.holds_enemy(hex, who) then return false end
  local own = filter(entries.base, function(entry) return entry.side == who.id end)
  return #own == 0 or any(own, function(entry) return entry.covers[hex] and (not entry.held or Units.holder(hex) == who) end)
end

-- What is wrong with a counter's being where it has entered, or nil.
function Leaders.misplaced(unit)
  if not (unit and unit.at and unit.side) then return nil end
  if kits.movement and not Movement.cost_of_hex(unit, unit.at) then return "The terrain of " .. unit.at .. " is prohibited." end
  local is_checked = kits.stacking and kits.stacking.options.checked ~= "phase"
  return is_checked and not Stacking.fits(unit, unit.at) and Stacking.complaint(unit.at, unit.side) or nil
end

function Leaders.entry_hexes(who)
  return filter(spaces(), function(hex) return value("may-enter", who, hex) end)
end

function Leaders.enter(leader, hex)
  leader.due = 0
  Units.move(leader, { hex })
end

function Leaders.draft(entry)
  local who = side(entry.side)
  if not contains(Units.phasing(), who) or not entry.holds() then return end
  local listed = entry.chart and chart(entry.chart):lookup(Printed.span_for(entry.turns, game.turn).heading, entry.heading)
  who.reinforcements = who.reinforcements + (entry.points or 0) + (tonumber(listed) or 0)
end

function Leaders.reinforce(who, hex)
  who.reinforcements = math.max(0, who.reinforcements - 1)
  add_troops(hex, who, 1)
end
