-- Where zones of control reach, and whom they hinder.

local options, entries = kits.zones_of_control.options, kits.zones_of_control.entries

Conditions.attach_all(joined(entries.none, entries.ignore), { unit = true })
for _, entry in ipairs(entries.none) do
  for _, where in ipairs(filter(entry.where, function(each) return each.in_zone end)) do
    wargame.fault(where, "Whether a unit has a zone cannot depend on zones.", "Ask something else.")
  end
end

Zones = wargame.describe_zones {
  kinds = Units.kinds, not_into = Units.hexes_in(options.not_into), not_out_of = Units.hexes_in(options.not_out_of),
  not_across = options.not_across, except_across = options.except_across,
  is_barred = options.not_prohibited and Movement.is_barred, negated = options.friends_negate,
  none = Conditions.tests_of(entries.none), ignoring = Conditions.tests_of(entries.ignore),
}

-- Whether zones let the unit step from its hex to this one.
function Zones.let_go(unit, hex)
  if options.leave == "never" then return not Zones.binds(unit, unit.at) end
  return options.between ~= "never" or not Zones.slips(unit, unit.at, hex)
end
