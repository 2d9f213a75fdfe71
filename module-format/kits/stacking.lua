-- How much room units take, and what becomes of too many.

Stacking = {}

local options, entries = kits.stacking.options, kits.stacking.entries

Conditions.attach_all(joined(entries.exception, entries.free), { unit = true })

local has_free = #entries.free > 0

local function size(unit, hex)
  if has_free and Conditions.first(entries.free, unit, hex) then return 0 end
  return options.by and Units.factor(unit, options.by) or 1
end

local function total_size(units, hex)
  if not (has_free or options.by) then return #units end
  return sum(units, function(unit) return size(unit, hex) end)
end

local function counted(units, hex)
  return filter(units, function(unit) return size(unit, hex) > 0 end)
end

local function limit_for(units, hex)
  return least(map(counted(units, hex), function(unit) return value("stacking-limit", unit, hex) end))
end

local function is_within_limit(units, hex)
  local total = total_size(units, hex)
  return total <= 1 or total <= limit_for(units, hex) + 1e-9
end

local function together(units, hex, who)
  return joined(Units.without(Units.friends(hex, who), units), units)
end

-- Whether these units may join their friends in the hex, once those that are `leaving` have gone.
function Stacking.fits(units, hex, leaving)
  if #hex:pieces() == 0 then return is_within_limit(units, hex) end
  local all_there = together(units, hex, units[1].side or mover)
  return is_within_limit(leaving and Units.without(all_there, leaving) or all_there, hex)
end

function Stacking.complaint(hex, who, newcomers)
  local units = counted(together(newcomers or {}, hex, who), hex)
  return hex .. " is overstacked: " .. tostring(units) .. (#units == 1 and " counts as " or " count as ") ..
    tostring(total_size(units, hex)) .. ", and the limit is " .. tostring(limit_for(units, hex)) .. "."
end

function Stacking.overstacked(who)
  local seen, hexes = {}, {}
  for _, unit in ipairs(Units.of(who)) do
    local hex = unit.at
    if seen[hex] or options.by then hexes[#hexes + 1] = hex end
    seen[hex] = true
  end
  return filter(Units.distinct(hexes), function(hex) return not is_within_limit(Units.friends(hex, who), hex) end)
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
    return not Units.holds_enemy(hex, unit.side) and Stacking.fits({ unit }, hex) and
      not (kits.movement and Movement.is_barred(unit, unit.at, hex)) and not (kits.zones_of_control and Zones.binds(unit, hex))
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
