-- Weather, flags and recovery.

TurnConditions = {}

local options, entries = kits.turn_conditions.options, kits.turn_conditions.entries

local function read_weather_chart(id)
  local columns, words, by_cell = chart(id):columns(), {}, {}
  for _, row in ipairs(chart(id):rows()) do
    for place = 1, math.max(1, #columns) do
      local cell = chart(id):text(row, columns[place])
      by_cell[cell] = Printed.id(cell)
      words[#words + 1] = by_cell[cell]
    end
  end
  return {
    words = words, by_cell = by_cell,
    rolls = Printed.rolls(id, chart(id):rows(), options.dice, options.dice * options.faces),
    turns = #columns > 1 and options.columns == "turns" and Printed.spans(id, columns, "some turns"),
  }
end

local forecast = options.weather and read_weather_chart(options.weather)

local function weather_of(season)
  return Printed.id(season.weather)
end

TurnConditions.possible_weather = Units.distinct(joined(forecast and forecast.words or {}, map(entries.season, weather_of)))

if forecast and options.columns == "weather" then
  for _, weather in ipairs(TurnConditions.possible_weather) do
    if not Printed.heading_for(weather, chart(options.weather):columns()) then
      wargame.fault({ of = options.weather }, "The chart has no column for the turn after " .. weather .. ".", "Add one.")
    end
  end
end

Conditions.attach_all(joined(entries.season, entries.flag, entries.skip), {})
for _, flag in ipairs(entries.flag) do
  flag.awaits_weather = flag.lasts ~= "while" and any(flag.where, function(where) return #where.weather > 0 end)
end

local function asks_about_supply(where)
  return any(joined(where.has, where.near), function(test) return test.property == "unsupplied" end)
end

for place, entry in ipairs(Conditions.attach_all(entries.recovery, { unit = true })) do
  entry.place, entry.waits = place, entry.needs or entry.morale or any(entry.where, asks_about_supply)
  if entry.needs and entry.morale then wargame.fault(entry, "This gives two figures to roll against.", "Leave one out.") end
  if entry.from == "reduced" then wargame.fault(entry, "Recovery gives no steps back.", "Use replacements for that.") end
end

function TurnConditions.find_weather()
  local season = Conditions.first(entries.season)
  if season then
    game.weather = weather_of(season)
  elseif forecast then
    decide(side(options.rolled_by), "weather")
  else
    game.weather = ""
  end
end

function TurnConditions.roll_weather()
  local columns = chart(options.weather):columns()
  local column = forecast.turns and Printed.span_for(forecast.turns, game.turn).heading or
    options.columns == "weather" and Printed.heading_for(game.weather, columns) or columns[1]
  local row = Printed.span_for(forecast.rolls, Units.roll(options.dice, options.faces)).heading
  game.weather = result("weather", forecast.by_cell[chart(options.weather):text(row, column)])
end

function TurnConditions.set_flag(flag, is_new_turn)
  local was = game[flag.name]
  local stays = was and (flag.lasts == "game" or (flag.lasts == "turn" and not is_new_turn))
  -- As a turn starts, the weather is still that of the last.
  local holds = not (is_new_turn and flag.awaits_weather) and flag.holds()
  if stays or holds == was then return end
  game[flag.name] = not was
  if not was then emit("flag-raised", flag.name) end
end

function TurnConditions.leave_out()
  game.is_left_out = true
  end_phase()
end

function TurnConditions.recover(place)
  local entry = entries.recovery[place]
  for _, who in ipairs(Units.phasing()) do
    for _, unit in ipairs(Units.of(who)) do
      if unit:has(entry.from) and unit[entry.from] == true and entry.holds(unit) then
        if entry.needs or entry.morale then
          Units.decide(who, "rally", { unit = unit, recovery = place })
        else
          unit[entry.from] = false
        end
      end
    end
  end
end

-- Some wait until supply is traced and earlier rolls are made.
function TurnConditions.start_recovery(entry)
  if entry.waits then later("recovery", entry.place) else TurnConditions.recover(entry.place) end
end

function TurnConditions.rally(unit, place)
  local entry = entries.recovery[place]
  local needs = show("needs at most", entry.needs or Units.factor(unit, entry.morale))
  if result("recovered", Units.roll(entry.dice, entry.faces) <= needs) and unit:has(entry.from) then unit[entry.from] = false end
end
