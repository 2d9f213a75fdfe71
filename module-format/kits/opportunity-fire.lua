-- Fire at a unit that moves or fires, out of the firer's turn.

OpportunityFire = {}

local options = kits.fire.options

local nearby = options.opportunity_range
local is_automatic, is_chosen = options.reaction == "automatic", options.reaction == "chosen"

local function is_exposed(unit)
  local hex = unit.at
  return hex ~= nil and Units.is_enemy_within(hex, unit.side, nearby) and Units.is_unit(unit)
end

local function is_watching(unit, target)
  return not unit.reacted and unit.at ~= nil and target.at ~= nil and unit.at:distance(target.at) <= nearby
end

local function can_fire(unit, target)
  return is_watching(unit, target) and Fire.can_fire(unit, target)
end

-- Each enemy is tested only when its turn comes, since the one before may have destroyed the target.
local function alert(units, cause)
  local targets = filter(units, is_exposed)
  if not targets[1] then return end
  if is_automatic then
    for _, target in ipairs(targets) do
      local hex = target.at
      for _, enemy in ipairs(Sight.enemies_of(target.side)) do
        if enemy.at:distance(hex) <= nearby and not enemy.reacted then later("opportunity", { enemy }, { target }, cause) end
      end
    end
  else
    game.reacting = {}
    for _, who in ipairs(Units.without(sides(), { targets[1].side })) do later("opportunity", Units.of(who), targets, cause) end
  end
end

local function forget_declines()
  if not is_chosen then return end
  for _, who in ipairs(sides()) do who.lets_pass = false end
end

function OpportunityFire.begin(units, cause)
  forget_declines()
  alert(units, cause)
end

function OpportunityFire.ask(watchers, exposed, cause)
  local units, targets = Fire.match(Units.without(watchers, game.reacting), exposed, can_fire)
  if not units[1] or (is_chosen and units[1].side.lets_pass) then return end
  local who = units[1].side
  if is_automatic then return Units.decide(who, "opportunity-fire", { unit = units[1], target = targets[1], cause = cause }) end
  local hex = is_chosen and cause == "move" and targets[1].at or nil
  local question = { units = units, targets = targets, cause = cause, hex = hex }
  if not is_chosen then return Units.decide(who, "opportunity-fire", question) end
  offer(who, hex and { "opportunity-fire", "wait" } or "opportunity-fire", question)
end

function OpportunityFire.complaint(unit, target)
  return Fire.why_unasked(unit, target, Fire.can_fire) or
    (not is_watching(unit, target) and target .. " is too far from " .. unit .. " for opportunity fire.")
end

function OpportunityFire.try(unit, target)
  local cause = asked and asked.cause or "move"
  local fires = not options.chance or Casualties.report("chance", value("opportunity-chance", target, cause)) + 1e-9 >= roll(100)
  result("outcome", fires and "fires" or "holds")
  if fires then Fire.shoot({ unit }, target, "opportunity") end
  if asked and not is_automatic then
    game.reacting = joined(game.reacting, { unit })
    later("opportunity", asked.units, asked.targets, cause)
  end
end

-- A move of the kit Movement, hex by hex

function OpportunityFire.walk(units, path)
  if #path == 0 then return end
  -- A stack that is not in one hex has broken a rule, and may be moved all the same.
  for _, unit in ipairs(units) do unit:move_to(units[1].at) end
  game.walkers, game.way, units[1].leads_walk = units, { units[1].at }, true
  forget_declines()
  walk(units, path)
end

function OpportunityFire.step(unit, to)
  if not unit.leads_walk then return is_exposed(unit) and OpportunityFire.begin({ unit }, "move") end
  game.way = joined(game.way, { to })
  for _, walker in ipairs(game.walkers) do Units.move(walker, { to }, true) end
  alert(game.walkers, "move")
end

-- Where an excess has a penalty of its own, the stack stays and takes that.
local stacking = kits.stacking and kits.stacking.options
local needs_room = stacking and (stacking.checked ~= "phase" or stacking.excess == "illegal")

function OpportunityFire.end_walk(unit, halted)
  if not unit.leads_walk then return end
  local units, step = filter(game.walkers, Units.is_on_map), #game.way
  while halted and needs_room and step > 1 and not Stacking.fits(units, game.way[step]) do step = step - 1 end
  for _, walker in ipairs(units) do Units.move(walker, { game.way[step] }) end
  unit.leads_walk = false
end
