-- One force is active at a time. These keep track of what it may still do.

function points_left(who, pay) return pay == "difference" and who.difference or who.cp end

function pay_points(who, points, pay)
  local purse = pay == "difference" and "difference" or "cp"
  who[purse] = math.max(0, who[purse] - points)
end

function start_activation(unit)
  game.active, game.orders, game.spent = unit, "free", 0
  game.came_from, game.check_margin, game.beat_token, game.retreated = nil, 0, false, {}
end

function is_under_way(unit) return unit == game.active and (game.orders == "free" or game.orders == "marching") end

function why_idle(unit)
  if unit ~= game.active then return "is not the active force" end
  if game.orders == "failed" then return "failed his initiative check" end
  if game.orders == "build-only" then return "only equalled his initiative, and may not move or fight" end
  return "has finished this activation"
end

-- For among: the active force, while it can act.
function under_way()
  return game.active and game.active.at and is_under_way(game.active) and { game.active } or {}
end

function mp_left(unit) return value("allowance", unit) - game.spent end

-- The unit, and those attached to it who can keep up for so many MP in all.
function column_of(unit, mp)
  return filter(force_of(unit), function(member) return member == unit or value("keeps-up", member, mp) end)
end

function column_along(unit, path) return column_of(unit, game.spent + path.cost) end

function column_to_attack(unit) return column_of(unit, game.spent + value("attack-cost", unit)) end

function leave_stragglers(unit, column)
  for _, member in ipairs(force_of(unit)) do
    if not contains(column, member) then member.attached_to = nil end
  end
end

function spend(mp)
  game.spent = game.spent + mp
  if game.orders == "free" then game.orders = "marching" end
end

function step_cost(from, to) return wargame.step_cost(chart("terrain"), "mp", from, to, { barriers = { "river" } }) end

function can_be_activated(unit) return is_leader(unit) or unit.kind == "infantry" or is_irregular(unit) end

function is_along_river(from, to) return from:has_feature("river") and to:has_feature("river") end
