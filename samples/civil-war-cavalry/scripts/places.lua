-- Territory, markers and the calendar.

local token_names = { depot = "Depot", control = "Control marker", stockade = "Stockade", fort = "Fort", fortress = "Fortress" }

-- Nil in a border state.
function territory_of(hex)
  if hex:in_region("border") then return nil end
  return side(hex:in_region("north") and "usa" or "csa")
end

function is_enemy_territory(hex, who) return territory_of(hex) == enemy_of(who) end

function token_at(hex, sort, who)
  return find(hex:pieces { kind = "token", side = who }, function(token) return token.sort == sort end)
end

function works_at(hex, who) return token_at(hex, "fortress", who) or token_at(hex, "fort", who) end

function holds_enemy_force(hex, who) return wargame.holds_enemy(hex, who, has_troops) end

function place_token(who, sort, id)
  if sort == "stockade" then space(id).stockade = true end
  return create("token", { side = side(who), at = space(id), sort = sort, name = token_names[sort] })
end

-- A city outside its holder's own territory is marked.
function take_city(hex, who)
  local marker = token_at(hex, "control")
  if marker then marker:remove() end
  hex.owner = who
  if who and who ~= territory_of(hex) then place_token(who.id, "control", hex.id) end
end

function cities(who)
  return filter(spaces(), function(hex) return hex.city and hex.owner == who end)
end

function open_cities(who)
  return filter(cities(who), function(hex) return not holds_enemy_force(hex, who) end)
end

function open_the_war(union_gains)
  for _, hex in ipairs(spaces()) do
    if hex.city then hex.owner = territory_of(hex) end
    if hex:has_feature("rail") then hex.rail_owner = territory_of(hex) end
  end
  for _, id in ipairs(union_gains) do
    take_city(space(id), side("usa"))
    if space(id):has_feature("rail") then space(id).rail_owner = side("usa") end
  end
end

function can_be_converted(hex, what, who)
  if what == "city" then return hex.city and hex.owner ~= who end
  if what == "rail" then return hex:has_feature("rail") and hex.rail_owner ~= who end
  if what == "stockade" then return hex.stockade and not token_at(hex, "stockade", who) end
  return token_at(hex, "depot", enemy_of(who)) ~= nil
end

function first_turn_of(year)
  return find(range(1, 4), function(turn) return chart("calendar"):lookup(turn, "year") == year end)
end

function is_due(leader) return leader.at == nil and leader.due > 0 and leader.due <= game.turn end
