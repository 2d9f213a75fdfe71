-- Laskas's wagons.

ESCORTS_DO_NOT_SAVE_WAGONS = setting("wagon-capture") == "any"

-- Under Kelly's rules, the leaders in a hex who may not be given a new wagon.
function cut_off_at(hex, who)
  if not variant("kelly-loc") then return {} end
  return filter(Forces.army(hex, who), function(leader) return not value("has-loc", leader, "supplies") end)
end

function can_place_wagon(who)
  return any(Places.homes(who), function(hex) return #hex.besiegers == 0 and #cut_off_at(hex, who) == 0 end)
end
