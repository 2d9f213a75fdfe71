-- A side's pool of replacement points. SP that come back to it demoralized stay so.

function return_to_pool(leader, sp)
  local who = leader.side
  leader.sp, who.replacements = leader.sp - sp, who.replacements + sp
  if leader.demoralized then who.demoralized_replacements = who.demoralized_replacements + sp end
end

-- Pays for SP that `unit` has been given; a faulty order may have none. The steady points go first.
function draw_from_pool(who, sp, unit)
  who.replacements = math.max(0, who.replacements - sp)
  if who.replacements >= who.demoralized_replacements then return end
  who.demoralized_replacements = who.replacements
  if unit then unit.demoralized = true end
end
