-- A move takes two lines of the log: the roll for movement points, and then the path.

-- `sort` is "march", "forced" or "reaction".
function roll_for_march(leader, with, sort)
  local force = force_of(leader, with)
  local pace = value("pace", force, sort)
  local total = roll(6) + value("march-modifier", force, pace)
  local mp = chart("march"):lookup(total, pace)
  result("roll", total)
  result("mp", mp)
  for _, unit in ipairs(force) do unit.may_leave = false end
  if mp > 0 then offer(leader.side, "move", { force = force, wagons = wagons_in(with), mp = mp, pace = pace }) end
end

-- The wagons that go along on the `move` being judged.
function wagons_taken(leave)
  return asked and without(asked.wagons, leave) or {}
end

function initiative_modifier(units)
  local leader = commander(units)
  return leader and chart("initiative"):lookup(leader.initiative) or 0
end

function is_near(leader, hex)
  return leader.at:distance(hex) <= figure("reaction-range")
end

function able_to_react(who, hex)
  return filter(pieces { side = who, kind = "leader" }, function(leader)
    return is_near(leader, hex) and not leader.inside and value("may-react", leader)
  end)
end

function stood_still(unit)
  return unit.moved_in ~= unit.side.id .. "-move"
end
