-- Players who type a log leave out an answer that is foregone or that their next line makes plain, name a loss that nobody
-- asked about, pay for a retreat before all of the stack has gone, and check morale before all of a loss is named.

local Shorthand = {}
Results.Shorthand = Shorthand

local options = kits.results.options

local ASKS_NOTHING = Units.set_of { "disrupt", "become" }

-- The first effect that a log would show, if it has one of these verbs.
local function opening(effects, ...)
  local first = find(effects, function(effect) return not ASKS_NOTHING[effect.verb] end)
  return first and contains({ ... }, first.verb) and first or nil
end

local function starts_with_steps(effects)
  return effects[1] and effects[1].verb == "lose" and not effects[1].dice
end

local function greatest(effect)
  return (effect.number or 0) + sum(effect.dice or {}, function(faces) return faces - 1 end)
end

-- The steps and the hexes of a result that is to be taken may come in either order.
local function with_retreat_first(effects)
  local last = effects[#effects]
  return #effects == 2 and last.is_share and starts_with_steps(effects) and { last, effects[1] } or effects
end

local function retreats_by(effects, hexes)
  return any(effects, function(effect)
    return effect.verb == "retreat" and effect.number <= hexes and hexes <= greatest(effect)
  end)
end

-- A retreat may also show the choice of a loss that needs no naming, unless it is a longer one that had to stop short.
local function ways_to_retreat(fate, unit, hexes)
  local ways = map(fate.alternatives, with_retreat_first)
  local direct = filter(ways, function(effects) return opening(effects, "retreat") end)
  local function fits(effects) return retreats_by(effects, hexes) end
  local fitting, direct_and_fitting = filter(ways, fits), filter(direct, fits)
  if direct_and_fitting[1] then return direct_and_fitting end
  local stops_short = #direct == 1 and not Retreats.can_go_all_the_way(unit, opening(direct[1], "retreat").number)
  return (stops_short or not fitting[1]) and direct or fitting
end

local function ways_to_lose(fate, units)
  local ways = filter(fate.alternatives, function(effects)
    local loss = opening(effects, "lose", "eliminate")
    return loss and greatest(loss) >= #units
  end)
  local most_steps = most(map(units, function(unit) return Results.times_named(unit, units) end))
  return ways[1] and ways or filter(fate.alternatives, function(effects)
    local reduction = opening(effects, "reduce")
    return reduction and (reduction.number or 1) == most_steps
  end)
end

-- The alternatives of a fate that the line could start.
local function ways_meant(fate, action, units, path)
  if not (fate and fate.alternatives and units[1]) or #Units.without(units, fate.units) > 0 then return {} end
  if action == "retreat" and options.chooser == "owner" then return ways_to_retreat(fate, units[1], #path) end
  return action == "lose" and options.losses == "owner" and ways_to_lose(fate, units) or {}
end

function Shorthand.implies_choice(fate, action, units, path)
  if action == "morale" then return fate and fate.paid and Morale.is_waiting(units[1]) end
  if fate and fate.chain then
    return action == "lose" and options.losses == "owner" and #fate.chain == 0 and Retreats.bill_open_to(fate, units) ~= nil
  end
  local ways = ways_meant(fate, action, units, path)
  return #ways == 1 or (#ways > 1 and action == "lose" and all(ways, starts_with_steps))
end

local function check_early(fate)
  Morale.stop_waiting()
  Units.decide(fate.owner or fate.who, fate.alternatives and "choose" or "lose", fate)
end

-- Where several alternatives start with such a loss, the choice between what is left of them is still to be made.
function Shorthand.choose(fate, action, units, path)
  if fate.chain then return Retreats.pay_early(fate, units) end
  if action == "morale" then return check_early(fate) end
  local ways = ways_meant(fate, action, units, path)
  if #ways == 1 then return Results.carry_out(fate, ways[1]) end
  Results.carry_out(fate, { { verb = "lose", number = #units } })
  fate.paid = kits.morale and joined(fate.paid or {}, units)
  if fate.paid then Morale.wait_for("choose") end
  fate.alternatives = map(ways, function(effects)
    local steps_left = effects[1].number - #units
    return joined(steps_left > 0 and { { verb = "lose", number = steps_left } } or {}, { table.unpack(effects, 2) })
  end)
  later("result-falls", fate)
end

local function is_fatal(effects, units)
  local loss, reduction = opening(effects, "lose", "eliminate"), opening(effects, "reduce")
  if reduction then return all(units, function(unit) return Units.steps(unit) <= (reduction.number or 1) end) end
  return loss and (loss.number or #units) >= (loss.verb == "lose" and sum(units, Units.steps) or #units) and not loss.dice
end

-- One unit is left to pay, or every choice costs all that are left.
function Shorthand.is_foregone(fate, action)
  if action == "lose" then return fate and fate.from and #fate.from == 1 end
  return action == "choose" and fate and fate.alternatives and
    all(fate.alternatives, function(effects) return is_fatal(effects, fate.units) end)
end

function Shorthand.conclude(fate)
  if fate.from then Results.pay(fate.from, fate) else Results.carry_out(fate, fate.alternatives[1]) end
end

function Shorthand.name_loss(unit)
  unit.steps_unnamed = math.max(0, unit.steps_unnamed - 1)
end

-- A loss that follows an offer, such as of support, may be a new one. So may that of a unit of which a `debt` could be asked.
function Shorthand.why_needless(debt, units)
  if #units == 0 or (debt and #Units.without(units, debt.from or units) < #units) then return false end
  local question = pending()
  if question and question.offer and question.action ~= "advance" then return false end
  if options.losses == "owner" and any(units, function(unit) return unit.side ~= mover end) then return false end
  local function has_lost(unit) return Units.steps_unnamed(unit) >= Results.times_named(unit, units) end
  return all(units, has_lost) and
    "The rules have taken that loss from " .. tostring(Units.distinct(units)) .. " already, so this line changes nothing."
end
