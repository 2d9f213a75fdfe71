-- Shorthand with which the examples set out a position. No rule uses it.

function deploy(id, place, sp, properties)
  local general = piece(id)
  general:move_to(space(place))
  general.sp, general.at.owner = sp, general.side
  for name, x in pairs(properties or {}) do general[name] = x end
  return general
end

-- The first general commands, and the rest serve under him.
function deploy_army(place, sp, id, ...)
  local commander = deploy(id, place, sp)
  local army = Armies.spare(commander.side)
  army:move_to(commander.at)
  army.commander, commander.army = commander, army
  for _, other in ipairs { ... } do deploy(other, place, 0).army = army end
end

-- The army of the worked cases: P 7 over P 6, 5 and 3, with a P 4 general elsewhere.
function deploy_banks_army(sp)
  deploy_army("frederick", sp, "banks", "burnside", "mcdowell", "meade")
  deploy("hooker", "cincinnati", 1)
end

function relocate(units, to)
  for _, unit in ipairs(units) do unit:move_to(to) end
end

function hold_cards(union, confederacy)
  side("union").hand, side("confederacy").hand = union, confederacy
end

function is_at(id, place)
  return piece(id).at == space(place)
end
