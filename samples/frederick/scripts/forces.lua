-- Words for pieces, besides those of the kit Troops. Leaders and garrison counters are what the kits call units.

local FIGURES = chart("figures")

function figure(name)
  return FIGURES:lookup(name)
end

local ENEMY = { [side("prussia")] = side("coalition"), [side("coalition")] = side("prussia") }

function enemy_of(who)
  return ENEMY[who]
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
