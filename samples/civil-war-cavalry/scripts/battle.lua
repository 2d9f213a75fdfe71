-- Who fights, what it costs them, and where the beaten go.

function defenders_against(unit)
  local attackers = Leaders.force(unit)
  local enemies = wargame.enemies(unit.at, unit.side, function(enemy) return value("defends", enemy, attackers) end)
  -- Leaders fight only beside troops.
  return any(enemies, has_troops) and enemies or filter(enemies, is_token)
end

function is_major(force, foes) return any(force, has_infantry) and any(foes, has_infantry) end

-- A general with no troops of his own is as demoralized as those that he leads.
function is_too_shaken(column)
  return any(column, is_demoralized) and (column[1].demoralized or not any(column, is_steady))
end

-- Demoralized cavalry looks on while the rest attack.
function attackers_of(unit, defenders)
  local force = Leaders.force(unit)
  return filter(force, function(member)
    return (not member.demoralized or is_too_shaken(force)) and value("joins-attack", member, defenders)
  end)
end

-- Each point costs two cavalry SP, from the largest body.
function lose_horse(force, points)
  for _ = 1, points do
    local horse = most(filter(force, has_horse), function(unit) return unit.horse end)
    if horse then lose_cavalry(horse, 2) end
  end
end

function on_map(force) return filter(force, function(unit) return unit.at ~= nil end) end

function open_hexes(force)
  return filter(force[1].at:neighbors(), function(hex)
    return not holds_enemy_force(hex, force[1].side) and value("may-stop", force, hex)
  end)
end

function refuges(unit) return FallingBack.refuges(unit.side, Leaders.force(unit)) end

-- Cavalry is tied to its general only while he has infantry.
function can_slip_away(unit)
  return not (Leaders.is_attached(unit) and has_infantry(unit.attached_to)) and #refuges(unit) > 0
end

function meets_enemy(path, who) return any(path, function(hex) return holds_enemy_force(hex, who) end) end

function intruders() return game.active and Leaders.force(game.active) or {} end

function stop_the_intruder()
  game.orders = "finished"
  if game.active then halt(game.active) end
end
