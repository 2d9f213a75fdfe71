-- Rank within a nation. Leaders who are off the map take no part, so the next in rank stands in.

function countrymen(leader)
  return filter(pieces { side = leader.side, kind = "leader" }, function(other)
    return other ~= leader and other.nation == leader.nation and Units.is_on_map(other)
  end)
end

function is_top_leader(leader)
  return leader.rank == 1 or not any(pieces { side = leader.side, kind = "leader" }, function(other)
    return other.rank < leader.rank and other.nation == leader.nation and Units.is_on_map(other)
  end)
end

function top_leader(leader)
  return least(joined({ leader }, countrymen(leader)), function(other) return other.rank end)
end

function costs_first_place(leader, sp)
  local rival = Forces.strongest(countrymen(leader))
  return rival ~= nil and leader.sp >= rival.sp and leader.sp - sp < rival.sp
end

-- The subordinate from whom the top leader takes his next SP, or nil when he is done. Nobody gives up his last one.
function next_donor(top)
  local stacked = filter(countrymen(top), function(other) return other.at == top.at end)
  if all(stacked, function(other) return top.sp > other.sp end) then return nil end
  return Forces.strongest(filter(stacked, function(other) return other.opening_sp > top.opening_sp and other.sp > 1 end))
end
