-- How much room units take, and what becomes of too many.

local options, entries = kits.stacking.options, kits.stacking.entries

Conditions.attach_all(joined(entries.exception, entries.free), { unit = true })
if options.checked == "phase" then SetUp.demand_phases(options, options.phases, "phase in which stacking is checked") end

Stacking = wargame.describe_stacking {
  kinds = Units.kinds, factor = Units.factor, by = options.by, free = Conditions.tests_of(entries.free),
}

local size, is_within_limit = Stacking.size, Stacking.is_within_limit

local function counted(units, hex)
  return filter(units, function(unit) return size(unit, hex) > 0 end)
end

function Stacking.complaint(hex, who, newcomers)
  local units = counted(Units.distinct(joined(Units.friends(hex, who), Units.party(newcomers or {}))), hex)
  local total = sum(units, function(unit) return size(unit, hex) end)
  local limit = least(map(units, function(unit) return value("stacking-limit", unit, hex) end))
  return hex .. " is overstacked: " .. tostring(units) .. (#units == 1 and " counts as " or " count as ") .. tostring(total) ..
    ", and the limit is " .. tostring(limit) .. "."
end

local function has_moved(unit)
  return kits.movement and (unit.moved or unit.spent > 0)
end

local function is_pinned(unit)
  return not Movement.can_leave(unit, function(hex) return not kits.zones_of_control or Zones.let_go(unit, hex) end)
end

-- A stack that was forced together, and that cannot part, is nobody's fault.
function Stacking.is_stuck(hex, who)
  local units = Units.friends(hex, who)
  return kits.movement and not any(units, has_moved) and not is_within_limit(filter(units, is_pinned), hex)
end

function Stacking.has_jam()
  local who = game.side
  return who and any(Stacking.overstacked(who), function(hex) return any(Units.friends(hex, who), has_moved) end)
end

function Stacking.ways_out(unit)
  return filter(options.excess == "displace" and unit.side and unit.at:neighbors() or {}, function(hex)
    return not Units.holds_enemy(hex, unit.side) and Stacking.fits(unit, hex) and
      not (kits.movement and Movement.is_closed(unit, unit.at, hex)) and not (kits.zones_of_control and Zones.binds(unit, hex))
  end)
end

function Stacking.settle(who)
  local hexes = Stacking.overstacked(who)
  if options.excess == "disrupt" then
    for _, hex in ipairs(hexes) do
      for _, unit in ipairs(Units.friends(hex, who)) do unit.disrupted = true end
    end
  elseif hexes[1] then
    local units = {}
    for _, hex in ipairs(hexes) do units = joined(units, counted(Units.friends(hex, who), hex)) end
    Units.decide(options.excess == "enemy" and Units.opponent(who) or who, "unstack", { units = units, owner = who })
  end
  later("reckoning")
end
