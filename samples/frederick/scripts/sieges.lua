-- A siege is kept on the fort's hex, and lasts while one of its besiegers stays there.

function sieges()
  return filter(forts(), is_besieged)
end

function is_besieged_by(hex, who)
  return is_besieged(hex) and hex.besiegers[1].side == who
end

function is_besieging(leader)
  return contains(leader.at.besiegers, leader)
end

function sieges_by(who)
  return filter(forts(), function(hex) return is_besieged_by(hex, who) end)
end

function behind_walls(hex)
  return filter(troops_in(hex:pieces()), is_inside)
end

function end_siege(hex)
  hex.besiegers, hex.siege_turns, hex.breached = {}, 0, false
  emit("siege-over", hex)
end

-- With honors of war the leaders march out with their SP. Garrison counters are lost either way.
function capitulate(hex, with_honors)
  for _, unit in ipairs(behind_walls(hex)) do
    if with_honors and is_leader(unit) then
      unit.inside, unit.demoralized = false, false
      unit.left_from, unit.left_on_turn = hex, game.turn
      unit:move_to(space("paroled"))
      emit("granted-honors", unit, hex)
    else
      eliminate(unit)
    end
  end
  emit("hex-changed", hex)
end

function parole_ends(leader)
  return leader.left_on_turn + figure("parole-turns")
end
