-- Facing, zones of control, crossings, room and supply.

FACINGS = { "n", "ne", "se", "s", "sw", "nw" }
local DIRECTIONS = { n = 1, ne = 2, se = 3, s = 4, sw = 5, nw = 6 }

-- The neighbour so many hexsides clockwise from the unit's front: 0 is the front and 3 the rear. Nil off the map.
function hex_beside(unit, hexsides)
  return unit.at:neighbor(wargame.turned(DIRECTIONS[unit.facing], hexsides))
end

-- The wedge of 120 degrees ahead, edges included: the hexes that a step forward would bring no further off.
function is_ahead(unit, hex)
  local front = hex_beside(unit, 0)
  return front ~= nil and front:distance(hex) <= unit.at:distance(hex)
end

-- `hand` is 1 for the right flank and -1 for the left. Each has two hexes.
function is_flank_covered(unit, hand)
  return any({ hand, 2 * hand }, function(hexsides)
    local hex = hex_beside(unit, hexsides)
    return hex ~= nil and #units_at(hex, unit.side) > 0
  end)
end

local function exerts_zone(thing)
  return is_unit(thing) and not thing.routed and thing.formation ~= "limbered"
end

function in_enemy_zone(hex, who)
  return wargame.in_zone(hex, who, exerts_zone)
end

function is_zone_step(unit, from, to)
  return in_enemy_zone(from, unit.side) and in_enemy_zone(to, unit.side)
end

function zone_steps_along(unit, path)
  return count(range(1, #path), function(i) return is_zone_step(unit, path[i - 1] or unit.at, path[i]) end)
end

-- A unit overruns a lone enemy leader, but a leader is stopped by anyone.
function is_barred_by_enemy(thing, hex)
  return wargame.holds_enemy(hex, thing.side, is_unit(thing) and is_unit or nil)
end

function is_at_bridge(unit, bridge)
  return unit.at == bridge.at or unit.at == bridge.far_bank
end

function units_at_bridges(who)
  return filter(units_of(who), function(unit) return unit.at:has_feature("run") and is_idle(unit) end)
end

function bridge_between(from, to)
  return find(pieces { kind = "bridge" }, function(bridge)
    return bridge.at == from and bridge.far_bank == to or bridge.at == to and bridge.far_bank == from
  end)
end

function can_cross(unit, from, to)
  if not from:has_edge(to, "run") or from:has_edge(to, "ford") then return true end
  local bridge = bridge_between(from, to)
  return bridge ~= nil and bridge.strength >= value("bridge-minimum", unit)
end

function why_no_crossing(unit, from, to)
  local bridge = bridge_between(from, to)
  if not bridge then return "there is no bridge or ford" end
  return bridge .. " has strength " .. bridge.strength .. ", and " .. value("bridge-minimum", unit) .. " is needed"
end

-- The men that the hex would hold if the units joined it.
function men_with(units, hex)
  return sum(without(units_at(hex, units[1].side), units), men_of) + sum(units, men_of)
end

function has_room(units, hex)
  return men_with(units, hex) <= figure("stacking-limit")
end

-- The set of hexes that supply reaches. One search from each source serves a whole army.
function supplied_hexes(who)
  local barred, supplied = {}, {}
  for _, enemy in ipairs(units_of(enemy_of(who))) do
    for _, hex in ipairs(enemy.at:within(exerts_zone(enemy) and 1 or 0)) do barred[hex.id] = true end
  end
  local function cost(_, to) return not barred[to.id] and 1 end
  for _, source in ipairs(spaces { region = who.id .. "-supply" }) do
    if not barred[source.id] and not supplied[source.id] then
      for _, hex in ipairs(reach { from = source, cost = cost }) do supplied[hex.id] = true end
    end
  end
  return supplied
end

-- The path starts next to the piece, so an enemy zone in its own hex does not cut it.
function is_cut_off(thing, supplied)
  return not thing.at:in_region(thing.side.id .. "-supply")
    and not any(thing.at:neighbors(), function(hex) return supplied[hex.id] == true end)
end
