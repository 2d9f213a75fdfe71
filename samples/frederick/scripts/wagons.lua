-- Where Laskas's wagons may be made.

function is_wagon_depot(hex, who)
  return is_home(hex, who) and not is_besieged(hex)
end

-- Under Kelly's rules, the leaders in a hex who may not be given a new wagon.
function cut_off_at(hex, who)
  if not variant("kelly-loc") then return {} end
  return filter(army_at(hex, who), function(leader) return not value("has-loc", leader, "supplies") end)
end

function can_place_wagon(who)
  return any(places(), function(hex) return is_wagon_depot(hex, who) and #cut_off_at(hex, who) == 0 end)
end
