-- Kelly's line of communications (LOC). It is traced only when a rule asks for it.

local ROADLESS_HEXES = 2

local function is_open_ground(hex)
  if hex.terrain == "mountain" then return setting("mountain-roads") == "open" and hex:has_feature("road") end
  return hex.terrain ~= "sea"
end

-- Enemy troops close a hex, unless they are shut up in its fort by a siege that is going on.
local function is_closed(hex, enemy)
  local troops = troops_at(hex, enemy)
  return #troops > 0 and not (is_besieged(hex) and value("siege-goes-on", hex) and all(troops, is_inside))
end

-- The search counts roadless hexes, so a road of any length is free. Neither end of the line counts.
function traces_loc(leader)
  local enemy = enemy_of(leader.side)
  local function is_base(hex) return is_friendly_fort(hex, leader.side) and not is_besieged(hex) end
  local function roadless(from, to)
    if not is_open_ground(to) or is_ford(from, to) or is_closed(to, enemy) then return false end
    return (to:has_feature("road") or is_base(to)) and 0 or 1
  end
  return trace { from = leader.at, to = is_base, cost = roadless, limit = ROADLESS_HEXES } ~= nil
end

function siege_has_loc(hex)
  return any(hex.besiegers, function(leader) return value("has-loc", leader, "siege") end)
end
