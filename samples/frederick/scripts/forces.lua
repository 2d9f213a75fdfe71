-- Words for pieces. "Troops" are leaders and garrison counters; an "army" is the leaders who are not inside a fort.

function figure(name)
  return chart("figures"):lookup(name)
end

function enemy_of(who)
  return side(who.id == "prussia" and "coalition" or "prussia")
end

function is_leader(unit)
  return unit.kind == "leader"
end

function is_demoralized(unit)
  return unit.demoralized
end

function is_inside(unit)
  return unit.inside
end

function is_outside(unit)
  return not unit.inside
end

-- A box has no terrain.
function on_map(unit)
  return unit.at ~= nil and unit.at.terrain ~= nil
end

function leaders_in(units)
  return filter(units, is_leader)
end

function wagons_in(units)
  return filter(units, function(unit) return unit.kind == "wagon" end)
end

function troops_in(units)
  return filter(units, function(unit) return unit.kind ~= "wagon" end)
end

function without(units, others)
  return filter(units, function(unit) return not contains(others, unit) end)
end

function troops_at(hex, who)
  return troops_in(wargame.friends(hex, who))
end

function leaders_at(hex, who)
  return hex:pieces { side = who, kind = "leader" }
end

function wagons_at(hex, who)
  return hex:pieces { side = who, kind = "wagon" }
end

function army_at(hex, who)
  return filter(leaders_at(hex, who), is_outside)
end

function has_army(hex, who)
  return any(leaders_at(hex, who), is_outside)
end

function faces_enemy(unit)
  return has_army(unit.at, enemy_of(unit.side))
end

-- The troops that an order names: its first piece, and those that go `with` it.
function force_of(leader, with)
  return joined({ leader }, without(troops_in(with), { leader }))
end

-- Who else could be named in a leader's order.
function companions(leader)
  return without(leader.at:pieces { side = leader.side }, { leader })
end

function strength(units)
  return sum(units, function(unit) return unit.sp end)
end

-- The senior leader, or between equals the stronger. Nil if there is no leader.
function commander(units)
  local by_strength = sorted(leaders_in(units), function(leader) return -leader.sp end)
  return least(by_strength, function(leader) return leader.rank end)
end

function percent_of(sp, percent)
  return math.ceil(sp * percent / 100)
end

function eliminate(unit)
  later("hex-changed", unit.at)
  unit.sp = 0
  unit:remove()
end

-- Each SP comes from whoever is then strongest, so that no loss waits for a mail.
function take_losses(units, sp)
  for _ = 1, sp do
    local unit = most(filter(units, on_map), function(other) return other.sp end)
    if not unit then return end
    unit.sp = unit.sp - 1
    if unit.sp == 0 then eliminate(unit) end
  end
end

-- Puts pieces in a hex without a march: a retreat, or a return to the map.
function relocate(units, hex)
  local from = units[1].at
  for _, unit in ipairs(units) do unit:move_to(hex) end
  emit("hex-changed", from)
  emit("hex-changed", hex)
end
