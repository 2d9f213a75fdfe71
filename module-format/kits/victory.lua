-- Scoring, and the end of the game.

Victory = {}

local options, entries = kits.victory.options, kits.victory.entries

Conditions.attach_all(joined(entries.objective, entries.bonus, entries.sudden_death), {})
Conditions.attach_all(joined(entries.loss, entries.exited), { unit = true })

for _, entry in ipairs(entries.objective) do
  entry.hexes = Units.watch(Units.hexes_in(entry.places))
  if entry.supplied and not kits.supply then
    wargame.fault(entry, "Nothing says what a line of supply is.", "Add the kit supply.")
  end
  if entry.per_unit and entry.scored == "capture" then
    wargame.fault(entry, "Units are counted only as a turn or the game ends.", 'Change "Scored".')
  end
  if entry.scored == "capture" and Units.control == "occupy" then
    wargame.warn(entry, "A place is scored when taken, and held only while a unit is in it.",
      "Let the last to stop there hold it.")
  end
end
for _, entry in ipairs(entries.sudden_death) do
  if #entry.where == 0 and entry.checked ~= "game" then
    wargame.fault(entry, "This would end every game as it starts.", "Give it a condition.")
  end
  if entry.running and entry.checked ~= "turn" then
    wargame.fault(entry, "Turns running are counted as each ends.", 'Set "Checked" to the end of each turn.')
  elseif entry.running and entry.running > (wargame.last_turn() or math.huge) then
    wargame.warn(entry, "No game lasts " .. entry.running .. " turns.", "Correct the number.")
  elseif entry.running and
    entry ~= find(entries.sudden_death, function(it) return it.running and it.winner == entry.winner end) then
    wargame.fault(entry, "A side can count turns running towards only one victory.", "Remove one.")
  end
end
if #entries.exited > 0 and not (kits.arrivals and #kits.arrivals.entries.exit > 0) then
  wargame.warn(entries.exited[1], "No unit can leave the map.", "Add an exit to the kit arrivals.")
end

local function floor_of(level)
  return level.at_least or -math.huge
end

local levels = sorted(entries.level, function(level) return -floor_of(level) end)
for place = 2, #levels do
  if floor_of(levels[place]) == floor_of(levels[place - 1]) then
    wargame.fault(levels[place], "This level is never reached: " .. levels[place - 1].name .. " starts at the same figure.",
      "Correct one of them.")
  end
end

-- So that tenths add up as they do on paper.
local function rounded(figure)
  return math.floor(figure * 1e9 + 0.5) / 1e9
end

function Victory.score(who, points)
  who.points = rounded(who.points + points)
end

local function may_score(entry, who)
  return (not entry.side or entry.side == who.id) and entry.holds()
end

function Victory.score_places(entry)
  for _, who in ipairs(filter(sides(), function(each) return may_score(entry, each) end)) do
    local network = entry.supplied and Supply.network(who, entry.hexes)
    local held = filter(entry.hexes, function(hex) return Units.holder(hex) == who and (not network or network[hex]) end)
    Victory.score(who, entry.points * sum(held, function(hex) return entry.per_unit and #Units.friends(hex, who) or 1 end))
  end
end

function Victory.score_capture(entry, hex, who)
  local is_new = contains(entry.hexes, hex) and not contains(who.taken, hex)
  if is_new and may_score(entry, who) and (not entry.supplied or Supply.network(who, { hex })[hex]) then
    Victory.score(who, entry.points)
  end
end

function Victory.note_capture(hex, who)
  if #entries.objective > 0 and not contains(who.taken, hex) then who.taken = joined(who.taken, { hex }) end
  later("capture-counts")
end

local function best_rival(who)
  return most(map(Units.without(sides(), { who }), function(other) return other.points end)) or 0
end

function Victory.lead(who)
  return rounded(who.points - best_rival(who))
end

function Victory.win(entry)
  end_game(side(entry.winner), entry.reason or side(entry.winner) .. " wins outright.")
end

function Victory.end_turn(entry)
  local holds, who = entry.holds(), side(entry.winner)
  if entry.running then who.turns_running = holds and who.turns_running + 1 or 0 end
  if holds and (not entry.running or who.turns_running >= entry.running) then Victory.win(entry) end
end

local function score_line()
  return "The points are " .. tostring(map(sides(), function(who) return who .. " " .. tostring(who.points) end)) .. "."
end

function Victory.by_points()
  local leader = most(sides(), function(who) return who.points end)
  end_game(Victory.lead(leader) > 0 and leader or options.tie and side(options.tie) or nil, score_line())
end

local function ratio(own, rival)
  if rival > 0 then return own / rival end
  return own > rival and math.huge or own == rival and 1 or 0
end

function Victory.by_level()
  local who = side(options.of)
  local figure = options.measure == "total" and who.points or Victory.lead(who)
  if options.measure == "ratio" then figure = ratio(who.points, best_rival(who)) end
  local level = find(levels, function(each) return figure + 1e-9 >= floor_of(each) end) or { name = "No level is reached" }
  end_game(level.winner and side(level.winner), level.name .. ". " .. score_line())
end
