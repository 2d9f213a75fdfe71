-- Seniority, cities and figures.

-- One general an army, the senior subordinate. Which of two equals it is changes no cost.
function holds_post(general)
  if not Armies.is_subordinate(general) then return general.commands_army end
  return general == most(Armies.subordinates(general.army), Forces.seniority)
end

-- Equal P ratings do not outrank each other.
function seniors(general, among)
  return filter(among or Units.of(general.side), function(other) return other.p > general.p end)
end

function cities_of(who)
  return filter(spaces { terrain = "city" }, function(city) return city.owner == who end)
end

function figure(name)
  return chart("figures"):lookup(name)
end
