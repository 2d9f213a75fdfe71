-- Territory, supply, markers and the calendar.

local token_names = { depot = "Depot", control = "Control marker", stockade = "Stockade", fort = "Fort", fortress = "Fortress" }

territory_of, is_supplied = Conversion.territory_of, SupplyLines.is_open

function token_at(hex, sort, who)
  return find(hex:pieces { kind = "token", side = who }, function(token) return token.sort == sort end)
end

function works_at(hex, who) return token_at(hex, "fortress", who) or token_at(hex, "fort", who) end

function holds_enemy_force(hex, who) return wargame.holds_enemy(hex, who, has_troops) end

function place_token(who, sort, id)
  if sort == "stockade" then space(id).stockade = true end
  return create("token", { side = side(who), at = space(id), sort = sort, name = token_names[sort] })
end

function open_the_war(union_gains)
  for _, id in ipairs(union_gains) do Conversion.grant(space(id), USA) end
end

-- The first turn in that year or after it. Nil if the scenario ends sooner.
function first_turn_of(year)
  return find(range(1, game.last_turn), function(turn) return chart("calendar"):lookup(turn, "year") >= year end)
end
