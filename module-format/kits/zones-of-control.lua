-- Where zones of control reach, and whom they hinder.

Zones = {}

local options, entries = kits.zones_of_control.options, kits.zones_of_control.entries

Conditions.attach_all(joined(entries.none, entries.ignore), { unit = true })
for _, entry in ipairs(entries.none) do
  for _, where in ipairs(filter(entry.where, function(each) return each.in_zone end)) do
    wargame.fault(where, "Whether a unit has a zone cannot depend on zones.", "Ask something else.")
  end
end

local not_into, not_out_of = Units.set_of(Units.hexes_in(options.not_into)), Units.set_of(Units.hexes_in(options.not_out_of))
local negated = Units.set_of(options.friends_negate)
local has_hexsides, has_exempt, has_ignoring = #options.not_across > 0, #entries.none > 0, #entries.ignore > 0

local function is_cut(from, to)
  return Units.crosses(from, to, options.not_across) and not Units.crosses(from, to, options.except_across)
end

-- Whether the unit's zone reaches a hex next to it.
function Zones.exerts(unit, hex)
  local from = unit.at
  return Units.is_unit(unit) and not not_into[hex] and not not_out_of[from] and not (has_hexsides and is_cut(from, hex)) and
    not (options.not_prohibited and Movement.is_barred(unit, from, hex)) and
    not (has_exempt and Conditions.first(entries.none, unit))
end

local is_plain = not (has_hexsides or has_exempt or options.not_prohibited or #options.not_into > 0 or #options.not_out_of > 0)

-- Whether the hex is in a zone of one of this side's enemies.
Zones.covers = is_plain and Units.is_next_to_enemy or function(hex, who) return wargame.in_zone(hex, who, Zones.exerts) end

local covers = Zones.covers

-- Whether an enemy zone in the hex hinders the unit's movement, or else its retreat.
-- The `stack` that it moves with negates nothing.
function Zones.binds(unit, hex, purpose, stack)
  return covers(hex, unit.side or mover) and not (has_ignoring and Conditions.first(entries.ignore, unit)) and
    not (negated[purpose or "movement"] and #Units.without(Units.friends(hex, unit.side or mover), stack or { unit }) > 0)
end

function Zones.slips(unit, from, to, stack)
  return Zones.binds(unit, from, "movement", stack) and Zones.binds(unit, to, "movement", stack)
end

function Zones.binds_stack(units, hex)
  return any(units, function(unit) return Zones.binds(unit, hex, "movement", units) end)
end

function Zones.stack_slips(units, from, to)
  return any(units, function(unit) return Zones.slips(unit, from, to, units) end)
end

-- Whether zones let the unit step from its hex to this one.
function Zones.let_go(unit, hex)
  if options.leave == "never" then return not Zones.binds(unit, unit.at) end
  return options.between ~= "never" or not Zones.slips(unit, unit.at, hex)
end

-- The hexes in which these enemies' zones block a side's supply. Some come more than once.
function Zones.blocking_supply(enemies, who)
  local hexes = {}
  for _, enemy in ipairs(options.supply == "blocked" and enemies or {}) do
    for _, hex in ipairs(enemy.at:neighbors()) do
      if Zones.exerts(enemy, hex) and not (negated.supply and #Units.friends(hex, who) > 0) then hexes[#hexes + 1] = hex end
    end
  end
  return hexes
end
