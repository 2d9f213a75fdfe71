-- Fire at a unit that moves or fires, out of the firer's turn.

OpportunityFire = {}

local options = kits.fire.options

function OpportunityFire.alert(target, cause)
  if not (Units.is_unit(target) and Units.is_on_map(target)) then return end
  local hex, nearby = target.at, options.opportunity_range
  if not Units.is_enemy_within(hex, target.side, nearby) then return end
  for _, enemy in ipairs(Sight.enemies_of(target.side)) do
    if not enemy.reacted and enemy.at:distance(hex) <= nearby then later("opportunity", enemy, target, cause) end
  end
end

-- Each enemy is tested only when its turn comes, since the one before may have destroyed the target.
function OpportunityFire.ask(unit, target, cause)
  if unit.reacted or not Fire.can_fire(unit, target) then return end
  local ask = options.optional and offer or Units.decide
  ask(unit.side, "opportunity-fire", { unit = unit, target = target, cause = cause })
end

function OpportunityFire.try(unit, target, cause)
  local fires = not options.chance or Casualties.report("chance", value("opportunity-chance", target, cause)) + 1e-9 >= roll(100)
  result("outcome", fires and "fires" or "holds")
  if fires then Fire.shoot({ unit }, target, "opportunity") end
end
