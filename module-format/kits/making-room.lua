-- Only the enemy and the map hold up a reinforcement that may not be delayed: its own side must leave it room. A player is
-- told to make room only where he surely can, and is refused a move only where it surely shuts a unit out.

MakingRoom = {}

local options, movement = kits.arrivals.options, kits.movement.options
local zones = kits.zones_of_control and kits.zones_of_control.options
local can_be_full = kits.stacking ~= nil and not options.crowded
local is_entry_hex = Units.set_of(Arrivals.entry_hexes)

local function is_among_phases(kit)
  return kit ~= nil and contains(kit.options.phases, game.phase)
end

local function awaits_activation(unit)
  local cards = kits.cards and kits.cards.options
  return (is_among_phases(kits.activation) and not Activation.may_act(unit)) or
    (cards and cards.points and cards.activates ~= "own" and not contains(unit.side.activated, unit))
end

local function is_held_fast(unit)
  return (kits.spotting and kits.spotting.options.fixed and Spotting.is_fixed(unit)) or
    (kits.fatigue and kits.fatigue.options.rest == "ordered" and unit.occupied) or
    (kits.fire and #kits.fire.options.stays > 0 and unit.rooted) or (kits.morale and kits.morale.options.shun and unit.routed)
end

-- With Leaders, whether a counter may move hangs on those that it takes along and on the points that it carries.
function MakingRoom.is_free_to_move(unit)
  return is_among_phases(kits.movement) and
    not (unit.moved or Units.have_leaders or awaits_activation(unit) or is_held_fast(unit))
end

local function lets_go(unit, hex)
  return (not zones or Zones.let_go(unit, hex)) and
    not (kits.facing and contains({ "forward", "pays" }, kits.facing.options.moving) and Facing.goes_astray(unit, unit.at, hex))
end

-- Those that can step out of the hex, each to a place of its own where it is in no other reinforcement's way.
local function sure_leavers(hex, who)
  local leavers, sent_to = {}, {}
  for _, friend in ipairs(filter(Units.friends(hex, who), function(unit) return value("is-free-to-move", unit) end)) do
    local function has_place(there)
      return not is_entry_hex[there] and not Units.holds_enemy(there, who) and lets_go(friend, there) and
        Stacking.fits(joined(sent_to[there] or {}, { friend }), there)
    end
    local place = find(hex:neighbors(), function(there)
      return Movement.can_leave(friend, function(each) return each == there and has_place(there) end)
    end)
    if place then leavers[#leavers + 1], sent_to[place] = friend, joined(sent_to[place] or {}, { friend }) end
  end
  return leavers
end

-- A full hex in which its side can make room for the reinforcement, or nil.
function MakingRoom.hex_for(unit)
  return find(can_be_full and Arrivals.ways_in(unit) or {}, function(hex)
    return Stacking.fits(unit, hex, sure_leavers(hex, unit.side))
  end)
end

local function can_fight_now()
  return Units.can_overrun or kits.fire or kits.melee or is_among_phases(kits.combat)
end

-- Of a unit that has made its move.
local function may_move_again(hex, who)
  return (movement.rail_too and any(movement.rail, function(track) return hex:has_feature(track) end)) or
    (is_among_phases(kits.activation) and kits.activation.options.again) or
    (can_fight_now() and #Units.enemies_beside(hex, who) > 0)
end

local function may_yet_leave(unit)
  return not unit.moved and value("allowance", unit) > 0
end

local function may_yet_enter(unit, movers, stop)
  if any(Arrivals.entry_hexes, function(hex) return hex ~= stop and Arrivals.may_enter(unit, hex) end) then return true end
  local zones_can_lift = zones and contains(zones.friends_negate, "movement")
  if (can_fight_now() or zones_can_lift) and Arrivals.is_partly_blocked(unit) then return true end
  return any(Arrivals.ways_in(unit), function(hex)
    local staying = hex == stop and movers or {}
    local leaving = Units.without(filter(Units.friends(hex, unit.side), may_yet_leave), staying)
    return may_move_again(hex, unit.side) or Stacking.fits(joined({ unit }, staying), hex, leaving)
  end)
end

-- A stack that was forced together has to part, and may have nowhere else to go.
local function must_part(unit)
  return not Stacking.fits(unit, unit.at) and not any(Units.friends(unit.at, unit.side), function(it) return it.moved end)
end

-- Of a unit and the hex that it goes to. Nearly every move is let off by this, with no call into Lua.
MakingRoom.is_at_entry = wargame.describe_condition { hexes = Arrivals.entry_hexes }

-- A reinforcement that can enter now, and could not if these ended their move in the hex. Nil if there is none.
function MakingRoom.shut_out(units, hex)
  if not (can_be_full and hex and is_entry_hex[hex]) then return nil end
  local movers = filter(Units.party(units), Units.is_unit)
  if not movers[1] or must_part(movers[1]) then return nil end
  return find(Arrivals.waiting(movers[1].side, "area"), function(unit)
    return not may_yet_enter(unit, movers, hex) and (#Arrivals.gates(unit) > 0 or MakingRoom.hex_for(unit) ~= nil)
  end)
end
