-- Who goes hungry, and the base game's supply points.

-- The unsupplied leaders, as one list for each side in each hex. The Coalition's come first, as it has just played.
function unsupplied_stacks()
  local stacks = {}
  for _, who in ipairs { side("coalition"), side("prussia") } do
    local seen = {}
    for _, leader in ipairs(pieces { side = who, kind = "leader" }) do
      if on_map(leader) and not contains(seen, leader.at) then
        table.insert(seen, leader.at)
        if not value("supplied", leader) then table.insert(stacks, leaders_at(leader.at, who)) end
      end
    end
  end
  return stacks
end

function one_by_one(leaders)
  return map(leaders, function(leader) return { leader } end)
end

-- The first of a side's leaders in the hex who holds a supply point, or nil.
function quartermaster(hex, who)
  return find(leaders_at(hex, who), function(leader) return leader.supply_points > 0 end)
end
