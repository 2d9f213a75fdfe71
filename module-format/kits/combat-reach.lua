-- Who may attack whom.

Reach = {}

local options, entries = kits.combat.options, kits.combat.entries

local gunners = Conditions.attach_all(entries.ranged, { unit = true })
local has_gunners, has_bans = #gunners > 0, #entries.ban > 0
Conditions.attach_all(entries.ban, { unit = true, combat = true, declaring = true })
Conditions.attach_all(entries.no_support, { unit = true, combat = true })

local function demand(is_so, message, advice)
  if not is_so then wargame.fault(options, message, advice) end
end

local is_mandatory, is_adjacent = options.must ~= "voluntary", options.from == "adjacent"
demand(not is_mandatory or options.hexes == "several" or not is_adjacent,
  "A unit next to two enemy hexes must attack both, and may attack only one.", "Allow several hexes, or make attacks voluntary.")
demand(not is_mandatory or options.too_low ~= "never" or options.hopeless, "A weak unit must attack, and may not.",
  'Answer "A unit that must attack, and cannot reach the first column": it is let off, or it is eliminated.')
demand(options.must ~= "zones" or (kits.zones_of_control and is_adjacent),
  "No unit is in the zone of an enemy that it could attack.",
  "Add the kit zones-of-control, and let units attack from the next hex.")
demand(not options.not_prohibited or kits.movement, "Nothing says where a unit could move.", "Add the kit movement.")

if not is_adjacent and kits.movement and kits.movement.options.enemy == "never" and not has_gunners then
  wargame.warn(options, "Units fight in one hex, and never enter an enemy's.", "In the kit Movement, let them enter it.")
end
for _, ban in ipairs(filter(entries.ban, function(each) return #each.where == 0 end)) do
  wargame.warn(ban, "No unit may ever attack.", "Give this ban a condition.")
end

local screens = Units.set_of(Units.hexes_in(options.blocks_sight))

local function touches(unit, other)
  return unit.at == other.at or (is_adjacent and unit.at:is_next_to(other.at))
end

local function touches_all(unit, others)
  for i = 1, #others do
    if not touches(unit, others[i]) then return false end
  end
  return true
end

local function enemies_in_touch(unit)
  if not is_adjacent then return Units.enemies(unit.at, unit.side) end
  return Units.enemies_beside(unit.at, unit.side)
end

local function is_fresh(defender)
  return options.again or not defender.defended
end

-- In a siege, those behind the walls and those outside them fight apart.
local function comrades(unit)
  local friends = filter(Units.friends(unit.at, unit.side), is_fresh)
  if not (Units.can_besiege and unit.at.besiegers[1]) then return friends end
  return filter(friends, function(friend) return Sieges.is_inside(friend) == Sieges.is_inside(unit) end)
end

-- The defenders that were named, and those that defend with them.
function Reach.whole(named)
  local units = named
  for i = 1, options.defenders == "together" and #named or 0 do
    local unit = named[i]
    if Units.has_company(unit) and unit.side and Units.is_on_map(unit) then units = joined(units, comrades(unit)) end
  end
  return #units > 1 and Units.distinct(units) or units
end

local function is_walled_off(unit, target)
  return (CombatTerrain.has_barriers or options.not_prohibited) and unit.at ~= target.at and
    (CombatTerrain.bars(unit.at, target.at) or (options.not_prohibited and Movement.is_closed(unit, unit.at, target.at)))
end

function Reach.can_assault(unit, defenders)
  for i = 1, #defenders do
    if not touches(unit, defenders[i]) or is_walled_off(unit, defenders[i]) then return false end
  end
  return true
end

-- The entry by which the unit would fire on these from a distance, or else false. So it does over a closed hexside.
function Reach.is_firing(unit, defenders)
  local gunner = has_gunners and Conditions.first(gunners, unit)
  return gunner and not Reach.can_assault(unit, defenders) and gunner or false
end

function Reach.close(attackers, defenders)
  return filter(attackers, function(unit)
    return Reach.can_assault(unit, defenders) or (touches_all(unit, defenders) and not Conditions.first(gunners, unit))
  end)
end

local function blocks_sight(hex)
  return screens[hex] or (options.units_block and any(hex:pieces(), Units.is_unit))
end

-- Off the grid there is no line to block.
local function can_see(from, to)
  return not (from.column and to.column and from.map == to.map) or wargame.can_see(from, to, blocks_sight)
end

local function range_of(unit, gunner)
  return gunner.range or (gunner.range_factor and Units.factor(unit, gunner.range_factor))
end

function Reach.range_of(unit)
  local gunner = Conditions.first(gunners, unit)
  return gunner and range_of(unit, gunner) or math.huge
end

local function is_engaged(unit, gunner)
  if gunner.in_zone_only and kits.zones_of_control then return Zones.covers(unit.at, unit.side) end
  return Units.is_next_to_enemy(unit.at, unit.side)
end

local function hindrance_to_fire(unit, gunner, target)
  local range = range_of(unit, gunner)
  if range and (unit.at.is_box or unit.at:distance(target.at) > range) then
    return target .. " is beyond the range of " .. unit .. ", which is " .. range .. "."
  elseif gunner.not_engaged and is_engaged(unit, gunner) then
    return unit .. " is next to an enemy, and cannot fire from a distance."
  elseif gunner.sight and not can_see(unit.at, target.at) then
    return unit .. " has no line of sight to " .. target .. "."
  elseif gunner.spotter and target.side ~= unit.side and not Units.is_beside(target.at, unit.side) then
    return "No friend of " .. unit .. " is next to " .. target .. "."
  end
end

local function hindrance_to_assault(unit, target)
  if not touches(unit, target) then
    return unit .. " is not " .. (is_adjacent and "next to " or "in the same hex as ") .. target .. "."
  elseif is_walled_off(unit, target) then
    return "The terrain keeps " .. unit .. " from attacking " .. target .. "."
  end
end

-- Why the unit cannot attack these, or nil.
function Reach.hindrance(unit, defenders)
  local gunner = Reach.is_firing(unit, defenders)
  if gunner and gunner.targets == "one" and #Units.hexes_of(defenders) > 1 then
    return unit .. " fires from a distance only in an attack on one hex."
  end
  local first
  for i = 1, #defenders do
    local reason
    if gunner then
      reason = hindrance_to_fire(unit, gunner, defenders[i])
      if not reason then return nil end
    else
      reason = hindrance_to_assault(unit, defenders[i])
    end
    first = first or reason
  end
  return first
end

-- The first defender that no attacker reaches, or nil. Only guns that fire if any defender is in range can leave one.
function Reach.out_of_reach(attackers, defenders)
  if #defenders == 1 or any(attackers, function(unit) return Reach.hindrance(unit, defenders) end) then return nil end
  return find(defenders, function(target)
    return all(attackers, function(unit) return Reach.hindrance(unit, { target }) end)
  end)
end

local must_face = kits.facing and kits.facing.options.front_attacks

-- Of defenders that it can reach.
function Reach.is_free_to_attack(unit, defenders)
  return not unit.attacked and (not must_face or Facing.fronts(unit, defenders)) and
    not (has_bans and Conditions.first(entries.ban, unit, nil, nil, { attackers = { unit }, defenders = defenders }))
end

local function can_attack(unit, defenders)
  return not unit.attacked and not Reach.hindrance(unit, defenders) and Reach.is_free_to_attack(unit, defenders)
end

local function is_ready_gun(unit)
  return Units.is_unit(unit) and not unit.attacked and Conditions.first(gunners, unit)
end

local function longest_range(who)
  local longest
  for i = 1, #gunners do
    local range = gunners[i].range or gunners[i].range_factor and Units.ceiling(who, gunners[i].range_factor) or math.huge
    longest = longest and longest > range and longest or range
  end
  return longest
end

-- Gives a function of some units: those of the side's guns that are ready and may be in range. A large army is not gone through.
local function guns_of(who)
  local longest = longest_range(who)
  local unbounded = longest == math.huge and filter(pieces { side = who }, is_ready_gun) or {}
  return function(targets)
    if not longest or longest == math.huge then return unbounded end
    return filter(Units.in_range(who, Units.hexes_of(targets), math.max(1, longest)), is_ready_gun)
  end
end

-- The enemies that one unit might attack, whatever stands in the way.
function Reach.enemies_near(unit)
  local gunner = Conditions.first(gunners, unit)
  local range, near = gunner and range_of(unit, gunner), enemies_in_touch(unit)
  for _, who in ipairs(gunner and Units.without(sides(), { unit.side }) or {}) do
    near = joined(near, range and Units.in_range(who, unit.at, range) or Units.of(who))
  end
  return Units.distinct(near)
end

-- These two narrow the search for options.
function Reach.targets(who)
  local guns_near = guns_of(who)
  return filter(pieces(), function(target)
    if target.side == who or not Units.is_unit(target) or target.at.is_box or not is_fresh(target) then return false end
    local function can(unit) return unit.side == who and can_attack(unit, { target }) end
    return any(enemies_in_touch(target), can) or any(guns_near { target }, can)
  end)
end

function Reach.attackers_of(defenders, who)
  local near = defenders[1] and defenders[1].side and enemies_in_touch(defenders[1]) or {}
  local guns = guns_of(who)(defenders)
  return filter(Units.distinct(joined(near, guns)), function(unit) return not Reach.hindrance(unit, defenders) end)
end

function Reach.supporters_of(defenders)
  if not defenders[1].side then return {} end
  return filter(guns_of(defenders[1].side)(defenders), function(unit)
    local gunner = Conditions.first(gunners, unit)
    return gunner.support and not unit.defended and Units.factor(unit, gunner.support) > 0 and
      any(defenders, function(friend) return not hindrance_to_fire(unit, gunner, friend) end) and
      not Conditions.first(entries.no_support, unit)
  end)
end

function Reach.left_behind(attackers, defenders)
  local others = {}
  for _, hex in ipairs(Units.hexes_of(Reach.close(attackers, defenders))) do
    others = joined(others, Units.friends(hex, mover))
  end
  return filter(Units.without(others, attackers), function(unit) return can_attack(unit, Reach.whole(defenders)) end)
end

Reach.enemies_in_touch, Reach.is_fresh, Reach.is_walled_off = enemies_in_touch, is_fresh, is_walled_off
Reach.touches, Reach.can_attack = touches, can_attack
