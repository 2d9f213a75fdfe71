-- Who is who, and who stands where.

function figure(id)
  return chart("parameters"):lookup(id)
end

function enemy_of(who)
  return side(who.id == "usa" and "csa" or "usa")
end

function is_unit(thing)
  return thing.kind == "unit"
end

function is_battery(thing)
  return is_unit(thing) and thing.arm == "artillery"
end

function is_unlimbered(thing)
  return is_unit(thing) and thing.formation == "unlimbered"
end

function is_mounted(thing)
  return is_unit(thing) and thing.formation == "mounted"
end

function is_elite(unit)
  return unit.quality == "A" or unit.quality == "B"
end

function is_raw(unit)
  return unit.quality == "E" or unit.quality == "F"
end

function in_play(thing)
  return thing.at ~= nil
end

-- Leaders ride, and so move as cavalry.
function arm_of(thing)
  return is_unit(thing) and thing.arm or "cavalry"
end

function men_of(thing)
  return is_unit(thing) and thing.men or 0
end

function units_of(who)
  return pieces { side = who, kind = "unit" }
end

function units_at(hex, who)
  return hex:pieces { side = who, kind = "unit" }
end

function leaders_at(hex, who)
  return hex:pieces { side = who, kind = "leader" }
end

function without(list, others)
  return filter(list, function(member) return not contains(others, member) end)
end

-- Work that takes a whole turn is open only to a unit that has done nothing yet.
function is_idle(unit)
  return unit.spent == 0 and not unit.fired and not unit.occupied
end

function fatigue_band(unit)
  return chart("fatigue"):lookup(unit.fatigue, "band")
end

local FORMATIONS = {
  infantry = { "line", "skirmishers" },
  cavalry = { "mounted", "dismounted" },
  artillery = { "limbered", "unlimbered" },
}

function other_formations(unit)
  return without(FORMATIONS[unit.arm], { unit.formation })
end

function commander_of(leader)
  return find(pieces { side = leader.side, kind = "leader" }, function(other) return other.rank == "army" and other ~= leader end)
end

-- The disrupted units that a leader's command check would put back in order.
function units_to_reorder(leader)
  return filter(units_of(leader.side), function(unit)
    return unit.disrupted and not unit.routed and (leader.rank == "army" or unit.brigade == leader.brigade)
      and unit.at:distance(leader.at) <= figure("command-radius")
  end)
end

function brigades_at(hex, who)
  local names = {}
  for _, unit in ipairs(units_at(hex, who)) do
    if unit.brigade ~= "" and not contains(names, unit.brigade) then table.insert(names, unit.brigade) end
  end
  return #names
end
