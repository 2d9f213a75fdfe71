-- What the optional rules ask about a unit.

function figure(id)
  return chart("parameters"):lookup(id)
end

function is_battery(unit)
  return unit.arm == "artillery"
end

function in_formation(thing, formation)
  return thing.kind == "unit" and thing.formation == formation
end

function is_elite(unit)
  return unit.quality == "A" or unit.quality == "B"
end

function is_raw(unit)
  return unit.quality == "E" or unit.quality == "F"
end

function men_of(thing)
  return Units.factor(thing, "men")
end

function fatigue_band(unit)
  return chart("fatigue"):lookup(unit.fatigue, "band")
end

function brigades_at(hex, who)
  local names = map(Units.friends(hex, who), function(unit) return unit.brigade end)
  return #wargame.distinct(wargame.without(names, { "" }))
end
