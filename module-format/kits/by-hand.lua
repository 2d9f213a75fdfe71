-- What players do to counters with no rule to check it.

ByHand = {}

-- While a decision waits, a combat may be half carried out, and it is too soon to say who has won.
function ByHand.reckon()
  if not pending() then later("reckoning") end
end

function ByHand.place(counter, hex)
  counter.eliminated = false
  if kits.arrivals and not hex.is_box then counter.exited = false end
  Units.move(counter, { hex })
  ByHand.reckon()
end

function ByHand.remove(counter, is_lost)
  if is_lost and Units.is_unit(counter) then Units.eliminate(counter) else counter:remove() end
  ByHand.reckon()
end

function ByHand.flip(counter)
  if Units.whole_steps(counter) ~= 2 then
    counter.disrupted = not counter.disrupted
  elseif counter.reduced then
    counter.steps_lost = 0
  else
    Units.lose_steps(counter, 1)
  end
  ByHand.reckon()
end

function ByHand.set(thing, property, text)
  local figure, problem = wargame.read_value(thing, property, text)
  if not problem then thing[property] = figure end
  ByHand.reckon()
end

function ByHand.report(thing, property, text)
  local _, problem = wargame.read_value(thing, property, text)
  return problem and problem .. " Nothing was set." or "The value of " .. property .. " was set to " .. text .. " by hand."
end
