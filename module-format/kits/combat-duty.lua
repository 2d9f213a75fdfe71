-- Mandatory combat: who must fight, and whether he still can.

CombatDuty = {}

local options, entries = kits.combat.options, kits.combat.entries

local enemies_in_touch, is_fresh, can_attack = Reach.enemies_in_touch, Reach.is_fresh, Reach.can_attack
local has_excuses = #Conditions.attach_all(entries.excused, { unit = true }) > 0

local spared_defenders = filter(entries.excused, function(entry) return entry.from == "both" end)
local sallying = filter(entries.excused, function(entry) return entry.from == "sally" end)

-- Of units that are in touch.
local function is_bound_to(attacker, defender)
  return not (has_excuses and Conditions.first(spared_defenders, defender)) and
    (options.must ~= "zones" or Zones.exerts(defender, attacker.at)) and not Reach.is_walled_off(attacker, defender) and
    Reach.is_free_to_attack(attacker, { defender })
end

local function must_fight(attacker, defender)
  return not (has_excuses and Conditions.first(entries.excused, attacker)) and is_bound_to(attacker, defender)
end

function CombatDuty.engage(who)
  local engaged = filter(options.from == "adjacent" and Units.next_to_enemies(who) or Units.of(who), function(unit)
    local enemies, is_engaged = enemies_in_touch(unit), false
    for i = 1, #enemies do
      if must_fight(unit, enemies[i]) then enemies[i].engaged_in, is_engaged = enemies[i].at, true end
    end
    if is_engaged then unit.engaged_in = unit.at end
    return is_engaged
  end)
  if engaged[1] then game.engaged = joined(game.engaged, engaged) end
end

-- A unit that is pushed out of its hex is let off.
local function is_due(unit)
  return unit.at ~= nil and unit.engaged_in == unit.at and not unit.attacked and not unit.defended
end

local function is_owed(unit, enemy)
  local who = mover
  if unit.side == who then return enemy.engaged_in == enemy.at and is_fresh(enemy) and must_fight(unit, enemy) end
  return enemy.side == who and is_due(enemy) and must_fight(enemy, unit)
end

local function due_opponents(unit, except)
  local opponents = {}
  local enemies = is_due(unit) and enemies_in_touch(unit) or opponents
  for i = 1, #enemies do
    if not contains(except, enemies[i]) and is_owed(unit, enemies[i]) then opponents[#opponents + 1] = enemies[i] end
  end
  return opponents
end

function CombatDuty.opponents(unit)
  return due_opponents(unit, {})
end

local function can_attack_alone(unit, target)
  local defenders = Reach.whole { target }
  local gunner = Reach.is_firing(unit, defenders)
  return is_fresh(target) and can_attack(unit, defenders) and not (gunner and gunner.not_alone)
end

-- Those whom a unit could fight, though they need not fight it: mostly guns, or the targets of a gun.
local function other_opponents(unit, except)
  local who = mover or game.side
  if unit.side == who then
    return filter(Units.without(Reach.enemies_near(unit), except), function(enemy) return can_attack_alone(unit, enemy) end)
  end
  return filter(Units.without(Reach.attackers_of({ unit }, who), except), function(each)
    return each.side == who and can_attack_alone(each, unit)
  end)
end

-- Those that an earlier attack left to such opponents, and that can still meet one.
function CombatDuty.put_off()
  return filter(game.put_off_fights, function(unit) return is_due(unit) and #other_opponents(unit, {}) > 0 end)
end

-- The enemies whom these stir up by attacking, though they need not.
local function roused_by(fighters)
  local roused = {}
  for _, unit in ipairs(fighters) do
    if unit.side == mover and Conditions.first(sallying, unit) then
      roused = joined(roused, filter(Units.without(enemies_in_touch(unit), fighters), function(enemy)
        return not enemy.defended and is_bound_to(unit, enemy) and #due_opponents(enemy, fighters) == 0
      end))
    end
  end
  return Units.distinct(roused)
end

-- Those that must fight, and would have nobody left who must fight them.
local function left_over(fighters)
  local others, left = {}, sallying[1] and roused_by(fighters) or {}
  for i = 1, #fighters do
    local opponents = due_opponents(fighters[i], fighters)
    if opponents[1] then others = others[1] and Units.distinct(joined(others, opponents)) or opponents end
  end
  for i = 1, #others do
    local unit = others[i]
    local has_opponent = (options.again and unit.side == mover) or #due_opponents(unit, fighters) > 0
    if is_due(unit) and not has_opponent and not contains(left, unit) then left[#left + 1] = unit end
  end
  return game.put_off_fights[1] and Units.distinct(joined(left, Units.without(CombatDuty.put_off(), fighters))) or left
end

-- Those that must fight, and would have nobody at all left to.
function CombatDuty.stranded(attackers, defenders)
  local fighters = joined(attackers, Reach.whole(defenders))
  local left = left_over(fighters)
  return left[1] and filter(left, function(unit) return #other_opponents(unit, fighters) == 0 end) or left
end

-- Units that cannot reach the first column

local function reaches_chart(attackers, defenders)
  game.attackers, game.defenders, game.supporters = attackers, defenders, {}
  if not (kits.supply and kits.supply.options.at_combat) then return Combat.place_for() >= 1 end
  local fighters = joined(attackers, defenders)
  local lacking = Units.set_of(filter(fighters, function(unit) return unit.unsupplied end))
  Supply.trace_for_combat()
  local place = Combat.place_for()
  for _, unit in ipairs(fighters) do unit.unsupplied = lacking[unit] == true end
  return place >= 1
end

local function is_allowed(attackers, defenders)
  local fight = { attackers = attackers, defenders = defenders }
  return not any(attackers, function(unit) return Conditions.first(entries.ban, unit, nil, nil, fight) end) and
    not (options.attackers == "together" and #Reach.left_behind(attackers, defenders) > 0) and
    #Reach.close(attackers, defenders) > 0 and #left_over(joined(attackers, defenders)) == 0 and
    reaches_chart(attackers, defenders)
end

local function able_against(defenders, who)
  return filter(Reach.attackers_of(defenders, who), function(each) return each.side == who and can_attack(each, defenders) end)
end

-- A unit that the attack could do without, and an enemy whom the rest cannot attack without it. Or else an empty list.
local function dodge_in(attackers, defenders)
  for _, unit in ipairs(#attackers > 1 and attackers or {}) do
    for _, enemy in ipairs(due_opponents(unit, defenders)) do
      local targets = Reach.whole { enemy }
      local rest = Units.without(able_against(targets, unit.side), attackers)
      if not (rest[1] and reaches_chart(rest, targets)) and reaches_chart(joined(rest, { unit }), targets) and
        is_allowed(Units.without(attackers, { unit }), defenders) then
        return { unit, enemy }
      end
    end
  end
  return {}
end

-- Before the fighters of an attack are marked.
function CombatDuty.note_attack(attackers, defenders)
  if options.sparing then game.dodged = dodge_in(attackers, defenders) end
  local left = left_over(joined(attackers, defenders))
  for i = 1, sallying[1] and #left or 0 do left[i].engaged_in = left[i].at end
  if left[1] or game.put_off_fights[1] then game.put_off_fights = left end
end

-- It tries the unit on each of its enemies and on them all: with all help, and with the help that no other enemy needs.
-- So it may miss a way, but any that it finds is open.
local function has_allowed_attack(unit)
  local opponents = CombatDuty.opponents(unit)
  local targets = joined(map(opponents, function(enemy) return { enemy } end), #opponents > 1 and { opponents } or {})
  return any(map(targets, Reach.whole), function(defenders)
    local able = able_against(defenders, unit.side)
    local free = filter(able, function(each) return each == unit or #due_opponents(each, defenders) == 0 end)
    return contains(able, unit) and (is_allowed(able, defenders) or (#free < #able and is_allowed(free, defenders)))
  end)
end

-- As a side ends a phase. Of its units that have yet to fight, the `shirkers` could, and the rest are hopeless.
function CombatDuty.settle(who)
  local due = filter(game.engaged, function(unit) return unit.side == who and #CombatDuty.opponents(unit) > 0 end)
  local attackers, defenders, supporters = game.attackers, game.defenders, game.supporters
  local shirkers = filter(due, has_allowed_attack)
  game.attackers, game.defenders, game.supporters, game.shirkers = attackers, defenders, supporters, shirkers
  for _, unit in ipairs(options.hopeless == "eliminated" and Units.without(due, shirkers) or {}) do
    Units.eliminate(unit, "it had to attack and could not reach the first column")
  end
end
