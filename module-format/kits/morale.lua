-- Morale checks, the panic that a rout starts, rallies, and leaders who restore order.

Morale = {}

local options, entries = kits.morale.options, kits.morale.entries

Conditions.attach_all(entries.modifier, { unit = true })

Morale.is_threatened = kits.zones_of_control and Zones.covers or Units.is_next_to_enemy

function Morale.is_routed(unit)
  return unit.routed
end

function Morale.routed(who)
  return filter(Units.of(who), Morale.is_routed)
end

function Morale.rating(unit)
  if not (options.grades and unit:has(options.rating)) then return Units.factor(unit, options.rating) end
  local grades = chart(options.grades)
  return grades:lookup(unit[options.rating], grades:columns()[1])
end

local function outcome_of(unit, morale, rolled)
  if rolled < morale or (rolled == morale and options.equal == "passes") then return "steady" end
  if rolled == morale and options.equal == "disrupts" then return "disrupted" end
  return (options.over == "routs" or (options.over == "worsens" and unit.disrupted)) and "routed" or "disrupted"
end

-- A unit that fails on the march stops there.
function Morale.check(unit, ring, change)
  local morale = result("morale", value("morale", unit, "check", ring) + (change and show("change for the result", change) or 0))
  local outcome = result("outcome", outcome_of(unit, morale, Units.roll(options.dice, options.faces)))
  if outcome == "steady" then return end
  unit.disrupted = true
  halt(unit)
  if outcome == "routed" then unit.routed, game.just_routed = true, joined(game.just_routed, { unit }) end
end

function Morale.rally(unit)
  unit.tried_rally = true
  if result("morale", value("morale", unit, "rally", 0)) >= Units.roll(options.dice, options.faces) then
    unit.routed = false
    if options.rallied == "steady" then unit.disrupted = false end
  end
  result("outcome", unit.routed and "routed" or "rallied")
end

Morale.is_leader = Conditions.properties(options.leaders)

local is_commander = Conditions.properties(options.commanders)

function Morale.has_superior_near(leader)
  return not is_commander(leader) and any(pieces { side = leader.side }, function(other)
    return is_commander(other) and options.commander_radius >= other.at:distance(leader.at)
  end)
end

local function formation_of(counter)
  return options.formation and counter:has(options.formation) and counter[options.formation] or ""
end

local function units_to_reorder(leader)
  local formation = formation_of(leader)
  return filter(Units.in_range(leader.side, leader.at, options.radius), function(unit)
    return unit.disrupted and not unit.routed and (formation == "" or formation == formation_of(unit)) and
      options.radius >= unit.at:distance(leader.at)
  end)
end

function Morale.needed_leaders(who)
  return filter(filter(pieces { side = who }, Morale.is_leader), function(leader) return #units_to_reorder(leader) > 0 end)
end

function Morale.command(leader)
  leader.tried_command = true
  local passed = result("rating", value("command-rating", leader)) >= Units.roll(options.dice, options.faces)
  result("outcome", passed and "passed" or "failed")
  for _, unit in ipairs(passed and units_to_reorder(leader) or {}) do unit.disrupted = false end
end

-- A panic goes ring by ring through the agenda: all of one ring check before the next is found.
local function call_on(units, ring, change)
  local standing = filter(units, function(unit) return Units.is_on_map(unit) and not unit.routed end)
  if #standing == 0 then return end
  game.called_on, game.just_routed = joined(ring > 0 and game.called_on or {}, standing), {}
  for _, unit in ipairs(standing) do Units.decide(unit.side, "morale", { unit = unit, ring = ring, change = change }) end
  later("ring-ends", ring)
end

-- Their morale may be changed for this check alone.
function Morale.shake(units, change)
  call_on(units, 0, change)
end

-- A loss may be logged in several lines, and its checks then wait for the next: a "lose", or a "choose" that may lead to one.
-- Where the enemy picks the losses they do not, since a log could then not have them either way.
local checks_can_wait = options.losses and kits.results and kits.results.options.losses == "owner"

function Morale.wait_for(answer)
  if checks_can_wait and game.checks_wait_for ~= "choose" then game.checks_wait_for = answer end
end

-- With `more_to_lose`, the next step that is lost calls for the checks.
function Morale.stop_waiting(more_to_lose)
  if not checks_can_wait or game.checks_wait_for == "" then return end
  game.checks_wait_for = ""
  if not more_to_lose then later("losses-tell") end
end

function Morale.is_waiting(unit)
  return checks_can_wait and game.checks_wait_for ~= "" and contains(game.shaken_by_losses, unit)
end

function Morale.note_loss(unit)
  if game.checks_wait_for == "lose" then game.checks_wait_for = "" end
  if not (kits.results and contains(game.paying_again, unit)) then
    game.shaken_by_losses = joined(game.shaken_by_losses, { unit })
  end
  later("losses-tell")
end

-- Units that lose steps together check in any order. Where a rout may start a panic, that comes before the next one's check.
function Morale.shake_losers()
  local first = game.shaken_by_losses[1]
  if not first or game.checks_wait_for ~= "" then return end
  local units = filter(game.shaken_by_losses, function(unit) return options.panic or unit.side == first.side end)
  game.shaken_by_losses = Units.without(game.shaken_by_losses, units)
  if not options.panic then return emit("shaken", Units.distinct(units)) end
  for _, unit in ipairs(units) do later("shaken", { unit }) end
end

function Morale.spread(ring)
  if ring > 0 and not options.chain then return end
  local broken = filter(game.just_routed, Units.is_on_map)
  local function is_scared(unit)
    return any(broken, function(other) return value("panic-range", other) >= other.at:distance(unit.at) end)
  end
  if not broken[1] then return end
  local farthest = most(map(broken, function(other) return value("panic-range", other) end))
  local near = Units.in_range(broken[1].side, Units.hexes_of(broken), farthest)
  call_on(filter(Units.without(near, game.called_on), is_scared), ring + 1)
end
