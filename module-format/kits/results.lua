-- Carries out a combat's result. A fate has the `units` that it falls on, their `role` and `owner`, the `enemy` with the
-- `stake` that it fought with, and either the `alternatives` among which the owner chooses or one `effect`.

Results = {}

local options = kits.results.options

local OTHER = { attacker = "defender", defender = "attacker" }
local STRENGTHS = { attacker = "attack-strength", defender = "defence-strength" }
local FACTORS = { attacker = kits.combat.options.attack, defender = kits.combat.options.defence }

-- Such as "0405, 0506 or 0605".
function Results.either(things)
  local names = sorted(map(things, tostring), tostring)
  local last = table.remove(names) or "no hex"
  return #names > 0 and table.concat(names, ", ") .. " or " .. last or last
end

-- What the unit counts for in an exchange.
local function price(unit, role)
  if options.exchange == "steps" then return Units.steps(unit) end
  return options.exchange == "modified" and unit.fought_at or Units.factor(unit, FACTORS[role])
end

local function total_price(units, role)
  return sum(units, function(unit) return price(unit, role) end)
end

-- Returns what the loss counts for in an exchange. What a retreat costs has no role in one.
local function hurt(unit, steps, role)
  if not role then return Units.lose_steps(unit, steps, "its stack paid for a retreat") end
  local before, factor = price(unit, role), options.exchange == "modified" and Units.factor(unit, FACTORS[role])
  Units.lose_steps(unit, steps)
  -- What is left of it counts as it would have fought, so a doubled 4 that is reduced to 2 has lost 4.
  if unit.at and factor and factor > 0 then unit.fought_at = before * Units.factor(unit, FACTORS[role]) / factor end
  local loss = before - (unit.at and price(unit, role) or 0)
  if unit.side then unit.side.toll = unit.side.toll + loss end
  return loss
end

local function bystanders(defenders)
  local others = {}
  for _, hex in ipairs(Units.hexes_of(defenders)) do others = joined(others, Units.friends(hex, defenders[1].side)) end
  return Units.without(others, defenders)
end

-- In an exchange the weaker side is eliminated and the other matches it. Where they are equal both go.
local function spell_out_exchange(meaning, units)
  if not (meaning.attacker.verbs.exchange or meaning.defender.verbs.exchange) then return meaning end
  local is_attack_weaker = total_price(units.attacker, "attacker") < total_price(units.defender, "defender")
  local function spelt(role)
    local verb = (role == "attacker") == is_attack_weaker and "eliminate" or "match"
    return Legend.with_verbs(joined({ { { { verb = verb } } } }, meaning[role]))
  end
  return { attacker = spelt("attacker"), defender = spelt("defender"), is_by_unit = meaning.is_by_unit, token = meaning.token }
end

function Results.carry_out(fate, effects)
  if fate.paid then Morale.stop_waiting(effects[1] and effects[1].verb == "lose") end
  for i = 1, #effects do
    later("result-falls", {
      units = fate.units, role = fate.role, owner = fate.owner, enemy = fate.enemy, stake = fate.stake, effect = effects[i],
      paid = fate.paid,
    })
  end
end

-- Units that a result treats differently take it apart. Gives each group with its `parts`, and last those that may retreat.
local function groups_of(units, role, meaning, meaning_for)
  if not meaning.is_by_unit then return { { units = units, parts = meaning[role] } } end
  local groups = {}
  for _, unit in ipairs(units) do
    local own = meaning_for(unit, role)
    local group = find(groups, function(each) return each.token == own.token end)
    if group then table.insert(group.units, unit) end
    groups[#groups + 1] = not group and { units = { unit }, parts = own[role], token = own.token } or nil
  end
  return sorted(groups, function(group) return group.parts.verbs.retreat and 1 or 0 end)
end

local function is_retreat(effect)
  return effect.verb == "retreat"
end

-- Where losses come first, the fates whose retreats are put off join `waiting`, each with its `retreats`.
local function deal_out(group, role, owner, enemy, stake, waiting)
  for place = 1, group.parts.is_harmless and 0 or #group.parts do
    local alternatives = group.parts[place]
    local fate = { units = group.units, role = role, owner = owner, enemy = enemy, stake = stake }
    if #alternatives > 1 then
      fate.alternatives = alternatives
      later("result-falls", fate)
    elseif options.losses_first then
      fate.retreats = filter(alternatives[1], is_retreat)
      Results.carry_out(fate, Units.without(alternatives[1], fate.retreats))
      table.insert(waiting, fate)
    else
      Results.carry_out(fate, alternatives[1])
    end
  end
end

local function note_fighters(units, role)
  for i = 1, #units do
    units[i].fought_in = units[i].at
    if options.exchange == "modified" then units[i].fought_at = Combat.strength(units[i], STRENGTHS[role]) end
  end
end

function Results.begin(chart_id, outcome)
  local attackers, defenders = game.attackers, game.defenders
  if not (all(attackers, Units.is_unit) and all(defenders, Units.is_unit)) then return end
  local close, owners = Reach.close(attackers, defenders), { attacker = attackers[1].side, defender = defenders[1].side }
  local units = { attacker = options.ranged == "suffer" and attackers or close, defender = defenders }
  note_fighters(units.attacker, "attacker")
  note_fighters(defenders, "defender")
  local function meaning_for(unit, role) return spell_out_exchange(Legend.meaning(chart_id, outcome, unit, role), units) end
  local meaning, waiting = meaning_for(), {}
  if owners.attacker.toll ~= 0 or owners.defender.toll ~= 0 then owners.attacker.toll, owners.defender.toll = 0, 0 end
  if options.follow then game.trail, game.trail_from = {}, {} end
  if options.bystanders == "share" then units.defender = joined(defenders, bystanders(defenders)) end
  local function fall_on(role)
    if not meaning.is_by_unit and meaning[role].is_harmless then return end
    local other = OTHER[role]
    for _, group in ipairs(groups_of(units[role], role, meaning, meaning_for)) do
      local stake = group.parts.verbs.equal and total_price(other == "defender" and defenders or units.attacker, other)
      deal_out(group, role, owners[role], owners[other], stake, waiting)
    end
  end
  local is_attacker_first = (options.first == "attacker" or meaning.defender.verbs.match) and not meaning.attacker.verbs.match
  fall_on(is_attacker_first and "attacker" or "defender")
  fall_on(is_attacker_first and "defender" or "attacker")
  for i = 1, #waiting do Results.carry_out(waiting[i], waiting[i].retreats) end
  later("reckoning")
  if options.advance ~= "none" and close[1] and not (Units.can_overrun and game.is_overrun) then
    later("fighting-over", close, close[1].side, defenders, owners.defender)
  end
  if options.bystanders == "eliminated" and not meaning.defender.is_harmless then
    for _, unit in ipairs(bystanders(defenders)) do Units.eliminate(unit, "it shared the hex of defenders that were beaten") end
  end
end

-- Losses

-- A debt is so many `steps`, `units` or points of `strength`.
local function is_paid_in_steps(debt)
  return debt.of == "steps" or (debt.of == "strength" and options.exchange == "reducing")
end

local function worth_of(unit, debt)
  return debt.of == "units" and 1 or debt.of == "steps" and Units.steps(unit) or price(unit, debt.role)
end

local NOUNS = { steps = "step", units = "unit", strength = "strength point" }

local function amount(figure, of)
  return string.format("%g %s%s", figure, NOUNS[of], figure == 1 and "" or "s")
end

local function collect(debt)
  local units = filter(debt.among, Units.is_in_play)
  if debt.owed <= 0 or #units == 0 then return end
  if sum(units, function(unit) return worth_of(unit, debt) end) <= debt.owed then
    for _, unit in ipairs(units) do hurt(unit, Units.steps(unit), debt.role) end
  elseif #units == 1 and is_paid_in_steps(debt) then
    Results.pay(units, debt)
  else
    debt.from, debt.in_words = units, amount(debt.owed, debt.of) .. " owed"
    if debt.paid then Morale.wait_for("lose") end
    Units.decide(debt.who, "lose", debt)
  end
end

function Results.times_named(unit, units)
  return count(units, function(other) return other == unit end)
end

-- What naming these gives up.
local function payment(units, debt)
  if debt.of ~= "strength" then return #units end
  if not is_paid_in_steps(debt) then return total_price(units, debt.role) end
  return sum(Units.distinct(units), function(unit)
    local steps = Results.times_named(unit, units)
    local left = steps < Units.steps(unit) and Units.factor(unit, FACTORS[debt.role], unit.steps_lost + steps) or 0
    return price(unit, debt.role) - left
  end)
end

-- An owner may give up more strength than he owes, but an enemy takes no more than it needs.
local function is_too_much(units, debt)
  if debt.of ~= "strength" then return #units > debt.owed end
  return options.losses == "enemy" and any(range(1, #units), function(place)
    return payment(joined({ table.unpack(units, 1, place - 1) }, { table.unpack(units, place + 1) }), debt) >= debt.owed
  end)
end

-- What is wrong with paying a debt with these units, or nil.
function Results.misfit(units, debt)
  local in_steps = is_paid_in_steps(debt)
  local spent = find(units, function(unit) return Results.times_named(unit, units) > (in_steps and Units.steps(unit) or 1) end)
  if spent then return spent .. " is named " .. Results.times_named(spent, units) .. " times, and has not so much to lose." end
  local paid = payment(units, debt)
  if (debt.of == "strength" and not in_steps and paid < debt.owed) or is_too_much(units, debt) then
    return "This gives up " .. amount(paid, debt.of) .. ", and the loss is " .. amount(debt.owed, debt.of) .. "."
  elseif options.spread and in_steps then
    local doomed = find(units, function(unit) return Units.steps(unit) == Results.times_named(unit, units) end)
    local sturdy = find(debt.from, function(unit) return Units.steps(unit) > Results.times_named(unit, units) + 1 end)
    return doomed and sturdy and doomed .. " may not be eliminated while " .. sturdy .. " could be reduced."
  end
end

-- A debt knows who has `paid` towards it, since several steps of one unit are one loss to its morale.
local function pay_with(unit, debt)
  if debt.paid then game.paying_again = debt.paid end
  local strength = hurt(unit, is_paid_in_steps(debt) and 1 or Units.steps(unit), debt.role)
  if debt.paid then game.paying_again = {} end
  debt.owed = debt.owed - (debt.of == "strength" and strength or 1)
  debt.paid = kits.morale and joined(debt.paid or {}, { unit })
end

function Results.pay(units, debt, are_named)
  for _, unit in ipairs(units) do
    if debt and unit.at then pay_with(unit, debt) else Units.lose_steps(unit, 1) end
    if are_named then unit.steps_unnamed = 0 end
  end
  if debt and (debt.of ~= "strength" or is_paid_in_steps(debt)) then collect(debt) end
end

local function owe(fate, owed, of)
  local who = options.losses == "enemy" and fate.enemy or fate.owner
  collect { among = fate.units, owed = owed, of = of, role = fate.role, who = who, paid = fate.paid }
end

-- Effects

local EFFECTS = {}

function EFFECTS.eliminate(fate, number)
  if number then return owe(fate, number, "units") end
  for _, unit in ipairs(fate.units) do hurt(unit, Units.steps(unit), fate.role) end
end

function EFFECTS.lose(fate, number)
  owe(fate, number, "steps")
end

function EFFECTS.reduce(fate, steps)
  for _, unit in ipairs(fate.units) do hurt(unit, steps or 1, fate.role) end
end

local function owe_in_exchange(fate, owed)
  local is_in_steps = options.exchange == "steps"
  owe(fate, is_in_steps and math.ceil(owed) or owed, is_in_steps and "steps" or "strength")
end

function EFFECTS.match(fate, share)
  owe_in_exchange(fate, fate.enemy.toll * (share or 1))
end

function EFFECTS.equal(fate)
  owe_in_exchange(fate, fate.stake)
end

function EFFECTS.disrupt(fate)
  for _, unit in ipairs(fate.units) do unit.disrupted = true end
end

function EFFECTS.become(fate)
  local mark = fate.effect.property
  for _, unit in ipairs(fate.units) do
    if unit:has(mark) and unit[mark] == false then unit[mark] = true end
  end
end

function EFFECTS.retreat(fate, hexes)
  if hexes == 0 then return end
  local who = options.chooser == "victor" and fate.enemy or fate.owner
  Retreats.ask { units = fate.units, hexes = hexes, who = who, chain = {} }
  if fate.role == "attacker" and options.ranged == "may-retreat" then
    local guns = filter(game.attackers, function(unit) return not unit.fought_in end)
    if guns[1] then later("retreats", { units = guns, hexes = hexes, who = fate.owner, chain = {}, is_optional = true }) end
  end
end

function EFFECTS.hand(fate)
  decide(fate.owner, "settled")
end

-- Results.begin has spelt it out.
function EFFECTS.exchange() end

local function is_possible(effects, units)
  return all(effects, function(effect)
    return effect.verb ~= "retreat" or any(units, function(unit) return Retreats.can_go(unit, effect) end)
  end)
end

local function rolled(effect)
  return effect.number + sum(effect.dice, function(faces) return roll(faces) - 1 end)
end

function Results.suffer(fate)
  local effect = fate.effect
  if effect and effect.verb == "become" then return EFFECTS.become(fate) end
  fate.units = filter(fate.units, Units.is_in_play)
  if effect then return EFFECTS[effect.verb](fate, effect.dice and fate.units[1] and rolled(effect) or effect.number) end
  local choices = #fate.alternatives > 1 and fate.alternatives or {}
  local open = filter(choices, function(effects) return is_possible(effects, fate.units) end)
  if #open <= 1 or #fate.units == 0 then return Results.carry_out(fate, open[1] or fate.alternatives[1]) end
  fate.alternatives, fate.options = open, map(open, Legend.name_of)
  Units.decide(fate.owner, "choose", fate)
end

function Results.choose(fate, option)
  if not fate then return end
  local chosen = find(fate.alternatives, function(effects) return Legend.name_of(effects) == option:lower() end)
  Results.carry_out(fate, chosen or fate.alternatives[1])
end
