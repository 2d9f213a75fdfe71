-- Reads the headings and cells of charts as games print them. The sandbox has no patterns, so this goes by tokens.

Printed = {}

local TYPOGRAPHY = {
  ["−"] = "-", ["–"] = "-", ["—"] = "-", ["•"] = "-", ["·"] = "-", ["×"] = "x", ["≤"] = "<=", ["≥"] = ">=", ["\u{a0}"] = " ",
  ["½"] = " 1/2", ["⅓"] = " 1/3", ["⅔"] = " 2/3", ["¼"] = " 1/4", ["¾"] = " 3/4", ["←"] = " L", ["→"] = " R",
  ["’"] = "'",
}

function Printed.is_digit(letter)
  return letter >= "0" and letter <= "9"
end

local function is_letter(letter)
  return (letter >= "a" and letter <= "z") or letter >= "\x80"
end

-- With the signs of a keyboard in place of a printer's.
function Printed.plain(cell, signs)
  local text, letters, at = tostring(cell), {}, 1
  if #text < 100 and math.max(0, text:byte(1, -1)) < 0x80 then return text end -- most cells have no printer's sign
  while at <= #text do
    local first = text:byte(at)
    local letter = text:sub(at, at + (first < 0xC0 and 0 or first < 0xE0 and 1 or first < 0xF0 and 2 or 3))
    letters[#letters + 1] = TYPOGRAPHY[letter] or (signs and signs[letter]) or letter
    at = at + #letter
  end
  return table.concat(letters)
end

local FOOTNOTES = { ["†"] = "*", ["‡"] = "*" }

-- Most cells and headings are just digits, and need no reading letter by letter.
local function is_count(cell)
  local number = tonumber(cell)
  return math.type(number) == "integer" and number >= 0 and tostring(number) == cell
end

-- Numbers, words in lower case, and single signs.
function Printed.tokens(cell)
  if is_count(cell) then return { tonumber(cell) } end
  local text, tokens, at = Printed.plain(cell, FOOTNOTES):lower(), {}, 1
  local function skip(test, from)
    while test(text:sub(from, from)) do from = from + 1 end
    return from
  end
  while at <= #text do
    local after = skip(Printed.is_digit, at)
    local has_decimals = text:sub(after, after) == "." and text:sub(after - 1, after - 1) ~= "." and
      Printed.is_digit(text:sub(after + 1, after + 1))
    if has_decimals then after = skip(Printed.is_digit, after + 1) end
    if after > at then
      tokens[#tokens + 1] = tonumber(text:sub(at, after - 1))
    else
      after = math.max(skip(is_letter, at), at + 1)
      if text:sub(at, at) > " " then tokens[#tokens + 1] = text:sub(at, after - 1) end
    end
    at = after
  end
  return tokens
end

local function is_number(token)
  return type(token) == "number"
end

local function words_of(text)
  return filter(Printed.tokens(text), function(token) return is_number(token) or is_letter(token) end)
end

-- "Light Woods" and "light-woods" give the same.
function Printed.slug(text)
  return table.concat(words_of(text))
end

-- As a log writes it: "Light Rain" gives "light-rain".
function Printed.id(text)
  return table.concat(words_of(text), "-")
end

-- A terrain or a feature keeps its id when the designer gives it another name.
local renamed = {}
for _, id in ipairs(joined(wargame.names("terrain"), wargame.names("feature"))) do
  local name = wargame.name_on_map(id)
  if Printed.slug(name) ~= Printed.slug(id) and Printed.slug(name) ~= "" then renamed[id] = name end
end

-- Of a terrain or a feature.
function Printed.name_of(id)
  return renamed[id] or id
end

-- The heading among `headings` that names this, or nil.
function Printed.heading_for(name, headings, text_of)
  local slug = Printed.slug(name)
  local function slug_of(heading) return Printed.slug(text_of and text_of(heading) or heading) end
  return find(headings, function(heading) return slug_of(heading) == slug end) or
    find(headings, function(heading) return slug_of(heading) == slug .. "s" or slug_of(heading) .. "s" == slug end)
end

-- The heading for a terrain or a feature: by its name on the map, or else by its id.
function Printed.row_for(id, headings)
  return renamed[id] and Printed.heading_for(renamed[id], headings) or Printed.heading_for(id, headings)
end

-- Of some terrains and features, the one that a heading names, or nil.
function Printed.ground_in(heading, ids)
  return Printed.heading_for(heading, ids, Printed.name_of) or Printed.heading_for(heading, ids)
end

-- The number at a place among tokens, which may be 2, 1/2 or 1 1/2, and the place after it.
function Printed.figure(tokens, at)
  local function fraction(from)
    local is_one = is_number(tokens[from]) and tokens[from + 1] == "/" and is_number(tokens[from + 2]) and tokens[from + 2] > 0
    return is_one and tokens[from] / tokens[from + 2]
  end
  if fraction(at) then return fraction(at), at + 3 end
  if not is_number(tokens[at]) then return nil, at end
  if fraction(at + 1) then return tokens[at] + fraction(at + 1), at + 4 end
  return tokens[at], at + 1
end

-- The tokens, with each such figure as one. Words are dropped only after that, lest "2, 1/2" be taken for 2 1/2.
function Printed.with_figures(tokens)
  local merged, at = {}, 1
  while tokens[at] do
    local figure, after = Printed.figure(tokens, at)
    merged[#merged + 1], at = figure or tokens[at], figure and after or at + 1
  end
  return merged
end

local FRACTIONS = { "½", "⅓", "⅔", "¼", "¾" }

-- The numbers on each side of the stroke in a cell such as 2/3, which may be two figures. Nil for ⅔ and for 1 2/3.
function Printed.stroked_numbers(cell)
  if not cell:contains("/") or any(FRACTIONS, function(sign) return cell:contains(sign) end) then return nil end
  local tokens = Printed.tokens(cell)
  local at = find(range(1, #tokens), function(place) return is_number(tokens[place]) end)
  if at and tokens[at + 1] == "/" and is_number(tokens[at + 2]) then return tokens[at], tokens[at + 2] end
end

-- The tokens without these words.
function Printed.without(tokens, words)
  return filter(tokens, function(token) return not contains(words, token) end)
end

local function has_any(tokens, words)
  return any(tokens, function(token) return contains(words, token) end)
end

local NO_EFFECT = { "ne", "ot", "noeffect", "otherterrain", "none" }

-- Whether a cell of a terrain chart says that there is no effect, as a dash does.
function Printed.is_blank(cell)
  return contains(NO_EFFECT, Printed.slug(cell)) or #Printed.without(Printed.tokens(cell), { "-", ".", "*" }) == 0
end

Printed.FOOTNOTE_ADVICE = "Say what the footnote says in this cell, or with an entry in the kit and a dash here."

-- Whether a cell has nothing but a footnote's mark.
function Printed.is_footnote(cell)
  return Printed.tokens(cell)[1] == "*" and Printed.slug(cell) == ""
end

local LESS, MORE = { "<", "less", "lower", "worse", "under", "below" }, { ">", "more", "higher", "better", "over", "above" }
local JOINTS = joined(LESS, MORE, { "or", "and", "to", "=", "+", "-", ",", ".", "/", "*", "(", ")", "turn", "turns" })

-- With 1 1/2 as one token.
local function with_mixed_numbers(tokens)
  local merged, at = {}, 1
  while tokens[at] do
    local figure, after = Printed.figure(tokens, at)
    local is_mixed = after == at + 4
    merged[#merged + 1], at = is_mixed and figure or tokens[at], is_mixed and after or at + 1
  end
  return merged
end

-- With "less than" as "<".
local function tokens_of_heading(heading)
  local tokens = with_mixed_numbers(Printed.tokens(heading))
  if tokens[2] == "than" and (contains(LESS, tokens[1]) or contains(MORE, tokens[1]) or tokens[1] == "greater") then
    return joined({ contains(LESS, tokens[1]) and "<" or ">" }, { table.unpack(tokens, 3) })
  end
  return tokens
end

-- A printed ½ is one number, and a typed 1/2 is two.
local function tokens_of_span(heading)
  local tokens = tokens_of_heading(heading)
  local figure, after = Printed.figure(tokens, 1)
  return after == 4 and not tostring(heading):contains("/") and joined({ figure }, { table.unpack(tokens, 4) }) or tokens
end

-- The lowest and highest number of a heading such as 3, 2-5, +2,3, -6,5, 7+ or "-4 or less". Nil if it is none.
function Printed.span(heading)
  if is_count(heading) then return tonumber(heading), tonumber(heading) end
  local tokens, numbers = tokens_of_span(heading), {}
  for at, token in ipairs(tokens) do
    if is_number(token) then
      local has_minus = tokens[at - 1] == "-" and not is_number(tokens[at - 2])
      local shares_minus = tokens[at - 1] == "," and #numbers > 0 and numbers[#numbers] < 0 and
        (token < -numbers[#numbers] or token == 1 - numbers[#numbers])
      numbers[#numbers + 1] = (has_minus or shares_minus) and -token or token
    elseif not contains(JOINTS, token) then
      return nil
    end
  end
  if #numbers == 0 then return nil end
  local low, high, gap = least(numbers), most(numbers), contains(tokens, "=") and 0 or 1
  if tokens[1] == "<" then return -math.huge, high - gap end
  if tokens[1] == ">" then return low + gap, math.huge end
  if has_any(tokens, LESS) or tokens[1] == "." or tokens[#tokens] == "-" then return -math.huge, high end
  if has_any(tokens, MORE) or tokens[#tokens] == "." or tokens[#tokens] == "+" then return low, math.huge end
  return low, high
end

-- The least ratio that reaches a heading such as 3:2, 1½-1, 6-1+, "1:4 or less" or 150%, and how a log claims it.
-- Nil if it is none.
function Printed.odds(heading)
  local tokens = tokens_of_heading(heading)
  local numbers = filter(tokens, is_number)
  if #Printed.without(tokens, joined(JOINTS, { ":", "%" })) > #numbers or #numbers == 0 then return nil end
  local ratio, claim
  if contains(tokens, "%") then
    ratio, claim = numbers[1] / 100, numbers[1] .. "%"
  elseif #numbers == 2 and numbers[2] > 0 then
    ratio, claim = numbers[1] / numbers[2], numbers[1] .. ":" .. numbers[2]
  else
    return nil
  end
  if tokens[1] == "<" and tokens[2] ~= "=" then claim = heading end
  if tokens[1] == ">" and tokens[2] ~= "=" then ratio, claim = ratio + 1e-6, heading end
  return has_any(tokens, LESS) and 0 or ratio, claim
end

-- Each heading with its `low` and `high`, lowest first. It reports those that are no numbers, and that overlap.
function Printed.spans(chart_id, headings, what)
  local spans = {}
  for _, heading in ipairs(headings) do
    local low, high = Printed.span(heading)
    if low then
      spans[#spans + 1] = { heading = heading, low = low, high = high }
    else
      wargame.fault({ of = chart_id, row = heading }, '"' .. heading .. '" cannot be read as ' .. what .. ".",
        'Write a number, or some such as 2-3, 7+ or "1 or less".')
    end
  end
  spans = sorted(spans, function(span) return span.low end)
  for place = 2, #spans do
    local before, span = spans[place - 1], spans[place]
    -- After 11-20, "over 20" starts at 21.
    if span.low == before.high and contains(MORE, Printed.tokens(span.heading)[1]) then span.low = span.low + 1 end
    if span.low == before.high and contains(LESS, Printed.tokens(before.heading)[1]) then before.high = before.high - 1 end
    if span.low <= before.high then
      wargame.fault({ of = chart_id, row = span.heading }, "The headings " .. before.heading .. " and " .. span.heading ..
        " overlap, so one is never reached.", "Correct one of them.")
    end
  end
  return spans
end

-- The last of the spans that the number reaches, or else the first.
function Printed.span_for(spans, number)
  for place = #spans, 2, -1 do
    if number >= spans[place].low then return spans[place] end
  end
  return spans[1]
end

-- It reports the first of the rolls that no span has.
function Printed.demand_rolls(chart_id, spans, rolls)
  local lacking = find(rolls, function(total)
    return not any(spans, function(span) return span.low <= total and total <= span.high end)
  end)
  if lacking then
    wargame.fault({ of = chart_id }, "The chart has nothing for a roll of " .. lacking .. ".",
      "Add it, or say in the kit how many dice are rolled and how many faces they have.")
  end
end

-- The rows or columns of a chart that dice choose among.
function Printed.rolls(chart_id, headings, lowest, highest)
  local spans = Printed.spans(chart_id, headings, "a roll of the dice")
  if #spans == #headings then Printed.demand_rolls(chart_id, spans, range(lowest, highest)) end
  return spans
end

-- The heading of the column that an answer names, or of the first. It reports one that the chart lacks.
function Printed.column(chart_id, name, answers)
  local headings = chart(chart_id):columns()
  local heading = name and (contains(headings, name) and name or Printed.heading_for(name, headings))
  if name and not heading then
    wargame.fault(answers, 'The chart has no column "' .. name .. '".', "It has " .. tostring(headings) .. ".")
  end
  return heading or headings[1]
end

local NOTHING = { "", "-", "ne", "none", "noeffect" }

-- The whole number in a cell, where a dash is 0. It reports any other, and one below `lowest` if that is given.
function Printed.whole_number(chart_id, row, column, lowest)
  local text = chart(chart_id):text(row, column)
  local cell = tonumber(text) or table.concat(Printed.without(Printed.tokens(text), { "*", "+" }))
  local figure = contains(NOTHING, cell) and 0 or math.tointeger(tonumber(cell) or 0.5)
  if figure and figure >= (lowest or figure) then return figure end
  wargame.fault({ of = chart_id, row = row }, '"' .. text .. '" is not a figure that this chart can give.',
    lowest == 0 and "Write a whole number, 0 or more." or "Write a whole number.")
  return 0
end

-- A function from a roll or a rating, which the `rows` span, to the whole number that the column has for it.
function Printed.figures(chart_id, rows, column, lowest)
  local figures = {}
  for _, row in ipairs(rows) do figures[row.heading] = Printed.whole_number(chart_id, row.heading, column, lowest) end
  return function(number) return figures[Printed.span_for(rows, number).heading] end
end

-- The same for one die, and the column that an answer names.
function Printed.amounts_by_die(chart_id, faces, name, answers)
  local rolls = Printed.rolls(chart_id, chart(chart_id):rows(), 1, faces)
  return Printed.figures(chart_id, rolls, Printed.column(chart_id, name, answers), 0)
end
