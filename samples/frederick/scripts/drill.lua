-- Shorthand with which the examples set out a position. No rule uses it.

local function with_properties(unit, properties)
  for name, x in pairs(properties or {}) do unit[name] = x end
  return unit
end

function deploy(id, hex, sp, properties)
  local leader = piece(id)
  leader:move_to(space(hex))
  leader.sp, leader.opening_sp = sp, sp
  return with_properties(leader, properties)
end

-- Gives the place's owner a "garrison" or "intrinsic" counter there.
function man(hex, sort, sp, properties)
  return with_properties(GarrisonCounters.station(space(hex), space(hex).held_by, sort, sp), properties)
end

function park_wagons(who, hex, number)
  for _ = 1, number do create("wagon", { side = side(who), at = space(hex) }) end
end

-- A siege that has already lasted some whole turns.
function invest(id, turns, properties)
  local hex = piece(id).at
  hex.besiegers, hex.siege_turns = joined(hex.besiegers, { piece(id) }), turns
  return with_properties(hex, properties)
end

-- Leaves a side no fort to trace a line of communications to, except the one named.
function lose_forts(who, except)
  for _, hex in ipairs(Sieges.fortresses) do
    if hex.held_by == side(who) and hex.id ~= except then hex.held_by = enemy_of(side(who)) end
  end
end

function is_at(id, hex)
  return piece(id).at == space(hex)
end
