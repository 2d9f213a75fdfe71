-- Words for pieces, besides those of the kit Forces. Leaders and garrison counters are what the kits call units.

local FIGURES = chart("figures")

function figure(name)
  return FIGURES:lookup(name)
end

function enemy_of(who)
  return Forces.enemy_of[who]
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

function wagons_at(hex, who)
  return hex:pieces { side = who, kind = "wagon" }
end

function stood_still(unit)
  return unit.moved_in ~= unit.side.id .. "-move"
end
