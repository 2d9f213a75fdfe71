-- Fields of fire, flanks, zones of control and crossings.

-- Whether a step forward would bring the hex no further off.
function is_ahead(unit, hex)
  local front = Facing.hexes(unit, "front")[1]
  return front ~= nil and front:distance(hex) <= unit.at:distance(hex)
end

-- `hand` is "left" or "right".
function is_flank_covered(unit, hand)
  return any(Facing.hexes(unit, hand), function(hex) return #Units.friends(hex, unit.side) > 0 end)
end

function zone_steps_along(unit, path)
  return count(range(1, #path), function(i) return Zones.slips(unit, path[i - 1] or unit.at, path[i]) end)
end

function is_end_of(bridge, hex)
  return hex == bridge.at or hex == bridge.far_bank
end

function units_at_bridges(who)
  return filter(Units.of(who), function(unit) return unit.at:has_feature("creek") and Fatigue.is_idle(unit) end)
end

function bridge_between(from, to)
  return find(pieces { kind = "bridge" }, function(bridge) return is_end_of(bridge, from) and is_end_of(bridge, to) end)
end

function can_cross(unit, from, to)
  if not from:has_edge(to, "creek") or from:has_edge(to, "ford") then return true end
  local bridge = bridge_between(from, to)
  return bridge ~= nil and bridge.strength >= value("bridge-minimum", unit)
end

function why_no_crossing(unit, from, to)
  local bridge = bridge_between(from, to)
  local lack = bridge and bridge .. " has strength " .. bridge.strength .. ", and it needs " .. value("bridge-minimum", unit)
  return unit .. " cannot cross from " .. from .. " to " .. to .. ": " .. (lack or "there is no bridge or ford") .. "."
end
