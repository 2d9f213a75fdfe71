-- A melee, from its declaration to its result.

Melee = {}

local options, entries = kits.melee.options, kits.melee.entries

if kits.combat then wargame.fault(options, "Melee cannot be used with the kit Combat.", "Remove one of the two.") end

local rolls_once = options.by == "odds" or options.by == "difference"
local attacker_chart = CasualtyCharts.read(options, options.attacker_column)
local defender_chart = options.defender_column ~= options.attacker_column and
  CasualtyCharts.read(options, options.defender_column) or attacker_chart

if options.front and not kits.facing then wargame.fault(options, "No unit has a front.", "Add the kit Facing.") end
if options.check and not kits.morale then wargame.fault(options, "Nothing says how morale is checked.", "Add the kit Morale.") end
if options.defensive_fire and not kits.fire then wargame.fault(options, "Nothing says how units fire.", "Add the kit Fire.") end
if options.by == "percent" and options.won == "chart" then
  wargame.warn(options, "No percentage says that a side is beaten.", "Let defenders be beaten when they lose more.")
end

for _, entry in ipairs(entries.ban) do Casualties.attach(entry, "melee", true) end

-- The tests that a modifier makes of an attacker's place.
local function comes_so(entry, attacker, defenders)
  return (not entry.uphill or defenders[1].at.elevation > attacker.at.elevation) and
    (#entry.from == 0 or all(defenders, function(unit) return contains(entry.from, Facing.arc(unit, attacker.at)) end))
end

for _, entry in ipairs(entries.modifier) do
  local is_for_side = entry.percent or entry.shift or entry.die
  Casualties.attach(entry, "melee", not is_for_side)
  Casualties.check_modifier(entry, options)
  if entry.uphill and not kits.sight then wargame.fault(entry, "No hex has an elevation.", "Add the kit Elevation and sight.") end
  -- An attacker is multiplied only for the way that it comes itself.
  function entry.fits(role, attackers, defenders, unit)
    return contains(entry.role, role) and
      any(unit and role == "attacker" and { unit } or attackers, function(each) return comes_so(entry, each, defenders) end) and
      entry.holds(unit, nil, nil, { attackers = attackers, defenders = defenders })
  end
end

function Melee.factor(unit, role)
  return Units.factor(unit, role == "defender" and options.defence or options.strength)
end

function Melee.strength(units, role, attackers, defenders)
  local total = sum(units, function(unit) return value("unit-melee-strength", unit, role, attackers, defenders) end)
  return total * math.max(0, 100 + value("melee-modifier", units, role, attackers, defenders)) / 100
end

-- Declaring

function Melee.targets(who)
  local hexes = {}
  for _, unit in ipairs(Units.of(who)) do hexes = joined(hexes, Units.hexes_of(Units.enemies_beside(unit.at, who))) end
  return Units.distinct(hexes)
end

function Melee.units_beside(hex, who)
  return filter(Units.of(who), function(unit) return unit.at:is_next_to(hex) end)
end

function Melee.is_routed(unit)
  return kits.morale ~= nil and unit.routed
end

-- The bans of the kit Movement that are about the ground, and not about the unit's state or the enemy's zones.
local bans = filter(kits.movement and kits.movement.entries.ban or {}, function(ban)
  return ban.kinds.move and any(ban.where, function(where) return #where["in"] + #where.across > 0 end)
end)

function Melee.why_impassable(unit, from, to)
  local is_closed = (kits.movement and not Movement.can_step(unit, from, to)) or Conditions.first(bans, unit, to, from) ~= nil
  return is_closed and Movement.obstacle(unit, from, to)
end

-- A hex further off is another rule's to refuse.
function Melee.obstacle(unit, hex)
  return unit.at:is_next_to(hex) and value("why-no-crossing", unit, unit.at, hex)
end

-- Defenders who have no choice are asked one by one, since each fire may change which attacker is the largest.
function Melee.declare(hex, attackers)
  for _, unit in ipairs(attackers) do unit.attacked = true end
  local defenders = Units.enemies(hex, mover)
  if options.target == "chosen" then
    later("attack-comes-on", defenders, attackers)
  else
    for _, unit in ipairs(defenders) do later("attack-comes-on", { unit }, attackers) end
  end
  later("attack-closes", hex, attackers)
end

-- Defensive fire

local function still_attacking(attackers)
  return filter(attackers, function(unit) return Units.is_on_map(unit) and not Melee.is_routed(unit) end)
end

function Melee.call_for_fire(defenders, attackers)
  local units, targets = Fire.match(filter(defenders, function(unit) return not unit.defended end), still_attacking(attackers),
    Fire.bears_on)
  if not units[1] then return end
  if options.target == "chosen" then return offer(units[1].side, "defensive-fire", { units = units, targets = targets }) end
  Units.decide(units[1].side, "defensive-fire", { unit = units[1], target = most(targets, Casualties.size) })
end

function Melee.why_no_fire(unit, target)
  return unit.defended and unit .. " has fired in defence in this turn." or Fire.why_unasked(unit, target, Fire.bears_on)
end

function Melee.fire_in_defence(unit, target)
  unit.defended = true
  Fire.shoot({ unit }, target, "defensive")
  if asked and asked.units then later("attack-comes-on", asked.units, asked.targets) end
end

function Melee.close(hex, attackers)
  local left = still_attacking(attackers)
  local who = left[1] and left[1].side
  if who and Units.holds_enemy(hex, who) then Units.decide(who, "resolve", { hex = hex, attackers = left }) end
end

-- The fight

local function muster(units, role, claim, attackers, defenders)
  return {
    units = units, hexes = Units.hexes_of(units),
    strength = Casualties.report(claim, value("melee-strength", units, role, attackers, defenders)),
    shift = options.by ~= "percent" and value("melee-shift", units, role, attackers, defenders),
    modifier = value("melee-drm", units, role, attackers, defenders),
  }
end

-- The attacker's result, and the defender's.
local function roll_results(attack, defence)
  if rolls_once then
    return CasualtyCharts.roll_for_both(attacker_chart, attack.strength, defence.strength, attack.shift - defence.shift,
      attack.modifier - defence.modifier)
  end
  local draws = options.by == "percent" and value("melee-draws")
  local to_attacker = CasualtyCharts.roll(attacker_chart, defence.strength, defence.shift, defence.modifier, draws)
  return to_attacker, (CasualtyCharts.roll(defender_chart, attack.strength, attack.shift, attack.modifier, draws))
end

local function suffer(force, claim)
  force.losses = result(claim, math.max(force.outcome.losses, Casualties.inflict(force.units, force.outcome)))
  force.survivors = filter(force.units, Units.is_on_map)
  emit("melee-losses", force.units[1].side, force.hexes, force.losses)
end

local function is_carried(attack, defence)
  if #attack.survivors == 0 or attack.outcome.beaten then return false end
  return #defence.survivors == 0 or defence.outcome.beaten or (options.won == "losses" and defence.losses > attack.losses)
end

function Melee.resolve(hex, declared)
  local attackers, defenders = filter(declared, Units.is_on_map), Units.enemies(hex, mover)
  if #attackers == 0 or #defenders == 0 then return end
  local attack = muster(attackers, "attacker", "attack", attackers, defenders)
  local defence = muster(defenders, "defender", "defence", attackers, defenders)
  attack.outcome, defence.outcome = roll_results(attack, defence)
  suffer(attack, "attacker")
  suffer(defence, "defender")
  local is_won = is_carried(attack, defence)
  local loser = is_won and defence or attack
  result("outcome", is_won and "carried" or "repulsed")
  if is_won then defence.survivors = MeleeRetreats.fugitives(hex, defenders[1].side) end
  for _, force in ipairs({ attack, defence }) do
    if options.disrupts == "all" or (options.disrupts == "loser" and force == loser) then
      for _, unit in ipairs(filter(force.units, Units.is_on_map)) do unit.disrupted = true end
    end
  end
  -- A leader's fate may yet change who has to retreat.
  if is_won then later("melee-won", hex, attack.survivors) end
  for _, force in ipairs({ attack, defence }) do
    if force.outcome.check or (options.check and force == loser) then Casualties.shake(force.survivors, force.outcome) end
  end
end
