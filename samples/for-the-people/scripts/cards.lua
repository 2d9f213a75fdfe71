-- What the log knows of the cards. A hand is its shown cards, which lie in its box, and a count of hidden ones.

function figure(name)
  return chart("figures"):lookup(name)
end

function gather_deck()
  for _, card in ipairs(pieces { kind = "card", in_play = false }) do card:move_to(space("deck")) end
end

function hand_box(who)
  return space(who.id .. "-hand")
end

function unseen_cards()
  return space("deck"):pieces()
end

function may_hold(who, card)
  return card.at == hand_box(who) or (who.hidden > 0 and value("may-be-hidden", who, card))
end

-- Any card that nobody has seen could be one of the hidden ones.
function possibly_hidden(who)
  return who.hidden > 0 and joined(unseen_cards(), value("possible-doubles", who)) or {}
end

function possible_cards(who)
  return joined(hand_box(who):pieces(), possibly_hidden(who))
end

function why_not_held(who, card)
  if card.at ~= space("deck") then return card .. " is in " .. (card.at or "no box") .. "." end
  if who.hand == 0 then return who .. " has no cards left." end
  return card .. " is not in " .. hand_box(who) .. ", which is known to be " .. names(hand_box(who):pieces()) .. "."
end

function names(list)
  return table.concat(map(list, function(thing) return thing.name end), ", ")
end

-- The cards worth trying as this round's play.
function cards_to_play()
  return game.card and {} or possible_cards(mover)
end

function is_compulsory(card)
  return card.event == "emancipation"
end

function is_response(card)
  return card.event == "response"
end

function shown_compulsory(who)
  return find(hand_box(who):pieces(), is_compulsory)
end

function may_respond(who)
  return any(possible_cards(who), is_response)
end

-- The side whose strategy round it is.
function phasing()
  if game.phase == "union-round" then return side("union") end
  if game.phase == "confederate-round" then return side("confederacy") end
end
