-- Where zones of control reach, and whom they hinder.

local options, entries = kits.zones_of_control.options, kits.zones_of_control.entries

Conditions.attach_all(joined(entries.none, entries.ignore, entries.disengaging), { unit = true })
if #entries.disengaging > 0 and options.leave ~= "never" then
  wargame.warn(entries.disengaging[1], "No unit is locked in a zone.", 'Answer "A unit in an enemy zone", or remove this.')
end
for _, entry in ipairs(entries.none) do
  for _, where in ipairs(filter(entry.where, function(each) return each.in_zone end)) do
    wargame.fault(where, "Whether a unit has a zone cannot depend on zones.", "Ask something else.")
  end
end

Zones = wargame.describe_zones {
  kinds = Units.kinds, not_into = Units.hexes_in(options.not_into), not_out_of = Units.hexes_in(options.not_out_of),
  not_across = options.not_across, except_across = options.except_across,
  is_barred = options.not_prohibited and Movement.is_closed, negated = options.friends_negate,
  none = Conditions.tests_of(entries.none), ignoring = Conditions.tests_of(entries.ignore),
  no_bond_in = Units.hexes_in(options.no_bond_in or {}),
}

-- An entry or an overrun brought it here, and it would now move on.
local function is_under_way(unit)
  return (Units.can_overrun and unit.set_out_from) or (unit.spent > 0 and kits.arrivals and Arrivals.stands_at_gate(unit))
end

-- To the hex, or with none off the map.
function Zones.may_disengage(unit, hex)
  return not is_under_way(unit) and any(entries.disengaging, function(entry)
    return entry.holds(unit) and (entry.to_zone or not hex or not Zones.binds(unit, hex))
  end)
end

function Zones.may_all_disengage(units, hex)
  return all(units, function(unit) return Conditions.first(entries.ignore, unit) or Zones.may_disengage(unit, hex) end)
end

function Zones.complaint_of_lock(unit, from, to, is_first)
  if is_first and Zones.may_disengage(unit) then return from .. " and " .. to .. " are both in enemy zones of control." end
  local has_entered = not is_first or is_under_way(unit)
  return unit .. (has_entered and " had to stop in " or " may not leave ") .. from .. ", in an enemy zone of control."
end

function Zones.complaint_of_bond(units, from, to)
  return "The bond between " .. tostring(Zones.bond_against(units, from, to)) .. " bars the step from " .. from .. " to " ..
    to .. "."
end

-- The enemy in whose zone both hexes of a step lie, if that binds the unit.
function Zones.circled(unit, from, to)
  return Zones.slips(unit, from, to) and find(Units.enemies_beside(from, unit.side), function(enemy)
    return enemy.at:is_next_to(to) and Zones.exerts(enemy, from) and Zones.exerts(enemy, to)
  end)
end

-- Whether zones let the unit step from its hex to this one.
function Zones.let_go(unit, hex)
  if options.bonds and Zones.bond_against(unit, unit.at, hex) then return false end
  if options.leave == "never" then return not Zones.binds(unit, unit.at) or Zones.may_disengage(unit, hex) end
  if options.between == "other-unit" then return not Zones.circled(unit, unit.at, hex) end
  return options.between ~= "never" or not Zones.slips(unit, unit.at, hex)
end

local function is_vacant_zone(hex, who)
  return #Units.friends(hex, who) == 0 and Zones.covers(hex, who)
end

local function is_second_zone(from, to, who)
  return (is_vacant_zone(to, who) and is_vacant_zone(from, who)) or (options.bonds and Zones.bond_cuts_supply(from, to, who))
end

-- Of a step and a side. Nil where zones block a line only hex by hex.
Zones.cuts_supply = options.supply == "not-twice" and is_second_zone or options.bonds and Zones.bond_cuts_supply or nil
