-- The places that forces capture, and whose home each is.

Places = {}

Places.all = Units.watch(Units.hexes_in(kits.forces.options.places))
Places.has = Units.set_of(Places.all)

-- The places that another kit's answer names, or all if it names none.
function Places.among(answers, named)
  local hexes = #named > 0 and Units.hexes_in(named) or Places.all
  if #hexes == 0 or not all(hexes, function(hex) return Places.has[hex] end) then
    wargame.fault(answers, "This kit needs places that change hands.", 'Name them among "Places that are captured" in Forces.')
  end
  return hexes
end

-- Each place becomes the home of whoever holds it now.
function Places.settle_homes()
  for _, hex in ipairs(Places.all) do hex.home = Units.owner(hex) end
end

function Places.is_home(hex, who)
  return Places.has[hex] == true and hex.home == who and Units.owner(hex) == who
end

-- Those that it still holds.
function Places.homes(who)
  return filter(Places.all, function(hex) return Places.is_home(hex, who) end)
end
