-- Words for the map. A "place" is a town, city, fort or fortress. A "fort" is either of the last two, and the kit for sieges
-- calls both a fortress.

function is_land(hex)
  return hex.terrain ~= nil and hex.terrain ~= "sea"
end

function is_ford(from, to)
  return from:has_edge(to, "river") and not from:has_edge(to, "bridge")
end

local TERRAIN = chart("terrain")

-- A box has no row in the chart, and only a faulty order names one.
function terrain_effect(hex, column)
  return TERRAIN:lookup(hex.terrain or "clear", column)
end

-- The turn record need have no row beyond the last turn.
function year_ends()
  local calendar = chart("calendar")
  return game.turn ~= game.last_turn and calendar:lookup(game.turn + 1, "year") > calendar:lookup(game.turn, "year")
end

-- For a scenario's set-up: gives each place its usual intrinsic garrison.
function man_all_places()
  for _, hex in ipairs(Places.all) do
    local sp = chart("opening-garrisons"):lookup(hex.terrain)
    if sp > 0 then GarrisonCounters.station(hex, hex.held_by, "intrinsic", sp) end
  end
end
